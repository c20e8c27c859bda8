import Read.AllEquilibria
import Read.Average
import Read.BayesianCommitment
import Read.Commitment
import Read.Correlated
import Read.Dominance
import Read.GreaterThan
import Read.Hagar
import Read.Maximin
import Read.Octal
import Read.Parametric
import Read.Pirates
import Read.Pure
import Read.Repeated
import Read.Residue
import Read.States
import Read.StrategicForm
import Read.Tree

/-! # Reading a whole proof -/

open Json

/-- The arguments that are covered, each with its reader of the game, the claim and the evidence. -/
def readers : List (String × (Json → Json → Json → Read Proof)) := [
  ("hagar", Hagar.read), ("pirates", Pirates.read),
  ("greater-than", GreaterThan.readCalls), ("greater-than-fraction", GreaterThan.readFraction),
  ("greater-than-round", GreaterThan.readRound),
  ("table", Table.read), ("all-equilibria", AllEquilibria.read), ("pure", PureEquilibria.read),
  ("dominance", Dominance.read), ("maximin", Maximin.read), ("commitment", Commitment.read),
  ("correlated", Correlated.read), ("repeated", Repeated.read), ("parametric", Parametric.read),
  ("tree", Tree.read), ("bayesian-commitment", BayesianCommitment.read),
  ("states-acyclic", States.readAcyclic), ("states-value", States.readValue), ("states-equilibrium", States.readEquilibrium),
  ("states-average", States.readAverage), ("states-residue", States.readResidue),
  ("grundy", Impartial.read), ("octal", Octal.read)]

/-- The argument's name, and the proof. -/
def readDocument (bytes : ByteArray) : Read (String × Proof) := do
  let json ← (Json.parse bytes).mapError .refused
  json.field "format" (word [("equiproof", ())])
  let version ← json.field "version" u64
  valid (version = 1) s!"the proof has format version {version}, and this checker reads version 1"
  let argument ← json.field "argument" text
  let some read := readers.lookup argument | refuse s!"the argument {argument.quote} is not covered"
  json.only ["format", "version", "argument", "strategic_form_of", "game", "claim", "evidence"]
  let (tree, game) := (← json.fieldOr "strategic_form_of" (orNull StrategicForm.readTree) none, ← json.field "game" pure)
  let proof ← read game (← json.field "claim" pure) (← json.field "evidence" pure)
  let some tree := tree | return (argument, proof)
  return (argument, ← StrategicForm.about tree game proof)
