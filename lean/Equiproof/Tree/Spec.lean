import Equiproof.Basic

/-! # Game trees: the game, and the claims of the argument `tree` -/

namespace Tree

/-- Any node may pay each player something. An inner one lies in an information set, and has a child for each action. -/
inductive Node
  | leaf (pay : Nat → Rat)
  | inner (pay : Nat → Rat) (set : Nat) (child : Nat → Node)

structure Game where
  players : Nat
  sets : Nat
  /-- Who moves at an information set; `none` is chance. -/
  mover : Nat → Option Nat
  actions : Nat → Nat
  /-- At a set of chance, the probability of each action. -/
  chance : Nat → Nat → Rat
  root : Node

/-- For each information set of a player, the probability of each action. -/
abbrev Behaviour := Nat → Nat → Rat

def Game.odds (g : Game) (b : Behaviour) (set : Nat) : Nat → Rat :=
  if g.mover set = none then g.chance set else b set

/-- What player `i` expects from a node on, when all follow `b`. -/
def Game.expects (g : Game) (b : Behaviour) (i : Nat) : Node → Rat
  | .leaf pay => pay i
  | .inner pay set child => pay i + ∑ a < g.actions set, g.odds b set a * g.expects b i (child a)

/-- `d` is `b`, but with any behaviour strategy for player `i`. -/
def Game.Deviates (g : Game) (b : Behaviour) (i : Nat) (d : Behaviour) : Prop :=
  (∀ set, g.mover set ≠ some i → d set = b set) ∧
  ∀ set < g.sets, g.mover set = some i → IsMix (g.actions set) (d set)

/-- From this node on, no player gains by any lottery over behaviour strategies. A lottery of one is a behaviour
strategy, and a lottery over pure plans is a mixed strategy. -/
def Game.Stable (g : Game) (b : Behaviour) (node : Node) : Prop :=
  ∀ i < g.players, ∀ n p (d : Nat → Behaviour), IsMix n p → (∀ k < n, g.Deviates b i (d k)) →
    ∑ k < n, p k * g.expects (d k) i node ≤ g.expects b i node

/-- `p` holds at this node and at all below it. -/
def Game.Everywhere (g : Game) (p : Node → Prop) : Node → Prop
  | .leaf pay => p (.leaf pay)
  | .inner pay set child => p (.inner pay set child) ∧ ∀ a < g.actions set, g.Everywhere p (child a)

/-- How many nodes of an information set lie at or below a node. -/
def Game.meets (g : Game) (set : Nat) : Node → Nat
  | .leaf _ => 0
  | .inner _ own child =>
    (if own = set then 1 else 0) + ((List.range (g.actions own)).map fun a => g.meets set (child a)).sum

/-- A subgame starts at a node if each player's information set lies wholly inside its subtree, or wholly outside. -/
def Game.Subgame (g : Game) (node : Node) : Prop :=
  ∀ set < g.sets, g.mover set ≠ none → g.meets set node = 0 ∨ g.meets set node = g.meets set g.root

structure Claim where
  strategies : Behaviour
  payoffs : Nat → Rat
  subgamePerfect : Bool

/-- The strategies are a Nash equilibrium with these payoffs; and if so claimed, an equilibrium of every subgame. -/
def Holds (g : Game) (c : Claim) : Prop :=
  (∀ set < g.sets, IsMix (g.actions set) (g.odds c.strategies set)) ∧
  (∀ i < g.players, g.expects c.strategies i g.root = c.payoffs i) ∧
  g.Stable c.strategies g.root ∧
  (c.subgamePerfect → g.Everywhere (fun node => g.Subgame node → g.Stable c.strategies node) g.root)

end Tree
