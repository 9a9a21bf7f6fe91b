"""The pages of measured figures under reports/. Each part of one is what a script printed."""

import platform
import re
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

import joblib

ROOT = Path(__file__).parents[1]
REPORTS = ROOT / "reports"
_LIBRARIES = "hmmlearn", "numba", "numpy", "scipy", "sympy", "z3-solver"


@dataclass(frozen=True)
class Page:
    """`parts` gives for each name a module of this package, and its arguments."""

    name: str
    introduction: str
    parts: Mapping[str, str]

    def with_part(self, page: str, name: str, text: str) -> str:
        """The text `page`, with one part put in and the others kept."""
        _, *pieces = re.split(r"^<!-- part: (\w+) -->$", page, flags=re.MULTILINE)
        texts = dict(zip(pieces[::2], pieces[1::2], strict=True)) | {name: text}
        return f"# {self.name.capitalize()}\n\n{self.introduction}\n" + "".join(
            f"\n<!-- part: {each} -->\n\n{texts[each].strip()}\n"
            for each in self.parts
            if each in texts
        )


SPEED = Page(
    "speed",
    """\
`make benchmark` writes this page, and `python -m benchmarks NAME` one part of it. Each part ends \
with its command and its machine.

A time is the best of repeated warm calls, unless its row says otherwise; a long job runs once. \
`learn` and its peer are timed in CPU time, and all else by the clock. A peer is timed in the same \
run, and the ratio is its time over ours. Memory is the peak that Python and NumPy allocate, or \
for a command the peak resident size of its largest process. dynamax has an environment of its \
own, with the versions in [libraries.toml](../examples/libraries/libraries.toml).""",
    {
        name: name
        for name in (
            "commands",
            "proving",
            "algebra",
            "inference",
            "learning",
            "conformance",
            "report",
        )
    },
)
ACCURACY = Page(
    "accuracy",
    """\
`make accuracy` writes this page, and `python -m benchmarks NAME` one part of it. Each part ends \
with its command, which can be given a larger share or more seeds.

The studies of learning use the default level, and "right outputs" is the share of runs that \
find their number. [learning_cases.py](../benchmarks/learning_cases.py) defines their models and \
recordings. The experiment of the paper's Section 6 is among [the figures](figures.md).""",
    {
        "false_alarms": "learning_accuracy false_alarms false_alarms_known --share 0.2",
        "detection": "learning_accuracy aliased aliased_slow --share 0.2",
        "power": "learning_accuracy power moments few_changes --share 0.5",
        "estimation": "learning_accuracy estimation standard_errors",
        "recordings": "learning_accuracy outside recordings --share 0.5",
        "rounding": "rounding_accuracy 200",
        "conformance_power": "conformance_power --right-seeds 5",
        "simulation_votes": "simulation_votes",
        "seeds": "seeds 0 4",
        "random_models": "random_models",
    },
)
PAGES = SPEED, ACCURACY


def run_part(arguments: Sequence[str]) -> str | None:
    """What a script prints, and how it was run; None if it fails.

    It has a process of its own, so that its imports and caches do not warm the next one.
    """
    command = ["-m", f"benchmarks.{arguments[0]}", *arguments[1:]]
    start, lines = time.perf_counter(), []
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", *command], stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT
    ) as script:
        for line in script.stdout:
            print(line, end="", flush=True)
            lines.append(line)
    if script.returncode:
        return None
    seconds = time.perf_counter() - start
    origin = f"From `python {' '.join(command)}`, in {seconds:,.0f} s on {_machine()}."
    return f"{''.join(lines).strip()}\n\n<sub>{origin}</sub>"


def _machine() -> str:
    described = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", described.read_text() if described.exists() else "")
    versions = {each.name: each.version for each in distributions()}
    libraries = ", ".join(f"{name} {versions[name]}" for name in _LIBRARIES if name in versions)
    return (
        f"{joblib.cpu_count()} cores of {names[0] if names else platform.machine()},"
        f" with Python {platform.python_version()}, {libraries}"
    )
