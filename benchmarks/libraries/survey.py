"""A library's runs on several seeds, and what the scripts that use it alone confirm of them."""

import math
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.libraries.manifest import FOLDER, Finding, Library
from verify.conformance.checks.catalogue import selected
from verify.conformance.outcomes import conformance_run
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceRun
from verify.conformance.runner import Examiner
from verify.conformance.scope import in_scope
from verify.conformance.wire.adapter import Adapter
from verify.conformance.wire.target import Target

# A library may have to compile its loops first.
_SECONDS = 120


@dataclass(frozen=True)
class Line:
    """One that a finding's script printed."""

    checks: list[str]
    got: str
    right: str

    @property
    def shows_a_difference(self) -> bool:
        try:
            return not math.isclose(float(self.got), float(self.right), rel_tol=1e-4, abs_tol=1e-4)
        except ValueError:
            return self.got != self.right


@dataclass(frozen=True)
class Survey:
    """`runs` has each adapter's run on each seed, and `lines` follows the findings."""

    library: Library
    runs: dict[str, list[ConformanceRun]]
    lines: list[list[Line]]

    def discrepancies(self) -> list[str]:
        """Whatever keeps the findings from being the whole story."""
        failed: set[str] = set()
        found = []
        for runs in self.runs.values():
            by_seed = list(map(failures, runs))
            failed.update(*by_seed)
            unsteady = set.union(*by_seed) - set.intersection(*by_seed)
            found += [f"`{check}` fails on some seeds only." for check in sorted(unsteady)]
        confirmed: set[str] = set()
        for finding, lines in zip(self.library.findings, self.lines, strict=True):
            if lines and all(line.shows_a_difference for line in lines):
                confirmed.update(*finding.confirms)
            else:
                found.append(f"`{finding.script}` does not show its finding.")
        found += [
            f"`{check}` fails, and no script confirms it." for check in sorted(failed - confirmed)
        ]
        return found + [
            f"`{check}` is listed, but does not fail." for check in sorted(confirmed - failed)
        ]


def failures(run: ConformanceRun) -> set[str]:
    return {check.id for check in run.checks if check.outcome in ("fail", "error")}


def survey(library: Library, interpreter: Path, seeds: int) -> Survey:
    runs = {
        name: _runs(FOLDER / path, interpreter, seeds) for name, path in library.adapters.items()
    }
    return Survey(library, runs, [script_lines(each, interpreter) for each in library.findings])


def script_lines(finding: Finding, interpreter: Path) -> list[Line]:
    """There are none if the script fails, or prints anything but its lines."""
    command = interpreter, FOLDER / finding.script
    done = subprocess.run(command, capture_output=True, text=True, timeout=_SECONDS)
    printed = [line.strip().split(" in place of ") for line in done.stdout.splitlines()]
    if done.returncode or list(map(len, printed)) != [2] * len(finding.confirms):
        return []
    return [Line(checks, *pair) for checks, pair in zip(finding.confirms, printed, strict=True)]


def _runs(path: Path, interpreter: Path, seeds: int) -> list[ConformanceRun]:
    target = Target.of(path, interpreter if path.suffix == ".py" else None)
    target = replace(target, command=(str(interpreter), *target.command[1:]))
    # The seeds share a process, and so whatever the library has compiled.
    with Adapter(target, _SECONDS) as adapter:
        checks, runs = in_scope(selected([]), adapter.hello), []
        for seed in range(seeds):
            results = list(map(Examiner(adapter, Policy(), seed, failures=None).examine, checks))
            runs.append(conformance_run(path.name, adapter.hello, seed, results, seconds=0))
    return runs
