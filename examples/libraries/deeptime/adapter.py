"""The hidden Markov models of deeptime."""

import numpy as np
from deeptime.markov import hmm
from deeptime.markov.tools.analysis import stationary_distribution

library_name = "deeptime"
convention = "row"
families = ["gaussian", "categorical"]
min_states = 2

stationary = stationary_distribution


def build(transition, initial, emissions):
    def gather(name):
        return np.array([emission[name] for emission in emissions], dtype=float)

    if emissions[0]["family"] == "categorical":
        outputs = hmm.DiscreteOutputModel(gather("probabilities"))
    else:
        # By default an outlier is ignored on purpose, which is another model than ours.
        outputs = hmm.GaussianOutputModel(
            len(emissions), gather("mean"), gather("sd"), ignore_outliers=False
        )
    return hmm.HiddenMarkovModel(transition, outputs, initial)


def log_likelihood(transition, initial, emissions, observations):
    return build(transition, initial, emissions).compute_observation_likelihood(observations)


total_log_likelihood = log_likelihood


def viterbi(transition, initial, emissions, observations):
    # The method compute_viterbi_paths takes only trajectories of whole numbers.
    outputs = build(transition, initial, emissions).output_model
    return hmm.viterbi(transition, outputs.to_state_probability_trajectory(observations), initial)


def baum_welch_step(transition, initial, emissions, observations):
    if any(emissions.count(emission) > 1 for emission in emissions):
        raise NotImplementedError("deeptime cannot tie the outputs of two states")
    start = build(transition, initial, emissions)
    model = hmm.MaximumLikelihoodHMM(start, lagtime=1, reversible=False, maxit=1).fit_fetch(
        [observations]
    )
    return {
        "transition": model.transition_model.transition_matrix,
        "initial": model.initial_distribution,
        "means": model.output_model.means,
        "variances": model.output_model.sigmas**2,
    }
