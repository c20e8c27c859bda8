import Read.States

/-! # Reading `states-average` -/

namespace States
open Json

/-- The gains and the biases, divided by their scale. -/
private def means (g : Game) (json : Json) : Read (Read ((Nat → Rat) × (Nat → Rat))) := do
  json.only ["gains", "biases"]
  let (gains, biases) := (← json.field "gains" (values g), ← json.field "biases" (values g))
  let divided (own : Values) : Read (Nat → Rat) := do
    fits (own.areFinite ∧ 0 < own.scale) "the gains and the biases must be finite, and have a positive scale"
    let numbers := own.numbers.map (·.number / own.scale)
    return fun v => numbers.at (own.nodes.at v)
  return do
    let (gains, biases) := (← gains, ← biases)
    fits (gains.scale = biases.scale) "the gains and the biases must have one scale"
    return (← divided gains, ← divided biases)

private def debts (json : Json) : Read (Rat × Array Rat) := do
  json.only ["mean", "owed"]
  return (← json.field "mean" number, ← json.field "owed" numbers)

def readAverage (game claim evidence : Json) : Read Proof := do
  claim.only ["value", "profile"]
  evidence.only ["lower", "upper", "ranks", "sum"]
  let graph ← readGraph game
  let g := graph.game
  let (value, p) := (← claim.field "value" worth, ← claim.field "profile" (profile g))
  let (lower, upper) := (← evidence.field "lower" (means g), ← evidence.fieldOr "upper" (orNull (means g)) none)
  let (ranks, sum) := (← evidence.field "ranks" (each u32), ← evidence.fieldOr "sum" (orNull debts) none)
  graph.asks .average
  let (.finite low, .finite high) := value | throw (.rejected "an average is never infinite")
  fits (if g.players = 1 then sum.isNone else sum.isSome ∨ graph.payCancels)
    "there must be a sum just for two players, unless all their pay cancels"
  let (mean, owed) := sum.getD (0, .replicate g.size 0)
  sized owed g.size "the list of what is owed"
  sized ranks g.size "the list of ranks"
  let ((least, below), (most, above)) := (← lower, ← upper.getD lower)
  return .average g graph.isState ⟨← p, low, high, least, most, mean⟩ ⟨below, above, ranks.at, owed.at⟩

end States
