"""Two claims of your own, built on the paper's. Check them with `ahmm verify examples/my_lemma.py`.

Change a sign or an exponent, and the run prints a small model on which the claim is false.
"""

from verify.claims.appendix_d1 import delta_in_as_product, kappa_as_product
from verify.claims.draws import MODELS
from verify.claims.notation.chain import (
    A2,
    STOCHASTIC,
    A,
    A_bar,
    B,
    C_beta,
    delta_in,
    delta_out,
    kappa,
    r,
    z,
)
from verify.claims.reference import on
from verify.proving import Eq, Section, prove, total

mine = Section("mine", given=[STOCHASTIC, A2], trials=on(MODELS))

mine.claim(
    "trace",
    "Merging the aliased states removes κ from the trace",
    Eq(total(z, A[z, z]), total(r, A_bar[r, r]) + kappa),
)

R2 = delta_out * delta_in.T
mine.claim(
    "three-steps",
    "Three steps of the chain, seen through its outputs",
    Eq(B * A**3 * C_beta, A_bar**3 + A_bar * R2 + R2 * A_bar + kappa * R2),
    proof=prove(rewrite=[delta_in_as_product, kappa_as_product]),
)
