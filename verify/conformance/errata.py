"""The trace that each erratum leaves in the answers of an implementation which follows it."""

from collections.abc import Callable

import numpy as np

from verify import oracles
from verify.conformance.cases import Case
from verify.conformance.checks import moments, structure
from verify.conformance.mistakes import Mistake, predicting, right_answer
from verify.conformance.operations import Answer
from verify.conformance.results import Diagnosis
from verify.conformance.rules import UNITS, Rule, Wrong


def _only_where(
    rule: Rule, misled: Callable[[Case, Answer], bool], diagnosis: Diagnosis
) -> Mistake:
    """Every answer is right, except where the erratum misleads."""

    def explains(case: Case, answer: Answer) -> bool:
        try:
            rule.judge(case, [answer], UNITS["float32"])
        except Wrong:
            return misled(case, answer)
        return True

    return Mistake(diagnosis, explains)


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


def _past_a_pole(case: Case, answer: Answer) -> bool:
    """α_{n−1} < α_n, the point is in Γ1, and it is on the far side of the pole of f.

    The paper orders the aliased states by P(n̄ | ·), and exchanging them maps (x, y) to (1−y, 1−x).
    """
    (a, b), (c, d) = case.model.transition[-2:, -2:]
    x, y = case.point
    matrix = oracles.transformed(case.model, x, y)
    if a + c < b + d:
        a, b, c, d, x = d, c, b, a, 1 - y
    in_rectangle = min(matrix[:-2].min(), matrix[:, :-2].min()) >= 0
    return _says_yes(answer) and in_rectangle and a * d < b * c and x * (a + c - b - d) < a - b


def _scalar_block(case: Case) -> bool:
    (a, b), (c, d) = case.model.transition[-2:, -2:]
    return bool(b == c == 0 and a == d)


def _undefined_corner(case: Case, answer: Answer) -> bool:
    return _scalar_block(case) and not _says_yes(answer)


def _at_the_edge_of_the_box(case: Case, answer: Answer) -> bool:
    """The true γ lies beyond 2/σ, and the γ of the answer does not."""
    gamma, sigma = moments.gamma_and_sigma(case)
    matrix = answer["value"]
    if gamma <= 2 / sigma or matrix.shape != case.model.transition.shape:
        return False
    difference = matrix[:, -2] - matrix[:, -1]
    return bool(0.9 < np.linalg.norm([*difference[:-2], difference[-2:].sum()]) * sigma / 2 < 1.1)


ERRATA: dict[str, list[Mistake]] = {
    "is_feasible": [
        _only_where(
            structure.FEASIBLE,
            _past_a_pole,
            Diagnosis(
                "You follow (52) and Lemma 8 as printed, which admit infeasible points left of"
                " the pole of f: add x ≥ τ⁺.",
                "eq-52",
            ),
        ),
        _only_where(
            structure.FEASIBLE,
            _undefined_corner,
            Diagnosis(
                "You follow (46) as printed, whose τ⁰ is 0/0 for an aliased block that is a"
                " multiple of the identity; such a block imposes no constraint.",
                "eq-46",
            ),
        ),
        _only_where(
            structure.FEASIBLE,
            lambda case, answer: _past_a_pole(case, answer) or _undefined_corner(case, answer),
            Diagnosis(
                "You follow Lemma 8 as printed: (52) needs x ≥ τ⁺, and (46) does not apply to an"
                " aliased block that is a multiple of the identity.",
                "lemma-8",
            ),
        ),
    ],
    "is_identifiable": [
        _only_where(
            structure.IDENTIFIABLE,
            lambda case, answer: _scalar_block(case) and _says_yes(answer),
            Diagnosis(
                "You follow Table 3 and Algorithm 1 as printed, though an aliased block that is a"
                " multiple of the identity imposes no constraint.",
                "table-3-r1c2",
            ),
        )
    ],
    "population_moments": _index_orders(moments.POPULATION),
    "empirical_moments": _index_orders(moments.EMPIRICAL),
    "recover": [
        _only_where(
            moments.RECOVER,
            _at_the_edge_of_the_box,
            Diagnosis("You search γ ≤ 2/σ, as (63) is printed; the bound is γ ≤ √2.", "eq-63"),
        )
    ],
}
