import Read.AllEquilibria
import Read.Dominance
import Read.Formulas
import Read.Hagar
import Read.Pure
import Read.Repeated
import Read.Tree

/-! # Reading `parametric`, for all families but games on states -/

namespace Parametric
open Json

private def point : Json → Read Point
  | .str "inf" => pure .inf
  | .str "-inf" => pure .minusInf
  | json@(.str _) => .rational <$> json.number
  | json => do
    json.only ["root", "between"]
    let some p := parsePolynomial (← json.field "root" text) | refuse "a root needs a polynomial such as [1,0,-2]"
    let (low, high) ← json.field "between" (pair number number)
    return .root p low high

private def span (json : Json) : Read Span := do
  json.only ["from", "to", "closed"]
  return ⟨← json.field "from" point, ← json.field "to" point, ← json.field "closed" (pair boolean boolean)⟩

private def validSpan (s : Span) : Read Unit := do
  for (point, closed) in [(s.start, s.closed.1), (s.stop, s.closed.2)] do
    match point with
    | .rational _ => pure ()
    | .root p low high =>
      valid (low < high ∧ p.at low ≠ 0 ∧ p.at high ≠ 0 ∧ (Interval.between low high).changes p = 1) "a root is not isolated"
    | _ => valid (closed = false) "an infinite end cannot be closed"
  valid (¬s.has.not.always) "an interval is empty"

/-- Each piece begins what the earlier ones leave of the range, and stays within it. -/
private def inOrder (range : Span) (spans : Array Span) : Read Unit := discard <|
  spans.foldlM (init := range.begun) fun rest s => do
    validSpan s
    fits ((rest.implies s.begun).and <| (s.begun.implies rest).and (s.lasts.implies range.lasts)).always
      "a piece does not begin what is left of the range, or goes beyond it"
    return s.lasts.not

private def variant (json : Json) : Read (String × Json) := do
  let .object #[field] := json | refuse "expected an object with one field"
  return field

private def Formulas.table (all : Formulas) (g : Table.Game) : Game := ⟨g.shape, fun i cell => all.get (g.payoff i cell)⟩

private def Formulas.claim (all : Formulas) (c : Table.Claim) : Claim := ⟨fun i => all.get ∘ c.strategies i, all.get ∘ c.payoffs⟩

private def Formulas.step (all : Formulas) : AllEquilibria.Step → Step
  | .split q => .split q
  | .shift p w => .shift p (all.get ∘ w)
  | .line p w => .line p (all.get ∘ w)
  | .listed n => .listed n
  | .exchange n => .exchange n

private def Formulas.node (all : Formulas) : Tree.Node → Node
  | .leaf pay => .leaf (all.get ∘ pay)
  | .inner pay set child => .inner (all.get ∘ pay) set fun a => all.node (child a)

/-- A chance is a position in the list of formulas, so only `isValid` can test it. -/
private def readTree := Tree.readGameWith fun _ => true

private def isValid : Family → Condition
  | .table _ => .fixed true
  | .repeated g => g.discounts
  | .hagar g => .eachBelow g.castles fun i => .le zero (g.gold i)
  | .tree g => .eachBelow g.sets fun set => .implies (.fixed (g.mover set = none)) (isMix (g.actions set) (g.chance set))

private def readFamily (all : Formulas) (game : Json) : String → Read Family
  | "table" => .table <$> all.table <$> Table.readGame game
  | "repeated" => do
    let g ← Repeated.readGame game
    return .repeated ⟨all.table g.table, all.get g.discount, g.states, g.play, g.after⟩
  | "hagar" => do
    let g ← Hagar.readGame game
    return .hagar ⟨g.castles, all.get ∘ g.gold, g.battalions⟩
  | "tree" => do
    let g ← readTree game
    return .tree ⟨g.players, g.sets, g.mover, g.actions, fun set => all.get ∘ g.chance set, all.node g.root⟩
  | kind => refuse s!"the family {kind.quote} is not covered"

private def readers : List ((String × String) × (Json → Json → Json → Read Proof)) := [
  (("table", "table"), Table.read), (("table", "all-equilibria"), AllEquilibria.read), (("table", "pure"), PureEquilibria.read),
  (("table", "dominance"), Dominance.read), (("repeated", "repeated"), Repeated.readWith fun _ => true),
  (("hagar", "hagar"), Hagar.read), (("tree", "tree"), Tree.readWith readTree)]

private def readAnswer (all : Formulas) (kind : String) (game proof : Json) : Read (Answer × Evidence) := do
  let (proof, all) := all.add proof
  let (argument, proof) ← variant proof
  let some read := readers.lookup (kind, argument) | refuse s!"the argument {argument.quote} is not covered for this family"
  proof.only ["claim", "evidence"]
  match ← read game (← proof.field "claim" pure) (← proof.field "evidence" pure) with
  | .table _ c => return (.table (all.claim c), {})
  | .allEquilibria _ entries complete e =>
    fits complete "a piece's list must be complete"
    return (.allEquilibria (entries.map all.claim),
      { pins := fun n p => (e.pins n p).map (all.get ∘ ·), steps := e.steps.map all.step })
  | .pure _ listed => return (.pure listed, {})
  | .dominance _ weak rounds beliefs =>
    return (.dominance weak (rounds.map (·.map fun r => ⟨r.player, r.strategy, all.get ∘ r.mix⟩)),
      { beliefs := beliefs.map (·.map fun b => ⟨b.player, b.strategy, all.get ∘ b.weights⟩) })
  | .repeated _ deviation values => return (.repeated (fun i => all.get ∘ values i) deviation, {})
  | .hagar _ c l =>
    return (.hagar ⟨all.get c.value, all.get ∘ c.attack, all.get ∘ c.guard⟩, { lottery := ⟨l.postings, all.get ∘ l.chance, l.guards⟩ })
  | .tree _ c => return (.tree ⟨fun set => all.get ∘ c.strategies set, all.get ∘ c.payoffs, c.subgamePerfect⟩, {})
  | _ => refuse "the argument is not covered"

private def question : Answer → Nat
  | .table _ | .repeated .. | .hagar _ | .tree _ => 0 | .allEquilibria _ => 1 | .pure _ => 2 | .dominance weak _ => 3 + weak.toNat

def read (game claim evidence : Json) : Read Proof := do
  game.only ["parameter", "range", "family"]
  claim.only ["pieces", "optimum"]
  evidence.only []
  valid ((← claim.fieldOr "optimum" pure .null) matches .null) "an optimum is not covered"
  let (name, range) := (← game.field "parameter" text, ← game.field "range" span)
  let letter (c : Char) := c.isAlpha || 127 < c.toNat
  valid (letter name.front ∧ name.all (fun c => letter c || c.isDigit || c = '_') ∧ name.utf8ByteSize ≤ 40 ∧ name ≠ "inf")
    s!"{name.quote} cannot name a parameter"
  validSpan range
  let (family, all) := Formulas.empty.add (← game.field "family" pure)
  let (kind, game) ← variant family
  let family ← readFamily all game kind
  -- A comparison has no result at a pole.
  valid (range.has.implies (.each all.toList fun f => .eq f f)).always "a formula of the game has a pole in the range"
  valid (range.has.implies (isValid family)).always "a discount, a castle's gold or a chance is not valid throughout the range"
  let pieces ← claim.field "pieces" <| each fun json => do
    json.only ["span", "proof"]
    let answer := readAnswer all kind game (← json.field "proof" pure)
    if let .error (.refused reason) := answer then refuse reason
    return (← json.field "span" span, answer)
  inOrder range (pieces.map (·.1))
  let answers ← pieces.mapM (·.2)
  fits ((answers.toList.map (question ·.1)).eraseDups.length ≤ 1) "the pieces answer different questions"
  return .parametric family range ((pieces.zip answers).toList.map fun (piece, answer) => (piece.1, answer.1))
    fun n => (answers[n]?.map (·.2)).getD {}

end Parametric
