"""The trusted definitions can be false. One that always held would make its theorems empty."""

from tests.verify.evidence.coq.compiling import compiled

FALSE_STATEMENTS = r"""From AHMM Require Import Probability.
Require Import Lra Lia FunctionalExtensionality.

Lemma fails_always (law : Law) (event : R -> Sample -> Prop) from :
  (forall T Y, (from <= T)%nat -> ~ event (INR T) Y) -> ~ fails_at_most (1/2) event.
Proof.
  intros never [later likely]. specialize (likely (from + later)%nat ltac:(lia)).
  pose (zero := mean (from + later) (fun _ => 0)).
  assert (linear : mean (from + later) (fun _ => 1 * 0 + 0) = 1 * zero + zero)
    by apply (proj1 (proj2_sig law_of_sample _) 1 (fun _ => 0) (fun _ => 0)).
  unfold Pr in likely. replace (fun Y => when _ 1 0) with (fun _ : Sample => 0) in likely.
  - replace (1 * 0 + 0) with 0 in linear by ring. unfold zero in linear; lra.
  - extensionality Y. unfold when. destruct excluded_middle_informative as [e|]; [|easy].
    apply never in e; [easy | lia].
Qed.

Goal forall law : Law, ~ whp (fun _ _ => False).
Proof. intros law H. apply (fails_always law (fun _ _ => False) 0); [easy | apply H; lra]. Qed.

Goal forall law : Law, ~ o_P (fun _ _ => 1).
Proof.
  intros law H. apply (fails_always law (fun _ _ => 1 <= 1/2) 0); [intros; lra | apply H; lra].
Qed.

(* A rate is not met by a slower one. *)
Goal forall law : Law, ~ O_P (fun T _ => T * Rpower T (-1/2)) (-1/2).
Proof.
  intros law H. destruct (H (1/2) ltac:(lra)) as [K bounded], (large_length K) as [from large].
  revert bounded. apply (fails_always law _ from). intros T _ ?%large.
  assert (0 < Rpower (INR T) (-1/2)) by apply exp_pos. nra.
Qed.

Goal ~ connected (fun x _ => x <> 0).
Proof.
  intros H. destruct (H (fun x _ => x < 0) (fun x _ => x > 0)) as [left | right].
  - intros x y ?. exists (- x); split; [lra | intros ? ? ?%Rabs_def2 _; lra].
  - intros x y ?. exists x; split; [lra | intros ? ? ?%Rabs_def2 _; lra].
  - intros; lra.
  - specialize (left 1 0); lra.
  - specialize (right (-1) 0); lra.
Qed.
"""


def test_coq_refutes_false_limits_under_every_law_and_that_a_cut_plane_is_connected(built):
    checked = compiled(built, "Refuted", FALSE_STATEMENTS)
    assert checked.returncode == 0, checked.stderr
