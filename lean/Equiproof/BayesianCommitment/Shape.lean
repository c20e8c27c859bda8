import Equiproof.BayesianCommitment.Cases
import Equiproof.Tree.Spec

/-! # In a tree in which chance picks a table, a payoff is a sum over the follower's types

Each information set counts as a type. Those that are not the follower's have nothing at stake. -/

namespace BayesianCommitment
open Tree

def setOf : Node → Option Nat
  | .leaf _ => none
  | .inner _ set _ => some set

def payOf : Node → Nat → Rat
  | .leaf pay | .inner pay _ _ => pay

def after (node : Node) (a : Nat) : Node := if let .inner _ _ child := node then child a else node

/-- The node lies in this set, and pays nothing. -/
abbrev Quiet (node : Node) (set : Nat) : Prop := setOf node = some set ∧ ∀ i < 2, payOf node i = 0

/-- There is a move at `first`, then one at `second`, and then play ends. -/
def isTable (g : Game) (node : Node) (first second : Nat) : Bool :=
  Quiet node first ∧ ∀ a < g.actions first, Quiet (after node a) second ∧ ∀ r < g.actions second, setOf (after (after node a) r) = none

variable (g : Game) (own : Nat)

/-- The follower's type after chance's move `k`, if `own` is the leader's set. -/
def typeOf (k : Nat) : Nat :=
  let node := after g.root k
  (setOf (if setOf node = some own then after node 0 else node)).getD 0

def outcome (k r a : Nat) : Node :=
  let node := after g.root k
  if setOf node = some own then after (after node a) r else after (after node r) a

def top : Nat := (setOf g.root).getD 0

def isBayesian (follower : Nat) : Bool :=
  Quiet g.root (top g) ∧ g.mover (top g) = none ∧ ∀ k < g.actions (top g),
    let t := typeOf g own k
    t < g.sets ∧ g.mover t = some follower ∧
    if setOf (after g.root k) = some own then isTable g (after g.root k) own t else isTable g (after g.root k) t own

def amounts (i : Nat) : Amounts := fun t r a =>
  ∑ k < g.actions (top g), if typeOf g own k = t then g.chance (top g) k * payOf (outcome g own k r a) i else 0

def stakes (leader follower : Nat) : Stakes := ⟨g.actions own, g.sets, g.actions, amounts g own leader, amounts g own follower⟩

variable {g own} {b : Behaviour} {node : Node} {i follower : Nat}

theorem Quiet.expects {set : Nat} (h : Quiet node set) (hi : i < 2) :
    g.expects b i node = ∑ a < g.actions set, g.odds b set a * g.expects b i (after node a) := by
  obtain _ | ⟨pay, _, _⟩ := node <;> cases h.1
  rw [Game.expects, show pay i = 0 from h.2 i hi, Rat.zero_add]; rfl

theorem expects_leaf (h : setOf node = none) : g.expects b i node = payOf node i := by
  cases node <;> cases h; rfl

theorem expects_table {first second : Nat} (h : isTable g node first second) (hi : i < 2) : g.expects b i node =
    ∑ a < g.actions first, g.odds b first a * ∑ r < g.actions second, g.odds b second r * payOf (after (after node a) r) i := by
  obtain ⟨quiet, rows⟩ := of_decide_eq_true h
  rw [quiet.expects hi]
  refine sum_congr fun a ha => congrArg _ ?_
  rw [(rows a ha).1.expects hi]
  exact sum_congr fun r hr => congrArg _ (expects_leaf ((rows a ha).2 r hr))

theorem amounts_zero {t : Nat} (h : isBayesian g own follower) (other : g.mover t ≠ some follower) (i r a : Nat) :
    amounts g own i t r a = 0 :=
  sum_eq_zero fun k hk => if_neg fun (same : _ = t) => other (same ▸ ((of_decide_eq_true h).2.2 k hk).2.1)

theorem expects_types (h : isBayesian g own follower) (hi : i < 2) (b : Behaviour) : g.expects b i g.root =
    ∑ t < g.sets, ∑ r < g.actions t, g.odds b t r * ∑ a < g.actions own, g.odds b own a * amounts g own i t r a := by
  obtain ⟨quiet, chance, tables⟩ := of_decide_eq_true h
  have inward {n m : Nat} (p : Nat → Rat) (f : Nat → Nat → Rat) : ∑ a < n, p a * ∑ k < m, f a k = ∑ k < m, ∑ a < n, p a * f a k := by
    simp only [mul_sum]; exact sum_comm
  have outward (t) : ∑ r < g.actions t, g.odds b t r * ∑ a < g.actions own, g.odds b own a * amounts g own i t r a = _ :=
    (sum_congr fun r _ => congrArg _ (inward _ _)).trans (inward _ _)
  rw [sum_congr fun t _ => outward t, sum_comm, quiet.expects hi, show g.odds b (top g) = g.chance (top g) from if_pos chance]
  refine sum_congr fun k hk => ?_
  obtain ⟨listed, _, table⟩ := tables k hk
  have value : g.expects b i (after g.root k) = ∑ r < g.actions (typeOf g own k), g.odds b (typeOf g own k) r *
      ∑ a < g.actions own, g.odds b own a * payOf (outcome g own k r a) i := by
    split at table
    next first => simp only [outcome, if_pos first]; rw [expects_table table hi, mean_comm]
    next second => simp only [outcome, if_neg second]; exact expects_table table hi
  rw [value, sum_single listed fun t _ other => sum_eq_zero fun r _ => by simp [other.symm, sum_const]]
  simp only [if_true, mul_sum]
  exact sum_congr fun _ _ => sum_congr fun _ _ => by simp only [Rat.mul_comm (g.chance _ k), Rat.mul_assoc]

end BayesianCommitment
