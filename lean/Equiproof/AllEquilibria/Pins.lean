import Equiproof.AllEquilibria.Vertex

/-! # Pins show that a mix is a vertex -/

namespace AllEquilibria
open Table

/-- What player `p`'s weights `w` earn against the other's `t`. -/
def gain (g : Game) (p : Nat) (w : Nat → Rat) (t : Nat) : Rat := sparseMean (g.strategies p) w fun s => g.pay p s t

/-- Player `p`'s best replies to `y`. -/
def bests (g : Game) (p o : Nat) (y : Nat → Rat) : List Nat :=
  let earned := tabulate (g.strategies p) fun s => sparseMean (g.strategies o) y (g.pay p s)
  (List.range (g.strategies p)).filter fun s => ∀ r < g.strategies p, earned.at r ≤ earned.at s

/-- Each pin, of player `o`, gains as much against all that is `seen` as against `first`, and not so against the next. -/
def checkPins (g : Game) (o : Nat) (best : List Nat) (first : Nat) : (seen used : List Nat) → List (Nat → Rat) → Verdict
  | _, [], [] => .accepted
  | seen, next :: used, w :: pins =>
    need (sum (g.strategies o) w = 0 ∧ ∀ t < g.strategies o, w t ≠ 0 → t ∈ best) "a pin is no vector on best replies" <|
    let level := gain g o w first
    need ((∀ s ∈ seen, gain g o w s = level) ∧ gain g o w next ≠ level) "a pin does not single out its strategy" <|
    checkPins g o best first (next :: seen) used pins
  | _, _, _ => .rejected "there must be a pin for each strategy in use but the first"

def checkVertex (g : Game) (p o : Nat) (x : Nat → Rat) (pins : List (Nat → Rat)) : Verdict :=
  match (List.range (g.strategies p)).filter (x · ≠ 0) with
  | [] => .rejected "a mix uses no strategy"
  | first :: used => checkPins g o (bests g o p x) first [first] used pins

variable {g : Game} {p o : Nat} {x d w : Nat → Rat}

theorem mem_bests {s : Nat} : s ∈ bests g p o x ↔ s < g.strategies p ∧ g.Best p o x s := by
  simp +contextual only [bests, List.mem_filter, List.mem_range, decide_eq_true_eq, sparseMean_eq, and_congr_right_iff,
    at_tabulate, Game.Best, Game.earns, implies_true]

theorem mean_gain : ∑ t < g.strategies o, x t * gain g p w t = ∑ s < g.strategies p, w s * g.earns p o x s := by
  simp only [gain, sparseMean_eq]
  exact mean_comm

/-- Weights that sum to zero do not see a constant. -/
theorem balanced_shift {n : Nat} (balanced : sum n w = 0) (f : Nat → Rat) (c : Rat) :
    ∑ s < n, w s * (f s - c) = ∑ s < n, w s * f s := by
  simp only [Rat.sub_eq_add_neg, Rat.mul_add]
  rw [sum_add, ← sum_mul, balanced, Rat.zero_mul, Rat.add_zero]

theorem Direction.mean_gain (h : Direction g p o x d) (balanced : sum (g.strategies o) w = 0)
    (best : ∀ t < g.strategies o, w t ≠ 0 → t ∈ bests g o p x) : ∑ s < g.strategies p, d s * gain g o w s = 0 := by
  rw [AllEquilibria.mean_gain]
  by_cases some : 0 < g.strategies o
  · obtain ⟨b, hb, top⟩ := exists_best (p := p) some x
    rw [← balanced_shift balanced _ (g.earns o p d b)]
    refine sum_eq_zero fun t ht => Rat.mul_eq_zero.2 (Classical.or_iff_not_imp_left.2 fun used => ?_)
    rw [h.level t ht b hb (mem_bests.1 (best t ht used)).2 top, Rat.sub_self]
  · exact sum_eq_zero fun _ _ => by omega

/-- The last pin stops the last strategy from moving, then the pin before it the one before, and so on. -/
theorem pins_sound (direction : Direction g p o x d) {first seen used pins}
    (h : checkPins g o (bests g o p x) first seen used pins = .accepted)
    (all : ∀ s < g.strategies p, d s ≠ 0 → s ∈ seen ∨ s ∈ used) : ∀ s < g.strategies p, d s ≠ 0 → s ∈ seen := by
  fun_induction checkPins g o (bests g o p x) first seen used pins with
  | case1 => simpa using all
  | case2 seen next used w pins ih =>
    simp only [need_accepted] at h
    obtain ⟨⟨balanced, best⟩, ⟨level, differs⟩, rest⟩ := h
    have ih := ih rest fun s hs moves => by simpa [or_assoc, or_left_comm] using all s hs moves
    refine fun s hs moves => (List.mem_cons.1 (ih s hs moves)).resolve_left ?_
    rintro rfl
    have zero := direction.mean_gain balanced best
    rw [← balanced_shift direction.balanced _ (gain g o w first), sum_single hs] at zero
    · exact (Rat.mul_eq_zero.1 zero).elim moves fun e => differs (by clear all ih level best zero; grind)
    · refine fun r hr ne => Rat.mul_eq_zero.2 (Classical.or_iff_not_imp_left.2 fun moves => ?_)
      rw [level r ((List.mem_cons.1 (ih r hr moves)).resolve_left ne), Rat.sub_self]
  | case3 => cases h

theorem vertex_sound {pins} (h : checkVertex g p o x pins = .accepted) : Vertex g p o x := by
  unfold checkVertex at h
  split at h
  · cases h
  rename_i first used e
  intro d direction s hs
  have only := pins_sound direction h fun s hs moves => by
    have : s ∈ first :: used := e ▸ List.mem_filter.2 ⟨List.mem_range.2 hs, decide_eq_true (mt (direction.unused s hs) moves)⟩
    simpa using this
  simp only [List.mem_singleton] at only
  refine Classical.byContradiction fun moves => moves ?_
  rw [← direction.balanced, sum_single hs]
  exact fun r hr ne => Classical.byContradiction fun also => ne ((only r hr also).trans (only s hs moves).symm)

end AllEquilibria
