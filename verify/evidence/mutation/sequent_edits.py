"""Variants of a sequent, and two measures of what it asks of a solver."""

from collections.abc import Collection
from functools import cache

from verify.language.definedness import conditions
from verify.language.operators import Operator
from verify.language.sample import Y
from verify.language.sequent import Sequent
from verify.language.substitution import names
from verify.language.terms import Formula, Node, Symbol
from verify.proving.boxes import ACROSS, ALONG

# Beyond this degree z3 can work for minutes in routines that do not count against its limit.
SOLVABLE_DEGREE = 6
# A mutant has no plan of its own, and takes more work than its claim.
EFFORT = 20
_SAMPLED = frozenset([Y, ACROSS, ALONG])


def without(sequent: Sequent, dropped: Collection[Formula]) -> Sequent:
    return Sequent(tuple(each for each in sequent.given if each not in dropped), sequent.statement)


def where_defined(sequent: Sequent) -> Sequent:
    """`sequent`, said only of the values at which all its parts have a value."""
    given = [part for each in sequent.given for part in (*_needed(each), each)]
    return Sequent(tuple(dict.fromkeys([*given, *_needed(sequent.statement)])), sequent.statement)


def _needed(formula: Formula, bound: frozenset[Node] = frozenset()) -> list[Formula]:
    """The conditions for a value, but none that no example can meet: about a sample, or about all
    real values."""
    found = [each for each in conditions(formula) if _SAMPLED.isdisjoint(each.walk())]
    quantified = any(node.op is Operator.FORALL for each in found for node in each.walk())
    if not quantified and all(bound.isdisjoint(names(each)) for each in found):
        return found
    parts = [part for part in formula.args if isinstance(part, Formula)]
    inner = [each for part in parts for each in _needed(part, bound.union(formula.bound))]
    return inner if parts else [each for each in found if bound.isdisjoint(names(each))]


def symbols(root: Node) -> set[Symbol]:
    """The functions and predicates in `root`, of which z3 knows nothing."""
    return {node.symbol for node in root.walk() if node.op is Operator.APPLY}


@cache
def degree(node: Node) -> int:
    """Roughly, the degree of the polynomials that z3 would be given for `node`."""
    if node.op in (Operator.VARIABLE, Operator.APPLY):
        return 1
    degrees = [degree(arg) for arg in (node.args[:1] if node.op is Operator.NAMED else node.args)]
    match node.op:
        case Operator.MUL | Operator.DIV:
            return sum(degrees)
        case Operator.POW:
            return degrees[0] * node.exponent
    return max(degrees, default=0)
