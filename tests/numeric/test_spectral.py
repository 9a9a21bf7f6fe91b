"""The method of moments recovers a model, and (63) is solved globally."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.learning_cases import SLOW
from numeric._arithmetic.branch_and_bound import least, maximize
from numeric.decomposition import decompose
from numeric.emissions import Categorical
from numeric.errors import InputError
from numeric.model import HMM
from numeric.moments import population_moments
from numeric.reconstruction import GAMMA_LIMIT, Factors
from numeric.sampling import sample
from numeric.spectral import Spectral, learn_spectral, nearest_stochastic
from tests.numeric.float_models import FAMILIES, SECTION_6, A, gaussians, random_emission
from verify.strategies import aliased_hmms

WEIGHTS = population_moments(SECTION_6).weights
repeatable = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def distance(found, transition):
    """The largest error of an entry, up to a swap of the last two states."""
    truth = transition.astype(float)
    swap = [*range(len(truth) - 2), -1, -2]
    return min(abs(found - truth).max(), abs(found[np.ix_(swap, swap)] - truth).max())


def estimates_of(transition):
    means = [*range(0, 3 * len(transition) - 3, 3)]
    return Spectral(population_moments(HMM(transition, gaussians(*means, means[-1]))))


def test_population_moments_give_every_factor():
    estimates, parts = Spectral(population_moments(SECTION_6)), decompose(SECTION_6)
    gamma, sigma = estimates.solution.gamma, estimates.sigma
    assert estimates.component == 2 and estimates.scores[2] < 1e-25 < estimates.scores[:2].min()
    assert (sigma, estimates.kappa) == pytest.approx((parts.sigma, -333 / 1090))
    assert estimates.solution.beta == pytest.approx(111 / 218, abs=1e-9)
    np.testing.assert_allclose(estimates.merged, parts.merged.astype(float), atol=1e-12)
    np.testing.assert_allclose(gamma * estimates.u, parts.delta_out.astype(float), atol=1e-9)
    np.testing.assert_allclose(sigma / gamma * estimates.v, parts.delta_in.astype(float), atol=1e-9)
    assert estimates.detects(sigma) and not estimates.detects(sigma * 1.001)


def test_a_gamma_outside_the_printed_box_is_found():
    rows = [
        [0, 0, 0, 20, 0],
        [0, 0, 1, 0, 0],
        [5, 0, 1, 0, 20],
        [15, 20, 0, 0, 0],
        [0, 0, 18, 0, 0],
    ]
    transition = np.array(rows) * Fraction(1, 20)
    estimates = estimates_of(transition)
    assert estimates.solution.gamma == pytest.approx(GAMMA_LIMIT)
    assert distance(estimates.transition, transition) < 1e-8


@repeatable
@given(aliased_hmms(minimal=True, identifiable=True))
def test_identifiable_models_are_recovered(model):
    assert distance(estimates_of(model.transition).transition, model.transition) < 1e-4


@repeatable
@given(aliased_hmms(minimal=True, identifiable=False))
def test_other_models_give_one_with_the_same_moments(model):
    estimates = estimates_of(model.transition)
    assert estimates.transition.min() > -1e-8
    found = population_moments(estimates.model(gaussians(*range(0, 3 * model.n - 3, 3))))
    np.testing.assert_allclose(found.triples, estimates.moments.triples, atol=1e-8)


@repeatable
@given(aliased_hmms(minimal=True), st.integers(0, 99), st.sampled_from([1e-4, 1e-2, 0.3]))
def test_no_point_of_a_grid_beats_the_solution(model, seed, noise):
    exact, rng = estimates_of(model.transition).factors, np.random.default_rng(seed)
    merged, u, v = (x + noise * rng.normal(size=x.shape) for x in (exact.merged, exact.u, exact.v))
    factors = Factors(merged, exact.sigma, u, v, exact.kappa)
    found = factors.solve()
    grid = factors.h(np.linspace(0, GAMMA_LIMIT, 101)[:, None], np.linspace(0, 1, 101))
    assert grid.max() <= found.bound + 1e-14 and found.bound <= found.h + 1e-5
    for gamma, beta in (found.gamma, found.beta), rng.random(2):
        expected = gamma * factors.transition(gamma, beta).min()
        assert factors.h(gamma, beta) == pytest.approx(expected, abs=1e-13)


@pytest.mark.parametrize("seed", range(30))
def test_the_ceiling_is_above_h_on_every_cell(seed):
    rng = np.random.default_rng(seed)
    factors = Factors(rng.random((3, 3)), rng.random(), *rng.normal(size=(2, 3)), rng.normal())
    low, high = np.sort(rng.random((2, 2, 200)) ** 2 * [[2], [1]], axis=0)
    inside = low + (high - low) * rng.random((50, 2, 200)).round(1)
    values = factors.h(inside[:, 0], inside[:, 1]).max(axis=0)
    assert (values <= factors._ceiling(2)(low, high) + 1e-13).all()


def test_the_gap_closes_on_a_ridge_where_the_aliased_entries_of_a_row_are_equal():
    for seed in range(100):
        rng = np.random.default_rng(seed)
        u, v = rng.normal(size=(2, 2))
        found = Factors(rng.random((2, 2)), 1 + rng.random(), u, v, rng.normal()).solve(2)
        assert found.bound - found.h < 1e-9


@pytest.mark.parametrize("seed", range(30))
def test_any_polynomials_are_maximised_globally(seed):
    rng = np.random.default_rng(seed)
    polynomials = rng.normal(size=(rng.integers(1, 9), 3, 3))
    found = maximize(polynomials, 3, 2)
    points = rng.random((2, 20_000)) * [[3], [2]]
    assert least(polynomials, *points).max() <= found.bound <= found.value + 1e-9
    assert least(polynomials, *np.array([[found.x], [found.y]])) == pytest.approx(found.value)


@pytest.mark.parametrize("family", FAMILIES)
def test_learning_from_a_sample_with_the_aliased_output_first(family):
    rng = np.random.default_rng(0)
    outputs = [random_emission(rng, family, 3 * k) for k in range(3)]
    if family == "categorical":
        outputs = list(map(Categorical, np.eye(3) * 0.85 + 0.05))
    model = HMM(A, [*outputs[1:], outputs[0], outputs[0]])
    fit = learn_spectral(sample(model, 10**6), outputs, np.roll(WEIGHTS, 1))
    assert fit.aliased and fit.estimates.component == 0
    assert fit.model.emissions == model.emissions
    assert distance(fit.model.transition, A) < 0.1


def test_a_model_that_is_not_aliased():
    merged = HMM(decompose(SECTION_6).merged, SECTION_6.distinct)
    fit = learn_spectral(sample(merged, 10**5), merged.emissions, WEIGHTS, "paper")
    assert not fit.aliased and fit.threshold == pytest.approx(2 * 10 ** (-5 / 3))
    np.testing.assert_allclose(fit.model.transition, merged.transition.astype(float), atol=0.03)


def test_very_short_samples_still_give_a_model():
    for seed in range(60):
        fit = learn_spectral(sample(SECTION_6, 4 + seed, seed), SECTION_6.distinct, WEIGHTS, 0)
        assert fit.model.n == 4


def test_exact_moments_without_aliasing_are_refused():
    coins = [Categorical([1, 0]), Categorical([0, 1])]
    estimates = Spectral(population_moments(HMM([[0, 1], [1, 0]], coins)))
    with pytest.raises(InputError, match="no aliased state"):
        estimates.model(coins)


def test_the_nearest_stochastic_matrix():
    matrix = np.array([[0.6, 1e20, 0.2], [0.6, 3, 0.3], [-0.2, -1e20, 0.5]])
    expected = [[0.5, 1, 0.2], [0.5, 0, 0.3], [0, 0, 0.5]]
    np.testing.assert_allclose(nearest_stochastic(matrix), expected, atol=1e-15)


def test_a_run_that_lingers_in_one_output_does_not_lower_the_threshold():
    """In each of these runs, one of three equally likely outputs has over 70% of the samples."""
    for seed in 100_057, 100_128, 100_191, 100_209:
        assert not learn_spectral(sample(SLOW, 1_000, seed), SLOW.distinct, SLOW.stationary).aliased
