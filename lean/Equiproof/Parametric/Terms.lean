import Equiproof.Parametric.Polynomial
import Equiproof.Sums

/-! # Sums and products of formulas -/

namespace Parametric
open Polynomial (cancel)

def Formula.constant (x : Rat) : Formula := ⟨.cons x [], [1]⟩

inductive Term
  | formula (f : Formula)
  | add (a b : Term)
  | mul (a b : Term)

instance : Coe Formula Term := ⟨.formula⟩

namespace Term

def «at» (q : Rat) : Term → Rat
  | formula f => f.at q
  | add a b => a.at q + b.at q
  | mul a b => a.at q * b.at q

def constant (x : Rat) : Term := formula (.constant x)

def sub (a b : Term) : Term := add a (mul (constant (-1)) b)

/-- It skips the weights that are zero for every `q`. -/
def weigh (n : Nat) (weights : Nat → Formula) (f : Nat → Term) : Term :=
  n.fold (fun k _ total => if (weights k).numerator.isEmpty then total else add total (mul (weights k) (f k))) (constant 0)

def total (n : Nat) (f : Nat → Term) : Term := n.fold (fun k _ total => add total (f k)) (constant 0)

/-- The term as one quotient. Nothing cancels from it, so that it keeps each pole of the term's formulas. -/
def quotient : Term → Formula
  | formula f => f
  | add a b =>
    let (a, b) := (a.quotient, b.quotient)
    let own := cancel a.denominator b.denominator
    ⟨(a.numerator.mul own.2).add (b.numerator.mul own.1), a.denominator.mul own.2⟩
  | mul a b =>
    let (a, b) := (a.quotient, b.quotient)
    ⟨a.numerator.mul b.numerator, a.denominator.mul b.denominator⟩

variable {q x : Rat} {a b : Term} {n : Nat} {f : Nat → Term}

@[simp] theorem _root_.Parametric.Formula.at_constant : (Formula.constant x).at q = x := by
  simp only [Formula.constant, Formula.at, Polynomial.at_cons, Polynomial.at]; grind

@[simp] theorem at_formula {f : Formula} : (formula f).at q = f.at q := rfl
@[simp] theorem at_add : (add a b).at q = a.at q + b.at q := rfl
@[simp] theorem at_mul : (mul a b).at q = a.at q * b.at q := rfl
@[simp] theorem at_constant : (constant x).at q = x := Formula.at_constant
@[simp] theorem at_sub : (sub a b).at q = a.at q - b.at q := by simp only [sub, at_add, at_mul, at_constant]; grind

@[simp] theorem at_total : (total n f).at q = ∑ k < n, (f k).at q := by
  induction n with
  | zero => exact at_constant
  | succ n ih => rw [total, Nat.fold_succ, ← total, at_add, ih, sum_succ]

@[simp] theorem at_weigh {weights : Nat → Formula} : (weigh n weights f).at q = ∑ k < n, (weights k).at q * (f k).at q := by
  induction n with
  | zero => exact at_constant
  | succ n ih =>
    rw [weigh, Nat.fold_succ, ← weigh, sum_succ, ← ih]
    split
    · rename_i empty
      simp [Formula.at, List.isEmpty_iff.1 empty, Polynomial.at, Rat.div_def, Rat.add_zero]
    · rfl

theorem at_quotient (defined : a.quotient.denominator.at q ≠ 0) :
    a.at q * a.quotient.denominator.at q = a.quotient.numerator.at q := by
  induction a with
  | formula f => exact Rat.div_mul_cancel defined
  | add a b first second =>
    have common := Polynomial.at_cancel a.quotient.denominator b.quotient.denominator q
    simp only [quotient, Polynomial.at_add, Polynomial.at_mul, at_add] at defined ⊢
    rw [← first fun zero => defined (by rw [zero, Rat.zero_mul]), ← second fun zero => defined (by rw [common, zero, Rat.zero_mul])]
    clear first second defined; grind
  | mul a b first second =>
    simp only [quotient, Polynomial.at_mul, at_mul] at defined ⊢
    rw [← first fun zero => defined (by rw [zero, Rat.zero_mul]), ← second fun zero => defined (by rw [zero, Rat.mul_zero])]
    clear first second defined; grind

end Term
end Parametric
