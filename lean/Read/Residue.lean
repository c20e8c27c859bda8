import Read.States

/-! # Reading `states-residue` -/

namespace States
open Json

/-- What the evidence adds to the claim's two numbers. -/
private abbrev Parts := Profile × Option (Nat → Nat) × ResidueEvidence

private def inner (graph : Graph) (json : Json) : Read (Read ValueProof) := do
  json.only ["claim", "evidence"]
  valueProof graph (← json.field "claim" pure) (← json.field "evidence" pure)

private def exact (graph : Graph) (json : Json) : Read (Read Parts) := do
  let proof ← inner graph json
  let isExact := (← json.field "claim" (·.field "value" (·.optional "exactly" pure))).isSome
  return do
    let ⟨c, e, _⟩ ← proof
    fits (isExact ∧ c.lower matches .finite _) "the value is not claimed to be exactly a fraction"
    return (c.profile, none, .exact c.lower.number e)

private def modular (graph : Graph) (modulus : Nat) (json : Json) : Read (Read Parts) := do
  json.only ["residues", "order", "bounds"]
  let (residues, order) := (← json.field "residues" (each u64), ← json.field "order" (each u32))
  let bounds ← json.fieldOr "bounds" (orNull (inner graph)) none
  return do
    let size := graph.game.size
    sized residues size "the list of residues"
    sized order size "the order"
    let _ ← graph.mustStop
    for form in graph.forms do
      let chances := if let .chance n p := form.moves then tabulate n p else #[]
      fits ((chances.push (form.pay 0)).all (·.den.gcd modulus = 1)) "a form has a denominator with no inverse"
    let bounds ← bounds.mapM id
    fits (bounds.all (·.areFinite)) "the bounds must be finite"
    let places := size.fold (fun k _ places => places.setIfInBounds (order.at k) k) (Array.replicate size 0)
    return (bounds.elim ⟨fun _ => 0, fun _ _ _ => 0⟩ (·.claim.profile), some residues.at,
      .modular ⟨order.at, places.at, bounds.map fun ⟨c, e, _⟩ => ⟨c.lower, c.upper, e⟩⟩)

def readResidue (game claim evidence : Json) : Read Proof := do
  claim.only ["modulus", "residue"]
  let graph ← readGraph game
  let (modulus, residue) := (← claim.field "modulus" u64, ← claim.field "residue" u64)
  let parts ← match evidence with
    | .object #[("modular", json)] => modular graph modulus json
    | .object #[("exact", json)] => exact graph json
    | _ => refuse "expected modular or exact evidence"
  graph.asks .total
  valid (2 ≤ modulus) "the modulus must be at least 2"
  let (p, residues, e) ← parts
  return .residue graph.game graph.endless ⟨modulus, residue, p, residues⟩ e

end States
