(* Written by ahmm certify. *)
(** What Coq is asked to confirm about Weiss and Nadler, "Learning Parametric-Output HMMs with Two
    Aliased States" (ICML 2015): the definitions, the paper's notation, and then the statements.
    They need only Coq's standard library, and hold no proof. Certificate.v has a theorem for each
    statement that is certified, and proves the negation of each whose name ends in 'printed or
    'vacuous. To read one result, search for its name, such as lemma_8, and then for those in it. *)

(** * States, matrices and chains *)

From Coq Require Export Reals List ClassicalEpsilon.
Export ListNotations.
Open Scope R_scope.

(** [states k] has k elements: those of [states (k-1)], and then [None]. *)
Fixpoint states (k : nat) : Type :=
  match k with O => Empty_set | S k => option (states k) end.
Fixpoint in_order (k : nat) : list (states k) :=
  match k with O => [] | S k => map Some (in_order k) ++ [None] end.

(** A [Size] is any number n >= 3 of states. [plain] holds the states 1 ... n-2, which are not
    aliased; [merged] adds n-1, and [state] adds n. *)
Class Size := n_minus_3 : nat.
Definition plain {size : Size} : Type := states (S n_minus_3).
Definition merged {size : Size} : Type := option plain.
Definition state {size : Size} : Type := option merged.
Coercion of_plain {size : Size} (i : plain) : merged := Some i.
Coercion of_merged {size : Size} (r : merged) : state := Some r.
Definition n_minus_1 {size : Size} : merged := None.
Definition n {size : Size} : state := None.

(** An [Axis] lists what a sum ranges over. *)
Class Axis (T : Type) := elements : list T.
#[global] Typeclasses Opaque Size plain merged state.
#[global] Instance unit_axis : Axis unit := [tt].
#[global] Instance states_axis k : Axis (states k) := in_order k.
#[global] Instance plain_axis {size : Size} : Axis plain := in_order (1 + n_minus_3).
#[global] Instance merged_axis {size : Size} : Axis merged := in_order (2 + n_minus_3).
#[global] Instance state_axis {size : Size} : Axis state := in_order (3 + n_minus_3).

Definition sum {T} {axis : Axis T} (f : T -> R) : R := fold_right (fun x s => f x + s) 0 elements.
Notation "'Σ' x : T , e" := (sum (fun x : T => e))
  (at level 41, x name, T at level 99, e at level 41).

Definition when (P : Prop) (a b : R) : R := if excluded_middle_informative P then a else b.
Definition identity {T} (x y : T) : R := when (x = y) 1 0.
Definition δ {size : Size} (x y : state) : R := identity x y.

(** The least and the greatest [f i] with [P i]. [epsilon] picks a value that has a property, if
    there is one. A statement that needs one says that there is. *)
Definition extreme {T} (beyond : R -> R -> Prop) (f : T -> R) (P : T -> Prop) (x : R) : Prop :=
  (forall i, P i -> beyond x (f i)) /\ exists i, P i /\ x = f i.
Definition minimum {T} (f : T -> R) P : R := epsilon (inhabits 0) (extreme Rle f P).
Definition maximum {T} (f : T -> R) P : R := epsilon (inhabits 0) (extreme Rge f P).

(** A matrix is a function of its row and its column. A vector [v] has the one column [tt], so its
    entries are the [v i tt], and the number uᵀv is [(u ᵀ · v) tt tt]. *)
Definition mat (S T : Type) : Type := S -> T -> R.
Definition filled {S T} (c : R) : mat S T := fun _ _ => c.
Definition add {S T} (A B : mat S T) : mat S T := fun i j => A i j + B i j.
Definition subtract {S T} (A B : mat S T) : mat S T := fun i j => A i j - B i j.
Definition scale {S T} (c : R) (A : mat S T) : mat S T := fun i j => c * A i j.
Definition product {S T U} {axis : Axis T} (A : mat S T) (B : mat T U) : mat S U :=
  fun i j => Σ k : T, A i k * B k j.
Definition transpose {S T} (A : mat S T) : mat T S := fun i j => A j i.
Definition diag {T} (v : mat T unit) : mat T T := fun i j => identity i j * v i tt.
Definition column {S T} (A : mat S T) (j : T) : mat S unit := fun i _ => A i j.
Definition entrywise {S T} (holds : R -> R -> Prop) (A B : mat S T) : Prop :=
  forall i j, holds (A i j) (B i j).

Infix "⊕" := add (at level 50, left associativity).
Infix "⊖" := subtract (at level 50, left associativity).
Infix "·" := product (at level 40, left associativity).
Infix "⊙" := scale (at level 39, right associativity).
Notation "A 'ᵀ'" := (transpose A) (at level 8, left associativity).

Fixpoint power {T} {axis : Axis T} (A : mat T T) (k : nat) : mat T T :=
  match k with O => identity | 1%nat => A | S k => power A k · A end.

Definition inverts {T} {axis : Axis T} (A X : mat T T) : Prop :=
  A · X = identity /\ X · A = identity.
Definition invertible {T} {axis : Axis T} (A : mat T T) : Prop := exists X, inverts A X.
Definition inverse {T} {axis : Axis T} (A : mat T T) : mat T T :=
  epsilon (inhabits identity) (inverts A).

(** Rows, or the entries of a row, by blocks: at a plain state i, at n-1, and at n. *)
Definition two_blocks {size : Size} {X} (f : plain -> X) (a : X) (r : merged) : X :=
  match r with Some i => f i | None => a end.
Definition three_blocks {size : Size} {X} (f : plain -> X) (a b : X) (z : state) : X :=
  match z with Some r => two_blocks f a r | None => b end.
Notation "⟦ i => e ; a ⟧" := (two_blocks (fun i => e) a) (i name).
Notation "⟦ i => e ; a ; b ⟧" := (three_blocks (fun i => e) a b) (i name).

(** A vector by the same blocks. *)
Notation "⟪ i => e ; a ⟫" := ⟦i => fun _ : unit => e; fun _ : unit => a⟧ (i name, only parsing).
Notation "⟪ i => e ; a ; b ⟫" := ⟦i => fun _ : unit => e; fun _ : unit => a; fun _ : unit => b⟧
  (i name, only parsing).

(** Columns are the states that a chain leaves, as in the paper. *)
Definition stochastic {S T} {axis : Axis S} (A : mat S T) : Prop :=
  (forall i j, 0 <= A i j) /\ forall j, Σ i : S, A i j = 1.

(** Irreducible and aperiodic: some number of steps can lead from any state to any state. *)
Definition ergodic {T} {axis : Axis T} (A : mat T T) : Prop :=
  exists k, forall i j, 0 < power A k i j.
(** * Hidden Markov models *)


(** A family of outputs: the density of each parameter at each observation, and the integral over
    observations. Both are real numbers, which can stand for symbols or for vectors. *)
Definition Family : Type := (R -> R -> R) * ((R -> R) -> R).
Definition density (family : Family) (theta y : R) : R := fst family theta y.
Definition integral (family : Family) (g : R -> R) : R := snd family g.

(** (A1): no list of at most [order] distinct parameters has linearly dependent densities. *)
Definition independent (family : Family) (order : R) : Prop :=
  forall (thetas : list R) (a : R -> R), NoDup thetas -> INR (length thetas) <= order ->
    (forall y, sum (axis := thetas) (fun theta => a theta * density family theta y) = 0) ->
    forall theta, In theta thetas -> a theta = 0.

Section Outputs.
  Context {T : Type} {axis : Axis T}.

  (** The density that each state gives to the observation y, and a combination of them. *)
  Definition densities (family : Family) (theta : mat T unit) (y : R) : mat T unit :=
    fun i _ => density family (theta i tt) y.
  Definition mixture (family : Family) (theta : mat T unit) (a : T -> R) (y : R) : R :=
    Σ i : T, a i * density family (theta i tt) y.

  (** (1), and what makes it an inner product: on products of combinations of these densities the
      integral is linear, and that of a square is positive unless the square is zero. *)
  Definition is_kernel (K : mat T T) (theta : mat T unit) (family : Family) : Prop :=
    let inner g h := integral family (fun y => g y * h y) in
    let mix := mixture family theta in
    (forall i j, K i j = inner (density family (theta i tt)) (density family (theta j tt))) /\
    (forall a b, inner (mix a) (mix b) = Σ i : T, Σ j : T, a i * K i j * b j) /\
    forall a y, mix a y <> 0 -> 0 < inner (mix a) (mix a).

  (** Section 2: P(x), P(y | x), and P_{H,k}(y) as the sum of their product over all paths x of
      length k. Lists begin at time 0, and an observation is given by its [densities]. *)
  Fixpoint path_probability (A : mat T T) (start : mat T unit) (x : list T) : R :=
    match x with [] => 1 | z :: later => start z tt * path_probability A (column A z) later end.
  Fixpoint given_path (y : list (mat T unit)) (x : list T) : R :=
    match y, x with f :: y, z :: x => f z tt * given_path y x | _, _ => 1 end.
  Fixpoint over_paths (k : nat) (F : list T -> R) : R :=
    match k with O => F [] | S k => Σ z : T, over_paths k (fun later => F (z :: later)) end.
  Definition output_law (A : mat T T) (start : mat T unit) (y : list (mat T unit)) : R :=
    over_paths (length y) (fun x => given_path y x * path_probability A start x).
End Outputs.

(** Section 4: two models (A, θ, π⁰) are equivalent if they give every sequence the same density.
    A model is minimal if no HMM with fewer states is equivalent to it. *)
Definition equivalent {S T} {first : Axis S} {second : Axis T} (family : Family)
    (A : mat S S) (theta start : mat S unit) (A' : mat T T) (theta' start' : mat T unit) : Prop :=
  forall y : list R, output_law A start (map (densities family theta) y)
                   = output_law A' start' (map (densities family theta') y).
Definition minimal {T} {axis : Axis T} (family : Family) (A : mat T T) (theta start : mat T unit) :=
  forall k (A' : mat (states k) (states k)) (theta' start' : mat (states k) unit),
    (k < length axis)%nat -> stochastic A' -> stochastic start' ->
    ~ equivalent family A theta start A' theta' start'.

(** The sets of the plane that are open, and those that no two open sets split. *)
Definition open_in_plane (U : R -> R -> Prop) : Prop :=
  forall x y, U x y ->
    exists r, 0 < r /\ forall x' y', Rabs (x' - x) < r -> Rabs (y' - y) < r -> U x' y'.
Definition connected (G : R -> R -> Prop) : Prop :=
  forall U V, open_in_plane U -> open_in_plane V ->
    (forall x y, G x y -> (U x y <-> ~ V x y)) ->
    (forall x y, G x y -> U x y) \/ (forall x y, G x y -> V x y).

Section Aliased.
  Context {size : Size}.

  (** A sequence y_0 … y_{k-1} with k >= 1, as the n-1 distinct densities at y_0 and at the later
      ones. They may be any numbers. State n has the density of state n-1. *)
  Definition Observations : Type := mat merged unit * list (mat merged unit).
  Definition aliased (f : mat merged unit) : mat state unit :=
    fun z => f (match z with Some r => r | None => n_minus_1 end).
  Definition aliased_law (A : mat state state) (start : mat state unit) (y : Observations) : R :=
    output_law A start (map aliased (fst y :: snd y)).

  (** The vector T(y_{k-1}) A … A T(y_0) π⁰ of (34) and (35). [spread] is [aliased] for a model
      with n states, and changes nothing for one with n-1. *)
  Definition forward {T} {axis : Axis T} (spread : mat merged unit -> mat T unit)
      (A : mat T T) (start : mat T unit) (y : Observations) : mat T unit :=
    fold_left (fun v f => diag (spread f) · A · v) (snd y) (diag (spread (fst y)) · start).

  (** Section 4.2: from the stationary start, the law determines the transition matrix among the
      models with these outputs, up to the one renumbering that keeps the outputs. *)
  Definition swapped (z : state) : state := ⟦i => (i : state); n; n_minus_1⟧ z.
  Definition identifiable (A : mat state state) : Prop :=
    forall pi A' start', stochastic pi -> A · pi = pi -> stochastic A' -> stochastic start' ->
      (forall y, aliased_law A pi y = aliased_law A' start' y) ->
      A' = A \/ A' = fun i j => A (swapped i) (swapped j).

  (** The matrix S(τ_{n-1}, τ_n) of Section 4.2, and the region Γ_H of (10). *)
  Definition mixing (x y : R) : mat state state :=
    ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; x; y⟧; ⟦j => 0; 1 - x; 1 - y⟧⟧.
  Definition feasible (A : mat state state) (x y : R) : Prop :=
    x > y /\ entrywise Rge (inverse (mixing x y) · A · mixing x y) (filled 0).

  (** Names for what two proofs show to exist. First, the transition matrix of an HMM with n-1
      states and the outputs θ̄ that has the law of (A, θ, π⁰). *)
  Definition smaller (A : mat state state) (start : mat state unit) : mat merged merged :=
    epsilon (inhabits identity) (fun A' => stochastic A' /\
      exists start', forall y, aliased_law A start y = output_law A' start' (fst y :: snd y)).

  (** Second, a permutation matrix P and a change of basis M that carry (A, θ) to (A', θ'). *)
  Definition carries (A : mat state state) (theta : mat state unit) A' theta'
      (pair : mat state state * mat state state) : Prop :=
    let (P, M) := pair in
    (stochastic P /\ inverts P (P ᵀ) /\ theta' = P · theta) /\
    (invertible M /\ M · diag theta = diag theta · M /\ forall j, Σ i : state, M i j = 1) /\
    M n_minus_1 n_minus_1 >= M n_minus_1 n /\ A' = P · (inverse M · A · M) · inverse P.
  Definition matching A theta A' theta' : mat state state * mat state state :=
    epsilon (inhabits (identity, identity)) (carries A theta A' theta').
End Aliased.
(** * The sample, its limits, and the estimates *)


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

(** * The paper's notation, in the order in which it is needed *)

Section Notation.
Context {size : Size} {law : Law}.

(** ** Section 2 *)

(** n *)
Definition number_of_states : R := Σ z : state, 1.

(** (A1) *)
Definition A1 (family : Family) : Prop := independent family number_of_states.

(** θ̅ has distinct entries *)
Definition theta_bar_has_distinct_entries (theta_bar : mat merged unit) : Prop :=
  forall (r : merged) (s : merged), theta_bar r tt = theta_bar s tt -> δ r s = 1.

(** 𝟏 *)
Definition ones : mat state unit := ⟪i => 1; 1; 1⟫.

(** A is stochastic *)
Definition is_stochastic (A : mat state state) : Prop :=
  entrywise Rge A (filled 0) /\ ones ᵀ · A = filled 1.

(** (A2) *)
Definition A2 (A : mat state state) (pi : mat state unit) : Prop :=
  entrywise Rgt pi (filled 0) /\ (ones ᵀ · pi) tt tt = 1 /\ A · pi = pi /\ ergodic A.

(** π^0 is stochastic *)
Definition is_distribution (pi_0 : mat state unit) : Prop :=
  entrywise Rge pi_0 (filled 0) /\ (ones ᵀ · pi_0) tt tt = 1.

(** (A1), corrected to order 2n *)
Definition A1_corrected_to_order_2n (family : Family) : Prop :=
  independent family (2 * number_of_states).

(** 𝟏_(n-1) *)
Definition merged_ones : mat merged unit := ⟪i => 1; 1⟫.

(** A' is stochastic *)
Definition is_merged_stochastic (A_rival : mat merged merged) : Prop :=
  entrywise Rge A_rival (filled 0) /\ merged_ones ᵀ · A_rival = filled 1.

(** π' is stochastic *)
Definition is_merged_distribution (pi_rival : mat merged unit) : Prop :=
  entrywise Rge pi_rival (filled 0) /\ (merged_ones ᵀ · pi_rival) tt tt = 1.

(** B *)
Definition B : mat merged state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 1; 1⟧⟧.

(** θ *)
Definition theta (theta_bar : mat merged unit) : mat state unit := B ᵀ · theta_bar.

(** ** Section 3 *)

(** π_n̅ *)
Definition pi_n_bar (pi : mat state unit) : R := pi n_minus_1 tt + pi n tt.

(** β *)
Definition beta (pi : mat state unit) : R := pi n_minus_1 tt / pi_n_bar pi.

(** π̅ *)
Definition pi_bar (pi : mat state unit) : mat merged unit := ⟪i => pi i tt; pi_n_bar pi⟫.

(** C_β *)
Definition C_beta (pi : mat state unit) : mat state merged :=
  ⟦i => ⟦j => δ i j; 0⟧; ⟦j => 0; beta pi⟧; ⟦j => 0; 1 - beta pi⟧⟧.

(** P(k1|k2) *)
Definition P (A : mat state state) (k1 : state) (k2 : state) : R := A k1 k2.

(** P(k1|n̅) *)
Definition P_given_n_bar (A : mat state state) (pi : mat state unit) (k1 : state) : R :=
  beta pi * P A k1 n_minus_1 + (1 - beta pi) * P A k1 n.

(** P(n̅|k1) *)
Definition P_n_bar_given (A : mat state state) (k1 : state) : R := P A n_minus_1 k1 + P A n k1.

(** P(n̅|n̅) *)
Definition P_n_bar_given_n_bar (A : mat state state) (pi : mat state unit) : R :=
  beta pi * P_n_bar_given A n_minus_1 + (1 - beta pi) * P_n_bar_given A n.

(** A̅ *)
Definition A_bar (A : mat state state) (pi : mat state unit) : mat merged merged :=
  ⟦i => ⟦j => A i j; P_given_n_bar A pi i⟧; ⟦j => P_n_bar_given A j; P_n_bar_given_n_bar A pi⟧⟧.

(** α_k1 *)
Definition alpha (A : mat state state) (k1 : state) : R :=
  when (P_n_bar_given A k1 > 0) (P A n_minus_1 k1 / P_n_bar_given A k1) 0.

(** δ^out *)
Definition delta_out (A : mat state state) : mat merged unit :=
  ⟪i => P A i n_minus_1 - P A i n; P_n_bar_given A n_minus_1 - P_n_bar_given A n⟫.

(** δ^in *)
Definition delta_in (A : mat state state) (pi : mat state unit) : mat merged unit :=
  ⟪j => (alpha A j - beta pi) * P_n_bar_given A j;
   beta pi * (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
     + (1 - beta pi) * (alpha A n - beta pi) * P_n_bar_given A n⟫.

(** κ *)
Definition kappa (A : mat state state) (pi : mat state unit) : R :=
  (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
    - (alpha A n - beta pi) * P_n_bar_given A n.

(** ** Section 4 *)

(** H is minimal from its stationary start *)
Definition H_is_minimal_from_its_stationary_start (A : mat state state)
    (pi : mat state unit) : Prop :=
  delta_out A <> filled 0 /\ delta_in A pi <> filled 0.

(** S(τ_(n-1), τ_n) *)
Definition S (x : R) (y : R) : mat state state :=
  ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; x; y⟧; ⟦j => 0; 1 - x; 1 - y⟧⟧.

(** I_n *)
Definition I_n : mat state state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 1; 0⟧; ⟦j => 0; 0; 1⟧⟧.

(** A_H(τ_(n-1), τ_n) *)
Definition A_H (A : mat state state) (x : R) (y : R) : mat state state :=
  inverse (S x y) · A · S x y.

(** sign(X1) *)
Definition sign (X1 : R) : R := when (X1 > 0) 1 (when (X1 < 0) (-1) 0).

(** a̅_k1 *)
Definition a_bar (A : mat state state) (k1 : state) : mat merged unit := column (B · A) k1.

(** t^+_k1 *)
Definition t_plus (A : mat state state) (k1 : merged) : R :=
  ((1/2) * (1 + sign (delta_out A k1 tt)) - a_bar A n k1 tt) / delta_out A k1 tt.

(** τ^max_(n-1) *)
Definition tau_max_n_1 (A : mat state state) : R :=
  minimum (fun (i : plain) => t_plus A i) (fun (i : plain) => delta_out A i tt <> 0).

(** (τ_(n-1), τ_n) ∈Γ_H *)
Definition in_Gamma_H (A : mat state state) (x : R) (y : R) : Prop :=
  x > y /\ entrywise Rge (A_H A x y) (filled 0).

(** Π is a permutation matrix *)
Definition is_a_permutation_matrix (Pi : mat state state) : Prop :=
  entrywise Rge Pi (filled 0) /\ Pi · Pi ᵀ = I_n /\ invertible Pi.

(** such Π, τ_(n-1), τ_n exist *)
Definition such_Pi_and_tau_exist (A : mat state state) (A_prime : mat state state)
    (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit)
    (theta_prime : mat state unit) : Prop :=
  (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
  (is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
   (theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
    pi_prime
      = fst (matching A (theta theta_bar) A_prime theta_prime)
          · (inverse
               (S (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
                  (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n))
               · pi) /\
    A_prime
      = fst (matching A (theta theta_bar) A_prime theta_prime)
          · A_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
              (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
          · inverse (fst (matching A (theta theta_bar) A_prime theta_prime)))).

(** T_θ(f(y)) *)
Definition T_theta (f : mat merged unit) : mat state state := diag (B ᵀ · f).

(** ** Section 5 *)

(** 𝒦 *)
Definition KK (K_bar : mat merged merged) : mat state state := B ᵀ · K_bar · B.

(** 𝔼[f_(θ_k1)(Y_0) f_(θ_k2)(Y_1)] *)
Definition pair_moment_at_lag_1 (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (k1 : state) (k2 : state) : R :=
  ((column (KK K_bar) k2) ᵀ · (power A 1 · (diag (column (KK K_bar) k1) · pi))) tt tt.

(** 𝔼[f_(θ_k1)(Y_0) f_(θ_k2)(Y_2)] *)
Definition pair_moment_at_lag_2 (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (k1 : state) (k2 : state) : R :=
  ((column (KK K_bar) k2) ᵀ · (power A 2 · (diag (column (KK K_bar) k1) · pi))) tt tt.

(** 𝔼[f_(θ_k1)(Y_0) f_(θ_k2)(Y_3)] *)
Definition pair_moment_at_lag_3 (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (k1 : state) (k2 : state) : R :=
  ((column (KK K_bar) k2) ᵀ · (power A 3 · (diag (column (KK K_bar) k1) · pi))) tt tt.

(** 𝔼[f_(θ_k1)(Y_0) f_(θ_k2)(Y_1) f_(θ_k3)(Y_2)] *)
Definition triple_moment (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
    (k1 : state) (k2 : state) (k3 : state) : R :=
  ((column (KK K_bar) k3) ᵀ
     · (A · (diag (column (KK K_bar) k2) · (A · (diag (column (KK K_bar) k1) · pi)))))
    tt tt.

(** (12), corrected *)
Definition equation_12_corrected (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
    (raw_M3 : mat merged merged) : Prop :=
  (forall (r : merged) (s : merged), raw_M1 r s = pair_moment_at_lag_1 A K_bar pi s r) /\
  (forall (r : merged) (s : merged), raw_M2 r s = pair_moment_at_lag_2 A K_bar pi s r) /\
  (forall (r : merged) (s : merged), raw_M3 r s = pair_moment_at_lag_3 A K_bar pi s r).

(** (13), corrected *)
Definition equation_13_corrected (raw_G : state -> mat merged merged) (A : mat state state)
    (K_bar : mat merged merged) (pi : mat state unit) (c : merged) : Prop :=
  forall (r : merged) (s : merged), raw_G c r s = triple_moment A K_bar pi s c r.

(** M^(1) *)
Definition M_1 (K_bar : mat merged merged) (pi : mat state unit)
    (raw_M1 : mat merged merged) : mat merged merged :=
  inverse K_bar · raw_M1 · inverse K_bar · inverse (diag (pi_bar pi)).

(** M^(2) *)
Definition M_2 (K_bar : mat merged merged) (pi : mat state unit)
    (raw_M2 : mat merged merged) : mat merged merged :=
  inverse K_bar · raw_M2 · inverse K_bar · inverse (diag (pi_bar pi)).

(** M^(3) *)
Definition M_3 (K_bar : mat merged merged) (pi : mat state unit)
    (raw_M3 : mat merged merged) : mat merged merged :=
  inverse K_bar · raw_M3 · inverse K_bar · inverse (diag (pi_bar pi)).

(** G^(k1) *)
Definition G (K_bar : mat merged merged) (pi : mat state unit) (raw_G : mat merged merged)
    (k1 : state) : mat merged merged :=
  inverse K_bar · raw_G · inverse K_bar · inverse (diag (pi_bar pi)).

(** R^(2) *)
Definition R_2 (K_bar : mat merged merged) (pi : mat state unit) (raw_M1 : mat merged merged)
    (raw_M2 : mat merged merged) : mat merged merged :=
  M_2 K_bar pi raw_M2 ⊖ power (M_1 K_bar pi raw_M1) 2.

(** R^(3) *)
Definition R_3 (K_bar : mat merged merged) (pi : mat state unit) (raw_M1 : mat merged merged)
    (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) : mat merged merged :=
  M_3 K_bar pi raw_M3 ⊖ M_2 K_bar pi raw_M2 · M_1 K_bar pi raw_M1
    ⊖ M_1 K_bar pi raw_M1 · M_2 K_bar pi raw_M2 ⊕ power (M_1 K_bar pi raw_M1) 3.

(** F^(k1) *)
Definition F (K_bar : mat merged merged) (pi : mat state unit) (raw_G : mat merged merged)
    (raw_M1 : mat merged merged) (k1 : merged) : mat merged merged :=
  G K_bar pi raw_G k1 ⊖ M_1 K_bar pi raw_M1 · diag (column K_bar k1) · M_1 K_bar pi raw_M1.

(** (12), corrected, without aliasing *)
Definition equation_12_corrected_without_aliasing (K_bar : mat merged merged)
    (X : mat merged merged) (p : mat merged unit) (raw_M1 : mat merged merged)
    (raw_M2 : mat merged merged) : Prop :=
  (forall (r : merged) (s : merged),
     raw_M1 r s = ((column K_bar r) ᵀ · power X 1 · diag (column K_bar s) · p) tt tt) /\
  (forall (r : merged) (s : merged),
     raw_M2 r s = ((column K_bar r) ᵀ · power X 2 · diag (column K_bar s) · p) tt tt).

(** R^(2) *)
Definition R_2_of_lemma_5 (K_bar : mat merged merged) (p : mat merged unit)
    (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) : mat merged merged :=
  inverse K_bar · raw_M2 · inverse K_bar · inverse (diag p)
    ⊖ power (inverse K_bar · raw_M1 · inverse K_bar · inverse (diag p)) 2.

(** (A3) *)
Definition A3 (L : R) (family : Family) (theta_bar : mat merged unit) : Prop :=
  L > 0 /\ densities_below L family theta_bar.

(** ℋ_0 *)
Definition HH_0 (A : mat state state) : Prop := delta_out A = filled 0.

(** M̂^(1) *)
Definition M_hat_1 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : mat merged merged :=
  inverse K_bar · empirical_pairs 1 Y family theta_bar · inverse K_bar
    · inverse (diag (pi_bar pi)).

(** ‖R̂^(2)‖^2 *)
Definition matrix_norm_squared (second : mat merged merged) : R :=
  Σ k : merged, ((column second k) ᵀ · column second k) tt tt.

(** ‖u‖^2 *)
Definition norm_squared (u : mat merged unit) : R := (u ᵀ · u) tt tt.

(** σ^2 *)
Definition sigma_squared (A : mat state state) (pi : mat state unit) : R :=
  norm_squared (delta_out A) * norm_squared (delta_in A pi).

(** ⟨u, X2⟩ *)
Definition inner (u : mat merged unit) (X2 : mat merged unit) : R := (u ᵀ · X2) tt tt.

(** γ *)
Definition gamma (A : mat state state) (u : mat merged unit) : R :=
  inner u (delta_out A) / norm_squared u.

(** c_β *)
Definition c_beta (pi : mat state unit) : mat state unit := ⟪i => 0; 1 - beta pi; - beta pi⟫.

(** b *)
Definition b : mat state unit := ⟪i => 0; 1; (-1)⟫.

(** ⟨R̂^(3), R̂^(2)⟩ *)
Definition matrix_inner (third : mat merged merged) (second : mat merged merged) : R :=
  Σ k : merged, ((column third k) ᵀ · column second k) tt tt.

(** κ̂ *)
Definition kappa_hat (second : mat merged merged) (third : mat merged merged) : R :=
  when (matrix_norm_squared second <> 0)
    (matrix_inner third second / matrix_norm_squared second) 0.

(** C_β' *)
Definition C (beta_p : R) : mat state merged :=
  ⟦i => ⟦j => δ i j; 0⟧; ⟦j => 0; beta_p⟧; ⟦j => 0; 1 - beta_p⟧⟧.

(** c_β' *)
Definition c (beta_p : R) : mat state unit := ⟪i => 0; 1 - beta_p; - beta_p⟫.

(** A'_H(γ', β') *)
Definition A_prime_H (A : mat state state) (pi : mat state unit) (sigma : R)
    (u : mat merged unit) (v : mat merged unit) (gamma_p : R) (beta_p : R) : mat state state :=
  C beta_p · A_bar A pi · B
    ⊕ (gamma_p ⊙ C beta_p · u · (c beta_p) ᵀ ⊕ (sigma / gamma_p) ⊙ b · v ᵀ · B
         ⊕ kappa A pi ⊙ b · (c beta_p) ᵀ).

(** Q_H(γ', β') *)
Definition Q_H (A : mat state state) (pi : mat state unit) (sigma : R) (u : mat merged unit)
    (v : mat merged unit) (gamma_p : R) (beta_p : R) : mat state state :=
  gamma_p ⊙ C beta_p · A_bar A pi · B ⊕ (gamma_p ^ 2) ⊙ C beta_p · u · (c beta_p) ᵀ
    ⊕ sigma ⊙ b · v ᵀ · B ⊕ (gamma_p * kappa A pi) ⊙ b · (c beta_p) ᵀ.

(** min(X) *)
Definition min_entry (square : mat state state) : R :=
  minimum
    (fun (z : state) => minimum (fun (z' : state) => square z z') (fun (z' : state) => True))
    (fun (z : state) => True).

(** h(γ', β') *)
Definition h (A : mat state state) (pi : mat state unit) (sigma : R) (u : mat merged unit)
    (v : mat merged unit) (gamma_p : R) (beta_p : R) : R :=
  min_entry (Q_H A pi sigma u v gamma_p beta_p).

(** ** Section 6 *)

(** A is the matrix of Section 6 *)
Definition A_is_the_matrix_of_Section_6 (A : mat state state) (i : plain) (j : plain) : Prop :=
  number_of_states = 4 /\
  A i i = (3/10) /\
  A i j = (1/4) /\
  A i n_minus_1 = 0 /\
  A i n = (4/5) /\
  A j i = (3/5) /\
  A j j = (1/4) /\
  A j n_minus_1 = (1/5) /\
  A j n = 0 /\
  A n_minus_1 i = 0 /\
  A n_minus_1 j = (1/2) /\
  A n_minus_1 n_minus_1 = (1/10) /\
  A n_minus_1 n = (1/10) /\
  A n i = (1/10) /\
  A n j = 0 /\
  A n n_minus_1 = (7/10) /\
  A n n = (1/10).

(** σ≈ 0.3018 *)
Definition sigma_approx_0_3018 (A : mat state state) (pi : mat state unit) : Prop :=
  sigma_squared A pi >= (1456849/16000000) /\ sigma_squared A pi <= (36445369/400000000).

(** σ≈ 0.33 *)
Definition sigma_approx_0_33 (A : mat state state) (pi : mat state unit) : Prop :=
  sigma_squared A pi >= (169/1600) /\ sigma_squared A pi <= (4489/40000).

(** X1≈ 0.3927 *)
Definition approx_0_3927 (X1 : R) : Prop := X1 >= (7853/20000) /\ X1 <= (1571/4000).

(** X1≈ 0.1018 *)
Definition approx_0_1018 (X1 : R) : Prop := X1 >= (407/4000) /\ X1 <= (2037/20000).

(** X1≈ 0.453 *)
Definition approx_0_453 (X1 : R) : Prop := X1 >= (181/400) /\ X1 <= (907/2000).

(** X1≈ 0.087 *)
Definition approx_0_087 (X1 : R) : Prop := X1 >= (173/2000) /\ X1 <= (7/80).

(** ** Appendix B *)

(** π^0_n̅ *)
Definition pi_0_n_bar (pi_0 : mat state unit) : R := pi_0 n_minus_1 tt + pi_0 n tt.

(** β^0 *)
Definition beta_0 (pi_0 : mat state unit) : R := pi_0 n_minus_1 tt / pi_0_n_bar pi_0.

(** H is minimal *)
Definition H_is_minimal (A : mat state state) (family : Family) (pi_0 : mat state unit)
    (theta_bar : mat merged unit) : Prop :=
  forall (A_rival : mat merged merged) (theta_rival : mat merged unit)
      (pi_rival : mat merged unit),
    is_merged_stochastic A_rival /\ is_merged_distribution pi_rival ->
    ~ equivalent family A (theta theta_bar) pi_0 A_rival theta_rival pi_rival.

(** H is minimal iff δ^out ≠ 0 *)
Definition H_is_minimal_iff (A : mat state state) (family : Family) (pi_0 : mat state unit)
    (theta_bar : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> H_is_minimal A family pi_0 theta_bar) /\
  (H_is_minimal A family pi_0 theta_bar -> delta_out A <> filled 0).

(** H is minimal iff δ^out ≠ 0 ∧ δ^in ≠ 0 *)
Definition H_is_minimal_iff_of_theorem_1_printed (A : mat state state) (family : Family)
    (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit) : Prop :=
  (delta_out A <> filled 0 /\ delta_in A pi <> filled 0 -> H_is_minimal A family pi_0 theta_bar) /\
  (H_is_minimal A family pi_0 theta_bar -> delta_out A <> filled 0 /\ delta_in A pi <> filled 0).

(** Ã *)
Definition A_tilde (A : mat state state) (pi : mat state unit) : mat state state :=
  C_beta pi · A_bar A pi · B.

(** T_θ̅(f(y)) *)
Definition T_theta_bar (f : mat merged unit) : mat merged merged := diag f.

(** A” *)
Definition A_prime_prime (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit)
    (theta_bar : mat merged unit) : mat state state :=
  C_beta pi · smaller A pi_0 · B.

(** δ^out” *)
Definition delta_out_prime_prime (A : mat state state) (pi : mat state unit)
    (pi_0 : mat state unit) (theta_bar : mat merged unit) : mat merged unit :=
  column (B · A_prime_prime A pi pi_0 theta_bar) n_minus_1
    ⊖ column (B · A_prime_prime A pi pi_0 theta_bar) n.

(** ** Appendix C.1 *)

(** δ^out_(n-1) *)
Definition delta_out_n_1 (A : mat state state) : R := P_n_bar_given A n_minus_1 - P_n_bar_given A n.

(** k *)
Definition k (A : mat state state) : R :=
  P_n_bar_given A n_minus_1 * P_n_bar_given A n * (alpha A n_minus_1 - alpha A n)
    / delta_out_n_1 A ^ 2.

(** η'(τ_(n-1), s) *)
Definition eta_prime (x : R) (start : R) : R := (-1) / when (x >= start) x start ^ 2.

(** v *)
Definition v (A : mat state state) : R :=
  (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - alpha A n * P_n_bar_given A n)
    / delta_out_n_1 A.

(** Δ *)
Definition Delta (A : mat state state) : R :=
  (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - (1 + alpha A n) * P_n_bar_given A n) ^ 2
    + 4 * alpha A n * P_n_bar_given A n * delta_out_n_1 A.

(** τ^+ *)
Definition tau_plus (A : mat state state) : R :=
  1 / (2 * delta_out_n_1 A)
    * (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - (1 + alpha A n) * P_n_bar_given A n
         + sqrt (Delta A)).

(** f̂'(τ_(n-1)) *)
Definition f_hat_prime (A : mat state state) (x : R) : R :=
  when (alpha A n_minus_1 >= alpha A n) (-1)
    (when (delta_out_n_1 A > 0) (- k A * eta_prime (x - v A) (tau_plus A - v A))
       (1 / (alpha A n_minus_1 - alpha A n))).

(** u *)
Definition u (A : mat state state) : R := - P_n_bar_given A n / delta_out_n_1 A.

(** η(τ'_(n-1), s) *)
Definition eta (x_2 : R) (start : R) : R :=
  1 / when (x_2 >= start) x_2 start
    + eta_prime x_2 start * (x_2 - when (x_2 >= start) x_2 start).

(** f^0(τ'_(n-1)) *)
Definition f_0 (A : mat state state) (x_2 : R) : R :=
  (x_2 - alpha A n) / (alpha A n_minus_1 - alpha A n).

(** f̂(τ'_(n-1)) *)
Definition f_hat (A : mat state state) (x_2 : R) : R :=
  when (alpha A n_minus_1 >= alpha A n) (- x_2)
    (when (delta_out_n_1 A > 0) (u A - k A * eta (x_2 - v A) (tau_plus A - v A)) (f_0 A x_2)).

(** f̂ is convex and decreasing *)
Definition f_hat_is_convex_and_decreasing (A : mat state state) (x : R) (x_2 : R) : Prop :=
  f_hat_prime A x < 0 /\ f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x).

(** ĝ'(τ_(n-1)) *)
Definition g_hat_prime (A : mat state state) (x : R) : R :=
  when (alpha A n_minus_1 >= alpha A n) (-1)
    (when (delta_out_n_1 A > 0) (- k A * eta_prime (x - u A) (tau_plus A - u A))
       (alpha A n_minus_1 - alpha A n)).

(** g^0(τ'_(n-1)) *)
Definition g_0 (A : mat state state) (x_2 : R) : R :=
  alpha A n + x_2 * (alpha A n_minus_1 - alpha A n).

(** ĝ(τ'_(n-1)) *)
Definition g_hat (A : mat state state) (x_2 : R) : R :=
  when (alpha A n_minus_1 >= alpha A n) (- x_2)
    (when (delta_out_n_1 A > 0) (v A - k A * eta (x_2 - u A) (tau_plus A - u A)) (g_0 A x_2)).

(** ĝ is convex and decreasing *)
Definition g_hat_is_convex_and_decreasing (A : mat state state) (x : R) (x_2 : R) : Prop :=
  g_hat_prime A x < 0 /\ g_hat A x_2 >= g_hat A x + g_hat_prime A x * (x_2 - x).

(** α^max *)
Definition alpha_max (A : mat state state) : R :=
  maximum (fun (j : plain) => alpha A j) (fun (j : plain) => P_n_bar_given A j > 0).

(** τ^min_(n-1) *)
Definition tau_min_n_1 (A : mat state state) : R := alpha_max A.

(** t^-_k1 *)
Definition t_minus (A : mat state state) (k1 : merged) : R :=
  ((1/2) * (1 - sign (delta_out A k1 tt)) - a_bar A n k1 tt) / delta_out A k1 tt.

(** τ^max_n *)
Definition tau_max_n (A : mat state state) : R :=
  maximum (fun (i : plain) => t_minus A i) (fun (i : plain) => delta_out A i tt <> 0).

(** α^min *)
Definition alpha_min (A : mat state state) : R :=
  minimum (fun (j : plain) => alpha A j) (fun (j : plain) => P_n_bar_given A j > 0).

(** τ^min_n *)
Definition tau_min_n (A : mat state state) : R := alpha_min A.

(** (τ_(n-1), τ_n) ∈Γ_1 *)
Definition in_Gamma_1 (A : mat state state) (x : R) (y : R) : Prop :=
  (tau_min_n_1 A <= x /\ x <= tau_max_n_1 A) /\ (tau_max_n A <= y /\ y <= tau_min_n A).

(** A_(n-1:n, n-1:n)∝ I *)
Definition aliased_block_is_scalar (A : mat state state) : Prop :=
  A n_minus_1 n = 0 /\ A n n_minus_1 = 0 /\ A n_minus_1 n_minus_1 = A n n.

(** τ^0 *)
Definition tau_0 (A : mat state state) : R := alpha A n / (1 - (alpha A n_minus_1 - alpha A n)).

(** τ̂^+ *)
Definition tau_hat_plus (A : mat state state) : R :=
  when (delta_out_n_1 A > 0) (tau_plus A)
    (when (aliased_block_is_scalar A) (alpha_min A) (tau_0 A)).

(** τ^- *)
Definition tau_minus (A : mat state state) : R :=
  1 / (2 * delta_out_n_1 A)
    * (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - (1 + alpha A n) * P_n_bar_given A n
         - sqrt (Delta A)).

(** τ̂^- *)
Definition tau_hat_minus (A : mat state state) : R :=
  when (delta_out_n_1 A > 0) (tau_minus A) (tau_max_n A).

(** (τ_(n-1), τ_n) ∈Γ̂_2 *)
Definition in_Gamma_hat_2 (A : mat state state) (x : R) (y : R) : Prop :=
  x >= tau_hat_plus A /\ (tau_hat_minus A <= y /\ y <= tau_hat_plus A).

(** (τ_(n-1), τ_n) ∈Γ̂_3 *)
Definition in_Gamma_hat_3 (A : mat state state) (x : R) (y : R) : Prop :=
  in_Gamma_1 A x y /\ (f_hat A x <= y /\ y <= g_hat A x).

(** (τ_(n-1), τ_n) ∈[Γ_1 ∩Γ̂_2,α_(n-1)≥α_n; Γ_1 ∩Γ̂_3,α_(n-1) < α_n] *)
Definition in_cases_of_theorem_2 (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> in_Gamma_1 A x y /\ in_Gamma_hat_2 A x y) /\
  (~ (alpha A n_minus_1 >= alpha A n) -> in_Gamma_hat_3 A x y).

(** f(τ_(n-1)) *)
Definition f (A : mat state state) (x : R) : R := u A - k A / (x - v A).

(** g(τ_(n-1)) *)
Definition g (A : mat state state) (x : R) : R := v A - k A / (x - u A).

(** τ^end_n *)
Definition tau_end_n (A : mat state state) : R :=
  maximum (fun (r : merged) => t_minus A r) (fun (r : merged) => delta_out A r tt <> 0).

(** (A_H(τ_(n-1), τ_n))_(k1, n-1:n)∈ [0, 1] *)
Definition A_H_row_in_0_1 (A : mat state state) (k1 : state) (x : R) (y : R) : Prop :=
  (A_H A x y k1 n_minus_1 >= 0 /\ A_H A x y k1 n_minus_1 <= 1) /\
  (A_H A x y k1 n >= 0 /\ A_H A x y k1 n <= 1).

(** (A_H(τ_(n-1), τ_n))_(n-1:n, k1)≥ 0 *)
Definition A_H_column_nonnegative (A : mat state state) (k1 : state) (x : R) (y : R) : Prop :=
  A_H A x y n_minus_1 k1 >= 0 /\ A_H A x y n k1 >= 0.

(** (A_H(τ_(n-1), τ_n))_(n-1:n, n-1:n)≥ 0 *)
Definition A_H_block_nonnegative (A : mat state state) (x : R) (y : R) : Prop :=
  (A_H A x y n n_minus_1 >= 0 /\ A_H A x y n_minus_1 n >= 0) /\
  (A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0).

(** α_(H,k1)(τ_(n-1), τ_n) *)
Definition alpha_H (A : mat state state) (k1 : state) (x : R) (y : R) : R :=
  when (A_H A x y n_minus_1 k1 + A_H A x y n k1 > 0)
    (A_H A x y n_minus_1 k1 / (A_H A x y n_minus_1 k1 + A_H A x y n k1)) 0.

(** r_42(τ_(n-1)) *)
Definition r_42 (A : mat state state) (x : R) : R :=
  x * (x - alpha A n_minus_1) * P_n_bar_given A n_minus_1
    + (1 - x) * (x - alpha A n) * P_n_bar_given A n.

(** r_43(τ_n) *)
Definition r_43 (A : mat state state) (y : R) : R :=
  y * (alpha A n_minus_1 - y) * P_n_bar_given A n_minus_1
    + (1 - y) * (alpha A n - y) * P_n_bar_given A n.

(** r_44(τ_(n-1), τ_n) *)
Definition r_44 (A : mat state state) (x : R) (y : R) : R :=
  x * (alpha A n_minus_1 - y) * P_n_bar_given A n_minus_1
    + (1 - x) * (alpha A n - y) * P_n_bar_given A n.

(** r_45(τ_(n-1), τ_n) *)
Definition r_45 (A : mat state state) (x : R) (y : R) : R :=
  y * (x - alpha A n_minus_1) * P_n_bar_given A n_minus_1
    + (1 - y) * (x - alpha A n) * P_n_bar_given A n.

(** (τ_(n-1), τ_n) ∈Γ^0_2 *)
Definition in_Gamma_0_2 (A : mat state state) (x : R) (y : R) : Prop :=
  x >= tau_0 A /\ y <= tau_0 A.

(** (τ_(n-1), τ_n) ∈Γ_2 *)
Definition in_Gamma_2 (A : mat state state) (x : R) (y : R) : Prop :=
  x >= tau_plus A /\ (tau_minus A <= y /\ y <= tau_plus A).

(** (τ_(n-1), τ_n) ∈Γ^0_3 *)
Definition in_Gamma_0_3 (A : mat state state) (x : R) (y : R) : Prop :=
  in_Gamma_1 A x y /\ (f_0 A x <= y /\ y <= g_0 A x).

(** (τ_(n-1), τ_n) ∈Γ_3 *)
Definition in_Gamma_3 (A : mat state state) (x : R) (y : R) : Prop :=
  in_Gamma_1 A x y /\ (f A x <= y /\ y <= g A x).

(** (τ_(n-1), τ_n) ∈[Γ_1, A_(n-1:n, n-1:n)∝ I; Γ_1 ∩Γ_2,α_(n-1)≥α_n otherwise; Γ_1 ∩Γ^0_3,α_(n-1)
    < α_n, δ^out_(n-1) = 0; Γ_1 ∩Γ_3 ∩{τ_(n-1)≥τ^+},α_(n-1) < α_n, δ^out_(n-1) > 0] *)
Definition in_cases_of_lemma_8 (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n ->
   in_Gamma_1 A x y /\
   ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
    (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
  (~ (alpha A n_minus_1 >= alpha A n) ->
   in_Gamma_1 A x y /\
   ((delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
    (delta_out_n_1 A <> 0 -> x >= tau_plus A /\ in_Gamma_3 A x y))).

(** (τ_(n-1), τ_n) ∈[Γ_1 ∩Γ_2,α_(n-1)≥α_n; Γ_1 ∩Γ_3,α_(n-1) < α_n] *)
Definition in_cases_of_lemma_8_printed (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n ->
   in_Gamma_1 A x y /\
   ((delta_out_n_1 A = 0 -> in_Gamma_0_2 A x y) /\ (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
  (~ (alpha A n_minus_1 >= alpha A n) ->
   in_Gamma_1 A x y /\
   ((delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\ (delta_out_n_1 A <> 0 -> in_Gamma_3 A x y))).

(** Q(τ_(n-1)) *)
Definition Q (A : mat state state) (x : R) : R :=
  x ^ 2 * delta_out_n_1 A
    - x * (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - (1 + alpha A n) * P_n_bar_given A n)
    - alpha A n * P_n_bar_given A n.

(** x(t) *)
Definition x_along_path (x : R) (t : R) : R := 1 + t * (x - 1).

(** λ(t) *)
Definition lambda (A : mat state state) (x : R) (t : R) : R :=
  when (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n)
    (t * (x - u A) / (x_along_path x t - u A)) t.

(** y(t) *)
Definition y_along_path (A : mat state state) (x : R) (y : R) (t : R) : R := lambda A x t * y.

(** ** Appendix C.2 *)

(** min(t, X2) *)
Definition min (t : R) (X2 : R) : R := when (t <= X2) t X2.

(** μ(t) *)
Definition mu (t : R) : R := when (t > 0 /\ t < 1) (min t (1 - t)) 1.

(** ρ *)
Definition rho (A : mat state state) : R :=
  min
    (minimum
       (fun (z : state) =>
          min (min (min (mu (A z n_minus_1)) (mu (A z n))) (mu (A n_minus_1 z))) (mu (A n z)))
       (fun (z : state) => True))
    (when (A n_minus_1 n_minus_1 > A n n) (A n_minus_1 n_minus_1 - A n n)
       (when (A n_minus_1 n_minus_1 < A n n) (A n n - A n_minus_1 n_minus_1) 1))
    / 8.

(** ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ *)
Definition within_rho_of_1_0 (A : mat state state) (x : R) (y : R) : Prop :=
  (- rho A <= x - 1 /\ x - 1 <= rho A) /\ (- rho A <= y /\ y <= rho A).

(** h(τ_(n-1), τ_n) *)
Definition h_in_Appendix_C_2 (A : mat state state) (x : R) (y : R) : R :=
  A n_minus_1 n * (x - 1) + A n n_minus_1 * y + delta_out_n_1 A * (x - 1) * y.

(** (τ_(n-1), τ_n) ∈Table 1 at k1 *)
Definition in_Table_1_at (A : mat state state) (k1 : state) (x : R) (y : R) : Prop :=
  (A k1 n = 0 /\ (A k1 n_minus_1 > 0 /\ A k1 n_minus_1 < 1) -> y >= 0) /\
  (A k1 n = 0 /\ A k1 n_minus_1 = 1 -> x - 1 <= 0 /\ y >= 0) /\
  ((A k1 n > 0 /\ A k1 n < 1) /\ A k1 n_minus_1 = 0 -> x - 1 <= 0) /\
  ((A k1 n > 0 /\ A k1 n < 1) /\ A k1 n_minus_1 = 1 -> x - 1 <= 0) /\
  (A k1 n = 1 /\ A k1 n_minus_1 = 0 -> x - 1 <= 0 /\ y >= 0) /\
  (A k1 n = 1 /\ (A k1 n_minus_1 > 0 /\ A k1 n_minus_1 < 1) -> y >= 0).

(** (τ_(n-1), τ_n) ∈Table 2 at k1 *)
Definition in_Table_2_at (A : mat state state) (k1 : state) (x : R) (y : R) : Prop :=
  (P_n_bar_given A k1 > 0 /\ alpha A k1 = 0 -> y <= 0) /\
  (P_n_bar_given A k1 > 0 /\ alpha A k1 = 1 -> x - 1 >= 0).

(** (τ_(n-1), τ_n) ∈Tables 1 and 2 *)
Definition in_Tables_1_and_2 (A : mat state state) (x : R) (y : R) : Prop :=
  (forall (i : plain), in_Table_1_at A i x y) /\ (forall (j : plain), in_Table_2_at A j x y).

(** (τ_(n-1), τ_n) ∈Table 3 or 4 *)
Definition in_Table_3_or_4 (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
   y <= 0) /\
  (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
   y = 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
   y >= 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
   x - 1 >= 0 /\ y >= 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n > 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
   x - 1 >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
   h_in_Appendix_C_2 A x y = 0) /\
  (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
   h_in_Appendix_C_2 A x y >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ A n n > 0 /\ A n_minus_1 n_minus_1 = 0 ->
   h_in_Appendix_C_2 A x y <= 0).

(** (τ_(n-1), τ_n) ∈ E^∗ *)
Definition in_E_ast (A : mat state state) (x : R) (y : R) : Prop :=
  in_Tables_1_and_2 A x y /\ (aliased_block_is_scalar A \/ in_Table_3_or_4 A x y).

(** (τ_(n-1), τ_n) ∈⋂[Table 1 at i, i ∈ [n-2]; Table 2 at j, j ∈ [n-2], P(n̅| j) > 0; Table
    3,α_(n-1)≥α_n unless A_(n-1:n, n-1:n)∝ I; Table 4,α_(n-1) < α_n] *)
Definition in_bigcap_cases_of_algorithm_1 (A : mat state state) (x : R) (y : R) : Prop :=
  in_E_ast A x y.

(** (τ_(n-1), τ_n) ∈ E *)
Definition in_E (A : mat state state) (x : R) (y : R) : Prop :=
  in_Tables_1_and_2 A x y /\ in_Table_3_or_4 A x y.

(** (τ_(n-1), τ_n) ∈⋂[Table 1 at i, i ∈ [n-2]; Table 2 at j, j ∈ [n-2], P(n̅| j) > 0; Table
    3,α_(n-1)≥α_n; Table 4,α_(n-1) < α_n] *)
Definition in_bigcap_cases_of_algorithm_1_printed (A : mat state state) (x : R)
    (y : R) : Prop :=
  in_E A x y.

(** W *)
Definition W : mat state state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 0; 1⟧; ⟦j => 0; 1; 0⟧⟧.

(** x_h(X1) *)
Definition x_h (A : mat state state) (X1 : R) : R := 1 + A n n_minus_1 * X1.

(** y_h(X1) *)
Definition y_h (A : mat state state) (X1 : R) : R :=
  - A n_minus_1 n * X1 / (1 + delta_out_n_1 A * X1).

(** the corrected Algorithm 1 returns a point *)
Definition the_corrected_Algorithm_1_returns_a_point (A : mat state state) : Prop :=
  ~
    (in_E_ast A (1 + rho A) 0 \/
     in_E_ast A (1 + - rho A) 0 \/
     in_E_ast A 1 (rho A) \/
     in_E_ast A 1 (- rho A) \/
     (alpha A n_minus_1 < alpha A n /\
      (in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) \/
       in_E_ast A (x_h A (- rho A / 2)) (y_h A (- rho A / 2))))).

(** Γ_H = { (1, 0)} *)
Definition Gamma_H_is_a_point (A : mat state state) : Prop :=
  forall (x : R) (y : R), in_Gamma_H A x y -> x = 1 /\ y = 0.

(** (X1, X2) ∈Γ_H ∖{ (1, 0)} *)
Definition in_Gamma_H_setminus_1_0 (A : mat state state) (X1 : R) (X2 : R) : Prop :=
  in_Gamma_H A X1 X2 /\ ~ (X1 = 1 /\ X2 = 0).

(** Γ_H has a second point *)
Definition Gamma_H_has_a_second_point (A : mat state state) : Prop :=
  in_Gamma_H_setminus_1_0 A (1 + rho A) 0 \/
  in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 \/
  in_Gamma_H_setminus_1_0 A 1 (rho A) \/
  in_Gamma_H_setminus_1_0 A 1 (- rho A) \/
  (alpha A n_minus_1 < alpha A n /\
   (in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) \/
    in_Gamma_H_setminus_1_0 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)))).

(** Algorithm 1 returns a point *)
Definition Algorithm_1_returns_a_point (A : mat state state) : Prop :=
  ~
    (in_E A (1 + rho A) 0 \/
     in_E A (1 + - rho A) 0 \/
     in_E A 1 (rho A) \/
     in_E A 1 (- rho A) \/
     (alpha A n_minus_1 < alpha A n /\
      (in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) \/
       in_E A (x_h A (- rho A / 2)) (y_h A (- rho A / 2))))).

(** X1≅A *)
Definition equal_up_to_swap (X1 : mat state state) (A : mat state state) : Prop :=
  X1 = A \/ X1 = W · A · W.

(** A_H(τ_(n-1), τ_n) is another model with the law of H *)
Definition A_H_is_another_model_with_the_law_of (A : mat state state) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (x : R) (y : R) : Prop :=
  in_Gamma_H A x y /\
  equivalent family A (theta theta_bar) pi (A_H A x y) (theta theta_bar) (inverse (S x y) · pi) /\
  ~ equal_up_to_swap (A_H A x y) A.

(** ** Appendix D.1 *)

(** (12) *)
Definition equation_12 (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
    (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
    (raw_M3 : mat merged merged) : Prop :=
  (forall (r : merged) (s : merged), raw_M1 r s = pair_moment_at_lag_1 A K_bar pi r s) /\
  (forall (r : merged) (s : merged), raw_M2 r s = pair_moment_at_lag_2 A K_bar pi r s) /\
  (forall (r : merged) (s : merged), raw_M3 r s = pair_moment_at_lag_3 A K_bar pi r s).

(** (13) *)
Definition equation_13 (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
    (raw_G : mat merged merged) (c : merged) : Prop :=
  forall (r : merged) (s : merged), raw_G r s = triple_moment A K_bar pi r c s.

(** ** Appendix D.2 *)

(** M̂^(2) *)
Definition M_hat_2 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : mat merged merged :=
  inverse K_bar · empirical_pairs 2 Y family theta_bar · inverse K_bar
    · inverse (diag (pi_bar pi)).

(** M̂^(3) *)
Definition M_hat_3 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : mat merged merged :=
  inverse K_bar · empirical_pairs 3 Y family theta_bar · inverse K_bar
    · inverse (diag (pi_bar pi)).

(** R̂^(2) *)
Definition R_hat_2 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : mat merged merged :=
  M_hat_2 K_bar Y family pi theta_bar ⊖ power (M_hat_1 K_bar Y family pi theta_bar) 2.

(** R̂^(3) *)
Definition R_hat_3 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : mat merged merged :=
  M_hat_3 K_bar Y family pi theta_bar
    ⊖ M_hat_2 K_bar Y family pi theta_bar · M_hat_1 K_bar Y family pi theta_bar
    ⊖ M_hat_1 K_bar Y family pi theta_bar · M_hat_2 K_bar Y family pi theta_bar
    ⊕ power (M_hat_1 K_bar Y family pi theta_bar) 3.

(** Ĝ^(c) *)
Definition G_hat (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (c : merged) : mat merged merged :=
  inverse K_bar · empirical_triples Y (c : merged) family theta_bar · inverse K_bar
    · inverse (diag (pi_bar pi)).

(** F̂^(c) *)
Definition F_hat (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (c : merged) : mat merged merged :=
  G_hat K_bar Y family pi theta_bar c
    ⊖ M_hat_1 K_bar Y family pi theta_bar · diag (column K_bar c)
        · M_hat_1 K_bar Y family pi theta_bar.

(** | κ̂| *)
Definition abs (kappa_any : R) : R := when (kappa_any >= 0) kappa_any (- kappa_any).

(** ‖X1‖_1 *)
Definition norm_1 (X1 : mat state unit) : R := Σ z : state, abs (X1 z tt).

(** ** Appendix D.3 *)

(** σ̂_1 *)
Definition sigma_hat_1 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : R :=
  largest_singular_value (R_hat_2 K_bar Y family pi theta_bar).

(** ** Appendix D.4 *)

(** score(k1) *)
Definition score (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (k1 : merged) : R :=
  Σ c : merged, matrix_norm_squared
    (F_hat K_bar Y family pi theta_bar c ⊖ K_bar k1 c ⊙ R_hat_2 K_bar Y family pi theta_bar).

(** F̂^(c) *)
Definition F_hat_in_Appendix_D_4 (block : mat nat merged -> state -> mat merged merged)
    (K_bar : mat merged merged) (R' : mat merged merged) (T : R) (xi_F : mat nat merged)
    (c : merged) : mat merged merged :=
  K_bar n_minus_1 c ⊙ R' ⊕ (/ (sqrt T)) ⊙ block xi_F c.

(** R̂^(2) *)
Definition R_hat_2_in_Appendix_D_4 (R' : mat merged merged) (T : R)
    (xi_R : mat merged merged) : mat merged merged :=
  R' ⊕ (/ (sqrt T)) ⊙ xi_R.

(** score(k1) *)
Definition score_of_d4_aliased_score (block : mat nat merged -> state -> mat merged merged)
    (K_bar : mat merged merged) (R' : mat merged merged) (T : R) (xi_F : mat nat merged)
    (xi_R : mat merged merged) (k1 : merged) : R :=
  Σ c : merged, matrix_norm_squared
    (F_hat_in_Appendix_D_4 block K_bar R' T xi_F c
       ⊖ K_bar k1 c ⊙ R_hat_2_in_Appendix_D_4 R' T xi_R).

(** ** Appendix D.5 *)

(** γ^2 *)
Definition gamma_squared (A : mat state state) : R := norm_squared (delta_out A).

(** Π *)
Definition Pi : mat state state := ⟦i => ⟦j => δ i j; 0; 0⟧; ⟦j => 0; 0; 1⟧; ⟦j => 0; 1; 0⟧⟧.

(** ** Appendix D.6 *)

(** û_1^𝖳 u ≥ 0 *)
Definition signed_towards_u (u : mat merged unit) (w : mat merged unit) : Prop := w = u.

(** Â'_H(γ', β”) *)
Definition A_hat_prime_H (A_any : mat merged merged) (kappa_any : R) (sigma_any : R)
    (u_any : mat merged unit) (v_any : mat merged unit) (gamma_p : R)
    (beta_2 : R) : mat state state :=
  C beta_2 · A_any · B
    ⊕ (gamma_p ⊙ C beta_2 · u_any · (c beta_2) ᵀ
         ⊕ when (gamma_p <> 0) (sigma_any / gamma_p) 0 ⊙ b · v_any ᵀ · B
         ⊕ kappa_any ⊙ b · (c beta_2) ᵀ).

(** û_1 *)
Definition u_hat_1 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit)
    (w : mat merged unit) : mat merged unit :=
  fst (singular_vectors (R_hat_2 K_bar Y family pi theta_bar) w).

(** v̂_1 *)
Definition v_hat_1 (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit)
    (w : mat merged unit) : mat merged unit :=
  snd (singular_vectors (R_hat_2 K_bar Y family pi theta_bar) w).

(** γ̂ *)
Definition gamma_hat (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (w : mat merged unit) : R :=
  fst
    (maximiser (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
       (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
       (v_hat_1 K_bar Y family pi theta_bar w)
       (kappa_hat (R_hat_2 K_bar Y family pi theta_bar) (R_hat_3 K_bar Y family pi theta_bar)) 2).

(** β̂ *)
Definition beta_hat (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (w : mat merged unit) : R :=
  snd
    (maximiser (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
       (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
       (v_hat_1 K_bar Y family pi theta_bar w)
       (kappa_hat (R_hat_2 K_bar Y family pi theta_bar) (R_hat_3 K_bar Y family pi theta_bar)) 2).

(** nearer(X1, X2) *)
Definition nearer (A : mat state state) (X1 : mat state state)
    (X2 : mat state state) : mat state state :=
  when (frobenius (X1 ⊖ A) <= frobenius (X2 ⊖ A)) 1 0 ⊙ X1
    ⊕ (1 - when (frobenius (X1 ⊖ A) <= frobenius (X2 ⊖ A)) 1 0) ⊙ X2.

(** A'_H(γ', β') *)
Definition A_prime_H_in_Appendix_D_6 (A : mat state state) (pi : mat state unit) (sigma : R)
    (u : mat merged unit) (v : mat merged unit) (gamma_p : R) (beta_p : R) : mat state state :=
  C beta_p · A_bar A pi · B
    ⊕ (gamma_p ⊙ C beta_p · u · (c beta_p) ᵀ
         ⊕ when (gamma_p <> 0) (sigma / gamma_p) 0 ⊙ b · v ᵀ · B ⊕ kappa A pi ⊙ b · (c beta_p) ᵀ).

(** γ' *)
Definition gamma_prime (gamma : R) (s_1 : R) : R := gamma / 2 + (2 - gamma / 2) * s_1.

(** β' *)
Definition beta_prime (s_2 : R) : R := s_2.

(** ĥ(γ', β”) *)
Definition h_hat (A_any : mat merged merged) (kappa_any : R) (sigma_any : R)
    (u_any : mat merged unit) (v_any : mat merged unit) (gamma_p : R) (beta_2 : R) : R :=
  min_entry
    (gamma_p ⊙ C beta_2 · A_any · B ⊕ (gamma_p ^ 2) ⊙ C beta_2 · u_any · (c beta_2) ᵀ
       ⊕ sigma_any ⊙ b · v_any ᵀ · B ⊕ (gamma_p * kappa_any) ⊙ b · (c beta_2) ᵀ).

(** γ' *)
Definition gamma_prime_of_lemma_11 (s_1 : R) : R := 0 + (2 - 0) * s_1.

(** D_γ *)
Definition D_gamma (A_any : mat merged merged) (beta_p : R) (gamma_2 : R) (gamma_p : R)
    (kappa_any : R) (u_any : mat merged unit) : mat state state :=
  C beta_p · A_any · B ⊕ (gamma_p + gamma_2) ⊙ C beta_p · u_any · (c beta_p) ᵀ
    ⊕ kappa_any ⊙ b · (c beta_p) ᵀ.

(** D_β *)
Definition D_beta (A_any : mat merged merged) (beta_2 : R) (beta_p : R) (gamma_2 : R)
    (kappa_any : R) (u_any : mat merged unit) : mat state state :=
  gamma_2 ⊙ (C 1 ⊖ C 0) · A_any · B
    ⊕ (gamma_2 ^ 2) ⊙ ((C 1 ⊖ C 0) · u_any · (c beta_p) ᵀ ⊕ C beta_2 · u_any · (c 1 ⊖ c 0) ᵀ)
    ⊕ (gamma_2 * kappa_any) ⊙ b · (c 1 ⊖ c 0) ᵀ.

(** ‖ (γ', β') - (γ, β) ‖^2 *)
Definition distance_squared (gamma : R) (pi : mat state unit) (gamma_p : R) (beta_p : R) : R :=
  (gamma_p - gamma) ^ 2 + (beta_p - beta pi) ^ 2.

(** h̃(γ', β') *)
Definition h_tilde (A_any : mat merged merged) (kappa_any : R) (sigma_any : R) (sign : R)
    (u_any : mat merged unit) (v_any : mat merged unit) (gamma_p : R) (beta_p : R) : R :=
  min_entry
    (gamma_p ⊙ C beta_p · A_any · B ⊕ (gamma_p ^ 2) ⊙ C beta_p · sign ⊙ u_any · (c beta_p) ᵀ
       ⊕ sigma_any ⊙ b · (sign ⊙ v_any) ᵀ · B ⊕ (gamma_p * kappa_any) ⊙ b · (c beta_p) ᵀ).

(** Ã'_H(γ', β') *)
Definition A_tilde_prime_H (A_any : mat merged merged) (kappa_any : R) (sigma_any : R)
    (sign : R) (u_any : mat merged unit) (v_any : mat merged unit) (gamma_p : R)
    (beta_p : R) : mat state state :=
  C beta_p · A_any · B
    ⊕ (gamma_p ⊙ C beta_p · sign ⊙ u_any · (c beta_p) ᵀ
         ⊕ when (gamma_p <> 0) (sigma_any / gamma_p) 0 ⊙ b · (sign ⊙ v_any) ᵀ · B
         ⊕ kappa_any ⊙ b · (c beta_p) ᵀ).

(** ŝ *)
Definition s_hat (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (u : mat merged unit)
    (w : mat merged unit) : R :=
  when (((u_hat_1 K_bar Y family pi theta_bar w) ᵀ · u) tt tt >= 0) 1 (-1).

(** β̃ *)
Definition beta_tilde (K_bar : mat merged merged) (Y : Sample) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) (u : mat merged unit)
    (w : mat merged unit) : R :=
  when (s_hat K_bar Y family pi theta_bar u w > 0) (beta_hat K_bar Y family pi theta_bar w)
    (1 - beta_hat K_bar Y family pi theta_bar w).

(** * The conditions for a statement to have a value

    Division, roots, inverses and minima have a value everywhere in Coq. So each statement concludes
    first that all its parts have their usual one: that no denominator is 0, and so on. Conditions
    that are too long for one line stand here. They only add to what is proved, so a reader may go
    straight on to "The statements". *)

(** ** Section 4 *)

Definition minimal_stationary'has_a_value (A : mat state state) (family : Family)
    (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit) : Prop :=
  minimal family A (theta theta_bar) pi_0 /\ delta_out A <> filled 0 -> pi_n_bar pi <> 0.

Definition entry_differs'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\ (forall (j : plain), P_n_bar_given A j > 0 -> pi_n_bar pi <> 0).

Definition negative_entries'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) /\
  (x > tau_max_n_1 A -> x * (1 - y) - y * (1 - x) <> 0).

Definition eq_10'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  1 * (1 - 0) - 0 * (1 - 1) <> 0 /\
  (A_H A 1 0 = A /\ in_Gamma_H A 1 0 /\ x = 1 /\ y = 0 /\ x > y ->
   x * (1 - y) - y * (1 - x) <> 0).

Definition lemma_2'has_a_value (A : mat state state) (A_prime : mat state state)
    (Pi : mat state state) (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
    (theta_bar : mat merged unit) (theta_prime : mat state unit) (x : R) (y : R) : Prop :=
  (is_a_permutation_matrix Pi /\ x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (is_a_permutation_matrix Pi /\ in_Gamma_H A x y /\ theta_prime = Pi · theta theta_bar ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  (is_a_permutation_matrix Pi /\
   in_Gamma_H A x y /\
   theta_prime = Pi · theta theta_bar /\
   pi_prime = Pi · (inverse (S x y) · pi) ->
   invertible Pi) /\
  ((is_a_permutation_matrix Pi /\
    in_Gamma_H A x y /\
    (theta_prime = Pi · theta theta_bar /\
     pi_prime = Pi · (inverse (S x y) · pi) /\
     A_prime = Pi · A_H A x y · inverse Pi) ->
    equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime) /\
   equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     > snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n ->
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
     - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n
         * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     <> 0) /\
  ((is_a_permutation_matrix Pi /\
    in_Gamma_H A x y /\
    (theta_prime = Pi · theta theta_bar /\
     pi_prime = Pi · (inverse (S x y) · pi) /\
     A_prime = Pi · A_H A x y · inverse Pi) ->
    equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime) /\
   equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
   theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar ->
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
     - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n
         * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     <> 0) /\
  ((is_a_permutation_matrix Pi /\
    in_Gamma_H A x y /\
    (theta_prime = Pi · theta theta_bar /\
     pi_prime = Pi · (inverse (S x y) · pi) /\
     A_prime = Pi · A_H A x y · inverse Pi) ->
    equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime) /\
   equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
   theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
   pi_prime
     = fst (matching A (theta theta_bar) A_prime theta_prime)
         · (inverse
              (S (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
                 (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n))
              · pi) ->
   invertible (fst (matching A (theta theta_bar) A_prime theta_prime))).

Definition equivalent_is_related'has_a_value (A : mat state state) (A_prime : mat state state)
    (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
    (theta_bar : mat merged unit) (theta_prime : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     > snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n ->
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
     - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n
         * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     <> 0) /\
  (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
   theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar ->
   snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1
     * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
     - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n
         * (1 - snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     <> 0) /\
  (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
   theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
   pi_prime
     = fst (matching A (theta theta_bar) A_prime theta_prime)
         · (inverse
              (S (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
                 (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n))
              · pi) ->
   invertible (fst (matching A (theta theta_bar) A_prime theta_prime))).

Definition related_is_equivalent'has_a_value (A : mat state state) (Pi : mat state state)
    (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit)
    (theta_prime : mat state unit) (x : R) (y : R) : Prop :=
  (is_a_permutation_matrix Pi /\ x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (is_a_permutation_matrix Pi /\ in_Gamma_H A x y /\ theta_prime = Pi · theta theta_bar ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  (is_a_permutation_matrix Pi /\
   in_Gamma_H A x y /\
   theta_prime = Pi · theta theta_bar /\
   pi_prime = Pi · (inverse (S x y) · pi) ->
   invertible Pi).

Definition basis_is_s'has_a_value (M : mat state state) : Prop :=
  M n_minus_1 n_minus_1 * (1 - M n_minus_1 n) - M n_minus_1 n * (1 - M n_minus_1 n_minus_1) <> 0 /\
  invertible M.

Definition feasible_is_equivalent'has_a_value (x : R) (y : R) : Prop :=
  (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\ x * (1 - y) - y * (1 - x) <> 0.

Definition similarity_steps'has_a_value (pi : mat state unit) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\
  ((forall (f : mat merged unit), T_theta f · pi = S x y · (T_theta f · (inverse (S x y) · pi))) ->
   (forall (v : mat state unit) (w : mat state unit),
      v = S x y · w -> x * (1 - y) - y * (1 - x) <> 0)).

Definition feasible_is_stochastic'has_a_value (x : R) (y : R) : Prop :=
  (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\ x * (1 - y) - y * (1 - x) <> 0.

(** ** Section 5 *)

Definition eq_16'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_17'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_18'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_19'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_20'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_25'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), pi_bar pi i tt <> 0) /\ pi_bar pi n_minus_1 tt <> 0.

Definition eq_26'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), pi_bar pi i tt <> 0) /\ pi_bar pi n_minus_1 tt <> 0.

Definition lemma_5'has_a_value (K_bar : mat merged merged) (p : mat merged unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), p i tt <> 0) /\ p n_minus_1 tt <> 0.

Definition eq_27'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_28'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) : Prop :=
  (HH_0 A -> invertible K_bar) /\
  (HH_0 A -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (HH_0 A -> pi_bar pi n_minus_1 tt <> 0) /\
  ((HH_0 A -> largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) = 0) /\
   delta_out A <> filled 0 ->
   pi_n_bar pi <> 0) /\
  ((HH_0 A -> largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) = 0) /\
   H_is_minimal_from_its_stationary_start A pi ->
   invertible K_bar) /\
  ((HH_0 A -> largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) = 0) /\
   H_is_minimal_from_its_stationary_start A pi ->
   (forall (i : plain), pi_bar pi i tt <> 0)) /\
  ((HH_0 A -> largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) = 0) /\
   H_is_minimal_from_its_stationary_start A pi ->
   pi_bar pi n_minus_1 tt <> 0).

Definition eq_29'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition aliasing_strength'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition unit_factors'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  norm_squared (delta_out A) >= 0 /\
  sqrt (norm_squared (delta_out A)) <> 0 /\
  (norm_squared ((/ (sqrt (norm_squared (delta_out A)))) ⊙ delta_out A) = 1 ->
   norm_squared (delta_in A pi) >= 0) /\
  (norm_squared ((/ (sqrt (norm_squared (delta_out A)))) ⊙ delta_out A) = 1 ->
   sqrt (norm_squared (delta_in A pi)) <> 0).

Definition eq_30'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition exact_scores'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition factor_scaling'has_a_value (A : mat state state) (pi : mat state unit)
    (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\ pi_n_bar pi <> 0 /\ norm_squared u <> 0.

Definition eq_31'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma <> 0.

Definition eq_33'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (u : mat merged unit) (x : R) (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> gamma <> 0) /\
  x * (1 - y) - y * (1 - x) <> 0 /\
  pi_n_bar pi <> 0 /\
  x - y <> 0 /\
  gamma * (x - y) <> 0.

Definition family_recovers'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma <> 0.

Definition unique_pair'has_a_value (A : mat state state) (gamma : R) (gamma_p : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma_p <> 0.

Definition h_smooth'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0.

Definition family_onto'has_a_value (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma <> 0 /\
  (beta pi + (1 - beta_p) * gamma_p / gamma > beta pi - beta_p * gamma_p / gamma ->
   (beta pi + (1 - beta_p) * gamma_p / gamma) * (1 - (beta pi - beta_p * gamma_p / gamma))
     - (beta pi - beta_p * gamma_p / gamma) * (1 - (beta pi + (1 - beta_p) * gamma_p / gamma))
     <> 0) /\
  (beta pi + (1 - beta_p) * gamma_p / gamma > beta pi - beta_p * gamma_p / gamma ->
   gamma_p <> 0).

Definition moment_relations'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  (K_bar = K_bar ᵀ -> invertible K_bar) /\
  (K_bar = K_bar ᵀ -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (K_bar = K_bar ᵀ -> pi_bar pi n_minus_1 tt <> 0) /\
  (K_bar = K_bar ᵀ -> pi_n_bar pi <> 0).

(** ** Section 6 *)

Definition section_6_identifiable'has_a_value (A : mat state state) (pi : mat state unit)
    (x : R) (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (H_is_minimal_from_its_stationary_start A pi /\ x > y -> x * (1 - y) - y * (1 - x) <> 0).

(** ** Appendix B *)

Definition theorem_1'has_a_value (A : mat state state) (family : Family) (pi : mat state unit)
    (pi_0 : mat state unit) (theta_bar : mat merged unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
  ((pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    (minimal family A (theta theta_bar) pi_0 <-> delta_out A <> filled 0)) /\
   (pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi) /\
   delta_out A <> filled 0 ->
   pi_n_bar pi <> 0).

Definition b_lumping_steps'has_a_value (X : mat merged merged) (pi : mat state unit)
    (pi_0 : mat state unit) : Prop :=
  ((forall (f : mat merged unit), T_theta_bar f · (B · pi_0) = B · (T_theta f · pi_0)) ->
   (forall (v : mat state unit) (w_bar : mat merged unit), w_bar = B · v -> pi_n_bar pi <> 0)) /\
  ((forall (f : mat merged unit), T_theta_bar f · (B · pi_0) = B · (T_theta f · pi_0)) /\
   (forall (f : mat merged unit) (v : mat state unit) (w_bar : mat merged unit),
      w_bar = B · v -> T_theta_bar f · X · w_bar = B · (T_theta f · (C_beta pi · X · B) · v)) /\
   (forall (v : mat state unit) (w_bar : mat merged unit),
      w_bar = B · v -> (ones ᵀ · v) tt tt = (merged_ones ᵀ · w_bar) tt tt) ->
   pi_n_bar pi <> 0).

Definition b_zero_out_step'has_a_value (pi : mat state unit) : Prop :=
  forall (v : mat state unit) (w : mat state unit),
    v = w ⊕ (v ⊖ w) n_minus_1 tt ⊙ b -> pi_n_bar pi <> 0.

Definition b_c_start'has_a_value (pi : mat state unit) (pi_0 : mat state unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\ pi_n_bar pi <> 0.

Definition b_c_observed_start'has_a_value (pi : mat state unit)
    (pi_0 : mat state unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\ pi_n_bar pi <> 0.

Definition b_zero_in_base'has_a_value (pi : mat state unit) (pi_0 : mat state unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
  (forall (f : mat merged unit), T_theta f · pi_0 = T_theta f · pi_0 -> pi_n_bar pi <> 0).

Definition b_zero_in_step'has_a_value (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  (forall (v : mat state unit) (w : mat state unit), v = w -> pi_n_bar pi <> 0).

Definition b_zero_product'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\ pi_n_bar pi <> 0.

Definition b_smaller_chain'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  invertible K_bar /\
  pi_n_bar pi <> 0 /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition b_equal_chains'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit) : Prop :=
  pi_n_bar pi <> 0 /\
  (smaller A pi_0 = A_bar A pi -> invertible K_bar) /\
  (smaller A pi_0 = A_bar A pi -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (smaller A pi_0 = A_bar A pi -> pi_bar pi n_minus_1 tt <> 0).

Definition b_three_identities'has_a_value (f_2 : mat merged unit) (pi : mat state unit)
    (pi_0 : mat state unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
  ((ones ᵀ · T_theta f_2 · b) tt tt = 0 -> pi_n_bar pi <> 0) /\
  ((ones ᵀ · T_theta f_2 · b) tt tt = 0 -> pi_0_n_bar pi_0 <> 0).

Definition b_39_expanded'has_a_value (pi : mat state unit) (pi_0 : mat state unit) : Prop :=
  (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\ pi_n_bar pi <> 0 /\ pi_0_n_bar pi_0 <> 0.

(** ** Appendix C.1 *)

Definition theorem_2'has_a_value (A : mat state state) (x : R) (x_2 : R) (y : R) : Prop :=
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> delta_out_n_1 A ^ 2 <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> 2 * delta_out_n_1 A <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> Delta A >= 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) ^ 2 <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ ~ (delta_out_n_1 A > 0) ->
   alpha A n_minus_1 - alpha A n <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x_2 - v A >= tau_plus A - v A) (x_2 - v A) (tau_plus A - v A) <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x_2 - v A >= tau_plus A - v A) (x_2 - v A) (tau_plus A - v A) ^ 2 <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) ^ 2 <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x_2 - u A >= tau_plus A - u A) (x_2 - u A) (tau_plus A - u A) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x_2 - u A >= tau_plus A - u A) (x_2 - u A) (tau_plus A - u A) ^ 2 <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\ g_hat_is_convex_and_decreasing A x x_2 /\ x > y ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n ->
   ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n /\
   tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A > 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A > 0 ->
   Delta A >= 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   ~ (delta_out_n_1 A > 0) /\
   ~ aliased_block_is_scalar A ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   x >= tau_hat_plus A /\
   ~ (delta_out_n_1 A > 0) ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   (alpha A n_minus_1 >= alpha A n -> in_Gamma_1 A x y /\ in_Gamma_hat_2 A x y) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   (alpha A n_minus_1 >= alpha A n -> in_Gamma_1 A x y /\ in_Gamma_hat_2 A x y) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   (alpha A n_minus_1 >= alpha A n -> in_Gamma_1 A x y /\ in_Gamma_hat_2 A x y) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) <> 0) /\
  (f_hat_is_convex_and_decreasing A x x_2 /\
   g_hat_is_convex_and_decreasing A x x_2 /\
   (alpha A n_minus_1 >= alpha A n -> in_Gamma_1 A x y /\ in_Gamma_hat_2 A x y) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   f_hat A x <= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) <> 0).

Definition c1_continued_reciprocal'has_a_value (start : R) (x : R) (x_2 : R) : Prop :=
  when (x >= start) x start ^ 2 <> 0 /\
  (eta_prime x start < 0 -> when (x_2 >= start) x_2 start <> 0) /\
  (eta_prime x start < 0 -> when (x_2 >= start) x_2 start ^ 2 <> 0) /\
  (eta_prime x start < 0 -> when (x >= start) x start <> 0).

Definition c1_continued_convex'has_a_value (A : mat state state) (x : R) (x_2 : R) : Prop :=
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> delta_out_n_1 A ^ 2 <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> 2 * delta_out_n_1 A <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 -> Delta A >= 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) ^ 2 <> 0) /\
  (~ (alpha A n_minus_1 >= alpha A n) /\ ~ (delta_out_n_1 A > 0) ->
   alpha A n_minus_1 - alpha A n <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x_2 - v A >= tau_plus A - v A) (x_2 - v A) (tau_plus A - v A) <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x_2 - v A >= tau_plus A - v A) (x_2 - v A) (tau_plus A - v A) ^ 2 <> 0) /\
  (f_hat_prime A x < 0 /\ ~ (alpha A n_minus_1 >= alpha A n) /\ delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) <> 0) /\
  (f_hat_prime A x < 0 /\
   f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) ^ 2 <> 0) /\
  (f_hat_prime A x < 0 /\
   f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x) /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x_2 - u A >= tau_plus A - u A) (x_2 - u A) (tau_plus A - u A) <> 0) /\
  (f_hat_prime A x < 0 /\
   f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x) /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x_2 - u A >= tau_plus A - u A) (x_2 - u A) (tau_plus A - u A) ^ 2 <> 0) /\
  (f_hat_prime A x < 0 /\
   f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x) /\
   g_hat_prime A x < 0 /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) <> 0).

Definition c1_continued_region'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - v A >= tau_plus A - v A) (x - v A) (tau_plus A - v A) ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   ~ (delta_out_n_1 A > 0) ->
   alpha A n_minus_1 - alpha A n <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   f_hat A x <= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   f_hat A x <= y /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   delta_out_n_1 A > 0 ->
   when (x - u A >= tau_plus A - u A) (x - u A) (tau_plus A - u A) ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= y /\ delta_out_n_1 A > 0 -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= y /\ delta_out_n_1 A > 0 -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= y /\ delta_out_n_1 A > 0 /\ x >= tau_plus A ->
   delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= y /\ delta_out_n_1 A > 0 /\ x >= tau_plus A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= y /\ delta_out_n_1 A > 0 /\ x >= tau_plus A ->
   x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   delta_out_n_1 A > 0 /\
   x >= tau_plus A /\
   f A x <= y ->
   x - u A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= y /\
   (delta_out_n_1 A > 0 -> x >= tau_plus A /\ (f A x <= y /\ y <= g A x)) /\
   ~ (delta_out_n_1 A > 0) ->
   alpha A n_minus_1 - alpha A n <> 0).

Definition c1_tau_max'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)).

Definition c1_merged_row'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) /\
  (x <= tau_max_n_1 A -> ~ (forall (r : merged), ~ (delta_out A r tt <> 0))) /\
  x * (1 - y) - y * (1 - x) <> 0.

Definition c1_simplex_boundary'has_a_value (A : mat state state) : Prop :=
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) /\
  (entrywise Rge (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) (filled 0) /\
   ~
     (forall (r : merged),
        ~
          ((a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 0 \/
           (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 1)) ->
   ~ (forall (r : merged), ~ (delta_out A r tt <> 0))).

Definition c1_rows'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\ ~ (forall (i : plain), ~ (delta_out A i tt <> 0)).

Definition c1_new_alpha'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (forall (j : plain), P_n_bar_given A j > 0 -> x * (1 - y) - y * (1 - x) <> 0) /\
  (forall (j : plain), P_n_bar_given A j > 0 -> x - y <> 0).

Definition eq_40'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\ (forall (j : plain), P_n_bar_given A j > 0 -> x - y <> 0).

Definition c1_corner'has_a_value (A : mat state state) : Prop :=
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (forall (j : plain),
     P_n_bar_given A j > 0 -> ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (forall (j : plain),
     P_n_bar_given A j > 0 ->
     tau_min_n_1 A * (1 - tau_min_n A) - tau_min_n A * (1 - tau_min_n_1 A) <> 0).

Definition c1_entry_columns'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\ ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)).

Definition eq_41'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (tau_min_n_1 A <= x -> ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  x * (1 - y) - y * (1 - x) <> 0.

Definition c1_within_rectangle'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (tau_min_n_1 A <= x -> ~ (forall (i : plain), ~ (delta_out A i tt <> 0))).

Definition c1_scalar_block'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  aliased_block_is_scalar A -> x * (1 - y) - y * (1 - x) <> 0.

Definition eq_46'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\
  (~ aliased_block_is_scalar A -> 1 - (alpha A n_minus_1 - alpha A n) <> 0).

Definition c1_level_fixed_point'has_a_value (A : mat state state) : Prop :=
  1 - (alpha A n_minus_1 - alpha A n) <> 0 /\
  (tau_0 A = g_0 A (tau_0 A) -> alpha A n_minus_1 - alpha A n <> 0).

Definition c1_level_monotone'has_a_value (A : mat state state) (x : R) (x_2 : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n /\ g_0 A x < g_0 A x_2 -> alpha A n_minus_1 - alpha A n <> 0) /\
  ((alpha A n_minus_1 >= alpha A n -> g_0 A x < g_0 A x_2 /\ f_0 A x < f_0 A x_2) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   g_0 A x > g_0 A x_2 ->
   alpha A n_minus_1 - alpha A n <> 0).

Definition c1_level_diagonal'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> 1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ in_Gamma_0_2 A x y -> x * (1 - y) - y * (1 - x) <> 0).

Definition c1_level_order'has_a_value (A : mat state state) (x : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_0 A -> alpha A n_minus_1 - alpha A n <> 0).

Definition eq_49'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> x * (1 - y) - y * (1 - x) <> 0) /\
  (alpha A n_minus_1 < alpha A n -> alpha A n_minus_1 - alpha A n <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   (A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0 <-> f_0 A x <= y /\ y <= g_0 A x) /\
   f_0 A x <= y /\
   y <= g_0 A x ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0).

Definition c1_level_block'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\
  (alpha A n_minus_1 >= alpha A n /\ ~ aliased_block_is_scalar A ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  ((alpha A n_minus_1 >= alpha A n -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   alpha A n_minus_1 - alpha A n <> 0).

Definition lemma_8'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (alpha A n_minus_1 >= alpha A n /\ tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A = 0 /\
   ~ aliased_block_is_scalar A ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
   delta_out_n_1 A <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
   delta_out_n_1 A <> 0 ->
   Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A = 0 /\
   in_Gamma_1 A x y ->
   alpha A n_minus_1 - alpha A n <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 ->
   Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   delta_out_n_1 A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   delta_out_n_1 A ^ 2 <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   x - v A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y /\
   f A x <= y ->
   x - u A <> 0).

Definition c1_ordered'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (alpha A n_minus_1 >= alpha A n /\ tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A = 0 /\
   ~ aliased_block_is_scalar A ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
   delta_out_n_1 A <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
   delta_out_n_1 A <> 0 ->
   Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   delta_out_n_1 A = 0 /\
   in_Gamma_1 A x y ->
   alpha A n_minus_1 - alpha A n <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 ->
   Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   delta_out_n_1 A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   delta_out_n_1 A ^ 2 <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y ->
   x - v A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n ->
    in_Gamma_1 A x y /\
    ((delta_out_n_1 A = 0 -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (delta_out_n_1 A <> 0 -> in_Gamma_2 A x y))) /\
   ~ (alpha A n_minus_1 >= alpha A n) /\
   in_Gamma_1 A x y /\
   (delta_out_n_1 A = 0 -> in_Gamma_0_3 A x y) /\
   delta_out_n_1 A <> 0 /\
   x >= tau_plus A /\
   in_Gamma_1 A x y /\
   f A x <= y ->
   x - u A <> 0).

Definition c1_one_ratio'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (alpha_min A = alpha_max A /\
   (forall (j : plain), (A n_minus_1 j - alpha_min A * P_n_bar_given A j) * pi j tt = 0) ->
   pi_n_bar pi <> 0).

Definition c1_one_ratio_balance'has_a_value (A : mat state state)
    (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (alpha_min A = alpha_max A -> pi_n_bar pi <> 0).

Definition c1_corner_excluded'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
  (alpha_min A = alpha_max A /\ ~ aliased_block_is_scalar A /\ delta_out_n_1 A = 0 ->
   1 - (alpha A n_minus_1 - alpha A n) <> 0) /\
  (alpha_min A = alpha_max A /\
   ~ aliased_block_is_scalar A /\
   (delta_out_n_1 A = 0 -> alpha_min A <> tau_0 A) /\
   delta_out_n_1 A <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (alpha_min A = alpha_max A /\
   ~ aliased_block_is_scalar A /\
   (delta_out_n_1 A = 0 -> alpha_min A <> tau_0 A) /\
   delta_out_n_1 A <> 0 ->
   Delta A >= 0).

Definition eq_51'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\ 2 * delta_out_n_1 A <> 0 /\ Delta A >= 0.

Definition eq_55'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (- r_43 A y = Q A y /\ r_42 A x = Q A x -> 2 * delta_out_n_1 A <> 0) /\
  (- r_43 A y = Q A y /\ r_42 A x = Q A x -> Delta A >= 0).

Definition eq_56'has_a_value (A : mat state state) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> Delta A >= 0).

Definition eq_57'has_a_value (A : mat state state) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 >= alpha A n /\ tau_plus A >= 0 -> delta_out_n_1 A <> 0).

Definition eq_58'has_a_value (A : mat state state) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n -> delta_out_n_1 A <> 0).

Definition c1_roots_and_poles'has_a_value (A : mat state state) : Prop :=
  (Delta A >= 0 -> 2 * delta_out_n_1 A <> 0) /\
  (Delta A >= 0 -> delta_out_n_1 A <> 0) /\
  (Delta A >= 0 /\ tau_plus A + tau_minus A = u A + v A -> delta_out_n_1 A ^ 2 <> 0).

Definition c1_block_factors'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  2 * delta_out_n_1 A <> 0 /\
  Delta A >= 0 /\
  (r_42 A x = delta_out_n_1 A * ((x - tau_plus A) * (x - tau_minus A)) /\
   r_43 A y = delta_out_n_1 A * ((tau_plus A - y) * (y - tau_minus A)) ->
   delta_out_n_1 A <> 0) /\
  (r_42 A x = delta_out_n_1 A * ((x - tau_plus A) * (x - tau_minus A)) /\
   r_43 A y = delta_out_n_1 A * ((tau_plus A - y) * (y - tau_minus A)) ->
   delta_out_n_1 A ^ 2 <> 0).

Definition c1_block_factored'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  x * (1 - y) - y * (1 - x) <> 0 /\
  2 * delta_out_n_1 A <> 0 /\
  Delta A >= 0 /\
  ((A_H A x y n n_minus_1 >= 0 <-> (x - tau_plus A) * (x - tau_minus A) >= 0) /\
   (A_H A x y n_minus_1 n >= 0 <-> (tau_plus A - y) * (y - tau_minus A) >= 0) ->
   delta_out_n_1 A <> 0) /\
  ((A_H A x y n n_minus_1 >= 0 <-> (x - tau_plus A) * (x - tau_minus A) >= 0) /\
   (A_H A x y n_minus_1 n >= 0 <-> (tau_plus A - y) * (y - tau_minus A) >= 0) ->
   delta_out_n_1 A ^ 2 <> 0).

Definition c1_interlacing'has_a_value (A : mat state state) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n -> u A <= tau_minus A /\ tau_plus A <= v A) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   2 * delta_out_n_1 A <> 0) /\
  ((alpha A n_minus_1 >= alpha A n -> u A <= tau_minus A /\ tau_plus A <= v A) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   Delta A >= 0) /\
  ((alpha A n_minus_1 >= alpha A n -> u A <= tau_minus A /\ tau_plus A <= v A) /\
   ~ (alpha A n_minus_1 >= alpha A n) ->
   delta_out_n_1 A <> 0).

Definition eq_53'has_a_value (A : mat state state) (x : R) : Prop :=
  delta_out_n_1 A <> 0 /\
  (x <> u A -> delta_out_n_1 A ^ 2 <> 0) /\
  (x <> u A -> x - u A <> 0) /\
  ((x <> u A -> r_44 A x (g A x) = 0) /\ x <> v A -> delta_out_n_1 A ^ 2 <> 0) /\
  ((x <> u A -> r_44 A x (g A x) = 0) /\ x <> v A -> x - v A <> 0).

Definition eq_59'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  delta_out_n_1 A <> 0 /\
  (x >= u A -> x * (1 - y) - y * (1 - x) <> 0) /\
  (x >= u A -> delta_out_n_1 A ^ 2 <> 0) /\
  (x >= u A -> x - u A <> 0).

Definition eq_60'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  delta_out_n_1 A <> 0 /\
  x * (1 - y) - y * (1 - x) <> 0 /\
  (x <= v A -> delta_out_n_1 A ^ 2 <> 0) /\
  (x <= v A -> x - v A <> 0) /\
  ((x <= v A -> y <= f A x) /\ ~ (x <= v A) -> delta_out_n_1 A ^ 2 <> 0) /\
  ((x <= v A -> y <= f A x) /\ ~ (x <= v A) -> x - v A <> 0).

Definition c1_g_minus_f'has_a_value (A : mat state state) (x : R) : Prop :=
  delta_out_n_1 A <> 0 /\ delta_out_n_1 A ^ 2 <> 0 /\ x - u A <> 0 /\ x - v A <> 0.

Definition c1_g_equals_f'has_a_value (A : mat state state) (x : R) : Prop :=
  delta_out_n_1 A <> 0 /\
  delta_out_n_1 A ^ 2 <> 0 /\
  x - u A <> 0 /\
  x - v A <> 0 /\
  (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n <> 0 ->
   2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n <> 0 ->
   Delta A >= 0) /\
  (~
     (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n = 0 \/
      x = tau_plus A) ->
   2 * delta_out_n_1 A <> 0) /\
  (~
     (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n = 0 \/
      x = tau_plus A) ->
   Delta A >= 0).

Definition c1_fixed_points'has_a_value (A : mat state state) : Prop :=
  delta_out_n_1 A ^ 2 <> 0 /\
  2 * delta_out_n_1 A <> 0 /\
  Delta A >= 0 /\
  delta_out_n_1 A <> 0 /\
  tau_plus A - u A <> 0 /\
  (tau_plus A = g A (tau_plus A) -> tau_plus A - v A <> 0) /\
  (tau_plus A = g A (tau_plus A) /\ tau_plus A = f A (tau_plus A) -> tau_minus A - u A <> 0) /\
  (tau_plus A = g A (tau_plus A) /\
   tau_plus A = f A (tau_plus A) /\
   tau_minus A = g A (tau_minus A) ->
   tau_minus A - v A <> 0).

Definition c1_keeping_shapes'has_a_value (A : mat state state) (x : R) (x_2 : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x > u A -> delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x > u A -> x - u A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x > u A -> x_2 - u A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x > u A /\ g A x <= g A x_2 -> (x + x_2) / 2 - u A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   x_2 < v A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   x_2 < v A ->
   x - v A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   x_2 < v A ->
   x_2 - v A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   x_2 < v A /\
   f A x <= f A x_2 ->
   (x + x_2) / 2 - v A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   (x_2 < v A -> f A x <= f A x_2 /\ (f A x + f A x_2) / 2 - f A ((x + x_2) / 2) >= 0) /\
   x > v A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   (x_2 < v A -> f A x <= f A x_2 /\ (f A x + f A x_2) / 2 - f A ((x + x_2) / 2) >= 0) /\
   x > v A ->
   x - v A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
   (x_2 < v A -> f A x <= f A x_2 /\ (f A x + f A x_2) / 2 - f A ((x + x_2) / 2) >= 0) /\
   x > v A ->
   x_2 - v A <> 0).

Definition c1_keeping_bounds'has_a_value (A : mat state state) (x : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x >= tau_plus A -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x >= tau_plus A /\ tau_plus A >= u A /\ x <> u A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\ x >= tau_plus A /\ tau_plus A >= u A /\ x <> u A ->
   x - u A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   x >= tau_plus A /\
   tau_plus A >= u A /\
   (x <> u A -> g A x >= tau_plus A) /\
   x < v A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   x >= tau_plus A /\
   tau_plus A >= u A /\
   (x <> u A -> g A x >= tau_plus A) /\
   x < v A ->
   x - v A <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   x >= tau_plus A /\
   tau_plus A >= u A /\
   (x <> u A -> g A x >= tau_plus A) /\
   (x < v A -> f A x >= tau_plus A) /\
   x > v A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 >= alpha A n /\
   x >= tau_plus A /\
   tau_plus A >= u A /\
   (x <> u A -> g A x >= tau_plus A) /\
   (x < v A -> f A x >= tau_plus A) /\
   x > v A ->
   x - v A <> 0).

Definition c1_keeping'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 >= alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 >= alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 >= alpha A n /\ in_Gamma_2 A x y -> x * (1 - y) - y * (1 - x) <> 0).

Definition c1_reversing_shapes'has_a_value (A : mat state state) (x : R) (x_2 : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> x - u A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> x_2 - u A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ ~ (g A x <= g A x_2) ->
   (x + x_2) / 2 - u A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   ~ (g A x <= g A x_2) /\
   (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) > 0 ->
   x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   ~ (g A x <= g A x_2) /\
   (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) > 0 ->
   x_2 - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   ~ (g A x <= g A x_2) /\
   (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) > 0 /\
   ~ (f A x <= f A x_2) ->
   (x + x_2) / 2 - v A <> 0).

Definition c1_reversing_bounds'has_a_value (A : mat state state) (x : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ tau_minus A <= f A x -> x - u A <> 0).

Definition c1_reversing'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> x * (1 - y) - y * (1 - x) <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ f A x <= y -> x - u A <> 0).

Definition eq_52'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (alpha A n_minus_1 < alpha A n /\ tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (alpha A n_minus_1 < alpha A n /\ in_Gamma_1 A x y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y -> x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y /\ f A x <= y ->
   x - u A <> 0).

Definition c1_gamma_3_in_gamma_2'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
   ~ (forall (j : plain), ~ (P_n_bar_given A j > 0))) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ tau_min_n_1 A <= x ->
   ~ (forall (i : plain), ~ (delta_out A i tt <> 0))) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y -> x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ in_Gamma_1 A x y /\ f A x <= y ->
   x - u A <> 0).

Definition figure_4'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (alpha A n_minus_1 < alpha A n -> x * (1 - y) - y * (1 - x) <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y -> delta_out_n_1 A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y -> delta_out_n_1 A ^ 2 <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y -> x - v A <> 0) /\
  (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y /\ f A x <= y -> x - u A <> 0).

Definition c1_path_monotone'has_a_value (A : mat state state) (t : R) (x : R) : Prop :=
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (((x_along_path x t >= 1 /\ x_along_path x t <= x) \/
    (x <= x_along_path x t /\ x_along_path x t <= 1)) /\
   delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n ->
   delta_out_n_1 A <> 0) /\
  (((x_along_path x t >= 1 /\ x_along_path x t <= x) \/
    (x <= x_along_path x t /\ x_along_path x t <= 1)) /\
   delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n ->
   x_along_path x t - u A <> 0).

Definition c1_path_level'has_a_value (A : mat state state) (t : R) (x : R) (y : R) : Prop :=
  (delta_out_n_1 A = 0 /\ alpha A n_minus_1 < alpha A n -> alpha A n_minus_1 - alpha A n <> 0) /\
  (delta_out_n_1 A = 0 /\
   alpha A n_minus_1 < alpha A n /\
   f_0 A 1 <= 0 /\
   0 <= g_0 A 1 /\
   f_0 A x <= y /\
   y <= g_0 A x /\
   delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n ->
   delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A = 0 /\
   alpha A n_minus_1 < alpha A n /\
   f_0 A 1 <= 0 /\
   0 <= g_0 A 1 /\
   f_0 A x <= y /\
   y <= g_0 A x /\
   delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n ->
   x_along_path x t - u A <> 0).

Definition c1_path_chords'has_a_value (A : mat state state) (t : R) (x : R) : Prop :=
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
   delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A ->
   x_along_path x t - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A ->
   1 - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A ->
   x - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A /\
   (x_along_path x t - u A) * g A (x_along_path x t)
     = (1 - t) * ((1 - u A) * g A 1) + t * ((x - u A) * g A x) ->
   x_along_path x t - v A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A /\
   (x_along_path x t - u A) * g A (x_along_path x t)
     = (1 - t) * ((1 - u A) * g A 1) + t * ((x - u A) * g A x) ->
   1 - v A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   x_along_path x t > v A /\
   (x_along_path x t - u A) * g A (x_along_path x t)
     = (1 - t) * ((1 - u A) * g A 1) + t * ((x - u A) * g A x) ->
   x - v A <> 0).

Definition c1_path_curved'has_a_value (A : mat state state) (t : R) (x : R) (y : R) : Prop :=
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> 2 * delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> Delta A >= 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
   delta_out_n_1 A <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
   delta_out_n_1 A ^ 2 <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n /\ x >= tau_plus A -> 1 - v A <> 0) /\
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n /\ x >= tau_plus A /\ f A 1 <= 0 ->
   1 - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   f A 1 <= 0 /\
   0 <= g A 1 ->
   x - v A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   f A 1 <= 0 /\
   0 <= g A 1 /\
   f A x <= y ->
   x - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   f A 1 <= 0 /\
   0 <= g A 1 /\
   f A x <= y /\
   y <= g A x ->
   x_along_path x t - v A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   f A 1 <= 0 /\
   0 <= g A 1 /\
   f A x <= y /\
   y <= g A x /\
   delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n ->
   x_along_path x t - u A <> 0) /\
  (delta_out_n_1 A > 0 /\
   alpha A n_minus_1 < alpha A n /\
   x >= tau_plus A /\
   f A 1 <= 0 /\
   0 <= g A 1 /\
   f A x <= y /\
   y <= g A x /\
   f A (x_along_path x t) <= y_along_path A x y t ->
   x_along_path x t - u A <> 0).

Definition c1_path_inside'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (forall (x : R) (y : R), x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (forall (x : R) (y : R) (t : R),
     in_Gamma_H A x y /\
     t >= 0 /\
     t <= 1 /\
     delta_out_n_1 A > 0 /\
     alpha A n_minus_1 < alpha A n ->
     delta_out_n_1 A <> 0) /\
  (forall (x : R) (y : R) (t : R),
     in_Gamma_H A x y /\
     t >= 0 /\
     t <= 1 /\
     delta_out_n_1 A > 0 /\
     alpha A n_minus_1 < alpha A n ->
     x_along_path x t - u A <> 0) /\
  (forall (x : R) (y : R) (t : R),
     in_Gamma_H A x y /\ t >= 0 /\ t <= 1 /\ x_along_path x t > y_along_path A x y t ->
     x_along_path x t * (1 - y_along_path A x y t)
       - y_along_path A x y t * (1 - x_along_path x t) <> 0).

Definition c1_path_ends'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (forall (x : R) (y : R), x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (forall (x : R) (y : R),
     in_Gamma_H A x y /\
     x_along_path x 0 = 1 /\
     delta_out_n_1 A > 0 /\
     alpha A n_minus_1 < alpha A n ->
     delta_out_n_1 A <> 0) /\
  (forall (x : R) (y : R),
     in_Gamma_H A x y /\
     x_along_path x 0 = 1 /\
     delta_out_n_1 A > 0 /\
     alpha A n_minus_1 < alpha A n ->
     x_along_path x 0 - u A <> 0) /\
  (forall (x : R) (y : R),
     in_Gamma_H A x y /\
     x_along_path x 0 = 1 /\
     y_along_path A x y 0 = 0 /\
     x_along_path x 1 = x /\
     delta_out_n_1 A > 0 /\
     alpha A n_minus_1 < alpha A n ->
     x_along_path x 1 - u A <> 0).

(** ** Appendix C.2 *)

Definition c2_positive'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (forall (z : state), A z n_minus_1 > 0 /\ A z n > 0 /\ A n_minus_1 z > 0 /\ A n z > 0) /\
  x > y ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r1c1'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n = 0 /\ A i n_minus_1 = 0 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r1c2'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r1c3'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n = 0 /\ A i n_minus_1 = 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r2c1'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n > 0 /\ A i n < 1 /\ A i n_minus_1 = 0 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r2c2'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n > 0 /\ A i n < 1 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r2c3'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n > 0 /\ A i n < 1 /\ A i n_minus_1 = 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r3c1'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n = 1 /\ A i n_minus_1 = 0 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_1_r3c2'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  A i n = 1 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_2_r1c1'has_a_value (A : mat state state) (x : R) (y : R) (j : plain) : Prop :=
  P_n_bar_given A j > 0 /\ alpha A j = 0 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_2_r2c1'has_a_value (A : mat state state) (x : R) (y : R) (j : plain) : Prop :=
  P_n_bar_given A j > 0 /\ alpha A j > 0 /\ alpha A j < 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_2_r3c1'has_a_value (A : mat state state) (x : R) (y : R) (j : plain) : Prop :=
  P_n_bar_given A j > 0 /\ alpha A j = 1 -> x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r1c1'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r1c2'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r1c3'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\
  A n_minus_1 n = 0 /\
  A n n < A n_minus_1 n_minus_1 /\
  A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r1c4'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\
  A n_minus_1 n = 0 /\
  A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r2c1'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n > 0 /\ A n_minus_1 n_minus_1 < A n n ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r2c2'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n > 0 /\ A n_minus_1 n_minus_1 = A n n ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r2c3'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\
  A n_minus_1 n > 0 /\
  A n n < A n_minus_1 n_minus_1 /\
  A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_3_r2c4'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 >= alpha A n /\
  A n_minus_1 n > 0 /\
  A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_4_r1c1'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_4_r1c2'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_4_r2c1'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 < alpha A n /\ A n n > 0 /\ A n_minus_1 n_minus_1 = 0 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition table_4_r2c2'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  alpha A n_minus_1 < alpha A n /\ A n n > 0 /\ A n_minus_1 n_minus_1 > 0 ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition c2_stays_positive'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (A n_minus_1 n_minus_1 > 0 -> x * (1 - y) - y * (1 - x) <> 0) /\
  ((A n_minus_1 n_minus_1 > 0 -> A_H A x y n_minus_1 n_minus_1 > 0) /\ A n_minus_1 n > 0 ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  ((A n_minus_1 n_minus_1 > 0 -> A_H A x y n_minus_1 n_minus_1 > 0) /\
   (A n_minus_1 n > 0 -> A_H A x y n_minus_1 n > 0) /\
   A n n_minus_1 > 0 ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  ((A n_minus_1 n_minus_1 > 0 -> A_H A x y n_minus_1 n_minus_1 > 0) /\
   (A n_minus_1 n > 0 -> A_H A x y n_minus_1 n > 0) /\
   (A n n_minus_1 > 0 -> A_H A x y n n_minus_1 > 0) /\
   A n n > 0 ->
   x * (1 - y) - y * (1 - x) <> 0).

Definition algorithm_1'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\ (x > y -> x * (1 - y) - y * (1 - x) <> 0).

Definition c2_swap'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  ((W · A · W) n_minus_1 n_minus_1 + (W · A · W) n n_minus_1 = P_n_bar_given A n /\
   (W · A · W) n_minus_1 n + (W · A · W) n n = P_n_bar_given A n_minus_1 ->
   (1 - y) * (1 - (1 - x)) - (1 - x) * (1 - (1 - y)) <> 0) /\
  ((W · A · W) n_minus_1 n_minus_1 + (W · A · W) n n_minus_1 = P_n_bar_given A n /\
   (W · A · W) n_minus_1 n + (W · A · W) n n = P_n_bar_given A n_minus_1 ->
   x * (1 - y) - y * (1 - x) <> 0).

Definition c2_table_1'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\ x * (1 - y) - y * (1 - x) <> 0.

Definition algorithm_1_verdict'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (the_corrected_Algorithm_1_returns_a_point A ->
   (forall (x : R) (y : R), x > y -> x * (1 - y) - y * (1 - x) <> 0)) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   1 + rho A > 0 ->
   (1 + rho A) * (1 - 0) - 0 * (1 - (1 + rho A)) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   1 + - rho A > 0 ->
   (1 + - rho A) * (1 - 0) - 0 * (1 - (1 + - rho A)) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   1 > rho A ->
   1 * (1 - rho A) - rho A * (1 - 1) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   1 > - rho A ->
   1 * (1 - - rho A) - - rho A * (1 - 1) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   x_h A (rho A / 2) > y_h A (rho A / 2) ->
   x_h A (rho A / 2) * (1 - y_h A (rho A / 2)) - y_h A (rho A / 2) * (1 - x_h A (rho A / 2))
     <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
   ~ the_corrected_Algorithm_1_returns_a_point A /\
   ~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   x_h A (- rho A / 2) > y_h A (- rho A / 2) ->
   x_h A (- rho A / 2) * (1 - y_h A (- rho A / 2))
     - y_h A (- rho A / 2) * (1 - x_h A (- rho A / 2)) <> 0).

Definition c2_steps'has_a_value (A : mat state state) : Prop :=
  (- rho A <= x_h A (rho A / 2) - 1 /\ x_h A (rho A / 2) - 1 <= rho A ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (within_rho_of_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (within_rho_of_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0 /\
   - rho A <= x_h A (- rho A / 2) - 1 /\
   x_h A (- rho A / 2) - 1 <= rho A ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (within_rho_of_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0 /\
   within_rho_of_1_0 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0).

Definition c2_some_step'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (in_E_ast A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  ((in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
   in_E A x y /\
   ~ (x = 1 /\ y = 0) /\
   ~ in_E A (1 + rho A) 0 /\
   ~ in_E A (1 + - rho A) 0 /\
   ~ in_E A 1 (rho A) /\
   ~ in_E A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0).

Definition c2_isolated'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (the_corrected_Algorithm_1_returns_a_point A ->
   (forall (x : R) (y : R),
      - rho A <= x - 1 /\ x - 1 <= rho A /\ - rho A <= y - 0 /\ y - 0 <= rho A /\ x > y ->
      x * (1 - y) - y * (1 - x) <> 0)).

Definition c2_second_point'has_a_value (A : mat state state) (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (1 + rho A > 0 -> (1 + rho A) * (1 - 0) - 0 * (1 - (1 + rho A)) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\ 1 + - rho A > 0 ->
   (1 + - rho A) * (1 - 0) - 0 * (1 - (1 + - rho A)) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   1 > rho A ->
   1 * (1 - rho A) - rho A * (1 - 1) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   1 > - rho A ->
   1 * (1 - - rho A) - - rho A * (1 - 1) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   x_h A (rho A / 2) > y_h A (rho A / 2) ->
   x_h A (rho A / 2) * (1 - y_h A (rho A / 2)) - y_h A (rho A / 2) * (1 - x_h A (rho A / 2))
     <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_Gamma_H_setminus_1_0 A (1 + rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 /\
   ~ in_Gamma_H_setminus_1_0 A 1 (rho A) /\
   ~ in_Gamma_H_setminus_1_0 A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   x_h A (- rho A / 2) > y_h A (- rho A / 2) ->
   x_h A (- rho A / 2) * (1 - y_h A (- rho A / 2))
     - y_h A (- rho A / 2) * (1 - x_h A (- rho A / 2)) <> 0).

Definition strict_identifiability'has_a_value (A : mat state state) (pi : mat state unit)
    (x : R) (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\ x * (1 - y) - y * (1 - x) <> 0.

Definition c2_identifiable'has_a_value (A : mat state state) (A_prime : mat state state)
    (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
    (theta_bar : mat merged unit) (theta_prime : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (the_corrected_Algorithm_1_returns_a_point A /\
   equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime /\
   is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
   theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
   pi_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · pi ->
   invertible (fst (matching A (theta theta_bar) A_prime theta_prime))).

Definition c2_not_identifiable'has_a_value (A : mat state state) (family : Family)
    (pi : mat state unit) (theta_bar : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 -> x_h A (rho A / 2) - 1 <= 0 /\ y_h A (rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   (forall (i : plain), in_Table_1_at A i (x_h A (rho A / 2)) (y_h A (rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Tables_1_and_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0 /\ y_h A (rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      A i n = 0 /\ A i n_minus_1 > 0 /\ A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      A i n = 0 /\
      A i n_minus_1 = 1 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      A i n = 1 /\
      A i n_minus_1 = 0 /\
      x_h A (- rho A / 2) - 1 <= 0 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   (forall (i : plain),
      (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) -> y_h A (- rho A / 2) >= 0) /\
      (A i n = 0 /\ A i n_minus_1 = 1 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> x_h A (- rho A / 2) - 1 <= 0) /\
      ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> x_h A (- rho A / 2) - 1 <= 0) /\
      (A i n = 1 /\ A i n_minus_1 = 0 ->
       x_h A (- rho A / 2) - 1 <= 0 /\ y_h A (- rho A / 2) >= 0) /\
      A i n = 1 /\
      A i n_minus_1 > 0 /\
      A i n_minus_1 < 1 ->
      1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   (forall (i : plain), in_Table_1_at A i (x_h A (- rho A / 2)) (y_h A (- rho A / 2))) ->
   (forall (j : plain),
      P_n_bar_given A j > 0 /\ alpha A j = 0 -> 1 + delta_out_n_1 A * (- rho A / 2) <> 0)) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 < A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = A n n ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n n < A n_minus_1 n_minus_1 /\
   A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   alpha A n_minus_1 >= alpha A n /\
   A n_minus_1 n = 0 /\
   A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 /\
   x_h A (- rho A / 2) - 1 >= 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n = 0 /\
   A n_minus_1 n_minus_1 > 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ in_E_ast A (1 + rho A) 0 /\
   ~ in_E_ast A (1 + - rho A) 0 /\
   ~ in_E_ast A 1 (rho A) /\
   ~ in_E_ast A 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ in_E_ast A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
   in_Tables_1_and_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
   ~ aliased_block_is_scalar A /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
    y_h A (- rho A / 2) <= 0) /\
   (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
    y_h A (- rho A / 2) = 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
    y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n = 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0 /\ y_h A (- rho A / 2) >= 0) /\
   (alpha A n_minus_1 >= alpha A n /\
    A n_minus_1 n > 0 /\
    A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
    x_h A (- rho A / 2) - 1 >= 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
   (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
    h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) >= 0) /\
   alpha A n_minus_1 < alpha A n /\
   A n n > 0 /\
   A n_minus_1 n_minus_1 = 0 ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (1 + rho A > 0 -> (1 + rho A) * (1 - 0) - 0 * (1 - (1 + rho A)) <> 0) /\
  (in_Gamma_H A (1 + rho A) 0 -> (1 + rho A) * (1 - 0) - 0 * (1 - (1 + rho A)) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   1 + - rho A > 0 ->
   (1 + - rho A) * (1 - 0) - 0 * (1 - (1 + - rho A)) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   in_Gamma_H A (1 + - rho A) 0 ->
   (1 + - rho A) * (1 - 0) - 0 * (1 - (1 + - rho A)) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   1 > rho A ->
   1 * (1 - rho A) - rho A * (1 - 1) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   in_Gamma_H A 1 (rho A) ->
   1 * (1 - rho A) - rho A * (1 - 1) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   1 > - rho A ->
   1 * (1 - - rho A) - - rho A * (1 - 1) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   in_Gamma_H A 1 (- rho A) ->
   1 * (1 - - rho A) - - rho A * (1 - 1) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n ->
   1 + delta_out_n_1 A * (rho A / 2) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   x_h A (rho A / 2) > y_h A (rho A / 2) ->
   x_h A (rho A / 2) * (1 - y_h A (rho A / 2)) - y_h A (rho A / 2) * (1 - x_h A (rho A / 2))
     <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   in_Gamma_H A (x_h A (rho A / 2)) (y_h A (rho A / 2)) ->
   x_h A (rho A / 2) * (1 - y_h A (rho A / 2)) - y_h A (rho A / 2) * (1 - x_h A (rho A / 2))
     <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (x_h A (rho A / 2))
     (y_h A (rho A / 2)) ->
   1 + delta_out_n_1 A * (- rho A / 2) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (x_h A (rho A / 2))
     (y_h A (rho A / 2)) /\
   x_h A (- rho A / 2) > y_h A (- rho A / 2) ->
   x_h A (- rho A / 2) * (1 - y_h A (- rho A / 2))
     - y_h A (- rho A / 2) * (1 - x_h A (- rho A / 2)) <> 0) /\
  (~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) /\
   alpha A n_minus_1 < alpha A n /\
   ~ A_H_is_another_model_with_the_law_of A family pi theta_bar (x_h A (rho A / 2))
     (y_h A (rho A / 2)) /\
   in_Gamma_H A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) ->
   x_h A (- rho A / 2) * (1 - y_h A (- rho A / 2))
     - y_h A (- rho A / 2) * (1 - x_h A (- rho A / 2)) <> 0).

Definition different_points'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (x_2 : R) (y : R) (y_2 : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  x * (1 - y) - y * (1 - x) <> 0 /\
  x_2 * (1 - y_2) - y_2 * (1 - x_2) <> 0.

Definition c2_at_home'has_a_value (Pi : mat state state) (pi : mat state unit)
    (pi_prime : mat state unit) (theta_bar : mat merged unit) (theta_prime : mat state unit)
    (x : R) (y : R) : Prop :=
  (x = 1 /\ y = 0 /\ theta_prime = Pi · theta theta_bar -> x * (1 - y) - y * (1 - x) <> 0) /\
  (x = 1 /\
   y = 0 /\
   theta_prime = Pi · theta theta_bar /\
   pi_prime = Pi · (inverse (S x y) · pi) ->
   invertible Pi).

Definition c2_another_model'has_a_value (A : mat state state) (pi : mat state unit) (x : R)
    (y : R) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
  (in_Gamma_H A x y -> x * (1 - y) - y * (1 - x) <> 0).

(** ** Appendix C.3 *)

Definition example_c3'has_a_value (A : mat state state) (x : R) (y : R) (s_1 : plain)
    (s_2 : plain) : Prop :=
  A s_1 n_minus_1 = 0 /\
  A s_1 n <> 0 /\
  (in_Table_1_at A s_1 x y <-> x - 1 <= 0) /\
  A s_2 n = 0 /\
  A s_2 n_minus_1 <> 0 /\
  (in_Table_1_at A s_2 x y <-> y >= 0) /\
  alpha A s_2 = 1 /\
  (in_Table_2_at A s_2 x y <-> x - 1 >= 0) /\
  alpha A s_1 = 0 /\
  (in_Table_2_at A s_1 x y <-> y <= 0) /\
  in_Table_3_or_4 A x y /\
  x > y ->
  x * (1 - y) - y * (1 - x) <> 0.

Definition c3_sufficient'has_a_value (A : mat state state) (x : R) (y : R) : Prop :=
  ~
    (forall (i : plain),
       ~
         (~
            (forall (j : plain),
               ~
                 (A n_minus_1 i * A j n_minus_1 > 0 /\
                  (forall (z : state), A n i * A z n = 0 /\ A n z * A j n = 0))))) /\
  ~
    (forall (i : plain),
       ~
         (~
            (forall (j : plain),
               ~
                 (A n i * A j n > 0 /\
                  (forall (z : state),
                     A n_minus_1 i * A z n_minus_1 = 0 /\ A n_minus_1 z * A j n_minus_1 = 0))))) /\
  (in_Tables_1_and_2 A x y <-> x = 1 /\ y = 0) ->
  (forall (x : R) (y : R), x > y -> x * (1 - y) - y * (1 - x) <> 0).

Definition c3_own_exit'has_a_value (A : mat state state) (x : R) (y : R) (i : plain) : Prop :=
  (A i n_minus_1 = 0 /\ A i n > 0 /\ ~ in_Table_1_at A i x y /\ x > y ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  ((A i n_minus_1 = 0 /\ A i n > 0 -> (in_Table_1_at A i x y \/ in_Gamma_H A x y -> x - 1 <= 0)) /\
   A i n = 0 /\
   A i n_minus_1 > 0 /\
   ~ in_Table_1_at A i x y /\
   x > y ->
   x * (1 - y) - y * (1 - x) <> 0).

Definition c3_own_entry'has_a_value (A : mat state state) (x : R) (y : R) (j : plain) : Prop :=
  (A n j = 0 /\ A n_minus_1 j > 0 /\ ~ in_Table_2_at A j x y /\ x > y ->
   x * (1 - y) - y * (1 - x) <> 0) /\
  ((A n j = 0 /\ A n_minus_1 j > 0 -> (in_Table_2_at A j x y \/ in_Gamma_H A x y -> x - 1 >= 0)) /\
   A n_minus_1 j = 0 /\
   A n j > 0 /\
   ~ in_Table_2_at A j x y /\
   x > y ->
   x * (1 - y) - y * (1 - x) <> 0).

(** ** Appendix D.1 *)

Definition lemma_3'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition eq_21'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_22'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_23'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition eq_24'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  pi_n_bar pi <> 0 /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

(** ** Appendix D.2 *)

Definition lemma_4'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), pi_bar pi i tt <> 0) /\ pi_bar pi n_minus_1 tt <> 0.

Definition d2_kernel_factor'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), pi_bar pi i tt <> 0) /\ pi_bar pi n_minus_1 tt <> 0.

(** ** Appendix D.3 *)

Definition lemma_6'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (family : Family) (h : Thresholds) (pi : mat state unit)
    (theta_bar : mat merged unit) : Prop :=
  (HH_0 A -> invertible K_bar) /\
  (HH_0 A -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (HH_0 A -> pi_bar pi n_minus_1 tt <> 0) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   delta_out A <> filled 0 ->
   pi_n_bar pi <> 0) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   invertible K_bar) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   (forall (i : plain), pi_bar pi i tt <> 0)) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   pi_bar pi n_minus_1 tt <> 0).

Definition d3_weyl'has_a_value (K_bar : mat merged merged) (pi : mat state unit) : Prop :=
  invertible K_bar /\ (forall (i : plain), pi_bar pi i tt <> 0) /\ pi_bar pi n_minus_1 tt <> 0.

Definition d3_statistic'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (family : Family) (pi : mat state unit) (theta_bar : mat merged unit) : Prop :=
  (HH_0 A -> invertible K_bar) /\
  (HH_0 A -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (HH_0 A -> pi_bar pi n_minus_1 tt <> 0) /\
  ((HH_0 A ->
    O_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar)) (-1/2)) /\
   delta_out A <> filled 0 ->
   pi_n_bar pi <> 0) /\
  ((HH_0 A ->
    O_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar)) (-1/2)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   invertible K_bar) /\
  ((HH_0 A ->
    O_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar)) (-1/2)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   (forall (i : plain), pi_bar pi i tt <> 0)) /\
  ((HH_0 A ->
    O_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar)) (-1/2)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   pi_bar pi n_minus_1 tt <> 0).

Definition d3_cases'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (family : Family) (h : Thresholds) (pi : mat state unit)
    (theta_bar : mat merged unit) : Prop :=
  (HH_0 A -> invertible K_bar) /\
  (HH_0 A -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (HH_0 A -> pi_bar pi n_minus_1 tt <> 0) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   delta_out A <> filled 0 ->
   pi_n_bar pi <> 0) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   invertible K_bar) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   (forall (i : plain), pi_bar pi i tt <> 0)) /\
  ((HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
   H_is_minimal_from_its_stationary_start A pi ->
   pi_bar pi n_minus_1 tt <> 0).

(** ** Appendix D.4 *)

Definition lemma_7'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d4_no_smaller_score'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d4_expansion'has_a_value (K_bar : mat merged merged) (family : Family)
    (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
    (theta_bar : mat merged unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  (O_P
     (fun (T : R) (Y : Sample) =>
        frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2))
     (-1/2) /\
   o_P
     (fun (T : R) (Y : Sample) =>
        frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2)) ->
   pi_n_bar pi <> 0).

Definition d4_score_bound'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

(** ** Appendix D.5 *)

Definition d5_objective'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0.

Definition d5_unique_maximum'has_a_value (A : mat state state) (beta_p : R) (gamma : R)
    (gamma_p : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (gamma_p = gamma -> pi_n_bar pi <> 0) /\
  (~ (gamma_p = gamma /\ beta_p = beta pi) -> pi_n_bar pi <> 0).

Definition d5_empirical_family'has_a_value (A : mat state state) (gamma : R) (gamma_p : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma_p <> 0.

Definition d5_polynomial'has_a_value (A : mat state state) (gamma : R) (gamma_p : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  gamma_p <> 0.

Definition d5_true_point'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (gamma >= 0 /\ gamma <= 2 -> pi_n_bar pi <> 0).

Definition d5_zero_scale'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0.

Definition d5_maximum_in_box'has_a_value (A : mat state state) (gamma : R) (pi : mat state unit)
    (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 /\ gamma_p = gamma ->
     pi_n_bar pi <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\
     gamma_p <= 2 /\
     beta_p >= 0 /\
     beta_p <= 1 /\
     ~ (gamma_p = gamma /\ beta_p = beta pi) ->
     pi_n_bar pi <> 0).

(** ** Appendix D.6 *)

Definition theorem_3'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition theorem_3_up_to_swap'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d6_both_terms'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition eq_64'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_gamma_away'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d6_right_term'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_left_term'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_left_bound'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (family : Family) (gamma : R) (pi : mat state unit) (sigma : R)
    (theta_bar : mat merged unit) (u : mat merged unit) (w : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  (forall (Y : Sample), gamma_hat K_bar Y family pi theta_bar w > gamma / 2 -> pi_n_bar pi <> 0) /\
  (forall (Y : Sample),
     gamma_hat K_bar Y family pi theta_bar w > gamma / 2 ->
     (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> invertible K_bar)) /\
  (forall (Y : Sample),
     gamma_hat K_bar Y family pi theta_bar w > gamma / 2 ->
     (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> (forall (i : plain), pi_bar pi i tt <> 0))) /\
  (forall (Y : Sample),
     gamma_hat K_bar Y family pi theta_bar w > gamma / 2 ->
     (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> pi_bar pi n_minus_1 tt <> 0)) /\
  (forall (Y : Sample),
     gamma_hat K_bar Y family pi theta_bar w > gamma / 2 ->
     (forall (s_1 : R) (s_2 : R),
        s_1 >= 0 /\ s_1 <= 1 /\ s_2 >= 0 /\ s_2 <= 1 -> gamma_prime gamma s_1 <> 0)).

Definition lemma_10'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_estimates'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_kappa'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_singular_vectors'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d6_merged_rate'has_a_value (K_bar : mat merged merged)
    (pi : mat state unit) : Prop :=
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition lemma_11'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_objective_pointwise'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> invertible K_bar) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 ->
     (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_bar pi n_minus_1 tt <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_n_bar pi <> 0).

Definition lemma_12'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (family : Family) (gamma : R) (pi : mat state unit) (sigma : R)
    (theta_bar : mat merged unit) (u : mat merged unit) (w : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  (o_P (fun (T : R) (Y : Sample) => abs (gamma_hat K_bar Y family pi theta_bar w - gamma)) ->
   pi_n_bar pi <> 0).

Definition d6_margin'has_a_value (A : mat state state) (delta : R) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  pi_n_bar pi <> 0 /\
  (shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
     (h A pi sigma u v gamma (beta pi))
     (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta > 0 ->
   (forall (gamma_p : R) (beta_p : R),
      gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_n_bar pi <> 0)).

Definition eq_65'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_near_maximum'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (delta : R) (family : Family) (gamma : R) (pi : mat state unit) (sigma : R)
    (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
    (w : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0 /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
               (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
               (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     invertible K_bar) /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
               (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
               (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
               (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
               (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     pi_bar pi n_minus_1 tt <> 0).

Definition d6_within_delta'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (delta : R), delta > 0 -> invertible K_bar) /\
  (forall (delta : R), delta > 0 -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (delta : R), delta > 0 -> pi_bar pi n_minus_1 tt <> 0) /\
  (forall (delta : R), delta > 0 -> pi_n_bar pi <> 0).

Definition lemma_13'has_a_value (A : mat state state) (K_bar : mat merged merged) (gamma : R)
    (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> invertible K_bar) /\
  (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (s_1 : R), gamma_prime gamma s_1 <> 0 -> pi_bar pi n_minus_1 tt <> 0) /\
  pi_n_bar pi <> 0 /\
  (forall (s_1 : R) (s_2 : R),
     s_1 >= 0 /\ s_1 <= 1 /\ s_2 >= 0 /\ s_2 <= 1 -> gamma_prime gamma s_1 <> 0).

Definition d6_entries_pointwise'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= gamma / 2 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> invertible K_bar) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= gamma / 2 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 ->
     (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= gamma / 2 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 ->
     pi_bar pi n_minus_1 tt <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= gamma / 2 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_n_bar pi <> 0).

Definition d6_matched_estimates'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_matched_pointwise'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> invertible K_bar) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 ->
     (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_bar pi n_minus_1 tt <> 0) /\
  (forall (gamma_p : R) (beta_p : R),
     gamma_p >= 0 /\ gamma_p <= 2 /\ beta_p >= 0 /\ beta_p <= 1 -> pi_n_bar pi <> 0).

Definition d6_matched_uniform'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0.

Definition d6_matched_near'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (delta : R) (family : Family) (gamma : R) (pi : mat state unit) (sigma : R)
    (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
    (w : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0 /\
  pi_n_bar pi <> 0 /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (s_hat K_bar Y family pi theta_bar u w)
               (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
               (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     invertible K_bar) /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (s_hat K_bar Y family pi theta_bar u w)
               (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
               (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (Y : Sample),
     box_supremum
       (fun (s_1 : R) (s_2 : R) =>
          abs
            (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (s_hat K_bar Y family pi theta_bar u w)
               (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
               (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)
               - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
       0 2
       <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
            (h A pi sigma u v gamma (beta pi))
            (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta
            / 4 ->
     pi_bar pi n_minus_1 tt <> 0).

Definition d6_matched_within'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  (forall (delta : R), delta > 0 -> invertible K_bar) /\
  (forall (delta : R), delta > 0 -> (forall (i : plain), pi_bar pi i tt <> 0)) /\
  (forall (delta : R), delta > 0 -> pi_bar pi n_minus_1 tt <> 0) /\
  (forall (delta : R), delta > 0 -> pi_n_bar pi <> 0).

Definition d6_matched_limit'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

Definition d6_matched_bound'has_a_value (A : mat state state) (K_bar : mat merged merged)
    (gamma : R) (pi : mat state unit) (sigma : R) (u : mat merged unit) : Prop :=
  (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> pi_n_bar pi <> 0) /\
  (sigma > 0 /\ gamma > 0 /\ delta_out A = gamma ⊙ u -> gamma <> 0) /\
  invertible K_bar /\
  (forall (i : plain), pi_bar pi i tt <> 0) /\
  pi_bar pi n_minus_1 tt <> 0.

End Notation.

(** * The statements

    Each is for every number n >= 3 of states. Its hypotheses stand one to a line, and what it
    concludes is indented below them. *)

(** ** Section 2 *)

(** eq-1 (pp. 636–637): The kernel K̄ is symmetric and has full rank. Here [family] is ℱ. *)
Definition eq_1 : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (family : Family)
      (theta_bar : mat merged unit),
  A1 family ->
  theta_bar_has_distinct_entries theta_bar ->
  is_kernel K_bar theta_bar family ->
    K_bar = K_bar ᵀ /\ invertible K_bar.

(** a1-identifiable (p. 637): Under (A1), distinct parameters have distinct densities: even their
    columns of K̄ differ. PARAPHRASED: The page says that equal densities have equal parameters.
    Here the densities are compared by their columns of K̄. Here [family] is ℱ. *)
Definition a1_identifiable : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (family : Family)
      (theta_bar : mat merged unit) (r : merged) (s : merged),
  A1 family ->
  theta_bar_has_distinct_entries theta_bar ->
  is_kernel K_bar theta_bar family ->
    (column K_bar r = column K_bar s -> δ r s = 1).

(** assumption-a1 (p. 636; supplement p. 2): Under (A1), a smaller equivalent model has the same
    n−1 outputs. CORRECTED: this is not the printed statement. PARAPHRASED: The page says in
    words that (A1) to (A3) give a smaller equivalent model the n−1 outputs of H. The witness
    meets (A3) too. Here [family] is ℱ. *)
Definition assumption_a1 : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
    (forall (A_rival : mat merged merged) (theta_rival : mat merged unit)
         (pi_rival : mat merged unit),
       (is_merged_stochastic A_rival /\ is_merged_distribution pi_rival) /\
       equivalent family A (theta theta_bar) pi_0 A_rival theta_rival pi_rival ->
       (forall (r : merged), ~ (forall (s : merged), theta_bar r tt <> theta_rival s tt))).

(** assumption-a1 as printed (p. 636; supplement p. 2), which is false. PARAPHRASED: The page
    says in words that (A1) to (A3) give a smaller equivalent model the n−1 outputs of H. The
    witness meets (A3) too. Here [family] is ℱ. *)
Definition assumption_a1'printed : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
    (forall (A_rival : mat merged merged) (theta_rival : mat merged unit)
         (pi_rival : mat merged unit),
       (is_merged_stochastic A_rival /\ is_merged_distribution pi_rival) /\
       equivalent family A (theta theta_bar) pi_0 A_rival theta_rival pi_rival ->
       (forall (r : merged), ~ (forall (s : merged), theta_bar r tt <> theta_rival s tt))).

(** ** Section 3 *)

(** eq-2 (p. 637): β lies strictly between 0 and 1; π̄ = Bπ and π = C_β π̄. *)
Definition eq_2 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    beta pi > 0 /\ beta pi < 1 /\ pi_bar pi = B · pi /\ pi = C_beta pi · pi_bar pi.

(** merged-stochastic (p. 637): Ā is stochastic. *)
Definition merged_stochastic : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    is_merged_stochastic (A_bar A pi).

(** merged-stationary (p. 637): π̄ is stationary for Ā. *)
Definition merged_stationary : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    A_bar A pi · pi_bar pi = pi_bar pi.

(** merged-unique (p. 637): Ā is ergodic, so it has no other stationary distribution.
    PARAPHRASED: The page says that π̄ is the unique stationary distribution of Ā. That Ā is
    ergodic is our reason for it. NOT CERTIFIED: it is only tested, and has no proof to follow. *)
Definition merged_unique : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    ergodic (A_bar A pi).

(** eq-3 (p. 637): Ā = B A C_β. *)
Definition eq_3 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    A_bar A pi = B · A · C_beta pi.

(** eq-4 (p. 637): α_j is the share of P(n̄ | j) that goes to n−1, also outside supp_in. *)
Definition eq_4 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    (forall (z : state),
       alpha A z >= 0 /\ alpha A z <= 1 /\ alpha A z * P_n_bar_given A z = P A n_minus_1 z).

(** eq-5 (p. 637): δout is the difference of the aliased columns of BA, and sums to 0. *)
Definition eq_5 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    delta_out A = column (B · A) n_minus_1 ⊖ column (B · A) n /\
    (merged_ones ᵀ · delta_out A) tt tt = 0.

(** eq-6 (p. 637): δin, written without α. *)
Definition eq_6 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (forall (j : plain),
       delta_in A pi j tt = (1 - beta pi) * P A n_minus_1 j - beta pi * P A n j) /\
    delta_in A pi n_minus_1 tt
      = beta pi * ((1 - beta pi) * P A n_minus_1 n_minus_1 - beta pi * P A n n_minus_1)
          + (1 - beta pi) * ((1 - beta pi) * P A n_minus_1 n - beta pi * P A n n).

(** eq-7 (p. 637): κ, written without α. *)
Definition eq_7 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    kappa A pi = P A n_minus_1 n_minus_1 - P A n_minus_1 n - beta pi * delta_out A n_minus_1 tt.

(** ** Section 4 *)

(** non-aliased-minimal (p. 638): Under (A1) and (A2), a non-aliased HMM is minimal. CORRECTED:
    this is not the printed statement. Here [family] is ℱ. *)
Definition non_aliased_minimal : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  (forall (z : state) (x : state), theta z tt = theta x tt -> δ z x = 1) ->
  A1 family ->
  A1_corrected_to_order_2n family ->
    (forall (A_rival : mat merged merged) (theta_rival : mat merged unit)
         (pi_rival : mat merged unit),
       is_merged_stochastic A_rival /\ is_merged_distribution pi_rival ->
       ~ equivalent family A theta pi_0 A_rival theta_rival pi_rival).

(** non-aliased-minimal as printed (p. 638), which is false. Here [family] is ℱ. *)
Definition non_aliased_minimal'printed : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  (forall (z : state) (x : state), theta z tt = theta x tt -> δ z x = 1) ->
  A1 family ->
    (forall (A_rival : mat merged merged) (theta_rival : mat merged unit)
         (pi_rival : mat merged unit),
       is_merged_stochastic A_rival /\ is_merged_distribution pi_rival ->
       ~ equivalent family A theta pi_0 A_rival theta_rival pi_rival).

(** exit-differs (p. 638): If δout ≠ 0, some non-aliased state is reached differently from n−1
    and from n. *)
Definition exit_differs : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  delta_out A <> filled 0 ->
    ~ (forall (i : plain), ~ (P A i n_minus_1 <> P A i n)).

(** minimal-stationary (p. 638): A model that is minimal from its stationary start has δout ≠ 0
    and δin ≠ 0. PARAPHRASED: The page has δout ≠ 0 and δin ≠ 0, which is how the right side is
    defined here. Here [family] is ℱ. *)
Definition minimal_stationary : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0 = pi ->
    minimal_stationary'has_a_value A family pi pi_0 theta_bar /\
    (minimal family A (theta theta_bar) pi_0 -> H_is_minimal_from_its_stationary_start A pi).

(** entry-differs (p. 638): If δin ≠ 0, some non-aliased state in supp_in has α_j ≠ β. *)
Definition entry_differs : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  delta_in A pi <> filled 0 ->
    entry_differs'has_a_value A pi /\
    ~ (forall (j : plain), ~ (P_n_bar_given A j > 0 /\ alpha A j <> beta pi)).

(** entry-balance (a step of ours): δin is orthogonal to π̄. *)
Definition entry_balance : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    ((delta_in A pi) ᵀ · pi_bar pi) tt tt = 0.

(** entry-non-aliased (a step of ours): If δin ≠ 0, it is not 0 at some non-aliased state. *)
Definition entry_non_aliased : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  delta_in A pi <> filled 0 ->
    pi_n_bar pi <> 0 /\
    ~ (forall (j : plain), ~ (delta_in A pi j tt <> 0)).

(** eq-9 (p. 638): For τ_{n−1} ≠ τ_n, S is invertible and the columns of A_H sum to 1. Here [x]
    is τ_(n-1), [y] is τ_n. *)
Definition eq_9 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x <> y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    S x y · inverse (S x y) = I_n /\ ones ᵀ · A_H A x y = filled 1.

(** negative-entries (p. 638): A_H need not be stochastic: it has a negative entry once τ_{n−1}
    is large. PARAPHRASED: The page says that A_H may have negative entries. The place is our
    choice. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition negative_entries : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  x > y ->
    negative_entries'has_a_value A x y /\
    (x > tau_max_n_1 A -> ~ entrywise Rge (A_H A x y) (filled 0)).

(** eq-10 (pp. 638–639): (1, 0) recovers A, so Γ_H is not empty. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_10 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
    eq_10'has_a_value A x y /\
    A_H A 1 0 = A /\ in_Gamma_H A 1 0 /\ (x = 1 /\ y = 0 -> in_Gamma_H A x y).

(** lemma-2 (p. 638): A model is equivalent to a minimal H just when it is a renumbered,
    non-negative A_H. CORRECTED: this is not the printed statement. PARAPHRASED: The page has a
    minimal H′ with any number of states, and says only that Π, τ_{n−1} and τ_n exist. Here H′ is
    any HMM with n states, and they are named by Π* and M, which are ours. Here [family] is ℱ,
    [x] is τ_(n-1), [y] is τ_n. *)
Definition lemma_2 : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (Pi : mat state state)
      (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
      (theta_bar : mat merged unit) (theta_prime : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
  A1 family ->
  minimal family A (theta theta_bar) pi ->
  A1_corrected_to_order_2n family ->
    lemma_2'has_a_value A A_prime Pi family pi pi_prime theta_bar theta_prime x y /\
    (is_a_permutation_matrix Pi /\
     in_Gamma_H A x y /\
     (theta_prime = Pi · theta theta_bar /\
      pi_prime = Pi · (inverse (S x y) · pi) /\
      A_prime = Pi · A_H A x y · inverse Pi) ->
     equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime) /\
    (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime ->
     such_Pi_and_tau_exist A A_prime pi pi_prime theta_bar theta_prime).

(** lemma-2 as printed (p. 638), which is false. PARAPHRASED: The page has a minimal H′ with any
    number of states, and says only that Π, τ_{n−1} and τ_n exist. Here H′ is any HMM with n
    states, and they are named by Π* and M, which are ours. Here [family] is ℱ, [x] is τ_(n-1),
    [y] is τ_n. *)
Definition lemma_2'printed : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (Pi : mat state state)
      (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
      (theta_bar : mat merged unit) (theta_prime : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
  A1 family ->
  minimal family A (theta theta_bar) pi ->
    (is_a_permutation_matrix Pi /\
     in_Gamma_H A x y /\
     (theta_prime = Pi · theta theta_bar /\
      pi_prime = Pi · (inverse (S x y) · pi) /\
      A_prime = Pi · A_H A x y · inverse Pi) ->
     equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime) /\
    (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime ->
     such_Pi_and_tau_exist A A_prime pi pi_prime theta_bar theta_prime).

(** That nothing meets the hypotheses of lemma-2, which is false. Here [family] is ℱ. *)
Definition lemma_2'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (family : Family)
      (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
  A1 family ->
  minimal family A (theta theta_bar) pi ->
  A1_corrected_to_order_2n family ->
    False.

(** equivalent-is-related (a step of ours): An equivalent model with n states is a renumbered
    A_H. Here [family] is ℱ. *)
Definition equivalent_is_related : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (family : Family)
      (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit)
      (theta_prime : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
  A1_corrected_to_order_2n family ->
  H_is_minimal_from_its_stationary_start A pi ->
    equivalent_is_related'has_a_value A A_prime family pi pi_prime theta_bar theta_prime /\
    (equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime ->
     (forall (z : state), ~ (forall (w : state), theta_prime z tt <> theta theta_bar w tt)) /\
     (is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
      in_Gamma_H A (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
        (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n) /\
      (theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
       pi_prime
         = fst (matching A (theta theta_bar) A_prime theta_prime)
             · (inverse
                  (S
                     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
                     (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n))
                  · pi) /\
       A_prime
         = fst (matching A (theta theta_bar) A_prime theta_prime)
             · A_H A
                 (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n_minus_1)
                 (snd (matching A (theta theta_bar) A_prime theta_prime) n_minus_1 n)
             · inverse (fst (matching A (theta theta_bar) A_prime theta_prime))))).

(** related-is-equivalent (a step of ours): A renumbered A_H is equivalent to H. Here [family] is
    ℱ, [x] is τ_(n-1), [y] is τ_n. *)
Definition related_is_equivalent : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (Pi : mat state state)
      (family : Family) (pi : mat state unit) (pi_prime : mat state unit)
      (theta_bar : mat merged unit) (theta_prime : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
    related_is_equivalent'has_a_value A Pi pi pi_prime theta_bar theta_prime x y /\
    (is_a_permutation_matrix Pi /\
     in_Gamma_H A x y /\
     (theta_prime = Pi · theta theta_bar /\
      pi_prime = Pi · (inverse (S x y) · pi) /\
      A_prime = Pi · A_H A x y · inverse Pi) ->
     equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime).

(** observable (a step of ours): With δout ≠ 0, two observations tell any two vectors apart. *)
Definition observable : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    (forall (u : mat state unit), B · u = filled 0 /\ B · A · u = filled 0 -> u = filled 0).

(** reachable (a step of ours): With δin ≠ 0, the vectors after one and two observations span the
    whole space. *)
Definition reachable : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    (forall (u : mat state unit),
       B · diag u · pi = filled 0 /\ B · diag u · A · diag pi · B ᵀ = filled 0 -> u = filled 0).

(** commuting-blocks (a step of ours): A matrix that commutes with diag(θ) mixes only the two
    aliased states. *)
Definition commuting_blocks : Prop :=
  forall (size : Size) (A : mat state state) (M : mat state state) (pi : mat state unit)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  M · diag (theta theta_bar) = diag (theta theta_bar) · M ->
    M
      = ⟦i => ⟦j => δ i j * M j j; 0; 0⟧;
         ⟦j => 0; M n_minus_1 n_minus_1; M n_minus_1 n⟧;
         ⟦j => 0; M n n_minus_1; M n n⟧⟧.

(** commuting-is-s (a step of ours): If it also keeps sums, it is an S. *)
Definition commuting_is_s : Prop :=
  forall (size : Size) (A : mat state state) (M : mat state state) (pi : mat state unit)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  M · diag (theta theta_bar) = diag (theta theta_bar) · M ->
  ones ᵀ · M = filled 1 ->
    S (M n_minus_1 n_minus_1) (M n_minus_1 n) = M.

(** invertible-s (a step of ours): An invertible S has τ_{n−1} ≠ τ_n. *)
Definition invertible_s : Prop :=
  forall (size : Size) (A : mat state state) (M : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  S (M n_minus_1 n_minus_1) (M n_minus_1 n) = M ->
  invertible M ->
    M n_minus_1 n_minus_1 <> M n_minus_1 n.

(** basis-is-s (a step of ours): The model in the basis M is then (A_H, θ, S⁻¹π). *)
Definition basis_is_s : Prop :=
  forall (size : Size) (A : mat state state) (M : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  S (M n_minus_1 n_minus_1) (M n_minus_1 n) = M ->
  invertible M ->
    basis_is_s'has_a_value M /\
    A_H A (M n_minus_1 n_minus_1) (M n_minus_1 n) = inverse M · A · M /\
    inverse (S (M n_minus_1 n_minus_1) (M n_minus_1 n)) · pi = inverse M · pi.

(** feasible-is-equivalent (p. 638; supplement p. 2): Every non-negative A_H, started from S⁻¹π,
    is an HMM that is equivalent to H. Here [family] is ℱ, [x] is τ_(n-1), [y] is τ_n. *)
Definition feasible_is_equivalent : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (theta_bar : mat merged unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  in_Gamma_H A x y ->
    feasible_is_equivalent'has_a_value x y /\
    is_distribution (inverse (S x y) · pi) /\
    equivalent family A (theta theta_bar) pi (A_H A x y) (theta theta_bar)
      (inverse (S x y) · pi).

(** pi-is-stochastic (a step of ours): π is a distribution. *)
Definition pi_is_stochastic : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    is_distribution pi.

(** similarity-steps (a step of ours): S commutes with T_θ(y) and keeps sums, so it carries the
    vectors of A_H to those of A. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition similarity_steps : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  x > y ->
    similarity_steps'has_a_value pi x y /\
    (forall (f : mat merged unit),
       T_theta f · pi = S x y · (T_theta f · (inverse (S x y) · pi))) /\
    (forall (f : mat merged unit) (v : mat state unit) (w : mat state unit),
       v = S x y · w -> T_theta f · A · v = S x y · (T_theta f · A_H A x y · w)) /\
    (forall (v : mat state unit) (w : mat state unit),
       v = S x y · w -> (ones ᵀ · v) tt tt = (ones ᵀ · w) tt tt) /\
    ones ᵀ · S x y = filled 1.

(** feasible-is-stochastic (a step of ours): At a point of Γ_H, A_H is stochastic. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition feasible_is_stochastic : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  in_Gamma_H A x y ->
    feasible_is_stochastic'has_a_value x y /\
    is_stochastic (A_H A x y) /\ is_stochastic (inverse (S x y) · A · S x y).

(** ** Section 5 *)

(** eq-11 (p. 639): Each output of the stationary chain has the mixture density with the weights
    π̄. Here [f] is f(y). *)
Definition eq_11 : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    Σ z : state, (A · pi) z tt * (B ᵀ · f) z tt = Σ r : merged, pi_bar pi r tt * f r tt.

(** eq-12 (p. 640): The second moments (12) are given by (14). CORRECTED: this is not the printed
    statement. *)
Definition eq_12 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
    pi_n_bar pi <> 0 /\
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_1 A K_bar pi s r
         = (K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar) r s) /\
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_2 A K_bar pi s r
         = (K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar) r s) /\
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_3 A K_bar pi s r
         = (K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar) r s).

(** eq-12 as printed (p. 640), which is false. *)
Definition eq_12'printed : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_1 A K_bar pi r s
         = (K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar) r s) /\
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_2 A K_bar pi r s
         = (K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar) r s) /\
    (forall (r : merged) (s : merged),
       pair_moment_at_lag_3 A K_bar pi r s
         = (K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar) r s).

(** eq-13 (p. 640): The third moments (13) are given by (15). CORRECTED: this is not the printed
    statement. *)
Definition eq_13 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (c : merged),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
    pi_n_bar pi <> 0 /\
    (forall (r : merged) (s : merged),
       triple_moment A K_bar pi s c r
         = (K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi)
              · K_bar)
             r s).

(** eq-13 as printed (p. 640), which is false. *)
Definition eq_13'printed : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (c : merged),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
    (forall (r : merged) (s : merged),
       triple_moment A K_bar pi r c s
         = (K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi)
              · K_bar)
             r s).

(** eq-14 (p. 640): The second moments as a product of matrices. Read with what the paper does
    not print there: (12), corrected. Here [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition eq_14 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
    pi_n_bar pi <> 0 /\
    raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar /\
    raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar /\
    raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar.

(** eq-15 (p. 640): The third moments as a product of matrices. Read with what the paper does not
    print there: (13), corrected. *)
Definition eq_15 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (pi : mat state unit) (c : merged),
  entrywise Rgt pi (filled 0) ->
  K_bar = K_bar ᵀ ->
  equation_13_corrected raw_G A K_bar pi c ->
    pi_n_bar pi <> 0 /\
    raw_G c
      = K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi) · K_bar.

(** eq-16 (p. 640): The kernel-free second moments. Here [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition eq_16 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_16'has_a_value K_bar pi /\
    M_1 K_bar pi raw_M1 = B · power A 1 · C_beta pi /\
    M_2 K_bar pi raw_M2 = B · power A 2 · C_beta pi /\
    M_3 K_bar pi raw_M3 = B · power A 3 · C_beta pi.

(** eq-17 (p. 640): The kernel-free third moments. Here [raw_M1] is ℳ^(1). *)
Definition eq_17 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (pi : mat state unit) (raw_M1 : mat merged merged)
      (c : merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_G c
    = K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_17'has_a_value K_bar pi /\
    G K_bar pi (raw_G c) c = B · A · diag (column (KK K_bar) c) · A · C_beta pi.

(** eq-18 (p. 640; supplement p. 8): R⁽²⁾ in terms of A. Here [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_18 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_18'has_a_value K_bar pi /\
    R_2 K_bar pi raw_M1 raw_M2 = B · A · A · C_beta pi ⊖ B · A · C_beta pi · B · A · C_beta pi.

(** eq-19 (p. 640; supplement p. 8): R⁽³⁾ in terms of A. Here [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_19 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_19'has_a_value K_bar pi /\
    R_3 K_bar pi raw_M1 raw_M2 raw_M3
      = B · A · A · A · C_beta pi ⊖ B · A · A · C_beta pi · B · A · C_beta pi
          ⊖ B · A · C_beta pi · B · A · A · C_beta pi
          ⊕ B · A · C_beta pi · B · A · C_beta pi · B · A · C_beta pi.

(** eq-20 (p. 640; supplement p. 8): F⁽ᶜ⁾ in terms of A. Here [raw_M1] is ℳ^(1). *)
Definition eq_20 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (pi : mat state unit) (raw_M1 : mat merged merged)
      (c : merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_G c
    = K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_20'has_a_value K_bar pi /\
    F K_bar pi (raw_G c) raw_M1 c
      = B · A · (diag (column (KK K_bar) c) ⊖ C_beta pi · diag (column K_bar c) · B) · A
          · C_beta pi.

(** eq-25 (p. 640): The error of M̂⁽ᵗ⁾ is (16) applied to the error of the raw moment. Here [raw]
    is ℳ̂, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_25 : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (pi : mat state unit)
      (raw : mat merged merged) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
    eq_25'has_a_value K_bar pi /\
    inverse K_bar · raw · inverse K_bar · inverse (diag (pi_bar pi)) ⊖ M_1 K_bar pi raw_M1
      = inverse K_bar · (raw ⊖ raw_M1) · inverse K_bar · inverse (diag (pi_bar pi)) /\
    inverse K_bar · raw · inverse K_bar · inverse (diag (pi_bar pi)) ⊖ M_2 K_bar pi raw_M2
      = inverse K_bar · (raw ⊖ raw_M2) · inverse K_bar · inverse (diag (pi_bar pi)) /\
    inverse K_bar · raw · inverse K_bar · inverse (diag (pi_bar pi)) ⊖ M_3 K_bar pi raw_M3
      = inverse K_bar · (raw ⊖ raw_M3) · inverse K_bar · inverse (diag (pi_bar pi)).

(** eq-26 (p. 640): The error of Ĝ⁽ᶜ⁾ is (17) applied to the error of the raw moment. Here [raw]
    is ℳ̂. *)
Definition eq_26 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (K_bar : mat merged merged)
      (pi : mat state unit) (raw : mat merged merged) (c : merged),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
    eq_26'has_a_value K_bar pi /\
    inverse K_bar · raw · inverse K_bar · inverse (diag (pi_bar pi)) ⊖ G K_bar pi (raw_G c) c
      = inverse K_bar · (raw ⊖ raw_G c) · inverse K_bar · inverse (diag (pi_bar pi)).

(** lemma-5 (p. 640): A non-aliased HMM has R⁽²⁾ = 0. Read with what the paper does not print
    there: (12), corrected, without aliasing. Here [X] is A, [family] is ℱ, [p] is π, [raw_M1] is
    ℳ^(1), [raw_M2] is ℳ^(2). *)
Definition lemma_5 : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (X : mat merged merged) (family : Family)
      (p : mat merged unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (theta_bar : mat merged unit),
  is_merged_stochastic X ->
  entrywise Rgt p (filled 0) ->
  X · p = p ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  is_kernel K_bar theta_bar family ->
  equation_12_corrected_without_aliasing K_bar X p raw_M1 raw_M2 ->
    lemma_5'has_a_value K_bar p /\
    R_2_of_lemma_5 K_bar p raw_M1 raw_M2 = filled 0.

(** That nothing meets the hypotheses of lemma-5, which is false. Here [X] is A, [family] is ℱ,
    [p] is π, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2). *)
Definition lemma_5'vacuous : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (X : mat merged merged) (family : Family)
      (p : mat merged unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (theta_bar : mat merged unit),
  is_merged_stochastic X ->
  entrywise Rgt p (filled 0) ->
  X · p = p ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  is_kernel K_bar theta_bar family ->
  equation_12_corrected_without_aliasing K_bar X p raw_M1 raw_M2 ->
    False.

(** non-aliased-moments (a step of ours): The second moments of a non-aliased HMM. Read with what
    the paper does not print there: (12), corrected, without aliasing. Here [X] is A, [family] is
    ℱ, [p] is π, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2). *)
Definition non_aliased_moments : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (X : mat merged merged) (family : Family)
      (p : mat merged unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (theta_bar : mat merged unit),
  is_merged_stochastic X ->
  entrywise Rgt p (filled 0) ->
  X · p = p ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  is_kernel K_bar theta_bar family ->
  equation_12_corrected_without_aliasing K_bar X p raw_M1 raw_M2 ->
    raw_M1 = K_bar ᵀ · power X 1 · diag p · K_bar /\
    raw_M2 = K_bar ᵀ · power X 2 · diag p · K_bar.

(** eq-27 (p. 640): With aliasing, R⁽²⁾ = σuvᵀ. Read with what the paper does not print there:
    (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1),
    [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_27 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
    eq_27'has_a_value A K_bar gamma pi sigma u /\
    R_2 K_bar pi raw_M1 raw_M2 = sigma ⊙ u · v ᵀ.

(** eq-28 (p. 641): At the exact moments, the statistic of test (28) is 0 without aliasing and
    positive with it. Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition eq_28 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    eq_28'has_a_value A K_bar pi raw_M1 raw_M2 /\
    (HH_0 A -> largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) = 0) /\
    (H_is_minimal_from_its_stationary_start A pi ->
     largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) > 0).

(** merged-fits-best (p. 641): Ā is the one matrix with n−1 states that has the moments of
    consecutive pairs. PARAPHRASED: The page calls Ā the matrix most consistent with the first
    two moments. They are read as π̄ and 𝓜⁽¹⁾. *)
Definition merged_fits_best : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (X : mat merged merged)
      (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
    pi_n_bar pi <> 0 /\
    (K_bar · X · diag (pi_bar pi) · K_bar
       = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar <->
     X = A_bar A pi).

(** eq-29 (p. 641): The spectral estimate of Ā has an error of O_P(T^−1/2). PARAPHRASED: The page
    allows any estimate with this rate. Here it is the stochastic matrix nearest to M̂⁽¹⁾. Read
    with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_29 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    eq_29'has_a_value K_bar pi /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar) ⊖ A_bar A pi))
      (-1/2).

(** aliasing-strength (a step of ours): ‖R⁽²⁾‖ = ‖δout‖ ‖δin‖, which is positive for a minimal
    model. Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13),
    corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition aliasing_strength : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    aliasing_strength'has_a_value K_bar pi /\
    matrix_norm_squared (R_2 K_bar pi raw_M1 raw_M2) = sigma_squared A pi /\
    (H_is_minimal_from_its_stationary_start A pi -> sigma_squared A pi > 0).

(** unit-factors (a step of ours): The factors of (27) exist: δout and δin, divided by their
    lengths. *)
Definition unit_factors : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
  norm_squared (delta_out A) > 0 ->
  norm_squared (delta_in A pi) > 0 ->
    unit_factors'has_a_value A pi /\
    norm_squared ((/ (sqrt (norm_squared (delta_out A)))) ⊙ delta_out A) = 1 /\
    norm_squared ((/ (sqrt (norm_squared (delta_in A pi)))) ⊙ delta_in A pi) = 1 /\
    sqrt (norm_squared (delta_out A)) * sqrt (norm_squared (delta_in A pi)) > 0 /\
    delta_out A · (delta_in A pi) ᵀ
      = (sqrt (norm_squared (delta_out A)) * sqrt (norm_squared (delta_in A pi))) ⊙
          (/ (sqrt (norm_squared (delta_out A)))) ⊙ delta_out A
          · ((/ (sqrt (norm_squared (delta_in A pi)))) ⊙ delta_in A pi) ᵀ.

(** eq-30 (p. 641): At the exact moments, the aliased component is the one minimiser in (30).
    Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected.
    Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_30 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
    eq_30'has_a_value A K_bar pi /\
    (forall (i : plain),
       Σ c : merged, matrix_norm_squared
         (K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2
            ⊖ K_bar i c ⊙ R_2 K_bar pi raw_M1 raw_M2)
         > Σ c : merged, matrix_norm_squared
             (K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2
                ⊖ K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2)).

(** kernel-columns-differ (supplement p. 9): K̄ has full rank, so its last column differs from
    every other. *)
Definition kernel_columns_differ : Prop :=
  forall (size : Size) (K_bar : mat merged merged) (i : plain),
  invertible K_bar ->
    column K_bar n_minus_1 ⊖ column K_bar i <> filled 0.

(** exact-scores (a step of ours): At the exact moments, the score of component i is σ²
    ‖K̄[·,n−1] − K̄[·,i]‖². Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition exact_scores : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    exact_scores'has_a_value K_bar pi /\
    (forall (r : merged),
       Σ c : merged, matrix_norm_squared
         (K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2
            ⊖ K_bar r c ⊙ R_2 K_bar pi raw_M1 raw_M2)
         = sigma_squared A pi * norm_squared (column K_bar n_minus_1 ⊖ column K_bar r)).

(** factor-scaling (p. 641): δout = γu and δin = (σ/γ)v for some real γ. *)
Definition factor_scaling : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (sigma : R)
      (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 ->
  norm_squared u > 0 ->
  v <> filled 0 ->
  delta_out A · (delta_in A pi) ᵀ = sigma ⊙ u · v ᵀ ->
    factor_scaling'has_a_value A pi u /\
    gamma A u <> 0 /\ delta_out A = gamma A u ⊙ u /\ delta_in A pi = (sigma / gamma A u) ⊙ v.

(** eq-31 (p. 641): The decomposition (8) in terms of γ, σ, u and v. *)
Definition eq_31 : Prop :=
  forall (size : Size) (A : mat state state) (gamma : R) (pi : mat state unit) (sigma : R)
      (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  gamma <> 0 ->
  delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v ->
    eq_31'has_a_value A gamma pi u /\
    A
      = C_beta pi · A_bar A pi · B ⊕ gamma ⊙ C_beta pi · u · (c_beta pi) ᵀ
          ⊕ (sigma / gamma) ⊙ b · v ᵀ · B ⊕ kappa A pi ⊙ b · (c_beta pi) ᵀ.

(** eq-32 (p. 641): The minimiser in (32) is ⟨R̂⁽³⁾, R̂⁽²⁾⟩ / ‖R̂⁽²⁾‖², and is r if R̂⁽³⁾ = r
    R̂⁽²⁾. Here [second] is R̂^(2), [slope] is r, [third] is R̂^(3). *)
Definition eq_32 : Prop :=
  forall (size : Size) (second : mat merged merged) (slope : R) (third : mat merged merged),
  matrix_norm_squared second > 0 ->
    (slope <> kappa_hat second third ->
     matrix_norm_squared (third ⊖ kappa_hat second third ⊙ second)
       < matrix_norm_squared (third ⊖ slope ⊙ second)) /\
    when (matrix_norm_squared second <> 0)
      (matrix_inner (slope ⊙ second) second / matrix_norm_squared second) 0 = slope.

(** eq-33 (p. 641): A_H in terms of γ′ and β′. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_33 : Prop :=
  forall (size : Size) (A : mat state state) (gamma : R) (pi : mat state unit) (sigma : R)
      (u : mat merged unit) (v : mat merged unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  gamma <> 0 ->
  delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v ->
  x <> y ->
    eq_33'has_a_value A gamma pi u x y /\
    A_H A x y = A_prime_H A pi sigma u v (gamma * (x - y)) ((beta pi - y) / (x - y)).

(** family-recovers (p. 641): γ′ = γ and β′ = β give back A. *)
Definition family_recovers : Prop :=
  forall (size : Size) (A : mat state state) (gamma : R) (pi : mat state unit) (sigma : R)
      (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  gamma <> 0 ->
  delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v ->
    family_recovers'has_a_value A gamma pi u /\
    A_prime_H A pi sigma u v gamma (beta pi) = A.

(** unique-pair (p. 641): For an identifiable model, only (γ, β) makes (33) non-negative. Read
    with what the paper does not print there: γ' > 0. Here [beta_p] is β', [gamma_p] is γ'. *)
Definition unique_pair : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  identifiable A ->
  gamma_p > 0 ->
    unique_pair'has_a_value A gamma gamma_p pi sigma u /\
    (entrywise Rge (A_prime_H A pi sigma u v gamma_p beta_p) (filled 0) ->
     gamma_p = gamma /\ beta_p = beta pi).

(** h-smooth (p. 641): h is smooth in the sense that Lemma 11 uses: it moves no more than its
    entries do. PARAPHRASED: The page calls h smooth. The word is read as Lipschitz, and the
    formula is ours. Here [beta_p] is β', [gamma_p] is γ'. *)
Definition h_smooth : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (d : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
    h_smooth'has_a_value A gamma pi sigma u /\
    (entrywise Rle (Q_H A pi sigma u v gamma_p beta_p ⊖ Q_H A pi sigma u v gamma (beta pi))
       (filled d) /\
     entrywise Rle
       ((-1) ⊙ (Q_H A pi sigma u v gamma_p beta_p ⊖ Q_H A pi sigma u v gamma (beta pi)))
       (filled d) ->
     h A pi sigma u v gamma_p beta_p - h A pi sigma u v gamma (beta pi) <= d /\
     - (h A pi sigma u v gamma_p beta_p - h A pi sigma u v gamma (beta pi)) <= d).

(** family-onto (a step of ours): Every (γ′, β′) with γ′ > 0 comes from some τ_{n−1} > τ_n. Here
    [beta_p] is β', [gamma_p] is γ'. *)
Definition family_onto : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p > 0 ->
    family_onto'has_a_value A beta_p gamma gamma_p pi sigma u /\
    beta pi + (1 - beta_p) * gamma_p / gamma > beta pi - beta_p * gamma_p / gamma /\
    A_H A (beta pi + (1 - beta_p) * gamma_p / gamma) (beta pi - beta_p * gamma_p / gamma)
      = A_prime_H A pi sigma u v gamma_p beta_p.

(** least-entry (a step of ours): No entry of a matrix is below the least one, and one equals it.
    Here [square] is X. *)
Definition least_entry : Prop :=
  forall (size : Size) (square : mat state state),
    entrywise Rge square (filled (min_entry square)) /\
    ~ entrywise Rgt square (filled (min_entry square)).

(** moment-relations (a step of ours): Lemma 3 holds without minimality. Read with what the paper
    does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ,
    [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition moment_relations : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    moment_relations'has_a_value K_bar pi /\
    K_bar = K_bar ᵀ /\
    M_1 K_bar pi raw_M1 = A_bar A pi /\
    R_2 K_bar pi raw_M1 raw_M2 = delta_out A · (delta_in A pi) ᵀ /\
    R_3 K_bar pi raw_M1 raw_M2 raw_M3 = kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2 /\
    (forall (c : merged),
       F K_bar pi (raw_G c) raw_M1 c = K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2).

(** positive-norm (a step of ours): A vector that is not 0 has a positive norm. Here [any_vector]
    is a. *)
Definition positive_norm : Prop :=
  forall (size : Size) (any_vector : mat merged unit),
  any_vector <> filled 0 ->
    norm_squared any_vector > 0.

(** ** Section 6 *)

(** section-6-identifiable (p. 642): The model of Section 6 is minimal and identifiable. NOT
    CERTIFIED: its proof is for n = 4 only, and Coq is asked about every n. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition section_6_identifiable : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R) (i : plain)
      (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    section_6_identifiable'has_a_value A pi x y /\
    H_is_minimal_from_its_stationary_start A pi /\ (in_Gamma_H A x y -> x = 1 /\ y = 0).

(** section-6-sigma (p. 642): R⁽²⁾ has the singular value σ = 0.33. CORRECTED: this is not the
    printed statement. NOT CERTIFIED: its proof is for n = 4 only, and Coq is asked about every
    n. *)
Definition section_6_sigma : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (i : plain) (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    sigma_approx_0_3018 A pi.

(** section-6-sigma as printed (p. 642), which is false. *)
Definition section_6_sigma'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (i : plain) (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    sigma_approx_0_33 A pi.

(** figure-2 (p. 642): The merged chain of Figure 2. CORRECTED: this is not the printed
    statement. PARAPHRASED: The page has a drawing. Here i and j are the states 1 and 2, and n−1
    is the merged state. NOT CERTIFIED: its proof is for n = 4 only, and Coq is asked about every
    n. *)
Definition figure_2 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (i : plain) (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (A_bar A pi j i = (3/5) /\
     A_bar A pi i j = (1/4) /\
     A_bar A pi n_minus_1 i = (1/10) /\
     A_bar A pi n_minus_1 j = (1/2)) /\
    approx_0_3927 (A_bar A pi i n_minus_1) /\
    approx_0_1018 (A_bar A pi j n_minus_1).

(** figure-2 as printed (p. 642), which is false. PARAPHRASED: The page has a drawing. Here i and
    j are the states 1 and 2, and n−1 is the merged state. *)
Definition figure_2'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (i : plain) (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    (A_bar A pi j i = (3/5) /\
     A_bar A pi i j = (1/4) /\
     A_bar A pi n_minus_1 i = (1/10) /\
     A_bar A pi n_minus_1 j = (1/2)) /\
    approx_0_453 (A_bar A pi i n_minus_1) /\
    approx_0_087 (A_bar A pi j n_minus_1).

(** section-6-decomposition (a step of ours): β, κ, δout and δin of the model of Section 6. NOT
    CERTIFIED: its proof is for n = 4 only, and Coq is asked about every n. *)
Definition section_6_decomposition : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (i : plain) (j : plain),
  A_is_the_matrix_of_Section_6 A i j ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    beta pi = (111/218) /\
    kappa A pi = (-333/1090) /\
    delta_out A i tt = (-4/5) /\
    delta_out A j tt = (1/5) /\
    delta_out A n_minus_1 tt = (3/5) /\
    delta_in A pi i tt = (-111/2180) /\
    delta_in A pi j tt = (107/436) /\
    delta_in A pi n_minus_1 tt = (-37399/237620).

(** ** Appendix A *)

(** lemma-1 (p. 637; supplement p. 1): The decomposition (8) of A. *)
Definition lemma_1 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    A
      = C_beta pi · A_bar A pi · B ⊕ C_beta pi · delta_out A · (c_beta pi) ᵀ
          ⊕ b · (delta_in A pi) ᵀ · B ⊕ kappa A pi ⊙ b · (c_beta pi) ᵀ.

(** That nothing meets the hypotheses of lemma-1, which is false. *)
Definition lemma_1'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    False.

(** term-supports (p. 638): The last three terms of (8) lie in the aliased columns, rows and
    block. *)
Definition term_supports : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (forall (z : state) (j : plain),
       (C_beta pi · delta_out A · (c_beta pi) ᵀ) z j = 0 /\
       (kappa A pi ⊙ b · (c_beta pi) ᵀ) z j = 0) /\
    (forall (i : plain) (z : state),
       (b · (delta_in A pi) ᵀ · B) i z = 0 /\ (kappa A pi ⊙ b · (c_beta pi) ᵀ) i z = 0).

(** a-first-term (supplement p. 1): The first term of (8) at (n, n). CORRECTED: this is not the
    printed statement. *)
Definition a_first_term : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (C_beta pi · A_bar A pi · B) n n = (1 - beta pi) * P_n_bar_given_n_bar A pi.

(** a-first-term as printed (supplement p. 1), which is false. *)
Definition a_first_term'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    (C_beta pi · A_bar A pi · B) n n = (1 - beta pi) * P_n_bar_given A n.

(** a-second-term (supplement p. 1): The second term of (8) at (n, n). *)
Definition a_second_term : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (C_beta pi · delta_out A · (c_beta pi) ᵀ) n n
      = - beta pi * (1 - beta pi) * delta_out A n_minus_1 tt /\
    (C_beta pi · delta_out A · (c_beta pi) ᵀ) n n
      = - beta pi * (1 - beta pi) * (P_n_bar_given A n_minus_1 - P_n_bar_given A n).

(** a-third-term (supplement p. 1): The third term of (8) at (n, n). *)
Definition a_third_term : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (b · (delta_in A pi) ᵀ · B) n n = - delta_in A pi n_minus_1 tt /\
    (b · (delta_in A pi) ᵀ · B) n n
      = - beta pi * (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
          - (1 - beta pi) * (alpha A n - beta pi) * P_n_bar_given A n.

(** a-fourth-term (supplement p. 1): The fourth term of (8) at (n, n). *)
Definition a_fourth_term : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (kappa A pi ⊙ b · (c_beta pi) ᵀ) n n
      = beta pi * (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
          - beta pi * (alpha A n - beta pi) * P_n_bar_given A n.

(** a-sum (supplement p. 1): The four terms add up to P(n | n). *)
Definition a_sum : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (1 - beta pi) * P_n_bar_given_n_bar A pi
      - beta pi * (1 - beta pi) * (P_n_bar_given A n_minus_1 - P_n_bar_given A n)
      + (- beta pi * (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
           - (1 - beta pi) * (alpha A n - beta pi) * P_n_bar_given A n)
      + (beta pi * (alpha A n_minus_1 - beta pi) * P_n_bar_given A n_minus_1
           - beta pi * (alpha A n - beta pi) * P_n_bar_given A n)
      = P A n n.

(** ** Appendix B *)

(** theorem-1 (p. 638; supplement pp. 1–2): When a 2A-HMM is minimal. CORRECTED: this is not the
    printed statement. Here [family] is ℱ. *)
Definition theorem_1 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
    theorem_1'has_a_value A family pi pi_0 theta_bar /\
    (pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
     (minimal family A (theta theta_bar) pi_0 <-> delta_out A <> filled 0)) /\
    (pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
     (minimal family A (theta theta_bar) pi_0 <->
      delta_out A <> filled 0 /\ delta_in A pi <> filled 0)).

(** theorem-1 as printed (p. 638; supplement pp. 1–2), which is false. Here [family] is ℱ. *)
Definition theorem_1'printed : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
    (pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi -> H_is_minimal_iff A family pi_0 theta_bar) /\
    (pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
     H_is_minimal_iff_of_theorem_1_printed A family pi pi_0 theta_bar).

(** That nothing meets the hypotheses of theorem-1, which is false. Here [family] is ℱ. *)
Definition theorem_1'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
    False.

(** minimal-iff-unmerged (p. 638): A 2A-HMM is minimal just when merging its aliased states
    changes its law. PARAPHRASED: The page says this of any HMM and any subset of its states. It
    is read for the one aliased pair of a 2A-HMM. Read with what the paper does not print there:
    (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition minimal_iff_unmerged : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
    pi_n_bar pi <> 0 /\
    (minimal family A (theta theta_bar) pi_0 <->
     ~ equivalent family A (theta theta_bar) pi_0 (A_bar A pi) theta_bar (B · pi_0)).

(** eq-34 (supplement p. 1): The law of k outputs as a product of operators. Here [observations]
    is y. *)
Definition eq_34 : Prop :=
  forall (size : Size) (A : mat state state) (observations : Observations) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    aliased_law A pi_0 observations = (ones ᵀ · forward aliased A pi_0 observations) tt tt.

(** b-ones-b (supplement p. 1): 1ᵀb = 0. *)
Definition b_ones_b : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    (ones ᵀ · b) tt tt = 0.

(** b-lifted-columns (supplement p. 1): The last two columns of Ã are equal. *)
Definition b_lifted_columns : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    column (A_tilde A pi) n_minus_1 = column (A_tilde A pi) n.

(** b-operator-b (supplement p. 1): T_θ(y) b = f_n̄(y) b. Here [f] is f(y). *)
Definition b_operator_b : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    T_theta f · b = f n_minus_1 tt ⊙ b.

(** b-merge-b (supplement p. 1): Bb = 0. *)
Definition b_merge_b : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    B · b = filled 0.

(** b-lifted-b (supplement p. 1): T_θ(y) Ã b = 0. Here [f] is f(y). *)
Definition b_lifted_b : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    T_theta f · A_tilde A pi · b = filled 0.

(** b-c-operator (supplement p. 1): c_βᵀ T_θ(y) = f_n̄(y) c_βᵀ. Here [f] is f(y). *)
Definition b_c_operator : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    (c_beta pi) ᵀ · T_theta f = f n_minus_1 tt ⊙ (c_beta pi) ᵀ.

(** b-c-lift (supplement p. 1): c_βᵀ C_β = 0. *)
Definition b_c_lift : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    (c_beta pi) ᵀ · C_beta pi = filled 0.

(** b-c-lifted (supplement p. 1): c_βᵀ T_θ(y) Ã = 0. Here [f] is f(y). *)
Definition b_c_lifted : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    (c_beta pi) ᵀ · T_theta f · A_tilde A pi = filled 0.

(** b-observable-operator (a step of ours): T_θ(y) and A perform the two steps of the sum over
    paths. *)
Definition b_observable_operator : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    (forall (f : mat merged unit) (z : state),
       (T_theta f · pi_0) z tt = (B ᵀ · f) z tt * pi_0 z tt) /\
    (forall (f : mat merged unit) (v : mat state unit) (z : state),
       (T_theta f · A · v) z tt = (B ᵀ · f) z tt * (Σ x : state, A z x * v x tt)).

(** b-lifted-law (supplement p. 1): (Ã, θ, π⁰) has the law of (Ā, θ̄, π̄⁰). Here [family] is ℱ. *)
Definition b_lifted_law : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    equivalent family (A_tilde A pi) (theta theta_bar) pi_0 (A_bar A pi) theta_bar (B · pi_0).

(** b-lumping-steps (a step of ours): B carries the vectors of a lifted chain to those of the
    chain itself. *)
Definition b_lumping_steps : Prop :=
  forall (size : Size) (A : mat state state) (X : mat merged merged) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  is_merged_stochastic X ->
    b_lumping_steps'has_a_value X pi pi_0 /\
    (forall (f : mat merged unit), T_theta_bar f · (B · pi_0) = B · (T_theta f · pi_0)) /\
    (forall (f : mat merged unit) (v : mat state unit) (w_bar : mat merged unit),
       w_bar = B · v -> T_theta_bar f · X · w_bar = B · (T_theta f · (C_beta pi · X · B) · v)) /\
    (forall (v : mat state unit) (w_bar : mat merged unit),
       w_bar = B · v -> (ones ᵀ · v) tt tt = (merged_ones ᵀ · w_bar) tt tt) /\
    (is_stochastic (C_beta pi · X · B) /\ is_distribution pi_0) /\
    (is_merged_stochastic X /\ is_merged_distribution (B · pi_0)).

(** b-lumping (a step of ours): A lifted chain has the law of the chain itself. Here [family] is
    ℱ. *)
Definition b_lumping : Prop :=
  forall (size : Size) (A : mat state state) (X : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  is_merged_stochastic X ->
    pi_n_bar pi <> 0 /\
    equivalent family (C_beta pi · X · B) (theta theta_bar) pi_0 X theta_bar (B · pi_0).

(** b-merged-start (a step of ours): π̄⁰ is a distribution. *)
Definition b_merged_start : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    is_merged_distribution (B · pi_0).

(** b-lifted-stochastic (a step of ours): Ã is stochastic. *)
Definition b_lifted_stochastic : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    is_stochastic (A_tilde A pi).

(** eq-35 (supplement p. 1): With δout = 0 the vectors of A and Ã differ by a multiple of b, so
    the laws agree. Here [family] is ℱ, [observations] is y. *)
Definition eq_35 : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (observations : Observations)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    pi_n_bar pi <> 0 /\
    forward aliased A pi_0 observations
      = forward aliased (A_tilde A pi) pi_0 observations
          ⊕ (forward aliased A pi_0 observations
               ⊖ forward aliased (A_tilde A pi) pi_0 observations)
              n_minus_1 tt ⊙ b /\
    equivalent family A (theta theta_bar) pi_0 (A_tilde A pi) (theta theta_bar) pi_0.

(** b-zero-out (supplement p. 1): With δout = 0, H is not minimal, whatever its start. Here
    [family] is ℱ. *)
Definition b_zero_out : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    pi_n_bar pi <> 0 /\
    equivalent family A (theta theta_bar) pi_0 (A_bar A pi) theta_bar (B · pi_0) /\
    ~ minimal family A (theta theta_bar) pi_0.

(** b-zero-out-expansion (supplement p. 1): With δout = 0, A = Ã + b(δinᵀB + κ c_βᵀ). *)
Definition b_zero_out_expansion : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    pi_n_bar pi <> 0 /\
    A = A_tilde A pi ⊕ b · ((delta_in A pi) ᵀ · B ⊕ kappa A pi ⊙ (c_beta pi) ᵀ).

(** b-zero-out-difference (supplement p. 1): T_θ(y)A − T_θ(y)Ã is b times a row. Here [f] is
    f(y). *)
Definition b_zero_out_difference : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    pi_n_bar pi <> 0 /\
    T_theta f · A ⊖ T_theta f · A_tilde A pi
      = f n_minus_1 tt ⊙ b · ((delta_in A pi) ᵀ · B ⊕ kappa A pi ⊙ (c_beta pi) ᵀ).

(** b-zero-out-insertion (supplement p. 1): The left side of (35) after the expansion of A is
    inserted. CORRECTED: this is not the printed statement. PARAPHRASED: The page writes the
    products out. Here y_1 stands for y_{k−2}, and u for the rest of the product. Here [f] is
    f(y), [f_1] is f(y_1). *)
Definition b_zero_out_insertion : Prop :=
  forall (size : Size) (A : mat state state) (a : R) (f : mat merged unit)
      (f_1 : mat merged unit) (pi : mat state unit) (pi_0 : mat state unit)
      (u : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    pi_n_bar pi <> 0 /\
    T_theta f · A · (a ⊙ b ⊕ T_theta f_1 · A_tilde A pi · u)
      ⊖ T_theta f · A_tilde A pi · (T_theta f_1 · A_tilde A pi · u)
      = f n_minus_1 tt ⊙ b · ((delta_in A pi) ᵀ · B ⊕ kappa A pi ⊙ (c_beta pi) ᵀ)
          · (a ⊙ b ⊕ T_theta f_1 · A_tilde A pi · u).

(** b-zero-out-insertion as printed (supplement p. 1), which is false. PARAPHRASED: The page
    writes the products out. Here y_1 stands for y_{k−2}, and u for the rest of the product. Here
    [f] is f(y), [f_1] is f(y_1). *)
Definition b_zero_out_insertion'printed : Prop :=
  forall (size : Size) (A : mat state state) (a : R) (f : mat merged unit)
      (f_1 : mat merged unit) (pi : mat state unit) (pi_0 : mat state unit)
      (u : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    T_theta f · A · (a ⊙ b ⊕ T_theta f_1 · A_tilde A pi · u)
      ⊖ T_theta f · A_tilde A pi · (T_theta f_1 · A_tilde A pi · u)
      = f n_minus_1 tt ⊙ b · ((delta_in A pi) ᵀ · B ⊕ kappa A pi ⊙ (c_beta pi) ᵀ)
          · (a ⊙ b ⊕ A_tilde A pi · (T_theta f_1 · A_tilde A pi · u)).

(** b-zero-out-step (supplement p. 1): The step of the induction for (35). *)
Definition b_zero_out_step : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    b_zero_out_step'has_a_value pi /\
    (forall (f : mat merged unit) (v : mat state unit) (w : mat state unit),
       v = w ⊕ (v ⊖ w) n_minus_1 tt ⊙ b ->
       T_theta f · A · v
         = T_theta f · A_tilde A pi · w
             ⊕ (T_theta f · A · v ⊖ T_theta f · A_tilde A pi · w) n_minus_1 tt ⊙ b).

(** b-zero-out-base (a step of ours): The base of the induction for (35). *)
Definition b_zero_out_base : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    (forall (f : mat merged unit),
       T_theta f · pi_0
         = T_theta f · pi_0 ⊕ (T_theta f · pi_0 ⊖ T_theta f · pi_0) n_minus_1 tt ⊙ b).

(** b-zero-out-sums (a step of ours): Vectors that differ by a multiple of b have the same sum. *)
Definition b_zero_out_sums : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_out A = filled 0 ->
    (forall (v : mat state unit) (w : mat state unit),
       v = w ⊕ (v ⊖ w) n_minus_1 tt ⊙ b -> (ones ᵀ · v) tt tt = (ones ᵀ · w) tt tt).

(** eq-36 (supplement p. 1): With δin = 0, A = Ã + (C_β δout + κb) c_βᵀ. *)
Definition eq_36 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
    pi_n_bar pi <> 0 /\
    A = A_tilde A pi ⊕ (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b) · (c_beta pi) ᵀ.

(** b-c-start (supplement p. 1): In case (ii), c_βᵀπ⁰ = 0. *)
Definition b_c_start : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
    b_c_start'has_a_value pi pi_0 /\
    ((c_beta pi) ᵀ · pi_0) tt tt = 0.

(** b-c-observed-start (supplement p. 1): In case (ii), c_βᵀ T_θ(y) π⁰ = 0. CORRECTED: this is
    not the printed statement. Here [f] is f(y). *)
Definition b_c_observed_start : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
    b_c_observed_start'has_a_value pi pi_0 /\
    ((c_beta pi) ᵀ · T_theta f · pi_0) tt tt = 0.

(** eq-37 (supplement p. 1): The first A of the product can be replaced by Ã. Here [f] is f(y),
    [later] is T_θ(y_(k-1)) A ⋯ A T_θ(y_1). *)
Definition eq_37 : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (later : mat state state)
      (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
  pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
    pi_n_bar pi <> 0 /\
    later · A · T_theta f · pi_0 = later · A_tilde A pi · T_theta f · pi_0.

(** b-zero-in-replacement (supplement p. 1): A T_θ(y) Ã = Ã T_θ(y) Ã. Here [f] is f(y). *)
Definition b_zero_in_replacement : Prop :=
  forall (size : Size) (A : mat state state) (f : mat merged unit) (pi : mat state unit)
      (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
    pi_n_bar pi <> 0 /\
    A · T_theta f · A_tilde A pi
      = (A_tilde A pi ⊕ (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b) · (c_beta pi) ᵀ) · T_theta f
          · A_tilde A pi /\
    (A_tilde A pi ⊕ (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b) · (c_beta pi) ᵀ) · T_theta f
      · A_tilde A pi = A_tilde A pi · T_theta f · A_tilde A pi.

(** b-zero-in (supplement pp. 1–2): In case (ii) with δin = 0, H has the law of Ã and of Ā, and
    is not minimal. Here [family] is ℱ. *)
Definition b_zero_in : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
  pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
    pi_n_bar pi <> 0 /\
    (equivalent family A (theta theta_bar) pi_0 (A_tilde A pi) (theta theta_bar) pi_0 /\
     equivalent family A (theta theta_bar) pi_0 (A_bar A pi) theta_bar (B · pi_0)) /\
    ~ minimal family A (theta theta_bar) pi_0.

(** b-zero-in-base (a step of ours): The base of the induction that replaces each A by Ã. *)
Definition b_zero_in_base : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0_n_bar pi_0 = 0 \/ beta_0 pi_0 = beta pi ->
    b_zero_in_base'has_a_value pi pi_0 /\
    (forall (f : mat merged unit),
       T_theta f · pi_0 = T_theta f · pi_0 /\ ((c_beta pi) ᵀ · (T_theta f · pi_0)) tt tt = 0).

(** b-zero-in-step (a step of ours): The step of the induction that replaces each A by Ã. *)
Definition b_zero_in_step : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
    b_zero_in_step'has_a_value pi /\
    (forall (f : mat merged unit) (v : mat state unit) (w : mat state unit),
       v = w /\ ((c_beta pi) ᵀ · w) tt tt = 0 ->
       T_theta f · A · v = T_theta f · A_tilde A pi · w /\
       ((c_beta pi) ᵀ · (T_theta f · A_tilde A pi · w)) tt tt = 0) /\
    (forall (v : mat state unit) (w : mat state unit),
       v = w /\ ((c_beta pi) ᵀ · w) tt tt = 0 -> (ones ᵀ · v) tt tt = (ones ᵀ · w) tt tt).

(** b-zero-product (supplement p. 2): δout δinᵀ = 0 just when one of the two is 0. *)
Definition b_zero_product : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    b_zero_product'has_a_value A pi /\
    (delta_out A = filled 0 \/ delta_in A pi = filled 0 <->
     delta_out A · (delta_in A pi) ᵀ = filled 0).

(** b-smaller-model (supplement p. 2): A model that is not minimal has the law of some H′ with
    its n−1 outputs. Read with what the paper does not print there: (A1), corrected to order 2n.
    Here [family] is ℱ. *)
Definition b_smaller_model : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    is_merged_stochastic (smaller A pi_0) /\
    equivalent family A (theta theta_bar) pi_0 (smaller A pi_0) theta_bar (B · pi_0).

(** b-lifted-smaller-model (supplement p. 2): H″ has the law of H′, and δout″ = 0. PARAPHRASED:
    The page starts H″ from C_β π̄′. Here π̄′ is read as the start of H′, which is Bπ⁰. Read with
    what the paper does not print there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_lifted_smaller_model : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    pi_n_bar pi <> 0 /\
    equivalent family (A_prime_prime A pi pi_0 theta_bar) (theta theta_bar) pi_0
      (smaller A pi_0) theta_bar (B · pi_0) /\
    delta_out_prime_prime A pi pi_0 theta_bar = filled 0.

(** b-equal-moments (supplement p. 2): H and H″ have the same second moments. Read with what the
    paper does not print there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_equal_moments : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    pi_n_bar pi <> 0 /\
    K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar
      = K_bar · B · power (A_prime_prime A pi pi_0 theta_bar) 1 · C_beta pi · diag (pi_bar pi)
          · K_bar /\
    K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar
      = K_bar · B · power (A_prime_prime A pi pi_0 theta_bar) 2 · C_beta pi · diag (pi_bar pi)
          · K_bar.

(** b-product-vanishes (supplement p. 2): If H is not minimal then δout δinᵀ = 0. Read with what
    the paper does not print there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_product_vanishes : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    pi_n_bar pi <> 0 /\
    delta_out A · (delta_in A pi) ᵀ = filled 0.

(** b-two-step-law (supplement p. 2): P_{H,2} with A in the form (36). Here [f_1] is f(y_1),
    [f_2] is f(y_2). *)
Definition b_two_step_law : Prop :=
  forall (size : Size) (A : mat state state) (f_1 : mat merged unit) (f_2 : mat merged unit)
      (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  delta_in A pi = filled 0 ->
    pi_n_bar pi <> 0 /\
    (ones ᵀ · T_theta f_2 · A · T_theta f_1 · pi_0) tt tt
      = (ones ᵀ · T_theta f_2
           · (A_tilde A pi ⊕ (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b) · (c_beta pi) ᵀ)
           · T_theta f_1 · pi_0)
          tt tt.

(** b-smaller-chain (supplement p. 2): M″⁽¹⁾ = A′. Read with what the paper does not print there:
    (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_smaller_chain : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    b_smaller_chain'has_a_value K_bar pi /\
    smaller A pi_0
      = inverse K_bar
          · (K_bar · B · power (A_prime_prime A pi pi_0 theta_bar) 1 · C_beta pi
               · diag (pi_bar pi) · K_bar)
          · inverse K_bar · inverse (diag (pi_bar pi)).

(** b-equal-chains (supplement p. 2): A′ = Ā = M⁽¹⁾. Read with what the paper does not print
    there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_equal_chains : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    b_equal_chains'has_a_value A K_bar pi pi_0 theta_bar /\
    smaller A pi_0 = A_bar A pi /\
    A_bar A pi
      = inverse K_bar · (K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar)
          · inverse K_bar · inverse (diag (pi_bar pi)).

(** eq-39 (supplement p. 2): If H is not minimal, the excess is 0. Read with what the paper does
    not print there: (A1), corrected to order 2n. Here [f_1] is f(y_1), [f_2] is f(y_2), [family]
    is ℱ. *)
Definition eq_39 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (f_1 : mat merged unit)
      (f_2 : mat merged unit) (family : Family) (pi : mat state unit) (pi_0 : mat state unit)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
    pi_n_bar pi <> 0 /\
    ((ones ᵀ · T_theta f_2 · (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b)) tt tt ⊙ (c_beta pi) ᵀ
       · T_theta f_1 · pi_0)
      tt tt = 0.

(** b-three-identities (supplement p. 2): The three factors of (39). Here [f_1] is f(y_1), [f_2]
    is f(y_2). *)
Definition b_three_identities : Prop :=
  forall (size : Size) (A : mat state state) (f_1 : mat merged unit) (f_2 : mat merged unit)
      (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    b_three_identities'has_a_value f_2 pi pi_0 /\
    (ones ᵀ · T_theta f_2 · b) tt tt = 0 /\
    ((c_beta pi) ᵀ · T_theta f_1 · pi_0) tt tt
      = (beta_0 pi_0 - beta pi) * pi_0_n_bar pi_0 * f_1 n_minus_1 tt /\
    ones ᵀ · T_theta f_2 · C_beta pi = f_2 ᵀ.

(** b-39-expanded (supplement p. 2): The left side of (39), multiplied out. Here [f_1] is f(y_1),
    [f_2] is f(y_2). *)
Definition b_39_expanded : Prop :=
  forall (size : Size) (A : mat state state) (f_1 : mat merged unit) (f_2 : mat merged unit)
      (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    b_39_expanded'has_a_value pi pi_0 /\
    ((ones ᵀ · T_theta f_2 · (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b)) tt tt ⊙ (c_beta pi) ᵀ
       · T_theta f_1 · pi_0)
      tt tt
      = (((beta_0 pi_0 - beta pi) * pi_0_n_bar pi_0 * f_1 n_minus_1 tt) ⊙ f_2 ᵀ · delta_out A)
          tt tt.

(** b-densities-orthogonal (supplement p. 2): In case (i), if H is not minimal, δout is
    orthogonal to the densities. Read with what the paper does not print there: (A1), corrected
    to order 2n. Here [f_1] is f(y_1), [f_2] is f(y_2), [family] is ℱ. *)
Definition b_densities_orthogonal : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (f_1 : mat merged unit)
      (f_2 : mat merged unit) (family : Family) (pi : mat state unit) (pi_0 : mat state unit)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
  pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
    (f_1 n_minus_1 tt ⊙ f_2 ᵀ · delta_out A) tt tt = 0.

(** b-kernel-delta-out (supplement p. 2): In case (i), if H is not minimal, K̄ δout = 0. Read
    with what the paper does not print there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_kernel_delta_out : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
  pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
    K_bar · delta_out A = filled 0.

(** b-case-i (supplement p. 2): In case (i), if H is not minimal then δout = 0. Read with what
    the paper does not print there: (A1), corrected to order 2n. Here [family] is ℱ. *)
Definition b_case_i : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A1_corrected_to_order_2n family ->
  is_kernel K_bar theta_bar family ->
  ~ minimal family A (theta theta_bar) pi_0 ->
  pi_0_n_bar pi_0 <> 0 /\ beta_0 pi_0 <> beta pi ->
    (pi_0_n_bar pi_0 <> 0 -> pi_n_bar pi <> 0) /\
    delta_out A = filled 0.

(** b-two-step-excess (a step of ours): P_{H,2} exceeds the two-step law of Ã by the left side of
    (39). Here [f_1] is f(y_1), [f_2] is f(y_2). *)
Definition b_two_step_excess : Prop :=
  forall (size : Size) (A : mat state state) (f_1 : mat merged unit) (f_2 : mat merged unit)
      (pi : mat state unit) (pi_0 : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  is_distribution pi_0 ->
    pi_n_bar pi <> 0 /\
    ((ones ᵀ · T_theta f_2 · (C_beta pi · delta_out A ⊕ kappa A pi ⊙ b)) tt tt ⊙ (c_beta pi) ᵀ
       · T_theta f_1 · pi_0)
      tt tt
      = (ones ᵀ · T_theta f_2 · A · T_theta f_1 · pi_0) tt tt
          - (ones ᵀ · T_theta f_2 · A_tilde A pi · T_theta f_1 · pi_0) tt tt.

(** ** Appendix C.1 *)

(** theorem-2 (p. 639; supplement pp. 2–6): Γ_H is a rectangle, or the part of one between two
    convex falling curves, and is connected. PARAPHRASED: The page says only that such constants
    τ⁻, τ⁺ and functions f, g exist. The ones with a hat are our choice of them, and the corners
    of Γ1 are those of Appendix C.1. Read with what the paper does not print there: π^0 = π. Here
    [family] is ℱ, [x] is τ_(n-1), [x_2] is τ'_(n-1), [y] is τ_n. *)
Definition theorem_2 : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit) (x : R) (x_2 : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  minimal family A (theta theta_bar) pi_0 ->
  pi_0 = pi ->
    theorem_2'has_a_value A x x_2 y /\
    f_hat_is_convex_and_decreasing A x x_2 /\
    g_hat_is_convex_and_decreasing A x x_2 /\
    (in_Gamma_H A x y <-> in_cases_of_theorem_2 A x y) /\
    connected (feasible A).

(** That nothing meets the hypotheses of theorem-2, which is false. Here [family] is ℱ. *)
Definition theorem_2'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (pi_0 : mat state unit) (theta_bar : mat merged unit),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  A2 A pi ->
  is_distribution pi_0 ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  minimal family A (theta theta_bar) pi_0 ->
  pi_0 = pi ->
    False.

(** c1-continued-reciprocal (a step of ours): A hyperbola, continued to the left by a tangent, is
    convex and falls on all of ℝ. Here [start] is s, [x] is τ_(n-1), [x_2] is τ'_(n-1). *)
Definition c1_continued_reciprocal : Prop :=
  forall (size : Size) (A : mat state state) (start : R) (x : R) (x_2 : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  start > 0 ->
    c1_continued_reciprocal'has_a_value start x x_2 /\
    eta_prime x start < 0 /\ eta x_2 start >= eta x start + eta_prime x start * (x_2 - x).

(** c1-continued-convex (a step of ours): Continued by their tangents at τ⁺, f and g are convex
    and fall on all of ℝ. Here [x] is τ_(n-1), [x_2] is τ'_(n-1). *)
Definition c1_continued_convex : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (x_2 : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_continued_convex'has_a_value A x x_2 /\
    (f_hat_prime A x < 0 /\ f_hat A x_2 >= f_hat A x + f_hat_prime A x * (x_2 - x)) /\
    (g_hat_prime A x < 0 /\ g_hat A x_2 >= g_hat A x + g_hat_prime A x * (x_2 - x)).

(** c1-continued-region (a step of ours): Between the continued functions lies the corrected Γ3,
    and no second piece. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_continued_region : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_continued_region'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ x >= y ->
     (f_hat A x <= y /\ y <= g_hat A x <->
      (delta_out_n_1 A > 0 -> x >= tau_plus A /\ (f A x <= y /\ y <= g A x)) /\
      (~ (delta_out_n_1 A > 0) -> f_0 A x <= y /\ y <= g_0 A x))).

(** c1-figure-5 (supplement p. 3): In Figure 5 the merged state's column is β ā_{n−1} + (1 − β)
    ā_n. *)
Definition c1_figure_5 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    column (A_bar A pi) n_minus_1 = beta pi ⊙ a_bar A n_minus_1 ⊕ (1 - beta pi) ⊙ a_bar A n.

(** c1-columns (supplement p. 3): BS⁻¹ = B, so only the aliased columns of BA move, and they move
    along δout. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_columns : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    B · inverse (S x y) = B /\
    B · A_H A x y = B · A · S x y /\
    (forall (i : plain), column (B · A_H A x y) i = a_bar A i) /\
    column (B · A_H A x y) n_minus_1 = a_bar A n ⊕ x ⊙ delta_out A /\
    column (B · A_H A x y) n = a_bar A n ⊕ y ⊙ delta_out A.

(** c1-tau-max (supplement p. 3): τ^max_{n−1} ≥ 0 and τ^max_n ≤ 0. PARAPHRASED: The page takes
    the extremes over every non-aliased j. Here those with δout_j = 0, which set no bound, are
    left out. *)
Definition c1_tau_max : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    c1_tau_max'has_a_value A pi /\
    tau_max_n_1 A >= 0 /\ tau_max_n A <= 0.

(** c1-merged-row (supplement p. 3): Any τ_{n−1} ≤ τ^max_{n−1} and τ_n ≥ τ^max_n give BA_H ≥ 0.
    CORRECTED: this is not the printed statement. Read with what the paper does not print there:
    ∃ i ∈ [n-2]: δ^out_i ≠ 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_merged_row : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  x > y ->
    c1_merged_row'has_a_value A x y /\
    (x <= tau_max_n_1 A /\ y >= tau_end_n A <-> entrywise Rge (B · A_H A x y) (filled 0)).

(** c1-merged-row as printed (supplement p. 3), which is false. Read with what the paper does not
    print there: ∃ i ∈ [n-2]: δ^out_i ≠ 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_merged_row'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  x > y ->
    (x <= tau_max_n_1 A /\ y >= tau_max_n A -> entrywise Rge (B · A_H A x y) (filled 0)).

(** c1-simplex-boundary (supplement p. 3): At the two extremes both aliased columns sit on the
    boundary of the simplex. CORRECTED: this is not the printed statement. Read with what the
    paper does not print there: ∃ i ∈ [n-2]: δ^out_i ≠ 0. *)
Definition c1_simplex_boundary : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_simplex_boundary'has_a_value A /\
    (entrywise Rge (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) (filled 0) /\
     ~
       (forall (r : merged),
          ~
            ((a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 0 \/
             (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 1))) /\
    (entrywise Rge (a_bar A n ⊕ tau_end_n A ⊙ delta_out A) (filled 0) /\
     ~
       (forall (r : merged),
          ~
            ((a_bar A n ⊕ tau_end_n A ⊙ delta_out A) r tt = 0 \/
             (a_bar A n ⊕ tau_end_n A ⊙ delta_out A) r tt = 1))).

(** c1-simplex-boundary as printed (supplement p. 3), which is false. Read with what the paper
    does not print there: ∃ i ∈ [n-2]: δ^out_i ≠ 0. *)
Definition c1_simplex_boundary'printed : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    (entrywise Rge (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) (filled 0) /\
     ~
       (forall (r : merged),
          ~
            ((a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 0 \/
             (a_bar A n ⊕ tau_max_n_1 A ⊙ delta_out A) r tt = 1))) /\
    (entrywise Rge (a_bar A n ⊕ tau_max_n A ⊙ delta_out A) (filled 0) /\
     ~
       (forall (r : merged),
          ~
            ((a_bar A n ⊕ tau_max_n A ⊙ delta_out A) r tt = 0 \/
             (a_bar A n ⊕ tau_max_n A ⊙ delta_out A) r tt = 1))).

(** c1-merged-rows (supplement p. 3): A_H ≥ 0 needs BA_H ≥ 0, and that gives the first n−2 rows
    of A_H. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_merged_rows : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (entrywise Rge (A_H A x y) (filled 0) -> entrywise Rge (B · A_H A x y) (filled 0)) /\
    (entrywise Rge (B · A_H A x y) (filled 0) ->
     (forall (i : plain) (z : state), A_H A x y i z >= 0)).

(** c1-parts (a step of ours): A_H ≥ 0 is a condition on each non-aliased row, each non-aliased
    column, and the block. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_parts : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
    (x > y -> x * (1 - y) - y * (1 - x) <> 0) /\
    (in_Gamma_H A x y <->
     x > y /\
     (forall (i : plain), A_H_row_in_0_1 A i x y) /\
     (forall (j : plain), A_H_column_nonnegative A j x y) /\
     A_H_block_nonnegative A x y).

(** c1-row-ends (a step of ours): An entry of ā_n + τ δout lies in [0, 1] just between its two
    quotients. Here [x] is τ_(n-1). *)
Definition c1_row_ends : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (r : merged),
  is_stochastic A ->
    (delta_out A r tt = 0 ->
     (a_bar A n ⊕ x ⊙ delta_out A) r tt >= 0 /\ (a_bar A n ⊕ x ⊙ delta_out A) r tt <= 1) /\
    (delta_out A r tt <> 0 ->
     ((a_bar A n ⊕ x ⊙ delta_out A) r tt >= 0 /\ (a_bar A n ⊕ x ⊙ delta_out A) r tt <= 1 <->
      t_minus A r <= x /\ x <= t_plus A r) /\
     t_minus A r <= 0 /\
     t_plus A r >= 1).

(** c1-exits (a step of ours): In a minimal model some non-aliased state has δout_j ≠ 0. *)
Definition c1_exits : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    ~ (forall (i : plain), ~ (delta_out A i tt <> 0)).

(** c1-rows (a step of ours): The two extremes keep the non-aliased rows of A_H in [0, 1]. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_rows : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  x > y ->
    c1_rows'has_a_value A x y /\
    ((forall (i : plain), A_H_row_in_0_1 A i x y) <-> x <= tau_max_n_1 A /\ y >= tau_max_n A).

(** c1-at-an-end (a step of ours): At either of its quotients, an entry of the column is 0 or 1. *)
Definition c1_at_an_end : Prop :=
  forall (size : Size) (A : mat state state) (r : merged),
  is_stochastic A ->
    (delta_out A r tt <> 0 ->
     ((a_bar A n ⊕ t_minus A r ⊙ delta_out A) r tt = 0 \/
      (a_bar A n ⊕ t_minus A r ⊙ delta_out A) r tt = 1) /\
     ((a_bar A n ⊕ t_plus A r ⊙ delta_out A) r tt = 0 \/
      (a_bar A n ⊕ t_plus A r ⊙ delta_out A) r tt = 1)).

(** c1-new-alpha (supplement p. 3): The relative probabilities of A_H. Here [x] is τ_(n-1), [y]
    is τ_n. *)
Definition c1_new_alpha : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    c1_new_alpha'has_a_value A x y /\
    (forall (j : plain), P_n_bar_given A j > 0 -> alpha_H A j x y = (alpha A j - y) / (x - y)).

(** eq-40 (supplement p. 3): A non-aliased column of A_H is non-negative just when 0 ≤ α_{H,j} ≤
    1. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_40 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    eq_40'has_a_value A x y /\
    (forall (j : plain),
       (A_H_column_nonnegative A j x y <->
        (P_n_bar_given A j > 0 ->
         (alpha A j - y) / (x - y) >= 0 /\ (alpha A j - y) / (x - y) <= 1)) /\
       (A_H_column_nonnegative A j x y <->
        (P_n_bar_given A j > 0 -> y <= alpha A j /\ alpha A j <= x))).

(** c1-corner (supplement p. 3): At (τ^min_{n−1}, τ^min_n) the relative probabilities of A_H span
    [0, 1]. Read with what the paper does not print there: ∃ j ∈ [n-2]: P(n̅|j) > 0; α^min <
    α^max. *)
Definition c1_corner : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
  alpha_min A < alpha_max A ->
    c1_corner'has_a_value A /\
    minimum (fun (j : plain) => alpha_H A j (tau_min_n_1 A) (tau_min_n A))
      (fun (j : plain) => P_n_bar_given A j > 0) = 0 /\
    maximum (fun (j : plain) => alpha_H A j (tau_min_n_1 A) (tau_min_n A))
      (fun (j : plain) => P_n_bar_given A j > 0) = 1.

(** c1-entry-columns (supplement p. 3): The first n−2 columns of A_H are non-negative just when
    τ_{n−1} ≥ α^max and τ_n ≤ α^min. Read with what the paper does not print there: ∃ j ∈ [n-2]:
    P(n̅|j) > 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_entry_columns : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
  x > y ->
    c1_entry_columns'has_a_value A x y /\
    ((forall (j : plain), A_H_column_nonnegative A j x y) <->
     x >= tau_min_n_1 A /\ y <= tau_min_n A) /\
    ((forall (j : plain), A_H_column_nonnegative A j x y) <->
     (forall (z : state) (j : plain), A_H A x y z j >= 0)).

(** eq-41 (supplement p. 3): Γ1 characterises the A_H whose entries outside the aliased block are
    probabilities. PARAPHRASED: The page says 'non-negative'. The passage keeps the columns on
    the simplex, so for the non-aliased rows that is read as 'in [0, 1]'. Read with what the
    paper does not print there: ∃ i ∈ [n-2]: δ^out_i ≠ 0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition eq_41 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
  x > y ->
    eq_41'has_a_value A x y /\
    (in_Gamma_1 A x y <->
     (forall (i : plain), A_H_row_in_0_1 A i x y) /\
     (forall (j : plain), A_H_column_nonnegative A j x y)).

(** c1-within-rectangle (supplement p. 3): Γ_H is the part of Γ1 in which τ_{n−1} > τ_n and the
    block is non-negative. Read with what the paper does not print there: ∃ i ∈ [n-2]: δ^out_i ≠
    0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_within_rectangle : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
    c1_within_rectangle'has_a_value A x y /\
    (in_Gamma_H A x y <-> in_Gamma_1 A x y /\ x > y /\ A_H_block_nonnegative A x y).

(** c1-entries (a step of ours): In a minimal model α^min and α^max exist, and lie in [0, 1]. *)
Definition c1_entries : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) /\
    alpha_min A >= 0 /\
    alpha_min A <= alpha_max A /\
    alpha_max A <= 1.

(** eq-42 (supplement p. 4): The entries of the aliased block of A_H. CORRECTED: this is not the
    printed statement. PARAPHRASED: The page writes out the four right sides, which are r_42 to
    r_45 here. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_42 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    (x * (1 - y) - y * (1 - x) <> 0 /\ x - y <> 0) /\
    A_H A x y n n_minus_1 = r_42 A x / (x - y) /\
    A_H A x y n_minus_1 n = r_43 A y / (x - y) /\
    A_H A x y n_minus_1 n_minus_1 = r_44 A x y / (x - y) /\
    A_H A x y n n = r_45 A x y / (x - y).

(** eq-42 as printed (supplement p. 4), which is false. PARAPHRASED: The page writes out the four
    right sides, which are r_42 to r_45 here. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_42'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    A_H A x y n n_minus_1 = r_42 A x /\
    A_H A x y n_minus_1 n = r_43 A y /\
    A_H A x y n_minus_1 n_minus_1 = r_44 A x y /\
    A_H A x y n n = r_45 A x y.

(** c1-two-cases (supplement p. 4): By the convention, δout_{n−1} is 0 or positive, and a block
    that is not 0 has P(n̄ | n−1) > 0. *)
Definition c1_two_cases : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    delta_out_n_1 A = (⟪i => 0; 1⟫ ᵀ · delta_out A) tt tt /\
    (delta_out_n_1 A <> 0 <-> delta_out_n_1 A > 0) /\
    (P_n_bar_given A n_minus_1 <> 0 \/ P_n_bar_given A n <> 0 <-> P_n_bar_given A n_minus_1 > 0).

(** c1-shares (a step of ours): α_{n−1} and α_n lie in [0, 1], and are 0 outside supp_in. *)
Definition c1_shares : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
    (alpha A n_minus_1 >= 0 /\ alpha A n_minus_1 <= 1) /\
    (alpha A n >= 0 /\ alpha A n <= 1) /\
    P_n_bar_given A n >= 0 /\
    (P_n_bar_given A n = 0 -> alpha A n = 0) /\
    (aliased_block_is_scalar A <->
     delta_out_n_1 A = 0 /\
     (P_n_bar_given A n_minus_1 = 0 \/ alpha A n_minus_1 - alpha A n = 1)).

(** c1-block-signs (a step of ours): Each entry of the block is non-negative just when its
    inequality in (42)–(45) holds. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_block_signs : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H A x y n n_minus_1 >= 0 <-> r_42 A x >= 0) /\
    (A_H A x y n_minus_1 n >= 0 <-> r_43 A y >= 0) /\
    (A_H A x y n_minus_1 n_minus_1 >= 0 <-> r_44 A x y >= 0) /\
    (A_H A x y n n >= 0 <-> r_45 A x y >= 0).

(** c1-scalar-block (a step of ours): A block that is a multiple of I is the same in every A_H;
    P(n̄ | n−1) = 0 is such a case. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_scalar_block : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  x > y ->
    c1_scalar_block'has_a_value A x y /\
    (aliased_block_is_scalar A -> A_H A x y n n = A n n /\ A_H_block_nonnegative A x y) /\
    (P_n_bar_given A n_minus_1 = 0 -> aliased_block_is_scalar A).

(** c1-level-off-diagonal (supplement p. 4): With δout_{n−1} = 0, (43) and (42) are linear, with
    a coefficient that is not negative. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_level_off_diagonal : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H A x y n_minus_1 n >= 0 <-> y * (1 - (alpha A n_minus_1 - alpha A n)) <= alpha A n) /\
    (A_H A x y n n_minus_1 >= 0 <-> x * (1 - (alpha A n_minus_1 - alpha A n)) >= alpha A n) /\
    alpha A n_minus_1 - alpha A n <= 1.

(** eq-46 (supplement p. 4): The off-diagonal entries are non-negative just in Γ2⁰. CORRECTED:
    this is not the printed statement. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_46 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
    eq_46'has_a_value A x y /\
    (A_H A x y n n_minus_1 >= 0 /\ A_H A x y n_minus_1 n >= 0 <->
     aliased_block_is_scalar A \/ in_Gamma_0_2 A x y).

(** eq-47 (supplement p. 4): With δout_{n−1} = 0, (44) is linear. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition eq_47 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H A x y n_minus_1 n_minus_1 >= 0 <->
     y <= alpha A n + x * (alpha A n_minus_1 - alpha A n)).

(** eq-48 (supplement p. 4): With δout_{n−1} = 0, (45) is linear. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition eq_48 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H A x y n n >= 0 <-> y * (alpha A n_minus_1 - alpha A n) <= x - alpha A n).

(** c1-level-fixed-point (supplement p. 4): τ⁰ is a fixed point of g⁰ and of f⁰. Read with what
    the paper does not print there: ¬(A_(n-1:n, n-1:n)∝ I); α_(n-1) ≠ α_n. *)
Definition c1_level_fixed_point : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  ~ aliased_block_is_scalar A ->
  alpha A n_minus_1 <> alpha A n ->
    c1_level_fixed_point'has_a_value A /\
    tau_0 A = g_0 A (tau_0 A) /\ tau_0 A = f_0 A (tau_0 A).

(** c1-level-monotone (supplement p. 4): g⁰ and f⁰ increase if α_{n−1} ≥ α_n, and decrease
    otherwise. Read with what the paper does not print there: α_(n-1) ≠ α_n. Here [x] is τ_(n-1),
    [x_2] is τ'_(n-1). *)
Definition c1_level_monotone : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (x_2 : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x < x_2 ->
  alpha A n_minus_1 <> alpha A n ->
    c1_level_monotone'has_a_value A x x_2 /\
    (alpha A n_minus_1 >= alpha A n -> g_0 A x < g_0 A x_2 /\ f_0 A x < f_0 A x_2) /\
    (~ (alpha A n_minus_1 >= alpha A n) -> g_0 A x > g_0 A x_2 /\ f_0 A x > f_0 A x_2).

(** c1-level-diagonal (supplement p. 4): If α_{n−1} ≥ α_n, (47) and (48) hold throughout Γ2⁰.
    Read with what the paper does not print there: ¬(A_(n-1:n, n-1:n)∝ I). Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition c1_level_diagonal : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
  ~ aliased_block_is_scalar A ->
    c1_level_diagonal'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ in_Gamma_0_2 A x y ->
     A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0).

(** c1-level-order (supplement p. 4): If α_{n−1} < α_n and τ_{n−1} ≥ τ_n, then f⁰ ≤ g⁰ ≤ τ⁰ at
    τ_{n−1}. CORRECTED: this is not the printed statement. Here [x] is τ_(n-1). *)
Definition c1_level_order : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
    c1_level_order'has_a_value A x /\
    (alpha A n_minus_1 < alpha A n /\ x >= tau_0 A -> f_0 A x <= g_0 A x /\ g_0 A x <= tau_0 A).

(** c1-level-order as printed (supplement p. 4), which is false. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_level_order'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
    (alpha A n_minus_1 < alpha A n /\ x >= y -> f_0 A x <= g_0 A x /\ g_0 A x <= tau_0 A).

(** eq-49 (supplement p. 4): If α_{n−1} < α_n, the diagonal entries are non-negative just between
    f⁰ and g⁰, inside Γ2⁰. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_49 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  P_n_bar_given A n_minus_1 > 0 ->
  x > y ->
    eq_49'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n ->
     (A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0 <-> f_0 A x <= y /\ y <= g_0 A x) /\
     (f_0 A x <= y /\ y <= g_0 A x -> in_Gamma_0_2 A x y)).

(** c1-level-block (supplement p. 4): With δout_{n−1} = 0, the block is non-negative just in Γ2⁰,
    or between f⁰ and g⁰. CORRECTED: this is not the printed statement. PARAPHRASED: The page
    displays Γ_H⁰, which is this set intersected with Γ1, and which Lemma 8 takes over. Here [x]
    is τ_(n-1), [y] is τ_n. *)
Definition c1_level_block : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A = 0 ->
  x > y ->
    c1_level_block'has_a_value A x y /\
    (A_H_block_nonnegative A x y <->
     (alpha A n_minus_1 >= alpha A n -> aliased_block_is_scalar A \/ in_Gamma_0_2 A x y) /\
     (~ (alpha A n_minus_1 >= alpha A n) -> f_0 A x <= y /\ y <= g_0 A x)).

(** lemma-8 (supplement pp. 4–6): Γ_H is Γ1 ∩ Γ2 if α_{n−1} ≥ α_n, and Γ1 ∩ Γ3 otherwise.
    CORRECTED: this is not the printed statement. Read with what the paper does not print there:
    H is minimal from its stationary start. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition lemma_8 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    lemma_8'has_a_value A pi x y /\
    (in_Gamma_H A x y <-> in_cases_of_lemma_8 A x y).

(** lemma-8 as printed (supplement pp. 4–6), which is false. Read with what the paper does not
    print there: H is minimal from its stationary start. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition lemma_8'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    (in_Gamma_H A x y <-> in_cases_of_lemma_8_printed A x y).

(** That nothing meets the hypotheses of lemma-8, which is false. *)
Definition lemma_8'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    False.

(** c1-ordered (a step of ours): Every point of the corrected region has τ_{n−1} > τ_n. Read with
    what the paper does not print there: H is minimal from its stationary start. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition c1_ordered : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_ordered'has_a_value A pi x y /\
    (in_cases_of_lemma_8 A x y -> x > y).

(** c1-pair-is-left (a step of ours): The two aliased states do not both stay in the pair. *)
Definition c1_pair_is_left : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    P_n_bar_given A n_minus_1 <= 1 /\ P_n_bar_given A n < 1.

(** c1-one-ratio (a step of ours): If α^min = α^max, all that enters the pair is divided in that
    ratio, which is not β. *)
Definition c1_one_ratio : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_one_ratio'has_a_value A pi /\
    (alpha_min A = alpha_max A ->
     (forall (j : plain), (A n_minus_1 j - alpha_min A * P_n_bar_given A j) * pi j tt = 0) /\
     alpha_min A <> beta pi).

(** c1-one-ratio-balance (a step of ours): If α^min = α^max, stationarity ties the left side of
    (55) there to β. *)
Definition c1_one_ratio_balance : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_one_ratio_balance'has_a_value A pi /\
    (alpha_min A = alpha_max A ->
     Q A (alpha_min A)
       = (alpha_min A - beta pi)
           * (1
                - (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - alpha A n * P_n_bar_given A n
                     - delta_out_n_1 A * alpha_min A))).

(** c1-corner-excluded (a step of ours): If α^min = α^max, it is not τ⁰ or τ⁺, and the block is
    not a multiple of I. *)
Definition c1_corner_excluded : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_corner_excluded'has_a_value A pi /\
    (alpha_min A = alpha_max A ->
     ~ aliased_block_is_scalar A /\
     ((delta_out_n_1 A = 0 -> alpha_min A <> tau_0 A) /\
      (delta_out_n_1 A <> 0 -> alpha_min A <> tau_plus A))).

(** eq-50 (supplement pp. 4–5): Δ ≥ 0, and τ⁻ ≤ τ⁺ are the roots of (55). Here [x] is τ_(n-1). *)
Definition eq_50 : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    (Delta A >= 0 -> 2 * delta_out_n_1 A <> 0) /\
    Delta A >= 0 /\
    tau_minus A <= tau_plus A /\
    Q A x = delta_out_n_1 A * (x - tau_plus A) * (x - tau_minus A).

(** eq-51 (supplement pp. 4–5): The off-diagonal entries are non-negative just in Γ2. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition eq_51 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    eq_51'has_a_value A x y /\
    (A_H A x y n n_minus_1 >= 0 /\ A_H A x y n_minus_1 n >= 0 <-> in_Gamma_2 A x y).

(** eq-55 (supplement p. 5): (43) is (55), which holds just between the roots; (42) is its
    complement. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_55 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    eq_55'has_a_value A x y /\
    - r_43 A y = Q A y /\
    r_42 A x = Q A x /\
    (Q A y <= 0 <-> tau_minus A <= y /\ y <= tau_plus A).

(** eq-56 (supplement p. 5): If α_{n−1} ≥ α_n, bounds on τ⁻. *)
Definition eq_56 : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    eq_56'has_a_value A /\
    (alpha A n_minus_1 >= alpha A n ->
     - P_n_bar_given A n_minus_1 / delta_out_n_1 A <= tau_minus A /\ tau_minus A <= 0).

(** eq-57 (supplement p. 5): If α_{n−1} ≥ α_n, bounds on τ⁺. PARAPHRASED: The page writes out the
    poles of g and f, which are u and v here. *)
Definition eq_57 : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    eq_57'has_a_value A /\
    (alpha A n_minus_1 >= alpha A n -> tau_plus A >= 0 /\ tau_plus A <= v A).

(** eq-58 (supplement p. 5): If α_{n−1} < α_n, the poles lie between the roots. PARAPHRASED: The
    page writes out the poles of g and f, which are u and v here. *)
Definition eq_58 : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    eq_58'has_a_value A /\
    (alpha A n_minus_1 < alpha A n -> tau_minus A <= u A /\ u A <= v A /\ v A <= tau_plus A).

(** c1-roots-and-poles (a step of ours): The roots τ± in terms of the poles u of g and v of f,
    and their common numerator k. *)
Definition c1_roots_and_poles : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    c1_roots_and_poles'has_a_value A /\
    Delta A >= 0 /\
    tau_plus A + tau_minus A = u A + v A /\
    (tau_plus A - u A) * (v A - tau_plus A) = k A /\
    tau_minus A <= tau_plus A /\
    u A <= v A /\
    u A <= 0 /\
    ((alpha A n_minus_1 >= alpha A n -> k A >= 0) /\
     (~ (alpha A n_minus_1 >= alpha A n) -> k A < 0)).

(** c1-block-factors (a step of ours): The right sides of (42)–(45), divided by δout_{n−1}. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_block_factors : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    c1_block_factors'has_a_value A x y /\
    r_42 A x = delta_out_n_1 A * ((x - tau_plus A) * (x - tau_minus A)) /\
    r_43 A y = delta_out_n_1 A * ((tau_plus A - y) * (y - tau_minus A)) /\
    r_44 A x y = delta_out_n_1 A * ((v A - y) * (x - u A) - k A) /\
    r_45 A x y = delta_out_n_1 A * ((x - v A) * (y - u A) + k A).

(** c1-block-factored (a step of ours): The signs of the block's entries, in terms of the roots
    and the poles. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_block_factored : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    c1_block_factored'has_a_value A x y /\
    (A_H A x y n n_minus_1 >= 0 <-> (x - tau_plus A) * (x - tau_minus A) >= 0) /\
    (A_H A x y n_minus_1 n >= 0 <-> (tau_plus A - y) * (y - tau_minus A) >= 0) /\
    (A_H A x y n_minus_1 n_minus_1 >= 0 <-> (v A - y) * (x - u A) - k A >= 0) /\
    (A_H A x y n n >= 0 <-> (x - v A) * (y - u A) + k A >= 0).

(** c1-roots-at-home (a step of ours): τ⁻ ≤ 0 ≤ τ⁺ ≤ 1, since (1, 0) is feasible. *)
Definition c1_roots_at_home : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    (2 * delta_out_n_1 A <> 0 /\ Delta A >= 0) /\
    tau_minus A <= 0 /\ tau_plus A >= 0 /\ tau_plus A <= 1.

(** c1-interlacing (a step of ours): The roots lie between the poles if α_{n−1} ≥ α_n, and
    strictly outside them otherwise. *)
Definition c1_interlacing : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    c1_interlacing'has_a_value A /\
    (alpha A n_minus_1 >= alpha A n -> u A <= tau_minus A /\ tau_plus A <= v A) /\
    (~ (alpha A n_minus_1 >= alpha A n) -> tau_minus A < u A /\ v A < tau_plus A).

(** eq-53 (supplement pp. 4–5): (44) and (45) vanish on the graphs of g and f. PARAPHRASED: The
    page defines g and f on all of ℝ. Here each is read away from its pole, u or v. Here [x] is
    τ_(n-1). *)
Definition eq_53 : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    eq_53'has_a_value A x /\
    (x <> u A -> r_44 A x (g A x) = 0) /\ (x <> v A -> r_45 A x (f A x) = 0).

(** c1-44-rearranged (supplement p. 5): (44), collected in τ_n; its coefficient has one sign
    where τ_{n−1} ≥ 0, as in Γ1. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_44_rearranged : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    r_44 A x y
      = - y * (P_n_bar_given A n + x * delta_out_n_1 A) + alpha A n * P_n_bar_given A n
          + x * (alpha A n_minus_1 * P_n_bar_given A n_minus_1 - alpha A n * P_n_bar_given A n) /\
    (x >= 0 -> P_n_bar_given A n + x * delta_out_n_1 A >= 0).

(** eq-59 (supplement p. 5): Right of its pole, (44) says τ_n ≤ g(τ_{n−1}). PARAPHRASED: The page
    writes out the poles of g and f, which are u and v here. Read with what the paper does not
    print there: τ_(n-1) ≠ u. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_59 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
  x <> u A ->
    eq_59'has_a_value A x y /\
    (x >= u A -> (A_H A x y n_minus_1 n_minus_1 >= 0 <-> y <= g A x)).

(** c1-45-rearranged (supplement p. 5): (45), collected in τ_n. CORRECTED: this is not the
    printed statement. PARAPHRASED: The page gives the right side as another form of (45), whose
    own right side is r_45 here. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_45_rearranged : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    r_45 A x y
      = y
          * (alpha A n * P_n_bar_given A n - alpha A n_minus_1 * P_n_bar_given A n_minus_1
               + x * delta_out_n_1 A)
          + P_n_bar_given A n * (x - alpha A n).

(** c1-45-rearranged as printed (supplement p. 5), which is false. PARAPHRASED: The page gives
    the right side as another form of (45), whose own right side is r_45 here. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition c1_45_rearranged'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    (r_45 A x y >= 0 <->
     y
       * (alpha A n * P_n_bar_given A n - alpha A n_minus_1 * P_n_bar_given A n_minus_1
            + x * delta_out_n_1 A)
       + P_n_bar_given A n * (alpha A n - x) >= 0).

(** eq-60 (supplement p. 5): (45) says τ_n ≤ f(τ_{n−1}) left of the pole of f, and τ_n ≥
    f(τ_{n−1}) right of it. PARAPHRASED: The page writes out the poles of g and f, which are u
    and v here. Read with what the paper does not print there: τ_(n-1) ≠ v. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition eq_60 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
  x <> v A ->
    eq_60'has_a_value A x y /\
    (A_H A x y n n >= 0 <-> (x <= v A -> y <= f A x) /\ (~ (x <= v A) -> y >= f A x)).

(** c1-g-minus-f (supplement p. 5): g − f is the printed product, over the product of the two
    denominators. Read with what the paper does not print there: τ_(n-1) ≠ u ∧ τ_(n-1) ≠ v. Here
    [x] is τ_(n-1). *)
Definition c1_g_minus_f : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x <> u A /\ x <> v A ->
    c1_g_minus_f'has_a_value A x /\
    (g A x - f A x) * (x - u A) * (x - v A) * delta_out_n_1 A ^ 2
      = (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n)
          * (x ^ 2 * delta_out_n_1 A
               + x
                   * ((1 + alpha A n) * P_n_bar_given A n
                        - alpha A n_minus_1 * P_n_bar_given A n_minus_1)
               - alpha A n * P_n_bar_given A n).

(** c1-g-equals-f (supplement p. 5): g = f identically if the first factor is 0, and otherwise
    just at τ±. Read with what the paper does not print there: τ_(n-1) ≠ u ∧ τ_(n-1) ≠ v. Here
    [x] is τ_(n-1). *)
Definition c1_g_equals_f : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x <> u A /\ x <> v A ->
    c1_g_equals_f'has_a_value A x /\
    (g A x = f A x <->
     (alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n = 0 \/
      x = tau_plus A) \/
     x = tau_minus A).

(** c1-fixed-points (supplement p. 5): τ⁺ and τ⁻ are fixed points of g and of f. Read with what
    the paper does not print there: k ≠ 0. *)
Definition c1_fixed_points : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  k A <> 0 ->
    c1_fixed_points'has_a_value A /\
    tau_plus A = g A (tau_plus A) /\
    tau_plus A = f A (tau_plus A) /\
    tau_minus A = g A (tau_minus A) /\
    tau_minus A = f A (tau_minus A).

(** c1-first-factor (a step of ours): The first factor, which is the trace of the block, measures
    the distance between the poles. *)
Definition c1_first_factor : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    delta_out_n_1 A <> 0 /\
    alpha A n_minus_1 * P_n_bar_given A n_minus_1 + (1 - alpha A n) * P_n_bar_given A n
      = delta_out_n_1 A * (v A - u A).

(** c1-keeping-shapes (supplement p. 6): If α_{n−1} ≥ α_n, g and f rise; g is concave right of
    its pole, f convex left of its own. PARAPHRASED: The page says this in words, and its range
    for g includes the pole, which is left out here. Here [x] is τ_(n-1), [x_2] is τ'_(n-1). *)
Definition c1_keeping_shapes : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (x_2 : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x < x_2 ->
    c1_keeping_shapes'has_a_value A x x_2 /\
    (alpha A n_minus_1 >= alpha A n ->
     (x > u A -> g A x <= g A x_2 /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) <= 0) /\
     (x_2 < v A -> f A x <= f A x_2 /\ (f A x + f A x_2) / 2 - f A ((x + x_2) / 2) >= 0) /\
     (x > v A -> f A x <= f A x_2)).

(** c1-keeping-bounds (supplement pp. 5–6): If α_{n−1} ≥ α_n, from τ⁺ on g is above τ⁺; so is f
    up to its pole, and below τ⁻ after it. PARAPHRASED: The page says this in words. The pole of
    g, where it has no value, is left out here. Here [x] is τ_(n-1). *)
Definition c1_keeping_bounds : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    c1_keeping_bounds'has_a_value A x /\
    (alpha A n_minus_1 >= alpha A n /\ x >= tau_plus A ->
     tau_plus A >= u A /\
     (x <> u A -> g A x >= tau_plus A) /\
     (x < v A -> f A x >= tau_plus A) /\
     (x > v A -> f A x <= tau_minus A)).

(** c1-keeping (supplement pp. 5–6): If α_{n−1} ≥ α_n, the diagonal entries are non-negative
    throughout Γ2. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_keeping : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    c1_keeping'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ in_Gamma_2 A x y ->
     A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0).

(** c1-reversing-shapes (supplement p. 6): If α_{n−1} < α_n, from τ⁺ on g and f fall and are
    convex. Here [x] is τ_(n-1), [x_2] is τ'_(n-1). *)
Definition c1_reversing_shapes : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (x_2 : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x < x_2 ->
    c1_reversing_shapes'has_a_value A x x_2 /\
    (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
     (~ (g A x <= g A x_2) /\ (g A x + g A x_2) / 2 - g A ((x + x_2) / 2) > 0) /\
     (~ (f A x <= f A x_2) /\ (f A x + f A x_2) / 2 - f A ((x + x_2) / 2) > 0)).

(** c1-reversing-bounds (supplement p. 6): If α_{n−1} < α_n, from τ⁺ on τ⁻ ≤ f ≤ g ≤ τ⁺. Here [x]
    is τ_(n-1). *)
Definition c1_reversing_bounds : Prop :=
  forall (size : Size) (A : mat state state) (x : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
    c1_reversing_bounds'has_a_value A x /\
    (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
     tau_minus A <= f A x /\ f A x <= g A x /\ g A x <= tau_plus A).

(** c1-reversing (supplement p. 6): If α_{n−1} < α_n, from τ⁺ on the diagonal entries are
    non-negative just between f and g. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_reversing : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    c1_reversing'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ x >= tau_plus A ->
     (A_H A x y n_minus_1 n_minus_1 >= 0 /\ A_H A x y n n >= 0 <-> f A x <= y /\ y <= g A x)).

(** eq-52 (supplement pp. 4–6): If α_{n−1} < α_n, Γ3 is the part of Γ1 in which the block is
    non-negative. CORRECTED: this is not the printed statement. PARAPHRASED: The page takes two
    steps: that Γ3 characterises the diagonal entries, and that it ensures the other two. They
    are joined here, and the witness breaks the first. Read with what the paper does not print
    there: ∃ i ∈ [n-2]: δ^out_i ≠ 0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_52 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
  x > y ->
    eq_52'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n ->
     (in_Gamma_1 A x y /\ A_H_block_nonnegative A x y <-> x >= tau_plus A /\ in_Gamma_3 A x y)).

(** eq-52 as printed (supplement pp. 4–6), which is false. PARAPHRASED: The page takes two steps:
    that Γ3 characterises the diagonal entries, and that it ensures the other two. They are
    joined here, and the witness breaks the first. Read with what the paper does not print there:
    ∃ i ∈ [n-2]: δ^out_i ≠ 0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition eq_52'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
  x > y ->
    (alpha A n_minus_1 < alpha A n ->
     (in_Gamma_1 A x y /\ A_H_block_nonnegative A x y <-> in_Gamma_3 A x y)).

(** c1-gamma-3-in-gamma-2 (supplement p. 6): If α_{n−1} < α_n, Γ3 ⊂ Γ2. CORRECTED: this is not
    the printed statement. Read with what the paper does not print there: ∃ i ∈ [n-2]: δ^out_i ≠
    0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_gamma_3_in_gamma_2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
    c1_gamma_3_in_gamma_2'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ (x >= tau_plus A /\ in_Gamma_3 A x y) -> in_Gamma_2 A x y).

(** c1-gamma-3-in-gamma-2 as printed (supplement p. 6), which is false. Read with what the paper
    does not print there: ∃ i ∈ [n-2]: δ^out_i ≠ 0; ∃ j ∈ [n-2]: P(n̅|j) > 0. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition c1_gamma_3_in_gamma_2'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  ~ (forall (i : plain), ~ (delta_out A i tt <> 0)) ->
  ~ (forall (j : plain), ~ (P_n_bar_given A j > 0)) ->
    (alpha A n_minus_1 < alpha A n /\ in_Gamma_3 A x y -> in_Gamma_2 A x y).

(** figure-4 (supplement p. 2): In the right panel of Figure 4, f bounds Γ_H from above and g
    from below. CORRECTED: this is not the printed statement. PARAPHRASED: The page has a
    drawing. The formula is what its labels imply. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition figure_4 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    figure_4'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y -> f A x <= y /\ y <= g A x).

(** figure-4 as printed (supplement p. 2), which is false. PARAPHRASED: The page has a drawing.
    The formula is what its labels imply. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition figure_4'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  delta_out_n_1 A > 0 ->
  x > y ->
    (alpha A n_minus_1 < alpha A n /\ A_H_block_nonnegative A x y -> g A x <= y /\ y <= f A x).

(** lemma-9 (supplement p. 6): Γ_H is connected. Read with what the paper does not print there: H
    is minimal from its stationary start. *)
Definition lemma_9 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    connected (feasible A).

(** That nothing meets the hypotheses of lemma-9, which is false. *)
Definition lemma_9'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    False.

(** c1-path-monotone (a step of ours): The path stays in the rectangle that its two ends span.
    Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_path_monotone : Prop :=
  forall (size : Size) (A : mat state state) (t : R) (x : R) (y : R),
  is_stochastic A ->
  t >= 0 /\ t <= 1 ->
  (delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n -> x >= tau_plus A) ->
    c1_path_monotone'has_a_value A t x /\
    ((x_along_path x t >= 1 /\ x_along_path x t <= x) \/
     (x <= x_along_path x t /\ x_along_path x t <= 1)) /\
    (lambda A x t >= 0 /\ lambda A x t <= 1) /\
    ((y_along_path A x y t >= 0 /\ y_along_path A x y t <= y) \/
     (y <= y_along_path A x y t /\ y_along_path A x y t <= 0)).

(** c1-path-level (a step of ours): With δout_{n−1} = 0 the path stays between f⁰ and g⁰. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition c1_path_level : Prop :=
  forall (size : Size) (A : mat state state) (t : R) (x : R) (y : R),
  is_stochastic A ->
  t >= 0 /\ t <= 1 ->
    c1_path_level'has_a_value A t x y /\
    (delta_out_n_1 A = 0 /\ alpha A n_minus_1 < alpha A n ->
     ((f_0 A 1 <= 0 /\ 0 <= g_0 A 1) /\ (f_0 A x <= y /\ y <= g_0 A x) ->
      f_0 A (x_along_path x t) <= y_along_path A x y t /\
      y_along_path A x y t <= g_0 A (x_along_path x t))).

(** c1-path-chords (a step of ours): Times the distance from the pole of g, f is convex and g is
    linear. Here [x] is τ_(n-1). *)
Definition c1_path_chords : Prop :=
  forall (size : Size) (A : mat state state) (t : R) (x : R),
  is_stochastic A ->
  t >= 0 /\ t <= 1 ->
    c1_path_chords'has_a_value A t x /\
    ((delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n) /\ x >= tau_plus A ->
     x_along_path x t > v A /\
     (x_along_path x t - u A) * g A (x_along_path x t)
       = (1 - t) * ((1 - u A) * g A 1) + t * ((x - u A) * g A x) /\
     (x_along_path x t - u A) * f A (x_along_path x t)
       <= (1 - t) * ((1 - u A) * f A 1) + t * ((x - u A) * f A x)).

(** c1-path-curved (a step of ours): With δout_{n−1} > 0 the path stays between f and g. Here [x]
    is τ_(n-1), [y] is τ_n. *)
Definition c1_path_curved : Prop :=
  forall (size : Size) (A : mat state state) (t : R) (x : R) (y : R),
  is_stochastic A ->
  t >= 0 /\ t <= 1 ->
    c1_path_curved'has_a_value A t x y /\
    ((delta_out_n_1 A > 0 /\ alpha A n_minus_1 < alpha A n) /\ x >= tau_plus A ->
     ((f A 1 <= 0 /\ 0 <= g A 1) /\ (f A x <= y /\ y <= g A x) ->
      f A (x_along_path x t) <= y_along_path A x y t /\
      y_along_path A x y t <= g A (x_along_path x t))).

(** c1-path-inside (a step of ours): The path from (1, 0) to a point of Γ_H stays in Γ_H. *)
Definition c1_path_inside : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_path_inside'has_a_value A pi /\
    (forall (x : R) (y : R) (t : R),
       in_Gamma_H A x y /\ (t >= 0 /\ t <= 1) ->
       in_Gamma_H A (x_along_path x t) (y_along_path A x y t)).

(** c1-path-ends (a step of ours): The path starts at (1, 0) and ends at the given point. *)
Definition c1_path_ends : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c1_path_ends'has_a_value A pi /\
    (forall (x : R) (y : R),
       in_Gamma_H A x y ->
       (x_along_path x 0 = 1 /\ y_along_path A x y 0 = 0) /\
       (x_along_path x 1 = x /\ y_along_path A x y 1 = y)).

(** ** Appendix C.2 *)

(** c2-positive (p. 639; supplement p. 7): Without a zero in the aliased rows and columns, as
    when A > 0, (1, 0) is interior to Γ_H. PARAPHRASED: The page asks that all of A be positive,
    and has some neighbourhood of (1, 0). The weaker hypothesis and the radius ρ are ours. Read
    with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition c2_positive : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
    c2_positive'has_a_value A x y /\
    ((forall (z : state), A z n_minus_1 > 0 /\ A z n > 0 /\ A n_minus_1 z > 0 /\ A n z > 0) ->
     in_Gamma_H A x y).

(** table-1-r1c1 (supplement p. 6): Table 1 where A_{i,n} = 0 and A_{i,n−1} = 0. Read with what
    the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition table_1_r1c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r1c1'has_a_value A x y i /\
    (A i n = 0 /\ A i n_minus_1 = 0 -> (A_H_row_in_0_1 A i x y <-> True)).

(** table-1-r1c2 (supplement p. 6): Table 1 where A_{i,n} = 0 and 0 < A_{i,n−1} < 1. Read with
    what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y]
    is τ_n. *)
Definition table_1_r1c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r1c2'has_a_value A x y i /\
    (A i n = 0 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) ->
     (A_H_row_in_0_1 A i x y <-> y >= 0)).

(** table-1-r1c3 (supplement p. 6): Table 1 where A_{i,n} = 0 and A_{i,n−1} = 1. Read with what
    the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition table_1_r1c3 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r1c3'has_a_value A x y i /\
    (A i n = 0 /\ A i n_minus_1 = 1 -> (A_H_row_in_0_1 A i x y <-> x - 1 <= 0 /\ y >= 0)).

(** table-1-r2c1 (supplement p. 6): Table 1 where 0 < A_{i,n} < 1 and A_{i,n−1} = 0. Read with
    what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y]
    is τ_n. *)
Definition table_1_r2c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r2c1'has_a_value A x y i /\
    ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 0 -> (A_H_row_in_0_1 A i x y <-> x - 1 <= 0)).

(** table-1-r2c2 (supplement p. 6): Table 1 where 0 < A_{i,n} < 1 and 0 < A_{i,n−1} < 1. Read
    with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition table_1_r2c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r2c2'has_a_value A x y i /\
    ((A i n > 0 /\ A i n < 1) /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) ->
     (A_H_row_in_0_1 A i x y <-> True)).

(** table-1-r2c3 (supplement p. 6): Table 1 where 0 < A_{i,n} < 1 and A_{i,n−1} = 1. Read with
    what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y]
    is τ_n. *)
Definition table_1_r2c3 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r2c3'has_a_value A x y i /\
    ((A i n > 0 /\ A i n < 1) /\ A i n_minus_1 = 1 -> (A_H_row_in_0_1 A i x y <-> x - 1 <= 0)).

(** table-1-r3c1 (supplement p. 6): Table 1 where A_{i,n} = 1 and A_{i,n−1} = 0. Read with what
    the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition table_1_r3c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r3c1'has_a_value A x y i /\
    (A i n = 1 /\ A i n_minus_1 = 0 -> (A_H_row_in_0_1 A i x y <-> x - 1 <= 0 /\ y >= 0)).

(** table-1-r3c2 (supplement p. 6): Table 1 where A_{i,n} = 1 and 0 < A_{i,n−1} < 1. Read with
    what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y]
    is τ_n. *)
Definition table_1_r3c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_1_r3c2'has_a_value A x y i /\
    (A i n = 1 /\ (A i n_minus_1 > 0 /\ A i n_minus_1 < 1) ->
     (A_H_row_in_0_1 A i x y <-> y >= 0)).

(** table-1-r3c3 (supplement p. 6): Table 1 where A_{i,n} = 1 and A_{i,n−1} = 1. PARAPHRASED: The
    cell says 'not aliased'. That is read as δout = 0: the states can be merged. *)
Definition table_1_r3c3 : Prop :=
  forall (size : Size) (A : mat state state) (i : plain),
  is_stochastic A ->
    (A i n = 1 /\ A i n_minus_1 = 1 -> delta_out A = filled 0).

(** table-2-r1c1 (supplement p. 6): Table 2 where α_j = 0 and j in supp_in. Read with what the
    paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_2_r1c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (j : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_2_r1c1'has_a_value A x y j /\
    (P_n_bar_given A j > 0 /\ alpha A j = 0 -> (A_H_column_nonnegative A j x y <-> y <= 0)).

(** table-2-r2c1 (supplement p. 6): Table 2 where 0 < α_j < 1 and j in supp_in. Read with what
    the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition table_2_r2c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (j : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_2_r2c1'has_a_value A x y j /\
    (P_n_bar_given A j > 0 /\ (alpha A j > 0 /\ alpha A j < 1) ->
     (A_H_column_nonnegative A j x y <-> True)).

(** table-2-r3c1 (supplement p. 6): Table 2 where α_j = 1 and j in supp_in. Read with what the
    paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_2_r3c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (j : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_2_r3c1'has_a_value A x y j /\
    (P_n_bar_given A j > 0 /\ alpha A j = 1 -> (A_H_column_nonnegative A j x y <-> x - 1 >= 0)).

(** table-3-r1c1 (supplement p. 7): Table 3 where A_{n−1,n} = 0 and A_{n−1,n−1} < A_{n,n}. Read
    with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition table_3_r1c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r1c1'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 < A n n ->
     (A_H_block_nonnegative A x y <-> y <= 0)).

(** table-3-r1c2 (supplement p. 7): Table 3 where A_{n−1,n} = 0 and A_{n−1,n−1} = A_{n,n}.
    CORRECTED: this is not the printed statement. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r1c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r1c2'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
     (A_H_block_nonnegative A x y <-> aliased_block_is_scalar A \/ y = 0)).

(** table-3-r1c2 as printed (supplement p. 7), which is false. Read with what the paper does not
    print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r1c2'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n = 0 /\ A n_minus_1 n_minus_1 = A n n ->
     (A_H_block_nonnegative A x y <-> y = 0)).

(** table-3-r1c3 (supplement p. 7): Table 3 where A_{n−1,n} = 0 and A_{n,n} < A_{n−1,n−1} < P(n̄
    | n−1). Read with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r1c3 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r1c3'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\
     A n_minus_1 n = 0 /\
     (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
     (A_H_block_nonnegative A x y <-> y >= 0)).

(** table-3-r1c4 (supplement p. 7): Table 3 where A_{n−1,n} = 0 and A_{n−1,n−1} = P(n̄ | n−1).
    CORRECTED: this is not the printed statement. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r1c4 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r1c4'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\
     A n_minus_1 n = 0 /\
     A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
     (A_H_block_nonnegative A x y <-> aliased_block_is_scalar A \/ (x - 1 >= 0 /\ y >= 0))).

(** table-3-r1c4 as printed (supplement p. 7), which is false. Read with what the paper does not
    print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r1c4'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    (alpha A n_minus_1 >= alpha A n /\
     A n_minus_1 n = 0 /\
     A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
     (A_H_block_nonnegative A x y <-> x - 1 >= 0 /\ y >= 0)).

(** table-3-r2c1 (supplement p. 7): Table 3 where A_{n−1,n} > 0 and A_{n−1,n−1} < A_{n,n}. Read
    with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition table_3_r2c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r2c1'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n > 0 /\ A n_minus_1 n_minus_1 < A n n ->
     (A_H_block_nonnegative A x y <-> True)).

(** table-3-r2c2 (supplement p. 7): Table 3 where A_{n−1,n} > 0 and A_{n−1,n−1} = A_{n,n}. Read
    with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1),
    [y] is τ_n. *)
Definition table_3_r2c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r2c2'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\ A n_minus_1 n > 0 /\ A n_minus_1 n_minus_1 = A n n ->
     (A_H_block_nonnegative A x y <-> True)).

(** table-3-r2c3 (supplement p. 7): Table 3 where A_{n−1,n} > 0 and A_{n,n} < A_{n−1,n−1} < P(n̄
    | n−1). Read with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition table_3_r2c3 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r2c3'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\
     A n_minus_1 n > 0 /\
     (A n n < A n_minus_1 n_minus_1 /\ A n_minus_1 n_minus_1 < P_n_bar_given A n_minus_1) ->
     (A_H_block_nonnegative A x y <-> True)).

(** table-3-r2c4 (supplement p. 7): Table 3 where A_{n−1,n} > 0 and A_{n−1,n−1} = P(n̄ | n−1).
    Read with what the paper does not print there: ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition table_3_r2c4 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_3_r2c4'has_a_value A x y /\
    (alpha A n_minus_1 >= alpha A n /\
     A n_minus_1 n > 0 /\
     A n_minus_1 n_minus_1 = P_n_bar_given A n_minus_1 ->
     (A_H_block_nonnegative A x y <-> x - 1 >= 0)).

(** table-4-r1c1 (supplement p. 6): Table 4 where A_{n,n} = 0 and A_{n−1,n−1} = 0. PARAPHRASED:
    The table draws a falling line. Here h = 0, the exact falling boundary, stands in for it, so
    the side is compared and the slope is not. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_4_r1c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_4_r1c1'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 = 0 ->
     (A_H_block_nonnegative A x y <-> h_in_Appendix_C_2 A x y = 0)).

(** table-4-r1c2 (supplement p. 6): Table 4 where A_{n,n} = 0 and A_{n−1,n−1} > 0. PARAPHRASED:
    The table draws a falling line. Here h = 0, the exact falling boundary, stands in for it, so
    the side is compared and the slope is not. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_4_r1c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_4_r1c2'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ A n n = 0 /\ A n_minus_1 n_minus_1 > 0 ->
     (A_H_block_nonnegative A x y <-> h_in_Appendix_C_2 A x y >= 0)).

(** table-4-r2c1 (supplement p. 6): Table 4 where A_{n,n} > 0 and A_{n−1,n−1} = 0. PARAPHRASED:
    The table draws a falling line. Here h = 0, the exact falling boundary, stands in for it, so
    the side is compared and the slope is not. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_4_r2c1 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_4_r2c1'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ A n n > 0 /\ A n_minus_1 n_minus_1 = 0 ->
     (A_H_block_nonnegative A x y <-> h_in_Appendix_C_2 A x y <= 0)).

(** table-4-r2c2 (supplement p. 6): Table 4 where A_{n,n} > 0 and A_{n−1,n−1} > 0. PARAPHRASED:
    The table draws a falling line. Here h = 0, the exact falling boundary, stands in for it, so
    the side is compared and the slope is not. Read with what the paper does not print there:
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition table_4_r2c2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    table_4_r2c2'has_a_value A x y /\
    (alpha A n_minus_1 < alpha A n /\ A n n > 0 /\ A n_minus_1 n_minus_1 > 0 ->
     (A_H_block_nonnegative A x y <-> True)).

(** c2-at-most-one (a step of ours): No entry of A exceeds 1. *)
Definition c2_at_most_one : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
    entrywise Rle A (filled 1).

(** c2-probabilities (a step of ours): The entries in the aliased rows and columns of A lie in
    [0, 1]. *)
Definition c2_probabilities : Prop :=
  forall (size : Size) (A : mat state state) (z : state),
  is_stochastic A ->
    (A z n_minus_1 >= 0 /\ A z n_minus_1 <= 1) /\
    (A z n >= 0 /\ A z n <= 1) /\
    (A n_minus_1 z >= 0 /\ A n_minus_1 z <= 1) /\
    (A n z >= 0 /\ A n z <= 1).

(** c2-margin (a step of ours): A probability is 0, or 1, or at least its margin away from both. *)
Definition c2_margin : Prop :=
  forall (size : Size) (A : mat state state) (t : R),
  is_stochastic A ->
  t >= 0 /\ t <= 1 ->
    mu t > 0 /\ mu t <= 1 /\ (t = 0 \/ t = 1 \/ (mu t <= t /\ t <= 1 - mu t)).

(** c2-radius (a step of ours): The radius ρ is positive, and at most an eighth of the gap
    between A_{n−1,n−1} and A_{n,n}. *)
Definition c2_radius : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
    rho A > 0 /\
    8 * rho A <= 1 /\
    (A n_minus_1 n_minus_1 = A n n \/
     A n_minus_1 n_minus_1 - A n n >= 8 * rho A \/
     A n n - A n_minus_1 n_minus_1 >= 8 * rho A).

(** c2-clearance (a step of ours): An entry in an aliased row or column of A is 0, or 1, or at
    least 8ρ away from both. *)
Definition c2_clearance : Prop :=
  forall (size : Size) (A : mat state state) (z : state),
  is_stochastic A ->
    (A z n_minus_1 = 0 \/
     A z n_minus_1 = 1 \/
     (8 * rho A <= A z n_minus_1 /\ A z n_minus_1 <= 1 - 8 * rho A)) /\
    (A z n = 0 \/ A z n = 1 \/ (8 * rho A <= A z n /\ A z n <= 1 - 8 * rho A)) /\
    (A n_minus_1 z = 0 \/
     A n_minus_1 z = 1 \/
     (8 * rho A <= A n_minus_1 z /\ A n_minus_1 z <= 1 - 8 * rho A)) /\
    (A n z = 0 \/ A n z = 1 \/ (8 * rho A <= A n z /\ A n z <= 1 - 8 * rho A)).

(** c2-small-product (a step of ours): A factor in [−1, 1] does not enlarge a step. Here [bound]
    is r, [x] is τ_(n-1). *)
Definition c2_small_product : Prop :=
  forall (size : Size) (A : mat state state) (bound : R) (t : R) (x : R),
  is_stochastic A ->
  t >= (-1) /\ t <= 1 ->
  - bound <= x /\ x <= bound ->
    - bound <= t * x /\ t * x <= bound.

(** c2-stays-positive (a step of ours): Within the radius, a positive entry of the aliased block
    stays positive. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_stays_positive : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    c2_stays_positive'has_a_value A x y /\
    (A n_minus_1 n_minus_1 > 0 -> A_H A x y n_minus_1 n_minus_1 > 0) /\
    (A n_minus_1 n > 0 -> A_H A x y n_minus_1 n > 0) /\
    (A n n_minus_1 > 0 -> A_H A x y n n_minus_1 > 0) /\
    (A n n > 0 -> A_H A x y n n > 0).

(** c2-falling-boundary (a step of ours): Table 4's boundary falls through the origin: the first
    quadrant is above it, the third below. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_falling_boundary : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
    (alpha A n_minus_1 < alpha A n /\ ~ (x - 1 = 0 /\ y = 0) ->
     (x - 1 >= 0 /\ y >= 0 -> h_in_Appendix_C_2 A x y > 0) /\
     (x - 1 <= 0 /\ y <= 0 -> h_in_Appendix_C_2 A x y < 0)).

(** algorithm-1 (supplement p. 7): Near (1, 0), Γ_H is the intersection of the diagrams that
    Algorithm 1 collects. CORRECTED: this is not the printed statement. PARAPHRASED: The page has
    three steps, and skips each i and j that has no entry 0 or 1. Here those contribute the whole
    plane. Read with what the paper does not print there: H is minimal from its stationary start;
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition algorithm_1 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
    algorithm_1'has_a_value A pi x y /\
    (in_Gamma_H A x y <-> in_bigcap_cases_of_algorithm_1 A x y).

(** algorithm-1 as printed (supplement p. 7), which is false. PARAPHRASED: The page has three
    steps, and skips each i and j that has no entry 0 or 1. Here those contribute the whole
    plane. Read with what the paper does not print there: H is minimal from its stationary start;
    ‖(τ_(n-1), τ_n) - (1, 0)‖_∞≤ρ. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition algorithm_1'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
    (in_Gamma_H A x y <-> in_bigcap_cases_of_algorithm_1_printed A x y).

(** That nothing meets the hypotheses of algorithm-1, which is false. Here [x] is τ_(n-1), [y] is
    τ_n. *)
Definition algorithm_1'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
    False.

(** c2-swap (a step of ours): Step 1: exchanging the aliased states exchanges P(n̄ | n−1) and
    P(n̄ | n), and mirrors Γ_H. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_swap : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  x > y ->
    c2_swap'has_a_value A x y /\
    (W · A · W) n_minus_1 n_minus_1 + (W · A · W) n n_minus_1 = P_n_bar_given A n /\
    (W · A · W) n_minus_1 n + (W · A · W) n n = P_n_bar_given A n_minus_1 /\
    inverse (S (1 - y) (1 - x)) · (W · A · W) · S (1 - y) (1 - x) = W · A_H A x y · W.

(** c2-table-1 (a step of ours): Table 1 covers every non-aliased row of a minimal model. Here
    [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_table_1 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R) (i : plain),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  within_rho_of_1_0 A x y ->
  x > y ->
    c2_table_1'has_a_value A pi x y /\
    (A_H_row_in_0_1 A i x y <-> in_Table_1_at A i x y).

(** c2-table-2 (a step of ours): Table 2 covers every non-aliased column, and one outside supp_in
    sets no constraint. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_table_2 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (j : plain),
  is_stochastic A ->
  within_rho_of_1_0 A x y ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H_column_nonnegative A j x y <-> in_Table_2_at A j x y).

(** c2-tables-3-and-4 (a step of ours): Tables 3 and 4 cover every aliased block, except that a
    multiple of I sets no constraint. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_tables_3_and_4 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
  x > y ->
    x * (1 - y) - y * (1 - x) <> 0 /\
    (A_H_block_nonnegative A x y <-> aliased_block_is_scalar A \/ in_Table_3_or_4 A x y).

(** algorithm-1-verdict (supplement p. 7): Γ_H = {(1, 0)} just when Algorithm 1 returns a point.
    CORRECTED: this is not the printed statement. Read with what the paper does not print there:
    H is minimal from its stationary start. *)
Definition algorithm_1_verdict : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    algorithm_1_verdict'has_a_value A pi /\
    (the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
    (~ the_corrected_Algorithm_1_returns_a_point A -> Gamma_H_has_a_second_point A).

(** algorithm-1-verdict as printed (supplement p. 7), which is false. Read with what the paper
    does not print there: H is minimal from its stationary start. *)
Definition algorithm_1_verdict'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    (Algorithm_1_returns_a_point A -> Gamma_H_is_a_point A) /\
    (~ Algorithm_1_returns_a_point A -> Gamma_H_has_a_second_point A).

(** That nothing meets the hypotheses of algorithm-1-verdict, which is false. *)
Definition algorithm_1_verdict'vacuous : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    False.

(** c2-steps (a step of ours): The two steps along Table 4's boundary are within the radius, and
    go opposite ways. *)
Definition c2_steps : Prop :=
  forall (size : Size) (A : mat state state),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c2_steps'has_a_value A /\
    (within_rho_of_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) /\
     h_in_Appendix_C_2 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) = 0) /\
    (within_rho_of_1_0 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) /\
     h_in_Appendix_C_2 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2)) = 0) /\
    (alpha A n_minus_1 < alpha A n ->
     (x_h A (rho A / 2) - 1 > 0 /\ y_h A (rho A / 2) < 0) /\
     (x_h A (- rho A / 2) - 1 < 0 /\ y_h A (- rho A / 2) > 0)).

(** c2-only-signs (a step of ours): The diagrams of Tables 1 and 2 depend only on the signs of
    the step. Here [x] is τ_(n-1), [x_2] is τ'_(n-1), [y] is τ_n, [y_2] is τ'_n. *)
Definition c2_only_signs : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (x_2 : R) (y : R) (y_2 : R),
  is_stochastic A ->
    (in_Tables_1_and_2 A x y /\
     ((x_2 - 1 > 0 -> x - 1 > 0) /\ (x_2 - 1 < 0 -> x - 1 < 0)) /\
     ((y_2 > 0 -> y > 0) /\ (y_2 < 0 -> y < 0)) ->
     in_Tables_1_and_2 A x_2 y_2).

(** c2-some-step (a step of ours): An intersection of diagrams that holds more than the origin
    holds one of six steps. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_some_step : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
  within_rho_of_1_0 A x y ->
    c2_some_step'has_a_value A x y /\
    (in_E_ast A x y /\ ~ (x = 1 /\ y = 0) -> ~ the_corrected_Algorithm_1_returns_a_point A) /\
    (in_E A x y /\ ~ (x = 1 /\ y = 0) -> ~ Algorithm_1_returns_a_point A).

(** c2-isolated (a step of ours): If the intersection is a point, no other point of Γ_H is near
    (1, 0). *)
Definition c2_isolated : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c2_isolated'has_a_value A pi /\
    (the_corrected_Algorithm_1_returns_a_point A ->
     (forall (x : R) (y : R),
        ((- rho A <= x - 1 /\ x - 1 <= rho A) /\ (- rho A <= y - 0 /\ y - 0 <= rho A)) /\
        in_Gamma_H A x y ->
        x = 1 /\ y = 0)).

(** c2-second-point (a step of ours): If the intersection is not a point, one of the six steps is
    a second point of Γ_H. *)
Definition c2_second_point : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c2_second_point'has_a_value A pi /\
    (~ the_corrected_Algorithm_1_returns_a_point A <->
     in_Gamma_H_setminus_1_0 A (1 + rho A) 0 \/
     in_Gamma_H_setminus_1_0 A (1 + - rho A) 0 \/
     in_Gamma_H_setminus_1_0 A 1 (rho A) \/
     in_Gamma_H_setminus_1_0 A 1 (- rho A) \/
     (alpha A n_minus_1 < alpha A n /\
      (in_Gamma_H_setminus_1_0 A (x_h A (rho A / 2)) (y_h A (rho A / 2)) \/
       in_Gamma_H_setminus_1_0 A (x_h A (- rho A / 2)) (y_h A (- rho A / 2))))).

(** strict-identifiability (p. 639; supplement p. 7): Only (1, 0) gives A, even if the aliased
    states may be exchanged. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition strict_identifiability : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  x > y ->
    strict_identifiability'has_a_value A pi x y /\
    (x = 1 /\ y = 0 <-> equal_up_to_swap (A_H A x y) A).

(** c2-identifiable (a step of ours): If the corrected Algorithm 1 returns a point, H is
    identifiable: every equivalent model is H renumbered. Here [family] is ℱ. *)
Definition c2_identifiable : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (family : Family)
      (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit)
      (theta_prime : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  is_stochastic A_prime /\ is_distribution pi_prime ->
  A1_corrected_to_order_2n family ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c2_identifiable'has_a_value A A_prime family pi pi_prime theta_bar theta_prime /\
    (the_corrected_Algorithm_1_returns_a_point A /\
     equivalent family A (theta theta_bar) pi A_prime theta_prime pi_prime ->
     is_a_permutation_matrix (fst (matching A (theta theta_bar) A_prime theta_prime)) /\
     (theta_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · theta theta_bar /\
      pi_prime = fst (matching A (theta theta_bar) A_prime theta_prime) · pi /\
      A_prime
        = fst (matching A (theta theta_bar) A_prime theta_prime) · A
            · inverse (fst (matching A (theta theta_bar) A_prime theta_prime)))).

(** c2-not-identifiable (a step of ours): If the corrected Algorithm 1 returns more than a point,
    H is not identifiable. Here [family] is ℱ. *)
Definition c2_not_identifiable : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  P_n_bar_given A n_minus_1 >= P_n_bar_given A n ->
    c2_not_identifiable'has_a_value A family pi theta_bar /\
    (~ the_corrected_Algorithm_1_returns_a_point A <->
     A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + rho A) 0 \/
     A_H_is_another_model_with_the_law_of A family pi theta_bar (1 + - rho A) 0 \/
     A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (rho A) \/
     A_H_is_another_model_with_the_law_of A family pi theta_bar 1 (- rho A) \/
     (alpha A n_minus_1 < alpha A n /\
      (A_H_is_another_model_with_the_law_of A family pi theta_bar (x_h A (rho A / 2))
         (y_h A (rho A / 2)) \/
       A_H_is_another_model_with_the_law_of A family pi theta_bar (x_h A (- rho A / 2))
         (y_h A (- rho A / 2))))).

(** different-points (a step of ours): Different points give different matrices, even if the
    aliased states may be exchanged. Here [x] is τ_(n-1), [x_2] is τ'_(n-1), [y] is τ_n, [y_2] is
    τ'_n. *)
Definition different_points : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit) (x : R) (x_2 : R) (y : R)
      (y_2 : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  x > y ->
  x_2 > y_2 ->
    different_points'has_a_value A pi x x_2 y y_2 /\
    (equal_up_to_swap (A_H A x y) (A_H A x_2 y_2) -> x = x_2 /\ y = y_2).

(** c2-at-home (a step of ours): At (1, 0), a renumbered A_H is H renumbered. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition c2_at_home : Prop :=
  forall (size : Size) (A : mat state state) (A_prime : mat state state) (Pi : mat state state)
      (pi : mat state unit) (pi_prime : mat state unit) (theta_bar : mat merged unit)
      (theta_prime : mat state unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  is_a_permutation_matrix Pi ->
    c2_at_home'has_a_value Pi pi pi_prime theta_bar theta_prime x y /\
    ((x = 1 /\ y = 0) /\
     (theta_prime = Pi · theta theta_bar /\
      pi_prime = Pi · (inverse (S x y) · pi) /\
      A_prime = Pi · A_H A x y · inverse Pi) ->
     theta_prime = Pi · theta theta_bar /\ pi_prime = Pi · pi /\ A_prime = Pi · A · inverse Pi).

(** c2-another-model (a step of ours): Every other point of Γ_H gives an equivalent model that is
    not H renumbered. Here [family] is ℱ, [x] is τ_(n-1), [y] is τ_n. *)
Definition c2_another_model : Prop :=
  forall (size : Size) (A : mat state state) (family : Family) (pi : mat state unit)
      (theta_bar : mat merged unit) (x : R) (y : R),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
    c2_another_model'has_a_value A pi x y /\
    (in_Gamma_H A x y /\ ~ (x = 1 /\ y = 0) <->
     A_H_is_another_model_with_the_law_of A family pi theta_bar x y).

(** ** Appendix C.3 *)

(** example-c3 (supplement p. 7): The model of Section 6 gives four half-planes, which meet in a
    point; so does Γ_H. CORRECTED: this is not the printed statement. PARAPHRASED: The page draws
    the diagrams. Here they are inequalities, and s_1 and s_2 are the states 1 and 2. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition example_c3 : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (s_1 : plain) (s_2 : plain),
  is_stochastic A ->
  A s_1 n_minus_1 = 0 /\
  A s_1 n = (4/5) /\
  A s_2 n_minus_1 = (1/5) /\
  A s_2 n = 0 /\
  A n_minus_1 s_1 = 0 /\
  A n_minus_1 s_2 = (1/2) /\
  A n_minus_1 n_minus_1 = (1/10) /\
  A n_minus_1 n = (1/10) /\
  A n s_1 = (1/10) /\
  A n s_2 = 0 /\
  A n n_minus_1 = (7/10) /\
  A n n = (1/10) ->
    example_c3'has_a_value A x y s_1 s_2 /\
    ((A s_1 n_minus_1 = 0 /\ A s_1 n <> 0) /\ (in_Table_1_at A s_1 x y <-> x - 1 <= 0)) /\
    ((A s_2 n = 0 /\ A s_2 n_minus_1 <> 0) /\ (in_Table_1_at A s_2 x y <-> y >= 0)) /\
    (alpha A s_2 = 1 /\ (in_Table_2_at A s_2 x y <-> x - 1 >= 0)) /\
    (alpha A s_1 = 0 /\ (in_Table_2_at A s_1 x y <-> y <= 0)) /\
    in_Table_3_or_4 A x y /\
    (in_Gamma_H A x y -> x = 1 /\ y = 0).

(** example-c3 as printed (supplement p. 7), which is false. PARAPHRASED: The page draws the
    diagrams. Here they are inequalities, and s_1 and s_2 are the states 1 and 2. Here [x] is
    τ_(n-1), [y] is τ_n. *)
Definition example_c3'printed : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (s_1 : plain) (s_2 : plain),
  is_stochastic A ->
  A s_1 n_minus_1 = 0 /\
  A s_1 n = (4/5) /\
  A s_2 n_minus_1 = (1/5) /\
  A s_2 n = 0 /\
  A n_minus_1 s_1 = 0 /\
  A n_minus_1 s_2 = (1/2) /\
  A n_minus_1 n_minus_1 = (1/10) /\
  A n_minus_1 n = (1/10) /\
  A n s_1 = (1/10) /\
  A n s_2 = 0 /\
  A n n_minus_1 = (7/10) /\
  A n n = (1/10) ->
    ((A s_1 n_minus_1 = 0 /\ A s_1 n <> 0) /\ (in_Table_1_at A s_1 x y <-> x - 1 <= 0)) /\
    ((A s_2 n = 0 /\ A s_2 n_minus_1 <> 0) /\ (in_Table_1_at A s_2 x y <-> y >= 0)) /\
    (alpha A s_1 = 1 /\ (in_Table_2_at A s_1 x y <-> x - 1 >= 0)) /\
    (alpha A s_2 = 0 /\ (in_Table_2_at A s_2 x y <-> y <= 0)) /\
    in_Table_3_or_4 A x y /\
    (in_Gamma_H A x y -> x = 1 /\ y = 0).

(** c3-sufficient (supplement p. 8): If each aliased state has its own entry and exit, Tables 1
    and 2 meet in a point, as does Γ_H. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c3_sufficient : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R),
  is_stochastic A ->
    c3_sufficient'has_a_value A x y /\
    (~
       (forall (i : plain),
          ~
            (~
               (forall (j : plain),
                  ~
                    (A n_minus_1 i * A j n_minus_1 > 0 /\
                     (forall (z : state), A n i * A z n = 0 /\ A n z * A j n = 0))))) /\
     ~
       (forall (i : plain),
          ~
            (~
               (forall (j : plain),
                  ~
                    (A n i * A j n > 0 /\
                     (forall (z : state),
                        A n_minus_1 i * A z n_minus_1 = 0 /\ A n_minus_1 z * A j n_minus_1 = 0))))) ->
     (in_Tables_1_and_2 A x y <-> x = 1 /\ y = 0) /\ Gamma_H_is_a_point A).

(** c3-own-exit (a step of ours): An exit that only one aliased state has confines Γ_H to the
    half-plane of Table 1. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c3_own_exit : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (i : plain),
  is_stochastic A ->
    c3_own_exit'has_a_value A x y i /\
    (A i n_minus_1 = 0 /\ A i n > 0 ->
     (in_Table_1_at A i x y \/ in_Gamma_H A x y -> x - 1 <= 0)) /\
    (A i n = 0 /\ A i n_minus_1 > 0 -> (in_Table_1_at A i x y \/ in_Gamma_H A x y -> y >= 0)) /\
    (x = 1 /\ y = 0 -> in_Table_1_at A i x y).

(** c3-own-entry (a step of ours): An entry that only one aliased state has confines Γ_H to the
    half-plane of Table 2. Here [x] is τ_(n-1), [y] is τ_n. *)
Definition c3_own_entry : Prop :=
  forall (size : Size) (A : mat state state) (x : R) (y : R) (j : plain),
  is_stochastic A ->
    c3_own_entry'has_a_value A x y j /\
    (A n j = 0 /\ A n_minus_1 j > 0 ->
     (in_Table_2_at A j x y \/ in_Gamma_H A x y -> x - 1 >= 0)) /\
    (A n_minus_1 j = 0 /\ A n j > 0 -> (in_Table_2_at A j x y \/ in_Gamma_H A x y -> y <= 0)) /\
    (x = 1 /\ y = 0 -> in_Table_2_at A j x y).

(** ** Appendix D.1 *)

(** lemma-3 (p. 640; supplement p. 8): The moments of a minimal 2A-HMM give Ā, δout δinᵀ, κ and
    the aliased component. CORRECTED: this is not the printed statement. Here [family] is ℱ,
    [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_3 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit) (c : merged),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  is_kernel K_bar theta_bar family ->
  minimal family A (theta theta_bar) pi ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  equation_13_corrected raw_G A K_bar pi c ->
    lemma_3'has_a_value K_bar pi /\
    M_1 K_bar pi raw_M1 = A_bar A pi /\
    R_2 K_bar pi raw_M1 raw_M2 = delta_out A · (delta_in A pi) ᵀ /\
    R_3 K_bar pi raw_M1 raw_M2 raw_M3 = kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2 /\
    F K_bar pi (raw_G c) raw_M1 c = K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2.

(** lemma-3 as printed (p. 640; supplement p. 8), which is false. Here [family] is ℱ, [raw_G] is
    𝒢^(c), [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_3'printed : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (family : Family)
      (pi : mat state unit) (raw_G : mat merged merged) (raw_M1 : mat merged merged)
      (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) (theta_bar : mat merged unit)
      (c : merged),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  K_bar = K_bar ᵀ /\ invertible K_bar ->
  minimal family A (theta theta_bar) pi ->
  equation_12 A K_bar pi raw_M1 raw_M2 raw_M3 ->
  equation_13 A K_bar pi raw_G c ->
    M_1 K_bar pi raw_M1 = A_bar A pi /\
    R_2 K_bar pi raw_M1 raw_M2 = delta_out A · (delta_in A pi) ᵀ /\
    R_3 K_bar pi raw_M1 raw_M2 raw_M3 = kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2 /\
    F K_bar pi raw_G raw_M1 c = K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2.

(** That nothing meets the hypotheses of lemma-3, which is false. Here [family] is ℱ, [raw_M1] is
    ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_3'vacuous : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit) (c : merged),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  is_kernel K_bar theta_bar family ->
  minimal family A (theta theta_bar) pi ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  equation_13_corrected raw_G A K_bar pi c ->
    False.

(** eq-21 (p. 640; supplement p. 8): M⁽¹⁾ = Ā. Here [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition eq_21 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  is_stochastic A ->
  A2 A pi ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_21'has_a_value K_bar pi /\
    M_1 K_bar pi raw_M1 = A_bar A pi.

(** eq-22 (p. 640; supplement p. 8): R⁽²⁾ = δout δinᵀ. Here [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition eq_22 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  is_stochastic A ->
  A2 A pi ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_22'has_a_value K_bar pi /\
    R_2 K_bar pi raw_M1 raw_M2 = delta_out A · (delta_in A pi) ᵀ.

(** eq-23 (p. 640; supplement p. 8): R⁽³⁾ = κ R⁽²⁾. Here [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition eq_23 : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged),
  is_stochastic A ->
  A2 A pi ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_23'has_a_value K_bar pi /\
    R_3 K_bar pi raw_M1 raw_M2 raw_M3 = kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2.

(** eq-24 (p. 640; supplement p. 8): F⁽ᶜ⁾ = K̄_{n−1,c} R⁽²⁾. Here [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_24 : Prop :=
  forall (size : Size) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (pi : mat state unit) (raw_M1 : mat merged merged)
      (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) (c : merged),
  is_stochastic A ->
  A2 A pi ->
  invertible K_bar ->
  raw_M1 = K_bar · B · power A 1 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M2 = K_bar · B · power A 2 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_M3 = K_bar · B · power A 3 · C_beta pi · diag (pi_bar pi) · K_bar ->
  raw_G c
    = K_bar · B · A · diag (column (KK K_bar) c) · A · C_beta pi · diag (pi_bar pi) · K_bar ->
    eq_24'has_a_value K_bar pi /\
    F K_bar pi (raw_G c) raw_M1 c = K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2.

(** d1-second-residual (supplement p. 8): The chain of equalities for R⁽²⁾. *)
Definition d1_second_residual : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    B · A · A · C_beta pi ⊖ B · A · C_beta pi · B · A · C_beta pi
      = B · A · (I_n ⊖ C_beta pi · B) · A · C_beta pi /\
    B · A · (I_n ⊖ C_beta pi · B) · A · C_beta pi = B · A · b · (c_beta pi) ᵀ · A · C_beta pi.

(** d1-projection (supplement p. 8): I − C_β B = b c_βᵀ. *)
Definition d1_projection : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    I_n ⊖ C_beta pi · B = b · (c_beta pi) ᵀ.

(** d1-delta-out (supplement p. 8): BAb = δout. *)
Definition d1_delta_out : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    B · A · b = delta_out A.

(** d1-delta-in (supplement p. 8): c_βᵀ A C_β = δinᵀ. *)
Definition d1_delta_in : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    (delta_in A pi) ᵀ = (c_beta pi) ᵀ · A · C_beta pi.

(** d1-third-residual (supplement p. 8): The chain of equalities for R⁽³⁾. *)
Definition d1_third_residual : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    B · A · A · A · C_beta pi ⊖ B · A · A · C_beta pi · B · A · C_beta pi
      ⊖ B · A · C_beta pi · B · A · A · C_beta pi
      ⊕ B · A · C_beta pi · B · A · C_beta pi · B · A · C_beta pi
      = B · A · (I_n ⊖ C_beta pi · B) · A · (I_n ⊖ C_beta pi · B) · A · C_beta pi /\
    B · A · (I_n ⊖ C_beta pi · B) · A · (I_n ⊖ C_beta pi · B) · A · C_beta pi
      = delta_out A · (c_beta pi) ᵀ · A · b · (delta_in A pi) ᵀ.

(** d1-kappa (supplement p. 8): κ = c_βᵀ A b. *)
Definition d1_kappa : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    kappa A pi = ((c_beta pi) ᵀ · A · b) tt tt.

(** d1-kernel-gap (supplement p. 8): diag(𝒦_c) − C_β diag(K̄_c) B = K̄_{n−1,c} b c_βᵀ. *)
Definition d1_kernel_gap : Prop :=
  forall (size : Size) (A : mat state state) (K_bar : mat merged merged) (pi : mat state unit)
      (c : merged),
  is_stochastic A ->
  A2 A pi ->
    pi_n_bar pi <> 0 /\
    diag (column (KK K_bar) c) ⊖ C_beta pi · diag (column K_bar c) · B
      = K_bar n_minus_1 c ⊙ b · (c_beta pi) ᵀ.

(** ** Appendix D.2 *)

(** lemma-4 (p. 640; supplement p. 8): The errors of M̂⁽ᵗ⁾, R̂⁽ᵗ⁾ and F̂⁽ᶜ⁾ are O_P(T^−1/2). Read
    with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_4 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    lemma_4'has_a_value K_bar pi /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (M_hat_1 K_bar Y family pi theta_bar ⊖ M_1 K_bar pi raw_M1))
      (-1/2) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (M_hat_2 K_bar Y family pi theta_bar ⊖ M_2 K_bar pi raw_M2))
      (-1/2) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (M_hat_3 K_bar Y family pi theta_bar ⊖ M_3 K_bar pi raw_M3))
      (-1/2) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2))
      (-1/2) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (R_hat_3 K_bar Y family pi theta_bar ⊖ R_3 K_bar pi raw_M1 raw_M2 raw_M3))
      (-1/2) /\
    (forall (c : merged),
       O_P
         (fun (T : R) (Y : Sample) =>
            frobenius (F_hat K_bar Y family pi theta_bar c ⊖ F K_bar pi (raw_G c) raw_M1 c))
         (-1/2)).

(** That nothing meets the hypotheses of lemma-4, which is false. Here [family] is ℱ, [raw_M1] is
    ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_4'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    False.

(** theorem-4 (supplement p. 8): A Lipschitz function of the outputs concentrates about its mean.
    Here [family] is ℱ. *)
Definition theorem_4 : Prop :=
  forall (size : Size) (law : Law) (A : mat state state) (F : Sample -> R) (G : R)
      (family : Family) (l : R) (pi : mat state unit) (pi_0 : mat state unit) (psi : R)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  is_source family A (theta theta_bar) pi_0 ->
  G > 0 /\ psi >= 0 /\ psi < 1 /\ geometrically_ergodic A G psi ->
  l > 0 ->
  Hamming_Lipschitz (fun _ => F) l ->
    (forall (radius : R), radius > 0 -> 2 * l ^ 2 * G ^ 2 <> 0) /\
    (forall (radius : R),
       radius > 0 ->
       (forall (T : R),
          tail_probability F (radius * T) T
            <= 2 * exp (- (T * (1 - psi) ^ 2 * radius ^ 2 / (2 * l ^ 2 * G ^ 2))))).

(** eq-61 (supplement p. 8): A finite ergodic chain is geometrically ergodic. *)
Definition eq_61 : Prop :=
  forall (size : Size) (law : Law) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
    (fst (mixing_constants A) > 0 /\
     snd (mixing_constants A) >= 0 /\
     snd (mixing_constants A) < 1 /\
     geometrically_ergodic A (fst (mixing_constants A)) (snd (mixing_constants A))) /\
    (forall (pi_0 : mat state unit) (t : R),
       is_distribution pi_0 /\ natural t ->
       norm_1 (product (power A (rounded_down t)) pi_0 ⊖ pi)
         <= 2 * fst (mixing_constants A) * pow (snd (mixing_constants A)) (rounded_down t)).

(** d2-unbiased (supplement p. 8): The raw empirical moments are unbiased. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is
    ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d2_unbiased : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    (forall (T : R),
       T >= 2 ->
       mean_entries (fun (Y : Sample) => empirical_pairs 1 Y family theta_bar) T = raw_M1) /\
    (forall (T : R),
       T >= 3 ->
       mean_entries (fun (Y : Sample) => empirical_pairs 2 Y family theta_bar) T = raw_M2) /\
    (forall (T : R),
       T >= 4 ->
       mean_entries (fun (Y : Sample) => empirical_pairs 3 Y family theta_bar) T = raw_M3) /\
    (forall (T : R) (c : merged),
       T >= 3 ->
       mean_entries (fun (Y : Sample) => empirical_triples Y (c : merged) family theta_bar) T
         = raw_G c).

(** d2-lipschitz (supplement p. 8): (T − t) times an empirical moment is (t + 1)L²-Lipschitz.
    Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected.
    Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d2_lipschitz : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    Hamming_Lipschitz_entries
      (fun (T : R) (Y : Sample) => (T - 1) ⊙ empirical_pairs 1 Y family theta_bar) (2 * L ^ 2) /\
    Hamming_Lipschitz_entries
      (fun (T : R) (Y : Sample) => (T - 2) ⊙ empirical_pairs 2 Y family theta_bar) (3 * L ^ 2) /\
    Hamming_Lipschitz_entries
      (fun (T : R) (Y : Sample) => (T - 3) ⊙ empirical_pairs 3 Y family theta_bar) (4 * L ^ 2) /\
    (forall (c : merged),
       Hamming_Lipschitz_entries
         (fun (T : R) (Y : Sample) =>
            (T - 2) ⊙ empirical_triples Y (c : merged) family theta_bar)
         (3 * L ^ 3)).

(** d2-raw-rate (supplement p. 8): The raw empirical moments have errors of O_P(T^−1/2). Read
    with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d2_raw_rate : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    O_P (fun (T : R) (Y : Sample) => frobenius (empirical_pairs 1 Y family theta_bar ⊖ raw_M1))
      (-1/2) /\
    O_P (fun (T : R) (Y : Sample) => frobenius (empirical_pairs 2 Y family theta_bar ⊖ raw_M2))
      (-1/2) /\
    O_P (fun (T : R) (Y : Sample) => frobenius (empirical_pairs 3 Y family theta_bar ⊖ raw_M3))
      (-1/2) /\
    (forall (c : merged),
       O_P
         (fun (T : R) (Y : Sample) =>
            frobenius (empirical_triples Y (c : merged) family theta_bar ⊖ raw_G c))
         (-1/2)).

(** d2-kernel-factor (supplement p. 8): (25) enlarges an error at most by the factor
    1/(σ_min(K̄)² min π). Here [error] is E. *)
Definition d2_kernel_factor : Prop :=
  forall (size : Size) (law : Law) (K_bar : mat merged merged) (error : mat merged merged)
      (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
  invertible K_bar ->
    d2_kernel_factor'has_a_value K_bar pi /\
    (least_singular_value K_bar ^ 2
       * minimum (fun (z : state) => pi z tt) (fun (z : state) => True))
      ^ 2
      * matrix_norm_squared (inverse K_bar · error · inverse K_bar · inverse (diag (pi_bar pi)))
      <= matrix_norm_squared error.

(** d2-stationary-terms (a step of ours): From the stationary start, each term of an empirical
    moment has the moment as its mean. Read with what the paper does not print there: (12),
    corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d2_stationary_terms : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    (forall (p : mat state unit),
       p = pi ->
       A · p = pi /\
       (forall (r : merged) (s : merged),
          raw_M1 r s
            = ((column (KK K_bar) r) ᵀ · (power A 1 · (diag (column (KK K_bar) s) · p))) tt tt)) /\
    (forall (p : mat state unit),
       p = pi ->
       A · p = pi /\
       (forall (r : merged) (s : merged),
          raw_M2 r s
            = ((column (KK K_bar) r) ᵀ · (power A 2 · (diag (column (KK K_bar) s) · p))) tt tt)) /\
    (forall (p : mat state unit),
       p = pi ->
       A · p = pi /\
       (forall (r : merged) (s : merged),
          raw_M3 r s
            = ((column (KK K_bar) r) ᵀ · (power A 3 · (diag (column (KK K_bar) s) · p))) tt tt)) /\
    (forall (p : mat state unit),
       p = pi ->
       A · p = pi /\
       (forall (c : merged) (r : merged) (s : merged),
          raw_G c r s
            = ((column (KK K_bar) r) ᵀ
                 · (A · (diag (column (KK K_bar) c) · (A · (diag (column (KK K_bar) s) · p)))))
                tt tt)).

(** d2-bounded-terms (a step of ours): A product of k densities lies between 0 and Lᵏ. *)
Definition d2_bounded_terms : Prop :=
  forall (size : Size) (L : R),
    (forall (a_1 : R) (a_2 : R),
       (a_1 >= 0 /\ a_1 <= L) /\ (a_2 >= 0 /\ a_2 <= L) -> a_1 * a_2 >= 0 /\ a_1 * a_2 <= L ^ 2) /\
    (forall (a_1 : R) (a_2 : R) (a_3 : R),
       (a_1 >= 0 /\ a_1 <= L) /\ (a_2 >= 0 /\ a_2 <= L) /\ (a_3 >= 0 /\ a_3 <= L) ->
       a_1 * a_2 * a_3 >= 0 /\ a_1 * a_2 * a_3 <= L ^ 3).

(** d2-weights (a step of ours): Multiplying by diag(π̄) shrinks a norm at most by the factor min
    π. Here [error] is E. *)
Definition d2_weights : Prop :=
  forall (size : Size) (error : mat merged merged) (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
    matrix_norm_squared (error · diag (pi_bar pi))
      >= minimum (fun (z : state) => pi z tt) (fun (z : state) => True) ^ 2
           * matrix_norm_squared error.

(** d2-undoing (a step of ours): Undoing (25) shrinks a norm at most by the factor σ_min(K̄)² min
    π. Here [error] is E. *)
Definition d2_undoing : Prop :=
  forall (size : Size) (law : Law) (K_bar : mat merged merged) (error : mat merged merged)
      (pi : mat state unit),
  entrywise Rgt pi (filled 0) ->
    matrix_norm_squared (K_bar · (error · diag (pi_bar pi) · K_bar))
      >= (least_singular_value K_bar ^ 2
            * minimum (fun (z : state) => pi z tt) (fun (z : state) => True))
           ^ 2 * matrix_norm_squared error.

(** ** Appendix D.3 *)

(** lemma-6 (p. 641; supplement p. 8): Test (28) is consistent. CORRECTED: this is not the
    printed statement. PARAPHRASED: The page has the sum of the two chances of error tend to 0.
    Here each is taken by itself, and a non-aliased HMM is the case δout = 0. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is
    ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_6 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (epsilon : R) (family : Family) (h : Thresholds)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  epsilon > 0 /\ epsilon < (1/2) ->
  at_least_order h ((-1/2) + epsilon) ->
  tends_to_zero h ->
    lemma_6'has_a_value A K_bar family h pi theta_bar /\
    (HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
    (H_is_minimal_from_its_stationary_start A pi ->
     whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar >= h T)).

(** That nothing meets the hypotheses of lemma-6, which is false. Here [family] is ℱ, [raw_M1] is
    ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_6'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (epsilon : R) (family : Family) (h : Thresholds)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  epsilon > 0 /\ epsilon < (1/2) ->
  at_least_order h ((-1/2) + epsilon) ->
  tends_to_zero h ->
    False.

(** d3-weyl (supplement p. 8): |σ₁ − σ̂₁| ≤ ‖R⁽²⁾ − R̂⁽²⁾‖ = O_P(T^−1/2). Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is
    ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d3_weyl : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    d3_weyl'has_a_value K_bar pi /\
    (forall (Y : Sample),
       abs
         (sigma_hat_1 K_bar Y family pi theta_bar
            - largest_singular_value (R_2 K_bar pi raw_M1 raw_M2))
         <= frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2)) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         abs
           (sigma_hat_1 K_bar Y family pi theta_bar
              - largest_singular_value (R_2 K_bar pi raw_M1 raw_M2)))
      (-1/2).

(** d3-statistic (supplement p. 8): σ̂₁ is O_P(T^−1/2) without aliasing, and tends to σ > 0 with
    it. PARAPHRASED: The page has σ̂₁ < ξ₀T^−1/2 and σ̂₁ > σ − ξ₁T^−1/2, with high probability.
    The first is read as O_P; the rate of the second is in d3-weyl. Read with what the paper does
    not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1]
    is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d3_statistic : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    d3_statistic'has_a_value A K_bar family pi theta_bar /\
    (HH_0 A ->
     O_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar)) (-1/2)) /\
    (H_is_minimal_from_its_stationary_start A pi ->
     o_P
       (fun (T : R) (Y : Sample) =>
          abs
            (sigma_hat_1 K_bar Y family pi theta_bar
               - largest_singular_value (R_2 K_bar pi raw_M1 raw_M2))) /\
     largest_singular_value (R_2 K_bar pi raw_M1 raw_M2) > 0).

(** d3-cases (supplement p. 8): With h_T = c_h T^(−1/2+ε), σ̂₁ ends below h_T without aliasing
    and above it with aliasing. Read with what the paper does not print there: (12), corrected; ∀
    c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition d3_cases : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (c_h : R) (epsilon : R) (family : Family)
      (h : Thresholds) (pi : mat state unit) (raw_M1 : mat merged merged)
      (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  epsilon > 0 /\ epsilon < (1/2) ->
  c_h > 0 ->
  power_law h c_h ((-1/2) + epsilon) ->
    d3_cases'has_a_value A K_bar family h pi theta_bar /\
    (HH_0 A -> whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar < h T)) /\
    (H_is_minimal_from_its_stationary_start A pi ->
     whp (fun (T : R) (Y : Sample) => sigma_hat_1 K_bar Y family pi theta_bar > h T)).

(** ** Appendix D.4 *)

(** lemma-7 (p. 641; supplement pp. 8–9): (30) finds the aliased component with probability
    tending to 1. PARAPHRASED: The page has Pr(î ≠ n−1) → 0. Here î = n−1 is stated as: every
    other score is larger. That also rules out a tie. Read with what the paper does not print
    there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1),
    [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_7 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
    lemma_7'has_a_value A K_bar pi /\
    whp
      (fun (T : R) (Y : Sample) =>
         forall (i : plain),
           score K_bar Y family pi theta_bar i > score K_bar Y family pi theta_bar n_minus_1).

(** That nothing meets the hypotheses of lemma-7, which is false. Here [family] is ℱ, [raw_M1] is
    ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_7'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
    False.

(** d4-no-smaller-score (supplement p. 9): The probability that another score is smaller tends to
    0. Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13),
    corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d4_no_smaller_score : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
    d4_no_smaller_score'has_a_value A K_bar pi /\
    whp
      (fun (T : R) (Y : Sample) =>
         ~
           (~
              (forall (i : plain),
                 ~
                   (score K_bar Y family pi theta_bar i
                      < score K_bar Y family pi theta_bar n_minus_1)))).

(** d4-expansion (supplement p. 9): F̂⁽ʲ⁾ is K̄[n−1,j] R⁽²⁾ and R̂⁽²⁾ is R⁽²⁾, up to O_P(T^−1/2).
    Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected.
    Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d4_expansion : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    d4_expansion'has_a_value K_bar family pi raw_M1 raw_M2 theta_bar /\
    (O_P
       (fun (T : R) (Y : Sample) =>
          frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2))
       (-1/2) /\
     o_P
       (fun (T : R) (Y : Sample) =>
          frobenius (R_hat_2 K_bar Y family pi theta_bar ⊖ R_2 K_bar pi raw_M1 raw_M2))) /\
    (O_P
       (fun (T : R) (Y : Sample) =>
          frobenius
            (R_hat_3 K_bar Y family pi theta_bar ⊖ kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2))
       (-1/2) /\
     o_P
       (fun (T : R) (Y : Sample) =>
          frobenius
            (R_hat_3 K_bar Y family pi theta_bar ⊖ kappa A pi ⊙ R_2 K_bar pi raw_M1 raw_M2))) /\
    ((forall (c : merged),
        O_P
          (fun (T : R) (Y : Sample) =>
             frobenius
               (F_hat K_bar Y family pi theta_bar c
                  ⊖ K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2))
          (-1/2)) /\
     (forall (c : merged),
        o_P
          (fun (T : R) (Y : Sample) =>
             frobenius
               (F_hat K_bar Y family pi theta_bar c
                  ⊖ K_bar n_minus_1 c ⊙ R_2 K_bar pi raw_M1 raw_M2)))).

(** d4-aliased-score (supplement p. 9): The score of the aliased component, expanded. CORRECTED:
    this is not the printed statement. Here [R'] is R^(2). *)
Definition d4_aliased_score : Prop :=
  forall (size : Size) (block : mat nat merged -> state -> mat merged merged)
      (K_bar : mat merged merged) (R' : mat merged merged) (T : R) (xi_F : mat nat merged)
      (xi_R : mat merged merged),
  T > 0 ->
  K_bar = K_bar ᵀ ->
    (T >= 0 /\ sqrt T <> 0 /\ T <> 0) /\
    score_of_d4_aliased_score block K_bar R' T xi_F xi_R n_minus_1
      = 1 / T * (Σ c : merged, matrix_norm_squared (block xi_F c ⊖ K_bar c n_minus_1 ⊙ xi_R)).

(** d4-other-score (supplement p. 9): The score of another component, expanded. CORRECTED: this
    is not the printed statement. Here [R'] is R^(2). *)
Definition d4_other_score : Prop :=
  forall (size : Size) (block : mat nat merged -> state -> mat merged merged)
      (K_bar : mat merged merged) (R' : mat merged merged) (T : R) (xi_F : mat nat merged)
      (xi_R : mat merged merged) (i : plain),
  T > 0 ->
  K_bar = K_bar ᵀ ->
    (T >= 0 /\ sqrt T <> 0) /\
    score_of_d4_aliased_score block K_bar R' T xi_F xi_R i
      = Σ c : merged, matrix_norm_squared
          ((K_bar c n_minus_1 - K_bar c i) ⊙ R'
             ⊕ (1 / sqrt T) ⊙ (block xi_F c ⊖ K_bar c i ⊙ xi_R)).

(** d4-score-bound (supplement p. 9): score(i) is σ² ‖K̄[·,n−1] − K̄[·,i]‖², up to O_P(T^−1/2).
    PARAPHRASED: The page has the lower bound only. Here both sides are bounded, so that at n−1
    the score tends to 0. Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition d4_score_bound : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    d4_score_bound'has_a_value K_bar pi /\
    (forall (r : merged),
       O_P
         (fun (T : R) (Y : Sample) =>
            abs
              (score K_bar Y family pi theta_bar r
                 - sigma_squared A pi * norm_squared (column K_bar n_minus_1 ⊖ column K_bar r)))
         (-1/2)).

(** ** Appendix D.5 *)

(** d5-objective (supplement p. 9): h ≥ 0 iff A′_H has no negative entry. PARAPHRASED: The page
    has no γ′ > 0 on the right. h is read with γ′ A′_H multiplied out, as in the proof of Lemma
    11, and is negative at γ′ = 0, where A′_H has no value. Here [beta_p] is β', [gamma_p] is γ'. *)
Definition d5_objective : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p >= 0 ->
  beta_p >= 0 ->
  beta_p <= 1 ->
    d5_objective'has_a_value A gamma pi sigma u /\
    (h A pi sigma u v gamma_p beta_p >= 0 <->
     gamma_p > 0 /\ entrywise Rge (A_prime_H A pi sigma u v gamma_p beta_p) (filled 0)).

(** d5-unique-maximum (supplement p. 9): h has its one maximum at the true (γ, β). Here [beta_p]
    is β', [gamma_p] is γ'. *)
Definition d5_unique_maximum : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  identifiable A ->
  gamma_p >= 0 ->
  beta_p >= 0 ->
  beta_p <= 1 ->
    d5_unique_maximum'has_a_value A beta_p gamma gamma_p pi sigma u /\
    (~ (gamma_p = gamma /\ beta_p = beta pi) ->
     h A pi sigma u v gamma_p beta_p < h A pi sigma u v gamma (beta pi)).

(** eq-63 (supplement p. 9): The true γ is at most 2/σ, so the box of (63) holds it. CORRECTED:
    this is not the printed statement. PARAPHRASED: The page says that a feasible γ′ is at most
    2/σ. Here that is squared, and said of the true γ, which is feasible. *)
Definition eq_63 : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  identifiable A ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    gamma_squared A <= 2.

(** eq-63 as printed (supplement p. 9), which is false. PARAPHRASED: The page says that a
    feasible γ′ is at most 2/σ. Here that is squared, and said of the true γ, which is feasible. *)
Definition eq_63'printed : Prop :=
  forall (size : Size) (A : mat state state) (pi : mat state unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  identifiable A ->
    gamma_squared A * sigma_squared A pi <= 4.

(** d5-empirical-family (supplement p. 9): With exact estimates, Â′_H is A′_H. CORRECTED: this is
    not the printed statement. PARAPHRASED: The page defines Â′_H by the left side, with
    estimates. Here they are exact, and it is compared with (33). Here [beta_p] is β', [gamma_p]
    is γ'. *)
Definition d5_empirical_family : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p > 0 ->
    d5_empirical_family'has_a_value A gamma gamma_p pi sigma u /\
    C beta_p · A_bar A pi · B
      ⊕ (gamma_p ⊙ C beta_p · u · (c beta_p) ᵀ ⊕ (sigma / gamma_p) ⊙ b · v ᵀ · B
           ⊕ kappa A pi ⊙ b · (c beta_p) ᵀ)
      = A_prime_H A pi sigma u v gamma_p beta_p.

(** d5-empirical-family as printed (supplement p. 9), which is false. PARAPHRASED: The page
    defines Â′_H by the left side, with estimates. Here they are exact, and it is compared with
    (33). Here [beta_p] is β', [gamma_p] is γ'. *)
Definition d5_empirical_family'printed : Prop :=
  forall (size : Size) (A : mat state state) (beta_hat : R) (beta_p : R) (gamma : R)
      (gamma_p : R) (pi : mat state unit) (sigma : R) (u : mat merged unit)
      (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p > 0 ->
    C beta_hat · A_bar A pi · B
      ⊕ (gamma_p ⊙ C beta_p · u · (c beta_p) ᵀ ⊕ (sigma / gamma_p) ⊙ b · v ᵀ · B
           ⊕ kappa A pi ⊙ b · (c beta_p) ᵀ)
      = A_prime_H A pi sigma u v gamma_p beta_p.

(** d5-polynomial (supplement p. 10): The entries of γ′ A′_H are polynomials in γ′ and β′. Here
    [beta_p] is β', [gamma_p] is γ'. *)
Definition d5_polynomial : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p > 0 ->
    d5_polynomial'has_a_value A gamma gamma_p pi sigma u /\
    Q_H A pi sigma u v gamma_p beta_p = gamma_p ⊙ A_prime_H A pi sigma u v gamma_p beta_p.

(** d5-true-point (supplement p. 10): The box [0, 2] × [0, 1] of Appendix D.6 holds the true (γ,
    β). *)
Definition d5_true_point : Prop :=
  forall (size : Size) (law : Law) (A : mat state state) (gamma : R) (pi : mat state unit)
      (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    d5_true_point'has_a_value A gamma pi sigma u /\
    ((gamma >= 0 /\ gamma <= 2) /\ beta pi >= 0) /\ beta pi <= 1.

(** d5-zero-scale (a step of ours): At γ′ = 0 the polynomial has a negative entry. Here [beta_p]
    is β', [gamma_p] is γ'. *)
Definition d5_zero_scale : Prop :=
  forall (size : Size) (A : mat state state) (beta_p : R) (gamma : R) (gamma_p : R)
      (pi : mat state unit) (sigma : R) (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  gamma_p = 0 ->
    d5_zero_scale'has_a_value A gamma pi sigma u /\
    ~ entrywise Rge (Q_H A pi sigma u v gamma_p beta_p) (filled 0).

(** d5-maximum-in-box (a step of ours): On the box [0, 2] × [0, 1], h is below its value at (γ,
    β) at every other point. *)
Definition d5_maximum_in_box : Prop :=
  forall (size : Size) (A : mat state state) (gamma : R) (pi : mat state unit) (sigma : R)
      (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  identifiable A ->
    d5_maximum_in_box'has_a_value A gamma pi sigma u /\
    (forall (gamma_p : R) (beta_p : R),
       ((gamma_p >= 0 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
       (~ (gamma_p = gamma /\ beta_p = beta pi) ->
        h A pi sigma u v gamma_p beta_p < h A pi sigma u v gamma (beta pi))).

(** d5-sign-swap (a step of ours): Changing the sign of both û₁ and v̂₁ swaps the aliased states.
    Here [A_any] is Â̅̂, [beta_p] is β', [gamma_p] is γ', [kappa_any] is κ̂, [sigma_any] is σ̂_1,
    [u_any] is û_1, [v_any] is v̂_1. *)
Definition d5_sign_swap : Prop :=
  forall (size : Size) (A_any : mat merged merged) (beta_p : R) (gamma_p : R) (kappa_any : R)
      (sigma_any : R) (u_any : mat merged unit) (v_any : mat merged unit),
  gamma_p > 0 ->
    gamma_p <> 0 /\
    C beta_p · A_any · B
      ⊕ (gamma_p ⊙ C beta_p · (-1) ⊙ u_any · (c beta_p) ᵀ
           ⊕ (sigma_any / gamma_p) ⊙ b · ((-1) ⊙ v_any) ᵀ · B ⊕ kappa_any ⊙ b · (c beta_p) ᵀ)
      = Pi
          · (C (1 - beta_p) · A_any · B
               ⊕ (gamma_p ⊙ C (1 - beta_p) · u_any · (c (1 - beta_p)) ᵀ
                    ⊕ (sigma_any / gamma_p) ⊙ b · v_any ᵀ · B
                    ⊕ kappa_any ⊙ b · (c (1 - beta_p)) ᵀ))
          · Pi.

(** ** Appendix D.6 *)

(** theorem-3 (p. 641; supplement pp. 9–10): The estimate Â is consistent. CORRECTED: this is not
    the printed statement. PARAPHRASED: The page has Â = A + o_P(1). Here Â is written as Â′_H at
    the maximiser of (63), and the subscript names that box. The page allows any estimate of Ā
    that has the rate (29); here it is the stochastic matrix nearest to M̂⁽¹⁾. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition theorem_3 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    theorem_3'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
              (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                 (R_hat_3 K_bar Y family pi theta_bar))
              (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
              (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
              (beta_hat K_bar Y family pi theta_bar w) ⊖ A)).

(** That nothing meets the hypotheses of theorem-3, which is false. Here [family] is ℱ, [raw_M1]
    is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition theorem_3'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    False.

(** theorem-3-up-to-swap (a step of ours): With either sign of û₁ and v̂₁, the nearer of Â and
    its swap tends to A. Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition theorem_3_up_to_swap : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    theorem_3_up_to_swap'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (nearer A
              (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
                 (gamma_hat K_bar Y family pi theta_bar w)
                 (beta_hat K_bar Y family pi theta_bar w))
              (Pi
                 · A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                     (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                        (R_hat_3 K_bar Y family pi theta_bar))
                     (sigma_hat_1 K_bar Y family pi theta_bar)
                     (u_hat_1 K_bar Y family pi theta_bar w)
                     (v_hat_1 K_bar Y family pi theta_bar w)
                     (gamma_hat K_bar Y family pi theta_bar w)
                     (beta_hat K_bar Y family pi theta_bar w)
                 · Pi)
              ⊖ A)).

(** d6-both-terms (supplement p. 9): Â′_H(γ̂, β̂) tends to A′_H(γ, β). Read with what the paper
    does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_both_terms : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    d6_both_terms'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
              (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                 (R_hat_3 K_bar Y family pi theta_bar))
              (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
              (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
              (beta_hat K_bar Y family pi theta_bar w)
              ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma (beta pi))).

(** eq-64 (supplement p. 9): The error of Â is at most the sum of two terms. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is
    ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_64 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    eq_64'has_a_value A K_bar gamma pi sigma u /\
    (forall (Y : Sample),
       frobenius
         (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
            (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
               (R_hat_3 K_bar Y family pi theta_bar))
            (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
            (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
            (beta_hat K_bar Y family pi theta_bar w)
            ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma (beta pi))
         <= frobenius
              (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
                 (gamma_hat K_bar Y family pi theta_bar w)
                 (beta_hat K_bar Y family pi theta_bar w)
                 ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v
                     (gamma_hat K_bar Y family pi theta_bar w)
                     (beta_hat K_bar Y family pi theta_bar w))
              + frobenius
                  (A_prime_H_in_Appendix_D_6 A pi sigma u v
                     (gamma_hat K_bar Y family pi theta_bar w)
                     (beta_hat K_bar Y family pi theta_bar w)
                     ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma (beta pi))).

(** d6-gamma-positive (supplement p. 10): Minimality gives γ > 0. Read with what the paper does
    not print there: γ≥ 0. *)
Definition d6_gamma_positive : Prop :=
  forall (size : Size) (A : mat state state) (gamma : R) (pi : mat state unit)
      (u : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  H_is_minimal_from_its_stationary_start A pi ->
  delta_out A = gamma ⊙ u ->
  gamma >= 0 ->
    (delta_out A <> filled 0 -> pi_n_bar pi <> 0) /\
    gamma > 0.

(** d6-gamma-away (supplement p. 10): γ̂ exceeds γ/2 with probability tending to 1. Read with
    what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥
    0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_gamma_away : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    d6_gamma_away'has_a_value A K_bar gamma pi sigma u /\
    whp (fun (T : R) (Y : Sample) => gamma_hat K_bar Y family pi theta_bar w > gamma / 2).

(** d6-right-term (supplement p. 10): The second term of (64) tends to 0. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_right_term : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    d6_right_term'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_prime_H_in_Appendix_D_6 A pi sigma u v (gamma_hat K_bar Y family pi theta_bar w)
              (beta_hat K_bar Y family pi theta_bar w)
              ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma (beta pi))).

(** d6-left-term (supplement p. 10): The first term of (64) tends to 0. Read with what the paper
    does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_left_term : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    d6_left_term'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
              (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                 (R_hat_3 K_bar Y family pi theta_bar))
              (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
              (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
              (beta_hat K_bar Y family pi theta_bar w)
              ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v
                  (gamma_hat K_bar Y family pi theta_bar w)
                  (beta_hat K_bar Y family pi theta_bar w))).

(** d6-left-bound (a step of ours): If γ̂ exceeds γ/2, the supremum of Lemma 13 bounds the first
    term of (64). Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]:
    (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_left_bound : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    d6_left_bound'has_a_value A K_bar family gamma pi sigma theta_bar u w /\
    (forall (Y : Sample),
       gamma_hat K_bar Y family pi theta_bar w > gamma / 2 ->
       frobenius
         (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
            (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
               (R_hat_3 K_bar Y family pi theta_bar))
            (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
            (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
            (beta_hat K_bar Y family pi theta_bar w)
            ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v (gamma_hat K_bar Y family pi theta_bar w)
                (beta_hat K_bar Y family pi theta_bar w))
         <= box_supremum
              (fun (s_1 : R) (s_2 : R) =>
                 frobenius
                   (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                      (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                         (R_hat_3 K_bar Y family pi theta_bar))
                      (sigma_hat_1 K_bar Y family pi theta_bar)
                      (u_hat_1 K_bar Y family pi theta_bar w)
                      (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime gamma s_1)
                      (beta_prime s_2)
                      ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v (gamma_prime gamma s_1)
                          (beta_prime s_2)))
              (gamma / 2) 2).

(** lemma-10 (supplement p. 9): Â_H tends to A_H at each point. Read with what the paper does not
    print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here [beta_p] is β',
    [family] is ℱ, [gamma_p] is γ', [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_10 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (beta_p : R) (family : Family) (gamma : R)
      (gamma_p : R) (pi : mat state unit) (raw_M1 : mat merged merged)
      (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) (sigma : R)
      (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  gamma_p > 0 ->
  beta_p >= 0 ->
  beta_p <= 1 ->
  signed_towards_u u w ->
    lemma_10'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
              (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                 (R_hat_3 K_bar Y family pi theta_bar))
              (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
              (v_hat_1 K_bar Y family pi theta_bar w) gamma_p beta_p
              ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma_p beta_p)).

(** That nothing meets the hypotheses of lemma-10, which is false. Here [beta_p] is β', [family]
    is ℱ, [gamma_p] is γ', [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_10'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (beta_p : R) (family : Family) (gamma : R)
      (gamma_p : R) (pi : mat state unit) (raw_M1 : mat merged merged)
      (raw_M2 : mat merged merged) (raw_M3 : mat merged merged) (sigma : R)
      (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  gamma_p > 0 ->
  beta_p >= 0 ->
  beta_p <= 1 ->
  signed_towards_u u w ->
    False.

(** d6-estimates (supplement p. 9): The estimates of Ā, σ, u, v and κ are consistent. Read with
    what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥
    0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_estimates : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    d6_estimates'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar) ⊖ A_bar A pi)) /\
    o_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar - sigma)) /\
    o_P (fun (T : R) (Y : Sample) => frobenius (u_hat_1 K_bar Y family pi theta_bar w ⊖ u)) /\
    o_P (fun (T : R) (Y : Sample) => frobenius (v_hat_1 K_bar Y family pi theta_bar w ⊖ v)) /\
    o_P
      (fun (T : R) (Y : Sample) =>
         abs
           (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
              (R_hat_3 K_bar Y family pi theta_bar) - kappa A pi)).

(** d6-kappa (supplement p. 9): κ̂ tends to κ. Read with what the paper does not print there:
    (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1),
    [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_kappa : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
    d6_kappa'has_a_value A K_bar pi /\
    o_P
      (fun (T : R) (Y : Sample) =>
         abs
           (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
              (R_hat_3 K_bar Y family pi theta_bar) - kappa A pi)).

(** d6-wedin (supplement p. 9): ‖û₁ − u‖ and ‖v̂₁ − v‖ are at most C ‖R̂⁽²⁾ − R⁽²⁾‖ / σ.
    PARAPHRASED: The page bounds ‖û₁ − u‖₂ by C ‖R̂⁽²⁾ − R⁽²⁾‖₂ / σ, for some C > 0. Here that is
    squared, has the Frobenius norm, and asks for 2σ̂₁² ≥ ‖R̂⁽²⁾‖², which holds once R̂⁽²⁾ is
    near R⁽²⁾. Read with what the paper does not print there: C ≥ 5; û_1^𝖳 u ≥ 0. Here [R_hat] is
    R̂^(2), [sigma_hat] is σ̂_1, [u_hat] is û_1, [v_hat] is v̂_1. *)
Definition d6_wedin : Prop :=
  forall (size : Size) (C : R) (R_hat : mat merged merged) (sigma : R) (sigma_hat : R)
      (u : mat merged unit) (u_hat : mat merged unit) (v : mat merged unit)
      (v_hat : mat merged unit),
  sigma > 0 ->
  norm_squared u = 1 ->
  norm_squared v = 1 ->
  sigma_hat > 0 /\
  norm_squared u_hat = 1 /\
  norm_squared v_hat = 1 /\
  R_hat · v_hat = sigma_hat ⊙ u_hat /\
  R_hat ᵀ · u_hat = sigma_hat ⊙ v_hat /\
  2 * sigma_hat ^ 2 >= matrix_norm_squared R_hat ->
  C >= 5 ->
  (u_hat ᵀ · u) tt tt >= 0 ->
    sigma ^ 2 * norm_squared (u_hat ⊖ u)
      <= C ^ 2 * matrix_norm_squared (R_hat ⊖ sigma ⊙ u · v ᵀ) /\
    sigma ^ 2 * norm_squared (v_hat ⊖ v)
      <= C ^ 2 * matrix_norm_squared (R_hat ⊖ sigma ⊙ u · v ᵀ).

(** d6-singular-vectors (supplement p. 9): û₁ and v̂₁ have errors of O_P(T^−1/2). Read with what
    the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0.
    Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_singular_vectors : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    d6_singular_vectors'has_a_value A K_bar gamma pi sigma u /\
    O_P (fun (T : R) (Y : Sample) => frobenius (u_hat_1 K_bar Y family pi theta_bar w ⊖ u))
      (-1/2) /\
    O_P (fun (T : R) (Y : Sample) => frobenius (v_hat_1 K_bar Y family pi theta_bar w ⊖ v))
      (-1/2).

(** d6-merged-rate (a step of ours): (29) holds for the stochastic matrix nearest to M̂⁽¹⁾, with
    or without aliasing. Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition d6_merged_rate : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (theta_bar : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
    d6_merged_rate'has_a_value K_bar pi /\
    (forall (Y : Sample),
       frobenius (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar) ⊖ A_bar A pi)
         <= frobenius (M_hat_1 K_bar Y family pi theta_bar ⊖ A_bar A pi)) /\
    O_P
      (fun (T : R) (Y : Sample) =>
         frobenius (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar) ⊖ A_bar A pi))
      (-1/2).

(** lemma-11 (supplement p. 10): ĥ tends to h uniformly on [0, 2] × [0, 1]. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_11 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    lemma_11'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         box_supremum
           (fun (s_1 : R) (s_2 : R) =>
              abs
                (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                   (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                      (R_hat_3 K_bar Y family pi theta_bar))
                   (sigma_hat_1 K_bar Y family pi theta_bar)
                   (u_hat_1 K_bar Y family pi theta_bar w)
                   (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
                   (beta_prime s_2)
                   - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
           0 2).

(** That nothing meets the hypotheses of lemma-11, which is false. Here [family] is ℱ, [raw_M1]
    is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_11'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    False.

(** d6-objective-pointwise (supplement p. 10): ĥ tends to h at each point. Read with what the
    paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_objective_pointwise : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    d6_objective_pointwise'has_a_value A K_bar gamma pi sigma u /\
    (forall (gamma_p : R) (beta_p : R),
       ((gamma_p >= 0 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
       o_P
         (fun (T : R) (Y : Sample) =>
            abs
              (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
                 gamma_p beta_p - h A pi sigma u v gamma_p beta_p))).

(** d6-lipschitz (a step of ours): On the box, the entries of γ′ Â′_H have slopes of at most 5 +
    |κ̂| and 10 + 2|κ̂|. Here [A_any] is Â̅̂, [beta_2] is β”, [beta_p] is β', [gamma_2] is γ”,
    [gamma_p] is γ', [kappa_any] is κ̂, [sigma_any] is σ̂_1, [u_any] is û_1, [v_any] is v̂_1. *)
Definition d6_lipschitz : Prop :=
  forall (size : Size) (A_any : mat merged merged) (beta_2 : R) (beta_p : R) (gamma_2 : R)
      (gamma_p : R) (kappa_any : R) (sigma_any : R) (u_any : mat merged unit)
      (v_any : mat merged unit),
  ((gamma_p >= 0 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
  ((gamma_2 >= 0 /\ gamma_2 <= 2) /\ beta_2 >= 0) /\ beta_2 <= 1 ->
  entrywise Rle A_any (filled 1) /\ entrywise Rle ((-1) ⊙ A_any) (filled 1) ->
  entrywise Rle u_any (filled 1) /\ entrywise Rle ((-1) ⊙ u_any) (filled 1) ->
    (gamma_p ⊙ C beta_p · A_any · B ⊕ (gamma_p ^ 2) ⊙ C beta_p · u_any · (c beta_p) ᵀ
       ⊕ sigma_any ⊙ b · v_any ᵀ · B ⊕ (gamma_p * kappa_any) ⊙ b · (c beta_p) ᵀ
       ⊖ (gamma_2 ⊙ C beta_2 · A_any · B ⊕ (gamma_2 ^ 2) ⊙ C beta_2 · u_any · (c beta_2) ᵀ
            ⊕ sigma_any ⊙ b · v_any ᵀ · B ⊕ (gamma_2 * kappa_any) ⊙ b · (c beta_2) ᵀ)
       = (gamma_p - gamma_2) ⊙ D_gamma A_any beta_p gamma_2 gamma_p kappa_any u_any
           ⊕ (beta_p - beta_2) ⊙ D_beta A_any beta_2 beta_p gamma_2 kappa_any u_any /\
     (entrywise Rle (D_gamma A_any beta_p gamma_2 gamma_p kappa_any u_any)
        (filled (5 + abs kappa_any)) /\
      entrywise Rle ((-1) ⊙ D_gamma A_any beta_p gamma_2 gamma_p kappa_any u_any)
        (filled (5 + abs kappa_any)))) /\
    (entrywise Rle (D_beta A_any beta_2 beta_p gamma_2 kappa_any u_any)
       (filled (10 + 2 * abs kappa_any)) /\
     entrywise Rle ((-1) ⊙ D_beta A_any beta_2 beta_p gamma_2 kappa_any u_any)
       (filled (10 + 2 * abs kappa_any))).

(** lemma-12 (supplement p. 10): (γ̂, β̂) tends to (γ, β). CORRECTED: this is not the printed
    statement. PARAPHRASED: The page has (γ̂, β̂) without a subscript. Here it says that they are
    sought in the box of (63). Read with what the paper does not print there: (12), corrected; ∀
    c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_12 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    lemma_12'has_a_value A K_bar family gamma pi sigma theta_bar u w /\
    o_P (fun (T : R) (Y : Sample) => abs (gamma_hat K_bar Y family pi theta_bar w - gamma)) /\
    o_P (fun (T : R) (Y : Sample) => abs (beta_hat K_bar Y family pi theta_bar w - beta pi)).

(** That nothing meets the hypotheses of lemma-12, which is false. Here [family] is ℱ, [raw_M1]
    is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_12'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    False.

(** d6-margin (supplement p. 10): ε(δ) > 0, and from the distance δ on, h is at least ε(δ) below
    its maximum. PARAPHRASED: The page has a maximum over the distances above δ. Here δ is
    included, and ε(δ) is at most 1, so that it has a value for every δ. Read with what the paper
    does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here [family] is ℱ,
    [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_margin : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (delta : R) (family : Family) (gamma : R)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (sigma : R) (theta_bar : mat merged unit)
      (u : mat merged unit) (v : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  delta > 0 ->
    d6_margin'has_a_value A delta gamma pi sigma u v /\
    shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
      (h A pi sigma u v gamma (beta pi))
      (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2) delta > 0 /\
    (forall (gamma_p : R) (beta_p : R),
       ((gamma_p >= 0 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
       (distance_squared gamma pi gamma_p beta_p >= delta ^ 2 ->
        h A pi sigma u v gamma_p beta_p
          <= h A pi sigma u v gamma (beta pi)
               - shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
                   (h A pi sigma u v gamma (beta pi))
                   (fun (s_1 : R) (s_2 : R) =>
                      distance_squared gamma pi (0 + (2 - 0) * s_1) s_2)
                   delta)).

(** eq-65 (supplement p. 10): With probability tending to 1, ĥ is within ε(δ)/4 of h everywhere.
    Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected;
    û_1^𝖳 u ≥ 0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition eq_65 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (delta : R) (family : Family) (gamma : R)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (sigma : R) (theta_bar : mat merged unit)
      (u : mat merged unit) (v : mat merged unit) (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  delta > 0 ->
  signed_towards_u u w ->
    eq_65'has_a_value A K_bar gamma pi sigma u /\
    whp
      (fun (T : R) (Y : Sample) =>
         box_supremum
           (fun (s_1 : R) (s_2 : R) =>
              abs
                (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                   (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                      (R_hat_3 K_bar Y family pi theta_bar))
                   (sigma_hat_1 K_bar Y family pi theta_bar)
                   (u_hat_1 K_bar Y family pi theta_bar w)
                   (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
                   (beta_prime s_2)
                   - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
           0 2
           <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
                (h A pi sigma u v gamma (beta pi))
                (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2)
                delta / 4).

(** d6-chain (supplement p. 10): The chain of inequalities in the proof of Lemma 12. Here [best]
    is h(γ, β), [best_hat] is ĥ(γ, β), [far] is h(γ̂, β̂), [far_hat] is ĥ(γ̂, β̂), [gap] is ϵ(δ). *)
Definition d6_chain : Prop :=
  forall (size : Size) (best : R) (best_hat : R) (far : R) (far_hat : R) (gap : R),
  far <= best - gap ->
  abs (far_hat - far) <= gap / 4 ->
  abs (best_hat - best) <= gap / 4 ->
    far_hat <= far + gap / 4 /\ best_hat >= best - gap / 4 /\ far_hat <= best_hat - gap / 2.

(** d6-near-maximum (supplement p. 10): If ĥ is within ε(δ)/4 of h everywhere, (γ̂, β̂) is within
    δ of (γ, β). Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]:
    (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_near_maximum : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (delta : R) (family : Family) (gamma : R)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (sigma : R) (theta_bar : mat merged unit)
      (u : mat merged unit) (v : mat merged unit) (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  delta > 0 ->
    d6_near_maximum'has_a_value A K_bar delta family gamma pi sigma theta_bar u v w /\
    (forall (Y : Sample),
       box_supremum
         (fun (s_1 : R) (s_2 : R) =>
            abs
              (h_hat (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
                 (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)
                 - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
         0 2
         <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
              (h A pi sigma u v gamma (beta pi))
              (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2)
              delta / 4 ->
       distance_squared gamma pi (gamma_hat K_bar Y family pi theta_bar w)
         (beta_hat K_bar Y family pi theta_bar w) <= delta ^ 2).

(** d6-within-delta (supplement p. 10): For every δ > 0, (γ̂, β̂) is within δ of (γ, β) with
    probability tending to 1. Read with what the paper does not print there: (12), corrected; ∀ c
    ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is
    ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_within_delta : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  signed_towards_u u w ->
    d6_within_delta'has_a_value A K_bar gamma pi sigma u /\
    (forall (delta : R),
       delta > 0 ->
       whp
         (fun (T : R) (Y : Sample) =>
            distance_squared gamma pi (gamma_hat K_bar Y family pi theta_bar w)
              (beta_hat K_bar Y family pi theta_bar w) <= delta ^ 2)).

(** lemma-13 (supplement p. 10): Â_H tends to A_H uniformly on [γ/2, 2] × [0, 1]. Read with what
    the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected; û_1^𝖳 u ≥ 0.
    Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_13 : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    lemma_13'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         box_supremum
           (fun (s_1 : R) (s_2 : R) =>
              frobenius
                (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                   (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                      (R_hat_3 K_bar Y family pi theta_bar))
                   (sigma_hat_1 K_bar Y family pi theta_bar)
                   (u_hat_1 K_bar Y family pi theta_bar w)
                   (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime gamma s_1)
                   (beta_prime s_2)
                   ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v (gamma_prime gamma s_1)
                       (beta_prime s_2)))
           (gamma / 2) 2).

(** That nothing meets the hypotheses of lemma-13, which is false. Here [family] is ℱ, [raw_M1]
    is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition lemma_13'vacuous : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    False.

(** d6-entries-pointwise (supplement p. 10): Â_H tends to A_H at each point of [γ/2, 2] × [0, 1].
    Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected;
    û_1^𝖳 u ≥ 0. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_entries_pointwise : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  signed_towards_u u w ->
    d6_entries_pointwise'has_a_value A K_bar gamma pi sigma u /\
    (forall (gamma_p : R) (beta_p : R),
       ((gamma_p >= gamma / 2 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
       o_P
         (fun (T : R) (Y : Sample) =>
            frobenius
              (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
                 gamma_p beta_p ⊖ A_prime_H_in_Appendix_D_6 A pi sigma u v gamma_p beta_p))).

(** d6-swapped-least (a step of ours): Swapping the aliased states keeps the least entry of a
    matrix. Here [square] is X. *)
Definition d6_swapped_least : Prop :=
  forall (size : Size) (square : mat state state),
    min_entry (Pi · square · Pi) = min_entry square.

(** d6-sign-kept (a step of ours): For ŝ = 1, the objective and the matrix are unchanged. Here
    [A_any] is Â̅̂, [beta_2] is β”, [beta_p] is β', [gamma_p] is γ', [kappa_any] is κ̂,
    [sigma_any] is σ̂_1, [sign] is ŝ, [u_any] is û_1, [v_any] is v̂_1. *)
Definition d6_sign_kept : Prop :=
  forall (size : Size) (A_any : mat merged merged) (beta_2 : R) (beta_p : R) (gamma_p : R)
      (kappa_any : R) (sigma_any : R) (sign : R) (u_any : mat merged unit)
      (v_any : mat merged unit),
  sign = 1 ->
  beta_2 = beta_p ->
    h_tilde A_any kappa_any sigma_any sign u_any v_any gamma_p beta_p
      = h_hat A_any kappa_any sigma_any u_any v_any gamma_p beta_2 /\
    A_tilde_prime_H A_any kappa_any sigma_any sign u_any v_any gamma_p beta_p
      = A_hat_prime_H A_any kappa_any sigma_any u_any v_any gamma_p beta_2.

(** d6-sign-turned (a step of ours): For ŝ = −1, the objective is mirrored in β′ = 1/2, and the
    matrix is swapped as well. Here [A_any] is Â̅̂, [beta_2] is β”, [beta_p] is β', [gamma_p] is
    γ', [kappa_any] is κ̂, [sigma_any] is σ̂_1, [sign] is ŝ, [u_any] is û_1, [v_any] is v̂_1. *)
Definition d6_sign_turned : Prop :=
  forall (size : Size) (A_any : mat merged merged) (beta_2 : R) (beta_p : R) (gamma_p : R)
      (kappa_any : R) (sigma_any : R) (sign : R) (u_any : mat merged unit)
      (v_any : mat merged unit),
  sign = (-1) ->
  beta_2 = 1 - beta_p ->
    h_tilde A_any kappa_any sigma_any sign u_any v_any gamma_p beta_p
      = h_hat A_any kappa_any sigma_any u_any v_any gamma_p beta_2 /\
    A_tilde_prime_H A_any kappa_any sigma_any sign u_any v_any gamma_p beta_p
      = Pi · A_hat_prime_H A_any kappa_any sigma_any u_any v_any gamma_p beta_2 · Pi.

(** d6-matched-estimates (a step of ours): The estimates of Ā, σ and κ are consistent, and so are
    ŝû₁ and ŝv̂₁. Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]:
    (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_matched_estimates : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
    d6_matched_estimates'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar) ⊖ A_bar A pi)) /\
    o_P (fun (T : R) (Y : Sample) => abs (sigma_hat_1 K_bar Y family pi theta_bar - sigma)) /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (s_hat K_bar Y family pi theta_bar u w ⊙ u_hat_1 K_bar Y family pi theta_bar w ⊖ u)) /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (s_hat K_bar Y family pi theta_bar u w ⊙ v_hat_1 K_bar Y family pi theta_bar w ⊖ v)) /\
    o_P
      (fun (T : R) (Y : Sample) =>
         abs
           (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
              (R_hat_3 K_bar Y family pi theta_bar) - kappa A pi)).

(** d6-matched-pointwise (a step of ours): The objective with ŝû₁ and ŝv̂₁ tends to h at each
    point. Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13),
    corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_matched_pointwise : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
    d6_matched_pointwise'has_a_value A K_bar gamma pi sigma u /\
    (forall (gamma_p : R) (beta_p : R),
       ((gamma_p >= 0 /\ gamma_p <= 2) /\ beta_p >= 0) /\ beta_p <= 1 ->
       o_P
         (fun (T : R) (Y : Sample) =>
            abs
              (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (s_hat K_bar Y family pi theta_bar u w) (u_hat_1 K_bar Y family pi theta_bar w)
                 (v_hat_1 K_bar Y family pi theta_bar w) gamma_p beta_p
                 - h A pi sigma u v gamma_p beta_p))).

(** d6-matched-uniform (a step of ours): The objective with ŝû₁ and ŝv̂₁ tends to h uniformly on
    [0, 2] × [0, 1]. Read with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]:
    (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_matched_uniform : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
    d6_matched_uniform'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         box_supremum
           (fun (s_1 : R) (s_2 : R) =>
              abs
                (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                   (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                      (R_hat_3 K_bar Y family pi theta_bar))
                   (sigma_hat_1 K_bar Y family pi theta_bar)
                   (s_hat K_bar Y family pi theta_bar u w)
                   (u_hat_1 K_bar Y family pi theta_bar w)
                   (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
                   (beta_prime s_2)
                   - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
           0 2).

(** d6-matched-near (a step of ours): If that objective is within ε(δ)/4 of h everywhere, (γ̂,
    β̃) is within δ of (γ, β). Read with what the paper does not print there: (12), corrected; ∀
    c ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2),
    [raw_M3] is ℳ^(3). *)
Definition d6_matched_near : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (delta : R) (family : Family) (gamma : R)
      (pi : mat state unit) (raw_M1 : mat merged merged) (raw_M2 : mat merged merged)
      (raw_M3 : mat merged merged) (sigma : R) (theta_bar : mat merged unit)
      (u : mat merged unit) (v : mat merged unit) (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
  delta > 0 ->
    d6_matched_near'has_a_value A K_bar delta family gamma pi sigma theta_bar u v w /\
    (forall (Y : Sample),
       box_supremum
         (fun (s_1 : R) (s_2 : R) =>
            abs
              (h_tilde (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (s_hat K_bar Y family pi theta_bar u w) (u_hat_1 K_bar Y family pi theta_bar w)
                 (v_hat_1 K_bar Y family pi theta_bar w) (gamma_prime_of_lemma_11 s_1)
                 (beta_prime s_2)
                 - h A pi sigma u v (gamma_prime_of_lemma_11 s_1) (beta_prime s_2)))
         0 2
         <= shortfall (fun (s_1 : R) (s_2 : R) => h A pi sigma u v (0 + (2 - 0) * s_1) s_2)
              (h A pi sigma u v gamma (beta pi))
              (fun (s_1 : R) (s_2 : R) => distance_squared gamma pi (0 + (2 - 0) * s_1) s_2)
              delta / 4 ->
       distance_squared gamma pi (gamma_hat K_bar Y family pi theta_bar w)
         (beta_tilde K_bar Y family pi theta_bar u w) <= delta ^ 2).

(** d6-matched-within (a step of ours): For every δ > 0, (γ̂, β̃) is within δ of (γ, β) with
    probability tending to 1. Read with what the paper does not print there: (12), corrected; ∀ c
    ∈ [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3]
    is ℳ^(3). *)
Definition d6_matched_within : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    d6_matched_within'has_a_value A K_bar gamma pi sigma u /\
    (forall (delta : R),
       delta > 0 ->
       whp
         (fun (T : R) (Y : Sample) =>
            distance_squared gamma pi (gamma_hat K_bar Y family pi theta_bar w)
              (beta_tilde K_bar Y family pi theta_bar u w) <= delta ^ 2)).

(** d6-matched-limit (a step of ours): The matrix with ŝû₁ and ŝv̂₁ at (γ̂, β̃) tends to A. Read
    with what the paper does not print there: (12), corrected; ∀ c ∈ [n-1]: (13), corrected. Here
    [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is ℳ^(3). *)
Definition d6_matched_limit : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    d6_matched_limit'has_a_value A K_bar gamma pi sigma u /\
    o_P
      (fun (T : R) (Y : Sample) =>
         frobenius
           (A_tilde_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
              (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                 (R_hat_3 K_bar Y family pi theta_bar))
              (sigma_hat_1 K_bar Y family pi theta_bar) (s_hat K_bar Y family pi theta_bar u w)
              (u_hat_1 K_bar Y family pi theta_bar w) (v_hat_1 K_bar Y family pi theta_bar w)
              (gamma_hat K_bar Y family pi theta_bar w)
              (beta_tilde K_bar Y family pi theta_bar u w) ⊖ A)).

(** d6-matched-bound (a step of ours): That matrix is Â or its swap, so the nearer of those two
    is no farther from A. Read with what the paper does not print there: (12), corrected; ∀ c ∈
    [n-1]: (13), corrected. Here [family] is ℱ, [raw_M1] is ℳ^(1), [raw_M2] is ℳ^(2), [raw_M3] is
    ℳ^(3). *)
Definition d6_matched_bound : Prop :=
  forall (size : Size) (law : Law) (raw_G : state -> mat merged merged) (A : mat state state)
      (K_bar : mat merged merged) (L : R) (family : Family) (gamma : R) (pi : mat state unit)
      (raw_M1 : mat merged merged) (raw_M2 : mat merged merged) (raw_M3 : mat merged merged)
      (sigma : R) (theta_bar : mat merged unit) (u : mat merged unit) (v : mat merged unit)
      (w : mat merged unit),
  is_stochastic A ->
  A2 A pi ->
  theta_bar_has_distinct_entries theta_bar ->
  A1 family ->
  A3 L family theta_bar ->
  is_source family A (theta theta_bar) pi ->
  is_kernel K_bar theta_bar family ->
  invertible K_bar ->
  equation_12_corrected A K_bar pi raw_M1 raw_M2 raw_M3 ->
  (forall (c : merged), equation_13_corrected raw_G A K_bar pi c) ->
  H_is_minimal_from_its_stationary_start A pi ->
  sigma > 0 /\ gamma > 0 /\ (delta_out A = gamma ⊙ u /\ delta_in A pi = (sigma / gamma) ⊙ v) ->
  eq (frobenius u) 1 /\ eq (frobenius v) 1 ->
  identifiable A ->
    d6_matched_bound'has_a_value A K_bar gamma pi sigma u /\
    (forall (Y : Sample),
       frobenius
         (nearer A
            (A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
               (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                  (R_hat_3 K_bar Y family pi theta_bar))
               (sigma_hat_1 K_bar Y family pi theta_bar) (u_hat_1 K_bar Y family pi theta_bar w)
               (v_hat_1 K_bar Y family pi theta_bar w) (gamma_hat K_bar Y family pi theta_bar w)
               (beta_hat K_bar Y family pi theta_bar w))
            (Pi
               · A_hat_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                   (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                      (R_hat_3 K_bar Y family pi theta_bar))
                   (sigma_hat_1 K_bar Y family pi theta_bar)
                   (u_hat_1 K_bar Y family pi theta_bar w)
                   (v_hat_1 K_bar Y family pi theta_bar w)
                   (gamma_hat K_bar Y family pi theta_bar w)
                   (beta_hat K_bar Y family pi theta_bar w)
               · Pi)
            ⊖ A)
         <= frobenius
              (A_tilde_prime_H (nearest_stochastic (M_hat_1 K_bar Y family pi theta_bar))
                 (kappa_hat (R_hat_2 K_bar Y family pi theta_bar)
                    (R_hat_3 K_bar Y family pi theta_bar))
                 (sigma_hat_1 K_bar Y family pi theta_bar)
                 (s_hat K_bar Y family pi theta_bar u w) (u_hat_1 K_bar Y family pi theta_bar w)
                 (v_hat_1 K_bar Y family pi theta_bar w)
                 (gamma_hat K_bar Y family pi theta_bar w)
                 (beta_tilde K_bar Y family pi theta_bar u w) ⊖ A)).
