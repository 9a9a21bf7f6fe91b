"""Exact evaluation of terms and statements on one example.

This shares no arithmetic with the normal form, so every identity that the kernel proves block by
block is also checked here entry by entry, at each n that is drawn.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from types import MappingProxyType
from typing import Any, NoReturn, TypeAlias, TypeVar

import numpy as np
from flint import fmpq, fmpq_mat

from numeric.model import HMM
from verify.language.operators import RELATIONS, SCALAR, Dim, Operator, ShapeError
from verify.language.sample import T, Y
from verify.language.terms import Formula, Index, Node, Term, n
from verify.oracles.exact import rational
from verify.proving.evaluation.surds import Surd, square_root

Value: TypeAlias = Any  # fmpq, Surd, fmpq_mat, a state's number from 0, or bool
Scope: TypeAlias = Mapping[Index, int]
R = TypeVar("R")

_SMALL_RATIONALS = [fmpq(p, q) for p in range(-6, 7) for q in range(1, 5)]
_LENGTHS = [16, 64, 256]
# Remembering these for every state costs more time and memory than computing them again.
_CHEAP = {
    *RELATIONS,
    Operator.INDEX,
    Operator.ENTRY,
    Operator.ADD,
    Operator.SUB,
    Operator.MUL,
    Operator.NEG,
    Operator.NOT,
    Operator.AND,
    Operator.OR,
    Operator.IMPLIES,
}
CLOSED: Scope = MappingProxyType({})


class Undefined(ArithmeticError):
    """The expression has no value here: it divides by zero, or the like."""


class Unevaluable(Exception):
    """No finite exact computation gives the value, so an example shows nothing about it."""


def unevaluable(_: Case) -> NoReturn:
    raise Unevaluable("an exact example holds no sample")


def exact(value: Any) -> Value:
    """A number, a string such as "1/3", or an array of them, in flint's types."""
    if type(value) is Fraction or type(value) is int:
        return fmpq(value.numerator, value.denominator)
    if isinstance(value, (fmpq, fmpq_mat, Surd, bool)):
        return value
    if isinstance(value, np.ndarray | list | tuple):
        array = np.asarray(value, dtype=object)
        rows = len(array)
        return fmpq_mat(rows, array.size // rows, [exact(entry) for entry in array.flat])
    return rational(Fraction(value) if isinstance(value, str) else value)


class Case:
    """A model with `size` states, and a value for every variable.

    A variable that is not in `values` takes its own `value` function, or else small rationals
    that depend on `salt` and on its name.
    """

    def __init__(
        self,
        model: HMM | None = None,
        values: Mapping[Term, Any] | None = None,
        *,
        size: int = 3,
        salt: int = 0,
    ) -> None:
        self._model = model
        self.size = size if model is None else model.n
        self.salt = salt
        self.values = {name: self._pinned(name, value) for name, value in (values or {}).items()}
        self._parent: Case | None = None
        self._known: dict[Any, Value] = dict(self.values)
        self._computed: dict[Callable[[HMM], Any], Any] = {}

    def _pinned(self, variable: Term, value: Any) -> Value:
        if variable.op is not Operator.VARIABLE:
            raise ShapeError(f"only a variable is given a value; that of {variable!r} is computed")
        return self.shaped(variable, exact(value))

    def shaped(self, node: Node, value: Value) -> Value:
        """`value`, if it has the shape of `node` at this number of states."""
        if node.shape == SCALAR:
            fits = isinstance(value, fmpq | Surd)
        else:
            found = (value.nrows(), value.ncols()) if isinstance(value, fmpq_mat) else (0, 0)
            axes = zip(node.shape, found, strict=True)
            fits = all(k > 0 if dim == Dim.ANY else k == self.length(dim) for dim, k in axes)
        if not fits:
            rows, columns = ("any" if d == Dim.ANY else self.length(d) for d in node.shape)
            raise ShapeError(
                f"with {self.size} states {node.name} is {rows} × {columns}, and its value is not"
            )
        return value

    def approximates(self, what: str) -> None:
        """A meaning calls this before it rounds, or allows for rounding. A witness refuses."""

    @property
    def defining_parts(self) -> tuple[object, ...]:
        """All that decides its values, without those that it has worked out."""
        return self._model, self.values, self.size, self.salt, self._parent

    @property
    def has_model(self) -> bool:
        return self._model is not None

    @property
    def model(self) -> HMM:
        if self._model is None:
            raise Unevaluable("this example has no model")
        return self._model

    def at(self, values: Mapping[Term, Any]) -> Case:
        """This example with other values for some variables; the rest is not computed again."""
        child = Case(self._model, values, size=self.size, salt=self.salt)
        child._parent, child._computed = self, self._computed
        return child

    def once(self, compute: Callable[[HMM], R]) -> R:
        """``compute(self.model)``, remembered."""
        if compute not in self._computed:
            self._computed[compute] = compute(self.model)
        result: R = self._computed[compute]
        return result

    def random(self, purpose: str) -> Random:
        return Random(f"{purpose}/{self.size}/{self.salt}")

    def length(self, dim: Dim) -> int:
        return 1 if dim == Dim.ONE else self.size - 3 + dim

    def scopes(self, indices: Iterable[Index]) -> list[Scope]:
        """Every assignment of states to `indices`."""
        free = list(dict.fromkeys(indices))
        if not free:
            return [CLOSED]
        states = product(*(range(self.length(index.dim)) for index in free))
        return [dict(zip(free, each, strict=True)) for each in states]

    def value(self, node: Node, scope: Scope = CLOSED) -> Value:
        if node.op in _CHEAP and node.shape == SCALAR and node.indices:
            return RULES[node.op](self, node, scope)
        key = (node, _states_of(node)(scope)) if node.indices else node
        owner = self
        while (found := owner._known.get(key)) is None:
            if owner._parent is None or not node.variables.isdisjoint(owner.values):
                found = owner._known[key] = RULES[node.op](owner, node, scope)
                break
            owner = owner._parent
        return found

    def confirms(self, statement: Formula, scope: Scope = CLOSED) -> bool:
        """Like `value`, but an asserted `ForAll` is tried at this example's values only."""
        args = statement.formulas
        match statement.op:
            case Operator.FORALL | Operator.NAMED:
                return self.confirms(args[0], scope)
            case Operator.AND:
                return all(self.confirms(arg, scope) for arg in args)
            case Operator.IMPLIES:
                return not self.value(args[0], scope) or self.confirms(args[1], scope)
        return bool(self.value(statement, scope))


@cache
def _states_of(node: Node) -> Callable[[Scope], object]:
    return operator.itemgetter(*node.indices)


def _variable(case: Case, node: Node, _: Scope) -> Value:
    symbol = node.symbol
    if node is Y:
        unevaluable(case)
    if node is T:
        return fmpq(case.random("T").choice(_LENGTHS))
    if symbol.meaning is not None:
        return case.shaped(node, exact(symbol.meaning(case)))
    random = case.random(symbol.name)
    rows, columns = map(case.length, node.shape)
    entries = random.choices(_SMALL_RATIONALS, k=rows * columns)
    return entries[0] if node.shape == SCALAR else fmpq_mat(rows, columns, entries)


def _apply(case: Case, node: Node, scope: Scope) -> Value:
    if node.symbol.meaning is None:
        raise Unevaluable(f"'{node.name}' cannot be computed on an example")
    result = node.symbol.meaning(case, *(case.value(arg, scope) for arg in node.args))
    if isinstance(node, Formula):
        return bool(result)
    if isinstance(result, float | np.ndarray | list) and np.asarray(result).dtype.kind == "f":
        case.approximates(f"'{node.name}'")
    return case.shaped(node, exact(result))


def _strict(compute: Callable[..., Value]) -> Callable[[Case, Node, Scope], Value]:
    def rule(case: Case, node: Node, scope: Scope) -> Value:
        args = node.args
        # Nearly every operation is binary, and a comprehension would double its cost.
        if len(args) == 2:
            values = [case.value(args[0], scope), case.value(args[1], scope)]
        else:
            values = [case.value(arg, scope) for arg in args]
        try:
            result = compute(*values)
        except ZeroDivisionError:
            raise Undefined("a denominator is zero") from None
        except TypeError as error:
            raise Unevaluable(f"irrational values: {error}") from None
        return result[0, 0] if type(result) is fmpq_mat and node.shape == SCALAR else result

    return rule


def _compare(op: str) -> Callable[[Value, Value], bool]:
    holds = getattr(operator, op)

    def compare(left: Value, right: Value) -> bool:
        if type(left) is not fmpq_mat:
            return bool(holds(left, right))
        if type(right) is not fmpq_mat:
            return all(holds(entry, right) for entry in left.entries())
        return (
            bool(left == right)
            if op == Operator.EQ
            else all(map(holds, left.entries(), right.entries()))
        )

    return compare


def _entry(whole: Any, *at: int) -> Value:
    if len(at) == 2:
        return whole[at]
    return whole[at[0], 0] if whole.ncols() == 1 else whole[0, at[0]]


def _diag(entries: Any) -> Value:
    square = fmpq_mat(entries.nrows(), entries.nrows())
    for k, entry in enumerate(entries.entries()):
        square[k, k] = entry
    return square


def _sqrt(radicand: Value) -> Value:
    if radicand < 0:
        raise Undefined("the square root of a negative number")
    return square_root(fmpq(radicand))


def _cells(case: Case, node: Node, scope: Scope) -> Value:
    (row_index, column_index), cells = node.states, node.terms
    rows, columns = map(case.length, node.shape)
    width, last = max(node.shape[1], 1), case.size - 3
    inner, entries = dict(scope), []
    for row in range(rows):
        for column in range(columns):
            inner[column_index] = column
            inner[row_index] = row
            entries.append(
                case.value(cells[max(row - last, 0) * width + max(column - last, 0)], inner)
            )
    try:
        return fmpq_mat(rows, columns, entries)
    except TypeError:
        raise Unevaluable("a matrix with irrational entries") from None


def _each(case: Case, node: Node, scope: Scope) -> Iterable[Scope]:
    (index,) = node.states
    return ({**scope, index: state} for state in range(case.length(index.dim)))


def _extreme(case: Case, node: Node, scope: Scope) -> Value:
    _, value, where = node.args
    found = [case.value(value, s) for s in _each(case, node, scope) if case.value(where, s)]
    if not found:
        raise Undefined(f"a {node.op}imum over no state")
    return min(found) if node.op is Operator.MIN else max(found)


def _for_all(*_: object) -> Value:
    raise Unevaluable("an example cannot show that something holds for all real values")


def _mismatch(*_: object) -> Value:
    raise Undefined("the shapes in a product do not fit")


RULES: dict[Operator, Callable[[Case, Node, Scope], Value]] = {
    Operator.NUMBER: lambda _, node, __: fmpq(node.number.numerator, node.number.denominator),
    Operator.INDEX: lambda _, node, scope: scope[node.indices[0]],
    Operator.STATE: lambda case, node, _: case.size - (1 if node is n else 2),
    Operator.VARIABLE: _variable,
    Operator.APPLY: _apply,
    Operator.NAMED: lambda case, node, scope: case.value(node.args[0], scope),
    Operator.ADD: _strict(operator.add),
    Operator.SUB: _strict(operator.sub),
    Operator.MUL: _strict(operator.mul),
    Operator.DIV: _strict(operator.truediv),
    Operator.NEG: _strict(operator.neg),
    Operator.POW: lambda case, node, scope: case.value(node.args[0], scope) ** node.exponent,
    Operator.TRANSPOSE: _strict(
        lambda whole: whole.transpose() if type(whole) is fmpq_mat else whole
    ),
    Operator.INVERSE: _strict(lambda square: square.inv()),
    Operator.DIAG: _strict(_diag),
    Operator.ENTRY: _strict(_entry),
    Operator.COLUMN: _strict(lambda whole, at: fmpq_mat([[row[at]] for row in whole.tolist()])),
    Operator.SAME: _strict(lambda first, second: fmpq(int(first == second))),
    Operator.SQRT: _strict(_sqrt),
    Operator.CELLS: _cells,
    Operator.WHEN: lambda c, node, s: c.value(node.args[1 if c.value(node.args[0], s) else 2], s),
    Operator.SUM: lambda c, node, s: sum(c.value(node.args[1], each) for each in _each(c, node, s)),
    Operator.MIN: _extreme,
    Operator.MAX: _extreme,
    Operator.MISMATCH: _mismatch,
    **{op: _strict(_compare(op)) for op in RELATIONS},
    Operator.NOT: _strict(operator.not_),
    Operator.IFF: _strict(operator.eq),
    Operator.AND: lambda c, node, s: all(c.value(arg, s) for arg in node.args),
    Operator.OR: lambda c, node, s: any(c.value(arg, s) for arg in node.args),
    Operator.IMPLIES: lambda c, node, s: not c.value(node.args[0], s) or c.value(node.args[1], s),
    Operator.EVERY: lambda c, node, s: all(
        c.value(node.args[1], each) for each in _each(c, node, s)
    ),
    Operator.FORALL: _for_all,
}
