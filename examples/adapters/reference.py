"""The reference implementation, `numeric`, as an implementation under test."""

import numpy as np

import numeric
from numeric import baum_welch, chain, equivalence, identifiability
from numeric.emissions import emission_from_dict
from numeric.moments import Moments
from numeric.reconstruction import Factors
from numeric.spectral import Spectral

convention = "column"
families = ["gaussian", "poisson", "categorical", "vector-gaussian"]


def outputs(emissions):
    return [emission_from_dict(emission) for emission in emissions]


def model(transition, initial=None, emissions=None):
    """Without emissions, any outputs will do as long as the last two are equal."""
    if emissions is None:
        n = len(transition)
        return numeric.HMM(
            transition, [numeric.Gaussian(min(k, n - 2), 1) for k in range(n)], initial
        )
    return numeric.HMM(transition, outputs(emissions), initial)


stationary = chain.stationary


def log_likelihood(transition, initial, emissions, observations):
    return numeric.log_likelihood(model(transition, initial, emissions), observations)


total_log_likelihood = log_likelihood


def posteriors(transition, initial, emissions, observations):
    return numeric.posteriors(model(transition, initial, emissions), observations)


def filtered(transition, initial, emissions, observations):
    return numeric.filtered(model(transition, initial, emissions), observations)


def viterbi(transition, initial, emissions, observations):
    return numeric.viterbi(model(transition, initial, emissions), observations)


def baum_welch_step(transition, initial, emissions, observations):
    new, _ = baum_welch.baum_welch_step(model(transition, initial, emissions), observations)
    return {
        "transition": new.transition,
        "initial": new.initial,
        "means": [emission.mean for emission in new.emissions],
        "variances": [emission.sd**2 for emission in new.emissions],
    }


def sample(transition, initial, emissions, length, seed):
    return numeric.sample(model(transition, initial, emissions), length, seed)


def decompose(transition):
    return numeric.decompose(model(transition))


def is_minimal(transition, initial):
    return numeric.is_minimal(model(transition, initial))


def transform(transition, x, y):
    return equivalence.transformed(model(transition), x, y)


def is_feasible(transition, x, y):
    return identifiability.feasible_region(model(transition)).contains(x, y)


def is_identifiable(transition):
    return numeric.is_identifiable(model(transition))


def kernel(emissions):
    return numeric.kernel_matrix(outputs(emissions))


def population_moments(transition, emissions):
    return numeric.population_moments(model(transition, None, emissions))


def empirical_moments(emissions, observations):
    # The raw moments do not depend on the weights.
    weights = np.full(len(emissions), 1 / len(emissions))
    return numeric.empirical_moments(observations, outputs(emissions), weights)


def residuals(kernel, weights, pairs, triples):
    moments = Moments(kernel, weights, pairs, triples)
    return {"R2": moments.R2, "R3": moments.R3, "F": moments.F, "sigma": Spectral(moments).sigma}


def recover(merged, R2, kappa):
    left, values, right = np.linalg.svd(R2)
    factors = Factors(merged, values[0], left[:, 0], right[0], kappa)
    best = factors.solve()
    return factors.transition(best.gamma, best.beta)


def detect_aliasing(emissions, weights, observations):
    return numeric.detect_aliasing(observations, outputs(emissions)).aliased


def aliased_component(emissions, weights, observations):
    return Spectral(numeric.empirical_moments(observations, outputs(emissions), weights)).component


def learn(emissions, weights, observations):
    given = outputs(emissions)
    learned = numeric.learn(observations, given).closest
    components = [given.index(emission) for emission in learned.emissions]
    return {"transition": learned.transition, "components": components}
