import Equiproof.Average.Check

/-! # A false claim for each definition about the long-run average -/

namespace FalseClaims
open States

/-- Two nodes lead to each other, and each pays each player 1. -/
def lap : Game := ⟨2, 2, fun v => ⟨fun _ => 1, .chance 1 fun _ => 1, fun _ => 1 - v⟩, false⟩

def motionless : Profile := ⟨fun _ => 0, fun _ _ _ => 0⟩

/-- If only the first is a state, each player's average is 2. -/
theorem lapped : AverageHolds lap (· = 0) ⟨motionless, 2, 2, fun _ => 2, fun _ => 2, 4⟩ :=
  average_sound _ _ _ ⟨fun v => v, fun v => v, fun _ => 0, fun v => 2 * v⟩ (by decide +kernel)

/-- No play has an average that is both at least `a` and at most a smaller `b`. -/
theorem averages {g : Game} {isState s pay h v} {a b : Rat} (lt : b < a) (lower : g.Averages isState s pay h v a) :
    ¬g.Averages isState s (-pay ·) h v (-b) := fun upper => by
  have negated (t) : ∀ n h v, g.during isState s (-pay ·) t n h v = -1 * g.during isState s pay t n h v := by
    induction t with
    | zero => exact fun _ _ _ => (Rat.mul_zero _).symm
    | succ t ih =>
      intro n h v
      rw [Game.during, Game.during]
      split
      · exact (Rat.mul_zero _).symm
      · rw [Rat.mul_add, mul_sum]; simp only [ih, Rat.neg_mul, Rat.one_mul, Rat.mul_neg]
  obtain ⟨m, lower⟩ := lower (a - (a - b) / 3) (by grind)
  obtain ⟨n, upper⟩ := upper (-b - (a - b) / 3) (by grind)
  obtain ⟨⟨t, lower⟩, u, upper⟩ := And.intro (lower (m + n + 1) (by omega)) (upper (m + n + 1) (by omega))
  have lower := lower (t + u) (by omega)
  have upper := upper (t + u) (by omega)
  have := Rat.mul_lt_mul_of_pos_left lt (Rat.natCast_pos.2 (Nat.succ_pos (m + n)))
  dsimp only at upper
  rw [negated] at upper
  clear negated; grind

/-- Time is counted in states, not in nodes, so the average is not 1. -/
theorem average (sum) : ¬AverageHolds lap (· = 0) ⟨motionless, 1, 1, fun _ => 1, fun _ => 1, sum⟩ := fun h =>
  averages (b := 1) (a := 2) (by decide) ((lapped.2.2.2.2 [] 0 (by decide)).1 _ lapped.1.deviates)
    ((h.2.2.2.2 [] 0 (by decide)).2 _ lapped.1.deviates)

/-- The players' averages add up to 4, not to 0. -/
theorem addUp : ¬lap.AveragesAddUp (· = 0) 0 := fun h =>
  have legal (_ : History) v hv := (lapped.1.2 v hv).1
  averages (b := 0) (a := 1 * 4) (by decide +kernel) ((lapped.2.1.resolve_left (by decide)).2 _ legal 1 [] 0 (by decide))
    (by simpa [Rat.neg_mul] using h _ legal (-1) [] 0 (by decide))

end FalseClaims
