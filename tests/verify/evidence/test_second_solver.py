"""cvc5 reads the exported files, and its silence or dissent is never counted as agreement."""

import sys
from importlib.metadata import PackageNotFoundError

from verify.cli.views.audit_text import audit_text
from verify.evidence import audit
from verify.evidence.second_solver import obligations
from verify.results.audit import Audit


def script(assertion):
    return f"(set-logic QF_NRA)\n(declare-const x Real)\n(assert {assertion})\n(check-sat)\n"


UNSAT, SAT, BROKEN = script("(< (* x x) 0)"), script("(> (* x x) 2)"), script("(< y 0)")


def verdict(recheck):
    result = Audit(seed=0, seconds=0, recheck=recheck)
    return result.exit_code, "\n".join(audit_text(result))


def test_the_obligations_of_a_section_are_exported_and_confirmed(tmp_path):
    result = audit.run(["3"], jobs=1, mutate=False, smt=tmp_path / "smt")
    assert result.exit_code == 0
    assert result.recheck.counts == {"confirmed": result.recheck.exported}
    files = {path.name for path in (tmp_path / "smt").iterdir()}
    assert files == {each.file for each in result.recheck.obligations}
    assert len(files) > 5


def test_each_answer_is_told_apart(tmp_path):
    scripts = {"a": [UNSAT, BROKEN], "b": [SAT, UNSAT], "c": None}
    recheck = obligations.recheck(scripts, tmp_path, jobs=1)
    assert [(each.file, each.claims, each.answer) for each in recheck.obligations] == [
        ("a.1.smt2", ["a", "b"], "confirmed"),
        ("a.2.smt2", ["a"], "error"),
        ("b.1.smt2", ["b"], "contradicted"),
    ]
    code, text = verdict(recheck)
    assert code == 1
    assert "CONTRADICTED b.1.smt2" in text
    assert "NOT PROVED c" in text


def test_too_few_confirmations_are_undecided(tmp_path):
    assert verdict(obligations.recheck({"a": [UNSAT, BROKEN]}, tmp_path, jobs=1))[0] == 3


def test_a_solver_that_hangs_or_dies_is_replaced(tmp_path):
    fake = tmp_path / "fake.py"
    fake.write_text(
        "import sys, time\n"
        "for line in sys.stdin:\n"
        "    if 'hangs' in line: time.sleep(600)\n"
        "    if 'dies' in line: sys.exit('out of memory')\n"
        "    print('unsat', flush=True)\n"
    )
    server = [sys.executable, "-I", "-S", str(fake)]
    found = obligations.answers(["a", "hangs", "b", "dies", "c"], 1, server, grace=2)
    assert list(found) == [
        ("confirmed", ""),
        ("timeout", "killed"),
        ("confirmed", ""),
        ("error", "out of memory"),
        ("confirmed", ""),
    ]


def test_without_cvc5_the_files_are_written_and_nothing_is_confirmed(tmp_path, monkeypatch):
    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(obligations, "version", missing)
    code, text = verdict(obligations.recheck({"a": [UNSAT]}, tmp_path))
    assert code == 3
    assert "cvc5 is not installed" in text
    assert (tmp_path / "a.1.smt2").read_text().endswith(UNSAT)
