import Equiproof.Cycles.Spec
import Equiproof.Table.Terms

/-! # A table that is repeated for ever: the game, and the claim of the argument `repeated`

A payoff is the limit of the discounted sum over the first `t` rounds. The definitions spell that out. -/

namespace Repeated
open Table (IsCell)
open States (Eventually)

/-- The table, and a plan for all players: an automaton that starts in state 0. -/
structure Game where
  table : Table.Game
  discount : Rat
  states : Nat
  /-- The cell that is to be played in a state. -/
  play : Nat → List Nat
  /-- The next state, after the cell that was played. -/
  after : Nat → List Nat → Nat

/-- The cells that have been played so far. -/
abbrev History := List (List Nat)

def Game.Possible (g : Game) (h : History) : Prop := ∀ s ∈ h, IsCell g.table.shape s

def Game.state (g : Game) (h : History) : Nat := h.foldl g.after 0

/-- After each history, the chance of each of a player's strategies in the table. -/
abbrev Strategy := History → Nat → Rat

/-- Player `i` keeps to the plan. -/
def Game.keep (g : Game) (i : Nat) : Strategy := fun h => surely ((g.play (g.state h)).getD i 0)

/-- What she expects from the next `t` rounds if she follows `σ`, and the others keep to the plan. -/
def Game.total (g : Game) (i : Nat) (σ : Strategy) : (t : Nat) → History → Rat
  | 0, _ => 0
  | t + 1, h => ∑ a < g.table.strategies i,
    let s := (g.play (g.state h)).set i a
    σ h a * (g.table.payoff i s + g.discount * g.total i σ t (h ++ [s]))

/-- After no history does any player gain by any strategy, however often it leaves the plan. -/
def Game.Perfect (g : Game) : Prop :=
  ∀ h, g.Possible h → ∀ i < g.table.players, ∀ σ : Strategy, (∀ h, g.Possible h → IsMix (g.table.strategies i) (σ h)) →
    ∀ ε > 0, Eventually fun t => g.total i σ t h < g.total i (g.keep i) t h + ε

structure Deviation where
  state : Nat
  player : Nat
  strategy : Nat

/-- Some history leads to the state, and there the player gains by playing the strategy once. -/
def Game.Tempts (g : Game) (d : Deviation) : Prop :=
  d.player < g.table.players ∧ d.strategy < g.table.strategies d.player ∧ ∃ h, g.Possible h ∧ g.state h = d.state ∧
    let once : Strategy := fun later => if later = h then surely d.strategy else g.keep d.player later
    ∃ ε > 0, Eventually fun t => g.total d.player (g.keep d.player) t h + ε < g.total d.player once t h

/-- The plan pays each player `payoffs`. It is subgame perfect, unless a deviation is claimed, which then pays. -/
def Holds (g : Game) (payoffs : Nat → Rat) (deviation : Option Deviation) : Prop :=
  (∀ i < g.table.players, ∀ ε > 0, Eventually fun t =>
    payoffs i - ε < g.total i (g.keep i) t [] ∧ g.total i (g.keep i) t [] < payoffs i + ε) ∧
  match deviation with
  | none => g.Perfect
  | some d => g.Tempts d ∧ ¬g.Perfect

end Repeated
