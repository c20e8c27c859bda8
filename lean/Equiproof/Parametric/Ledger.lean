import Equiproof.Parametric.Tables
import Equiproof.Tree.Reply

/-! # The test for a better reply in a tree, with a ledger of terms -/

namespace Parametric
open Condition
open Tree (Guide)

abbrev Ledger := Array Term

def credit (l : Ledger) (move : Nat) (amount : Term) : Ledger := l.modify move (.add · amount)

def Ledger.entry (l : Ledger) (move : Nat) : Term := l.getD move zero

/-- Goes on with the largest of `f 0, …, f (n - 1)`. -/
def largest (f : Nat → Term) : (n : Nat) → (Term → Condition) → Condition
  | 0, next => next (f 0)
  | n + 1, next => largest f n fun best => branch (le best (f n)) fun passed => next (if passed then f n else best)

variable (g : Extensive) (b : Nat → Nat → Formula) (i : Nat) (h : Guide)

def Extensive.odds (set : Nat) : Nat → Formula := if g.mover set = none then g.chance set else b set

def collect (last : Nat) (weight : Term) (l : Ledger) : Node → Ledger
  | .leaf pay => credit l last (.mul weight (pay i))
  | .inner pay set child =>
    (g.actions set).fold (init := credit l last (.mul weight (pay i))) fun a _ l =>
      if g.mover set = some i then collect (h.move set a) weight l (child a)
      else if (g.odds b set a).numerator.isEmpty then l
      else collect last (.mul weight (g.odds b set a)) l (child a)

def shift (l : Ledger) (set : Nat) (next : Ledger → Condition) : Condition :=
  if g.mover set = some i then
    largest (fun a => l.entry (h.move set a)) (g.actions set) fun best =>
      next ((g.actions set).fold (fun a _ l => credit l (h.move set a) (.mul (.constant (-1)) best)) (credit l (h.before.at set) best))
  else next l

def shifts (l : Ledger) : (sets : List Nat) → (Ledger → Condition) → Condition
  | [], next => next l
  | set :: later, next => shifts l later fun l => shift g i h l set next

def noBetterReply (root : Node) (v : Term) : Condition :=
  let size := g.sets * h.width + 1
  shifts g i h (collect g b i h 0 (.constant 1) (Array.replicate size zero) root) (List.range g.sets) fun l =>
    let left := credit l 0 (.mul (.constant (-1)) v)
    eachBelow size fun move => le (left.entry move) zero

variable {g b i h} {q : Rat} {l : Ledger}

theorem at_credit {move amount} : (credit l move amount).map (Term.at q) = Tree.credit (l.map (Term.at q)) move (amount.at q) := by
  refine Array.ext_getElem? fun k => ?_
  unfold credit Tree.credit
  split <;> simp only [Array.getElem?_map, Array.getElem?_modify] <;> split <;> cases l[k]? <;> simp_all [Rat.add_zero]

theorem at_entry {move} : (l.entry move).at q = (l.map (Term.at q)).at move := by
  simp only [Ledger.entry, Array.at, Array.getD_eq_getD_getElem?, Array.getElem?_map]
  cases l[move]?
  · exact at_zero
  · rfl

theorem at_fold {n : Nat} {f : Nat → Ledger → Ledger} {f' : Nat → Tree.Ledger → Tree.Ledger}
    (same : ∀ a l, (f a l).map (Term.at q) = f' a (l.map (Term.at q))) :
    (n.fold (fun a _ => f a) l).map (Term.at q) = n.fold (fun a _ => f' a) (l.map (Term.at q)) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Nat.fold_succ, Nat.fold_succ, same, ih]

theorem at_odds {set a} : (g.at q).odds (fun set a => (b set a).at q) set a = (g.odds b set a).at q := by
  by_cases chance : g.mover set = none <;> simp [Tree.Game.odds, Extensive.odds, Extensive.at, chance]

theorem collect_zero {g : Tree.Game} {b} (node : Tree.Node) : ∀ last l, Tree.collect g b i h last 0 l node = l := by
  induction node with
  | leaf pay => simp [Tree.collect, Tree.credit]
  | inner pay set child ih =>
    intro last l
    simp only [Tree.collect, Rat.zero_mul, ih, ite_self]
    induction g.actions set <;> simp_all [Tree.credit]

theorem at_collect (node : Node) : ∀ last weight (l : Ledger), (collect g b i h last weight l node).map (Term.at q) =
    Tree.collect (g.at q) (fun set a => (b set a).at q) i h last (weight.at q) (l.map (Term.at q)) (node.at q) := by
  induction node with
  | leaf pay => exact fun _ _ _ => at_credit
  | inner pay set child ih =>
    intro last weight l
    rw [collect, Node.at, Tree.collect, ← Term.at_formula, ← Term.at_mul, ← at_credit]
    refine at_fold fun a l => ?_
    rw [at_odds, show (g.at q).mover = g.mover from rfl]
    split
    · exact ih ..
    split
    next empty => rw [if_pos (by simp [Formula.at, List.isEmpty_iff.1 empty, Polynomial.at, Rat.div_def])]
    rw [ih, Term.at_mul, Term.at_formula]
    split
    next never => rw [never, Rat.mul_zero, collect_zero]
    rfl

theorem value_largest {f n next} (holds : (largest f n next).value q) :
    ∃ best, best.at q = n.fold (fun a _ best => max best ((f a).at q)) ((f 0).at q) ∧ (next best).value q := by
  induction n generalizing next with
  | zero => exact ⟨_, rfl, holds⟩
  | succ n ih =>
    obtain ⟨best, same, holds⟩ := ih holds
    refine ⟨_, ?_, holds⟩
    rw [Nat.fold_succ, ← same]
    simp only [value_le, Rat.max_def, apply_ite (Term.at q)]

theorem value_shift {set next} (holds : (shift g i h l set next).value q) :
    ∃ after : Ledger, after.map (Term.at q) = Tree.shift (g.at q) i h (l.map (Term.at q)) set ∧ (next after).value q := by
  rw [Tree.shift, show (g.at q).mover = g.mover from rfl, show (g.at q).actions = g.actions from rfl]
  unfold shift at holds
  split at holds
  next own =>
    obtain ⟨best, same, holds⟩ := value_largest holds
    simp only [at_entry] at same
    simp only [if_pos own, ← same, ← at_credit]
    exact ⟨_, at_fold fun a l => by simp [at_credit, Rat.neg_mul], holds⟩
  next other => exact ⟨l, (if_neg other).symm, holds⟩

theorem value_shifts {sets next} (holds : (shifts g i h l sets next).value q) : ∃ after : Ledger,
    after.map (Term.at q) = sets.foldr (fun set l => Tree.shift (g.at q) i h l set) (l.map (Term.at q)) ∧ (next after).value q := by
  induction sets generalizing next with
  | nil => exact ⟨l, rfl, holds⟩
  | cons set later ih =>
    obtain ⟨middle, same, holds⟩ := ih holds
    exact List.foldr_cons ▸ same ▸ value_shift holds

theorem noBetterReply_at {root v} (holds : (noBetterReply g b i h root v).value q) :
    Tree.noBetterReply (g.at q) (fun set a => (b set a).at q) i h (root.at q) (v.at q) := by
  obtain ⟨left, same, holds⟩ := value_shifts holds
  simp only [value_eachBelow, value_le, at_entry, at_credit, same, at_collect, Array.map_replicate, at_zero, Term.at_mul,
    Term.at_constant, Rat.neg_mul, Rat.one_mul] at holds
  exact decide_eq_true holds

end Parametric
