"""The trace that each erratum leaves in the answers of an implementation which follows it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

import numpy as np

from verify import oracles
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks import moments
from verify.conformance.checks.rules import Rule, right_answer
from verify.conformance.diagnosis.evidence import Mistake, predicting
from verify.conformance.operations import Answer
from verify.conformance.results import Diagnosis
from verify.oracles.exact import Array


def _only_where(misled: Callable[[ConformanceCase, Answer], bool], diagnosis: Diagnosis) -> Mistake:
    """Every answer is right, or is the one to which the erratum misleads."""
    return Mistake(diagnosis, lambda seen: seen.is_right or misled(seen.case, seen.answer))


def _index_orders(rule: Rule) -> list[Mistake]:
    def flipped(equations: str, erratum: str, *names: str) -> Mistake:
        return predicting(
            f"You follow {equations} as printed, which gives the transposes of (14) and (15):"
            " the later time takes the row index.",
            lambda case: {
                k: v.mT if k in names else v for k, v in right_answer(rule, case).items()
            },
            erratum,
        )

    return [
        flipped("(12) and (13)", "eq-12", "pairs", "triples"),
        flipped("(12)", "eq-12", "pairs"),
        flipped("(13)", "eq-13", "triples"),
    ]


def _says_yes(answer: Answer) -> bool:
    return answer["value"].ravel().tolist() == [1]


@dataclass(frozen=True)
class _Place:
    """A case's point and block [[a, b], [c, d]], with the aliased states in the paper's order."""

    a: Fraction
    b: Fraction
    c: Fraction
    d: Fraction
    x: Fraction
    y: Fraction
    in_rectangle: bool
    block: Array
    """That of A_H."""

    @classmethod
    def of(cls, case: ConformanceCase) -> Self:
        (a, b), (c, d) = case.model.transition[-2:, -2:]
        x, y = case.point
        matrix = oracles.transformed(case.model, x, y)
        inside = x > y and min(matrix[:-2].min(), matrix[:, :-2].min()) >= 0
        if a + c >= b + d:
            return cls(a, b, c, d, x, y, inside, matrix[-2:, -2:])
        return cls(d, c, b, a, 1 - y, 1 - x, inside, matrix[:-3:-1, :-3:-1])

    @property
    def curved(self) -> bool:
        """α_{n−1} < α_n and δout_{n−1} > 0, where Lemma 8 uses (52)."""
        return self.a * self.d < self.b * self.c and self.a + self.c > self.b + self.d

    @property
    def beyond_pole(self) -> Fraction:
        """It has the sign of x less the pole of f."""
        return self.x * (self.a + self.c - self.b - self.d) - (self.a - self.b)


def _past_a_pole(case: ConformanceCase, answer: Answer) -> bool:
    at = _Place.of(case)
    return _says_yes(answer) and at.in_rectangle and at.curved and at.beyond_pole < 0


def _on_the_pole(case: ConformanceCase, answer: Answer) -> bool:
    at = _Place.of(case)
    return not _says_yes(answer) and at.a > at.b and at.beyond_pole == 0


def _equal_exits(case: ConformanceCase, answer: Answer) -> bool:
    exits = case.model.transition[:-2, -2:]
    return not _says_yes(answer) and any(exits[:, 0] == exits[:, 1])


def _between_exchanged_curves(case: ConformanceCase, answer: Answer) -> bool:
    """Whether the answer is that of g ≤ y ≤ f, which are the zeros of the block's diagonal."""
    at = _Place.of(case)
    between = at.block[0, 0] <= 0 and at.block[1, 1] * at.beyond_pole <= 0
    return at.curved and _says_yes(answer) == (at.in_rectangle and between)


def _with_the_wrong_sign(case: ConformanceCase) -> bool:
    """The printed inequality falls short of (45) by twice its last term."""
    at = _Place.of(case)
    last = (at.x - at.y) * at.block[1, 1] - 2 * ((at.b + at.d) * at.x - at.b)
    return bool(at.in_rectangle and min(*at.block.flat[:3], last) >= 0)


def _unscaled_block(case: ConformanceCase) -> Array:
    matrix = oracles.transformed(case.model, *case.point)
    matrix[-2:, -2:] *= case.point[0] - case.point[1]
    return matrix


def _scalar_block(case: ConformanceCase) -> bool:
    (a, b), (c, d) = case.model.transition[-2:, -2:]
    return bool(b == c == 0 and a == d)


def _undefined_corner(case: ConformanceCase, answer: Answer) -> bool:
    return _scalar_block(case) and not _says_yes(answer)


def _at_the_edge_of_the_box(case: ConformanceCase, answer: Answer) -> bool:
    """The true γ lies beyond 2/σ, and the γ of the answer does not."""
    gamma, sigma = moments.gamma_and_sigma(case)
    matrix = answer["value"]
    if gamma <= 2 / sigma or matrix.shape != case.model.transition.shape:
        return False
    difference = matrix[:, -2] - matrix[:, -1]
    return bool(0.9 < np.linalg.norm([*difference[:-2], difference[-2:].sum()]) * sigma / 2 < 1.1)


def _divided_by_zero(case: ConformanceCase, answer: Answer) -> bool:
    """The term in 1/γ is zero outside the aliased rows, so there it gives NaN."""
    matrix = answer["value"]
    if matrix.shape != case.model.transition.shape or np.isfinite(matrix).any():
        return False
    return bool(np.isnan(matrix[:-2]).all() and np.isinf(matrix[-2:]).any())


ERRATA: dict[str, list[Mistake]] = {
    "transform": [
        predicting(
            "You follow (42)-(45) as printed, which lack the factor 1 / (x − y).",
            _unscaled_block,
            "eq-42",
        )
    ],
    "is_feasible": [
        _only_where(
            _past_a_pole,
            Diagnosis(
                "You follow (52) and Lemma 8 as printed, which admit infeasible points left of"
                " the pole of f: add x ≥ τ⁺.",
                "eq-52",
            ),
        ),
        _only_where(
            _undefined_corner,
            Diagnosis(
                "You follow (46) as printed, whose τ⁰ is 0/0 for an aliased block that is a"
                " multiple of the identity; such a block imposes no constraint.",
                "eq-46",
            ),
        ),
        _only_where(
            lambda case, answer: _past_a_pole(case, answer) or _undefined_corner(case, answer),
            Diagnosis(
                "You follow Lemma 8 as printed: (52) needs x ≥ τ⁺, and (46) does not apply to an"
                " aliased block that is a multiple of the identity.",
                "lemma-8",
            ),
        ),
        predicting(
            "You follow the rearranged (45) as printed, whose last term has the wrong sign.",
            _with_the_wrong_sign,
            "c1-45-rearranged",
        ),
        _only_where(
            _between_exchanged_curves,
            Diagnosis("You follow Figure 4 as printed; the upper curve is g, not f.", "figure-4"),
        ),
        _only_where(
            _on_the_pole,
            Diagnosis("You evaluate f at its pole, where (60) does not apply.", "eq-60"),
        ),
        _only_where(
            _equal_exits,
            Diagnosis(
                "You take τ^max over all other states; skip those with δout_j = 0.",
                "c1-tau-max",
            ),
        ),
    ],
    "is_identifiable": [
        _only_where(
            lambda case, answer: _scalar_block(case) and _says_yes(answer),
            Diagnosis(
                "You follow Table 3 and Algorithm 1 as printed, though an aliased block that is a"
                " multiple of the identity imposes no constraint.",
                "algorithm-1",
            ),
        )
    ],
    "population_moments": _index_orders(moments.POPULATION),
    "empirical_moments": _index_orders(moments.EMPIRICAL),
    "recover": [
        _only_where(
            _at_the_edge_of_the_box,
            Diagnosis("You search γ ≤ 2/σ, as (63) is printed; the bound is γ ≤ √2.", "eq-63"),
        ),
        _only_where(
            _divided_by_zero,
            Diagnosis("Your result is A′_H at γ = 0; multiply γA′_H out first.", "d5-objective"),
        ),
    ],
}
