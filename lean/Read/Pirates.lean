import Read.Fields

/-! # Reading `pirates`. A proof lists the most senior pirate first, so its lists of pirates are reversed. -/

namespace Pirates
open Json

private def majority (count : Nat) : Json → Read Majority
  | .object #[("at-least", json)] => do
    let (p, q) ← json.pair u64 u64
    valid (1 ≤ p ∧ p ≤ q) "the share must be above 0 and at most 1"
    return .atLeast p q
  | .object #[("votes", json)] => do
    let votes ← json.each u64
    valid (votes.size = count ∧ ∀ n < count, 1 ≤ votes.at n ∧ votes.at n ≤ n + 1) "each crew must need from one vote to all"
    return .votes fun crew => votes.at (crew - 1)
  | json => json.word [("strict", .strict), ("half", .half)]

def read (game claim evidence : Json) : Read Proof := do
  game.only ["count", "coins", "majority", "merciful", "ties", "offer"]
  claim.only ["shares", "unique", "votes"]
  evidence.only ["cutoffs", "keeps"]
  let (count, coins) := (← game.field "count" (between 1 1000000), ← game.field "coins" (between 0 (10 ^ 18)))
  let offer ← game.fieldOr "offer" (orNull (each u64)) none
  let g : Game := {
    count, coins, offer := offer.map (·.reverse.at)
    majority := ← game.field "majority" (majority count)
    merciful := ← game.field "merciful" boolean
    ties := ← game.field "ties" (word [("senior", .senior), ("junior", .junior), ("random", .random), ("cautious", .cautious)]) }
  let (shares, votes) := (← claim.field "shares" (each (orNull number)), ← claim.field "votes" (each boolean))
  let unique ← claim.field "unique" boolean
  let (cutoffs, keeps) := (← evidence.field "cutoffs" (each u64), ← evidence.field "keeps" (each (orNull u64)))
  valid (∀ o ∈ offer, o.size = count ∧ o.sum = coins) "the offer must share out all coins among all pirates"
  sized shares count "the list of shares"
  sized votes (if offer.isSome then count else 0) "the list of votes"
  sized cutoffs count "the list of cut-offs"
  sized keeps count "the list of what the proposers keep"
  return .pirates g ⟨shares.reverse.at, unique, votes.reverse.at⟩ ⟨cutoffs.at, keeps.at⟩

end Pirates
