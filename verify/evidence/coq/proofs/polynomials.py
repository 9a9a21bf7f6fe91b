"""Polynomials over the entries of matrices at generic states, and their text in Coq."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, TypeAlias

from verify.evidence.coq.printer import Scope, kind, number, parameters
from verify.evidence.coq.proofs.script import Script
from verify.language.operators import SCALAR, Dim
from verify.language.terms import Index, Node, Term

Position: TypeAlias = int | str
"""A generic plain state, which a sum binds if it is negative; or Coq's name of another."""
Where: TypeAlias = Mapping[Index, Position]
Monomial: TypeAlias = tuple[int, ...]
Polynomial: TypeAlias = Mapping[Monomial, Fraction | int]

UNIT, MERGED, LAST = "tt", "n_minus_1", "n"
_MOST_PRODUCTS = 50_000


class TooLarge(Exception):
    """Coq would take too long to check a polynomial of this size."""


def positions(dim: Dim, generic: int) -> list[Position]:
    every: list[Position] = [generic, MERGED, LAST]
    return every[:dim] if dim else [UNIT]


def spell(at: Position) -> str:
    return at if isinstance(at, str) else f"ι{at}" if at >= 0 else f"σ{-at}"


def scope_of(where: Where) -> Scope:
    return {index: spell(at) for index, at in where.items()}


def constant(value: Fraction | int) -> Polynomial:
    return {(): int(value) if value.denominator == 1 else value} if value else {}


def plus(first: Polynomial, second: Polynomial, sign: int = 1) -> Polynomial:
    total = dict(first)
    for monomial, coefficient in second.items():
        total[monomial] = total.get(monomial, 0) + sign * coefficient
        if not total[monomial]:
            del total[monomial]
    return total


def times(first: Polynomial, second: Polynomial) -> Polynomial:
    if len(first) * len(second) > _MOST_PRODUCTS:
        raise TooLarge
    total: dict[Monomial, Fraction | int] = {}
    for left, a in first.items():
        for right, b in second.items():
            monomial = tuple(sorted(left + right))
            total[monomial] = total.get(monomial, 0) + a * b
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def product(factors: Iterable[Polynomial]) -> Polynomial:
    return reduce(times, factors, constant(1))


def horner(coefficients: Sequence[Polynomial], at: Polynomial) -> Polynomial:
    """The constant coefficient comes first."""
    return reduce(lambda total, each: plus(times(total, at), each), coefficients[::-1], constant(0))


def coefficients_of(polynomial: Polynomial, atom: int, step: int = 1) -> list[Polynomial]:
    """In the powers of `atom` ** `step`."""
    degree = max(monomial.count(atom) for monomial in polynomial) // step
    found: list[dict[Monomial, Fraction | int]] = [{} for _ in range(degree + 1)]
    for monomial, coefficient in polynomial.items():
        power, left = divmod(monomial.count(atom), step)
        rest = [each for each in monomial if each != atom] + [atom] * left
        found[power][tuple(sorted(rest))] = coefficient
    return list(found)


def written(terms: Iterable[tuple[Sequence[str], Fraction | int]]) -> str:
    """The sum of products of factors, each with its coefficient."""
    parts = (
        " * ".join(factors if factors and c == 1 else [number(Fraction(c)), *factors])
        for factors, c in terms
    )
    text = " + ".join(parts) or "0"
    return f"({text})" if " " in text else text


class Atom(NamedTuple):
    """`term` at its free indices and then its row and column, as an atom of this `kind`.

    A "same" is Kronecker's delta. A "sum" binds the negative positions in its `factors`.
    """

    kind: str
    at: tuple[Position, ...]
    term: Term | None = None
    factors: tuple["Atom", ...] = ()

    def moved(self, names: Mapping[Position, Position]) -> "Atom":
        at = tuple(names.get(each, each) for each in self.at)
        return Atom(self.kind, at, self.term, tuple(each.moved(names) for each in self.factors))

    @property
    def subject(self) -> tuple[Term, Where]:
        assert self.term is not None
        return self.term, dict(zip(self.term.indices, self.at, strict=False))

    @property
    def summed(self) -> list[Position]:
        bound = {at for each in self.factors for at in each.at if isinstance(at, int) and at < 0}
        # A sum of no factors counts the plain states.
        return [*sorted(bound, reverse=True)] if bound or self.kind != "sum" else [-1]


class Atoms:
    """Numbers the atoms of a file. A renaming that keeps the order of states keeps theirs."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.of: list[Atom] = []
        self.texts: list[str] = []
        self._keys: list[tuple[object, ...]] = []
        self._numbers: dict[Atom, int] = {}
        self._heads: dict[tuple[object, ...], int] = {}

    def alone(self, atom: Atom) -> Polynomial:
        if atom not in self._numbers:
            self._numbers[atom] = len(self.of)
            self.of.append(atom)
            self.texts.append(self.spelled(atom))
            self._keys.append(self.key(atom))
        return {(self._numbers[atom],): 1}

    def key(self, atom: Atom) -> tuple[object, ...]:
        head = self._heads.setdefault(_head(atom), len(self._heads))
        return head, [*map(self.key, atom.factors)], [at for at in atom.at if isinstance(at, int)]

    def in_order(self, polynomial: Polynomial) -> list[tuple[list[int], Fraction | int]]:
        key = self._keys.__getitem__
        terms = [(sorted(monomial, key=key), c) for monomial, c in polynomial.items()]
        return sorted(terms, key=lambda each: [*map(key, each[0])])

    def text(self, polynomial: Polynomial) -> str:
        return written(([self.texts[k] for k in m], c) for m, c in self.in_order(polynomial))

    def nested(self, bound: Sequence[Position], factors: Iterable[Atom]) -> str:
        """The sum over the states `bound` of a product."""
        text = f"({' * '.join(map(self.spelled, factors)) or 1})"
        return reduce(lambda inner, at: f"(Σ {spell(at)} : plain, {inner})", bound[::-1], text)

    def entry(self, term: Term, where: Where, row: Position, column: Position) -> str:
        text = self.script.printer(term, scope_of(where))
        return text if term.shape == SCALAR else f"({text} {spell(row)} {spell(column)})"

    def spelled(self, atom: Atom) -> str:
        if atom.kind == "sum":
            return self.nested(atom.summed, atom.factors)
        head = "same" if atom.term is None else self._shorthand(atom, atom.term)
        return f"({' '.join([head, *(spell(at) for at in atom.at if isinstance(at, int))])})"

    def _shorthand(self, atom: Atom, term: Node) -> str:
        def definition() -> str:
            at = [k if isinstance(each, int) else each for k, each in enumerate(atom.at)]
            states = "".join(f" ({spell(k)} : plain)" for k in at if isinstance(k, int))
            text = self.entry(*atom._replace(at=tuple(at)).subject, *at[-2:])
            return f"{states} : R := {'/ ' * (atom.kind == 'div')}{text}"

        names = [each for each in parameters(term) if not isinstance(each, Index)]
        return self.script.define(_head(atom), names, definition)


def _head(atom: Atom) -> tuple[object, ...]:
    fixed = () if atom.factors else tuple(at if isinstance(at, str) else None for at in atom.at)
    return atom.kind, atom.term, fixed


def any_value(of: Node) -> str:
    return f"(ltac:(any_value) : {kind(of)})"
