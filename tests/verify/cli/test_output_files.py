"""Every command replaces its own earlier output and nothing else, in any encoding."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

import numeric
from numeric.errors import InputError
from tests.command import ROOT
from verify.cli.main import application

STORED = ROOT / "tests" / "release" / "files"
CONFORM = "conform adapter.py --only stationary/periodic"
GRADE = "grade vectors answers.jsonl"
VECTORS = "vectors --only stationary/periodic --out new"
# Each ends with the option whose value is the file.
FILES = [
    ("analyze model.json --json", "a.json"),
    ("analyze model.json --out", "a.json"),
    ("analyze model.json --plot", "a.svg"),
    ("audit eq-4 --only cvc5 --jobs 1 --json", "a.json"),
    (f"{CONFORM} --json", "a.json"),
    (f"{CONFORM} --junit", "a.xml"),
    (f"{GRADE} --json", "a.json"),
    (f"{GRADE} --junit", "a.xml"),
    ("learn trace.txt --json", "a.json"),
    ("learn trace.txt --out", "a.json"),
    ("learn trace.txt --path", "a.csv"),
    ("learn trace.txt --plot", "a.png"),
    ("list eq-4 --json", "a.json"),
    ("show eq-4 --json", "a.json"),
    ("show eq-12 --export", "a.py"),
    ("simulate model.json --length 9 --out", "a.txt"),
    ("simulate model.json --length 9 --out", "a.npy"),
    ("verify eq-4 --json", "a.json"),
    ("verify eq-4 --junit", "a.xml"),
]
IN_DIRECTORIES = [
    *((VECTORS, f"new/{name}") for name in ("cases.json", "requests.jsonl", "ahmm_serve.m")),
    (VECTORS, "new/protocol.schema.json"),
    ("audit eq-4 --only cvc5 --jobs 1 --smt new", "new/eq-4.1.smt2"),
    ("report eq-4 --jobs 1 --out new", "new/errata.md"),
]
EVERY_OUTPUT = [(f"{line} {name}", name) for line, name in FILES] + IN_DIRECTORIES


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(STORED, folder := tmp_path / "work")
    trace = numeric.sample(numeric.HMM([[1]], [numeric.Poisson(4)]), 200)
    np.savetxt(folder / "trace.txt", trace, fmt="%d")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def run(line):
    return CliRunner().invoke(application(), line.split(), catch_exceptions=False)


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def refused(monkeypatch):
    """Runs a line that must be refused with nothing begun, printed or changed."""

    def check(line, reason):
        for work in (
            "numeric.analysis.analyze",
            "numeric.learning.learn",
            "numeric.io.sample_file.write_sample",
            "verify.conformance.grading.grade",
            "verify.conformance.runner.conform",
            "verify.evidence.audit.gathered",
            "verify.proving.runner.run",
        ):
            monkeypatch.setattr(work, lambda *_, **__: pytest.fail("the work was begun"))
        before = contents()
        result = CliRunner().invoke(application(), line.split())
        assert isinstance(result.exception, InputError), result.exception
        assert reason in str(result.exception)
        assert (result.stdout, contents()) == ("", before)

    return check


@pytest.mark.parametrize(("line", "name"), EVERY_OUTPUT)
def test_a_command_replaces_its_own_output(line, name):
    code = run(line).exit_code
    first = Path(name).stat().st_ino
    with Path(name).open("rb") as held:
        assert run(line).exit_code == code
        assert held.read()
        # A report leaves a page alone if it is unchanged.
        assert Path(name).stat().st_ino != first or line.startswith("report")


@pytest.mark.parametrize(("line", "name"), EVERY_OUTPUT)
def test_a_file_of_the_user_is_kept(line, name, refused):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text('{"schema": 1, "cases": ["mine"]}\n')
    refused(line, name)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{line} trace.txt/{name}" for line, name in FILES),
        "vectors --out trace.txt/new",
        "audit eq-4 --smt trace.txt",
        "report eq-4 --out trace.txt/new",
        f"{CONFORM} --failures trace.txt",
        "starter trace.txt/new.py",
        "verify eq-4 --json vectors",
    ],
)
def test_an_unwritable_path_is_refused_before_the_work(line, refused):
    refused(line, "cannot write")


@pytest.mark.parametrize(
    "line",
    [
        f"{CONFORM} --json adapter.py",
        f"{CONFORM} --known-failures known-failures.toml --junit known-failures.toml",
        "conform adapter.py --replay conform-case.json --json conform-case.json",
        f"{GRADE} --json answers.jsonl",
        f"{GRADE} --junit vectors/cases.json",
        f"{GRADE} --known-failures known-failures.toml --json known-failures.toml",
        *(f"{name} false_claim.py --json false_claim.py" for name in ("list", "verify", "audit")),
        "show false_claim.py --export false_claim.py",
        "learn trace.txt --emissions model.json --out model.json",
    ],
)
def test_an_input_is_kept(line, refused):
    refused(line, "would overwrite an input")


def test_an_earlier_output_is_kept_while_it_is_an_input(refused):
    run("analyze model.json --out other.json")
    Path("link.json").symlink_to("other.json")
    refused("analyze other.json --out link.json", "would overwrite an input")


def test_an_edited_output_and_that_of_another_command_are_kept(refused):
    run("simulate model.json --length 9 --out y.txt")
    run("learn trace.txt --out fit.json")
    Path("y.txt").write_text("7\n" + Path("y.txt").read_text())
    refused("simulate model.json --length 9 --out y.txt", "earlier sample of ahmm simulate")
    refused("analyze model.json --out fit.json", "earlier model of ahmm analyze")
    refused("verify eq-4 --json report-run.json", "earlier result of ahmm verify")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("verify eq-4 --json verify-run.json", "verify-run.json"),
        ("audit eq-4 --only cvc5 --jobs 1 --json audit.json", "audit.json"),
        (f"{CONFORM} --json conform-run.json", "conform-run.json"),
        ("vectors --only stationary/periodic --out vectors", "vectors/cases.json"),
    ],
)
def test_a_result_of_the_first_release_is_replaced(line, name):
    assert run(line).exit_code == 0
    assert Path(name).read_bytes() != (STORED / name).read_bytes()


def test_a_saved_case_that_was_edited_is_kept():
    line = "conform adapter.py --only stationary/not-unique --failures saved"
    run(line), run(line)
    (case,) = Path("saved").iterdir()
    case.write_text(edited := case.read_text().replace('"1"', '"2/2"'))
    assert f"{case.stem}-2.json" in run(line).stdout
    assert case.read_text() == edited


def process(line, **options):
    command = [sys.executable, "-m", "verify", *line.split()]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, timeout=600, **options)


@pytest.mark.parametrize(
    "line", ["analyze model.json --json /dev/stdout", "analyze model.json --out /dev/fd/1"]
)
def test_a_log_is_appended_to(line):
    Path("log").write_text("yesterday\n")
    with Path("log").open("ab") as log:
        assert process(line, stdout=log).returncode == 0
    earlier, text, written = Path("log").read_text(encoding="utf-8").partition("Model ")
    assert (earlier, text) == ("yesterday\n", "Model ")
    assert json.loads(written[written.index('{\n  "schema"') :])["convention"] == "row"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("analyze model.json --json a.json", 0),
        ("verify eq-4 false_claim.py --json a.json", 1),
        ("verify eq-4 --json - --junit a.json", 0),
        ("simulate model.json --length 10000000000 --out -", 0),
    ],
)
def test_a_closed_pipe_costs_neither_files_nor_the_exit_code(line, code):
    reading, writing = os.pipe()
    os.close(reading)
    done = process(line, stdout=writing)
    os.close(writing)
    assert (done.returncode, b"Error" in done.stderr) == (code, False), done.stderr
    assert Path("a.json").exists() == ("a.json" in line)


NARROW = {"PYTHONIOENCODING": "cp1252"}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("analyze model.json --json a.json", 0),
        ("list 3 --json a.json", 0),
        ("show eq-4 --json a.json", 0),
        ("verify false_claim.py --json a.json", 1),
        ("conform δ.py --only stationary/periodic --json a.json", 0),
        ("learn two.txt --json a.json", 0),
    ],
)
def test_a_narrow_encoding_loses_nothing(line, code):
    run("simulate model.json --length 2000 --out two.txt")
    shutil.copy("adapter.py", "δ.py")
    done = process(line, env=os.environ | NARROW)
    assert done.returncode == code, done.stderr
    assert rb"\u" in done.stdout
    assert json.loads(Path("a.json").read_bytes())["schema"] == 1


def test_cvc5_finds_its_files_in_a_narrow_encoding():
    done = process("audit eq-4 --only cvc5 --jobs 1 --smt δ", env=os.environ | NARROW)
    assert (done.returncode, b"(100.0%" in done.stdout) == (0, True), done.stdout


def test_data_on_standard_output_is_utf_8_in_any_encoding():
    environment = os.environ | NARROW
    junit = process("verify false_claim.py --junit -", env=environment).stdout
    assert "κ" in ElementTree.fromstring(junit).find(".//failure").text
    script = process("show eq-12 --export -", env=environment).stdout
    run("show eq-12 --export erratum.py")
    assert script == Path("erratum.py").read_bytes()
    assert process("analyze --help", env=environment).returncode == 0
