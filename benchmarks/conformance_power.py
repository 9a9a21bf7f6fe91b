"""Whether wrong implementations fail, and right ones pass, on every seed. It takes minutes."""

import argparse
import shutil
import sys
from pathlib import Path

from verify.conformance.checks.catalogue import selected
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceRun
from verify.conformance.runner import conform
from verify.conformance.wire.target import Target

EXAMPLES = Path(__file__).parents[1] / "examples"


def runs(path: Path, seeds: int) -> list[ConformanceRun]:
    target, checks = Target.of(path), selected([])
    return [conform(target, checks, Policy(), seed=seed, failures=None) for seed in range(seeds)]


def wrong(seeds: int) -> bool:
    print("\n## Wrong implementations under the conformance suite\n")
    print("| implementation | seeds caught | most states in a witness | seeds diagnosed |")
    print("|---|--:|--:|--:|")
    all_caught = True
    for path in sorted((EXAMPLES / "gallery").glob("wrong_*.py")):
        results = runs(path, seeds)
        caught = sum(run.exit_code == 1 for run in results)
        states = max((c.witness.states for r in results for c in r.checks if c.witness), default=0)
        diagnosed = sum(any(check.diagnosis for check in run.checks) for run in results)
        print(f"| {path.stem} | {caught} of {seeds} | {states} | {diagnosed} |", flush=True)
        all_caught &= caught == seeds
    return all_caught


def right(seeds: int) -> bool:
    print("\n## Right implementations under the conformance suite\n")
    print("| implementation | seeds passed | checks passed on each | failures |")
    print("|---|--:|--:|---|")
    paths = [EXAMPLES / "adapters" / "reference.py", EXAMPLES / "gallery" / "textbook_float32.py"]
    if shutil.which("octave-cli"):
        paths.append(EXAMPLES / "octave" / "aliased_hmm.m")
    else:
        print("| aliased_hmm.m | not run: Octave is not installed | | |")
    all_passed = True
    for path in paths:
        results = runs(path, seeds)
        passed = sum(run.exit_code == 0 for run in results)
        least = min(sum(check.outcome == "pass" for check in run.checks) for run in results)
        failures = [
            f"seed {run.seed}, {check.id}: {check.message}"
            for run in results
            for check in run.checks
            if check.outcome in ("fail", "error")
        ]
        row = path.name, f"{passed} of {seeds}", str(least), "; ".join(failures)
        print(f"| {' | '.join(row)} |", flush=True)
        all_passed &= passed == seeds
    return all_passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["wrong", "right"])
    parser.add_argument("--wrong-seeds", type=int, default=5, metavar="N")
    parser.add_argument("--right-seeds", type=int, default=20, metavar="N")
    options = parser.parse_args()
    if min(options.wrong_seeds, options.right_seeds) < 1:
        parser.error("there has to be at least one seed")
    caught = options.only == "right" or wrong(options.wrong_seeds)
    passed = options.only == "wrong" or right(options.right_seeds)
    sys.exit(not (caught and passed))


if __name__ == "__main__":
    main()
