"""What the normal form leaves of a relation: left minus right, in each unsettled block."""

import operator
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

import sympy

from verify.kernel.atoms import Atom, Expr, Position, polynomial, symbols_in
from verify.kernel.normal_form import COLUMN, ROW, NormalForm
from verify.kernel.plan import Proof
from verify.kernel.work import charge
from verify.language.builders import filled, index
from verify.language.latex import latex
from verify.language.operators import RELATIONS, Operator, ShapeError
from verify.language.substitution import replace
from verify.language.terms import Formula, Index, Node, Term, n
from verify.proving.work_limit import OutOfWork, limited_work

_SIGNS = {"eq": "=", "le": r"\le", "lt": "<", "ge": r"\ge", "gt": ">"}
_BLOCKS_SHOWN, _TERMS_SHOWN = 2, 6
# Cancelling denominators is beyond the meter, so it is kept to small polynomials.
_MOST_TERMS_CANCELLED, _HIGHEST_DEGREE_CANCELLED, _MOST_DENOMINATORS = 60, 12, 2
_LETTERS = [letter + "'" * primes for primes in range(9) for letter in "ijklm"]
_EFFORT = 0.2


def remainder(goal: Formula, proof: Proof) -> list[str]:
    """In LaTeX. It is empty if `goal` is no relation, or is too large to expand."""
    with suppress(OutOfWork, ShapeError), limited_work([goal], proof.sizes[:1], _EFFORT):
        for equation in proof.rewrites:
            old, new = equation.terms
            new = new if new.shape == old.shape else filled(old.shape, new)
            goal = replace(goal, {old: new}, proof.sealed)
        if goal.op in RELATIONS and not proof.propositional:
            return list(islice(_Remainder(goal, proof).blocks(), _BLOCKS_SHOWN))
    return []


def _named(state: str) -> Index:
    return {"n": n, "n-1": n - 1}[state] if state in ("n", "n-1") else index(state)


class _Remainder:
    def __init__(self, goal: Formula, proof: Proof) -> None:
        self._goal = goal
        self._form = NormalForm(proof.sealed, next(iter(proof.sizes), None))
        self._defined: dict[Node, Node] = {
            node.body: node for node in goal.walk() if node.op is Operator.NAMED
        }
        # A free index is taken at a non-aliased state, under its own name.
        self._scope = {
            each: self._form.positions(each.dim, self._form.atoms.fresh_state())[0]
            for each in goal.indices
        }
        taken = {each.name for each in goal.indices}
        self._letters = [each for each in _LETTERS if each not in taken]
        self._states: dict[Position, str] = {at: each.name for each, at in self._scope.items()}
        self._states |= {ROW: self._letters[0], COLUMN: self._letters[1]}

    def blocks(self) -> Iterator[str]:
        left, right = self._goal.terms
        right = right if right.shape == left.shape else filled(left.shape, right)
        for at, difference in self._form.grid(left - right, self._scope).items():
            value = self._cancelled(difference)
            if not (value.is_Rational and getattr(operator, self._goal.op)(value, 0)):
                entry = ", ".join(self._state(each) for each in at if each != "")
                place = rf"\text{{entry }} ({entry}) \text{{: }}" if entry else ""
                yield f"{place}{self._shown(value)} {_SIGNS[self._goal.op]} 0"

    def _cancelled(self, difference: Expr) -> Expr:
        charge("expand", difference)
        terms = polynomial(difference)
        expanded = sympy.Add(*(sympy.Mul(c, *(s**k for s, k in p.items())) for c, p in terms))
        degree = max((sum(powers.values()) for _, powers in terms), default=0)
        if len(terms) > _MOST_TERMS_CANCELLED or degree > _HIGHEST_DEGREE_CANCELLED:
            return expanded
        reciprocals: dict[Expr, Expr] = {}
        for symbol in symbols_in(difference):
            head, at, _ = self._form.atoms.of[symbol]
            if isinstance(head, Term) and head.op is Operator.DIV:
                scope = dict(zip(head.indices, at, strict=False))
                denominator = self._form.scalar(head.terms[1], scope)
                short = denominator != 0 and sympy.count_ops(denominator) <= _TERMS_SHOWN
                if short and len(reciprocals) < _MOST_DENOMINATORS:
                    reciprocals[symbol] = 1 / denominator
        return sympy.factor(expanded.xreplace(reciprocals))

    def _shown(self, value: Expr) -> str:
        names = {each: self._atom(self._form.atoms.of[each]) for each in value.free_symbols}
        terms = sympy.Add.make_args(sympy.expand(sympy.numer(value)))
        if len(terms) <= _TERMS_SHOWN:
            return str(sympy.latex(value, symbol_names=names))
        first = sympy.latex(sympy.Add(*terms[:_TERMS_SHOWN]), symbol_names=names)
        start = rf"{first} + \ldots \text{{ ({len(terms)} terms)}}"
        below = sympy.denom(value)
        return (
            start
            if below == 1
            else rf"\frac{{{start}}}{{{sympy.latex(below, symbol_names=names)}}}"
        )

    def _atom(self, atom: Atom, bound: Mapping[Position, str] = {}) -> str:
        states = [bound.get(each) or self._state(each) for each in atom.at if each != ""]
        if atom.head == "same":
            return rf"\delta_{{{','.join(states)}}}"
        if atom.head == "sum" and not atom.factors:
            return "(n-2)"
        if atom.head == "sum":
            inside = dict.fromkeys(at for each in atom.factors for at in each.at)
            summed = [at for at in inside if at not in atom.at]
            bound = dict(zip(summed, self._letters[2:], strict=False))
            factors = " ".join(self._atom(each, bound) for each in atom.factors)
            return rf"(\sum_{{{','.join(bound.values())} \le n-2}} {factors})"
        head = atom.head[0] if isinstance(atom.head, tuple) else atom.head
        shown = self._defined.get(head, head)
        text = latex(replace(shown, dict(zip(head.indices, map(_named, states), strict=False))))
        if shown.op not in (Operator.VARIABLE, Operator.NAMED, Operator.APPLY):
            text = f"({text})"
        entry = ",".join(states[len(head.indices) :])
        return text + f"[{entry}]" * bool(entry)

    def _state(self, at: Position) -> str:
        return at if isinstance(at, str) else self._states[at]
