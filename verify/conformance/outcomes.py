"""From the attempts of a check to its result, and from the results to a run."""

import platform
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from verify.conformance.checks.attempt import Attempt
from verify.conformance.checks.rules import Check
from verify.conformance.diagnosis.cause import diagnose
from verify.conformance.diagnosis.witness import witness
from verify.conformance.operations import FAMILIES
from verify.conformance.pins.examination import Departure
from verify.conformance.results import (
    ConformanceResult,
    ConformanceRun,
    Outcome,
)
from verify.conformance.wire.protocol import Hello


def result(check: Check, outcome: Outcome, message: str = "", **fields: Any) -> ConformanceResult:
    return ConformanceResult(
        id=check.id,
        operation=check.operation,
        outcome=outcome,
        catches=check.catches,
        covers=check.covers,
        message=message,
        **fields,
    )


def too_small(check: Check, hello: Hello) -> ConformanceResult:
    return result(check, "unsupported", f"no case has {hello.min_states} states or more")


def simplest_failure(attempts: Sequence[Attempt]) -> Attempt | None:
    failures = [attempt for attempt in attempts if attempt.verdict == "fail"]
    return min(failures, key=lambda attempt: attempt.case.size, default=None)


def reported_failure(attempts: Sequence[Attempt], departure: Departure | None) -> Attempt | None:
    """A failure that departs from its pin goes before the known ones."""
    return simplest_failure(departure.failures if departure else ()) or simplest_failure(attempts)


def concluded(
    check: Check,
    hello: Hello,
    cases: int,
    attempts: Sequence[Attempt],
    further: Sequence[Attempt] = (),
    controls: Sequence[Attempt] = (),
    tolerated: bool = False,
    departure: Departure | None = None,
) -> ConformanceResult:
    """`further` holds the attempts made while shrinking, and `controls` of `control_checks`.

    A `tolerated` failure is unsupported.
    """
    counts = Counter(attempt.verdict for attempt in attempts)
    tally = {
        "cases": cases,
        "passed": counts["pass"],
        "failed": counts["fail"] + counts["error"],
        "declined": counts["declined"],
        "false_alarm": check.false_alarm if counts["pass"] + counts["fail"] else None,
    }
    first = {attempt.verdict: attempt.message for attempt in reversed(attempts)}
    if failure := reported_failure(attempts, departure):
        if tolerated:
            return result(check, "unsupported", failure.message, **tally)
        failure = shrunk(failure, further)
        return result(
            check,
            "fail",
            failure.message,
            diagnosis=diagnose(
                check.rule, failure, [*attempts, *further], controls, hello.precision
            ),
            witness=witness(check.rule, failure, hello.convention),
            **tally,
        )
    if counts["error"]:
        return result(check, "error", first["error"], **tally)
    message = ""
    if counts["declined"]:
        message = f"it declined {counts['declined']} of {cases} cases"
        message += f": {first['declined']}" if first["declined"] else ""
    return result(check, "pass" if counts["pass"] else "unsupported", message, **tally)


def shrunk(failure: Attempt, further: Sequence[Attempt]) -> Attempt:
    return (
        simplest_failure([t for t in (failure, *further) if t.status == failure.status]) or failure
    )


def conformance_run(
    name: str, hello: Hello, seed: int, results: Sequence[ConformanceResult], seconds: float
) -> ConformanceRun:
    ours = {
        "python": platform.python_version(),
        "numpy": np.__version__,
        "platform": f"{platform.system()} {platform.machine()}",
    }
    theirs = {f"adapter's {k}": v for k, v in hello.environment.items() if ours.get(k) != v}
    return ConformanceRun(
        implementation=name,
        library_name=hello.library_name,
        library_version=hello.library_version,
        convention=hello.convention,
        precision=hello.precision,
        families=tuple(hello.families),
        untested_families=tuple(family for family in FAMILIES if family not in hello.families),
        min_states=hello.min_states,
        seed=seed,
        environment=ours | theirs,
        seconds=seconds,
        checks=tuple(results),
    )
