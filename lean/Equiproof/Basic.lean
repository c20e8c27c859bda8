/-! # Terms that all specifications share

Players, strategies and all else count from 0. `Rat` is Lean's type of exact fractions. -/

/-- `f 0 + f 1 + … + f (n - 1)`, written `∑ i < n, f i`. -/
@[specialize] def sum (n : Nat) (f : Nat → Rat) : Rat := n.fold (fun i _ total => total + f i) 0

macro "∑ " i:ident " < " n:term:51 ", " f:term:67 : term => `(sum $n fun $i => $f)

/-- How many `i < n` have `p i`. -/
def count (n : Nat) (p : Nat → Bool) : Nat := (List.range n).countP p

/-- `p` is a probability distribution over `0, …, n - 1`. -/
abbrev IsMix (n : Nat) (p : Nat → Rat) : Prop := (∀ i < n, 0 ≤ p i) ∧ ∑ i < n, p i = 1

/-- The distribution that is sure of `a`. -/
def surely (a : Nat) : Nat → Rat := fun b => if b = a then 1 else 0

/-- `f`, but with the value `y` at `i`. -/
def update {α : Type} (f : Nat → α) (i : Nat) (y : α) : Nat → α := fun j => if j = i then y else f j
