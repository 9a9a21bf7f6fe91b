(** * The sample, its limits, and the estimates *)

From AHMM Require Export Models.

(** The observations Y_0 … Y_{T-1}. *)
Definition Sample : Type := list R.

(** [E] is the expectation under a probability on the set [among]. It gives a value to every
    function, so nothing needs to be measurable: any integral extends to such an [E], by the
    theorem of Hahn and Banach. *)
Definition is_expectation {X} (among : X -> Prop) (E : (X -> R) -> R) : Prop :=
  (forall a f g, E (fun x => a * f x + g x) = a * E f + E g) /\ E (fun _ => 1) = 1 /\
  forall f, (forall x, among x -> 0 <= f x <= 1) -> 0 <= E f.

(** A [Law] is any probability on the samples of each length T. *)
Class Law := law_of_sample :
  {E : nat -> (Sample -> R) -> R | forall T, is_expectation (fun Y => length Y = T) (E T)}.
#[global] Typeclasses Opaque Law.
Definition mean {law : Law} (T : nat) (F : Sample -> R) : R := proj1_sig law_of_sample T F.
Definition Pr {law : Law} (T : nat) (event : Sample -> Prop) : R :=
  mean T (fun Y => when (event Y) 1 0).

(** Exponents and lengths are written as real numbers. *)
Definition natural (t : R) : Prop := exists k, t = INR k.
Definition rounded_down (t : R) : nat := Z.to_nat (Int_part t).

(** ** Section 2 and Appendix D.2: the outputs of a chain *)

Section Chain.
  Context {X : Type} {axis : Axis X}.

  (** The mean of [g] at an output with the parameter [theta]. *)
  Definition emitted (family : Family) (theta : R) (g : R -> R) : R :=
    integral family (fun y => density family theta y * g y).

  (** The mean of [F] over T outputs: draw a state x from [start], an output from x, and the rest
      from the column x of A. *)
  Fixpoint along_chain (family : Family) (A : mat X X) (theta start : mat X unit) (T : nat)
      (F : Sample -> R) : R :=
    match T with
    | O => F []
    | S T => Σ x : X, start x tt * emitted family (theta x tt)
               (fun y => along_chain family A theta (column A x) T (fun Y => F (y :: Y)))
    end.

  (** (A, θ, π⁰) is an HMM, and the sample is its output. *)
  Definition is_hmm (family : Family) (A : mat X X) (theta start : mat X unit) : Prop :=
    stochastic A /\ stochastic start /\
    forall x, is_expectation (fun _ => True) (emitted family (theta x tt)).
  Definition is_source {law : Law} family A theta start : Prop :=
    is_hmm family A theta start /\ forall T F, mean T F = along_chain family A theta start T F.

  (** (A3). A density is not negative. *)
  Definition densities_below (L : R) (family : Family) (theta : mat X unit) : Prop :=
    forall x y, 0 <= density family (theta x tt) y <= L.

  (** (61) from t = 0 on, and some constants G and ψ for which it holds. *)
  Definition geometrically_ergodic (A : mat X X) (G psi : R) : Prop :=
    exists pi : mat X unit, stochastic pi /\ A · pi = pi /\
      forall (start : mat X unit) t, stochastic start ->
        Σ x : X, Rabs ((power A t · start) x tt - pi x tt) <= 2 * G * psi ^ t.
  Definition mixing_constants (A : mat X X) : R * R :=
    epsilon (inhabits (0, 0))
      (fun '(G, psi) => 0 < G /\ 0 <= psi < 1 /\ geometrically_ergodic A G psi).
End Chain.

(** Section 5.1: the average of g(Y_l, Y_{l+1}, …) over l = 0 … T-1-span. With it, the empirical
    moments, which have the later time on the row index. *)
Definition time_average (span : nat) (g : (nat -> R) -> R) (Y : Sample) : R :=
  sum (axis := seq 0 (length Y - span)) (fun l => g (fun k => nth (l + k) Y 0))
  / INR (length Y - span).
Definition empirical_pairs {X} (t : nat) (Y : Sample) family (theta : mat X unit) : mat X X :=
  let f x := density family (theta x tt) in
  fun r s => time_average t (fun y => f s (y 0%nat) * f r (y t)) Y.
Definition empirical_triples {X} (Y : Sample) (c : X) family (theta : mat X unit) : mat X X :=
  let f x := density family (theta x tt) in
  fun r s => time_average 2 (fun y => f s (y 0%nat) * f c (y 1%nat) * f r (y 2%nat)) Y.

(** At each length, a change to one observation moves [F] by at most [l]. *)
Definition Hamming_Lipschitz (F : R -> Sample -> R) (l : R) : Prop :=
  forall T before y y' after, length (before ++ y :: after) = T ->
    Rabs (F (INR T) (before ++ y :: after) - F (INR T) (before ++ y' :: after)) <= l.
Definition Hamming_Lipschitz_entries {X Z} (F : R -> Sample -> mat X Z) (l : R) : Prop :=
  forall i j, Hamming_Lipschitz (fun T Y => F T Y i j) l.

(** The mean of a matrix, and the left side of (62). Only a natural number is a length. *)
Definition mean_entries {law : Law} {X Z} (F : Sample -> mat X Z) (T : R) : mat X Z :=
  fun i j => mean (rounded_down T) (fun Y => F Y i j).
Definition tail_probability {law : Law} (F : Sample -> R) (radius T : R) : R :=
  let k := rounded_down T in when (natural T) (Pr k (fun Y => Rabs (F Y - mean k F) > radius)) 0.

(** ** Limits. A random sequence is a function of the length T and of the sample. *)

Definition for_large_T (P : nat -> Prop) : Prop := exists from, forall T, (from <= T)%nat -> P T.
Definition fails_at_most {law : Law} (eta : R) (event : R -> Sample -> Prop) : Prop :=
  for_large_T (fun T => 1 - eta <= Pr T (event (INR T))).

(** The probability of [event] tends to 1. *)
Definition whp {law : Law} (event : R -> Sample -> Prop) : Prop :=
  forall eta, 0 < eta -> fails_at_most eta event.

(** An [error], which is always a norm, is o_P(1), or is O_P(T^a). *)
Definition o_P {law : Law} (error : R -> Sample -> R) : Prop :=
  forall bound, 0 < bound -> whp (fun T Y => error T Y <= bound).
Definition O_P {law : Law} (error : R -> Sample -> R) (a : R) : Prop :=
  forall eta, 0 < eta -> exists K, fails_at_most eta (fun T Y => error T Y <= K * Rpower T a).

(** The thresholds h_T of (28): they are Ω(T^a), tend to 0, or are c T^a. *)
Definition Thresholds : Type := R -> R.
Definition at_least_order (h : Thresholds) (a : R) : Prop :=
  exists c, 0 < c /\ for_large_T (fun T => c * Rpower (INR T) a <= h (INR T)).
Definition tends_to_zero (h : Thresholds) : Prop := Un_cv (fun T => h (INR T)) 0.
Definition power_law (h : Thresholds) (c a : R) : Prop :=
  forall T, (0 < T)%nat -> h (INR T) = c * Rpower (INR T) a.

(** ** Norms and singular values *)

Definition least_upper_bound (values : R -> Prop) : R := epsilon (inhabits 0) (is_lub values).

(** For a vector this is the Euclidean norm. *)
Definition frobenius {X Z} {rows : Axis X} {columns : Axis Z} (M : mat X Z) : R :=
  sqrt (Σ j : Z, Σ i : X, M i j * M i j).

Section Singular.
  Context {X : Type} {axis : Axis X}.

  (** The most and the least that a square matrix stretches a unit vector. *)
  Definition largest_singular_value (M : mat X X) : R :=
    least_upper_bound (fun x => exists v : mat X unit, frobenius v = 1 /\ x = frobenius (M · v)).
  Definition least_singular_value (M : mat X X) : R :=
    - least_upper_bound
        (fun x => exists v : mat X unit, frobenius v = 1 /\ x = - frobenius (M · v)).

  (** Leading singular vectors (u, v), with their joint sign such that uᵀw >= 0. *)
  Definition are_singular_vectors (M : mat X X) (w u v : mat X unit) : Prop :=
    let sigma := largest_singular_value M in
    frobenius u = 1 /\ frobenius v = 1 /\ M · v = sigma ⊙ u /\ M ᵀ · u = sigma ⊙ v /\
    (u ᵀ · w) tt tt >= 0.
  Definition singular_vectors (M : mat X X) (w : mat X unit) : mat X unit * mat X unit :=
    epsilon (inhabits (filled 0, filled 0)) (fun '(u, v) => are_singular_vectors M w u v).

  (** The estimate (29). *)
  Definition nearest_stochastic (M : mat X X) : mat X X :=
    epsilon (inhabits identity) (fun P => stochastic P /\
      forall Q, stochastic Q -> frobenius (P ⊖ M) <= frobenius (Q ⊖ M)).
End Singular.

(** ** Appendices D.5 and D.6: functions on a box

    A function on [low, high] × [0, 1] is given in the coordinates (s, t) of the unit square, which
    stand for the point (low + (high - low) s, t). *)

Definition in_box (low high x y : R) : Prop := ((x >= low /\ x <= high) /\ y >= 0) /\ y <= 1.
Definition square_supremum (f : R -> R -> R) : R :=
  least_upper_bound (fun x => exists s t, in_box 0 1 s t /\ x = f s t).
Definition box_supremum (f : R -> R -> R) (low high : R) : R :=
  when (low <= high) (square_supremum f) 0.

(** ε(δ): the infimum of top - f where the squared distance is at least δ², and of 1 elsewhere. *)
Definition shortfall (f : R -> R -> R) (top : R) (squared : R -> R -> R) (delta : R) : R :=
  - square_supremum (fun s t => when (squared s t >= delta ^ 2) (f s t - top) (-1)).

(** A random function is Lipschitz with a constant that is O_P(1). *)
Definition equicontinuous {law : Law} (f : R -> Sample -> R -> R -> R) : Prop :=
  forall eta, 0 < eta -> exists K, fails_at_most eta (fun T Y =>
    forall s t s' t', in_box 0 1 s t -> in_box 0 1 s' t' ->
      Rabs (f T Y s t - f T Y s' t') <= K * (Rabs (s - s') + Rabs (t - t'))).
Definition equicontinuous_entries {law : Law} {X Z} (f : R -> Sample -> R -> R -> mat X Z) : Prop :=
  forall i j, equicontinuous (fun T Y s t => f T Y s t i j).

Section Objective.
  Context {size : Size} (A_bar : mat merged merged) (sigma : R) (u v : mat merged unit) (kappa : R).

  (** The least entry of γ' times the matrix (33), at (γ', β') = (x, y). *)
  Definition objective (x y : R) : R :=
    let B : mat merged state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 1; 1⟧⟧ in
    let C : mat state merged := ⟦i => ⟦j => δ i j; 0⟧; ⟦j => 0; y⟧; ⟦j => 0; 1 - y⟧⟧ in
    let b : mat state unit := ⟪i => 0; 1; -1⟫ in
    let c : mat state unit := ⟪i => 0; 1 - y; - y⟫ in
    let Q := x ⊙ C · A_bar · B ⊕ (x ^ 2) ⊙ C · u · c ᵀ ⊕ sigma ⊙ b · v ᵀ · B
             ⊕ (x * kappa) ⊙ b · c ᵀ in
    minimum (fun i => minimum (fun j => Q i j) (fun _ => True)) (fun _ => True).

  (** (63): a point of [0, high] × [0, 1] at which it is largest. *)
  Definition maximiser (high : R) : R * R :=
    epsilon (inhabits (0, 0)) (fun '(x, y) => in_box 0 high x y /\
      forall x' y', in_box 0 high x' y' -> objective x' y' <= objective x y).
End Objective.
