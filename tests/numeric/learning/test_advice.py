"""Each piece of advice is followed, and works. Thinning correlated noise is in test_diagnostics."""

import re

import numpy as np
import pytest
from scipy.linalg import expm

from benchmarks import learning_cases as cases
from numeric import HMM, Gaussian, baum_welch_step, log_likelihood, sample
from numeric.learning import detect_aliasing, learn
from numeric.learning.diagnostics.verdict_notes import FEWEST_CHANGES
from numeric.sampling import sample_with_states


def test_sequences_that_differ_pass_group_by_group():
    sequences = cases.two_populations(1)
    (objection,) = detect_aliasing(sequences).objections
    assert objection.kind == "sequences-differ"
    assert {detect_aliasing(one).verdict for one in sequences[::3]} <= {"undecided", "not-aliased"}
    assert not detect_aliasing(sequences[:15]).objections
    assert detect_aliasing(sequences[15:]).verdict == "not-aliased"


def test_frames_of_a_camera_pass_once_they_are_thinned_as_advised():
    chain = expm(np.array([[-0.05, 0.08], [0.05, -0.08]]) / 10)
    states = sample_with_states(cases.gaussian_hmm(chain, [0, 1]), 100_000).states
    y = states.reshape(-1, 10).mean(axis=1) + np.random.default_rng(0).normal(0, 0.18, 10_000)
    (objection,) = detect_aliasing(y).objections
    stride = int(re.search(r"--every (\d+)", objection.advice)[1])
    assert detect_aliasing(y[::stride]).verdict == "not-aliased"


def test_hum_passes_once_a_wave_of_the_stated_period_is_subtracted():
    times = np.arange(10_000)
    y = sample(cases.gaussian_hmm(cases.SWITCH.transition, [0, 4]), len(times))
    y = y + 0.5 * np.sin(2 * np.pi * times / 50)
    period = float(re.search(r"about ([\d.]+) samples", detect_aliasing(y).objections[0].reason)[1])
    waves = np.array([wave(2 * np.pi * times / period) for wave in (np.sin, np.cos)]).T
    cleaned = y - waves @ np.linalg.lstsq(waves, y - y.mean())[0]
    assert detect_aliasing(cleaned).verdict == "not-aliased"


@pytest.mark.parametrize(
    "given", [{"outputs": 2}, {"emissions": [Gaussian(0, 1), Gaussian(4.5, 1)]}]
)
def test_wrong_outputs_pass_once_they_are_estimated(given):
    y = sample(cases.SLOW, 20_000)
    found = detect_aliasing(y, **given)
    assert "be estimated" in found.objections[0].advice
    assert detect_aliasing(y).verdict == "not-aliased"


def test_a_drift_passes_once_it_is_subtracted_or_the_stretch_is_short():
    times = np.arange(20_000)
    y = sample(cases.gaussian_hmm(cases.SWITCH.transition, [0, 4]), len(times)) + times / len(times)
    assert "Subtract the drift" in detect_aliasing(y).objections[0].advice
    assert detect_aliasing(y - np.polyval(np.polyfit(times, y, 1), times)).verdict == "not-aliased"
    assert detect_aliasing(y[:3_000]).verdict == "not-aliased"


def test_too_many_levels_pass_in_a_stretch_that_has_fewer():
    chain = 0.8 * np.eye(7) + 0.2 / 7
    halves = [cases.gaussian_hmm(chain, range(low, low + 56, 8)) for low in (0, 56)]
    y = np.concatenate([sample(half, 1_500, seed) for seed, half in enumerate(halves)])
    advice = {one.kind: one.advice for one in detect_aliasing(y).objections}
    assert "shorter stretch" in advice["too-many-states"]
    found = detect_aliasing(y[:1_500])
    assert (found.verdict, len(found.emissions)) == ("not-aliased", 7)


def test_baum_welch_fits_the_further_states_that_it_is_advised_for():
    y = sample(cases.TWO_PAIRS, 20_000)
    found = learn(y)
    assert "numeric.baum_welch_step" in found.objections[0].advice
    staying = np.array([0.8, 0.4, 0.8, 0.4])
    model = HMM(np.diag(staying) + (1 - staying) / 4, cases.TWO_PAIRS.emissions)
    for _ in range(60):
        model = baum_welch_step(model, y)[0]
    assert log_likelihood(model, y) > log_likelihood(cases.TWO_PAIRS, y)


def test_the_advised_number_of_changes_is_enough_to_show_strong_aliasing():
    """The aliased level lasts 3 or 30 samples, equally often, and the other one 10."""
    chain = [[0.9, 1 / 3, 1 / 30], [0.05, 2 / 3, 0], [0.05, 0, 29 / 30]]
    model = cases.gaussian_hmm(chain, [5, 0, 0])

    def share_found(changes):
        samples = (sample(model, int(changes * (10 + 16.5) / 2), seed) for seed in range(30))
        return np.mean([detect_aliasing(y, model.distinct).aliased for y in samples])

    assert share_found(FEWEST_CHANGES) > 0.8
    assert share_found(FEWEST_CHANGES / 2) < 0.7


def test_a_list_of_dwells_is_undecided_until_its_rows_are_repeated():
    y = cases.noisy(cases.CHANNEL, "none", 10_000, 3)
    starts = np.flatnonzero(np.diff(y, prepend=-1))
    levels, durations = np.array(["C", "O"])[y[starts]], np.diff(starts, append=len(y))
    found = detect_aliasing(levels)
    assert found.verdict == "undecided" and "repeat each row" in found.notes[0]
    assert detect_aliasing(levels.repeat(durations)).verdict == "aliased"
