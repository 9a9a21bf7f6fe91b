"""Which changes between two runs fail an implementation."""

import pytest
from msgspec.structs import replace

from tests.verify.report.samples import claim, paper_run
from verify.conformance.results import ConformanceResult, ConformanceRun
from verify.report.content.comparison import regressions

STATES = {
    "right": {"outcome": "pass", "passed": 4},
    "choosy": {"outcome": "pass", "passed": 1, "declined": 3},
    "absent": {"outcome": "unsupported"},
    "lax": {"outcome": "unsupported", "failed": 1},
    "wrong": {"outcome": "fail", "passed": 3, "failed": 1},
    "known": {"outcome": "fail", "passed": 3, "failed": 1, "known": "later"},
    "spreading": {"outcome": "fail", "failed": 4, "known": "later"},
    "mended": {"outcome": "pass", "passed": 4, "known": "later"},
}


def run(state, seed=0):
    checks = [ConformanceResult(id="a/b", operation="a", cases=4, **STATES[state])] if state else []
    return ConformanceRun(implementation="x", convention="row", seed=seed, checks=tuple(checks))


@pytest.mark.parametrize(
    ("better", "worse", "kind"),
    [
        ("right", "wrong", "worse"),
        ("right", "known", "worse"),
        ("right", "lax", "worse"),
        ("right", "choosy", "worse"),
        ("known", "spreading", "worse"),
        ("mended", "known", "worse"),
        ("right", "absent", "removed"),
        ("known", "absent", "removed"),
        ("wrong", "absent", "removed"),
        ("right", None, "removed"),
    ],
)
def test_a_loss_is_a_regression_and_its_reverse_is_none(better, worse, kind):
    assert [change.kind for change in regressions(run(better), run(worse))] == [kind]
    assert regressions(run(worse), run(better)) == regressions(run(worse), run(worse)) == []


def test_a_case_lost_to_a_higher_least_size_is_a_regression():
    fewer = replace(run("right").checks[0], cases=3, passed=3)
    assert regressions(run("right"), replace(run("right"), checks=(fewer,), min_states=2))
    assert not regressions(run("right"), replace(run("right"), checks=(fewer,)))


def test_a_pass_that_now_needs_single_precision_is_a_regression():
    single = replace(run("right", seed=1), precision="float32")
    assert [change.kind for change in regressions(run("right"), single)] == ["worse"]
    assert regressions(single, run("right")) == regressions(run("wrong"), single) == []


def test_what_is_no_regression():
    hello = ConformanceResult(id="hello", operation="hello", outcome="error")
    broken = ConformanceRun(implementation="x", checks=(hello,))
    for old, new in (
        (run("known"), run("spreading", seed=1)),
        (run("absent"), run(None)),
        (broken, run("right")),
        (run("right"), broken),
        (paper_run(claim("a"), claim("b")), paper_run(claim("a"))),
    ):
        assert regressions(old, new) == []
