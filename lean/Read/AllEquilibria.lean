import Read.Sparse
import Read.Table

/-! # Reading `all-equilibria`. Its evidence counts players, strategies and entries from 1. -/

namespace AllEquilibria
open Json

private def digits (text : String) : Option Nat := do
  let bytes := text.toUTF8
  guard (0 < bytes.size ∧ bytes.pastDigits 0 = bytes.size)
  return bytes.decimal 0 bytes.size

private def term (text : String) : Option (Nat × Rat) := do
  let [strategy, weight] := text.splitOn ":" | none
  let negative := weight.startsWith "-"
  let (strategy, size) := (← digits strategy, ← digits (if negative then (weight.drop 1).copy else weight))
  guard (0 < strategy ∧ 0 < size)
  return (strategy - 1, if negative then -(size : Rat) else size)

private def vector (g : Table.Game) (player : Nat) (text : String) : Read (Nat → Rat) := do
  let some terms := (if text.isEmpty then [] else text.splitOn " ").mapM term
    | throw (.rejected s!"{text.quote} is not a vector such as 1:-3 4:3")
  return (← Sparse.spread terms.toArray (g.strategies player)).at

private def index (number : Nat) : Read Nat := do
  fits (0 < number) "players, strategies and entries count from 1"
  return number - 1

/-- The outer result says whether the step is malformed, and the inner one whether it fits the game. -/
private def step (g : Table.Game) (json : Json) : Read (Read Step) := do
  let .object #[(name, value)] := json | refuse "a step is an object with one field"
  let split (regret : Bool) : Read (Read Step) := do
    let (player, strategy) ← pair (between 0 255) u64 value
    return do return .split ⟨regret, ← index player, ← index strategy⟩
  let along (make : Nat → (Nat → Rat) → Step) : Read (Read Step) := do
    let (player, text) ← pair (between 0 255) text value
    return do return make (← index player) (← vector g (player - 1) text)
  match name with
  | "chance" => split false
  | "regret" => split true
  | "shift" => along .shift
  | "line" => along .line
  | "listed" => return .listed <$> index (← value.u64)
  | "exchange" => return .exchange <$> index (← value.u64)
  | _ => refuse s!"the step {name.quote} is unknown"

def read (game claim evidence : Json) : Read Proof := do
  claim.only ["equilibria", "complete"]
  evidence.only ["pins", "cases"]
  let g ← Table.readGame game
  valid (g.players = 2) "this argument is about two players"
  let (entries, complete) := (← claim.field "equilibria" (each Table.readLists), ← claim.field "complete" boolean)
  let (pins, steps) := (← evidence.field "pins" (each (pair (each text) (each text))), ← evidence.field "cases" (each (step g)))
  sized pins entries.size "the list of pins"
  let pins ← pins.mapM fun (row, column) => return #[← row.toList.mapM (vector g 1), ← column.toList.mapM (vector g 0)]
  return .allEquilibria g (← entries.toList.mapM (Table.fitClaim g)) complete ⟨fun n => (pins.at n).at, (← steps.mapM id).toList⟩

end AllEquilibria
