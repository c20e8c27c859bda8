import Equiproof.Impartial.Spec

/-! # Octal games: the game, and the claim of the argument `octal`

A position is a heap, and is called by the number of its tokens. -/

namespace Octal
open Impartial

/-- A move takes tokens from a heap, and leaves the rest in parts. It may leave none, one or two parts if the code's digit
for so many tokens has the bit 1, 2 or 4. The code begins with the digit before the point. -/
def rules (code : List Nat) : Rules := fun heap parts =>
  ∃ taken, taken + parts.sum = heap ∧ (∀ part ∈ parts, 0 < part) ∧ (code.getD taken 0).testBit parts.length

structure Game where
  code : List Nat
  start : List Nat
  /-- Further heaps whose numbers are wanted. -/
  also : List Nat

structure Period where
  length : Nat
  first : Nat

def Period.Fits (p : Period) (number : Nat → Nat) : Prop := 0 < p.length ∧ ∀ n ≥ p.first, number (n + p.length) = number n

/-- No other period is shorter, or begins sooner. -/
def Period.IsLeast (p : Period) (number : Nat → Nat) : Prop :=
  p.Fits number ∧ ∀ q : Period, q.Fits number → p.length ≤ q.length ∧ p.first ≤ q.first

structure Claim where
  grundy : Nat
  period : Option Period
  /-- The numbers of the first heaps, from which the answer takes its winning moves. -/
  listed : Array Nat

/-- A claim with a period speaks of heaps of any size. -/
abbrev Claim.Knows (c : Claim) (heap : Nat) : Prop := c.period.isSome ∨ heap < c.listed.size

def Holds (g : Game) (c : Claim) : Prop :=
  ∃ number, (rules g.code).Solved c.Knows number ∧ (∀ heap (_ : heap < c.listed.size), number heap = c.listed[heap]) ∧
    (∀ p ∈ c.period, p.IsLeast number) ∧ (∀ heap ∈ g.start ++ g.also, c.Knows heap) ∧ total number g.start = c.grundy

end Octal
