import Equiproof.Cycles.Potential
import Equiproof.Means
import Equiproof.Residue.Equations

/-! # Why the solution of the profile's equations is the value, if bounds part the chosen moves from the others

That no move improves on it is not enough, since a deviation may make play endless. `time` solves the same equations with a pay
of 1 at each node, so it is the mean length of play. -/

namespace States
open Residue

/-- The step in which all follow the profile, where none move at once. -/
def Game.kept (g : Game) (p : Profile) (v : Nat) : Step := g.step p 0 v (p.move v)

/-- Nobody moves at once, and each edge leads where the chosen one does, or `parted mover chosen other`. -/
def Game.Parts (g : Game) (p : Profile) (parted : Nat → Nat → Nat → Bool) (v : Nat) : Bool :=
  let next := (g.node v).next
  match (g.node v).moves with
  | .choose i n => ∀ e < n, next e = next (p.move v) ∨ parted i (next (p.move v)) (next e)
  | .together .. => false
  | _ => true

variable {g : Game} {p : Profile} {parted : Nat → Nat → Nat → Bool} {free v : Nat} {s : Play} {r x time low : Nat → Rat}

theorem Game.Admits.steps (ok : g.Admits p) (hv : v < g.size) (parts : g.Parts p parted v) (free : Nat) :
    (∀ k < (g.kept p v).size, (g.kept p v).next k < g.size) ∧ (∃ a < g.choices free v, g.step p free v a = g.kept p v) ∧
    ∀ a < g.choices free v, g.step p free v a = g.kept p v ∨ ∃ chosen < g.size, ∃ other, parted free chosen other ∧
      ∀ f, (g.kept p v).mean f = f chosen ∧ (g.step p free v a).mean f = f other := by
  obtain ⟨allows, inside⟩ := ok.2 v hv
  unfold Game.kept Game.step Game.choices Game.Parts Game.draws at *
  cases e : (g.node v).moves <;> simp only [e, Moves.edges, ite_self, decide_eq_true_eq] at parts allows inside ⊢
  case stop | chance => exact ⟨inside, ⟨0, by decide, trivial⟩, fun _ _ => .inl trivial⟩
  case together => contradiction
  case choose i n =>
    have legal := lt_of_surely allows
    refine ⟨fun _ _ => inside _ legal, ?_⟩
    by_cases own : i = free <;> simp only [own, if_true, if_false] at parts ⊢
    · exact ⟨⟨_, legal, rfl⟩, fun a ha => (parts a ha).imp (fun same => by rw [same]) fun apart =>
        ⟨_, inside _ legal, _, apart, by simp [Step.mean, sum_succ, Rat.zero_add]⟩⟩
    · exact ⟨⟨0, by decide, trivial⟩, fun _ _ => .inl trivial⟩

theorem Step.Fair.mean_le {d : Step} {c : Rat} (fair : d.Fair) (nonneg : 0 ≤ c) (h : d.All (x · ≤ c)) : d.mean x ≤ c := by
  by_cases stops : d.size = 0
  · rwa [Step.mean_zero fun k hk => by omega]
  · exact fair.const (f := fun _ => c) stops (fun _ _ _ => rfl) ▸ fair.mono h

/-- If the mean is at least `c` and nothing is above it, nothing is below it. -/
theorem Step.Fair.level {d : Step} {c : Rat} (fair : d.Fair) (h : d.All (x · ≤ c)) (mean : c ≤ d.mean x) : d.All (x · = c) := by
  refine fun k hk used => Rat.le_antisymm (h k hk used) (Rat.not_lt.1 fun lt => ?_)
  have short := fair.mean_pos (f := fun w => max (c - x w) 0) (fun _ => by clear h; grind) ⟨k, hk, used, by clear h; grind⟩
  have whole := fair.const (f := fun w => x w + max (c - x w) 0) (c := c) (by omega) fun k hk used => by
    have := h k hk used; clear h short; grind
  rw [Step.mean_add] at whole
  clear h; grind

/-- Finitely many nodes can be ranked by a number, and then by an earlier rank. -/
theorem ranking (n : Nat) (key : Nat → Rat) (rank : Nat → Nat) :
    ∃ place : Nat → Nat, ∀ w < n, ∀ v, key v < key w ∨ key w = key v ∧ rank w < rank v → place w < place v := by
  let before (v w : Nat) : Bool := key v < key w ∨ key w = key v ∧ rank w < rank v
  refine ⟨fun v => count n (before v), fun w hw v lt => ?_⟩
  have more u : before w u → before v u := by simp only [before, decide_eq_true_eq]; grind
  have own : before v w ∧ ¬before w w := by simpa [before, Rat.lt_irrefl] using lt
  exact Nat.not_le.1 fun le => own.2 ((count_within fun u _ => more u).2 le w hw own.1)

theorem exists_small {gap t : Rat} (positive : 0 < gap) : ∃ δ, 0 < δ ∧ δ * t < gap := by
  obtain ⟨k, kpos, large⟩ := ((Large.above 0).and (Large.times positive t)).some
  exact ⟨k⁻¹, Rat.inv_pos.2 kpos, by rwa [Rat.mul_comm, ← Rat.div_def, Rat.div_lt_iff kpos, Rat.mul_comm]⟩

/-- A profile whose moves are parted, and whose play has a finite mean length. -/
structure Settled (g : Game) (p : Profile) (parted : Nat → Nat → Nat → Bool) (time : Nat → Rat) : Prop where
  ok : g.Admits p
  parts : ∀ v < g.size, g.Parts p parted v
  lasts : Solves (g.kept p) g.size (fun _ => 1) time

/-- What a proof by `states-value` shows of finite lower bounds. -/
def Game.Bounds (g : Game) (p : Profile) (free : Nat) (endless : Endless) (r low : Nat → Rat) : Prop :=
  ∃ level rank, ∀ v < g.size, ∀ a < g.choices free v,
    let d := g.step p free v a
    d.All (· < g.size) ∧ low v ≤ r v + d.mean low ∧ Arena.Ranked endless level rank (r v) (0 < low v) v d

theorem Game.Bounds.reaches {endless c} (bounds : g.Bounds p free endless r low) (ok : g.Admits p) (hs : g.Deviates p free s)
    (h : History) (hv : v < g.size) (below : c < low v) : g.Reaches s r endless h v c :=
  let ⟨_, _, each⟩ := bounds
  Arena.finite_bound (A := ⟨g, p, free, (· < g.size), ok⟩) (fun v hv _ a ha => (each v hv a ha).1)
    (fun v hv _ a ha => (each v hv a ha).2.1) (fun v hv _ a ha => (each v hv a ha).2.2) hs h hv hv below

namespace Settled

/-- What rises in the mean at each step is negative, as the node where it is largest shows. -/
theorem negative (S : Settled g p parted time) (rises : ∀ v < g.size, x v < (g.kept p v).mean x) : ∀ v < g.size, x v < 0 := by
  intro v hv
  obtain ⟨top, ht, most⟩ := List.exists_largest (List.mem_range.2 hv) x
  simp only [List.mem_range] at ht most
  refine Std.lt_of_le_of_lt (most v hv) (Rat.not_le.1 fun nonneg => Rat.not_le.2 (rises top ht) ?_)
  exact Step.Fair.mean_le (S.ok.step_mix ht _) nonneg fun k hk _ => most _ ((S.ok.steps ht (S.parts top ht) 0).1 k hk)

theorem time_pos (S : Settled g p parted time) (hv : v < g.size) : 0 < time v := by
  have := S.negative (x := fun w => -1 * time w) (fun w hw => by rw [Step.mean_mul, S.lasts w hw]; grind) v hv
  grind

/-- The solution, less a little for each step to come, gains at each step of the profile. -/
theorem gains (S : Settled g p parted time) (solves : Solves (g.kept p) g.size r x) (δ : Rat) (hv : v < g.size) :
    x v + -δ * time v + δ = r v + (g.kept p v).mean fun w => x w + -δ * time w := by
  rw [Step.mean_add, Step.mean_mul, solves v hv, S.lasts v hv]; grind

theorem le_solution {endless} (S : Settled g p parted time) (solves : Solves (g.kept p) g.size r x)
    (bounds : g.Bounds p free endless r low) (hv : v < g.size) : low v ≤ x v := by
  obtain ⟨_, _, each⟩ := bounds
  refine Rat.not_lt.1 fun lt => ?_
  obtain ⟨δ, positive, small⟩ := exists_small (t := time v) ((Rat.lt_iff_sub_pos ..).1 lt)
  have := S.negative (x := fun w => low w + -1 * (x w + - -δ * time w)) (fun w hw => by
    obtain ⟨a, ha, same⟩ := (S.ok.steps hw (S.parts w hw) free).2.1
    have survives := (each w hw a ha).2.1
    have := S.gains solves (-δ) hw
    rw [same] at survives
    rw [Step.mean_add, Step.mean_mul]
    clear each same; grind) v hv
  clear each; grind

/-- Where no move matters, all play stops. -/
theorem bounds_alone (S : Settled g p (fun _ _ _ => false) time) (solves : Solves (g.kept p) g.size r x) :
    g.Bounds p free .minusInf r x := by
  obtain ⟨level, falls⟩ := ranking g.size (-time ·) fun _ => 0
  refine ⟨level, level, fun v hv a ha => ?_⟩
  obtain ⟨inside, _, steps⟩ := S.ok.steps hv (S.parts v hv) free
  rw [(steps a ha).resolve_right (by simp)]
  refine ⟨fun k hk _ => inside k hk, solves v hv ▸ Rat.le_refl, Classical.or_iff_not_imp_left.2 fun goes => .inl ?_⟩
  refine Classical.byContradiction fun none => ?_
  have fair : (g.kept p v).Fair := S.ok.step_mix hv _
  have := fair.mono (f := fun _ => time v) (u := time) fun k hk used => Rat.not_lt.1 fun lt =>
    none ⟨k, hk, used, falls _ (inside k hk) _ (.inl (Rat.neg_lt_neg lt))⟩
  rw [fair.const goes fun _ _ _ => rfl] at this
  have := S.lasts v hv
  clear none falls steps inside; grind

/-- The larger of a bound and the lessened solution is a bound again. Wherever it is new it gains strictly at each step, so
play cannot circle there. -/
theorem bounds_raised {endless δ} (S : Settled g p parted time) (solves : Solves (g.kept p) g.size r x)
    (bounds : g.Bounds p free endless r low) (apart : ∀ chosen < g.size, ∀ other, parted free chosen other → x chosen ≤ low other)
    (positive : 0 < δ) : g.Bounds p free endless r fun w => max (low w) (x w + -δ * time w) := by
  obtain ⟨level, rank, each⟩ := bounds
  generalize raised : (fun w => max (low w) (x w + -δ * time w)) = W
  have parts w : low w ≤ W w ∧ x w + -δ * time w ≤ W w ∧ (W w = low w ∨ W w = x w + -δ * time w) := by
    subst raised; clear each apart; grind
  obtain ⟨place, falls⟩ := ranking g.size W rank
  refine ⟨level, place, fun v hv a ha => ?_⟩
  obtain ⟨inside, survives, ranked⟩ := each v hv a ha
  have fair : (g.step p free v a).Fair := S.ok.step_mix hv a
  have old := fair.mono (f := low) (u := W) fun _ _ _ => (parts _).1
  have new : x v + -δ * time v < r v + (g.step p free v a).mean W := by
    rcases (S.ok.steps hv (S.parts v hv) free).2.2 a ha with same | ⟨chosen, hc, other, yes, means⟩
    · have := fair.mono (f := fun w => x w + -δ * time w) (u := W) fun _ _ _ => (parts _).2.1
      have := S.gains solves δ hv
      rw [← same] at this
      clear each apart parts falls inside ranked raised; grind
    · have := apart chosen hc other yes
      have := Rat.mul_pos positive (S.time_pos hv)
      rw [(means low).2] at old
      rw [solves v hv, (means x).1]
      clear each apart parts falls inside ranked raised means; grind
  have own := (parts v).2.2
  generalize g.step p free v a = d at *
  clear each apart parts raised
  have survives : W v ≤ r v + d.mean W := by clear falls inside ranked; grind
  refine ⟨inside, survives, ranked.imp_right (·.imp_right fun ⟨same, harmless, gain, descends⟩ =>
    ⟨same, harmless, gain, fun paid zero promises => Classical.byContradiction fun none => ?_⟩)⟩
  have most : d.All (W · ≤ W v) := fun k hk used => Rat.not_lt.1 fun lt => none ⟨k, hk, used, falls _ (inside k hk used) _ (.inl lt)⟩
  rw [zero, Rat.zero_add] at survives new
  have own := own.resolve_right fun e => Rat.not_le.2 (e ▸ new) (fair.mean_le (Rat.le_of_lt promises) most)
  obtain ⟨k, hk, used, lower⟩ := descends paid zero (own ▸ promises)
  exact none ⟨k, hk, used, falls _ (inside k hk used) _ (.inr ⟨fair.level most survives k hk used, lower⟩)⟩

theorem reaches {endless c} (S : Settled g p parted time) (solves : Solves (g.kept p) g.size r x)
    (bounds : g.Bounds p free endless r low) (apart : ∀ chosen < g.size, ∀ other, parted free chosen other → x chosen ≤ low other)
    (hs : g.Deviates p free s) (h : History) (hv : v < g.size) (below : c < x v) : g.Reaches s r endless h v c :=
  let ⟨δ, positive, small⟩ := exists_small (t := time v) ((Rat.lt_iff_sub_pos ..).1 below)
  (S.bounds_raised solves bounds apart positive).reaches S.ok hs h hv (by clear apart; grind)

end Settled
end States
