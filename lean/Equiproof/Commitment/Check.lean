import Equiproof.Commitment.Spec
import Equiproof.Table.Pair

/-! # The checker for `commitment`: multipliers bound what the leader gets by bringing about each response -/

namespace Commitment
open Table

structure Response where
  /-- It is a best reply to no announcement at all. -/
  never : Bool
  multipliers : Nat → Rat
  deriving Inhabited

/-- The multiples of what the follower `o` gains by `b` over each other strategy, against the leader's `a`. -/
def lead (g : Game) (o : Nat) (multipliers : Nat → Rat) (b a : Nat) : Rat :=
  sparseMean (g.strategies o) multipliers fun c => g.pay o b a - g.pay o c a

def check (g : Game) (c : Claim) (e : Nat → Response) : Verdict :=
  let (p, o) := (c.leader, c.follower)
  need (g.players = 2 ∧ p < 2 ∧ c.response < g.strategies o) "the leader or the response does not fit the table" <|
  need (IsMix (g.strategies p) c.mix) "the leader's mix is not a distribution" <|
  need (∀ i < g.players, g.expects c.profile i = c.payoffs i) "a player does not get the claimed payoff" <|
  let earned := g.earns o p c.mix c.response
  need (∀ b < g.strategies o, g.earns o p c.mix b ≤ earned) "the response is not a best one" <|
  need (∀ b < g.strategies o, ∀ c < g.strategies o, 0 ≤ (e b).multipliers c) "a multiplier is negative" <|
  need (∀ b < g.strategies o, ∀ a < g.strategies p,
      if (e b).never then lead g o (e b).multipliers b a < 0 else g.pay p a b + lead g o (e b).multipliers b a ≤ c.payoffs p)
    "the multipliers leave the leader more than the claimed payoff" .accepted

theorem lead_nonneg {g : Game} {p o b : Nat} {x multipliers : Nat → Rat} (best : g.Best o p x b)
    (nonneg : ∀ c < g.strategies o, 0 ≤ multipliers c) : 0 ≤ ∑ a < g.strategies p, x a * lead g o multipliers b a := by
  simp only [lead, sparseMean_eq]
  rw [mean_comm]
  refine sum_nonneg fun c hc => Rat.mul_nonneg (nonneg c hc) ?_
  have := (Rat.le_iff_sub_nonneg _ _).1 (best c hc)
  rw [Game.earns, Game.earns, ← sum_difference] at this
  exact Rat.le_trans this (sum_le fun _ _ => by clear this nonneg; grind)

theorem sound (g : Game) (c : Claim) (e : Nat → Response) (h : check g c e = .accepted) : Holds g c := by
  simp only [check, need_accepted, and_true] at h
  obtain ⟨⟨two, leads, exists_⟩, mix, paid, best, nonneg, capped⟩ := h
  have roles : c.follower + c.leader = 1 := by unfold Claim.follower; omega
  refine ⟨two, leads, ?_, paid, fun x ⟨mix, replies⟩ => ?_⟩
  · simp only [Follows, g.replies_iff two roles, Claim.profile, if_true, if_neg (show c.follower ≠ c.leader by omega)]
    refine ⟨mix, isMix_surely exists_, fun b _ used => ?_⟩
    obtain rfl : b = c.response := by simpa [surely] using used
    exact best
  · obtain ⟨reply, best⟩ := (g.replies_iff two roles).1 replies
    simp only [g.expects_pair two (Nat.add_comm .. ▸ roles), Game.earns]
    rw [mean_comm]
    refine reply.used_le fun b hb used => ?_
    have ahead := lead_nonneg (best b hb used) (nonneg b hb)
    have capped := capped b hb
    cases never : (e b).never <;> simp only [never, if_true, Bool.false_eq_true, if_false] at capped
    · have := mix.mean_le capped
      simp only [Rat.mul_add, sum_add] at this
      exact Rat.le_trans (by simpa only [Rat.add_zero] using Rat.add_le_add_left.2 ahead) this
    · have := mix.mean_lt_mean (g := fun _ => 0) fun a ha _ => capped a ha
      rw [mix.mean_const] at this
      exact absurd this (Rat.not_lt.2 ahead)

end Commitment
