"""The stationary distribution and the decomposition of Lemma 1."""

from fractions import Fraction

from numpy.random import Generator

from numeric.model import HMM
from verify import oracles
from verify.conformance.cases import random_models
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.cases.hypotheses import has_stationary, stationary_condition, two_aliased
from verify.conformance.cases.worked_models import SECTION_6
from verify.conformance.checks.rules import Check, Rule, by_value, one_call
from verify.conformance.operations import Answer
from verify.oracles.decomposition import decomposition
from verify.strategies.written_models import model, normals

STATIONARY = by_value(
    "stationary",
    lambda case: oracles.stationary(case.model),
    lambda case, _: stationary_condition(case),
    has_stationary,
)
NOT_UNIQUE = Rule(
    "stationary",
    one_call("stationary"),
    expected=lambda case: "a refusal, since the distribution is not unique",
    judge=lambda case, answers, unit: None,
    admits=lambda case: not has_stationary(case),
    refusal="right",
)


def _decomposition_condition(case: ConformanceCase, _: Answer) -> float:
    """β is a ratio of stationary probabilities."""
    return stationary_condition(case) / float(oracles.stationary(case.model)[-2:].sum())


DECOMPOSE = by_value(
    "decompose", lambda case: decomposition(case.model), _decomposition_condition, two_aliased
)


def _sticky(rng: Generator, n: int) -> ConformanceCase:
    """A chain that moves once in 2¹¹ steps, and otherwise stays where it is."""
    moving = random_models.plain(rng, n)
    transition = moving.transition * Fraction(1, 2**11)
    transition[range(n), range(n)] += 1 - Fraction(1, 2**11)
    return ConformanceCase(HMM(transition, moving.emissions))


CHECKS = (
    Check(
        "random",
        STATIONARY,
        "the left eigenvector taken for the right one, or a wrong normalisation",
        [ConformanceCase(model("1", normals(0))), ConformanceCase(SECTION_6)],
        lambda rng, n: ConformanceCase(random_models.plain(rng, n)),
        (2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 12, 24),
    ),
    Check(
        "periodic",
        STATIONARY,
        "power iteration, or an eigenvalue chosen by its modulus",
        [
            ConformanceCase(model("0 1 1; 1/2 0 0; 1/2 0 0")),
            ConformanceCase(model("0 0 1 1; 1 0 0 0; 0 1/4 0 0; 0 3/4 0 0")),
        ],
    ),
    Check(
        "transient",
        STATIONARY,
        "a method that needs every state to have positive probability",
        [
            ConformanceCase(model("1/2 0 0; 1/4 1/4 1/2; 1/4 3/4 1/2")),
            ConformanceCase(model("1/4 1/2 1/4; 3/4 1/2 1/4; 0 0 1/2")),
        ],
    ),
    Check(
        "slow-mixing",
        STATIONARY,
        "a fixed number of iterations",
        draw=_sticky,
        sizes=(2, 3, 3, 4),
    ),
    Check(
        "not-unique",
        NOT_UNIQUE,
        "an answer for a chain with several stationary distributions",
        [
            ConformanceCase(model("1 0 0; 0 1 0; 0 0 1")),
            ConformanceCase(model("1/2 1/4 0; 1/2 3/4 0; 0 0 1")),
        ],
    ),
    Check(
        "dense",
        DECOMPOSE,
        "a wrong β, sign or index in (2)-(7)",
        draw=lambda rng, n: ConformanceCase(random_models.aliased(rng, n, ("dense",))),
        sizes=(3, 3, 3, 4, 4, 5, 6, 12),
        covers=("lemma-1",),
    ),
    Check(
        "zeros",
        DECOMPOSE,
        "0/0 in (4), for a state that never moves to the aliased pair",
        [
            ConformanceCase(model("0 1/2 1/4; 1/2 1/2 0; 1/2 0 3/4")),
            ConformanceCase(model("1/2 1 1/2; 1/4 0 0; 1/4 0 1/2")),
        ],
        lambda rng, n: ConformanceCase(
            random_models.aliased(rng, n, ("sparse", "ties", "zero-out", "zero-in"))
        ),
        (3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 8),
        covers=("lemma-1",),
    ),
)
