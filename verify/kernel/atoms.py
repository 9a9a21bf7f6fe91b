"""The indeterminates of the normal form: entries at generic states, and sums over such states.

A generic state is an integer that stands for any one of the states 1 … n−2. An identity between
polynomials in these atoms therefore holds for every n.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, reduce
from itertools import count, permutations
from operator import add, mul
from typing import Any, Literal, NamedTuple, TypeAlias

import sympy
from sympy.polys.rings import PolyRing

from verify.kernel.work import charge
from verify.language.terms import Term

Expr: TypeAlias = Any  # a SymPy expression; SymPy ships no types
Position: TypeAlias = int | str  # a generic state, or "n-1", "n", "1", "2" …; "" on an axis of one
# A sealed term stands in a tuple, so that nothing recognises and unfolds it.
Head: TypeAlias = Term | tuple[Term] | Literal["same", "sum"]

_ZERO, _ONE = sympy.Integer(0), sympy.Integer(1)
_FIRST_SUMMED = -10  # the states that a sum binds count down from here
_ring = cache(lambda size: PolyRing(sympy.symbols(f"x:{size}"), sympy.QQ))


class Atom(NamedTuple):
    """`head` taken at the positions `at`, or, if `head` is ``"sum"``, a sum of one monomial."""

    head: Head
    at: tuple[Position, ...]
    factors: tuple["Atom", ...] = ()


@lru_cache(maxsize=2**14)
def polynomial(expression: Expr) -> list[tuple[Expr, dict[Expr, int]]]:
    """The expanded form: each coefficient, with the exponent of each symbol that it multiplies."""
    symbols = symbols_in(expression)
    ring = _ring(len(symbols))
    generators = dict(zip(symbols, ring.gens, strict=True))

    def expanded(part: Expr) -> Any:
        if not part.args:
            return ring(sympy.QQ(part.p, part.q)) if part.is_Rational else generators[part]
        if part.is_Pow:
            return expanded(part.base) ** int(part.exp)
        return reduce({sympy.Add: add, sympy.Mul: mul}[part.func], map(expanded, part.args))

    return [
        (sympy.QQ.to_sympy(number), {s: k for s, k in zip(symbols, powers, strict=True) if k})
        for powers, number in expanded(expression).terms()
    ]


@lru_cache(maxsize=2**14)
def symbols_in(expression: Expr) -> list[Expr]:
    return sorted(expression.free_symbols, key=lambda symbol: int(symbol.name[1:]))


def times(first: Expr, second: Expr) -> Expr:
    """The product. Most blocks are 0 or 1, and SymPy takes long to see that 0·x is 0."""
    if first is _ZERO or second is _ONE:
        return first
    charge("steps", 20)
    return second if second is _ZERO or first is _ONE else first * second


class Atoms:
    """Gives each atom one SymPy symbol, named in order of appearance so that runs repeat."""

    def __init__(self) -> None:
        self._symbols: dict[Atom, Expr] = {}
        self._heads: dict[Head, int] = {}
        self.fresh_state = count().__next__
        self.of: dict[Expr, Atom] = {}

    def symbol(self, atom: Atom) -> Expr:
        if atom not in self._symbols:
            self._heads.setdefault(atom.head, len(self._heads))
            self._symbols[atom] = sympy.Symbol(f"x{len(self._symbols)}")
            self.of[self._symbols[atom]] = atom
        return self._symbols[atom]

    def same(self, first: Position, second: Position) -> Expr:
        """Kronecker's delta."""
        if isinstance(first, int) and isinstance(second, int) and first != second:
            return self.symbol(Atom("same", (min(first, second), max(first, second))))
        return sympy.Integer(first == second)

    def renamed(self, expression: Expr, names: Mapping[Position, Position]) -> Expr:
        """`expression` with some generic states replaced by others."""
        charge("walk", expression)
        names = {old: new for old, new in names.items() if old != new}
        symbols = symbols_in(expression) if names else []
        moved = {s: self.of[s] for s in symbols if not names.keys().isdisjoint(self.of[s].at)}
        return expression.xreplace({s: self._renamed(atom, names) for s, atom in moved.items()})

    def _renamed(self, atom: Atom, names: Mapping[Position, Position]) -> Expr:
        if atom.head == "sum":
            return self._sum(_moved(factor, names) for factor in atom.factors)
        moved = _moved(atom, names)
        return self.same(*moved.at) if atom.head == "same" else self.symbol(moved)

    def summed(self, expression: Expr, state: int) -> Expr:
        """The sum of `expression` over the generic `state`, monomial by monomial."""
        if expression is _ZERO:
            return expression
        charge("expand", expression)
        terms = []
        for coefficient, factors in polynomial(expression):
            atoms = [self.of[s] for s, k in factors.items() for _ in range(k)]
            outside = [s**k for s, k in factors.items() if state not in self.of[s].at]
            summed = self._summed([atom for atom in atoms if state in atom.at], state)
            terms.append(sympy.Mul(coefficient, *outside, summed))
        return sympy.Add(*terms)

    def _summed(self, factors: list[Atom], state: int) -> Expr:
        for atom in factors:
            if atom.head == "same":
                (other,) = set(atom.at) - {state}
                return sympy.Mul(*(self._renamed(each, {state: other}) for each in factors))
        # Nested sums become one, so that the order of summation cannot matter.
        unused = count(_FIRST_SUMMED, -1)
        outermost: dict[Position, Position] = {state: next(unused)}
        flat: list[Atom] = []
        for atom in factors:
            names = outermost | {each: next(unused) for each in _summed_in(atom.factors)}
            flat += [_moved(factor, names) for factor in atom.factors or [atom]]
        return self._sum(flat)

    def _sum(self, factors: Iterable[Atom]) -> Expr:
        """The atom for a sum, under the least of all namings of the states that it binds."""
        monomial = list(factors)
        bound = _summed_in(monomial)

        def key(atom: Atom) -> tuple[int, str]:
            charge("steps", 1)
            return self._heads[atom.head], repr(atom.at)

        namings = (dict(zip(bound, names, strict=True)) for names in permutations(bound))
        least = min(
            (sorted((_moved(atom, names) for atom in monomial), key=key) for names in namings),
            key=lambda atoms: [key(atom) for atom in atoms],
        )
        free = dict.fromkeys(at for atom in least for at in atom.at if at not in bound)
        return self.symbol(Atom("sum", tuple(free), tuple(least)))


def _moved(atom: Atom, names: Mapping[Position, Position]) -> Atom:
    return Atom(atom.head, tuple(names.get(each, each) for each in atom.at))


def _summed_in(factors: Iterable[Atom]) -> list[Position]:
    found = {at for atom in factors for at in atom.at if isinstance(at, int)}
    return [at for at in sorted(found) if at <= _FIRST_SUMMED]
