"""The report on an implementation. Whatever it may have written is shown as code."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence

from verify.conformance.explanation import summary
from verify.conformance.results import NOT_OFFERED, VALIDATION, ConformanceResult, ConformanceRun
from verify.report.document import (
    Block,
    Bullets,
    Chapter,
    Code,
    Columns,
    Document,
    Entry,
    Facts,
    Filter,
    Heading,
    Line,
    Link,
    Listing,
    Paragraph,
    Status,
    Strong,
    Table,
    Tally,
    anchor,
    counted,
    joined,
)

BEST_FIRST = (
    Status("pass", "good"),
    Status("unsupported"),
    Status("known failure", "erratum"),
    Status("unexpected pass", "bad"),
    Status("error", "unknown"),
    Status("fail", "bad"),
)
_ON_FIRST_SCREEN = 5


def status(check: ConformanceResult) -> Status:
    return next(each for each in BEST_FIRST if each.label == check.label)


def _tally(checks: Iterable[ConformanceResult]) -> dict[Status, int]:
    counts = Counter(map(status, checks))
    return {each: counts[each] for each in BEST_FIRST if counts[each]}


def conformance_document(run: ConformanceRun) -> Document:
    # A diagnosis says most, so the checks that have one lead.
    findings = sorted(
        (check for check in run.checks if check.label not in ("pass", "unsupported")),
        key=lambda check: (-BEST_FIRST.index(status(check)), check.diagnosis is None),
    )
    headline, badge = _verdict(run)
    questions: dict[str, Sequence[Block]] = {
        "Is it right?": [Paragraph([Strong(headline)]), Tally(_tally(run.checks))],
        "Where is it not?": _faults(findings),
        "What was not checked?": _gaps(run),
    }
    entries = [_entry(check, "finding", unfolded=True) for check in findings]
    labels = [each.label for each in _tally(run.checks)]
    checks: list[Block] = [
        _operations(run),
        Heading("Every check"),
        Filter({"outcome": labels}),
        *(_entry(check, "check", unfolded=False) for check in run.checks),
    ]
    return Document(
        title="Conformance report",
        subtitle=[Code(run.implementation), " against the corrected mathematics of the paper."],
        badge=("conformance", badge),
        opening=[Columns(questions)],
        brief=[_operations(run), *entries],
        chapters=[
            *([Chapter("findings", "Findings", entries)] if entries else []),
            Chapter("checks", "Checks", checks),
            Chapter("environment", "This run", [_environment(run)]),
        ],
    )


def _verdict(run: ConformanceRun) -> tuple[str, Status]:
    labels = Counter(check.label for check in run.checks)
    if wrong := labels["fail"]:
        return f"No: {counted(wrong, 'check')} failed.", Status(f"{wrong} failed", "bad")
    if run.exit_code == 1:
        return "Its list of known failures is out of date.", Status("unexpected pass", "bad")
    if labels["error"]:
        return "Unknown: the adapter is broken.", Status("broken adapter", "unknown")
    if run.exit_code:
        return "Unknown: nothing was checked.", Status("nothing checked", "unknown")
    if known := labels["known failure"]:
        text = counted(known, "known failure")
        return f"Yes, but for {text}.", Status(f"{labels['pass']} passed, {text}", "erratum")
    return "Yes, in all that was checked.", Status(f"{labels['pass']} passed", "good")


def _faults(findings: list[ConformanceResult]) -> list[Block]:
    if not findings:
        return [Paragraph([Strong("No fault was found.")])]
    lines: list[Line] = [
        [
            Link(Code(check.id), anchor("finding", check.id)),
            " ",
            status(check),
            " ",
            check.diagnosis.text if check.diagnosis else Code(summary(check)[:160]),
        ]
        for check in findings[:_ON_FIRST_SCREEN]
    ]
    return [Paragraph([Strong(f"In {counted(len(findings), 'check')}.")]), Bullets(lines)]


def _gaps(run: ConformanceRun) -> list[Block]:
    skipped = [check for check in run.checks if check.label == "unsupported"]
    absent = dict.fromkeys(check.operation for check in skipped if check.message == NOT_OFFERED)
    lax = [check.id for check in skipped if check.operation == VALIDATION]
    declining = [check.id for check in run.checks if check.declined and check.id not in lax]
    lines: list[Line] = [
        [f"{title}: ", *joined(map(Code, names))]
        for title, names in (
            ("Operations not offered", list(absent)),
            ("Families not offered", run.untested_families),
            ("Declined some cases", declining),
            ("Not seen to refuse malformed input", lax),
        )
        if names
    ]
    headline = (
        f"{counted(len(skipped), 'check')} did not apply." if skipped else "No check was skipped."
    )
    return [Paragraph([Strong(headline)]), Bullets(lines)]


def _operations(run: ConformanceRun) -> Table:
    operations: dict[str, list[ConformanceResult]] = {}
    for check in run.checks:
        operations.setdefault(check.operation, []).append(check)
    rows: list[list[Line]] = [
        [
            [Code(name)],
            joined((Status(f"{n} {s.label}", s.tone) for s, n in _tally(checks).items()), " "),
            [f"{sum(check.passed + check.failed for check in checks):,}"],
        ]
        for name, checks in operations.items()
    ]
    return Table([["Operation"], ["Checks"], ["Cases answered"]], rows)


def _entry(check: ConformanceResult, place: str, unfolded: bool) -> Entry:
    cases = f"{check.passed:,} passed, {check.failed:,} failed, {check.declined:,} declined"
    facts: dict[str, list[Line]] = {
        "Cases": [[f"{cases}, of {check.cases:,}"]] if check.cases else [],
        "Covers": [joined(map(Code, check.covers))] if check.covers else [],
    }
    if diagnosis := check.diagnosis:
        facts["Diagnosis"] = [[diagnosis.text]]
        if diagnosis.erratum:
            facts["Erratum"] = [[Code(shlex.join(["ahmm", "show", diagnosis.erratum]))]]
    blocks: list[Block] = [*([Listing(summary(check))] if summary(check) else []), Facts(facts)]
    if (witness := check.witness) and (unfolded or check.label == "unsupported"):
        shown = [*witness.inputs.items(), ("expected", witness.expected), ("got", witness.got)]
        text = "\n".join(f"{name}:\n  " + value.replace("\n", "\n  ") for name, value in shown[:-2])
        blocks += [
            Paragraph([f"The smallest failing case found has {counted(witness.states, 'state')}:"]),
            Listing(text),
        ]
        for name, value in [
            *shown[-2:],
            *[("replay", witness.replay or "")] * bool(witness.replay),
        ]:
            blocks += [Paragraph([name.capitalize()], quiet=True), Listing(value)]
    elif witness:
        blocks.append(Paragraph([Link("The failing case", anchor("finding", check.id))]))
    return Entry(
        anchor=anchor(place, check.id),
        name=check.id,
        title=[f"Catches: {check.catches}"] if check.catches else [],
        statuses=[status(check)],
        blocks=blocks,
        facets={"outcome": check.label},
        labels=[check.id, *check.covers],
        unfolded=unfolded,
    )


def _environment(run: ConformanceRun) -> Facts:
    alarm = f"At most {run.false_alarm:.1g}: the chance that a statistical check fails right code."
    declared = [f"{run.convention} convention", run.precision, *run.families]
    return Facts(
        {
            "Library": [[Code(run.library)]] if run.library else [],
            "Declares": [joined(map(Code, declared))] if run.convention else [],
            "Seed": [[str(run.seed)]],
            "Time": [[f"{run.seconds:,.1f} s"]],
            "False alarm": [[alarm]] if run.false_alarm else [],
            "Versions": [joined(Code(f"{k} {v}") for k, v in run.environment.items())],
        }
    )
