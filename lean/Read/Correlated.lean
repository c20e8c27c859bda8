import Read.Table

/-! # Reading `correlated` -/

namespace Correlated
open Json

private structure Entry where
  player : Nat
  told : Option Nat
  instead : Array (Nat × Rat)

private def entries := each fun json => do
  json.only ["player", "told", "instead"]
  return Entry.mk (← json.field "player" u64) (← json.fieldOr "told" (orNull u64) none) (← json.field "instead" (each (pair u64 number)))

private def multipliers (g : Table.Game) (coarse : Bool) (entries : Array Entry) : Read (List Multiplier) :=
  entries.toList.flatMapM fun ⟨player, told, instead⟩ => do
    fits (told.isNone = coarse ∧ told.getD 0 < g.strategies player) "an entry of the multipliers names no constraint"
    fits (∀ k < instead.size - 1, (instead.at k).1 < (instead.at (k + 1)).1) "the positions of a sparse list must rise"
    return instead.toList.map fun (b, factor) => ⟨player, told.getD 0, b, factor⟩

private def lists (json : Json) : Read (Array Rat × Array Rat) := do
  return (← json.field "distribution" numbers, ← json.field "payoffs" numbers)

private def point (g : Table.Game) : Array Rat × Array Rat → Read Point
  | (distribution, payoffs) => do
    sized distribution (cells g.shape) "the distribution"
    sized payoffs g.players "the list of payoffs"
    return ⟨distribution.at, payoffs.at⟩

/-- The four sides of the corners' bounding box, and then the edges from each corner to the next. -/
private def outline (corners : List (Rat × Rat)) : Read (List ((Nat → Rat) × Rat)) := do
  let side (x y : Rat) (on : List (Rat × Rat)) := (#[x, y].at, (on.map fun p => x * p.1 + y * p.2).max?.getD 0)
  let edges := if corners.length > 1 then corners.zip (corners.rotateLeft 1) else []
  fits (edges.all fun (p, q) => p ≠ q) "a corner has the payoffs of the next"
  return [side 1 0 corners, side 0 1 corners, side (-1) 0 corners, side 0 (-1) corners] ++
    edges.map fun (p, q) => side (q.2 - p.2) (p.1 - q.1) [p]

def read (game claim evidence : Json) : Read Proof := do
  claim.only ["coarse", "weights", "distribution", "payoffs"]
  evidence.only ["multipliers", "region"]
  let g ← Table.readGame game
  let (coarse, weights, best) := (← claim.field "coarse" boolean, ← claim.field "weights" numbers, ← lists claim)
  let proving ← evidence.field "multipliers" entries
  let region ← evidence.fieldOr "region" (absent := none) <| orNull fun json => do
    json.only ["corners", "bounds", "nash"]
    return (← json.field "corners" (each (record ["distribution", "payoffs"] >=> lists)),
      ← json.field "bounds" (each entries), ← json.field "nash" (each Table.readLists))
  sized weights g.players "the list of weights"
  let c : Claim := ⟨coarse, weights.at, ← point g best, [], [], []⟩
  let proving ← multipliers g coarse proving
  let some (corners, bounds, nash) := region | return .correlated g c ⟨proving, fun _ => []⟩
  fits (g.players = 2 ∧ 0 < corners.size) "a region needs two players, and a corner"
  let corners ← corners.toList.mapM (point g)
  let sides ← outline (corners.map fun p => (p.payoffs 0, p.payoffs 1))
  sized bounds sides.length "the list of bounds"
  return .correlated g { c with corners, sides, nash := ← nash.toList.mapM (Table.fitClaim g) }
    ⟨proving, (← bounds.mapM (multipliers g coarse)).at⟩

end Correlated
