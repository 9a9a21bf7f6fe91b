"""What one example says about a sequent."""

from verify.language.sequent import Sequent
from verify.proving.evaluation.exact import Case, Scope, Undefined

__all__ = ["Sequent", "applies", "refutation"]


def applies(sequent: Sequent, case: Case) -> list[Scope]:
    """The values of the free indices at which `case` meets the hypotheses."""
    formula = sequent.formula
    try:
        return case.meeting(formula.args[0], formula.indices)
    except Undefined:
        return []


def refutation(sequent: Sequent, case: Case) -> str | None:
    """Why `case` is a counterexample, if it is one."""
    for scope in applies(sequent, case):
        try:
            if not case.confirms(sequent.statement, scope):
                return f"the hypotheses hold and the statement is false{_where(scope)}"
        except Undefined as error:
            return f"the hypotheses hold and the statement has no value{_where(scope)}: {error}"
    return None


def _where(scope: Scope) -> str:
    return "".join(f" at {index.name} = {state + 1}" for index, state in scope.items())
