import Read.Fields

/-! # Reading `tree`. A proof counts players, sets and outcomes from 1, and keeps 0 for none. -/

namespace Tree
open Json

private structure InformationSet where
  mover : Option Nat
  actions : Nat
  chances : Array Rat
  deriving Inhabited

instance : Inhabited Node := ⟨.leaf fun _ => 0⟩

private def informationSet (isMix : Array Rat → Bool) (players : Nat) (json : Json) : Read InformationSet := do
  json.only ["player", "label", "actions", "chances"]
  let _ ← json.optional "label" text
  let (player, actions) := (← json.field "player" (between 0 players), (← json.field "actions" (each text)).size)
  let chances ← json.fieldOr "chances" numbers #[]
  valid (0 < actions) "a set has no action"
  valid (if player = 0 then chances.size = actions ∧ isMix chances else chances.isEmpty)
    "a set of chance, and no other, must have a distribution over its actions"
  return ⟨if player = 0 then none else some (player - 1), actions, chances⟩

/-- Builds the tree from its last node to its first, so that each node finds its children on the stack. -/
private def build (sets : Array InformationSet) (outcomes : Array (Array Rat)) (nodes : Array (Nat × Nat)) : Read Node := do
  let met ← nodes.foldlM (init := 0) fun met (set, _) => do
    valid (set ≤ met + 1) "the sets are not in the order in which the nodes meet them"
    return max met set
  valid (met = sets.size) "a set has no node"
  let pays : Array (Nat → Rat) := (outcomes.insertIdx 0 #[]).map Array.at
  let stack ← nodes.foldrM (init := []) fun (set, outcome) stack => do
    if set = 0 then return Node.leaf (pays.at outcome) :: stack
    let actions := (sets.at (set - 1)).actions
    let children := (stack.take actions).toArray
    valid (children.size = actions) "the tree ends early"
    return Node.inner (pays.at outcome) (set - 1) children.at :: stack.drop actions
  let [root] := stack | refuse "the nodes are not one tree"
  return root

/-- Cuts each player's flat list into the probabilities at each of her sets. -/
private def behaviour (g : Game) (strategies : Array (Array Rat)) : Read (Array (Array Rat)) := do
  let mut used := strategies.map fun _ => 0
  let mut mixes := #[]
  for set in [0:g.sets] do
    let some i := g.mover set | mixes := mixes.push #[]; continue
    mixes := mixes.push ((strategies.at i).extract (used.at i) (used.at i + g.actions set))
    used := used.modify i (· + g.actions set)
  fits (used = strategies.map (·.size)) "a strategy must have a probability for each of its player's moves"
  return mixes

def readGameWith (isMix : Array Rat → Bool) (game : Json) : Read Game := do
  game.only ["title", "players", "sets", "outcomes", "nodes", "chance_rounded"]
  let _ := (← game.optional "title" text, ← game.optional "chance_rounded" boolean)
  let players := (← game.field "players" (each text)).size
  let (sets, outcomes) := (← game.field "sets" (each (informationSet isMix players)), ← game.field "outcomes" (each numbers))
  valid (0 < players ∧ players ≤ 1000) "a tree has from 1 to 1000 players"
  valid (outcomes.all (·.size = players)) "an outcome must have a payoff for each player"
  let root ← build sets outcomes (← game.field "nodes" (each (pair (between 0 sets.size) (between 0 outcomes.size))))
  return ⟨players, sets.size, fun s => (sets.at s).mover, fun s => (sets.at s).actions, fun s => (sets.at s).chances.at, root⟩

def readGame := readGameWith fun chances => IsMix chances.size chances.at

def readWith (readGame : Json → Read Game) (game claim evidence : Json) : Read Proof := do
  claim.only ["payoffs", "strategies", "subgame_perfect"]
  evidence.only []
  let g ← readGame game
  let (payoffs, strategies) := (← claim.field "payoffs" numbers, ← claim.field "strategies" (each numbers))
  let perfect ← claim.fieldOr "subgame_perfect" boolean false
  sized payoffs g.players "the list of payoffs"
  sized strategies g.players "the list of strategies"
  let mixes ← behaviour g strategies
  return .tree g ⟨fun s => (mixes.at s).at, payoffs.at, perfect⟩

def read := readWith readGame

end Tree
