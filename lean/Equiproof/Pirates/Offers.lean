import Equiproof.Sums
import Equiproof.Pirates.Spec

/-! # Lemmas on offers: their sums, swaps, and that there are finitely many -/

namespace Pirates

variable {n : Nat} {f h o : Offer}

@[simp] theorem spent_zero : spent 0 f = 0 := rfl

theorem spent_succ : spent (n + 1) f = spent n f + f n := by simp [spent, List.range_succ]

theorem spent_add : spent n (fun i => f i + h i) = spent n f + spent n h := by
  induction n with
  | zero => rfl
  | succ n ih => simp only [spent_succ, ih]; omega

theorem spent_ite (s : Nat → Bool) (c : Nat) : spent n (fun i => if s i then c else 0) = c * count n s := by
  induction n with
  | zero => rfl
  | succ n ih => rw [spent_succ, ih, count_succ, Nat.mul_add]; split <;> simp

theorem spent_le (le : ∀ i < n, f i ≤ h i) : spent n f ≤ spent n h := by
  induction n with
  | zero => exact Nat.le_refl _
  | succ n ih => rw [spent_succ, spent_succ]; exact Nat.add_le_add (ih fun i hi => le i (by omega)) (le n (by omega))

theorem spent_congr (e : ∀ i < n, f i = h i) : spent n f = spent n h :=
  Nat.le_antisymm (spent_le fun i hi => Nat.le_of_eq (e i hi)) (spent_le fun i hi => Nat.le_of_eq (e i hi).symm)

theorem spent_squeeze (le : ∀ i < n, f i ≤ h i) (ge : spent n h ≤ spent n f) : ∀ i < n, f i = h i := by
  induction n with
  | zero => simp
  | succ n ih =>
    have below : ∀ i < n, f i ≤ h i := fun i hi => le i (by omega)
    have := spent_le below
    have := le n (by omega)
    rw [spent_succ, spent_succ] at ge
    intro i hi
    by_cases e : i = n
    · subst e; omega
    · exact ih below (by omega) i (by omega)

theorem spent_update {i : Nat} (hi : i < n) (y : Nat) : spent n (update f i y) + f i = spent n f + y := by
  induction n with
  | zero => omega
  | succ n ih =>
    rw [spent_succ, spent_succ]
    by_cases e : n = i
    · subst e
      rw [update_same, spent_congr (h := f) fun j hj => update_other (Nat.ne_of_lt hj)]; omega
    · have := ih (by omega)
      rw [update_other e]; omega

def swap (i j : Nat) (o : Offer) : Offer := update (update o i (o j)) j (o i)

theorem swap_left (i j : Nat) : swap i j o i = o j := by simp only [swap, update]; grind

theorem swap_swap (i j : Nat) : swap i j (swap i j o) = o := by funext k; simp only [swap, update]; grind

theorem spent_swap {i j : Nat} (hi : i < n) (hj : j < n) : spent n (swap i j o) = spent n o := by
  have := spent_update (f := o) hi (o j)
  have := spent_update (f := update o i (o j)) hj (o i)
  have : update o i (o j) j = o j := by simp [update]
  unfold swap; omega

/-- Offers of at most `c` coins to each of `n` voters can be listed, and so can any set of them. -/
theorem listed (n c : Nat) (p : Offer → Prop) (small : ∀ o, p o → (∀ i ≥ n, o i = 0) ∧ ∀ i < n, o i ≤ c) :
    ∃ all : List Offer, all.Nodup ∧ ∀ o, o ∈ all ↔ p o := by
  have cover (n : Nat) : ∃ all : List Offer, ∀ o : Offer, (∀ i ≥ n, o i = 0) → (∀ i < n, o i ≤ c) → o ∈ all := by
    induction n with
    | zero => exact ⟨[fun _ => 0], fun o zero _ => List.mem_singleton.2 (funext fun i => zero i (by omega))⟩
    | succ n ih =>
      obtain ⟨all, has⟩ := ih
      refine ⟨all.flatMap fun o => (List.range (c + 1)).map (update o n), fun o zero le => ?_⟩
      refine List.mem_flatMap.2 ⟨update o n 0, has _ (by grind [update]) (by grind [update]), ?_⟩
      exact List.mem_map.2 ⟨o n, List.mem_range.2 (Nat.lt_succ_of_le (le n (by omega))), by funext k; grind [update]⟩
  have sift (l : List Offer) : ∃ all : List Offer, all.Nodup ∧ ∀ o, o ∈ all ↔ o ∈ l ∧ p o := by
    induction l with
    | nil => exact ⟨[], by simp⟩
    | cons a l ih =>
      obtain ⟨all, distinct, has⟩ := ih
      by_cases new : p a ∧ a ∉ all
      · exact ⟨a :: all, List.nodup_cons.2 ⟨new.2, distinct⟩, by grind⟩
      · exact ⟨all, distinct, by grind⟩
  obtain ⟨l, has⟩ := cover n
  obtain ⟨all, distinct, same⟩ := sift l
  exact ⟨all, distinct, fun o => (same o).trans ⟨(·.2), fun h => ⟨has o (small o h).1 (small o h).2, h⟩⟩⟩

end Pirates
