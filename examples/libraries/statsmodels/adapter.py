"""The Markov switching regression of statsmodels, with a mean and a variance for each regime."""

import numpy as np
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

library_name = "statsmodels"
convention = "column"
families = ["gaussian"]
min_states = 2


class Started(MarkovRegression):
    """`initialize_known` sets the law two steps before the first observation, where ours is at it.

    So the matrix varies with time, and the first one leads to `initial` from every regime.
    """

    def __init__(self, observations, initial):
        super().__init__(observations, k_regimes=len(initial), switching_variance=True)
        self.initial = initial

    def regime_transition_matrix(self, params, exog_tvtp=None):
        matrices = super().regime_transition_matrix(params, exog_tvtp).repeat(self.nobs, axis=2)
        matrices[:, :, 0] = self.initial[:, None]
        return matrices


def smoothed(transition, initial, emissions, observations):
    means, variances = np.transpose([(e["mean"], e["sd"] ** 2) for e in emissions])
    parameters = np.concatenate([transition[:-1].ravel(), means, variances])
    return Started(observations, initial).smooth(parameters, return_raw=True)


def stationary(transition):
    model = MarkovRegression(np.arange(5.0), k_regimes=len(transition))
    return model.initial_probabilities(model.start_params, transition)


def log_likelihood(*arguments):
    return smoothed(*arguments).llf


def filtered(*arguments):
    return smoothed(*arguments).filtered_marginal_probabilities.T


def posteriors(*arguments):
    return smoothed(*arguments).smoothed_marginal_probabilities.T
