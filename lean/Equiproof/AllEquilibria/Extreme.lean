import Equiproof.AllEquilibria.Vertex

/-! # The extreme equilibria are those of two vertices, and they span all the others -/

namespace AllEquilibria
open Table

variable {g : Game} {p o : Nat} {x y : Profile} {a b c d : Nat → Rat} {list : List Claim}

def both (a b : Nat → Rat) : Profile := fun i => if i = 0 then a else b

theorem each_player (two : g.players = 2) (h : p + o = 1) {f : Nat → Prop} : (∀ i < g.players, f i) ↔ f p ∧ f o :=
  ⟨fun all => ⟨all p (by omega), all o (by omega)⟩, fun both i _ => (by omega : p = i ∨ o = i).elim (· ▸ both.1) (· ▸ both.2)⟩

theorem some_strategy {m : Nat} (mix : IsMix m a) : 0 < m := mix.exists_used.elim fun _ h => Nat.zero_lt_of_lt h.1

theorem answers_within (h : g.Answers p o a b) (own : Within g p o c a) (other : Within g o p d b) : g.Answers p o c d :=
  ⟨own.mix, fun s hs used => other.best s hs (h.2 s hs (mt (own.unused s hs) used))⟩

theorem equilibrium_update (two : g.players = 2) (h : p + o = 1) :
    g.IsEquilibrium (update x p a) ↔ g.Answers p o a (x o) ∧ g.Answers o p (x o) a := by
  rw [g.equilibrium_iff two h, update_same, update_other (by omega)]

/-- If `a` is midway between two mixes to which `d` is an answer, then each of them is within `a`. -/
theorem within_of_midpoint (hb : IsMix (g.strategies p) b) (hc : IsMix (g.strategies p) c) (first : g.Answers o p d b)
    (second : g.Answers o p d c) (midway : ∀ s < g.strategies p, a s = (b s + c s) / 2) : Within g p o b a := by
  refine ⟨hb, fun s hs zero => ?_, fun t ht best r hr => ?_⟩
  · have := midway s hs; have := hb.1 s hs; have := hc.1 s hs
    clear midway hb hc; grind
  · obtain ⟨u, hu, used⟩ := first.1.exists_used
    have linear := earns_linear (g := g) (p := p) (o := o) (x := a) (y := b) (z := c) (a := 1 / 2) (b := 1 / 2)
      fun s hs => by rw [midway s hs]; clear midway hb hc; grind
    have top := best u hu
    rw [linear, linear] at top
    have := first.2 u hu used r hr; have := second.2 u hu used t ht
    clear linear midway hb hc; grind

/-- An equilibrium of two vertices. -/
def Corner (g : Game) (x : Profile) : Prop := g.IsEquilibrium x ∧ ∀ p o, p + o = 1 → Vertex g p o (x p)

theorem Corner.extreme (two : g.players = 2) (corner : Corner g x) : Extreme g x := by
  refine ⟨corner.1, fun p hp a b ha hb midway => ?_⟩
  have h : p + (1 - p) = 1 := by omega
  rw [equilibrium_update two h] at ha hb
  exact (corner.2 _ _ h).fixes (within_of_midpoint ha.1.1 hb.1.1 ha.2 hb.2 midway)
    (within_of_midpoint hb.1.1 ha.1.1 hb.2 ha.2 fun s hs => by rw [midway s hs, Rat.add_comm])

theorem Extreme.corner (two : g.players = 2) (extreme : Extreme g x) : Corner g x := by
  refine ⟨extreme.1, fun p o h d direction s hs => Classical.byContradiction fun moves => ?_⟩
  have ⟨own, other⟩ := (g.equilibrium_iff two h).1 extreme.1
  have stays {a} (within : Within g p o a (x p)) : g.IsEquilibrium (update x p a) :=
    (equilibrium_update two h).2 ⟨answers_within own within (.refl other.1), answers_within other (.refl other.1) within⟩
  obtain ⟨a, ha, ahead, -⟩ := direction.follow own.1 (some_strategy other.1) hs moves
  obtain ⟨b, hb, behind, -⟩ := direction.neg.follow own.1 (some_strategy other.1) hs (by grind)
  obtain ⟨ε, positive, la, lb⟩ : ∃ ε, 0 < ε ∧ ε ≤ a ∧ ε ≤ b :=
    Rat.le_total.elim (fun le => ⟨a, ha, Rat.le_refl, le⟩) fun le => ⟨b, hb, le, Rat.le_refl⟩
  have := extreme.2 p (by omega) _ _ (stays (ahead ε (Rat.le_of_lt positive) la)) (stays (behind ε (Rat.le_of_lt positive) lb))
    (fun _ _ => by clear ahead behind stays; grind) s hs
  exact (Rat.mul_eq_zero.1 (show ε * d s = 0 by clear ahead behind stays; grind)).elim (Rat.ne_of_gt positive) moves

theorem spanned (two : g.players = 2) (all : ∀ y, Corner g y → Listed g list y) (h : g.IsEquilibrium x) : Spanned g list x := by
  have ⟨row, column⟩ := (g.equilibrium_iff two (p := 0) (o := 1) rfl).1 h
  refine ⟨fun i a => Within g i (1 - i) a (x i) ∧ Vertex g i (1 - i) a, fun y corners => all y ?_,
    fun i hi => hull_of_vertices (h i hi).1 (some_strategy (h _ (by omega)).1)⟩
  have ⟨first, second⟩ := (each_player two (p := 0) (o := 1) rfl).1 corners
  refine ⟨(g.equilibrium_iff two (p := 0) (o := 1) rfl).2
    ⟨answers_within row first.1 second.1, answers_within column second.1 first.1⟩, fun p o h => ?_⟩
  obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := sides h
  · exact first.2
  · exact second.2

/-- Two mixes are in equilibrium. -/
def Match (g : Game) (p o : Nat) (a b : Nat → Rat) : Prop := g.Answers p o a b ∧ g.Answers o p b a

/-- The mixes that are in equilibrium with a given one are a convex set. -/
theorem Match.between {t : Rat} (low : 0 ≤ t) (high : t ≤ 1) (hb : Match g p o b d) (hc : Match g p o c d)
    (e : ∀ s < g.strategies p, a s = t * b s + (1 - t) * c s) : Match g p o a d := by
  have rest : 0 ≤ 1 - t := (Rat.le_iff_sub_nonneg _ _).1 high
  refine ⟨⟨⟨fun s hs => ?_, ?_⟩, fun s hs used => ?_⟩, hb.2.1, fun u hu used r hr => ?_⟩
  · exact e s hs ▸ Rat.add_nonneg (Rat.mul_nonneg low (hb.1.1.1 s hs)) (Rat.mul_nonneg rest (hc.1.1.1 s hs))
  · rw [sum_congr e, sum_add, ← mul_sum, ← mul_sum, hb.1.1.2, hc.1.1.2]; clear e; grind
  · by_cases zero : b s = 0
    · exact hc.1.2 s hs fun also => used (by simp [e s hs, zero, also, Rat.add_zero])
    · exact hb.1.2 s hs zero
  · rw [earns_linear e, earns_linear e]
    exact Rat.le_trans (Rat.add_le_add_right.2 (Rat.mul_le_mul_of_nonneg_left (hb.2.2 u hu used r hr) low))
      (Rat.add_le_add_left.2 (Rat.mul_le_mul_of_nonneg_left (hc.2.2 u hu used r hr) rest))

theorem Match.same (h : Match g p o b d) (e : ∀ s < g.strategies p, a s = b s) : Match g p o a d :=
  .between (t := 1) (by decide) Rat.le_refl h h fun s hs => by rw [e s hs]; clear e; grind

theorem Hull.matches {corners} (h : Hull (g.strategies p) corners a) (all : ∀ b, corners b → Match g p o b d) :
    Match g p o a d := by
  induction h with
  | corner h => exact all _ h
  | between t low high _ _ e hy hz => exact .between low high hy hz e

theorem Spanned.equilibrium (two : g.players = 2) (entries : ∀ entry ∈ list, g.IsEquilibrium entry.strategies)
    (h : Spanned g list x) : g.IsEquilibrium x := by
  obtain ⟨corners, listed, hulls⟩ := h
  have each {f} := each_player (f := f) two (p := 0) (o := 1) rfl
  have iff {x} := g.equilibrium_iff (x := x) two (p := 0) (o := 1) rfl
  refine iff.2 <| (each.1 hulls).1.matches fun a ha => And.symm <| (each.1 hulls).2.matches fun b hb => ?_
  obtain ⟨entry, mem, same⟩ := listed (both a b) (each.2 ⟨ha, hb⟩)
  exact Match.same (And.symm (Match.same (iff.1 (entries entry mem)) (each.1 same).1)) (each.1 same).2

theorem Hull.exists_corner {m : Nat} {corners} (h : Hull m corners a) : ∃ b, corners b := by
  induction h with
  | corner h => exact ⟨_, h⟩
  | between _ _ _ _ _ _ some => exact some

theorem Hull.single {m : Nat} {corners} (h : Hull m corners a) (all : ∀ b, corners b → ∀ s < m, b s = c s) :
    ∀ s < m, a s = c s := by
  induction h with
  | corner h => exact all _ h
  | between t _ _ _ _ e hy hz => exact fun s hs => by rw [e s hs, hy s hs, hz s hs]; clear e hy hz all; grind

theorem Spanned.unique {entry : Claim} (two : g.players = 2) (h : Spanned g [entry] x) : Same g x entry.strategies := by
  obtain ⟨corners, listed, hulls⟩ := h
  have each {f} := each_player (f := f) two (p := 0) (o := 1) rfl
  have same {a b} (ha : corners 0 a) (hb : corners 1 b) : Same g (both a b) entry.strategies := by
    simpa only [Listed, List.mem_singleton, exists_eq_left] using listed (both a b) (each.2 ⟨ha, hb⟩)
  have ⟨row, column⟩ := each.1 hulls
  exact each.2 ⟨column.exists_corner.elim fun _ hb => row.single fun _ ha => (each.1 (same ha hb)).1,
    row.exists_corner.elim fun _ ha => column.single fun _ hb => (each.1 (same ha hb)).2⟩

theorem complete_of_corners (two : g.players = 2) (entries : ∀ entry ∈ list, g.IsEquilibrium entry.strategies)
    (all : ∀ x, Corner g x → Listed g list x) : Complete g list :=
  ⟨fun x extreme => all x (extreme.corner two), fun _ => ⟨spanned two all, Spanned.equilibrium two entries⟩,
    fun _ one _ h => Spanned.unique two (one ▸ spanned two all h)⟩

end AllEquilibria
