import Equiproof.Repeated.Values

/-! # The checker for `repeated`: the values are a fixed point, and leaving the plan for one round gains nothing -/

namespace Repeated
open Table (IsCell)
open Correlated (cell cells)

instance decidableCell : (shape s : List Nat) → Decidable (IsCell shape s)
  | [], [] => isTrue trivial
  | _ :: shape, _ :: s => have := decidableCell shape s; inferInstanceAs (Decidable (_ ∧ _))
  | [], _ :: _ | _ :: _, [] => isFalse id

/-- Each state but the first follows an earlier one. The search starts from the nearest, where it mostly ends. -/
abbrev Game.Connected (g : Game) : Prop :=
  ∀ q < g.states, 0 < q → ∃ back < q, ∃ k < cells g.table.shape, g.after (q - 1 - back) (cell g.table.shape k) = q

def checkPlan (g : Game) : Verdict :=
  need (0 < g.states) "the automaton has no state" <|
  need (∀ q < g.states, IsCell g.table.shape (g.play q) ∧ ∀ k < cells g.table.shape, g.after q (cell g.table.shape k) < g.states)
    "a state names a cell or a state that does not exist" <|
  need g.Connected "no earlier state leads to a state" .accepted

def check (g : Game) (deviation : Option Deviation) (values : Nat → Nat → Rat) : Verdict :=
  (checkPlan g).and <|
  need (0 < g.discount ∧ g.discount < 1) "the discount is not between 0 and 1" <|
  need (∀ i < g.table.players, ∀ q < g.states, g.worth i (values i) q ((g.play q).getD i 0) = values i q)
    "a value is not what the plan pays" <|
  match deviation with
  | none => need (∀ i < g.table.players, ∀ q < g.states, ∀ a < g.table.strategies i, g.worth i (values i) q a ≤ values i q)
      "a player gains by leaving the plan" .accepted
  | some ⟨q, i, a⟩ => need (q < g.states ∧ i < g.table.players ∧ a < g.table.strategies i ∧ values i q < g.worth i (values i) q a)
      "the deviation does not exist, or does not pay" .accepted

variable {g : Game} {i q a : Nat} {v : Nat → Rat}

theorem plan_sound (h : checkPlan g = .accepted) (discount : 0 < g.discount ∧ g.discount < 1) :
    g.Valid ∧ ∀ q < g.states, ∃ h, g.Possible h ∧ g.state h = q := by
  simp only [checkPlan, need_accepted, and_true] at h
  obtain ⟨start, named, connected⟩ := h
  refine ⟨⟨discount, start, fun q hq => (named q hq).1, fun q hq s hs => ?_⟩, fun q hq => ?_⟩
  · obtain ⟨k, hk, rfl⟩ := hs.numbered
    exact (named q hq).2 k hk
  induction q using Nat.strongRecOn with | _ q ih
  obtain rfl | later := Nat.eq_zero_or_pos q
  · exact ⟨[], nofun, rfl⟩
  obtain ⟨back, lt, k, hk, leads⟩ := connected q hq later
  obtain ⟨h, possible, e⟩ := ih (q - 1 - back) (by omega) (by omega)
  exact ⟨_, possible.append (Table.isCell_cell hk), by rw [Game.state_append, e, leads]⟩

theorem tempts (valid : g.Valid) (hi : i < g.table.players) (ha : a < g.table.strategies i) {h : History}
    (possible : g.Possible h) (fixed : ∀ q < g.states, g.worth i v q ((g.play q).getD i 0) = v q)
    (gains : v (g.state h) < g.worth i v (g.state h) a) : g.Tempts ⟨g.state h, i, a⟩ := by
  obtain ⟨ε, e⟩ : ∃ ε, ε = (g.worth i v (g.state h) a - v (g.state h)) / 3 := ⟨_, rfl⟩
  have positive : 0 < ε := by clear fixed; grind
  obtain ⟨start, close⟩ := eventually_both (valid.keep_tends hi fixed possible positive)
    (valid.keep_tends hi fixed (valid.next possible ha) positive)
  refine ⟨hi, ha, h, possible, rfl, ε, positive, start + 1, fun t late => ?_⟩
  obtain ⟨t, rfl⟩ : ∃ u, t = u + 1 := ⟨t - 1, by omega⟩
  have kept := (close (t + 1) (by omega)).1.2
  have later := Rat.mul_lt_mul_of_pos_left (close t (by omega)).2.1 valid.discount.1
  have small := Rat.mul_lt_mul_of_pos_right valid.discount.2 positive
  dsimp only
  conv => rhs; rw [Game.total]; simp only [if_true, sum_surely ha]
  rw [Game.total_congr (t := t) (τ := g.keep i) fun later le =>
    if_neg (by rintro rfl; rw [List.length_append, List.length_singleton] at le; omega)]
  simp only [Game.worth, Game.state_append] at e later
  clear close fixed gains; grind

theorem Game.Tempts.imperfect {d : Deviation} (valid : g.Valid) (tempts : g.Tempts d) : ¬g.Perfect := by
  intro perfect
  obtain ⟨hi, ha, h, possible, -, ε, positive, gains⟩ := tempts
  obtain ⟨t, both⟩ := eventually_both gains <| perfect h possible _ hi
    (fun later => if later = h then surely d.strategy else g.keep d.player later) (fun later possible => by
      split
      · exact isMix_surely ha
      · exact isMix_surely ((valid.play _ (valid.state_lt possible)).lt hi)) ε positive
  exact Rat.not_lt.2 (Rat.le_of_lt (both t (Nat.le_refl _)).1) (both t (Nat.le_refl _)).2

theorem sound (g : Game) (deviation values) (h : check g deviation values = .accepted) : Holds g (values · 0) deviation := by
  simp only [check, Verdict.and_accepted, need_accepted] at h
  obtain ⟨plan, discount, fixed, h⟩ := h
  obtain ⟨valid, reached⟩ := plan_sound plan discount
  refine ⟨fun i hi ε positive => valid.keep_tends (h := []) hi (fixed i hi) nofun positive, ?_⟩
  obtain _ | ⟨q, i, a⟩ := deviation <;> simp only [need_accepted, and_true] at h
  · intro history possible i hi σ mixes ε positive
    have half : 0 < ε / 2 := by clear h fixed reached mixes; grind
    have above := valid.bound (v := values i) 1 mixes
      (fun _ possible a ha _ => by simpa only [Rat.one_mul] using h i hi _ (valid.state_lt possible) a ha) possible half
    exact (eventually_both above (valid.keep_tends hi (fixed i hi) possible half)).mono fun t both => by
      clear h fixed reached mixes; grind
  · obtain ⟨hq, hi, ha, gains⟩ := h
    obtain ⟨history, possible, rfl⟩ := reached q hq
    have pays := tempts valid hi ha possible (fixed i hi) gains
    exact ⟨pays, pays.imperfect valid⟩

end Repeated
