import Equiproof.Impartial.Check
import Equiproof.Octal.Period

/-! # The checker for `octal`: each listed number is the least that no move leads to, and the list shows the period -/

namespace Octal
open Impartial

/-- The listed numbers, continued by the period. -/
def Claim.number (c : Claim) (heap : Nat) : Nat :=
  if heap < c.listed.size then c.listed.at heap else
    match c.period with
    | some p => c.listed.at (p.first + (heap - p.first) % p.length)
    | none => 0

/-- The total that each move of a heap leaves. -/
@[inline] def reached (code : List Nat) (number : Nat → Nat) (heap : Nat) : List Nat :=
  (code.take (heap + 1)).zipIdx.flatMap fun (digit, taken) =>
    let rest := heap - taken
    (if rest = 0 then if digit.testBit 0 then [0] else [] else if digit.testBit 1 then [number rest] else []) ++
      if digit.testBit 2 then (List.range' 1 (rest / 2)).map fun a => number a ^^^ number (rest - a) else []

theorem mem_reached {code : List Nat} (ok : IsCode code) (number : Nat → Nat) (heap m : Nat) :
    m ∈ reached code number heap ↔ (rules code).Leads number heap m := by
  have digits (digit taken) : (digit, taken) ∈ (code.take (heap + 1)).zipIdx ↔
      taken < code.length ∧ taken ≤ heap ∧ code.getD taken 0 = digit := by
    rw [List.mem_zipIdx_iff_getElem?, List.getElem?_take]
    by_cases inside : taken < code.length <;> simp [inside, Nat.lt_succ_iff]
  have splits (rest) : (∃ a ∈ List.range' 1 (rest / 2), number a ^^^ number (rest - a) = m) ↔
      ∃ a b, 0 < a ∧ a ≤ b ∧ a + b = rest ∧ number a ^^^ number b = m := by
    simp only [List.mem_range'_1]
    exact exists_congr fun a => ⟨fun ⟨_, e⟩ => ⟨_, by omega, by omega, by omega, e⟩,
      fun ⟨b, _, _, _, e⟩ => ⟨by omega, by rwa [show rest - a = b by omega]⟩⟩
  rw [ok.leads, reached, List.mem_flatMap, Prod.exists, exists_comm]
  refine exists_congr fun taken => ?_
  rw [Leaves, ← splits]
  simp only [digits, and_assoc, exists_and_left, exists_eq_left', List.mem_append, List.mem_ite_nil_right, List.mem_map]
  by_cases none : heap - taken = 0 <;> simp [none, Nat.pos_iff_ne_zero, eq_comm (a := m)]

def checkPeriod (code : List Nat) (c : Claim) (p : Period) : Verdict :=
  need (0 < p.length ∧ p.needed code ≤ c.listed.size) "the period is 0, or too few heaps show it" <|
  need (∀ n < c.listed.size - p.length, p.first ≤ n → c.listed.at (n + p.length) = c.listed.at n)
    "two heaps that are a period apart have different numbers" <|
  need (p.first = 0 ∨ c.number (p.first - 1 + p.length) ≠ c.number (p.first - 1)) "the numbers repeat from an earlier heap" <|
  need (∀ d < p.length, d ∣ p.length → ∃ i < p.length, c.number (p.first + i + d) ≠ c.number (p.first + i))
    "the numbers repeat sooner" .accepted

theorem period_sound {code c p} (h : checkPeriod code c p = .accepted) (claimed : c.period = some p) : p.IsLeast c.number := by
  simp only [checkPeriod, need_accepted, and_true] at h
  obtain ⟨⟨positive, _⟩, repeats, begins, divisors⟩ := h
  have folded (k) : c.number (p.first + k) = c.listed.at (p.first + k % p.length) := by
    simp only [Claim.number, claimed, Nat.add_sub_cancel_left, ite_eq_right_iff]
    induction k using Nat.strongRecOn with | _ k ih
    intro listed
    by_cases small : k < p.length
    · rw [Nat.mod_eq_of_lt small]
    · rw [Nat.mod_eq_sub_mod (by omega), ← ih _ (by omega) (by omega), ← repeats (p.first + (k - p.length)) (by omega) (by omega)]
      congr 1; omega
  refine Period.Fits.isLeast ⟨positive, fun n late => ?_⟩ begins divisors
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le late
  rw [Nat.add_assoc, folded, folded, Nat.add_mod_right]

def check (g : Game) (c : Claim) : Verdict :=
  need (IsCode g.code) "the code is no octal code" <|
  (Verdict.all c.listed.size fun heap => need (isLeastWithout (reached g.code c.number heap) (c.number heap))
    s!"the number of heap {heap} is not the least that no move leads to" .accepted).and <|
  (c.period.elim .accepted (checkPeriod g.code c)).and <|
  need (∀ heap ∈ g.start ++ g.also, c.Knows heap) "there is no period, and the numbers do not reach every heap" <|
  need (total c.number g.start = c.grundy) "the start does not have the claimed number" .accepted

theorem sound (g : Game) (c : Claim) (h : check g c = .accepted) : Holds g c := by
  simp only [check, need_accepted, Verdict.and_accepted, Verdict.all_accepted, and_true] at h
  obtain ⟨ok, listed, period, start⟩ := h
  have listed heap lt := isLeastWithout_sound (listed heap lt) (mem_reached ok _ _)
  have period p (e : c.period = some p) : checkPeriod g.code c p = .accepted := by rwa [e] at period
  refine ⟨c.number, sprague_grundy id (fun heap knows _ legal part mem => ?_) fun heap knows => ?_,
    fun heap lt => by simp [Claim.number, Array.at, lt], fun p e => period_sound (period p e) e, start⟩
  · have smaller := ok.smaller legal part mem
    exact ⟨knows.imp_right (Nat.lt_trans smaller), smaller⟩
  · refine knows.elim (fun some => ?_) (listed heap)
    obtain ⟨p, e⟩ := Option.isSome_iff_exists.1 some
    have enough := (need_accepted.1 (period p e)).1.2
    exact guy_smith ok (period_sound (period p e) e).1 (fun heap lt => listed heap (by omega)) heap

end Octal
