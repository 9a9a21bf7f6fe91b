"""Checks what the user gave, settles the output family, and fits the first, non-aliased model."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.emissions import (
    Categorical,
    Emission,
    Gaussian,
    Poisson,
    check_comparable,
    output_table,
)
from numeric.errors import InputError
from numeric.learning.data import Data, pooled_values, prepared
from numeric.learning.fit.binned_outputs import Bins
from numeric.learning.fit.candidate import Candidate
from numeric.learning.fit.mixture import (
    Histogram,
    MixtureFit,
    best_mixture,
    histogram,
    mixture_weights,
)
from numeric.learning.fit.outputs import Outputs
from numeric.learning.selection.search import MAX_STATES
from numeric.observations import Observations, Sequences

FAMILIES = (Gaussian.family, Poisson.family, Categorical.family)
MAX_OUTPUTS = MAX_STATES - 1

# Counts are Poisson unless another family scores this much higher.
_POISSON_MARGIN = 5
_FEWEST_VALUES = 6
_REAL, _WHOLE = Gaussian(0, 1), Poisson(1)


@dataclass(frozen=True)
class Start:
    data: Data
    outputs: Outputs
    weights: Array
    known: bool = False
    """Whether the outputs are to stay as they are."""
    symbols: tuple[float, ...] = ()
    """The values of the record, if there are so few that each can be a symbol."""
    words: tuple[str, ...] = ()
    """What those values stand for, if the record was written in words."""

    @property
    def candidate(self) -> Candidate:
        size = len(self.weights)
        transition = (np.eye(size) + self.weights[:, None] / self.weights.sum()) / 2
        return Candidate(transition, self.outputs, np.arange(size))


def start_from_known(y: Observations, emissions: Iterable[Emission]) -> Start:
    distinct: list[Any] = _distinct(emissions)
    kind = distinct[0]
    if isinstance(kind, Categorical):
        table, sequences = output_table(distinct).astype(float), prepared(y, kind)
        seen = np.bincount(pooled_values(sequences).astype(np.intp), minlength=table.shape[1])
        symbols = np.arange(float(len(seen)))
        outputs, weights = Bins(symbols, 0 * symbols).outputs(table), _shares(table, seen)
        return Start(Data(sequences, kind, 0), outputs, weights, True, tuple(symbols.tolist()))
    given, sequences = Outputs.from_emissions(distinct), prepared(y, kind)
    bins = histogram(pooled_values(sequences))
    data = Data(sequences, kind, float(given.sds.min()) / 10)
    return Start(data, given, mixture_weights(bins, given), known=True)


def start_from_words(
    y: Observations,
    words: tuple[str, ...],
    emissions: Iterable[Emission] | None,
    count: int | None,
    family: str | None,
) -> Start:
    """`y` holds indices into `words`."""
    held = f"the record has {len(words):,} different words ({', '.join(words[:12]):.100})"
    if emissions is not None:
        distinct = _distinct(emissions)
        first = distinct[0]
        if not isinstance(first, Categorical) or len(first.probabilities) != len(words):
            raise InputError(f"{held}, so the outputs must be categorical, with as many symbols")
        return replace(start_from_known(y, distinct), words=words)
    if family not in (None, Categorical.family):
        raise InputError(f"{held}, so its family is categorical; leave the family open")
    if not 2 <= len(words) <= MAX_OUTPUTS:
        raise InputError(f"{held}, and 2 to {MAX_OUTPUTS} are needed")
    return replace(start_from_mixture(y, count, Categorical.family), words=words)


def start_from_mixture(y: Observations, count: int | None, family: str | None) -> Start:
    if family not in (None, *FAMILIES):
        raise InputError(f"the family must be gaussian, poisson or categorical, not {family!r:.40}")
    if count is not None and not (isinstance(count, Integral) and 1 <= count <= MAX_OUTPUTS):
        raise InputError(f"the number of outputs must be 1 to {MAX_OUTPUTS}, not {count!r:.40}")
    sequences = prepared(y, _WHOLE if family == Poisson.family else _REAL)
    ordered = pooled_values(sequences)
    bins = histogram(ordered)
    few = _has_few_values(sequences, bins, family)
    mixture = _mixture(bins, family, count or MAX_OUTPUTS, few)
    if mixture is None:
        return _idealised(Data(sequences, _REAL, 0), ordered, count)
    outputs = mixture.outputs
    if outputs.counts:
        sequences = prepared(sequences.arrays, _WHOLE)
    least_sd = max(bins.least_sd, float(outputs.sds.min()) / 10)
    data = Data(sequences, _WHOLE if outputs.counts else _REAL, least_sd)
    symbols = np.unique(ordered).tolist() if few and not family else ()
    return Start(data, outputs, mixture.weights, symbols=tuple(symbols))


def _has_few_values(sequences: Sequences, bins: Histogram, family: str | None) -> bool:
    """Too few for Gaussian noise. An idealised record may have more, but mostly repeats itself."""
    if family or not _FEWEST_VALUES <= bins.distinct <= MAX_OUTPUTS:
        return bins.distinct < _FEWEST_VALUES
    steps = np.concatenate([np.diff(np.asarray(one, dtype=float)) for one in sequences.arrays])
    return bool((steps == 0).sum() > (abs(steps) > 0).sum())


def _idealised(data: Data, ordered: Array, count: int | None) -> Start:
    """Each value is a level of its own, unless the user says that there are fewer or more."""
    values, seen = np.unique(ordered, return_counts=True)
    if len(values) > MAX_OUTPUTS:
        raise InputError(
            f"the samples take {len(values):,} different values, and a categorical record has at"
            f" most {MAX_OUTPUTS}; leave the family open, or give the outputs"
        )
    size, known = min(count or len(values), len(values)), count in (None, len(values))
    table = np.equal.outer(np.arange(size), np.arange(len(values)) * size // len(values))
    outputs = Bins(values, 0 * values).outputs((table + 0.05 * (not known)) * seen)
    return Start(data.binned(values[:-1]), outputs, table @ seen, known, tuple(values.tolist()))


def _mixture(bins: Histogram, family: str | None, most: int, few: bool) -> MixtureFit | None:
    """None if the record has no noise to fit."""
    if family == Poisson.family:
        return best_mixture(bins, True, most)
    if family == Gaussian.family and few:
        raise InputError(
            f"the samples take only {bins.distinct} different values, so there is no noise to fit"
            " a Gaussian to; leave the family open"
        )
    if family == Categorical.family:
        return None
    gaussian = None if few else best_mixture(bins, False, most)
    if family or np.isnan(bins.log_factorials) or bins.distinct == 2:
        return gaussian
    poisson, rival = best_mixture(bins, True, most), gaussian.score if gaussian else bins.score
    return poisson if poisson.score > rival - _POISSON_MARGIN else gaussian


def _shares(table: Array, seen: Array) -> Array:
    """The weights with which the rows of `table` best give the counts `seen`, by EM."""
    if seen[~table.any(axis=0)].any():
        raise InputError("the record holds a symbol that none of the outputs can give")
    weights = np.full(len(table), 1 / len(table))
    for _ in range(400):
        weights = np.maximum(weights * (table @ (seen / (weights @ table + 1e-300))), 1e-9)
        weights /= weights.sum()
    return weights


def _distinct(emissions: Iterable[Emission]) -> list[Emission]:
    given = list(emissions)
    if given:
        check_comparable(given)
    distinct = list(dict.fromkeys(given))
    if not 1 <= len(distinct) <= MAX_OUTPUTS:
        raise InputError(f"give 1 to {MAX_OUTPUTS} distinct outputs, not {len(distinct)}")
    return distinct
