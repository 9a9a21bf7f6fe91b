"""The whole suite as items of the user's own pytest run."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import pytest

from verify.conformance.checks.catalogue import selected
from verify.conformance.checks.rules import Check
from verify.conformance.explanation import explanation, summary
from verify.conformance.limits import DEFAULT_TIMEOUT, FAILURES
from verify.conformance.outcomes import in_scope
from verify.conformance.policy import Policy
from verify.conformance.runner import Examiner
from verify.conformance.wire.adapter import Adapter, BrokenAdapter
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
    The keywords are the options of ``ahmm conform``. The items share one child process.
    """
    target, checks = Target.of(implementation, python), selected(list(only))
    policy = Policy.of(require, known_failures)
    failures = FAILURES.absolute()
    answered: list[bool] = []

    @cache
    def examiner(config: pytest.Config) -> Examiner | str:
        try:
            adapter = Adapter(target, timeout)
        except BrokenAdapter as error:
            return str(error)
        config.add_cleanup(adapter.stop)
        return Examiner(adapter, policy, seed, failures)

    @pytest.mark.parametrize(
        "check", [*checks, None], ids=[*(c.id for c in checks), "checked-something"]
    )
    def test(check: Check | None, pytestconfig: pytest.Config) -> None:
        running = examiner(pytestconfig)
        if isinstance(running, str):
            pytest.fail(running, pytrace=False)
        relevant = in_scope(checks, running.adapter.hello)
        if check is None:
            # Under -k or xdist this item may be the first that its process sees.
            outcomes = (running.examine(other).outcome for other in relevant)
            if not any(answered) and all(outcome == "unsupported" for outcome in outcomes):
                pytest.fail("the implementation answered no case", pytrace=False)
            return
        if check not in relevant:
            pytest.skip("its family or operation is not offered")
        found = running.examine(check)
        answered.append(found.outcome != "unsupported")
        if found.wrong or found.outcome == "error":
            pytest.fail(explanation(found), pytrace=False)
        if found.label == "known failure":
            pytest.xfail(summary(found))
        if found.outcome == "unsupported":
            pytest.skip(found.message)

    return test
