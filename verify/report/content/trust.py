"""What the grades mean, what is trusted and not proved, and what the run was made with."""

from collections import Counter
from collections.abc import Iterable, Sequence

from verify.report.content.certification import coq_blocks, coq_lines, outcome
from verify.report.content.standing import (
    ASSUMES,
    FAILED,
    FALSE,
    HOLDS,
    REMARK,
    SLIP,
    UNDECIDED,
    Standing,
    listed,
    to_claim,
)
from verify.report.document import (
    Block,
    Bullets,
    Chapter,
    Code,
    Entry,
    Facts,
    Heading,
    Line,
    Link,
    Paragraph,
    Status,
    Table,
    anchor,
    counted,
    joined,
)
from verify.report.saved_run import PaperRun
from verify.results.certification import Certificate
from verify.results.verification import ClaimResult, ClassicalResult, Evidence

_GRADES: dict[Evidence, str] = {
    "proved": "machine-checked for every n and every value",
    "derived": "machine-checked steps, joined by results that are taken on trust",
    "cited": "taken by the paper from elsewhere, and checked numerically",
    "bounded": "machine-checked for some n only",
    "tested": "exact random examples or simulation, without a proof",
    "assumed": "machine-checked steps from a rule that its own file declares",
}
_ORIGINS = {
    "assumption": ("assumption of its own file", "assumptions of its own file"),
    "argument": ("argument of ours", "arguments of ours"),
    "textbook": ("theorem from the literature", "theorems from the literature"),
    "definition": ("unfolded definition", "unfolded definitions"),
    None: ("rule of unrecorded origin", "rules of unrecorded origin"),
}
_WITHOUT_COQ = "This is what the grades rest on. What Coq confirmed rests on Statements.v instead."
_VERDICTS = {
    HOLDS: "True as printed, although its proof may use a corrected step.",
    REMARK: "True as a careful reader takes it. The remark says how.",
    ASSUMES: "True once the definitions or assumptions that it shares are corrected.",
    SLIP: "A witness refutes it for a typo or a wrong step. Its evidence is for the correction.",
    FALSE: "A witness refutes it. Its evidence is for the correction.",
    UNDECIDED: "A solver or a budget ran out. This is never a pass.",
    FAILED: "A check went wrong, or a witness no longer refutes.",
}


def trust_chapter(run: PaperRun, standing: Standing) -> Chapter:
    grades = Counter(claim.evidence for claim in run.checked)
    certificates = run.certificates
    blocks: list[Block] = [
        Heading("Verdicts and evidence", "grades"),
        Paragraph(
            [
                "Both are computed from the checks. A claim's evidence is no stronger than that"
                " of the claims that it uses, except that one which uses a cited claim can be"
                " derived. The counts include definitions and steps of ours."
            ]
        ),
        Table([["Verdict"], ["Meaning"]], [[[each], [text]] for each, text in _VERDICTS.items()]),
        Table(
            [["Evidence"], ["Meaning"], ["Claims"]],
            [[[Status(name)], [text], [f"{grades[name]:,}"]] for name, text in _GRADES.items()],
        ),
        *coq_blocks(run, standing),
        Heading("Trusted and not proved", "trusted"),
        *[Paragraph([_WITHOUT_COQ])] * bool(certificates),
        Bullets([[each] for each in run.trusted]),
    ]
    if results := standing.numbered_results():
        blocks.append(Heading("What each numbered result trusts", "trusts"))
        blocks += [_trusts(k, c, standing, certificates.get(c.id)) for k, c in results.items()]
    if cited := _cited(run.checked):
        lead = (
            f"The kernel takes on trust {'; '.join(classical_counts(run))}. It checks their"
            " premises at each use. Where Coq accepts a claim, it has a proof of each from the"
            " definitions, or else the outcome names it."
        )
        blocks += [Heading("Classical results", "classical"), Paragraph([lead])]
        blocks += [_classical(result, ids) for result, ids in cited.items()]
    audit: list[Line] = (
        [[f"{run.audit.seconds:,.0f} s, seed {run.audit.seed}"]] if run.audit else []
    )
    alarm = f"At most {run.false_alarm:.1g}: the chance that a simulation rejects a true claim."
    facts: dict[str, list[Line]] = {
        "Seed": [[str(run.seed)]],
        "Checks": [[f"{run.seconds:,.0f} s, {'thorough' if run.thorough else 'not thorough'}"]],
        "Audit": audit,
        "False alarm": [[alarm]] if run.false_alarm else [],
        "Versions": [[", ".join(f"{name} {version}" for name, version in run.versions.items())]],
        "Render again": [[Code("ahmm report --from run.json")]],
    }
    return Chapter("trust", "Trust", [*blocks, Heading("This run", "run"), Facts(facts)])


def _trusts(name: str, result: ClaimResult, standing: Standing, coq: Certificate | None) -> Entry:
    """One list of all that the result rests on, at any depth."""
    under = [result]
    reached = {result.id}
    for claim in under:
        under += [standing.claims[id] for id in dict.fromkeys(claim.uses) if id not in reached]
        reached.update(claim.uses)
    cited = _cited(under)
    lines: list[Line] = [
        *(["In Coq, ", *line, " The kernel trusts what follows."] for line in coq_lines(coq)),
        [
            Link("What every claim trusts", "trusted"),
            ": the transcription, the kernel, the solvers.",
        ],
    ]
    for origin, nouns in _ORIGINS.items():
        if rules := [to_classical(each) for each in cited if each.origin == origin]:
            lines.append([f"{counted(len(rules), *nouns)}: ", *joined(rules, "; "), "."])
    for grade in "cited", "bounded", "tested", "none":
        if weaker := [to_claim(claim.id) for claim in under if claim.evidence == grade]:
            lines.append([f"Claims whose evidence is {grade}: ", *joined(weaker), "."])
    corrections = [*[result.id] * (result.verdict == "erratum"), *standing.corrections(result)]
    if corrections:
        lines.append(["The corrected forms of ", *joined(map(to_claim, corrections)), "."])
    trusted = counted(len(cited), "classical result") + " without Coq" * bool(coq)
    used = counted(len(under) - 1, "other claim")
    return Entry(
        anchor=anchor("trusts", result.id),
        name=result.id,
        title=[f"{name} trusts {trusted}"],
        statuses=[Status(result.evidence), *([outcome(coq)] if coq else [])],
        blocks=[Bullets(lines), Paragraph([to_claim(result.id), f" rests on {used}."], quiet=True)],
    )


def _classical(result: ClassicalResult, users: Sequence[str]) -> Entry:
    facts: dict[str, Sequence[Line]] = {
        "Source": [[result.source]],
        "Used by": listed(map(to_claim, users)),
    }
    return Entry(
        anchor=to_classical(result).anchor,
        name=result.origin or "rule",
        title=[result.name],
        statuses=[Status(_ORIGINS[result.origin][0])],
        blocks=[Paragraph([result.statement]), Facts(facts)],
    )


def to_classical(result: ClassicalResult) -> Link:
    return Link(result.name, anchor("classical", *result.name.lower().split()))


def classical_counts(run: PaperRun) -> list[str]:
    counts = Counter(result.origin for result in _cited(run.checked))
    return [counted(n, *_ORIGINS[origin]) for origin, n in counts.items()]


def _cited(claims: Iterable[ClaimResult]) -> dict[ClassicalResult, list[str]]:
    """Each with the claims that cite it, the least certain first."""
    cited: dict[ClassicalResult, list[str]] = {}
    for claim in claims:
        for result in (each for check in claim.checks for each in check.classical):
            cited.setdefault(result, []).append(claim.id)
    return dict(sorted(cited.items(), key=lambda pair: list(_ORIGINS).index(pair[0].origin)))
