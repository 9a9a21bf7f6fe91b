"""The words that claims are written with, beyond the operators of `Term` and `Formula`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, TypeVar

from verify.language.operators import SCALAR, Dim, Operator, Shape, ShapeError
from verify.language.terms import Formula, Index, Node, Operand, Range, Symbol, Term, term

N = TypeVar("N", Term, Formula)

TRUE = Formula.make(Operator.AND)
FALSE = Formula.make(Operator.OR)


def index(name: str, over: Dim = Dim.NON_ALIASED) -> Index:
    return Index.make(Operator.INDEX, data=Range(name, over))


i, j = index("i"), index("j")


def variable(
    name: str,
    latex: str = "",
    rows: Dim = Dim.ONE,
    columns: Dim = Dim.ONE,
    value: Callable[..., Any] | None = None,
) -> Term:
    """An arbitrary real scalar, vector or matrix.

    On an example it is ``value(case)``, or else small random rationals.
    """
    return Term.make(Operator.VARIABLE, data=Symbol(name, latex or name, (rows, columns), value))


def define(latex: str, body: N, *shown: Node | int) -> N:
    """Give `body` a name. ``#1``, ``#2`` … in `latex` stand for the `shown` arguments."""
    return type(body).make(Operator.NAMED, body, *map(_node, shown), data=latex)


@dataclass(frozen=True)
class Notion(Generic[N]):
    """A function or a predicate, which calling applies."""

    kind: type[N]
    symbol: Symbol

    def __call__(self, *args: Node | int) -> N:
        return self.kind.make(Operator.APPLY, *map(_node, args), data=self.symbol)


def function(
    name: str,
    latex: str,
    shape: Shape = SCALAR,
    meaning: Callable[..., Any] | None = None,
    binds: Sequence[Term] = (),
) -> Notion[Term]:
    """A function that only classical results speak of; ``meaning(case, *values)`` computes it."""
    return Notion(Term, Symbol(name, latex, shape, meaning, tuple(binds)))


def predicate(
    name: str, latex: str, meaning: Callable[..., bool] | None = None, binds: Sequence[Term] = ()
) -> Notion[Formula]:
    """A property that only classical results speak of; ``meaning(case, *values)`` decides it."""
    return Notion(Formula, Symbol(name, latex, SCALAR, meaning, tuple(binds)))


def matrix(blocks: Sequence[Sequence[Operand]]) -> Term:
    """A matrix by blocks, in which `i` is a non-aliased row and `j` a non-aliased column."""
    if len({len(row) for row in blocks}) != 1:
        raise ShapeError("the rows of a block matrix differ in length")
    return _cells((Dim(len(blocks)), Dim(len(blocks[0]))), i, [c for row in blocks for c in row])


def vector(over: Index, *entries: Operand) -> Term:
    """A column: its entry at the non-aliased state `over`, then those at n−1 and n, if any."""
    return _cells((Dim(len(entries)), Dim.ONE), over, entries)


def filled(shape: Shape, value: Term) -> Term:
    """The matrix with the scalar `value` in every entry."""
    if shape == SCALAR:
        return value
    ones = _cells(shape, i, [1] * (max(shape[0], 1) * max(shape[1], 1)))
    return ones if value is term(1) else value * ones


def _cells(shape: Shape, row: Index, cells: Sequence[Operand]) -> Term:
    column = row if shape[1] == Dim.ONE else j
    return Term.make(Operator.CELLS, row, column, *map(term, cells), data=shape)


def same(first: Index, second: Index) -> Term:
    """Kronecker's delta."""
    return Term.make(Operator.SAME, first, second)


def diag(entries: Term) -> Term:
    return Term.make(Operator.DIAG, entries)


def inverse(square: Term) -> Term:
    return Term.make(Operator.INVERSE, square)


def sqrt(radicand: Operand) -> Term:
    return Term.make(Operator.SQRT, term(radicand))


def when(condition: Formula, then: Operand, otherwise: Operand) -> Term:
    return Term.make(Operator.WHEN, condition, term(then), term(otherwise))


def total(over: Index, summand: Operand) -> Term:
    return Term.make(Operator.SUM, over, term(summand))


def minimum(over: Index, value: Term, where: Formula = TRUE) -> Term:
    return Term.make(Operator.MIN, over, value, where)


def maximum(over: Index, value: Term, where: Formula = TRUE) -> Term:
    return Term.make(Operator.MAX, over, value, where)


def mismatched_product(left: Term, right: Term) -> Term:
    """A product printed with shapes that do not fit. It has no value on any example."""
    return Term.make(Operator.MISMATCH, left, right)


def Eq(left: Operand, right: Operand) -> Formula:
    return Formula.make(Operator.EQ, term(left), term(right))


def Ne(left: Operand, right: Operand) -> Formula:
    return ~Eq(left, right)


def All(*parts: Formula) -> Formula:
    """A conjunction, read from the left: a later part may divide by what an earlier one bounds."""
    return parts[0] if len(parts) == 1 else Formula.make(Operator.AND, *parts)


def AnyOf(*parts: Formula) -> Formula:
    return parts[0] if len(parts) == 1 else Formula.make(Operator.OR, *parts)


def Implies(premise: Formula, conclusion: Formula) -> Formula:
    return Formula.make(Operator.IMPLIES, premise, conclusion)


def Iff(left: Formula, right: Formula) -> Formula:
    return Formula.make(Operator.IFF, left, right)


def Every(over: Index | Sequence[Index], body: Formula) -> Formula:
    """`body` holds at every state that the indices range over."""
    return _quantified(Operator.EVERY, over, body)


def closed(statement: Formula) -> Formula:
    """`statement` at every value of its free indices."""
    return Every(statement.indices, statement)


def Some(over: Index, body: Formula) -> Formula:
    return ~Every(over, ~body)


def ForAll(over: Term | Sequence[Term], body: Formula) -> Formula:
    """`body` holds for all real values of the variables."""
    return _quantified(Operator.FORALL, over, body)


def _quantified(op: Operator, over: Node | Sequence[Node], body: Formula) -> Formula:
    inmost_first = [over] if isinstance(over, Node) else over[::-1]
    return reduce(lambda inner, each: Formula.make(op, each, inner), inmost_first, body)


def Exists(over: Term | Sequence[Term], body: Formula) -> Formula:
    return ~ForAll(over, ~body)


Invertible = predicate(
    "invertible", r"#1 \text{ is invertible}", lambda _, square: bool(square.det() != 0)
)


def _node(value: Node | int) -> Node:
    return value if isinstance(value, Node) else term(value)
