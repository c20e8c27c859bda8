import Equiproof.Table.Terms
import Equiproof.Tree.Spec

/-! # A tree's table of plans: the claim of the field `strategic_form_of` -/

namespace StrategicForm
open Tree

/-- Information sets, each with an action. -/
abbrev Plan := List (Nat × Nat)

def Plan.action (plan : Plan) (set : Nat) : Nat := (plan.lookup set).getD 0

/-- The ways for player `i` to extend a plan to the sets that it meets from a node on. -/
def extend (t : Game) (i : Nat) : Node → Plan → List Plan
  | .leaf _, plan => [plan]
  | .inner _ set child, plan =>
    if t.mover set = some i then
      match plan.lookup set with
      | some a => extend t i (child a) plan
      | none => (List.range (t.actions set)).flatMap fun a => extend t i (child a) (plan ++ [(set, a)])
    else (List.range (t.actions set)).foldl (fun plans a => plans.flatMap (extend t i (child a))) [plan]

/-- Player `i`'s plans, in the order of her strategies in the table. -/
def plans (t : Game) (i : Nat) : List Plan := extend t i t.root []

/-- An action at each of player `i`'s sets. -/
def IsPure (t : Game) (i : Nat) (f : Nat → Nat) : Prop := ∀ set, t.mover set = some i → f set < t.actions set

/-- `b`, but player `i` takes the actions `f`. -/
def taking (t : Game) (b : Behaviour) (i : Nat) (f : Nat → Nat) : Behaviour :=
  fun set => if t.mover set = some i then surely (f set) else b set

/-- Each player follows the plan that the cell picks from her list. -/
def following (t : Game) (lists : Nat → List Plan) (cell : List Nat) : Behaviour := fun set =>
  let i := (t.mover set).getD 0
  surely (Plan.action ((lists i).getD (cell.getD i 0) []) set)

/-- The table has a strategy for each plan, and pays what the tree does. The plans' actions exist, and each pure
strategy has a plan that pays everybody the same, whatever the others do. -/
def Holds (t : Game) (g : Table.Game) : Prop :=
  g.shape = (List.range t.players).map (fun i => (plans t i).length) ∧
  (∀ cell, Table.IsCell g.shape cell → ∀ i < t.players, g.payoff i cell = t.expects (following t (plans t) cell) i t.root) ∧
  ∀ i < t.players, (∀ plan ∈ plans t i, ∀ set < t.sets, plan.action set < t.actions set) ∧ ∀ f, IsPure t i f →
    ∃ plan ∈ plans t i, ∀ b j, t.expects (taking t b i plan.action) j t.root = t.expects (taking t b i f) j t.root

end StrategicForm
