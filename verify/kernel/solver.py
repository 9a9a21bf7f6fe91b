"""z3 on an SMT-LIB script, under a limit on work rather than on time, so that answers repeat."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Literal, TypeAlias

import z3

from verify.kernel.smtlib import Problem

# Each attempt is a tactic, its options and its share of z3's resource counter. z3's own portfolio
# for nonlinear arithmetic switches tactics by the clock, so it is not used.
Attempt: TypeAlias = tuple[str, Mapping[str, int | bool], int]
_LINEAR: tuple[Attempt, ...] = (("smt", {}, 1_000_000),)
NONLINEAR: tuple[Attempt, ...] = (
    ("qfnra-nlsat", {}, 60_000),
    ("smt", {}, 200_000),
    ("qfnra-nlsat", {}, 1_000_000),
    ("qfnra-nlsat", {"shuffle_vars": True, "seed": 1}, 1_000_000),
)
# Some of z3's polynomial routines do not advance the counter. Reaching this is never a pass.
_SAFETY_MILLISECONDS = ContextVar("safety", default=60_000)


@dataclass(frozen=True)
class Answer:
    status: Literal["sat", "unsat", "unknown"]
    rationals: Mapping[str, Fraction] = field(default_factory=dict)


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Give up sooner, for a caller that asks many questions which may have no answer."""
    token = _SAFETY_MILLISECONDS.set(round(1000 * seconds))
    try:
        yield
    finally:
        _SAFETY_MILLISECONDS.reset(token)


def refutation(problem: Problem) -> str | None:
    """A script for `problem`, or for a weaker one, that z3 finds unsatisfiable.

    Most steps only compare polynomials, so each product is first made an unknown of its own.
    """
    if solve(weaker := problem.script(linear=True), _LINEAR).status == "unsat":
        return weaker
    script = problem.script()
    return script if problem.products and solve(script).status == "unsat" else None


@cache
def _linear_context() -> z3.Context:
    """Making a context costs more than a linear problem, whose answer no earlier one can change.

    The work that a nonlinear one takes does depend on what came before, so each has a new context.
    """
    return z3.Context()


def solve(script: str, attempts: Sequence[Attempt] = NONLINEAR) -> Answer:
    context = _linear_context() if attempts is _LINEAR else z3.Context()
    for tactic, options, work in attempts:
        solver = z3.With(z3.Tactic(tactic, context), **options).solver()
        solver.set(rlimit=work, timeout=_SAFETY_MILLISECONDS.get(), ctrl_c=False)
        solver.from_string(script)
        status = solver.check()
        if status == z3.unsat:
            return Answer("unsat")
        if status == z3.sat:
            if attempts is _LINEAR:
                return Answer("sat")
            model = solver.model()
            rational = (each for each in model.decls() if z3.is_rational_value(model[each]))
            return Answer("sat", {each.name(): model[each].as_fraction() for each in rational})
    return Answer("unknown")
