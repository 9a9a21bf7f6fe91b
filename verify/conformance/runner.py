"""Puts the checks to a live implementation."""

import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import msgspec

from verify.conformance.adapter import Adapter, BrokenAdapter, Target
from verify.conformance.cases import Case
from verify.conformance.conclusions import (
    concluded,
    conformance_run,
    in_scope,
    obstacle,
    result,
    shrunk,
    simplest_failure,
)
from verify.conformance.limits import DEFAULT_TIMEOUT, FAILURES
from verify.conformance.operations import OPERATIONS
from verify.conformance.policy import Policy
from verify.conformance.results import CheckResult, ConformanceRun, Diagnosis
from verify.conformance.rules import Check, Rule
from verify.conformance.saved import save_case
from verify.conformance.shrinking import shrink
from verify.conformance.trials import Trial, judged

# A hang or a crash costs its own case. These only bound the wait when most cases are lost.
_MOST_PER_CHECK = {"timeout": 2, "crashed": 5}
_MOST_TIMEOUTS_IN_A_ROW = 3
_CONVENTION_TRIALS = 12


class Examiner:
    """Failing cases are saved under `failures`, unless that is None."""

    def __init__(self, adapter: Adapter, policy: Policy, seed: int, failures: Path | None) -> None:
        self.adapter, self.policy, self.seed, self.failures = adapter, policy, seed, failures
        self._timeouts_in_a_row: Counter[str] = Counter()

    def examine(self, check: Check) -> CheckResult:
        start = time.perf_counter()
        if reason := obstacle(check, self.adapter.hello):
            found = result(check, "unsupported", reason)
        else:
            found = self._examined(check)
        return self.policy.applied(
            msgspec.structs.replace(found, seconds=time.perf_counter() - start)
        )

    def _examined(self, check: Check) -> CheckResult:
        rule, hello, tolerated = check.rule, self.adapter.hello, self.policy.tolerates(check)
        cases = check.cases(self.seed)
        rule.prepare(cases)
        trials = self._trials(rule, cases, stop_at_failure=tolerated)
        if not trials:
            message = f"not run, after {_MOST_TIMEOUTS_IN_A_ROW} timeouts in a row"
            return result(check, "unsupported" if tolerated else "fail", message, cases=len(cases))
        failure = simplest_failure(trials)
        if failure is None or tolerated:
            return concluded(check, hello, len(cases), trials, tolerated=tolerated)
        further = shrink(rule, failure, partial(self._trial, rule)) if rule.shrinks else []
        found = concluded(check, hello, len(cases), trials, further)
        failure = shrunk(failure, further)
        if self._has_the_other_convention(rule, failure, trials):
            other = "row" if hello.convention == "column" else "column"
            text = f"Your answers are right for the transpose: your convention is really {other}."
            found = msgspec.structs.replace(found, diagnosis=Diagnosis(text))
        return self._saved(check, failure, found)

    def _trials(self, rule: Rule, cases: Sequence[Case], stop_at_failure: bool) -> list[Trial]:
        trials: list[Trial] = []
        lost: Counter[str] = Counter()
        for case in cases:
            if self._timeouts_in_a_row[rule.operation] >= _MOST_TIMEOUTS_IN_A_ROW:
                break
            trials.append(trial := self._trial(rule, case))
            lost[trial.status] += 1
            streak = self._timeouts_in_a_row[rule.operation] + 1
            self._timeouts_in_a_row[rule.operation] = streak if trial.status == "timeout" else 0
            if lost[trial.status] == _MOST_PER_CHECK.get(trial.status) or (
                stop_at_failure and trial.verdict == "fail"
            ):
                break
        return trials

    def _trial(self, rule: Rule, case: Case, transposed: bool = False) -> Trial:
        operation = OPERATIONS[rule.operation]
        responses = (self.adapter.call(operation, call, transposed) for call in rule.calls(case))
        return judged(rule, case, responses, self.adapter.hello.precision)

    def _has_the_other_convention(self, rule: Rule, failure: Trial, trials: list[Trial]) -> bool:
        operation = OPERATIONS[rule.operation]
        if not any(field.oriented for field in operation.arguments) or rule.refusal != "wrong":
            return False
        cases = [failure.case, *(t.case for t in trials if t.verdict in ("pass", "fail"))]
        # A verdict of yes or no is right half of the time by chance.
        if operation.decides and len(cases) < _CONVENTION_TRIALS:
            return False
        return all(trial.status in ("ok", "invalid", "declined") for trial in trials) and all(
            self._trial(rule, case, transposed=True).verdict == "pass"
            for case in cases[:_CONVENTION_TRIALS]
        )

    def _saved(self, check: Check, failure: Trial, found: CheckResult) -> CheckResult:
        if self.failures is None or found.witness is None or check.id in self.policy.known:
            return found
        try:
            path = save_case(check, failure.case, failure.message, self.failures)
        except OSError as error:
            note = f"{found.message}\n(the case was not saved in {self.failures}: {error.strerror})"
            return msgspec.structs.replace(found, message=note)
        required = f"--require {check.operation} " if check.group else ""
        replay = (
            f"ahmm conform {required}--replay {shlex.quote(str(path))} {self.adapter.target.name}"
        )
        witness = msgspec.structs.replace(found.witness, file=str(path), replay=replay)
        return msgspec.structs.replace(found, witness=witness)


def conform(
    target: Target,
    checks: Sequence[Check],
    policy: Policy,
    *,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    failures: Path | None = FAILURES,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> ConformanceRun:
    start = time.perf_counter()
    try:
        adapter = Adapter(target, timeout)
    except BrokenAdapter as error:
        broken = CheckResult(id="hello", operation="hello", outcome="error", message=str(error))
        return ConformanceRun(implementation=target.name, seed=seed, checks=(broken,))
    with adapter:
        examiner, results = Examiner(adapter, policy, seed, failures), []
        checks = in_scope(checks, adapter.hello)
        for done, check in enumerate(checks):
            progress(done, len(checks))
            results.append(examiner.examine(check))
    return conformance_run(target.name, adapter.hello, seed, results, time.perf_counter() - start)
