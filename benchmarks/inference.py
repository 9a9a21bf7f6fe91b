"""Sampling, likelihood, decoding and Baum–Welch beside hmmlearn, then the method of moments.

``--full`` runs every family at n = 3 to 32 and T = 10² to 10⁷, which takes several minutes.
The run fails if a log-likelihood differs from hmmlearn's by more than 10⁻¹⁰, relative.
"""

import logging
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from hmmlearn import hmm

from benchmarks.harness import best_time, heading, measure, peak_memory, row, run_process
from numeric._arithmetic.arrays import Array
from numeric.baum_welch import baum_welch_step
from numeric.emissions import Categorical, Emission, Gaussian, Poisson
from numeric.empirical import empirical_moments
from numeric.inference import filtered, log_likelihood, posteriors, viterbi
from numeric.io.model_file import save_model
from numeric.model import HMM
from numeric.moments import population_moments
from numeric.sampling import sample
from numeric.spectral import learn_spectral

SECTION_6 = HMM(
    [[0.3, 0.25, 0, 0.8], [0.6, 0.25, 0.2, 0], [0, 0.5, 0.1, 0.1], [0.1, 0, 0.7, 0.1]],
    [Gaussian(mean, 1) for mean in (3, 6, 0, 0)],
)
FAMILIES = "gaussian", "poisson", "categorical", "vector"
# hmmlearn holds several T×n tables at once, and would run out of memory past this.
PEER_CELLS = 4 * 10**7


def random_model(family: str, n: int, sparse: bool = False) -> HMM:
    """A dense chain, or a ring on which each state can only stay or move to the next."""
    generator = np.random.default_rng(n)
    transition = generator.dirichlet(np.ones(n), n).T
    if sparse:
        transition *= np.eye(n) + np.roll(np.eye(n), 1, axis=0)
    draw: dict[str, Callable[[int], Emission]] = {
        "gaussian": lambda k: Gaussian(k, generator.uniform(0.5, 2)),
        "poisson": lambda k: Poisson(1 + 2 * k),
        "categorical": lambda _: Categorical(generator.dirichlet(np.ones(10))),
        "vector": lambda _: Gaussian(generator.normal(size=3), covariance=np.eye(3) + 0.3),
    }
    return HMM(transition / transition.sum(axis=0), map(draw[family], range(n)))


def peer(model: HMM) -> Any:
    """The same model in hmmlearn, in its faster mode, set to take one step from there."""
    options = {"implementation": "scaling", "init_params": "", "n_iter": 1}
    emissions: Any = model.emissions
    if isinstance(emissions[0], Categorical):
        twin = hmm.CategoricalHMM(model.n, n_features=len(emissions[0].probabilities), **options)
        twin.emissionprob_ = np.array([e.probabilities for e in emissions])
    elif isinstance(emissions[0], Poisson):
        twin = hmm.PoissonHMM(model.n, **options)
        twin.lambdas_ = np.array([[e.rate] for e in emissions])
    elif emissions[0].shape:
        twin = hmm.GaussianHMM(model.n, "full", **options)
        twin.means_ = np.array([e.mean for e in emissions])
        twin.covars_ = np.array([e.covariance for e in emissions])
    else:
        twin = hmm.GaussianHMM(model.n, "diag", **options)
        twin.means_ = np.array([[e.mean] for e in emissions])
        twin.covars_ = np.array([[e.sd**2] for e in emissions])
    twin.startprob_, twin.transmat_ = model.initial.copy(), model.transition.T.copy()
    return twin


def compare(
    case: str, job: Callable[[], object], peer_job: Callable[[], object], budget: float
) -> None:
    job()
    row(case, best_time(job, budget), peak_memory(job), "hmmlearn", best_time(peer_job, budget))


def beside_hmmlearn(name: str, model: HMM, length: int, pieces: int, budget: float) -> float:
    """A row for each job. Returns the relative difference of the two log-likelihoods."""
    y = sample(model, length)
    table, lengths = y.reshape(length, -1), [length // pieces] * pieces
    sequences: Any = np.split(y, pieces)
    twin, case = peer(model), f"{name}, n = {model.n}, T = {length:,}"
    ours, theirs = log_likelihood(model, sequences), twin.score(table, lengths)
    # hmmlearn draws one observation at a time, so a long sample would take it many minutes.
    if pieces == 1 and length <= 10**3:
        compare(f"sample: {case}", lambda: sample(model, length), lambda: twin.sample(length), 0.01)
    score, fit = partial(twin.score, table, lengths), partial(twin.fit, table, lengths)
    compare(f"log-likelihood: {case}", lambda: log_likelihood(model, sequences), score, budget)
    for job, ours_job, peer_job in (
        ("posteriors", posteriors, twin.predict_proba),
        ("Viterbi", viterbi, twin.predict),
    ):
        jobs = partial(ours_job, model, sequences), partial(peer_job, table, lengths)
        compare(f"{job}: {case}", *jobs, budget)
    # Each call of `fit` goes on from the last, so the model is put back; that takes microseconds.
    start = dict(vars(twin))
    compare(
        f"Baum–Welch step: {case}",
        lambda: baum_welch_step(model, sequences),
        lambda: (vars(twin).update(start), fit()),
        budget,
    )
    return float(abs(ours / theirs - 1))


def grid(full: bool) -> Iterator[tuple[str, HMM, int, int]]:
    sizes = (3, 5, 8, 16, 32) if full else (3, 32)
    lengths = (10**2, 10**3, 10**5, 10**6, 10**7) if full else (10**2, 10**5)
    for family, n, length in product(FAMILIES, sizes, lengths):
        if n * length <= PEER_CELLS:
            yield family, random_model(family, n), length, 1
    yield "gaussian ring", random_model("gaussian", 16, sparse=True), 10**5, 1
    yield "1,000 sequences", SECTION_6, 10**4, 1000


def alone() -> None:
    heading("Growth with T, on the Section 6 model")
    known = SECTION_6.distinct, population_moments(SECTION_6).weights
    for length in 10**3, 10**6, 10**7:
        y: Array = sample(SECTION_6, length)
        jobs: dict[str, Callable[[], object]] = {
            "sample": partial(sample, SECTION_6, length),
            "log-likelihood": partial(log_likelihood, SECTION_6, y),
            "posteriors": partial(posteriors, SECTION_6, y),
            "filtered": partial(filtered, SECTION_6, y),
            "Viterbi": partial(viterbi, SECTION_6, y),
            "Baum–Welch step": partial(baum_welch_step, SECTION_6, y),
            "empirical moments": partial(empirical_moments, y, *known),
            "method of moments": partial(learn_spectral, y, *known, "paper"),
        }
        for name, job in jobs.items():
            measure(f"{name}: T = {length:,}", job)
    heading("Many states")
    large = random_model("gaussian", 1000)
    y = sample(large, 1000)
    for name, function in ("log-likelihood", log_likelihood), ("Baum–Welch step", baum_welch_step):
        measure(f"{name}: n = 1,000, T = 1,000", partial(function, large, y))


def command_line() -> None:
    heading("ahmm simulate, on the Section 6 model")
    with tempfile.TemporaryDirectory() as folder:
        save_model(SECTION_6, path := Path(folder, "model.json"))
        cases = [("cold", 100, "csv"), *product(["warm"], (100, 10**6, 10**7), ("csv", "npy"))]
        for state, length, suffix in cases:
            options = "--length", str(length), "--out", f"{folder}/y.{suffix}"
            arguments = "-m", "verify", "simulate", str(path), *options
            used = run_process(arguments, NUMBA_CACHE_DIR=f"{folder}/cache")
            row(f"{state}: T = {length:,}, .{suffix}", *used)


def main() -> None:
    # hmmlearn logs a complaint at every fit of many parameters to a short sequence.
    logging.getLogger("hmmlearn").setLevel(logging.ERROR)
    command_line()
    heading("The Section 6 model, beside hmmlearn")
    draw = partial(peer(SECTION_6).sample, 10**5)
    measure("sample: T = 100,000", partial(sample, SECTION_6, 10**5), "hmmlearn", draw)
    gaps = [beside_hmmlearn("Section 6", SECTION_6, 10**6, 1, budget=1)]
    heading("Other models, beside hmmlearn")
    gaps += [beside_hmmlearn(*case, budget=0.1) for case in grid("--full" in sys.argv)]
    print(f"\nThe log-likelihoods agree to {max(gaps):.1e}, relative.")
    if not max(gaps) <= 1e-10:
        sys.exit("That is more than 1e-10.")
    alone()


if __name__ == "__main__":
    main()
