"""``ahmm certify``, from a claim's tree to Coq's verdict."""

import json
import os
import re
import shutil
import signal
import subprocess

import pytest

from numeric.errors import InputError
from tests.command import ahmm
from tests.verify.cli.test_endings import ending, started, wait_until
from tests.verify.evidence.coq.compiling import project_with_library
from tests.verify.report.samples import program
from tests.verify.system.test_isolation import crash
from verify.evidence.coq import compiler
from verify.evidence.coq.certifying import certify
from verify.evidence.coq.project import Project
from verify.evidence.coq.proofs import goals, script
from verify.kernel import prover
from verify.proving import runner
from verify.system.endings import Unfinished

HEAD = """
from verify.proving import *
x, y, v = variable("x"), variable("y"), variable("v", "v", Dim.STATES)
mine = Section("mine")
"""
SQUARES = """
square = mine.claim("square", "t", x * x >= 0)
mine.claim("cites", "t", y * y + 1 > 0, proof=prove(square.at({x: y})))
mine.claim("apart", "t", x < x + 1)
"""
ALL_CERTIFIED = dict.fromkeys(["square", "cites", "apart"], "certified")


class Mine:
    """A project, and a new file of claims for each run, since a process loads a file once."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"

    def file(self, claims):
        path = self.folder / f"mine_{len(list(self.folder.glob('*.py')))}.py"
        path.write_text(HEAD + claims, encoding="utf-8")
        return str(path)

    def outcomes(self, claims=SQUARES):
        self.result = certify([self.file(claims)], self.out, 1)
        self.claims = {each.id: each for each in self.result.claims}
        return {id: each.outcome for id, each in self.claims.items()}

    def edit(self, name, old, new):
        text = (self.out / name).read_text("utf-8")
        assert old in text
        (self.out / name).write_text(text.replace(old, new), encoding="utf-8")

    def reprove(self, name, text):
        """The file keeps its first line, and so passes for ours, and its date."""
        path = self.out / "proofs" / f"proof_{name}.v"
        heading, date = path.read_text("utf-8").partition("\n")[0], path.stat().st_mtime_ns
        path.write_text(f"{heading}\nFrom AHMM Require Import Sums.\n{text}\n", encoding="utf-8")
        os.utime(path, ns=(date, date))


@pytest.fixture(scope="module")
def first(built, tmp_path_factory):
    mine = Mine(tmp_path_factory.mktemp("first"))
    project_with_library(built, mine.out)
    assert mine.outcomes() == ALL_CERTIFIED
    return mine


@pytest.fixture
def mine(first, tmp_path):
    shutil.copytree(first.out, tmp_path / "out")
    return Mine(tmp_path)


@pytest.fixture
def compiled(monkeypatch):
    """The modules that coqc is run on."""
    names, start = [], compiler.Compilers.start

    def noted(self, name, *rest):
        names.append(name)
        start(self, name, *rest)

    monkeypatch.setattr(compiler.Compilers, "start", noted)
    return names


def test_the_axioms_are_those_that_coq_lists(first):
    # An empty list would mean that Coq never looked under the theorems.
    assert "ClassicalDedekindReals.sig_forall_dec" in first.result.axioms
    assert first.result.exit_code == 0


def test_a_project_checks_with_make_alone_until_its_statements_are_changed(mine):
    def make(*targets):
        return subprocess.run(
            [program("make"), *targets], cwd=mine.out, capture_output=True, text=True
        )

    assert mine.outcomes(SQUARES + 'mine.claim("false", "t", x > 0)')["false"] == "uncertified"
    assert make("clean").returncode == 0
    assert not list(mine.out.rglob("*.vo"))
    made = make()
    assert (made.returncode, "sig_forall_dec" in made.stdout) == (0, True)
    assert re.findall("NOT CERTIFIED: (.*)", made.stdout) == ["false"]
    mine.edit("Statements.v", "x * x >= 0", "x * x > 0")
    assert make().returncode != 0


def test_only_what_changed_is_checked_again(mine, compiled):
    assert (mine.outcomes(), compiled) == (ALL_CERTIFIED, [])
    assert mine.outcomes(SQUARES.replace("x * x >= 0", "x * x + 0 >= 0")) == ALL_CERTIFIED
    assert sorted(compiled) == ["Certificate", "Claims", "proof_cites", "proof_square"]


def test_a_false_claim_is_uncertified_though_the_kernel_accepts_everything(mine, monkeypatch):
    monkeypatch.setattr(prover._Prover, "prove", lambda *_: None)
    false = 'mine.claim("false", "t", x * x > 0)'
    (believed,) = runner.run([mine.file(false)], jobs=1).claims
    assert (believed.verdict, believed.evidence) == ("holds", "proved")
    assert (mine.outcomes(false), mine.result.exit_code) == ({"false": "uncertified"}, 3)


@pytest.mark.parametrize(
    ("tactic", "said"),
    [
        ("intro x; exact (Rle_ge _ _ (Rle_0_sqr x)).", "has type"),
        ("do 999999999 idtac.", "Timeout"),
    ],
    ids=["a wrong proof", "no end"],
)
def test_nor_is_the_search_believed(mine, monkeypatch, tactic, said):
    monkeypatch.setattr(script, "_SECONDS", 1)
    monkeypatch.setattr(goals, "proof_file", lambda s, *_: script.Script(s).text(tactic))
    assert mine.outcomes('mine.claim("false", "t", x * x > 0)') == {"false": "uncertified"}
    assert said in mine.claims["false"].reason


def test_a_search_that_crashes_costs_only_its_claim_and_those_that_cite_it(mine, monkeypatch):
    search = goals.proof_file
    monkeypatch.setattr(
        goals, "proof_file", lambda s, *rest: crash() if s.name == "square" else search(s, *rest)
    )
    for name in "square", "apart":
        (mine.out / "proofs" / f"proof_{name}.v").unlink()
    assert mine.outcomes() == {**dict.fromkeys(ALL_CERTIFIED, "uncertified"), "apart": "certified"}
    assert "the search crashed: its process was killed by signal 11" in mine.claims["square"].reason
    assert mine.result.exit_code == 3


SQUARE = "forall (size : Size) (x : R), x * x >= 0"


@pytest.mark.parametrize(
    ("proof", "said"),
    [
        (f"Theorem holds : {SQUARE}. Admitted.", "proof_square.holds"),
        (f"Axiom planted : False. Theorem holds : {SQUARE}. case planted. Qed.", "planted"),
        (
            "Unset Guard Checking. Fixpoint loop (k : nat) : False := loop k. Set Guard Checking."
            f" Theorem holds : {SQUARE}. case (loop O). Qed.",
            "loop",
        ),
    ],
    ids=["Admitted", "Axiom", "no termination"],
)
def test_what_rests_on_an_axiom_of_its_own_is_uncertified(mine, proof, said):
    mine.reprove("square", proof)
    assert mine.outcomes() == {**dict.fromkeys(ALL_CERTIFIED, "uncertified"), "apart": "certified"}
    assert said in mine.claims["square"].reason


def test_an_axiom_cannot_take_the_name_of_a_standard_one(mine):
    (mine.out / "proofs" / "Classical_Prop.v").write_text("Axiom classic : False.")
    proof = "Theorem holds : forall (size : Size) x, x < x + 1. case Classical_Prop.classic. Qed."
    mine.reprove("apart", f"From AHMM Require Classical_Prop.\n{proof}")
    with pytest.raises(Unfinished, match=r"Coq rejects Certificate\.v"):
        mine.outcomes()


def test_a_proof_of_another_statement_is_uncertified(mine):
    mine.reprove("apart", "Theorem holds : True. easy. Qed.")
    assert mine.outcomes() == {**ALL_CERTIFIED, "apart": "uncertified"}


def test_nothing_that_coq_wrote_is_believed_once_it_is_changed(mine, compiled):
    proofs = mine.out / "proofs"
    shutil.copy(proofs / "proof_square.vo", proofs / "proof_apart.vo")
    (mine.out / "assumptions.out").write_text("Closed under the global context\n")
    assert mine.outcomes() == ALL_CERTIFIED
    assert (compiled, bool(mine.result.axioms)) == (["proof_apart", "Certificate"], True)
    shutil.copy(proofs / "proof_square.vo", mine.out / "Sampling.vo")
    with pytest.raises(InputError, match=r"could load .*Sampling\.vo in place of"):
        mine.outcomes()


def test_a_rule_of_a_users_is_a_hypothesis_and_no_text_of_theirs_is_code(mine):
    hostile = '*) Axiom planted : False. (* " Definition Lemma 1\nDefinition x #1 \\'
    claims = f"""
text = {hostile!r}
mine, Small, z = Section(text), predicate(text, r"S(#1)"), variable(text, "z")

@classical(text, text)
def small(t):
    "What is small is below 1."
    return [Small(t)], t < 1

one = mine.claim("False", text, z < 2, given=[Small(z)], proof=prove(small(z)), page=text)
mine.claim("1.two", text, 1 / y < 3, given=[y > 0, Small(1 / y)], proof=prove(one.at({{z: 1 / y}})))
mine.claim("1-two", text, v[i] < 3, given=[Every(i, Small(v[i]))], proof=prove(small(v[i])))
mine.claim("Qed", text, z * z >= 0)
"""
    conditional = dict.fromkeys(["False", "1.two", "1-two"], "conditional")
    assert mine.outcomes(claims) == {**conditional, "Qed": "certified"}
    assert [each.assumes for each in mine.result.claims] == [[hostile]] * 3 + [[]]
    assert (mine.result.hypotheses, mine.result.exit_code) == (
        {hostile: "What is small is below 1."},
        0,
    )
    stated = (mine.out / "Statements.v").read_text("utf-8")
    assert stated.count("\n  assumed_") == 3


def test_outcomes_reach_the_json_and_the_report(mine):
    done = ahmm("certify", "eq-5", "--out", mine.out, "--json=-", "--jobs=1")
    assert (done.returncode, json.loads(done.stdout)["claims"][0]["outcome"]) == (0, "certified")
    erratum = """
witness = Case(values={x: 0}, size=3)
mine.claim("square", "t", x * x > 0, erratum=Erratum("misprint", "No.", witness, x * x >= 0))
"""
    report = mine.folder / "report"
    done = ahmm("report", mine.file(erratum), "--coq", mine.out, "--out", report, "--jobs=1")
    assert done.returncode == 0, done.stderr
    (saved,) = json.loads((report / "run.json").read_bytes())["certification"]["claims"]
    assert (saved["outcome"], saved["refuted"]) == ("certified", True)
    assert "is certified; printed form refuted" in (report / "report.html").read_text("utf-8")


def test_without_coq_the_project_is_written_and_nothing_is_certified(tmp_path):
    ids = "eq-5", "section-6-sigma", "merged-unique"
    without = os.environ | {"PATH": str(tmp_path)}
    done = ahmm("certify", *ids[:2], "merged-uniq*", "--json=-", cwd=tmp_path, env=without)
    assert (done.returncode, "apt install coq" in done.stderr) == (3, True)
    found = {each["id"]: each for each in json.loads(done.stdout)["claims"]}
    assert {each["outcome"] for each in found.values()} == {"uncertified"}
    for id, reason in zip(ids, ("not installed", "n = 4 only", "only tested"), strict=True):
        assert reason in found[id]["reason"]
    assert [found[id]["expected"] for id in ids] == [True, True, False]
    assert "Theorem eq_5 " in (tmp_path / "ahmm-coq" / "Certificate.v").read_text("utf-8")


@pytest.mark.parametrize(
    "name", ["Makefile", "Claims.v", "Claims.vo", "assumptions.out", "proofs/proof_apart.v"]
)
def test_a_file_of_someone_elses_is_not_replaced(tmp_path, name):
    mine = Mine(tmp_path)
    (path := mine.out / name).parent.mkdir(parents=True)
    path.write_text("Mine.\n")
    with pytest.raises(InputError, match="was not written by ahmm certify"):
        mine.outcomes()
    assert path.read_text() == "Mine.\n"


def test_two_runs_do_not_share_a_folder(tmp_path):
    mine = Mine(tmp_path)
    with Project(mine.out).reserved(), pytest.raises(InputError, match="another ahmm certify"):
        mine.outcomes()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_coqc_behind(mine, number):
    mine.reprove("apart", 'Redirect "began" Check 1. Goal True. do 999999 do 999999 idtac.')
    with started(mine.folder, "certify", mine.file(SQUARES), "--out=out") as process:
        assert wait_until((mine.out / "began.out").exists)
        process.send_signal(number)
        code, errors = ending(process)
        assert (code in (128 + number, -signal.SIGKILL), "Traceback" in errors) == (True, False)
