"""The oracles against values worked out by hand, closed forms, and each other."""

from fractions import Fraction as F
from math import comb

import numpy as np
import pytest
from mpmath import mp

from numeric.emissions import Categorical, Gaussian, Poisson
from numeric.errors import InputError
from numeric.model import HMM
from tests.verify.strategies.draws import draws
from verify import oracles
from verify.oracles.binomial import at_least, fewer_than
from verify.strategies import aliased_hmms


def matrix(text):
    return [[F(entry) for entry in row.split()] for row in text.split(";")]


def normals(*means):
    return [Gaussian(mean, 1) for mean in means]


def binomials(*thetas):
    return [
        Categorical([comb(3, k) * F(p) ** k * (1 - F(p)) ** (3 - k) for k in range(4)])
        for p in thetas
    ]


def close(value, expected):
    return abs(value - expected) <= 1e-35 * abs(expected)


A = matrix(".3 .25 0 .8; .6 .25 .2 0; 0 .5 .1 .1; .1 0 .7 .1")
W = HMM(A, normals(3, 6, 0, 0), [F(1, 4)] * 4)
CYCLE = HMM(matrix("0 0 1; 1 0 0; 0 1 0"), normals(0, 0, 3), [1, 0, 0])
SYMBOLS = matrix(".1 .4 .5; .6 .3 .1")
TWO = HMM(matrix(".7 .4; .3 .6"), map(Categorical, SYMBOLS), [F(3, 5), F(2, 5)])
SCALAR_BLOCK = matrix("0 0 1/2 1/4; 0 1/2 0 1/4; 0 1/2 1/2 0; 1 0 0 1/2")


def test_stationary():
    assert list(oracles.stationary(TWO)) == [F(4, 7), F(3, 7)]
    assert list(oracles.stationary(matrix("0 1 1; 1/2 0 0; 1/2 0 0"))) == [0.5, 0.25, 0.25]
    pi = oracles.stationary(A)
    assert pi[2] / (pi[2] + pi[3]) == F(111, 218)


@pytest.mark.parametrize("chain", [np.eye(3), [[0.7, 0.1, 0], [0.3, 0.9, 0], [0, 0, 1]]])
def test_a_reducible_chain_has_no_one_stationary_distribution(chain):
    with pytest.raises(InputError, match="not unique"):
        oracles.stationary(chain)


def test_sequence_probability():
    assert oracles.sequence_probability(TWO, np.transpose(SYMBOLS)) == F("0.033612")
    assert oracles.sequence_probability(TWO, []) == 1
    with pytest.raises(InputError, match="too many"):
        oracles.sequence_probability(W, [[1] * 4] * 30)
    with pytest.raises(InputError, match="each of 4 states"):
        oracles.sequence_probability(W, [[1] * 3])


def test_moments_put_time_0_first():
    # The outputs of the cycle, from its first state, are 0, 0, 1, 0.
    kernel = matrix("2 3; 3 5")
    assert oracles.pair_moment(CYCLE, kernel, 1).tolist() == [[4, 6], [6, 9]]
    assert oracles.pair_moment(CYCLE, kernel, 2).tolist() == [[6, 10], [9, 15]]
    assert oracles.pair_moment(CYCLE, kernel, 3).tolist() == [[4, 6], [6, 9]]
    shifted = HMM(CYCLE.transition, normals(0, 1, 2), [1, 0, 0])
    assert np.argwhere(oracles.triple_moments(shifted, np.eye(3))).tolist() == [[1, 0, 2]]
    with pytest.raises(InputError, match="2×2"):
        oracles.pair_moment(CYCLE, np.eye(3), 1)


def test_moments_are_expectations_over_the_symbols():
    table = np.array(SYMBOLS)
    expected = sum(
        oracles.sequence_probability(TWO, table.T[[u, v, w]])
        * np.multiply.outer(table[:, v], np.outer(table[:, u], table[:, w]))
        for u, v, w in np.ndindex(3, 3, 3)
    )
    assert (oracles.triple_moments(TWO, table @ table.T) == expected).all()


@pytest.mark.parametrize(
    ("mean", "sd", "other_sd"), [(0, 1, 1), (3, 0.5, 2), (90, 1, 1), (1e-12, 1e-12, 1e-6)]
)
def test_gaussian_kernel(mean, sd, other_sd):
    with mp.workdps(50):
        expected = mp.npdf(mean, 0, mp.hypot(sd, other_sd))
        assert close(oracles.kernel(Gaussian(0, sd), Gaussian(mean, other_sd)), expected)


def test_vector_gaussians():
    f = Gaussian([0, 0], covariance=[[2, 1], [1, 1]])
    g = Gaussian([1, 2], covariance=[[1, 0], [0, 3]])
    with mp.workdps(50):
        # The covariances sum to [[3, 1], [1, 4]], whose determinant is 11.
        assert close(oracles.kernel(f, g), mp.exp(mp.mpf(-6) / 11) / (2 * mp.pi * mp.sqrt(11)))
        assert close(oracles.log_density(f, [1, 2]), -2.5 - mp.log(2 * mp.pi))
    with pytest.raises(InputError, match="coordinates"):
        oracles.log_density(f, 1)


@pytest.mark.parametrize(("a", "b"), [(1, 4), (0, 2), (0.5, 300), (900, 1000)])
def test_poisson_kernel(a, b):
    with mp.workdps(50):
        expected = mp.exp(-a - b) * mp.besseli(0, 2 * mp.sqrt(a * b))
        assert close(oracles.kernel(Poisson(a), Poisson(b)), expected)


def test_categorical_kernel():
    values = oracles.kernel_matrix(TWO.emissions).astype(float)
    assert values.tolist() == [[0.42, 0.23], [0.23, 0.46]]


@pytest.mark.parametrize(
    ("model", "y", "expected"),
    [
        (W, [3, 6, 0, 0], -6.479846898452),
        (W.to_float(), np.array([3, 6, 0, 0], dtype=np.int16), -6.479846898452),
        (W, [100], -4420.305232894),
        (CYCLE, [0, 0, 3], -2.756815599614),
        (CYCLE, [0, 0, 3] * 1000, -2756.815599614),
        (TWO, [0, 1, 2], np.log(0.033612)),
        (TWO, [0, 3], -np.inf),
        (TWO, [], 0),
        (HMM([[1]], [Poisson(2)]), [0, 3], np.log(8 / 6) - 4),
        (HMM([[1]], [Poisson(2)]), [0.5], -np.inf),
    ],
)
def test_log_likelihood(model, y, expected):
    assert float(oracles.log_likelihood(model, y)) == pytest.approx(expected, rel=1e-12)


def test_posteriors():
    assert (oracles.posteriors(CYCLE, [0, 0, 3]) == np.eye(3)).all()
    found = oracles.posteriors(TWO, [0, 1, 2])
    for t, state in np.ndindex(3, 2):
        densities = np.transpose(SYMBOLS)
        densities[t, 1 - state] = 0
        expected = oracles.sequence_probability(TWO, densities) / F("0.033612")
        assert float(found[t, state]) == float(expected)
    with pytest.raises(InputError, match="probability 0"):
        oracles.posteriors(TWO, [5])


def test_filtered_laws_are_the_last_posteriors_of_each_beginning():
    y = [0, 1, 2, 2]
    expected = [oracles.posteriors(TWO, y[: t + 1])[-1] for t in range(4)]
    assert (oracles.filtered(TWO, y) == expected).all()


@pytest.mark.parametrize("y", [[2], [0, 1, 2], [2, 0, 0, 1, 2]])
def test_the_likeliest_path_is_the_best_of_them_all(y):
    chances = {}
    for path in np.ndindex(*[2] * len(y)):
        densities = np.transpose(SYMBOLS)[y] * np.eye(2, dtype=int)[list(path)]
        chances[path] = oracles.sequence_probability(TWO, densities)
        found = float(oracles.path_log_probability(TWO, y, path))
        assert found == pytest.approx(np.log(float(chances[path])), rel=1e-14)
    assert chances[tuple(oracles.likeliest_path(TWO, y))] == max(chances.values())
    assert oracles.path_log_probability(CYCLE, [0, 0], [0, 2]) == -np.inf


def test_a_split_state_is_equivalent_and_not_minimal():
    whole = HMM(TWO.transition, normals(0, 1))
    split = HMM(matrix(".7 .4 .4; .1 .5 0; .2 .1 .6"), normals(0, 1, 1))
    assert oracles.equivalent(whole, split)
    assert oracles.dimension(split) == 2
    assert oracles.minimal(whole) and not oracles.minimal(split)
    assert not oracles.equivalent(whole, HMM(TWO.transition, normals(0, 2)))
    assert not oracles.equivalent(whole, HMM(TWO.transition, normals(0, 1), [1, 0]))


def test_a_difference_that_shows_only_late_is_found():
    def ring(n):
        shift = np.roll(np.eye(n, dtype=int), 1, axis=0)
        return HMM(shift, normals(1, *[0] * (n - 1)), [1] + [0] * (n - 1))

    assert not oracles.equivalent(ring(9), ring(10))


def test_independent_draws_from_a_mixture_need_every_state():
    assert oracles.minimal(HMM([[F(1, 3)] * 3] * 3, normals(0, 1, 2)))


def test_different_categorical_outputs_can_give_one_law():
    large = matrix("0 0 0 1/16; 0 0 0 1/16; 0 0 0 3/8; 1 1 1 1/2")
    small = matrix("0 0 1/4; 0 0 1/4; 1 1 1/2")
    model = HMM(large, binomials(0, 1, "1/2", "1/2"))
    assert oracles.equivalent(model, HMM(small, binomials("1/4", "3/4", "1/2")))
    assert not oracles.equivalent(model, HMM(small, binomials("1/5", "4/5", "1/2")))
    assert oracles.minimal(model)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (W.to_float(), "exact model"),
        (HMM([[F(1, 3)] * 3] * 3, normals(0, 0, 0)), "more than one aliased pair"),
        (HMM([[F(1, 3)] * 3] * 3, map(Categorical, matrix("1 0; 0 1; .5 .5"))), "dependent"),
    ],
)
def test_minimal_refuses_what_rank_cannot_decide(model, message):
    with pytest.raises(InputError, match=message):
        oracles.minimal(model)


def test_transformed():
    assert oracles.transformed(A, 1, 0).tolist() == A
    assert (oracles.transformed(A, 0, 1) == np.array(A)[[0, 1, 3, 2]][:, [0, 1, 3, 2]]).all()
    assert oracles.transformed(matrix("0 0 2/3; 0 2/3 1/3; 1 1/3 0"), F(1, 4), 0).min() == F(-7, 6)
    with pytest.raises(InputError, match="singular"):
        oracles.transformed(A, 1, 1)


def test_feasible():
    assert oracles.feasible(A, 1, 0) and oracles.feasible(SCALAR_BLOCK, 1, -1)
    assert not any(oracles.feasible(A, x, y) for x, y in [(0, 1), (1, 1), (1, F(1, 10**30))])


def test_identifiable():
    assert oracles.identifiable(A) and oracles.other_point(A) is None
    assert not oracles.identifiable(SCALAR_BLOCK)
    assert oracles.identifiable_each([SCALAR_BLOCK, W]) == [False, True]


def test_a_spent_limit_is_not_an_answer():
    with pytest.raises(oracles.UndecidedError):
        oracles.identifiable(A, rlimit=1)


def test_another_point_gives_a_different_equivalent_model():
    for model in draws(aliased_hmms((3, 5), minimal=True, identifiable=False), 60):
        point = oracles.other_point(model)
        assert point != (1, 0) and oracles.feasible(model, *point)
        other = HMM(oracles.transformed(model, *point), model.emissions)
        assert other != model and oracles.equivalent(model, other)


@pytest.mark.parametrize("n", [2, 3, 5, 6, 10])
def test_the_slowest_ergodic_chain_is_told_from_a_cycle(n):
    cycle = np.roll(np.eye(n), 1, axis=0)
    assert not oracles.ergodic(cycle)
    # Wielandt's matrix, whose first positive power is the ((n − 1)² + 1)-th.
    cycle[1, -1] = 1
    assert oracles.ergodic(cycle)


def test_a_chain_with_an_absorbing_state_is_not_ergodic():
    assert not oracles.ergodic([[1, F(1, 2)], [0, F(1, 2)]])
    assert oracles.ergodic([[1]])


@pytest.mark.parametrize("successes", [1, 30, 72])
def test_the_binomial_tails_are_the_exact_sums(successes):
    masses = [comb(72, k) * F(1, 8) ** k * F(7, 8) ** (72 - k) for k in range(73)]
    assert at_least(successes, 72, 1 / 8) / sum(masses[successes:]) == pytest.approx(1)
    assert fewer_than(successes, 72, 1 / 8) / sum(masses[:successes]) == pytest.approx(1)
