import Equiproof.Hagar.Check
import Equiproof.Parametric.Tables

/-! # The check of `hagar`, as a condition on the parameter -/

namespace Parametric
open Condition

structure Lottery where
  postings : Nat := 0
  chance : Nat → Formula := fun _ => .constant 0
  guards : Nat → Nat → Bool := fun _ _ => false

def Lottery.at (q : Rat) (l : Lottery) : Hagar.Lottery := ⟨l.postings, fun k => (l.chance k).at q, l.guards⟩

/-- Goes on with the sum of the first `n` stakes, each cut down to `t`. -/
def cutDown (stake : Nat → Term) (t : Term) : (n : Nat) → (Term → Condition) → Condition
  | 0, next => next zero
  | n + 1, next => branch (le (stake n) t) fun low => cutDown stake t n fun total => next (.add total (if low then stake n else t))

/-- Which stake is the threshold depends on the parameter, so this tries each. -/
def raidHolds (g : Raid) (c : RaidClaim) (l : Lottery) : Condition :=
  let guarded := min g.battalions g.castles
  let stake i : Term := .mul (c.attack i) (g.gold i)
  ((isMix l.postings l.chance).and (fixed (∀ k < l.postings, count g.castles (l.guards k) = guarded))).and <|
  (eachBelow g.castles fun i => eq (.total l.postings fun k => if l.guards k i then .formula (l.chance k) else zero) (c.guard i)).and <|
  (eachBelow g.castles fun i => le (.mul (g.gold i) (.sub (.constant 1) (c.guard i))) c.value).and <|
  (isMix g.castles c.attack).and <|
  anyBelow g.castles fun j => cutDown stake (stake j) g.castles (le (.add c.value (.mul (.constant guarded) (stake j))))

variable {q : Rat}

theorem value_cutDown {stake t n next} (h : (cutDown stake t n next).value q) :
    ∃ total, total.at q = ∑ i < n, min ((stake i).at q) (t.at q) ∧ (next total).value q := by
  induction n generalizing next with
  | zero => exact ⟨zero, at_zero, h⟩
  | succ n ih =>
    obtain ⟨total, same, holds⟩ := ih h
    refine ⟨_, ?_, holds⟩
    simp only [Term.at_add, sum_succ, same, value_le, Rat.min_def, apply_ite (Term.at q)]

theorem raid_sound {g c l} (h : (raidHolds g c l).value q) : Hagar.Holds (g.at q) (c.at q) := by
  simp only [raidHolds, value_and, value_isMix, value_fixed, decide_eq_true_eq, value_eachBelow, value_anyBelow, value_eq, value_le,
    Term.at_total, Term.at_mul, Term.at_sub, Term.at_constant, apply_ite (Term.at q), at_zero] at h
  obtain ⟨allowed, covers, capped, attack, j, _, earned⟩ := h
  obtain ⟨total, same, earned⟩ := value_cutDown earned
  rw [value_le, same, Term.at_add, Term.at_mul, Term.at_constant] at earned
  exact Hagar.sound_at (g.at q) (c.at q) (l.at q) _ (by
    simp only [Hagar.checkAt, need_accepted, and_true]; exact ⟨allowed, covers, capped, attack, earned⟩)

end Parametric
