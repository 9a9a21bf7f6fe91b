"""``ahmm report``, and the example workflow that uses it."""

import json
import os
import signal

import msgspec
import pytest

from tests.command import ahmm
from tests.verify.report.samples import claim, conformance_run, paper_run
from verify.report.bundle import OF_EVERY_PAPER_RUN, render
from verify.report.publishing import publish


def contents(directory):
    return {p.relative_to(directory): p.read_bytes() for p in directory.rglob("*") if p.is_file()}


def test_a_report_renders_again_from_its_own_run_without_any_checker(tmp_path):
    done = ahmm("report", "eq-14", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Not run: the mutation test" in done.stderr
    first = tmp_path / "ahmm-report"
    assert all((first / name).is_file() for name in OF_EVERY_PAPER_RUN)
    saved = json.loads((first / "run.json").read_bytes())
    assert (saved["schema"], saved["claims"][0]["id"]) == (1, "eq-14")

    traced = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    again = ahmm("report", "--from", first / "run.json", "--out", tmp_path / "b", env=traced)
    assert contents(tmp_path / "b") == contents(first)
    imported = {line.rpartition("|")[2].strip() for line in again.stderr.splitlines()}
    assert "jinja2" in imported
    assert not imported & {"sympy", "z3", "flint", "hypothesis", "verify.claims"}


def test_a_report_beside_its_saved_run_leaves_that_file_as_it_is(tmp_path):
    saved = msgspec.json.encode(conformance_run())
    (tmp_path / "run.json").write_bytes(saved)
    assert ahmm("report", "--from", "run.json", "--out", ".", cwd=tmp_path).returncode == 1
    assert (tmp_path / "run.json").read_bytes() == saved
    assert (tmp_path / "report.html").is_file()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "missing.json"], "missing.json"),
        (["--from", "paper.json", "--thorough"], "--from checks nothing"),
        (["--from", "paper.json", "--against", "code.json"], "cannot be compared"),
        (["--against", "code.json"], "give the other one with --from"),
        (["--out", "."], "README.md is not part of an earlier report"),
        (["--against", "old/run.json", "--out", "old"], "would overwrite an input"),
    ],
)
def test_bad_usage_is_refused_before_anything_is_checked_or_written(tmp_path, arguments, cause):
    (tmp_path / "README.md").write_text("mine")
    (tmp_path / "paper.json").write_bytes(msgspec.json.encode(paper_run(claim("a"))))
    (tmp_path / "code.json").write_bytes(msgspec.json.encode(conformance_run()))
    publish(tmp_path / "old", render(paper_run(claim("a"))))
    before = contents(tmp_path)
    done = ahmm("report", *arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_the_previous_report_whole(tmp_path, number):
    publish(tmp_path / "out", render(paper_run(claim("a"))))
    before = contents(tmp_path / "out")
    # A file of claims is run in the course of checking, so this stops the run midway.
    (tmp_path / "stop.py").write_text(
        "import signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"signal.raise_signal({number})\n"
    )
    done = ahmm("report", "stop.py", "--out", "out", cwd=tmp_path)
    assert done.returncode in (-number, 128 + number)
    assert contents(tmp_path / "out") == before
