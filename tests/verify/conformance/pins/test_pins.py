"""A pinned failure excuses its own wrong answers and no others."""

import subprocess

import pytest

from numeric.errors import InputError
from tests.command import ahmm
from tests.verify.conformance.running import by_id, implementation, run
from verify.conformance.case_files import saved_checks
from verify.conformance.checks.catalogue import selected
from verify.conformance.explanation import summary
from verify.conformance.grading import grade
from verify.conformance.pins.known_failures import KnownFailures, read_known, rewritten
from verify.conformance.policy import Policy
from verify.conformance.results import Pin
from verify.conformance.runner import conform
from verify.conformance.vectors import REQUESTS, write_vectors
from verify.conformance.wire.target import Target

RANDOM, PERIODIC = "stationary/random", "stationary/periodic"
FAULT = "if n == 4: p[0] = -float('inf')"


@pytest.fixture
def known(tmp_path):
    return tmp_path / "known.toml"


@pytest.fixture
def library(tmp_path):
    """Writes a library whose right answer `p`, for `n` states, goes through some statements."""

    def written(*statements):
        lines = "n, p = len(transition), textbook.stationary(transition)", *statements, "return p"
        return implementation(tmp_path, "\n    ".join(["def stationary(transition):", *lines]))

    return written


def pin(path, known, *only, **options):
    policy = Policy.of((), known, pinning=True)
    result = run(path, *only, known=known, pin=True, **options)
    known.write_bytes(rewritten(known, policy.repinned(result)))
    return read_known(known)


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        (["if n == 4: p[0] = 12345"], 'gave "12345 '),
        (["if n == 4: 1 / 0"], "no answer: ZeroDivisionError"),
        ([FAULT, "if n == 8: p[0] = 2"], "not among the pinned"),
        (["if n == 4 and transition[0, 0] == 0.3: p[0] = -float('inf')"], "no longer fails"),
    ],
)
def test_a_departure_from_the_pin_fails_on_every_seed(library, known, statements, words):
    pin(library(FAULT), known, RANDOM)
    for seed in 0, 5:
        assert run(library(FAULT), RANDOM, known=known, seed=seed).exit_code == 0
        (check,) = run(library(*statements), RANDOM, known=known, seed=seed).checks
        assert (check.label, words in check.message) == ("fail", True), check.message


def test_the_witness_and_the_saved_case_are_those_of_the_new_fault(library, known, tmp_path):
    pin(library(FAULT), known, RANDOM)
    worse = library(FAULT, "if n == 8: p[0] = 2")
    (check,) = run(worse, RANDOM, known=known, failures=tmp_path / "saved").checks
    assert (check.witness.states, bool(check.witness.file)) == (8, True)


def test_a_mended_or_vanished_failure_is_noticed(library, known, tmp_path):
    pin(library(FAULT), known, RANDOM)
    assert run(library(), RANDOM, known=known, seed=3).checks[0].label == "unexpected pass"
    gone = implementation(tmp_path, "")
    assert run(gone, RANDOM, known=known).exit_code == 1
    assert run(gone, RANDOM, known=known, require=["stationary"]).exit_code == 1
    assert pin(library(), known, RANDOM) == KnownFailures()


def test_a_required_operation_may_decline_only_the_pinned_cases(library, known):
    declining = "if n == {}: raise NotImplementedError".format
    for before in FAULT, declining(4):
        known.unlink(missing_ok=True)
        pin(library(before), known, RANDOM, require=["stationary"])
        for statements, code in ([before], 0), ([before, declining(8)], 1):
            result = run(library(*statements), RANDOM, known=known, require=["stationary"])
            assert result.exit_code == code
    pin(library(FAULT), known, RANDOM)
    assert run(library(FAULT, declining(8)), RANDOM, known=known).exit_code == 0


@pytest.mark.parametrize("operation", ["viterbi", "filtered"])
def test_no_declaration_hides_a_pinned_failure(tmp_path, known, operation):
    def library(declaration):
        call = f"textbook.{operation}(*given)[::-1]"
        return implementation(tmp_path, f"{declaration}\ndef {operation}(*given): return {call}")

    only = f"{operation}/[gp]*"
    assert len(pin(library("min_states = 2"), known, only).pins) == 2
    assert run(library("min_states = 2"), only, known=known, seed=7).exit_code == 0
    for declaration, words in (
        ("min_states = 4", "pinned cases were not run"),
        ("min_states = 2; families = ['gaussian']", "but the family poisson is not offered"),
    ):
        result = run(library(declaration), only, known=known, seed=7)
        assert any(check.wrong and words in summary(check) for check in result.checks)
    assert list(pin(library(declaration), known, only).pins) == [f"{operation}/gaussian"]


def test_a_new_fault_that_is_mended_replays_as_a_pass(library, known, tmp_path):
    pin(library(FAULT), known, RANDOM)
    faults = FAULT, "if n == 8: p[0] = 2"
    run(library(*faults), RANDOM, known=known, failures=tmp_path / "saved")
    saved, policy = saved_checks([tmp_path / "saved"]), Policy.of((), known)
    for statements, label in (faults, "fail"), ([FAULT], "pass"):
        (check,) = conform(Target.of(library(*statements)), saved, policy, failures=None).checks
        assert (check.label, "upgrade" in check.message) == (label, False)


def test_a_lax_validation_is_not_called_mended_when_it_is_not_required(tmp_path, known):
    path = implementation(tmp_path, "def stationary(transition): return 1")
    assert pin(path, known, "validation", require=["validation"]).pins
    assert [check.label for check in run(path, "validation", known=known).checks] == ["unsupported"]


def test_an_answer_that_varies_is_pinned_to_its_case_alone(library, known):
    erratic = "if n == 4: p[0] = int.from_bytes(os.urandom(6))"
    assert set(pin(library(erratic), known, RANDOM).pins[RANDOM].cases.values()) == {"*"}
    assert run(library(erratic), RANDOM, known=known).exit_code == 0
    assert run(library(erratic, "if n == 8: p[0] = 2"), RANDOM, known=known).exit_code == 1


def test_a_glob_excuses_what_fails_under_it_until_nothing_does(library, known):
    known.write_text('[failures]\n"stationary/[pr]*" = "four states"\n')
    result = run(library("if n == 24: p[0] = 2"), "stationary", known=known)
    assert (by_id(result)[RANDOM].label, by_id(result)[PERIODIC].label) == ("known failure", "pass")
    assert run(library(), "stationary", known=known).exit_code == 1
    assert run(library(), PERIODIC, known=known).exit_code == 0
    assert pin(library(), known, PERIODIC).reasons
    assert not pin(library(), known, "stationary").reasons


def test_a_pinned_glob_excuses_only_its_pinned_checks(library, known):
    known.write_text('[failures]\nstationary = "large chains"\n')
    fault = "if n == 24: p[0] = 2"
    found = pin(library(fault), known, "stationary")
    assert (list(found.reasons), list(found.pins)) == (["stationary"], [RANDOM])
    result = run(library(fault, "if not transition.trace(): p[0] = 2"), PERIODIC, known=known)
    assert result.exit_code == 1


def test_a_pin_of_other_cases_says_so_and_how_to_renew_it(library, known):
    case = next(iter(pin(library(FAULT), known, RANDOM).pins[RANDOM].cases))
    known.write_text(known.read_text().replace(case, "00000000"))
    (check,) = run(library(FAULT), RANDOM, known=known).checks
    assert (check.label, "upgrade" in check.message, "--pin" in check.message) == (
        "fail",
        True,
        True,
    )


def test_a_pin_lapses_with_its_line(library, known):
    reason = pin(library(FAULT), known, RANDOM).reasons[RANDOM]
    known.write_text(known.read_text().replace(f'"{RANDOM}" = "{reason}"', ""))
    assert run(library(FAULT), RANDOM, known=known).exit_code == 1
    assert run(library(), RANDOM, known=known).exit_code == 0


def test_pinning_again_changes_only_what_it_must(library, known):
    pin(library(FAULT), known, "stationary")
    before = known.read_bytes()
    pin(library("p *= 1 + 1e-13", FAULT), known, RANDOM, seed=4)
    assert known.read_bytes() == before


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_user_s_part_of_the_file_is_kept(known, ending):
    mine = f"# Ours.\n[failures] # why\n'{RANDOM}'  = 'soon' # a note\n# The end.\n"
    known.write_bytes(f'{mine}kernel = "gone"'.replace("\n", ending).encode())
    awkward = 'a "quote", \\, \x7f\x1b and β\n# From here on, the file is written by --pin.\n'
    new = KnownFailures({RANDOM: "soon", PERIODIC: awkward}, {RANDOM: Pin(2, {"12345678": "nan"})})
    for _ in range(2):
        known.write_bytes(rewritten(known, new))
        assert known.read_bytes().startswith(mine.replace("\n", ending).encode())
        assert read_known(known) == new


def test_a_file_that_cannot_be_rewritten_safely_is_refused(known):
    known.write_text('failures = { kernel = "inline" }\n')
    with pytest.raises(InputError, match="left as it was"):
        rewritten(known, KnownFailures({RANDOM: "new"}))


@pytest.mark.parametrize("seed", [0, 1])
def test_answers_to_vectors_are_held_to_the_pins(library, known, tmp_path, seed):
    pin(library(FAULT), known, RANDOM)
    write_vectors(tmp_path, selected([RANDOM]), "column", seed)
    for fault, code in (FAULT, 0), ("if n == 4: p[0] = 12345", 1), (f"{FAULT}\n    p[0] *= 2", 1):
        requests = (tmp_path / REQUESTS).read_bytes()
        answers = subprocess.check_output(Target.of(library(fault)).command, input=requests)
        (tmp_path / "answers").write_bytes(answers)
        assert grade(tmp_path, tmp_path / "answers", Policy.of((), known)).exit_code == code


def test_the_command_never_writes_over_anything_else(library, known, tmp_path):
    path, options = library(FAULT), ("--only", RANDOM, "--pin", "--known-failures")
    (project := tmp_path / "pyproject.toml").write_text("[project]\n")
    before = path.read_bytes()
    for other in project, path:
        assert ahmm("conform", path, *options, other, cwd=tmp_path).returncode == 2
    assert (project.read_text(), path.read_bytes()) == ("[project]\n", before)
    assert "--known-failures FILE" in ahmm("conform", path, "--pin").stderr
    broken = ahmm("conform", implementation(tmp_path, "import absent"), *options, known)
    assert (broken.returncode, known.exists()) == (3, False)
