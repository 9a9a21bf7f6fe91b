"""What Coq confirmed: for each claim, and in one table for the numbered results."""

from collections import Counter

from verify.report.content.standing import Standing, to_claim
from verify.report.document import (
    Block,
    Bullets,
    Code,
    Heading,
    Inline,
    Line,
    Link,
    Paragraph,
    Status,
    Strong,
    Table,
    Tone,
    counted,
    joined,
)
from verify.report.saved_run import PaperRun
from verify.results.certification import Certificate

_TONES: dict[str, Tone] = {"certified": "good", "conditional": "assumed", "uncertified": "unknown"}
_MEANINGS = {
    "certified": "Coq accepts a proof from the standard axioms alone.",
    "conditional": "The same, for the statement with named hypotheses added to it.",
    "uncertified": "Coq has accepted no proof. This refutes nothing.",
}
_NOT_ASKED = "not put to Coq"


def outcome(certificate: Certificate) -> Status:
    return Status(certificate.outcome, _TONES[certificate.outcome])


def coq_lines(certificate: Certificate | None) -> list[Line]:
    """For the entry of one claim."""
    if certificate is None:
        return []
    name = Link(Code(certificate.name), "coq")
    return [[name, f" is {certificate.in_words}."]]


def coq_summary(run: PaperRun, standing: Standing) -> Line:
    """For the first screen."""
    if run.certification is None:
        return [Strong("Not run:"), " Coq (add ", Code("--coq DIR"), ")."]
    if run.certification.coq is None:
        return [Strong("Not run:"), " Coq, which is not installed."]
    found = [run.certificates.get(claim.id) for claim in standing.statements]
    counts = Counter(each.outcome if each else _NOT_ASKED for each in found)
    lead = f"Coq certifies {counts.pop('certified', 0):,} of {len(found):,}"
    rest = "".join(f"; {count:,} {words}" for words, count in counts.items())
    line: list[Inline] = [Link(lead, "coq"), f", without trusting our kernel or the solvers{rest}."]
    if short := [each.id for each in run.certificates.values() if each.falls_short]:
        line += [" ", Strong("It falls short"), f" on {counted(len(short), 'claim')}."]
    return line


def coq_blocks(run: PaperRun, standing: Standing) -> list[Block]:
    heading, result = Heading("What Coq confirmed", "coq"), run.certification
    if result is None or result.coq is None:
        return [heading, Paragraph(coq_summary(run, standing))]
    certificates = run.certificates
    counts: Counter[str] = Counter(each.outcome for each in certificates.values())
    lead: Line = [
        f"Coq {result.coq} checked proofs of the statements in ",
        Code("Statements.v"),
        ", each with its corrections made. To believe its outcome, trust Coq, that file, and the"
        " axioms and hypotheses below, but not our kernel, z3 or any classical result.",
    ]
    blocks: list[Block] = [
        heading,
        Paragraph(lead),
        Table(
            [["Outcome"], ["Meaning"], ["Claims"]],
            [[[Status(k, _TONES[k])], [text], [f"{counts[k]:,}"]] for k, text in _MEANINGS.items()],
        ),
    ]
    rows: list[list[Line]] = [
        [[to_claim(id)], *_trusted(certificates.get(id))] for id in _results(standing)
    ]
    if rows:
        blocks.append(Table([["Result"], ["Outcome"], ["Trusts"], ["On examples"]], rows))
    axioms = ", from Coq's standard library, are all that it lists under any of these proofs: "
    lines: list[Line] = []
    if result.axioms:
        lines.append(
            [Strong("The standard axioms"), axioms, *joined(map(Code, result.axioms)), "."]
        )
    for name, words in result.hypotheses.items():
        lines.append([Strong(name), f" is assumed. {words}"])
    for each in certificates.values():
        if each.reason or each.example_reason:
            lines.append([to_claim(each.id), f" is {each.in_words}."])
    if refuted := [to_claim(each.id) for each in certificates.values() if each.refuted]:
        what = f"Coq refutes the printed form of {counted(len(refuted), 'claim')}"
        lines.append([Strong(what), ": ", *joined(refuted), "."])
    if other := [each.id for each in result.claims if each.id not in certificates]:
        what = "Left out, since Coq was given another statement than this run shows"
        lines.append([Strong(what), ": ", *joined(map(Code, other)), "."])
    return [*blocks, *[Bullets(lines)] * bool(lines)]


def _results(standing: Standing) -> list[str]:
    """A user's claims; or each numbered result, with its parts, such as an algorithm's verdict."""
    if not standing.of_paper:
        return [claim.id for claim in standing.statements]
    numbered = (claim.id for claim in standing.numbered_results().values())
    return [id for each in numbered for id in standing.claims if f"{id}-".startswith(f"{each}-")]


def _trusted(certificate: Certificate | None) -> list[Line]:
    if certificate is None:
        return [[Status(_NOT_ASKED)], [], []]
    trusts = "; ".join(["the standard axioms", *certificate.assumes])
    return [
        [outcome(certificate)],
        [trusts] * (certificate.outcome != "uncertified"),
        ["; ".join(certificate.examples)],
    ]
