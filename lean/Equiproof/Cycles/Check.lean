import Equiproof.Cycles.Potential

/-! # The checkers for `states-value` and `states-equilibrium` -/

namespace States

/-- A lower bound at each node, times `scale`, with what shows that endless play does not break it. -/
structure Bound where
  values : Nat → Extended
  scale : Rat
  level : Nat → Nat
  rank : Nat → Nat

def Extended.number : Extended → Rat | .finite x => x | _ => 0

instance {c} {x : Extended} : Decidable (x.Above c) := by cases x <;> unfold Extended.Above <;> infer_instance

/-- A level above those of the infinite bounds. The checker tests that no finite bound has a lower one. -/
def Bound.border (b : Bound) (size : Nat) : Nat :=
  size.fold (fun v _ border => if b.values v = .inf then max border (b.level v + 1) else border) 0

def checkBound (g : Game) (p : Profile) (free : Nat) (pay : Nat → Rat) (endless : Endless) (b : Bound) : Verdict :=
  let border := b.border g.size
  need (0 < b.scale) "the scale of the values is not positive" <|
  Verdict.all g.size fun v => if b.values v = .minusInf then .accepted else
    need (b.values v = .inf ↔ b.level v < border) "an infinite bound's level is not below those of the finite ones" <|
    Verdict.all (g.choices free v) fun a =>
      let d := g.step p free v a
      need ((d.All fun w => w < g.size ∧ b.values w ≠ .minusInf) ∧ (d.Any (b.values · = .inf) ∨
        b.values v ≠ .inf ∧ (b.values v).number ≤ b.scale * pay v + d.mean fun w => (b.values w).number))
        "a bound does not survive a step" <|
      need (Arena.Ranked endless b.level b.rank (b.scale * pay v) ((b.values v).Above 0) v d)
        "the levels and ranks leave open that endless play breaks a bound" .accepted

variable {g : Game} {p : Profile} {free v : Nat} {pay : Nat → Rat} {endless : Endless} {b : Bound} {s : Play} {h : History}
  {c k : Rat}

theorem Game.Reaches.unscale (positive : 0 < k) (reaches : g.Reaches s (fun w => k * pay w) endless h v (k * c)) :
    g.Reaches s pay endless h v c := by
  have earns (large : Eventually (k * c ≤ g.total s (fun w => k * pay w) · h v)) : Eventually (c ≤ g.total s pay · h v) :=
    large.mono fun _ le => Rat.le_of_mul_le_mul_left (Game.total_mul k ▸ le) positive
  cases endless with
  | paid => exact earns reaches
  | inf => exact fun stops => earns (reaches stops)
  | minusInf => exact ⟨reaches.1, earns reaches.2⟩

/-- An infinite bound stands for a family of finite ones, in which it is a large multiple of its level's weight. -/
theorem bound_sound (checked : checkBound g p free pay endless b = .accepted) (ok : g.Admits p) (hs : g.Deviates p free s)
    (h : History) (hv : v < g.size) (above : (b.values v).Above (b.scale * c)) : g.Reaches s pay endless h v c := by
  simp only [checkBound, need_accepted, Verdict.all_accepted] at checked
  obtain ⟨positive, checked⟩ := checked
  generalize b.border g.size = border at checked
  let A : Arena := ⟨g, p, free, fun w => w < g.size ∧ b.values w ≠ .minusInf, ok⟩
  have node w (alive : A.live w) := by
    have := checked w alive.1
    simp only [if_neg alive.2, need_accepted, Verdict.all_accepted, and_true] at this
    exact this
  clear checked
  obtain ⟨ψ, range, steep⟩ := A.steep
  let high w : Rat := if b.values w = .inf then ψ (b.level w) else 0
  have nonneg w : 0 ≤ high w := by have := range (b.level w); clear node; grind
  have survives : A.Each fun w d => Large fun k => 0 < k →
      (b.values w).number + k * high w ≤ b.scale * pay w + (d.mean (fun w => (b.values w).number) + k * d.mean high) := by
    intro w hw alive a ha
    obtain ⟨⟨closed, step⟩, ranked⟩ := (node w alive).2 a ha
    have fair : (g.step p free w a).Fair := ok.step_mix hw a
    have steep := steep w hw alive a ha
    dsimp only [A] at steep ⊢
    generalize g.step p free w a = d at *
    have rises (lt : high w < d.mean high) := (Large.times (a := d.mean high - high w) ((Rat.lt_iff_sub_pos ..).1 lt)
      ((b.values w).number - b.scale * pay w - d.mean fun w => (b.values w).number))
    have infinite (own : b.values w = .inf) k hk used (le : b.level (d.next k) ≤ b.level w) : b.values (d.next k) = .inf :=
      (node _ (closed k hk used)).1.2 (Nat.lt_of_le_of_lt le ((node w alive).1.1 own))
    suffices high w < d.mean high ∨ high w ≤ d.mean high ∧
        (b.values w).number ≤ b.scale * pay w + d.mean fun w => (b.values w).number by
      clear node infinite steep ranked step closed range nonneg
      rcases this with lt | ⟨le, step⟩
      · exact (rises lt).mono fun k lt _ => by grind
      · exact .always fun k positive => by have := Rat.mul_le_mul_of_nonneg_left le (Rat.le_of_lt positive); grind
    by_cases own : b.values w = .inf
    · rw [show high w = ψ (b.level w) from if_pos own]
      obtain ⟨_, goes, _⟩ := step.resolve_right (·.1 own)
      rcases ranked.resolve_left (by omega) with ⟨k, hk, used, lower⟩ | ⟨same, _, gain, _⟩
      · have := fair.term nonneg hk
        rw [show high (d.next k) = _ from if_pos (infinite own k hk used (Nat.le_of_lt lower))] at this
        exact .inl (Std.lt_of_lt_of_le (steep k hk used _ _ lower) this)
      · have all k hk used := infinite own k hk used (Nat.le_of_eq (same k hk used))
        rw [fair.const (f := high) (by omega) fun k hk used => (if_pos (all k hk used)).trans (congrArg ψ (same k hk used)),
          Step.mean_zero fun k hk used => congrArg Extended.number (all k hk used), own, Rat.add_zero]
        exact .inr ⟨Rat.le_refl, gain⟩
    · rw [show high w = 0 from if_neg own]
      exact step.imp (fun ⟨k, hk, used, e⟩ => fair.mean_pos nonneg ⟨k, hk, used, by simpa only [high, e, if_true] using (range _).1⟩)
        fun step => ⟨fair.mean_nonneg nonneg, step.2⟩
  have start : Large fun k => b.scale * c < (b.values v).number + k * high v := by
    cases e : b.values v <;> simp only [e, Extended.Above, high, Extended.number] at above ⊢
    · exact .always fun k => by simpa [Rat.add_zero] using above
    · simpa [Rat.zero_add] using Large.times (range (b.level v)).1 (b.scale * c)
  obtain ⟨k, kpos, below, survives⟩ := ((Large.above 0).and (start.and survives.large)).some
  refine .unscale positive (Arena.finite_bound (A := A) (W := fun w => (b.values w).number + k * high w) (level := b.level)
    (rank := b.rank) (fun w _ alive a ha => ((node w alive).2 a ha).1.1)
    (survives.mono fun w d _ le => by rw [Step.mean_add, Step.mean_mul]; exact le kpos)
    (fun w _ alive a ha => ((node w alive).2 a ha).2.imp_right (·.imp_right fun ⟨same, harmless, gain, descends⟩ =>
      ⟨same, harmless, gain, fun paid zero promises => descends paid zero ?_⟩))
    hs h hv ⟨hv, fun e => by rwa [e] at above⟩ below)
  cases e : b.values w <;> simp [e, Extended.Above, high, Extended.number, Rat.add_zero] at promises ⊢
  exact promises

/-- The bound at the start is at least `claimed`. -/
def Bound.covers (b : Bound) (claimed : Extended) : Bool :=
  match claimed, b.values 0 with
  | .minusInf, _ | _, .inf => true
  | .finite x, .finite y => b.scale * x ≤ y
  | _, _ => false

/-- With `mustStop` the check is stricter: it shows that play stops, whatever endless play would be worth. -/
def checkSide (g : Game) (p : Profile) (free : Nat) (pay : Nat → Rat) (endless : Endless) (mustStop : Bool) (b : Bound)
    (claimed : Extended) : Verdict :=
  need (b.covers claimed) "the bound at the start does not reach the claim" <|
  checkBound g p free pay (if mustStop then .minusInf else endless) b

theorem side_sound {mustStop claimed} (checked : checkSide g p free pay endless mustStop b claimed = .accepted)
    (ok : g.Admits p) (hs : g.Deviates p free s) : g.Secures s pay endless [] 0 claimed := by
  obtain ⟨covers, bound⟩ := need_accepted.1 checked
  intro c below
  have reaches := bound_sound (c := c) bound ok hs [] ok.1 (by
    unfold Bound.covers at covers
    cases claimed <;> cases e : b.values 0 <;> simp [e, Extended.Above] at covers below ⊢
    exact Std.lt_of_lt_of_le (Rat.mul_lt_mul_of_pos_left below (need_accepted.1 bound).1) covers)
  cases mustStop
  · exact reaches
  · cases endless
    · exact reaches.2
    · exact fun _ => reaches.2
    · exact reaches

structure ValueEvidence where
  lower : Bound
  /-- The upper bounds, negated. -/
  upper : Bound
  mustStop : Bool

def checkValue (g : Game) (endless : Endless) (c : ValueClaim) (e : ValueEvidence) : Verdict :=
  need (g.Admits c.profile) "a move is not legal, or a mix is not a distribution" <|
  (checkSide g c.profile (if g.minimize then 0 else 1) (fun v => (g.node v).pay 0) endless e.mustStop e.lower c.lower).and <|
  checkSide g c.profile (if g.minimize then 1 else 0) (fun v => -(g.node v).pay 0) endless.neg e.mustStop e.upper c.upper.neg

theorem value_sound (g : Game) (endless : Endless) (c : ValueClaim) (e : ValueEvidence)
    (h : checkValue g endless c e = .accepted) : ValueHolds g endless c := by
  simp only [checkValue, need_accepted, Verdict.and_accepted] at h
  exact ⟨h.1, fun _ => side_sound h.2.1 h.1, fun _ => side_sound h.2.2 h.1⟩

/-- One player's values, times `scale`, with the levels and ranks for the profile and for her deviations. -/
structure Share where
  values : Nat → Rat
  scale : Rat
  kept : (Nat → Nat) × (Nat → Nat)
  free : (Nat → Nat) × (Nat → Nat)

def checkEquilibrium (g : Game) (endless : Endless) (c : Claim) (shares : Nat → Share) : Verdict :=
  let rule : Endless := if endless = .paid then .paid else .minusInf
  need (g.Admits c.profile) "a move is not legal, or a mix is not a distribution" <|
  Verdict.all g.players fun i =>
    let e := shares i
    let side free (sign : Rat) (ranks : _ × _) := checkBound g c.profile free (fun v => sign * (g.node v).pay i) rule
      ⟨fun v => .finite (sign * e.values v), e.scale, ranks.1, ranks.2⟩
    need (e.values 0 / e.scale = c.payoffs i) "a player does not get the claimed payoff" <|
    (side g.players g.sign e.kept).and (side i (-g.sign) e.free)

theorem equilibrium_sound (g : Game) (endless : Endless) (c : Claim) (shares : Nat → Share)
    (h : checkEquilibrium g endless c shares = .accepted) : EquilibriumHolds g endless c := by
  simp only [checkEquilibrium, need_accepted, Verdict.and_accepted, Verdict.all_accepted] at h
  obtain ⟨ok, each⟩ := h
  refine ⟨ok, fun i hi => ?_⟩
  obtain ⟨paid, kept, free⟩ := each i hi
  have scaled {sign x c : Rat} (below : c < sign * (x / (shares i).scale)) : (shares i).scale * c < sign * x := by
    rw [Rat.div_def, ← Rat.mul_assoc, ← Rat.div_def] at below
    exact Rat.mul_comm c _ ▸ (Rat.lt_div_iff (need_accepted.1 kept).1).1 below
  exact ⟨fun v => (shares i).values v / (shares i).scale, paid, fun h v hv =>
    ⟨fun _ below => bound_sound kept ok ok.deviates h hv (scaled below),
     fun _ hs _ below => bound_sound free ok hs h hv (scaled below)⟩⟩

end States
