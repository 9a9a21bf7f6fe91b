"""One step of Baum–Welch, in which states that share an emission go on sharing it."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from numeric.arithmetic import Array
from numeric.emissions import Categorical, Emission, Gaussian, Poisson
from numeric.errors import InputError
from numeric.inference import Smoother
from numeric.model import HMM
from numeric.observations import Observations, as_sequences

# A smaller expected count is a rounding error of the recursions, or about to underflow.
_UNVISITED = 1e-100
# A smaller spread, relative to the size of the values, cannot be told from rounding.
_RESOLUTION = 1e-13


class FitWarning(UserWarning):
    """The observations do not determine a parameter, so it kept its value."""


@dataclass(frozen=True)
class Statistics:
    """The expectations, given the observations, that the M-step needs.

    The last three have one entry for each of ``model.distinct``.
    """

    log_likelihood: float
    initial: Array
    """The number of sequences that start in each state."""
    transitions: Array
    """The number of steps to i from j, indexed like ``model.transition``."""
    occupancy: Array
    """The number of observations that the emission accounts for."""
    means: Array
    """Their mean; for categorical outputs, the frequency of each symbol."""
    covariances: Array | None
    """Their variance or covariance matrix, for Gaussians."""


class Step(NamedTuple):
    model: HMM
    log_likelihood: float
    """Of the model before the step."""


def baum_welch_step(model: HMM, y: Observations, update_emissions: bool = True) -> Step:
    """Re-estimate the chain, its start and the emissions. The likelihood never falls."""
    statistics = expected_statistics(model, y)
    return Step(maximized(model, statistics, update_emissions), statistics.log_likelihood)


def expected_statistics(model: HMM, y: Observations) -> Statistics:
    """The E-step, over one sequence or a list of them."""
    emission = model.emissions[0]
    sequences = as_sequences(y, emission)
    if not any(map(len, sequences)):
        raise InputError("there are no observations")
    smoother = Smoother(model, sequences)
    parts = (_summary(emission, b.values, weights) for b, _, weights in smoother.backwards())
    occupancy, means, covariances = next(parts)
    for count, mean, covariance in parts:
        # Pooling means and centred moments loses no digits, where raw sums of squares would.
        occupancy = occupancy + count
        share, gap = count / np.maximum(occupancy, _UNVISITED), (mean - means).T
        means = means + (share * gap).T
        if covariances is not None and covariance is not None:
            between = gap * gap if gap.ndim == 1 else gap[:, None] * gap
            covariances = ((1 - share) * (covariances.T + share * between) + share * covariance.T).T
    return Statistics(
        smoother.log_likelihood,
        smoother.initial,
        smoother.transitions,
        occupancy,
        means,
        covariances,
    )


def maximized(model: HMM, statistics: Statistics, update_emissions: bool = True) -> HMM:
    """The M-step. A parameter that `statistics` do not determine stays, with a FitWarning."""
    departures = statistics.transitions.sum(axis=0)
    transition = statistics.transitions / np.maximum(departures, _UNVISITED)
    if (idle := departures <= _UNVISITED).any():
        transition[:, idle] = model.transition[:, idle]
        _warn(model, idle, "no step from there is observed, so its transitions are unchanged")
    emissions: Sequence[Emission] = model.emissions
    if update_emissions:
        fitted = [_fitted(model, statistics, label) for label in range(len(model.distinct))]
        emissions = [fitted[label] for label in model.labels.tolist()]
    return model.with_chain(transition, emissions, statistics.initial / statistics.initial.sum())


def _summary(emission: Emission, y: Array, weights: Array) -> tuple[Array, Array, Array | None]:
    """The total, mean and covariance of one block under each row of `weights`."""
    totals = weights.sum(axis=1)
    scale = 1 / np.maximum(totals, _UNVISITED)
    if isinstance(emission, Categorical):
        symbols, size = y.astype(np.intp), len(emission.probabilities)
        counts = np.array([np.bincount(symbols, row, size) for row in weights])
        return totals, counts * scale[:, None], None
    # einsum, unlike BLAS, adds in one order whatever the number of threads.
    if y.ndim == 1:
        means = np.einsum("kt,t->k", weights, y) * scale
        if isinstance(emission, Poisson):
            return totals, means, None
        squares = y - means[:, None]
        squares *= squares
        return totals, means, np.einsum("kt,kt->k", weights, squares) * scale
    series = y.T.copy()
    means = np.einsum("kt,it->ki", weights, series) * scale[:, None]
    covariances = np.empty((*means.shape, len(series)))
    for row, mean, covariance in zip(weights, means, covariances, strict=True):
        offsets = series - mean[:, None]
        np.einsum("it,jt->ij", offsets * row, offsets, out=covariance)
    return totals, means, covariances * scale[:, None, None]


def _fitted(model: HMM, statistics: Statistics, label: int) -> Emission:
    old, mean = model.distinct[label], statistics.means[label]
    if statistics.occupancy[label] <= _UNVISITED:
        _warn(model, model.labels == label, "it is never visited, so its emission is unchanged")
        return old
    if not isinstance(old, Gaussian):
        return type(old)(mean)
    assert statistics.covariances is not None
    covariance = statistics.covariances[label]
    if _collapsed(covariance, abs(statistics.means).max(axis=0)):
        _warn(
            model,
            model.labels == label,
            "its observations have no spread (repeated values, or vectors in one plane), so the"
            " likelihood has no maximum and its variance is unchanged",
        )
        return Gaussian(mean, old.sd, old.covariance)
    return Gaussian(mean, covariance=covariance) if old.shape else Gaussian(mean, covariance**0.5)


def _collapsed(covariance: Array, size: Array) -> bool:
    if not covariance.ndim:
        return bool(covariance**0.5 <= _RESOLUTION * size)
    sds = covariance.diagonal() ** 0.5
    return bool(
        (sds <= _RESOLUTION * size).any()
        or np.linalg.eigvalsh(covariance / sds / sds[:, None])[0] <= _RESOLUTION
    )


def _warn(model: HMM, chosen: Array, message: str) -> None:
    for state in np.flatnonzero(chosen):
        warnings.warn(f"state {state + 1} of {model.n}: {message}", FitWarning, stacklevel=2)
