"""What a report says about Coq."""

import msgspec
import pytest

from tests.verify.report.samples import claim, paper_run, texts
from verify.report.saved_run import read_run
from verify.results.certification import Certificate, Certification, fingerprint

AXIOM = "Classical_Prop.classic"


def certificate(about, outcome="certified", **fields):
    shown = [*about.given, about.statement]
    digest = fingerprint(shown, shown, about.definitions)
    return Certificate(id=about.id, name="in_coq", outcome=outcome, fingerprint=digest, **fields)


def run_of(claims, *certificates, coq="8.16.1", **fields):
    result = Certification(coq=coq, seconds=1, claims=[*certificates], axioms=[AXIOM], **fields)
    return paper_run(*claims, certification=result)


def row(page, id):
    return next(line for line in page.splitlines() if line.startswith("|") and f"`{id}`" in line)


def test_one_table_gives_all_that_each_numbered_result_trusts(tmp_path):
    claims = [claim(f"lemma-{k}") for k in (1, "1-verdict", 3, 13)]
    run = run_of(
        claims,
        certificate(claims[0], satisfiable=True),
        certificate(claims[1], "conditional", assumes=["Folklore"]),
        certificate(claims[2], "uncertified", reason="time ran out"),
        hypotheses={"Folklore": "All is well."},
    )
    files = texts(run)
    expected = [
        ["✓ certified", "the standard axioms |", "hypotheses have a model"],
        ["conditional", "the standard axioms; Folklore"],
        ["uncertified"],
        ["not put to Coq"],
    ]
    for each, words in zip(claims, expected, strict=True):
        assert [w for w in words if w not in row(files["trust.md"], each.id)] == []
    assert "axioms" not in row(files["trust.md"], "lemma-3")
    for name in "trust.md", "report.html":
        assert all(each in files[name] for each in (AXIOM, "All is well.", "time ran out"))
    assert "is conditional on Folklore" in "".join(
        files[name] for name in files if name.startswith("claims")
    )
    assert ("Coq certifies 1 of 4" in files["summary.md"], run.exit_code) == (True, 3)
    (tmp_path / "run.json").write_text(files["run.json"], encoding="utf-8")
    assert read_run(tmp_path / "run.json") == run


@pytest.mark.parametrize("change", [{"statement": "0 = 1"}, {"given": []}, {"definitions": []}])
def test_an_outcome_is_not_shown_beside_another_statement(change):
    checked = claim("lemma-1")
    files = texts(run_of([msgspec.structs.replace(checked, **change)], certificate(checked)))
    assert "Coq certifies 0 of 1" in files["summary.md"]
    assert "Coq was given another statement" in files["trust.md"]
    assert "in_coq" not in files["report.html"]


@pytest.mark.parametrize("example", ["refuted", "satisfiable"])
def test_an_example_that_coq_does_not_accept_fails_the_run(example):
    checked = claim("lemma-1")
    run = run_of([checked], certificate(checked, **{example: False}))
    assert (run.exit_code, "falls short" in texts(run)["summary.md"]) == (3, True)


def test_coq_is_not_said_to_have_run_where_it_did_not():
    checked = claim("lemma-1")
    for run in paper_run(checked), run_of([checked], certificate(checked), coq=None):
        files = texts(run)
        assert "**Not run:** Coq" in files["summary.md"]
        assert "certifie" not in files["report.html"]
