import Equiproof.States.Step
import Equiproof.Cycles.Spec

/-! # Lemmas on large numbers, on series, and on means over many steps -/

namespace States

/-- `p` holds for all large enough numbers. -/
def Large (p : Rat → Prop) : Prop := ∃ least, ∀ k, least ≤ k → p k

section
variable {p q : Rat → Prop} {a b : Rat}

theorem Large.mono (hp : Large p) (h : ∀ k, p k → q k) : Large q := hp.imp fun _ hp k hk => h k (hp k hk)

theorem Large.always (h : ∀ k, p k) : Large p := ⟨0, fun k _ => h k⟩

theorem Large.and (hp : Large p) (hq : Large q) : Large fun k => p k ∧ q k :=
  let ⟨⟨x, hp⟩, y, hq⟩ := And.intro hp hq
  ⟨max x y, fun k hk => ⟨hp k (by grind), hq k (by grind)⟩⟩

theorem Large.some (hp : Large p) : ∃ k, p k := hp.imp fun k hp => hp k Rat.le_refl

theorem Large.given {c : Prop} (h : c → Large p) : Large fun k => c → p k :=
  (Classical.em c).elim (fun yes => (h yes).mono fun _ hp _ => hp) fun no => .always fun _ yes => (no yes).elim

theorem Large.all {n : Nat} {p : Nat → Rat → Prop} (h : ∀ i < n, Large (p i)) : Large fun k => ∀ i < n, p i k := by
  induction n with
  | zero => exact .always fun _ _ h => nomatch h
  | succ n ih => exact ((ih fun i hi => h i (by omega)).and (h n (by omega))).mono fun _ => Nat.forall_lt_succ_right.2

theorem Large.above (b : Rat) : Large (b < ·) := ⟨b + 1, fun k hk => by grind⟩

theorem Large.times (positive : 0 < a) (b : Rat) : Large fun k => b < k * a :=
  (Large.above (b / a)).mono fun _ => (Rat.div_lt_iff positive).1

theorem Large.covers (nonneg : 0 ≤ a) (h : a = 0 → b ≤ 0) : Large fun k => b ≤ k * a := by
  by_cases e : a = 0
  · exact .always fun k => by simpa [e] using h e
  · exact (Large.times (Rat.lt_of_le_of_ne nonneg (Ne.symm e)) b).mono fun _ => Rat.le_of_lt
end

theorem Eventually.mono {p q : Nat → Prop} (hp : Eventually p) (h : ∀ t, p t → q t) : Eventually q :=
  hp.imp fun _ hp t ht => h t (hp t ht)

/-- Terms that are not negative get small, or their sum gets large. -/
theorem small_or_large {a : Nat → Rat} (nonneg : ∀ t, 0 ≤ a t) {ε : Rat} (positive : 0 < ε) (c : Rat) :
    Eventually (a · < ε) ∨ Eventually fun t => c < sum t a := by
  refine Classical.or_iff_not_imp_left.2 fun often => ?_
  have grows (n : Nat) : Eventually fun t => n * ε ≤ sum t a := by
    induction n with
    | zero => exact ⟨0, fun t _ => by simpa using sum_nonneg fun i _ => nonneg i⟩
    | succ n ih =>
      obtain ⟨start, ih⟩ := ih
      obtain ⟨u, late, large⟩ : ∃ u ≥ start, ¬a u < ε := Classical.byContradiction fun no => often ⟨start, by grind⟩
      refine ⟨u + 1, fun t ht => ?_⟩
      obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le ht
      have := ih u late
      have := sum_nonneg (n := more) fun i _ => nonneg (u + 1 + i)
      rw [sum_split, sum_succ, Rat.natCast_add]
      clear ih often nonneg; grind
  obtain ⟨least, above⟩ := Large.times positive c
  refine (grows least.ceil.toNat).mono fun t le => ?_
  have := above least.ceil.toNat (Rat.le_trans Rat.le_ceil (by
    rw [← Rat.intCast_natCast, Rat.intCast_le_intCast]; omega))
  clear grows above often; grind

/-- The mean sum of `r` over `t` nodes. -/
def Game.total (g : Game) (s : Play) (r : Nat → Rat) := g.mean s r fun _ => 0
/-- The mean of `f` at the node after them. -/
def Game.after (g : Game) (s : Play) (f : Nat → Rat) := g.mean s (fun _ => 0) f

variable {g : Game} {p : Profile} {free t v : Nat} {s : Play} {h : History} {r f u : Nat → Rat}

theorem Game.mean_split : g.mean s r f t h v = g.total s r t h v + g.after s f t h v := by
  simp only [Game.total, Game.after, ← Game.mean_add, Rat.add_zero, Rat.zero_add]

theorem Game.total_mul (c : Rat) : g.total s (fun w => c * r w) t h v = c * g.total s r t h v := by
  simp only [Game.total, ← Game.mean_mul, Rat.mul_zero]

theorem Game.after_mul (c : Rat) : g.after s (fun w => c * f w) t h v = c * g.after s f t h v := by
  simp only [Game.after, ← Game.mean_mul, Rat.mul_zero]

theorem Game.total_add : g.total s (fun w => r w + u w) t h v = g.total s r t h v + g.total s u t h v := by
  simp only [Game.total, ← Game.mean_add, Rat.add_zero]

theorem Game.total_zero : g.total s (fun _ => 0) t h v = 0 := by simpa using Game.total_mul (r := fun _ => 0) 0

theorem Game.total_series : g.total s u t h v = ∑ k < t, g.after s u k h v := by
  have step (t : Nat) : ∀ h v, g.total s u (t + 1) h v = g.mean s u u t h v := by
    induction t with
    | zero => exact fun h v => by simp [Game.total, Game.mean, sum_eq_zero, Rat.add_zero]
    | succ t ih => exact fun h v => congrArg (u v + ·) (sum_congr fun _ _ => congrArg _ (ih _ _))
  induction t with
  | zero => rfl
  | succ t ih => rw [step, Game.mean_split, ih, sum_succ]

theorem Game.Deviates.after_mono (hs : g.Deviates p free s) (ok : g.Admits p) (le : ∀ w < g.size, f w ≤ u w)
    (hv : v < g.size) : g.after s f t h v ≤ g.after s u t h v := by
  induction t generalizing h v with
  | zero => exact le v hv
  | succ t ih => exact Rat.add_le_add_left.2 (weighted_le (hs h v hv).1.nonneg fun e he _ => ih ((ok.2 v hv).2 e he))

theorem Game.Deviates.after_le (hs : g.Deviates p free s) (ok : g.Admits p) {most : Rat} (nonneg : 0 ≤ most)
    (le : ∀ w < g.size, f w ≤ most) (hv : v < g.size) : g.after s f t h v ≤ most := by
  induction t generalizing h v with
  | zero => exact le v hv
  | succ t ih =>
    rw [Game.after, Game.mean, Rat.zero_add]
    rcases (hs h v hv).1.mix with stops | mix
    · rw [stops]; exact nonneg
    · exact mix.mean_le fun e he => ih ((ok.2 v hv).2 e he)

theorem bounded (n : Nat) (f : Nat → Rat) : ∃ most, 0 < most ∧ ∀ w < n, f w ≤ most :=
  ((Large.above 0).and (Large.all fun w _ => (Large.above (f w)).mono fun _ => Rat.le_of_lt)).some

end States
