"""What the conformance harness adds to a case, and how long whole runs take."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.harness import best_time, heading, measure, peak_memory, row, run_process
from verify.conformance.checks.attempt import judged
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.operations import OPERATIONS
from verify.conformance.wire.adapter import Adapter
from verify.conformance.wire.target import Target

EXAMPLES = Path(__file__).parents[1] / "examples"
BATCH = 200

# These do no work, so all of the time is the harness's, on one side of the pipe or the other.
IDLE_PYTHON = """
convention = "row"
def log_likelihood(transition, initial, emissions, observations): return -6.479846898452
def transform(transition, x, y): return transition
"""
IDLE_OCTAVE = """
function s = idle()
s = struct('convention', 'row', 'log_likelihood', @(varargin) -6.479846898452);
end
"""


def small_case(adapter: Adapter) -> Callable[[], None]:
    """Build the arguments, make the call and judge the answer: 4 states and 4 observations."""
    check = CHECKS["log_likelihood/gaussian"]
    rule, case, operation = check.rule, check.cases(0)[1], OPERATIONS["log_likelihood"]

    def batch() -> None:
        for _ in range(BATCH):
            responses = (adapter.call(operation, call) for call in rule.calls(case))
            if judged(rule, case, responses, "float64").verdict != "pass":
                raise RuntimeError("the idle adapter's answer was not accepted")

    return batch


def overhead(folder: Path) -> None:
    heading("The conformance protocol")
    (folder / "idle.py").write_text(IDLE_PYTHON)
    (folder / "idle.m").write_text(IDLE_OCTAVE)
    for language, name in ("Python", "idle.py"), ("Octave", "idle.m"):
        if language == "Python" or shutil.which("octave-cli"):
            with Adapter(Target.of(folder / name)) as adapter:
                batch = small_case(adapter)
                row(f"a small case, {language}", best_time(batch, 1) / BATCH, peak_memory(batch))
    with Adapter(Target.of(folder / "idle.py")) as adapter:
        for n in 30, 100, 316:
            call = {"transition": np.random.default_rng(n).random((n, n)), "x": 1.0, "y": 0.0}
            measure(
                f"{n * n:,} numbers there and back",
                lambda call=call: adapter.call(OPERATIONS["transform"], call),
            )


def whole_runs(folder: Path) -> None:
    heading("ahmm conform and ahmm vectors")
    conform = ["conform", "--failures", str(folder)]
    commands = {
        "default run on numeric": [*conform, str(EXAMPLES / "adapters" / "reference.py")],
        "one operation, bare protocol": [
            *conform,
            *("--", sys.executable, str(EXAMPLES / "adapters" / "command.py")),
        ],
        "all vectors": ["vectors", "--out", str(folder / "vectors")],
    }
    if shutil.which("octave-cli"):
        commands["the Octave example"] = [*conform, str(EXAMPLES / "octave" / "aliased_hmm.m")]
    for case, arguments in commands.items():
        row(case, *run_process(["-m", "verify", *arguments]))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        overhead(Path(folder))
        whole_runs(Path(folder))


if __name__ == "__main__":
    main()
