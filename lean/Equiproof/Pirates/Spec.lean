import Equiproof.Basic

/-! # The pirates' split: the game, and the claim of the argument `pirates`

Here pirates count from the most junior, who is 0. So when pirate `n` proposes, the voters are `0, …, n - 1`. -/

namespace Pirates

inductive Majority | strict | half | atLeast (p q : Nat) | votes (needed : Nat → Nat)
inductive Ties | senior | junior | random | cautious

/-- The coins for each voter. The proposer keeps the rest. -/
abbrev Offer := Nat → Nat
/-- Each pirate's share, or `none` for one who is not aboard in the end. -/
abbrev Outcome := Nat → Option Rat

structure Game where
  count : Nat
  coins : Nat
  majority : Majority
  merciful : Bool
  ties : Ties
  /-- An offer by the most senior pirate, if the question is how all vote on it. -/
  offer : Option Offer

def Game.needed (g : Game) (crew : Nat) : Nat :=
  match g.majority with
  | .strict => crew / 2 + 1
  | .half => (crew + 1) / 2
  | .atLeast p q => (crew * p + q - 1) / q
  | .votes needed => needed crew

/-- A pirate wants first to live, then gold, and then to see others drown, unless merciful. -/
def Game.agrees (g : Game) (ifItFails : Option Rat) (offered : Nat) : Bool :=
  match ifItFails with
  | none => true
  | some share => share < offered ∨ g.merciful ∧ share = offered

def spent (n : Nat) (o : Offer) : Nat := ((List.range n).map o).sum

/-- Pirate `n` can afford `o`, and with the proposer's own vote it passes. If it failed, `fallback` would follow. -/
def Game.Passes (g : Game) (n : Nat) (fallback : Outcome) (o : Offer) : Prop :=
  (∀ i ≥ n, o i = 0) ∧ spent n o ≤ g.coins ∧
  g.needed (n + 1) ≤ 1 + _root_.count n fun i => g.agrees (fallback i) (o i)

def Game.Best (g : Game) (n : Nat) (fallback : Outcome) (o : Offer) : Prop :=
  g.Passes n fallback o ∧ ∀ other, g.Passes n fallback other → spent n o ≤ spent n other

/-- What the tie rule gives each of `n` voters, when the proposer may make any of the `best` offers. -/
def Ties.Gives (n : Nat) (best : Offer → Prop) (share : Nat → Rat) : Ties → Prop
  -- The offer that gives most to the most senior voter, then to the next, and so on.
  | senior => ∃ o, best o ∧ (∀ i < n, share i = o i) ∧ ∀ p, best p → ∀ i, (∀ j > i, p j = o j) → p i ≤ o i
  | junior => ∃ o, best o ∧ (∀ i < n, share i = o i) ∧ ∀ p, best p → ∀ i, (∀ j < i, p j = o j) → p i ≤ o i
  -- The mean over all best offers.
  | random => ∃ all : List Offer, all.Nodup ∧ (∀ o, o ∈ all ↔ best o) ∧
      ∀ i < n, share i = ((all.map (· i)).sum : Nat) / (all.length : Nat)
  -- The least that any best offer gives.
  | cautious => ∀ i < n, (∃ o, best o ∧ share i = o i) ∧ ∀ o, best o → share i ≤ o i

/-- When pirate `n` proposes, the outcome is `next`. Either nothing passes, or a best offer stands. -/
def Game.Step (g : Game) (n : Nat) (fallback next : Outcome) : Prop :=
  ((¬∃ o, g.Passes n fallback o) ∧ next = fallback) ∨
  ∃ o share, g.Best n fallback o ∧ g.ties.Gives n (g.Best n fallback) share ∧
    next = fun i => if i < n then some (share i) else if i = n then some (g.coins - spent n o : Nat) else none

/-- `outcome n` is what the `n` most junior pirates get when they are alone. -/
def Game.Solves (g : Game) (outcome : Nat → Outcome) : Prop :=
  outcome 0 = (fun _ => none) ∧ ∀ n < g.count, g.Step n (outcome n) (outcome (n + 1))

structure Claim where
  shares : Outcome
  unique : Bool
  votes : Nat → Bool

def Holds (g : Game) (c : Claim) : Prop :=
  ∃ outcome, g.Solves outcome ∧
    (∀ i < g.count, c.shares i = outcome g.count i) ∧
    -- `unique` says whether the most senior proposer who lives has just one best offer.
    (∀ n < g.count, (∃ o, g.Passes n (outcome n) o) → (∀ m < g.count, n < m → ¬∃ o, g.Passes m (outcome m) o) →
      (c.unique ↔ ∀ o p, g.Best n (outcome n) o → g.Best n (outcome n) p → o = p)) ∧
    ∀ o ∈ g.offer, ∀ i < g.count, c.votes i = g.agrees (outcome (g.count - 1) i) (o i)

end Pirates
