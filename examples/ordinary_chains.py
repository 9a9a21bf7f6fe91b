"""Three facts about any chain, each from a sum of non-negative terms.

Check them with `ahmm verify examples/ordinary_chains.py`, and in Coq with `ahmm certify`.
"""

from verify.claims.notation.chain import A2, STATES, STOCHASTIC, A, kappa, ones, pi, stochastic, z
from verify.proving import (
    Eq,
    Every,
    Section,
    both_sides,
    diag,
    i,
    index,
    n,
    nonnegative_sum,
    prove,
    variable,
)

chains = Section("chains")

chains.claim(
    "kappa-bound",
    "κ lies between −1 and 1",
    abs(kappa) <= 1,
    given=[STOCHASTIC, A2],
    proof=prove(nonnegative_sum(i, A[i, n - 1]), nonnegative_sum(i, A[i, n]), rewrite=["d1-kappa"]),
)

x = variable("x", rows=STATES)
mean = pi.T * x
chains.claim(
    "jensen",
    "A variance is not negative",
    mean**2 <= x.T * diag(pi) * x,
    given=[STOCHASTIC, A2],
    proof=prove(nonnegative_sum(z, pi[z] * (x[z] - mean) ** 2)),
)

P, Q = (variable(name, rows=STATES, columns=STATES) for name in "PQ")
row, column = index("a", STATES), index("b", STATES)
# A hint is used at every value of an index that no hypothesis mentions. These mention both.
entry = chains.step(
    "product-entry",
    "A non-negative row times a non-negative column",
    (P * Q)[row, column] >= 0,
    given=[Every(z, P[row, z] >= 0), Q[:, column] >= 0],
    proof=prove(nonnegative_sum(z, P[row, z] * Q[z, column])),
)
chains.claim(
    "product-stochastic",
    "A product of stochastic matrices is stochastic",
    stochastic(P * Q),
    given=[stochastic(P), stochastic(Q)],
    proof=prove(entry, both_sides(Eq(ones(STATES).T * P, ones(STATES).T), lambda sums: sums * Q)),
)
