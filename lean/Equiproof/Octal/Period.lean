import Equiproof.Impartial.SpragueGrundy
import Equiproof.Octal.Spec

/-! # The theorem of Guy and Smith, and why a period is the least -/

namespace Octal
open Impartial

variable {code : List Nat} {number : Nat → Nat} {p q : Period}

/-- A code of octal digits, under which each part is smaller than its heap. -/
abbrev IsCode (code : List Nat) : Prop := (∀ digit ∈ code, digit < 8) ∧ code.getD 0 0 % 4 = 0

/-- The totals that a move may leave, if it has this digit and leaves `rest` tokens. -/
def Leaves (number : Nat → Nat) (digit rest m : Nat) : Prop :=
  (rest = 0 ∧ digit.testBit 0 ∧ 0 = m) ∨ (0 < rest ∧ digit.testBit 1 ∧ number rest = m) ∨
    digit.testBit 2 ∧ ∃ a b, 0 < a ∧ a ≤ b ∧ a + b = rest ∧ number a ^^^ number b = m

theorem IsCode.parts (ok : IsCode code) {taken count : Nat} (bit : (code.getD taken 0).testBit count) :
    taken < code.length ∧ count ≤ 2 ∧ (taken = 0 → count = 2) := by
  have inside : taken < code.length := Nat.lt_of_not_le fun past => by simp [past] at bit
  have small : code.getD taken 0 < 2 ^ 3 := ok.1 _ (by simp [inside])
  have few : count < 3 := (Nat.pow_lt_pow_iff_right (by decide)).1 (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit bit) small)
  have first : ∀ digit < 8, digit % 4 = 0 → ∀ count < 3, digit.testBit count → count = 2 := by decide
  exact ⟨inside, by omega, fun e => first _ small (e ▸ ok.2) _ few bit⟩

theorem IsCode.smaller (ok : IsCode code) {heap : Nat} {parts : List Nat} (legal : rules code heap parts) :
    ∀ part ∈ parts, part < heap := by
  obtain ⟨taken, sum, some, bit⟩ := legal
  have := (ok.parts bit).2
  rcases parts with _ | ⟨a, _ | ⟨b, _ | _⟩⟩ <;> simp at this sum some ⊢ <;> omega

theorem IsCode.leads (ok : IsCode code) {heap m : Nat} : (rules code).Leads number heap m ↔
    ∃ taken < code.length, taken ≤ heap ∧ Leaves number (code.getD taken 0) (heap - taken) m := by
  constructor
  · rintro ⟨parts, ⟨taken, rfl, some, bit⟩, rfl⟩
    obtain ⟨inside, few, _⟩ := ok.parts bit
    refine ⟨taken, inside, by omega, ?_⟩
    rw [Nat.add_sub_cancel_left]
    match parts with
    | [] => exact .inl ⟨rfl, bit, rfl⟩
    | [a] => exact .inr (.inl ⟨some a (.head _), bit, by simp⟩)
    | [a, b] =>
      refine .inr (.inr ⟨bit, (Nat.le_total a b).elim (fun le => ?_) fun le => ?_⟩)
      · exact ⟨a, b, some a (by simp), le, rfl, by simp⟩
      · exact ⟨b, a, some b (by simp), le, Nat.add_comm .., by simp [Nat.xor_comm]⟩
  · rintro ⟨taken, _, le, ⟨none, bit, rfl⟩ | ⟨some, bit, rfl⟩ | ⟨bit, a, b, some, _, sum, rfl⟩⟩
    · exact ⟨[], ⟨taken, by simp; omega, nofun, bit⟩, rfl⟩
    · exact ⟨[heap - taken], ⟨taken, by simp; omega, by simpa using some, bit⟩, by simp⟩
    · exact ⟨[a, b], ⟨taken, by simp; omega, by simp; omega, bit⟩, by simp⟩

/-- A move that leaves a period more matches one that does not: the difference goes to the larger part. -/
theorem Period.Fits.leaves (fits : p.Fits number) {digit rest m : Nat} (large : 2 * max p.first 1 + p.length ≤ rest) :
    Leaves number digit (rest + p.length) m ↔ Leaves number digit rest m := by
  unfold Leaves
  rw [fits.2 rest (by omega)]
  refine or_congr (and_congr_left' (by omega)) (or_congr (and_congr_left' (by omega)) (and_congr_right' ⟨?_, ?_⟩))
  all_goals rintro ⟨a, b, some, le, sum, rfl⟩
  · obtain ⟨b, rfl⟩ : ∃ less, b = less + p.length := ⟨b - p.length, by omega⟩
    rw [fits.2 b (by omega)]
    by_cases order : a ≤ b
    · exact ⟨a, b, some, order, by omega, rfl⟩
    · exact ⟨b, a, by omega, by omega, by omega, Nat.xor_comm ..⟩
  · exact ⟨a, b + p.length, some, by omega, by omega, by rw [fits.2 b (by omega)]⟩

/-- How many heaps must show a period. The code's last digit is for `code.length - 1` tokens. -/
def Period.needed (p : Period) (code : List Nat) : Nat := 2 * (max p.first 1 + p.length) + (code.length - 1)

/-- Numbers that repeat are right for all heaps if they are right for the first ones. -/
theorem guy_smith (ok : IsCode code) (fits : p.Fits number)
    (first : ∀ heap < p.needed code, LeastWithout ((rules code).Leads number heap) (number heap)) (heap : Nat) :
    LeastWithout ((rules code).Leads number heap) (number heap) := by
  induction heap using Nat.strongRecOn with | _ heap ih
  refine (Nat.lt_or_ge heap _).elim (first heap) fun large => ?_
  unfold Period.needed at large
  obtain ⟨heap, rfl⟩ : ∃ less, heap = less + p.length := ⟨heap - p.length, by omega⟩
  have same : (rules code).Leads number (heap + p.length) = (rules code).Leads number heap := by
    ext m
    rw [ok.leads, ok.leads]
    refine exists_congr fun taken => and_congr_right fun _ => and_congr (by omega) ?_
    rw [Nat.sub_add_comm (by omega), fits.leaves (by omega)]
  rw [same, fits.2 heap (by omega)]
  exact ih heap (Nat.lt_add_of_pos_right fits.1)

theorem Period.Fits.many {d first : Nat} (repeats : ∀ n ≥ first, number (n + d) = number n) {n : Nat} (late : first ≤ n) :
    ∀ k, number (n + d * k) = number n
  | 0 => rfl
  | k + 1 => by rw [Nat.mul_succ, ← Nat.add_assoc, repeats _ (by omega), many repeats late k]

/-- Each period holds from wherever another does. -/
theorem Period.Fits.since (hp : p.Fits number) (hq : q.Fits number) : ∀ n ≥ q.first, number (n + p.length) = number n := by
  intro n late
  have := Nat.le_mul_of_pos_left p.first hq.1
  rw [← many hq.2 late p.first, ← hp.2 (n + _ * _) (by omega), Nat.add_right_comm, many hq.2 (n := n + p.length) (by omega)]

/-- The greatest common divisor of two periods is a period, so only divisors need be tried. -/
theorem Period.Fits.isLeast (fits : p.Fits number)
    (begins : p.first = 0 ∨ number (p.first - 1 + p.length) ≠ number (p.first - 1))
    (divisors : ∀ d < p.length, d ∣ p.length → ∃ i < p.length, number (p.first + i + d) ≠ number (p.first + i)) :
    p.IsLeast number := by
  refine ⟨fits, fun q other => ⟨Nat.le_of_not_lt fun shorter => ?_, Nat.le_of_not_lt fun sooner => ?_⟩⟩
  · have common (a b : Nat) : (∀ n ≥ p.first, number (n + a) = number n) → (∀ n ≥ p.first, number (n + b) = number n) →
        ∀ n ≥ p.first, number (n + a.gcd b) = number n := by
      induction a, b using Nat.gcd.induction with
      | H0 b => simp
      | H1 a b _ ih =>
        refine fun ha hb => Nat.gcd_rec a b ▸ ih (fun n late => ?_) ha
        rw [← many ha (n := n + b % a) (by omega) (b / a), Nat.add_assoc, Nat.mod_add_div, hb n late]
    obtain ⟨i, _, differs⟩ := divisors _ (Nat.lt_of_le_of_lt (Nat.gcd_le_left _ other.1) shorter) (Nat.gcd_dvd_right ..)
    exact differs (common _ _ (other.since fits) fits.2 _ (by omega))
  · exact begins.resolve_left (by omega) (fits.since other _ (by omega))

end Octal
