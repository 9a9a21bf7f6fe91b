"""Coq proves the classical results from the definitions, at any instance."""

import pytest

from tests.verify.evidence.coq.compiling import compiled, complaint
from verify.claims.classical import concentration, convergence, matrices, uniformity
from verify.claims.classical.hidden_markov import equal_moments, through
from verify.claims.classical.plane import joined_by_paths
from verify.claims.classical.realisation import renumbering, similar_chain
from verify.claims.notation.chain import MERGED, STATES, r, s
from verify.claims.notation.connectedness import FEASIBLE_SET
from verify.claims.notation.estimates import (
    AVERAGES,
    L,
    M_hat,
    kappa_hat,
    sigma_hat,
    u_hat,
)
from verify.claims.notation.factors import quotient, sigma, u
from verify.claims.notation.laws import STATIONARY_H, H
from verify.claims.notation.moments import M
from verify.claims.notation.region import HOME, x, y
from verify.evidence.coq.printer import NoCertificate
from verify.evidence.coq.proofs.appeals import appeal_lemma, as_sequent
from verify.evidence.coq.proofs.script import Script
from verify.evidence.coq.rules import PROOFS
from verify.evidence.coq.statements import Statement
from verify.proving import catalogue, diag, maximum, replace, sqrt, term, total, variable
from verify.proving.limits import Box, T, magnitude

LISTED = [each for each in PROOFS if each in catalogue.classical_results()]
a, X = variable("a"), variable("X", "X", MERGED, MERGED)
LIMITS = {M_hat[1]: M[1], u_hat: u, sigma_hat: sigma, kappa_hat: a}
FROM_A = Box(a, term(3))
BASIS, time = variable("M", "M", STATES, STATES), variable("time", "t")
CURVE = {x: 1 + time**2 * (x - 1), y: -(time * y) / (time - 2)}


def proof_of(appeal):
    script = Script(Statement("instance", "", as_sequent(appeal), bare=True))
    return script.text(f"exact {appeal_lemma(script, appeal)}.")


def at_limits(rule, estimate):
    return rule(estimate, replace(estimate, LIMITS), LIMITS)


NOT_IN_THE_PAPER = {
    "any basis": similar_chain(BASIS),
    "any permutation": renumbering(H, BASIS),
    "a longer lag": equal_moments(3),
    "a model twice": through(H, STATIONARY_H, H),
    "a curved path": joined_by_paths(FEASIBLE_SET, HOME, CURVE, time),
    "a polynomial": at_limits(
        convergence.delta_method, -(diag(u_hat) * M_hat[1].T ** 3)[:, r] * sigma_hat**2
    ),
    "a trace": at_limits(convergence.delta_method, total(s, -M_hat[1][s, s])),
    "a quotient": at_limits(convergence.continuous_mapping, u_hat / sigma_hat / 2),
    "a maximum": at_limits(convergence.continuous_mapping, maximum(s, u_hat[s] * kappa_hat)),
    "a limit of 0": convergence.delta_method(sigma_hat * u_hat, term(0), LIMITS),
    "an estimate of 0": convergence.delta_method(sigma_hat + a, a, {sigma_hat: term(0)}),
    "a bound at each state": convergence.dominated(u_hat[r], u_hat),
    "events at two states": convergence.union_bound(M_hat[1][r, s] > 0, M_hat[1][r, r] > 0),
    "a Lipschitz quotient": uniformity.lipschitz_on(
        FROM_A, lambda x, y: quotient(sigma_hat, x) * y * u_hat, LIMITS
    ),
    "a supremum with a pole": uniformity.upper_bound(
        FROM_A, lambda x, y: kappa_hat / (x + y**2), sigma_hat, a
    ),
    "a parabola": uniformity.weierstrass(lambda x, y: x * (a - x) - y**2, a),
    "a scalar that concentrates": concentration.concentration(T * sigma_hat, a, a, a),
    "a larger slope": concentration.bounded_differences(AVERAGES[2], 7 * L**2),
    "three scalars": matrices.triangle(sigma_hat, a, kappa_hat),
    "any square": matrices.least_singular_value(X, X.T, M[1]),
}


def test_the_library_proves_each_classical_result():
    """So the paper has no conditional claim, and what `ahmm verify` leaves to Coq reaches it."""
    assert catalogue.classical_results() <= PROOFS.keys()


def test_each_instance_in_the_paper_is_proved(built):
    facts = [fact for claim in catalogue.paper() if claim.proof for fact in claim.proof.facts]
    files = {}
    for result in LISTED:
        appeals = {as_sequent(f.reason).formula: f.reason for f in facts if f.classical is result}
        assert appeals, result.rule.__name__
        for k, appeal in enumerate(appeals.values()):
            files[f"{result.rule.__name__} {k}"] = proof_of(appeal)
    assert complaint(built, files) is None


def test_other_instances_are_proved(built):
    files = {name: proof_of(fact.reason) for name, fact in NOT_IN_THE_PAPER.items()}
    assert complaint(built, files) is None


def test_a_rule_is_not_proved_by_what_another_file_imports(built):
    appeal = NOT_IN_THE_PAPER["any basis"].reason
    whole = proof_of(appeal)
    without = whole.replace(f" {PROOFS[appeal.result].module}.", ".")
    assert "(* without *)" in complaint(built, {"whole": whole, "without": without})


def test_a_function_of_another_form_has_no_certificate():
    root = uniformity.upper_bound(FROM_A, lambda x, y: sqrt(magnitude(x - y)), a, a)
    with pytest.raises(NoCertificate, match="no continuity of 'sqrt'"):
        proof_of(root.reason)


def test_the_assumptions_on_the_sample_can_be_met(built):
    """Each output is its parameter, and the integral sums over the parameters."""
    text = """From AHMM Require Import Concentration Sources.
Goal forall (size : Size) (A : mat state state) pi theta (output : state -> merged),
  stochastic A -> stochastic pi -> (forall r s : merged, theta r tt = theta s tt -> r = s) ->
  exists family (law : Law), is_source family A (fun z _ => theta (output z) tt) pi /\\
    densities_below 1 family theta /\\ is_kernel identity theta family /\\
    forall order, independent family order.
Proof.
  intros * ? ? distinct. set (family := (identity, fun g => Σ r : merged, g (theta r tt)) : Family).
  assert (at_r : forall r s, density family (theta r tt) (theta s tt) = identity r s).
  { intros; apply identity_iff; split; [auto | now intros ->]. }
  assert (emits : forall r g, emitted family (theta r tt) g = g (theta r tt)).
  { intros. rewrite <- (sum_identity r (fun s => g (theta s tt))).
    apply sum_ext; intro; now rewrite at_r. }
  assert (mixes : forall a r, mixture family theta a (theta r tt) = a r).
  { intros. rewrite <- (sum_identity r a). apply sum_ext; intro; rewrite at_r, identity_sym; ring. }
  assert (hmm : is_hmm family A (fun z _ => theta (output z) tt) pi).
  { do 2 (split; [easy|]). repeat split; intros; rewrite !emits; auto. now apply H1. }
  exists family, (law_of hmm); split; [apply source_of_law|]. split; [|split; [repeat split|]].
  - intros r y; unfold density, family, fst, identity; by_test; lra.
  - intros r s. now rewrite identity_sym, <- at_r, <- emits.
  - intros a b. apply sum_ext; intros r. rewrite !mixes, <- (sum_identity r b), <- sum_scale.
    apply sum_ext; intro; ring.
  - intros a y [r ?]%nonzero_term.
    eapply Rlt_le_trans; [|apply (term_le_sum (fun r : merged => _)) with (i := r); intro; nra].
    cbv beta; rewrite mixes. assert (a r <> 0) by (intro zero; rewrite zero in *; lra). nra.
  - intros order thetas a once _ zero t listed. rewrite <- (zero t). clear zero.
    unfold sum, elements, density, family, fst. induction once as [|b l absent _ IH]; [easy|].
    simpl. destruct listed as [-> | later].
    + rewrite identity_same. clear IH. induction l as [|c l IH]; simpl in *; [ring|].
      rewrite identity_other by tauto. specialize (IH ltac:(tauto)); lra.
    + rewrite <- IH, identity_other by congruence; ring.
Qed.
"""
    result = compiled(built, "satisfiable", text)
    assert result.returncode == 0, result.stderr
