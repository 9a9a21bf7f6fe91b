"""The reader of saved runs: a report or a clear error, for any input."""

import copy
import json
import random

import msgspec
import pytest

from numeric.errors import InputError
from tests.verify.report.samples import (
    HOSTILE,
    audit,
    claim,
    conformance_run,
    erratum,
    finding,
    paper_run,
)
from verify.report import saved_run
from verify.report.bundle import render
from verify.report.saved_run import read_run
from verify.results.figures import Cell, DiagramTable, Figures, Mark, Panel, Plot

CELL = Cell(claim="eq-12", printed="1" * 12, derived=["0" * 12])
TABLE = DiagramTable(title="T", caption="c", rows=["a = 0"], columns=[""], cells=[[CELL]])
RUN = paper_run(
    erratum("eq-12"),
    claim("lemma-1", uses=["eq-12"], assumes=["eq-12"]),
    findings=[finding("index-order", "substantive", "eq-12")],
    audit=audit(),
    figures=Figures(tables=[TABLE]),
)
GOOD = msgspec.json.encode(RUN)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "run.json").write_bytes(content)
        return read_run(tmp_path / "run.json")

    return read


def test_a_run_survives_saving_as_windows_would(read):
    indented = msgspec.json.format(GOOD).replace(b"\n", b"\r\n")
    assert read(GOOD) == read(b"\xef\xbb\xbf" + indented) == RUN
    assert read(render(conformance_run())["run.json"]) == conformance_run()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "truncated"),
        (GOOD[:-9], "truncated"),
        (b"<html>", "malformed"),
        (b"[]", "Expected `object`"),
        (b'{"a":' * 100_000, "not a saved run"),
        (GOOD.decode().encode("utf-16"), "UTF-8"),
        (GOOD.replace(b"The kernel", b"\xe9"), "(?i)UTF-8"),
        (b'{"schema": 1, "transition": []}', "ahmm verify or ahmm conform"),
        (GOOD.replace(b'"schema":1', b'"schema":2', 1), "its schema is 2"),
        (GOOD.replace(b'"holds"', b'"fine"'), r"claims\[1\].verdict"),
        (paper_run(claim("a"), claim("a")), "occurs twice"),
        (paper_run(claim("a", uses=["b"])), "'b', which is missing"),
        (paper_run(claim("a", uses=["b"]), claim("b", uses=["a"])), "uses itself"),
        (paper_run(claim("a", "erratum")), "no correction"),
        (paper_run(*[claim("a")] * (saved_run.MAX_ENTRIES + 1)), "limit is 5,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content if isinstance(content, bytes) else msgspec.json.encode(content))


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "run.json").open("wb") as stream:
        stream.truncate(saved_run.MAX_RUN_BYTES + 1)
    with pytest.raises(InputError, match="limit of 64 MiB"):
        read_run(tmp_path / "run.json")


def places(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(min(len(node), 2)):
            yield node, key
            yield from places(node[key])


def plotted():
    marks = [Mark("area", [0, 1, 1], [0, 0, 1], "blue", "$x$")]
    panel = Panel(title="t", marks=marks, x_label="x", x_range=(0, 1), y_scale="log")
    return Figures(
        [Plot(id="p", title="t", caption="c", claims=[], panels=[panel], models=[[["1"]]])]
    )


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("run", "part", "rounds"),
    [
        (RUN, None, 300),
        (conformance_run(), None, 200),
        (paper_run(figures=plotted()), "figures", 40),
    ],
    ids=["paper", "conformance", "plots"],
)
def test_any_damage_gives_a_report_or_a_clear_error(read, run, part, rounds):
    rng, original, rendered = random.Random(0), json.loads(msgspec.json.encode(run)), 0
    strings = ["", " ", "\\", r"\frac{", r"\begin{cases}", "$\\no$", "../up", "é" * 300, *HOSTILE]
    others = [None, True, -1, 0, 10**30, 1e308, [], [[]], {}, "erratum", "failed"]
    for _ in range(rounds):
        damaged = copy.deepcopy(original)
        node, key = rng.choice(list(places(damaged[part] if part else damaged)))
        if rng.random() < 0.15:
            del node[key]
        else:
            alike = isinstance(node[key], str) and rng.random() < 0.8
            node[key] = rng.choice(strings if alike else others)
        try:
            files = render(read(json.dumps(damaged).encode()), run)
        except InputError:
            continue
        rendered += 1
        assert not [name for name in files if ".." in name or len(name) > 100]
    assert rounds / 5 < rendered < rounds
