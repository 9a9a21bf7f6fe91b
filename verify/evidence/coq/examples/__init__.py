"""Guards against a true proof of the wrong statement: Coq evaluates statements on examples."""

from verify.evidence.coq.examples.goal import Goal
from verify.evidence.coq.examples.model import NUMBERED, model
from verify.evidence.coq.names import identifier
from verify.evidence.coq.statements import Statement
from verify.language.builders import FALSE
from verify.language.operators import Dim
from verify.language.sequent import Sequent
from verify.proving.claim import Claim
from verify.proving.evaluation.exact import Case, Undefined
from verify.proving.evaluation.witness import Witness
from verify.proving.sequent import applies

__all__ = ["Goal", "refutation", "satisfiability"]


def refutation(claim: Claim) -> Goal | None:
    """The claim as printed, if it is false at an exact witness, and not merely without a value."""
    if claim.erratum is None or not isinstance(witness := claim.erratum.witness, Case):
        return None
    # Coq does not know how many rows a variable of any length has.
    unsized = any(Dim.ANY in each.shape for each in claim.printed.variables)
    if unsized or _lacks_a_value(claim.printed, witness):
        return None
    comment = f"{claim.id} as printed ({claim.page}), which is false."
    statement = Statement(identifier(f"{claim.id}-printed"), comment, claim.printed, bare=True)
    return Goal(statement, lambda: Witness(witness))


def satisfiability(claim: Claim) -> Goal | None:
    """That nothing meets the corrected hypotheses of a numbered result."""
    if claim.id not in NUMBERED:
        return None
    comment = f"That nothing meets the hypotheses of {claim.id}, which is false."
    sequent = Sequent(claim.corrected.given, FALSE)
    return Goal(Statement(identifier(f"{claim.id}-vacuous"), comment, sequent, bare=True), model)


def _lacks_a_value(sequent: Sequent, case: Case) -> bool:
    try:
        for scope in applies(sequent, case):
            case.confirms(sequent.statement, scope)
    except Undefined:
        return True
    return False
