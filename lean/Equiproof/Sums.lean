import Equiproof.Basic
import Equiproof.Verdict

/-! # Lemmas on finite sums -/

variable {n m : Nat} {f g p : Nat → Rat} {c : Rat}

@[simp] theorem sum_zero : sum 0 f = 0 := rfl

theorem sum_succ : sum (n + 1) f = sum n f + f n := by simp [sum]

theorem sum_congr (h : ∀ i < n, f i = g i) : sum n f = sum n g := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ, sum_succ, ih fun i hi => h i (by omega), h n (by omega)]

theorem sum_split (a b : Nat) (f : Nat → Rat) : sum (a + b) f = sum a f + ∑ k < b, f (a + k) := by
  induction b with
  | zero => simp [Rat.add_zero]
  | succ b ih => rw [← Nat.add_assoc, sum_succ, sum_succ, ih, Rat.add_assoc]

theorem sum_le (h : ∀ i < n, f i ≤ g i) : sum n f ≤ sum n g := by
  induction n with
  | zero => exact Rat.le_refl
  | succ n ih =>
    have := ih fun i hi => h i (by omega)
    have := h n (by omega)
    rw [sum_succ, sum_succ]; grind

theorem sum_const : ∑ _i < n, c = n * c := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_succ, ih, Rat.natCast_add]; grind

theorem sum_eq_zero (h : ∀ i < n, f i = 0) : sum n f = 0 := by
  rw [sum_congr h, sum_const, Rat.mul_zero]

theorem sum_nonneg (h : ∀ i < n, 0 ≤ f i) : 0 ≤ sum n f := by
  have := sum_le h
  rwa [sum_eq_zero fun _ _ => rfl] at this

theorem le_sum (h : ∀ i < n, 0 ≤ f i) {a : Nat} (ha : a < n) : f a ≤ sum n f := by
  obtain ⟨b, rfl⟩ := Nat.exists_eq_add_of_le ha
  have before := sum_nonneg (n := a) fun i hi => h i (by omega)
  have after := sum_nonneg (n := b) fun i hi => h (a + 1 + i) (by omega)
  rw [sum_split, sum_succ]; grind

theorem sum_add : ∑ i < n, (f i + g i) = sum n f + sum n g := by
  induction n with
  | zero => simp [Rat.add_zero]
  | succ n ih => simp only [sum_succ, ih]; grind

theorem mul_sum : c * sum n f = ∑ i < n, c * f i := by
  induction n with
  | zero => simp
  | succ n ih => simp only [sum_succ, Rat.mul_add, ih]

theorem sum_mul : sum n f * c = ∑ i < n, f i * c := by
  simp only [Rat.mul_comm _ c, mul_sum]

theorem sum_comm {f : Nat → Nat → Rat} : ∑ i < n, ∑ j < m, f i j = ∑ j < m, ∑ i < n, f i j := by
  induction n with
  | zero => exact (sum_eq_zero fun _ _ => rfl).symm
  | succ n ih => simp only [sum_succ, sum_add, ih]

/-- Two independent lotteries can be drawn in either order. -/
theorem mean_comm {q : Nat → Rat} {f : Nat → Nat → Rat} :
    ∑ i < n, p i * ∑ j < m, q j * f i j = ∑ j < m, q j * ∑ i < n, p i * f i j := by
  simp only [mul_sum]
  rw [sum_comm]
  exact sum_congr fun _ _ => sum_congr fun _ _ => by grind

theorem sum_single {a : Nat} (ha : a < n) (h : ∀ i < n, i ≠ a → f i = 0) : sum n f = f a := by
  induction n with
  | zero => omega
  | succ n ih =>
    rw [sum_succ]
    by_cases e : a = n
    · rw [sum_eq_zero fun i hi => h i (by omega) (by omega), e, Rat.zero_add]
    · rw [ih (by omega) fun i hi => h i (by omega), h n (by omega) (by omega), Rat.add_zero]

theorem sum_surely {a : Nat} (ha : a < n) : ∑ i < n, surely a i * f i = f a := by
  rw [sum_single ha] <;> simp +contextual [surely]

theorem isMix_surely {a : Nat} (ha : a < n) : IsMix n (surely a) :=
  ⟨fun i _ => by unfold surely; split <;> decide, by simpa using sum_surely (f := fun _ => 1) ha⟩

theorem IsMix.mean_const (hp : IsMix n p) : ∑ i < n, p i * c = c := by
  rw [← sum_mul, hp.2, Rat.one_mul]

/-- Only what has a chance counts. -/
theorem weighted_le (hp : ∀ i < n, 0 ≤ p i) (h : ∀ i < n, p i ≠ 0 → f i ≤ g i) :
    ∑ i < n, p i * f i ≤ ∑ i < n, p i * g i :=
  sum_le fun i hi => by
    by_cases e : p i = 0
    · simp [e]
    · exact Rat.mul_le_mul_of_nonneg_left (h i hi e) (hp i hi)

theorem IsMix.mean_mono (hp : IsMix n p) (h : ∀ i < n, p i ≠ 0 → f i ≤ g i) :
    ∑ i < n, p i * f i ≤ ∑ i < n, p i * g i := weighted_le hp.1 h

theorem IsMix.mean_le (hp : IsMix n p) (h : ∀ i < n, f i ≤ c) : ∑ i < n, p i * f i ≤ c := by
  have := hp.mean_mono (g := fun _ => c) fun i hi _ => h i hi
  rwa [hp.mean_const] at this

theorem IsMix.le_mean (hp : IsMix n p) (h : ∀ i < n, c ≤ f i) : c ≤ ∑ i < n, p i * f i := by
  have := hp.mean_mono (f := fun _ => c) fun i hi _ => h i hi
  rwa [hp.mean_const] at this

theorem eq_of_signs {a b : Rat} (h : ∀ sign : Rat, sign * a ≤ sign * b) : a = b := by
  have := h 1; have := h (-1); grind

@[simp] theorem count_zero {s : Nat → Bool} : count 0 s = 0 := rfl

theorem count_succ {s : Nat → Bool} : count (n + 1) s = count n s + if s n then 1 else 0 := by
  simp [count, List.range_succ, List.countP_cons]

theorem sum_ite {s : Nat → Bool} : ∑ i < n, (if s i then c else 0) = count n s * c := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_succ, ih, count_succ, Rat.natCast_add]; split <;> grind

@[simp] theorem update_same {α : Type} {f : Nat → α} {i y} : update f i y i = y := by simp [update]

theorem update_other {α : Type} {f : Nat → α} {i j y} (h : j ≠ i) : update f i y j = f j := by simp [update, h]

@[simp] theorem update_self {α : Type} {f : Nat → α} {i} : update f i (f i) = f := by
  funext j; unfold update; split <;> simp [*]

/-- `∑ i < n, p i * f i`, which does not work out `f i` where `p i` is 0. -/
@[inline] def sparseMean (n : Nat) (p f : Nat → Rat) : Rat :=
  n.fold (fun i _ total => let weight := p i; if weight.num = 0 then total else total + weight * f i) 0

@[simp] theorem sparseMean_eq : sparseMean n p f = ∑ i < n, p i * f i := by
  unfold sparseMean sum
  congr; funext i _ total
  by_cases e : p i = 0 <;> simp [e, Rat.add_zero]
