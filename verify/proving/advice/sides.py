"""The part of a statement that a counterexample breaks, with the value of each side."""

from contextlib import suppress

from verify.language.latex import latex
from verify.language.operators import RELATIONS, Operator
from verify.language.sequent import Sequent
from verify.language.terms import Formula, Node
from verify.proving.evaluation.exact import Case, Scope, Undefined, Unevaluable
from verify.proving.evaluation.saved_cases import written
from verify.proving.sequent import applies
from verify.results.verification import BrokenPart


def broken_part(sequent: Sequent, case: Case) -> BrokenPart | None:
    """None if the statement has no value on `case`, or no exact one, or is true."""
    with suppress(Undefined, Unevaluable):
        for scope in applies(sequent, case):
            if not case.confirms(sequent.statement, scope):
                return _narrowed(sequent.statement, case, scope)
    return None


def _narrowed(false: Formula, case: Case, scope: Scope) -> BrokenPart:
    parts = false.formulas
    match false.op:
        case Operator.NAMED | Operator.FORALL:
            return _narrowed(parts[0], case, scope)
        case Operator.IMPLIES:
            return _narrowed(parts[1], case, scope)
        case Operator.AND:
            return _narrowed(next(p for p in parts if not case.confirms(p, scope)), case, scope)
        case Operator.EVERY:
            scopes = ({**scope, **each} for each in case.scopes(false.states))
            return _narrowed(parts[0], case, next(s for s in scopes if not case.value(parts[0], s)))
    compared = parts[0] if false.op is Operator.NOT else false
    sides = compared.args if compared.op in (*RELATIONS, Operator.IFF) else ()
    return BrokenPart(
        latex=latex(false),
        states={index.name: scope[index] + 1 for index in false.indices},
        sides=[_value(side, case, scope) for side in sides],
    )


def _value(side: Node, case: Case, scope: Scope) -> str | list[list[str]]:
    value = case.value(side, scope)
    return str(value).lower() if isinstance(side, Formula) else written(value)
