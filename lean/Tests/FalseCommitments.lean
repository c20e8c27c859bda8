import Equiproof.BayesianCommitment.Check

/-! # False claims about a commitment in a tree -/

namespace FalseClaims
open BayesianCommitment

/-- Sets 0, 1 and 2 are those of chance, the leader and the follower. The follower likes to match the leader's action. -/
def announced : Tree.Game :=
  let leaf (a r : Nat) := Tree.Node.leaf #[(#[2, 4, 1, 3] : Array Rat).at (2 * a + r), if a = r then 1 else 0].at
  ⟨2, 3, fun set => if set = 0 then none else some (set - 1), fun set => if set = 0 then 1 else 2, fun _ _ => 1,
    .inner (fun _ => 0) 0 fun _ => .inner (fun _ => 0) 1 fun a => .inner (fun _ => 0) 2 (leaf a)⟩

def announcing (mix : Nat → Rat) (payoffs : Array Rat) : Claim := ⟨0, update (fun _ => surely 1) 1 mix, payoffs.at⟩

theorem halves : Holds announced (announcing (fun _ => 1 / 2) #[7 / 2, 1 / 2]) :=
  sound _ _ (.split 2 fun r => .bound false [⟨2, 1, 0, r / 2⟩]) (by decide +kernel)

/-- The best pure announcement earns less than that mix. -/
theorem pureAnnouncement : ¬Holds announced (announcing (surely 1) #[3, 1]) := fun h =>
  absurd (h.2.2.2.2 _ halves.2.2.1) (by decide +kernel)

/-- The leader would earn more from a reply that is not a best one. -/
theorem wishfulReply : ¬Holds announced (announcing (surely 0) #[4, 0]) := fun h =>
  absurd (halves.2.2.2.2 _ h.2.2.1) (by decide +kernel)

end FalseClaims
