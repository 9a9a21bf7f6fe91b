"""The commands as a user runs them, in an empty directory, and the one line for pytest."""

import json
import random
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import msgspec
import pytest

from numeric.errors import InputError
from tests.command import ahmm
from tests.verify.conformance.running import (
    EXAMPLES,
    GALLERY,
    by_id,
    implementation,
    mutated,
    run,
)
from verify.cli.views.conformance_text import conformance_text
from verify.conformance.case_files import saved_checks
from verify.conformance.results import ConformanceRun
from verify.conformance.starters import write_starter
from verify.report.junit_suites import conformance_junit

UNIFORM_BETA = GALLERY / "wrong_decompose_uniform_beta.py"


def test_a_starter_passes_as_a_module_and_is_never_overwritten(tmp_path):
    assert ahmm("starter", "mine.py", cwd=tmp_path).returncode == 0
    done = ahmm("conform", "mine", "--json", "-", cwd=tmp_path)
    result = msgspec.json.decode(done.stdout, type=ConformanceRun)
    assert done.returncode == 0
    assert {c.operation for c in result.checks if c.outcome == "pass"} == {"stationary"}
    assert [path.name for path in tmp_path.glob("[!_]*")] == ["mine.py"]
    with pytest.raises(InputError, match="exists already"):
        write_starter(tmp_path / "mine.py")


def test_a_failure_is_saved_and_the_printed_command_replays_it(tmp_path):
    options = "--only", "decompose/dense", "--json", "run.json", "--junit", "run.xml"
    done = ahmm("conform", UNIFORM_BETA, *options, cwd=tmp_path)
    (check,) = json.loads((tmp_path / "run.json").read_text())["checks"]
    assert done.returncode == 1
    assert check["witness"]["replay"] in done.stdout
    assert "β = 1/2" in ElementTree.parse(tmp_path / "run.xml").find(".//failure").text

    again = ahmm(*shlex.split(check["witness"]["replay"])[1:], cwd=tmp_path)
    assert again.returncode == 1
    assert "1 of 1 failed" in again.stdout
    assert check["message"] in again.stdout
    mended = ahmm("conform", "--replay", "ahmm-failures", GALLERY / "textbook.py", cwd=tmp_path)
    assert mended.returncode == 0


def test_a_command_of_one_word_follows_the_separator(tmp_path):
    script = tmp_path / "adapter"
    script.write_text(f"#!{sys.executable}\n" + (EXAMPLES / "adapters" / "command.py").read_text())
    script.chmod(0o755)
    assert ahmm("conform", "--only", "transform", "--", "./adapter", cwd=tmp_path).returncode == 0
    refused = ahmm("conform", "./adapter", cwd=tmp_path)
    assert (refused.returncode, "put -- before a command" in refused.stderr) == (2, True)


def test_vectors_and_grade(tmp_path):
    assert ahmm("vectors", "--out", "v", "--only", "transform", cwd=tmp_path).returncode == 0
    with (tmp_path / "v" / "requests.jsonl").open() as requests:
        command = [sys.executable, EXAMPLES / "adapters" / "command.py"]
        (tmp_path / "a").write_bytes(subprocess.check_output(command, stdin=requests))
    assert ahmm("grade", "v", "a", cwd=tmp_path).returncode == 0


def test_shrinking_reaches_the_least_size_that_fails(tmp_path):
    body = """
    def stationary(transition):
        return textbook.stationary(transition) * (1 if len(transition) < 10 else 2)
    """
    (check,) = run(implementation(tmp_path, body), "stationary/random").checks
    assert (check.failed, check.witness.states) == (2, 10)


def test_the_result_stands_when_the_case_cannot_be_saved(tmp_path):
    (tmp_path / "file").touch()
    (check,) = run(UNIFORM_BETA, "decompose/dense", failures=tmp_path / "file" / "cases").checks
    assert (check.outcome, check.witness.file) == ("fail", None)
    assert "not saved" in check.message


def test_an_implementation_s_text_stays_text(tmp_path):
    body = "def stationary(transition): raise RuntimeError('\\x1b[2J<b>&\\ud800')"
    result = run(implementation(tmp_path, body), "stationary/periodic")
    assert "?[2J<b>&" in conformance_text(result)
    assert "<b>&" in ElementTree.fromstring(conformance_junit(result)).find(".//failure").get(
        "message"
    )


def test_any_saved_case_is_replayed_or_refused(tmp_path):
    result = run(GALLERY / "wrong_joined_sequences.py", "total*/gaussian", failures=tmp_path)
    (path,) = tmp_path.iterdir()
    assert by_id(result)["total_log_likelihood/gaussian"].witness.file == str(path)
    content = json.dumps(json.loads(path.read_text())).encode()
    rng, read = random.Random(0), 0
    for _ in range(1000):
        path.write_bytes(mutated(rng, content, [b"[" * 3000, b"0", b"-", b"nan", b"1e-999999999"]))
        try:
            read += len(saved_checks([path]))
        except InputError as error:
            assert path.name in str(error)
    assert 0 < read < 1000


def test_one_line_in_the_user_s_pytest_run(tmp_path):
    body = "import wrong_decompose_uniform_beta as w\ndecompose = w.decompose\n"
    implementation(tmp_path, body + "stationary = textbook.stationary")
    (tmp_path / "known.toml").write_text('[failures]\n"decompose/zeros" = "later"')
    (tmp_path / "glob.toml").write_text('[failures]\n"stationary/*" = "mended long ago"')
    (tmp_path / "test_mine.py").write_text(
        "import implementation\n"
        "from verify.conformance import conformance_tests\n"
        "only = ['stationary', 'decompose', 'posteriors']\n"
        "test_it = conformance_tests(implementation, only=only, known_failures='known.toml')\n"
        "test_nothing = conformance_tests('implementation.py', only=['posteriors'])\n"
        "test_glob = conformance_tests(implementation, only=only[:1], known_failures='glob.toml')\n"
        "test_must = conformance_tests(implementation, only=['learn'], require=['learn'])\n"
        "test_broken = conformance_tests(['false'])\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert re.findall(r"FAILED test_mine.py::(\S+)", done.stdout) == [
        "test_it[decompose/dense]",
        "test_nothing[checked-something]",
        "test_glob[checked-something]",
        "test_must[learn]",
        "test_broken",
    ]
    assert " 2 skipped, 1 xfailed" in done.stdout
