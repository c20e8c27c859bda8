import Equiproof.Residue.Fractions

/-! # Linear equations whose pivots have inverses modulo `M`

Equation `i` is `x i = b i + (step i).mean x`. They are solved exactly, one unknown after another, and nothing is ever divided
by a number without an inverse. So the solution has residues. No determinant is needed. -/

namespace Residue
open States

def Solves (step : Nat → Step) (n : Nat) (b x : Nat → Rat) : Prop := ∀ i < n, x i = b i + (step i).mean x

/-- `z` has residues, and solves the first `k` equations without their constants. -/
def Balanced (M : Nat) (step : Nat → Step) (k : Nat) (z : Nat → Rat) : Prop := (∀ j, Whole M (z j)) ∧ Solves step k (fun _ => 0) z

/-- The pivot is what equation `k` lacks if unknown `k` is 1, the later ones are 0, and the earlier equations hold. -/
def Pivots (M : Nat) (step : Nat → Step) (k : Nat) : Prop :=
  ∀ z, Balanced M step k z → (∀ j ≥ k, z j = surely k j) → ∃ u, Whole M u ∧ u * (1 - (step k).mean z) = 1

variable {M n : Nat} {step : Nat → Step}

/-- The later unknowns may have any values. -/
theorem solvable (odds : ∀ i < n, ∀ e < (step i).size, Whole M ((step i).odds e)) (pivots : ∀ k < n, Pivots M step k)
    (b later : Nat → Rat) (hb : ∀ i < n, Whole M (b i)) (hl : ∀ j, Whole M (later j)) :
    ∃ x, (∀ j, Whole M (x j)) ∧ Solves step n b x ∧ ∀ j ≥ n, x j = later j := by
  induction n generalizing b later with
  | zero => exact ⟨later, hl, nofun, fun _ _ => rfl⟩
  | succ k ih =>
    rw [Nat.forall_lt_succ_right] at odds pivots hb
    obtain ⟨x, hx, solves, rest⟩ := ih odds.1 pivots.1 b later hb.1 hl
    obtain ⟨z, hz, balanced, unit⟩ := ih odds.1 pivots.1 (fun _ => 0) (surely k) (fun _ _ => .nat 0)
      fun j => by unfold surely; split; exact .nat 1; exact .nat 0
    obtain ⟨u, hu, inverts⟩ := pivots.2 z ⟨hz, balanced⟩ unit
    have whole := hu.mul ((hb.2.add (.mean odds.2 hx)).sub (hx k))
    refine ⟨_, fun j => (hx j).add (whole.mul (hz j)), Nat.forall_lt_succ_right.2 ⟨fun i hi => ?_, ?_⟩, fun j hj => ?_⟩
    all_goals clear ih odds pivots hb hl whole hx hz hu
    · rw [Step.mean_add, Step.mean_mul]; dsimp only; rw [solves i hi, balanced i hi]; clear inverts rest unit; grind
    · rw [Step.mean_add, Step.mean_mul]; dsimp only; rw [unit k (Nat.le_refl _), surely, if_pos rfl]; clear rest unit; grind
    · rw [rest j (by omega), unit j (by omega), surely, if_neg (by omega), Rat.mul_zero, Rat.add_zero]

/-- What solves the equations modulo `M` lacks a multiple of `M`, for which they can be solved in turn. -/
theorem lifts (odds : ∀ i < n, ∀ e < (step i).size, Whole M ((step i).odds e)) (pivots : ∀ k < n, Pivots M step k)
    {b r : Nat → Rat} (nearly : ∀ i < n, Null M (b i + (step i).mean r - r i)) :
    ∃ x, Solves step n b x ∧ ∀ i, Null M (x i - r i) := by
  obtain ⟨q, lacks⟩ := Classical.axiomOfChoice (r := fun i q => i < n → Whole M q ∧ b i + (step i).mean r - r i = M * q) fun i =>
    if hi : i < n then (nearly i hi).imp fun _ h _ => h else ⟨0, (absurd · hi)⟩
  obtain ⟨y, hy, solves, _⟩ := solvable odds pivots q (fun _ => 0) (fun i hi => (lacks i hi).1) fun _ => .nat 0
  refine ⟨fun i => M * y i + r i, fun i hi => ?_, fun i => ⟨y i, hy i, Rat.add_sub_cancel⟩⟩
  have := (lacks i hi).2
  rw [Step.mean_add, Step.mean_mul]; dsimp only; rw [solves i hi]
  clear odds pivots nearly lacks hy; grind

end Residue
