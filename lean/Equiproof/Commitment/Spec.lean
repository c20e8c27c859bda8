import Equiproof.Table.Terms

/-! # A leader's best commitment: the claim of the argument `commitment` -/

namespace Commitment
open Table

structure Claim where
  leader : Nat
  mix : Nat → Rat
  response : Nat
  payoffs : Nat → Rat

abbrev Claim.follower (c : Claim) : Nat := 1 - c.leader

def Claim.profile (c : Claim) : Profile := fun i => if i = c.leader then c.mix else surely c.response

/-- The leader announces a mixed strategy, and the follower plays a best reply to it, which may be mixed too. -/
def Follows (g : Game) (c : Claim) (x : Profile) : Prop :=
  IsMix (g.strategies c.leader) (x c.leader) ∧ g.Replies x c.follower

/-- The claim is such play, with these payoffs, and no other pays the leader more. So ties go her way. -/
def Holds (g : Game) (c : Claim) : Prop :=
  g.players = 2 ∧ c.leader < 2 ∧ Follows g c c.profile ∧ (∀ i < g.players, g.expects c.profile i = c.payoffs i) ∧
  ∀ x, Follows g c x → g.expects x c.leader ≤ c.payoffs c.leader

end Commitment
