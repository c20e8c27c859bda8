import Equiproof.Correlated.Spec
import Equiproof.Means
import Equiproof.Table.Terms

/-! # The numbers of cells, and of the profiles of a player's opponents, miss none -/

namespace Table
open Correlated (cell cells)

variable {shape s : List Nat} {g : Game} {i k a m : Nat}

theorem isCell_cell (h : k < cells shape) : IsCell shape (cell shape k) := by
  induction shape generalizing k with
  | nil => trivial
  | cons m shape ih =>
    exact ⟨Nat.div_lt_of_lt_mul (Nat.mul_comm .. ▸ h), ih (Nat.mod_lt _ (Nat.pos_of_lt_mul_left h))⟩

theorem IsCell.numbered (h : IsCell shape s) : ∃ k < cells shape, cell shape k = s := by
  fun_induction IsCell shape s with
  | case1 => exact ⟨0, by decide, rfl⟩
  | case2 m shape a s ih =>
    obtain ⟨k, hk, rfl⟩ := ih h.2
    refine ⟨k + a * cells shape, Nat.lt_of_lt_of_le ?_ (Nat.mul_le_mul_right _ h.1), ?_⟩
    · rw [Nat.succ_mul]; omega
    · simp [cell, Nat.add_mul_div_right _ _ (Nat.zero_lt_of_lt hk), Nat.div_eq_of_lt hk, Nat.mod_eq_of_lt hk]
  | case3 => exact h.elim

theorem IsCell.set (h : IsCell shape s) (i : Nat) (ha : a < m) : IsCell (shape.set i m) (s.set i a) := by
  fun_induction IsCell shape s generalizing i with
  | case1 => trivial
  | case2 m shape a s ih => exact match i with | 0 => ⟨ha, h.2⟩ | i + 1 => ⟨h.1, ih h.2 i⟩
  | case3 => exact h.elim

theorem IsCell.lt (h : IsCell shape s) (hi : i < shape.length) : s.getD i 0 < shape.getD i 0 := by
  fun_induction IsCell shape s generalizing i with
  | case1 => cases hi
  | case2 m shape a s ih => exact match i with | 0 => h.1 | i + 1 => ih h.2 (Nat.lt_of_succ_lt_succ hi)
  | case3 => exact h.elim

/-- How many profiles player `i`'s opponents have. -/
def Game.profiles (g : Game) (i : Nat) : Nat := cells (g.shape.set i 1)

/-- The cell in which they play profile `k`, and she plays `a`. -/
def Game.versus (g : Game) (i k a : Nat) : List Nat := (cell (g.shape.set i 1) k).set i a

@[simp] theorem Game.versus_set {b : Nat} : (g.versus i k a).set i b = g.versus i k b := List.set_set ..

theorem Game.isCell_versus (hk : k < g.profiles i) (ha : a < g.strategies i) : IsCell g.shape (g.versus i k a) := by
  have := (isCell_cell hk).set i ha
  rwa [List.set_set, show g.shape.set i (g.strategies i) = g.shape from List.ext_getElem? (by grind)] at this

theorem IsCell.versus (h : IsCell g.shape s) (i : Nat) : ∃ k < g.profiles i, ∀ a, s.set i a = g.versus i k a :=
  have ⟨k, hk, e⟩ := (h.set i Nat.one_pos).numbered
  ⟨k, hk, fun a => by rw [Game.versus, e, List.set_set]⟩

/-- The mean when all from player `j` on are sure to play as in the cell. -/
theorem IsCell.mean (h : IsCell shape s) {x : Profile} {j : Nat} {u : List Nat → Rat}
    (sure : ∀ k < shape.length, x (j + k) = surely (s.getD k 0)) : mean x j shape u = u s := by
  fun_induction IsCell shape s generalizing j u with
  | case1 => rfl
  | case2 m shape a s ih =>
    rw [Table.mean, show x j = surely a from sure 0 (by simp), sum_surely h.1]
    exact ih h.2 fun k hk => by simpa [Nat.add_assoc, Nat.add_comm 1] using sure (k + 1) (by simpa using hk)
  | case3 => exact h.elim

/-- The same if one of them mixes. -/
theorem IsCell.mean_but (h : IsCell shape s) {x : Profile} {j : Nat} {u : List Nat → Rat} (hi : i < shape.length)
    (sure : ∀ k < shape.length, k ≠ i → x (j + k) = surely (s.getD k 0)) :
    Table.mean x j shape u = ∑ a < shape.getD i 0, x (j + i) a * u (s.set i a) := by
  fun_induction IsCell shape s generalizing i j u with
  | case1 => cases hi
  | case2 m shape a s ih =>
    have later (k) (hk : k < shape.length) (ne : k + 1 ≠ i) : x (j + 1 + k) = surely (s.getD k 0) := by
      simpa [Nat.add_assoc, Nat.add_comm 1] using sure (k + 1) (by simpa using hk) ne
    cases i with
    | zero => exact sum_congr fun b _ => congrArg _ (h.2.mean fun k hk => later k hk (by omega))
    | succ i =>
      rw [Table.mean, show x j = surely a from sure 0 (by simp) (by omega), sum_surely h.1,
        ih h.2 (Nat.lt_of_succ_lt_succ hi) fun k hk _ => later k hk (by omega), Nat.add_right_comm]
      rfl
  | case3 => exact h.elim

end Table
