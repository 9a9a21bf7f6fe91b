"""``python -m benchmarks.seeds [FIRST [LAST]]``: does any check depend on the seed?

Proofs take no seed, so this runs the other checks: examples, simulations and witnesses.
"""

import gc
import sys
from collections.abc import Callable

from verify.proving.catalogue import paper
from verify.proving.checking import check_claim
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.grading import Checked
from verify.proving.trials.examples import forget_examples
from verify.results.verification import CheckResult

_LEFT_OUT = CheckResult(method="examples", outcome="undecided", summary="not run")


def run_checks(
    seed: int, chosen: Callable[[Claim, str], bool]
) -> dict[tuple[str, str], CheckResult]:
    """The results of the paper's `chosen` checks, by the claim's id and the check's name."""
    gc.disable()
    results = {}
    for claim in paper():
        checked = Checked(claim.shown)
        checked.results = {name: _LEFT_OUT for name in claim.check_names if not chosen(claim, name)}
        for name, result in check_claim(claim, Settings(seed), checked).results.items():
            if result is not _LEFT_OUT:
                results[claim.id, name] = result
    forget_examples()
    gc.collect()
    return results


def main(first: int = 0, last: int = 19) -> None:
    print("\n## The paper's checks on other seeds\n")
    print("| seed | checks that take a seed | passed | the others |\n|--:|--:|--:|---|")
    failures = 0
    for seed in range(first, last + 1):
        results = run_checks(seed, lambda _, name: name != "proof")
        others = [
            f"{claim}: {result.summary}"
            for (claim, _), result in results.items()
            if result.outcome != "pass"
        ]
        passed = len(results) - len(others)
        print(f"| {seed} | {len(results)} | {passed} | {'; '.join(others)} |", flush=True)
        failures += len(others)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
