"""z3 on an SMT-LIB script, under a limit on work rather than on time, so that answers repeat."""

import os
import re
import time
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from shutil import which
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, NamedTuple, TypeAlias

from z3 import __file__ as _Z3

from verify.kernel.smtlib import Problem
from verify.kernel.work import charge

# Each attempt is a tactic, its options and its share of z3's resource counter. z3's own portfolio
# for nonlinear arithmetic switches tactics by the clock, so it is not used.
Attempt: TypeAlias = tuple[str, Mapping[str, int | bool], int]
_LINEAR: tuple[Attempt, ...] = (("smt", {}, 1_000_000),)
NONLINEAR: tuple[Attempt, ...] = (
    ("qfnra-nlsat", {}, 60_000),
    ("smt", {}, 200_000),
    ("qfnra-nlsat", {}, 2_000_000),
    ("qfnra-nlsat", {"shuffle_vars": True, "seed": 1}, 1_000_000),
)
# Some of z3's polynomial routines do not advance the counter. Reaching this is never a pass.
SAFETY_SECONDS = ContextVar("safety", default=60)
# z3's package puts its program in the `bin` of the prefix that it is installed under.
_PROGRAM = which("z3", path=os.pathsep.join(f"{up}/bin" for up in Path(_Z3).parents)) or "z3"
_idle: dict[tuple[int, int, int], Callable[[str], str]] = {}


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
    charge("z3", (answer := _answer(script, linear, SAFETY_SECONDS.get())).work)
    return answer


@lru_cache(maxsize=2048)
def _answer(script: str, linear: bool, seconds: int) -> Answer:
    """Stopped amid polynomials, z3 can corrupt its memory, so only a process that answers is kept.

    It is kept for a second, since the clock that ends it runs from its start.
    """
    work = 0
    for tactic, options, allowed in _LINEAR if linear else NONLINEAR:
        settings = " ".join(f":{name} {value}".lower() for name, value in options.items())
        check = f"(check-sat-using (! {tactic} {settings}))" + "(get-model)" * (not linear)
        key = os.getpid(), seconds, int(time.monotonic())
        ask = _idle.pop(key, None) or _process(seconds + 1)
        _idle.clear()
        printed = ask(f"(set-option :rlimit {allowed}){script.replace('(check-sat)', check)}")
        if answer := re.fullmatch(r"(sat|unsat)\n.*\(:rlimit (\d+)\)\n", printed, re.DOTALL):
            _idle[key] = ask
            return Answer(answer[1], printed, work + int(answer[2]))
        work += allowed
    return Answer("unknown", work=work)


def _process(seconds: int) -> Callable[[str], str]:
    """Gives what z3 prints for a script, with its count of work. `reset` forgets the last one."""
    command = _PROGRAM, "-in", f"-T:{seconds}"
    z3: Any = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True)

    def ask(script: str) -> str:
        with suppress(BrokenPipeError):
            print(f'(reset){script}(get-info :rlimit)(echo "end")', file=z3.stdin, flush=True)
        return "".join(takewhile(lambda line: line != "end\n", z3.stdout))

    for step in z3.communicate, z3.stdout.close, z3.kill:  # called in reverse; a fork must not read
        weakref.finalize(ask, step)
    return ask
