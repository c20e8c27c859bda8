import Read.Sparse
import Read.Table

/-! # Reading `dominance` -/

namespace Dominance
open Json

/-- For each round, some strategies, each with a sparse list in the field `name`. -/
private def rounds (name : String) := each <| each fun json => do
  json.only ["player", "strategy", name]
  return (← json.field "player" u64, ← json.field "strategy" u64, ← json.field name sparse)

private def fit {α : Type} (make : Nat → Nat → (Nat → Rat) → α) (count : Nat → Nat)
    (rounds : Array (Array (Nat × Nat × Sparse))) : Read (List (List α)) :=
  rounds.toList.mapM fun round => round.toList.mapM fun (i, a, entries) => make i a <$> entries.weights (count i)

def read (game claim evidence : Json) : Read Proof := do
  claim.only ["weak", "rounds"]
  evidence.only ["beliefs"]
  let (g, weak) := (← Table.readGame game, ← claim.field "weak" boolean)
  let (removals, beliefs) := (← claim.field "rounds" (rounds "by"), ← evidence.field "beliefs" (rounds "weights"))
  return .dominance g weak (← fit .mk g.strategies removals) (← fit .mk g.profiles beliefs)

end Dominance
