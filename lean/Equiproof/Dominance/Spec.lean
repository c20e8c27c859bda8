import Equiproof.Table.Terms

/-! # Iterated dominance in a table: the claim of the argument `dominance` -/

namespace Dominance
open Table

/-- The strategies that are left, each as a player and a strategy of hers. -/
abbrev Left := List (Nat × Nat)

def everything (g : Game) : Left := (List.range g.players).flatMap fun i => (List.range (g.strategies i)).map (i, ·)

/-- In this cell, all but player `i` play strategies that are left. -/
def Faces (g : Game) (left : Left) (i : Nat) (s : List Nat) : Prop :=
  IsCell g.shape s ∧ ∀ j < g.players, j ≠ i → (j, s.getD j 0) ∈ left

/-- `y` is a mix of player `i`'s strategies that are left, and dominates her strategy `a`. -/
def Dominates (g : Game) (weak : Bool) (left : Left) (i : Nat) (y : Nat → Rat) (a : Nat) : Prop :=
  let better s := g.payoff i (s.set i a) < g.against i y s
  IsMix (g.strategies i) y ∧ (∀ b < g.strategies i, y b ≠ 0 → (i, b) ∈ left) ∧
  if weak then (∀ s, Faces g left i s → g.payoff i (s.set i a) ≤ g.against i y s) ∧ ∃ s, Faces g left i s ∧ better s
  else ∀ s, Faces g left i s → better s

structure Removal where
  player : Nat
  strategy : Nat
  mix : Nat → Rat

def removed (round : List Removal) : Left := round.map fun r => (r.player, r.strategy)

def after (left : Left) (round : List Removal) : Left := left.filter (· ∉ removed round)

/-- Each round removes something, and just what is dominated at its start. After the last, nothing is dominated. -/
def Course (g : Game) (weak : Bool) (left : Left) : List (List Removal) → Prop
  | [] => ∀ i a, (i, a) ∈ left → ∀ y, ¬Dominates g weak left i y a
  | round :: later =>
    round ≠ [] ∧ (∀ r ∈ round, (r.player, r.strategy) ∈ left ∧ Dominates g weak left r.player r.mix r.strategy) ∧
    (∀ i a, (i, a) ∈ after left round → ∀ y, ¬Dominates g weak left i y a) ∧
    Course g weak (after left round) later

def Holds (g : Game) (weak : Bool) (rounds : List (List Removal)) : Prop := Course g weak (everything g) rounds

end Dominance
