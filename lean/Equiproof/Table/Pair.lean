import Equiproof.Means
import Equiproof.Table.Terms

/-! # Tables of two players, seen from either side. The players are `p` and `o`, with `p + o = 1`. -/

namespace Table

/-- What player `p` gets for `s` against the other's `t`. -/
def Game.pay (g : Game) (p s t : Nat) : Rat := g.payoff p (if p = 0 then [s, t] else [t, s])

/-- What `s` earns her against the other's mix `y`. -/
def Game.earns (g : Game) (p o : Nat) (y : Nat → Rat) (s : Nat) : Rat := ∑ t < g.strategies o, y t * g.pay p s t

/-- `s` is a best reply of hers to `y`. -/
def Game.Best (g : Game) (p o : Nat) (y : Nat → Rat) (s : Nat) : Prop :=
  ∀ r < g.strategies p, g.earns p o y r ≤ g.earns p o y s

/-- `x` is a mix of best replies to `y`. -/
def Game.Answers (g : Game) (p o : Nat) (x y : Nat → Rat) : Prop :=
  IsMix (g.strategies p) x ∧ ∀ s < g.strategies p, x s ≠ 0 → g.Best p o y s

variable {g : Game} {p o : Nat}

theorem sides (h : p + o = 1) : p = 0 ∧ o = 1 ∨ p = 1 ∧ o = 0 := by omega

theorem Game.expects_pair (two : g.players = 2) (h : p + o = 1) (x : Profile) :
    g.expects x p = ∑ s < g.strategies p, x p s * g.earns p o (x o) s := by
  match g, two with
  | ⟨[m, n], u⟩, _ =>
    obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := sides h
    · rfl
    · exact mean_comm

theorem Game.answers_iff {x y : Nat → Rat} : g.Answers p o x y ↔ IsMix (g.strategies p) x ∧ ∀ z, IsMix (g.strategies p) z →
    ∑ s < g.strategies p, z s * g.earns p o y s ≤ ∑ s < g.strategies p, x s * g.earns p o y s := by
  refine and_congr_right fun mix => ⟨fun best z hz => ?_, fun best s hs used r hr => ?_⟩
  · obtain ⟨s, hs, used, le⟩ := mix.exists_le_mean (g.earns p o y)
    exact Rat.le_trans (hz.mean_le (best s hs used)) le
  · have le (r) (hr : r < g.strategies p) := best _ (isMix_surely hr)
    simp +contextual only [sum_surely] at le
    refine Rat.le_trans (le r hr) (Rat.not_lt.1 fun lt => ?_)
    have := weighted_lt mix.1 (fun r hr _ => le r hr) hs used lt
    exact Rat.lt_irrefl (mix.mean_const ▸ this)

theorem Game.replies_iff (two : g.players = 2) (h : p + o = 1) {x : Profile} : g.Replies x p ↔ g.Answers p o (x p) (x o) := by
  simp only [Game.Replies, Game.answers_iff, g.expects_pair two h, update_same, update_other (show o ≠ p by omega)]

theorem Game.equilibrium_iff (two : g.players = 2) (h : p + o = 1) {x : Profile} :
    g.IsEquilibrium x ↔ g.Answers p o (x p) (x o) ∧ g.Answers o p (x o) (x p) := by
  rw [← g.replies_iff two h, ← g.replies_iff two (by omega : o + p = 1), Game.IsEquilibrium, two]
  exact ⟨fun all => ⟨all p (by omega), all o (by omega)⟩,
    fun both i _ => (by omega : p = i ∨ o = i).elim (· ▸ both.1) (· ▸ both.2)⟩

end Table
