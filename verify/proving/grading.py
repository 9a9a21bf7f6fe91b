"""Computes a claim's verdict and evidence from its checks and from the claims that it uses."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from verify.kernel.theorem import Grounds, Unproved
from verify.language.latex import latex
from verify.proving import catalogue
from verify.proving.claim import Claim
from verify.results.verification import (
    STRONGEST_FIRST,
    CheckResult,
    ClaimResult,
    ErratumResult,
    Evidence,
    Verdict,
)


@dataclass
class Checked:
    """What was `shown` to the checks, what they found, and the grounds of the theorem if any.

    `results` are under the names of `Claim.check_names`.
    """

    shown: list[str]
    results: dict[str, CheckResult] = field(default_factory=dict)
    grounds: Grounds | None = None

    @property
    def checks(self) -> list[CheckResult]:
        return list(self.results.values())


class Graded(NamedTuple):
    """`grounds` reach through all the claims that the proof cites."""

    result: ClaimResult
    grounds: Grounds | None


def grade(claim: Claim, checked: Checked, support: Sequence[Graded], command: list[str]) -> Graded:
    """`support` are the claims that it uses, and `command` checks this claim alone."""
    checks, used = checked.checks, [each.result for each in support]
    grounds = _linked(checked, support)
    rules = grounds.rules if grounds else ()
    assuming = [rule.name for rule in rules if rule.origin == "assumption"]
    assuming += [name for each in used for name in each.assuming]
    verdict, reason = _verdict(claim, checked, used)
    for check in checks:
        if check.outcome == "fail" and check.counterexample:
            saved = msgspec.json.encode(check.counterexample).decode()
            check.replay = shlex.join([*command, "--replay", saved])
    assumes = [
        erratum
        for each in used
        for erratum in [*each.assumes, *([each.id] if each.erratum else [])]
    ]
    result = ClaimResult(
        id=claim.id,
        section=claim.section,
        page=claim.page,
        title=claim.title,
        origin=claim.origin,
        covers=list(claim.covers),
        verdict=verdict,
        evidence="none" if reason else _evidence(grounds, used),
        sizes=list(grounds.sizes) if grounds else [],
        assuming=list(dict.fromkeys(assuming)),
        arguments=[rule.name for rule in rules if rule.origin == "argument"],
        reason=reason,
        note=claim.note,
        given=list(map(latex, claim.printed.given)),
        reading=list(map(latex, claim.reading)),
        reads_correction=claim.reads_correction,
        paraphrased=claim.paraphrased,
        statement=latex(claim.printed.statement),
        definitions=list(claim.glossary),
        uses=list(claim.uses),
        assumes=list(dict.fromkeys(assumes)),
        erratum=_erratum(claim, checks),
        checks=checks,
        rerun=shlex.join(command),
    )
    return Graded(result, grounds)


def _linked(checked: Checked, support: Sequence[Graded]) -> Grounds | None:
    """The theorem's grounds, with those of its lemmas. The check of the proof gets their grade."""
    if checked.grounds is None:
        return None
    proof = checked.results["proof"]
    lemmas = {each.result.id: each.grounds for each in support}
    try:
        if missing := [each for each in checked.grounds.claims if each not in lemmas]:
            raise Unproved(f"it cites {missing[0]}, which was not checked")
        grounds = checked.grounds.resting_on({k: each for k, each in lemmas.items() if each})
    except Unproved as error:
        if proof.outcome == "pass":
            proof.outcome, proof.summary = "undecided", str(error)
        return None
    proof.evidence = grounds.grade if proof.outcome == "pass" else "none"
    return grounds


def _verdict(claim: Claim, checked: Checked, used: Sequence[ClaimResult]) -> tuple[Verdict, str]:
    checks = checked.checks
    if checked.shown != claim.shown:
        return "undecided", "its file states something else each time that it is run"
    if failed := [check for check in checks if check.outcome == "fail"]:
        return "failed", failed[0].summary
    # The proof has shown that the hypotheses have a model, which is all that such a trial doubts.
    proved = any(check.evidence in ("proved", "derived", "bounded") for check in checks)
    excused = proved and claim not in catalogue.paper()
    if undecided := [c for c in checks if c.outcome == "undecided" and not (c.starved and excused)]:
        return "undecided", undecided[0].summary
    if unsound := [each for each in used if each.verdict in ("failed", "undecided")]:
        return "undecided", f"it rests on {unsound[0].id}, which is {unsound[0].verdict}"
    if claim.erratum and claim.corrected == claim.printed:
        return "undecided", "its erratum corrects nothing"
    grades = {check.evidence for check in checks} - {"none"}
    if not grades:
        return "undecided", "nothing checks it"
    if checked.grounds and checked.grounds.quoted and "tested" not in grades:
        return "undecided", "a cited result needs a numerical check"
    return ("erratum" if claim.erratum else "holds"), ""


def _evidence(grounds: Grounds | None, used: Sequence[ClaimResult]) -> Evidence:
    """A claim whose terms it only takes over is no part of the theorem, but caps it as well."""
    own: Evidence = grounds.grade if grounds else "tested"
    caps: list[Evidence] = ["derived" if u.evidence == "cited" else u.evidence for u in used]
    return max([own, *caps], key=STRONGEST_FIRST.index)


def _erratum(claim: Claim, checks: Sequence[CheckResult]) -> ErratumResult | None:
    if claim.erratum is None:
        return None
    printed, corrected = map(claim.definitions, (claim.printed.formula, claim.corrected.formula))
    return ErratumResult(
        severity=claim.erratum.severity,
        explanation=claim.erratum.explanation,
        impact=claim.erratum.impact,
        given=list(map(latex, claim.corrected.given)),
        statement=latex(claim.corrected.statement),
        witness=next((c.counterexample for c in checks if c.method == "witness"), None),
        dropped=[each for each in printed if each not in corrected],
        added=[each for each in corrected if each not in printed],
        symbols={each.name: latex(each) for each in claim.printed.variables},
    )
