import Equiproof.Sums
import Equiproof.States.Spec

/-! # One step of play, while one player is free and the others follow the profile

Whatever the free player does at a node is a lottery over finitely many steps. So a bound that survives each step
survives all play. -/

namespace States

/-- A lottery over the nodes that may come next. It is empty where play stops. -/
structure Step where
  size : Nat
  odds : Nat → Rat
  next : Nat → Nat

def Step.mean (d : Step) (f : Nat → Rat) : Rat := sparseMean d.size d.odds fun k => f (d.next k)

/-- All nodes that may come next have `p`. -/
abbrev Step.All (d : Step) (p : Nat → Prop) : Prop := ∀ k < d.size, d.odds k ≠ 0 → p (d.next k)

abbrev Step.Any (d : Step) (p : Nat → Prop) : Prop := ∃ k < d.size, d.odds k ≠ 0 ∧ p (d.next k)

theorem Step.mean_mul (d : Step) (c : Rat) (f : Nat → Rat) : d.mean (fun v => c * f v) = c * d.mean f := by
  simp only [Step.mean, sparseMean_eq, mul_sum]
  exact sum_congr fun _ _ => by grind

theorem Step.mean_add (d : Step) (f f' : Nat → Rat) : d.mean (fun v => f v + f' v) = d.mean f + d.mean f' := by
  simp only [Step.mean, sparseMean_eq, Rat.mul_add, sum_add]

instance {m : Moves} {x} : Decidable (m.Allows x) := by cases m <;> unfold Moves.Allows <;> infer_instance

instance {g : Game} {p} : Decidable (g.Admits p) := by unfold Game.Admits; infer_instance

variable (g : Game) (p : Profile) (free : Nat)

def Game.choices (v : Nat) : Nat :=
  match (g.node v).moves with
  | .choose i n => if i = free then n else 1
  | .together rows columns => if free = 0 then rows else if free = 1 then columns else 1
  | _ => 1

/-- The step from `v` if the free player makes choice `a`. -/
def Game.step (v a : Nat) : Step :=
  let next := (g.node v).next
  match (g.node v).moves with
  | .stop => ⟨0, fun _ => 0, next⟩
  | .chance n odds => ⟨n, odds, next⟩
  | .choose i _ => ⟨1, fun _ => 1, fun _ => next (if i = free then a else p.move v)⟩
  | .together rows columns =>
    if free = 0 then ⟨columns, p.mix v 1, fun b => next (a * columns + b)⟩
    else if free = 1 then ⟨rows, p.mix v 0, fun b => next (b * columns + a)⟩
    else ⟨rows * columns, fun e => p.mix v 0 (e / columns) * p.mix v 1 (e % columns), next⟩

variable {g p free} {s : Play} {v : Nat}

theorem sum_grid (rows columns : Nat) (x y f : Nat → Rat) :
    ∑ e < rows * columns, x (e / columns) * y (e % columns) * f e =
      ∑ a < rows, x a * ∑ b < columns, y b * f (a * columns + b) := by
  induction rows with
  | zero => simp
  | succ rows ih =>
    rw [Nat.succ_mul, sum_split, ih, sum_succ, mul_sum]
    refine congrArg _ (sum_congr fun b hb => ?_)
    rw [Nat.mul_add_mod_of_lt hb, Nat.add_comm, Nat.add_mul_div_right _ _ (by omega), Nat.div_eq_of_lt hb, Nat.zero_add,
      Rat.mul_assoc]

theorem Moves.Allows.mix {m : Moves} {x} (h : m.Allows x) : m.edges = 0 ∨ IsMix m.edges fun e => m.odds x e := by
  cases m with
  | stop => exact .inl rfl
  | chance | choose => exact .inr h
  | together rows columns =>
    refine .inr ⟨fun e he => ?_, ?_⟩
    · exact Rat.mul_nonneg (h.1.1 _ (Nat.div_lt_of_lt_mul (Nat.mul_comm .. ▸ he)))
        (h.2.1 _ (Nat.mod_lt _ (Nat.pos_of_lt_mul_left he)))
    · simpa [h.1.2, h.2.2, Moves.edges, Moves.odds] using sum_grid rows columns (x 0) (x 1) fun _ => 1

theorem Moves.Allows.nonneg {m : Moves} {x} (h : m.Allows x) : ∀ e < m.edges, 0 ≤ m.odds x e :=
  h.mix.elim (by omega) (·.1)

theorem lt_of_surely {n a : Nat} (h : IsMix n (surely a)) : a < n :=
  Classical.byContradiction fun ge => by
    have := h.2
    rw [sum_eq_zero (f := fun i => surely a i) fun i hi => if_neg (by omega)] at this
    contradiction

theorem Game.Admits.deviates (ok : g.Admits p) : g.Deviates p free (g.follow p) :=
  fun _ v hv => ⟨(ok.2 v hv).1, fun _ _ => rfl⟩

theorem Game.Admits.step_mix (ok : g.Admits p) (hv : v < g.size) (a : Nat) :
    (g.step p free v a).size = 0 ∨ IsMix (g.step p free v a).size (g.step p free v a).odds := by
  have allows := (ok.2 v hv).1
  unfold Game.step Game.draws at *
  cases e : (g.node v).moves <;> simp only [e] at allows ⊢
  · exact .inl trivial
  · exact .inr allows
  · exact .inr (by decide +kernel)
  · split
    · exact .inr allows.2
    split
    · exact .inr allows.1
    · exact allows.mix

theorem Game.Deviates.lottery (hs : g.Deviates p free s) (h : History) (hv : v < g.size) :
    ∃ y, IsMix (g.choices free v) y ∧ ∀ f : Nat → Rat,
      ∑ e < (g.node v).moves.edges, (g.node v).moves.odds (s h v) e * f ((g.node v).next e) =
        ∑ a < g.choices free v, y a * (g.step p free v a).mean f := by
  obtain ⟨allows, same⟩ := hs h v hv
  have one : IsMix 1 fun _ => 1 := by decide +kernel
  have single (f : Nat → Rat) : sum 1 f = f 0 := by simp [sum_succ, Rat.zero_add]
  unfold Game.step Game.choices Game.draws Step.mean at *
  cases e : (g.node v).moves <;> simp only [e, Moves.edges, Moves.odds, sparseMean_eq] at allows same ⊢
  case stop | chance => exact ⟨_, one, by simp [single]⟩
  case choose i n =>
    by_cases own : i = free
    · exact ⟨s h v i, by simpa [own, Moves.Allows] using allows, by simp [own, single]⟩
    · rw [Moves.Allows, same i own] at allows
      exact ⟨fun _ => 1, by simpa only [own, if_false] using one, by simp [own, single, same i own, sum_surely (lt_of_surely allows)]⟩
  case together rows columns =>
    by_cases first : free = 0
    · refine ⟨s h v 0, by simpa only [first, if_true] using allows.1, fun f => ?_⟩
      simp only [first, if_true, sum_grid, same 1 (by omega)]
    by_cases second : free = 1
    · refine ⟨s h v 1, by simpa [second] using allows.2, fun f => ?_⟩
      rw [sum_grid, mean_comm]
      simp [second, same 0 (by omega)]
    · exact ⟨fun _ => 1, by simpa only [first, second, if_false] using one,
        by simp [first, second, single, same 0 (by omega), same 1 (by omega)]⟩

theorem Game.mean_add {r r' f f' : Nat → Rat} (t : Nat) : ∀ h v,
    g.mean s (fun v => r v + r' v) (fun v => f v + f' v) t h v = g.mean s r f t h v + g.mean s r' f' t h v := by
  induction t with
  | zero => exact fun _ _ => rfl
  | succ t ih => intro h v; simp only [Game.mean, ih, Rat.mul_add, sum_add]; grind

theorem Game.mean_mul {r f : Nat → Rat} (c : Rat) (t : Nat) : ∀ h v,
    g.mean s (fun v => c * r v) (fun v => c * f v) t h v = c * g.mean s r f t h v := by
  induction t with
  | zero => exact fun _ _ => rfl
  | succ t ih =>
    intro h v
    simp only [Game.mean, ih, Rat.mul_add, mul_sum]
    exact congrArg _ (sum_congr fun _ _ => by grind)

/-- Once all play has ended, what would come after does not count. -/
theorem Game.Ends.mean_eq {r f f' : Nat → Rat} {t : Nat} : ∀ {v}, g.Ends t v → ∀ h, g.mean s r f t h v = g.mean s r f' t h v := by
  induction t with
  | zero => exact fun no => no.elim
  | succ t ih => exact fun ends h => congrArg _ (sum_congr fun e he => congrArg _ (ih (ends e he) _))

/-- If each step keeps to the nodes in `live` and does not break the bound `f`, then no play breaks it. -/
theorem Game.Deviates.survives (hs : g.Deviates p free s) (ok : g.Admits p) (live : Nat → Prop) {r f : Nat → Rat}
    (each : ∀ v < g.size, live v → ∀ a < g.choices free v,
      (g.step p free v a).All live ∧ f v ≤ r v + (g.step p free v a).mean f) (t : Nat) :
    ∀ h, ∀ v < g.size, live v → f v ≤ g.mean s r f t h v := by
  induction t with
  | zero => exact fun _ _ _ _ => Rat.le_refl
  | succ t ih =>
    intro h v hv alive
    obtain ⟨y, mix, same⟩ := hs.lottery h hv
    have nonneg := (hs h v hv).1.nonneg
    have stays : ∀ e < (g.node v).moves.edges, (g.node v).moves.odds (s h v) e ≠ 0 → live ((g.node v).next e) := by
      classical
      intro e he used
      refine Classical.byContradiction fun dead => ?_
      let out w : Rat := if live w then 0 else 1
      have never : ∑ a < g.choices free v, y a * (g.step p free v a).mean out = 0 := sum_eq_zero fun a ha => by
        rw [Step.mean, sparseMean_eq, sum_eq_zero fun k hk => ?_, Rat.mul_zero]
        have := (each v hv alive a ha).1 k hk
        grind
      have := le_sum (f := fun e => (g.node v).moves.odds (s h v) e * out ((g.node v).next e))
        (fun e he => Rat.mul_nonneg (nonneg e he) (by grind)) he
      rw [same, never] at this
      simp only [out, dead, if_false, Rat.mul_one] at this
      exact used (Rat.le_antisymm this (nonneg e he))
    have here := mix.le_mean (c := f v - r v) (f := fun a => (g.step p free v a).mean f) fun a ha => by
      have := (each v hv alive a ha).2; grind
    have later := weighted_le nonneg fun e he used => ih ((v, e) :: h) _ ((ok.2 v hv).2 e he) (stays e he used)
    rw [same] at later
    rw [Game.mean]
    clear same stays each ih nonneg
    grind

end States
