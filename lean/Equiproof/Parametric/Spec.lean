import Equiproof.AllEquilibria.Spec
import Equiproof.Dominance.Spec
import Equiproof.Hagar.Spec
import Equiproof.Pure.Spec
import Equiproof.Repeated.Spec
import Equiproof.Tree.Spec

/-! # A game whose numbers are formulas in a parameter `q`: the game, and the claim of the argument `parametric` -/

namespace Parametric

/-- The coefficients, from the constant term up. -/
abbrev Polynomial := List Rat

def Polynomial.at (q : Rat) : Polynomial → Rat
  | [] => 0
  | a :: rest => a + q * Polynomial.at q rest

structure Formula where
  numerator : Polynomial
  denominator : Polynomial

/-- At a pole this is 0. A game with a pole in its range is refused when it is read. -/
def Formula.at (q : Rat) (f : Formula) : Rat := f.numerator.at q / f.denominator.at q

inductive Point
  | minusInf
  | inf
  | rational (r : Rat)
  /-- The one root of `p` between `low` and `high`, at which `p` changes its sign. -/
  | root (p : Polynomial) (low high : Rat)

/-- A number with the sign of `q` less the point. -/
def Point.lead (q : Rat) : Point → Rat
  | minusInf => 1
  | inf => -1
  | rational r => q - r
  | root p low high => if q ≤ low then -1 else if high ≤ q then 1 else p.at q * p.at high

structure Span where
  start : Point
  stop : Point
  /-- Whether each end belongs to it. -/
  closed : Bool × Bool

def Span.Has (s : Span) (q : Rat) : Prop :=
  (if s.closed.1 then 0 ≤ s.start.lead q else 0 < s.start.lead q) ∧ (if s.closed.2 then s.stop.lead q ≤ 0 else s.stop.lead q < 0)

structure Game where
  shape : List Nat
  payoff : Nat → List Nat → Formula

def Game.at (q : Rat) (g : Game) : Table.Game := ⟨g.shape, fun i cell => (g.payoff i cell).at q⟩

structure Plan where
  table : Game
  discount : Formula
  states : Nat
  play : Nat → List Nat
  after : Nat → List Nat → Nat

def Plan.at (q : Rat) (g : Plan) : Repeated.Game := ⟨g.table.at q, g.discount.at q, g.states, g.play, g.after⟩

structure Claim where
  strategies : Nat → Nat → Formula
  payoffs : Nat → Formula

def Claim.at (q : Rat) (c : Claim) : Table.Claim := ⟨fun i a => (c.strategies i a).at q, fun i => (c.payoffs i).at q⟩

structure Removal where
  player : Nat
  strategy : Nat
  mix : Nat → Formula

def Removal.at (q : Rat) (r : Removal) : Dominance.Removal := ⟨r.player, r.strategy, fun a => (r.mix a).at q⟩

structure Raid where
  castles : Nat
  gold : Nat → Formula
  battalions : Nat

def Raid.at (q : Rat) (g : Raid) : Hagar.Game := ⟨g.castles, fun i => (g.gold i).at q, g.battalions⟩

structure RaidClaim where
  value : Formula
  attack : Nat → Formula
  guard : Nat → Formula

def RaidClaim.at (q : Rat) (c : RaidClaim) : Hagar.Claim := ⟨c.value.at q, fun i => (c.attack i).at q, fun i => (c.guard i).at q⟩

inductive Node
  | leaf (pay : Nat → Formula)
  | inner (pay : Nat → Formula) (set : Nat) (child : Nat → Node)

def Node.at (q : Rat) : Node → Tree.Node
  | leaf pay => .leaf fun i => (pay i).at q
  | inner pay set child => .inner (fun i => (pay i).at q) set fun a => (child a).at q

structure Extensive where
  players : Nat
  sets : Nat
  mover : Nat → Option Nat
  actions : Nat → Nat
  chance : Nat → Nat → Formula
  root : Node

def Extensive.at (q : Rat) (g : Extensive) : Tree.Game :=
  ⟨g.players, g.sets, g.mover, g.actions, fun set a => (g.chance set a).at q, g.root.at q⟩

structure TreeClaim where
  strategies : Nat → Nat → Formula
  payoffs : Nat → Formula
  subgamePerfect : Bool

def TreeClaim.at (q : Rat) (c : TreeClaim) : Tree.Claim :=
  ⟨fun set a => (c.strategies set a).at q, fun i => (c.payoffs i).at q, c.subgamePerfect⟩

inductive Family
  | table (g : Game)
  | repeated (g : Plan)
  | hagar (g : Raid)
  | tree (g : Extensive)

inductive Answer
  | table (c : Claim)
  | allEquilibria (list : List Claim)
  | pure (listed : List Nat)
  | dominance (weak : Bool) (rounds : List (List Removal))
  | repeated (values : Nat → Nat → Formula) (deviation : Option Repeated.Deviation)
  | hagar (c : RaidClaim)
  | tree (c : TreeClaim)

/-- With `q` put in, the answer holds as it would in an ordinary proof. -/
def Family.Holds (q : Rat) : Family → Answer → Prop
  | table g, .table c => Table.Holds (g.at q) (c.at q) ∧
    ((g.at q).ConstantSum → Table.IsValue (g.at q) (c.at q).strategies ((c.at q).payoffs 0))
  | table g, .allEquilibria list => AllEquilibria.Holds (g.at q) (list.map (·.at q)) true
  | table g, .pure listed => PureEquilibria.Holds (g.at q) listed
  | table g, .dominance weak rounds => Dominance.Holds (g.at q) weak (rounds.map (·.map (·.at q)))
  | repeated g, .repeated values deviation => Repeated.Holds (g.at q) (fun i => (values i 0).at q) deviation
  | hagar g, .hagar c => Hagar.Holds (g.at q) (c.at q)
  | tree g, .tree c => Tree.Holds (g.at q) (c.at q)
  | _, _ => False

/-- The pieces cover the range, and each one's answer holds throughout it. The parameter is rational. -/
def Holds (family : Family) (range : Span) (pieces : List (Span × Answer)) : Prop :=
  (∀ q, range.Has q → ∃ piece ∈ pieces, piece.1.Has q) ∧ ∀ piece ∈ pieces, ∀ q, piece.1.Has q → family.Holds q piece.2

end Parametric
