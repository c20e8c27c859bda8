import Equiproof.Maximin.Spec
import Equiproof.Table.Cells
import Equiproof.Table.Check

/-! # The checker for `maximin`: a mix that earns so much against everything, and a threat that allows no more -/

namespace Maximin
open Table

def check (g : Game) (c : Claim) (threats : Nat → Nat → Rat) : Verdict := .all g.players fun i =>
  let (m, n) := (g.strategies i, g.profiles i)
  need (IsMix m (c.strategies i) ∧ IsMix n (threats i)) "a strategy or a threat is not a distribution" <|
  let (mix, threat) := (scale m (c.strategies i), scale n (threats i))
  need (∀ k < n, c.payoffs i ≤ sparseMean m mix.weights.at (fun a => g.payoff i (g.versus i k a)) / mix.denominator)
    "a strategy does not secure the claimed payoff" <|
  need (∀ a < m, sparseMean n threat.weights.at (fun k => g.payoff i (g.versus i k a)) / threat.denominator ≤ c.payoffs i)
    "a strategy earns more than the claimed payoff against the threat" .accepted

theorem sound (g : Game) (c : Claim) (threats) (h : check g c threats = .accepted) : Holds g c := by
  simp only [check, Verdict.all_accepted, need_accepted, and_true, sparseMean_eq, scale_mean] at h
  intro i hi
  obtain ⟨⟨mix, threat⟩, secure, held⟩ := h i hi
  refine ⟨mix, fun n p s hp cells => hp.le_mean fun k hk => ?_, fun y hy => ?_⟩
  · obtain ⟨k, hk, e⟩ := (cells k hk).versus i
    simpa only [Game.against, e] using secure k hk
  · obtain ⟨a, ha, _⟩ := hy.exists_used
    obtain ⟨k, hk, _, le⟩ := threat.exists_le_mean fun k => g.against i y (g.versus i k a)
    refine ⟨_, g.isCell_versus hk ha, Rat.le_trans le ?_⟩
    simp only [Game.against, Game.versus_set]
    rw [mean_comm]
    exact hy.mean_le held

end Maximin
