"""The speed of reading a trace and learning from it."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from hmmlearn.hmm import GaussianHMM

from benchmarks import learning_cases as cases
from benchmarks.harness import heading, measure, peak_memory, row, run_process
from numeric import HMM, Poisson, detect_aliasing, learn, read_trace, sample
from numeric._arithmetic.arrays import Array


def _once(job: Callable[[], object]) -> float:
    """In seconds of CPU time."""
    start = time.process_time()
    job()
    return time.process_time() - start


def _hmmlearn(y: Array, seed: int) -> None:
    """It is told the number of states, and neither ties the outputs nor tests anything."""
    model = GaussianHMM(4, n_iter=10_000, tol=1e-2, implementation="scaling", random_state=seed)
    model.fit(y[:, None])


def learning() -> None:
    heading("Learning")
    learn(sample(cases.SECTION_6, 1_000))
    _hmmlearn(sample(cases.SECTION_6, 1_000), 0)
    for length in 1_000, 10_000, 100_000:
        samples = [sample(cases.SECTION_6, length, seed) for seed in range(3)]
        ours = np.median([_once(partial(learn, y)) for y in samples])
        theirs = np.median([_once(partial(_hmmlearn, y, k)) for k, y in enumerate(samples)])
        case = f"`learn`, Section 6, T = {length:,}, median of 3"
        row(case, float(ours), peak_memory(partial(learn, samples[0])), "hmmlearn", float(theirs))
    counts = HMM(cases.SECTION_6.transition, map(Poisson, [10, 25, 2, 2]))
    for case, y in {
        "Section 6, T = 1,000,000": sample(cases.SECTION_6, 1_000_000),
        "Section 6, 5,000 sequences of 20": list(sample(cases.SECTION_6, 100_000).reshape(-1, 20)),
        "Poisson outputs, T = 100,000": sample(counts, 100_000),
        "6 random states, T = 100,000": sample(cases.random_aliased(3), 100_000),
        "correlated noise, T = 100,000": cases.correlated_noise(100_000, 1),
    }.items():
        row(f"`learn`, {case}", _once(partial(learn, y)), peak_memory(partial(learn, y)))
    known = partial(detect_aliasing, sample(cases.SECTION_6, 500), cases.SECTION_6.distinct)
    measure("`detect_aliasing`, outputs known, T = 500", known)


def reading(folder: Path) -> None:
    heading("Traces and `ahmm learn`")
    for length in 100_000, 1_000_000:
        y = sample(cases.SECTION_6, length)
        series, table = folder / f"series{length}.csv", folder / f"table{length}.csv"
        np.savetxt(series, y, "%.6f")
        np.savetxt(table, np.column_stack([np.arange(length) / 1e4, y, y > 3]), "%.6f", ",")
        for path, column, shape in (series, 1, "one column"), (table, 2, "three columns"):
            peer = partial(np.loadtxt, path, delimiter=",", usecols=column - 1)
            case = f"`read_trace`, {shape}, {length:,} lines"
            measure(case, partial(read_trace, path, column), "`numpy.loadtxt`", peer)
    np.savetxt(folder / "short.csv", y[:1_000], "%.6f")
    for name, length in ("short.csv", 1_000), ("series100000.csv", 100_000):
        command = ["-m", "verify", "learn", str(folder / name)]
        row(f"`ahmm learn`, T = {length:,}", *run_process(command))


def main() -> None:
    learning()
    with TemporaryDirectory() as folder:
        reading(Path(folder))


if __name__ == "__main__":
    main()
