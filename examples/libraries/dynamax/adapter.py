"""The inference functions of dynamax, which take a table of log-densities, in double precision."""

import jax
import numpy as np
from dynamax.hidden_markov_model import inference
from scipy import stats

jax.config.update("jax_enable_x64", True)

library_name = "dynamax"
convention = "row"
families = ["gaussian", "poisson", "categorical", "vector-gaussian"]


def log_density(emission, y):
    if emission["family"] == "poisson":
        return stats.poisson.logpmf(y, emission["rate"])
    if emission["family"] == "categorical":
        return np.log(emission["probabilities"])[y]
    if "covariance" in emission:
        return stats.multivariate_normal.logpdf(y, emission["mean"], emission["covariance"])
    return stats.norm.logpdf(y, emission["mean"], emission["sd"])


def inputs(transition, initial, emissions, observations):
    table = np.column_stack([log_density(emission, observations) for emission in emissions])
    return initial, transition, table


def log_likelihood(*arguments):
    return inference.hmm_filter(*inputs(*arguments)).marginal_loglik


def filtered(*arguments):
    return inference.hmm_filter(*inputs(*arguments)).filtered_probs


def posteriors(*arguments):
    return inference.hmm_smoother(*inputs(*arguments)).smoothed_probs


def viterbi(*arguments):
    return inference.hmm_posterior_mode(*inputs(*arguments))
