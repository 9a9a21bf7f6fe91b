(** Models with two aliased states, in the shapes in which the claims write them. *)

From AHMM Require Import Sums Models Ergodicity Rank OutputLaws.

Class Ones {T} (o : mat T unit) : Prop := entries_one : forall i, o i tt = 1.

Section Written.
  Context {T} {axis : Axis T} (o : mat T unit) {one : Ones o}.

  Definition is_chain (A : mat T T) : Prop := entrywise Rge A (filled 0) /\ o ᵀ · A = filled 1.
  Definition is_law (v : mat T unit) : Prop := entrywise Rge v (filled 0) /\ (o ᵀ · v) tt tt = 1.

  Lemma ones_product {U} (X : mat T U) j : (o ᵀ · X) tt j = Σ i : T, X i j.
  Proof. apply sum_ext; intro; unfold transpose; rewrite one; ring. Qed.

  Lemma ones_kept {U} (X : mat T U) : o ᵀ · X = filled 1 <-> keeps_sums X.
  Proof.
    split; [intros same j; now rewrite <- ones_product, same|].
    intros sums; apply mat_ext; intros [] j. now rewrite ones_product.
  Qed.

  Lemma no_negative {U} (X : mat T U) : entrywise Rge X (filled 0) <-> forall i j, 0 <= X i j.
  Proof. split; intros all i j; [apply Rge_le | apply Rle_ge]; apply all. Qed.

  Lemma is_chain_iff A : is_chain A <-> stochastic A.
  Proof. unfold is_chain. now rewrite ones_kept, no_negative. Qed.

  Lemma is_law_iff v : is_law v <-> stochastic v.
  Proof.
    unfold is_law, stochastic. rewrite ones_product, no_negative.
    split; intros [? ?]; split; auto. now intros [].
  Qed.
End Written.

Section Aliased.
  Context {size : Size}.
  Implicit Types (A : mat state state) (f : mat merged unit) (v pi : mat state unit).

  Definition ones : mat state unit := ⟦_i => fun _ => 1; fun _ => 1; fun _ => 1⟧.
  Definition ones_merged : mat merged unit := ⟦_i => fun _ => 1; fun _ => 1⟧.
  Definition I_n : mat state state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 1; 0⟧; ⟦j => 0; 0; 1⟧⟧.
  Definition B : mat merged state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 1; 1⟧⟧.
  Definition block (a b c d : R) : mat state state :=
    ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; a; b⟧; ⟦j => 0; c; d⟧⟧.
  Definition merge (z : state) : merged := match z with Some r => r | None => n_minus_1 end.
  Definition A2 A pi : Prop :=
    entrywise Rgt pi (filled 0) /\ (ones ᵀ · pi) tt tt = 1 /\ A · pi = pi /\ ergodic A.

  #[global] Instance state_ones : Ones ones.
  Proof. now intros [[?|]|]. Qed.

  #[global] Instance merged_ones : Ones ones_merged.
  Proof. now intros [?|]. Qed.

  Lemma stationary_law A pi : A2 A pi -> stochastic pi /\ A · pi = pi /\ ergodic A.
  Proof.
    intros (positive & ? & ?); split; auto. apply (is_law_iff ones); split; auto.
    intros i j; left; apply positive.
  Qed.

  Lemma I_n_identity : I_n = identity.
  Proof.
    apply mat_ext; intros [[i|]|] [[j|]|]; simpl; try easy;
      symmetry; first [apply identity_same | now apply identity_other].
  Qed.

  Lemma B_sending : B = sending merge.
  Proof.
    apply mat_ext; intros [i|] [[j|]|]; unfold sending; simpl; symmetry;
      try first [apply identity_same | now apply identity_other].
    apply identity_iff; split; [now intros [= ->] ..].
  Qed.

  Lemma lifted {U} (X : mat merged U) z j : (B ᵀ · X) z j = X (merge z) j.
  Proof.
    rewrite B_sending. change ((sending merge) ᵀ · X) with ((sending merge) ᵀ · (X ᵀ) ᵀ).
    rewrite <- transpose_product. apply (product_sending merge (X ᵀ)).
  Qed.

  Lemma lifted_vector f : B ᵀ · f = aliased f.
  Proof. apply mat_ext; intros; apply lifted. Qed.

  Lemma plain_row {U} (X : mat state U) (i : plain) j : Σ k : plain, δ i k * X k j = X i j.
  Proof.
    rewrite <- (sum_identity i (fun k : plain => X k j)). apply sum_ext; intro.
    f_equal. apply identity_iff; split; [now intros [= ->] | now intros ->].
  Qed.

  Lemma block_product {U} a b c d (X : mat state U) z j : (block a b c d · X) z j =
    ⟦i => X i j; a * X n_minus_1 j + b * X n j; c * X n_minus_1 j + d * X n j⟧ z.
  Proof.
    unfold product; rewrite sum_state.
    destruct z as [[i|]|]; cbn -[sum δ]; rewrite ?plain_row, ?sum_scale; ring_simplify; easy.
  Qed.

  Lemma product_block {U} a b c d (X : mat U state) i z : (X · block a b c d) i z =
    ⟦j => X i j; a * X i n_minus_1 + c * X i n; b * X i n_minus_1 + d * X i n⟧ z.
  Proof.
    etransitivity; [|apply (block_product a c b d (X ᵀ))].
    apply sum_ext; intro k. rewrite Rmult_comm; f_equal.
    destruct k as [[?|]|], z as [[?|]|]; try easy. apply identity_sym.
  Qed.

  Lemma block_invertible a b c d : a * d - b * c <> 0 -> invertible (block a b c d).
  Proof.
    intros regular. set (e := a * d - b * c). exists (block (d / e) (- b / e) (- c / e) (a / e)).
    split; rewrite <- I_n_identity; apply mat_ext; intros i j; rewrite block_product;
      destruct i as [[?|]|], j as [[?|]|]; unfold e; simpl; now try field.
  Qed.

  (** (34). *)
  Theorem sum_over_paths A start y :
    aliased_law A start y = (ones ᵀ · forward aliased A start y) tt tt.
  Proof. rewrite ones_product by exact _. apply law_by_operators. Qed.

  Section Induction.
    Context {T} {axis : Axis T} {finite : Finite T} (o : mat T unit) (one : Ones o).
    Context (spread written : mat merged unit -> mat T unit).
    Context (same : forall f, written f = spread f).
    Context (natural : forall family theta y,
      densities family (spread theta) y = spread (densities family theta y)).

    (** A relation that the first observation sets up and each further one keeps. *)
    Theorem related_models (related : mat state unit -> mat T unit -> Prop) family theta A start
        (A' : mat T T) (start' : mat T unit) y :
      (forall f, related (diag (B ᵀ · f) · start) (diag (written f) · start')) ->
      (forall f v w, related v w -> related (diag (B ᵀ · f) · A · v) (diag (written f) · A' · w)) ->
      (forall v w, related v w -> (ones ᵀ · v) tt tt = (o ᵀ · w) tt tt) ->
      related (forward aliased A start y) (forward spread A' start' y) /\
      equivalent family A (B ᵀ · theta) start A' (written theta) start'.
    Proof.
      intros base step sums.
      assert (forall f, related (diag (aliased f) · start) (diag (spread f) · start'))
        by (intro; rewrite <- lifted_vector, <- same; auto).
      assert (forall f v w,
        related v w -> related (diag (aliased f) · A · v) (diag (spread f) · A' · w))
        by (intro; rewrite <- lifted_vector, <- same; auto).
      split; [exact (stays_related aliased spread A A' start start' related H H0 _ _)|].
      rewrite lifted_vector, same. intro.
      apply related_laws with (related := related); [intro x; rewrite natural .. |];
        [apply (H (densities family theta x)) | apply (H0 (densities family theta x)) |].
      intros v w equal%sums. now rewrite !ones_product in equal by exact _.
    Qed.
  End Induction.

  Definition induction_on_states :=
    related_models ones _ aliased _ lifted_vector (fun _ _ _ => eq_refl).
  Definition induction_on_merged :=
    related_models ones_merged _ (fun f => f) _ (fun _ => eq_refl) (fun _ _ _ => eq_refl).

  Theorem fewer_states family A theta start (A' : mat merged merged) theta' start' :
    is_chain ones_merged A' /\ is_law ones_merged start' ->
    equivalent family A theta start A' theta' start' -> ~ minimal family A theta start.
  Proof.
    intros [chain%is_chain_iff law%is_law_iff] same least; try exact _.
    refine (least (2 + size)%nat A' theta' start' _ chain law same).
    change (2 + size < length (in_order (3 + size)))%nat. rewrite number_of_states; lia.
  Qed.

  Theorem similar_chain A M pi : invertible M -> is_chain ones A -> A2 A pi ->
    ones ᵀ · M = filled 1 ->
    is_chain ones (inverse M · A · M) -> is_law ones (inverse M · pi).
  Proof.
    rewrite !is_chain_iff, is_law_iff, ones_kept by exact _.
    intros ? ? (? & ? & ?)%stationary_law ? ?. now apply (similar_start A).
  Qed.

  Theorem renumbered family A P theta start :
    entrywise Rge P (filled 0) /\ P · P ᵀ = I_n /\ invertible P ->
    equivalent family A theta start (P · A · inverse P) (P · theta) (P · start).
  Proof. rewrite no_negative, I_n_identity. intros (? & ? & ?). now apply renumbering. Qed.

  Lemma mixing_keeps_sums x y : keeps_sums (mixing x y).
  Proof.
    intro j. rewrite <- (ones_product ones). change (mixing x y) with (block x y (1 - x) (1 - y)).
    rewrite product_block. destruct j as [[?|]|]; unfold transpose; simpl; ring.
  Qed.

  (** Each feasible A_H, started from S⁻¹π, is an HMM with the law of H. *)
  Lemma feasible_model A pi x y : stochastic A -> A2 A pi -> feasible A x y ->
    let M := mixing x y in
    invertible M /\ stochastic (inverse M · A · M) /\ stochastic (inverse M · pi) /\
    forall o, aliased_law A pi o = aliased_law (inverse M · A · M) (inverse M · pi) o.
  Proof.
    intros chain (? & ? & ?)%stationary_law [ordered positive] M.
    assert (invertible M) by (apply block_invertible; lra).
    assert (sums : keeps_sums M) by apply mixing_keeps_sums.
    assert (stochastic (inverse M · A · M)).
    { split; [now apply no_negative|].
      do 2 (apply keeps_sums_product; try easy); [now apply keeps_sums_inverse | apply chain]. }
    do 2 (split; [easy|]). split; [now apply (similar_start A)|].
    intro. apply intertwined_laws with (M := M); [easy | cancel | cancel |].
    intros g [[i|]|] [[j|]|] linked; try easy.
    apply (sending_links (fun z : state => z)) in linked. now injection linked as ->.
  Qed.

  (** If the aliased states are left differently, each other point of Γ_H gives another chain. *)
  Theorem singleton A pi : is_chain ones A -> A2 A pi ->
    ⟦i => fun _ : unit => A i n_minus_1 - A i n;
      fun _ => A n_minus_1 n_minus_1 + A n n_minus_1 - (A n_minus_1 n + A n n)⟧ <> filled 0 ->
    identifiable A -> forall x y, feasible A x y -> x = 1 /\ y = 0.
  Proof.
    intros chain%is_chain_iff stationary exits unique x y member; try exact _.
    destruct (feasible_model A pi x y) as (regular & chain' & law' & same); auto.
    destruct member as [ordered _], (stationary_law A pi) as (law & fixed & _); auto.
    specialize (unique _ _ _ law fixed chain' law' same). set (A' := _ · A · _) in unique.
    assert (similar : forall i j,
      (block x y (1 - x) (1 - y) · A') i j = (A · block x y (1 - x) (1 - y)) i j).
    { change (block _ _ _ _) with (mixing x y).
      enough (mixing x y · A' = A · mixing x y) as -> by easy.
      unfold A'; cancel. }
    setoid_rewrite block_product in similar. setoid_rewrite product_block in similar.
    apply NNPP; intros elsewhere. apply exits, vector_ext. clearbody A'. intros r; unfold filled.
    enough (forall d, (x - 1) * d = 0 /\ y * d = 0 \/ x * d = 0 /\ (y - 1) * d = 0 -> d = 0)
      as zero.
    - apply zero. revert r; apply every_merged; [intro i|];
        [generalize (similar i n_minus_1) (similar i n) |
         generalize (similar n_minus_1 n_minus_1) (similar n_minus_1 n) (similar n n_minus_1)
           (similar n n)];
        (destruct unique as [-> | ->]; simpl; [left | right]; lra).
    - intros d [[[?|?]%Rmult_integral [?|?]%Rmult_integral] |
        [[?|?]%Rmult_integral [?|?]%Rmult_integral]];
        lra.
  Qed.
End Aliased.
