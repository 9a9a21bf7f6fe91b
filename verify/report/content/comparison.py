"""What changed between two runs of one kind."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, get_args

from numeric.errors import InputError
from verify.conformance.results import ConformanceRun
from verify.report.content import conformance, standing
from verify.report.document import (
    Block,
    Chapter,
    Code,
    Document,
    Heading,
    Line,
    Link,
    Paragraph,
    Status,
    Strong,
    Table,
    anchor,
    joined,
)
from verify.report.saved_run import PaperRun, SavedRun
from verify.results.verification import STRONGEST_FIRST

Kind = Literal["worse", "removed", "restated", "better", "new"]
_ROWS_IN_A_TABLE = 200
_CHECKS_BEST_FIRST = "pass", "unexpected pass", "unsupported", "known failure", "error", "fail"


@dataclass(frozen=True)
class _State:
    """A higher `rank` is worse. `content` is what the verdict is about."""

    statuses: tuple[Status, ...]
    rank: tuple[int, ...]
    content: object = None


@dataclass(frozen=True)
class Change:
    id: str
    kind: Kind
    before: tuple[Status, ...]
    after: tuple[Status, ...]


def changes(old: SavedRun, new: SavedRun) -> list[Change]:
    """The gravest first. Times and seeds may differ without making a change."""
    if old.kind != new.kind:
        raise InputError(f"a run of ahmm {old.kind} cannot be compared with one of {new.kind}")
    before, after = _states(old, new), _states(new, old)
    found = []
    for id in after | before:
        was, now = before.get(id), after.get(id)
        if was != now:
            statuses = (state.statuses if state else () for state in (was, now))
            found.append(Change(id, _kind(was, now), *statuses))
    found.sort(key=lambda change: after[change.id].rank if change.after else (), reverse=True)
    return sorted(found, key=lambda change: get_args(Kind).index(change.kind))


def regressions(old: SavedRun, new: SavedRun) -> list[Change]:
    """The changes that fail an implementation. The paper and a broken adapter have none."""
    if isinstance(new, PaperRun) or new.convention is None:
        return []
    return [change for change in changes(old, new) if change.kind in ("worse", "removed")]


def _kind(was: _State | None, now: _State | None) -> Kind:
    if was is None or now is None:
        return "new" if now else "removed"
    return "restated" if was.rank == now.rank else "worse" if now.rank > was.rank else "better"


def _states(run: SavedRun, other: SavedRun) -> dict[str, _State]:
    if isinstance(run, PaperRun):
        return _claim_states(run)
    assert isinstance(other, ConformanceRun)
    return _check_states(run, other)


def _check_states(run: ConformanceRun, other: ConformanceRun) -> dict[str, _State]:
    """A check that got no answer has no state, so one that stops answering is `removed`."""
    twins = {check.id: check for check in other.checks if other.seed == run.seed}
    states = {}
    for check in run.checks:
        if check.id == "hello" or (check.outcome == "unsupported" and not check.failed):
            continue
        statuses = [conformance.status(check)]
        rank = [_CHECKS_BEST_FIRST.index(check.label)]
        twin = twins.get(check.id, check)
        # On the same cases, one that is no longer right counts, be it wrong, declined or too small.
        same_cases = twin.cases == check.cases or run.min_states != other.min_states
        if same_cases and twin.label == check.label and twin.passed != check.passed:
            statuses.append(Status(f"{check.passed} of {check.cases} right"))
            rank.append(-check.passed)
        if check.label == twin.label == "pass" and run.precision != other.precision:
            statuses.append(Status(f"in {run.precision}"))
            rank.append(run.precision == "float32")
        states[check.id] = _State(tuple(statuses), tuple(rank))
    return states


def _claim_states(run: PaperRun) -> dict[str, _State]:
    states, found = {}, standing.Standing(run)
    for claim in run.checked:
        status, erratum = found.status(claim), claim.erratum
        states[claim.id] = _State(
            (status, Status(claim.evidence)),
            (standing.BEST_FIRST.index(status), STRONGEST_FIRST.index(claim.evidence)),
            (
                (claim.given, claim.reading, claim.statement, claim.definitions),
                erratum and (erratum.severity, erratum.given, erratum.statement),
            ),
        )
    return states


def compared(document: Document, old: SavedRun, new: SavedRun) -> Document:
    """`document`, the report on `new`, with what changed since `old` put first."""
    found, lost = changes(old, new), set(regressions(old, new))
    kinds = Counter(change.kind for change in found)
    text = ", ".join(f"{count:,} {kind}" for kind, count in kinds.items()) or "no verdict changed"
    finding: Line = [Strong("Against the earlier run:"), f" {text}."]
    place = "claim" if isinstance(new, PaperRun) else "check"
    rows: list[list[Line]] = [
        [
            [Link(Code(change.id), anchor(place, change.id))],
            [Status(change.kind, "bad" if change.kind == "worse" or change in lost else "plain")],
            joined(change.before, " "),
            joined(change.after, " "),
        ]
        for change in found
    ]
    tables: list[Block] = [
        Table([["Id"], ["Change"], ["Before"], ["Now"]], rows[start : start + _ROWS_IN_A_TABLE])
        for start in range(0, len(rows), _ROWS_IN_A_TABLE)
    ]
    before, now = _settings(old), _settings(new)
    if settings := [name for name in now | before if before.get(name) != now.get(name)]:
        values: list[list[Line]] = [
            [[Code(name)], [Code(before.get(name, "–"))], [Code(now.get(name, "–"))]]
            for name in settings
        ]
        tables.append(Table([["Setting"], ["Before"], ["Now"]], values))
    return replace(
        document,
        opening=[Paragraph([*finding, " ", Link("The changes", "changes")]), *document.opening],
        brief=[*[Heading("Changes")] * bool(tables), *tables, *document.brief],
        chapters=[Chapter("changes", "Changes", [Paragraph(finding), *tables]), *document.chapters],
    )


def _settings(run: SavedRun) -> dict[str, str]:
    if isinstance(run, PaperRun):
        own = {"thorough": str(run.thorough), **run.versions}
    else:
        own = {"implementation": run.implementation, "precision": run.precision, **run.environment}
        own |= {"library": run.library or "–", "min_states": str(run.min_states)}
    return {"seed": str(run.seed), **own}
