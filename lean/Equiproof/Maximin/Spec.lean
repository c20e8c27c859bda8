import Equiproof.Table.Terms

/-! # What each player of a table can secure: the claim of the argument `maximin` -/

namespace Maximin
open Table

/-- `y` earns player `i` at least `v` against any lottery over what the others do, so even if they act in concert. -/
def Secures (g : Game) (i : Nat) (y : Nat → Rat) (v : Rat) : Prop :=
  ∀ n p (s : Nat → List Nat), IsMix n p → (∀ k < n, IsCell g.shape (s k)) → v ≤ ∑ k < n, p k * g.against i y (s k)

/-- Whatever mixed strategy player `i` has, the others have pure ones that hold her to `v`. -/
def Capped (g : Game) (i : Nat) (v : Rat) : Prop :=
  ∀ y, IsMix (g.strategies i) y → ∃ s, IsCell g.shape s ∧ g.against i y s ≤ v

def Holds (g : Game) (c : Claim) : Prop :=
  ∀ i < g.players,
    IsMix (g.strategies i) (c.strategies i) ∧ Secures g i (c.strategies i) (c.payoffs i) ∧ Capped g i (c.payoffs i)

end Maximin
