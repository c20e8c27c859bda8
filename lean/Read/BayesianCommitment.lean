import Read.Sparse
import Read.Tree

/-! # Reading `bayesian-commitment`. A proof numbers the follower's types, where the checker numbers all sets. -/

namespace BayesianCommitment
open Json

private inductive Step
  | split (type : Nat)
  | bound (never : Bool) (multipliers : Sparse)

instance : Inhabited Cases := ⟨.bound false []⟩

private def step : Json → Read Step
  | .object #[("split", json)] => .split <$> json.u64
  | .object #[("bound", json)] => do
    json.only ["never", "multipliers"]
    return .bound (← json.field "never" boolean) (← json.field "multipliers" sparse)
  | _ => refuse "expected split or bound"

/-- Finds the type and the two replies at a position in the list of all such triples. -/
private def multiplier (g : Tree.Game) (position : Nat) (weight : Rat) : (types : List Nat) → Read Multiplier
  | [] => throw (.rejected "a multiplier is of no type")
  | t :: rest =>
    let n := g.actions t
    if position < n * n then pure ⟨t, position / n, position % n, weight⟩ else multiplier g (position - n * n) weight rest

/-- Goes from the last step to the first, so that each split finds its cases on the stack. -/
private def nest (g : Tree.Game) (types : List Nat) (steps : Array Step) : Read Cases := do
  let stack ← steps.foldrM (init := []) fun step stack => do
    match step with
    | .bound never entries =>
      fits (entries.rises ∧ entries.all (0 < ·.2)) "the positions of the multipliers must rise, and their weights be positive"
      return Cases.bound never (← entries.toList.mapM fun (position, weight) => multiplier g position weight types) :: stack
    | .split type =>
      let some t := types[type]? | throw (.rejected "a split is of a type that does not exist")
      let next := (stack.take (g.actions t)).toArray
      sized next (g.actions t) "a split's list of cases"
      return .split t next.at :: stack.drop (g.actions t)
  let [cases] := stack | throw (.rejected "the steps are not one tree")
  return cases

def read (game claim evidence : Json) : Read Proof := do
  claim.only ["leader", "mix", "replies", "payoffs"]
  evidence.only ["steps"]
  let g ← Tree.readGame game
  let (leader, mix) := (← claim.field "leader" u64, ← claim.field "mix" numbers)
  let (replies, payoffs) := (← claim.field "replies" (each u64), ← claim.field "payoffs" numbers)
  let steps ← evidence.field "steps" (each step)
  fits ((← game.field "nodes" (each (pair u64 u64))).all fun (set, outcome) => set = 0 ∨ outcome = 0) "only a leaf may have an outcome"
  let setsOf (player : Nat) := (List.range g.sets).filter (g.mover · = some player)
  let types := setsOf (1 - leader)
  fits ((setsOf leader).map g.actions = [mix.size]) "the leader must have one type, and a probability for each of its actions"
  sized replies types.length "the list of replies"
  sized payoffs 2 "the list of payoffs"
  let strategies := tabulate g.sets fun set => if g.mover set = some leader then mix.at else surely (replies.at (types.idxOf set))
  return .bayesianCommitment g ⟨leader, strategies.at, payoffs.at⟩ (← nest g types steps)

end BayesianCommitment
