import Equiproof.Sums
import Equiproof.Hagar.Spec

/-! # The checker for `hagar`

For any `t`, a posting protects at most `t` for each battalion, and what the stakes have above `t`. The bound is
tight at the least stake that the best posting protects. -/

namespace Hagar

/-- The `t` for which the bound is tight. The theorem does not depend on it. -/
def threshold (g : Game) (c : Claim) : Rat :=
  (((List.range g.castles).map fun i => c.attack i * g.gold i).mergeSort (· ≥ ·)).getD (g.guarded - 1) 0

def checkAt (g : Game) (c : Claim) (l : Lottery) (t : Rat) : Verdict :=
  need (g.Allows l) "the guard is not a lottery over postings of all battalions" <|
  need (∀ i < g.castles, l.covers i = c.guard i) "the lottery does not give the guard's chances" <|
  need (∀ i < g.castles, g.gold i * (1 - c.guard i) ≤ c.value) "a castle would yield more than the value" <|
  need (IsMix g.castles c.attack) "the attack is not a distribution" <|
  need (c.value + g.guarded * t ≤ ∑ i < g.castles, min (c.attack i * g.gold i) t)
    "the attack earns less than the value" .accepted

def check (g : Game) (c : Claim) (l : Lottery) : Verdict := checkAt g c l (threshold g c)

theorem sound_at (g : Game) (c : Claim) (l : Lottery) (t : Rat) (h : checkAt g c l t = .accepted) : Holds g c := by
  simp only [checkAt, need_accepted, and_true] at h
  obtain ⟨allowed, covers, capped, attack, earned⟩ := h
  refine ⟨attack, fun other ⟨mix, sizes⟩ => ?_, l, allowed, covers, fun x hx => hx.mean_le fun i hi => ?_⟩
  · rw [Game.loot, mean_comm]
    refine mix.le_mean fun k hk => ?_
    have : ∑ i < g.castles, min (c.attack i * g.gold i) t ≤ ∑ i < g.castles,
        (c.attack i * (if other.guards k i then 0 else g.gold i) + if other.guards k i then t else 0) :=
      sum_le fun i _ => by split <;> grind
    rw [sum_add, sum_ite, sizes k hk] at this
    grind
  · have : ∑ k < l.postings, l.chance k * (if l.guards k i then 0 else g.gold i) + l.covers i * g.gold i = g.gold i := by
      rw [Lottery.covers, sum_mul, ← sum_add]
      exact (sum_congr fun k _ => by split <;> grind).trans allowed.1.mean_const
    rw [covers i hi] at this
    have := capped i hi
    grind

theorem sound (g : Game) (c : Claim) (l : Lottery) (h : check g c l = .accepted) : Holds g c := sound_at g c l _ h

end Hagar
