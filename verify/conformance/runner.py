"""Puts the checks to a live implementation."""

import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from verify.conformance.case_files import save_case
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks.attempt import Attempt, judged
from verify.conformance.checks.rules import Check, Rule
from verify.conformance.diagnosis.shrinking import shrink
from verify.conformance.limits import DEFAULT_TIMEOUT, FAILURES
from verify.conformance.operations import OPERATIONS
from verify.conformance.outcomes import (
    concluded,
    conformance_run,
    reported_failure,
    result,
    shrunk,
    too_small,
)
from verify.conformance.pins.examination import Examination
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceResult, ConformanceRun, Diagnosis
from verify.conformance.scope import control_checks, in_scope, obstacle
from verify.conformance.wire.adapter import Adapter, BrokenAdapter
from verify.conformance.wire.target import Target

# A hang or a crash costs its own case. These only bound the wait when most cases are lost.
_MOST_PER_CHECK = {"timeout": 2, "crashed": 5}
_MOST_TIMEOUTS_IN_A_ROW = 3
_CONVENTION_ATTEMPTS = 12


class Examiner:
    """Failing cases are saved under `failures`, unless that is None."""

    def __init__(self, adapter: Adapter, policy: Policy, seed: int, failures: Path | None) -> None:
        self.adapter, self.policy, self.seed, self.failures = adapter, policy, seed, failures
        self._timeouts_in_a_row: Counter[str] = Counter()
        self._asked: dict[str, list[Attempt]] = {}

    def examine(self, check: Check) -> ConformanceResult:
        start, hello = time.perf_counter(), self.adapter.hello
        seed = self.policy.seed(check, self.seed)
        examination = self.policy.examination(check, seed, hello.precision)
        if reason := obstacle(check, hello):
            found = self.policy.applied(result(check, "unsupported", reason), examination)
        else:
            found = self._examined(examination)
        return msgspec.structs.replace(found, seconds=time.perf_counter() - start)

    def _examined(self, examination: Examination) -> ConformanceResult:
        check, hello, policy = examination.check, self.adapter.hello, self.policy
        rule, tolerated = check.rule, policy.tolerates(check)
        if not (cases := check.cases(examination.seed, hello.min_states)):
            return policy.applied(too_small(check, hello), examination)
        attempts = self._asked[check.id] = self._attempts(rule, cases, stop_at_failure=tolerated)
        if not attempts:
            message = f"not run, after {_MOST_TIMEOUTS_IN_A_ROW} timeouts in a row"
            found = result(check, "unsupported" if tolerated else "fail", message, cases=len(cases))
            return policy.applied(found, examination)
        again = [each.case for each in attempts if policy.pinning and each.verdict == "fail"]
        repeats = [self._attempt(rule, case) for case in again]
        examination = replace(examination, attempts=attempts, repeats=repeats)
        departure = policy.departure(examination)
        failure = reported_failure(attempts, departure)
        if failure is None or tolerated:
            found = concluded(check, hello, len(cases), attempts, tolerated=tolerated)
            return policy.applied(found, examination)
        # Shrinking a departure from a pin could lead back to the known fault.
        shrinks, ask = rule.shrinks and not departure, partial(self._attempt, rule)
        further = shrink(rule, failure, ask, hello.min_states) if shrinks else []
        controls = self._controls(check) if failure.answers else []
        found = concluded(
            check, hello, len(cases), attempts, further, controls, departure=departure
        )
        failure = shrunk(failure, further)
        if self._has_the_other_convention(rule, failure, [*attempts, *controls]):
            other = "row" if hello.convention == "column" else "column"
            text = f"Your answers are right for the transpose: your convention is really {other}."
            found = msgspec.structs.replace(found, diagnosis=Diagnosis(text))
        return self._saved(check, failure, policy.applied(found, examination))

    def _controls(self, check: Check) -> list[Attempt]:
        """They are asked for if need be, so that a diagnosis does not depend on what else ran."""
        hello = self.adapter.hello
        others = control_checks(check, hello)
        for other in others:
            if other.id not in self._asked:
                cases = other.cases(self.seed, hello.min_states)
                self._asked[other.id] = self._attempts(other.rule, cases)
        return [attempt for other in others for attempt in self._asked[other.id]]

    def _attempts(
        self, rule: Rule, cases: Sequence[ConformanceCase], stop_at_failure: bool = False
    ) -> list[Attempt]:
        rule.prepare(cases)
        attempts: list[Attempt] = []
        lost: Counter[str] = Counter()
        for case in cases:
            if self._timeouts_in_a_row[rule.operation] >= _MOST_TIMEOUTS_IN_A_ROW:
                break
            attempts.append(attempt := self._attempt(rule, case))
            lost[attempt.status] += 1
            streak = self._timeouts_in_a_row[rule.operation] + 1
            self._timeouts_in_a_row[rule.operation] = streak if attempt.status == "timeout" else 0
            if lost[attempt.status] == _MOST_PER_CHECK.get(attempt.status) or (
                stop_at_failure and attempt.verdict == "fail"
            ):
                break
        return attempts

    def _attempt(self, rule: Rule, case: ConformanceCase, transposed: bool = False) -> Attempt:
        operation = OPERATIONS[rule.operation]
        responses = (self.adapter.call(operation, call, transposed) for call in rule.calls(case))
        return judged(rule, case, responses, self.adapter.hello.precision)

    def _has_the_other_convention(
        self, rule: Rule, failure: Attempt, attempts: list[Attempt]
    ) -> bool:
        operation = OPERATIONS[rule.operation]
        if not any(field.oriented for field in operation.arguments) or rule.refusal != "wrong":
            return False
        cases = [failure.case, *(t.case for t in attempts if t.verdict in ("pass", "fail"))]
        # A verdict of yes or no is right half of the time by chance.
        if operation.decides and len(cases) < _CONVENTION_ATTEMPTS:
            return False
        return all(attempt.status in ("ok", "invalid", "declined") for attempt in attempts) and all(
            self._attempt(rule, case, transposed=True).verdict == "pass"
            for case in cases[:_CONVENTION_ATTEMPTS]
        )

    def _saved(self, check: Check, failure: Attempt, found: ConformanceResult) -> ConformanceResult:
        if self.failures is None or found.witness is None or found.known:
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
        broken = ConformanceResult(
            id="hello", operation="hello", outcome="error", message=str(error)
        )
        return ConformanceRun(implementation=target.name, seed=seed, checks=(broken,))
    with adapter:
        examiner, results = Examiner(adapter, policy, seed, failures), []
        relevant = in_scope(checks, adapter.hello, policy.known.pinned)
        for done, check in enumerate(relevant):
            progress(done, len(relevant))
            results.append(examiner.examine(check))
    results = policy.reviewed(checks, results)
    return conformance_run(target.name, adapter.hello, seed, results, time.perf_counter() - start)
