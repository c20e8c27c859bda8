import Equiproof.Pure.Spec
import Equiproof.Table.Cells

/-! # The checker for `pure`: it makes the list itself -/

namespace PureEquilibria
open Table
open Correlated (cell cells)

def stable (g : Game) (s : List Nat) : Bool :=
  ∀ i < g.players, ∀ a < g.strategies i, g.payoff i (s.set i a) ≤ g.payoff i s

def check (g : Game) (listed : List Nat) : Verdict :=
  need (listed = (List.range (cells g.shape)).filter fun k => stable g (cell g.shape k))
    "the list is not that of the pure equilibria" .accepted

theorem stable_iff {g : Game} {s : List Nat} (h : IsCell g.shape s) : stable g s ↔ g.IsEquilibrium (profile s) := by
  rw [stable, decide_eq_true_iff]
  refine forall_congr' fun i => forall_congr' fun hi => ?_
  have kept : g.expects (profile s) i = g.payoff i s := h.mean fun k _ => by rw [Nat.zero_add, profile]
  have left (y) : g.expects (update (profile s) i y) i = g.against i y s := by
    rw [Game.expects, h.mean_but hi fun k _ ne => by rw [Nat.zero_add, update_other ne, profile]]
    simp only [Nat.zero_add, update_same, Game.against]
  simp only [Game.Replies, kept, left, Game.against]
  exact ⟨fun best => ⟨isMix_surely (h.lt hi), fun y hy => hy.mean_le best⟩,
    fun best a ha => by simpa only [sum_surely ha] using best.2 _ (isMix_surely ha)⟩

theorem sound (g : Game) (listed : List Nat) (h : check g listed = .accepted) : Holds g listed := by
  simp only [check, need_accepted, and_true] at h
  subst h
  refine ⟨List.pairwise_lt_range.filter _, by simp +contextual, fun s hs => ?_⟩
  simp only [← stable_iff hs, List.mem_filter, List.mem_range]
  obtain ⟨k, hk, rfl⟩ := hs.numbered
  exact ⟨fun h => ⟨k, ⟨hk, h⟩, rfl⟩, fun ⟨_, h, e⟩ => e ▸ h.2⟩

end PureEquilibria
