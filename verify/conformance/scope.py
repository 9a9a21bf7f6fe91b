"""Which checks can be put to an implementation, given what it declares."""

from collections.abc import Container, Sequence

from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.checks.rules import Check
from verify.conformance.results import NOT_OFFERED, VALIDATION
from verify.conformance.wire.protocol import Hello


def in_scope(checks: Sequence[Check], hello: Hello, pinned: Container[str] = ()) -> list[Check]:
    """Leaves out undeclared families, unless a pin or an operation would then go unmentioned."""
    kept = [
        check
        for check in checks
        if (
            (check.family is None or check.family in hello.families)
            and (check.operation != VALIDATION or check.rule.operation in hello.operations)
        )
        or check.id in pinned
    ]
    mentioned = {check.operation for check in kept} | {VALIDATION}
    return [check for check in checks if check in kept or check.operation not in mentioned]


def obstacle(check: Check, hello: Hello) -> str:
    """Why the check cannot be put to this implementation, if it cannot."""
    if check.rule.operation not in hello.operations:
        return NOT_OFFERED
    if check.family and check.family not in hello.families:
        return f"the family {check.family} is not offered"
    return ""


def control_checks(check: Check, hello: Hello) -> list[Check]:
    """Of the others with the same rule: the first, whose cases are plain, and the broadest hazards.

    A few odd cases fit many a mistake by chance. Right answers to these checks rule those out.
    """
    alike = [c for c in CHECKS.values() if c.rule is check.rule and not obstacle(c, hello)]
    chosen = (c for c in alike if c is alike[0] or c.name in ("zeros", "faint-states"))
    return [other for other in chosen if other.id != check.id and check.rule.shrinks]
