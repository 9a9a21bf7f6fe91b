"""What crosses the pipe arrives unchanged, and no reply can do more than lose its case."""

import json
import random

import numpy as np
import pytest

from tests.verify.conformance.running import implementation, mutated, r_implementation
from verify.conformance.checks.attempt import judged
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.explanation import explanation
from verify.conformance.operations import OPERATIONS, SCALAR_FAMILIES
from verify.conformance.outcomes import concluded
from verify.conformance.vectors import SCHEMA
from verify.conformance.wire.adapter import Adapter
from verify.conformance.wire.protocol import Hello, ProtocolError, reply_number, schema
from verify.conformance.wire.responses import Response, read_hello, read_response
from verify.conformance.wire.target import Target

REPLY = b'{"reply":7,"status":"ok","results":{"value":{"shape":[2],"data":["0.25","0.75"]}}}'
HELLO = b'{"reply":0,"protocol":1,"convention":"row","operations":["stationary"]}'
PIECES = [
    b"{",
    b"}",
    b"[" * 3000,
    b'"',
    b"null",
    b"NaN",
    b"1e999",
    b"-1",
    b"9" * 30,
    b"\xff",
    b"0,",
]


def read(line):
    return read_response(line, OPERATIONS["stationary"], "row")


def test_the_published_schema_is_current():
    assert json.loads(SCHEMA.read_text()) == schema()


@pytest.mark.parametrize("language", ["Python", "R"])
def test_shapes_and_every_digit_survive(tmp_path, language):
    if language == "R":
        path = r_implementation(tmp_path, "transform <- function(transition, x, y) transition")
    else:
        path = implementation(tmp_path, "def transform(transition, x, y): return transition")
    awkward = [5e-324, 1.7976931348623157e308, 0.1 + 0.2, -0.0, np.inf, -np.inf, np.nan]
    bits = np.random.default_rng(0).integers(2**62, size=233).view(float)
    numbers = np.concatenate([awkward, bits])
    with Adapter(Target.of(path)) as adapter:
        for shape in (240,), (1, 240), (240, 1), (4, 6, 10):
            sent = numbers.reshape(shape)
            got = adapter.call(OPERATIONS["transform"], {"transition": sent, "x": 1.0, "y": 0.0})
            assert got.answer["value"].shape == shape
            assert got.answer["value"].tobytes() == sent.tobytes()


@pytest.mark.parametrize(
    "line",
    [
        REPLY,
        REPLY + b"\r",
        b"working {on it}... " + REPLY,
        b'{"step": 3}' + REPLY + b" done",
        b"\xff\xfe" + REPLY,
        json.dumps(dict(reversed(json.loads(REPLY).items())), separators=(" , ", " : ")).encode(),
        REPLY.replace(b'"0.25","0.75"', b"0.25,7.5e-1"),
    ],
)
def test_a_reply_is_found_however_it_is_written(line):
    assert reply_number(line) == 7
    assert read(line).answer["value"].tolist() == [0.25, 0.75]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"[2]", b"[3]", "does not fit"),
        (b'"0.25"', b"null", "null"),
        (b'"0.25"', b"NaN", "malformed"),
        (b'"0.25"', b'"a quarter"', "a quarter"),
        (b'"ok"', b'"fine"', "fine"),
        (b"results", b"result", "unknown field"),
        (b"}}}", b"", "not a JSON object|truncated"),
    ],
)
def test_a_broken_reply_is_named(old, new, words):
    response = read(REPLY.replace(old, new))
    assert response.status == "garbled"
    assert any(word in response.message for word in words.split("|"))


def test_any_line_gives_a_response_or_a_protocol_error():
    rng, statuses, greeted = random.Random(0), set(), 0
    for _ in range(4000):
        statuses.add(read(mutated(rng, REPLY, PIECES)).status)
        try:
            greeted += read_hello(mutated(rng, HELLO, PIECES)).convention == "row"
        except ProtocolError as error:
            assert str(error)
    assert statuses == {"ok", "empty", "garbled"}
    assert greeted


def test_any_numbers_in_any_shape_are_judged_and_explained():
    rng, hello = np.random.default_rng(0), Hello(0, 1, "row", [], list(SCALAR_FAMILIES))
    values = [0, 1, -1, 0.5, 2, 1e308, -1e308, 5e-324, np.inf, -np.inf, np.nan]
    for check in {check.rule: check for check in reversed(CHECKS.values())}.values():
        case, operation = check.cases(0)[0], OPERATIONS[check.rule.operation]
        n, m = case.model.n, len(case.model.distinct)
        extents = {"n": n, "m": m, "3": 3, "T": case.steps, "length": case.length}
        for attempt in range(4):
            answer = {}
            for field in operation.results:
                shape = [extents[name] for name in field.shape.split(", ") if name]
                shape = shape if attempt else rng.integers(0, 4, rng.integers(5))
                answer[field.name] = np.asarray(rng.choice(values[: 11 - 3 * (attempt % 3)], shape))
            responses = [Response("ok", answer=answer)] * max(3, case.runs)
            calls = 3 if check.name == "seeds" else case.runs or 1
            attempt = judged(check.rule, case, responses[:calls], "float64")
            found = concluded(check, hello, 1, [attempt])
            assert found.outcome == "pass" or found.message in explanation(found)
