import Equiproof.Sums
import Equiproof.Table.Spec

/-! # The checker for `table`: no pure strategy earns more than the claim -/

namespace Table

/-- A mixed strategy over a common denominator, which spares a long gcd in each cell. -/
structure Scaled where
  denominator : Rat
  weights : Array Rat
  deriving Inhabited

def scale (m : Nat) (p : Nat → Rat) : Scaled :=
  let d : Rat := (m.fold (fun a _ d => d.lcm (p a).den) 1 : Nat)
  let d := if d = 0 then 1 else d
  ⟨d, tabulate m fun a => p a * d⟩

theorem scale_mean (m : Nat) (p f : Nat → Rat) :
    (∑ a < m, (scale m p).weights.at a * f a) / (scale m p).denominator = ∑ a < m, p a * f a := by
  have nonzero : (scale m p).denominator ≠ 0 := by
    simp only [scale]; split
    · decide
    · assumption
  rw [← Rat.mul_div_cancel (a := ∑ a < m, p a * f a) nonzero, sum_mul]
  congr 1
  refine sum_congr fun a ha => ?_
  rw [show (scale m p).weights.at a = p a * (scale m p).denominator from at_tabulate _ ha]
  grind

/-- As `mean`, but player `i` plays `a`. -/
def earns (x : Array Scaled) (i a j : Nat) : List Nat → (List Nat → Rat) → Rat
  | [], u => u []
  | m :: shape, u =>
    if j = i then earns x i a (j + 1) shape fun rest => u (a :: rest)
    else
      let mix := x.at j
      sparseMean m mix.weights.at (fun b => earns x i a (j + 1) shape fun rest => u (b :: rest)) / mix.denominator

def check (g : Game) (c : Claim) : Verdict :=
  need (∀ i < g.players, IsMix (g.strategies i) (c.strategies i)) "a strategy is not a distribution" <|
  let x := tabulate g.players fun i => scale (g.strategies i) (c.strategies i)
  let earned := tabulate g.players fun i => tabulate (g.strategies i) fun a => earns x i a 0 g.shape (g.payoff i)
  need (∀ i < g.players, sparseMean (g.strategies i) (c.strategies i) (earned.at i).at = c.payoffs i)
    "a player does not get the claimed payoff" <|
  need (∀ i < g.players, ∀ a < g.strategies i, (earned.at i).at a ≤ c.payoffs i)
    "a strategy earns more than the claimed payoff" .accepted

/-- The mean is linear in player `i`'s strategy. -/
theorem mean_update (x : Profile) (s : Array Scaled) (i : Nat) (y : Nat → Rat) (shape : List Nat) :
    ∀ j u, (∀ k < shape.length, s.at (j + k) = scale (shape.getD k 0) (x (j + k))) →
      (∀ a, i < j → mean (update x i y) j shape u = earns s i a j shape u) ∧
      ∀ k < shape.length, i = j + k →
        mean (update x i y) j shape u = ∑ a < shape.getD k 0, y a * earns s i a j shape u := by
  induction shape with
  | nil => simp [mean, earns]
  | cons m shape ih =>
    intro j u hs
    have head : s.at j = scale m (x j) := hs 0 (by simp)
    have ih := fun u => ih (j + 1) u fun k hk => by
      simpa [Nat.add_assoc, Nat.add_comm 1] using hs (k + 1) (by simpa using hk)
    refine ⟨fun a h => ?_, fun k hk e => ?_⟩
    · have ne : j ≠ i := by omega
      simp only [mean, earns, ne, if_false, head, sparseMean_eq, scale_mean, update_other ne]
      exact sum_congr fun b _ => by rw [(ih _).1 a (by omega)]
    · cases k with
      | zero =>
        obtain rfl : i = j := e
        simp only [mean, earns, if_true, update_same]
        exact sum_congr fun a _ => by rw [(ih _).1 a (by omega)]
      | succ k =>
        have ne : j ≠ i := by omega
        simp only [mean, earns, ne, if_false, head, sparseMean_eq, scale_mean, update_other ne, List.getD_cons_succ]
        rw [mean_comm]
        exact sum_congr fun b _ => by rw [(ih _).2 k (by simpa using hk) (by omega)]

theorem sound (g : Game) (c : Claim) (h : check g c = .accepted) : Holds g c := by
  simp only [check, need_accepted, sparseMean_eq, and_true] at h
  obtain ⟨mixes, paid, best⟩ := h
  intro i hi
  have linear := fun y => (mean_update c.strategies (tabulate g.players fun i => scale (g.strategies i) (c.strategies i))
    i y g.shape 0 (g.payoff i) fun k hk => by rw [Nat.zero_add, at_tabulate _ hk]).2 i hi (by omega)
  refine ⟨mixes i hi, ?_, fun y hy => ?_⟩
  · have := linear (c.strategies i)
    rw [update_self] at this
    rw [Game.expects, this, ← paid i hi]
    exact sum_congr fun a ha => by rw [at_tabulate _ hi, at_tabulate _ ha]
  · rw [Game.expects, linear]
    refine hy.mean_le fun a ha => ?_
    have := best i hi a ha
    rwa [at_tabulate _ hi, at_tabulate _ ha] at this

/-- In a constant-sum table an equilibrium gives the value, and both strategies are optimal. -/
theorem value (g : Game) (c : Claim) (h : Holds g c) (constant : g.ConstantSum) :
    IsValue g c.strategies (c.payoffs 0) := by
  obtain ⟨two, total, cell⟩ := constant
  obtain ⟨mix0, paid0, best0⟩ := h 0 (by omega)
  obtain ⟨mix1, paid1, best1⟩ := h 1 (by omega)
  have both (x : Profile) (h0 : IsMix (g.strategies 0) (x 0)) (h1 : IsMix (g.strategies 1) (x 1)) :
      g.expects x 0 + g.expects x 1 = total := by
    match g, two with
    | ⟨[m, n], u⟩, _ =>
      simp only [Game.expects, mean, ← sum_add, ← Rat.mul_add]
      refine (sum_congr fun a ha => ?_).trans h0.mean_const
      exact congrArg _ ((sum_congr fun b hb => congrArg _ (cell a ha b hb)).trans h1.mean_const)
  refine ⟨fun y hy => ?_, best0⟩
  have := both c.strategies mix0 mix1
  have := both (update c.strategies 1 y) mix0 hy
  have := best1 y hy
  grind

end Table
