"""Version 1 of the JSON-lines protocol: its messages, and how they are written and read."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import numpy as np

from verify.conformance.limits import MAX_REPLY_BYTES
from verify.conformance.operations import SCALAR_FAMILIES, Arguments, Floats
from verify.conformance.results import Convention, Precision

_Extent = Annotated[int, msgspec.Meta(ge=0, le=MAX_REPLY_BYTES)]
_Label = Annotated[str, msgspec.Meta(max_length=200)]
_Message = TypeVar("_Message")


class ProtocolError(Exception):
    """A line that claims to be a reply is not a valid one."""


class Array(msgspec.Struct, omit_defaults=True):
    """Numbers in row-major order. A scalar has the shape []. Decimal strings keep every digit."""

    shape: Annotated[list[_Extent], msgspec.Meta(max_length=8)]
    data: list[str | float | bool]
    dtype: Literal["float64", "int64", "int16"] = "float64"


class Request(msgspec.Struct):
    """A call. The arguments stand in the order of the signature; request 0 is "hello"."""

    protocol: Literal[1]
    id: int
    operation: str
    arguments: dict[str, Array | list[Any]]


class Hello(msgspec.Struct, forbid_unknown_fields=True):
    """The reply to request 0, in which an implementation says what it offers."""

    reply: Literal[0]
    protocol: Literal[1]
    convention: Convention
    operations: list[str]
    families: list[str] = msgspec.field(default_factory=lambda: list(SCALAR_FAMILIES))
    precision: Precision = "float64"
    min_states: Annotated[int, msgspec.Meta(ge=1)] = 1
    library_name: _Label = ""
    library_version: _Label = ""
    environment: Annotated[dict[_Label, _Label], msgspec.Meta(max_length=20)] = {}


class Reply(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The reply to the request whose id is `reply`. A lone result is named "value"."""

    reply: int
    status: Literal["ok", "invalid", "declined", "failed"]
    results: dict[str, Array | str | float | bool] = {}
    message: str = ""


def schema() -> dict[str, Any]:
    """The JSON Schema that every line of the protocol satisfies."""
    messages, definitions = msgspec.json.schema_components([Request, Hello, Reply])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The ahmm conformance protocol, version 1",
        "anyOf": list(messages),
        "$defs": definitions,
    }


def packed(value: Any) -> Any:
    """Turn every number and array inside `value` into an `Array`. Fractions are rounded."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {name: packed(item) for name, item in value.items()}
    if isinstance(value, list):
        return [packed(item) for item in value]
    array = np.asarray(value)
    dtype: Any = array.dtype.name if array.dtype.kind == "i" else "float64"
    numbers = array.astype(dtype).ravel().tolist()
    # msgspec prints the shortest exact digits far faster than repr, but null for inf and nan.
    text = msgspec.json.encode(numbers).decode()[1:-1]
    data: Any = text.split(",") if text and "null" not in text else list(map(repr, numbers))
    return Array(list(array.shape), data, dtype)


def unpacked(value: Array | str | float | bool) -> Floats:
    array = value if isinstance(value, Array) else Array([], [value])
    if math.prod(array.shape) != len(array.data):
        raise ProtocolError(f"the shape {array.shape} does not fit {len(array.data)} numbers")
    try:
        return np.array(list(map(float, array.data))).reshape(array.shape)
    except ValueError as error:
        raise ProtocolError(str(error)[:200]) from None


def encoded(message: Request | Hello | Reply) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def request_line(number: int, operation: str, arguments: Arguments) -> bytes:
    return encoded(Request(1, number, operation, packed(arguments)))


HELLO_LINE = request_line(0, "hello", {})

_REPLY_KEY = re.compile(rb'"reply"\s*:\s*(\d{1,15})\b')
# A reply may open this many objects before its key "reply"; writers that sort keys need few.
_OPENINGS = 32


def reply_number(line: bytes) -> int | None:
    """The request that `line` answers, or None for a stray print."""
    found = _REPLY_KEY.search(line)
    return int(found[1]) if found else None


def parsed(line: bytes, kind: type[_Message]) -> _Message:
    """Read a reply, even if a stray print without a newline stands before it."""
    start, end = line.rfind(b'"reply"'), line.rfind(b"}") + 1
    problem = "it is not a JSON object"
    for _ in range(_OPENINGS):
        start = line.rfind(b"{", 0, start)
        if start < 0:
            break
        text = memoryview(line)[start:end]
        try:
            msgspec.json.decode(text, type=msgspec.Raw)
            return msgspec.json.decode(text, type=kind)
        except msgspec.ValidationError as error:
            raise ProtocolError(str(error)[:200]) from None
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            problem = str(error)
    raise ProtocolError(problem)
