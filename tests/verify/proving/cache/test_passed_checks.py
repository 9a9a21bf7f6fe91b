"""No change is hidden by the cache."""

import importlib
import json
import os
import shutil
import sys
from functools import partial

import msgspec
import pytest

from numeric import HMM, Gaussian
from tests.command import ROOT, ahmm
from tests.verify.proving.claim_files import checked, written
from verify.proving import Case, catalogue, runner
from verify.proving.cache import patches, sources
from verify.proving.cache.fingerprint import Fingerprints, NoFingerprint
from verify.proving.cache.passed_checks import PassedChecks
from verify.proving.checks import Settings
from verify.proving.evaluation.witness import Witness


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Checks a file again and again, with one cache and few examples."""
    monkeypatch.setattr("verify.proving.trials.examples.EXAMPLES", 5)
    monkeypatch.setattr(patches, "_patched", [])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return partial(checked, tmp_path, cache=tmp_path / "cache")


def cached(claim):
    return [each.cached for each in claim.checks]


RULE = """
@classical("Mine", "a test")
def rule():
    return [], x**2 >= 0
mine.claim("c", "", (x**2 >= 0) | (y > 0), proof=deduce(rule(), rule()))
"""
TRIED = "mine.claim('c', '', x > 0, proof=None, trials=on(SMALL, points=POINTS))"
WITNESS = "Erratum('misprint', '', Case(values={x: 0}), x**2 >= 0)"
# A file that holds, and an edit after which it does not.
EDITS = {
    "a formula": ("mine.claim('c', '', x**2 >= 0)", ">= 0", ">= 1"),
    "a hypothesis": ("mine.claim('c', '', x > 0, given=[x > 1])", "x > 1", "x > -1"),
    "a definition": ("mine.claim('c', '', define('d', x**2) >= 0)", "x**2", "x**3"),
    "a rule": (RULE, "[], x**2", "[], y**2"),
    "a premise of a rule": (RULE, "return []", "return [y > 0]"),
    "a plan": ("mine.claim('c', '', x**2 >= 0, proof=prove())", "prove()", "deduce()"),
    "what is opaque": ("mine.claim('c', '', x**2 >= 0, proof=prove(opaque=[y]))", "[y]", "[x**2]"),
    "sizes": ("mine.claim('c', '', total(z, 1) < 4, proof=prove(sizes=[3]))", "[3]", "[4]"),
    "effort": ("mine.claim('c', '', x**2 >= 0, effort=1)", "=1", "=1e-9"),
    "a cited lemma": (
        "a = mine.claim('a', '', x**2 >= 0, proof=prove())\n"
        "mine.claim('c', '', x**2 >= 0, proof=deduce(a))",
        "proof=prove()",
        "proof=None",
    ),
    "one of two variables that are made alike": (
        "w = x\na = mine.claim('a', '', w**2 >= 0)\n"
        "mine.claim('c', '', x**2 >= 0, proof=deduce(a))",
        "w = x",
        "w = variable('x')",
    ),
    "a witness": (f"mine.claim('c', '', x**2 > 0, erratum={WITNESS})", "x: 0", "x: 1"),
    "the points": (TRIED.replace("POINTS", "lambda case: [{x: 1}]"), "x: 1", "x: -1"),
    "a global": ("k = 1\n" + TRIED.replace("POINTS", "lambda _: [{x: k}]"), "k = 1", "k = 0"),
    "a default": (TRIED.replace("POINTS", "lambda _, k=1: [{x: k}]"), "k=1", "k=0"),
    "a closure": (TRIED.replace("POINTS", "(lambda k: lambda _: [{x: k}])(1)"), "(1)", "(0)"),
    "a recursive function": (
        "def f(k): return g(k - 1) if k else 1\ndef g(k): return [f(k) for _ in 'a'][0]\n"
        + TRIED.replace("POINTS", "lambda _: [{x: f(3)}]"),
        "else 1",
        "else 0",
    ),
    "the value of a variable": (
        "w = variable('w', value=lambda _: 1)\n"
        "mine.claim('c', '', w > 0, proof=None, trials=on(SMALL))",
        "_: 1",
        "_: 0",
    ),
    "a population": (
        "mine.claim('c', '', total(z, 1) < 4, proof=None, trials=on(population('p', n=(3, 3))))",
        "(3, 3)",
        "(4, 4)",
    ),
}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_to_a_file_of_claims(check, name):
    source, old, new = EDITS[name]
    assert not any(cached(check(source)["c"]))
    again = check(f"# a line above\n{source}")["c"]
    assert all(cached(again))
    assert again.verdict in ("holds", "erratum")
    assert source.count(old) == 1
    assert check(source.replace(old, new))["c"].verdict in ("failed", "undecided")


@pytest.mark.parametrize(
    ("use", "is_cached"),
    [
        ("from helper import value\npoints = lambda _: [{x: value()}]", True),
        ("import helper\npoints = lambda _: [{x: helper.value()}]", True),
        ("import helper\npoints = lambda _: [{x: helper.SIGN}]", True),
        ("import helper\npoints = lambda _: [{x: helper.Box().sign}]", False),
        ("import helper\npoints = lambda _: [{x: (lambda m: m.SIGN)(helper)}]", False),
        ("import helper\ndef points(_):\n import helper\n return [{x: helper.SIGN}]", False),
        ("from pathlib import Path\nf = Path(__file__).with_name('helper.py')\n"
         "points = lambda _: [{x: int(f.read_text()[6:9])}]", False),
        ("f = __file__.replace('claims.py', 'helper.py')\nimport numpy\n"
         "points = lambda _: [{x: int(numpy.loadtxt(f, usecols=2, max_rows=1))}]", False),
    ],
)  # fmt: skip
def test_an_edit_to_a_helper_module_or_to_data(check, tmp_path, use, is_cached):
    helper = "SIGN = +1\ndef value(): return SIGN\nclass Box: sign = SIGN\n"
    source = f"{use}\n{TRIED.replace('POINTS', 'points')}"
    (tmp_path / "helper.py").write_text(helper)
    check(source)
    again = check(source)["c"]
    assert (again.verdict, cached(again)) == ("holds", [is_cached])
    (tmp_path / "helper.py").write_text(helper.replace("+1", "-1"))
    assert check(source)["c"].verdict == "failed"


def test_a_subclass_may_hold_what_its_base_does_not_show():
    class Odd(Gaussian):
        pass

    def case(family):
        return Case(HMM([[1]], [family(0, 1)]))

    assert Fingerprints().of(case(Gaussian)) == Fingerprints().of(case(Gaussian))
    for unknown in case(Odd), Witness(Case()):
        with pytest.raises(NoFingerprint):
            Fingerprints().of(unknown)


def test_only_passes_are_kept_and_each_check_by_itself(check):
    source = "mine.claim('c', '', x**2 >= 0, proof=deduce(), trials=on(SMALL))"
    check(source)
    assert cached(check(source)["c"]) == [False, True]
    assert cached(check(source.replace("deduce", "prove"))["c"]) == [False, True]
    assert cached(check(source.replace("deduce", "prove"), Settings(seed=1))["c"]) == [False, False]


def test_a_grade_is_worked_out_afresh(check):
    source = (
        "a = mine.claim('a', '', x**2 >= 0, proof=prove(), trials=on(SMALL))\n"
        "mine.claim('c', '', x**2 >= 0, proof=deduce(a))"
    )
    assert check(source)["c"].evidence == "proved"
    weaker = check(source.replace("prove()", "None"))["c"]
    assert (weaker.evidence, cached(weaker)) == ("tested", [True])


def test_another_version_of_a_library(check, monkeypatch):
    source = EDITS["a formula"][0]
    check(source)
    monkeypatch.setattr(sources, "machinery", sources.machinery.__wrapped__)
    assert cached(check(source)["c"]) == [True]
    real = sources.version
    monkeypatch.setattr(sources, "version", lambda name: "0" if name == "z3-solver" else real(name))
    assert cached(check(source)["c"]) == [False]


def test_a_file_that_patches_the_project_neither_reads_nor_writes(check, tmp_path):
    source = EDITS["a formula"][0]
    check(source)
    before = (tmp_path / "cache").read_bytes()
    patch = "import verify.proving.trials.examples as e\ne.EXAMPLES = 1\n"
    assert cached(check(f"{patch}{source}\nmine.claim('d', '', y**2 >= 0)")["c"]) == [False]
    assert (tmp_path / "cache").read_bytes() == before


@pytest.mark.parametrize(
    "patch",
    [
        "import verify.evidence.coq.names as m\nm.identifier = str",
        "from unittest.mock import patch\npatch('verify.evidence.coq.names.identifier').start()",
        "import fractions\ndef setup(): fractions.UNIT = 2",
        "from functools import cache\n@cache\ndef f(): return f.sign\nf.sign = 1",
        "import helper",
    ],
)
def test_a_patch_to_a_library_or_to_a_module_that_was_not_loaded(
    check, tmp_path, monkeypatch, patch
):
    source = EDITS["a formula"][0]
    check(source)
    (tmp_path / "helper.py").write_text("import flint\nflint.ctx.prec = flint.ctx.prec")
    package = importlib.import_module("verify.evidence.coq")
    importlib.import_module("verify.evidence.coq.names")
    monkeypatch.delitem(sys.modules, "verify.evidence.coq.names")
    monkeypatch.delattr(package, "names")
    assert cached(check(f"{patch}\n{source}")["c"]) == [False]


def test_imports_and_a_users_own_objects_are_no_patch(check):
    source = EDITS["a formula"][0]
    check(source)
    harmless = (
        "import numeric, verify.evidence.audit\nnumeric.viterbi\n"
        "class Box:\n def __init__(self): self.sign = 1\n"
        "def box():\n made = Box()\n made.sign = 2\n"
    )
    assert cached(check(harmless + source)["c"]) == [True]


def test_a_table_that_another_trial_fills_from_a_file(check, tmp_path):
    source = (
        f"table = {{}}\ndef load(_):\n table[0] = open({str(tmp_path / 'data')!r}).read()\n"
        " return [{x: 1}]\n"
        + TRIED.replace("'c'", "'first'").replace("POINTS", "load")
        + "\n"
        + TRIED.replace("POINTS", "lambda _: [{x: table[0]}]")
    )
    for value, verdict in ("1", "holds"), ("-1", "failed"):
        (tmp_path / "data").write_text(value)
        assert check(source)["c"].verdict == verdict


def test_classes_that_are_not_named_by_text(check):
    source = "mine.claim('c', '', x**2 >= 0, trials=on(SMALL, classify=lambda _: [(1, 2)]))"
    assert check(source)["c"].verdict == "holds"
    assert cached(check(source)["c"]) == [True, False]


def test_code_that_was_edited_after_its_import_neither_reads_nor_writes(check, monkeypatch):
    source = EDITS["a formula"][0]
    check(source)
    monkeypatch.setattr("verify.IMPORTED_AT", 0)
    assert cached(check(source)["c"]) == [False]


def test_a_recalled_run_says_what_the_cold_one_said(tmp_path):
    cold, warm = (runner.run(["eq-12"], jobs=1, cache=tmp_path / "cache") for _ in range(2))
    for claim in warm.claims + warm.supporting:
        assert all(cached(claim))
    for claim in cold.claims + cold.supporting:
        for each in claim.checks:
            each.cached, each.seconds = True, 0
    assert msgspec.structs.replace(cold, seconds=warm.seconds) == warm


def test_each_check_of_the_paper_has_one_key_in_any_selection(tmp_path):
    claims = catalogue.paper()
    forwards, backwards = (
        PassedChecks(tmp_path / "cache", each, Settings())._keys for each in (claims, claims[::-1])
    )
    assert forwards == backwards
    assert [claim.id for claim in claims if list(forwards[claim]) != claim.check_names] == []


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """A copy of the project whose cache holds a few claims, and a way to check them there."""
    folder = tmp_path_factory.mktemp("copy")
    for package in "numeric", "verify":
        shutil.copytree(ROOT / package, folder / package)
    lemma = written(
        folder,
        """
        from verify.claims.classical.matrices import spectral_norm
        norm = spectral_norm(x)
        mine.claim("rule", "", norm.conclusion & (x**2 >= 0), proof=prove(norm))
        mine.claim("square", "", x**2 >= 0)
        """,
    )
    env = os.environ | {"CI": "", "AHMM_CACHE_DIR": str(folder / "cache")}

    def verify(*arguments, **variables):
        options = {"cwd": folder, "env": env | variables}
        done = ahmm("verify", lemma, "eq-7", "--jobs=1", "--json=-", *arguments, **options)
        return {claim["id"]: claim for claim in json.loads(done.stdout)["claims"]}, done.stderr

    verify()
    return folder, verify


def cached_ids(claims):
    return {id for id, claim in claims.items() if any(each["cached"] for each in claim["checks"])}


# An edit, a claim that it breaks, and one that it cannot touch.
PROJECT_EDITS = {
    "numeric/decomposition.py": ("item(first) - surplus", "item(first) + surplus", "eq-7", ""),
    "verify/claims/notation/chain.py": ("1) - (alpha(n)", "1) + (alpha(n)", "eq-7", "square"),
    "verify/claims/classical/matrices.py": (
        "return [], Implies(Eq(square, 0)",
        "return [top > 1], Implies(Eq(square, 0)",
        "rule",
        "square",
    ),
    "verify/kernel/smtlib.py": ('f"(not {text})"', "text", "square", ""),
    "verify/oracles/chain.py": (
        "def ergodic(",
        "def ergodic(_): return False\ndef _was(",
        "eq-7",
        "",
    ),
}


@pytest.mark.xdist_group("copy")
class TestTheCommand:
    def test_a_rerun_is_marked_and_can_be_made_cold(self, copy):
        _, verify = copy
        claims, text = verify()
        assert cached_ids(claims) == {"eq-7", "rule", "square"}
        assert text.count("cached]") == 3
        assert "checks passed before" in text
        assert cached_ids(verify("--no-cache")[0]) == cached_ids(verify(CI="true")[0]) == set()

    def test_a_report_is_cold(self, copy):
        folder, _ = copy
        env = os.environ | {"CI": "", "AHMM_CACHE_DIR": str(folder / "cache")}
        assert ahmm("report", "claims.py", "--out=report", cwd=folder, env=env).returncode == 0
        run = json.loads((folder / "report" / "run.json").read_bytes())
        assert cached_ids({claim["id"]: claim for claim in run["claims"]}) == set()

    @pytest.mark.parametrize("path", PROJECT_EDITS)
    def test_an_edit_to_the_project(self, copy, path):
        right, wrong, broken, kept = PROJECT_EDITS[path]
        folder, verify = copy
        source = (folder / path).read_text(encoding="utf-8")
        assert source.count(right) == 1
        (folder / path).write_text(source.replace(right, wrong), encoding="utf-8")
        try:
            claims, _ = verify(PYTHONDONTWRITEBYTECODE="1")
        finally:
            (folder / path).write_text(source, encoding="utf-8")
        assert claims[broken]["verdict"] in ("failed", "undecided")
        assert kept in cached_ids(claims) if kept else not cached_ids(claims)

    def test_a_damaged_cache_only_costs_time(self, copy):
        folder, verify = copy
        (file,) = (folder / "cache").iterdir()
        file.write_bytes(file.read_bytes()[::-1])
        claims, _ = verify()
        assert ({c["verdict"] for c in claims.values()}, cached_ids(claims)) == ({"holds"}, set())
        assert cached_ids(verify()[0]) == set(claims)
