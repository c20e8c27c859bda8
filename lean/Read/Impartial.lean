import Read.Fields

/-! # Reading `grundy` -/

namespace Impartial
open Json

/-- What the game is called. No claim depends on it. -/
def heading (json : Json) : Read Unit := do
  let names := ["title", "description", "parameters"]
  json.only names
  for name in names do discard (json.optional name text)

/-- Cuts a list into so many pieces, which have these ends. -/
private def cut {α : Type} (items : Array α) (pieces : Nat) (json : Json) : Read (Array (List α)) := do
  let bounds := #[0] ++ (← json.each u32)
  valid (bounds.size = pieces + 1 ∧ bounds.at pieces = items.size ∧ ∀ i < pieces, bounds.at i ≤ bounds.at (i + 1))
    s!"expected the ends of {pieces} pieces of a list of {items.size}"
  return tabulate pieces fun i => (items.extract (bounds.at i) (bounds.at (i + 1))).toList

def read (game claim evidence : Json) : Read Proof := do
  game.only ["heading", "start", "positions"]
  claim.only ["grundy"]
  evidence.only ["numbers", "ranks"]
  let _ ← game.optional "heading" heading
  let positions ← game.field "positions" (record ["names", "move_ends", "labels", "moves", "part_ends", "parts"])
  let (size, labels) := ((← positions.field "names" (each text)).size, (← positions.field "labels" (each text)).size)
  let (start, parts) := (← game.field "start" (each u32), ← positions.field "parts" (each u32))
  let used ← positions.field "moves" (each u32)
  valid (start.all (· < size) ∧ parts.all (· < size) ∧ used.all (· < labels)) "a position or a label is not listed"
  let moves ← positions.field "move_ends" (cut (← positions.field "part_ends" (cut parts used.size)) size)
  let (numbers, ranks) := (← evidence.field "numbers" (each u32), ← evidence.field "ranks" (each u32))
  let grundy ← claim.field "grundy" u32
  sized numbers size "the list of numbers"
  sized ranks size "the list of ranks"
  return .grundy ⟨size, moves.at, start.toList⟩ ⟨grundy, numbers.at⟩ ranks.at

end Impartial
