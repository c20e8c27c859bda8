import Equiproof.Parametric.AllEquilibria
import Equiproof.Parametric.Dominance
import Equiproof.Parametric.Hagar
import Equiproof.Parametric.Trees

/-! # The checker for `parametric`: each piece's condition holds wherever the piece does -/

namespace Parametric
open Condition

/-- Each argument uses its own fields, or none. -/
structure Evidence where
  pins : Nat → Nat → List (Nat → Formula) := fun _ _ => []
  steps : List Step := []
  beliefs : List (List Belief) := []
  lottery : Lottery := {}

def Family.holds (e : Evidence) : Family → Answer → Condition
  | table g, .table c => tableHolds g c
  | table g, .allEquilibria list => listHolds g list e.pins e.steps
  | table g, .pure listed => pureHolds g listed
  | table g, .dominance weak rounds => courseHolds g weak (Dominance.everything g.frame) rounds e.beliefs
  | repeated g, .repeated values deviation => repeatedHolds g values deviation
  | hagar g, .hagar c => raidHolds g c e.lottery
  | tree g, .tree c => treeHolds g c
  | _, _ => fixed false

def parameter : Term := .formula ⟨[0, 1], [1]⟩

/-- Goes on with the point's `lead`. -/
def Point.test (next : Term → Condition) : Point → Condition
  | minusInf => next (.constant 1)
  | inf => next (.constant (-1))
  | rational r => next (parameter.sub (.constant r))
  | root p low high =>
    branch (le parameter (.constant low)) fun below => if below then next (.constant (-1)) else
    branch (le (.constant high) parameter) fun above => if above then next (.constant 1) else
    next (.mul (.formula ⟨p, [1]⟩) (.constant (p.at high)))

def Span.begun (s : Span) : Condition := s.start.test fun t => if s.closed.1 then le zero t else lt zero t
def Span.lasts (s : Span) : Condition := s.stop.test fun t => if s.closed.2 then le t zero else lt t zero
def Span.has (s : Span) : Condition := s.begun.and s.lasts

def check (family : Family) (range : Span) (pieces : List (Span × Answer)) (e : Nat → Evidence) : Verdict :=
  need (range.has.implies (any pieces (·.1.has))).always "the pieces do not cover the range" <|
  .each pieces.zipIdx fun it =>
    need (it.1.1.has.implies (family.holds (e it.2) it.1.2)).always s!"the proof of piece {it.2 + 1} fails somewhere in it" .accepted

variable {q : Rat}

theorem Point.value_test {next : Term → Condition} {P : Rat → Prop} (same : ∀ t, (next t).value q ↔ P (t.at q)) (point : Point) :
    (point.test next).value q ↔ P (point.lead q) := by
  have own : parameter.at q = q := by simp only [parameter, Term.at, Formula.at, Polynomial.at]; clear same; grind
  have whole (p : Polynomial) : Formula.at q ⟨p, [1]⟩ = p.at q := by simp only [Formula.at, Polynomial.at]; clear same; grind
  cases point <;> simp only [test, lead, value, value_le, same, own, Term.at_constant, Term.at_sub]
  split <;> simp only [value, value_le, same, own, Term.at_constant]
  split <;> simp only [same, whole, Term.at_constant, Term.at_mul, Term.at_formula]

theorem Span.value_has {s : Span} : s.has.value q ↔ s.Has q := value_and.trans <| and_congr
  (Point.value_test (P := fun x => if s.closed.1 then 0 ≤ x else 0 < x) (fun _ => by split <;> simp) _)
  (Point.value_test (P := fun x => if s.closed.2 then x ≤ 0 else x < 0) (fun _ => by split <;> simp) _)

theorem Family.sound {family : Family} {e answer} (h : (family.holds e answer).value q) : family.Holds q answer := by
  cases family <;> cases answer
  case table.table => exact ⟨table_sound h, Table.value _ _ (table_sound h)⟩
  case table.allEquilibria => exact list_sound h
  case table.pure => exact pure_sound h
  case table.dominance => exact Dominance.sound _ _ _ _ (course_accepted h)
  case repeated.repeated => exact repeated_sound h
  case hagar.hagar => exact raid_sound h
  case tree.tree => exact tree_sound h
  all_goals cases h

theorem sound (family range pieces e) (h : check family range pieces e = .accepted) : Holds family range pieces := by
  simp only [check, need_accepted, Verdict.each_accepted, and_true] at h
  refine ⟨fun q => ?_, fun piece mem q has => ?_⟩
  · simpa only [value_implies, value_any, Span.value_has] using always_sound h.1 q
  · have ⟨n, found⟩ := List.mem_iff_getElem?.1 mem
    exact Family.sound (value_implies.1 (always_sound (h.2 (piece, n) (List.mem_zipIdx_iff_getElem?.2 found)) q)
      (Span.value_has.2 has))

end Parametric
