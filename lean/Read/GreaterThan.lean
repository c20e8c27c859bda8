import Read.Fields

/-! # Reading `greater-than`, `greater-than-fraction` and `greater-than-round` -/

namespace GreaterThan
open Json

private inductive Question
  | bestCalls
  | fraction (f : Rat)
  | round (secret : Nat) (latestFirst : List Nat)

private def question (n : Nat) : Json → Read Question
  | .object #[("fraction", json)] => do
    let f ← json.number
    valid (0 ≤ f ∧ f ≤ 1) "the fraction must lie between 0 and 1"
    return .fraction f
  | .object #[("round", json)] => do
    json.only ["calls", "secret"]
    let (secret, calls) := (← json.field "secret" (between 1 n), (← json.field "calls" (each (between 1 n))).toList.reverse)
    valid ((calls.zip calls.tail).all fun (call, before) => before < call) "the calls must rise"
    valid (last calls.tail < secret ∧ secret ≤ last calls) "the last call, and no other, must reach the secret"
    return .round secret calls
  | json => json.word [("best-calls", .bestCalls)]

private def rules (game evidence : Json) : Read (Game × Question) := do
  game.only ["n", "players", "goal", "ties", "question"]
  evidence.only []
  let n ← game.field "n" (between 1 (10 ^ 15))
  let asked ← game.field "question" (question n)
  valid (asked matches .round .. ∨ n ≤ 10000000) "N is past the limit of 10000000"
  return (⟨n, ← game.field "players" (between 2 1000000), ← game.field "goal" (word [("points", .points), ("survive", .survive)]),
    ← game.field "ties" (word [("low", .low), ("high", .high)])⟩, asked)

private def otherQuestion : Read Proof := throw (.rejected "the game asks another question than the argument answers")

def readCalls (game claim evidence : Json) : Read Proof := do
  claim.only ["payoffs", "calls"]
  let (payoffs, calls) := (← claim.field "payoffs" numbers, ← claim.field "calls" (each u32))
  let (g, .bestCalls) ← rules game evidence | otherQuestion
  sized payoffs g.players "the list of payoffs"
  sized calls g.n "the list of calls"
  return .greaterThan g calls.at payoffs.at

def readFraction (game claim evidence : Json) : Read Proof := do
  claim.only ["payoffs", "reply_value", "replies"]
  let (payoffs, replies) := (← claim.field "payoffs" numbers, ← claim.field "replies" (each u32))
  let value ← claim.field "reply_value" number
  let (g, .fraction f) ← rules game evidence | otherQuestion
  sized payoffs g.players "the list of payoffs"
  sized replies g.n "the list of replies"
  return .fraction g f payoffs.at replies.at value

def readRound (game claim evidence : Json) : Read Proof := do
  claim.only ["scores"]
  let scores ← claim.field "scores" (each (integer (-2 ^ 63) (2 ^ 63 - 1)))
  let (g, .round secret calls) ← rules game evidence | otherQuestion
  sized scores g.players "the list of scores"
  return .round g secret calls fun seat => scores.at seat

end GreaterThan
