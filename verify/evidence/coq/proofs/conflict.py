"""Finds the ties of a grounding that conflict, and the facts of arithmetic that show it."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

import z3
from flint import fmpq, fmpq_mpoly_ctx

from verify.evidence.coq.printer import SIGNS
from verify.evidence.coq.proofs.comparisons import (
    Comparison,
    Cores,
    declarations,
    needed,
)
from verify.evidence.coq.proofs.grounding import Grounding
from verify.evidence.coq.proofs.nonlinear import refuting
from verify.evidence.coq.proofs.polynomials import written
from verify.evidence.coq.proofs.propositions import (
    Literal_,
    Proposition,
    Refutation,
    clause,
    forced,
    in_coq,
    in_smtlib,
)

_UNKNOWN = re.compile(r"\bv(\d+)_")


class _Model(dict[int, bool]):
    """Asks z3 for the value of a flag only when it is needed."""

    def __init__(self, model: Any, flag: Callable[[int], Any]) -> None:
        self._model, self._flag = model, flag

    def __contains__(self, flag: object) -> bool:
        return True

    def __missing__(self, flag: int) -> bool:
        self[flag] = z3.is_true(self._model.eval(self._flag(flag), True))
        return self[flag]


class Conflict:
    """z3 knows each product as an unknown of its own, and learns what else it needs as clauses."""

    def __init__(self, grounding: Grounding, cores: Cores) -> None:
        self.grounding, self.cores = grounding, cores
        self._formulas: list[Proposition] = [each.statement for each in grounding.ties]
        self._lemmas: dict[int, tuple[list[Literal_], bool]] = {}
        self._literals: dict[Literal_, Comparison] = {}
        self._atoms = sorted({a for _, of in grounding.comparisons.values() for m in of for a in m})
        self._ring = fmpq_mpoly_ctx.get([f"v{a}_" for a in self._atoms] or ["v_"], "lex")
        self._flags = declarations((f"p{k}" for k in range(len(grounding.texts))), "Bool")

    def proof(self) -> str | None:
        """A tactic that proves False, or None if the ties can all hold."""
        if (ties := self._needed_ties()) is None:
            return None
        solver = self._solver([*ties, *self._lemmas])
        while not self.cores.refutes(solver, [*ties, *self._lemmas]):
            nonlinear = [k for k, (_, is_linear) in self._lemmas.items() if not is_linear]
            literals = self._implicant(solver, [*ties, *nonlinear], {})
            self._learn(solver, literals, self.cores.linear(self._compared(literals)) or [], True)
        kept = self._least(solver, self._lemmas)
        terms = [
            self._lemma(*self._lemmas[k]) if k in self._lemmas else self.grounding.ties[k].proof()
            for k in kept
        ]
        cases = Refutation([self._formulas[k] for k in kept], self.cores.tick)
        return f"generalize {' '.join(terms)}.\n{cases.tactic(self.grounding.text)}."

    def _needed_ties(self) -> list[int] | None:
        ties, owned = self.grounding.ties, dict[Literal_ | None, list[int]]()
        for k, each in enumerate(ties):
            owned.setdefault(each.owner, []).append(k)
        stated = {k: self._comparison((k, True)).smtlib(True) for k in self.grounding.comparisons}
        reals = declarations((name for _, names in stated.values() for name in names), "Real")
        meanings = "".join(f"(assert (= p{k} {text}))" for k, (text, _) in stated.items())
        solver = self._solver(range(len(ties)), reals + meanings)
        while not self.cores.refutes(solver, range(len(self._formulas))):
            literals = self._implicant(solver, owned[None], owned)
            if (core := self.cores.nonlinear(self._compared(literals))) is None:
                return None
            self._learn(solver, literals, core, False)
        kept = self._least(solver, range(len(self._formulas)))
        self._lemmas = {k: each for k, each in self._lemmas.items() if k in kept}
        return [k for k in kept if k < len(ties)]

    def _solver(self, formulas: Iterable[int], more: str = "") -> Any:
        solver = self.cores.solver()
        tagged = (
            f"(declare-const t{k} Bool)(assert (=> t{k} {in_smtlib(self._formulas[k])}))"
            for k in formulas
        )
        solver.from_string(self._flags + "".join(tagged) + more)
        return solver

    def _flag(self, number: int) -> Any:
        return self.cores.boolean(f"p{number}")

    def _least(self, solver: Any, optional: Collection[int]) -> list[int]:
        kept = needed(solver)
        for k in sorted(kept, reverse=True):
            if k in kept and k in optional and self.cores.refutes(solver, sorted(kept - {k})):
                kept = needed(solver)
        return sorted(kept)

    def _implicant(
        self, solver: Any, formulas: Iterable[int], owned: dict[Literal_ | None, list[int]]
    ) -> list[Literal_]:
        """The comparisons that make the formulas true, and the ties of the flags that do."""
        model, seen, waiting = _Model(solver.model(), self._flag), set[int](), list(formulas)
        while waiting:
            found = forced(self._formulas[waiting.pop()], model)
            for flag in found[1] - seen if found else ():
                seen.add(flag)
                waiting += owned.get((flag, model[flag]), [])
        return [(flag, model[flag]) for flag in sorted(seen) if flag in self.grounding.comparisons]

    def _learn(self, solver: Any, among: list[Literal_], core: list[int], linear: bool) -> None:
        literals = [among[k] for k in core]
        self._lemmas[len(self._formulas)] = literals, linear
        denied = [z3.Not(self._flag(k)) if value else self._flag(k) for k, value in literals]
        solver.add(z3.Or(z3.Not(self.cores.tag(len(self._formulas))), *denied))
        self._formulas.append(clause(literals))

    def _compared(self, literals: Sequence[Literal_]) -> list[Comparison]:
        return [self._comparison(each) for each in literals]

    def _comparison(self, literal: Literal_) -> Comparison:
        if literal not in self._literals:
            (op, of), holds = self.grounding.comparisons[literal[0]], literal[1]
            powers = {
                tuple(map(m.count, self._atoms)) or (0,): fmpq(c.numerator, c.denominator)
                for m, c in of.items()
            }
            polynomial = self._ring.from_dict(powers)
            if op == "eq":
                self._literals[literal] = Comparison(polynomial, "eq" if holds else "ne")
            else:
                signed = polynomial if (op in ("ge", "gt")) == holds else -polynomial
                weak = (op in ("ge", "le")) == holds
                self._literals[literal] = Comparison(signed, "ge" if weak else "gt")
        return self._literals[literal]

    def _lemma(self, literals: list[Literal_], linear: bool) -> str:
        """A proof of the clause, as a lemma about any real numbers."""
        atoms = self.grounding.atoms

        def general(flag: int) -> str:
            op, of = self.grounding.comparisons[flag]
            terms = (([f"v{atom}_" for atom in m], c) for m, c in atoms.in_order(of))
            return f"({written(terms)} {SIGNS[op]} 0)"

        tactic = "lra" if linear else refuting(self._compared(literals), self.cores)
        pattern = "(" + " & ".join("?" * len(literals)) + ")" if len(literals) > 1 else "?"
        text = f"{in_coq(clause(literals), general)}\0intros {pattern}; {tactic}."
        names = {old: f"v{k}" for k, old in enumerate(dict.fromkeys(_UNKNOWN.findall(text)))}
        statement, proof = _UNKNOWN.sub(lambda found: names[found[1]], text).split("\0")
        head = f" ({' '.join(names.values())} : R)" if names else ""
        name = atoms.script.lemma([], f"{head} : {statement}", proof)
        return f"({' '.join([name, *(atoms.texts[int(each)] for each in names)])})"
