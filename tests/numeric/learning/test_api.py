"""The interface of `learn` and `detect_aliasing`, and awkward data."""

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from benchmarks.learning_cases import SECTION_6, SLOW, gaussian_hmm, squared_error
from numeric import HMM, Categorical, Gaussian, InputError, Poisson, sample
from numeric.learning import detect_aliasing, learn
from numeric.spectral import learn_spectral

Y = sample(SECTION_6, 4_000, 1)


@pytest.fixture(scope="module")
def clean():
    return learn(Y)


@pytest.mark.parametrize(("scale", "offset"), [(1e-12, 0), (1e30, 0), (1, 1e8)])
def test_units_change_nothing(clean, scale, offset):
    found = learn(scale * Y + offset)
    assert found.model.transition == pytest.approx(clean.model.transition, abs=1e-4)
    assert found.estimates.kappa.standard_error == pytest.approx(
        clean.estimates.kappa.standard_error, rel=0.05
    )


def test_the_global_seed_changes_nothing(clean):
    np.random.seed(7)
    assert learn(Y.tolist()).model == clean.model


def test_the_pair_is_last_and_in_the_papers_order(clean):
    model = clean.model
    assert [round(one.mean) for one in model.emissions] == [3, 6, 0, 0]
    assert model.emissions[2] == model.emissions[3]
    assert model.transition[2:, 2].sum() > model.transition[2:, 3].sum()
    assert clean.estimates.levels[-1].states == (2, 3)


def test_detection_agrees_with_learning(clean):
    found = detect_aliasing(Y)
    assert (found.aliased, found.p_value, found.samples) == (True, clean.p_value, 4_000)


def test_known_outputs_are_kept_as_given():
    given = [Gaussian(6, 1), Gaussian(0, 1), Gaussian(3, 1)]
    assert learn(Y, given).model.emissions == (given[0], given[2], given[1], given[1])


def test_ranges_cover_a_model_that_is_not_identifiable():
    columns = [
        [0.1, 0.6, 0.2, 0.1],
        [0.2, 0.1, 0.1, 0.6],
        [0.7, 0.1, 0.1, 0.1],
        [0.1, 0.5, 0.1, 0.3],
    ]
    truth = gaussian_hmm(np.transpose(columns), [4, 8, 0, 0])
    found = learn(sample(truth, 30_000))
    low, high = (ends[np.ix_([0, 1, 3, 2], [0, 1, 3, 2])] for ends in found.ranges)
    assert found.identifiable is False
    assert (high - low).max() > 0.2
    assert (low - 0.03 <= truth.transition).all() and (truth.transition <= high + 0.03).all()


def test_sequences_are_not_joined():
    """Joined, these would switch level every 20 samples like a clock, which is aliasing."""
    noise = np.random.default_rng(0).normal(size=(100, 20))
    parts = [row + 5 * (k % 2) for k, row in enumerate(noise)]
    found = learn(parts)
    assert (found.verdict, found.aliased) == ("undecided", False)
    assert found.model.transition.diagonal().min() > 0.999
    assert learn(np.concatenate(parts)).verdict in ("aliased", "outside-model")


def test_many_short_sequences_add_up():
    assert (
        squared_error(learn(list(sample(SECTION_6, 10_000).reshape(-1, 10))).model, SECTION_6)
        < 0.03
    )


@pytest.mark.parametrize("step", [0.25, 1])
def test_a_converters_grid_is_not_taken_for_levels(step):
    found = learn(np.round(sample(SECTION_6, 10_000) / step).astype(np.int16))
    assert (found.verdict, found.model.n) == ("aliased", 4)


def test_rounded_values_do_not_collapse_a_variance():
    y = Y[:400].copy()
    y[::6] = np.round(y[::6] / 3) * 3
    assert min(one.sd for one in learn(y).closest.emissions) > 0.1


@pytest.mark.parametrize("glitch", [100, 9.9e37])
def test_a_glitch_gets_an_output_and_a_note(glitch):
    y = Y.copy()
    y[500] = glitch
    found = learn(y)
    assert found.verdict == "aliased"
    assert [one.mean for one in found.emissions] == pytest.approx([3, 6, glitch, 0], abs=0.2)
    assert any("accounts for only" in note for note in found.notes)


def test_outputs_of_very_different_widths():
    outputs = [Gaussian(3, 1), Gaussian(6, 1), Gaussian(0, 0.01), Gaussian(0, 0.01)]
    found = learn(sample(HMM(SECTION_6.transition, outputs), 5_000))
    assert [one.sd for one in found.model.emissions] == pytest.approx([1, 1, 0.01, 0.01], rel=0.1)


def test_close_outputs_are_two_levels_and_not_a_pair():
    found = learn(sample(gaussian_hmm(SECTION_6.transition, [3, 6, 0, 0.7]), 5_000))
    assert (found.verdict, len(found.emissions)) == ("not-aliased", 4)


def test_a_periodic_chain():
    cycle = gaussian_hmm(np.roll(np.eye(3), 1, axis=0), [0, 0, 3])
    assert squared_error(learn(sample(cycle, 1_000)).model, cycle) < 1e-4


def test_white_noise_has_one_output():
    found = learn(np.random.default_rng(0).normal(size=1_000))
    assert (found.verdict, found.p_value, found.model.n) == ("undecided", 1, 1)


def test_few_changes_of_level_leave_it_undecided_until_there_are_more():
    found = learn(sample(SLOW, 1_000))
    assert (found.verdict, found.model.n) == ("undecided", 3)
    assert "Record at least 100 changes" in found.notes[0]
    assert learn(sample(SLOW, 20_000)).verdict == "not-aliased"


def test_a_transition_never_seen_is_not_claimed_to_be_impossible():
    cycle = gaussian_hmm(0.8 * np.eye(3) + 0.2 * np.roll(np.eye(3), 1, axis=0), [0, 9, 18])
    never = learn(sample(cycle, 600)).estimates.merged[2][0]
    assert never.value == 0
    assert 0.002 < never.standard_error < 0.01


def test_the_papers_method_is_available_by_name():
    found = learn(Y, SECTION_6.distinct, method="paper")
    weights = np.bincount(SECTION_6.labels, SECTION_6.stationary)
    direct = learn_spectral(Y, SECTION_6.distinct, weights)
    assert (found.verdict, found.p_value) == ("aliased", None)
    assert found.model.transition == pytest.approx(direct.model.transition, abs=0.1)
    assert squared_error(learn(Y, method="paper").model, SECTION_6) < 0.2


@pytest.mark.parametrize(
    ("y", "options", "message"),
    [
        (Y[:49], {}, "too little data: 49 samples"),
        ([], {}, "too little data"),
        (list(Y.reshape(-1, 2)), {}, "three or more samples in a row"),
        ([2.5] * 100, {}, "every sample is 2.5"),
        ([0] * 50 + [1] * 50, {"family": "gaussian"}, "only 2 different values"),
        (np.append(Y, np.inf), {}, "observation 4001"),
        (np.append(Y, np.nan), {"method": "paper"}, "need every sample"),
        (np.where(np.arange(4000) % 3, Y, np.nan), {}, "stretches without a gap"),
        (np.full(100, np.nan), {}, "0 samples"),
        (Y * 1e200, {}, "rescale"),
        (Y.reshape(-1, 4), {}, "shape"),
        (Y, {"family": "poisson"}, "not a count"),
        (Y, {"emissions": [Poisson(2)]}, "not a count"),
        (Y, {"family": "gamma"}, "poisson or categorical"),
        (Y, {"family": "categorical"}, "at most 11"),
        (Y, {"outputs": 12}, "1 to 11"),
        (Y, {"outputs": 2.5}, "1 to 11"),
        (Y, {"emissions": []}, "1 to 11"),
        (Y, {"emissions": [Categorical([0.5, 0.5])]}, "not a symbol"),
        ([0, 1, 2] * 30, {"emissions": [Categorical([0.5, 0.5, 0])]}, "none of the outputs"),
        (Y, {"emissions": SECTION_6.distinct, "outputs": 3}, "either"),
        (Y, {"level": 0}, "level"),
        (Y, {"method": "spectral"}, "likelihood or paper"),
    ],
)
def test_bad_input_is_named(y, options, message):
    with pytest.raises(InputError, match=message):
        learn(y, **options)


def test_learning_uses_one_thread_of_blas_and_gives_the_others_back():
    def threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    y, during = np.random.default_rng(0).normal(size=200), []
    learn(y)
    with threadpool_limits(2):
        before = threads()
        learn(y, progress=lambda: during or during.append(threads()))
        assert (during[0], threads()) == ({1}, before)
