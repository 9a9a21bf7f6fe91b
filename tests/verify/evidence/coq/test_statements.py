"""Statements.v, as a reader of the paper meets it."""

import re
from pathlib import Path

import pytest

from tests.verify.evidence.coq.compiling import compiled
from verify.evidence.coq import certifying
from verify.evidence.coq.glossary import SPELLINGS
from verify.evidence.coq.layout import WIDTH, laid_out
from verify.evidence.coq.statements import Statement, claims_file
from verify.language.operators import Operator
from verify.language.sequent import Sequent
from verify.proving import catalogue, define, variable

COMMITTED = Path(__file__).parents[4] / "reports" / "Statements.v"
pytestmark = pytest.mark.xdist_group("statements")
x, beta = variable("x"), variable("beta", r"\beta")


@pytest.fixture(scope="module")
def paper():
    return certifying.statements()


def stated(name, statement, section=""):
    return Statement(name, name, Sequent((), statement), section=section)


def names(text):
    return re.findall(r"^Definition ([\w']+)", text, re.MULTILINE)


def entry(text, name):
    (found,) = [each for each in text.split("\n\n") if f"Definition {name} " in each]
    return " ".join(found.split())


def test_the_committed_file_is_current(paper):
    current = COMMITTED.read_text("utf-8").partition("\n")[2] == paper
    assert current, "run `make report`"


def test_no_name_of_the_paper_is_told_from_another_by_counting(paper):
    counted = [name for name in names(paper) if re.search(r"'\d*$", name)]
    assert not counted
    assert {"lemma_8", "lemma_8'printed", "lemma_8'vacuous", "P_given_n_bar"} < set(names(paper))


def test_coq_reads_the_file_alone_and_infers_one_size_throughout(paper, tmp_path):
    """The merged states of a larger model have the type of the states, so n−1 could mean n."""
    printing = [f"Print {name}." for name in names(paper)]
    text = "\n".join([paper, "Set Printing All. Set Printing Depth 9999.", *printing])
    checked = compiled(tmp_path, "Statements", text)
    assert checked.returncode == 0, checked.stderr
    printed = checked.stdout
    sized = set(re.findall(r"^Arguments (\S+) [{\[]size", printed, re.MULTILINE))
    applied = re.findall(r"@([\w']+)\s+(?=(\(?\w+))", printed)
    assert {"n", "n_minus_1", "A_bar"} < sized
    assert {size for name, size in applied if name in sized} == {"size"}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("lemma_6", "a non-aliased HMM is the case δout = 0"),
        ("lemma_2'printed", "Here H′ is any HMM with n states"),
        ("lemma_8'printed", "does not print there: H is minimal"),
    ],
)
def test_a_reader_is_told_where_a_statement_departs_from_the_page(paper, name, said):
    assert said in entry(paper, name)


def test_a_claim_that_is_not_put_to_coq_says_so_or_is_left_out(paper):
    assert "NOT CERTIFIED: its proof is for n = 4 only" in entry(paper, "figure_2")
    # Its "rarely" is a simulation's, and for every predicate in its place it would be false.
    assert "figure_3" not in names(paper)


def test_each_chosen_spelling_is_of_a_definition_of_the_paper():
    formulas = (each.printed.formula & each.corrected.formula for each in catalogue.paper())
    defined = {node.name for each in formulas for node in each.walk() if node.op is Operator.NAMED}
    assert SPELLINGS.keys() <= defined


def test_an_unrelated_claim_changes_nothing_in_another():
    own = stated("own", define("q", beta / (1 + beta**2) + x / (x**2 + beta**2 + 3) ** 4) < 9)
    other = stated("other", define(r"\beta", 1 / (x**2 + 1) + 1 / (x**4 + x**2 + x + 17) ** 2) > 0)
    alone = claims_file([own]).split("\n\n")
    assert set(alone) < set(claims_file([other, own]).split("\n\n"))


def test_a_symbol_with_a_second_meaning_is_named_after_its_place():
    meanings = [define("h", x + k) > 0 for k in range(3)]
    text = claims_file([*map(stated, "abc", meanings, ["One", "Two", "Two"])])
    assert names(text) == ["h", "h_in_Two", "h_of_c", "a", "b", "c"]


def test_a_variable_does_not_hide_a_definition_that_its_statement_uses():
    assert "beta' < beta x" in claims_file([stated("a", beta < define(r"\beta", x + 1))])


def test_lines_are_broken_at_the_loosest_operator_and_nothing_else_changes():
    side = " + ".join(f"f (x_{k} * y)" for k in range(9))
    text = f"forall (x : R), ({side} <= 1 /\\ b) -> ⟪i => {side}; 0⟫ = v"
    lines = laid_out(text, 0).splitlines()
    assert " ".join(lines).split() == text.split()
    assert max(map(len, lines)) <= WIDTH
    assert (lines[0], lines[3]) == ("forall (x : R),", "   b) ->")
