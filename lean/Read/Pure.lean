import Read.Table

/-! # Reading `pure` -/

open Json in
def PureEquilibria.read (game claim evidence : Json) : Read Proof := do
  claim.only ["cells"]
  evidence.only []
  return .pure (← Table.readGame game) (← claim.field "cells" (each u64)).toList
