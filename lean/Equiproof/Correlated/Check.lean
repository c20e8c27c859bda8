import Equiproof.Table.Check
import Equiproof.Correlated.Spec

/-! # The checker for `correlated`: it tries every constraint, and bounds the sum by duality -/

namespace Correlated
open Table (Game)

/-- A multiplier for the constraint that a player gains nothing by playing `instead` when `told`. -/
structure Multiplier where
  player : Nat
  told : Nat
  instead : Nat
  factor : Rat

variable (g : Game) (coarse : Bool)

def checkPoint (p : Point) : Verdict :=
  need (IsMix (cells g.shape) p.distribution) "the distribution is not one" <|
  need (∀ i < g.players, expects g p.distribution i = p.payoffs i) "a player does not get the claimed payoff" <|
  need (∀ i < g.players, ∀ a < (if coarse then 1 else g.strategies i), ∀ b < g.strategies i,
    sparseMean (cells g.shape) p.distribution (gain g coarse i a b) ≤ 0) "a player gains by disobeying" .accepted

/-- A cell's weighted sum, less the multiples of what disobeying gains there. -/
def score (weights : Nat → Rat) (k : Nat) : List Multiplier → Rat
  | [] => ∑ i < g.players, weights i * g.payoff i (cell g.shape k)
  | m :: rest => score weights k rest + -m.factor * gain g coarse m.player m.told m.instead k

def checkSide (weights : Nat → Rat) (most : Rat) (multipliers : List Multiplier) : Verdict :=
  need (∀ m ∈ multipliers, m.player < g.players ∧ m.told < g.strategies m.player ∧ m.instead < g.strategies m.player ∧
    0 < m.factor) "a multiplier is not positive, or names no constraint" <|
  need (∀ k < cells g.shape, score g coarse weights k multipliers ≤ most)
    "with the multipliers, a cell comes to more than the claimed sum" .accepted

structure Evidence where
  best : List Multiplier
  sides : Nat → List Multiplier

def check (c : Claim) (e : Evidence) : Verdict :=
  (checkPoint g c.coarse c.best).and <|
  (checkSide g c.coarse c.weights (∑ i < g.players, c.weights i * c.best.payoffs i) e.best).and <|
  need (∀ p ∈ c.corners, checkPoint g c.coarse p = .accepted) "a corner of the region is not reached" <|
  need (∀ k, (_ : k < c.sides.length) → checkSide g c.coarse c.sides[k].1 c.sides[k].2 (e.sides k) = .accepted)
    "a side of the region is not shown" <|
  need (∀ equilibrium ∈ c.nash, Table.check g equilibrium = .accepted) "a Nash equilibrium in the region is not one" .accepted

variable {g coarse}

theorem point_sound {p : Point} (h : checkPoint g coarse p = .accepted) : Reached g coarse p := by
  simp only [checkPoint, need_accepted, and_true, sparseMean_eq] at h
  obtain ⟨mix, paid, obeyed⟩ := h
  refine ⟨⟨mix, fun i hi a ha y hy => hy.mean_le fun b hb => ?_⟩, paid⟩
  cases coarse
  · exact obeyed i hi a ha b hb
  · simpa [gain] using obeyed i hi 0 (by simp) b hb

theorem side_sound {weights most multipliers} (h : checkSide g coarse weights most multipliers = .accepted) :
    Capped g coarse weights most := by
  simp only [checkSide, need_accepted, and_true] at h
  obtain ⟨named, capped⟩ := h
  intro q ⟨mix, obeyed⟩
  refine Rat.le_trans ?_ (mix.mean_le capped)
  clear capped
  induction multipliers with
  | nil => simp only [score, expects]; rw [mean_comm]; exact Rat.le_refl
  | cons m rest ih =>
    obtain ⟨hi, ha, hb, positive⟩ := named m (by simp)
    have ih := ih fun m hm => named m (by simp [hm])
    have slack := obeyed _ hi _ ha _ (isMix_surely hb)
    rw [sum_surely hb] at slack
    have slack := Rat.mul_le_mul_of_nonneg_left slack (Rat.le_of_lt positive)
    have split : ∑ k < cells g.shape, q k * score g coarse weights k (m :: rest) =
        ∑ k < cells g.shape, q k * score g coarse weights k rest +
        -m.factor * ∑ k < cells g.shape, q k * gain g coarse m.player m.told m.instead k := by
      rw [mul_sum, ← sum_add]
      exact sum_congr fun k _ => by rw [score, Rat.mul_add, ← Rat.mul_assoc, Rat.mul_comm (q k) (-_), Rat.mul_assoc]
    rw [split]
    clear split named obeyed; grind

theorem sound (g : Game) (c : Claim) (e : Evidence) (h : check g c e = .accepted) : Holds g c := by
  simp only [check, need_accepted, Verdict.and_accepted, and_true] at h
  obtain ⟨best, capped, corners, sides, nash⟩ := h
  exact ⟨point_sound best, side_sound capped, fun p hp => point_sound (corners p hp),
    List.forall_mem_iff_forall_getElem.2 fun k hk => side_sound (sides k hk), fun x hx => Table.sound g x (nash x hx)⟩

end Correlated
