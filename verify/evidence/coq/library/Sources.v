(** The hypotheses of Section 5 can be met: each HMM is the source of a law. *)

From AHMM Require Import Concentration PointMasses.

Section Chain.
  Context {X} {axis : Axis X} {finite : Finite X}.
  Context {family : Family} {A : mat X X} {theta start : mat X unit}.

  Definition law_of (hmm : is_hmm family A theta start) : Law :=
    exist (fun E => forall T, is_expectation (fun Y => length Y = T) (E T)) _ (fun T =>
      along_expectation family A theta (proj1 hmm) (proj2 (proj2 hmm)) T start (proj1 (proj2 hmm))).

  Theorem source_of_law hmm : is_source (law := law_of hmm) family A theta start.
  Proof. now split. Qed.
End Chain.

(** For a statement that has a law in its context and says nothing of it. *)
Definition any_law : Law.
Proof.
  exists (fun T F => F (repeat 0 T)). repeat split; intros f between. apply between, repeat_length.
Defined.

Section Masses.
  Context {T X} {alphabet : Axis T} {axis : Axis X} (symbols : mat T unit).

  (** Each state's output is one of the symbols. *)
  Theorem hmm_of_masses (A : mat X X) theta start :
    (forall i j, A i j >= 0) -> (forall j, Σ i : X, A i j = 1) ->
    (forall i j, start i j >= 0) -> Σ i : X, start i tt = 1 ->
    (forall x, Σ r : T, identity (theta x tt) (symbols r tt) = 1) ->
    is_hmm (point_masses symbols) A theta start.
  Proof.
    intros ? ? ? ? once. split; [split; auto using Rge_le | split].
    { split; [intros ? [] | intros []]; auto using Rge_le. }
    intros x; repeat split; unfold emitted, integral, density; simpl.
    - intros. rewrite <- sum_scale, <- sum_add. apply sum_ext; intro; ring.
    - rewrite sum_scale_right, once; ring.
    - intros f between. apply sum_nonnegative; intro r. generalize (between (symbols r tt) I).
      unfold identity, when; destruct excluded_middle_informative; lra.
  Qed.

  Theorem masses_below L (theta : mat X unit) :
    L >= 1 -> densities_below L (point_masses symbols) theta.
  Proof.
    intros ? x y. unfold density; simpl. unfold identity, when.
    destruct excluded_middle_informative; lra.
  Qed.
End Masses.

Lemma unit_vector {X} {axis : Axis X} (v : mat X unit) : (v ᵀ · v) tt tt = 1 -> frobenius v = 1.
Proof. intros one. unfold frobenius. rewrite sum_unit, <- sqrt_1. exact (f_equal sqrt one). Qed.

Definition thresholds (c a : R) : Thresholds := fun T => c * Rpower T a.

Lemma thresholds_order c a b : c > 0 -> a >= b -> at_least_order (thresholds c a) b.
Proof.
  intros. exists c; split; [easy|]. exists 1%nat; intros T long%le_INR.
  apply Rmult_le_compat_l, Rle_Rpower; simpl in long; lra.
Qed.

Lemma thresholds_vanish c a : c > 0 -> a < 0 -> tends_to_zero (thresholds c a).
Proof. intros. now apply (power_of_length _ c a). Qed.
