"""A mistake that fits a few odd cases by chance is not named."""

import subprocess

import pytest

from tests.verify.conformance.running import by_id, implementation, run
from verify.conformance.checks.catalogue import selected
from verify.conformance.grading import grade
from verify.conformance.policy import Policy
from verify.conformance.vectors import REQUESTS, write_vectors
from verify.conformance.wire.target import Target

FLOORED = """
import numpy as np
exact = textbook.log_densities
textbook.log_densities = lambda *given: np.maximum(exact(*given), np.log(1e-20))
from textbook import filtered, log_likelihood
"""
WIDENED = """
def viterbi(transition, initial, emissions, y):
    return textbook.viterbi(transition, initial, [e | {"sd": e["sd"] + 1e-3} for e in emissions], y)
"""
EXPONENTIATED = """
import numpy as np
exact = textbook.log_densities
textbook.log_densities = lambda *given: np.log(np.exp(exact(*given)))
min_states = 3
from textbook import filtered
"""
PADDED = """
def viterbi(transition, *rest):
    return textbook.viterbi(transition + 1e-30, *rest)
"""
NORMALISING = """
import numpy as np
def log_likelihood(transition, belief, emissions, y):
    total = 0
    for logs in textbook.log_densities(emissions, y):
        joint = np.log(belief) + logs
        total += (whole := np.logaddexp.reduce(joint))
        belief = transition @ np.exp(joint - whole)
    return total
"""


@pytest.mark.parametrize(
    ("body", "name", "words"),
    [
        (FLOORED, "filtered/rare-symbols", "A floor on the densities"),
        (FLOORED, "log_likelihood/impossible", "such as 1e-20"),
        (NORMALISING, "log_likelihood/impossible", "Dividing by a sum of 0"),
        (NORMALISING, "log_likelihood/unlikely-paths", "Losing a state"),
        (EXPONENTIATED, "filtered/unlikely-paths", "underflows"),
        (PADDED, "viterbi/unlikely-paths", "such as 1e-30"),
        (WIDENED, "viterbi/units", None),
    ],
    ids=range(7),
)
def test_the_true_mistake_is_named_or_none(tmp_path, body, name, words):
    (check,) = run(implementation(tmp_path, body), name).checks
    assert check.outcome == "fail"
    assert words in check.diagnosis.text if words else check.diagnosis is None


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_misread_sd_changes_a_path_on_every_seed(tmp_path, seed):
    misread = implementation(tmp_path, WIDENED.replace("+ 1e-3", "** 0.5"))
    (check,) = run(misread, "viterbi/gaussian", seed=seed).checks
    assert check.diagnosis.text == "You read sd as a variance."


def test_answers_to_vectors_rule_out_a_coincidence_too(tmp_path):
    write_vectors(tmp_path, selected(["filtered/gaussian", "filtered/rare-symbols"]), "column", 0)
    command = Target.of(implementation(tmp_path, FLOORED)).command
    answers = tmp_path / "answers"
    answers.write_bytes(subprocess.check_output(command, input=(tmp_path / REQUESTS).read_bytes()))
    found = by_id(grade(tmp_path, answers, Policy()))["filtered/rare-symbols"]
    assert "A floor on the densities" in found.diagnosis.text
