"""A diagnosis is given only when it reproduces the wrong answers."""

import numpy as np
import pytest

from tests.verify.conformance.running import implementation, run
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.diagnosis.recursions import Recursion
from verify.conformance.explanation import explanation


def failure(directory, check, result):
    body = f"""
        import numpy as np
        def {check.partition("/")[0]}(*given):
            right = textbook.{check.partition("/")[0]}(*given)
            return {result}
    """
    (found,) = run(implementation(directory, body), check).checks
    assert found.outcome == "fail"
    return found


@pytest.mark.parametrize(
    ("check", "result"),
    [
        ("log_likelihood/gaussian", "right + 1e-7"),
        ("log_likelihood/gaussian", "-np.inf"),
        ("log_likelihood/gaussian", "np.nan"),
        ("log_likelihood/faint-states", "right + 6.65"),
        ("log_likelihood/impossible", "np.nan"),
        ("log_likelihood/unlikely-paths", "12345"),
        ("posteriors/gaussian", "right.round(7)"),
        ("posteriors/one-observation", "right * (1 + 1e-6)"),
        ("stationary/random", "right * (1 + 1e-7)"),
        ("viterbi/gaussian", "np.zeros(len(right))"),
        ("baum_welch_step/integers", "right | {'variances': -right['variances']}"),
    ],
)
def test_a_fault_that_is_on_no_list_gets_no_diagnosis(tmp_path, check, result):
    found = failure(tmp_path, check, result)
    assert found.diagnosis is None
    assert "no known mistake gives your answers" in explanation(found)


def test_a_gross_mistake_is_named_even_in_undeclared_single_precision(tmp_path):
    found = failure(tmp_path, "filtered/gaussian", "textbook.posteriors(*given).astype('f')")
    assert "You return the posteriors" in found.diagnosis.text


def test_an_erratum_is_named_before_the_transpose_that_it_amounts_to(tmp_path):
    found = failure(tmp_path, "population_moments/gaussian", "{k: v.mT for k, v in right.items()}")
    assert "(12) and (13)" in found.diagnosis.text


def test_a_floor_that_spares_zeros_is_named_in_single_precision(tmp_path):
    body = """
        import numpy as np
        precision = "float32"
        def filtered(transition, belief, emissions, observations):
            rows = []
            for logs in textbook.log_densities(emissions, observations):
                joint = belief * np.exp(logs - logs.max())
                joint = np.where(joint < np.finfo("f").tiny, 0, joint.clip(1e-10)).astype("f")
                rows.append(joint / joint.sum())
                belief = transition @ rows[-1]
            return rows
    """
    (found,) = run(implementation(tmp_path, body), "filtered/faint-states").checks
    assert "floor on the states' probabilities, such as 1e-10" in found.diagnosis.text


def test_a_sum_of_zero_that_is_taken_for_one_is_named(tmp_path):
    body = """
        import numpy as np
        def log_likelihood(transition, belief, emissions, observations):
            total = 0
            for logs in textbook.log_densities(emissions, observations):
                joint = belief * np.exp(logs - logs.max())
                total += logs.max() + np.log(joint.sum() or 1)
                belief = transition @ joint / (joint.sum() or 1)
            return total
    """
    (found,) = run(implementation(tmp_path, body), "log_likelihood/unlikely-paths").checks
    assert "a sum of 0 is replaced by 1" in found.diagnosis.text


@pytest.mark.parametrize("operation", ["log_likelihood", "filtered", "posteriors", "viterbi"])
def test_the_recursion_with_no_fault_put_in_is_right(operation):
    for name in "poisson", "zeros", "faint-states", "unlikely-paths":
        check = CHECKS[f"{operation}/{name}"]
        for case in check.cases(0):
            with np.errstate(all="ignore"):
                answer = {"value": getattr(Recursion(), operation)(case)}
            check.rule.judge(case, [answer], 2.0**-36)
