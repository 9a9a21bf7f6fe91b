"""Asks z3 for a counterexample with few states, and believes it only after exact evaluation."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from verify.kernel.grounding import Grounding
from verify.kernel.normal_form import NormalForm
from verify.kernel.smtlib import negated
from verify.kernel.solver import solve
from verify.language.builders import Every
from verify.language.operators import SCALAR, Dim, Operator
from verify.language.sequent import Sequent
from verify.proving.evaluation.exact import Case, Unevaluable
from verify.proving.evaluation.witness import Witness
from verify.proving.sequent import refutation
from verify.proving.work_limit import OutOfWork, limited_work

FEW_STATES = (3, 4)
# z3 prints −1/2 as `(- (/ 1.0 2.0))`, and an irrational number as a `root-obj`.
_RATIONAL = re.compile(r"define-fun (\S+) \(\) Real\s+(\(- )?(?:\(/ )?(\d+)\.0(?: (\d+)\.0)?\)")


def find_counterexample(
    sequent: Sequent, sizes: Sequence[int] = FEW_STATES, effort: float = 1
) -> Case | None:
    """Rational values that meet the hypotheses and break the statement. None shows nothing."""
    try:
        with limited_work([sequent.formula], sizes, effort):
            return _solved(sequent, sizes)
    except OutOfWork:
        return None


def _solved(sequent: Sequent, sizes: Sequence[int]) -> Case | None:
    statement = sequent.statement
    while statement.op is Operator.FORALL:
        (statement,) = statement.formulas
    claim = Sequent(sequent.given, statement).formula
    if any(Dim.ANY in each.shape for each in sequent.variables):
        return None
    for size in sizes:
        form = NormalForm(size=size)
        grounding = Grounding(form)
        denial = negated(grounding.text(Every(claim.indices, claim), {}, False))
        answer = solve(grounding.problem([denial]).script())
        if answer.status != "sat":
            continue
        rationals, values = _rationals(answer.printed), {}
        for each in sequent.variables:
            grid = form.grid(each, {})
            rows, columns = (form.positions(dim, 0) for dim in each.shape)
            flat = [rationals.get(str(grid[at]), 0) for at in product(rows, columns)]
            table = [flat[k : k + len(columns)] for k in range(0, len(flat), len(columns))]
            values[each] = flat[0] if each.shape == SCALAR else table
        case = Case(values=values, size=size)
        try:
            if refutation(sequent, Witness(case)):
                return case
        except Unevaluable:
            return None
    return None


def _rationals(model: str) -> dict[str, Fraction]:
    return {
        name: Fraction(int(top), int(bottom or 1)) * (-1 if minus else 1)
        for name, minus, top, bottom in _RATIONAL.findall(model)
    }
