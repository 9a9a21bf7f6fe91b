"""Every claim, in the paper's order, with all that was done to check it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from verify.report.content.certification import coq_lines, outcome
from verify.report.content.errata import erratum_blocks
from verify.report.content.figures import diagrams
from verify.report.content.sections import by_section
from verify.report.content.standing import (
    Standing,
    listed,
    not_printed,
    page,
    to_claim,
    to_finding,
)
from verify.report.content.statements import (
    Glossary,
    prose,
    reading,
    sequent,
    values,
    without_reading,
)
from verify.report.content.trust import to_classical
from verify.report.document import (
    Block,
    Chapter,
    Code,
    Entry,
    Facts,
    Filter,
    Line,
    Link,
    Math,
    Paragraph,
    Status,
    Strong,
    Tone,
    anchor,
    counted,
    joined,
)
from verify.report.saved_run import PaperRun
from verify.results.audit import ClaimMutants
from verify.results.certification import Certificate
from verify.results.explanation import comparisons, provisos
from verify.results.verification import STRONGEST_FIRST, CheckResult, ClaimResult

_TONES: dict[str, Tone] = {"pass": "good", "fail": "bad", "undecided": "unknown"}
_METHODS = {"symbolic": "proof"}
_LEAD = (
    "A claim is a statement of the paper (a numbered result, a display or an assertion in the"
    " running text), one of its definitions, or a step of ours towards a proof. Each formula is"
    " generated from the expression that was checked. Search by a label, such as “(23)”, “Lemma 8”"
    " or “Table 3”, or by words of a title."
)


def claims_chapter(run: PaperRun, standing: Standing, glossary: Glossary) -> Chapter:
    related = _related(run, standing)
    groups, coq = _groups(standing), run.certificates
    parts = [
        Chapter(
            f"claims-{name}",
            title,
            [
                _entry(
                    each, standing, groups[each.id], related[each.id], glossary, coq.get(each.id)
                )
                for each in claims
            ],
        )
        for name, title, claims in by_section(run.checked)
    ]
    counted_first = [each.label for each in standing.tally(standing.statements)]
    grades = {claim.evidence for claim in run.checked}
    facets: dict[str, Sequence[str]] = {
        "verdict": list(dict.fromkeys([*counted_first, *groups.values()])),
        "evidence": [each for each in STRONGEST_FIRST if each in grades],
    }
    return Chapter("claims", "Claims", [Paragraph([_LEAD]), Filter(facets)], parts)


def _groups(standing: Standing) -> dict[str, str]:
    """The filter's verdicts find just the statements that the first screen counts."""
    groups = {id: not_printed(c) or "from the paper" for id, c in standing.claims.items()}
    own = [*standing.statements, *standing.unsettled()]
    return groups | {claim.id: standing.status(claim).label for claim in own}


def _related(run: PaperRun, standing: Standing) -> dict[str, dict[str, Sequence[Line]]]:
    """What the other chapters hold on each claim."""
    users = defaultdict(list)
    for claim in run.checked:
        for used in claim.uses:
            users[used].append(claim.id)
    mutation = run.audit.mutation if run.audit else None
    mutants = {each.id: [_mutants(each)] for each in mutation.claims} if mutation else {}
    numbered = {claim.id: name for name, claim in standing.numbered_results().items()}
    cells, plots = diagrams(run), run.figures.plots if run.figures else []
    return {
        id: {
            "Diagrams": cells.get(id, []),
            "Figure": listed(
                Link(p.title, anchor("figure", p.id)) for p in plots if id in p.claims
            ),
            "Trusts": [[Link(f"All that {numbered[id]} trusts", anchor("trusts", id))]]
            if id in numbered
            else [],
            "Mutants": mutants.get(id, []),
            "Used by": listed(map(to_claim, users[id])),
        }
        for id in standing.claims
    }


def _entry(
    claim: ClaimResult,
    standing: Standing,
    group: str,
    related: Mapping[str, Sequence[Line]],
    glossary: Glossary,
    coq: Certificate | None,
) -> Entry:
    blocks: list[Block] = [
        *[Paragraph([Strong("Not settled:"), " ", claim.reason])] * bool(claim.reason),
        *(
            Paragraph([to_finding(each), f" ({each.severity}): ", *prose(each.title), "."])
            for each in standing.findings_of(claim)
        ),
        *(erratum_blocks(claim, claim.erratum) if claim.erratum else []),
    ]
    stated = sequent(without_reading(claim.given, claim), claim.statement)
    labels = [label for label in claim.covers if label != claim.id]
    facts: dict[str, Sequence[Line]] = {
        **({} if claim.erratum else stated | reading(claim)),
        "Diagrams": related["Diagrams"],
        "Page": [[page(claim)]] * bool(page(claim)),
        "Also covers": [[", ".join(labels)]] * bool(labels),
        "Note": [[claim.note]] * bool(claim.note),
        **_evidence(claim),
        "Coq": coq_lines(coq),
        "Uses": listed(map(to_claim, claim.uses)),
        "Corrections in its proof": listed(map(to_claim, standing.corrections(claim))),
        **related,
        "Rerun": [[Code(claim.rerun)]],
    }
    grade = f"correction {claim.evidence}" if claim.verdict == "erratum" else claim.evidence
    origin = [Status(not_printed(claim))] * bool(not_printed(claim))
    return Entry(
        anchor=anchor("claim", claim.id),
        name=claim.id,
        title=[claim.title],
        statuses=[*origin, standing.status(claim), Status(grade), *([outcome(coq)] if coq else [])],
        blocks=[*blocks, Facts(facts), glossary.of(claim)],
        facets={"verdict": group, "evidence": claim.evidence},
        labels=[claim.id, *claim.covers],
        unfolded=bool(claim.reason),
    )


def _evidence(claim: ClaimResult) -> dict[str, Sequence[Line]]:
    against = [check for check in claim.checks if check.method == "witness"]
    checks = [check for check in claim.checks if check.method != "witness"]
    return {
        "Against the printed form": [line for check in against for line in _check(check)],
        "For the correction" if claim.erratum else "Checks": [
            line for check in checks for line in _check(check)
        ],
        "Cases": [
            ["; ".join(f"{name}: {count:,}" for name, count in check.counts.items())]
            for check in checks
            if check.counts
        ],
        "Compared": [[each] for check in checks for each in comparisons(check)],
        "Non-zero": [joined(map(Math, c.denominators)) for c in checks if c.denominators],
        "Cites": listed(to_classical(each) for check in checks for each in check.classical),
        "Provisos": [[each] for each in provisos(claim)],
    }


def _check(check: CheckResult) -> list[Line]:
    alarm = f" (false alarm at most {check.false_alarm:.1g})" if check.false_alarm else ""
    method = _METHODS.get(check.method, check.method)
    mark = Status(f"{method}: {check.outcome}", _TONES[check.outcome])
    if check.outcome == "pass":
        mark = Status("refuted", "erratum") if method == "witness" else Status(method, "good")
    lines: list[Line] = [[mark, " ", check.summary + alarm]]
    if check.unproved:
        lines.append(["Not established: ", Math(check.unproved)])
    if check.outcome == "fail" and check.counterexample:
        lines += values(check.counterexample, {})
    if check.replay:
        lines.append(["Replay: ", Code(check.replay)])
    return lines


def _mutants(mutants: ClaimMutants) -> Line:
    line = f"{mutants.refuted} of {len(mutants.mutants)} refuted"
    if survivors := len(mutants.survivors):
        return [f"{line}; ", Link(counted(survivors, "survivor"), anchor("survivors", mutants.id))]
    return [line]
