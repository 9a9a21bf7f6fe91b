"""What real libraries do is caught on every seed, and what they may do is not held against them."""

import pytest

from tests.verify.conformance.running import by_id, implementation, problems, run
from tests.verify.report.samples import program
from verify.conformance.checks.catalogue import selected
from verify.conformance.explanation import explanation
from verify.conformance.grading import grade
from verify.conformance.policy import Policy
from verify.conformance.vectors import write_vectors


@pytest.mark.parametrize("precision", ["float64", "float32"])
@pytest.mark.parametrize("fault", ["filtered_floor", "posteriors_isclose", "viterbi_epsilon"])
def test_a_floor_or_a_threshold_fails_the_same_checks_whatever_the_seed(tmp_path, fault, precision):
    path = implementation(tmp_path, f"from wrong_{fault} import *\nprecision = {precision!r}")
    operation = fault.partition("_")[0]
    only = [f"{operation}/{name}" for name in ("gaussian", "faint-states")]
    for seed in 1, 2:
        assert list(problems(run(path, *only, seed=seed))) == [f"{operation}/faint-states"]


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("raise RuntimeError('exactly singular')", "pass"),
        ("return None", "fail"),
        ("os._exit(1)", "fail"),
    ],
)
def test_any_error_is_a_refusal_but_no_result_is_not(tmp_path, body, outcome):
    path = implementation(tmp_path, f"def stationary(*_): {body}\nbaum_welch_step = stationary")
    checks = run(path, "*/not-unique", "*/repeated-values", "stationary/periodic").checks
    assert [check.outcome for check in checks] == ["fail", outcome, outcome]
    assert not any("diagnosis" in explanation(check) for check in checks)


@pytest.mark.parametrize(
    ("needed", "name", "text"),
    [
        (
            "Rscript",
            "a.R",
            'convention <- "row"\nstationary <- function(p) if (p[1] < 1) solve(0 * p)',
        ),
        (
            "octave-cli",
            "a.m",
            "function s = a()\ns = struct('convention', 'row', 'stationary', @f);\nend\n"
            "function r = f(p)\nr = []; if p(1) < 1, error('singular'); end\nend\n",
        ),
    ],
    ids=["R", "Octave"],
)
def test_other_languages_also_tell_an_error_from_no_result(tmp_path, needed, name, text):
    program(needed)
    (tmp_path / name).write_text(text)
    (check,) = run(tmp_path / name, "*/not-unique").checks
    assert (check.passed, check.failed) == (1, 1)
    assert "not a real number" in check.message


def test_an_answer_that_is_missing_from_a_file_is_no_refusal(tmp_path):
    write_vectors(tmp_path, selected(["*/not-unique", "stationary/periodic"]), "row", 0)
    hello = '{"reply":0,"protocol":1,"convention":"row","operations":["stationary"],"min_states":4}'
    (tmp_path / "answers.jsonl").write_text(hello)
    periodic, not_unique = grade(tmp_path, tmp_path / "answers.jsonl", Policy()).checks
    assert (periodic.cases, not_unique.outcome) == (1, "unsupported")
    (tmp_path / "answers.jsonl").write_text(hello.replace(":4", ":1"))
    assert grade(tmp_path, tmp_path / "answers.jsonl", Policy()).checks[1].failed == 2


@pytest.mark.parametrize("least", [2, 4])
def test_a_least_number_of_states_is_respected_and_overflow_is_still_caught(tmp_path, least):
    body = f"""
        import wrong_baum_welch_overflow
        min_states = {least}
        def guarded(function):
            return lambda *given: function(*given) if len(given[0]) >= {least} else 1 / 0
        log_likelihood = guarded(textbook.log_likelihood)
        baum_welch_step = guarded(wrong_baum_welch_overflow.baum_welch_step)
    """
    only = "log_likelihood/gaussian", "*/merged-models", "baum_welch_step/integers"
    result = run(implementation(tmp_path, body), *only, require=["log_likelihood"])
    assert list(problems(result)) == ["baum_welch_step/integers"]
    overflow = by_id(result)["baum_welch_step/integers"]
    assert overflow.witness.states == least
    assert "overflows" in overflow.diagnosis.text
