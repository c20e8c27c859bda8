import Read.Impartial

/-! # Reading `octal` -/

namespace Octal
open Json

/-- Zeros at the end allow no move. They are dropped, since a longer code needs more heaps to show a period. -/
private def code (json : Json) : Read (List Nat) := do
  let text ← json.text
  let [before, after] := text.splitOn "." | refuse "an octal code has one point"
  valid (before ∈ ["", "0", "4"] ∧ text ≠ "." ∧ after.toList.all fun digit => '0' ≤ digit ∧ digit ≤ '7')
    s!"{text.quote} is no octal code"
  return (if before = "4" then 4 else 0) :: ((after.toList.map (·.toNat - '0'.toNat)).reverse.dropWhile (· = 0)).reverse

private def heap (json : Json) : Read Nat := do
  let tokens ← json.number
  valid (tokens.den = 1 ∧ 0 ≤ tokens) "a heap holds a whole number of tokens, from 0 up"
  return tokens.num.toNat

private def period (json : Json) : Read Period := do
  json.only ["length", "from"]
  return ⟨← json.field "length" u64, ← json.field "from" u64⟩

def read (game claim evidence : Json) : Read Proof := do
  game.only ["heading", "code", "heaps", "also", "limit"]
  claim.only ["grundy", "period"]
  evidence.only ["numbers"]
  let _ ← game.optional "heading" Impartial.heading
  let _ ← game.field "limit" u64
  let (start, also) := (← game.field "heaps" (each heap), ← game.fieldOr "also" (each heap) #[])
  return .octal ⟨← game.field "code" code, start.toList, also.toList⟩
    ⟨← claim.field "grundy" u32, ← claim.fieldOr "period" (orNull period) none, ← evidence.field "numbers" (each u32)⟩

end Octal
