"""One step of Baum–Welch, which refines the paper's estimate in Section 6."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.random import Generator

from numeric.model import HMM
from verify.conformance.cases import random_models
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.cases.worked_models import even_chain, seeing
from verify.conformance.checks.likelihood import magnitude, possible
from verify.conformance.checks.rules import (
    Check,
    Rule,
    Wrong,
    by_value,
    one_call,
    shaped,
    stochastic,
)
from verify.conformance.operations import Answer
from verify.oracles.reestimation import reestimated
from verify.strategies.written_models import model, normals

_MOST_PATHS = 1024
_LEAST_EVIDENCE = 0.05


@lru_cache(maxsize=64)
def _update(case: ConformanceCase) -> dict[str, Any] | None:
    return reestimated(case.model, case.observations, _LEAST_EVIDENCE)


def _determined(case: ConformanceCase) -> bool:
    """Whether the data give every state some departures and every output some spread."""
    if case.steps > 12 or case.model.n**case.steps > _MOST_PATHS or not possible(case):
        return False
    update = _update(case)
    return update is not None and min(update["variances"]) >= _LEAST_EVIDENCE


def _condition(case: ConformanceCase, _: Answer) -> float:
    """A variance may be found as the mean square less the square of the mean."""
    return magnitude(case) * max(1.0, float(np.mean(case.observations.astype(float) ** 2)))


def _judge_validity(case: ConformanceCase, answers: Sequence[Answer], unit: float) -> None:
    n, answer = case.model.n, answers[0]
    for name in "initial", "means", "variances":
        values = shaped(name, answer[name], (n,))
        if not np.isfinite(values).all() or (name != "means" and values.min() < 0):
            raise Wrong(f"{name} holds {values.min():.3g}")
    stochastic("transition", answer["transition"], n, unit * n)


STEP = by_value("baum_welch_step", _update, _condition, _determined)
SURVIVES = Rule(
    "baum_welch_step",
    one_call("baum_welch_step"),
    lambda case: "a valid model, or a refusal",
    _judge_validity,
    lambda case: case.steps > 1 and possible(case),
    refusal="allowed",
)


def _overlapping(rng: Generator, n: int, tied: bool) -> ConformanceCase:
    chain = random_models.aliased(rng, n, stationary=False) if tied else random_models.plain(rng, n)
    hmm = random_models.spaced(chain, 1, (1, 1.5))
    return ConformanceCase(hmm, (random_models.observed(rng, hmm, 4 if n > 3 else 5),))


def _wide_integers(n: int) -> ConformanceCase:
    outputs = normals(*range(250, 250 + 40 * n, 40), sd=100)
    return seeing(HMM(even_chain(n), outputs), [200, 400] * 2, dtype="int16")


_gaussian_check = partial(Check, family="gaussian")

CHECKS = (
    _gaussian_check(
        "random",
        STEP,
        "counts normalised along the wrong axis, or variances taken about the old means",
        draw=partial(_overlapping, tied=False),
        sizes=(2, 2, 2, 3, 3, 4),
    ),
    _gaussian_check(
        "tied",
        STEP,
        "aliased states whose outputs drift apart",
        draw=partial(_overlapping, tied=True),
        sizes=(3, 3, 4),
    ),
    _gaussian_check(
        "integers",
        STEP,
        "squares that overflow the type of the observations",
        list(map(_wide_integers, (1, 2, 3, 4))),
    ),
    _gaussian_check(
        "faint-states",
        STEP,
        "a floor on probabilities, or a small one taken for 0",
        [
            seeing(model("0 1; 1 0", normals(0, gap), "1/2 1/2"), [0, gap, gap, 0, gap / 2])
            for gap in (4, 5.5, 7.5)
        ],
    ),
    _gaussian_check(
        "repeated-values",
        SURVIVES,
        "NaN or a negative number for a variance of zero",
        [seeing(model("9/10 1/10; 1/10 9/10", normals(0, 1, sd=1 / 64)), [0] * 50 + [1] * 50)],
    ),
    _gaussian_check(
        "unvisited-state",
        SURVIVES,
        "0/0 for a state that explains none of the data",
        [seeing(HMM(even_chain(3), normals(0, mean, 1000)), [-1, 0, 1] * 10) for mean in (0, 1)],
    ),
)
