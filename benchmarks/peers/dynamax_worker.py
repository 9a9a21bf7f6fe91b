"""Runs dynamax in its own environment, where nothing of ours is installed.

Each line of standard input is a JSON list, the name of a method of `Worker` and its arguments,
and gets one line of JSON in reply. Everything is in float64, compiled before it is timed, and
already on the device. The densities are written out, which is no slower than dynamax's classes.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from dynamax import hidden_markov_model as dynamax
from jax.scipy import stats

# Each of dynamax's ways to do a job. Its parallel scans are far slower on a processor.
WAYS: dict[str, list[Callable[..., Any]]] = {
    "log-likelihood": [lambda *chain: dynamax.hmm_filter(*chain).marginal_loglik],
    "posteriors": [
        lambda *chain: dynamax.hmm_smoother(*chain).smoothed_probs,
        lambda *chain: dynamax.hmm_two_filter_smoother(*chain).smoothed_probs,
    ],
    "Viterbi": [dynamax.hmm_posterior_mode],
}


def log_densities(y: Any, outputs: dict[str, Any]) -> Any:
    if "probabilities" in outputs:
        return jnp.log(outputs["probabilities"]).T[y]
    if "rate" in outputs:
        rates = outputs["rate"]
        return y[:, None] * jnp.log(rates) - rates - jax.lax.lgamma(y + 1.0)[:, None]
    if "sd" in outputs:
        return stats.norm.logpdf(y[:, None], outputs["mean"], outputs["sd"])
    factors = jnp.linalg.cholesky(outputs["covariance"])
    scores = jnp.einsum("kab,tkb->tka", jnp.linalg.inv(factors), y[:, None] - outputs["mean"])
    return stats.norm.logpdf(scores).sum(axis=2) - jnp.trace(jnp.log(factors), axis1=1, axis2=2)


def answer(way: Callable[..., Any], y: Any, initial: Any, transition: Any, outputs: Any) -> Any:
    """`y` has a row for each sequence."""

    def one(sequence: Any) -> Any:
        return way(initial, transition, log_densities(sequence, outputs))

    return one(y[0]) if len(y) == 1 else jax.vmap(one)(y)


class Worker:
    def prepare(self, job: str, problem: str, answers: str) -> None:
        """Compile `job` for the arrays in the file `problem`, and save what each way answers."""
        with np.load(problem) as file:
            arrays = {name: jnp.asarray(array) for name, array in file.items()}
        self.arguments = arrays.pop("y"), arrays.pop("initial"), arrays.pop("transition"), arrays
        self.ways = [jax.jit(partial(answer, way)) for way in WAYS[job]]
        np.save(answers, [way(*self.arguments) for way in self.ways])

    def best_time(self, budget: float) -> float:
        times: list[float] = []
        while sum(times) < budget:
            for way in self.ways:
                start = time.perf_counter()
                way(*self.arguments).block_until_ready()
                times.append(time.perf_counter() - start)
        return min(times)


if __name__ == "__main__":
    jax.config.update("jax_enable_x64", True)
    worker = Worker()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(worker, method)(*arguments)), flush=True)
