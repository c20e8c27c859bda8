import Equiproof.Dominance.Check
import Equiproof.Parametric.Tables

/-! # The check of `dominance`, as a condition on the parameter -/

namespace Parametric
open Condition
open Dominance (Left Remains after removed)

structure Belief where
  player : Nat
  strategy : Nat
  weights : Nat → Formula

def Belief.at (q : Rat) (b : Belief) : Dominance.Belief := ⟨b.player, b.strategy, fun k => (b.weights k).at q⟩

variable (g : Game) (weak : Bool) (left : Left)

/-- The format asks that a weight which is written is positive. -/
def written (n : Nat) (weights : Nat → Formula) : Condition :=
  eachBelow n fun k => (fixed (weights k).numerator.isEmpty).or (lt zero (weights k))

def removalHolds (r : Removal) : Condition :=
  let (i, m, n) := (r.player, g.frame.strategies r.player, g.frame.profiles r.player)
  let own k : Term := g.payoff i (g.frame.versus i k r.strategy)
  let mixed k : Term := .weigh m r.mix fun b => g.payoff i (g.frame.versus i k b)
  let remains k := fixed (Remains g.frame left i k)
  (written m r.mix).and <|
  ((isMix m r.mix).and <| eachBelow m fun b => (eq (r.mix b) zero).not.implies (fixed ((i, b) ∈ left))).and <|
  if weak then (eachBelow n fun k => (remains k).implies (le (own k) (mixed k))).and <|
    anyBelow n fun k => (remains k).and (lt (own k) (mixed k))
  else eachBelow n fun k => (remains k).implies (lt (own k) (mixed k))

def beliefHolds (belief : Belief) : Condition :=
  let (i, n) := (belief.player, g.frame.profiles belief.player)
  let w k : Term := .add (belief.weights k) (.constant (if weak ∧ Remains g.frame left i k then 1 else 0))
  let worth a : Term := .total n fun k => .mul (w k) (g.payoff i (g.frame.versus i k a))
  let remains k := fixed (Remains g.frame left i k)
  (written n belief.weights).and <|
  ((eachBelow n fun k => le zero (w k)).and <| (eachBelow n fun k => (eq (w k) zero).not.implies (remains k)).and <|
    if weak then eachBelow n fun k => (eq (w k) zero).implies (remains k).not else anyBelow n fun k => (eq (w k) zero).not).and <|
  eachBelow (g.frame.strategies i) fun b => (fixed ((i, b) ∈ left)).implies (le (worth b) (worth belief.strategy))

def beliefsHold (needed : Left) (beliefs : List Belief) : Condition :=
  (fixed (beliefs.map (fun b => (b.player, b.strategy)) = needed)).and (each beliefs (beliefHolds g weak left))

/-- Which strategies a round removes does not depend on the parameter, so this puts in 0. -/
def courseHolds (left : Left) : List (List Removal) → List (List Belief) → Condition
  | [], [beliefs] => beliefsHold g weak left left beliefs
  | round :: later, beliefs :: more =>
    let rest := after left (round.map (·.at 0))
    (fixed (round ≠ [] ∧ (removed (round.map (·.at 0))).Sublist left)).and <| (each round (removalHolds g weak left)).and <|
    (beliefsHold g weak left (if weak then rest else removed ((later.headD []).map (·.at 0))) beliefs).and <|
    courseHolds rest later more
  | _, _ => fixed false

variable {g weak left} {q : Rat}

theorem removal_accepted {r : Removal} (h : (removalHolds g weak left r).value q) :
    Dominance.checkRemoval (g.at q) weak left (r.at q) = .accepted := by
  cases weak <;>
    simp only [removalHolds, Dominance.checkRemoval, need_accepted, and_true, sparseMean_eq, value_and, value_isMix,
      value_eachBelow, value_anyBelow, value_implies, value_not, value_eq, value_le, value_lt, value_fixed, decide_eq_true_eq,
      at_zero, Term.at_weigh, if_true, Bool.false_eq_true, if_false] at h ⊢ <;>
    exact h.2

theorem belief_accepted {belief : Belief} (h : (beliefHolds g weak left belief).value q) :
    Dominance.checkBelief (g.at q) weak left (belief.at q) = .accepted := by
  have worth (g : Table.Game) (i w a) : Dominance.worth g i (tabulate (g.profiles i) w).at a = Dominance.worth g i w a := by
    simp only [Dominance.worth, sparseMean_eq]
    exact sum_congr fun k hk => by rw [at_tabulate _ hk]
  have some {n} (w : Nat → Rat) : (∃ k < n, (tabulate n w).at k ≠ 0) ↔ ∃ k < n, w k ≠ 0 :=
    exists_congr fun k => and_congr_right fun hk => by rw [at_tabulate _ hk]
  simp +contextual only [Dominance.checkBelief, need_accepted, and_true, Dominance.IsBelief, worth, some, at_tabulate]
  cases weak <;>
    simp only [beliefHolds, Dominance.worth, sparseMean_eq, value_and, value_eachBelow, value_anyBelow, value_implies, value_not,
      value_eq, value_le, value_fixed, decide_eq_true_eq, at_zero, Term.at_total, Term.at_add, Term.at_mul, Term.at_constant,
      if_true, Bool.false_eq_true, if_false] at h ⊢ <;>
    exact h.2

theorem beliefs_accepted {needed beliefs} (h : (beliefsHold g weak left needed beliefs).value q) :
    Dominance.checkBeliefs (g.at q) weak left needed (beliefs.map (·.at q)) = .accepted := by
  simp only [beliefsHold, value_and, value_fixed, decide_eq_true_eq, value_each] at h
  simp only [Dominance.checkBeliefs, need_accepted, Verdict.each_accepted, List.forall_mem_map, List.map_map]
  exact ⟨h.1, fun b mem => belief_accepted (h.2 b mem)⟩

theorem course_accepted {rounds beliefs} (h : (courseHolds g weak left rounds beliefs).value q) :
    Dominance.checkFrom (g.at q) weak left (rounds.map (·.map (·.at q))) (beliefs.map (·.map (·.at q))) = .accepted := by
  have same (round : List Removal) : removed (round.map (·.at q)) = removed (round.map (·.at 0)) := by
    simp only [removed, List.map_map, Function.comp_def, Removal.at]
  fun_induction courseHolds g weak left rounds beliefs with
  | case1 => exact beliefs_accepted h
  | case2 left round later beliefs more rest ih =>
    simp only [value_and, value_fixed, decide_eq_true_eq, value_each] at h
    have next : (later.map (·.map (Removal.at q))).headD [] = (later.headD []).map (·.at q) := by cases later <;> rfl
    have kept : after left (round.map (·.at q)) = rest := by simp only [after, same, rest]
    simp only [List.map_cons, Dominance.checkFrom, need_accepted, Verdict.and_accepted, Verdict.each_accepted,
      List.forall_mem_map, next, kept, same, ne_eq, List.map_eq_nil_iff]
    exact ⟨h.1, fun r mem => removal_accepted (h.2.1 r mem), beliefs_accepted h.2.2.1, ih h.2.2.2⟩
  | case3 => cases h

end Parametric
