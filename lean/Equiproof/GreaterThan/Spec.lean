import Equiproof.Basic

/-! # Greater Than: the game, and the claims of its arguments

A secret is drawn from `1, …, n`. The seats take turns to call ever larger numbers up to `n`, until one calls the
secret or more, and so busts. A list of calls has the latest first. -/

namespace GreaterThan

inductive Goal | points | survive
inductive Ties | low | high

structure Game where
  n : Nat
  players : Nat
  goal : Goal
  ties : Ties

def last (calls : List Nat) : Nat := calls.headD 0

def Game.mover (g : Game) (calls : List Nat) : Nat := calls.length % g.players

/-- A seat's last call minus the call just before it, or 0 if it made none. -/
def Game.step (g : Game) (seat : Nat) : List Nat → Rat
  | [] => 0
  | call :: earlier => if g.mover earlier = seat then call - last earlier else g.step seat earlier

/-- A seat's payoff from a round whose last call bust. -/
def Game.score (g : Game) (seat secret : Nat) (calls : List Nat) : Rat :=
  match g.goal with
  | .points => if g.mover calls.tail = seat then secret - last calls else g.step seat calls
  | .survive => if g.mover calls.tail = seat then 0 else 1

/-- A behaviour strategy: given all calls so far, the chance to raise the last by `1 + d`. -/
abbrev Strategy := (calls : List Nat) → (d : Nat) → Rat

def Game.Allows (g : Game) (s : Strategy) : Prop := ∀ calls, last calls < g.n → IsMix (g.n - last calls) (s calls)

/-- A seat's mean payoff for one secret, when play goes on from `calls` by `s`. -/
def Game.play (g : Game) (s : Strategy) (seat secret : Nat) (calls : List Nat) : Rat :=
  if secret ≤ last calls then g.score seat secret calls
  else ∑ d < g.n - last calls, s calls d * g.play s seat secret ((last calls + 1 + d) :: calls)
termination_by secret - last calls
decreasing_by simp only [last, List.headD_cons] at *; omega

/-- The same for a secret of which it is only known that it is above `x`. -/
def Game.expects (g : Game) (s : Strategy) (seat x : Nat) (calls : List Nat) : Rat :=
  (∑ k < g.n - x, g.play s seat (x + 1 + k) calls) / (g.n - x : Nat)

/-- A *rule* names a call for each last call. -/
abbrev Game.IsRule (g : Game) (rule : Nat → Nat) : Prop := ∀ x < g.n, x < rule x ∧ rule x ≤ g.n

def follow (rule : Nat → Nat) : Strategy := fun calls => surely (rule (last calls) - (last calls + 1))

/-- One seat plays `own`, and all others follow a rule. -/
def Game.against (g : Game) (others : Nat → Nat) (seat : Nat) (own : Strategy) : Strategy :=
  fun calls => if g.mover calls = seat then own calls else follow others calls

def Game.prefers (g : Game) (call other : Nat) : Bool :=
  match g.ties with | .low => call ≤ other | .high => other ≤ call

/-- After any calls, no strategy earns the mover more than `rule` does. Of equally good calls it takes the preferred. -/
def Game.BestAgainst (g : Game) (rule others : Nat → Nat) : Prop :=
  g.IsRule rule ∧ ∀ calls, last calls < g.n →
    let seat := g.mover calls
    let earns own := g.expects (g.against others seat own) seat (last calls)
    (∀ own, g.Allows own → earns own calls ≤ earns (follow rule) calls) ∧
    ∀ call ≤ g.n, last calls < call → earns (follow rule) (call :: calls) = earns (follow rule) calls →
      g.prefers (rule (last calls)) call

def Game.Pays (g : Game) (rule : Nat → Nat) (payoffs : Nat → Rat) : Prop :=
  ∀ seat < g.players, g.expects (follow rule) seat 0 [] = payoffs seat

/-- `greater-than`: the calls are an equilibrium from every position on, with these payoffs. -/
def Holds (g : Game) (calls : Nat → Nat) (payoffs : Nat → Rat) : Prop := g.BestAgainst calls calls ∧ g.Pays calls payoffs

/-- The rule to raise by a fraction `f` of what is left, rounded, and by 1 at least. -/
def Game.folk (g : Game) (f : Rat) (x : Nat) : Nat := x + max 1 (f * (g.n - x : Nat) + 1 / 2).floor.toNat

/-- `greater-than-fraction`: what that rule pays, the best reply to it, and what the reply earns the first seat. -/
def FractionHolds (g : Game) (f : Rat) (payoffs : Nat → Rat) (replies : Nat → Nat) (replyValue : Rat) : Prop :=
  g.IsRule (g.folk f) ∧ g.Pays (g.folk f) payoffs ∧ g.BestAgainst replies (g.folk f) ∧
  g.expects (g.against (g.folk f) 0 (follow replies)) 0 0 [] = replyValue

/-- `greater-than-round`: the points of one round. -/
def RoundHolds (g : Game) (secret : Nat) (calls : List Nat) (scores : Nat → Rat) : Prop :=
  ∀ seat < g.players, { g with goal := .points }.score seat secret calls = scores seat

end GreaterThan
