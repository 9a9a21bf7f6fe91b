"""Our models in hmmlearn."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from hmmlearn import hmm

from numeric._arithmetic.arrays import Array
from numeric.emissions import Categorical, Poisson
from numeric.model import HMM


def twin(model: HMM) -> Any:
    """The same model in hmmlearn, in its faster mode, set to take one step from there."""
    options = {"implementation": "scaling", "init_params": "", "n_iter": 1}
    emissions: Any = model.emissions
    if isinstance(emissions[0], Categorical):
        peer = hmm.CategoricalHMM(model.n, n_features=len(emissions[0].probabilities), **options)
        peer.emissionprob_ = np.array([e.probabilities for e in emissions])
    elif isinstance(emissions[0], Poisson):
        peer = hmm.PoissonHMM(model.n, **options)
        peer.lambdas_ = np.array([[e.rate] for e in emissions])
    elif emissions[0].shape:
        peer = hmm.GaussianHMM(model.n, "full", **options)
        peer.means_ = np.array([e.mean for e in emissions])
        peer.covars_ = np.array([e.covariance for e in emissions])
    else:
        peer = hmm.GaussianHMM(model.n, "diag", **options)
        peer.means_ = np.array([[e.mean] for e in emissions])
        peer.covars_ = np.array([[e.sd**2] for e in emissions])
    peer.startprob_, peer.transmat_ = model.initial.copy(), model.transition.T.copy()
    return peer


def answering(job: str, model: HMM, y: Array) -> Callable[[], Any]:
    """A call that does `job` for the sequences that are the rows of `y`."""
    peer, count, length = twin(model), *y.shape[:2]
    method = {
        "log-likelihood": peer.score,
        "posteriors": peer.predict_proba,
        "Viterbi": peer.predict,
    }
    return partial(method[job], y.reshape(count * length, -1), [length] * count)


def one_step(model: HMM, y: Array) -> Callable[[], object]:
    """A step of Baum–Welch. Each call of `fit` goes on from the last, so the model is put back."""
    peer = twin(model)
    start = dict(vars(peer))
    return lambda: (vars(peer).update(start), peer.fit(y.reshape(len(y), -1)))
