"""How often learning is right, over many seeded runs. In full it takes about a core-hour.

``python -m benchmarks.learning_accuracy [STUDY ...] [--share 0.1] [--jobs 2]``
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np
from joblib import Parallel, delayed

from benchmarks import learning_cases as cases
from numeric.decomposition import decompose
from numeric.inference import log_likelihood
from numeric.learning import Detection, detect_aliasing, learn
from numeric.learning.diagnostics.verdict_notes import FEWEST_CHANGES
from numeric.learning.results import Method
from numeric.model import HMM
from numeric.sampling import sample
from numeric.spectral import learn_spectral, paper_threshold

Result = TypeVar("Result")
Family = Callable[[int], HMM]

# Tune the method on seeds below this one.
FIRST_SEED = 100_000

NON_ALIASED: dict[str, Family] = {
    "slow chain": lambda _: cases.SLOW,
    "overlapping outputs": lambda _: cases.OVERLAPPING,
    "random, 2 to 6 states": cases.random_non_aliased,
}
ALIASED: dict[str, Family] = {
    "Section 6": lambda _: cases.SECTION_6,
    "random": cases.random_aliased,
}


class Runner:
    def __init__(self, share: float, jobs: int) -> None:
        self.share, self.jobs = share, jobs

    def __call__(self, run: Callable[[int], Result], count: int) -> list[Result]:
        seeds = range(FIRST_SEED, FIRST_SEED + max(2, round(count * self.share)))
        return list(Parallel(self.jobs)(delayed(run)(seed) for seed in seeds))


def _detect(family: Family, length: int, known: bool, method: Method, seed: int) -> Detection:
    model = family(seed)
    emissions = model.distinct if known else None
    return detect_aliasing(sample(model, length, seed), emissions, method=method)


def _verdicts(
    run: Runner, families: dict[str, Family], lengths: tuple[int, ...], known: bool, count: int
) -> Iterator[str]:
    yield "| model | T | runs | aliased | undecided | outside-model | p < 0.05 | right outputs |"
    yield "|---|--:|--:|--:|--:|--:|--:|--:|"
    for name, family in families.items():
        for length in lengths:
            found = run(partial(_detect, family, length, known, "likelihood"), count)
            sizes = [len(family(FIRST_SEED + k).distinct) for k in range(len(found))]
            shares = np.mean(
                [
                    (
                        one.aliased,
                        one.verdict == "undecided",
                        one.verdict == "outside-model",
                        one.p_value is not None and one.p_value < 0.05,
                        len(one.emissions) == size,
                    )
                    for one, size in zip(found, sizes, strict=True)
                ],
                axis=0,
            )
            cells = " | ".join(f"{share:.1%}" for share in shares)
            yield f"| {name} | {length:,} | {len(found):,} | {cells} |"


def false_alarms(run: Runner) -> Iterator[str]:
    """Non-aliased models, nothing known"""
    return _verdicts(run, NON_ALIASED, (1_000, 10_000), False, 1000)


def false_alarms_known(run: Runner) -> Iterator[str]:
    """Non-aliased models, outputs known"""
    return _verdicts(run, NON_ALIASED, (1_000, 10_000), True, 300)


def aliased(run: Runner) -> Iterator[str]:
    """2A-HMMs, nothing known"""
    return _verdicts(run, ALIASED, (1_000, 10_000), False, 1000)


def aliased_slow(run: Runner) -> Iterator[str]:
    """Slow 2A-HMMs, nothing known"""
    slow = {"random and slow": cases.random_slow_aliased}
    return _verdicts(run, slow, (1_000, 10_000), False, 300)


def power(run: Runner) -> Iterator[str]:
    """Outputs known: the share of runs that declare aliasing, against the paper's rule"""
    yield "| model | T | runs | likelihood | paper |\n|---|--:|--:|--:|--:|"
    rows = [("Section 6", length, 1000) for length in (200, 500)]
    rows += [(name, 10_000, 100) for name in ("slow chain", "overlapping outputs")]
    for name, length, count in rows:
        detect = partial(_detect, (ALIASED | NON_ALIASED)[name], length, True)
        ours, theirs = (
            run(partial(detect, "likelihood"), count),
            run(partial(detect, "paper"), count),
        )
        shares = (f"{np.mean([one.aliased for one in found]):.1%}" for found in (ours, theirs))
        yield f"| {name} | {length:,} | {len(ours):,} | {' | '.join(shares)} |"


def _by_moments(family: Family, length: int, seed: int) -> tuple[bool, bool]:
    model = family(seed)
    weights = np.bincount(model.labels, model.stationary)
    fit = learn_spectral(sample(model, length, seed), model.distinct, weights)
    return fit.aliased, fit.estimates.detects(paper_threshold(length))


def moments(run: Runner) -> Iterator[str]:
    """Outputs and weights known: the share of runs in which `learn_spectral` declares aliasing"""
    yield "| model | T | runs | calibrated | paper |\n|---|--:|--:|--:|--:|"
    for name, family in (NON_ALIASED | {"Section 6": ALIASED["Section 6"]}).items():
        for length in 1_000, 10_000:
            found = run(partial(_by_moments, family, length), 200)
            shares = " | ".join(f"{share:.1%}" for share in np.mean(found, axis=0))
            yield f"| {name} | {length:,} | {len(found):,} | {shares} |"


def _finds_two_dwells(changes: int, seed: int) -> bool:
    """Visits to the aliased level last 3 or 30 samples on average, and to the other one 10."""
    model = cases.gaussian_hmm(
        [[9 / 10, 1 / 3, 1 / 30], [1 / 20, 2 / 3, 0], [1 / 20, 0, 29 / 30]], [6, 0, 0]
    )
    length = round(changes / 2 * (10 + (3 + 30) / 2))
    return detect_aliasing(sample(model, length, seed)).aliased


def few_changes(run: Runner) -> Iterator[str]:
    """Short recordings of a level with two kinds of visit"""
    yield "| expected changes of level | runs | aliased |\n|--:|--:|--:|"
    for changes in FEWEST_CHANGES // 2, FEWEST_CHANGES, 2 * FEWEST_CHANGES:
        found = run(partial(_finds_two_dwells, changes), 200)
        yield f"| {changes} | {len(found):,} | {np.mean(found):.1%} |"


def _squared_error(seed: int) -> float:
    return cases.squared_error(learn(sample(cases.SECTION_6, 100_000, seed)).model, cases.SECTION_6)


def _likelihood_gain(seed: int) -> tuple[float, bool]:
    model = cases.random_aliased(seed)
    y = sample(model, 100_000, seed)
    found = learn(y)
    right = found.model is not None and found.aliased and found.model.n == model.n
    return found.log_likelihood - log_likelihood(model, y), right


def estimation(run: Runner) -> Iterator[str]:
    """Estimation at T = 100,000, nothing known"""
    errors = run(_squared_error, 50)
    yield (
        f"- Section 6, {len(errors)} runs: ‖Â − A‖² has the mean {np.mean(errors):.2e}"
        f" and the maximum {max(errors):.2e}."
    )
    gains = run(_likelihood_gain, 30)
    yield (
        f"- {len(gains)} random 2A-HMMs: the likelihood is at least the true model's in"
        f" {sum(gain >= 0 for gain, _ in gains)}, and the verdict and number of states are right in"
        f" {sum(right for _, right in gains)}."
    )


def _covered(family: Family, seed: int) -> dict[str, list[bool]]:
    model = family(seed)
    found, truth = learn(sample(model, 10_000, seed)).estimates, decompose(model)
    if not (found and found.sigma and found.kappa and len(found.levels) == model.n - 1):
        return {}
    means = np.array([one.mean for one in model.distinct])
    order = [int(abs(means - level.mean.value).argmin()) for level in found.levels]
    pairs = {
        "means": list(zip((level.mean for level in found.levels), means[order], strict=True)),
        "Ā": list(zip(sum(found.merged, ()), truth.merged[np.ix_(order, order)].flat, strict=True)),
        "σ": [(found.sigma, truth.sigma)],
        "κ": [(found.kappa, truth.kappa)],
    }
    return {
        name: [abs(one.value - true) < 1.96 * one.standard_error for one, true in listed]
        for name, listed in pairs.items()
    }


def standard_errors(run: Runner) -> Iterator[str]:
    """How often ±1.96 standard errors cover the truth, at T = 10,000"""
    for name in "Section 6", "random":
        found = list(filter(None, run(partial(_covered, ALIASED[name]), 200)))
        shares = (
            f"{quantity} {np.concatenate([one[quantity] for one in found]).mean():.1%}"
            for quantity in found[0]
        )
        yield f"- {name}, {len(found)} runs that found the right states: {', '.join(shares)}."


def _first_objection(name: str, seed: int) -> str:
    found = detect_aliasing(cases.OUTSIDE[name](100_000, seed))
    return found.objections[0].kind if found.objections else "missed"


def outside(run: Runner) -> Iterator[str]:
    """Data outside the model, T = 100,000"""
    yield "| data | runs | flagged | first reason given |\n|---|--:|--:|---|"
    for name in cases.OUTSIDE:
        kinds = Counter(run(partial(_first_objection, name), 30))
        reasons = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
        yield f"| {name} | {kinds.total()} | {kinds.total() - kinds['missed']} | {reasons} |"


def _verdict(record: Callable[[int], object], seed: int) -> str:
    return detect_aliasing(record(seed)).verdict


def recordings(run: Runner) -> Iterator[str]:
    """Noise of other shapes at T = 10,000, and several sequences"""
    yield "| data | truth | runs | verdicts |\n|---|---|--:|---|"
    rows = [
        (f"noise: {noise}", partial(cases.noisy, chain, noise, 10_000), truth)
        for noise in cases.NOISES
        for chain, truth in ((cases.CHANNEL, "aliased"), (cases.SWITCH, "not-aliased"))
    ]
    for name, record, truth in [
        *rows,
        *((k, *each) for k, each in cases.SEVERAL_SEQUENCES.items()),
    ]:
        found = Counter(run(partial(_verdict, record), 50))
        verdicts = ", ".join(f"{verdict} {count}" for verdict, count in found.most_common())
        yield f"| {name} | {truth} | {found.total()} | {verdicts} |"


STUDIES = {
    study.__name__: study
    for study in (
        false_alarms,
        false_alarms_known,
        aliased,
        aliased_slow,
        power,
        moments,
        few_changes,
        estimation,
        standard_errors,
        outside,
        recordings,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=", ".join(STUDIES))
    parser.add_argument("--share", type=float, default=1, help="the share of the runs to make")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.studies) - set(STUDIES):
        parser.error(f"no study is named {unknown.pop()}")
    for name in arguments.studies or STUDIES:
        print(f"\n## {STUDIES[name].__doc__}\n")
        for line in STUDIES[name](Runner(arguments.share, arguments.jobs)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
