"""The adapters in examples/ get the results that the docs state."""

import subprocess
import sys

import pytest

from tests.verify.conformance.running import EXAMPLES, GALLERY, by_id, problems, run
from tests.verify.report.samples import program
from verify.conformance.checks.catalogue import CHECKS, selected
from verify.conformance.grading import grade
from verify.conformance.operations import OPERATIONS
from verify.conformance.pins.known_failures import read_known
from verify.conformance.policy import Policy
from verify.conformance.starters import write_starter
from verify.conformance.vectors import write_vectors

ADAPTERS = EXAMPLES / "adapters"


@pytest.mark.parametrize("path", [ADAPTERS / "reference.py", GALLERY / "textbook_float32.py"])
def test_a_right_implementation_passes_every_check(path):
    # The time limit is generous because Numba may have to compile on a busy machine.
    result = run(path, require=["all", "validation"], timeout=120)
    assert problems(result) == {}
    assert [check.id for check in result.checks if check.outcome == "pass"] == list(CHECKS)
    assert result.exit_code == 0
    assert 0 < result.false_alarm < 1e-4


def test_the_example_of_the_bare_protocol():
    result = run([sys.executable, ADAPTERS / "command.py"], require=["transform"])
    assert (by_id(result)["transform/random"].outcome, result.exit_code) == ("pass", 0)


@pytest.mark.parametrize("mode", ["log", "scaling"])
def test_hmmlearn_fails_exactly_where_it_is_pinned(mode):
    known = ADAPTERS / f"hmmlearn_{mode}.toml"
    # Its sampler takes most of a full run, and the two modes share it.
    only = [name for name in OPERATIONS if name != "sample"] + ["sample/*-start"] * (mode == "log")
    result = run(ADAPTERS / f"hmmlearn_{mode}.py", *only, known=known)
    assert problems(result).keys() == read_known(known).reasons.keys()
    assert result.exit_code == 0
    assert "-88304" in by_id(result)["baum_welch_step/integers"].message
    assert by_id(result)["log_likelihood/equivalent-models"].outcome == "pass"


def test_octave(tmp_path, monkeypatch):
    octave = program("octave-cli")
    offered = ["stationary", "decompose", "is_*", "transform", "kernel", "pop*", "residuals"]
    result = run(EXAMPLES / "octave" / "aliased_hmm.m", *offered, "validation")
    assert {check.outcome for check in result.checks} == {"pass"}

    write_starter(tmp_path / "begin.m")
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "begin.m").write_text("error('a namesake in the current folder')")
    monkeypatch.chdir(tmp_path / "elsewhere")
    assert run("../begin.m").exit_code == 0

    (tmp_path / "noisy.m").write_text(
        "function s = noisy()\n"
        "s = struct('convention', 'row', 'stationary', @stationary);\nend\n"
        "function p = stationary(P)\n"
        "fprintf('no newline'); P\n"
        "if numel(P) == 16, exit(4); end\n"
        "p = null(P' - eye(rows(P)), 1e-9); p = p / sum(p);\nend\n"
    )
    check = by_id(run(tmp_path / "noisy.m", "stationary/periodic"))["stationary/periodic"]
    assert (check.passed, check.failed) == (1, 1)
    assert "exited with code 4" in check.message

    # This is the way in for MATLAB: files, and no running suite.
    write_vectors(tmp_path, selected(["decompose", "population_moments", "learn/not*"]), "row", 0)
    script = "ahmm_serve(aliased_hmm(), 'requests.jsonl', 'answers.jsonl')"
    command = [octave, "--norc", "--path", EXAMPLES / "octave", "--eval", script]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    graded = grade(tmp_path, tmp_path / "answers.jsonl", Policy())
    assert [check.outcome for check in graded.checks] == ["pass"] * 3 + ["unsupported"]
