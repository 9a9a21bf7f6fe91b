"""Citing by id, abs, the title of a user's run, and claims in a user's pytest run."""

import json
import subprocess
import sys

import pytest

from numeric.errors import InputError
from tests.command import ROOT, ahmm
from tests.verify.evidence.coq.compiling import project_with_library
from tests.verify.proving.claim_files import checked, written
from verify.claims.appendix_b.theorem_1 import theorem_1
from verify.proving import catalogue, cite, deduce, prove, runner


def test_a_claim_is_cited_by_its_id_or_by_a_label_that_it_covers():
    assert cite("theorem-1") is theorem_1
    assert cite("eq-8").id == "lemma-1"
    plan = prove("eq-7", rewrite=["d1-kappa"])
    assert [fact.claim for fact in plan.facts] == ["eq-7", "d1-kappa"]
    assert plan.rewrites == prove(rewrite="d1-kappa").rewrites == (cite("d1-kappa").statement,)
    assert deduce("theorem-1").facts[0].claim == "theorem-1"


@pytest.mark.parametrize(("id", "said"), [("theorem1", "mean theorem-1"), ("B", "cite one of")])
def test_an_id_that_is_not_one_claim(tmp_path, id, said):
    with pytest.raises(InputError, match=rf"claims.py, line \d+: .*{said}"):
        checked(tmp_path, f"mine.claim('c', '', x > 0, proof=prove('{id}'))")


def test_abs(tmp_path):
    found = checked(
        tmp_path,
        """
        mine.claim("triangle", "", abs(x + y) <= abs(x) + abs(y), trials=on(SMALL))
        mine.claim("false", "", abs(x - y) <= abs(x) - abs(y))
        """,
    )
    assert (found["triangle"].evidence, found["false"].verdict) == ("proved", "failed")
    assert found["triangle"].statement.startswith(r"\left| {x + y} \right|")


def test_the_lemmas_on_ordinary_chains_are_proved():
    run = runner.run([str(ROOT / "examples" / "ordinary_chains.py")], jobs=1)
    assert [claim.evidence for claim in run.claims] == ["proved"] * 4


def test_coq_certifies_the_lemmas_on_ordinary_chains(built, tmp_path):
    out = project_with_library(built, tmp_path / "coq")
    example = ROOT / "examples" / "ordinary_chains.py"
    done = ahmm("certify", example, "--out", out, "--json", "-", "--jobs", 1)
    assert [each["outcome"] for each in json.loads(done.stdout)["claims"]] == ["certified"] * 4


def test_a_report_has_the_title_of_the_file(tmp_path):
    path = written(tmp_path, "mine.claim('c', '', x**2 >= 0)")
    assert catalogue.title_of([path]) == "The claims of claims.py"
    source = (tmp_path / "claims.py").read_text()
    (tmp_path / "claims.py").write_text(f'"""On <b>squares</b>.\n\nMore."""\n{source}')
    assert ahmm("report", path, "--out", tmp_path / "report").returncode == 0
    page = (tmp_path / "report" / "report.html").read_text(encoding="utf-8")
    assert "<h1>On &lt;b&gt;squares&lt;/b&gt;</h1>" in page
    assert "Is the paper right" not in page


def test_one_line_puts_claims_into_pytest(tmp_path):
    written(
        tmp_path,
        """
        mine.claim("true", "", x**2 >= 0)
        mine.claim("false", "", x**2 > 0)
        mine.claim("stuck", "", x**2 >= 0, proof=deduce())
        """,
    )
    (tmp_path / "test_mine.py").write_text(
        "from verify.proving import claim_tests\n"
        "test_lemmas = claim_tests('claims.py')\n"
        "test_absent = claim_tests('absent.py')\n"
    )
    command = [sys.executable, "-m", "pytest", "-rA", "-p", "no:cacheprovider"]
    text = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    assert "PASSED test_mine.py::test_lemmas[true]" in text
    for words in "3 failed, 1 passed", "FAILED false", "UNDECIDED stuck", "there is no file":
        assert words in text


def test_a_long_sum_is_checked_up_to_the_limit_and_refused_past_it(tmp_path):
    claim = 'mine.claim("long", "", Eq(sum([x] * {0}), {0} * x), trials=on(SMALL))'
    assert checked(tmp_path, claim.format(195))["long"].evidence == "proved"
    with pytest.raises(InputError, match=r"line \d+: long is nested over 200 deep"):
        checked(tmp_path, claim.format(2000))
