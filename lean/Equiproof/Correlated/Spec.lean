import Equiproof.Table.Spec

/-! # Correlated equilibria of a table: the claim of the argument `correlated` -/

namespace Correlated
open Table

/-- How many cells a table of this shape has. -/
def cells : List Nat → Nat
  | [] => 1
  | m :: shape => m * cells shape

/-- Cell number `k`. The last player's strategy changes fastest. -/
def cell : List Nat → (k : Nat) → List Nat
  | [], _ => []
  | _ :: shape, k => k / cells shape :: cell shape (k % cells shape)

/-- What player `i` expects if a mediator draws the cell by `q`, and all obey. -/
def expects (g : Game) (q : Nat → Rat) (i : Nat) : Rat := ∑ k < cells g.shape, q k * g.payoff i (cell g.shape k)

/-- What player `i` gains in cell `k` by playing `b` whenever told `a`; or, if `coarse`, whatever she is told. -/
def gain (g : Game) (coarse : Bool) (i a b k : Nat) : Rat :=
  let s := cell g.shape k
  if coarse ∨ s.getD i 0 = a then g.payoff i (s.set i b) - g.payoff i s else 0

/-- No player gains in the mean by any mixed strategy `y` in place of what she is told. -/
def IsEquilibrium (g : Game) (coarse : Bool) (q : Nat → Rat) : Prop :=
  IsMix (cells g.shape) q ∧ ∀ i < g.players, ∀ a < g.strategies i, ∀ y, IsMix (g.strategies i) y →
    ∑ b < g.strategies i, y b * ∑ k < cells g.shape, q k * gain g coarse i a b k ≤ 0

/-- A distribution over the cells, and what it pays. -/
structure Point where
  distribution : Nat → Rat
  payoffs : Nat → Rat

def Reached (g : Game) (coarse : Bool) (p : Point) : Prop :=
  IsEquilibrium g coarse p.distribution ∧ ∀ i < g.players, expects g p.distribution i = p.payoffs i

/-- No equilibrium has a weighted sum of payoffs above `most`. -/
def Capped (g : Game) (coarse : Bool) (weights : Nat → Rat) (most : Rat) : Prop :=
  ∀ q, IsEquilibrium g coarse q → ∑ i < g.players, weights i * expects g q i ≤ most

structure Claim where
  coarse : Bool
  weights : Nat → Rat
  best : Point
  /-- The region of all equilibrium payoffs, if the proof has one: its corners, -/
  corners : List Point
  /-- its sides, each a direction and how far the region goes in it, -/
  sides : List ((Nat → Rat) × Rat)
  /-- and some Nash equilibria. -/
  nash : List Table.Claim

def Holds (g : Game) (c : Claim) : Prop :=
  Reached g c.coarse c.best ∧ Capped g c.coarse c.weights (∑ i < g.players, c.weights i * c.best.payoffs i) ∧
  (∀ p ∈ c.corners, Reached g c.coarse p) ∧ (∀ side ∈ c.sides, Capped g c.coarse side.1 side.2) ∧
  ∀ equilibrium ∈ c.nash, Table.Holds g equilibrium

end Correlated
