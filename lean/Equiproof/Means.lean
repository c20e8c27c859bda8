import Equiproof.Sums

/-! # Lemmas on the largest term, and on strict inequalities between counts and between means -/

variable {n : Nat} {f g p : Nat → Rat} {c : Rat}

theorem List.exists_largest {α : Type} {l : List α} {a : α} (ha : a ∈ l) (f : α → Rat) : ∃ b ∈ l, ∀ c ∈ l, f c ≤ f b := by
  induction l generalizing a with
  | nil => cases ha
  | cons x l ih =>
    cases l with
    | nil => simp
    | cons y l =>
      obtain ⟨b, hb, most⟩ := ih (a := y) (by simp)
      rcases Rat.le_total (a := f x) (b := f b) with le | le
      · exact ⟨b, .tail _ hb, List.forall_mem_cons.2 ⟨le, most⟩⟩
      · exact ⟨x, .head _, List.forall_mem_cons.2 ⟨Rat.le_refl, fun c hc => Rat.le_trans (most c hc) le⟩⟩

theorem count_within {n : Nat} {a b : Nat → Bool} (h : ∀ i < n, a i → b i) :
    count n a ≤ count n b ∧ (count n b ≤ count n a → ∀ i < n, b i → a i) := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [Nat.forall_lt_succ_right] at h ⊢
    have ⟨le, eq⟩ := ih h.1
    have last := h.2
    rw [count_succ, count_succ]
    revert last
    cases a n <;> cases b n <;> simp only [Bool.false_eq_true, if_true, if_false] <;>
      exact fun last => ⟨by first | omega | exact (last trivial).elim,
        fun _ => ⟨eq (by first | omega | exact (last trivial).elim), by first | exact id | omega | simp⟩⟩

theorem sum_difference : ∑ i < n, (f i - g i) = sum n f - sum n g := by
  induction n with
  | zero => simp [Rat.sub_self]
  | succ n ih => simp only [sum_succ, ih]; grind

theorem sum_lt_sum (le : ∀ i < n, f i ≤ g i) {a : Nat} (ha : a < n) (lt : f a < g a) : sum n f < sum n g := by
  have := le_sum (f := fun i => g i - f i) (fun i hi => (Rat.le_iff_sub_nonneg _ _).1 (le i hi)) ha
  rw [sum_difference] at this
  clear le; grind

theorem weighted_lt (hp : ∀ i < n, 0 ≤ p i) (le : ∀ i < n, p i ≠ 0 → f i ≤ g i) {a : Nat} (ha : a < n) (used : p a ≠ 0)
    (lt : f a < g a) : ∑ i < n, p i * f i < ∑ i < n, p i * g i := by
  refine sum_lt_sum (fun i hi => ?_) ha (Rat.mul_lt_mul_of_pos_left lt (Rat.lt_of_le_of_ne (hp a ha) used.symm))
  by_cases e : p i = 0
  · simp [e]
  · exact Rat.mul_le_mul_of_nonneg_left (le i hi e) (hp i hi)

theorem IsMix.exists_used (hp : IsMix n p) : ∃ a < n, p a ≠ 0 :=
  Classical.byContradiction fun no => absurd (hp.2.symm.trans (sum_eq_zero (by simpa using no))) (by decide)

theorem IsMix.mean_lt_mean (hp : IsMix n p) (h : ∀ i < n, p i ≠ 0 → f i < g i) :
    ∑ i < n, p i * f i < ∑ i < n, p i * g i :=
  have ⟨a, ha, used⟩ := hp.exists_used
  weighted_lt hp.1 (fun i hi e => Rat.le_of_lt (h i hi e)) ha used (h a ha used)

/-- Something that has a chance is no better than the mean. -/
theorem IsMix.exists_le_mean (hp : IsMix n p) (f : Nat → Rat) : ∃ a < n, p a ≠ 0 ∧ f a ≤ ∑ i < n, p i * f i :=
  Classical.byContradiction fun no => by
    have := hp.mean_lt_mean (f := fun _ => ∑ i < n, p i * f i) (g := f) (by simpa [Rat.not_le] using no)
    exact Rat.lt_irrefl (hp.mean_const ▸ this)

theorem IsMix.used_le (hp : IsMix n p) (h : ∀ i < n, p i ≠ 0 → f i ≤ c) : ∑ i < n, p i * f i ≤ c := by
  have := hp.mean_mono (g := fun _ => c) h
  rwa [hp.mean_const] at this
