"""The findings account for the errata, and can be typeset."""

import re
import subprocess
from fractions import Fraction

import numpy as np
import pytest

from numeric import HMM
from tests.verify.report.samples import program
from verify.claims.appendix_d.samples import FAR_MODEL
from verify.claims.draws import model, rows
from verify.claims.notation.block import f, g
from verify.claims.notation.chain import A2, STOCHASTIC, A_bar, delta_out
from verify.claims.notation.estimates import ALIGNED, w
from verify.claims.notation.factors import beta_p, gamma_p, h, sigma_squared, squares
from verify.claims.notation.moments import KERNEL, M
from verify.claims.notation.region import CONVENTION, MINIMAL, x
from verify.claims.section_5.draws import unscaled
from verify.language.latex import definitions, latex
from verify.oracles import equivalent, feasible, minimal
from verify.proving import All, Case, catalogue
from verify.proving.evaluation.witness import Witness
from verify.proving.sequent import refutation
from verify.report.formats.mathml import mathml
from verify.strategies.written_models import normals

FINDINGS = catalogue.findings()
CLAIMS = catalogue.by_id()
each_finding = pytest.mark.parametrize("finding", FINDINGS, ids=lambda finding: finding.id)


def texts(finding):
    pairs = [f"{each.where}: ${each.printed}$, ${each.corrected}$" for each in finding.changes]
    return [finding.title, finding.summary, finding.example, finding.impact, *finding.proof, *pairs]


def test_ids_are_distinct():
    ids = [*CLAIMS, *(finding.id for finding in FINDINGS)]
    assert len(ids) == len(set(ids))


def test_they_are_in_page_order():
    places = [re.fullmatch(r"(supplement )?p\. (\d+)", each.page).groups("") for each in FINDINGS]
    assert places == sorted(places, key=lambda place: (place[0], int(place[1])))


@each_finding
def test_a_finding_names_claims_of_the_paper_and_a_witness_that_is_an_erratum(finding):
    assert {CLAIMS[each].origin for each in finding.claims} <= {"paper", "definition"}
    assert finding.witness is None or CLAIMS[finding.witness].erratum


def test_every_erratum_belongs_to_a_finding_that_is_counted_as_an_error():
    counted = {claim for each in FINDINGS if each.witness for claim in each.claims}
    assert {claim.id for claim in CLAIMS.values() if claim.erratum} == counted
    assert [each.id for each in FINDINGS if each.severity == "remark" and each.witness] == []


def test_only_the_statements_of_the_paper_carry_its_pages():
    assert [c.id for c in CLAIMS.values() if bool(c.page) == (c.origin == "step")] == []


def test_no_correction_stands_among_what_is_printed():
    for claim in (each for each in CLAIMS.values() if each.origin != "step"):
        printed = [each for each in claim.printed.given if each not in claim.reading]
        formula = All(*printed, claim.printed.statement)
        assert ALIGNED not in printed
        assert "corrected" not in " ".join([latex(formula), *definitions(formula)]), claim.id


def test_each_correction_that_a_claim_is_read_with_is_marked_as_one():
    for claim in CLAIMS.values():
        named = any("corrected" in latex(each) for each in claim.reading)
        assert claim.reads_correction == named, claim.id


def test_the_up_to_swap_theorem_is_derived_and_asks_nothing_of_the_sign():
    claim = CLAIMS["theorem-3-up-to-swap"]
    assert claim.proof and w in claim.statement.variables
    assert w not in All(*claim.printed.given).variables


def test_the_witness_of_lemma_3_has_the_kernel_of_its_outputs_and_the_entries_that_are_quoted():
    assert Witness(CLAIMS["lemma-3"].erratum.witness).value(KERNEL)
    assert [CLAIMS["lemma-3"].erratum.witness.value(each)[1, 0] for each in (A_bar, M[1])] == [1, 0]


def test_the_model_that_refutes_lemma_12_breaks_63_exactly():
    assert refutation(CLAIMS["eq-63"].printed, Witness(Case(FAR_MODEL)))


def test_the_witnesses_of_appendix_c_meet_the_hypotheses_of_theorem_2():
    errata = [each for each in CLAIMS.values() if each.erratum and each.section.startswith("C")]
    standing = All(STOCHASTIC, A2, MINIMAL, CONVENTION)
    assert len(errata) > 10
    assert [each.id for each in errata if not each.erratum.witness.value(standing)] == []


@pytest.mark.parametrize(
    ("claim_id", "quoted"),
    [
        ("lemma-8", {f(x): "-3/2", g(x): "5/6"}),
        ("eq-63", {squares(delta_out): "2", squares(delta_out) * sigma_squared: "51921/12100"}),
    ],
)
def test_the_figures_that_an_example_quotes(claim_id, quoted):
    witness = CLAIMS[claim_id].erratum.witness
    assert {term: str(witness.value(term)) for term in quoted} == quoted


def test_from_another_start_the_feasible_region_need_not_be_closed():
    other = model("1/2 1/2 3/4; 1/4 1/4 1/8; 1/4 1/4 1/8", start="0 1 0")
    half, steps = Fraction(1, 2), [Fraction(1, 10**k) for k in range(1, 9)]
    assert minimal(other)
    assert all(feasible(other, half + step, half - step) for step in steps)


def test_h_has_a_kink_at_the_true_point_of_section_6():
    case, step = unscaled({gamma_p: 1}), Fraction(1, 10**6)
    left, top, right = (
        case.at({beta_p: Fraction(111, 218) + k * step}).value(h(gamma_p, beta_p)) * 10**6
        for k in (-1, 0, 1)
    )
    assert 100 * (top - left) > 1 and 100 * (top - right) > 1


def test_with_three_aliased_states_a_model_can_shrink_although_no_states_merge():
    columns = np.array(rows("1 2 5 1 1; 2 1 1 2 4; 6 1 1 1 1; 1 5 1 2 1")) / 10
    transition = np.vstack([columns, (columns[2] + columns[3]) / 2]).T
    whole = HMM(transition, normals(0, 3, 6, 6, 6))
    law = whole.stationary

    split = np.array(rows("1 0 0 0 0; 0 1 0 0 0; 0 0 1 0 1/2; 0 0 0 1 1/2"))
    assert equivalent(whole, HMM(split @ transition[:, :4], whole.emissions[:4], split @ law))
    for group in [2, 3], [2, 4], [3, 4], [2, 3, 4]:
        parts = [[k] for k in range(5) if k not in group] + [group]
        merge = np.array([[int(k in part) for k in range(5)] for part in parts])
        lift = (merge * law).T / (merge @ law)
        outputs = [whole.emissions[part[0]] for part in parts]
        assert not equivalent(whole, HMM(merge @ transition @ lift, outputs, merge @ law))


@each_finding
def test_its_words_are_plain_and_its_formulas_convert(finding):
    for text in texts(finding):
        parts = text.split("$")
        assert text.isascii() and len(parts) % 2
        assert not re.search(r"[\\_^{}&%#~<>|]", "".join(parts[::2])), text
        for formula in parts[1::2]:
            assert mathml(formula).startswith("<math") and "\\" not in mathml(formula), formula


def test_pdflatex_accepts_them(tmp_path):
    body = "\n\n".join(text for finding in FINDINGS for text in texts(finding))
    preamble = r"\documentclass{article}\usepackage{amsmath,amssymb}\begin{document}"
    (tmp_path / "all.tex").write_text(f"{preamble}\n{body}\n\\end{{document}}\n")
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-1000:]
