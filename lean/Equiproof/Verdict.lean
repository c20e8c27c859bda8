/-! # What checkers are made of -/

inductive Verdict
  | accepted
  | rejected (reason : String)
  deriving DecidableEq

/-- Rejects unless `p` holds, and otherwise goes on. -/
@[macro_inline] def need (p : Prop) [Decidable p] (reason : String) (rest : Verdict) : Verdict :=
  if p then rest else .rejected reason

@[simp] theorem need_accepted {p : Prop} [Decidable p] {reason rest} :
    need p reason rest = .accepted ↔ p ∧ rest = .accepted := by
  unfold need; split <;> simp [*]

/-- The first rejection of the two, if there is one. -/
@[macro_inline] def Verdict.and (first rest : Verdict) : Verdict :=
  match first with
  | .accepted => rest
  | .rejected reason => .rejected reason

@[simp] theorem Verdict.and_accepted {a b : Verdict} : a.and b = .accepted ↔ a = .accepted ∧ b = .accepted := by
  cases a <;> simp [Verdict.and]

/-- The first rejection among `f 0, …, f (n - 1)`, if there is one. -/
@[specialize] def Verdict.all (n : Nat) (f : Nat → Verdict) : Verdict := n.fold (fun i _ before => before.and (f i)) .accepted

@[simp] theorem Verdict.all_accepted {n f} : Verdict.all n f = .accepted ↔ ∀ i < n, f i = .accepted := by
  induction n with
  | zero => simp [all]
  | succ n ih => rw [all, Nat.fold_succ, and_accepted, ← all, ih, Nat.forall_lt_succ_right]

/-- The first `n` values of `f`, worked out once. -/
def tabulate {α : Type} (n : Nat) (f : Nat → α) : Array α := (Array.range n).map f

/-- An entry of an array, or the type's default (0, for numbers) past its end. -/
@[inline] def Array.at {α : Type} [Inhabited α] (xs : Array α) (i : Nat) : α := xs.getD i default

theorem at_tabulate {α : Type} [Inhabited α] {n i : Nat} (f : Nat → α) (h : i < n) : (tabulate n f).at i = f i := by
  simp [tabulate, Array.at, h]
