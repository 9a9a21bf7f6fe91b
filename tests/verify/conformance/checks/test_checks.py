"""The checks themselves: their cases, their expected values and what the docs say of them."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from numeric.model import HMM
from tests.command import ROOT
from verify import oracles
from verify.conformance.cases import random_models
from verify.conformance.cases.case import ConformanceCase, stored
from verify.conformance.cases.worked_models import SECTION_6, seeing, stuck
from verify.conformance.checks import learning, sampling
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.checks.rules import UNITS, Wrong
from verify.conformance.checks.structure import inside
from verify.conformance.operations import OPERATIONS
from verify.oracles.decomposition import decomposition

FROM_6_TO_3 = (0.25 + 0.75 * np.exp(-4.5)) / np.sqrt(2 * np.pi)


@pytest.mark.parametrize(
    ("check", "index", "value"),
    [
        ("log_likelihood/gaussian", 1, -6.479846898452),
        ("log_likelihood/zeros", 0, -2.756815599614),
        ("log_likelihood/outliers", 0, -4420.305232894 + np.log(FROM_6_TO_3)),
        ("log_likelihood/faint-states", 2, -40.5 - np.log(2) - 1.5 * np.log(2 * np.pi)),
        ("filtered/faint-states", 0, 1 / (1 + np.exp(np.outer([-12.5, 0, 12.5], [1, -1])))),
        ("viterbi/whole-path", 0, [0, 0]),
        ("log_likelihood/units", 0, 104.044237565262),
        ("log_likelihood/categorical", 0, np.log(0.033612)),
        ("log_likelihood/categorical", 1, np.log(0.033612)),
        ("log_likelihood/impossible", 1, -np.inf),
        ("total_log_likelihood/gaussian", 1, -12.959693796904),
        ("posteriors/zeros", 0, np.eye(3)),
        ("stationary/periodic", 0, [0.5, 0.25, 0.25]),
    ],
)
def test_known_values(check, index, value):
    expected = CHECKS[check].rule.expected(CHECKS[check].fixed[index])
    np.testing.assert_allclose(expected["value"], value, rtol=1e-12)


def test_the_decomposition_of_the_model_of_section_6():
    parts = decomposition(SECTION_6)
    assert (parts["beta"], parts["kappa"]) == (Fraction(111, 218), Fraction(-333, 1090))


def test_every_fixed_case_meets_the_hypotheses_of_its_check():
    for check in CHECKS.values():
        assert callable(check.fixed) or all(map(check.rule.admits, check.fixed)), check.id


def test_the_seed_alone_decides_the_cases():
    check = CHECKS["log_likelihood/poisson"]
    # A copy of a check does not remember its draws.
    first, again, other = (list(map(stored, replace(check).cases(seed))) for seed in (3, 3, 4))
    assert first == again != other


def test_a_path_is_judged_by_its_probability():
    check = CHECKS["viterbi/whole-path"]
    alternating = check.fixed[1]

    def judge(*path):
        check.rule.judge(alternating, [{"value": np.array(path, float)}], UNITS["float32"])

    judge(0, 1, 0)
    judge(1, 0, 1)
    for path, fault in (
        ((0, 0, 1), "-inf"),
        ((0, 1), "shape"),
        ((0, 1, 0.5), "0.5"),
        ((1, 2, 1), "2"),
    ):
        with pytest.raises(Wrong, match=fault):
            judge(*path)


@pytest.mark.parametrize("operation", ["posteriors", "filtered"])
def test_single_precision_excuses_the_rounding_of_a_small_probability_and_no_more(operation):
    rule, case = CHECKS[f"{operation}/gaussian"].rule, seeing(stuck(4.6), [0])
    right = rule.expected(case)["value"]
    assert 1e-5 < right[0, 1] < 1e-4
    single = right.astype(np.float32)
    for answer in single, [[single[0, 0], 1 - single[0, 0]]]:
        assert rule.accepts(case, [{"value": np.array(answer, float)}], UNITS["float32"])
    assert not rule.accepts(case, [{"value": right * [1, 0.9]}], UNITS["float32"])


def test_a_learned_model_is_judged_up_to_relabelling_and_equivalence():
    source = inside(np.random.default_rng(1), 4)
    twin = oracles.transformed(source.model, *source.point).astype(float)
    assert abs(twin - source.model.transition).max() > 0.05
    order, case = [2, 0, 3, 1], ConformanceCase(source.model, runs=1)
    answer = {"transition": twin[order][:, order], "components": np.array([2.0, 0, 2, 1])}
    learning.LEARN.judge(case, [answer], 0)
    with pytest.raises(Wrong, match="total variation"):
        learning.LEARN.judge(case, [answer | {"components": np.array([0.0, 1, 2, 2])}], 0)


def test_the_sampling_test_keeps_to_its_false_alarm_rate(monkeypatch):
    """At a rate that shows, and on a slow chain, whose outputs are far from independent."""
    monkeypatch.setattr(sampling, "FALSE_ALARM", 0.05)
    slow = HMM(
        SECTION_6.transition / 20 + np.eye(4, dtype=int) * Fraction(19, 20), SECTION_6.emissions
    )
    rng, case, alarms = np.random.default_rng(0), ConformanceCase(slow, length=100, runs=4), 0
    for _ in range(100):
        runs = [{"value": random_models.observed(rng, slow, 100, decimals=9)} for _ in range(4)]
        try:
            sampling.LAW.judge(case, runs, 0)
        except Wrong:
            alarms += 1
    assert alarms <= 5


def test_the_docs_give_every_operation_as_it_is_defined():
    page = (ROOT / "docs" / "conformance.md").read_text()
    for op in OPERATIONS.values():
        takes = ", ".join(f"{field.name}: {field.type}" for field in op.arguments)
        assert f"| `{op.name}({takes})` | `{op.returns}` | {op.summary} | {op.refuses} |" in page
