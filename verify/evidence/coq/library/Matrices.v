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
