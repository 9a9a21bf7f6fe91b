"""z3 on an SMT-LIB script, under a limit on work rather than on time, so that answers repeat."""

import os
import re
import subprocess
from collections.abc import Mapping
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from shutil import which
from threading import get_ident
from typing import NamedTuple, TypeAlias

import z3

from verify.kernel.smtlib import Problem
from verify.kernel.work import charge

# Each attempt is a tactic, its options and its share of z3's resource counter. z3's own portfolio
# for nonlinear arithmetic switches tactics by the clock, so it is not used.
Attempt: TypeAlias = tuple[str, Mapping[str, int | bool], int]
NONLINEAR: tuple[Attempt, ...] = (
    ("qfnra-nlsat", {}, 60_000),
    ("smt", {}, 200_000),
    ("qfnra-nlsat", {}, 2_000_000),
    ("qfnra-nlsat", {"shuffle_vars": True, "seed": 1}, 1_000_000),
)
# Some of z3's polynomial routines do not advance the counter. Reaching this is never a pass.
SAFETY_SECONDS = ContextVar("safety", default=60)
# z3's package puts its program in the `bin` of the prefix that it is installed under.
_BINS = (up / "bin" for up in Path(z3.__file__).parents)
_PROGRAM = next(filter(None, (which("z3", path=each) for each in _BINS)), "z3")
# Making a context costs more than a linear problem, whose answer no earlier one can change.
_linear_context = cache(lambda thread: z3.Context())


class Answer(NamedTuple):
    status: str  # sat, unsat or unknown
    printed: str = ""  # with the model of a nonlinear problem
    work: int = 0


def refutation(problem: Problem) -> str | None:
    """A script for `problem`, or for a weaker one, that z3 finds unsatisfiable.

    Most steps only compare polynomials, so each product is first made an unknown of its own.
    """
    if solve(weaker := problem.script(linear=True), linear=True).status == "unsat":
        return weaker
    script = problem.script()
    return script if problem.products and solve(script).status == "unsat" else None


def solve(script: str, linear: bool = False) -> Answer:
    charge("steps", len(script))
    answer = (_linear if linear else _nonlinear)(script, SAFETY_SECONDS.get())
    charge("z3", answer.work)
    return answer


@lru_cache(maxsize=512)
def _linear(script: str, seconds: int) -> Answer:
    solver = z3.Tactic("smt", _linear_context(get_ident())).solver()
    solver.set(rlimit=1_000_000, timeout=1000 * seconds, ctrl_c=False)
    solver.from_string(script)
    return Answer(str(solver.check()))


@lru_cache(maxsize=512)
def _nonlinear(script: str, seconds: int) -> Answer:
    """Stopped amid polynomials, z3 can corrupt its memory, so each attempt is a process."""
    # On small pages, z3 takes longer to set up its tables than to solve most problems.
    work, env = 0, {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1", **os.environ}
    for tactic, options, allowed in NONLINEAR:
        settings = " ".join(f":{name} {value}".lower() for name, value in options.items())
        text = script.replace("(check-sat)", f"(check-sat-using (! {tactic} {settings}))")
        command = [_PROGRAM, "-in", "-model", "-st", f"-T:{seconds}", f"rlimit={allowed}"]
        run = subprocess.run(command, input=text, capture_output=True, text=True, env=env)
        answer = re.match(r"(sat|unsat)\n.*:rlimit-count +(\d+)", run.stdout, re.DOTALL)
        if answer and run.returncode == 0:
            return Answer(answer[1], run.stdout, work + int(answer[2]))
        work += allowed
    return Answer("unknown", work=work)
