import Equiproof.Residue.Spec
import Equiproof.States.Step

/-! # Fractions modulo a number `M`, which need not be prime -/

namespace Residue

/-- `x` has a residue: it can be written with a denominator that is 1 modulo `M`. -/
def Whole (M : Nat) (x : Rat) : Prop := ∃ n k : Int, x * (1 + M * k) = n

/-- `x` has the residue 0. -/
def Null (M : Nat) (x : Rat) : Prop := ∃ q, Whole M q ∧ x = M * q

variable {M : Nat} {x y u : Rat}

theorem Whole.int (n : Int) : Whole M n := ⟨n, 0, by simp [Rat.add_zero]⟩

theorem Whole.nat (n : Nat) : Whole M n := .int n

theorem Whole.add : Whole M x → Whole M y → Whole M (x + y)
  | ⟨n, k, hx⟩, ⟨m, l, hy⟩ => ⟨n * (1 + M * l) + m * (1 + M * k), k + l + M * k * l, by
    simp only [Rat.intCast_add, Rat.intCast_mul, Rat.intCast_natCast, Rat.intCast_one, ← hx, ← hy]; clear hx hy; grind⟩

theorem Whole.mul : Whole M x → Whole M y → Whole M (x * y)
  | ⟨n, k, hx⟩, ⟨m, l, hy⟩ => ⟨n * m, k + l + M * k * l, by
    simp only [Rat.intCast_add, Rat.intCast_mul, Rat.intCast_natCast, ← hx, ← hy]; clear hx hy; grind⟩

theorem Whole.neg (hx : Whole M x) : Whole M (-x) := by simpa [Rat.neg_mul] using (Whole.int (-1)).mul hx

theorem Whole.sub (hx : Whole M x) (hy : Whole M y) : Whole M (x - y) := Rat.sub_eq_add_neg .. ▸ hx.add hy.neg

theorem Whole.mean {d : States.Step} {f : Nat → Rat} (odds : ∀ k < d.size, Whole M (d.odds k)) (each : ∀ w, Whole M (f w)) :
    Whole M (d.mean f) := by
  rw [States.Step.mean, sparseMean_eq]
  generalize d.size = n at odds
  induction n with
  | zero => exact .nat 0
  | succ n ih => exact sum_succ ▸ (ih fun k hk => odds k (by omega)).add ((odds n (by omega)).mul (each _))

theorem Null.zero : Null M 0 := ⟨0, .nat 0, (Rat.mul_zero _).symm⟩

theorem Null.add : Null M x → Null M y → Null M (x + y)
  | ⟨p, hp, hx⟩, ⟨q, hq, hy⟩ => ⟨p + q, hp.add hq, by rw [hx, hy, Rat.mul_add]⟩

theorem Null.mul (hx : Null M x) (hu : Whole M u) : Null M (x * u) :=
  let ⟨q, hq, e⟩ := hx
  ⟨q * u, hq.mul hu, by rw [e, Rat.mul_assoc]⟩

theorem Null.sub (hx : Null M x) (hy : Null M y) : Null M (x - y) := by
  simpa [Rat.mul_neg, Rat.sub_eq_add_neg] using hx.add (hy.mul (.int (-1)))

theorem Null.of (hx : Null M x) (e : y = x) : Null M y := e ▸ hx

theorem Null.mod (a : Nat) : Null M (a - (a % M : Nat)) :=
  ⟨_, .nat (a / M), by
    conv => enter [1, 1]; rw [← Nat.div_add_mod a M, Rat.natCast_add, Rat.natCast_mul]
    exact Rat.add_sub_cancel⟩

theorem Null.whole {r : Nat} : Null M (x - r) → Whole M x
  | ⟨_, hq, e⟩ => Rat.sub_add_cancel (a := x) (b := r) ▸ e ▸ ((Whole.nat M).mul hq).add (.nat r)

theorem mul_den (x : Rat) : x * x.den = x.num := by
  conv => enter [1, 1]; rw [← Rat.mkRat_self x, Rat.mkRat_eq_div]
  exact Rat.div_mul_cancel (by simpa using x.den_nz)

theorem one_mod (large : 2 ≤ M) (k : Int) : (1 + M * k) % M = 1 := by
  rw [Int.add_mul_emod_self_left, Int.emod_eq_of_lt (by omega) (by omega)]

/-- What has an inverse modulo `M` has an exact inverse, which has a residue. -/
theorem Null.inverse (large : 2 ≤ M) (hu : Whole M u) : Null M (u * x - 1) → ∃ v, Whole M v ∧ v * x = 1
  | ⟨q, ⟨n, k, hq⟩, e⟩ => by
    have nonzero : ((1 + M * (k + n) : Int) : Rat) ≠ 0 := fun zero => by
      simpa [Rat.intCast_eq_zero_iff.1 zero] using one_mod large (k + n)
    have cancels := Rat.inv_mul_cancel _ nonzero
    generalize ((1 + M * (k + n) : Int) : Rat)⁻¹ = w at cancels
    simp only [Rat.intCast_add, Rat.intCast_mul, Rat.intCast_natCast, Rat.intCast_one] at cancels
    refine ⟨w * (1 + M * k) * u, .mul (.mul ⟨1, k + n, by simpa using cancels⟩ (.add (.nat 1) (.mul (.nat M) (.int k)))) hu, ?_⟩
    clear nonzero; grind

theorem Null.hasResidue {r : Nat} (large : 2 ≤ M) (small : r < M) : Null M (x - r) → States.HasResidue x M r
  | ⟨q, ⟨n, k, hq⟩, e⟩ => by
    have cross : x.num * (1 + M * k) = x.den * (r + M * (r * k + n)) := Rat.intCast_inj.1 (by
      simp only [Rat.intCast_add, Rat.intCast_mul, Rat.intCast_natCast, Rat.intCast_one, ← mul_den x, ← hq]
      clear hq; grind)
    obtain ⟨inverse, divides⟩ : (x.den : Int) ∣ 1 + M * k := Int.ofNat_dvd_left.2 <|
      x.reduced.symm.dvd_of_dvd_mul_left (Int.natAbs_mul .. ▸ Int.ofNat_dvd_left.1 ⟨_, cross⟩)
    rw [divides, Int.mul_left_comm, Int.mul_eq_mul_left_iff (by simpa using x.den_nz)] at cross
    exact ⟨inverse, divides ▸ one_mod large k, by rw [cross, Int.add_mul_emod_self_left, Int.emod_eq_of_lt (by omega) (by omega)]⟩

/-- The inverse of `a`, if it has one, by Euclid's algorithm. Whoever uses it tests it. -/
def inverse (M a : Nat) : Nat := go (2 * M.log2 + 2) M (a % M) 0 1
where
  go : (fuel r r' c c' : Nat) → Nat
    | 0, _, _, _, c' => c'
    | fuel + 1, r, r', c, c' => if r' ≤ 1 then c' else go fuel r' (r % r') c' ((c + (M - r / r') * c') % M)

def residue (M : Nat) (x : Rat) : Nat := (x.num % M).toNat * inverse M x.den % M

/-- The denominator has an inverse, so that `residue` means something. -/
abbrev Reduces (M : Nat) (x : Rat) : Prop := x.den * inverse M x.den % M = 1

theorem Reduces.null (large : 2 ≤ M) (reduces : Reduces M x) : Null M (x - residue M x) := by
  unfold Reduces residue at *
  generalize inverse M x.den = i at *
  have unit := congrArg (Nat.cast (R := Rat)) (Nat.div_add_mod (x.den * i) M)
  simp only [reduces, Rat.natCast_add, Rat.natCast_mul] at unit
  have whole : Whole M x := ⟨x.num * i, (x.den * i / M : Nat), by
    rw [Rat.intCast_mul, ← mul_den x, Rat.intCast_natCast, Rat.intCast_natCast, Rat.mul_assoc, ← unit, Rat.add_comm]; rfl⟩
  have top : Null M (x.num - (x.num % M).toNat) := ⟨_, .int (x.num / M), by
    rw [← Rat.intCast_natCast, ← Rat.intCast_natCast M, ← Rat.intCast_sub, ← Rat.intCast_mul,
      Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega)), Int.emod_def, Int.sub_sub_self]⟩
  refine (((Null.mod ((x.num % M).toNat * i)).add (top.mul (.nat i))).sub ((Null.mod (x.den * i)).mul whole)).of ?_
  rw [reduces, ← mul_den x, Rat.natCast_mul, Rat.natCast_mul]
  clear top whole unit reduces; grind

end Residue
