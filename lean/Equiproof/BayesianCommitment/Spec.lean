import Equiproof.Tree.Spec

/-! # A leader's best commitment in a tree: the claim of the argument `bayesian-commitment`

The claim makes sense for any tree of two players, so the shape that the check needs is no part of it. -/

namespace BayesianCommitment
open Tree

structure Claim where
  leader : Nat
  strategies : Behaviour
  payoffs : Nat → Rat

abbrev Claim.follower (c : Claim) : Nat := 1 - c.leader

/-- The leader announces a behaviour strategy, and the follower plays a best reply to it, which may be mixed too. -/
def Follows (g : Game) (follower : Nat) (b : Behaviour) : Prop :=
  (∀ set < g.sets, IsMix (g.actions set) (g.odds b set)) ∧
  ∀ d, g.Deviates b follower d → g.expects d follower g.root ≤ g.expects b follower g.root

/-- The claim is such play, with these payoffs, and no other pays the leader more. So ties go her way. -/
def Holds (g : Game) (c : Claim) : Prop :=
  g.players = 2 ∧ c.leader < 2 ∧ Follows g c.follower c.strategies ∧
  (∀ i < g.players, g.expects c.strategies i g.root = c.payoffs i) ∧
  ∀ b, Follows g c.follower b → g.expects b c.leader g.root ≤ c.payoffs c.leader

end BayesianCommitment
