import Read.Fields

/-! # Lists of which only some entries are written -/

abbrev Sparse := Array (Nat × Rat)

def Json.sparse : Json → Read Sparse := each (pair u64 number)

def Sparse.rises (entries : Sparse) : Bool := ∀ k < entries.size - 1, (entries.at k).1 < (entries.at (k + 1)).1

/-- The whole list of `count` numbers. -/
def Sparse.spread (entries : Sparse) (count : Nat) : Read (Array Rat) := do
  fits (entries.all (·.1 < count) ∧ entries.rises) "the positions of a sparse list must exist, and rise"
  return entries.foldl (fun all (k, number) => all.set! k number) (Array.replicate count 0)

def Sparse.weights (entries : Sparse) (count : Nat) : Read (Nat → Rat) := do
  fits (entries.all (0 < ·.2)) "the weights of a sparse list must be positive"
  return (← entries.spread count).at
