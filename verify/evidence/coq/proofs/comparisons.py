"""Comparisons of polynomials with 0, and the few among many that cannot hold together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias

import z3

from verify.evidence.coq.proofs.polynomials import written
from verify.kernel.solver import NONLINEAR, Attempt

Kind: TypeAlias = Literal["ge", "gt", "eq", "ne"]
Attempts: TypeAlias = Sequence[Attempt]

_SIGNS = {"ge": ">=", "gt": ">", "eq": "=", "ne": "distinct"}
_FORMS = {"ge": "0 <= {}", "gt": "0 < {}", "eq": "{} = 0", "ne": "{} <> 0"}
_QUICK: Attempts = (("qfnra-nlsat", {}, 30_000), ("smt", {}, 15_000))
_SAFETY_MILLISECONDS = 10_000


class Comparison(NamedTuple):
    """A polynomial of FLINT's, and how it compares with 0."""

    polynomial: Any
    kind: Kind

    @property
    def degree(self) -> int:
        return int(self.polynomial.total_degree())

    @property
    def stated(self) -> str:
        return _FORMS[self.kind].format(shown(self.polynomial))

    def smtlib(self, linear: bool) -> tuple[str, list[str]]:
        """Its text and its unknowns. If `linear`, each product is an unknown of its own."""
        terms, unknowns = [], []
        for factors, c in terms_of(self.polynomial):
            names = [f"|{'*'.join(factors)}|"] if linear and factors else factors
            ratio = f"(/ {abs(c.p)} {c.q})" if c.q > 1 else str(abs(c.p))
            terms.append(f"(* {ratio if c > 0 else f'(- {ratio})'} {' '.join(names) or 1})")
            unknowns += names
        return f"({_SIGNS[self.kind]} (+ 0.0 0.0 {' '.join(terms)}) 0)", unknowns


def terms_of(polynomial: Any) -> list[tuple[list[str], Any]]:
    names = polynomial.context().names()
    return [
        ([name for name, k in zip(names, powers, strict=True) if k for _ in range(k)], c)
        for powers, c in polynomial.terms()
    ]


def shown(polynomial: Any) -> str:
    return written((f, Fraction(int(c.p), int(c.q))) for f, c in terms_of(polynomial))


def declarations(names: Iterable[str], sort: str) -> str:
    return "".join(f"(declare-const {name} {sort})" for name in dict.fromkeys(names))


def needed(solver: Any) -> set[int]:
    return {int(each.decl().name()[1:]) for each in solver.unsat_core()}


class Cores:
    """It has a context of z3's to itself, so no earlier claim changes what is found for this."""

    def __init__(self, tick: Callable[[], None]) -> None:
        self.tick, self.context = tick, z3.Context()
        self.boolean = cache(partial(z3.Bool, ctx=self.context))
        self._parsed: dict[tuple[str, Kind, bool], Any] = {}

    def solver(self) -> Any:
        solver = z3.SimpleSolver(self.context)
        solver.set(ctrl_c=False)
        return solver

    def tag(self, number: int) -> Any:
        return self.boolean(f"t{number}")

    def refutes(self, solver: Any, tags: Iterable[int]) -> bool:
        """Whether the formulas with these tags are unsatisfiable. z3's own wrapper is slower."""
        self.tick()
        chosen = [self.tag(each).ast for each in tags]
        array = (z3.Ast * len(chosen))(*chosen)
        answer = z3.Z3_solver_check_assumptions(solver.ctx.ref(), solver.solver, len(chosen), array)
        return bool(answer == z3.Z3_L_FALSE)

    def linear(self, among: Sequence[Comparison]) -> list[int] | None:
        """The places of few that conflict even if each product is an unknown of its own."""
        self.tick()
        solver = self.solver()
        self._track(solver, {k: self._formula(each, True) for k, each in enumerate(among)})
        return sorted(needed(solver)) if solver.check() == z3.unsat else None

    def nonlinear(self, among: Sequence[Comparison]) -> list[int] | None:
        """The places of few that conflict, with the simplest kept."""
        formulas = [self._formula(each, False) for each in among]
        if (found := self._conflict(dict(enumerate(formulas)), NONLINEAR)) is None:
            return None
        kept = found

        def drop(some: list[int]) -> None:
            if not (some := [k for k in some if k in kept]):
                return
            rest = {k: formulas[k] for k in sorted(kept.difference(some))}
            if (core := self._conflict(rest, _QUICK)) is not None:
                kept.intersection_update(core)
            elif len(some) > 1:
                drop(some[: len(some) // 2])
                drop(some[len(some) // 2 :])

        order = sorted(kept, key=lambda k: (-among[k].degree, -len(among[k].polynomial)))
        size = max(1, len(order) // 8)
        for start in range(0, len(order), size):
            drop(order[start : start + size])
        return sorted(kept)

    def _conflict(self, formulas: Mapping[int, Any], attempts: Attempts) -> set[int] | None:
        for tactic, options, work in attempts:
            self.tick()
            solver = z3.With(z3.Tactic(tactic, self.context), **options).solver()
            solver.set(rlimit=work, timeout=_SAFETY_MILLISECONDS, ctrl_c=False, unsat_core=True)
            self._track(solver, formulas)
            if (answer := solver.check()) != z3.unknown:
                return needed(solver) if answer == z3.unsat else None
        return None

    def _track(self, solver: Any, formulas: Mapping[int, Any]) -> None:
        for k, each in formulas.items():
            z3.Z3_solver_assert_and_track(
                solver.ctx.ref(), solver.solver, each.ast, self.tag(k).ast
            )

    def _formula(self, of: Comparison, linear: bool) -> Any:
        key = str(of.polynomial), of.kind, linear
        if key not in self._parsed:
            text, unknowns = of.smtlib(linear)
            script = f"{declarations(unknowns, 'Real')}(assert {text})"
            self._parsed[key] = z3.parse_smt2_string(script, ctx=self.context)[0]
        return self._parsed[key]
