"""Expression trees for scalars, matrices and statements about them, at a symbolic size n.

A tree keeps exactly what was typed. SymPy would turn ``a / p * p`` into ``a`` as it is built,
which loses both the printed form and a denominator, so trees reach SymPy only inside the kernel.
Every node is well formed, cannot be changed, and is interned: two built alike are one object.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, NoReturn, Self, TypeAlias, TypeVar

from verify.language.operators import (
    SCALAR,
    Dim,
    Operator,
    Shape,
    ShapeError,
    result_shape,
    signature,
)


@dataclass(frozen=True, eq=False)
class Symbol:
    """A name that the kernel knows nothing about. `meaning` computes it on an example.

    binds: variables that its arguments are functions of, as a limit's are of the sample.
    partial: its last argument is the condition for it to have a value.
    """

    name: str
    latex: str
    shape: Shape = SCALAR
    meaning: Callable[..., Any] | None = None
    binds: tuple[Term, ...] = ()
    partial: bool = False


class Range(NamedTuple):
    """The name of a state, and the shortest axis that holds every value of it."""

    name: str
    dim: Dim


Data: TypeAlias = Fraction | int | str | Symbol | Range | Shape | None
D = TypeVar("D")
_LAST = (Range("n", Dim.STATES), Range("n-1", Dim.MERGED))
# The type of each operation's `data`, where it has any.
_DATA: dict[Operator, type] = {
    **dict.fromkeys([Operator.INDEX, Operator.STATE], Range),
    **dict.fromkeys([Operator.VARIABLE, Operator.APPLY], Symbol),
    Operator.NUMBER: Fraction,
    Operator.POW: int,
    Operator.NAMED: str,
    Operator.CELLS: tuple,
}
# How many leading arguments each binding operation binds.
_BOUND = {
    **dict.fromkeys([Operator.EVERY, Operator.FORALL, Operator.SUM, Operator.MIN, Operator.MAX], 1),
    Operator.CELLS: 2,
}
_SORTED = ("terms", "formulas", "states")


class Node:
    """One operation `op` applied to `args`, which `terms`, `formulas` and `states` sort by kind.

    `indices` and `variables` are the free ones. `place` is the line that first made a name.
    """

    __slots__ = ("args", "bound", "data", "indices", "op", "place", "shape", "variables", *_SORTED)
    _interned: ClassVar[dict[object, Node]] = {}

    op: Operator
    args: tuple[Node, ...]
    terms: tuple[Term, ...]
    formulas: tuple[Formula, ...]
    states: tuple[Index, ...]
    data: Data
    shape: Shape
    bound: tuple[Node, ...]
    indices: tuple[Index, ...]
    variables: frozenset[Term]
    place: str

    @classmethod
    def make(cls, op: Operator, *args: Node, data: Data = None) -> Self:
        if type(data) is not _DATA.get(op, type(None)) or not isinstance(op, Operator):
            raise ShapeError(f"{op!r} with {data!r} is no operation of the language")
        key = (cls, op, args, data)
        if isinstance(node := cls._interned.get(key), cls):
            return node
        kinds = [_KINDS.get(each, "?") for each in (cls, *map(type, args))]
        if "?" in kinds or not re.fullmatch(signature(op), f"{kinds[0]}:{''.join(kinds[1:])}"):
            raise ShapeError(f"cannot form '{op}' of {', '.join(map(repr, args))}")
        bound = data.binds if isinstance(data, Symbol) else args[: _BOUND.get(op, 0)]
        free = {index for arg in args for index in arg.indices}.difference(bound)
        variables = {each for arg in args for each in arg.variables}.difference(bound)
        terms, formulas, states = (tuple(a for a in args if type(a) is kind) for kind in _KINDS)
        node = cls()
        node._set(op=op, args=args, data=data, terms=terms, formulas=formulas, states=states)
        node._set(bound=tuple(bound), place=_place(data))
        node._set(shape=_checked_shape(node))
        node._set(indices=(node,) if op is Operator.INDEX else tuple(sorted(free, key=Index.order)))
        node._set(variables=frozenset([node] if op is Operator.VARIABLE else variables))
        return _typed(cls._interned.setdefault(key, node), cls)  # another thread may be first

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("an expression cannot be changed")

    @property
    def body(self) -> Self:
        """What a defined name stands for."""
        return _typed(self.args[0] if self.op is Operator.NAMED else None, type(self))

    @property
    def symbol(self) -> Symbol:
        return _typed(self.data, Symbol)

    @property
    def number(self) -> Fraction:
        return _typed(self.data, Fraction)

    @property
    def exponent(self) -> int:
        return _typed(self.data, int)

    @property
    def name(self) -> str:
        """Of a state, a variable or a function; of a definition, its LaTeX."""
        data = self.data
        return data.name if isinstance(data, Symbol | Range) else _typed(data, str)

    def with_args(self, args: Sequence[Node]) -> Self:
        return self.make(self.op, *args, data=self.data)

    def walk(self) -> Iterator[Node]:
        """Every distinct node at or below this one, definitions included, parents first."""
        seen: set[Node] = set()
        stack: list[Node] = [self]
        while stack:
            node = stack.pop()
            if node not in seen:
                seen.add(node)
                yield node
                stack.extend(reversed(node.args))

    def __repr__(self) -> str:
        head = self.name if self.place else str(self.op if self.args else self.data)
        listed = ", ".join(map(repr, self.args))
        return head if self.op is Operator.NAMED or not self.args else f"{head}({listed})"

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "a symbolic expression has no truth value: write Eq(a, b) for a == b, "
            "(a < b) & (b < c) for a < b < c, and & | ~ for and, or, not"
        )


class Index(Node):
    """A state: either a variable over a `Dim`, or one of `n` and `n - 1`."""

    __slots__ = ()

    def order(self) -> Range:
        return _typed(self.data, Range)

    @property
    def dim(self) -> Dim:
        return self.order().dim

    def __sub__(self, one: int) -> Index:
        if self is not n or one != 1:
            raise ShapeError("the only arithmetic on states is n - 1")
        return Index.make(Operator.STATE, data=_LAST[1])


class Formula(Node):
    """A statement. Combine statements with ``&``, ``|`` and ``~``."""

    __slots__ = ()

    def __and__(self, other: Formula) -> Formula:
        return Formula.make(Operator.AND, self, other)

    def __or__(self, other: Formula) -> Formula:
        return Formula.make(Operator.OR, self, other)

    def __invert__(self) -> Formula:
        return Formula.make(Operator.NOT, self)


class Term(Node):
    """A scalar, vector or matrix. ``*`` is the matrix product, and comparisons are entrywise."""

    __slots__ = ()

    def __add__(self, other: Operand) -> Term:
        return Term.make(Operator.ADD, self, term(other))

    def __radd__(self, other: Operand) -> Term:
        return term(other) + self

    def __sub__(self, other: Operand) -> Term:
        return Term.make(Operator.SUB, self, term(other))

    def __rsub__(self, other: Operand) -> Term:
        return term(other) - self

    def __mul__(self, other: Operand) -> Term:
        return Term.make(Operator.MUL, self, term(other))

    def __rmul__(self, other: Operand) -> Term:
        return term(other) * self

    def __truediv__(self, other: Operand) -> Term:
        return Term.make(Operator.DIV, self, term(other))

    def __rtruediv__(self, other: Operand) -> Term:
        return term(other) / self

    def __neg__(self) -> Term:
        return Term.make(Operator.NEG, self)

    def __abs__(self) -> Term:
        cases = Term.make(Operator.WHEN, self >= 0, self, -self)
        return Term.make(Operator.NAMED, cases, self, data=r"\left| #1 \right|")

    def __pow__(self, exponent: int) -> Term:
        if type(exponent) is not int:
            raise ShapeError("an exponent is a positive integer; use /, inverse() or sqrt()")
        return Term.make(Operator.POW, self, data=exponent)

    def __le__(self, other: Operand) -> Formula:
        return Formula.make(Operator.LE, self, term(other))

    def __lt__(self, other: Operand) -> Formula:
        return Formula.make(Operator.LT, self, term(other))

    def __ge__(self, other: Operand) -> Formula:
        return Formula.make(Operator.GE, self, term(other))

    def __gt__(self, other: Operand) -> Formula:
        return Formula.make(Operator.GT, self, term(other))

    def __getitem__(self, at: Index | tuple[Index | slice, Index]) -> Term:
        """``v[i]``, ``M[i, j]``, or the column ``M[:, j]``."""
        match at:
            case Index():
                return Term.make(Operator.ENTRY, self, at)
            case (Index() as row, Index() as column):
                return Term.make(Operator.ENTRY, self, row, column)
            case (slice(start=None, stop=None, step=None), Index() as column):
                return Term.make(Operator.COLUMN, self, column)
        raise ShapeError("index with n, n - 1 or an index variable, or take a column with [:, j]")

    @property
    def T(self) -> Term:
        return Term.make(Operator.TRANSPOSE, self)


Operand: TypeAlias = Term | int | Fraction


def term(value: Operand) -> Term:
    if isinstance(value, Term):
        return value
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        raise ShapeError(f"{value!r} is not a term, an integer or a Fraction")
    return Term.make(Operator.NUMBER, data=Fraction(value))


def _typed(value: object, kind: type[D]) -> D:
    if not isinstance(value, kind):
        raise ShapeError(f"this expression has no such part: {value!r} is no {kind.__name__}")
    return value


def _checked_shape(node: Node) -> Shape:
    op, data, terms = node.op, node.data, node.terms
    binder = Operator.INDEX if op in _BOUND and op is not Operator.FORALL else Operator.VARIABLE
    if any(each.op is not binder for each in node.bound):
        raise ShapeError(f"'{op}' binds {binder} names only")
    if op is Operator.POW and node.exponent < 1:
        raise ShapeError("an exponent is a positive integer; use /, inverse() or sqrt()")
    if isinstance(data, Range) and not (
        data in _LAST if op is Operator.STATE else Dim.ONE < Dim(data.dim) < Dim.ANY
    ):
        raise ShapeError("an index ranges over NON_ALIASED, MERGED or STATES")
    declared = node.body.shape if op is Operator.NAMED else getattr(data, "shape", SCALAR)
    rows, columns = map(Dim, _typed(data, tuple) if op is Operator.CELLS else declared)
    ranges = [each.dim for each in node.states]
    shape = result_shape(op, [each.shape for each in terms], ranges, (rows, columns))
    if shape is None or (isinstance(node, Formula) and shape != SCALAR):
        sizes = ("1", "n−2", "n−1", "n", "any")
        found = " and ".join(f"{sizes[each.shape[0]]} × {sizes[each.shape[1]]}" for each in terms)
        raise ShapeError(f"cannot form '{op}' of {found}")
    if op is Operator.CELLS:
        _check_cells(node, rows, columns)
    return shape


def _check_cells(node: Node, rows: Dim, columns: Dim) -> None:
    row, column = node.states
    # A column binds one index only, so that any other in its entries stays free.
    if (row is column) != (columns == Dim.ONE):
        raise ShapeError("a matrix binds two indices, and a column one")
    for place, cell in enumerate(node.terms):
        below, beside = divmod(place, max(columns, 1))
        if ((below or not rows) and row in cell.indices) or (beside and column in cell.indices):
            raise ShapeError("an aliased row or column is written with n - 1 or n, not an index")


def _place(data: Data) -> str:
    if not isinstance(data, Symbol | Range | str):
        return ""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        if frame.f_code.co_name == "<module>":
            break
        frame = frame.f_back
    return f"{frame.f_code.co_filename}, line {frame.f_lineno}"


_KINDS: dict[type, str] = {Term: "T", Formula: "F", Index: "I"}
n = Index.make(Operator.STATE, data=_LAST[0])
