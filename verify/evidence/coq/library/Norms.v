(** The absolute value, and the inner product and the Frobenius norm of matrices. *)

From AHMM Require Export Sums Sampling.

(** As the statements write it. *)
Definition absolute (x : R) : R := when (x >= 0) x (- x).

Ltac by_sign := unfold Rabs, Rmin in *; repeat destruct Rcase_abs; repeat destruct Rle_dec.
Ltac by_test := unfold when; repeat destruct excluded_middle_informative.

Lemma absolute_Rabs x : absolute x = Rabs x.
Proof. unfold absolute; by_test; by_sign; lra. Qed.

Lemma absolute_triangle a b c : absolute (a - c) <= absolute (a - b) + absolute (b - c).
Proof. rewrite !absolute_Rabs; by_sign; lra. Qed.

Lemma abs_between x b : Rabs x <= b <-> - b <= x <= b.
Proof. by_sign; lra. Qed.

Lemma abs_times x y a b : Rabs x <= a -> Rabs y <= b -> Rabs (x * y) <= a * b.
Proof. intros; rewrite Rabs_mult; apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma abs_plus x y a b : Rabs x <= a -> Rabs y <= b -> Rabs (x + y) <= a + b.
Proof. generalize (Rabs_triang x y); lra. Qed.

Lemma abs_inverse x m : 0 < m -> m <= Rabs x -> x <> 0 /\ Rabs (/ x) <= / m.
Proof. split; [by_sign; lra | rewrite Rabs_inv; now apply Rinv_le_contravar]. Qed.

Lemma min_moves x y a b : Rabs (Rmin x y - Rmin a b) <= Rabs (x - a) + Rabs (y - b).
Proof. unfold Rmin; repeat destruct Rle_dec; by_sign; lra. Qed.

Lemma times_moves x y a b K : Rabs x <= K -> Rabs b <= K ->
  Rabs (x * y - a * b) <= K * (Rabs (x - a) + Rabs (y - b)).
Proof.
  intros. replace (x * y - a * b) with (b * (x - a) + x * (y - b)) by ring.
  rewrite Rmult_plus_distr_l. apply abs_plus; apply abs_times; lra.
Qed.

Lemma inverse_moves x a m : 0 < m -> m <= Rabs x -> m <= Rabs a ->
  Rabs (/ x - / a) <= / m * / m * Rabs (x - a).
Proof.
  intros positive [? ?]%(abs_inverse _ _ positive) [? ?]%(abs_inverse _ _ positive).
  replace (/ x - / a) with (/ x * / a * (a - x)) by now field.
  apply abs_times; [now apply abs_times | rewrite Rabs_minus_sym; lra].
Qed.

Lemma below_by_squares x y : 0 <= y -> x * x <= y * y -> x <= y.
Proof. nra. Qed.

Lemma least_upper_bound_spec (values : R -> Prop) x b :
  values x -> (forall y, values y -> y <= b) -> x <= least_upper_bound values <= b.
Proof.
  intros one above. assert (is_lub values (least_upper_bound values)) as [upper least]; [|auto].
  unfold least_upper_bound; apply epsilon_spec.
  destruct (completeness values) as [m ?]; [now exists b | now exists x | now exists m].
Qed.

Definition dot {X Z} {rows : Axis X} {columns : Axis Z} (M N : mat X Z) : R :=
  Σ j : Z, Σ i : X, M i j * N i j.

Section Frobenius.
  Context {X Z} {rows : Axis X} {columns : Axis Z}.
  Implicit Types M N P : mat X Z.
  Ltac entry_by_entry :=
    unfold dot, add, subtract, scale, filled;
    do 2 (rewrite <- ?sum_scale, <- ?sum_add, <- ?sum_subtract; apply sum_ext; intro); ring.

  Lemma dot_sym M N : dot M N = dot N M.
  Proof. entry_by_entry. Qed.
  Lemma dot_add M N P : dot (M ⊕ N) P = dot M P + dot N P.
  Proof. entry_by_entry. Qed.
  Lemma dot_subtract M N P : dot (M ⊖ N) P = dot M P - dot N P.
  Proof. entry_by_entry. Qed.
  Lemma dot_scale c M N : dot (c ⊙ M) N = c * dot M N.
  Proof. entry_by_entry. Qed.
  Lemma dot_add_right M N P : dot P (M ⊕ N) = dot P M + dot P N.
  Proof. entry_by_entry. Qed.
  Lemma dot_subtract_right M N P : dot P (M ⊖ N) = dot P M - dot P N.
  Proof. entry_by_entry. Qed.
  Lemma dot_scale_right c M N : dot N (c ⊙ M) = c * dot N M.
  Proof. entry_by_entry. Qed.
  Lemma dot_zero N : dot (filled 0) N = 0.
  Proof. rewrite <- (Rmult_0_l (dot N N)) at 2. entry_by_entry. Qed.

  Lemma dot_nonnegative M : 0 <= dot M M.
  Proof. do 2 (apply sum_nonnegative; intro); nra. Qed.

  Lemma frobenius_nonnegative M : 0 <= frobenius M.
  Proof. apply sqrt_pos. Qed.

  Lemma frobenius_squared M : frobenius M * frobenius M = dot M M.
  Proof. apply sqrt_sqrt, dot_nonnegative. Qed.

  Lemma frobenius_below M b : 0 <= b -> dot M M <= b * b -> frobenius M <= b.
  Proof. rewrite <- frobenius_squared. apply below_by_squares. Qed.

  Lemma frobenius_is M b : 0 <= b -> dot M M = b * b -> frobenius M = b.
  Proof. rewrite <- frobenius_squared. generalize (frobenius_nonnegative M); nra. Qed.

  Lemma frobenius_scale c M : frobenius (c ⊙ M) = Rabs c * frobenius M.
  Proof.
    apply frobenius_is; [apply Rmult_le_pos; [apply Rabs_pos | apply frobenius_nonnegative]|].
    rewrite dot_scale, dot_scale_right, <- frobenius_squared. by_sign; ring.
  Qed.

  Lemma frobenius_sym M N : frobenius (M ⊖ N) = frobenius (N ⊖ M).
  Proof. apply (f_equal sqrt). entry_by_entry. Qed.

  Context {finite_rows : Finite X} {finite_columns : Finite Z}.

  Lemma entry_le_frobenius M i j : Rabs (M i j) <= frobenius M.
  Proof.
    apply below_by_squares; [apply frobenius_nonnegative|]. rewrite frobenius_squared.
    apply Rle_trans with (Σ k : X, M k j * M k j).
    - eapply Rle_trans; [|apply term_le_sum with (i := i); intro; nra]. by_sign; lra.
    - apply (term_le_sum (fun j => Σ k : X, M k j * M k j)); intro.
      apply sum_nonnegative; intro; nra.
  Qed.

  Lemma frobenius_le_entries M : frobenius M <= Σ j : Z, Σ i : X, Rabs (M i j).
  Proof.
    assert (positive : forall j, 0 <= Σ i : X, Rabs (M i j)).
    { intro; apply sum_nonnegative; intro; apply Rabs_pos. }
    apply frobenius_below; [now apply sum_nonnegative|].
    rewrite <- sum_scale; apply sum_le; intros j. rewrite <- sum_scale; apply sum_le; intros i.
    generalize (term_le_sum _ positive j) (term_le_sum _ (fun i => Rabs_pos (M i j)) i).
    generalize (Σ j : Z, Σ i : X, Rabs (M i j)) (Σ i : X, Rabs (M i j)); intros; by_sign; nra.
  Qed.

  Lemma frobenius_zero M : frobenius M <= 0 -> M = filled 0.
  Proof.
    intros; apply mat_ext; intros i j; unfold filled.
    generalize (entry_le_frobenius M i j); rewrite abs_between; lra.
  Qed.

  Lemma no_distance M N : dot (M ⊖ N) (M ⊖ N) <= 0 -> M = N.
  Proof.
    intros; apply mat_ext; intros i j; apply Rminus_diag_uniq. change ((M ⊖ N) i j = 0).
    rewrite (frobenius_zero (M ⊖ N)); [easy | apply frobenius_below; lra].
  Qed.
End Frobenius.

Ltac expand_dots :=
  rewrite ?dot_add, ?dot_subtract, ?dot_add_right, ?dot_subtract_right;
  rewrite ?dot_scale, ?dot_scale_right.

Section Inequalities.
  Context {X Z} {rows : Axis X} {columns : Axis Z} {finite_rows : Finite X} {finite : Finite Z}.
  Implicit Types M N P : mat X Z.

  Theorem cauchy_schwarz M N : dot M N <= frobenius M * frobenius N.
  Proof.
    destruct (frobenius_nonnegative M) as [? | zero]; [|
      rewrite <- zero, (frobenius_zero M), dot_zero; lra].
    destruct (frobenius_nonnegative N) as [? | zero]; [|
      rewrite <- zero, dot_sym, (frobenius_zero N), dot_zero; lra].
    generalize (dot_nonnegative (frobenius N ⊙ M ⊖ frobenius M ⊙ N)). expand_dots.
    rewrite (dot_sym N M), <- !frobenius_squared.
    assert (0 < frobenius M * frobenius N) by nra. nra.
  Qed.

  Theorem frobenius_triangle M N P : frobenius (M ⊖ P) <= frobenius (M ⊖ N) + frobenius (N ⊖ P).
  Proof.
    replace (M ⊖ P) with (M ⊖ N ⊕ (N ⊖ P)) by (apply mat_ext; intros; unfold add, subtract; ring).
    generalize (M ⊖ N) (N ⊖ P); intros U V.
    generalize (frobenius_nonnegative U) (frobenius_nonnegative V) (cauchy_schwarz U V); intros.
    apply frobenius_below; [lra|]. expand_dots. rewrite (dot_sym V U), <- !frobenius_squared; lra.
  Qed.

  Lemma frobenius_moves M N : frobenius M <= frobenius N + frobenius (M ⊖ N).
  Proof.
    assert (same : forall P, P ⊖ filled 0 = P) by (intro; apply mat_ext; intros; apply Rminus_0_r).
    generalize (frobenius_triangle M N (filled 0)). rewrite !same; lra.
  Qed.
End Inequalities.

Lemma dot_vectors {X} {axis : Axis X} (u v : mat X unit) : (u ᵀ · v) tt tt = dot u v.
Proof. unfold dot; now rewrite sum_unit. Qed.

Lemma unit_length {X} {axis : Axis X} (v : mat X unit) : frobenius v = 1 <-> (v ᵀ · v) tt tt = 1.
Proof.
  rewrite dot_vectors, <- frobenius_squared. generalize (frobenius_nonnegative v); split; nra.
Qed.

Lemma frobenius_transpose {X Z} {rows : Axis X} {columns : Axis Z} (M : mat X Z) :
  frobenius (M ᵀ) = frobenius M.
Proof. apply (f_equal sqrt), sum_swap. Qed.

Lemma dot_adjoint {X} {axis : Axis X} (M : mat X X) (u v : mat X unit) :
  dot (M ᵀ · u) v = dot u (M · v).
Proof.
  rewrite <- !dot_vectors, product_assoc. apply sum_ext; intro. f_equal.
  apply sum_ext; intro; apply Rmult_comm.
Qed.

Lemma frobenius_product {X} {axis : Axis X} {finite : Finite X} (M : mat X X) (v : mat X unit) :
  frobenius (M · v) <= frobenius M * frobenius v.
Proof.
  generalize (frobenius_nonnegative M) (frobenius_nonnegative v); intros.
  apply frobenius_below; [nra|].
  replace (_ * _) with (dot (M ᵀ) (M ᵀ) * dot v v)
    by (rewrite <- !frobenius_squared, frobenius_transpose; ring).
  unfold dot at 1 2. rewrite sum_unit, <- sum_scale_right. apply sum_le; intros i.
  set (row := column (M ᵀ) i).
  change ((row ᵀ · v) tt tt * (row ᵀ · v) tt tt <= (row ᵀ · row) tt tt * dot v v).
  generalize (cauchy_schwarz row v) (cauchy_schwarz ((-1) ⊙ row) v).
  rewrite !dot_vectors, dot_scale, frobenius_scale, <- !frobenius_squared. by_sign; nra.
Qed.

Lemma absolute_nonnegative x : 0 <= absolute x.
Proof. rewrite absolute_Rabs; apply Rabs_pos. Qed.

(** The statements sum a column by a product with ones. *)
Lemma stochastic_by_ones {X Z} {axis : Axis X} (ones : mat X unit) (M : mat X Z) :
  (forall i, ones i tt = 1) -> entrywise Rge M (filled 0) -> (forall j, (ones ᵀ · M) tt j = 1) ->
  stochastic M.
Proof.
  intros one positive sums; split; [intros; apply Rge_le, positive|]. intros j.
  rewrite <- (sums j). apply sum_ext; intro. unfold transpose; rewrite one; ring.
Qed.
