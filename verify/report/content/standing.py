"""Where a claim stands, in the words that every output uses for it."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import get_args

from verify.report.content.sections import SECTIONS
from verify.report.document import Code, Line, Link, Status, anchor, joined
from verify.results.findings import FindingResult, FindingSeverity
from verify.results.verification import ClaimResult, ErratumResult, Severity, VerificationRun

HOLDS = Status("holds", "good")
REMARK = Status("holds, with a remark", "good")
ASSUMES = Status("holds after corrections", "assumed")
SLIP = Status("has a slip", "erratum")
FALSE = Status("false as printed", "erratum")
UNDECIDED = Status("undecided", "unknown")
FAILED = Status("failed", "bad")
BEST_FIRST = HOLDS, REMARK, ASSUMES, SLIP, FALSE, UNDECIDED, FAILED

_REFUTED: dict[FindingSeverity, Status] = {"substantive": FALSE, "slip": SLIP, "remark": REMARK}
_NOT_PRINTED = {"step": "a step of ours", "definition": "a definition"}
_KINDS = "theorem", "lemma", "algorithm"
_NUMBERED = re.compile(rf"({'|'.join(_KINDS)})-([0-9]{{1,3}})")


class Standing:
    """The verdicts of a run, read together with its findings.

    `statements` are what the totals count: a user's own claims if there are any, and otherwise the
    paper's own statements.
    """

    def __init__(self, run: VerificationRun) -> None:
        self.run = run
        self.claims = {claim.id: claim for claim in run.claims + run.supporting}
        own = [claim for claim in self.claims.values() if _is_users(claim)]
        self.of_paper = not own
        self.statements = own or [c for c in self.claims.values() if not not_printed(c)]
        sections = {claim.section for claim in run.claims}
        self.whole = self.of_paper and sections >= SECTIONS.keys() and not run.supporting
        self._findings: dict[str, list[FindingResult]] = {}
        for finding in sorted(run.findings, key=lambda each: list(_REFUTED).index(each.severity)):
            for id in finding.claims:
                self._findings.setdefault(id, []).append(finding)

    def findings_of(self, claim: ClaimResult) -> list[FindingResult]:
        """The gravest first."""
        return self._findings.get(claim.id, [])

    def findings(self, severity: FindingSeverity) -> list[FindingResult]:
        """Those that this run bears out, in page order."""
        return [
            f for f in self.run.findings if f.severity == severity and f.status != "unconfirmed"
        ]

    def status(self, claim: ClaimResult) -> Status:
        match claim.verdict:
            case "holds" if self._needs_corrections(claim):
                return ASSUMES
            case "holds":
                remarked = any(each.severity == "remark" for each in self.findings_of(claim))
                return REMARK if remarked else HOLDS
            case "erratum":
                causes = [each for each in self.findings_of(claim) if each.status != "noted"]
                return _REFUTED[causes[0].severity] if causes else FALSE
            case "undecided":
                return UNDECIDED
            case "failed":
                return FAILED

    def _needs_corrections(self, claim: ClaimResult) -> bool:
        """In its statement, and not only in its proof. A run without findings does not tell."""
        return claim.reads_correction or bool(claim.assumes and not self.run.findings)

    def corrections(self, claim: ClaimResult) -> list[str]:
        """The errata under its proof, apart from mere remarks."""
        under = (self.claims[id] for id in claim.assumes if id in self.claims)
        return [e.id for e in under if e.verdict != "erratum" or self.status(e) != REMARK]

    def tally(self, claims: Iterable[ClaimResult]) -> dict[Status, int]:
        counts = Counter(map(self.status, claims))
        return {each: counts[each] for each in BEST_FIRST if counts[each]}

    def unsettled(self) -> list[ClaimResult]:
        """The claims that failed, then those left undecided."""
        found = [c for c in self.claims.values() if c.verdict in ("failed", "undecided")]
        return sorted(found, key=lambda claim: claim.verdict)

    def numbered_results(self) -> dict[str, ClaimResult]:
        """Each theorem, lemma and algorithm by name, with the worst of the claims that cover it."""
        covering: dict[tuple[int, int], list[ClaimResult]] = {}
        for claim in self.claims.values():
            labels = () if not_printed(claim) or _is_users(claim) else claim.covers
            for found in filter(None, map(_NUMBERED.fullmatch, labels)):
                group = covering.setdefault((_KINDS.index(found[1]), int(found[2])), [])
                group.insert(0 if claim.id == found[0] else len(group), claim)
        return {
            f"{_KINDS[kind].title()} {number}": max(
                group, key=lambda claim: BEST_FIRST.index(self.status(claim))
            )
            for (kind, number), group in sorted(covering.items())
        }

    def lone_errata(self) -> list[tuple[ClaimResult, ErratumResult]]:
        """Those in no finding: a user's own, or all in a run that was saved without findings.

        By severity; then those that change an implementation; then those that most depends on.
        """
        reach = Counter(erratum for claim in self.claims.values() for erratum in claim.assumes)
        lone = (
            c for c in self.claims.values() if c.verdict == "erratum" and not self.findings_of(c)
        )
        return sorted(
            ((claim, claim.erratum) for claim in lone if claim.erratum),
            key=lambda pair: (
                get_args(Severity).index(pair[1].severity),
                pair[1].impact.startswith("None"),
                not any(map(_NUMBERED.fullmatch, pair[0].covers)),
                -reach[pair[0].id],
            ),
        )


def _is_users(claim: ClaimResult) -> bool:
    return claim.origin == "user" if claim.origin else claim.section not in SECTIONS


def not_printed(claim: ClaimResult) -> str:
    """What it is instead, if it is no statement of the paper or of a user's file."""
    return _NOT_PRINTED.get(claim.origin or "", "")


def page(claim: ClaimResult) -> str:
    return "" if not_printed(claim) else claim.page


def to_claim(id: str) -> Link:
    return Link(Code(id), anchor("claim", id))


def to_finding(finding: FindingResult) -> Link:
    return Link(Code(finding.id), anchor("finding", finding.id))


def listed(links: Iterable[Link]) -> list[Line]:
    """One line of links, or no line."""
    return [line] if (line := joined(links)) else []
