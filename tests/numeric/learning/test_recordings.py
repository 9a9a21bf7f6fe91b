"""Noise of any shape, records without noise, and several sequences."""

import numpy as np
import pytest

from benchmarks import learning_cases as cases
from numeric import HMM, Categorical, Gaussian, Mixture, log_likelihood, sample
from numeric.learning import detect_aliasing, learn


@pytest.mark.parametrize("noise", cases.NOISES)
@pytest.mark.parametrize(
    ("chain", "verdict"), [(cases.CHANNEL, "aliased"), (cases.SWITCH, "not-aliased")]
)
def test_the_shape_of_the_noise_adds_no_state(chain, verdict, noise):
    y = cases.noisy(chain, noise, 10_000, 0)
    found = learn(y)
    assert (found.verdict, len(found.emissions), found.model.n) == (verdict, 2, chain.n)
    assert found.log_likelihood == pytest.approx(log_likelihood(found.model, y))
    dwell = max(found.estimates.levels, key=lambda level: level.mean.value).mean_dwell
    assert abs(dwell.value - (10 if chain.n == 3 else 12.5)) < 4 * dwell.standard_error < 5


@pytest.mark.parametrize("outputs", [None, 2])
def test_heavy_tails_get_mixtures_with_or_without_the_number_of_levels(outputs):
    found = learn(cases.noisy(cases.SWITCH, "Student's t", 10_000, 1), outputs=outputs)
    assert found.verdict == "not-aliased"
    assert [type(one) for one in found.emissions] == [Mixture, Mixture]


def test_an_idealised_record_says_what_its_symbols_stand_for():
    y = np.where(cases.noisy(cases.CHANNEL, "none", 10_000, 2), -1.5, 0.25)
    y[::17] = np.nan
    found = learn(y)
    assert (found.verdict, found.symbols) == ("aliased", (-1.5, 0.25))
    assert [one.probabilities for one in found.emissions] == [(1, 0), (0, 1)]
    assert [level.sd.value for level in found.estimates.levels] == [0, 0]


@pytest.mark.parametrize("known", [False, True])
def test_symbols_that_are_misread_at_random_are_not_aliasing(known):
    outputs = [Categorical([0.9, 0.1]), Categorical([0.15, 0.85])]
    found = learn(sample(HMM(cases.SWITCH.transition, outputs), 10_000), outputs if known else None)
    assert (found.verdict, found.model.n) == ("not-aliased", 2)
    assert found.emissions[1].probabilities == pytest.approx((0.15, 0.85), abs=0.03)


@pytest.mark.parametrize("name", cases.SEVERAL_SEQUENCES)
def test_several_sequences(name):
    record, verdict = cases.SEVERAL_SEQUENCES[name]
    assert detect_aliasing(record(0)).verdict == verdict


def test_a_common_start_is_fitted():
    assert learn(cases.common_start(1)).model.initial == pytest.approx([1, 0], abs=0.01)


@pytest.mark.parametrize("count", [8, 50])
def test_an_absorbing_level_has_no_dwell_time(count):
    dark, *others = learn(cases.bleaching(1)[:count]).estimates.levels
    assert (dark.mean_dwell, dark.time_constants) == (None, ())
    assert all(5 < level.mean_dwell.value < 30 for level in others)


def test_an_absorbing_level_is_found_in_symbols_that_are_misread():
    found = learn([np.round(one / 0.9).clip(0, 2) for one in cases.bleaching(0)])
    assert (found.verdict, found.model.n) == ("not-aliased", 3)
    assert found.estimates.levels[0].mean_dwell is None


def test_an_idealised_record_may_have_many_levels():
    model = HMM(0.9 * np.eye(8) + 0.1 / 8, map(Categorical, np.eye(8)))
    found = learn(sample(model, 5_000))
    assert (found.verdict, found.emissions) == ("not-aliased", model.distinct)


def test_the_steps_of_a_coarse_converter_are_not_levels():
    y = np.round(sample(cases.gaussian_hmm(cases.SWITCH.transition, [0, 12]), 10_000) / 3)
    found = learn(y)
    assert (found.verdict, len(found.symbols), found.model.n) == ("not-aliased", 6, 2)


def test_chance_in_the_bins_is_not_aliasing():
    """On bins alone, each of these has p < 0.01."""
    for seed in 17, 37, 44, 54:
        assert not detect_aliasing(cases.noisy(cases.SWITCH, "a ratio", 3_000, seed)).aliased


@pytest.mark.parametrize(
    ("model", "length", "seed"),
    [(cases.OVERLAPPING, 10_000, 12), (cases.random_aliased(19), 1_000, 19)],
)
def test_levels_that_bins_miss_are_not_taken_for_one_mixture(model, length, seed):
    found = learn(sample(model, length, seed))
    assert (found.model.n, len(found.emissions)) == (model.n, len(model.distinct))


@pytest.mark.parametrize("seed", [471, 571])
def test_a_level_with_few_visits_is_not_taken_for_noise(seed):
    found = detect_aliasing(sample(cases.random_slow_aliased(seed), 1_000, seed))
    assert [type(one) for one in found.emissions] == [Gaussian] * 3
