import Equiproof.States.Spec

/-! # Games on states with cycles: the claims of `states-value` and `states-equilibrium`

Play may go on for ever. A payoff is then the limit of what is expected from the first `t` nodes, and a bound on it is
a bound on the limit inferior or superior. The definitions spell this out, so they need no real numbers. -/

namespace States

inductive Extended | minusInf | finite (x : Rat) | inf
  deriving DecidableEq

def Extended.neg : Extended → Extended
  | minusInf => inf | finite x => finite (-x) | inf => minusInf

def Extended.Above (c : Rat) : Extended → Prop
  | minusInf => False | finite x => c < x | inf => True

/-- What play that never ends is worth: what was paid on the way, or more or less than any number. -/
inductive Endless | paid | inf | minusInf
  deriving DecidableEq

def Endless.neg : Endless → Endless
  | paid => paid | inf => minusInf | minusInf => inf

def Eventually (p : Nat → Prop) : Prop := ∃ start, ∀ t ≥ start, p t

/-- The chance that play is still going on tends to 0. -/
def Game.Stops (g : Game) (s : Play) (h : History) (v : Nat) : Prop :=
  ∀ ε > 0, Eventually fun t => g.mean s (fun _ => 0) (fun _ => 1) t h v < ε

/-- From `v` on, play by `s` is worth at least `c` to someone who gets `pay` at each node. -/
def Game.Reaches (g : Game) (s : Play) (pay : Nat → Rat) (endless : Endless) (h : History) (v : Nat) (c : Rat) : Prop :=
  let earns := Eventually fun t => c ≤ g.mean s pay (fun _ => 0) t h v
  match endless with
  | .paid => earns
  | .inf => g.Stops s h v → earns
  | .minusInf => g.Stops s h v ∧ earns

/-- It reaches each number below the bound. For an upper bound, negate the pay, `endless` and the bound. -/
def Game.Secures (g : Game) (s : Play) (pay : Nat → Rat) (endless : Endless) (h : History) (v : Nat) (bound : Extended) : Prop :=
  ∀ c, bound.Above c → g.Reaches s pay endless h v c

structure ValueClaim where
  profile : Profile
  lower : Extended
  upper : Extended

/-- `states-value`: the payoff of player 0 is at least `lower` whatever the side that wants it small does, and at most
`upper` whatever the side that wants it large does. In a game of one player, player 1 never moves. -/
def ValueHolds (g : Game) (endless : Endless) (c : ValueClaim) : Prop :=
  g.Admits c.profile ∧
  (∀ s, g.Deviates c.profile (if g.minimize then 0 else 1) s →
    g.Secures s (fun v => (g.node v).pay 0) endless [] 0 c.lower) ∧
  (∀ s, g.Deviates c.profile (if g.minimize then 1 else 0) s →
    g.Secures s (fun v => -(g.node v).pay 0) endless.neg [] 0 c.upper.neg)

/-- `states-equilibrium`: after any history the profile gives each player a value, which no behaviour strategy of hers
betters. Unless endless play is worth what was paid, all such play stops. -/
def EquilibriumHolds (g : Game) (endless : Endless) (c : Claim) : Prop :=
  let rule : Endless := if endless = .paid then .paid else .minusInf
  g.Admits c.profile ∧ ∀ i < g.players, ∃ value : Nat → Rat, value 0 = c.payoffs i ∧ ∀ h, ∀ v < g.size,
    g.Secures (g.follow c.profile) (fun w => g.sign * (g.node w).pay i) rule h v (.finite (g.sign * value v)) ∧
    ∀ s, g.Deviates c.profile i s →
      g.Secures s (fun w => -g.sign * (g.node w).pay i) rule h v (.finite (-g.sign * value v))

end States
