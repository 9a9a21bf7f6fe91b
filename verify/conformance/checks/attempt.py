"""One case put to an implementation, and the verdict on its responses."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks.rules import UNITS, Rule, Wrong
from verify.conformance.operations import Answer
from verify.conformance.results import Diagnosis, Precision
from verify.conformance.wire.responses import Response, Status

Verdict = Literal["pass", "fail", "declined", "error"]


@dataclass(frozen=True)
class Attempt:
    """`status` is that of the last response; `answers` are those of the calls that succeeded."""

    case: ConformanceCase
    verdict: Verdict
    status: Status
    answers: tuple[Answer, ...] = ()
    message: str = ""
    diagnosis: Diagnosis | None = None


def judged(
    rule: Rule, case: ConformanceCase, responses: Iterable[Response], precision: Precision
) -> Attempt:
    """Reads `responses` only as far as the first that is not an answer."""
    answers = []
    for response in responses:
        if response.status != "ok":
            verdict, message = _unanswered(rule, response)
            return Attempt(case, verdict, response.status, (), message)
        answers.append(response.answer)
    try:
        if rule.refusal == "right":
            raise Wrong(f"it gave an answer in place of {rule.expected(case)}")
        rule.judge(case, answers, UNITS[precision])
    except Wrong as fault:
        return Attempt(case, "fail", "ok", tuple(answers), str(fault), fault.diagnosis)
    return Attempt(case, "pass", "ok", tuple(answers))


def is_gross(rule: Rule, failure: Attempt) -> bool:
    """Whether it would fail even in single precision."""
    return not failure.answers or not rule.accepts(failure.case, failure.answers, UNITS["float32"])


def _unanswered(rule: Rule, response: Response) -> tuple[Verdict, str]:
    match response.status:
        # Libraries refuse with whatever error they have at hand, and any error is loud.
        case "invalid" | "failed" if rule.refusal != "wrong":
            return "pass", ""
        case "invalid":
            return "fail", f"it refused valid input: {response.message}"
        case "declined":
            return "declined", response.message
        case "garbled":
            return "error", response.message
        case _:
            return "fail", response.message
