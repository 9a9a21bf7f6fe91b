"""hmmlearn in its default mode, which works with logarithms."""

import numpy as np
from hmmlearn import hmm

library_name = "hmmlearn"
convention = "row"
families = ["gaussian", "poisson", "categorical", "vector-gaussian"]
mode = "log"


def build(transition, initial, emissions):
    options = {"n_components": len(transition), "implementation": mode, "init_params": ""}
    first = emissions[0]

    def gather(name):
        return np.array([emission[name] for emission in emissions], dtype=float)

    if first["family"] == "poisson":
        model = hmm.PoissonHMM(**options)
        model.lambdas_ = gather("rate")[:, None]
    elif first["family"] == "categorical":
        model = hmm.CategoricalHMM(**options, n_features=len(first["probabilities"]))
        model.emissionprob_ = gather("probabilities")
    elif "covariance" in first:
        model = hmm.GaussianHMM(**options, covariance_type="full")
        model.means_, model.covars_ = gather("mean"), gather("covariance")
    else:
        # The default prior on the variances would make the update differ from plain EM.
        model = hmm.GaussianHMM(**options, covars_prior=0, n_iter=1)
        model.means_, model.covars_ = gather("mean")[:, None], gather("sd")[:, None] ** 2
    model.startprob_, model.transmat_ = initial, transition
    return model


def rows(observations):
    return observations.reshape(len(observations), -1)


def stationary(transition):
    model = hmm.GaussianHMM(len(transition))
    model.startprob_, model.transmat_ = np.full(len(transition), 1 / len(transition)), transition
    return model.get_stationary_distribution()


def log_likelihood(transition, initial, emissions, observations):
    return build(transition, initial, emissions).score(rows(observations))


def total_log_likelihood(transition, initial, emissions, sequences):
    joined, lengths = rows(np.concatenate(sequences)), [len(y) for y in sequences]
    return build(transition, initial, emissions).score(joined, lengths)


def posteriors(transition, initial, emissions, observations):
    return build(transition, initial, emissions).predict_proba(rows(observations))


def viterbi(transition, initial, emissions, observations):
    return build(transition, initial, emissions).predict(rows(observations))


def baum_welch_step(transition, initial, emissions, observations):
    if any(emissions.count(emission) > 1 for emission in emissions):
        raise NotImplementedError("hmmlearn cannot tie the outputs of two states")
    model = build(transition, initial, emissions).fit(rows(observations))
    return {
        "transition": model.transmat_,
        "initial": model.startprob_,
        "means": model.means_.ravel(),
        "variances": model.covars_.ravel(),
    }


def sample(transition, initial, emissions, length, seed):
    return build(transition, initial, emissions).sample(length, random_state=seed)[0]
