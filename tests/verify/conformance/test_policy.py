"""Known failures, required operations and declined cases."""

import random

import pytest

from numeric.errors import InputError
from tests.verify.conformance.running import GALLERY, by_id, implementation, mutated, run
from verify.conformance.pins.known_failures import read_known
from verify.conformance.policy import Policy

KNOWN = b'schema = 1\n\n[failures]\n# a comment\n"stationary/not-unique" = "on the list"\n'
PIN = b'[pins."stationary/not-unique"]\nseed = 0\ncases."0123abcd" = "1 0 0"\n'
NOT_UNIQUE = GALLERY / "wrong_stationary_not_unique.py"


@pytest.fixture
def known(tmp_path):
    (path := tmp_path / "known.toml").write_bytes(KNOWN)
    return path


def test_a_known_failure_is_listed_and_does_not_fail_the_run(known, tmp_path):
    result = run(NOT_UNIQUE, "stationary", known=known, failures=tmp_path / "saved")
    assert by_id(result)["stationary/not-unique"].label == "known failure"
    assert result.exit_code == 0
    assert not (tmp_path / "saved").exists()


def test_an_unexpected_pass_fails_the_run(known):
    result = run(GALLERY / "textbook.py", "stationary", known=known)
    assert by_id(result)["stationary/not-unique"].label == "unexpected pass"
    assert result.exit_code == 1


def test_declined_cases_are_counted_apart_and_can_be_required(tmp_path):
    body = """
    def stationary(transition):
        if len(transition) > 3:
            raise NotImplementedError("too large")
        return textbook.stationary(transition)
    """
    path, only = implementation(tmp_path, body), ("stationary/periodic", "transform")
    periodic, transform = run(path, *only).checks
    assert (periodic.outcome, periodic.passed, periodic.declined) == ("pass", 1, 1)
    assert "too large" in periodic.message
    assert transform.outcome == "unsupported"
    required = run(path, *only, require=["stationary,transform"])
    assert [check.outcome for check in required.checks] == ["fail", "fail"]


def test_a_run_that_checks_nothing_does_not_succeed(tmp_path):
    path = implementation(tmp_path, "def stationary(transition): raise NotImplementedError")
    result = run(path)
    assert {check.outcome for check in result.checks} == {"unsupported"}
    assert result.exit_code == 3


def test_validation_is_optional_until_required():
    assert [c.outcome for c in run(NOT_UNIQUE, "validation").checks] == ["unsupported"]
    assert run(NOT_UNIQUE, "validation", require=["validation"]).exit_code == 1


def test_undeclared_families_are_listed(tmp_path):
    body = "families = ['poisson']\nkernel, learn = textbook.kernel, textbook.learn"
    result = run(implementation(tmp_path, body), "kernel", "learn/aliased")
    assert {c.id: c.outcome for c in result.checks} == {
        "kernel/poisson": "pass",
        "learn/aliased": "unsupported",
    }
    assert result.untested_families == ("gaussian", "categorical", "vector-gaussian")


def test_an_unknown_operation_cannot_be_required():
    with pytest.raises(InputError, match="try is_minimal"):
        Policy.of(["minimal"])


@pytest.mark.parametrize(
    "content", [b"\xef\xbb\xbf" + KNOWN, KNOWN.replace(b"\n", b"\r\n"), KNOWN[11:]]
)
def test_known_failures_as_people_save_them(known, content):
    known.write_bytes(content)
    assert read_known(known).reasons == {"stationary/not-unique": "on the list"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (KNOWN.replace(b"not-unique", b"unique"), "try stationary/not-unique"),
        (KNOWN.replace(b"not-unique", b"x*"), "no check or operation"),
        (KNOWN + PIN.replace(b"not-", b""), "try stationary/not-unique"),
        (KNOWN + PIN.replace(b"= 0", b"= -1"), "seed"),
        (KNOWN.replace(b"on the list", b" "), "needs a reason"),
        (KNOWN.replace(b"[failures]", b""), r"Under \[failures\]"),
        (KNOWN.replace(b"= 1", b"= 2"), "schema"),
        (KNOWN + KNOWN[-40:], "line 6"),
        (KNOWN.decode().encode("utf-16"), "UTF-8"),
        (KNOWN + b"#" * 2**20, "limit of 1 MiB"),
    ],
    ids=range(10),
)
def test_a_bad_file_of_known_failures_is_refused(known, content, words):
    known.write_bytes(content)
    with pytest.raises(InputError, match=words):
        read_known(known)


def test_any_file_of_known_failures_is_read_or_refused(known):
    rng, read = random.Random(0), 0
    for _ in range(600):
        known.write_bytes(
            mutated(rng, KNOWN + PIN, [b"[" * 3000, b'"', b"\n", b"=", b".", b"9" * 5000])
        )
        try:
            read += all(isinstance(why, str) for why in read_known(known).reasons.values())
        except InputError as error:
            assert "known.toml" in str(error)
    assert 0 < read < 600
