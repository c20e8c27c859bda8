import Equiproof.Basic

/-! # Hagar's raid: the game, and the claim of the argument `hagar` -/

namespace Hagar

/-- Hagar raids one castle while the king, in secret, posts each battalion at a castle of its own. -/
structure Game where
  castles : Nat
  gold : Nat → Rat
  battalions : Nat

/-- Battalions beyond one for each castle stay at home. -/
def Game.guarded (g : Game) : Nat := min g.battalions g.castles

/-- A mixed strategy of the king: with `chance k` he guards the castles `i` that have `guards k i`. -/
structure Lottery where
  postings : Nat
  chance : Nat → Rat
  guards : Nat → Nat → Bool

abbrev Game.Allows (g : Game) (l : Lottery) : Prop :=
  IsMix l.postings l.chance ∧ ∀ k < l.postings, count g.castles (l.guards k) = g.guarded

/-- The chance that castle `i` is guarded. -/
def Lottery.covers (l : Lottery) (i : Nat) : Rat := ∑ k < l.postings, if l.guards k i then l.chance k else 0

/-- What Hagar expects. He takes all the gold of an unguarded castle, and nothing from a guarded one. -/
def Game.loot (g : Game) (attack : Nat → Rat) (l : Lottery) : Rat :=
  ∑ i < g.castles, attack i * ∑ k < l.postings, l.chance k * if l.guards k i then 0 else g.gold i

structure Claim where
  value : Rat
  attack : Nat → Rat
  guard : Nat → Rat

/-- The attack earns the value against every lottery. And some lottery, which guards each castle with the claimed
chance, holds every attack to the value. -/
def Holds (g : Game) (c : Claim) : Prop :=
  IsMix g.castles c.attack ∧
  (∀ l, g.Allows l → c.value ≤ g.loot c.attack l) ∧
  ∃ l, g.Allows l ∧ (∀ i < g.castles, l.covers i = c.guard i) ∧
    ∀ attack, IsMix g.castles attack → g.loot attack l ≤ c.value

end Hagar
