"""A conformance run as terminal text."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from verify.conformance.explanation import explanation, summary
from verify.conformance.results import NOT_OFFERED, VALIDATION, ConformanceResult, ConformanceRun

if TYPE_CHECKING:
    from verify.conformance.pins.known_failures import KnownFailures
    from verify.report.content.comparison import Change

# An implementation's messages must not move the cursor or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def conformance_text(run: ConformanceRun) -> str:
    heading = f"{run.library} ({run.implementation})" if run.library else run.implementation
    if run.convention:
        heading += f": {run.convention} convention, {run.precision}, seed {run.seed}"
    table, details, absent = [], [], []
    lax = [c for c in run.checks if c.operation == VALIDATION and c.label == "unsupported"]
    for operation, group in groupby(run.checks, lambda check: check.operation):
        checks = list(group)
        if all(c.label == "unsupported" and c.message == NOT_OFFERED for c in checks):
            absent.append(operation)
            continue
        table.append(f"  {operation:<22}{_tally(checks)}")
        details += _details([check for check in checks if check not in lax])
    notes = [
        f"{title}: {', '.join(names)}."
        for title, names in (
            ("Not offered", absent),
            ("Families not offered", run.untested_families),
            (
                "Not seen to refuse malformed input (--require validation shows how)",
                [check.id.partition("/")[2] for check in lax],
            ),
            (
                "Excused whatever they answer (--pin holds them to their answers)",
                [c.id for c in run.checks if c.label == "known failure" and not c.pin],
            ),
        )
        if names
    ]
    if run.false_alarm:
        notes.append(
            f"The statistical checks raise a false alarm with chance {run.false_alarm:.1e} or less."
        )
    closing = [textwrap.fill(note, 100, subsequent_indent="  ") for note in notes]
    closing.append(f"{_verdict(run)}: {_tally(list(run.checks))}, in {run.seconds:.1f} s.")
    blocks = [heading, *details, "\n".join(table), "\n".join(closing)]
    return _CONTROL.sub("?", "\n\n".join(filter(None, blocks))) + "\n"


def pinning_text(path: Path, old: "KnownFailures", new: "KnownFailures") -> str:
    before, after = old.pins.keys(), new.pins.keys()
    changes = {
        "added": after - before,
        "changed": {name for name in before & after if old.pins[name] != new.pins[name]},
        "removed": (before - after) | (old.reasons.keys() - new.reasons.keys()),
    }
    lines = [f"  {change:<9}{name}" for change, names in changes.items() for name in sorted(names)]
    count = f"{len(after)} {'pin' if len(after) == 1 else 'pins'}"
    return "\n".join([f"{path} holds {count}{':' if lines else ', as before.'}", *lines])


def regression_text(changes: Sequence["Change"]) -> str:
    lines = ["Worse than the earlier run:"]
    for change in changes:
        before, after = (", ".join(s.label for s in side) for side in (change.before, change.after))
        lines.append(f"  {change.id}: was {before}; is {after or 'no longer answered'}")
    return _CONTROL.sub("?", "\n".join(lines))


def _tally(checks: list[ConformanceResult]) -> str:
    counts = Counter(check.label for check in checks)
    return ", ".join(f"{count} {label}" for label, count in sorted(counts.items())) or "no checks"


def _verdict(run: ConformanceRun) -> str:
    if run.exit_code == 3:
        broken = any(check.outcome == "error" for check in run.checks)
        return "BROKEN ADAPTER" if broken else "NOTHING CHECKED"
    return "WRONG" if run.exit_code else "OK"


def _details(checks: list[ConformanceResult]) -> list[str]:
    """One witness for each diagnosis, the smallest; other findings get their first line."""
    failures = [check for check in checks if check.label == "fail" and check.witness]
    failures.sort(
        key=lambda check: (check.diagnosis is None, check.witness and check.witness.states)
    )
    shown = {check.diagnosis: check.id for check in reversed(failures)}
    full = [check for check in checks if check.id in shown.values() or check.label == "error"]
    full = [c for k, c in enumerate(full) if all(c.message != other.message for other in full[:k])]
    brief = [
        f"{_title(check)}: {summary(check).partition(chr(10))[0]}"
        for check in checks
        if check not in full and (check.label != "pass" or check.declined)
    ]
    blocks = [f"{_title(check)}\n{textwrap.indent(explanation(check), '  ')}" for check in full]
    return [*blocks, "\n".join(brief)]


def _title(check: ConformanceResult) -> str:
    loud = check.wrong or check.label == "error"
    return f"{check.label.upper() if loud else check.label} {check.id}"
