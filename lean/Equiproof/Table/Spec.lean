import Equiproof.Basic

/-! # Payoff tables: the game, and the claim of the argument `table` -/

namespace Table

/-- Each player picks a strategy, all at the same time. A *cell* lists their picks. -/
structure Game where
  /-- How many strategies each player has. -/
  shape : List Nat
  /-- What a player gets in a cell. -/
  payoff : Nat → List Nat → Rat

abbrev Game.players (g : Game) : Nat := g.shape.length
abbrev Game.strategies (g : Game) (i : Nat) : Nat := g.shape.getD i 0

/-- For each player, the chance of each strategy. -/
abbrev Profile := Nat → Nat → Rat

/-- The mean of `u` when players `i, i + 1, …`, with so many strategies each, draw independently by `x`. -/
def mean (x : Profile) (i : Nat) : List Nat → (u : List Nat → Rat) → Rat
  | [], u => u []
  | m :: shape, u => ∑ a < m, x i a * mean x (i + 1) shape fun rest => u (a :: rest)

/-- What player `i` expects when all follow `x`. -/
def Game.expects (g : Game) (x : Profile) (i : Nat) : Rat := mean x 0 g.shape (g.payoff i)

structure Claim where
  strategies : Profile
  payoffs : Nat → Rat

/-- The strategies are a Nash equilibrium with these payoffs: no player has a mixed strategy that earns more. -/
def Holds (g : Game) (c : Claim) : Prop :=
  ∀ i < g.players,
    IsMix (g.strategies i) (c.strategies i) ∧
    g.expects c.strategies i = c.payoffs i ∧
    ∀ y, IsMix (g.strategies i) y → g.expects (update c.strategies i y) i ≤ c.payoffs i

/-- Two players, whose payoffs have the same sum in every cell. -/
def Game.ConstantSum (g : Game) : Prop :=
  g.players = 2 ∧ ∃ total, ∀ a < g.strategies 0, ∀ b < g.strategies 1, g.payoff 0 [a, b] + g.payoff 1 [a, b] = total

/-- The first player's strategy gets at least `v` whatever the second does, and the second's concedes at most `v`. -/
def IsValue (g : Game) (x : Profile) (v : Rat) : Prop :=
  (∀ y, IsMix (g.strategies 1) y → v ≤ g.expects (update x 1 y) 0) ∧
  (∀ y, IsMix (g.strategies 0) y → g.expects (update x 0 y) 0 ≤ v)

end Table
