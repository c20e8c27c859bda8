import Read.Fields

/-! # Reading `table` -/

namespace Table
open Json

/-- A cell's place in a list of payoffs, in which the last player's strategy changes fastest. -/
private def position (before : Nat) : (shape cell : List Nat) → Nat
  | m :: shape, a :: cell => position (before * m + a) shape cell
  | _, _ => before

def readGame (game : Json) : Read Game := do
  game.only ["title", "players", "labels", "shape", "payoffs"]
  let _ ← game.optional "title" text
  let (names, labels) := (← game.fieldOr "players" (each text) #[], ← game.fieldOr "labels" (each (each text)) #[])
  let (sizes, payoffs) := (← game.field "shape" (each (between 1 50000000)), ← game.field "payoffs" (each numbers))
  let (players, shape) := (sizes.size, sizes.toList)
  valid (0 < players ∧ players ≤ 1000) "a table has from 1 to 1000 players"
  valid (payoffs.size = players ∨ payoffs.size = 1 ∧ players = 2) "there must be a list of payoffs for each player"
  valid (payoffs.all (·.size = Correlated.cells shape)) "there must be a payoff for each cell"
  valid (names.size ∈ [0, players] ∧ labels.size ∈ [0, players] ∧ ∀ i < players, (labels.at i).size ∈ [0, sizes.at i])
    "the names or labels do not fit the table"
  let payoffs := if payoffs.size < players then payoffs.push ((payoffs.at 0).map (-·)) else payoffs
  return ⟨shape, fun i cell => (payoffs.at i).at (position 0 shape cell)⟩

def readLists (claim : Json) : Read (Array (Array Rat) × Array Rat) := do
  claim.only ["strategies", "payoffs"]
  return (← claim.field "strategies" (each numbers), ← claim.field "payoffs" numbers)

def fitClaim (g : Game) : Array (Array Rat) × Array Rat → Read Claim
  | (strategies, payoffs) => do
    sized payoffs g.players "the list of payoffs"
    fits (strategies.toList.map (·.size) = g.shape) "there must be a probability for each strategy of each player"
    return ⟨fun i => (strategies.at i).at, payoffs.at⟩

def read (game claim evidence : Json) : Read Proof := do
  evidence.only []
  let g ← readGame game
  return .table g (← fitClaim g (← readLists claim))

end Table
