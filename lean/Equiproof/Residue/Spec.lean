import Equiproof.Cycles.Spec

/-! # The value of a game on states modulo a number: the claim of `states-residue` -/

namespace States

/-- The denominator of `x` has an inverse modulo `modulus`, and the numerator times that leaves `residue`. -/
def HasResidue (x : Rat) (modulus residue : Nat) : Prop :=
  ∃ inverse : Int, x.den * inverse % modulus = 1 ∧ x.num * inverse % modulus = residue

/-- From `v` on, the exact value is `x`, and the profile is best: player 0 gets at least `x` whatever the side that wants
it small does, and at most `x` whatever the side that wants it large does. -/
def Game.IsWorth (g : Game) (endless : Endless) (p : Profile) (h : History) (v : Nat) (x : Rat) : Prop :=
  (∀ s, g.Deviates p (if g.minimize then 0 else 1) s → g.Secures s (fun w => (g.node w).pay 0) endless h v (.finite x)) ∧
  ∀ s, g.Deviates p (if g.minimize then 1 else 0) s → g.Secures s (fun w => -(g.node w).pay 0) endless.neg h v (.finite (-x))

structure ResidueClaim where
  modulus : Nat
  residue : Nat
  /-- The answer's moves. -/
  profile : Profile
  /-- The residue of each node, if the proof gives them. -/
  each : Option (Nat → Nat)

/-- The game's value is a fraction, and has the claimed residue. So has the value of each node, after any history. -/
def ResidueHolds (g : Game) (endless : Endless) (c : ResidueClaim) : Prop :=
  g.Admits c.profile ∧ (∃ x, g.IsWorth endless c.profile [] 0 x ∧ HasResidue x c.modulus c.residue) ∧
  ∀ residue ∈ c.each, ∀ h, ∀ v < g.size, ∃ x, g.IsWorth endless c.profile h v x ∧ HasResidue x c.modulus (residue v)

end States
