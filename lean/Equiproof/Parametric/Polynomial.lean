import Equiproof.Parametric.Spec

/-! # Arithmetic on polynomials

Division and the common divisor have no theorem: whoever needs one of their results multiplies it out. -/

namespace Parametric.Polynomial

/-- Adds a constant term, and keeps zeros off the end. -/
def cons (a : Rat) (p : Polynomial) : Polynomial := if p.isEmpty ∧ a = 0 then [] else a :: p

def add : Polynomial → Polynomial → Polynomial
  | a :: p, b :: r => cons (a + b) (add p r)
  | [], p | p, [] => p

def scale (c : Rat) (p : Polynomial) : Polynomial := if c = 0 then [] else p.map (c * ·)

def mul : Polynomial → Polynomial → Polynomial
  | [], _ => []
  | a :: p, r => add (scale a r) (cons 0 (mul p r))

/-- The quotient and the remainder. -/
def divide (d : Polynomial) : Polynomial → Polynomial × Polynomial
  | [] => ([], [])
  | a :: p =>
    let (quotient, rest) := divide d p
    let rest := cons a rest
    let c := if rest.length < d.length then 0 else rest.getLastD 0 / d.getLastD 1
    (cons c quotient, add rest (scale (-c) d))

def gcd (p r : Polynomial) : Polynomial := go (r.length + 1) p r where
  go : Nat → Polynomial → Polynomial → Polynomial
    | fuel + 1, p, r@(_ :: _) => let r := scale (1 / r.getLastD 1) r; go fuel r (divide r p).2
    | _, p, _ => p

/-- Both, without their common divisor. -/
def cancel (p r : Polynomial) : Polynomial × Polynomial :=
  let common := gcd p r
  let (a, b) := ((divide common p).1, (divide common r).1)
  if 1 < common.length ∧ mul p b = mul r a then (a, b) else (p, r)

/-- It has the roots of `p`, each once. -/
def simple (p : Polynomial) : Polynomial := (cancel p (p.mapIdx fun (k : Nat) (a : Rat) => k * a).tail).1

variable {q a : Rat} {p r : Polynomial}

@[simp] theorem at_cons : (cons a p).at q = a + q * p.at q := by
  unfold cons; split
  · simp_all [Polynomial.at, Rat.add_zero]
  · rfl

@[simp] theorem at_add : (add p r).at q = p.at q + r.at q := by
  fun_induction add p r <;> simp only [at_cons, Polynomial.at, Rat.add_zero, Rat.zero_add, *]
  grind

@[simp] theorem at_scale : (scale a p).at q = a * p.at q := by
  unfold scale; split
  · simp [Polynomial.at, *]
  · induction p <;> simp only [List.map, Polynomial.at, Rat.mul_zero, *]
    grind

@[simp] theorem at_mul : (mul p r).at q = p.at q * r.at q := by
  induction p <;> simp only [mul, at_add, at_scale, at_cons, Polynomial.at, Rat.zero_mul, *]
  grind

theorem at_cancel (p r : Polynomial) (q : Rat) : p.at q * (cancel p r).2.at q = r.at q * (cancel p r).1.at q := by
  simp only [cancel]; split
  · rename_i h; simpa only [at_mul] using congrArg (Polynomial.at q) h.2
  · exact Rat.mul_comm ..

end Parametric.Polynomial
