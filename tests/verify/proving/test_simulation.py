"""The checks on samples read the statement that they are given, and reject a false one."""

from dataclasses import replace as changed
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binom

import numeric
from verify.claims.appendix_d.draws import TOO_HIGH
from verify.claims.appendix_d.samples import (
    ALIASED_RUNS,
    AT_TWO_LENGTHS,
    ENUMERATED,
    NEAR_THE_LIMIT,
    NON_ALIASED_RUNS,
)
from verify.claims.draws import SMALL
from verify.claims.notation.chain import A, beta, kappa
from verify.claims.notation.estimates import (
    AVERAGES,
    A_estimated,
    A_hat,
    F_hat,
    L,
    M_hat,
    R2_hat,
    beta_hat,
    gamma_hat,
    h_hat,
    h_T,
    kappa_hat,
    power_law,
    sigma_hat,
    thresholds,
)
from verify.claims.notation.factors import BOX, SWAP, beta_p, gamma_p, h, sigma_1
from verify.claims.notation.moments import R2, F, M
from verify.claims.notation.region import MINIMAL
from verify.language.sequent import Sequent
from verify.proving import Eq, simulation, term
from verify.proving.checks import Settings
from verify.proving.evaluation.exact import Unevaluable
from verify.proving.evaluation.floats import GRID
from verify.proving.limits import (
    Lipschitz,
    Op,
    Surely,
    T,
    Tends,
    Vanishes,
    Whp,
    expectation,
    magnitude,
)
from verify.proving.norms import floats
from verify.proving.simulation import Control, Simulation

SETTINGS = Settings(shrink=False)
SIMULATION = Simulation(ALIASED_RUNS, [TOO_HIGH])
FALSE = {
    "the printed index order": Op(M_hat[1].T - M[1]),
    "another lag": Op(M_hat[1] - M[2]),
    "a sign": Op(F_hat + F),
    "a faster rate": Op(R2_hat - R2, -1),
    "another limit": Tends(kappa_hat, kappa + Fraction(1, 2)),
    "the swapped matrix": Tends(A_hat, SWAP * A * SWAP),
    "the swapped share": Tends(beta_hat, 1 - beta),
    "a reflected objective": Vanishes(BOX.supremum(lambda g, b: h_hat(g, b) - h(g, 1 - b))),
    "a reversed test": Whp(sigma_hat < h_T),
    "a reversed bound": Surely(magnitude(sigma_hat - sigma_1(R2)) > magnitude(R2_hat - R2)),
    "a negation": ~Op(R2_hat - R2),
}


def outcome(trial, statement, given=()):
    return trial.run(Sequent(tuple(given), statement), SETTINGS).outcome


@pytest.mark.parametrize("name", FALSE)
def test_a_false_statement_is_rejected(name):
    assert outcome(changed(SIMULATION, witness=True), FALSE[name]) == "fail"
    assert outcome(
        changed(AT_TWO_LENGTHS, populations=NEAR_THE_LIMIT.populations), FALSE[name]
    ) == ("fail")


def test_a_true_statement_passes_with_its_controls_rejected():
    result = SIMULATION.run(Sequent((), Op(R2_hat - R2) & Whp(sigma_hat >= h_T)), SETTINGS)
    assert result.outcome == "pass"
    names = [control["name"] for control in result.data["controls"]]
    assert names == ["a biased estimator", "a rate faster by √T", "a threshold above σ"]
    runs, cut = simulation.RUNS, simulation.OBJECTIONS
    expected = 2 * binom.sf(cut - 1, runs, 1 / 8) + 3 * binom.cdf(cut - 1, runs, 3 / 4)
    assert result.false_alarm == pytest.approx(expected, rel=1e-9)


def test_a_control_that_is_not_rejected_fails_the_check():
    harmless = Control("harmless", {thresholds: power_law("zero", lambda _: [0, 0])})
    result = Simulation(ALIASED_RUNS, [harmless]).run(Sequent((), Whp(sigma_hat >= h_T)), SETTINGS)
    assert (result.outcome, result.summary) == ("fail", "a control was not rejected: harmless")


def test_a_rate_that_is_not_sharp_fails_by_its_control():
    assert outcome(SIMULATION, Op(R2_hat - R2, 0)) == "fail"


@pytest.mark.parametrize(
    ("trial", "statement", "given"),
    [
        (Simulation(ALIASED_RUNS), Whp(sigma_hat >= h_T), []),
        (Simulation(NON_ALIASED_RUNS), Op(R2_hat - R2), [MINIMAL]),
        (SIMULATION, Op(R2_hat - R2), [T > 0]),
    ],
    ids=["no control", "unmet hypothesis", "hypothesis on the sample"],
)
def test_what_cannot_be_tested_is_not_a_pass(trial, statement, given):
    with pytest.raises(Unevaluable):
        outcome(trial, statement, given)


def test_a_statement_with_no_limit_is_undecided():
    assert outcome(SIMULATION, Surely(sigma_hat >= 0)) == "undecided"


def test_the_enumeration_refutes_a_wrong_mean_and_a_small_constant():
    first = AVERAGES[0]
    assert outcome(ENUMERATED, Surely(Eq(expectation(first.estimate), first.moment.T))) == "fail"
    assert outcome(ENUMERATED, Lipschitz(first.sum, L**2)) == "fail"
    assert outcome(ENUMERATED, Lipschitz(first.sum, 2 * L**2)) == "pass"


def test_theorem_3_needs_identifiability():
    anything = changed(NEAR_THE_LIMIT, populations=[SMALL])
    assert outcome(anything, Tends(A_hat, A), [MINIMAL]) == "fail"


@pytest.mark.parametrize("number", range(6))
def test_estimates_agree_with_numeric(number):
    run = ALIASED_RUNS.draw(1, number)
    model, samples = run.case.model, run.samples
    weights = np.bincount(model.labels, model.stationary.astype(float))
    kernel = numeric.kernel_matrix(model.distinct)
    moments = numeric.moments.Moments(kernel, weights, samples.pairs[-1], samples.triples[-1])
    theirs = numeric.Spectral(moments)
    assert run.evaluate(sigma_hat, {})[-1] == pytest.approx(theirs.sigma, abs=1e-5)
    assert run.evaluate(kappa_hat, {})[-1] == pytest.approx(theirs.kappa, abs=1e-5)
    best = run.evaluate(h_hat(gamma_hat, beta_hat), {})[-1]
    assert best == pytest.approx(theirs.solution.h, abs=1e-5)
    # ĥ can be level along a short ridge, where two searches need not stop at the same point.
    scale, share = (term(Fraction(each)) for each in (theirs.solution.gamma, theirs.solution.beta))
    there = A_estimated(scale, share), SWAP * A_estimated(scale, 1 - share) * SWAP
    assert min(abs(run.value(each, {})[-1, 0] - theirs.transition).max() for each in there) < 1e-4


@pytest.mark.parametrize("number", range(6))
def test_the_grid_agrees_with_exact_arithmetic_and_never_beats_the_maximiser(number):
    run = ALIASED_RUNS.draw(2, number)
    points = zip(*(run.value(each, {}).ravel() for each in BOX.point), strict=True)
    exact = [
        floats(run.case.at({gamma_p: g, beta_p: b}).value(h(gamma_p, beta_p))) for g, b in points
    ]
    assert len(exact) == GRID**2
    assert run.value(h(*BOX.point), {}).ravel() == pytest.approx(np.ravel(exact), abs=1e-12)
    best = run.value(h_hat(gamma_hat, beta_hat), {})
    assert (run.value(h_hat(*BOX.point), {}) <= best + 1e-10).all()
