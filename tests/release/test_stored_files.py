"""Files that version 0.1.0 wrote still open whole, and the commands still act on them.

Those in files/ are never written again. A later release adds its own beside them.
"""

import json
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

import numeric
from tests.command import ROOT, ahmm
from tests.verify.conformance.running import run
from verify.conformance.case_files import saved_checks
from verify.conformance.cases.case import stored
from verify.conformance.pins.known_failures import read_known
from verify.conformance.vectors import REQUESTS, Vectors
from verify.conformance.wire.responses import read_hello
from verify.conformance.wire.target import Target
from verify.report import bundle
from verify.report.content.comparison import regressions
from verify.report.saved_run import PaperRun, read_run
from verify.results.audit import Audit
from verify.results.verification import SavedCase

FILES = Path(__file__).with_name("files")


def loaded(name):
    return json.loads((FILES / name).read_bytes())


def lost(old, new, place="$"):
    """The places at which `new` lacks or changes a value of `old`. It may hold more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in lost(old[key], new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for k in range(len(old)) for p in lost(old[k], new[k], f"{place}[{k}]")]
    return [] if old == new else [place]


def test_a_lost_value_is_noticed():
    old = {"a": [1, {"b": None}], "c": [1], "d": 0}
    assert lost(old, {"a": [1, {}], "c": [], "d": 0, "e": 1}) == ["$.a[1].b", "$.c"]


def decoding(kind):
    return lambda path: msgspec.json.decode(path.read_bytes(), type=kind)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("verify-run.json", read_run),
        ("report-run.json", read_run),
        ("conform-run.json", read_run),
        ("audit.json", decoding(Audit)),
        ("verify-case.json", decoding(SavedCase)),
        ("vectors/cases.json", decoding(Vectors)),
    ],
)
def test_no_value_is_lost_in_reading(name, read):
    assert lost(loaded(name), json.loads(msgspec.json.encode(read(FILES / name)))) == []


def test_a_model_is_saved_again_unchanged_and_analyzed(tmp_path):
    numeric.save_model(numeric.load_model(FILES / "model.json"), tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == loaded("model.json")
    found = json.loads(ahmm("analyze", FILES / "model.json", "--json", "-").stdout)
    assert (found["minimal"], found["identifiable"], found["aliased"]) == (True, False, [2, 3])


@pytest.mark.parametrize(
    ("name", "code", "shown"),
    [
        ("verify-run.json", 1, ["A wrong sign", "eq-12", "--replay"]),
        ("report-run.json", 0, ["eq-4", "Figure 5", "Table 1", "cvc5 1.5.0"]),
        ("conform-run.json", 1, ["stationary/not-unique", "--replay"]),
    ],
)
def test_a_saved_run_is_rendered_and_compared(name, code, shown, tmp_path):
    done = ahmm("report", "--from", FILES / name, "--against", FILES / name, "--out", tmp_path)
    assert done.returncode == code, done.stderr
    page = (tmp_path / bundle.HTML).read_text(encoding="utf-8")
    assert [words for words in shown if words not in page] == []


def test_a_saved_audit_is_rendered():
    audit = decoding(Audit)(FILES / "audit.json")
    assert (audit.exit_code, audit.mutation.counts["refuted"], audit.recheck.share) == (0, 6, 1)
    saved = read_run(FILES / "report-run.json")
    audited = PaperRun(**msgspec.structs.asdict(saved) | {"audit": audit})
    assert b"cvc5 1.5.0" in bundle.render(audited)[bundle.HTML]


def test_a_counterexample_is_replayed():
    case = (FILES / "verify-case.json").read_text(encoding="utf-8")
    false = ahmm("verify", FILES / "false_claim.py", "trace", "--replay", case)
    assert (false.returncode, false.stdout[:13]) == (1, "FAILED trace:"), false.stderr
    true = ahmm("verify", ROOT / "examples" / "my_lemma.py", "trace", "--replay", case)
    assert true.returncode == 0, true.stdout + true.stderr


def test_a_conformance_case_is_replayed():
    (check,) = saved_checks([FILES / "conform-case.json"])
    (case,) = check.cases(0)
    assert msgspec.to_builtins(stored(case)) == loaded("conform-case.json")["case"]
    for adapter, code in (FILES / "adapter.py", 1), (ROOT / "examples/gallery/textbook.py", 0):
        assert ahmm("conform", "--replay", FILES / "conform-case.json", adapter).returncode == code


def test_answers_to_vectors_are_graded_with_known_failures():
    assert len(read_known(FILES / "known-failures.toml").reasons) == 3
    graded = "grade", FILES / "vectors", FILES / "answers.jsonl"
    checks = json.loads(ahmm(*graded, "--json", "-").stdout)["checks"]
    assert {check["id"]: check["outcome"] for check in checks} == {
        "stationary/periodic": "pass",
        "stationary/not-unique": "fail",
        "log_likelihood/impossible": "pass",
    }
    excused = ahmm(*graded, "--known-failures", FILES / "known-failures.toml")
    assert (excused.returncode, "1 known failure" in excused.stdout) == (0, True)


def test_known_failures_excuse_a_live_run_and_can_be_pinned(tmp_path):
    known = Path(shutil.copy(FILES / "known-failures.toml", tmp_path))
    command = "conform", FILES / "adapter.py", "--only", "stationary", "--known-failures", known
    loose = ahmm(*command, cwd=tmp_path)
    assert (loose.returncode, "--pin holds them" in loose.stdout) == (0, True)
    assert ahmm(*command, "--pin", cwd=tmp_path).returncode == 0
    assert known.read_bytes().startswith((FILES / "known-failures.toml").read_bytes())
    assert list(read_known(known).pins) == ["stationary/not-unique"]


def test_a_saved_run_gates_a_new_one():
    old = read_run(FILES / "conform-run.json")
    same = run(FILES / "adapter.py", *(check.id for check in old.checks))
    assert regressions(old, same) == []
    assert regressions(old, run(FILES / "adapter.py", "transform"))


def test_vectors_are_written_over_those_of_the_release(tmp_path):
    shutil.copytree(FILES / "vectors", tmp_path / "v")
    done = ahmm("vectors", "--out", tmp_path / "v", "--only", "transform")
    assert done.returncode == 0, done.stderr


def test_the_stored_hello_is_understood():
    hello = read_hello((FILES / "answers.jsonl").read_bytes().splitlines()[0])
    assert ("stationary" in hello.operations, hello.min_states, hello.library_name) == (True, 1, "")


def test_an_adapter_still_answers_the_stored_requests():
    command = Target.of(FILES / "adapter.py").command
    requests = (FILES / "vectors" / REQUESTS).read_bytes()
    done = subprocess.run(command, input=requests, capture_output=True, check=True, timeout=60)
    now, then = (
        {reply["reply"]: reply.get("status") for reply in map(json.loads, lines.splitlines())}
        for lines in (done.stdout, (FILES / "answers.jsonl").read_bytes())
    )
    asked = [v for v in loaded("vectors/cases.json")["cases"] if "stationary" in v["check"]]
    numbers = [number for vector in asked for number in vector["requests"]]
    assert numbers and [now[k] for k in numbers] == [then[k] for k in numbers]
