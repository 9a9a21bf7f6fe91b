(** Theorem 4, of Kontorovich and Weiss (2014), by Hoeffding's lemma at each step of the chain. *)

From AHMM Require Export Probability Ergodicity.

Lemma exp_le x y : x <= y -> exp x <= exp y.
Proof. intros [?%exp_increasing | ->]; lra. Qed.

Lemma falls (f f' : R -> R) : (forall x, derivable_pt_lim f x (f' x)) ->
  (forall x, 0 <= x -> f' x <= 0) -> forall x, 0 <= x -> f x <= f 0.
Proof.
  intros slope down x [positive | <-]; [|lra].
  destruct (MVT_cor2 f f' 0 x positive) as (c & ? & ?); [auto|]. generalize (down c); nra.
Qed.

Lemma same_derivative f x l l' : derivable_pt_lim f x l -> l = l' -> derivable_pt_lim f x l'.
Proof. now intros ? <-. Qed.

Ltac differentiate :=
  lazymatch goal with
  | |- derivable_pt_lim (fun _ => ?c) _ _ => apply (derivable_pt_lim_const c)
  | |- derivable_pt_lim (fun x => x) _ _ => apply derivable_pt_lim_id
  | |- derivable_pt_lim exp _ _ => apply derivable_pt_lim_exp
  | |- derivable_pt_lim (fun x => exp x) _ _ => apply derivable_pt_lim_exp
  | |- derivable_pt_lim (fun x => ln (@?f x)) _ _ =>
      apply (derivable_pt_lim_comp f ln); [differentiate | apply derivable_pt_lim_ln]
  | |- derivable_pt_lim (fun x => @?f x + @?g x) _ _ =>
      apply (derivable_pt_lim_plus f g); differentiate
  | |- derivable_pt_lim (fun x => @?f x - @?g x) _ _ =>
      apply (derivable_pt_lim_minus f g); differentiate
  | |- derivable_pt_lim (fun x => @?f x * @?g x) _ _ =>
      apply (derivable_pt_lim_mult f g); differentiate
  | |- derivable_pt_lim (fun x => @?f x / @?g x) _ _ =>
      apply (derivable_pt_lim_div f g); [differentiate | differentiate |]
  end.

(** Hoeffding's lemma for a coin. *)
Lemma coin_moment p u : 0 <= p <= 1 -> 0 <= u -> 1 - p + p * exp u <= exp (p * u + u * u / 8).
Proof.
  intros ? positive. assert (m : forall x, 0 < 1 - p + p * exp x).
  { intro x; generalize (exp_pos x); nra. }
  rewrite <- (exp_ln _ (m u)). apply exp_le.
  assert (slope : forall x, 0 <= x -> p * exp x / (1 - p + p * exp x) - p - x * / 4 <= 0).
  { intros x ?. eapply Rle_trans;
      [apply (falls (fun x => p * exp x / (1 - p + p * exp x) - p - x * / 4)
                    (fun x => - ((1 - p - p * exp x) / (1 - p + p * exp x)) ^ 2 / 4)) |]; auto.
    - intros y; specialize (m y). eapply same_derivative; [differentiate | unfold Rsqr; field]; lra.
    - intros y _. generalize (pow2_ge_0 ((1 - p - p * exp y) / (1 - p + p * exp y))); lra.
    - rewrite exp_0. right; field; lra. }
  apply (falls (fun x => ln (1 - p + p * exp x) - p * x - x * x * / 8) _) with (2 := slope)
    in positive.
  - rewrite exp_0 in positive. replace (1 - p + p * 1) with 1 in positive by ring.
    rewrite ln_1 in positive; lra.
  - intros y; specialize (m y). eapply same_derivative; [differentiate | cbv beta; field]; lra.
Qed.

Lemma exp_convex t u : 0 <= t <= 1 -> exp (t * u) <= 1 - t + t * exp u.
Proof.
  intros. assert (tangent : forall x, exp (t * u) * (1 + (x - t * u)) <= exp x).
  { intros x. replace x with (t * u + (x - t * u)) at 2 by ring. rewrite exp_plus.
    apply Rmult_le_compat_l; [left; apply exp_pos | apply exp_ineq1_le]. }
  generalize (tangent 0) (tangent u); rewrite exp_0; intros first second.
  apply (Rmult_le_compat_l (1 - t)) in first; [apply (Rmult_le_compat_l t) in second|]; lra.
Qed.

Lemma has_floor {X} (f : X -> R) c : (forall x y, f x - f y <= c) ->
  forall x, let a := - least_upper_bound (fun v => exists x, v = - f x) in a <= f x <= a + c.
Proof.
  intros close x. generalize (least_upper_bound_spec (fun v => exists x, v = - f x) (- f x)
    (c - f x)).
  intros []; [eauto | intros ? [y ->]; generalize (close x y) | cbv zeta]; lra.
Qed.

(** Hoeffding's lemma: the variable takes its values in an interval of length c. *)
Theorem hoeffding {X} {E : (X -> R) -> R} (is_E : is_expectation (fun _ => True) E) f a c :
  0 < c -> (forall x, a <= f x <= a + c) -> E (fun x => exp (f x)) <= exp (E f + c * c / 8).
Proof.
  intros ? between. set (t x := / c * (f x - a)).
  assert (scaled : forall x, f x = a + t x * c) by (intro; unfold t; field; lra).
  assert (unit : forall x, 0 <= t x <= 1) by (intro x; generalize (between x) (scaled x); nra).
  generalize (exp_pos a); intros.
  apply Rle_trans with (E (fun x => exp a * ((exp c - 1) * t x + 1))).
  - apply (mean_le is_E (exp a * (exp c + 1))); intros x _. rewrite scaled, exp_plus.
    generalize (exp_convex _ c (unit x)) (unit x) (exp_pos (t x * c)) (exp_pos c); intros.
    assert ((exp c - 1) * t x <= exp c) by nra. nra.
  - replace (E f) with (E (fun x => c * t x + a)) by (apply mean_ext; intro; rewrite scaled; ring).
    rewrite (mean_scale is_E), !(proj1 is_E), !(mean_constant is_E).
    replace (c * E t + a + c * c / 8) with (a + (E t * c + c * c / 8)) by lra. rewrite exp_plus.
    generalize (coin_moment (E t) c (mean_between is_E 0 1 t (fun x _ => unit x))); nra.
Qed.

Definition changes_little (T : nat) (F : Sample -> R) (l : R) : Prop :=
  forall before y y' after, length (before ++ y :: after) = T ->
    Rabs (F (before ++ y :: after) - F (before ++ y' :: after)) <= l.

Lemma little_later {T F l} y : changes_little (S T) F l -> changes_little T (fun Y => F (y :: Y)) l.
Proof. intros little before a b after <-. now apply (little (y :: before)). Qed.

Lemma little_first {T F l} y y' Y :
  changes_little (S T) F l -> length Y = T -> - l <= F (y :: Y) - F (y' :: Y) <= l.
Proof. intros little <-. now apply abs_between, (little []). Qed.

Lemma little_range {T l} : forall {F}, changes_little T F l ->
  forall Y Y', length Y = T -> length Y' = T -> F Y - F Y' <= INR T * l.
Proof.
  induction T as [|T IH]; intros F little [|y Y] [|y' Y'] long long'; try easy; [simpl; lra|].
  apply eq_add_S in long, long'.
  generalize (IH _ (little_later y little) Y Y' long long') (little_first y y' Y' little long').
  rewrite S_INR; lra.
Qed.

Section Chain.
  Context {X} {axis : Axis X} {finite : Finite X} (family : Family) (A : mat X X)
    (theta : mat X unit) (chain : stochastic A)
    (outputs : forall x, is_expectation (fun _ => True) (emitted family (theta x tt))).
  Notation along := (along_chain family A theta).
  Implicit Types p q : mat X unit.

  Lemma next_state x : stochastic (column A x).
  Proof. split; intros; apply chain. Qed.

  Lemma weighted p : stochastic p ->
    is_expectation (fun _ => True) (fun f => Σ x : X, p x tt * f x).
  Proof.
    intros [positive total]; repeat split.
    - intros; rewrite <- sum_scale, <- sum_add; apply sum_ext; intro; ring.
    - rewrite sum_scale_right, total; ring.
    - intros f between. apply sum_nonnegative; intros x.
      generalize (positive x tt) (between x I); nra.
  Qed.

  Let step p (V : X * R -> R) : R :=
    Σ x : X, p x tt * emitted family (theta x tt) (fun y => V (x, y)).

  Lemma step_expectation p : stochastic p -> is_expectation (fun _ => True) (step p).
  Proof.
    intros is_p%weighted; unfold step; repeat split.
    - intros; rewrite <- (proj1 is_p). apply sum_ext; intros x. now rewrite (proj1 (outputs x)).
    - rewrite <- (mean_constant is_p 1) at 1. apply sum_ext; intros x.
      now rewrite (mean_constant (outputs x)).
    - intros f ?. apply is_p; intros x _. apply (mean_between (outputs x)); auto.
  Qed.

  Lemma along_step p T F :
    along p (S T) F = step p (fun z => along (column A (fst z)) T (fun Y => F (snd z :: Y))).
  Proof. reflexivity. Qed.

  Theorem along_expectation T : forall p, stochastic p ->
    is_expectation (fun Y => length Y = T) (along p T).
  Proof.
    induction T as [|T IH]; intros p is_p%step_expectation.
    { repeat split. intros f between; now apply between. }
    repeat split; intros; rewrite !along_step.
    - rewrite <- (proj1 is_p). apply mean_ext; intro. apply (IH _ (next_state _)).
    - rewrite <- (mean_constant is_p 1) at 1. apply mean_ext; intro. apply (IH _ (next_state _)).
    - apply is_p; intros. apply (mean_between (IH _ (next_state _))); intros ? <-; auto.
  Qed.

  Lemma along_mixes p T F : stochastic p ->
    Σ x : X, p x tt * along (column A x) T F = along (A · p) T F.
  Proof.
    intros is_p%weighted. destruct T; [apply (mean_constant is_p (F []))|]. simpl.
    erewrite sum_ext by (intro; symmetry; apply sum_scale). rewrite sum_swap.
    apply sum_ext; intro. unfold product. rewrite <- sum_scale_right.
    apply sum_ext; intro; unfold column; ring.
  Qed.

  Lemma along_later p T F : stochastic p -> along p (S T) (fun Y => F (tl Y)) = along (A · p) T F.
  Proof.
    intros; rewrite <- along_mixes by easy. apply sum_ext; intros x; f_equal.
    apply (mean_constant (outputs x) (along (column A x) T F)).
  Qed.

  (** A function with values in [0, l] tells two starts apart by l times their total variation. *)
  Lemma total_variation p q T F l : stochastic p -> stochastic q ->
    (forall Y, length Y = S T -> 0 <= F Y <= l) ->
    along p (S T) F - along q (S T) F <= l / 2 * norm_1 (p ⊖ q).
  Proof.
    intros [_ one] [_ other] between. unfold norm_1; simpl.
    apply Rle_trans with (Σ x : X, (l / 2 * Rabs ((p ⊖ q) x tt) + l / 2 * (p x tt - q x tt))).
    - rewrite <- sum_subtract. apply sum_le; intros x. set (e := emitted _ _ _).
      assert (0 <= e <= l); [|unfold subtract; by_sign; nra].
      apply (mean_between (outputs x)); intros y _.
      apply (mean_between (along_expectation T _ (next_state x))); intros ? <-; auto.
    - rewrite sum_add, !sum_scale, sum_subtract, one, other; lra.
  Qed.

  Lemma start_matters_little l psi T : 0 <= l -> 0 <= psi < 1 -> forall p q F c,
    stochastic p -> stochastic q -> changes_little T F l ->
    (forall t, norm_1 (power A t · p ⊖ power A t · q) <= 2 * c * psi ^ t) ->
    (1 - psi) * (along p T F - along q T F) <= l * c.
  Proof.
    intros ? ?; induction T as [|T IH]; intros p q F c is_p is_q little close;
      generalize (close O); simpl power; simpl pow; rewrite !identity_product; intros at_first.
    { generalize (norm_1_nonnegative (p ⊖ q)); simpl; nra. }
    set (m Y := - least_upper_bound (fun v => exists y, v = - F (y :: Y))).
    assert (floor : forall y Y, length Y = T -> m Y <= F (y :: Y) <= m Y + l).
    { intros y Y long. apply (has_floor (fun y => F (y :: Y)) l); intros.
      now apply (little_first _ _ _ little). }
    assert (one_sided : forall Y Y', length Y = T -> length Y' = T ->
              (forall y, F (y :: Y) - F (y :: Y') <= l) -> m Y - m Y' <= l).
    { intros Y Y' long long' near.
      destruct (least_upper_bound_spec (fun v => exists y, v = - F (y :: Y')) (- F (0 :: Y'))
        (l - m Y)); [eauto | | unfold m at 2; lra].
      intros ? [y ->]. generalize (near y) (floor y Y long); lra. }
    assert (rest : (1 - psi) * (along (A · p) T m - along (A · q) T m) <= l * (c * psi)).
    { apply IH; try now apply stochastic_product.
      - intros before a b after long. assert (length (before ++ b :: after) = T).
        { now rewrite app_length in *. }
        assert (forall x y, - y <= x <-> 0 - x <= y) as turned by (intros; lra).
        apply abs_between; split; [apply turned; ring_simplify; rewrite Rplus_comm|];
          apply one_sided; auto; intros y; now apply abs_between, (little_later y little).
      - intros t. rewrite !product_assoc, <- power_next. generalize (close (S t)); simpl pow; lra. }
    assert (first : along p (S T) (fun Y => F Y - m (tl Y)) - along q (S T)
      (fun Y => F Y - m (tl Y))
                    <= l / 2 * norm_1 (p ⊖ q)).
    { apply total_variation; auto. intros [|y Y] [= long]. generalize (floor y Y long); simpl; lra.
      }
    rewrite (mean_subtract (along_expectation _ _ is_p)),
      (mean_subtract (along_expectation _ _ is_q))
      in first. rewrite !along_later in first by easy.
    apply (Rle_trans _ _ (l * c)) in first; [|nra].
    apply (Rmult_le_compat_l (1 - psi)) in first; lra.
  Qed.

  Context (G psi : R) (rate : 0 <= psi < 1) (geometric : geometrically_ergodic A G psi).

  Lemma starts_meet p q t : stochastic p -> stochastic q ->
    norm_1 (power A t · p ⊖ power A t · q) <= 4 * G * psi ^ t.
  Proof.
    intros is_p is_q. destruct geometric as (pi & _ & _ & close).
    generalize (Rplus_le_compat _ _ _ _ (close p t is_p) (close q t is_q)). rewrite <- sum_add.
    intros both. eapply Rle_trans; [|eapply Rle_trans; [exact both | lra]].
    apply sum_le; intro; unfold subtract; by_sign; lra.
  Qed.

  Lemma product_column {S} (M : mat S X) x : M · column identity x = column M x.
  Proof. rewrite <- (product_identity M) at 2. reflexivity. Qed.

  Lemma at_state x : stochastic (column (@identity X) x).
  Proof. split; intros; apply stochastic_identity. Qed.

  Lemma large_constant (x x' : X) : x <> x' -> 1 <= 2 * G.
  Proof.
    intros differ. generalize (starts_meet _ _ O (at_state x) (at_state x')).
    simpl power; rewrite !identity_product. unfold norm_1.
    rewrite (sum_ext _ (fun z => column identity x z tt + column identity x' z tt)).
    - rewrite sum_add, (proj2 (at_state x)), (proj2 (at_state x')); simpl; lra.
    - intros z; unfold subtract, column, identity; by_test; try congruence; by_sign; lra.
  Qed.

  Context (large : 1 <= 2 * G) (l : R) (positive : 0 < l).
  Let c := 2 * G * l / (1 - psi).

  Lemma width_positive : 0 < c.
  Proof. apply Rdiv_lt_0_compat; nra. Qed.

  (** One state and its output move the conditional mean by at most c. *)
  Lemma one_step T F x y x' y' : changes_little (S T) F l ->
    along (column A x) T (fun Y => F (y :: Y)) - along (column A x') T (fun Y => F (y' :: Y)) <= c.
  Proof.
    intros little. assert (output : - l <= along (column A x') T
                                      (fun Y => F (y :: Y) - F (y' :: Y)) <= l).
    { apply (mean_between (along_expectation _ _ (next_state x'))); intros.
      now apply (little_first _ _ _ little). }
    rewrite (mean_subtract (along_expectation _ _ (next_state x'))) in output.
    assert (state : (1 - psi) * (along (column A x) T (fun Y => F (y :: Y))
                                 - along (column A x') T (fun Y => F (y :: Y)))
                                     <= l * (2 * G * psi)).
    { apply start_matters_little; auto using next_state, little_later; [lra|]. intros t.
      rewrite <- !(product_column A), !product_assoc, <- power_next.
      generalize (starts_meet _ _ (S t) (at_state x) (at_state x')); simpl pow; lra. }
    assert ((1 - psi) * c = 2 * G * l) by (unfold c; field; lra).
    apply Rmult_le_reg_l with (1 - psi); [lra|].
    assert (l <= 2 * G * l) by nra. unfold Sample in *. nra.
  Qed.

  Lemma exponential_moment k T : 0 < k -> forall p F, stochastic p -> changes_little T F l ->
    exists b, (forall Y, length Y = T -> exp (k * F Y) <= b) /\
      along p T (fun Y => exp (k * F Y)) <= exp (k * along p T F + INR T * (k * c * (k * c) / 8)).
  Proof.
    intros ?; induction T as [|T IH]; intros p F is_p little.
    { exists (exp (k * F [])); split; [intros [|] ?; now try right | apply exp_le; simpl; lra]. }
    exists (exp (k * (F (repeat 0 (S T)) + INR (S T) * l))); split.
    { intros Y long; apply exp_le.
      generalize (little_range little Y _ long (repeat_length 0 _)); nra. }
    rewrite !along_step, S_INR. set (w := k * c * (k * c) / 8) in *.
    set (V z := along (column A (fst z)) T (fun Y => F (snd z :: Y))).
    generalize (has_floor V c (fun _ _ => one_step T F _ _ _ _ little)).
    generalize (- least_upper_bound (fun v => exists z, v = - V z)); cbv zeta; intros a floor.
    apply step_expectation in is_p. generalize width_positive; intros.
    apply Rle_trans with (step p (fun z => exp (k * V z + INR T * w))).
    - apply (mean_le is_p (exp (k * (a + c) + INR T * w))); intros z _.
      destruct (IH _ _ (next_state (fst z)) (little_later (snd z) little)) as (b & bounded & below).
      split; [exact below|]. rewrite <- (Rplus_0_l (exp (k * V z + _))). apply Rplus_le_compat.
      + apply (mean_above (along_expectation _ _ (next_state _)) 0 b); intros.
        split; [left; apply exp_pos | auto].
      + apply exp_le. generalize (floor z); nra.
    - eapply Rle_trans; [apply (hoeffding is_p _ (k * a + INR T * w) (k * c))|].
      + nra.
      + intros z; generalize (floor z); nra.
      + rewrite (proj1 is_p), (mean_constant is_p). apply exp_le; fold w; lra.
  Qed.

  Lemma upper_tail p T F e : stochastic p -> changes_little T F l -> 0 < e ->
    along p T (fun Y => when (F Y - along p T F > e * INR T) 1 0)
    <= exp (- (INR T * (1 - psi) ^ 2 * e ^ 2 / (2 * l ^ 2 * G ^ 2))).
  Proof.
    intros is_p little ?. generalize width_positive; intros. set (k := 4 * e / (c * c)).
    assert (strength : 0 < k) by (apply Rdiv_lt_0_compat; nra).
    destruct (exponential_moment k T strength p F is_p little) as (b & bounded & below).
    apply (along_expectation T) in is_p. set (shift := - k * (along p T F + e * INR T)).
    generalize (exp_pos shift); intros.
    apply Rle_trans with (along p T (fun Y => exp shift * exp (k * F Y))).
    - apply (mean_le is_p (exp shift * b)); intros Y ?%bounded. generalize (exp_pos (k * F Y)).
      by_test; intros; [|nra]. split; [|nra]. rewrite <- exp_plus, <- exp_0.
      apply exp_le; unfold shift; nra.
    - rewrite (mean_scale is_p). eapply Rle_trans; [apply Rmult_le_compat_l, below; lra|].
      rewrite <- exp_plus. apply exp_le; right. unfold shift, k, c. field; lra.
  Qed.
End Chain.

Lemma rounded_natural k : rounded_down (INR k) = k.
Proof. unfold rounded_down. rewrite Int_part_INR. apply Znat.Nat2Z.id. Qed.

Theorem concentration {size : Size} {law : Law} {family} {A : mat state state} {theta start G psi}
    (F : R -> Sample -> R) l :
  is_source family A theta start -> G > 0 /\ psi >= 0 /\ psi < 1 /\ geometrically_ergodic A G psi ->
  l > 0 -> Hamming_Lipschitz F l -> forall e T, e > 0 ->
  tail_probability (F T) (e * T) T <= 2 * exp (- (T * (1 - psi) ^ 2 * e ^ 2 / (2 * l ^ 2 * G ^ 2))).
Proof.
  intros [(chain & is_start & outputs) same] (_ & ? & ? & geometric) positive little e T far.
  unfold tail_probability, when at 1. destruct excluded_middle_informative as [[k ->] | _];
    [|left; apply Rmult_lt_0_compat, exp_pos; lra].
  assert (large : 1 <= 2 * G) by now apply (large_constant A G psi geometric n n_minus_1).
  assert (turned : changes_little k (fun Y => -1 * F (INR k) Y) l).
  { intros before y y' after long. generalize (little k before y y' after long); by_sign; lra. }
  assert (rate : 0 <= psi < 1) by lra.
  pose proof (fun F little => upper_tail family A theta chain outputs G psi rate geometric large l
    positive start k F e is_start little far) as tail.
  generalize (Rplus_le_compat _ _ _ _ (tail _ (little k)) (tail _ turned)).
  rewrite <- !same, (mean_scale (is_mean k)), <- (mean_add (is_mean k)), rounded_natural.
  intros both. eapply Rle_trans; [|eapply Rle_trans; [exact both | lra]].
  apply (mean_le (is_mean k) 2); intros Y _. by_test; by_sign; lra.
Qed.

(** (61), with the constants that the statements name. *)
Theorem geometric_ergodicity {X} {axis : Axis X} {finite :
  Finite X} (A : mat X X) (pi : mat X unit) :
  stochastic A -> ergodic A -> stochastic pi -> A · pi = pi ->
  let G := fst (mixing_constants A) in let psi := snd (mixing_constants A) in
  (G > 0 /\ psi >= 0 /\ psi < 1 /\ geometrically_ergodic A G psi) /\
  forall (start : mat X unit) t, stochastic start ->
    Σ x : X, absolute ((power A t · start ⊖ pi) x tt) <= 2 * G * psi ^ t.
Proof.
  intros chain mixes is_pi fixed.
  assert (let (G, psi) := mixing_constants A in
          0 < G /\ 0 <= psi < 1 /\ geometrically_ergodic A G psi) as chosen.
  { unfold mixing_constants. apply (epsilon_spec _ (fun '(G, psi) => _)).
    destruct (geometric_convergence A pi) as (G & psi & ? & ? & ?); auto.
    exists (G, psi); do 2 (split; [easy|]). now exists pi. }
  destruct (mixing_constants A) as [G psi], chosen as (? & ? & geometric); simpl.
  split; [intuition lra|]. destruct geometric as (other & is_other & stays & close).
  apply (fixed_vectors A pi) in stays; auto. rewrite (proj2 is_other) in stays.
  intros start t is_start. eapply Rle_trans; [|apply (close start t is_start)].
  apply sum_le; intro. rewrite absolute_Rabs, stays. unfold scale.
  rewrite Rmult_1_l; apply Rle_refl.
Qed.
