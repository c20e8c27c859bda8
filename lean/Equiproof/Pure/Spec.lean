import Equiproof.Correlated.Spec
import Equiproof.Table.Terms

/-! # The pure equilibria of a table: the claim of the argument `pure` -/

namespace PureEquilibria
open Table
open Correlated (cell cells)

/-- Each player is sure to play as in the cell. -/
def profile (cell : List Nat) : Profile := fun i => surely (cell.getD i 0)

/-- The list has numbers of cells, in rising order. A cell is listed just if nobody gains there by any mixed strategy. -/
def Holds (g : Game) (listed : List Nat) : Prop :=
  listed.Pairwise (· < ·) ∧ (∀ k ∈ listed, k < cells g.shape) ∧
  ∀ s, IsCell g.shape s → (g.IsEquilibrium (profile s) ↔ ∃ k ∈ listed, cell g.shape k = s)

end PureEquilibria
