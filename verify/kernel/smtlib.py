"""SMT-LIB text for polynomials and connectives, and a whole problem for the solver."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from verify.kernel.atoms import Expr, polynomial

TRUE, FALSE = "true", "false"


class Problem(NamedTuple):
    """`products` are the monomials in it, each written as one name with ``*`` between factors."""

    reals: Sequence[str]
    products: Sequence[str]
    flags: Sequence[str]
    assertions: Sequence[str]

    def script(self, linear: bool = False) -> str:
        """With `linear`, each product is an unknown of its own, which only weakens the problem."""
        lines = [f"(set-logic {'QF_LRA' if linear else 'QF_NRA'})"]
        lines += [f"(declare-const {name} Real)" for name in self.reals]
        for name in self.products:
            defined = f"(define-fun {name} () Real {_applied('*', name.split('*'))})"
            lines.append(f"(declare-const {name} Real)" if linear else defined)
        lines += [f"(declare-const {flag} Bool)" for flag in self.flags]
        lines += [f"(assert {each})" for each in dict.fromkeys(self.assertions) if each != TRUE]
        return "\n".join([*lines, "(check-sat)", ""])


@lru_cache(maxsize=2**14)
def polynomial_text(expression: Expr) -> tuple[str, list[str]]:
    """A positive multiple of `expression` with whole coefficients, and the products in it."""
    common = lcm(*(coefficient.q for coefficient, _ in polynomial(expression)))
    terms, products = [], []
    for ratio, powers in polynomial(expression):
        coefficient = ratio.p * common // ratio.q
        number = str(coefficient) if coefficient > 0 else f"(- {-coefficient})"
        factors = [symbol.name for symbol, k in powers.items() for _ in range(k)]
        monomial = ["*".join(factors)] if factors else []
        products += monomial if len(factors) > 1 else []
        terms.append(
            _applied("*", monomial if coefficient == 1 and factors else [number, *monomial])
        )
    return _applied("+", terms), products


def _applied(op: str, parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"({op} {' '.join(parts)})"


def joined(op: str, parts: Iterable[str]) -> str:
    neutral, absorbing = (TRUE, FALSE) if op == "and" else (FALSE, TRUE)
    kept = [part for part in dict.fromkeys(parts) if part != neutral]
    return absorbing if absorbing in kept else _applied(op, kept or [neutral])


def negated(text: str) -> str:
    return {TRUE: FALSE, FALSE: TRUE}.get(text, f"(not {text})")


def implied(premise: str, conclusion: str) -> str:
    return joined("or", [negated(premise), conclusion])


def by_cases(if_surely: str, if_possibly: str, then: str, otherwise: str) -> str:
    if then == otherwise:
        return then
    return joined("and", [implied(if_surely, then), joined("or", [if_possibly, otherwise])])
