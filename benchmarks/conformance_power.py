"""Whether wrong implementations fail, and right ones pass, on every seed. It takes minutes.

python -m benchmarks.conformance_power [wrong | right]
"""

import shutil
import sys
from pathlib import Path

from verify.conformance.checks.catalogue import selected
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceRun
from verify.conformance.runner import conform
from verify.conformance.wire.target import Target

EXAMPLES = Path(__file__).parents[1] / "examples"
WRONG_SEEDS, RIGHT_SEEDS = 5, 20


def runs(path: Path, seeds: int) -> list[ConformanceRun]:
    target, checks = Target.of(path), selected([])
    return [conform(target, checks, Policy(), seed=seed, failures=None) for seed in range(seeds)]


def wrong() -> bool:
    print("\n| wrong implementation | seeds caught | most states in a witness | seeds diagnosed |")
    print("|---|--:|--:|--:|")
    all_caught = True
    for path in sorted((EXAMPLES / "gallery").glob("wrong_*.py")):
        results = runs(path, WRONG_SEEDS)
        caught = sum(run.exit_code == 1 for run in results)
        states = max((c.witness.states for r in results for c in r.checks if c.witness), default=0)
        diagnosed = sum(any(check.diagnosis for check in run.checks) for run in results)
        print(f"| {path.stem} | {caught} of {WRONG_SEEDS} | {states} | {diagnosed} |", flush=True)
        all_caught &= caught == WRONG_SEEDS
    return all_caught


def right() -> bool:
    print("\n| right implementation | seeds passed | checks passed on each | failures |")
    print("|---|--:|--:|---|")
    paths = [EXAMPLES / "adapters" / "reference.py", EXAMPLES / "gallery" / "textbook_float32.py"]
    if shutil.which("octave-cli"):
        paths.append(EXAMPLES / "octave" / "aliased_hmm.m")
    else:
        print("| aliased_hmm.m | not run: Octave is not installed | | |")
    all_passed = True
    for path in paths:
        results = runs(path, RIGHT_SEEDS)
        passed = sum(run.exit_code == 0 for run in results)
        least = min(sum(check.outcome == "pass" for check in run.checks) for run in results)
        failures = [
            f"seed {run.seed}, {check.id}: {check.message}"
            for run in results
            for check in run.checks
            if check.outcome in ("fail", "error")
        ]
        row = path.name, f"{passed} of {RIGHT_SEEDS}", str(least), "; ".join(failures)
        print(f"| {' | '.join(row)} |", flush=True)
        all_passed &= passed == RIGHT_SEEDS
    return all_passed


if __name__ == "__main__":
    parts = [part for part in (wrong, right) if part.__name__ in (sys.argv[1:] or [part.__name__])]
    verdicts = [part() for part in parts]
    sys.exit(0 if verdicts and all(verdicts) else 1)
