import Read.Correlated
import Read.GreaterThan
import Read.Hagar
import Read.Pirates
import Read.States
import Read.Tree

/-! # Reading a whole proof -/

open Json

/-- The arguments that are covered, each with its reader of the game, the claim and the evidence. -/
def readers : List (String × (Json → Json → Json → Read Proof)) := [
  ("hagar", Hagar.read), ("pirates", Pirates.read),
  ("greater-than", GreaterThan.readCalls), ("greater-than-fraction", GreaterThan.readFraction),
  ("greater-than-round", GreaterThan.readRound),
  ("table", Table.read), ("correlated", Correlated.read), ("tree", Tree.read),
  ("states-acyclic", States.readAcyclic), ("states-value", States.readValue), ("states-equilibrium", States.readEquilibrium)]

/-- The argument's name, and the proof. -/
def readDocument (bytes : ByteArray) : Read (String × Proof) := do
  let json ← (Json.parse bytes).mapError .refused
  json.field "format" (word [("equiproof", ())])
  let version ← json.field "version" u64
  valid (version = 1) s!"the proof has format version {version}, and this checker reads version 1"
  let argument ← json.field "argument" text
  let some read := readers.lookup argument | refuse s!"the argument {argument.quote} is not covered"
  json.only ["format", "version", "argument", "strategic_form_of", "game", "claim", "evidence"]
  valid ((← json.fieldOr "strategic_form_of" pure .null) matches .null)
    "the claim that a table is a tree's strategic form is not covered"
  return (argument, ← read (← json.field "game" pure) (← json.field "claim" pure) (← json.field "evidence" pure))
