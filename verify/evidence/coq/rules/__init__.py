"""How Coq proves each instance of a classical result. Nothing here is trusted."""

from collections.abc import Mapping

from verify.evidence.coq.rules import assumed, models, sampling
from verify.evidence.coq.rules.proof import RuleProof
from verify.kernel.facts import Classical

PROOFS: Mapping[Classical[...], RuleProof] = {**assumed.PROOFS, **models.PROOFS, **sampling.PROOFS}
