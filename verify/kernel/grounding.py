"""Turns statements into quantifier-free, division-free SMT-LIB over the atoms of the normal form.

The translation only ever weakens what is asserted: "every state" is asserted of the finitely many
states that the problem names, and "some state" of a new one. So if the result is unsatisfiable,
the original is too, for every n.
"""

import operator
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import assert_never

import sympy

from verify.kernel import smtlib
from verify.kernel.atoms import Atom, Expr, Position, polynomial, symbols_in, times
from verify.kernel.normal_form import NormalForm, Scope
from verify.kernel.smtlib import by_cases, implied, joined, negated
from verify.kernel.work import charge
from verify.language import substitution
from verify.language.builders import All, Eq, Every, Implies, Some
from verify.language.definedness import conditions
from verify.language.operators import SCALAR, Operator, ShapeError
from verify.language.terms import Formula, Term

_COMPARISON = {"eq": "=", "le": "<=", "lt": "<", "ge": ">=", "gt": ">"}
_TURNED = {"le": "ge", "lt": "gt", "ge": "le", "gt": "lt"}
_ELIMINATED = Operator.SAME, Operator.WHEN, Operator.DIV, Operator.SQRT
# A state that is named in answer to another is one deeper; without a limit this would not end.
_DEPTH = 2


@dataclass
class _Universal:
    flag: str
    formula: Formula
    scope: Scope
    done: set[int] = field(default_factory=set)


class Grounding:
    """One satisfiability problem. With `propositional`, only the connectives have a meaning."""

    def __init__(self, form: NormalForm, propositional: bool = False) -> None:
        self.form = form
        self._reals: dict[Expr, None] = {}
        self._products: list[str] = []
        self._propositional = propositional
        self._flags: dict[Hashable, str] = {}
        self._depth: dict[int, int] = {}
        self._answering = 0
        self._universals: list[_Universal] = []
        self._axioms: list[str] = []
        self._texts: dict[Hashable, str] = {}

    def new_state(self) -> int:
        state = self.form.atoms.fresh_state()
        self._depth[state] = 1 + self._answering
        return state

    def problem(self, assertions: Iterable[str]) -> smtlib.Problem:
        """The whole problem, with every universal statement asserted of every named state."""
        asserted = list(assertions)
        if self._universals and not self._depth:
            self.new_state()  # n ≥ 3, so there is a non-aliased state
        while pending := [
            (universal, state)
            for universal in self._universals
            for state, depth in self._depth.items()
            if depth <= _DEPTH and state not in universal.done
        ]:
            for universal, state in pending:
                universal.done.add(state)
                named = [state, *(at for at in universal.scope.values() if isinstance(at, int))]
                self._answering = max(self._depth.get(at, 1) for at in named)
                (index,), (body,) = universal.formula.states, universal.formula.formulas
                instance = self.text(body, {**universal.scope, index: state}, True)
                self._axioms.append(implied(universal.flag, instance))
        reals, products = [x.name for x in self._reals], list(dict.fromkeys(self._products))
        return smtlib.Problem(reals, products, [*self._flags.values()], self._axioms + asserted)

    def text(self, formula: Formula, scope: Scope, asserted: bool) -> str:
        """Text that `formula` implies if it is `asserted`, and that implies `formula` if not."""
        scope = {} if self._propositional else {index: scope[index] for index in formula.indices}
        key = formula, tuple(scope.values()), asserted
        if key not in self._texts:
            self._texts[key] = self._text(formula, scope, asserted)
        charge("steps", 3 + len(self._texts[key]) // 200)
        return self._texts[key]

    def _text(self, formula: Formula, scope: Scope, asserted: bool) -> str:
        op, args, unknown = formula.op, formula.formulas, (formula, *scope.values())
        if substitution.is_sealed(formula, self.form.sealed):
            return self._flag(unknown)
        match op:
            case Operator.AND | Operator.OR:
                return joined(op, [self.text(arg, scope, asserted) for arg in args])
            case Operator.NOT:
                return negated(self.text(args[0], scope, not asserted))
            case Operator.IMPLIES:
                premise = self.text(args[0], scope, not asserted)
                return implied(premise, self.text(args[1], scope, asserted))
            case Operator.IFF:
                return self.text(Implies(*args) & Implies(*args[::-1]), scope, asserted)
            case Operator.NAMED:
                return self.text(formula.body, scope, asserted)
            case _ if self._propositional:
                return self._flag(frozenset(formula.args) if op is Operator.EQ else unknown)
            case Operator.APPLY:
                return self._flag(unknown)
            case Operator.EVERY:
                return self._every(formula, scope, asserted)
            case Operator.FORALL:
                return self._for_all(formula, scope, asserted)
            case Operator.EQ | Operator.LE | Operator.LT | Operator.GE | Operator.GT:
                left, right = formula.terms
                if left.shape != SCALAR:
                    return self.text(substitution.entrywise(formula), scope, asserted)
                return self._relation(op, self.form.scalar(left - right, scope), asserted)
            case (
                Operator.INDEX | Operator.STATE | Operator.NUMBER | Operator.VARIABLE | Operator.ADD
                | Operator.SUB | Operator.MUL | Operator.DIV | Operator.NEG | Operator.POW
                | Operator.SQRT | Operator.TRANSPOSE | Operator.INVERSE | Operator.DIAG
                | Operator.MISMATCH | Operator.ENTRY | Operator.COLUMN | Operator.CELLS
                | Operator.SAME | Operator.WHEN | Operator.SUM | Operator.MIN | Operator.MAX
            ):  # fmt: skip
                raise ShapeError(f"'{op}' makes no statement")
        assert_never(op)

    def _flag(self, key: Hashable) -> str:
        return self._flags.setdefault(key, f"p{len(self._flags)}")

    def _every(self, formula: Formula, scope: Scope, asserted: bool) -> str:
        (index,), (body,) = formula.states, formula.formulas
        parts = []
        for at in self.form.positions(index.dim, 0):
            if isinstance(at, str):
                parts.append(self.text(body, {**scope, index: at}, asserted))
                continue
            flag = self._flag((formula, *scope.values()))
            if asserted:
                self._universals.append(_Universal(flag, formula, scope))
                parts.append(flag)
            else:
                exception = self.text(body, {**scope, index: self.new_state()}, False)
                parts.append(joined("or", [flag, exception]))
        return joined("and", parts)

    def _for_all(self, formula: Formula, scope: Scope, asserted: bool) -> str:
        (variable,), (body,) = formula.terms, formula.formulas
        flag = self._flag((formula, *scope.values()))
        if asserted:
            return joined("and", [flag, self.text(body, scope, True)])
        exception = Term.make(Operator.VARIABLE, data=replace(variable.symbol))
        instance = substitution.replace(body, {variable: exception})
        return joined("or", [flag, self.text(instance, scope, False)])

    def _relation(self, op: str, difference: Expr, asserted: bool, root: Expr = None) -> str:
        """``difference op 0``, split into cases until it is a polynomial. `root` stays squared."""
        charge("expand", difference)
        terms, of = polynomial(difference), self.form.atoms.of
        present = {s: of[s] for s in symbols_in(difference) if any(s in p for _, p in terms)}
        if not present:
            return str(bool(getattr(operator, op)(sum(number.p for number, _ in terms), 0))).lower()
        kinds = {s: getattr(atom.head, "op", atom.head) for s, atom in present.items()}
        for symbol in (s for kind in _ELIMINATED for s in present if kinds[s] == kind):
            degree = max(powers.get(symbol, 0) for _, powers in terms)
            if kinds[symbol] is Operator.SQRT and (degree < 2 or symbol == root):
                continue
            parts: list[list[Expr]] = [[] for _ in range(degree + 1)]
            for number, powers in terms:
                others = (s**k for s, k in powers.items() if s != symbol)
                parts[powers.get(symbol, 0)].append(sympy.Mul(number, *others))
            return self._eliminate(op, [sympy.Add(*p) for p in parts], symbol, asserted, root)
        for symbol, atom in present.items():
            if symbol not in self._reals:
                self._reals[symbol] = None
                self._describe(symbol, atom)
        text, products = smtlib.polynomial_text(difference)
        self._products += products
        return f"({_COMPARISON[op]} {text} 0)"

    def _eliminate(
        self, op: str, powers: list[Expr], symbol: Expr, asserted: bool, root: Expr
    ) -> str:
        """The relation without `symbol`, whose k-th power has the coefficient ``powers[k]``."""
        atom = self.form.atoms.of[symbol]

        def relation(
            values: Iterable[Expr], names: dict[Position, Position] | None = None, op: str = op
        ) -> str:
            total = sympy.Add(*(times(c, value) for c, value in zip(powers, values, strict=True)))
            return self._relation(op, self.form.atoms.renamed(total, names or {}), asserted, root)

        exponents = range(len(powers))
        if not isinstance(head := atom.head, Term):
            flag = self._flag(atom)
            equal = relation([1] * len(powers), {atom.at[1]: atom.at[0]})
            return by_cases(flag, flag, equal, relation(0**k for k in exponents))
        scope = _scope_of(head, atom)
        if head.op is Operator.WHEN:
            then, otherwise = (self.form.scalar(arg, scope) for arg in head.terms)
            return by_cases(
                self.text(head.formulas[0], scope, not asserted),
                self.text(head.formulas[0], scope, asserted),
                relation(then**k for k in exponents),
                relation(otherwise**k for k in exponents),
            )
        inner = self.form.scalar(head.terms[-1], scope)
        if head.op is Operator.SQRT:
            return relation(inner ** (k // 2) * symbol ** (k % 2) for k in exponents)
        # Multiplying through by an odd power of a negative denominator turns an inequality round.
        cleared = [inner**k for k in reversed(exponents)]
        if op == "eq" or len(powers) % 2:
            return relation(cleared)
        return by_cases(
            self._relation("gt", inner, not asserted),
            self._relation("gt", inner, asserted),
            relation(cleared),
            relation(cleared, op=_TURNED[op]),
        )

    def _describe(self, symbol: Expr, atom: Atom) -> None:
        """Assert what a square root, a minimum or a maximum is."""
        node = atom.head
        if not isinstance(node, Term) or node.op not in (Operator.SQRT, Operator.MIN, Operator.MAX):
            return
        scope = _scope_of(node, atom)
        defined = self.text(All(*conditions(node)), scope, False)
        if node.op is Operator.SQRT:
            square = symbol**2 - self.form.scalar(node.terms[0], scope)
            meaning = [f"(>= {symbol} 0)", self._relation("eq", square, True, root=symbol)]
            self._axioms.append(implied(defined, joined("and", meaning)))
            return
        (index,), (value,), (where,) = node.states, node.terms, node.formulas
        beyond = node <= value if node.op is Operator.MIN else node >= value
        bounds = Every(index, Implies(where, beyond))
        attained = Some(index, where & Eq(node, value))
        self._axioms.append(implied(defined, self.text(bounds & attained, scope, True)))


def _scope_of(head: Term, atom: Atom) -> Scope:
    return dict(zip(head.indices, atom.at, strict=False))
