import Equiproof.Octal.Check

/-! # A false claim for each definition about sums of impartial games -/

namespace FalseClaims
open Impartial

/-- Nim on heaps of up to 2 tokens. -/
def nim (start : List Nat) : Impartial.Game := ⟨3, fun heap => (List.range heap).map ([·]), start⟩

theorem nimSolved : (nim []).rules.Solved (· < 3) id := (Impartial.sound (nim []) ⟨0, id⟩ id (by decide +kernel)).1

/-- Who moves first on two equal heaps cannot win, -/
theorem won : ¬(nim []).rules.Is .won [2, 2] := fun h => (nimSolved [2, 2] (by decide)).2.2.1.1 h rfl

/-- and on unequal ones she need not lose. -/
theorem lost : ¬(nim []).rules.Is .lost [1, 2] := fun h => absurd ((nimSolved [1, 2] (by decide)).2.1.1 h) (by decide)

/-- Numbers do not add up: two heaps of 1 have the number 0, not 2, whatever the single heaps are said to have. -/
theorem grundy (number) : ¬Impartial.Holds (nim [1, 1]) ⟨2, number⟩ := fun h =>
  absurd (h.2.2.symm.trans ((h.1 _ h.2.1).1.unique (nimSolved [1, 1] (by decide)).1)) (by dsimp only; decide)

/-- Two positions lead to each other. The numbers 0 and 1 are each the least that no move leads to, but play never ends. -/
theorem endless (n) : ¬Rules.Number (fun p parts => parts = [1 - p]) [0] n := by
  generalize e : [0] = s
  replace e : ∃ p, s = [p] := ⟨0, e.symm⟩
  intro h
  induction h with | least _ _ _ ih => obtain ⟨p, rfl⟩ := e; exact ih _ (.first rfl) ⟨_, rfl⟩

/-- The game 0.04 begins 0, 0, 0, 0, which would show a period if Guy and Smith's theorem held from the empty heap. -/
theorem octal : ¬Octal.Holds ⟨[0, 0, 4], [], []⟩ ⟨0, some ⟨1, 0⟩, #[0, 0, 0, 0]⟩ := by
  intro ⟨number, solved, listed, period, _⟩
  obtain ⟨right, solved', listed', _⟩ := Octal.sound ⟨[0, 0, 4], [], []⟩ ⟨0, none, #[0, 0, 0, 0, 1]⟩ (by decide +kernel)
  have same := (solved [4] fun _ _ => .inl rfl).1.unique (solved' [4] (by decide)).1
  have repeats : number 4 = number 3 := (period _ rfl).1.2 3 (by decide)
  simp [repeats, listed 3 (by decide), listed' 4 (by decide)] at same

/-- Numbers that alternate repeat every 4 heaps, and from heap 1 on, but neither is the least. -/
theorem period : ¬Octal.Period.IsLeast ⟨4, 0⟩ (· % 2) ∧ ¬Octal.Period.IsLeast ⟨2, 1⟩ (· % 2) := by
  constructor <;> exact fun h => absurd (h.2 ⟨2, 0⟩ ⟨by decide, by simp⟩) (by decide)

end FalseClaims
