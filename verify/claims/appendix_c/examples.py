"""C.3: the model of Section 6, and a sufficient condition (supplement pp. 7–8)."""

from fractions import Fraction
from typing import Any

import numeric
from verify.claims.appendix_c.draws import MINIMAL_MODELS, local_points, tried, witness
from verify.claims.draws import model, rows
from verify.claims.notation.chain import STOCHASTIC, A, alpha, z
from verify.claims.notation.region import AT_A, GAMMA_H, SINGLETON
from verify.claims.notation.tables import (
    DOWN,
    FROM_BLOCK,
    FROM_OUTSIDE,
    FROM_TABLE_1,
    FROM_TABLE_2,
    LEFT,
    RIGHT,
    UP,
)
from verify.claims.section_5_5_family import SECTION_6_ROWS
from verify.proving import (
    All,
    Eq,
    Erratum,
    Every,
    Formula,
    Iff,
    Implies,
    Index,
    Ne,
    Population,
    Section,
    Some,
    i,
    index,
    j,
    n,
    nonnegative_sum,
    prove,
    replace,
)

section = Section("C.3", "supplement p. 7", [STOCHASTIC])

one, two = index("s_1"), index("s_2")
_STATES = one, two, n - 1, n
# The aliased rows and columns of that matrix. Algorithm 1 reads nothing else.
AS_IN_SECTION_6 = All(
    *(
        Eq(A[to, source], entry)
        for to, row in zip(_STATES, rows(SECTION_6_ROWS), strict=True)
        for source, entry in zip(_STATES, row, strict=True)
        if {to, source} - {one, two}
    )
)


def _variations() -> Any:
    from hypothesis import strategies as st

    def varied(first: int, second: int) -> numeric.HMM:
        printed = model(SECTION_6_ROWS)
        moved = [Fraction(first, 100), Fraction(second, 100)]
        transition = printed.transition.copy()
        transition[:2, :2] += [moved, [-each for each in moved]]
        return numeric.HMM(transition, printed.emissions)

    return st.builds(varied, st.integers(-24, 24), st.integers(-24, 24))


def _example(right: Index, down: Index) -> Formula:
    """The four diagrams with their captions; `right` and `down` are the states of the last two."""
    return All(
        Eq(A[one, n - 1], 0) & Ne(A[one, n], 0) & Iff(replace(FROM_TABLE_1, {i: one}), LEFT),
        Eq(A[two, n], 0) & Ne(A[two, n - 1], 0) & Iff(replace(FROM_TABLE_1, {i: two}), UP),
        Eq(alpha(right), 1) & Iff(replace(FROM_TABLE_2, {j: right}), RIGHT),
        Eq(alpha(down), 0) & Iff(replace(FROM_TABLE_2, {j: down}), DOWN),
        FROM_BLOCK,
        Implies(GAMMA_H, AT_A),
    )


section.claim(
    "example-c3",
    "The model of Section 6 gives four half-planes, which meet in a point; so it is identifiable",
    _example(one, two),
    given=[AS_IN_SECTION_6],
    proof=prove(opaque=[STOCHASTIC]),
    trials=tried(Population("variations of Section 6's model", _variations), points=local_points),
    erratum=Erratum(
        "misprint",
        "The last two captions exchange their states. The matrix of Section 6 has α_1 = 0 and "
        "α_2 = 1. The four diagrams are the same, and the model is identifiable.",
        witness(SECTION_6_ROWS),
        statement=_example(two, one),
    ),
)


def _route(through: Index, other: Index) -> Formula:
    """Some i → `through` → j is allowed, while i → `other` → ∗ and ∗ → `other` → j are not."""
    allowed = A[through, i] * A[j, through] > 0
    forbidden = Eq(A[other, i] * A[z, other], 0) & Eq(A[other, z] * A[j, other], 0)
    return Some(i, Some(j, allowed & Every(z, forbidden)))


ROUTES = _route(n - 1, n) & _route(n, n - 1)
section.claim(
    "c3-sufficient",
    "If each aliased state has an entry and an exit of its own, the same four diagrams result",
    Implies(ROUTES, Iff(FROM_OUTSIDE, AT_A) & SINGLETON),
    proof=prove(nonnegative_sum(i, A[i, n - 1]), nonnegative_sum(i, A[i, n])),
    trials=tried(MINIMAL_MODELS, points=local_points, classes={"the condition holds": ROUTES}),
    page="supplement p. 8",
    note="The two ticked paths are allowed and the four crossed ones have probability 0. "
    "Minimality need not be assumed.",
)
