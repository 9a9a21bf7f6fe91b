"""Why a claim failed or stayed undecided, in the words that the terminal and JUnit both use."""

from collections.abc import Iterator

import msgspec

from verify.results.plain_math import plain
from verify.results.verification import CheckResult, ClaimResult


def claim_explanation(claim: ClaimResult) -> Iterator[str]:
    yield f"{claim.verdict.upper()} {claim.id}: {claim.title}"
    for reason in dict.fromkeys(
        [claim.reason, *(c.summary for c in claim.checks if c.outcome != "pass")]
    ):
        yield f"  {reason}"
    for check in claim.checks:
        if check.unproved:
            yield f"  not established: {plain(check.unproved)}"
        if check.replay and check.counterexample:
            yield f"  counterexample: {msgspec.json.encode(check.counterexample).decode()}"
            yield f"  replay: {check.replay}"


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
    return [
        *[f"for n = {', '.join(map(str, claim.sizes))}"] * bool(claim.sizes),
        *[f"assuming {', '.join(claim.assuming)}"] * bool(claim.assuming),
        *[f"{arguments} argument{'s' * (arguments > 1)} left to Coq"] * bool(arguments),
        *["rejected by a simulation, with no exact witness"] * simulated,
    ]
