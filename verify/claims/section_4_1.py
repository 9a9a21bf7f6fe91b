"""Section 4.1: what δout ≠ 0 and δin ≠ 0 say about the non-aliased states."""

from verify.claims.appendix_d1 import delta_in_as_product
from verify.claims.draws import MODELS
from verify.claims.notation.chain import (
    A2,
    STOCHASTIC,
    A,
    P,
    P_into,
    alpha,
    beta,
    c_beta,
    delta_in,
    delta_out,
    pi,
    pi_bar,
)
from verify.claims.reference import on
from verify.claims.section_3 import eq_5
from verify.proving import Eq, Ne, Section, Some, both_sides, i, j, n, nonnegative_sum, prove

section = Section("4", page="p. 638", given=[STOCHASTIC, A2], trials=on(MODELS))

exit_differs = section.claim(
    "exit-differs",
    "If δout ≠ 0, some non-aliased state is reached differently from n−1 and from n",
    Some(i, Ne(P(i, n - 1), P(i, n))),
    given=[Ne(delta_out, 0)],
    proof=prove(eq_5, nonnegative_sum(i, delta_out[i]), nonnegative_sum(i, -delta_out[i])),
)

balance = section.claim(
    "entry-balance",
    "δin is orthogonal to π̄",
    Eq(delta_in.T * pi_bar, 0),
    proof=prove(
        both_sides(Eq(A * pi, pi), lambda side: c_beta.T * side), rewrite=[delta_in_as_product]
    ),
)

entry_not_aliased = section.claim(
    "entry-non-aliased",
    "If δin ≠ 0, it is not 0 at some non-aliased state",
    Some(j, Ne(delta_in[j], 0)),
    given=[Ne(delta_in, 0)],
    proof=prove(
        balance,
        nonnegative_sum(j, delta_in[j] * pi[j]),
        nonnegative_sum(j, -delta_in[j] * pi[j]),
        opaque=[delta_in],
    ),
)

entry_differs = section.claim(
    "entry-differs",
    "If δin ≠ 0, some non-aliased state in supp_in has α_j ≠ β",
    Some(j, (P_into(j) > 0) & Ne(alpha(j), beta)),
    given=[Ne(delta_in, 0)],
    proof=prove(entry_not_aliased, opaque=[beta]),
)
