import Equiproof.Cycles.Limits

/-! # Why levels and ranks prove a finite bound

A bound `W` that survives each step gives `W(start) ≤ pay so far + mean of W at the node reached`. The last term must
vanish. Levels and ranks yield a *potential*, which with a multiple of the pay falls in the mean at each step, and
strictly wherever `W` is positive. So either play spends a finite mean time there, or the pay grows without bound. -/

namespace States

/-- The steps that a free player can take from the `live` nodes. -/
structure Arena where
  g : Game
  p : Profile
  free : Nat
  live : Nat → Prop
  ok : g.Admits p

def Arena.Each (A : Arena) (P : Nat → Step → Prop) : Prop :=
  ∀ v < A.g.size, A.live v → ∀ a < A.g.choices A.free v, P v (A.g.step A.p A.free v a)

def Step.Fair (d : Step) : Prop := d.size = 0 ∨ IsMix d.size d.odds

namespace Step
variable {d : Step} {f u : Nat → Rat} {c : Rat}

theorem Fair.nonneg (fair : d.Fair) : ∀ k < d.size, 0 ≤ d.odds k := fair.elim (by omega) (·.1)

theorem Fair.mono (fair : d.Fair) (h : d.All fun w => f w ≤ u w) : d.mean f ≤ d.mean u := by
  simpa only [Step.mean, sparseMean_eq] using weighted_le fair.nonneg h

theorem Fair.const (fair : d.Fair) (goes : d.size ≠ 0) (h : d.All (f · = c)) : d.mean f = c := by
  rw [Step.mean, sparseMean_eq, ← (fair.resolve_left goes).mean_const (c := c)]
  exact sum_congr fun k hk => by have := h k hk; grind

theorem mean_zero (h : d.All (f · = 0)) : d.mean f = 0 := by
  rw [Step.mean, sparseMean_eq]
  exact sum_eq_zero fun k hk => by have := h k hk; grind

theorem Fair.mean_nonneg (fair : d.Fair) (h : ∀ w, 0 ≤ f w) : 0 ≤ d.mean f :=
  mean_zero (d := d) (f := fun _ => 0) (fun _ _ _ => rfl) ▸ fair.mono fun _ _ _ => h _

theorem Fair.term (fair : d.Fair) (h : ∀ w, 0 ≤ f w) {k : Nat} (hk : k < d.size) : d.odds k * f (d.next k) ≤ d.mean f := by
  simpa only [Step.mean, sparseMean_eq] using
    le_sum (f := fun k => d.odds k * f (d.next k)) (fun k hk => Rat.mul_nonneg (fair.nonneg k hk) (h _)) hk

theorem Fair.mean_pos (fair : d.Fair) (h : ∀ w, 0 ≤ f w) (some : d.Any (0 < f ·)) : 0 < d.mean f := by
  obtain ⟨k, hk, used, positive⟩ := some
  exact Std.lt_of_lt_of_le (Rat.mul_pos (Rat.lt_of_le_of_ne (fair.nonneg k hk) (Ne.symm used)) positive) (fair.term h hk)

theorem Fair.mean_flip (fair : d.Fair) (goes : d.size ≠ 0) : d.mean (fun w => 2 + -1 * f w) = 2 + -1 * d.mean f := by
  rw [mean_add, mean_mul, fair.const goes fun _ _ _ => rfl]
end Step

namespace Arena
variable {A : Arena} {P Q : Nat → Step → Prop} {r W : Nat → Rat} {s : Play} {v : Nat}

theorem Each.mono (hp : A.Each P) (h : ∀ v d, d.Fair → P v d → Q v d) : A.Each Q :=
  fun v hv alive a ha => h v _ (A.ok.step_mix hv a) (hp v hv alive a ha)

theorem Each.and (hp : A.Each P) (hq : A.Each Q) : A.Each fun v d => P v d ∧ Q v d :=
  fun v hv alive a ha => ⟨hp v hv alive a ha, hq v hv alive a ha⟩

theorem Each.always (h : ∀ v d, d.Fair → P v d) : A.Each P := fun v hv _ a _ => h v _ (A.ok.step_mix hv a)

theorem Each.large {P : Nat → Step → Rat → Prop} (h : A.Each fun v d => Large (P v d)) : Large fun k => A.Each (P · · k) :=
  .all fun v hv => .given fun alive => .all (h v hv alive)

/-- Weights for levels or ranks that fall so fast that any chance of a lower one outweighs all else. -/
theorem steep (A : Arena) : ∃ ψ : Nat → Rat, (∀ n, 0 < ψ n ∧ ψ n ≤ 1) ∧
    A.Each fun _ d => ∀ j < d.size, d.odds j ≠ 0 → ∀ m n, m < n → ψ n < d.odds j * ψ m := by
  obtain ⟨k, large, rare⟩ := ((Large.above 1).and (Each.large (A := A)
    (P := fun _ d k => ∀ j < d.size, d.odds j ≠ 0 → 1 < k * d.odds j) (.always fun _ d fair => .all fun j hj =>
      .given fun used => .times (Rat.lt_of_le_of_ne (fair.nonneg j hj) (Ne.symm used)) 1))).some
  have kpos : 0 < k := by grind
  have positive (n : Nat) : 0 < k⁻¹ ^ n := Rat.pow_pos (Rat.inv_pos.2 kpos)
  have down (n : Nat) : k⁻¹ ^ n = k⁻¹ ^ (n + 1) * k := by
    rw [Rat.pow_succ, Rat.mul_assoc, Rat.inv_mul_cancel _ (Rat.ne_of_gt kpos), Rat.mul_one]
  have falls (m n : Nat) (le : m ≤ n) : k⁻¹ ^ n ≤ k⁻¹ ^ m := by
    induction le with
    | refl => exact Rat.le_refl
    | @step n _ ih =>
      have := Rat.mul_lt_mul_of_pos_left large (positive (n + 1))
      rw [← down, Rat.mul_one] at this
      exact Rat.le_trans (Rat.le_of_lt this) ih
  refine ⟨(k⁻¹ ^ ·), fun n => ⟨positive n, by simpa using falls 0 n (by omega)⟩, rare.mono fun _ d _ rare j hj used m n lt => ?_⟩
  have := Rat.mul_lt_mul_of_pos_left (rare j hj used) (positive (m + 1))
  rw [← Rat.mul_assoc, ← down, Rat.mul_one, Rat.mul_comm] at this
  exact Std.lt_of_le_of_lt (falls _ _ lt) this

def drift (r Φ : Nat → Rat) (b : Rat) (v : Nat) (d : Step) : Rat := Φ v - d.mean Φ + b * r v

/-- Some potential falls at each step that lacks `P`, and rises at none. -/
def Settles (A : Arena) (r : Nat → Rat) (P : Nat → Step → Prop) : Prop :=
  ∃ Φ b, 0 ≤ b ∧ A.Each fun v d => 0 ≤ drift r Φ b v d ∧ (drift r Φ b v d = 0 → P v d)

/-- A large multiple of one potential hides what another does on the steps at which the first falls. -/
theorem Settles.refine (h : A.Settles r P) (Φ' : Nat → Rat) (b' : Rat) (nonneg : 0 ≤ b')
    (next : ∀ v d, d.Fair → P v d → 0 ≤ drift r Φ' b' v d ∧ (drift r Φ' b' v d = 0 → Q v d)) : A.Settles r Q := by
  obtain ⟨Φ, b, hb, each⟩ := h
  obtain ⟨k, positive, both⟩ := ((Large.above 0).and (Each.large
    (P := fun v d k => 0 ≤ k * drift r Φ b v d + drift r Φ' b' v d ∧ (k * drift r Φ b v d + drift r Φ' b' v d = 0 → Q v d))
    (each.mono fun v d fair ⟨falls, flat⟩ => by
      by_cases e : drift r Φ b v d = 0
      · exact .always fun k => by simpa [e, Rat.zero_add] using next v d fair (flat e)
      · exact (Large.times (Rat.lt_of_le_of_ne falls (Ne.symm e)) (-drift r Φ' b' v d)).mono fun k lt => by
          clear next each; grind))).some
  refine ⟨fun w => k * Φ w + Φ' w, k * b + b', Rat.add_nonneg (Rat.mul_nonneg (Rat.le_of_lt positive) hb) nonneg,
    both.mono fun v d _ both => ?_⟩
  rwa [show drift r (fun w => k * Φ w + Φ' w) (k * b + b') v d = k * drift r Φ b v d + drift r Φ' b' v d by
    simp only [drift, Step.mean_add, Step.mean_mul]; clear both next each; grind]

/-- Only a step that keeps its level can be taken for ever. -/
theorem settles_levels {level : Nat → Nat}
    (each : A.Each fun v d => d.size = 0 ∨ d.Any (level · < level v) ∨ d.All (level · = level v) ∧ P v d) : A.Settles r P := by
  obtain ⟨ψ, range, steep⟩ := A.steep
  refine ⟨fun w => 2 + -1 * ψ (level w), 0, Rat.le_refl, (each.and steep).mono fun v d fair ⟨kinds, steep⟩ => ?_⟩
  have own := range (level v)
  unfold drift
  by_cases stops : d.size = 0
  · rw [Step.mean_zero fun k hk => by omega]; clear kinds steep each range; grind
  rw [fair.mean_flip stops]
  rcases kinds.resolve_left stops with ⟨k, hk, used, lower⟩ | ⟨same, yes⟩
  · have := steep k hk used _ _ lower
    have := fair.term (f := fun w => ψ (level w)) (fun w => Rat.le_of_lt (range _).1) hk
    clear kinds steep each range; grind
  · rw [fair.const (f := fun w => ψ (level w)) stops fun k hk used => congrArg ψ (same k hk used)]
    clear kinds steep each range same; grind

/-- Among such steps, those from a positive bound pay, or come nearer to a step that does. -/
theorem settles_ranks {rank : Nat → Nat}
    (h : A.Settles r fun v d => W v ≤ r v + d.mean W ∧ 0 ≤ r v ∧ (r v = 0 → 0 < W v → d.Any (rank · < rank v))) :
    A.Settles r fun v _ => W v ≤ 0 := by
  obtain ⟨ψ, range, steep⟩ := A.steep
  let Steep (d : Step) := ∀ j < d.size, d.odds j ≠ 0 → ∀ m n, m < n → ψ n < d.odds j * ψ m
  have h : A.Settles r fun v d => Steep d ∧ W v ≤ r v + d.mean W ∧ 0 ≤ r v ∧ (r v = 0 → 0 < W v → d.Any (rank · < rank v)) :=
    let ⟨Φ, b, hb, each⟩ := h
    ⟨Φ, b, hb, (each.and steep).mono fun _ _ _ h => ⟨h.1.1, fun e => ⟨h.2, h.1.2 e⟩⟩⟩
  have unpaid : A.Settles r fun v d => Steep d ∧ W v ≤ d.mean W ∧ (0 < W v → d.Any (rank · < rank v)) :=
    h.refine (fun _ => 0) 1 (by decide) fun v d _ ⟨steep, survives, gain, descends⟩ => by
      rw [show drift r (fun _ => 0) 1 v d = r v by simp [drift, Step.mean_zero (d := d) (f := fun _ => 0) fun _ _ _ => rfl, Rat.sub_self, Rat.zero_add]]
      exact ⟨gain, fun e => ⟨steep, by rwa [e, Rat.zero_add] at survives, descends e⟩⟩
  have stays : A.Settles r fun v d => Steep d ∧ (W v ≤ 0 → d.All (W · ≤ 0)) ∧ (0 < W v → d.Any (rank · < rank v)) :=
    unpaid.refine (fun w => -1 * max (W w) 0) 0 Rat.le_refl fun v d fair ⟨steep, survives, descends⟩ => by
      have part (w) : 0 ≤ max (W w) 0 := by grind
      have := fair.mono (f := W) (u := fun w => max (W w) 0) fun _ _ _ => by grind
      have := fair.mean_nonneg part
      simp only [drift, Step.mean_mul]
      refine ⟨by grind, fun e => ⟨steep, fun low k hk used => Rat.not_lt.1 fun high => ?_, descends⟩⟩
      have := fair.mean_pos part ⟨k, hk, used, by grind⟩
      grind
  refine stays.refine (fun w => if 0 < W w then 2 + -1 * ψ (rank w) else 0) 0 Rat.le_refl
    fun v d fair ⟨steep, low, descends⟩ => ?_
  clear h unpaid stays
  unfold drift
  by_cases high : 0 < W v
  · obtain ⟨k, hk, used, lower⟩ := descends high
    have := steep k hk used _ _ lower
    have := fair.term (f := fun w => ψ (rank w)) (fun w => Rat.le_of_lt (range _).1) hk
    have le := fair.mono (f := fun w => if 0 < W w then 2 + -1 * ψ (rank w) else 0) (u := fun w => 2 + -1 * ψ (rank w))
      fun j _ _ => by have := range (rank (d.next j)); grind
    rw [fair.mean_flip (by omega)] at le
    simp only [high, if_true]
    clear low descends; grind
  · rw [Step.mean_zero fun k hk used => if_neg (Rat.not_lt.2 (low (Rat.not_lt.1 high) k hk used))]
    clear low descends; grind

/-- Whatever vanishes on the steps that can be taken for ever gets small in the mean, unless the pay gets large. -/
theorem Settles.vanishes (settles : A.Settles r P) (closed : A.Each fun _ d => d.All A.live) {u : Nat → Rat}
    (nonneg : ∀ w, 0 ≤ u w) (flat : ∀ w d, P w d → u w ≤ 0) (hs : A.g.Deviates A.p A.free s) (h : History)
    (hv : v < A.g.size) (alive : A.live v) {ε : Rat} (positive : 0 < ε) (c : Rat) :
    Eventually (A.g.after s u · h v < ε) ∨ Eventually (c < A.g.total s r · h v) := by
  obtain ⟨Φ, b, hb, each⟩ := settles
  obtain ⟨k, kpos, covers⟩ := ((Large.above 0).and (Each.large (P := fun w d k => u w ≤ k * drift r Φ b w d)
    (each.mono fun w d _ h => .covers h.1 fun e => flat w d (h.2 e)))).some
  obtain ⟨most, mostpos, le⟩ := bounded A.g.size fun w => -k * Φ w
  have above (t) : 0 ≤ A.g.after s u t h v := by
    have := hs.after_mono (t := t) (h := h) (f := fun _ => 0) A.ok (fun w _ => nonneg w) hv
    exact (Game.total_zero (g := A.g) (s := s) (t := t) (h := h) (v := v)) ▸ this
  refine (small_or_large above positive (most + k * Φ v + k * b * c)).imp_right fun large => large.mono fun t lt => ?_
  have bound := hs.survives A.ok A.live (r := fun w => k * b * r w + -1 * u w) (f := fun w => -k * Φ w)
    ((closed.and covers).mono (Q := fun w d => d.All A.live ∧ -k * Φ w ≤ k * b * r w + -1 * u w + d.mean fun w => -k * Φ w)
      fun w d _ ⟨closed, covers⟩ => ⟨closed, by
        rw [Step.mean_mul]; unfold drift at covers; clear lt le above each flat nonneg closed; grind⟩) t h v hv alive
  rw [Game.mean_split, Game.total_add, Game.total_mul, Game.total_mul] at bound
  rw [← Game.total_series] at lt
  have := hs.after_le (t := t) (h := h) A.ok (Rat.le_of_lt mostpos) le hv
  refine Rat.lt_of_mul_lt_mul_left (c := k * b) ?_ (Rat.mul_nonneg (Rat.le_of_lt kpos) hb)
  clear le above each flat nonneg; grind

/-- What levels and ranks must show of a step from `v`. `promises` says that the bound there is positive. -/
abbrev Ranked (endless : Endless) (level rank : Nat → Nat) (pay : Rat) (promises : Prop) (v : Nat) (d : Step) : Prop :=
  d.size = 0 ∨ d.Any (level · < level v) ∨ d.All (level · = level v) ∧
    endless ≠ .minusInf ∧ 0 ≤ pay ∧ (endless = .paid → pay = 0 → promises → d.Any (rank · < rank v))

theorem finite_bound {endless : Endless} {level rank : Nat → Nat} (closed : A.Each fun _ d => d.All A.live)
    (survives : A.Each fun v d => W v ≤ r v + d.mean W) (ranked : A.Each fun v d => Ranked endless level rank (r v) (0 < W v) v d)
    (hs : A.g.Deviates A.p A.free s) (h : History) (hv : v < A.g.size) (alive : A.live v) {c : Rat} (below : c < W v) :
    A.g.Reaches s r endless h v c := by
  have gap : 0 < W v - c := by grind
  have enough {u : Nat → Rat} (le : ∀ w < A.g.size, W w ≤ u w) (t) (small : A.g.after s u t h v < W v - c) :
      c ≤ A.g.total s r t h v := by
    have bound := hs.survives A.ok A.live (closed.and survives) t h v hv alive
    have := hs.after_mono (t := t) (h := h) A.ok le hv
    rw [Game.mean_split] at bound
    clear le; grind
  have stopped (stops : A.g.Stops s h v) : Eventually (c ≤ A.g.total s r · h v) := by
    obtain ⟨most, positive, le⟩ := bounded A.g.size W
    refine (stops ((W v - c) / most) (Rat.mul_pos gap (Rat.inv_pos.2 positive))).mono fun t small =>
      enough (u := fun _ => most * 1) (by simpa using le) t ?_
    rw [Game.after_mul, Rat.mul_comm]
    exact (Rat.lt_div_iff positive).1 small
  cases endless with
  | inf => exact stopped
  | minusInf =>
    have never : A.Settles (fun _ => 0) fun _ _ => False :=
      settles_levels (level := level) (ranked.mono fun _ _ _ h => h.imp_right (·.imp_right fun h => ⟨h.1, h.2.1 rfl⟩))
    have stops : A.g.Stops s h v := fun ε positive =>
      (never.vanishes closed (u := fun _ => 1) (fun _ => by decide) (fun _ _ no => no.elim) hs h hv alive positive 0).resolve_right
        fun ⟨t, large⟩ => by simpa [Game.total_zero] using large t (Nat.le_refl _)
    exact ⟨stops, stopped stops⟩
  | paid =>
    have settles := settles_ranks (A := A) (r := r) (W := W) (rank := rank) (settles_levels (level := level)
      ((ranked.and survives).mono fun _ _ _ ⟨h, survives⟩ =>
        h.imp_right (·.imp_right fun h => ⟨h.1, survives, h.2.2.1, h.2.2.2 rfl⟩)))
    have parts (w) : 0 ≤ max (W w) 0 ∧ W w ≤ max (W w) 0 ∧ (W w ≤ 0 → max (W w) 0 ≤ 0) := by clear enough stopped; grind
    rcases settles.vanishes closed (fun w => (parts w).1) (fun w _ => (parts w).2.2) hs h hv alive gap c with small | large
    · exact small.mono (enough fun w _ => (parts w).2.1)
    · exact large.mono fun _ => Rat.le_of_lt

end Arena
end States
