"""The checks as static files.

The requests are the protocol's own, so any adapter can answer them from standard input.
"""

import hashlib
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec

from verify.conformance.cases.case import StoredCase, stored
from verify.conformance.checks.rules import Check
from verify.conformance.operations import OPERATIONS, oriented
from verify.conformance.results import Convention
from verify.conformance.wire.protocol import (
    HELLO_LINE,
    packed,
    request_line,
)
from verify.conformance.wire.target import HOSTS
from verify.system.authorship import FileKind
from verify.system.output_files import OutputFiles

CASES, REQUESTS = "cases.json", "requests.jsonl"
SCHEMA = Path(__file__).with_name("protocol.schema.json")
_SHIPPED = SCHEMA, HOSTS / "ahmm_serve.m"
# Version 0.1.0 kept no record of the copies that it wrote.
_DIGESTS_OF_FIRST_RELEASE = "d5f522d60ab2e79ba942bc541bad9f82", "e1922a1af250c1e92a4dcd428a1def81"
_OPENING = b'{"schema":1,"kind":"conform-vectors",'
_CASES_KIND = FileKind("file of cases of ahmm vectors", lambda head: head.startswith(_OPENING))
_REQUESTS_KIND = FileKind(
    "file of requests of ahmm vectors", lambda head: head.startswith(HELLO_LINE)
)


class Vector(msgspec.Struct):
    """`requests` are ids of lines in the file of requests. `expected` is there for the reader."""

    check: str
    catches: str
    requests: list[int]
    expected: Any
    case: StoredCase


class Vectors(msgspec.Struct, kw_only=True):
    schema: Literal[1] = 1
    kind: Literal["conform-vectors"] = "conform-vectors"
    convention: Convention
    seed: int
    cases: list[Vector]


def _is_shipped(text: bytes, found: bytes) -> bool:
    return found == text or hashlib.sha256(found).hexdigest().startswith(_DIGESTS_OF_FIRST_RELEASE)


def write_vectors(
    directory: Path, checks: Sequence[Check], convention: Convention, seed: int
) -> int:
    """Returns the number of cases. If any file is in the way, none is written."""
    outputs = OutputFiles()
    cases_file = outputs.reserve(directory / CASES, _CASES_KIND)
    requests_file = outputs.reserve(directory / REQUESTS, _REQUESTS_KIND)
    copies = {}
    for file in _SHIPPED:
        text = file.read_bytes()
        kind = FileKind(f"{file.name} of ahmm vectors", partial(_is_shipped, text), lasting=False)
        copies[outputs.reserve(directory / file.name, kind)] = text
    vectors, numbers = [], count(1)
    with requests_file.stream() as requests:
        requests.write(HELLO_LINE)
        for check in checks:
            rule, cases = check.rule, check.cases(seed)
            operation = OPERATIONS[rule.operation]
            rule.prepare(cases)
            for case in cases:
                calls = {next(numbers): call for call in rule.calls(case)}
                for number, call in calls.items():
                    arguments = oriented(operation.arguments, call, convention)
                    requests.write(request_line(number, operation.name, arguments))
                expected = rule.expected(case)
                if not isinstance(expected, str):
                    expected = packed(oriented(operation.results, expected, convention))
                vectors.append(Vector(check.id, check.catches, list(calls), expected, stored(case)))
        content = msgspec.json.encode(Vectors(convention=convention, seed=seed, cases=vectors))
        # One case to a line keeps the file readable without quadrupling its size.
        cases_file.write(content.replace(b'{"check":', b'\n{"check":') + b"\n")
    for copy, text in copies.items():
        copy.write(text)
    return len(vectors)
