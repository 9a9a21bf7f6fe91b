"""Theorem 3 (p. 641): the estimate Â, from (33) and (63), tends to A in probability."""

from verify.claims.appendix_d.draws import EITHER_SIGN, OTHER_SIGN, SIMULATED, TRIED
from verify.claims.appendix_d.either_sign import A_matched, limit, nearer, no_worse
from verify.claims.appendix_d.objective import swap
from verify.claims.appendix_d.samples import OUTSIDE_THE_BOX
from verify.claims.appendix_d.setting import MATCHING_SIGN, SEALED, STANDING
from verify.claims.appendix_d.theorem_3_proof import both_terms
from verify.claims.classical.convergence import continuous_mapping, squeezed
from verify.claims.notation.chain import A, beta
from verify.claims.notation.estimates import POINT_OF_63, A_estimated, A_hat, A_true
from verify.claims.notation.factors import gamma
from verify.claims.section_5.reconstruction import recovers
from verify.proving import Erratum, Section, deduce, prove
from verify.proving.limits import Tends, magnitude
from verify.proving.simulation import Simulation

section = Section("D.6", page="supplement p. 10")

theorem_3 = section.claim(
    "theorem-3",
    "The estimate Â is consistent",
    Tends(A_estimated(*POINT_OF_63), A),
    given=[*STANDING, MATCHING_SIGN],
    proof=prove(
        both_terms,
        recovers,
        continuous_mapping(A_hat, A, {A_hat: A_true(gamma, beta)}),
        opaque=SEALED,
    ),
    trials=[*TRIED, Simulation(OUTSIDE_THE_BOX)],
    uses=[swap],
    page="p. 641; supplement pp. 9–10",
    erratum=Erratum(
        "false result",
        "Â is built from the maximiser of (63), whose box can miss γ; see lemma-12. For the model "
        "that is simulated there, Â stays away from A however long the sample. With the box "
        "[0, 2] × [0, 1], which the proof uses, the theorem holds.",
        Simulation(OUTSIDE_THE_BOX),
        statement=Tends(A_hat, A),
        impact="Search γ′ in [0, 2], and not in [0, 2/σ].",
    ),
    note="Section 5 assumes at its start that H is minimal and identifiable. The hypotheses on γ, "
    "σ, u and v only name the factors of (27). The sign of û₁ only numbers the aliased states; "
    "theorem-3-up-to-swap does without it.",
    paraphrased="The page has Â = A + o_P(1). Here Â is written as Â′_H at the maximiser of "
    "(63), and the subscript names that box. The page allows any estimate of Ā that has the rate "
    "(29); here it is the stochastic matrix nearest to M̂⁽¹⁾.",
)


# Our steps, which the paper does not print.

section.step(
    "theorem-3-up-to-swap",
    "With either sign of û₁ and v̂₁, the nearer of Â and its swap tends to A",
    Tends(nearer, A),
    given=STANDING,
    proof=deduce(limit, no_worse, squeezed(magnitude(nearer - A), magnitude(A_matched - A))),
    trials=[EITHER_SIGN, *SIMULATED, OTHER_SIGN],
    note="This is the form to test an implementation against. It holds for every w, and w = 0 "
    "leaves the sign to the routine that computes the singular vectors.",
)
