import Equiproof.Cycles.Spec

/-! # The long-run average of a game on states: the claim of `states-average`

Some nodes are states, and only they count as time. A payoff is the limit of what is expected from the first `n` states,
divided by `n`. A bound on it is a bound on the limit inferior or superior. So play that ends has the average 0. -/

namespace States

/-- What `pay` is expected to bring until play has visited `n` states and comes to another, within the next `t` nodes. -/
def Game.during (g : Game) (isState : Nat → Bool) (s : Play) (pay : Nat → Rat) : (t n : Nat) → History → (v : Nat) → Rat
  | 0, _, _, _ => 0
  | t + 1, n, h, v => if isState v ∧ n = 0 then 0 else pay v + ∑ e < (g.node v).moves.edges,
      (g.node v).moves.odds (s h v) e * g.during isState s pay t (if isState v then n - 1 else n) ((v, e) :: h) ((g.node v).next e)

/-- From `v` on, play by `s` has at least this average. For an upper bound, negate the pay and the bound. -/
def Game.Averages (g : Game) (isState : Nat → Bool) (s : Play) (pay : Nat → Rat) (h : History) (v : Nat) (bound : Rat) : Prop :=
  ∀ c < bound, Eventually fun n => Eventually fun t => n * c ≤ g.during isState s pay t n h v

/-- Whatever both players do, their averages add up to `mean`. -/
def Game.AveragesAddUp (g : Game) (isState : Nat → Bool) (mean : Rat) : Prop :=
  ∀ s : Play, (∀ h, ∀ v < g.size, (g.node v).moves.Allows (s h v)) → ∀ sign : Rat, ∀ h, ∀ v < g.size,
    g.Averages isState s (fun w => sign * ((g.node w).pay 0 + (g.node w).pay 1)) h v (sign * mean)

structure AverageClaim where
  profile : Profile
  lower : Rat
  upper : Rat
  /-- The bounds from each node on, which the answer gives as the states' values. -/
  least : Nat → Rat
  most : Nat → Rat
  /-- The sum of the averages, if there are two players. -/
  sum : Rat

/-- There is one player, or two who are opposed. After any history, the average of player 0 is at least `least` whatever the
side that wants it small does, and at most `most` whatever the side that wants it large does. -/
def AverageHolds (g : Game) (isState : Nat → Bool) (c : AverageClaim) : Prop :=
  g.Admits c.profile ∧ (g.players = 1 ∨ g.players = 2 ∧ g.AveragesAddUp isState c.sum) ∧
  c.lower ≤ c.least 0 ∧ c.most 0 ≤ c.upper ∧ ∀ h, ∀ v < g.size,
    (∀ s, g.Deviates c.profile (if g.minimize then 0 else 1) s →
      g.Averages isState s (fun w => (g.node w).pay 0) h v (c.least v)) ∧
    ∀ s, g.Deviates c.profile (if g.minimize then 1 else 0) s →
      g.Averages isState s (fun w => -(g.node w).pay 0) h v (-c.most v)

end States
