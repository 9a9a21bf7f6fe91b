"""Whatever becomes of z3 on one claim, the others get their verdicts."""

import shlex
import subprocess
import sys
from fractions import Fraction

import pytest

from tests.verify.proving.claim_files import checked
from verify.kernel import solver
from verify.language.sequent import Sequent
from verify.proving import Eq, variable
from verify.proving.evaluation.counterexample import find_counterexample
from verify.proving.evaluation.exact import exact
from verify.proving.work_limit import patience

ANSWER = r"printf 'unsat\n(:rlimit 1)\nend\n'"
ENDINGS = {
    "a crash": "kill -s KILL $$",
    "a crash amid an answer": "echo unsat; kill -s KILL $$",
    "an answer after an error": f"echo '(error \"line 1\")'; {ANSWER}; exit",
}


def forget():
    solver._answer.cache_clear()
    solver._idle.clear()


@pytest.fixture(autouse=True)
def forgetful():
    forget()
    yield
    forget()


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_crash_leaves_one_claim_undecided_and_is_not_cached(tmp_path, monkeypatch, ending):
    program = tmp_path / "z3"
    program.write_text(
        f"""#!/bin/sh
        while read -r line; do
          text="$text $line"
          case $line in *echo*)
            case $text in *12345*) {ENDINGS[ending]};; esac
            echo "$text" | {shlex.quote(solver._PROGRAM)} "$@"
            text=;;
          esac
        done
        """
    )
    program.chmod(0o700)
    claims = """
        mine.claim("before", "", x**2 >= 0)
        mine.claim("fatal", "", x**2 >= -12345)
        mine.claim("after", "", x**2 > 0)
        """

    def verdicts():
        found = checked(tmp_path, claims, cache=tmp_path / "cache")
        return [(each.verdict, each.checks[0].cached) for each in found.values()]

    with monkeypatch.context() as patch:
        patch.setattr(solver, "_PROGRAM", str(program))
        assert verdicts() == [("holds", False), ("undecided", False), ("failed", False)]
    forget()
    assert verdicts()[1] == ("holds", False)


def test_a_missing_program_is_named_and_fails_no_claim(tmp_path, monkeypatch):
    monkeypatch.setattr(solver, "_PROGRAM", str(tmp_path / "z3"))
    (claim,) = checked(tmp_path, 'mine.claim("square", "", x**2 >= -54321)').values()
    assert claim.verdict == "undecided" and str(tmp_path / "z3") in claim.checks[0].summary


def test_a_fork_neither_waits_for_its_parents_z3_nor_ends_it():
    program = """if True:
        import os
        from verify.kernel import solver

        solver.solve("(check-sat)", linear=True)
        (ask,) = solver._idle.values()
        if not os.fork():
            del ask
            print(solver.solve("(assert false)(check-sat)", linear=True).status, flush=True)
            os._exit(0)
        os.wait()
        print(ask("(check-sat)"))
        """
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=30)
    assert printed.split()[:2] == ["unsat", "sat"]


def test_a_limit_that_falls_while_z3_factors(tmp_path):
    found = checked(
        tmp_path,
        """
        w = variable("w")
        for k in 1, 2, 3:
            means = x**3 + y**3 + (k * w) ** 3 >= 3 * k * x * y * w
            mine.claim(f"means-{k}", "", means, given=[x + y + k * w >= 0])
        """,
    )
    assert {each.evidence for each in found.values()} == {"proved"}


def test_a_problem_leaves_nothing_to_the_next():
    def curve(level):
        return f"(declare-const x Real)(assert (= (* x x) {level}))(check-sat)"

    alone = solver.solve(curve(9))
    forget()
    assert [solver.solve(curve(level)).status for level in ("(- 1)", 2)] == ["unsat", "sat"]
    assert solver.solve(curve(9)) == alone and alone.work > 0


def test_a_process_that_ran_out_of_work_is_not_asked_again(monkeypatch):
    monkeypatch.setattr(solver, "NONLINEAR", [("qfnra-nlsat", {}, 1)])
    script = "(declare-const x Real)(assert (= (* x x x) 2))(check-sat)"
    assert solver.solve("(check-sat)", linear=True).status == "sat" and solver._idle
    assert solver.solve(script).status == "unknown" and not solver._idle


def test_the_clock_ends_what_the_counter_does_not(monkeypatch):
    monkeypatch.setattr(solver, "NONLINEAR", [("qfnra-nlsat", {}, 0)])
    names = "abcdefg"
    declared = "".join(f"(declare-const {each} Real)" for each in names)
    curves = (
        f"(assert (= (+ (^ {p} 7) (* {p} {q} {q} {r}) (^ {q} 5) (^ {r} 3)) 3.5))"
        for p, q, r in zip(names, names[1:] + "a", names[3:] + "abc", strict=True)
    )
    with patience(1):
        assert solver.solve(f"{declared}{''.join(curves)}(check-sat)").status == "unknown"


@pytest.mark.parametrize("value", [0, 7, -7, Fraction(22, 7), Fraction(-1, 10**30)])
def test_each_form_of_rational_is_read_from_a_model(value):
    x = variable("x")
    assert find_counterexample(Sequent((Eq(x, value),), x * x < 0)).values == {x: exact(value)}
