"""A verification run as terminal text."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from verify.report.content.headline import headline
from verify.report.content.standing import Standing, not_printed, page
from verify.results.explanation import claim_explanation, comparisons, provisos
from verify.results.findings import FindingResult
from verify.results.plain_math import plain, plain_text
from verify.results.verification import ClaimResult, SavedCase, VerificationRun

_UNSETTLED = "failed", "undecided"


def brief_text(run: VerificationRun) -> Iterator[str]:
    """The whole paper on one screen. Only a failure makes it longer."""
    standing = Standing(run)
    for name, claim in standing.numbered_results().items():
        causes = [f.id for f in standing.findings_of(claim) if f.status == "confirmed"]
        notes = "; ".join(filter(None, [", ".join(causes), *provisos(claim)]))
        start = f"{name:<12} {standing.status(claim).label:<24} {claim.evidence:<8} "
        yield textwrap.fill(start + notes, 100, subsequent_indent=" " * len(start))
    if errors := standing.findings("substantive"):
        yield "\nSubstantive errors. The evidence for a false result is that of its correction."
    for finding in errors:
        yield _wrapped(f"{finding.id} ({finding.page}): {plain_text(finding.summary)}")
    unsettled = standing.unsettled()
    doubted = {claim.id for claim in unsettled}
    resting = [c.id for c in unsettled if c.verdict != "failed" and doubted.intersection(c.uses)]
    yield from _explained(claim for claim in unsettled if claim.id not in resting)
    if resting:
        yield f"\nundecided too: {len(resting)} claims that rest on these"
    statements = standing.statements
    verdicts = (f"{status.label}: {n}" for status, n in standing.tally(statements).items())
    yield f"\n{len(run.claims)} claims in {run.seconds:.1f} s, seed {run.seed}"
    yield _wrapped(f"the paper's own {len(statements)} statements. {'; '.join(verdicts)}")
    yield f"their evidence: {_counts(Counter(claim.evidence for claim in statements))}"
    yield from _caveats(run)
    yield "--verbose lists every claim and finding, and ahmm show ID gives one claim in full"
    yield "\n" + headline(standing)


def run_text(run: VerificationRun) -> Iterator[str]:
    standing = Standing(run)
    width = max(len(claim.id) for claim in run.claims)
    for claim in run.claims:
        causes = [f"{each.severity}: {each.id}" for each in standing.findings_of(claim)]
        yield (
            f"{claim.section:<4} {claim.id:<{width}}  {claim.verdict:<9} {claim.evidence:<8} "
            f"{claim.title}{_notes(claim, causes)}"
        )
    for claim in run.claims:
        for check in claim.checks:
            if check.counts:
                counts = "; ".join(f"{name}: {count}" for name, count in check.counts.items())
                yield "\n" + _wrapped(f"Examples of {claim.id} by case. {counts}")
    chosen = {claim.id for claim in run.claims}
    yield from ("\n" + _finding(each) for each in run.findings if chosen.intersection(each.claims))
    yield from _explained(standing.unsettled())
    yield f"\n{len(run.claims)} claims in {run.seconds:.1f} s, seed {run.seed}"
    yield f"verdicts: {_counts(Counter(claim.verdict for claim in run.claims))}"
    yield f"evidence: {_counts(Counter(claim.evidence for claim in run.claims))}"
    if run.supporting:
        yield f"also checked: {len(run.supporting)} claims that these use"
    yield from _caveats(run)
    if standing.whole:
        yield "\n" + headline(standing)


def _explained(claims: Iterable[ClaimResult]) -> Iterator[str]:
    """Failures come last, where they stay on the screen."""
    for claim in sorted(claims, key=lambda claim: claim.verdict == "failed"):
        yield ""
        yield from claim_explanation(claim)


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def _caveats(run: VerificationRun) -> Iterator[str]:
    if any(claim.arguments for claim in run.claims):
        yield "Coq did not run: ahmm certify checks the proofs there, with our own arguments"
    if run.false_alarm:
        yield f"chance of a false alarm from the simulations: at most {run.false_alarm:.1g}"
    checks = [check for claim in run.claims + run.supporting for check in claim.checks]
    if count := sum(check.cached for check in checks):
        yield f"cached: {count} of {len(checks)} checks passed before; --no-cache runs them again"


def _finding(finding: FindingResult) -> str:
    doubt = ", not confirmed by this run" * (finding.status == "unconfirmed")
    place = f"{finding.severity}{doubt}; {finding.page}"
    return _wrapped(f"Finding {finding.id} ({place}): {plain_text(finding.summary)}")


def _notes(claim: ClaimResult, causes: Sequence[str] = ()) -> str:
    cached = "cached" * (bool(claim.checks) and all(check.cached for check in claim.checks))
    found = list(filter(None, [not_printed(claim), *causes, *provisos(claim), cached]))
    return f" [{'; '.join(found)}]" if found else ""


def claim_text(claim: ClaimResult, findings: Sequence[FindingResult] = ()) -> Iterator[str]:
    place = ", ".join(filter(None, [f"section {claim.section}", page(claim)]))
    yield f"{claim.id}: {claim.title} ({place})"
    yield f"verdict: {claim.verdict}; evidence: {claim.evidence}{_notes(claim)}"
    for finding in (each for each in findings if claim.id in each.claims):
        yield "\n" + _finding(finding)
        for change in finding.changes:
            yield f"  {plain_text(change.where)}: for {plain(change.printed)}"
            yield f"    read {plain(change.corrected)}"
    heading = "As printed" if claim.origin == "paper" else "Statement"
    if claim.paraphrased:
        heading = "As paraphrased"
        yield "\n" + _wrapped(f"Paraphrased by us: {claim.paraphrased}")
    yield from _sequent(heading, claim.given, claim.statement, claim.reading)
    if erratum := claim.erratum:
        yield from _sequent("Corrected", erratum.given, erratum.statement, claim.reading)
        yield "\n" + _wrapped(erratum.explanation)
        yield _wrapped(f"Effect on an implementation: {erratum.impact}")
        if erratum.witness:
            yield "\nWitness"
            yield from _witness(erratum.witness)
    if claim.note:
        yield "\n" + _wrapped(claim.note)
    if claim.definitions:
        yield "\nWhere"
        yield from (f"  {plain(definition)}" for definition in claim.definitions)
    yield "\nChecks" + " of the correction, and a witness against the printed form" * bool(erratum)
    for check in claim.checks:
        yield (
            f"  {check.outcome:<9} {check.method:<10} {check.summary}" + " [cached]" * check.cached
        )
        yield from (f"{'':23}compared {each}" for each in comparisons(check))
        yield from (f"{'':23}non-zero: {plain(each)}" for each in check.denominators)
        yield from (
            f"{'':23}by {each.name} ({each.origin}; {each.source})" for each in check.classical
        )
    lists = {
        "Uses": claim.uses,
        "Assumes the corrections of": claim.assumes,
        "Rests on arguments of ours, which only `ahmm certify` checks": claim.arguments,
    }
    for label, ids in lists.items():
        if ids:
            yield "\n" + _wrapped(f"{label}: {', '.join(ids)}")
    if claim.verdict in _UNSETTLED:
        yield ""
        yield from claim_explanation(claim)


def _sequent(heading: str, given: list[str], statement: str, reading: list[str]) -> Iterator[str]:
    yield f"\n{heading}"
    yield from (
        f"  given  {plain(hypothesis)}" for hypothesis in given if hypothesis not in reading
    )
    yield f"  then   {plain(statement)}"
    yield from (f"  read with, though not printed here: {plain(each)}" for each in reading)


def _witness(case: SavedCase) -> Iterator[str]:
    for name, value in case.values.items():
        text = value if isinstance(value, str) else f"[{'; '.join(map(' '.join, value))}]"
        yield f"  {name} = {text}"
    if case.model:
        yield f"  model: {msgspec.json.encode(case.model).decode()}"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 100, subsequent_indent="  ", break_on_hyphens=False)
