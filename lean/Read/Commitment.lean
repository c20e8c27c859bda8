import Read.Sparse
import Read.Table

/-! # Reading `commitment` -/

open Json in
def Commitment.read (game claim evidence : Json) : Read Proof := do
  claim.only ["leader", "mix", "response", "payoffs"]
  evidence.only ["responses"]
  let g ← Table.readGame game
  let (mix, payoffs) := (← claim.field "mix" numbers, ← claim.field "payoffs" numbers)
  let c : Claim := ⟨← claim.field "leader" u64, mix.at, ← claim.field "response" u64, payoffs.at⟩
  let responses ← evidence.field "responses" <| each fun json => do
    json.only ["never", "multipliers"]
    return (← json.field "never" boolean, ← json.field "multipliers" sparse)
  sized mix (g.strategies c.leader) "the leader's mix"
  sized payoffs 2 "the list of payoffs"
  sized responses (g.strategies c.follower) "the list of responses"
  return .commitment g c (← responses.mapM fun (never, entries) => Response.mk never <$> entries.weights responses.size).at
