"""What became of one call, whether it went to a live process or to a file of answers."""

from dataclasses import dataclass, field
from typing import Literal

from verify.conformance.operations import FAMILIES, OPERATIONS, Answer, Operation, oriented
from verify.conformance.results import Convention
from verify.conformance.wire.protocol import Hello, ProtocolError, Reply, parsed, unpacked

Status = Literal["ok", "invalid", "declined", "failed", "empty", "crashed", "timeout", "garbled"]
"""A call is `failed` if it raised an error, and `empty` if it ended with no usable result."""


@dataclass(frozen=True)
class Response:
    """`answer` is in the column convention."""

    status: Status
    message: str = ""
    answer: Answer = field(default_factory=dict)


def read_hello(line: bytes) -> Hello:
    hello = parsed(line, Hello)
    for kind, names, valid in (
        ("operation", hello.operations, OPERATIONS),
        ("family", hello.families, FAMILIES),
    ):
        for name in names:
            if name not in valid:
                raise ProtocolError(f"unknown {kind} {name[:80]!r}; known: {', '.join(valid)}")
    return hello


def read_response(line: bytes, operation: Operation, convention: Convention) -> Response:
    try:
        reply = parsed(line, Reply)
        answer = {name: unpacked(value) for name, value in reply.results.items()}
    except ProtocolError as error:
        return garbled(error)
    if reply.status != "ok":
        return Response(reply.status, reply.message[:2000])
    missing = [field.name for field in operation.results if field.name not in answer]
    if missing:
        return Response("empty", reply.message[:2000] or f"the result lacks {', '.join(missing)}")
    return Response("ok", answer=oriented(operation.results, answer, convention))


def garbled(error: Exception) -> Response:
    return Response("garbled", f"the reply breaks the protocol: {error}")
