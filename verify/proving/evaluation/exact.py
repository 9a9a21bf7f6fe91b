"""Exact evaluation of terms and statements on one example.

This shares no arithmetic with the normal form, so every identity that the kernel proves block by
block is also checked here entry by entry, at each n that is drawn.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product, repeat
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
Rule: TypeAlias = Callable[["Case", Scope], Value]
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
        # The last answer of `meeting`, which a check asks for several times in a row.
        self._met: dict[object, list[Scope]] = {}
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

    def scopes(self, indices: Iterable[Index]) -> Sequence[Scope]:
        """Every assignment of states to `indices`."""
        return _scopes(self.size, tuple(indices))

    def meeting(self, condition: Node, indices: tuple[Index, ...]) -> list[Scope]:
        """The assignments of states to `indices` at which `condition` holds."""
        if (found := self._met.get((condition, indices))) is None:
            found = [each for each in _scopes(self.size, indices) if self.value(condition, each)]
            self._met = {(condition, indices): found}
        return found

    def value(self, node: Node, scope: Scope = CLOSED) -> Value:
        key: object = node
        if node.indices:
            if (states := _states_of(node)) is None:
                return _rule(node)(self, scope)
            key = node, states(scope)
        if (found := self._known.get(key)) is not None:
            return found
        owner = self
        while owner._parent is not None and node.variables.isdisjoint(owner.values):
            owner = owner._parent
            if (found := owner._known.get(key)) is not None:
                return found
        found = owner._known[key] = _rule(node)(owner, scope)
        return found

    def confirms(self, statement: Formula, scope: Scope = CLOSED) -> bool:
        """Like `value`, but an asserted `ForAll` is tried at this example's values only."""
        if not _asserts_for_all(statement):
            return bool(self.value(statement, scope))
        args = statement.formulas
        if statement.op is Operator.IMPLIES:
            return not self.value(args[0], scope) or self.confirms(args[1], scope)
        parts = args if statement.op is Operator.AND else args[:1]
        return all(self.confirms(part, scope) for part in parts)


@cache
def _asserts_for_all(statement: Formula) -> bool:
    args = statement.formulas
    asserted = {Operator.NAMED: args[:1], Operator.AND: args, Operator.IMPLIES: args[1:]}
    parts = asserted.get(statement.op, ())
    return statement.op is Operator.FORALL or any(map(_asserts_for_all, parts))


@lru_cache(maxsize=64)
def _scopes(size: int, indices: tuple[Index, ...]) -> Sequence[Scope]:
    free = list(dict.fromkeys(indices))
    states = product(*(range(size - 3 + index.dim) for index in free))
    return tuple(dict(zip(free, each, strict=True)) for each in states)


@cache
def _states_of(node: Node) -> Callable[[Scope], object] | None:
    """What the value of a node with free indices is remembered under, if it is."""
    cheap = node.op in _CHEAP and node.shape == SCALAR
    return None if cheap else operator.itemgetter(*node.indices)


@cache
def _rule(node: Node) -> Rule:
    """Computes `node`. It is made once, as a node is computed on thousands of examples."""
    return RULES[node.op](node)


def _operand(node: Node) -> Rule:
    """Gives `node` to the rule above it: by `Case.value`, unless it is never remembered."""
    if node.op in (Operator.NUMBER, Operator.STATE) or (node.indices and not _states_of(node)):
        return _rule(node)
    return lambda case, scope: case.value(node, scope)


def _given(make: Callable[..., Rule]) -> Callable[[Node], Rule]:
    return lambda node: make(*map(_operand, node.args))


def _constant(value: Value) -> Rule:
    return lambda _, __: value


def _variable(node: Node) -> Rule:
    symbol = node.symbol

    def rule(case: Case, _: Scope) -> Value:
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

    return rule


def _apply(node: Node) -> Rule:
    meaning, args = node.symbol.meaning, list(map(_operand, node.args))

    def rule(case: Case, scope: Scope) -> Value:
        if meaning is None:
            raise Unevaluable(f"'{node.name}' cannot be computed on an example")
        result = meaning(case, *[arg(case, scope) for arg in args])
        if isinstance(node, Formula):
            return bool(result)
        if isinstance(result, float | np.ndarray | list) and np.asarray(result).dtype.kind == "f":
            case.approximates(f"'{node.name}'")
        return case.shaped(node, exact(result))

    return rule


def _strict(compute: Callable[..., Value]) -> Callable[[Node], Rule]:
    def make(node: Node) -> Rule:
        first, *others = map(_operand, node.args)
        # Nearly every operation is binary, and a comprehension would double its cost.
        second, scalar = others[0] if len(others) == 1 else None, node.shape == SCALAR

        def rule(case: Case, scope: Scope) -> Value:
            left = first(case, scope)
            rest = second(case, scope) if second else [other(case, scope) for other in others]
            try:
                result = compute(left, rest) if second else compute(left, *rest)
            except ZeroDivisionError:
                raise Undefined("a denominator is zero") from None
            except TypeError as error:
                raise Unevaluable(f"irrational values: {error}") from None
            return result[0, 0] if scalar and type(result) is fmpq_mat else result

        return rule

    return make


def _compare(node: Node) -> Rule:
    """A relation between matrices, or a matrix and a scalar, holds in every entry."""
    holds, (left, right) = getattr(operator, node.op), node.args
    if left.shape == SCALAR or (node.op is Operator.EQ and right.shape != SCALAR):
        return _strict(holds)(node)
    if right.shape == SCALAR:
        return _strict(lambda whole, bound: all(map(holds, whole.entries(), repeat(bound))))(node)
    return _strict(lambda first, second: all(map(holds, first.entries(), second.entries())))(node)


def _entry(node: Node) -> Rule:
    whole, *at = map(_operand, node.args)
    if len(at) == 1:
        at.insert(int(node.args[0].shape[0] != Dim.ONE), _constant(0))
    row, column = at
    return lambda case, scope: whole(case, scope)[row(case, scope), column(case, scope)]


def _column(whole: Any, at: int) -> Value:
    rows = whole.nrows()
    return fmpq_mat(rows, 1, [whole[row, at] for row in range(rows)])


def _diag(entries: Any) -> Value:
    square = fmpq_mat(entries.nrows(), entries.nrows())
    for k, entry in enumerate(entries.entries()):
        square[k, k] = entry
    return square


def _sqrt(radicand: Value) -> Value:
    if radicand < 0:
        raise Undefined("the square root of a negative number")
    return square_root(fmpq(radicand))


def _cells(node: Node) -> Rule:
    (row_index, column_index), cells = node.states, list(map(_operand, node.terms))
    width = max(node.shape[1], 1)

    def rule(case: Case, scope: Scope) -> Value:
        (rows, columns), last = map(case.length, node.shape), case.size - 3
        inner, entries = dict(scope), []
        for row in range(rows):
            block = (row - last) * width if row > last else 0
            for column in range(columns):
                inner[column_index] = column
                inner[row_index] = row
                entries.append(cells[block + (column - last if column > last else 0)](case, inner))
        try:
            return fmpq_mat(rows, columns, entries)
        except TypeError:
            raise Unevaluable("a matrix with irrational entries") from None

    return rule


def _over(combine: Callable[[Iterable[Value]], Value]) -> Callable[[Node], Rule]:
    """A rule that binds a state, and takes the values at those states where its condition holds."""

    def make(node: Node) -> Rule:
        (index,), (body, *condition) = node.states, map(_operand, node.args[1:])

        def values(case: Case, scope: Scope) -> Iterable[Value]:
            inner = dict(scope)
            for state in range(case.length(index.dim)):
                inner[index] = state
                if not condition or condition[0](case, inner):
                    yield body(case, inner)

        return lambda case, scope: combine(values(case, scope))

    return make


def _extreme(choose: Callable[..., Value], values: Iterable[Value]) -> Value:
    if (found := choose(values, default=None)) is None:
        raise Undefined(f"a {choose.__name__}imum over no state")
    return found


def _until(decisive: bool) -> Callable[..., Rule]:
    """A conjunction or a disjunction, which reads no part after one that decides it."""

    def make(*parts: Rule) -> Rule:
        def rule(case: Case, scope: Scope) -> Value:
            for part in parts:
                if part(case, scope) == decisive:
                    return decisive
            return not decisive

        return rule

    return make


def _refusing(error: type[Exception], why: str) -> Callable[[Node], Rule]:
    def rule(_: Case, __: Scope) -> NoReturn:
        raise error(why)

    return lambda _: rule


RULES: dict[Operator, Callable[[Node], Rule]] = {
    Operator.NUMBER: lambda node: _constant(exact(node.number)),
    Operator.INDEX: lambda node: lambda _, scope: scope[node.indices[0]],
    Operator.STATE: lambda node: lambda case, _: case.size - (1 if node is n else 2),
    Operator.VARIABLE: _variable,
    Operator.APPLY: _apply,
    Operator.NAMED: lambda node: _operand(node.body),
    Operator.ADD: _strict(operator.add),
    Operator.SUB: _strict(operator.sub),
    Operator.MUL: _strict(operator.mul),
    Operator.DIV: _strict(operator.truediv),
    Operator.NEG: _strict(operator.neg),
    Operator.POW: lambda node: _strict(partial(pow, exp=node.exponent))(node),
    Operator.TRANSPOSE: _strict(
        lambda whole: whole.transpose() if type(whole) is fmpq_mat else whole
    ),
    Operator.INVERSE: _strict(lambda square: square.inv()),
    Operator.DIAG: _strict(_diag),
    Operator.ENTRY: _entry,
    Operator.COLUMN: _strict(_column),
    Operator.SAME: _strict(lambda first, second: fmpq(int(first == second))),
    Operator.SQRT: _strict(_sqrt),
    Operator.CELLS: _cells,
    Operator.WHEN: _given(
        lambda test, then, otherwise: lambda c, s: then(c, s) if test(c, s) else otherwise(c, s)
    ),
    Operator.SUM: _over(sum),
    Operator.MIN: _over(partial(_extreme, min)),
    Operator.MAX: _over(partial(_extreme, max)),
    Operator.MISMATCH: _refusing(Undefined, "the shapes in a product do not fit"),
    **dict.fromkeys(RELATIONS, _compare),
    Operator.NOT: _given(lambda part: lambda c, s: not part(c, s)),
    Operator.IFF: _strict(operator.eq),
    Operator.AND: _given(_until(False)),
    Operator.OR: _given(_until(True)),
    Operator.IMPLIES: _given(lambda premise, then: lambda c, s: not premise(c, s) or then(c, s)),
    Operator.EVERY: _over(all),
    Operator.FORALL: _refusing(
        Unevaluable, "an example cannot show that something holds for all real values"
    ),
}
