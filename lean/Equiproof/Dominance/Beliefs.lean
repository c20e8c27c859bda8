import Equiproof.Dominance.Spec
import Equiproof.Table.Cells

/-! # A strategy that is best under some belief is not dominated -/

namespace Dominance
open Table

/-- Profile `k` of player `i`'s opponents is left. -/
def Remains (g : Game) (left : Left) (i k : Nat) : Prop :=
  ∀ j < g.players, j ≠ i → (j, (g.versus i k 0).getD j 0) ∈ left

instance {g left i k} : Decidable (Remains g left i k) := inferInstanceAs (Decidable (∀ j < _, _))

/-- What strategy `a` earns under weights on the profiles. -/
def worth (g : Game) (i : Nat) (w : Nat → Rat) (a : Nat) : Rat :=
  sparseMean (g.profiles i) w fun k => g.payoff i (g.versus i k a)

/-- The weights are on profiles that are left: on all of them if `weak`, and else on some. -/
abbrev IsBelief (g : Game) (weak : Bool) (left : Left) (i : Nat) (w : Nat → Rat) : Prop :=
  (∀ k < g.profiles i, 0 ≤ w k) ∧ (∀ k < g.profiles i, w k ≠ 0 → Remains g left i k) ∧
  if weak then ∀ k < g.profiles i, w k = 0 → ¬Remains g left i k else ∃ k < g.profiles i, w k ≠ 0

def Justified (g : Game) (weak : Bool) (left : Left) (i a : Nat) : Prop :=
  ∃ w, IsBelief g weak left i w ∧ ∀ b < g.strategies i, (i, b) ∈ left → worth g i w b ≤ worth g i w a

variable {g : Game} {weak : Bool} {left : Left} {i a k : Nat} {s : List Nat} {w y : Nat → Rat}

theorem Remains.faces (h : Remains g left i k) (hk : k < g.profiles i) (some : 0 < g.strategies i) :
    Faces g left i (g.versus i k 0) := ⟨g.isCell_versus hk some, h⟩

theorem Faces.remains (h : Faces g left i s) :
    ∃ k < g.profiles i, Remains g left i k ∧ ∀ a, s.set i a = g.versus i k a :=
  have ⟨k, hk, e⟩ := h.1.versus i
  ⟨k, hk, fun j hj ne => by simpa [← e, List.getElem?_set_ne ne.symm] using h.2 j hj ne, e⟩

/-- Under any belief, something that is left earns more than a dominated strategy. -/
theorem Dominates.beaten (h : Dominates g weak left i y a) (belief : IsBelief g weak left i w) :
    ¬∀ b < g.strategies i, (i, b) ∈ left → worth g i w b ≤ worth g i w a := by
  obtain ⟨mix, own, better⟩ := h
  obtain ⟨nonneg, remains, some⟩ := belief
  have faces (k hk used) := (remains k hk used).faces hk (mix.exists_used.elim fun _ h => Nat.zero_lt_of_lt h.1)
  refine fun best => Rat.not_lt.2 (mix.used_le fun b hb used => best b hb (own b hb used)) ?_
  simp only [worth, sparseMean_eq]
  rw [mean_comm]
  cases weak
  · have lt (k hk used) := better _ (faces k hk used)
    simp only [Game.against, Game.versus_set] at lt
    obtain ⟨k, hk, used⟩ := some
    exact weighted_lt nonneg (fun k hk used => Rat.le_of_lt (lt k hk used)) hk used (lt k hk used)
  · obtain ⟨le, s, hs, lt⟩ := better
    obtain ⟨k, hk, left, e⟩ := hs.remains
    refine weighted_lt nonneg (fun k hk used => ?_) hk (fun zero => some k hk zero left) ?_
    · simpa only [Game.against, Game.versus_set] using le _ (faces k hk used)
    · simpa only [Game.against, e] using lt

theorem Justified.undominated (h : Justified g weak left i a) (y) : ¬Dominates g weak left i y a :=
  fun dominates => h.elim fun _ h => dominates.beaten h.1 h.2

/-- For strict dominance a belief serves a round earlier too, since the best strategy under it cannot have gone. -/
theorem Justified.earlier {round : List Removal} (h : Justified g false (after left round) i a)
    (gone : ∀ r ∈ round, Dominates g false left r.player r.mix r.strategy) : Justified g false left i a := by
  obtain ⟨w, ⟨nonneg, remains, some⟩, best⟩ := h
  have belief : IsBelief g false left i w :=
    ⟨nonneg, fun k hk used j hj ne => (List.mem_filter.1 (remains k hk used j hj ne)).1, some⟩
  refine ⟨w, belief, fun b hb own => ?_⟩
  obtain ⟨top, mem, most⟩ := List.exists_largest (l := (List.range (g.strategies i)).filter fun b => (i, b) ∈ left) (a := b)
    (List.mem_filter.2 ⟨List.mem_range.2 hb, decide_eq_true own⟩) (worth g i w)
  simp only [List.mem_filter, List.mem_range, decide_eq_true_eq, and_imp] at mem most
  refine Rat.le_trans (most b hb own) (best top mem.1 (List.mem_filter.2 ⟨mem.2, decide_eq_true fun removed => ?_⟩))
  obtain ⟨r, hr, e⟩ := List.mem_map.1 removed
  cases e
  exact (gone r hr).beaten belief most

end Dominance
