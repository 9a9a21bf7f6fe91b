"""One step of Baum–Welch, in which states that share an emission go on sharing it."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from numeric.arithmetic import Array
from numeric.emissions import Emission, Gaussian
from numeric.expectations import UNVISITED, Statistics, expected_statistics
from numeric.model import HMM
from numeric.observations import Observations

# A smaller spread, relative to the size of the values, cannot be told from rounding.
_RESOLUTION = 1e-12


class FitWarning(UserWarning):
    """The observations do not determine a parameter, so it kept its value."""


class Step(NamedTuple):
    model: HMM
    log_likelihood: float
    """Of the model before the step."""


def baum_welch_step(model: HMM, y: Observations, update_emissions: bool = True) -> Step:
    """Re-estimate the chain, its start and the emissions. The likelihood never falls."""
    statistics = expected_statistics(model, y)
    return Step(maximized(model, statistics, update_emissions), statistics.log_likelihood)


def maximized(model: HMM, statistics: Statistics, update_emissions: bool = True) -> HMM:
    """The M-step. A parameter that `statistics` do not determine stays, with a FitWarning."""
    departures = statistics.transitions.sum(axis=0)
    transition = statistics.transitions / np.maximum(departures, UNVISITED)
    if (idle := departures <= UNVISITED).any():
        transition[:, idle] = model.transition[:, idle]
        _warn(model, idle, "no step from there is observed, so its transitions are unchanged")
    emissions: Sequence[Emission] = model.emissions
    if update_emissions:
        fitted = [_fitted(model, statistics, label) for label in range(len(model.distinct))]
        emissions = [fitted[label] for label in model.labels.tolist()]
    return model.with_chain(transition, emissions, statistics.initial / statistics.initial.sum())


def _fitted(model: HMM, statistics: Statistics, label: int) -> Emission:
    old, mean = model.distinct[label], statistics.means[label]
    if statistics.occupancy[label] <= UNVISITED:
        _warn(model, model.labels == label, "it is never visited, so its emission is unchanged")
        return old
    if not isinstance(old, Gaussian):
        return type(old)(mean)
    assert statistics.covariances is not None
    covariance = statistics.covariances[label]
    if _collapsed(covariance, abs(mean)):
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
