import Read.Tree

/-! # Reading `strategic_form_of`, and comparing the table's names with those of the plans -/

namespace StrategicForm
open Json

structure Named where
  tree : Tree.Game
  players : Array String
  /-- By information set. -/
  actions : Array (Array String)

def readTree (json : Json) : Read Named :=
  return ⟨← Tree.readGame json, ← json.field "players" (each text), ← json.field "sets" (each (·.field "actions" (each text)))⟩

private def orNumber (name : String) (k : Nat) : String := if name.isEmpty then toString (k + 1) else name

/-- A name may be left out, unless it ends in the number of another position. -/
private def agree (given names : Array String) : Bool := ∀ k < names.size,
  let digits := ((names.at k).toList.reverse.dropWhile Char.isWhitespace).takeWhile Char.isDigit
  let number := (String.ofList digits.reverse).toNat?.getD 0
  if (given.at k).isEmpty then number = 0 ∨ number = k + 1 ∨ names.size < number else given.at k = orNumber (names.at k) k

def about (named : Named) (game : Json) (proof : Proof) : Read Proof := do
  if proof.table?.isNone then return .strategicForm named.tree proof
  let labels ← game.fieldOr "labels" (each (each text)) #[]
  let label (plan : Plan) := ", ".intercalate (plan.map fun (set, a) => orNumber ((named.actions.at set).at a) a)
  fits (agree (← game.fieldOr "players" (each text) #[]) named.players ∧
    ∀ i < named.tree.players, agree (labels.at i) ((plans named.tree i).map label).toArray)
    "the table's names are not those of the tree's players and plans"
  return .strategicForm named.tree proof

end StrategicForm
