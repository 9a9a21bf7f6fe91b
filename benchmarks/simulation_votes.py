"""``python -m benchmarks.simulation_votes [SEEDS]``: how often one run of a simulation errs."""

import sys
from collections import Counter, defaultdict

from scipy.stats import beta

from benchmarks.seeds import run_checks
from verify.claims.section_6.counting import COMMON, RARE, Counting
from verify.proving.claim import Claim
from verify.proving.simulation import DECEIVED, MISTAKEN, Simulation

CONFIDENCE = 0.9999


def is_simulated(claim: Claim, name: str) -> bool:
    trial = claim.erratum.witness if name == "witness" else claim.named_trials.get(name)
    return isinstance(trial, Simulation | Counting)


def mistakes(seeds: int) -> dict[tuple[bool, bool], Counter]:
    """For (is it of Figure 3, is it true), the wrong votes on each statement."""
    wrong: dict[tuple[bool, bool], Counter] = defaultdict(Counter)
    for seed in range(seeds):
        for (claim, name), result in run_checks(seed, is_simulated).items():
            if result.outcome != "pass":
                sys.exit(f"{claim} does not pass on seed {seed}: {result.summary}")
            for kind in "limits", "controls":
                for place, each in enumerate(result.data[kind]):
                    true = each["against"] < result.data["rejected_at"]
                    count = each["against"] if true else result.cases - each["against"]
                    statement = claim, name, kind, place, result.cases * seeds
                    wrong[claim == "figure-3", true][statement] += count
    return wrong


def main(seeds: int = 20) -> None:
    print("\n## False alarms of the simulations\n")
    print(
        "The rate of false alarms that a simulation states is a binomial tail, which assumes a"
        " bound on the chance that one run errs. Each row gives the statement on which the most"
        f" runs erred, on seeds 0 to {seeds - 1}. The upper bound is Clopper and Pearson's.\n"
    )
    print(
        f"| a run votes | assumed at most | worst claim | runs | erred | {CONFIDENCE:.2%} bound |"
    )
    print("|---|--:|---|--:|--:|--:|", flush=True)
    rows = {
        (False, True): ("against a true limit", MISTAKEN),
        (False, False): ("for a control, or for a false limit", DECEIVED),
        (True, True): ("against a bound of Figure 3", float(RARE.data)),
        (True, False): ("for a control of Figure 3", 1 - COMMON),
    }
    wrong = mistakes(seeds)
    for key, (label, assumed) in rows.items():
        [((claim, *_, runs), count)] = wrong[key].most_common(1)
        bound = beta.ppf(CONFIDENCE, count + 1, runs - count)
        print(
            f"| {label} | {assumed:.3f} | `{claim}` | {runs:,} | {count / runs:.3f} | {bound:.3f} |"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
