import Equiproof.Basic

/-! # Games on states: the game, and the claim of the argument `states-acyclic`

A game is a graph, and play starts at node 0. Every player sees all that has happened. -/

namespace States

/-- How play leaves a node. -/
inductive Moves
  | stop
  | chance (edges : Nat) (probability : Nat → Rat)
  | choose (player edges : Nat)
  /-- Player 0 picks a row and player 1 a column, at once. The edges go row by row. -/
  | together (rows columns : Nat)

structure Node where
  /-- What each player earns on coming here. -/
  pay : Nat → Rat
  moves : Moves
  /-- Where each edge leads. -/
  next : Nat → Nat

structure Game where
  players : Nat
  size : Nat
  node : Nat → Node
  /-- Whether all payoffs are costs. -/
  minimize : Bool

/-- Each player wants to make `sign * payoff` large. -/
def Game.sign (g : Game) : Rat := if g.minimize then -1 else 1

def Moves.edges : Moves → Nat
  | stop => 0
  | chance n _ | choose _ n => n
  | together rows columns => rows * columns

/-- The chance of an edge, if each player `i` draws by `x i`. -/
def Moves.odds (x : Nat → Nat → Rat) (edge : Nat) : Moves → Rat
  | stop => 0
  | chance _ p => p edge
  | choose i _ => x i edge
  | together _ columns => x 0 (edge / columns) * x 1 (edge % columns)

def Moves.Allows (x : Nat → Nat → Rat) : Moves → Prop
  | stop => True
  | chance n p => IsMix n p
  | choose i n => IsMix n (x i)
  | together rows columns => IsMix rows (x 0) ∧ IsMix columns (x 1)

/-- The nodes that play has left so far, each with the edge that it took. -/
abbrev History := List (Nat × Nat)

/-- A behaviour strategy for all: given the history and the node, each player's chance of each move. -/
abbrev Play := History → Nat → Nat → Nat → Rat

/-- The mean of `reward`, summed over the next `t` nodes, plus `final` at the node after them if play gets there. -/
def Game.mean (g : Game) (s : Play) (reward final : Nat → Rat) : (t : Nat) → History → (v : Nat) → Rat
  | 0, _, v => final v
  | t + 1, h, v => reward v + ∑ e < (g.node v).moves.edges,
      (g.node v).moves.odds (s h v) e * g.mean s reward final t ((v, e) :: h) ((g.node v).next e)

/-- What player `i` expects from the next `t` nodes. -/
def Game.expects (g : Game) (s : Play) (i : Nat) := g.mean s (fun v => (g.node v).pay i) (fun _ => 0)

/-- The claimed strategies, which look only at the node. -/
structure Profile where
  move : Nat → Nat
  /-- Where two move at once, each one's chances. -/
  mix : Nat → Nat → Nat → Rat

def Game.draws (g : Game) (p : Profile) (v i : Nat) : Nat → Rat :=
  match (g.node v).moves with
  | .together .. => p.mix v i
  | _ => surely (p.move v)

def Game.follow (g : Game) (p : Profile) : Play := fun _ => g.draws p

/-- Every edge leads to a node, and the profile gives a legal move at each. -/
def Game.Admits (g : Game) (p : Profile) : Prop :=
  0 < g.size ∧ ∀ v < g.size, (g.node v).moves.Allows (g.draws p v) ∧ ∀ e < (g.node v).moves.edges, (g.node v).next e < g.size

/-- In `s` player `i` has any behaviour strategy, and the others follow the profile. -/
def Game.Deviates (g : Game) (p : Profile) (i : Nat) (s : Play) : Prop :=
  ∀ h, ∀ v < g.size, (g.node v).moves.Allows (s h v) ∧ ∀ j ≠ i, s h v j = g.draws p v j

/-- No path from `v` has more than `t` nodes. -/
def Game.Ends (g : Game) : (t v : Nat) → Prop
  | 0, _ => False
  | t + 1, v => ∀ e < (g.node v).moves.edges, g.Ends t ((g.node v).next e)

structure Claim where
  profile : Profile
  payoffs : Nat → Rat

/-- All play ends, and the profile pays what is claimed. After any history, no player gains by any lottery over
behaviour strategies. Of equally good moves, the profile takes the first. -/
def AcyclicHolds (g : Game) (c : Claim) : Prop :=
  g.Admits c.profile ∧ ∃ t, (∀ v < g.size, g.Ends t v) ∧ ∀ i < g.players,
    let gain s h v := g.sign * g.expects s i t h v
    let kept := gain (g.follow c.profile)
    g.expects (g.follow c.profile) i t [] 0 = c.payoffs i ∧
    ∀ h, ∀ v < g.size,
      (∀ n p (s : Nat → Play), IsMix n p → (∀ k < n, g.Deviates c.profile i (s k)) →
        ∑ k < n, p k * gain (s k) h v ≤ kept h v) ∧
      ∀ n, (g.node v).moves = .choose i n → ∀ e < c.profile.move v,
        kept h ((g.node v).next e) < kept h ((g.node v).next (c.profile.move v))

end States
