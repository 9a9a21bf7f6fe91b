"""Each entry of a term as a polynomial, with a proof of every step that is no mere unfolding."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from operator import mul
from typing import NamedTuple, TypeAlias

from verify.evidence.coq.printer import AXES, kind, number
from verify.evidence.coq.proofs.polynomials import (
    LAST,
    MERGED,
    UNIT,
    Atom,
    Atoms,
    Polynomial,
    Position,
    Where,
    constant,
    plus,
    positions,
    product,
    scope_of,
    spell,
    times,
)
from verify.evidence.coq.proofs.sums import delta, summed
from verify.language.builders import Every, Invertible, Ne, index
from verify.language.definedness import explicit_inverse
from verify.language.operators import SCALAR, Dim, Operator
from verify.language.substitution import Sealed, is_sealed, unfolded
from verify.language.terms import Formula, Index, Term, n

Guard: TypeAlias = tuple[Formula, tuple[Position, ...]]
"""That some matrix has an inverse, with its free indices at these positions."""

_LONG = 300
_CONGRUENCES = {"+": "in_sum", "-": "in_difference", "*": "in_product"}


class Lowered(NamedTuple):
    """An entry equals `text`, which expands to `value`. With no `proof`, it unfolds to it."""

    value: Polynomial
    text: str
    proof: str | None = None
    guards: tuple[Guard, ...] = ()

    @property
    def equation(self) -> str:
        return self.proof or f"(@eq_refl R {self.text})"

    def after(self, step: str, guards: Iterable[Guard] = ()) -> "Lowered":
        """For a term that `step` shows to equal this one."""
        proof = f"(chained {step} {self.proof})" if self.proof else step
        return Lowered(self.value, self.text, proof, _union(guards, self.guards))

    def under(self, function: str, value: Polynomial) -> "Lowered":
        proof = self.proof and f"(f_equal {function} {self.proof})"
        return Lowered(value, f"({function} {self.text})", proof, self.guards)

    def raised(self, exponent: int) -> "Lowered":
        proof = self.proof and f"(in_power {exponent} {self.proof})"
        value = product([self.value] * exponent)
        return Lowered(value, f"({self.text} ^ {exponent})", proof, self.guards)


def joined(sign: str, left: Lowered, right: Lowered) -> Lowered:
    both = left.value, right.value
    value = times(*both) if sign == "*" else plus(*both, 1 if sign == "+" else -1)
    proof = f"({_CONGRUENCES[sign]} {left.equation} {right.equation})"
    return Lowered(
        value,
        f"({left.text} {sign} {right.text})",
        proof if left.proof or right.proof else None,
        _union(left.guards, right.guards),
    )


def _union(*guards: Iterable[Guard]) -> tuple[Guard, ...]:
    return tuple(dict.fromkeys(each for some in guards for each in some))


def position(state: Index, where: Where) -> Position:
    return where[state] if state.op is Operator.INDEX else LAST if state is n else MERGED


class Lowering:
    """What is `sealed` stays an atom."""

    def __init__(self, atoms: Atoms, sealed: Sealed) -> None:
        self.atoms, self.sealed, self.printer = atoms, sealed, atoms.script.printer
        self._done: dict[tuple[Term, tuple[Position, ...]], Lowered] = {}
        self._denominators: dict[frozenset[object], tuple[Term, Where]] = {}
        self._guards: dict[Formula, int] = {}

    def __call__(
        self, term: Term, where: Where, row: Position = UNIT, column: Position = UNIT
    ) -> Lowered:
        where = {each: where[each] for each in term.indices}
        key = term, (*where.values(), row, column)
        if key not in self._done:
            lowered = self._lower(term, where, row, column)
            if len(lowered.text) + len(lowered.proof or "") > _LONG:
                short = self.atoms.text(lowered.value)
                if len(short) < len(lowered.text) + len(lowered.proof or ""):
                    proof = f"{self.expansion(lowered)}."
                    lowered = self._shown(term, where, row, column, lowered, proof)
            self._done[key] = lowered
        return self._done[key]

    @staticmethod
    def expansion(lowered: Lowered) -> str:
        """A tactic that shows the entry equal to the text of its value."""
        return f"transitivity {lowered.text}; [exact_no_check {lowered.equation} | expand]"

    def guard_name(self, guard: Guard) -> str:
        formula, at = guard
        return f"G{self._guards.setdefault(formula, len(self._guards))}{''.join(map(spell, at))}_"

    def _shown(
        self, term: Term, where: Where, row: Position, column: Position, of: Lowered, proof: str,
        bound: Iterable[Position] = (),
    ) -> Lowered:  # fmt: skip
        text = self.atoms.text(of.value)
        given = {
            self.guard_name((f, at)): self.printer(
                f, scope_of(dict(zip(f.indices, at, strict=True)))
            )
            for f, at in of.guards
        }
        statement = f"{self.atoms.entry(term, where, row, column)} = {text}"
        step = self.atoms.script.step(statement, proof, given, [*map(spell, bound)])
        return Lowered(of.value, text, step, of.guards)

    def _atom(self, atom: Atom) -> Lowered:
        value = self.atoms.alone(atom)
        return Lowered(value, self.atoms.text(value))

    def _lower(self, term: Term, where: Where, row: Position, column: Position) -> Lowered:
        args, scalar = term.terms, term.shape == SCALAR
        unknown = (*where.values(), row, column)

        def at(part: Term) -> Lowered:
            return self(part, where) if part.shape == SCALAR else self(part, where, row, column)

        if is_sealed(term, self.sealed):
            return self._atom(Atom("sealed", unknown, term))
        match term.op:
            case Operator.NUMBER:
                return Lowered(constant(term.number), number(term.number))
            case Operator.NAMED:
                return at(term.body)
            case Operator.ADD | Operator.SUB:
                return joined("+" if term.op is Operator.ADD else "-", at(args[0]), at(args[1]))
            case Operator.NEG if scalar:
                return at(args[0]).under("Ropp", plus({}, at(args[0]).value, -1))
            case Operator.NEG:
                return joined("*", Lowered(constant(-1), "(-1)"), at(args[0]))
            case Operator.DIV:
                both = at(args[0]), self._reciprocal(args[1], where)
                return joined("*", *(both if scalar else both[::-1]))
            case Operator.POW if scalar:
                return at(args[0]).raised(term.exponent)
            case Operator.POW:
                return at(reduce(mul, args * term.exponent))
            case Operator.MUL if SCALAR in (args[0].shape, args[1].shape):
                return joined("*", *map(at, sorted(args, key=lambda each: each.shape != SCALAR)))
            case Operator.MUL:
                short = self._cancelled(term, where, row, column)
                return short or self._product(term, where, row, column)
            case Operator.SUM:
                (over,) = term.states
                function = self.printer.function([over], args[0], scope_of(where))
                summand = lambda k: self(args[0], {**where, over: k})  # noqa: E731
                return self._total(term, where, row, column, over.dim, function, summand)
            case Operator.TRANSPOSE:
                return self(args[0], where, column, row)
            case Operator.DIAG:
                same = self._same(f"@identity {AXES[term.shape[0]]}", row, column)
                return self._times(same, args[0], where, row, UNIT)
            case Operator.INVERSE if (known := explicit_inverse(args[0])) is not None:
                guard, inverts = self._inverts(args[0], where)
                step = f"(by_inverts {inverts} {spell(row)} {spell(column)})"
                return at(known).after(step, [guard])
            case Operator.ENTRY:
                states = iter(position(each, where) for each in term.states)
                return self(args[0], where, *(next(states) if d else UNIT for d in args[0].shape))
            case Operator.COLUMN:
                return self(args[0], where, row, position(term.states[0], where))
            case Operator.SAME:
                return self._same("δ", *(position(each, where) for each in term.states))
            case Operator.CELLS:
                block: dict[Position, int] = {MERGED: 1, LAST: 2}
                cell = args[block.get(row, 0) * max(term.shape[1], 1) + block.get(column, 0)]
                return self(cell, {**where, term.states[1]: column, term.states[0]: row})
            case _:
                return self._atom(Atom(term.op, unknown, term))

    def _same(self, function: str, first: Position, second: Position) -> Lowered:
        value = delta(self.atoms, first, second)
        statement = f"{function} {spell(first)} {spell(second)} = {self.atoms.text(value)}"
        return Lowered(
            value, self.atoms.text(value), self.atoms.script.step(statement, "kronecker.")
        )

    def _times(
        self, first: Lowered, term: Term, where: Where, row: Position, column: Position
    ) -> Lowered:
        """`first` times an entry, which is not looked into if `first` is 0."""
        if first.text != "0":
            return joined("*", first, self(term, where, row, column))
        entry = self.atoms.entry(term, where, row, column)
        return first._replace(proof=f"(zero_times {entry} {first.equation})")

    def _reciprocal(self, below: Term, where: Where) -> Lowered:
        texts = [self.printer(each, scope_of(where)) for each in below.terms[:2]]
        if below.op is Operator.MUL and below.terms[0].shape == SCALAR:
            factors = (self._reciprocal(each, where) for each in below.terms)
            return joined("*", *factors).after(f"(Rinv_mult {' '.join(texts)})")
        if below.op is Operator.POW:
            raised = self._reciprocal(below.terms[0], where).raised(below.exponent)
            return raised.after(f"(eq_sym (pow_inv {texts[0]} {below.exponent}))")
        lowered, where = self(below, where), {each: where[each] for each in below.indices}
        if below.op is Operator.NUMBER and below.number:
            return lowered.under("Rinv", constant(1 / Fraction(below.number)))
        # Denominators that expand alike are one atom.
        first, there = self._denominators.setdefault(
            frozenset(lowered.value.items()), (below, where)
        )
        atom = self._atom(Atom("div", (*there.values(), UNIT, UNIT), first))
        if (first, there) == (below, where):
            return atom
        other = self(first, there)
        ours, theirs = (
            self._shown(term, at, UNIT, UNIT, each, f"{self.expansion(each)}.").equation
            for term, at, each in ((below, where, lowered), (first, there, other))
        )
        step = f"(f_equal Rinv (chained {ours} (eq_sym {theirs})))"
        return atom.after(step, _union(lowered.guards, other.guards))

    def _inverts(self, square: Term, where: Where) -> tuple[Guard, str]:
        """When `square` has an inverse, and the proof of that."""
        plain, lemma = unfolded(square), ""
        if explicit_inverse(square) is None:
            needed = Invertible(square)
        elif plain.op is Operator.DIAG:
            parts, state = plain.terms, index("k", plain.shape[0])
            needed, lemma = Every(state, Ne(parts[0][state], 0)), "diag_inverts"
        else:
            a, b, c, d = parts = tuple(plain.terms[k] for k in (4, 5, 7, 8))
            needed, lemma = Ne(a * d - b * c, 0), "with_block_inverts"
        guard = needed, tuple(where[each] for each in needed.indices)
        if not lemma:
            return guard, f"(inverse_spec _ {self.guard_name(guard)})"
        texts = (self.printer(each, scope_of(where)) for each in parts)
        return guard, f"({lemma} {' '.join(texts)} {self.guard_name(guard)})"

    def _cancelled(
        self, term: Term, where: Where, row: Position, column: Position
    ) -> Lowered | None:
        """A product without the factors that stand next to their inverses, if there are any."""
        names: dict[Term, str] = {}
        kept: list[Term] = []
        gone: list[Term] = []

        def named(factor: Term) -> str:
            if factor.op is Operator.INVERSE:
                return f"(inverse {named(factor.terms[0])})"
            return names.setdefault(factor, f"M{len(names)}_")

        def bracketed(part: Term) -> str:
            inner = part
            while inner.op is Operator.NAMED and not is_sealed(inner, self.sealed):
                inner = inner.body
            chain = inner.op is Operator.MUL and SCALAR not in (each.shape for each in inner.terms)
            if chain and not is_sealed(inner, self.sealed):
                return f"({' · '.join(map(bracketed, inner.terms))})"
            for undoing, undone in [(part, kept[-1]), (kept[-1], part)] if kept else []:
                if undoing.op is Operator.INVERSE and undoing.terms[0] is undone:
                    kept.pop()
                    gone.append(undone)
                    return named(part)
            kept.append(part)
            return named(part)

        whole = bracketed(term)
        if not gone:
            return None
        inverts = {each: self._inverts(each, where) for each in gone}
        rest = " · ".join(map(named, kept)) or "identity"
        general = "".join(f" ({name} : {kind(each)})" for each, name in names.items())
        given = "".join(f"invertible {named(each)} -> " for each in inverts)
        statement = f"forall{general}, {given}forall i_ j_, {whole} i_ j_ = ({rest}) i_ j_"
        arguments = [
            self.atoms.script.step(statement, "intros. cancel."),
            *(self.printer(each, scope_of(where)) for each in names),
            *(f"(invertible_by {proof})" for _, proof in inverts.values()),
            *map(spell, (row, column)),
        ]
        if kept:
            short = self(reduce(mul, kept), where, row, column)
        else:
            short = self._same(f"@identity {AXES[term.shape[0]]}", row, column)
        return short.after(f"({' '.join(arguments)})", (guard for guard, _ in inverts.values()))

    def _product(self, term: Term, where: Where, row: Position, column: Position) -> Lowered:
        left, right = term.terms

        def summand(k: Position) -> Lowered:
            if (second := self(right, where, k, column)).text != "0":
                return self._times(self(left, where, row, k), right, where, k, column)
            entry = self.atoms.entry(left, where, row, k)
            return second._replace(proof=f"(times_zero {entry} {second.equation})")

        factors = (
            self.atoms.entry(left, where, row, "k_"),
            self.atoms.entry(right, where, "k_", column),
        )
        function = f"(fun k_ : {AXES[left.shape[1]]} => {' * '.join(factors)})"
        if left.shape[1] == Dim.ONE:
            return summand(UNIT).after(f"(sum_unit {function})")
        return self._total(term, where, row, column, left.shape[1], function, summand)

    def _total(
        self, term: Term, where: Where, row: Position, column: Position, dim: Dim, function: str,
        summand: Callable[[Position], Lowered],
    ) -> Lowered:  # fmt: skip
        state = 1 + max(at if isinstance(at, int) else -1 for at in (*where.values(), row, column))
        generic, *aliased = parts = [*map(summand, positions(dim, state))]
        value, steps = summed(self.atoms, generic.value, state)
        value = reduce(plus, (each.value for each in aliased), value)
        arguments = [function, f"(fun {spell(state)} => {generic.text})"]
        arguments += [*(each.text for each in aliased), self.atoms.text(value), steps]
        branches = [f"exact_no_check {each.equation}" for each in parts]
        proof = (
            f"refine (total_{AXES[dim]} {' '.join(arguments)}{' _' * (len(parts) + 2)}); "
            f"[intro {spell(state)}; {' | '.join(branches)} | intro; expand | expand]."
        )
        guards = _union(*(each.guards for each in parts))
        total = Lowered(value, "", None, guards)
        return self._shown(term, where, row, column, total, proof, [state])
