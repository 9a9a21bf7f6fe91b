"""Forward, forward–backward and Viterbi, against routes that share no code with them."""

import weakref
from fractions import Fraction
from itertools import product
from math import inf

import numpy as np
import pytest

from benchmarks.harness import peak_memory
from numeric import smoothing
from numeric._compiled.densities import Densities
from numeric.emissions import Categorical, Gaussian, Poisson
from numeric.errors import InputError
from numeric.expectations import expected_statistics
from numeric.inference import filtered, likelihood, log_likelihood, posteriors, viterbi
from numeric.model import HMM
from numeric.observations import Sequences
from numeric.sampling import sample
from tests.numeric.float_models import FAMILIES, A, W, gaussians, in_logarithms, random_model
from verify import oracles


def assert_most_probable(model, y, path):
    with np.errstate(divide="ignore"):
        steps, start = np.log(model.transition.astype(float)), np.log(model.initial.astype(float))
    logs = np.transpose([emission.log_density(y) for emission in model.emissions])
    best = start + logs[0]
    for row in logs[1:]:
        best = (steps + best).max(axis=1) + row
    found = start[path[0]] + steps[path[1:], path[:-1]].sum() + logs[range(len(y)), path].sum()
    assert found == pytest.approx(best.max(), rel=1e-13)


def assert_agrees(model, y, tolerance=1e-11):
    assert_most_probable(model, y, viterbi(model, y))
    total, forward, smoothed, steps = in_logarithms(model, y)
    assert log_likelihood(model, y) == pytest.approx(total, rel=1e-12)
    np.testing.assert_allclose(filtered(model, y), forward, rtol=0, atol=tolerance)
    np.testing.assert_allclose(posteriors(model, y), smoothed, rtol=0, atol=tolerance)
    statistics = expected_statistics(model, y)
    np.testing.assert_allclose(statistics.transitions, steps, rtol=tolerance, atol=tolerance)
    np.testing.assert_allclose(statistics.initial, smoothed[0], rtol=0, atol=tolerance)


@pytest.fixture
def short_blocks(monkeypatch):
    """Blocks of 7 observations, of which only a few are kept for the backward pass."""
    monkeypatch.setattr(smoothing, "block_length", lambda width: 7)
    monkeypatch.setattr(smoothing, "KEPT_CELLS", 100)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 8, 9, 33])
def test_every_family_and_size(family, n):
    model = random_model(n, family, n)
    assert_agrees(model, sample(model, 120, seed=n))


@pytest.mark.parametrize("family", FAMILIES)
def test_against_high_precision(family):
    model = random_model(0, family, 3)
    y = sample(model, 12)
    expected = float(oracles.log_likelihood(model, y))
    assert log_likelihood(model, y) == pytest.approx(expected, rel=1e-14)
    expected = np.array(oracles.posteriors(model, y), dtype=float)
    np.testing.assert_allclose(posteriors(model, y), expected, rtol=1e-11)


@pytest.mark.parametrize("gap", [10, 21.4, 21.5, 25, 30.3, 33, 37, 38, 40, 1000])
def test_a_state_that_is_nearly_impossible_now_and_needed_later(gap):
    # Neither state can be left. The first half speaks for one, and the second for the other.
    model = HMM(np.eye(2), gaussians(0, gap), [0.5, 0.5])
    for half in 1, 2, 50:
        y = [0] * half + [gap] * half
        assert_agrees(model, y, tolerance=1e-8)
        np.testing.assert_allclose(posteriors(model, y), 0.5, rtol=1e-7)


@pytest.mark.parametrize("seed", range(150))
def test_outliers_with_zero_and_tiny_probabilities(seed, short_blocks):
    rng = np.random.default_rng(seed)
    n = rng.integers(2, 11)

    def law():
        entries = rng.choice([0, 0, 0, 1, 1e-30, 1e-120, 1e-199, 1e-240, 1e-310], n) * rng.random(n)
        entries[rng.integers(n)] = 1
        return entries / entries.sum()

    means = rng.integers(0, 6, n) * rng.choice([1, 5, 12, 40])
    model = HMM(np.array([law() for _ in range(n)]).T, gaussians(*means), law())
    y = rng.choice(means, 40) + rng.normal(size=40) * rng.choice([1, 1, 1, 30], 40)
    assert_agrees(model, y, tolerance=1e-9)


@pytest.mark.parametrize("seed", range(20))
def test_outputs_of_probability_zero(seed, short_blocks):
    rng = np.random.default_rng(seed)
    laws = rng.random((11, 5)) * (rng.random((11, 5)) < 0.3) + np.eye(5)[rng.integers(0, 5, 11)]
    laws /= laws.sum(axis=1, keepdims=True)
    model = HMM(laws[:5].T, map(Categorical, laws[5:10]), laws[10])
    assert_agrees(model, sample(model, 50, seed))


def test_an_outlier_leaves_the_odds_between_aliased_states_alone():
    model = HMM(A, W.emissions, [0.25, 0.25, 0.1, 0.4])
    np.testing.assert_allclose(posteriors(model, [-1e12]), [[0, 0, 0.2, 0.8]], atol=1e-15)
    assert viterbi(model, [-1e12]).tolist() == [3]


def test_a_path_is_decoded_to_the_last_digit_after_a_forced_outlier():
    model = HMM([[0, 0, 0], [0.5, 0.5, 0.5], [0.5, 0.5, 0.5]], gaussians(1e9, 0, 1), [1, 0, 0])
    assert viterbi(model, [0, 0.5 + 1e-9, 0.5 - 1e-9]).tolist() == [0, 2, 1]


def test_impossible_observations():
    stuck = HMM(np.eye(2), [Categorical([1, 0, 0]), Categorical([0, 1, 0])], [0.5, 0.5])
    cases = (stuck, [0, 1]), (stuck, [2]), (stuck, [1] + [0] * 20_000)
    for model, y in (*cases, (HMM([[1]], [Poisson(0)]), [0, 1]), (W, [1e200])):
        assert log_likelihood(model, y) == -inf
        assert likelihood(model, y) == 0
        for function in posteriors, filtered, viterbi, expected_statistics:
            with pytest.raises(InputError, match="probability 0"):
                function(model, y)


@pytest.mark.parametrize("family", FAMILIES)
def test_sequences_are_independent_wherever_the_blocks_end(family, short_blocks):
    model = random_model(1, family, 4)
    ys = [sample(model, length, length) for length in (7, 1, 0, 1, 5, 30, 14, 2)]
    totals, _, smoothed, steps = zip(*(in_logarithms(model, y) for y in ys if len(y)), strict=True)
    assert log_likelihood(model, ys) == pytest.approx(sum(totals), rel=1e-13)
    np.testing.assert_allclose(posteriors(model, ys), np.vstack(smoothed), atol=1e-12)
    paths = np.split(viterbi(model, ys), np.cumsum(list(map(len, ys)))[:-1])
    for y, path in zip(ys, paths, strict=True):
        if len(y):
            assert_most_probable(model, y, path)
    statistics = expected_statistics(model, ys)
    np.testing.assert_allclose(statistics.transitions, sum(steps), atol=1e-12)
    np.testing.assert_allclose(statistics.initial, sum(rows[0] for rows in smoothed), atol=1e-12)


def test_posteriors_of_a_long_sequence_sum_to_one():
    assert abs(posteriors(W, sample(W, 300_000)).sum(axis=1) - 1).max() < 1e-12


@pytest.mark.parametrize("n", [3, 4, 5, 6, 13])
def test_posteriors_need_no_second_table(n):
    model = random_model(0, "gaussian", n)
    y = sample(model, 300_000)
    size = posteriors(model, y).nbytes
    assert peak_memory(lambda: posteriors(model, y)) < 1.3 * size


def test_a_tie_goes_to_the_first_state():
    for n in 3, 6, 11:
        transition = np.full((n, n), 1 / n)
        model = HMM(transition, gaussians(9, *[0] * (n - 1)), transition[0])
        assert viterbi(model, [[0, 9, 0], [0]]).tolist() == [1, 0, 1, 1]


def test_a_copy_with_another_start_does_not_share_the_layout():
    model = HMM(A, W.emissions, [0, 0, 1, 0])
    for one in model, model.at_stationary(), model:
        assert_agrees(one, [3.0, 0.0, 6.0])


def test_a_layout_is_kept_until_its_model_is_dropped():
    model = random_model(0, "gaussian", 3)
    layout = weakref.ref(smoothing.laid_out(smoothing.Filter, model))
    assert layout() is smoothing.laid_out(smoothing.Filter, model)
    del model
    assert layout() is None


def test_parameters_may_change_between_calls():
    start = np.array([1.0, 0])
    bare = smoothing.Parameters(np.eye(2), start, gaussians(0, 1), np.arange(2))
    assert viterbi(bare, [0.5]).tolist() == [0]
    start[:] = 0, 1
    assert viterbi(bare, [0.5]).tolist() == [1]


def test_one_model_meets_ever_larger_counts_and_then_small_ones():
    model = HMM([[0.9, 0.3], [0.1, 0.7]], [Poisson(2), Poisson(200)])
    for y in [0], [1, 0], [2], [255, 3], [256, 3], [257, 256, 256], [10**4, 0], [1, 2]:
        assert_agrees(model, y)


def test_no_observations():
    assert log_likelihood(W, []) == 0
    assert posteriors(W, []).shape == filtered(W, []).shape == (0, 4)
    assert viterbi(W, []).shape == (0,)


def test_exact_likelihood_is_the_sum_over_paths():
    coins = [Categorical([Fraction(k, 7), Fraction(7 - k, 7)]) for k in (0, 3, 5, 5)]
    model = HMM(A, coins)
    words = list(product([0, 1], repeat=4))
    for word in words:
        table = [[coin.probabilities[symbol] for coin in coins] for symbol in word]
        assert likelihood(model, word) == oracles.sequence_probability(model, table)
    assert sum(likelihood(model, word) for word in words) == 1
    assert likelihood(model, words[2:4]) == likelihood(model, words[2]) * likelihood(
        model, words[3]
    )
    with pytest.raises(InputError, match="at most 10,000"):
        likelihood(model, [1] * 10_001)


def test_a_likelihood_that_would_underflow_is_refused():
    with pytest.raises(InputError, match="use log_likelihood"):
        likelihood(W, [100])


@pytest.mark.parametrize(
    ("emissions", "y"),
    [
        (gaussians(0, 1), np.linspace(-36, 36, 5001)),
        ([Poisson(0), Poisson(2.5)], [0, 1, 2, 1, 0]),
        ([Poisson(1000), Poisson(1010)], [1003, 1001, 1001, 1002]),
        ([Poisson(3), Poisson(200)], [0, 250, 3]),
        ([Gaussian([0, 0], covariance=[[1e-12, 0.5], [0.5, 1e12]])], [[1e-6, 2e6], [0, -1e6]]),
    ],
)
def test_densities_are_those_of_the_emissions(emissions, y):
    (block,) = Sequences(y, emissions[0]).blocks(len(y))
    expected = np.exp([emission.log_density(y) for emission in emissions])
    np.testing.assert_allclose(Densities(emissions).at(block), expected, rtol=1e-12)


def test_the_exponential_is_right_to_three_units_in_the_last_place():
    emissions = gaussians(0, sd=1e-300)
    (block,) = Sequences(np.linspace(0, 52.7e-300, 100_001), emissions[0]).blocks(10**6)
    table, _ = Densities(emissions).table(block, scaled=False)
    expected = np.exp(table[0, 0].astype(np.longdouble)).astype(float)
    assert table[0, 0].min() < -690 and table[0, 0].max() > 680
    np.testing.assert_array_max_ulp(table[1, 0], expected, maxulp=3)
