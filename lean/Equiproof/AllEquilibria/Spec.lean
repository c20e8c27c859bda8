import Equiproof.Table.Terms

/-! # All equilibria of a table of two players: the claim of the argument `all-equilibria` -/

namespace AllEquilibria
open Table

/-- The profiles give each strategy the same chance. -/
abbrev Same (g : Game) (x y : Profile) : Prop := ∀ i < g.players, ∀ a < g.strategies i, x i a = y i a

/-- An equilibrium in which no player's mix lies midway between two different ones that are equilibria with the other's. -/
def Extreme (g : Game) (x : Profile) : Prop :=
  g.IsEquilibrium x ∧ ∀ i < g.players, ∀ y z, g.IsEquilibrium (update x i y) → g.IsEquilibrium (update x i z) →
    (∀ a < g.strategies i, x i a = (y a + z a) / 2) → ∀ a < g.strategies i, y a = z a

def Listed (g : Game) (list : List Claim) (x : Profile) : Prop := ∃ entry ∈ list, Same g x entry.strategies

/-- The convex hull of a set of mixes over `m` strategies. -/
inductive Hull (m : Nat) (corners : (Nat → Rat) → Prop) : (Nat → Rat) → Prop
  | corner {x} : corners x → Hull m corners x
  | between {x y z} (t : Rat) : 0 ≤ t → t ≤ 1 → Hull m corners y → Hull m corners z →
      (∀ a < m, x a = t * y a + (1 - t) * z a) → Hull m corners x

/-- Each player has a set of mixes, of which every pair is listed, and plays in the hull of her set. -/
def Spanned (g : Game) (list : List Claim) (x : Profile) : Prop :=
  ∃ corners : Nat → (Nat → Rat) → Prop, (∀ y : Profile, (∀ i < g.players, corners i (y i)) → Listed g list y) ∧
    ∀ i < g.players, Hull (g.strategies i) (corners i) (x i)

/-- No extreme equilibrium is missing; the equilibria are just what the list spans; and if it has one entry, that is all. -/
def Complete (g : Game) (list : List Claim) : Prop :=
  (∀ x, Extreme g x → Listed g list x) ∧ (∀ x, g.IsEquilibrium x ↔ Spanned g list x) ∧
  ∀ entry, list = [entry] → ∀ x, g.IsEquilibrium x → Same g x entry.strategies

/-- The entries are different extreme equilibria, with the stated payoffs. -/
def Holds (g : Game) (list : List Claim) (complete : Bool) : Prop :=
  g.players = 2 ∧ (∀ entry ∈ list, Table.Holds g entry ∧ Extreme g entry.strategies) ∧
  list.Pairwise (fun a b => ¬Same g a.strategies b.strategies) ∧ (complete → Complete g list)

end AllEquilibria
