"""Marks a file of answers to the static vectors."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import msgspec

from numeric.errors import InputError
from verify.conformance.case_files import admitted
from verify.conformance.checks.attempt import Attempt, judged
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.checks.rules import Check
from verify.conformance.limits import MAX_REPLY_BYTES
from verify.conformance.operations import FAMILIES, OPERATIONS
from verify.conformance.outcomes import (
    concluded,
    conformance_run,
    result,
    too_small,
)
from verify.conformance.policy import Policy
from verify.conformance.results import ConformanceResult, ConformanceRun, Convention
from verify.conformance.scope import control_checks, in_scope, obstacle
from verify.conformance.vectors import CASES, Vector, Vectors
from verify.conformance.wire.protocol import (
    Hello,
    ProtocolError,
    reply_number,
)
from verify.conformance.wire.responses import Response, read_hello, read_response
from verify.system.input_file import read_limited


def grade(directory: Path, answers: Path, policy: Policy) -> ConformanceRun:
    start = time.perf_counter()
    content = read_limited(directory / CASES)
    try:
        vectors = msgspec.json.decode(content, type=Vectors)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{directory / CASES} is not a file of vectors: {error}") from None
    lines = _read_answers(answers, {0, *(k for vector in vectors.cases for k in vector.requests)})
    hello = _hello(answers, lines, vectors.convention)
    grouped: dict[str, list[Vector]] = {}
    for vector in vectors.cases:
        grouped.setdefault(vector.check, []).append(vector)
    if strangers := grouped.keys() - CHECKS.keys():
        raise InputError(f"{directory / CASES} names the unknown check {min(strangers)!r:.80}")
    if 0 not in lines:
        answered = (v for v in vectors.cases if any(number in lines for number in v.requests))
        hello.operations = list({CHECKS[vector.check].rule.operation for vector in answered})
    checks = [CHECKS[name] for name in grouped]
    marked = cache(partial(_attempts, grouped, lines, hello))
    relevant = in_scope(checks, hello, policy.known.pinned)
    results = [_graded(check, vectors.seed, marked, hello, policy) for check in relevant]
    results = policy.reviewed(checks, results)
    return conformance_run(str(answers), hello, vectors.seed, results, time.perf_counter() - start)


def _graded(
    check: Check, seed: int, marked: Callable[[Check], list[Attempt]], hello: Hello, policy: Policy
) -> ConformanceResult:
    examination = policy.examination(check, seed, hello.precision)
    if reason := obstacle(check, hello):
        return policy.applied(result(check, "unsupported", reason), examination)
    if not (attempts := marked(check)):
        return policy.applied(too_small(check, hello), examination)
    examination = replace(examination, attempts=attempts)
    tolerated, departure = policy.tolerates(check), policy.departure(examination)
    controls = [attempt for other in control_checks(check, hello) for attempt in marked(other)]
    found = concluded(check, hello, len(attempts), attempts, (), controls, tolerated, departure)
    return policy.applied(found, examination)


def _attempts(
    grouped: dict[str, list[Vector]], lines: dict[int, bytes], hello: Hello, check: Check
) -> list[Attempt]:
    vectors = grouped.get(check.id, [])
    operation, attempts = OPERATIONS[check.rule.operation], []
    # A file that ends early, as after a crash, must not look like one that declines the rest.
    promised = 0 in lines or any(k in lines for vector in vectors for k in vector.requests)
    for vector in vectors:
        case = admitted(check.id, vector.case)
        if len(vector.requests) != len(check.rule.calls(case)):
            raise InputError(f"a vector of {check.id} lists the wrong number of requests")
        if check.rule.fewest_states(case) < hello.min_states:
            continue
        responses = (
            read_response(lines[number], operation, hello.convention)
            if number in lines
            else Response("empty" if promised else "declined", f"request {number} has no answer")
            for number in vector.requests
        )
        attempts.append(judged(check.rule, case, responses, hello.precision))
    return attempts


def _read_answers(path: Path, numbers: set[int]) -> dict[int, bytes]:
    """The line that answers each request. Other lines are stray prints, as in the protocol."""
    lines: dict[int, bytes] = {}
    for position, line in enumerate(read_limited(path).splitlines(), 1):
        place = f"{path}, line {position}"
        if len(line) > MAX_REPLY_BYTES:
            raise InputError(f"{place} is longer than the limit of {MAX_REPLY_BYTES >> 20} MiB")
        if (number := reply_number(line)) is None:
            continue
        if line.count(b'"reply"') > 1:
            raise InputError(f"{place} holds several replies; write one to a line")
        if b'"status"' not in line and number:
            raise InputError(f"{place} holds part of a reply; write each reply on one line")
        if number not in numbers:
            raise InputError(f"{place} answers request {number}, which these vectors do not have")
        if lines.setdefault(number, line) != line:
            raise InputError(f"{place} is a second, different answer to request {number}")
    if not lines:
        raise InputError(f'{path} holds no reply, such as {{"reply": 1, "status": "declined"}}')
    return lines


def _hello(path: Path, lines: dict[int, bytes], convention: Convention) -> Hello:
    if 0 not in lines:
        return Hello(0, 1, convention, [], list(FAMILIES))
    try:
        hello = read_hello(lines[0])
    except ProtocolError as error:
        raise InputError(f"{path}: the reply to request 0 is not valid: {error}") from None
    if hello.convention != convention:
        raise InputError(
            f"{path} declares the {hello.convention} convention, but the vectors have the other;"
            f" write them again with --convention {hello.convention}"
        )
    return hello
