"""Static cases, and the grading of a file of answers."""

import json
import random
import subprocess

import pytest

from numeric.errors import InputError
from tests.verify.conformance.running import GALLERY, by_id, mutated, problems
from verify.conformance.checks.catalogue import CHECKS, selected
from verify.conformance.grading import grade
from verify.conformance.policy import Policy
from verify.conformance.vectors import write_vectors
from verify.conformance.wire.target import Target


def answered(directory, name):
    """What an implementation writes when it is given the requests as its standard input."""
    with (directory / "requests.jsonl").open("rb") as requests:
        command = Target.of(GALLERY / name).command
        return subprocess.run(command, stdin=requests, capture_output=True, check=True).stdout


def graded(directory, content):
    (directory / "answers.jsonl").write_bytes(content)
    return grade(directory, directory / "answers.jsonl", Policy())


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    directory = tmp_path_factory.mktemp("vectors")
    write_vectors(directory, selected(["stationary/periodic"]), "column", 0)
    return directory, answered(directory, "textbook.py")


def test_right_answers_to_every_kind_of_vector_pass(tmp_path):
    checks = list({check.rule: check for check in reversed(CHECKS.values())}.values())
    write_vectors(tmp_path, checks, "column", 1)
    assert all(
        case["catches"] for case in json.loads((tmp_path / "cases.json").read_text())["cases"]
    )
    result = graded(tmp_path, answered(tmp_path, "textbook.py"))
    assert {check.id: check.outcome for check in result.checks} == {c.id: "pass" for c in checks}


def test_the_expected_values_in_the_file_are_right_answers(tmp_path):
    write_vectors(tmp_path, selected(["decompose/dense"]), "row", 0)
    lines = [
        json.dumps({"reply": case["requests"][0], "status": "ok", "results": case["expected"]})
        for case in json.loads((tmp_path / "cases.json").read_text())["cases"]
    ]
    assert graded(tmp_path, "\n".join(lines).encode()).exit_code == 0


def test_wrong_answers_are_diagnosed(tmp_path):
    write_vectors(tmp_path, selected(["decompose/dense"]), "column", 0)
    (check,) = graded(tmp_path, answered(tmp_path, "wrong_decompose_uniform_beta.py")).checks
    assert "β = 1/2" in check.diagnosis.text
    assert check.witness.states == 3


def test_a_file_that_ends_early_fails(small):
    directory, content = small
    check = by_id(graded(directory, b"\n".join(content.splitlines()[:2])))["stationary/periodic"]
    assert (check.passed, check.failed) == (1, 1)
    assert graded(directory, content.splitlines()[1]).exit_code == 1


def test_answers_as_people_save_them(small):
    directory, content = small
    lines = content.splitlines()
    for variant in (
        b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n\r\n"),
        b"MATLAB is starting\n>> " + b"\n".join(lines[::-1]),
        b"[\n" + b",\n".join(lines[1:]) + b"\n]",
        content * 2,
    ):
        assert graded(directory, variant).checks[0].passed == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: b"", "holds no reply"),
        (lambda text: text.replace(b'"column"', b'"row"'), "--convention row"),
        (lambda text: text.replace(b'"reply":2', b'"reply":3'), "line 3 answers request 3"),
        (lambda text: text.replace(b'"reply":2', b'"reply":1'), "line 3 is a second"),
        (lambda text: text.replace(b"\n", b""), "one to a line"),
        (lambda text: text.replace(b",", b",\n"), "on one line"),
        (lambda text: text + b" " * 17 * 2**20, "limit of 16 MiB"),
    ],
)
def test_an_ambiguous_file_of_answers_is_refused(small, change, words):
    with pytest.raises(InputError, match=words):
        graded(small[0], change(small[1]))


def test_any_files_are_graded_or_refused(small, tmp_path):
    directory, answers = small
    cases, rng, outcomes = (directory / "cases.json").read_bytes(), random.Random(0), set()
    pieces = [b"\n", b"[" * 3000, b'"', b"0", b"-", b"null", b"1e-999999999", b"/0"]
    for attempt in range(500):
        (tmp_path / "cases.json").write_bytes(mutated(rng, cases, pieces) if attempt % 2 else cases)
        try:
            result = graded(tmp_path, answers if attempt % 2 else mutated(rng, answers, pieces))
            outcomes |= {check.outcome for check in result.checks}
            assert all(problems(result).values())
        except InputError:
            outcomes.add("refused")
    assert outcomes >= {"pass", "fail", "error", "refused"}
