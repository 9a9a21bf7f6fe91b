"""The survey of libraries, on hmmlearn, which is the one that the tests have."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from benchmarks.libraries import __main__ as command
from benchmarks.libraries import survey as surveying
from benchmarks.libraries.manifest import FOLDER, Finding, read_manifest
from benchmarks.libraries.page import page
from benchmarks.libraries.survey import Line, script_lines, survey
from verify.conformance.checks.catalogue import selected

LIBRARIES = read_manifest()
PYTHON = Path(sys.executable)


@pytest.fixture(scope="module")
def integers():
    """Two checks, of which one fails, and the finding on it."""
    hmmlearn = LIBRARIES["hmmlearn"]
    library = msgspec.structs.replace(
        hmmlearn, adapters={"log": hmmlearn.adapters["log"]}, findings=hmmlearn.findings[:1]
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(surveying, "selected", lambda _: selected(["[bv]*/integers"]))
        return survey(library, PYTHON, seeds=2)


def test_a_failure_is_confirmed_by_the_library_alone(integers, tmp_path):
    assert integers.discrepancies() == []
    text = page({"hmmlearn": integers}, 2, tmp_path)
    for part in "## hmmlearn 0.3.3", "| `viterbi` | 1 of 1 |", "/integers` | -88304 | 10000 |":
        assert part in text


def test_whatever_is_not_confirmed_is_said(integers, tmp_path):
    first, second = integers.runs["log"]
    mended = msgspec.structs.replace(second, checks=second.checks[:1])
    agreeing = [[Line(["baum_welch_step/integers"], "10000.0001", "1e4")]]
    for changes, words in (
        ({"runs": {"log": [first, mended]}}, "fails on some seeds only"),
        ({"runs": {"log": [mended]}}, "is listed, but does not fail"),
        ({"lines": agreeing}, "does not show its finding"),
        ({"lines": [[]]}, "no script confirms it"),
    ):
        assert words in page({"hmmlearn": replace(integers, **changes)}, 2, tmp_path)


@pytest.mark.parametrize("code", ["print('1 in place of 2'); 1 / 0", "print(1)", ""])
def test_a_broken_script_confirms_nothing(tmp_path, code):
    (script := tmp_path / "script.py").write_text(code)
    assert script_lines(Finding("bug", "", str(script), [["stationary/random"]]), PYTHON) == []


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--only", "dynamax"], "give --out"),
        (["--out", "notes.md"], "is not known as an earlier page"),
        (["--out", "page.md"], "micromamba, which is not on PATH"),
    ],
)
def test_the_command_refuses_before_it_installs(tmp_path, monkeypatch, capsys, options, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "argv", ["libraries", *options])
    Path("notes.md").write_text("mine")
    with pytest.raises(SystemExit, match="2"):
        command.main()
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.md"]


def test_the_committed_page_has_every_finding_and_nothing_unsettled():
    text = command.PAGE.read_text("utf-8")
    assert "seeds 0 to 9" in text and "Unsettled" not in text
    for library in LIBRARIES.values():
        assert library.note in text and " ".join(library.pip + library.conda) in text
        for finding in library.findings:
            assert finding.text in text
            assert all(selected([check]) for checks in finding.confirms for check in checks)
    linked = {(command.PAGE.parent / link).resolve() for link in re.findall(r"\]\(([^)#]+)", text)}
    assert all(path.is_file() for path in linked)
    assert {*FOLDER.glob("*/*.py"), *FOLDER.glob("*/*.R")} <= linked
