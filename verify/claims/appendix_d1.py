"""Appendix D.1: Lemma 3. The first line of each of its displays is (18), (19) or (20)."""

from verify.claims.draws import MODELS, SMALL
from verify.claims.notation.chain import (
    A2,
    STOCHASTIC,
    A,
    A_bar,
    B,
    C_beta,
    I_n,
    b,
    c,
    c_beta,
    delta_in,
    delta_out,
    kappa,
)
from verify.claims.notation.laws import A1, DISTINCT, STATIONARY_H, Minimal
from verify.claims.notation.moments import EQ_12, EQ_13, KERNEL, R2, R3, F, K_bar, M
from verify.claims.reference import on
from verify.claims.section_2 import eq_1
from verify.claims.section_5_1 import (
    EXPANSIONS,
    SECOND,
    THIRD,
    R2_expanded,
    R3_expanded,
    eq_14,
    eq_15,
    gap,
)
from verify.proving import All, Eq, Section, deduce, n, prove

section = Section("D.1", page="supplement p. 8", given=[STOCHASTIC, A2], trials=on(MODELS))

residual = I_n - C_beta * B

section.claim("d1-projection", "I − C_β B = b c_βᵀ", Eq(residual, b * c_beta.T))
section.claim("d1-delta-out", "BAb = δout", Eq(B * A * b, delta_out))
delta_in_as_product = section.claim(
    "d1-delta-in", "c_βᵀ A C_β = δinᵀ", Eq(delta_in.T, c_beta.T * A * C_beta)
)
kappa_as_product = section.claim("d1-kappa", "κ = c_βᵀ A b", Eq(kappa, c_beta.T * A * b))
_expanded = prove(rewrite=[*EXPANSIONS, delta_in_as_product, kappa_as_product])

section.claim(
    "d1-second-residual",
    "The chain of equalities for R⁽²⁾",
    Eq(R2_expanded, B * A * residual * A * C_beta)
    & Eq(B * A * residual * A * C_beta, B * A * b * c_beta.T * A * C_beta),
)

_twice = B * A * residual * A * residual * A * C_beta
section.claim(
    "d1-third-residual",
    "The chain of equalities for R⁽³⁾",
    Eq(R3_expanded, _twice) & Eq(_twice, delta_out * c_beta.T * A * b * delta_in.T),
    proof=prove(rewrite=[delta_in_as_product]),
)

section.claim(
    "d1-kernel-gap",
    "diag(𝒦_c) − C_β diag(K̄_c) B = K̄_{n−1,c} b c_βᵀ",
    Eq(gap, K_bar[n - 1, c] * b * c_beta.T),
    trials=on(SMALL),
)

_page = "p. 640; supplement p. 8"
eq_21, eq_22, eq_23, eq_24 = (
    section.claim(id, title, statement, given=given, proof=_expanded, trials=on(SMALL), page=_page)
    for id, title, statement, given in [
        ("eq-21", "M⁽¹⁾ = Ā", Eq(M[1], A_bar), SECOND),
        ("eq-22", "R⁽²⁾ = δout δinᵀ", Eq(R2, delta_out * delta_in.T), SECOND),
        ("eq-23", "R⁽³⁾ = κ R⁽²⁾", Eq(R3, kappa * R2), SECOND),
        ("eq-24", "F⁽ᶜ⁾ = K̄_{n−1,c} R⁽²⁾", Eq(F, K_bar[n - 1, c] * R2), [*SECOND, THIRD[-1]]),
    ]
)

lemma_3 = section.claim(
    "lemma-3",
    "The moments of a minimal 2A-HMM give Ā, δout δinᵀ, κ and the aliased component",
    All(eq_21.statement, eq_22.statement, eq_23.statement, eq_24.statement),
    given=[DISTINCT, A1, KERNEL, Minimal(STATIONARY_H), EQ_12, EQ_13],
    proof=deduce(eq_1, eq_14, eq_15, eq_21, eq_22, eq_23, eq_24),
    trials=on(SMALL),
    page=_page,
    note="With the index order of (12) and (13) as printed, the lemma is false on their witness.",
)
