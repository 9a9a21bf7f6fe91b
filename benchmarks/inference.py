"""Inference beside the faster of hmmlearn and dynamax, then sampling and the method of moments.

dynamax is installed into an environment of its own on the first run. The run fails if a peer's
answer is not ours.
"""

import argparse
import logging
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.harness import heading, measure, peak_memory, row, run_process
from benchmarks.peers.comparison import JOBS, Times, compare
from benchmarks.peers.dynamax_peer import Dynamax, running_dynamax
from benchmarks.peers.hmmlearn_peer import one_step, twin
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
# Sizes and lengths. dynamax compiles each case afresh, which takes most of the time.
GRID = [*product((3, 8, 32), (10**2, 10**4)), (4, 10**5)]
FULL_GRID = list(product((3, 4, 5, 8, 13, 16, 23, 32), (10**2, 10**4, 10**5, 10**6)))


def random_model(family: str, n: int) -> HMM:
    generator = np.random.default_rng(n)
    transition = generator.dirichlet(np.ones(n), n).T
    draw: dict[str, Callable[[int], Emission]] = {
        "gaussian": lambda k: Gaussian(k, generator.uniform(0.5, 2)),
        "poisson": lambda k: Poisson(1 + 2 * k),
        "categorical": lambda _: Categorical(generator.dirichlet(np.ones(10))),
        "vector": lambda _: Gaussian(generator.normal(size=3), covariance=np.eye(3) + 0.3),
    }
    return HMM(transition / transition.sum(axis=0), map(draw[family], range(n)))


def beside_peers(case: str, job: str, model: HMM, y: Array, dynamax: Dynamax) -> None:
    times = compare(job, model, y, dynamax)
    row(f"{job}: {case}", times.ours, peak_memory(times.call), *times.faster_peer)


def section_6(dynamax: Dynamax) -> None:
    heading("The Section 6 model, beside the faster peer")
    y, case = sample(SECTION_6, 10**6), "Section 6, n = 4, T = 1,000,000"
    for job in JOBS:
        beside_peers(case, job, SECTION_6, y[None], dynamax)
    for job in JOBS:
        beside_peers("1,000 sequences of 100", job, SECTION_6, y[: 10**5].reshape(-1, 100), dynamax)
    step = partial(baum_welch_step, SECTION_6, y)
    measure(f"Baum–Welch step: {case}", step, "hmmlearn", one_step(SECTION_6, y))
    draw = partial(twin(SECTION_6).sample, 10**4)
    measure("sample: T = 10,000", partial(sample, SECTION_6, 10**4), "hmmlearn", draw)


def families(grid: Iterable[tuple[int, int]], dynamax: Dynamax) -> None:
    """For each job and length, the range of the ratios over every family and size."""
    results: dict[tuple[str, int], dict[str, Times]] = {}
    sizes: dict[int, list[int]] = {}
    for n, length in grid:
        sizes.setdefault(length, []).append(n)
        for family, job in product(FAMILIES, JOBS):
            model = random_model(family, n)
            times = compare(job, model, sample(model, length)[None], dynamax)
            results.setdefault((job, length), {})[f"{family}, n = {n}"] = times
    print("\n## Gaussian, vector, Poisson and categorical outputs, beside the faster peer\n")
    print("| job | T | n | ratios | the least is for | beside |\n|---|--:|---|--:|---|---|")
    for job, length in product(JOBS, sizes):
        cases = results[job, length]
        worst, *_, best = sorted(cases, key=lambda name: cases[name].ratio)
        print(
            f"| {job} | {length:,} | {', '.join(map(str, sizes[length]))}"
            f" | {cases[worst].ratio:.2f} to {cases[best].ratio:.2f}"
            f" | {worst} | {cases[worst].faster_peer[0]} |"
        )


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
    listed = sample(SECTION_6, 10**6).tolist()
    measure("log-likelihood of a list: T = 1,000,000", partial(log_likelihood, SECTION_6, listed))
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
    parser = argparse.ArgumentParser("python -m benchmarks.inference", description=__doc__)
    parser.add_argument("--full", action="store_true", help="every size and length; far slower")
    parser.add_argument("--environments", type=Path, default="ahmm-libraries", metavar="DIR")
    options = parser.parse_args()
    # hmmlearn logs a complaint at every fit of many parameters to a short sequence.
    logging.getLogger("hmmlearn").setLevel(logging.ERROR)
    command_line()
    with running_dynamax(options.environments) as dynamax:
        section_6(dynamax)
        families(FULL_GRID if options.full else GRID, dynamax)
    alone()


if __name__ == "__main__":
    main()
