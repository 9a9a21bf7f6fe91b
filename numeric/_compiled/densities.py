"""Every emission's density at every observation of a block.

Calling each `Emission.log_density` and then NumPy's exp would take three times as long as the
forward recursion that the densities feed. Here a family is evaluated as a whole, and Gaussians
and the exponential have compiled loops.
"""

from collections.abc import Callable, Sequence
from math import factorial, inf, log, pi
from typing import Any

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric._compiled.jit import compiled, subroutine
from numeric.emissions import Categorical, Emission, Gaussian, first_component, has_mixture
from numeric.observations import Block

_TAYLOR = tuple(1 / factorial(power) for power in range(13))
_LOG2_E = 1 / log(2)
# log 2 in two parts. The first has so few bits that a whole multiple of it is exact.
_LOG_2_HIGH = round(log(2) * 2**32) / 2**32
_LOG_2_LOW = -4.2009150726810846e-11
_ROUNDER = 2.0**52 + 1023
_KEPT_COUNTS = 256
_LOWEST = float(np.finfo(float).min)


class Densities:
    """The densities of some emissions of one family."""

    def __init__(self, emissions: Sequence[Emission]) -> None:
        self._count = len(emissions)
        plain = isinstance(emissions[0], Gaussian) and not has_mixture(emissions)
        self._gaussians = _whitened(emissions) if plain else None
        self._logs = None if plain else _tabulated_logs(emissions)
        self._repeats = not isinstance(first_component(emissions[0]), Gaussian)
        self._kept: dict[tuple[bool, bool], Array] = {}

    def at(self, block: Block) -> Array:
        """A row for each emission, and a column for each observation."""
        table, columns = self.table(block, scaled=False)
        densities: Array = table[1, :-1]
        if self._gaussians:
            return densities[:, :-1]
        return densities.take(columns, axis=1)

    def table(self, block: Block, scaled: bool = True) -> tuple[Array, Array]:
        """A table, and the column of it that each observation takes.

        ``table[1, k]`` is the density of emission k over the largest in its column (if `scaled`),
        ``table[0, k]`` is its logarithm, and ``table[0, -1]`` is that of the divisor.
        """
        return self._tabulated(block, scaled, exponentiate=True)

    def logarithms(self, block: Block) -> tuple[Array, Array]:
        """``table[0]`` alone, and the columns."""
        table, columns = self._tabulated(block, scaled=True, exponentiate=False)
        return table[0], columns

    def _tabulated(self, block: Block, scaled: bool, exponentiate: bool) -> tuple[Array, Array]:
        form = scaled, exponentiate
        if self._repeats:
            table, columns = self._of_counts(block.values, form)
        else:
            table = self._evaluated(block.series, form)
            columns = np.arange(len(block.last))
        if block.missing is not None:
            columns[block.missing] = table.shape[2] - 1
        return table, columns

    def _of_counts(self, counts: Array, form: tuple[bool, bool]) -> tuple[Array, Array]:
        """Counts and symbols repeat, so each is evaluated once, and the small ones are kept."""
        table, high = self._kept.get(form), counts.item(counts.argmax())
        if high < _KEPT_COUNTS:
            if table is None or high >= table.shape[2] - 1:
                table = self._kept[form] = self._evaluated(np.arange(high + 1)[None], form)
            return table, counts.astype(np.intp)
        if high - (low := counts.min()) < len(counts):
            points, columns = low + np.arange(high - low + 1), (counts - low).astype(np.intp)
        else:
            points, columns = np.unique(counts, return_inverse=True)
        return self._evaluated(points[None], form), columns

    def _evaluated(self, series: Array, form: tuple[bool, bool]) -> Array:
        """Missing samples take one further column, in which every density is 1."""
        table = np.empty((2, self._count + 1, series.shape[1] + 1))
        if self._logs:
            table[0, :-1, :-1] = self._logs(series[0])
        elif self._gaussians:
            _gaussian_logs(*self._gaussians, series, table)
        _scale(table, *form)
        return table


@subroutine
def flushed_exp(x: float) -> float:
    """exp(x) to 3 units in the last place, or 0 below -700, in a form that vectorises."""
    # x = whole · log 2 + rest. Adding `_ROUNDER` leaves 2^whole's exponent in the lowest bits.
    rounded = x * _LOG2_E + _ROUNDER
    whole = rounded - _ROUNDER
    rest = x - whole * _LOG_2_HIGH - whole * _LOG_2_LOW
    # Estrin's scheme: its products do not wait for each other, as Horner's do.
    c, square = _TAYLOR, rest * rest
    fourth = square * square
    low = (c[1] + c[2] * rest) + (c[3] + c[4] * rest) * square
    middle = (c[5] + c[6] * rest) + (c[7] + c[8] * rest) * square
    high = (c[9] + c[10] * rest) + (c[11] + c[12] * rest) * square
    series = 1 + rest * (low + fourth * (middle + fourth * high))
    power: float = np.int64(np.float64(rounded).view(np.int64) << 52).view(np.float64)
    return (series * power if x < 709 else inf) if x > -700 else 0.0


def _tabulated_logs(emissions: Sequence[Any]) -> Callable[[Array], Array]:
    """A function from valid scalar observations to a row of log-densities for each emission."""
    if has_mixture(emissions):
        return lambda values: np.array([emission.log_density(values) for emission in emissions])
    if isinstance(emissions[0], Categorical):
        table = np.array([emission.probabilities for emission in emissions], dtype=float)
        logs = np.log(table, out=np.full(table.shape, -inf), where=table > 0)
        return lambda symbols: logs.take(symbols.astype(np.intp), axis=1)
    from scipy.special import gammaln, xlogy

    rates = np.array([emission.rate for emission in emissions])[:, None]
    return lambda counts: xlogy(counts, rates) - rates - gammaln(counts + 1)


def _whitened(gaussians: Sequence[Any]) -> tuple[Array, Array]:
    """Each mean, and the lower triangular W for which W (y - mean) is standard normal."""
    means = np.array([gaussian.mean for gaussian in gaussians]).reshape(len(gaussians), -1)
    if gaussians[0].covariance is None:
        return means, np.array([1 / gaussian.sd for gaussian in gaussians]).reshape(-1, 1, 1)
    factors = np.linalg.cholesky([gaussian.covariance for gaussian in gaussians])
    # An upper triangular matrix is inverted without pivoting, whatever the coordinates' units.
    return means, np.linalg.inv(factors.mT).mT.copy()


@compiled
def _gaussian_logs(means: Array, whitening: Array, series: Array, table: Array) -> None:
    scores, length = table[1, 0], series.shape[1]
    for k in range(len(means)):
        logs = table[0, k]
        for a in range(len(series)):
            for b in range(a):
                weight, mean = whitening[k, a, b], means[k, b]
                for t in range(length):
                    scores[t] = (scores[t] if b else 0.0) + weight * (series[b, t] - mean)
            weight, mean = whitening[k, a, a], means[k, a]
            constant = log(weight) - log(2 * pi) / 2
            for t in range(length):
                score = (scores[t] if a else 0.0) + weight * (series[a, t] - mean)
                logs[t] = (logs[t] if a else 0.0) + (constant - 0.5 * score * score)


@compiled
def _scale(table: Array, scaled: bool, exponentiate: bool) -> None:
    count, length = table.shape[1] - 1, table.shape[2]
    peaks = table[0, count]
    for k in range(count):
        table[0, k, length - 1] = 0
    for t in range(length):
        peaks[t] = _LOWEST if scaled else 0.0
    for k in range(count if scaled else 0):
        for t in range(length):
            peaks[t] = table[0, k, t] if table[0, k, t] > peaks[t] else peaks[t]
    for k in range(count):
        logs, densities = table[0, k], table[1, k]
        if exponentiate:
            for t in range(length):
                logs[t] -= peaks[t]
                densities[t] = flushed_exp(logs[t])
        else:
            for t in range(length):
                logs[t] -= peaks[t]
