"""The report on the paper, and its first screen: is it right, where is it not, why believe it."""

from collections import Counter

from verify.report.content.audit import audit_chapter, audit_findings
from verify.report.content.certification import coq_summary
from verify.report.content.claims import claims_chapter
from verify.report.content.corrigendum import corrigendum
from verify.report.content.dependencies import dependencies_chapter
from verify.report.content.figures import figures_chapter
from verify.report.content.findings import findings_chapter
from verify.report.content.headline import headline, outcome
from verify.report.content.standing import Standing, to_claim
from verify.report.content.statements import Glossary, prose
from verify.report.content.trust import classical_counts, trust_chapter
from verify.report.document import (
    Block,
    Bullets,
    Code,
    Columns,
    Document,
    Heading,
    Line,
    Link,
    Paragraph,
    Strong,
    Tally,
    anchor,
    bold,
    counted,
    joined,
)
from verify.report.saved_run import PaperRun
from verify.results.findings import FindingResult
from verify.results.verification import Evidence

_FEW = 4
_GRADES: dict[Evidence, str] = {
    "proved": "proved for every n",
    "derived": "derived with classical results",
    "cited": "cited and checked numerically",
    "bounded": "proved for some n only",
    "tested": "only tested",
    "assumed": "true if an assumption of its author is",
}
_PAPER = "the paper by Roi Weiss and Boaz Nadler (ICML 2015, PMLR 37)"


def paper_document(run: PaperRun) -> Document:
    standing, glossary = Standing(run), Glossary(run.checked)
    if standing.of_paper:
        title = "Learning Parametric-Output HMMs with Two Aliased States, checked"
        subtitle = f"A machine verification of {_PAPER} and of its appendix."
        subject, question, where = "paper", "Is the paper right?", "Where is it not?"
    else:
        title = run.title or "Claims, checked"
        subtitle = f"Claims of your own, in the language of {_PAPER}."
        subject, question, where = "claims", "Are the claims right?", "Where are they not?"
    faults = _fault_lines(standing)
    room = max(_FEW, len(standing.findings("substantive")) * standing.of_paper)
    slips = [_summary(each) for each in standing.findings("slip") if standing.of_paper]
    rest = [*faults[room:], *slips]
    questions = {
        where: _faults(standing, faults[:room], len(faults[room:])),
        "What holds?": _results(standing),
        "Why believe this?": _grounds(run, standing),
    }
    return Document(
        title=title,
        subtitle=[subtitle],
        badge=(subject, outcome(standing, run.audit)),
        opening=[
            Columns({question: [Paragraph([Strong(headline(standing, run.audit))])]}),
            Columns(questions),
        ],
        brief=[Heading("The other faults"), *map(Paragraph, rest)] if rest else [],
        chapters=[
            findings_chapter(standing, run.figures.plots if run.figures else [], glossary),
            *([figures_chapter(run)] if standing.of_paper else []),
            claims_chapter(run, standing, glossary),
            dependencies_chapter(standing),
            audit_chapter(run),
            trust_chapter(run, standing),
            glossary.chapter(),
        ],
        article=corrigendum(standing, run.audit),
    )


def _summary(finding: FindingResult) -> Line:
    place = Link(finding.page, anchor("finding", finding.id))
    return [*bold(prose(finding.title)), " (", place, "). ", *prose(finding.summary)]


def _fault_lines(standing: Standing) -> list[Line]:
    lines: list[Line] = [
        [to_claim(claim.id), f" {claim.reason} — ", standing.status(claim)]
        for claim in standing.unsettled()
    ]
    if standing.of_paper:
        lines += map(_summary, standing.findings("substantive"))
    for claim, erratum in standing.lone_errata():
        link = Link(Code(claim.id), anchor("erratum", claim.id))
        lines.append([link, f" ({erratum.severity}). {erratum.explanation}"])
    return lines


def _faults(standing: Standing, lines: list[Line], more: int) -> list[Block]:
    others = [
        Link(counted(count, *noun), place)
        for count, noun, place in (
            (more, ["more fault"], "errata"),
            (len(standing.findings("slip")) * standing.of_paper, ["slip"], "slip"),
            (
                len(standing.findings("remark")) * standing.of_paper,
                ["remark, which is not an error", "remarks, which are not errors"],
                "remark",
            ),
        )
        if count
    ]
    blocks: list[Block] = [Bullets(lines)] if lines else []
    if others:
        blocks.append(Paragraph(["Also " if lines else "Only ", *joined(others, "; "), "."], True))
    return blocks or [Paragraph(["Nowhere in what was checked."])]


def _results(standing: Standing) -> list[Block]:
    results = standing.numbered_results() if standing.of_paper else {}
    lines: list[Line] = []
    for status in standing.tally(results.values()):
        named = {name: c for name, c in results.items() if standing.status(c) == status}
        links = (Link(name, anchor("claim", claim.id)) for name, claim in named.items())
        lines.append([status, " ", *joined(links)])
    told_apart = standing.of_paper and all(claim.origin for claim in standing.statements)
    what = counted(len(standing.statements), "statement" if told_apart else "claim")
    blocks: list[Block] = [
        *[Bullets(lines)] * bool(lines),
        Paragraph([f"Of the {what}{' of the paper' * told_apart} checked:"]),
        Tally(standing.tally(standing.statements)),
    ]
    if others := len(standing.claims) - len(standing.statements):
        kinds = "definitions and steps of ours" if standing.of_paper else "what they use"
        blocks.append(Paragraph([f"Checked too, and not counted: {kinds} ({others:,})."], True))
    return blocks


def _grounds(run: PaperRun, standing: Standing) -> list[Block]:
    grades = Counter(claim.evidence for claim in standing.statements)
    proofs = grades["proved"] + grades["derived"]
    breakdown = ", ".join(f"{grades[g]:,} {words}" for g, words in _GRADES.items() if grades[g])
    trusted = ", ".join(["our transcription", "the kernel", "SymPy", "FLINT", "z3"])
    lines: list[Line] = [
        coq_summary(run, standing),
        *audit_findings(run),
        [
            Link("Trusted without Coq" if run.certificates else "Trusted", "trust"),
            f": {'; '.join([trusted, *classical_counts(run)])}.",
        ],
    ]
    if not run.thorough:
        what = " the extra examples" + " and Figure 3" * standing.of_paper
        lines.append([Strong("Not run:"), f"{what} (add ", Code("--thorough"), ")."])
    total = Strong(f"{proofs:,} of {len(standing.statements):,} have a checked proof.")
    corrected = any(claim.erratum for claim in standing.statements)
    text = f" {breakdown}{', with the corrections made' * corrected}." * bool(breakdown)
    return [Paragraph([total, text]), Bullets(lines)]
