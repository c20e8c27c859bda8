import Equiproof.Average.Spec
import Equiproof.Cycles.Potential

/-! # Why gains and biases bound an average: added up along play, the biases cancel but for the first and the last -/

namespace States

variable {g : Game} {isState : Nat → Bool} {s : Play} {pay gain bias : Nat → Rat} {rank : Nat → Nat} {v : Nat}

/-- Every cycle has a state. -/
abbrev Game.Ticks (g : Game) (isState : Nat → Bool) (rank : Nat → Nat) : Prop :=
  ∀ v < g.size, ¬isState v → ∀ e < (g.node v).moves.edges, isState ((g.node v).next e) ∨ rank ((g.node v).next e) < rank v

/-- The mean of `f` at the next node. -/
def Game.ahead (g : Game) (s : Play) (h : History) (v : Nat) (f : Nat → Rat) : Rat :=
  ∑ e < (g.node v).moves.edges, (g.node v).moves.odds (s h v) e * f ((g.node v).next e)

theorem Game.Deviates.le_ahead {p free c f} (hs : g.Deviates p free s) (h : History) (hv : v < g.size)
    (each : ∀ a < g.choices free v, c ≤ (g.step p free v a).mean f) : c ≤ g.ahead s h v f :=
  let ⟨_, mix, same⟩ := hs.lottery h hv
  Rat.le_trans (mix.le_mean each) (same f ▸ Rat.le_refl)

theorem eventually_large {p : Rat → Prop} (large : Large p) : Eventually fun n => p n :=
  let ⟨least, above⟩ := large
  ⟨least.ceil.toNat, fun n le => above n (Rat.le_trans Rat.le_ceil (by
    rw [← Rat.intCast_natCast, Rat.intCast_le_intCast]; omega))⟩

theorem averages_of_biases (inside : ∀ v < g.size, ∀ e < (g.node v).moves.edges, (g.node v).next e < g.size)
    (legal : ∀ h, ∀ v < g.size, (g.node v).moves.Allows (s h v)) (ticks : g.Ticks isState rank)
    (gains : ∀ h, ∀ v < g.size, gain v ≤ g.ahead s h v gain)
    (biases : ∀ h, ∀ v < g.size, (if isState v then gain v else 0) + bias v - pay v ≤ g.ahead s h v bias)
    (h : History) (hv : v < g.size) : g.Averages isState s pay h v (gain v) := by
  obtain ⟨most, positive, below⟩ := bounded g.size bias
  let depth v := if isState v then 0 else rank v + 1
  obtain ⟨lap, short⟩ : ∃ lap, ∀ v < g.size, depth v < lap := by
    induction g.size with
    | zero => exact ⟨0, nofun⟩
    | succ n ih =>
      obtain ⟨k, lt⟩ := ih
      exact ⟨k + depth n + 1, Nat.forall_lt_succ_right.2 ⟨fun v hv => by have := lt v hv; omega, by omega⟩⟩
  have earns (t : Nat) : ∀ n h, ∀ v < g.size, n * lap + depth v < t →
      n * gain v + bias v + -most ≤ g.during isState s pay t n h v := by
    induction t with
    | zero => omega
    | succ t ih =>
      intro n h v hv enough
      have onward (left : Nat) (enough : ∀ e < (g.node v).moves.edges, left * lap + depth ((g.node v).next e) < t) :
          left * gain v + g.ahead s h v bias + -most ≤ ∑ e < (g.node v).moves.edges,
            (g.node v).moves.odds (s h v) e * g.during isState s pay t left ((v, e) :: h) ((g.node v).next e) := by
        refine Rat.le_trans ?_ (weighted_le (legal h v hv).nonneg fun e he _ => ih left _ _ (inside v hv e he) (enough e he))
        have last : -most ≤ g.ahead s h v fun _ => -most := (legal h v hv).mix.elim
          (fun stops => by rw [Game.ahead, stops]; exact Rat.neg_le_neg (Rat.le_of_lt positive))
          (·.le_mean fun _ _ => Rat.le_refl)
        have first := Rat.mul_le_mul_of_nonneg_left (gains h v hv) (Rat.natCast_nonneg (a := left))
        have swap (a b : Rat) : a * (left * b) = left * (a * b) := by rw [← Rat.mul_assoc, Rat.mul_comm a, Rat.mul_assoc]
        simp only [Game.ahead, Rat.mul_add, sum_add, swap, ← mul_sum] at first last ⊢
        exact Rat.le_trans (Rat.add_le_add_right.2 (Rat.add_le_add_right.2 first)) (Rat.add_le_add_left.2 last)
      have here := biases h v hv
      rw [Game.during]
      by_cases state : isState v
      · cases n with
        | zero => have := below v hv; rw [if_pos ⟨state, rfl⟩]; clear onward ih gains biases short ticks legal inside below; grind
        | succ n =>
          have := onward n fun e he => by have := short _ (inside v hv e he); rw [Nat.succ_mul] at enough; omega
          simp only [state, if_true, Nat.succ_ne_zero, and_false, if_false, Nat.add_sub_cancel, Rat.natCast_add] at here ⊢
          clear onward ih gains biases short ticks legal inside below enough; grind
      · have := onward n fun e he => by
          have := ticks v hv state e he
          simp only [depth, state] at enough ⊢
          split <;> simp_all only [Bool.false_eq_true, if_false, false_or] <;> omega
        simp only [state, Bool.false_eq_true, false_and, if_false] at here ⊢
        clear onward ih gains biases short ticks legal inside below enough; grind
  refine fun c lt => (eventually_large (Large.times ((Rat.lt_iff_sub_pos ..).1 lt) (most - bias v))).mono fun n large =>
    ⟨n * lap + depth v + 1, fun t late => Rat.le_trans ?_ (earns t n h v hv late)⟩
  clear earns gains biases short ticks legal inside below; grind

end States
