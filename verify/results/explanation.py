"""Why a claim failed or stayed undecided, in the words that the terminal and JUnit both use."""

from collections.abc import Iterator

from verify.results.plain_math import plain
from verify.results.verification import BrokenPart, CheckResult, Citations, ClaimResult, SavedCase

_SIDES = "left", "right"


def claim_explanation(claim: ClaimResult) -> Iterator[str]:
    yield f"{claim.verdict.upper()} {claim.id}: {claim.title}"
    # Beside a counterexample, it is no news that the proof stopped.
    refuted = any(check.outcome == "fail" and check.broken for check in claim.checks)
    checks = [c for c in claim.checks if c.outcome == "fail" or not refuted]
    for reason in dict.fromkeys(
        [claim.reason, *(c.summary for c in checks if c.outcome != "pass")]
    ):
        yield f"  {reason}"
    for check in checks:
        if check.unproved and not refuted:
            yield f"  not established: {plain(check.unproved)}"
        yield from (f"  left to show: {plain(each)}" for each in check.remainder)
        if check.closed_by:
            yield f"  the paper closes it: {_plan(check.closed_by)}, with any hints you gave"
        if check.replay and check.counterexample:
            yield from _counterexample(check.counterexample, check.broken)
            yield f"  replay: {check.replay}"


def _plan(citations: Citations) -> str:
    using, rewrite = ([f'"{id}"' for id in ids] for ids in (citations.using, citations.rewrite))
    arguments = [*using, *[f"rewrite=[{', '.join(rewrite)}]"] * bool(rewrite)]
    return f"proof={citations.plan}({', '.join(arguments)})"


def _counterexample(case: SavedCase, broken: BrokenPart | None) -> Iterator[str]:
    yield f"  counterexample, with {case.size} states:"
    rows = list(case.values.items())
    if case.model and "A" not in case.values:
        rows.insert(0, ("A", [list(map(str, row)) for row in case.model["transition"]]))
    if broken:
        at = "".join(f", at {name} = {state}" for name, state in broken.states.items())
        rows += [("false", plain(broken.latex) + at), *zip(_SIDES, broken.sides, strict=False)]
    width = max((len(name) for name, _ in rows), default=0)
    for name, value in rows:
        for number, line in enumerate([value] if isinstance(value, str) else _table(value)):
            yield f"    {'' if number else name:<{width}}  {line}"


def _table(rows: list[list[str]]) -> list[str]:
    """A matrix in aligned columns. A vector takes one line."""
    if len(rows[0]) == 1:
        return [f"({', '.join(entry for (entry,) in rows)})"]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [f"[{'  '.join(map(str.rjust, row, widths))}]" for row in rows]


def comparisons(check: CheckResult) -> list[str]:
    """What was compared, with each source named once."""
    sources: dict[str, list[str]] = {}
    for label in check.compared:
        what, _, source = label.partition(", from ")
        sources.setdefault(source, []).append(what)
    return [f"with {by}: " * bool(by) + "; ".join(each) for by, each in sources.items()]


def provisos(claim: ClaimResult) -> list[str]:
    """What must be said beside the verdict, for it to claim no more than what ran."""
    witnesses = [check for check in claim.checks if check.method == "witness"]
    simulated = claim.verdict == "erratum" and not any(each.counterexample for each in witnesses)
    arguments = len(claim.arguments)
    starved = [check.cases for check in claim.checks if check.starved and not claim.reason]
    return [
        *(f"only {count} random examples met the hypotheses" for count in starved),
        *[f"for n = {', '.join(map(str, claim.sizes))}"] * bool(claim.sizes),
        *[f"assuming {', '.join(claim.assuming)}"] * bool(claim.assuming),
        *[f"{arguments} argument{'s' * (arguments > 1)} left to Coq"] * bool(arguments),
        *["rejected by a simulation, with no exact witness"] * simulated,
    ]
