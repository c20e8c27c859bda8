import Equiproof.Cycles.Limits
import Equiproof.Repeated.Spec
import Equiproof.Table.Cells

/-! # What holds of values over one round holds of the discounted sums in the limit -/

namespace Repeated
open Table (IsCell)
open States (Eventually)

/-- The discount is between 0 and 1, and the automaton names only cells and states that exist. -/
structure Game.Valid (g : Game) : Prop where
  discount : 0 < g.discount ∧ g.discount < 1
  start : 0 < g.states
  play : ∀ q < g.states, IsCell g.table.shape (g.play q)
  after : ∀ q < g.states, ∀ s, IsCell g.table.shape s → g.after q s < g.states

/-- What player `i` gets by `a` in state `q`, if the states are worth `v` to her from the next round on. -/
def Game.worth (g : Game) (i : Nat) (v : Nat → Rat) (q a : Nat) : Rat :=
  let s := (g.play q).set i a
  g.table.payoff i s + g.discount * v (g.after q s)

variable {g : Game} {i a : Nat} {v : Nat → Rat} {σ : Strategy} {h : History} {s : List Nat}

theorem eventually_both {p q : Nat → Prop} : Eventually p → Eventually q → Eventually fun t => p t ∧ q t
  | ⟨a, hp⟩, ⟨b, hq⟩ => ⟨a + b, fun t _ => ⟨hp t (by omega), hq t (by omega)⟩⟩

theorem powers_vanish {d ε : Rat} (low : 0 < d) (high : d < 1) (positive : 0 < ε) : Eventually fun t => d ^ t < ε := by
  refine (States.small_or_large (fun t => Rat.le_of_lt (Rat.pow_pos low (n := t))) positive (1 / (1 - d))).resolve_right ?_
  intro ⟨t, large⟩
  have series (t : Nat) : sum t (d ^ ·) * (1 - d) = 1 - d ^ t := by
    induction t with
    | zero => simp [Rat.sub_self]
    | succ t ih => rw [sum_succ, Rat.add_mul, ih, Rat.pow_succ]; clear ih large; grind
  have := (Rat.div_lt_iff ((Rat.lt_iff_sub_pos _ _).1 high)).1 (large t (Nat.le_refl _))
  rw [series] at this
  have := Rat.pow_pos low (n := t)
  clear series large; grind

theorem Game.state_append : g.state (h ++ [s]) = g.after (g.state h) s := by simp [Game.state]

theorem Game.Valid.state_lt (valid : g.Valid) (possible : g.Possible h) : g.state h < g.states :=
  List.foldlRecOn (motive := (· < g.states)) h g.after valid.start fun q hq s hs => valid.after q hq s (possible s hs)

theorem Game.Possible.append (possible : g.Possible h) (cell : IsCell g.table.shape s) : g.Possible (h ++ [s]) :=
  List.forall_mem_append.2 ⟨possible, List.forall_mem_singleton.2 cell⟩

theorem Game.Valid.next (valid : g.Valid) (possible : g.Possible h) (ha : a < g.table.strategies i) :
    g.Possible (h ++ [(g.play (g.state h)).set i a]) := by
  have := (valid.play _ (valid.state_lt possible)).set i ha
  rw [show g.table.shape.set i (g.table.strategies i) = g.table.shape from List.ext_getElem? (by clear this; grind)] at this
  exact possible.append this

/-- With `sign` 1 this bounds the sum from above, and with -1 from below. -/
theorem Game.Valid.bound (valid : g.Valid) (sign : Rat) (mixes : ∀ h, g.Possible h → IsMix (g.table.strategies i) (σ h))
    (step : ∀ h, g.Possible h → ∀ a < g.table.strategies i, σ h a ≠ 0 → sign * g.worth i v (g.state h) a ≤ sign * v (g.state h))
    (possible : g.Possible h) {ε : Rat} (positive : 0 < ε) :
    Eventually fun t => sign * g.total i σ t h < sign * v (g.state h) + ε := by
  obtain ⟨most, large, above⟩ := States.bounded g.states fun q => -(sign * v q)
  have close (t : Nat) : ∀ h, g.Possible h → sign * g.total i σ t h ≤ sign * v (g.state h) + g.discount ^ t * most := by
    induction t with
    | zero =>
      intro h possible
      have := above _ (valid.state_lt possible)
      rw [Game.total, Rat.pow_zero]; clear above step mixes; grind
    | succ t ih =>
      intro h possible
      rw [Game.total, mul_sum]
      simp only [← Rat.mul_assoc sign, Rat.mul_comm sign (σ h _), Rat.mul_assoc (σ h _)]
      refine (mixes h possible).used_le fun a ha used => ?_
      have later := Rat.mul_le_mul_of_nonneg_left (ih _ (valid.next possible ha)) (Rat.le_of_lt valid.discount.1)
      have now := step h possible a ha used
      simp only [Game.worth, Game.state_append, Rat.pow_succ] at now later ⊢
      generalize g.discount ^ t = power at *
      clear above step mixes ih; grind
  refine (powers_vanish valid.discount.1 valid.discount.2 ((Rat.lt_div_iff large).2 (by rwa [Rat.zero_mul]))).mono
    fun t (small : _ < ε / most) => Std.lt_of_le_of_lt (close t h possible) ?_
  exact Rat.add_lt_add_left.2 ((Rat.lt_div_iff large).1 small)

theorem Game.Valid.keep_tends (valid : g.Valid) (hi : i < g.table.players)
    (fixed : ∀ q < g.states, g.worth i v q ((g.play q).getD i 0) = v q) (possible : g.Possible h) {ε : Rat} (positive : 0 < ε) :
    Eventually fun t => v (g.state h) - ε < g.total i (g.keep i) t h ∧ g.total i (g.keep i) t h < v (g.state h) + ε := by
  have side (sign : Rat) := valid.bound (σ := g.keep i) (v := v) sign
    (fun h possible => isMix_surely ((valid.play _ (valid.state_lt possible)).lt hi))
    (fun h possible a _ used => by
      obtain rfl : a = (g.play (g.state h)).getD i 0 := Classical.byContradiction fun ne => used (if_neg ne)
      rw [fixed _ (valid.state_lt possible)]; exact Rat.le_refl) possible positive
  exact (eventually_both (side 1) (side (-1))).mono fun t both => by clear side fixed; grind

/-- Only what a strategy does from the present history on counts. -/
theorem Game.total_congr {τ : Strategy} {t : Nat} (same : ∀ later, h.length ≤ later.length → σ later = τ later) :
    g.total i σ t h = g.total i τ t h := by
  induction t generalizing h with
  | zero => rfl
  | succ t ih =>
    refine sum_congr fun a _ => ?_
    dsimp only
    rw [same h (Nat.le_refl _), ih fun later le => same later (by rw [List.length_append] at le; omega)]

end Repeated
