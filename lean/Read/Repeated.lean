import Read.Table

/-! # Reading `repeated` -/

namespace Repeated
open Json
open Correlated (cell cells)

/-- The caller tests the discount. -/
def readGame (game : Json) : Read Game := do
  game.only ["table", "discount", "states"]
  let (table, discount) := (← game.field "table" Table.readGame, ← game.field "discount" number)
  let states ← game.field "states" <| each fun json => do
    json.only ["name", "play", "after"]
    let (_, play, after) := (← json.field "name" text, ← json.field "play" u64, ← json.field "after" (each u64))
    valid (play < cells table.shape ∧ after.size = cells table.shape) "a state does not fit the table"
    return (cell table.shape play, after)
  let position (s : List Nat) := (table.shape.zip s).foldl (fun before (m, a) => before * m + a) 0
  let g : Game := ⟨table, discount, states.size, fun q => (states.at q).1, fun q s => (states.at q).2.at (position s)⟩
  if let .rejected reason := checkPlan g then refuse reason
  return g

def readWith (discounts : Rat → Bool) (game claim evidence : Json) : Read Proof := do
  claim.only ["deviation"]
  evidence.only ["values"]
  let g ← readGame game
  valid (discounts g.discount) "the discount must be above 0 and below 1"
  let deviation ← claim.fieldOr "deviation" (absent := none) <| orNull fun json => do
    json.only ["state", "player", "strategy"]
    return Deviation.mk (← json.field "state" u64) (← json.field "player" u64) (← json.field "strategy" u64)
  let values ← evidence.field "values" (each numbers)
  fits (values.size = g.table.players ∧ values.all (·.size = g.states)) "there must be a value for each player and state"
  return .repeated g deviation fun i => (values.at i).at

def read := readWith fun d => 0 < d ∧ d < 1

end Repeated
