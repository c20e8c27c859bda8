import Equiproof.AllEquilibria.Extreme
import Equiproof.AllEquilibria.Pins

/-! # The cases of `all-equilibria`, and the four ways to close one -/

namespace AllEquilibria
open Table

/-- The chance of a strategy, or its regret: how much less it earns than a best reply. -/
structure Quantity where
  regret : Bool
  player : Nat
  strategy : Nat
  deriving DecidableEq

def Quantity.partner (q : Quantity) : Quantity := { q with regret := !q.regret }

abbrev Quantity.Exists (g : Game) (q : Quantity) : Prop := q.player < 2 ∧ q.strategy < g.strategies q.player

def Quantity.Zero (g : Game) (x : Profile) : Quantity → Prop
  | ⟨false, p, s⟩ => x p s = 0
  | ⟨true, p, s⟩ => g.Best p (1 - p) (x (1 - p)) s

/-- The quantities that are marked zero, and those that are marked positive. -/
structure Case where
  zero : List Quantity
  positive : List Quantity

structure Case.Has (case : Case) (g : Game) (x : Profile) : Prop where
  zero : ∀ q ∈ case.zero, q.Zero g x
  positive : ∀ q ∈ case.positive, q.Exists g ∧ ¬q.Zero g x

/-- The quantities that are zero at `x`. -/
def zeros (g : Game) (x : Profile) : List Quantity :=
  (List.range 2).flatMap fun p =>
    ((List.range (g.strategies p)).filter (x p · = 0)).map (⟨false, p, ·⟩) ++ (bests g p (1 - p) (x (1 - p))).map (⟨true, p, ·⟩)

def checkShift (g : Game) (case : Case) (p o : Nat) (w : Nat → Rat) : Verdict :=
  need (∀ s < g.strategies p, w s < 0 → ⟨true, p, s⟩ ∈ case.zero) "a shift takes weight from what may be no best reply" <|
  let gains := ((List.range (g.strategies o)).filter (⟨false, o, ·⟩ ∉ case.zero)).map fun t => (t, gain g p w t)
  need (∀ it ∈ gains, 0 ≤ it.2) "a shift loses against a strategy that may be in use" <|
  need ((∀ it ∈ gains, 0 < it.2) ∨ (∃ it ∈ gains, 0 < it.2 ∧ ⟨false, o, it.1⟩ ∈ case.positive) ∨
    ∃ s < g.strategies p, 0 < w s ∧ ⟨true, p, s⟩ ∈ case.positive) "a shift is not sure to gain" .accepted

def checkLine (g : Game) (case : Case) (p o : Nat) (w : Nat → Rat) : Verdict :=
  need ((∃ s < g.strategies p, w s ≠ 0) ∧ ∀ s < g.strategies p, w s ≠ 0 → ⟨false, p, s⟩ ∈ case.positive)
    "a line has no direction, or moves a strategy that may be unused" <|
  let drifts := ((List.range (g.strategies o)).filter (⟨true, o, ·⟩ ∉ case.positive)).map fun t =>
    sparseMean (g.strategies p) w (g.pay o t)
  need (∀ drift ∈ drifts, drift = drifts.headD 0) "a line favours one of two possible best replies" .accepted

abbrev Opposed (g : Game) : Prop :=
  ∀ s < g.strategies 0, ∀ t < g.strategies 1, g.pay 0 s t + g.pay 1 t s = g.pay 0 0 0 + g.pay 1 0 0

variable {g : Game} {case : Case} {p o : Nat} {x y : Profile} {w : Nat → Rat}

theorem zero_regret (h : p + o = 1) {s : Nat} : Quantity.Zero g x ⟨true, p, s⟩ ↔ g.Best p o (x o) s := by
  rw [Quantity.Zero, show 1 - p = o by omega]

theorem mem_zeros {q : Quantity} : q ∈ zeros g x ↔ q.Exists g ∧ q.Zero g x := by
  obtain ⟨_ | _, p, s⟩ := q <;> simp [zeros, Quantity.Zero, Quantity.Exists, mem_bests, and_assoc] <;>
    exact ⟨by rintro ⟨_, hp, _, hs, zero, rfl, rfl⟩; exact ⟨hp, hs, zero⟩, fun ⟨hp, hs, zero⟩ => ⟨p, hp, s, hs, zero, rfl, rfl⟩⟩

/-- If the chance is zero at `x` or the regret at `y`, and also the other way round, this says it of quantities. -/
theorem Quantity.complementary {q : Quantity} (exists_ : q.Exists g) (xy : ∀ p o, p + o = 1 → g.Answers p o (x p) (y o))
    (yx : ∀ p o, p + o = 1 → g.Answers p o (y p) (x o)) (positive : ¬q.Zero g x) : q.partner.Zero g y := by
  obtain ⟨_ | _, p, s⟩ := q <;> have h : p + (1 - p) = 1 := by have : p < 2 := exists_.1; omega
  · exact (xy _ _ h).2 s exists_.2 positive
  · exact Classical.byContradiction fun used => positive ((yx _ _ h).2 s exists_.2 used)

theorem answers_of_equilibrium (two : g.players = 2) (equilibrium : g.IsEquilibrium x) (p o) (h : p + o = 1) :
    g.Answers p o (x p) (x o) := ((g.equilibrium_iff two h).1 equilibrium).1

/-- The mean gain is not negative, nor is the weighted regret; they sum to zero; and one of them is positive. -/
theorem shift_sound (accepted : checkShift g case p o w = .accepted) (h : p + o = 1) (balanced : sum (g.strategies p) w = 0)
    (own : IsMix (g.strategies p) (x p)) (mix : IsMix (g.strategies o) (x o)) : ¬case.Has g x := by
  intro has
  simp only [checkShift, need_accepted, and_true, List.forall_mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq,
    and_imp] at accepted
  obtain ⟨taken, safe, sure⟩ := accepted
  obtain ⟨b, hb, best⟩ := exists_best (p := o) (some_strategy own) (x o)
  have possible {t} (used : x o t ≠ 0) : ⟨false, o, t⟩ ∉ case.zero := mt (has.zero _) used
  have gains (t ht) (used : x o t ≠ 0) := safe t ht (possible used)
  have behind (s) (hs : s < g.strategies p) : w s * (g.earns p o (x o) s - g.earns p o (x o) b) ≤ 0 := by
    by_cases negative : w s < 0
    · rw [best_level hs hb ((zero_regret h).1 (has.zero _ (taken s hs negative))) best, Rat.sub_self, Rat.mul_zero]
      exact Rat.le_refl
    · rw [← Rat.mul_zero (w s)]
      exact Rat.mul_le_mul_of_nonneg_left (Rat.sub_right_le_iff_le_add.2 (by rw [Rat.zero_add]; exact best s hs))
        (Rat.not_lt.1 negative)
  have identity := (balanced_shift balanced (g.earns p o (x o)) (g.earns p o (x o) b)).trans mean_gain.symm
  have above := mix.mean_mono (f := fun _ => 0) gains
  have below := sum_le behind
  rw [identity, sum_eq_zero (f := fun _ => 0) fun _ _ => rfl, ← mix.mean_const (c := 0)] at below
  obtain all | ⟨_, mem, positive, used⟩ | ⟨s, hs, positive, worse⟩ := sure
  · exact Rat.not_lt.2 below (mix.mean_lt_mean fun t ht used => all t ht (possible used))
  · obtain ⟨t, -, rfl⟩ := List.mem_map.1 mem
    exact Rat.not_lt.2 below (weighted_lt mix.1 gains (has.positive _ used).1.2 (has.positive _ used).2 positive)
  · have lt : g.earns p o (x o) s - g.earns p o (x o) b < 0 := Rat.sub_lt_iff.2 <| (Rat.zero_add _).symm ▸
      Rat.not_le.1 fun le => (has.positive _ worse).2 ((zero_regret h).2 fun r hr => Rat.le_trans (best r hr) le)
    have := sum_lt_sum behind hs ((Rat.mul_neg_iff_of_pos_left positive).2 lt)
    rw [identity, sum_eq_zero (f := fun _ => 0) fun _ _ => rfl, ← mix.mean_const (c := 0)] at this
    exact Rat.not_lt.2 above this

theorem line_sound (accepted : checkLine g case p o w = .accepted) (h : o + p = 1) (balanced : sum (g.strategies p) w = 0)
    (vertex : Vertex g p o (x p)) : ¬case.Has g x := by
  intro has
  simp only [checkLine, need_accepted, and_true, List.forall_mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq,
    and_imp, sparseMean_eq] at accepted
  obtain ⟨⟨⟨s, hs, moves⟩, used⟩, level⟩ := accepted
  have level (t ht) (best : g.Best o p (x p) t) := level t ht fun mem => (has.positive _ mem).2 ((zero_regret h).2 best)
  refine moves (vertex w ⟨balanced, fun s hs zero => ?_, fun t ht r hr first second => ?_⟩ s hs)
  · exact Classical.byContradiction fun moves => (has.positive _ (used s hs moves)).2 zero
  · exact (level t ht first).trans (level r hr second).symm

theorem listed_sound (two : g.players = 2) (marked : ∀ q ∈ zeros g y, q ∈ case.zero) (corner : Corner g y)
    (equilibrium : g.IsEquilibrium x) (has : case.Has g x) : Same g x y := by
  intro p hp
  have h : p + (1 - p) = 1 := by omega
  have zero (q : Quantity) (exists_ : q.Exists g) (zero : q.Zero g y) := has.zero q (marked q (mem_zeros.2 ⟨exists_, zero⟩))
  refine (corner.2 _ _ h).fixes ⟨(equilibrium p hp).1, fun s hs => zero ⟨false, p, s⟩ ⟨two ▸ hp, hs⟩, fun t ht => ?_⟩
    (.refl (corner.1 p hp).1)
  simpa only [zero_regret (show 1 - p + p = 1 by omega)] using zero ⟨true, 1 - p, t⟩ ⟨show 1 - p < 2 by omega, ht⟩

/-- With a constant sum, one equilibrium's mix is an answer to the other mix of any equilibrium. -/
theorem Opposed.exchange (opposed : Opposed g) (two : g.players = 2) (hx : g.IsEquilibrium x) (hy : g.IsEquilibrium y)
    (p o) (h : p + o = 1) : g.Answers p o (x p) (y o) := by
  have total {a b} (ha : IsMix (g.strategies p) a) (hb : IsMix (g.strategies o) b) :
      ∑ s < g.strategies p, a s * g.earns p o b s + ∑ t < g.strategies o, b t * g.earns o p a t = g.pay 0 0 0 + g.pay 1 0 0 := by
    simp only [Game.earns]
    rw [mean_comm (p := b)]
    simp only [← sum_add, ← Rat.mul_add]
    refine (sum_congr fun s hs => congrArg _ ((sum_congr fun t ht => congrArg _ ?_).trans hb.mean_const)).trans ha.mean_const
    obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := sides h
    · exact opposed s hs t ht
    · exact (Rat.add_comm ..).trans (opposed t ht s hs)
  simp only [g.equilibrium_iff two h, Game.answers_iff] at hx hy ⊢
  refine ⟨hx.1.1, fun z hz => Rat.le_trans (hy.1.2 z hz) ?_⟩
  have := hx.1.2 _ hy.1.1; have := hx.2.2 _ hy.2.1; have := hy.2.2 _ hx.2.1
  have := total hx.1.1 hx.2.1; have := total hx.1.1 hy.2.1; have := total hy.1.1 hx.2.1; have := total hy.1.1 hy.2.1
  clear total hx hy hz opposed; grind

end AllEquilibria
