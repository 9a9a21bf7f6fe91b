"""Makes each part of a statement a flag, tied to its own parts by facts that have short proofs.

What is left are connectives, and comparisons of polynomials with 0.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from verify.evidence.coq.printer import AXES, SIGNS, another
from verify.evidence.coq.proofs.lowering import Lowered, Lowering, joined
from verify.evidence.coq.proofs.polynomials import (
    Polynomial,
    Position,
    Where,
    any_value,
    coefficients_of,
    horner,
    plus,
    positions,
    scope_of,
    spell,
    times,
)
from verify.evidence.coq.proofs.propositions import (
    Compound,
    Literal_,
    Proposition,
    conjunction,
    implication,
    in_coq,
    negation,
)
from verify.evidence.coq.proofs.sums import renamed
from verify.language.builders import Eq, Every, Implies, Some
from verify.language.operators import RELATIONS, SCALAR, Operator
from verify.language.substitution import entrywise, is_sealed, replace
from verify.language.terms import Formula

_TURNED = {"le": "ge", "lt": "gt", "ge": "le", "gt": "lt"}
_DEPTH = 2


class Tie(NamedTuple):
    """`proof` gives a term that proves `statement`. It matters only if its `owner` holds."""

    statement: Proposition
    proof: Callable[[], str]
    owner: Literal_ | None


class Skolem(NamedTuple):
    """`tactic` names a state or a value at which a statement fails if it ever does."""

    names: tuple[str, str]
    tactic: str


@dataclass
class _Universal:
    flag: int
    formula: Formula
    where: Where
    done: set[int] = field(default_factory=set)


class Grounding:
    """One problem, about the generic `states`. If `propositional`, only connectives are opened."""

    def __init__(self, lowering: Lowering, states: Sequence[int], propositional: bool) -> None:
        self.lowering, self.atoms, self.printer = lowering, lowering.atoms, lowering.printer
        self.texts: list[str] = []
        self.comparisons: dict[int, tuple[str, Polynomial]] = {}
        self._polynomials: dict[int, tuple[str, Polynomial]] = {}
        self.ties: list[Tie] = []
        self.exceptions: list[Skolem] = []
        self._propositional = propositional
        self._flags: dict[Hashable, int] = {}
        self._done: set[Hashable] = set()
        self._depth = dict.fromkeys(states, 1)
        self._answering = 0
        self._universals: list[_Universal] = []

    def text(self, of: Proposition) -> str:
        return in_coq(of, self._text)

    def _text(self, flag: int) -> str:
        if not self.texts[flag]:
            op, polynomial = self._polynomials[flag]
            self.texts[flag] = f"({self.atoms.text(polynomial)} {SIGNS[op]} 0)"
        return self.texts[flag]

    def close(self) -> None:
        """Assert every universal statement of every named state."""
        if self._universals and not self._depth:
            name = spell(self._new_state())
            self.exceptions.append(Skolem((name, name), f"generalize a_state; intro {name}."))
        while pending := [
            (universal, state)
            for universal in self._universals
            for state, depth in self._depth.items()
            if depth <= _DEPTH and state not in universal.done
        ]:
            for universal, state in pending:
                universal.done.add(state)
                named = (at for at in (state, *universal.where.values()) if isinstance(at, int))
                self._answering = max(self._depth[at] for at in named)
                self._instance(universal, state)

    def formula(self, formula: Formula, where: Where, asserted: bool) -> Proposition:
        """Its ties show what follows from it if it is `asserted`, and what implies it if not."""
        where = {} if self._propositional else {each: where[each] for each in formula.indices}
        op, parts = formula.op, formula.formulas
        opened = not is_sealed(formula, self.lowering.sealed)
        match op:
            case Operator.NAMED if opened:
                return self.formula(formula.body, where, asserted)
            case Operator.AND | Operator.OR if opened:
                inner = tuple(self.formula(each, where, asserted) for each in parts)
                return Compound("And" if op is Operator.AND else "Or", inner)
            case Operator.NOT if opened:
                return negation(self.formula(parts[0], where, not asserted))
            case Operator.IMPLIES if opened:
                premise = self.formula(parts[0], where, not asserted)
                return implication([premise], self.formula(parts[1], where, asserted))
            case Operator.IFF if opened:
                return self.formula(Implies(*parts) & Implies(*parts[::-1]), where, asserted)
        text = self.printer(formula, scope_of(where))
        flag = self._flag(text, text)
        if self._propositional:
            self._symmetry(flag, formula)
        elif opened and self._is_new(formula, *where.values(), asserted):
            if op is Operator.EVERY:
                self._every(flag, formula, where, asserted)
            elif op is Operator.FORALL:
                self._for_all(flag, formula, where, asserted)
            elif op in RELATIONS:
                self._relation(flag, formula, where, asserted)
        return flag

    def _flag(self, key: Hashable, text: str) -> int:
        if key not in self._flags:
            self._flags[key] = len(self.texts)
            self.texts.append(text)
        return self._flags[key]

    def _is_new(self, *key: Hashable) -> bool:
        new = key not in self._done
        self._done.add(key)
        return new

    def _new_state(self) -> int:
        state = max(self._depth, default=-1) + 1
        self._depth[state] = 1 + self._answering
        return state

    def _tie(
        self, owner: Literal_ | None, statement: Proposition, proof: Callable[[], str]
    ) -> None:
        step = self.atoms.script.step
        self.ties.append(Tie(statement, lambda: step(self.text(statement), proof()), owner))

    def _equivalent(
        self,
        owner: Literal_,
        premises: Sequence[tuple[str, Proposition]],
        other: Proposition,
        lemma: Callable[[], tuple[str, str]],
    ) -> None:
        """Under named premises the flag is `other`, by a lemma and the tactic for its goals."""
        flag, asserted = owner
        sides = (flag, other) if asserted else (other, flag)

        def proof() -> str:
            names, (applied, rest) = "".join(f"intro {name}; " for name, _ in premises), lemma()
            return f"{names}refine (proj{2 - asserted} {applied}); {rest}."

        given = [*(each for _, each in premises), sides[0]]
        self._tie(owner, implication(given, sides[1]), proof)

    def _guards(self, lowered: Lowered) -> list[tuple[str, Proposition]]:
        return [
            (
                self.lowering.guard_name((formula, at)),
                self.formula(formula, dict(zip(formula.indices, at, strict=True)), False),
            )
            for formula, at in lowered.guards
        ]

    def _symmetry(self, flag: int, formula: Formula) -> None:
        if formula.op is not Operator.EQ or len({each.shape for each in formula.terms}) > 1:
            return
        if self._is_new(flag):
            other = self.formula(formula.with_args(formula.args[::-1]), {}, True)
            self._tie(None, implication([flag], other), lambda: "apply eq_sym.")

    def _every(self, flag: int, formula: Formula, where: Where, asserted: bool) -> None:
        (index,), (body,) = formula.states, formula.formulas
        if asserted:
            self._universals.append(universal := _Universal(flag, formula, where))
            for at in positions(index.dim, 0)[1:]:
                self._instance(universal, at)
            return
        state, function = self._new_state(), self.printer.function([index], body, scope_of(where))
        name = self._exception(spell(state), f"worst_{AXES[index.dim]} {function}")
        cases = [
            self.formula(body, {**where, index: at}, False) for at in positions(index.dim, state)
        ]
        self.ties.append(Tie(implication([conjunction(cases)], flag), lambda: name, (flag, False)))

    def _instance(self, universal: _Universal, at: Position) -> None:
        (index,), (body,) = universal.formula.states, universal.formula.formulas
        instance = self.formula(body, {**universal.where, index: at}, True)
        function = self.printer.function([index], body, scope_of(universal.where))
        statement = implication([universal.flag], instance)
        proof = f"(at_value {function} {spell(at)})"
        self.ties.append(Tie(statement, lambda: proof, (universal.flag, True)))

    def _for_all(self, flag: int, formula: Formula, where: Where, asserted: bool) -> None:
        (variable,), (body,) = formula.terms, formula.formulas
        function = self.printer.function([variable], body, scope_of(where))
        if asserted:
            proof = f"(at_value {function} {self.printer(variable)})"
            statement = implication([flag], self.formula(body, where, True))
        else:
            value = another(variable)
            proof = self._exception(self.printer(value), f"worst {any_value(variable)} {function}")
            instance = self.formula(replace(body, {variable: value}), where, False)
            statement = implication([instance], flag)
        self.ties.append(Tie(statement, lambda: proof, (flag, asserted)))

    def _exception(self, name: str, lemma: str) -> str:
        fact = f"W{len(self.exceptions)}_"
        self.exceptions.append(Skolem((name, fact), f"destruct ({lemma}) as [{name} {fact}]."))
        return fact

    def _relation(self, flag: int, formula: Formula, where: Where, asserted: bool) -> None:
        left, right = formula.terms
        if left.shape != SCALAR:
            entries = self.formula(entrywise(formula), where, asserted)
            sides = (flag, entries) if asserted else (entries, flag)
            proof = "to_entries." if asserted else "of_entries."
            self._tie((flag, asserted), implication(sides[:1], sides[1]), lambda: proof)
            return
        difference = joined("-", self.lowering(left, where), self.lowering(right, where))
        sides_ = " ".join(self.printer(each, scope_of(where)) for each in (left, right))
        self._equivalent(
            (flag, asserted),
            self._guards(difference),
            self._comparison(formula.op, difference.value, asserted),
            lambda: (
                f"(as_difference Is_{formula.op} {sides_} {difference.text} "
                f"{self.atoms.text(difference.value)} _ _)",
                f"[exact_no_check {difference.equation} | expand]",
            ),
        )

    def _comparison(self, op: str, of: Polynomial, asserted: bool, root: int | None = None) -> int:
        """``of op 0``, split into cases until it is a polynomial. `root` stays squared."""
        present = sorted({atom for monomial in of for atom in monomial})
        squared = {atom for m in of for atom in m if atom != root and m.count(atom) > 1}
        special = [
            atom
            for kind in ("same", "when", "div", "sqrt")
            for atom in (sorted(squared) if kind == "sqrt" else present)
            if self.atoms.of[atom].kind == kind
        ]
        flag = self._flag((str(op), frozenset(of.items()), bool(special)), "")
        self._polynomials[flag] = op, of
        if not special:
            self.comparisons[flag] = op, of
            for atom in present:
                self._describe(atom)
        elif self._is_new(flag, asserted):
            self._eliminate((flag, asserted), op, of, special[0], root)
        return flag

    def _eliminate(
        self, owner: Literal_, op: str, of: Polynomial, atom: int, root: int | None
    ) -> None:
        text, kind, asserted = self.atoms.text, self.atoms.of[atom].kind, owner[1]
        powers = coefficients_of(of, atom, 2 if kind == "sqrt" else 1)
        unknown = text({(atom,) * (2 if kind == "sqrt" else 1): 1})

        def listed() -> str:
            return f"[{'; '.join(map(text, powers))}]"

        def case(
            premise: Proposition,
            lowered: Lowered,
            result: Polynomial,
            lemma: str,
            why: str,
            op: str = op,
        ) -> None:
            self._equivalent(
                owner,
                [("K_", premise), *self._guards(lowered)],
                self._comparison(op, result, asserted, root),
                lambda: (
                    lemma.format(
                        cs=listed(), ends=f"{text(lowered.value)} {text(of)} {text(result)}"
                    ),
                    f"[{why} | written_out | written_out]",
                ),
            )

        put = f"(substituted Is_{op} {{cs}} {unknown} {{ends}} _ _ _)"
        if kind == "same":
            first, second = self.atoms.of[atom].at
            equal = f"({spell(first)} = {spell(second)})"
            same = self._flag(equal, equal)
            case(negation(same), Lowered({}, "0"), powers[0], put, "exact (identity_other _ _ K_)")
            merged, rewrite = renamed(self.atoms, of, {second: first})
            self._equivalent(
                owner,
                [("K_", same)],
                self._comparison(op, merged, asserted, root),
                lambda: (
                    f"(when_equal Is_{op} {text(of)} {text(merged)} _)",
                    f"destruct K_; {rewrite}expand",
                ),
            )
            return
        term, where = self.atoms.of[atom].subject
        if kind == "when":
            for holds, branch in zip((True, False), term.terms, strict=True):
                value = self.lowering(branch, where)
                test = self.formula(term.formulas[0], where, not holds)
                condition = self.printer(term.formulas[0], scope_of(where))
                why = f"refine (chained (when_{str(holds).lower()} {condition} _ _ K_) _); "
                why += self.lowering.expansion(value)
                case(
                    test if holds else negation(test), value, horner(powers, value.value), put, why
                )
            return
        inner = term.terms[0] if kind == "sqrt" else term
        value, printed = self.lowering(inner, where), self.printer(inner, scope_of(where))
        why = self.lowering.expansion(value)
        if kind == "sqrt":
            why = f"refine (root_squared {printed} _ _ K_); {why}"
            case(
                self._comparison("ge", value.value, False),
                value,
                horner(powers, value.value),
                put,
                why,
            )
            return
        cleared, rest = horner(powers[::-1], value.value), f"Is_{op} {{cs}} {unknown} {{ends}}"
        why = f"refine (@f_equal R R Rinv {printed} _ _); {why}"
        if op == "eq" or len(powers) % 2:
            nonzero = negation(self._comparison("eq", value.value, True))
            case(nonzero, value, cleared, f"(over_nonzero {rest} eq_refl K_ _ _ _)", why)
            return
        above, below = (self._comparison(sign, value.value, False) for sign in ("gt", "lt"))
        case(above, value, cleared, f"(over_positive {rest} K_ _ _ _)", why)
        case(below, value, cleared, f"(over_negative {rest} eq_refl K_ _ _ _)", why, _TURNED[op])

    def _describe(self, atom: int) -> None:
        """Assert what a square root, a minimum or a maximum is."""
        kind = self.atoms.of[atom].kind
        if kind not in ("sqrt", "min", "max") or not self._is_new("atom", atom):
            return
        (term, where), text = self.atoms.of[atom].subject, self.atoms.text
        if kind == "sqrt":
            alone = self.atoms.alone(self.atoms.of[atom])
            value = self.lowering(term.terms[0], where)
            printed = self.printer(term.terms[0], scope_of(where))
            self._tie(None, self._comparison("ge", alone, True), lambda: "apply root_sign.")
            given = [("K_", self._comparison("ge", value.value, False)), *self._guards(value)]
            square = self._comparison("eq", plus(times(alone, alone), value.value, -1), True, atom)
            proof = (
                f"intros {' '.join(name for name, _ in given)}. "
                f"enough ({text(times(alone, alone))} = {text(value.value)}) by lra. "
                f"refine (root_squared {printed} _ _ K_); {self.lowering.expansion(value)}."
            )
            self._tie(None, implication([each for _, each in given], square), lambda: proof)
            return
        (index,), (each,), (among,) = term.states, term.terms, term.formulas
        bounds = Every(index, Implies(among, term <= each if kind == "min" else term >= each))
        meaning = Implies(Some(index, among), bounds & Some(index, among & Eq(term, each)))
        functions = (
            self.printer.function([index], part, scope_of(where)) for part in (each, among)
        )
        lemma = f"(is_{kind} {' '.join(functions)})"
        self.ties.append(Tie(self.formula(meaning, where, True), lambda: lemma, None))
