"""z3 on an SMT-LIB script, under a limit on work rather than on time, so that answers repeat."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache
from threading import get_ident
from typing import NamedTuple, TypeAlias

import z3

from verify.kernel.smtlib import Problem
from verify.kernel.work import charge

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


class Answer(NamedTuple):
    status: str  # sat, unsat or unknown
    rationals: Mapping[str, Fraction]
    work: int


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
    if solve(weaker := problem.script(linear=True), linear=True).status == "unsat":
        return weaker
    script = problem.script()
    return script if problem.products and solve(script).status == "unsat" else None


@cache
def _linear_context(thread: int) -> z3.Context:
    """Making a context costs more than a linear problem, whose answer no earlier one can change.

    The work that a nonlinear one takes does depend on what came before, so each has a new context.
    """
    return z3.Context()


def solve(script: str, linear: bool = False) -> Answer:
    charge("steps", len(script))
    answer = _answer(script, linear, _SAFETY_MILLISECONDS.get())
    charge("z3", answer.work)
    return answer


@lru_cache(maxsize=512)
def _answer(script: str, linear: bool, milliseconds: int) -> Answer:
    context = _linear_context(get_ident()) if linear else z3.Context()
    for tactic, options, allowed in _LINEAR if linear else NONLINEAR:
        solver = z3.With(z3.Tactic(tactic, context), **options).solver()
        solver.set(rlimit=allowed, timeout=milliseconds, ctrl_c=False)
        solver.from_string(script)
        if (status := solver.check()) != z3.unknown:
            break
    work = 0 if linear else dict(iter(solver.statistics())).get("rlimit count", 0)
    model = solver.model() if status == z3.sat and not linear else {}
    values = {x.name(): model[x].as_fraction() for x in model if z3.is_rational_value(model[x])}
    return Answer(str(status), values, work)
