import Equiproof.Average.Gain

/-! # The checker for `states-average`: no step harms the gain, nor the bias if it keeps the gain -/

namespace States

structure AverageEvidence where
  /-- The biases of the lower bounds, and those of the upper bounds. -/
  below : Nat → Rat
  above : Nat → Rat
  rank : Nat → Nat
  /-- At each node, how far the pay of two players together is behind its mean. -/
  owed : Nat → Rat

def checkGains (g : Game) (isState : Nat → Bool) (p : Profile) (free : Nat) (pay gain bias : Nat → Rat) : Verdict :=
  Verdict.all g.size fun v => Verdict.all (g.choices free v) fun a =>
    let d := g.step p free v a
    let expected := d.mean gain
    need (gain v ≤ expected) s!"the gain at node {v} does not survive a step" <|
    need (gain v = expected → (if isState v then gain v else 0) + bias v ≤ pay v + d.mean bias)
      s!"the bias at node {v} does not survive a step" .accepted

variable {g : Game} {isState : Nat → Bool} {rank : Nat → Nat} {p : Profile}

/-- With a large multiple of the gain added to each bias, every step passes the test of the biases. -/
theorem gains_sound {free pay gain bias s v} (checked : checkGains g isState p free pay gain bias = .accepted) (ok : g.Admits p)
    (ticks : g.Ticks isState rank) (hs : g.Deviates p free s) (h : History) (hv : v < g.size) :
    g.Averages isState s pay h v (gain v) := by
  simp only [checkGains, Verdict.all_accepted, need_accepted, and_true] at checked
  obtain ⟨k, covers⟩ := Large.some <| .all fun v hv => .all fun a ha =>
    Large.covers (b := (if isState v then gain v else 0) + bias v - pay v - (g.step p free v a).mean bias)
      ((Rat.le_iff_sub_nonneg ..).1 (checked v hv a ha).1) fun same => by
        have := (checked v hv a ha).2; clear checked ticks; grind
  refine averages_of_biases (bias := fun w => bias w + k * gain w) (fun v hv => (ok.2 v hv).2) (fun h v hv => (hs h v hv).1) ticks
    (fun h v hv => hs.le_ahead h hv fun a ha => (checked v hv a ha).1) (fun h v hv => hs.le_ahead h hv fun a ha => ?_) h hv
  have := covers v hv a ha
  rw [Step.mean_add, Step.mean_mul]
  clear checked covers ticks; grind

/-- What is owed follows the pay. At an end it no longer counts. -/
abbrev Game.Owes (g : Game) (isState : Nat → Bool) (mean : Rat) (owed : Nat → Rat) : Prop :=
  ∀ v < g.size, ((g.node v).moves.edges = 0 → mean = 0) ∧ ∀ e < (g.node v).moves.edges,
    (g.node ((g.node v).next e)).moves.edges = 0 ∨
      owed ((g.node v).next e) = owed v + (if isState v then mean else 0) - ((g.node v).pay 0 + (g.node v).pay 1)

/-- What is owed serves as a bias, once it is lowered so far that a step to an end only raises it. -/
theorem Game.Owes.addUp {mean owed} (owes : g.Owes isState mean owed) (ok : g.Admits p) (ticks : g.Ticks isState rank) :
    g.AveragesAddUp isState mean := by
  intro s legal sign h v hv
  let pay w := sign * ((g.node w).pay 0 + (g.node w).pay 1)
  let due w := (if isState w then sign * mean else 0) + sign * owed w - pay w
  obtain ⟨k, _, high⟩ := bounded g.size due
  obtain ⟨l, _, low⟩ := bounded g.size (-pay ·)
  refine averages_of_biases (pay := pay) (gain := fun _ => sign * mean)
    (bias := fun w => if (g.node w).moves.edges = 0 then pay w else sign * owed w - k - l)
    (fun v hv => (ok.2 v hv).2) legal ticks (fun h v hv => ?_) (fun h v hv => ?_) h hv
  all_goals by_cases stops : (g.node v).moves.edges = 0
  · simp [Game.ahead, stops, (owes v hv).1 stops]
  · exact ((legal h v hv).mix.resolve_left stops).le_mean fun _ _ => Rat.le_refl
  · simp [Game.ahead, stops, (owes v hv).1 stops, Rat.zero_add, Rat.sub_self]
  · refine ((legal h v hv).mix.resolve_left stops).le_mean fun e he => ?_
    have follows := (owes v hv).2 e he
    have high := high v hv
    have low := low _ ((ok.2 v hv).2 e he)
    simp only [stops, if_false, due, pay] at high low ⊢
    rcases follows with ends | follows
    · rw [if_pos ends]; clear owes ticks legal; grind
    · rw [follows]; clear owes ticks legal follows
      split <;> simp only [Rat.sub_eq_add_neg, Rat.mul_add, Rat.mul_neg, Rat.mul_zero] at high low ⊢ <;> grind

def checkAverage (g : Game) (isState : Nat → Bool) (c : AverageClaim) (e : AverageEvidence) : Verdict :=
  need (g.Admits c.profile) "a move is not legal, or a mix is not a distribution" <|
  need (g.players = 1 ∨ g.players = 2 ∧ g.Owes isState c.sum e.owed)
    "only a game of one player, or of two whose means have a constant sum, has a value" <|
  need (g.Ticks isState e.rank) "the ranks leave open that play circles for ever, and visits no state" <|
  need (c.lower ≤ c.least 0 ∧ c.most 0 ≤ c.upper) "the gain at the start does not reach the claim" <|
  (checkGains g isState c.profile (if g.minimize then 0 else 1) (fun v => (g.node v).pay 0) c.least e.below).and <|
  checkGains g isState c.profile (if g.minimize then 1 else 0) (fun v => -(g.node v).pay 0) (-c.most ·) (-e.above ·)

theorem average_sound (g : Game) (isState : Nat → Bool) (c : AverageClaim) (e : AverageEvidence)
    (h : checkAverage g isState c e = .accepted) : AverageHolds g isState c := by
  simp only [checkAverage, need_accepted, Verdict.and_accepted] at h
  obtain ⟨ok, opposed, ticks, start, lower, upper⟩ := h
  exact ⟨ok, opposed.imp_right (·.imp_right (Game.Owes.addUp · ok ticks)), start.1, start.2, fun h _ hv =>
    ⟨fun _ hs => gains_sound lower ok ticks hs h hv, fun _ hs => gains_sound upper ok ticks hs h hv⟩⟩

end States
