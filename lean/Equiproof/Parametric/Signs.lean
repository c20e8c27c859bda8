import Equiproof.Parametric.Polynomial

/-! # Cutting the line into regions on which a polynomial has one sign

No irrational number occurs. Near a root of `f`, a region is the part of an interval where `f` has a given sign. -/

namespace Parametric
open Polynomial (add mul scale cancel)

def sign (x : Rat) : Int := if 0 < x then 1 else if x < 0 then -1 else 0

theorem sign_mul (x y : Rat) : sign (x * y) = sign x * sign y := by
  have positive {x : Rat} (h : 0 < x) (y : Rat) : sign (x * y) = sign y := by
    simp only [sign, Rat.mul_pos_iff_of_pos_left h, Rat.mul_neg_iff_of_pos_left h]
  have negated (x : Rat) : sign (-x) = -sign x := by clear positive; unfold sign; grind
  by_cases above : 0 < x
  · rw [positive above, show sign x = 1 from if_pos above, Int.one_mul]
  by_cases below : x < 0
  · have := positive (x := -x) (by clear positive negated; grind) y
    rw [Rat.neg_mul, negated] at this
    rw [show sign x = -1 from (if_neg above).trans (if_pos below)]; omega
  · obtain rfl : x = 0 := Rat.le_antisymm (Rat.not_lt.1 above) (Rat.not_lt.1 below)
    simp [sign]

theorem sign_cases (x : Rat) : sign x = -1 ∧ x < 0 ∨ sign x = 0 ∧ x = 0 ∨ sign x = 1 ∧ 0 < x := by unfold sign; grind

/-- An open interval. -/
inductive Interval
  | below (high : Rat)
  | between (low high : Rat)
  | above (low : Rat)

namespace Interval

def Has (q : Rat) : Interval → Prop
  | below high => q < high
  | between low high => low < q ∧ q < high
  | above low => low < q

/-- A quotient that runs through the interval as its variable runs through the positive numbers. -/
def chart : Interval → Formula
  | below high => ⟨[high, -1], [1]⟩
  | between low high => ⟨[low, high], [1, 1]⟩
  | above low => ⟨[low, 1], [1]⟩

def halves : Interval → Interval × Rat × Interval
  | below high => let m := high - high.abs - 1; (below m, m, between m high)
  | between low high => let m := (low + high) / 2; (between low m, m, between m high)
  | above low => let m := low + low.abs + 1; (between low m, m, above m)

/-- `p` of the chart, times a power of the chart's denominator; and that power. -/
def pull (chart : Formula) : Polynomial → Polynomial × Polynomial
  | [] => ([], [1])
  | a :: p =>
    let (value, power) := pull chart p
    let power := if value.isEmpty then power else mul chart.denominator power
    (add (scale a power) (mul chart.numerator value), power)

/-- How often those coefficients change sign. By Descartes' rule, one change means one root. -/
def changes (i : Interval) (p : Polynomial) : Nat := (((pull i.chart p).1.map sign).filter (· ≠ 0)).eraseReps.length - 1

/-- The sign of `p` throughout the interval, if those coefficients show it. -/
def evident (i : Interval) (p : Polynomial) : Option Int :=
  let shows (p : Polynomial) := p.all (0 ≤ ·) && p.any (0 < ·)
  let value := (pull i.chart p).1
  if value.isEmpty then some 0 else if shows value then some 1 else if shows (scale (-1) value) then some (-1) else none

variable {i : Interval} {q t : Rat} {p : Polynomial}

theorem Has.charted (h : i.Has q) :
    ∃ t, 0 < t ∧ 0 < i.chart.denominator.at t ∧ i.chart.numerator.at t = q * i.chart.denominator.at t := by
  cases i <;> simp only [Has, chart, Polynomial.at] at h ⊢
  case below high => exact ⟨high - q, by grind⟩
  case above low => exact ⟨q - low, by grind⟩
  case between low high =>
    have positive : 0 < (q - low) / (high - q) := (Rat.lt_div_iff (by grind)).2 (by grind)
    have := Rat.div_mul_cancel (a := q - low) (b := high - q) (by grind)
    generalize (q - low) / (high - q) = t at *
    exact ⟨t, by grind⟩

theorem Has.halved (h : i.Has q) : i.halves.1.Has q ∨ q = i.halves.2.1 ∨ i.halves.2.2.Has q := by
  cases i <;> simp only [Has, halves] at h ⊢ <;> grind

theorem at_pull {chart : Formula} (positive : 0 < chart.denominator.at t)
    (e : chart.numerator.at t = q * chart.denominator.at t) (p : Polynomial) :
    0 < (pull chart p).2.at t ∧ (pull chart p).1.at t = (pull chart p).2.at t * p.at q := by
  induction p with
  | nil => simp only [pull, Polynomial.at]; grind
  | cons a p ih =>
    simp only [pull, Polynomial.at_add, Polynomial.at_scale, Polynomial.at_mul, Polynomial.at, e]
    split
    · rename_i empty
      rw [List.isEmpty_iff.1 empty, Polynomial.at] at ih ⊢
      exact ⟨ih.1, by have := ih.2; clear e positive empty; grind⟩
    · rw [Polynomial.at_mul, ih.2]
      exact ⟨Rat.mul_pos positive ih.1, by clear ih e positive; grind⟩

theorem at_positive (positive : 0 < t) (nonneg : ∀ a ∈ p, 0 ≤ a) : 0 ≤ p.at t ∧ ((∃ a ∈ p, 0 < a) → 0 < p.at t) := by
  induction p with
  | nil => simp [Polynomial.at]
  | cons a p ih =>
    have ⟨first, rest⟩ := List.forall_mem_cons.1 nonneg
    have ⟨weak, strict⟩ := ih rest
    have later := Rat.mul_nonneg (Rat.le_of_lt positive) weak
    refine ⟨Rat.add_nonneg first later, fun ⟨b, mem, lt⟩ => ?_⟩
    rw [Polynomial.at]
    obtain rfl | mem := List.mem_cons.1 mem
    · clear ih nonneg rest strict; grind
    · have := Rat.mul_pos positive (strict ⟨b, mem, lt⟩)
      clear ih nonneg rest strict; grind

theorem Has.evident (h : i.Has q) {s : Int} (found : i.evident p = some s) : sign (p.at q) = s := by
  obtain ⟨t, positive, scaled, e⟩ := h.charted
  have ⟨power, value⟩ := at_pull scaled e p
  have same := congrArg sign value
  rw [sign_mul, show sign ((pull i.chart p).2.at t) = 1 from if_pos power, Int.one_mul] at same
  simp only [Interval.evident, Bool.and_eq_true, List.all_eq_true, List.any_eq_true, decide_eq_true_eq] at found
  rw [← same]
  repeat' split at found
  all_goals cases found
  all_goals rename_i shown
  · rw [List.isEmpty_iff.1 shown]; rfl
  · exact if_pos ((at_positive positive shown.1).2 shown.2)
  · have := (at_positive positive shown.1).2 shown.2
    rw [Polynomial.at_scale] at this
    generalize (pull i.chart p).1.at t = x at this
    exact (if_neg (by revert this; clear shown same value e; grind)).trans (if_pos (by revert this; clear shown same value e; grind))

end Interval

inductive Region
  | point (x : Rat)
  | whole (i : Interval)
  /-- Where `f` has the sign `s`. It has one root in the interval, so none of the three is empty. -/
  | side (i : Interval) (f : Polynomial) (s : Int)

namespace Region

def Has (q : Rat) : Region → Prop
  | point x => q = x
  | whole i => i.Has q
  | side i f s => i.Has q ∧ sign (f.at q) = s

/-- Beside a root of `f`, this divides out of `p` what it shares with `f`, until the rest has an evident sign. -/
def beside (i : Interval) (f : Polynomial) (s : Int) : (fuel : Nat) → Polynomial → Option Int
  | 0, _ => none
  | fuel + 1, p => (i.evident p).orElse fun _ =>
    let (rest, other) := cancel p f
    if rest.length < p.length then
      (i.evident other).bind fun u => if u * u = 1 then (beside i f s fuel rest).map (s * · * u) else none
    else none

def known (p : Polynomial) : Region → Option Int
  | point x => sign (p.at x)
  | whole i => i.evident p
  | side i f s => beside i f s (p.length + 1) p

/-- The part of an interval where `f` has the sign `s`, unless that is seen to be empty. -/
def within (f : Polynomial) (s : Int) (i : Interval) : List Region :=
  match i.evident f with
  | some u => if u = s then [whole i] else []
  | none => [side i f s]

/-- Smaller regions, on which the sign of `p` may be known. -/
def parts (p : Polynomial) : Region → List Region
  | point x => [point x]
  | whole i =>
    let f := p.simple
    if i.changes f = 1 then [side i f (-1), side i f 0, side i f 1] else [whole i.halves.1, point i.halves.2.1, whole i.halves.2.2]
  | side i f s =>
    within f s i.halves.1 ++ (if sign (f.at i.halves.2.1) = s then [point i.halves.2.1] else []) ++ within f s i.halves.2.2

/-- Regions that cover this one, each with the sign of `p` there, or `none` if it was not found. -/
def signs (p : Polynomial) : (fuel : Nat) → Region → List (Region × Option Int)
  | 0, r => [(r, none)]
  | fuel + 1, r => match r.known p with
    | some s => [(r, some s)]
    | none => (r.parts p).flatMap (signs p fuel)

variable {r : Region} {q : Rat} {p f : Polynomial} {s u : Int} {i : Interval}

theorem beside_sound (h : i.Has q) (e : sign (f.at q) = s) {fuel : Nat} (found : beside i f s fuel p = some u) :
    sign (p.at q) = u := by
  induction fuel generalizing p u with
  | zero => cases found
  | succ fuel ih =>
    simp only [beside, Option.orElse_eq_or, Option.or_eq_some_iff, Option.ite_none_right_eq_some, Option.bind_eq_some_iff,
      Option.map_eq_some_iff] at found
    obtain found | ⟨-, -, v, other, unit, w, rest, rfl⟩ := found
    · exact h.evident found
    have := congrArg sign (Polynomial.at_cancel p f q)
    rw [sign_mul, sign_mul, h.evident other, e, ih rest] at this
    rw [← this, Int.mul_assoc, unit, Int.mul_one]

theorem Has.known (h : r.Has q) (found : r.known p = some u) : sign (p.at q) = u :=
  match r, h with
  | point _, h => h ▸ Option.some.inj found
  | whole _, h => Interval.Has.evident h found
  | side .., h => beside_sound h.1 h.2 found

theorem within_covers (h : i.Has q) (e : sign (f.at q) = s) : ∃ r ∈ within f s i, r.Has q := by
  unfold within; split
  · rename_i found; exact ⟨whole i, by simp [← h.evident found, e], h⟩
  · exact ⟨_, .head _, h, e⟩

theorem Has.parts (h : r.Has q) (p : Polynomial) : ∃ part ∈ r.parts p, part.Has q := by
  cases r with
  | point x => exact ⟨_, .head _, h⟩
  | whole i =>
    simp only [Region.parts]; split
    · exact ⟨side i p.simple (sign (p.simple.at q)), by rcases sign_cases (p.simple.at q) with e | e | e <;> simp [e.1], h, rfl⟩
    · simpa [Has] using Interval.Has.halved h
  | side i f s =>
    simp only [Region.parts, List.mem_append]
    obtain half | middle | half := h.1.halved
    · exact (within_covers half h.2).imp fun _ => And.imp_left (.inl ∘ .inl)
    · exact ⟨point q, .inl (.inr (by simp [← middle, h.2])), rfl⟩
    · exact (within_covers half h.2).imp fun _ => And.imp_left .inr

/-- `q` lies in one of the regions, and if that has a result, it is `value`. -/
def Gives {α : Type} (results : List (Region × Option α)) (q : Rat) (value : α) : Prop :=
  ∃ it ∈ results, it.1.Has q ∧ ∀ a, it.2 = some a → value = a

theorem Has.signs (h : r.Has q) (p : Polynomial) (fuel : Nat) : Gives (r.signs p fuel) q (sign (p.at q)) := by
  induction fuel generalizing r with
  | zero => exact ⟨_, .head _, h, nofun⟩
  | succ fuel ih =>
    unfold Region.signs; split
    · rename_i found; exact ⟨_, .head _, h, fun _ e => Option.some.inj e ▸ h.known found⟩
    · have ⟨part, mem, has⟩ := h.parts p
      exact (ih has).imp fun _ => And.imp_left fun it => List.mem_flatMap.2 ⟨part, mem, it⟩

end Region
end Parametric
