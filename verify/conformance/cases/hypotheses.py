"""What a case must satisfy for its answer to be defined, and how well conditioned it then is."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from numeric.errors import InputError
from numeric.model import HMM
from verify import oracles
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.operations import Floats
from verify.oracles.exact import Array

MARGIN = 1e-3
"""A quantity on which a decision turns is exactly zero before rounding, or at least this large."""
FAINT, _FAINTEST = 1e-4, 1e-30


def clear(quantities: Iterable[Any]) -> bool:
    return all(quantity == 0 or abs(quantity) >= MARGIN for quantity in quantities)


def has_stationary(case: ConformanceCase) -> bool:
    try:
        oracles.stationary(case.model)
    except InputError:
        return False
    return True


def has_start(case: ConformanceCase) -> bool:
    return case.model.given_initial is not None or has_stationary(case)


def ergodic(case: ConformanceCase) -> bool:
    """(A2)."""
    return oracles.ergodic(case.model.transition)


def two_aliased(case: ConformanceCase) -> bool:
    """Whether the model is an ergodic 2A-HMM whose aliased states come last."""
    n = case.model.n
    return n >= 3 and case.model.labels.tolist() == [*range(n - 1), n - 2] and ergodic(case)


def stationary_condition(case: ConformanceCase) -> float:
    """n‖Z‖₁, where the fundamental matrix Z maps a change in A to the change in π."""
    n, pi = case.model.n, oracles.stationary(case.model).astype(float)
    fundamental = np.linalg.inv(np.eye(n) - case.model.transition.astype(float) + pi[:, None])
    return n * float(np.linalg.norm(fundamental, 1))


def forecasts(case: ConformanceCase) -> Iterator[Floats]:
    """At each time, the probability of each state, and then that of the output, given the past.

    The last is relative to the state that suits the output best. They end if it is 0.
    """
    step, start = case.model.transition.astype(float), oracles.initial(case.model).astype(float)
    for y in case.sequences:
        logs, predicted = log_densities(case.model, y), start
        for density in np.exp(logs - logs.max(axis=1, keepdims=True)):
            total = predicted @ density
            yield np.append(predicted, total)
            if not total:
                return
            predicted = step @ (predicted * density / total)


def log_densities(model: HMM, y: Array) -> Floats:
    """In float64, with a row for each time. No answer is judged by these."""
    return np.transpose([emission.log_density(y) for emission in model.emissions])


def ordinary(case: ConformanceCase) -> bool:
    """Nothing is nearly impossible, so a floor or a zero has no bearing on the answer."""
    return has_start(case) and all(row.min() >= FAINT for row in forecasts(case))


def rules_out_a_state(case: ConformanceCase) -> bool:
    """Some state is impossible at some time, and nothing else is nearly so."""
    return has_start(case) and not ordinary(case) and _faintest(case) >= FAINT


def has_a_faint_state(case: ConformanceCase) -> bool:
    """Something is nearly impossible, but even single precision can hold its probability."""
    return has_start(case) and _FAINTEST <= _faintest(case) < FAINT


def _faintest(case: ConformanceCase) -> float:
    return float(min(row[row > 0].min(initial=row[-1]) for row in forecasts(case)))
