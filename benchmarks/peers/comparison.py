"""One job, done by us and by each peer: the answers must agree, and the timings take turns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from benchmarks.harness import Job, best_time
from benchmarks.peers.dynamax_peer import Dynamax
from benchmarks.peers.hmmlearn_peer import answering
from numeric._arithmetic.arrays import Array
from numeric.inference import log_likelihood, posteriors, viterbi
from numeric.model import HMM

JOBS: dict[str, Callable[..., Any]] = {
    "log-likelihood": log_likelihood,
    "posteriors": posteriors,
    "Viterbi": viterbi,
}
_TURNS = 5
_SECONDS_A_TURN = 0.005


@dataclass(frozen=True)
class Times:
    call: Job
    ours: float
    faster_peer: tuple[str, float]

    @property
    def ratio(self) -> float:
        return self.faster_peer[1] / self.ours


def compare(job: str, model: HMM, y: Array, dynamax: Dynamax) -> Times:
    """`y` has a row for each sequence."""
    call = partial(JOBS[job], model, y[0] if len(y) == 1 else list(y))
    hmmlearn, ours = answering(job, model, y), call()
    require_agreement(job, model, y, ours, hmmlearn(), 1e-9)
    for theirs in dynamax.prepare(job, model, y):
        # Its smoother drops a state whose prediction is below 10⁻⁸, however likely it proves.
        require_agreement(job, model, y, ours, theirs, 1e-4)
    timers = {
        "ours": partial(best_time, call),
        "hmmlearn": partial(best_time, hmmlearn),
        "dynamax": dynamax.best_time,
    }
    turns = [[timer(_SECONDS_A_TURN) for timer in timers.values()] for _ in range(_TURNS)]
    own, *peers = zip(timers, np.min(turns, axis=0).tolist(), strict=True)
    return Times(call, own[1], min(peers, key=lambda peer: peer[1]))


def require_agreement(
    job: str, model: HMM, y: Array, ours: Any, theirs: Any, posterior_error: float
) -> None:
    if job == "posteriors":
        theirs = np.reshape(theirs, ours.shape)
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=posterior_error, err_msg=job)
        return
    if job == "Viterbi":
        # Paths can tie, so it is their probabilities that must agree.
        ours, theirs = (_log_joint(model, y, path.reshape(y.shape[:2])) for path in (ours, theirs))
    np.testing.assert_allclose(ours, np.sum(theirs), rtol=1e-10, err_msg=job)


def _log_joint(model: HMM, y: Array, paths: Array) -> float:
    outputs = sum(e.log_density(y[paths == i]).sum() for i, e in enumerate(model.emissions))
    steps = model.transition[paths[:, 1:], paths[:, :-1]]
    return float(np.log(model.initial[paths[:, 0]]).sum() + np.log(steps).sum() + outputs)
