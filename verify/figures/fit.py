"""A recording against the model fitted to it, as the numbers of four panels.

Reading levels off noisy samples distorts dwell times and residuals. So the model's side of those
two panels is a simulation that has been read in the same way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.emissions import Categorical, Gaussian, first_component, output_table, unmixed
from numeric.inference import posteriors
from numeric.learning import Learned
from numeric.learning.fit.outputs import Outputs
from numeric.learning.symbols import symbol_numbers
from numeric.model import HMM
from numeric.observations import stretches
from numeric.sampling import sample

_MOST_SAMPLES = 200_000
# Not a seed that the data may have been simulated with, or both would share their noise.
_SEED = 0x9E3779B97F4A7C15
_LAGS = np.arange(1, 21)


@dataclass(frozen=True)
class Excerpt:
    """A stretch with some changes of level. `samples` count from 1."""

    samples: Array
    values: Array
    likeliest_means: Array


@dataclass(frozen=True)
class Histogram:
    """The model's density on `grid` is `total`, the sum of one row of `parts` for each level."""

    edges: Array
    heights: Array
    grid: Array
    parts: Array
    total: Array


@dataclass(frozen=True)
class Dwells:
    """Of one level: lengths of visits, and the share of visits at least that long."""

    mean: float
    states: int
    observed: tuple[Array, Array]
    simulated: tuple[Array, Array]


@dataclass(frozen=True)
class Autocorrelation:
    """Of the residuals. `low` and `high` lie two standard errors from `simulated`."""

    lags: Array
    observed: Array
    simulated: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class FitFigure:
    verdict: str
    rejected: bool
    """Whether the model shown is only the closest of those that do not fit."""
    excerpt: Excerpt
    histogram: Histogram
    dwells: list[Dwells]
    level_changes: int
    autocorrelation: Autocorrelation


@dataclass(frozen=True)
class _Decoded:
    values: Array
    levels: Array
    """The likeliest level at each time."""
    residuals: Array
    changes: Array
    """The times at which the level differs from the one before."""


def fit_figure(result: Learned, sequences: Sequence[Array]) -> FitFigure:
    """The excerpt, dwell times and residuals are those of the longest stretch without a gap."""
    model = result.closest
    outputs = _moments(model)
    if result.symbols:
        sequences = [symbol_numbers(result.symbols, one) for one in sequences]
    sequences = stretches(sequences)
    observed = _decoded(model, outputs, [max(sequences, key=len)[:_MOST_SAMPLES]])
    simulated = _decoded(model, outputs, _simulated(model, sequences))
    return FitFigure(
        verdict=result.verdict,
        rejected=not result.model,
        excerpt=_excerpt(observed, outputs),
        histogram=_histogram(np.concatenate(sequences), model, simulated.levels),
        dwells=[
            Dwells(outputs.means[k], states, _survival(observed, k), _survival(simulated, k))
            for k, states in enumerate(np.bincount(model.labels).tolist())
        ],
        level_changes=len(observed.changes),
        autocorrelation=_autocorrelation(observed.residuals, simulated.residuals),
    )


def _moments(model: HMM) -> Outputs:
    """The mean and sd of each level."""
    if isinstance(model.distinct[0], Categorical):
        categorical: Sequence[Any] = model.distinct
        weights = output_table(categorical).astype(float)
        means, sds = np.arange(float(weights.shape[1])), np.zeros(weights.shape[1])
    else:
        components, weights = unmixed(model.distinct)
        parts = Outputs.from_emissions(components)
        means, sds = parts.means, parts.sds
    centres = weights @ means
    variances = (weights * (sds**2 + (means - centres[:, None]) ** 2)).sum(axis=1)
    return Outputs(centres, np.sqrt(np.maximum(variances, 1e-300)), counts=False)


def _simulated(model: HMM, sequences: Sequence[Array]) -> list[Array]:
    """One long run, or runs like the data's if the chain does not start in equilibrium."""
    if model.given_initial is None:
        return [sample(model, _MOST_SAMPLES, _SEED)]
    length = min(sum(map(len, sequences)) // len(sequences), _MOST_SAMPLES)
    return [sample(model, length, _SEED + k) for k in range(min(_MOST_SAMPLES // length, 1000))]


def _decoded(model: HMM, outputs: Outputs, runs: list[Array]) -> _Decoded:
    lumping = np.equal.outer(model.labels, np.arange(len(outputs)))
    levels = (posteriors(model, runs) @ lumping).argmax(axis=1)
    values = np.concatenate(runs)
    residuals = (values - outputs.means[levels]) / outputs.sds[levels]
    return _Decoded(values, levels, residuals, np.flatnonzero(np.diff(levels)) + 1)


def _excerpt(observed: _Decoded, outputs: Outputs) -> Excerpt:
    changes = observed.changes
    start = max(int(changes[0]) - 100, 0) if len(changes) else 0
    length = np.clip(changes[60] - start, 200, 3000) if len(changes) > 60 else 3000
    times = np.arange(start, min(start + length, len(observed.values)))
    return Excerpt(times + 1, observed.values[times], outputs.means[observed.levels[times]])


def _histogram(values: Array, model: HMM, levels: Array) -> Histogram:
    low, high = np.quantile(values, [0.0002, 0.9998], method="nearest")
    high = high if high > low else values.max()
    count = min(120, 2 * int(len(values) ** 0.5))
    edges = np.linspace(low, high, count + 1)
    if (values == np.floor(values)).all():
        width = np.ceil((high - low + 1) / count)
        edges = np.arange(low - 0.5, high + width, width)
    heights = np.histogram(values, edges)[0] / np.diff(edges) / len(values)
    grid = np.linspace(low, high, 1000)
    if not isinstance(first_component(model.emissions[0]), Gaussian):
        grid = np.unique(grid.round())
    weights: Array = np.bincount(levels, minlength=len(model.distinct)) / len(levels)
    if model.given_initial is None:
        weights = np.bincount(model.labels, model.stationary)
    parts = weights[:, None] * np.exp([one.log_density(grid) for one in model.distinct])
    return Histogram(edges, heights, grid, parts, parts.sum(axis=0))


def _survival(decoded: _Decoded, level: int) -> tuple[Array, Array]:
    """Of the visits whose start and end are both seen."""
    dwells = np.diff(decoded.changes)[decoded.levels[decoded.changes[:-1]] == level]
    lengths, counts = np.unique(dwells, return_counts=True)
    return lengths, counts[::-1].cumsum()[::-1] / max(len(dwells), 1)


def _autocorrelation(observed: Array, simulated: Array) -> Autocorrelation:
    seen, expected = (
        np.array([r[lag:] @ r[:-lag] / (r @ r or 1) for lag in _LAGS])
        for r in (observed, simulated)
    )
    band = 2 * (1 / len(observed) + 1 / len(simulated)) ** 0.5
    return Autocorrelation(_LAGS, seen, expected, expected - band, expected + band)
