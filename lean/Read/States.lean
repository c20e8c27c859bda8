import Read.Graph

/-! # Reading `states-acyclic`, `states-value` and `states-equilibrium`

Each part is read in two steps. The first parses it, and gives the second, which sees that it fits the graph. -/

namespace States
open Json

def profile (g : Game) (json : Json) : Read (Read Profile) := do
  json.only ["moves", "mixes"]
  let (moves, mixes) := (← json.field "moves" (each u32), ← json.field "mixes" (each (pair numbers numbers)))
  return do
    sized moves g.size "the list of moves"
    fits (mixes.all fun (x, y) => IsMix x.size x.at ∧ IsMix y.size y.at) "a mix is not a distribution"
    for v in [0:g.size] do
      match (g.node v).moves with
      | .choose .. => pure ()
      | .together rows columns =>
        fits ((mixes.at (moves.at v)).map (·.size) (·.size) = (rows, columns)) s!"the mixes at node {v} do not fit its moves"
      | _ => fits (moves.at v = 0) s!"nobody moves at node {v}, so its move must be 0"
    return ⟨moves.at, fun v i => let (x, y) := mixes.at (moves.at v); if i = 0 then x.at else y.at⟩

private def extended : Json → Read Extended
  | .str "inf" => pure .inf
  | .str "-inf" => pure .minusInf
  | json => .finite <$> json.number

structure Values where
  scale : Rat
  numbers : Array Extended
  nodes : Array Nat

def Values.areFinite (own : Values) : Bool := own.numbers.all (· matches .finite _)

def values (g : Game) (json : Json) : Read (Read Values) := do
  json.only ["scale", "numbers", "nodes"]
  let all : Values := ⟨← json.field "scale" number, ← json.field "numbers" (each extended), ← json.field "nodes" (each u32)⟩
  return do
    sized all.nodes g.size "the list of values"
    fits (all.nodes.all (· < all.numbers.size)) "a node's value is not in the list of numbers"
    return all

private def ranks (g : Game) (json : Json) : Read (Read ((Nat → Nat) × (Nat → Nat))) := do
  json.only ["levels", "ranks"]
  let (levels, ranks) := (← json.field "levels" (each u32), ← json.field "ranks" (each u32))
  return do
    fits (levels.size ∈ [0, g.size] ∧ ranks.size ∈ [0, g.size]) "a list of levels or ranks must be empty, or have each node"
    return (levels.at, ranks.at)

/-- The claim of an equilibrium, and each player's scale and finite values. -/
private def shared (g : Game) (claim evidence : Json) : Read (Read (Claim × Array (Rat × (Nat → Rat)))) := do
  claim.only ["payoffs", "profile"]
  evidence.only ["values", "ranks"]
  let (payoffs, p) := (← claim.field "payoffs" numbers, ← claim.field "profile" (profile g))
  let all ← evidence.field "values" (each (values g))
  return do
    sized payoffs g.players "the list of payoffs"
    sized all g.players "the list of the players' values"
    let finite ← all.mapM fun own => do
      let own ← own
      fits own.areFinite "a value is infinite, which this argument does not allow"
      let numbers := own.numbers.map (·.number)
      return (own.scale, fun v => numbers.at (own.nodes.at v))
    return (⟨← p, payoffs.at⟩, finite)

def readAcyclic (game claim evidence : Json) : Read Proof := do
  let graph ← readGraph game
  let g := graph.game
  let (parts, ranks) := (← shared g claim evidence, ← evidence.field "ranks" (each u32))
  graph.asks .total
  let (c, all) ← parts
  sized ranks g.size "the list of ranks"
  return .acyclic g c ⟨fun i => (all.at i).2, fun i => (all.at i).1, ranks.at⟩

def readEquilibrium (game claim evidence : Json) : Read Proof := do
  let graph ← readGraph game
  let g := graph.game
  let (parts, both) := (← shared g claim evidence, ← evidence.field "ranks" (each (pair (ranks g) (ranks g))))
  graph.asks .total
  let (c, all) ← parts
  sized both g.players "the list of the players' ranks"
  let both ← both.mapM fun (lower, upper) => do
    let ranks := (← lower, ← upper)
    return if g.minimize then ranks.swap else ranks
  return .equilibrium g graph.endless c fun i => ⟨(all.at i).2, (all.at i).1, (both.at i).1, (both.at i).2⟩

def worth : Json → Read (Extended × Extended)
  | .object #[("exactly", json)] => do let value ← extended json; return (value, value)
  | .object #[("between", json)] => json.pair (.finite <$> number ·) (.finite <$> number ·)
  | _ => refuse "expected exactly or between"

structure ValueProof where
  claim : ValueClaim
  evidence : ValueEvidence
  /-- Whether no bound is infinite, used or not. -/
  areFinite : Bool

def valueProof (graph : Graph) (claim evidence : Json) : Read (Read ValueProof) := do
  claim.only ["value", "profile"]
  evidence.only ["lower", "upper", "ranks"]
  let g := graph.game
  let ((least, most), p) := (← claim.field "value" worth, ← claim.field "profile" (profile g))
  let (lower, upper) := (← evidence.field "lower" (values g), ← evidence.fieldOr "upper" (orNull (values g)) none)
  let (below, above) ← evidence.field "ranks" (pair (ranks g) (ranks g))
  let bound (turn : Extended → Extended) (own : Values) (ranks : (Nat → Nat) × (Nat → Nat)) : Read Bound := do
    let numbers := own.numbers.map turn
    return ⟨fun v => numbers.getD (own.nodes.at v) .minusInf, own.scale, ranks.1, ranks.2⟩
  return do
    graph.asks .total
    let (lower, upper) := (← lower, ← upper.getD lower)
    return ⟨⟨← p, least, most⟩, ⟨← bound id lower (← below), ← bound .neg upper (← above), ← graph.mustStop⟩,
      lower.areFinite ∧ upper.areFinite⟩

def readValue (game claim evidence : Json) : Read Proof := do
  let graph ← readGraph game
  let proof ← (← valueProof graph claim evidence)
  return .value graph.game graph.endless proof.claim proof.evidence

end States
