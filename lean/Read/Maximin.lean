import Read.Table

/-! # Reading `maximin` -/

open Json in
def Maximin.read (game claim evidence : Json) : Read Proof := do
  evidence.only ["threats"]
  let (g, lists, threats) := (← Table.readGame game, ← Table.readLists claim, ← evidence.field "threats" (each numbers))
  fits (threats.map (·.size) = tabulate g.players g.profiles) "each player's threat must have a chance for each profile"
  return .maximin g (← Table.fitClaim g lists) fun i => (threats.at i).at
