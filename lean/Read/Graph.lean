import Read.Fields

/-! # Reading a game on states -/

namespace States
open Json

instance : Inhabited Node := ⟨⟨fun _ => 0, .stop, fun _ => 0⟩⟩

/-- A node without its edges' targets. -/
private def form (players labels : Nat) (json : Json) : Read Node := do
  let paying (moves : Moves) (json : Json) : Read Node := do
    let pay ← json.numbers
    valid (pay.size = players) "there must be a payoff for each player"
    return ⟨pay.at, moves, fun _ => 0⟩
  let count (json : Json) : Read Nat := do
    let used ← json.each u32
    valid (0 < used.size ∧ used.all (· < labels)) "there is no move, or a move's label is not listed"
    return used.size
  let unpaid (moves : Moves) : Node := ⟨fun _ => 0, moves, fun _ => 0⟩
  match json with
  | .object #[("end", json)] => paying .stop json
  | .object #[("pay", json)] => paying (.chance 1 fun _ => 1) json
  | .object #[("chance", json)] =>
    let p ← json.numbers
    valid (p.all (0 < ·) ∧ p.sum = 1) "the probabilities must be positive, and sum to 1"
    return unpaid (.chance p.size p.at)
  | .object #[("choose", json)] =>
    json.only ["player", "labels"]
    return unpaid (.choose (← json.field "player" (between 0 (players - 1))) (← json.field "labels" count))
  | .object #[("together", json)] =>
    json.only ["rows", "columns"]
    valid (2 ≤ players) "simultaneous moves need two players"
    return unpaid (.together (← json.field "rows" count) (← json.field "columns" count))
  | _ => refuse "expected one of end, pay, chance, choose and together"

/-- The names of chance's cases, which only describe the game. -/
private def caseLabels (labels : Nat) (graph : Json) : Read Unit := do
  let cases ← graph.fieldOr "cases" (each (each u32)) #[]
  let edges ← graph.field "forms" (each fun form => Array.size <$> form.fieldOr "chance" (each pure) #[])
  valid (cases.size ≤ edges.size) "there are more lists of cases than forms"
  valid ((cases.zip edges).all fun (own, edges) => own.size ∈ [0, edges] ∧ own.all (· < labels))
    "a form does not have one listed label for each case of chance"

/-- What the value is to be compared with. No claim depends on it. -/
private def threshold (json : Json) : Read Unit := do
  json.only ["relation", "bound"]
  json.field "relation" (word (["<", "<=", ">=", ">"].map (·, ())))
  discard (json.field "bound" number)

/-- How a play's payoff follows from what it is paid. No theorem is about the last two. -/
inductive Horizon | total | average | states | count
  deriving DecidableEq

private def horizon : Json → Read Horizon
  | .object #[("states", json)] => json.u64 *> pure .states
  | .object #[("count", json)] => threshold json *> pure .count
  | json => json.word [("total", .total), ("average", .average)]

structure Graph where
  game : Game
  endless : Endless
  forms : Array Node
  horizon : Horizon
  isState : Nat → Bool

/-- Each reader must call this, once all is parsed: a `Game` does not say what its payoff is. -/
def Graph.asks (graph : Graph) (own : Horizon) : Read Unit :=
  fits (graph.horizon = own) "the argument is about another horizon than the game's"

def readGraph (game : Json) : Read Graph := do
  game.only ["header", "graph"]
  let header ← game.field "header"
    (record ["title", "description", "parameters", "players", "minimize", "endless", "horizon", "threshold", "chance_rounded"])
  let graph ← game.field "graph" (record ["labels", "forms", "cases", "nodes", "next", "names"])
  for name in ["title", "description", "parameters"] do discard (header.optional name text)
  let _ ← header.optional "chance_rounded" boolean
  let _ ← header.optional "threshold" threshold
  let players := (← header.field "players" (each text)).size
  valid (0 < players ∧ players ≤ 1000) "a game has from 1 to 1000 players"
  let labels := (← graph.field "labels" (each text)).size
  let forms ← graph.field "forms" (each (form players labels))
  caseLabels labels graph
  let (kinds, targets) := (← graph.field "nodes" (each u32), ← graph.field "next" (each u32))
  let named := (← graph.field "names" (each text)).map (!·.isEmpty)
  valid (0 < kinds.size ∧ kinds.size = named.size) "there must be a node, and a name for each"
  valid (kinds.all (· < forms.size) ∧ targets.all (· < kinds.size)) "a node's form is not listed, or an edge leads to no node"
  let (nodes, edges) := kinds.foldl (init := (#[], 0)) fun (nodes, start) kind =>
    let node := forms.at kind
    (nodes.push { node with next := fun e => targets.at (start + e) }, start + node.moves.edges)
  valid (edges = targets.size) s!"there are {targets.size} edges, but the nodes have {edges}"
  let endless ← header.field "endless" (word [("paid", .paid), ("inf", .inf), ("-inf", .minusInf)])
  let horizon ← header.fieldOr "horizon" horizon .total
  valid (horizon = .total ∨ endless = .paid) "`endless` is only for a total"
  valid (horizon = .count → forms.all fun form => form.moves matches .stop ∨ 0 ≤ form.pay 0) "a pay that is counted is negative"
  return ⟨⟨players, nodes.size, nodes.at, ← header.field "minimize" boolean⟩, endless, forms, horizon, named.at⟩

private def Node.both (node : Node) : Rat := node.pay 0 + node.pay 1

def Graph.payCancels (graph : Graph) : Bool := graph.forms.all fun form => form.moves matches .stop ∨ form.both = 0

/-- Whether all paths to a node pay the two players the same in all, and all ends make that up to the same. -/
private def sameAlongPaths (g : Game) : Bool := Id.run do
  let mut paid := (Array.replicate g.size none).setIfInBounds 0 (some (0 : Rat))
  let mut (pending, total) := ([0], none)
  repeat
    let v :: rest := pending | break
    pending := rest
    let after := some ((paid.at v).getD 0 + (g.node v).both)
    if (g.node v).moves matches .stop then
      if total.isSome ∧ total ≠ after then return false
      total := after
    for e in [0:(g.node v).moves.edges] do
      let w := (g.node v).next e
      if (paid.at w).isNone then (paid, pending) := (paid.setIfInBounds w after, w :: pending)
      else if paid.at w ≠ after then return false
  return true

/-- Rejects a game that has no value, and says whether the players are opposed only in play that stops.
No theorem rests on this: `ValueHolds` is about the first player's payoff alone. -/
def Graph.mustStop (graph : Graph) : Read Bool := do
  if graph.game.players = 1 then return false
  let (ends, cancels) := (graph.forms.filter (·.moves matches .stop), graph.payCancels)
  fits (graph.game.players = 2 ∧ if cancels then ends.all (·.both = (ends.at 0).both) else sameAlongPaths graph.game)
    "only a game of one player, or of two with a constant sum, has a value"
  return graph.endless = .paid ∧ ¬(cancels ∧ (ends.at 0).both = 0)

end States
