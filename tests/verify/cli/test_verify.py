"""ahmm verify, list and show, as a user runs them."""

import json
import os
import re
import shlex
import shutil
from xml.etree import ElementTree

import pytest
import typer
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from numeric.errors import InputError
from tests.command import ROOT, ahmm
from tests.verify.report import samples
from verify.cli.commands import verify
from verify.cli.views.verification_text import claim_text
from verify.proving import Eq, Section, catalogue, deduce, runner
from verify.results.verification import SavedCase

LEMMA = (ROOT / "examples" / "my_lemma.py").read_text(encoding="utf-8")


def test_json_and_junit(tmp_path):
    done = ahmm("verify", "A", "--json", "-", "--junit", "a.xml", cwd=tmp_path)
    assert done.returncode == 0
    run = json.loads(done.stdout)
    lemma = run["claims"][0]
    assert (run["schema"], lemma["id"], lemma["covers"]) == (1, "lemma-1", ["lemma-1", "eq-8"])
    assert (lemma["verdict"], lemma["evidence"]) == ("holds", "proved")
    assert len(ElementTree.parse(tmp_path / "a.xml").findall(".//testcase")) == len(run["claims"])
    assert os.listdir(tmp_path) == ["a.xml"]


def printed(monkeypatch, run, *arguments):
    """What the command prints for a run that is already made."""
    monkeypatch.setattr(runner, "run", lambda *_, **__: run)
    app = typer.Typer()
    app.command()(verify.command)
    return CliRunner().invoke(app, arguments)


def test_the_whole_paper_fits_one_screen_and_verbose_has_every_claim(paper_run, monkeypatch):
    brief = printed(monkeypatch, paper_run).stdout
    assert len(brief.splitlines()) <= 60
    assert len(re.findall(r"^(Theorem|Lemma|Algorithm) \d+ ", brief, re.MULTILINE)) == 4 + 13 + 1
    for finding in paper_run.findings:
        assert (f"\n{finding.id} (" in brief) == (finding.severity == "substantive")
    assert f"own {sum(claim.origin == 'paper' for claim in paper_run.claims)} statements" in brief
    verbose = printed(monkeypatch, paper_run, "--verbose").stdout
    assert all(f" {each.id} " in verbose for each in (*paper_run.claims, *paper_run.findings))
    assert verbose.splitlines()[-1] == brief.splitlines()[-1]


def test_the_brief_form_explains_a_failed_step_and_counts_what_rests_on_it(monkeypatch):
    step = samples.claim("step", "failed", origin="step", reason="false at x = 2")
    stuck = samples.claim("stuck", "undecided", reason="z3 ran out")
    resting = [samples.claim(f"c{k}", "undecided", uses=["step"]) for k in range(99)]
    done = printed(monkeypatch, samples.paper_run(step, stuck, *resting))
    assert done.exit_code == 1
    assert len(done.stdout.splitlines()) <= 60
    for words in "false at x = 2", "z3 ran out", "99 claims", "1 failed, 100 undecided.":
        assert words in done.stdout


def test_show_gives_the_finding_of_a_claim_and_no_page_for_a_step():
    run = samples.run_with_findings()
    shown = {claim.id: "\n".join(claim_text(claim, run.findings)) for claim in run.claims}
    assert "Finding second-piece (substantive; supplement p. 4)" in shown["eq-52"]
    assert "a step of ours" in shown["helper"]
    assert not re.search("p. 999|As printed|Finding", shown["helper"])


def test_workers_do_not_change_the_results():
    def results(jobs):
        run = runner.run(["3", "A"], jobs=jobs)
        for claim in run.claims:
            for check in claim.checks:
                check.seconds = 0
        return run.claims

    assert results(1) == results(2)


@pytest.mark.parametrize(
    ("selector", "expected"),
    [("eq-8", ["lemma-1"]), ("Lemma-1", ["lemma-1"]), ("eq-2[12]", ["eq-21", "eq-22"])],
)
def test_selection(selector, expected):
    assert [claim.id for claim in catalogue.select([selector])] == expected


def test_a_letter_selects_its_subsections():
    assert set(catalogue.select(["D.1"])) < set(catalogue.select(["D"]))


@pytest.mark.parametrize("command", ["verify", "list", "show"])
def test_an_unknown_id_suggests_the_nearest(command):
    done = ahmm(command, "lema-1")
    assert done.returncode == 2
    assert "Did you mean lemma-1" in done.stderr


def test_show_gives_both_statements_and_the_witness():
    shown = ahmm("show", "a-first-term").stdout
    assert "(1 - β) P(n̅|n)" in shown
    assert "(1 - β) P(n̅|n̅)" in shown
    assert "A = [0 1/2 1; 1/2 0 0; 1/2 1/2 0]" in shown


def test_a_false_lemma_prints_a_case_that_replays(tmp_path):
    lemma = tmp_path / "my lemma.py"
    lemma.write_text(LEMMA.replace("r]) + kappa", "r]) - kappa"), encoding="utf-8")
    done = ahmm("verify", lemma.name, cwd=tmp_path)
    assert done.returncode == 1
    assert "FAILED trace" in done.stdout
    (replay,) = [line for line in done.stdout.splitlines() if line.startswith("  replay: ")]
    arguments = shlex.split(replay)[2:]
    assert len(json.loads(arguments[-1])["model"]["transition"]) == 3
    assert ahmm(*arguments, cwd=tmp_path).returncode == 1
    lemma.write_text(LEMMA, encoding="utf-8")
    assert ahmm(*arguments, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1", "makes no claim"),
        ("from verify.claims.appendix_a import *", "makes no claim"),
        ("\n1 / 0", "line 2: ZeroDivisionError"),
        ("def", "SyntaxError"),
        ("raise SystemExit(0)", "SystemExit"),
        (LEMMA.replace('"trace"', '"lemma-1"'), "two claims have the id lemma-1"),
    ],
)
def test_a_bad_file_of_claims(tmp_path, source, message):
    path = tmp_path / "claims.py"
    path.write_text(source, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        catalogue.select([str(path)])


def test_a_claim_cannot_borrow_the_grade_of_another_by_its_id():
    false = Section("mine").claim("lemma-1", "False", Eq(0, 1))
    resting = Section("mine").claim("resting", "False too", Eq(0, 1), proof=deduce(false))
    with pytest.raises(InputError, match="second claim with the id lemma-1"):
        catalogue.with_support([resting], catalogue.by_id())


@pytest.mark.parametrize(
    ("path", "right", "wrong"),
    [
        (
            "verify/claims/notation/chain.py",
            "P_into(n - 1) - (alpha(n)",
            "P_into(n - 1) + (alpha(n)",
        ),
        ("numeric/decomposition.py", "item(first) - surplus", "item(first) + surplus"),
    ],
)
def test_a_flipped_sign_in_kappa_names_the_equation(tmp_path, path, right, wrong):
    for package in "numeric", "verify":
        shutil.copytree(ROOT / package, tmp_path / package)
    source = (tmp_path / path).read_text(encoding="utf-8")
    assert source.count(right) == 1
    (tmp_path / path).write_text(source.replace(right, wrong), encoding="utf-8")
    done = ahmm("verify", "eq-7", cwd=tmp_path)
    assert done.returncode == 1
    assert "FAILED eq-7" in done.stdout


NUMBERS = st.sampled_from(["0", "1", "1/2", "1/0", "-3", "x", "1e-999999999", ""])


@settings(derandomize=True, database=None, deadline=None)
@given(
    size=st.sampled_from([-1, 0, 2, 3, 10**9]),
    values=st.dictionaries(
        st.sampled_from(["A", "pi", "other"]),
        NUMBERS | st.lists(st.lists(NUMBERS, max_size=3), max_size=3),
    ),
)
def test_a_damaged_saved_case_gets_a_clear_error(size, values):
    with pytest.raises(InputError):
        runner.replay(["eq-7"], SavedCase(size=size, values=values))
