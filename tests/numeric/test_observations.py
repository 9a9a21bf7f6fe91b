"""Every way of passing observations gives one result, or a message that names the cause."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from numeric.emissions import Categorical, Gaussian, Poisson
from numeric.errors import InputError
from numeric.expectations import expected_statistics
from numeric.inference import log_likelihood, posteriors
from numeric.model import HMM
from numeric.observations import Sequences
from numeric.sampling import sample
from numeric.smoothing import Parameters
from tests.numeric.float_models import W, random_model

Y = np.array([3.0, 6, 0, 0])
COUNTS, COIN = HMM([[1]], [Poisson(2)]), HMM([[1]], [Categorical([0.5, 0.5])])
PLANE = HMM([[1]], [Gaussian([0, 0], covariance=np.eye(2))])


@pytest.mark.parametrize(
    "y",
    [
        (3, 6, 0, 0),
        [Fraction(3), 6, 0.0, False],
        list(Y),
        [Y],
        [[], Y, np.empty(0)],
        Y[:, None],
        [Y[:, None]],
        Y.astype(np.uint8),
        Y.astype(">f4"),
        np.repeat(Y, 2)[::2],
        np.frombuffer(Y.tobytes()),
        np.ma.array(Y),
        Sequences(Y, W.emissions[0], keep=True),
        Sequences(Y, Poisson(1)),
    ],
)
def test_forms_of_one_sequence(y):
    assert log_likelihood(W, y) == log_likelihood(W, Y)


def test_vectors_are_told_from_sequences_by_the_model():
    points = [[1, 2], [3, 4]]
    one = log_likelihood(PLANE, points)
    assert one == pytest.approx(-15 - 2 * np.log(2 * np.pi))
    assert log_likelihood(PLANE, list(np.array(points))) == one
    assert log_likelihood(PLANE, [points, points]) == pytest.approx(2 * one)
    assert log_likelihood(W, points) == pytest.approx(sum(log_likelihood(W, p) for p in points))


def test_unchecked_parameters_stand_for_a_model():
    model = random_model(0, "gaussian", 5)
    bare = Parameters(model.transition, model.initial, model.distinct, model.labels)
    assert np.array_equal(posteriors(bare, Y), posteriors(model, Y))


@pytest.mark.parametrize(
    ("model", "y", "message"),
    [
        (W, [1, np.nan], "observation 2 has the value nan"),
        (W, [1, None], "observation 2 has the value nan"),
        (W, [[1], [], [2, 3, np.inf]], "observation 3 of sequence 3 has the value inf"),
        (W, np.append(np.zeros(20_000), np.nan), "observation 20001 "),
        (W, ["1", "2"], "real numbers"),
        (W, [1j], "real numbers"),
        (W, [10**400], "only numbers"),
        (W, 3.0, "shape"),
        (W, None, "shape"),
        (W, iter([1.0]), "only numbers"),
        (W, np.zeros((5, 2)), "several sequences as a list"),
        (W, [1, [2, 3]], "only numbers"),
        (W, [[[1, 2], [3]], [1]], "only numbers"),
        (W, np.ma.array(Y, mask=[0, 1, 0, 0]), "masked"),
        (PLANE, [1, 2], "vector of length 2"),
        (PLANE, [[1, 2], [3, np.nan]], "observation 2 "),
        (COUNTS, [1, 2.5], "2.5, which is not a count"),
        (COUNTS, [-1], "not a count"),
        (COUNTS, [np.inf], "not a count"),
        (COUNTS, [3, np.nan, 1], "observation 2 has the value nan"),
        (W, [0, -np.inf, np.nan], "observation 2 has the value -inf"),
        (COIN, [0, 2, 5, -1], "observation 2 has the value 2"),
        (COIN, [0, 2], "not a symbol"),
        (COIN, Sequences([0, 2], Poisson(1), keep=True), "not a symbol"),
    ],
)
def test_bad_observations(model, y, message):
    with pytest.raises(InputError, match=message):
        log_likelihood(model, y)


@pytest.mark.parametrize("family", ["gaussian", "poisson", "categorical"])
def test_a_missing_sample_is_summed_out(family):
    model = random_model(1, family, 3)
    y = sample(model, 5, seed=2).astype(float)
    y[[0, 2]] = np.nan
    paths = np.array(list(product(range(3), repeat=5)))
    weights = model.initial[paths[:, 0]] * model.transition[paths[:, 1:], paths[:, :-1]].prod(1)
    for t in 1, 3, 4:
        weights *= np.exp([one.log_density(y[t : t + 1])[0] for one in model.emissions])[
            paths[:, t]
        ]
    marginals = np.array([np.bincount(states, weights) for states in paths.T]) / weights.sum()
    gapped = Sequences(y, model.emissions[0], gaps=True)
    assert log_likelihood(model, gapped) == pytest.approx(np.log(weights.sum()))
    np.testing.assert_allclose(posteriors(model, gapped), marginals, atol=1e-12)
    statistics = expected_statistics(model, gapped)
    assert statistics.transitions.sum() == pytest.approx(4)
    occupancy = np.bincount(model.labels, marginals[[1, 3, 4]].sum(axis=0))
    np.testing.assert_allclose(statistics.occupancy, occupancy)


def test_a_table_past_the_limit_is_refused_before_any_work():
    with pytest.raises(InputError, match="past the limit"):
        posteriors(W, np.broadcast_to(0.0, 10**9))
