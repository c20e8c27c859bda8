import Equiproof.Table.Spec

/-! # Terms that the claims about a table share -/

namespace Table

/-- The list has a strategy for each player of a table of this shape. -/
def IsCell : (shape cell : List Nat) → Prop
  | [], [] => True
  | m :: shape, a :: cell => a < m ∧ IsCell shape cell
  | _, _ => False

/-- What player `i` expects from the mixed strategy `y`, if the others play as in the cell. -/
def Game.against (g : Game) (i : Nat) (y : Nat → Rat) (cell : List Nat) : Rat :=
  ∑ a < g.strategies i, y a * g.payoff i (cell.set i a)

/-- In `x`, player `i` has a mixed strategy, and no other would earn her more. -/
def Game.Replies (g : Game) (x : Profile) (i : Nat) : Prop :=
  IsMix (g.strategies i) (x i) ∧ ∀ y, IsMix (g.strategies i) y → g.expects (update x i y) i ≤ g.expects x i

/-- A Nash equilibrium. -/
def Game.IsEquilibrium (g : Game) (x : Profile) : Prop := ∀ i < g.players, g.Replies x i

end Table
