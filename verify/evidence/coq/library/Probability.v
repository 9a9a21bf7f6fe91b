(** Expectations, the union bound, and the calculus of O_P and o_P. *)

From AHMM Require Export Norms.

Section Expectation.
  Context {X} {among : X -> Prop} {E : (X -> R) -> R} (is_E : is_expectation among E).
  Implicit Types f g : X -> R.

  Lemma mean_ext f g : (forall x, f x = g x) -> E f = E g.
  Proof. intros; f_equal; now extensionality x. Qed.

  Lemma mean_add f g : E (fun x => f x + g x) = E f + E g.
  Proof. rewrite <- (Rmult_1_l (E f)), <- (proj1 is_E). apply mean_ext; intro; ring. Qed.

  Lemma mean_scale a f : E (fun x => a * f x) = a * E f.
  Proof. generalize (proj1 is_E a f f). rewrite mean_add; lra. Qed.

  Lemma mean_subtract f g : E (fun x => f x - g x) = E f - E g.
  Proof. rewrite (mean_ext _ (fun x => -1 * g x + f x)), (proj1 is_E); intros; ring. Qed.

  Lemma mean_constant c : E (fun _ => c) = c.
  Proof.
    rewrite (mean_ext _ (fun _ => c * 1)), mean_scale, (proj1 (proj2 is_E)); intros; ring.
  Qed.

  Lemma mean_sum {I} {axis : Axis I} (f : I -> X -> R) :
    E (fun x => Σ i : I, f i x) = Σ i : I, E (f i).
  Proof.
    unfold sum; induction elements as [|i l IH]; simpl; [apply mean_constant|].
    now rewrite mean_add, IH.
  Qed.

  Lemma mean_above a b f : (forall x, among x -> a <= f x <= b) -> a <= E f.
  Proof.
    intros between. set (c := Rabs (b - a) + 1).
    assert (0 < c /\ b - a <= c) as [? ?] by (unfold c; by_sign; lra).
    assert (0 < / c /\ / c * c = 1) as [? ?] by (split; [now apply Rinv_0_lt_compat | field; lra]).
    assert (0 <= E (fun x => / c * (f x - a))) as positive.
    { apply is_E; intros x inside%between. nra. }
    rewrite mean_scale, mean_subtract, mean_constant in positive. nra.
  Qed.

  Lemma mean_between a b f : (forall x, among x -> a <= f x <= b) -> a <= E f <= b.
  Proof.
    intros between; split; [now apply mean_above with b|].
    assert (- b <= E (fun x => -1 * f x)) as above; [|rewrite mean_scale in above; lra].
    apply mean_above with (- a); intros x inside%between; lra.
  Qed.

  Lemma mean_le b f g : (forall x, among x -> f x <= g x <= f x + b) -> E f <= E g.
  Proof.
    intros between. assert (0 <= E (fun x => g x - f x)) as above.
    { apply mean_above with b; intros x inside%between; lra. }
    rewrite mean_subtract in above; lra.
  Qed.

  Lemma mean_same f g : (forall x, among x -> f x = g x) -> E f = E g.
  Proof. intros same; apply Rle_antisym; apply mean_le with 0; intros x ?%same; lra. Qed.
End Expectation.

Lemma large_both (P Q S : nat -> Prop) :
  for_large_T P -> for_large_T Q -> (forall T, P T -> Q T -> S T) -> for_large_T S.
Proof.
  intros [a p] [b q] both. exists (a + b)%nat; intros; apply both; [apply p | apply q]; lia.
Qed.

Lemma large_if (P Q : nat -> Prop) : for_large_T P -> (forall T, P T -> Q T) -> for_large_T Q.
Proof. intros [a p] ?. exists a; auto. Qed.

Lemma large_length b : for_large_T (fun T => b < INR T).
Proof.
  exists (Z.to_nat (up b)); intros T long. apply Rlt_le_trans with (IZR (up b)); [apply archimed|].
  rewrite INR_IZR_INZ. apply IZR_le; lia.
Qed.

Lemma Rpower_positive x a : 0 < Rpower x a.
Proof. apply exp_pos. Qed.

Lemma power_vanishes K a b : a < 0 -> 0 < b -> for_large_T (fun T => K * Rpower (INR T) a < b).
Proof.
  intros. set (c := b / (Rabs K + 1)). generalize (Rabs_pos K) (Rle_abs K); intros.
  assert (0 < c) by (apply Rdiv_lt_0_compat; lra).
  assert (c * (Rabs K + 1) = b) by (unfold c; field; lra).
  apply (large_if _ _ (large_length (exp (ln c / a)))); intros T long.
  apply ln_increasing in long; [rewrite ln_exp in long | apply exp_pos].
  assert (a * (ln c / a) = ln c) by (field; lra).
  assert (Rpower (INR T) a < c) by (rewrite <- (exp_ln c) by easy; apply exp_increasing; nra).
  generalize (Rpower_positive (INR T) a); nra.
Qed.

Section Limits.
  Context {law : Law}.
  Implicit Types (P Q S : R -> Sample -> Prop) (e f g : R -> Sample -> R).

  Lemma is_mean T : is_expectation (fun Y => length Y = T) (mean T).
  Proof. exact (proj2_sig law_of_sample T). Qed.

  Lemma Pr_sure T (event : Sample -> Prop) : (forall Y, event Y) -> 1 <= Pr T event.
  Proof. intros; apply (mean_above (is_mean T) 1 1); intros; rewrite when_true by auto; lra. Qed.

  Lemma Pr_not T (event other : Sample -> Prop) :
    (forall Y, ~ event Y -> other Y) -> 1 - Pr T event <= Pr T other.
  Proof.
    intros follows. rewrite <- (mean_constant (is_mean T) 1) at 1.
    unfold Pr; rewrite <- (mean_subtract (is_mean T)). apply (mean_le (is_mean T) 1); intros Y _.
    specialize (follows Y); by_test; tauto || lra.
  Qed.

  Lemma Pr_positive T (event : Sample -> Prop) : 0 < Pr T event -> exists Y, event Y.
  Proof.
    intros; apply not_all_not_ex; intros never. assert (0 <= Pr T event <= 0); [|lra].
    apply (mean_between (is_mean T)); intros; rewrite when_false by auto; lra.
  Qed.

  (** Boole's inequality, for the complements. *)
  Theorem Pr_both T (first second both : Sample -> Prop) :
    (forall Y, first Y -> second Y -> both Y) -> Pr T first + Pr T second - 1 <= Pr T both.
  Proof.
    intros follows. rewrite <- (mean_constant (is_mean T) 1) at 1. unfold Pr.
    rewrite <- (mean_add (is_mean T)), <- (mean_subtract (is_mean T)).
    apply (mean_le (is_mean T) 2); intros Y _. specialize (follows Y); by_test; tauto || lra.
  Qed.

  Lemma fails_both eta P Q S : fails_at_most (eta / 2) P -> fails_at_most (eta / 2) Q ->
    (forall T Y, P T Y -> Q T Y -> S T Y) -> fails_at_most eta S.
  Proof.
    intros p q both. apply (large_both _ _ _ p q); intros T.
    generalize (Pr_both T _ _ _ (both (INR T))); lra.
  Qed.

  Lemma fails_later eta P Q : fails_at_most eta P ->
    for_large_T (fun T => forall Y, P (INR T) Y -> Q (INR T) Y) -> fails_at_most eta Q.
  Proof.
    intros p q. apply (large_both _ _ _ p q); intros T ? follows.
    generalize (Pr_both T (P (INR T)) (fun _ => True) _ (fun Y p _ => follows Y p)).
    generalize (Pr_sure T _ (fun _ => I)); lra.
  Qed.

  Lemma whp_sure P : (forall T Y, P T Y) -> whp P.
  Proof. intros sure eta ?. exists O; intros T _. generalize (Pr_sure T _ (sure (INR T))); lra. Qed.

  Lemma whp_both P Q S : whp P -> whp Q -> (forall T Y, P T Y -> Q T Y -> S T Y) -> whp S.
  Proof. intros p q ? eta ?. apply fails_both with P Q; [apply p | apply q | easy]; lra. Qed.

  Lemma whp_if P Q : whp P -> (forall T Y, P T Y -> Q T Y) -> whp Q.
  Proof. intros p ?. apply (whp_both P P); auto. Qed.

  Lemma whp_listed {I} (l : list I) (P : I -> R -> Sample -> Prop) :
    (forall i, In i l -> whp (P i)) -> whp (fun T Y => forall i, In i l -> P i T Y).
  Proof.
    induction l as [|a l IH]; intros each; [now apply whp_sure|].
    eapply whp_both; [apply (each a); now left | apply IH; intros; apply each; now right|].
    intros T Y ? ? i [<- | ?]; auto.
  Qed.

  (** The union bound. *)
  Theorem whp_every {I} {axis : Axis I} {finite : Finite I} (P : I -> R -> Sample -> Prop) :
    (forall i, whp (P i)) -> whp (fun T Y => forall i, P i T Y).
  Proof. intros. apply (whp_if _ _ (whp_listed elements P ltac:(auto))); auto using listed. Qed.

  (** With some constant K, the event is as probable as one likes. O_P has this form. *)
  Definition tight (P : R -> R -> Sample -> Prop) : Prop :=
    forall eta, 0 < eta -> exists K, fails_at_most eta (P K).

  Lemma tight_both (P Q S : R -> R -> Sample -> Prop) : tight P -> tight Q ->
    (forall K K', exists K'', forall T Y, P K T Y -> Q K' T Y -> S K'' T Y) -> tight S.
  Proof.
    intros p q both eta ?. destruct (p (eta / 2)) as [K ?], (q (eta / 2)) as [K' ?]; try lra.
    destruct (both K K') as [K'' ?]. exists K''. eapply fails_both with (P K) (Q K'); auto.
  Qed.

  Lemma tight_if (P Q : R -> R -> Sample -> Prop) : tight P ->
    (forall K, exists K', forall T Y, P K T Y -> Q K' T Y) -> tight Q.
  Proof. intros p q. apply (tight_both P P); auto. intros K ?. destruct (q K); eauto. Qed.

  Lemma whp_tight (P : R -> R -> Sample -> Prop) K : whp (P K) -> tight P.
  Proof. intros p eta ?; eauto. Qed.

  Lemma tight_whp (P : R -> R -> Sample -> Prop) Q : tight P ->
    (forall K, for_large_T (fun T => forall Y, P K (INR T) Y -> Q (INR T) Y)) -> whp Q.
  Proof. intros p q eta [K ?]%p. eapply fails_later; eauto. Qed.

  Definition root_rate e : Prop := O_P e (-1/2).

  Theorem consistent e : root_rate e -> o_P e.
  Proof.
    intros rate b ?. apply (tight_whp _ _ rate); intros K.
    apply (large_if _ _ (power_vanishes K (-1/2) b ltac:(lra) ltac:(lra))); intros; lra.
  Qed.

  Theorem dominated K e f : (forall T Y, 0 <= f T Y) -> (forall T Y, e T Y <= K * f T Y) ->
    root_rate f -> root_rate e.
  Proof.
    intros positive below rate. apply (tight_if _ _ rate); intros K'. exists (Rabs K * K').
    intros T Y. specialize (positive T Y); specialize (below T Y). by_sign; nra.
  Qed.

  (** What the two orders of errors have in common. *)
  Record is_order (small : (R -> Sample -> R) -> Prop) : Prop := {
    small_zero : small (fun _ _ => 0);
    small_below K e f g : 0 < K -> small f -> small g ->
      whp (fun T Y => e T Y <= K * (f T Y + g T Y)) -> small e;
    small_vanishes e : small e -> o_P e
  }.

  Theorem vanishing : is_order o_P.
  Proof.
    split; [intros b ?; apply whp_sure; intros; lra | | easy].
    intros K e f g ? small_f small_g below b ?.
    assert (half : 0 < b / (2 * K)) by (apply Rdiv_lt_0_compat; lra).
    assert (K * (b / (2 * K)) = b / 2) by (field; lra).
    eapply whp_both; [apply below | apply (whp_both _ _ _ (small_f _ half) (small_g _ half)
      (fun _ _ => @conj _ _))|]. cbv beta; intros; nra.
  Qed.

  Theorem at_root_rate : is_order root_rate.
  Proof.
    split; [apply whp_tight with (K := 0), whp_sure; intros; lra | | exact consistent].
    intros K e f g ? small_f small_g below.
    assert (both : root_rate (fun T Y => f T Y + g T Y)).
    { apply (tight_both _ _ _ small_f small_g); intros a b; exists (a + b); intros; lra. }
    apply (whp_tight (fun _ T Y => e T Y <= K * (f T Y + g T Y)) 0) in below.
    apply (tight_both _ _ _ both below); intros a ?.
    exists (K * a); intros; nra.
  Qed.

  Section Order.
    Context {small} (order : is_order small).

    Lemma small_whp e f : small f -> whp (fun T Y => e T Y <= f T Y) -> small e.
    Proof.
      intros ? below. apply (small_below _ order (1/2) e f f); auto; [lra|].
      apply (whp_if _ _ below); intros; lra.
    Qed.

    Lemma small_if e f : small f -> (forall T Y, e T Y <= f T Y) -> small e.
    Proof. intros; now apply small_whp with f, whp_sure. Qed.

    Lemma small_add {f g} : small f -> small g -> small (fun T Y => f T Y + g T Y).
    Proof. intros; apply (small_below _ order 1 _ f g); auto; [|apply whp_sure; intros]; lra. Qed.

    Lemma small_sum {I} {axis : Axis I} (f : I -> R -> Sample -> R) :
      (forall i, small (f i)) -> small (fun T Y => Σ i : I, f i T Y).
    Proof.
      intros; unfold sum; induction elements; simpl; [apply order | now apply small_add].
    Qed.
  End Order.

  Theorem outgrown f h a : root_rate (fun T Y => absolute (f T Y)) -> at_least_order h a ->
    a > -1/2 -> whp (fun T Y => f T Y < h T).
  Proof.
    intros rate (c & ? & large) ?. apply (tight_whp _ _ rate); intros K.
    apply (large_both _ _ _ large (power_vanishes K (-1/2 - a) c ltac:(lra) ltac:(lra))).
    intros T ? ? Y. replace (-1/2) with (-1/2 - a + a) at 1 by ring.
    rewrite Rpower_plus, absolute_Rabs.
    generalize (Rpower_positive (INR T) a) (Rle_abs (f (INR T) Y)); nra.
  Qed.

  Theorem outlasting f a h : o_P (fun T Y => absolute (f T Y - a)) -> a > 0 -> tends_to_zero h ->
    whp (fun T Y => f T Y > h T) /\ whp (fun T Y => f T Y >= h T).
  Proof.
    intros tends ? null. assert (above : whp (fun T Y => f T Y > h T)).
    { intros eta ?. eapply fails_later; [apply (tends (a / 2)); lra|].
      apply (large_if _ _ (null (a / 2) ltac:(lra))); intros T low Y.
      rewrite absolute_Rabs. unfold R_dist in low. by_sign; lra. }
    split; [easy | apply (whp_if _ _ above); intros; lra].
  Qed.

  Theorem within_any_distance (squared d : R -> Sample -> R) :
    (forall radius, radius > 0 -> whp (fun T Y => squared T Y <= radius ^ 2)) ->
    (forall T Y, d T Y ^ 2 <= squared T Y) -> o_P (fun T Y => absolute (d T Y)).
  Proof.
    intros close part b positive. apply (whp_if _ _ (close b positive)); intros T Y.
    specialize (part T Y). rewrite absolute_Rabs; by_sign; nra.
  Qed.
End Limits.

Theorem power_of_length h c a :
  power_law h c a -> c > 0 -> a < 0 -> at_least_order h a /\ tends_to_zero h.
Proof.
  intros is_power ? negative; split.
  - exists c; split; [easy|]. exists 1%nat; intros; rewrite is_power by easy; lra.
  - intros b positive. destruct (power_vanishes c a b negative positive) as [k low].
    exists (S k); intros T ?. rewrite is_power by lia. specialize (low T ltac:(lia)).
    generalize (Rpower_positive (INR T) a); unfold R_dist; by_sign; nra.
Qed.
