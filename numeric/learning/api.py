"""`detect_aliasing` and `learn`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import get_args

import numpy as np

from numeric._compiled.threads import one_thread
from numeric.chain import is_ergodic
from numeric.emissions import Categorical, Emission
from numeric.errors import InputError
from numeric.identifiability import is_identifiable, transition_ranges
from numeric.inference import log_likelihood
from numeric.learning.conclusion import Conclusion, conclude
from numeric.learning.diagnostics.goodness_of_fit import HIDDEN_STATES
from numeric.learning.diagnostics.verdict_notes import verdict_notes, why_undecided
from numeric.learning.fit.candidate import Candidate
from numeric.learning.fit.optimiser import Fitter
from numeric.learning.fit.standard_errors import estimates
from numeric.learning.results import Detection, Learned, Method, Verdict
from numeric.learning.selection.first_model import (
    Start,
    start_from_known,
    start_from_mixture,
    start_from_words,
)
from numeric.learning.selection.search import ABSORBING, Search
from numeric.learning.symbols import Symbols, numbered_words
from numeric.model import HMM
from numeric.observations import Observations
from numeric.spectral import learn_spectral

Progress = Callable[[], None]

_FINAL_TOLERANCE = 1e-4
_FINAL_STEPS = 1000
# A transition that is expected this seldom in all the data is at its bound of zero.
_NEVER = 1e-3


@one_thread()
def detect_aliasing(
    y: Observations,
    emissions: Iterable[Emission] | None = None,
    *,
    outputs: int | None = None,
    family: str | None = None,
    level: float = 0.01,
    method: Method = "likelihood",
    progress: Progress = lambda: None,
) -> Detection:
    """Test whether two states share an output. `y` is one sequence or a list of them.

    Give the distinct `emissions` if they are known, or else perhaps the number of `outputs` and
    their `family`. `level` is the rate of false alarms. `progress` is called after each pass.
    """
    start, search = _begin(y, emissions, outputs, family, level, method, progress)
    if method == "paper":
        return _by_the_paper(start, search)
    chosen = conclude(start, search, free_outputs=emissions is None)
    return _judged(start, chosen, _presented(chosen.search.fitter, chosen.search.current))[0]


@one_thread()
def learn(
    y: Observations,
    emissions: Iterable[Emission] | None = None,
    *,
    outputs: int | None = None,
    family: str | None = None,
    level: float = 0.01,
    method: Method = "likelihood",
    progress: Progress = lambda: None,
) -> Learned:
    """`detect_aliasing`, then the most likely model and what the data do and do not fix of it."""
    start, search = _begin(y, emissions, outputs, family, level, method, progress)
    if method == "paper":
        return _by_the_paper(start, search)
    chosen = conclude(start, search, free_outputs=emissions is None)
    fitter, fit = chosen.search.fitter, chosen.search.current
    if not chosen.objections:
        fit = fitter.fit(fit, _FINAL_TOLERANCE, _FINAL_STEPS, em_steps=0)
    fit = _presented(fitter, fit)
    found, model = _judged(start, chosen, fit)
    result = Learned(
        **vars(found),
        model=None,
        closest=model,
        log_likelihood=log_likelihood(model, chosen.record.sequences),
    )
    if found.objections:
        return result
    result = replace(result, model=model, estimates=estimates(fitter, fit))
    if not found.aliased:
        return replace(result, identifiable=True, ranges=(model.transition, model.transition))
    if not model.ergodicity.irreducible:
        return result
    # A verdict may need more digits than a float has, or outputs that are independent.
    with suppress(InputError):
        settled = model.at_stationary()
        return replace(
            result, identifiable=is_identifiable(settled), ranges=transition_ranges(settled)
        )
    return result


def _begin(
    y: Observations,
    emissions: Iterable[Emission] | None,
    outputs: int | None,
    family: str | None,
    level: float,
    method: Method,
    progress: Progress,
) -> tuple[Start, Search]:
    if method not in get_args(Method):
        raise InputError(f"the method must be likelihood or paper, not {method!r:.40}")
    if not 0 < level <= 0.5:
        raise InputError(f"the level must be above 0 and at most 0.5, not {level!r:.40}")
    if emissions is not None and (outputs is not None or family is not None):
        raise InputError("give either the outputs themselves, or their number and family")
    y, words = numbered_words(y)
    if words:
        start = start_from_words(y, words, emissions, outputs, family)
    elif emissions is None:
        start = start_from_mixture(y, outputs, family)
    else:
        start = start_from_known(y, emissions)
    count = len(start.outputs) if start.known else outputs
    return start, Search(Fitter(start.data, start.known, progress), level, count, start.candidate)


def _judged(start: Start, chosen: Conclusion, fit: Candidate) -> tuple[Detection, HMM]:
    search, objections = chosen.search, chosen.objections
    model = fit.to_model(chosen.emissions(fit))
    # The p-value compares two HMMs, so it says nothing about data that are neither.
    comparable = not objections or objections[0].kind in HIDDEN_STATES
    aliased = comparable and fit.surplus > 0
    verdict: Verdict = "outside-model" if objections else "aliased" if aliased else "not-aliased"
    notes = list(verdict_notes(search.fitter, fit)) if comparable else []
    if verdict == "not-aliased" and (reason := why_undecided(search.fitter, fit)):
        verdict, notes = "undecided", [reason, *notes]
    symbols = start.words or chosen.symbols
    return Detection(
        method="likelihood",
        verdict=verdict,
        aliased=aliased,
        p_value=search.p_value if comparable else None,
        samples=search.fitter.data.length,
        emissions=model.distinct,
        fit_p_values=chosen.p_values,
        objections=tuple(objections),
        notes=(*notes, *_legend(symbols)),
        symbols=symbols,
    ), model


def _legend(symbols: Symbols) -> list[str]:
    if list(symbols) == list(range(len(symbols))):
        return []
    values = ", ".join(one if isinstance(one, str) else f"{one:zg}" for one in symbols)
    return [f"The model's symbols 0, 1, … stand for the values {values}."]


def _presented(fitter: Fitter, fit: Candidate) -> Candidate:
    """Exact zeros, levels in rising or the given order, and aliased states last, by Section 4."""
    kept = fit.transition * (fit.transition * fit.occupancy * fitter.data.length > _NEVER)
    same = np.equal.outer(fit.labels, fit.labels)
    if fit.start is not None:
        departures = same @ (fitter.statistics(fit).transitions * ~same).sum(axis=0)
        kept *= same | (departures > ABSORBING)
    if kept.any(axis=0).all() and (fit.start is not None or is_ergodic(kept)):
        count = len(fitter.data.sequences.arrays)
        chain = kept / kept.sum(axis=0)
        fit = fit.moved(chain, fit.outputs, fit.labels, lambda law: law * (law * count > _NEVER))
    position = fit.labels if fitter.known else fit.by_state.means
    staying = (fit.transition * same).sum(axis=0)
    return fit.in_order(np.lexsort((-staying, position, same.sum(axis=0))))


def _by_the_paper(start: Start, search: Search) -> Learned:
    """Section 5. Unknown outputs come from the search, since the paper leaves step (i) open."""
    outputs, weights = start.outputs, start.weights
    if not search.fitter.known:
        search.run()
        fit = search.current
        rising = fit.outputs.means.argsort()
        outputs, weights = fit.outputs.take(rising), np.bincount(fit.labels, fit.occupancy)[rising]
    found = learn_spectral(
        start.data.sequences, outputs.emissions, weights / weights.sum(), "paper"
    )
    symbols = start.words or (start.symbols if isinstance(start.data.kind, Categorical) else ())
    return Learned(
        method="paper",
        verdict="aliased" if found.aliased else "not-aliased",
        aliased=found.aliased,
        p_value=None,
        samples=start.data.length,
        emissions=found.model.distinct,
        fit_p_values={},
        objections=(),
        notes=(
            f"The paper's rule compares σ̂₁ = {found.estimates.sigma:.4g} with"
            f" h_T = {found.threshold:.4g}. It controls no rate of false alarms and tests no fit.",
            *_legend(symbols),
        ),
        symbols=symbols,
        model=found.model,
        closest=found.model,
        log_likelihood=log_likelihood(found.model, start.data.sequences),
    )
