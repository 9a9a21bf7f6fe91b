"""A limit on all the work of a proof. It counts steps and not seconds, so that verdicts repeat."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, NamedTuple, assert_never

from verify.kernel.atoms import polynomial
from verify.kernel.solver import SAFETY_SECONDS
from verify.kernel.theorem import Unproved
from verify.kernel.work import METER, Work
from verify.language.operators import Operator
from verify.language.terms import Node

LIMIT = 5_000_000
"""In steps of a microsecond or so. No proof of the paper takes a seventh of it."""
_Z3_COUNTS_PER_STEP = 10
_STEPS_PER_TERM = 50
# A product of terms works through the exponent of each unknown, and each word of the coefficients.
_WORDS_PER_STEP = 16


class OutOfWork(Unproved):
    """The kernel was stopped, at no goal in particular."""


class _Size(NamedTuple):
    """Of a SymPy expression: its `nodes` as a tree, and bounds on its expansion.

    `products` is the number of terms that are formed on the way.
    """

    nodes: int
    unknowns: frozenset[object]
    degree: int
    bits: int
    terms: int
    products: int


class Meter:
    def __init__(self, limit: int) -> None:
        self.limit, self.spent = limit, 0

    def __call__(self, kind: Work, amount: Any) -> None:
        match kind:
            case "steps":
                self._spend(amount)
            case "z3":
                self._spend(amount // _Z3_COUNTS_PER_STEP)
            case "walk":
                self._spend(1 + _size(amount).nodes)
            case "expand":
                size = _size(amount)
                words = len(size.unknowns) + size.bits // 64
                self._spend(size.products * (1 + words // _WORDS_PER_STEP))
                # Paid for, and remembered for the kernel, which goes on to work on each term.
                self._spend(len(polynomial(amount)) * (_STEPS_PER_TERM + words + size.degree))
            case _:
                assert_never(kind)

    def _spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OutOfWork(
                f"the proof reached its limit of {self.limit:,} steps; split it into lemmas, "
                "make a large term opaque, or give the claim a larger effort="
            )


@lru_cache(maxsize=2**14)
def _size(expression: Any) -> _Size:
    if expression.is_Rational:
        bits = (abs(expression.p) * expression.q).bit_length()
        return _Size(1, frozenset(), 0, bits, 1, 1)
    if not expression.args:
        return _Size(1, frozenset([expression]), 1, 0, 1, 1)
    parts = [_size(each) for each in expression.args]
    nodes, products = 1 + sum(p.nodes for p in parts), sum(p.products for p in parts)
    unknowns = frozenset().union(*(each.unknowns for each in parts))
    if expression.is_Add:
        degree, bits = max(p.degree for p in parts), max(p.bits for p in parts) + 1
        terms = formed = sum(each.terms for each in parts)
    elif expression.is_Pow:
        base, exponent = parts[0], int(expression.exp)
        degree, bits = base.degree * exponent, base.bits * exponent
        terms = _monomials(base.terms - 1, exponent)
        formed = terms * base.terms
    else:
        degree, bits = sum(p.degree for p in parts), sum(p.bits for p in parts)
        terms = math.prod(each.terms for each in parts)
        formed = min(terms, _monomials(len(unknowns), degree) * sum(p.terms for p in parts))
    terms = min(terms, _monomials(len(unknowns), degree))
    return _Size(nodes, unknowns, degree, bits, terms, products + formed)


def _monomials(unknowns: int, degree: int) -> int:
    """How many there are up to this degree, or else a number that is past any limit."""
    return math.comb(unknowns + degree, min(unknowns, degree, 64))


@contextmanager
def limited_work(
    subjects: Iterable[Node], sizes: Iterable[int] = (), effort: float = 1
) -> Iterator[Meter]:
    """Raise `OutOfWork` rather than let the kernel pass `effort` times the limit on `subjects`."""
    meter = Meter(round(effort * LIMIT))
    token = METER.set(meter)
    try:
        # The kernel writes out a power, and a matrix of a given size, before it reports either.
        meter("steps", sum(map(_exponent, subjects)) * _STEPS_PER_TERM + sum(n**3 for n in sizes))
        yield meter
    except RecursionError:
        raise OutOfWork("the proof is nested too deeply; split it into lemmas") from None
    finally:
        METER.reset(token)


@contextmanager
def patience(seconds: int) -> Iterator[None]:
    """Give up on z3 sooner, for a caller that asks many questions which may have no answer."""
    token = SAFETY_SECONDS.set(seconds)
    try:
        yield
    finally:
        SAFETY_SECONDS.reset(token)


@cache
def _exponent(node: Node) -> int:
    """The highest power to which anything in `node` is raised."""
    inner = max(map(_exponent, node.args), default=1)
    return inner * node.exponent if node.op is Operator.POW else inner
