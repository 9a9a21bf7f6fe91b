"""Verdicts and evidence follow from what ran."""

import dataclasses

import pytest

import numeric
from verify.claims.appendix_b.theorem_1 import theorem_1
from verify.claims.classical.matrices import spectral_norm
from verify.claims.draws import SMALL, population
from verify.claims.notation.chain import A2, STOCHASTIC, A, delta_in, delta_out
from verify.claims.reference import on
from verify.claims.section_2.assumptions import assumption_a1
from verify.claims.section_3 import eq_7
from verify.kernel import solver
from verify.kernel.prover import derive
from verify.kernel.theorem import Unproved
from verify.proving import (
    Case,
    Eq,
    Erratum,
    Ne,
    Reading,
    Section,
    classical,
    deduce,
    define,
    n,
    prove,
    replace,
    sqrt,
    term,
    variable,
)
from verify.proving.checking import check_claim
from verify.proving.checks import Settings
from verify.proving.grading import grade

x = variable("x")
assumed = classical("Squares", "a test", "textbook")(lambda: ([], x**2 >= 0))
NORM = spectral_norm(x).conclusion


def checked(claim, *used, seed=0):
    return graded(claim, *used, seed=seed).result


def graded(claim, *used, seed=0):
    return grade(claim, check_claim(claim, Settings(seed)), [graded(each) for each in used], [])


def claim(statement, **options):
    return Section("test", trials=on(SMALL)).claim("c", "A claim", statement, **options)


@pytest.mark.parametrize(
    ("statement", "proof", "evidence"),
    [
        (x**2 >= 0, prove(), "proved"),
        (NORM, prove(spectral_norm(x)), "derived"),
        (NORM, deduce(spectral_norm(x)), "cited"),
        (x**2 >= 0, prove(sizes=[3]), "bounded"),
        (x**2 >= 0, None, "tested"),
        (x**2 >= 0, prove(assumed()), "assumed"),
        (x**2 >= 0, deduce(assumed()), "assumed"),
    ],
)
def test_evidence_of_a_claim_and_of_one_that_uses_it(statement, proof, evidence):
    first = claim(statement, proof=proof)
    assert (checked(first).verdict, checked(first).evidence) == ("holds", evidence)
    citing = prove(first, sizes=proof.sizes if proof else ())
    second = checked(claim(x**2 + 1 > 0, proof=citing), first)
    assert second.evidence == ("derived" if evidence == "cited" else evidence)
    assert second.assuming == ["Squares"] * (evidence == "assumed")


def test_a_false_claim_fails_and_what_rests_on_it_is_not_believed():
    false = claim(x**2 > 1)
    assert checked(false).verdict == "failed"
    resting = checked(claim(x**2 >= 0, proof=prove(false)), false)
    assert (resting.verdict, resting.evidence) == ("undecided", "none")


def test_z3_refutes_what_the_examples_miss():
    result = checked(claim(Ne(x, 1234567)))
    assert result.verdict == "failed"
    assert result.checks[0].counterexample.values == {"x": "1234567"}


@pytest.mark.parametrize(
    "undecidable",
    [
        claim(x**2 >= 0, proof=None, trials=[]),
        claim(NORM, proof=deduce(spectral_norm(x)), trials=[]),
        claim(x > 0, given=[x > 100], proof=None),
        claim(x**2 >= 0, proof=deduce()),
    ],
    ids=["no check", "cited only", "no example meets the hypotheses", "no proof found"],
)
def test_undecided(undecidable):
    assert checked(undecidable).verdict == "undecided"


def test_a_solver_out_of_budget_is_not_a_pass(monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *_, **__: solver.Answer("unknown"))
    assert checked(claim(x**2 + 3 > x)).verdict == "undecided"


@pytest.mark.parametrize(
    ("witness", "correction", "verdict"),
    [
        (0, x**2 >= 0, "erratum"),
        (1, x**2 >= 0, "failed"),
        (-1, x**2 >= 0, "failed"),
        (0, x > 0, "failed"),
    ],
    ids=["right", "does not refute", "breaks a hypothesis", "false correction"],
)
def test_an_erratum_needs_a_witness_and_a_correction(witness, correction, verdict):
    erratum = Erratum("misprint", "≥", Case(values={x: witness}), correction)
    assert checked(claim(x**2 > 0, given=[x >= 0], erratum=erratum)).verdict == verdict


def test_an_erratum_may_replace_a_hypothesis():
    erratum = Erratum("misprint", "The sign.", Case(values={x: -1}), given=[x > 0])
    result = checked(claim(x >= 0, given=[x < 0], erratum=erratum))
    assert (result.verdict, result.given, result.erratum.given) == ("erratum", ["x < 0"], ["x > 0"])


def test_a_reading_is_a_hypothesis_that_is_listed_apart():
    result = checked(claim(x / x > 0, given=[x >= 0, Reading(Ne(x, 0))]))
    assert result.verdict == "holds"
    assert (result.given, result.reading) == ([r"x \ge 0", r"x \ne 0"], [r"x \ne 0"])
    assert not result.reads_correction


def test_a_result_says_whether_a_reading_is_a_correction():
    assert checked(claim(x >= 0, given=[Reading(x > 0, correction=True)])).reads_correction


def test_a_general_definition_stands_for_its_instances():
    small = define(r"#1 \text{ is small}", x < 3, x)
    both = replace(small, {x: term(1)}) & replace(small, {x: term(2)})
    section = Section("test", general=[small, define("unused", x > 0)])
    assert checked(section.claim("c", "A claim", both)).definitions == [
        r"{x} \text{ is small} \;:=\; x < 3"
    ]


def test_a_trial_that_fails_for_another_reason_is_no_witness():
    (empty_class,) = on(SMALL, classify=lambda case: [], classes=["never"])
    true = claim(x**2 >= 0, erratum=Erratum("misprint", "It is true as printed.", empty_class))
    assert checked(true).verdict == "undecided"


def test_an_empty_class_fails():
    trials = on(SMALL, classify=lambda case: [f"n = {case.size}"], classes=["n = 3", "n = 9"])
    result = checked(claim(Eq(x, x), trials=trials))
    assert (result.verdict, result.reason) == ("failed", "no example fell in: n = 9")


def test_square_roots_are_compared_exactly():
    root = sqrt(x**2 + 2)
    assert (
        checked(claim((root > x) & Eq((root - x) * (root + x), 2), proof=None)).verdict == "holds"
    )
    assert checked(claim(1 / (root - x) > 1, proof=None)).verdict == "failed"


@pytest.mark.parametrize("missing", range(len(theorem_1.proof.facts)))
def test_theorem_1_needs_every_step(missing):
    facts = theorem_1.proof.facts
    shorter = dataclasses.replace(theorem_1.proof, facts=facts[:missing] + facts[missing + 1 :])
    with pytest.raises(Unproved, match="not established"):
        derive(theorem_1.corrected, shorter)


def test_the_witness_against_a1_is_one_that_theorem_1_calls_minimal():
    assert assumption_a1.erratum.witness.value(Ne(delta_out, 0) & Ne(delta_in, 0))


def test_a_fault_in_numeric_fails_the_equation(monkeypatch):
    right = numeric.decompose
    flipped = lambda model: dataclasses.replace(right(model), kappa=-right(model).kappa)  # noqa: E731
    monkeypatch.setattr(numeric, "decompose", flipped)
    result = checked(dataclasses.replace(eq_7, trials=tuple(on(population("fresh draws")))))
    assert result.verdict == "failed"
    assert "κ of (7)" in result.reason


def test_a_counterexample_is_shrunk_and_repeats():
    def counterexample():
        trials = on(population("models"))
        false = claim(A[n, n] <= A[n - 1, n - 1], given=[STOCHASTIC, A2], trials=trials)
        return checked(false, seed=5).checks[-1].counterexample

    first = counterexample()
    assert first.size == 3
    assert first == counterexample()
