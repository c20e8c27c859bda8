import Read.Fields

/-! # Reading `hagar` -/

namespace Hagar
open Json

private structure Posting where
  chance : Rat
  leave : Array Nat
  enter : Array Nat

private def posting (json : Json) : Read Posting := do
  json.only ["chance", "leave", "enter"]
  return ⟨← json.field "chance" number, ← json.field "leave" (each u64), ← json.field "enter" (each u64)⟩

/-- Writes out each posting, which the proof gives as a change to the one before. -/
private def spell (castles : Nat) (postings : Array Posting) : Read Lottery := do
  let mut guarded := Array.replicate castles false
  let mut all := #[]
  for posting in postings do
    for (changes, after) in [(posting.leave, false), (posting.enter, true)] do
      for castle in changes do
        fits (0 < castle ∧ guarded[castle - 1]? = some !after) s!"a posting cannot leave or enter castle {castle}"
        guarded := guarded.setIfInBounds (castle - 1) after
    all := all.push guarded
  return ⟨postings.size, (postings.map (·.chance)).at, fun k => (all.at k).at⟩

def readGame (game : Json) : Read Game := do
  game.only ["gold", "battalions"]
  let gold ← game.field "gold" numbers
  valid (0 < gold.size ∧ gold.all (0 ≤ ·)) "there is no castle, or one has negative gold"
  return ⟨gold.size, gold.at, ← game.field "battalions" (between 0 10000000)⟩

def read (game claim evidence : Json) : Read Proof := do
  claim.only ["value", "attack", "guard"]
  evidence.only ["lottery"]
  let g ← readGame game
  let (attack, guard) := (← claim.field "attack" numbers, ← claim.field "guard" numbers)
  let c : Claim := ⟨← claim.field "value" number, attack.at, guard.at⟩
  let postings ← evidence.field "lottery" (each posting)
  sized attack g.castles "the attack"
  sized guard g.castles "the guard"
  if g.guarded > 1 then return .hagar g c (← spell g.castles postings)
  sized postings 0 "the lottery"
  if g.guarded = 0 then return .hagar g c ⟨1, fun _ => 1, fun _ _ => false⟩
  let used := (Array.range g.castles).filter (guard.at · ≠ 0)
  return .hagar g c ⟨used.size, fun k => guard.at (used.at k), fun k i => used.at k == i⟩

end Hagar
