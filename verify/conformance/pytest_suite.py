"""The whole suite as items of the user's own pytest run."""

import atexit
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest

from verify.conformance.checks.catalogue import selected
from verify.conformance.checks.rules import Check
from verify.conformance.explanation import explanation, summary
from verify.conformance.limits import DEFAULT_TIMEOUT, FAILURES
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceResult
from verify.conformance.runner import Examiner
from verify.conformance.scope import in_scope, obstacle
from verify.conformance.wire.adapter import Adapter, BrokenAdapter
from verify.conformance.wire.protocol import Hello
from verify.conformance.wire.target import Implementation, PathName, Target


def conformance_tests(
    implementation: Implementation,
    *,
    python: PathName | None = None,
    only: Iterable[str] = (),
    require: Iterable[str] = (),
    known_failures: str | Path | None = None,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
) -> Callable[..., None]:
    """A test function with one item for each check: ``test_hmm = conformance_tests("hmm.py")``.

    `implementation` is a .py, .R or .m file, a module or its name, or a command as a list.
    The keywords are the options of ``ahmm conform``. The items share one child process, which
    starts at once, since what it offers decides which items there are.
    """
    target, asked = Target.of(implementation, python), selected(list(only))
    policy = Policy.of(require, known_failures)
    try:
        adapter = Adapter(target, timeout)
    except BrokenAdapter as error:
        reason = str(error)
        return lambda: pytest.fail(reason, pytrace=False)
    atexit.register(adapter.stop)
    examined = cache(Examiner(adapter, policy, seed, FAILURES.absolute()).examine)
    relevant = in_scope(asked, adapter.hello, policy.known.pinned)
    items = _items(relevant, adapter.hello)

    @pytest.mark.parametrize("checks", [*items.values(), None], ids=[*items, "checked-something"])
    def test(checks: list[Check] | None) -> None:
        if checks:
            _report([examined(check) for check in checks])
            return
        # Under -k or xdist this item may be the first that its process sees.
        if all(examined(check).outcome == "unsupported" for check in relevant):
            pytest.fail("the implementation answered no case", pytrace=False)
        results = [examined(check) for check in relevant if check.id in policy.known.entries]
        for found in policy.reviewed(asked, results):
            if found not in results:
                pytest.fail(f"{found.id}: {explanation(found)}", pytrace=False)

    return test


def _items(checks: Sequence[Check], hello: Hello) -> dict[str, list[Check]]:
    """An operation to which no check can be put is one item."""
    items: dict[str, list[Check]] = {}
    for operation, group in groupby(checks, lambda check: check.operation):
        own = list(group)
        absent = all(obstacle(check, hello) for check in own)
        items |= {operation: own} if absent else {check.id: [check] for check in own}
    return items


def _report(results: list[ConformanceResult]) -> None:
    for found in results:
        if found.wrong or found.outcome == "error":
            pytest.fail(explanation(found), pytrace=False)
    if results[0].label == "known failure":
        pytest.xfail(summary(results[0]))
    if results[0].outcome == "unsupported":
        pytest.skip(results[0].message)
