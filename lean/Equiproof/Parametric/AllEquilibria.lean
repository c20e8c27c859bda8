import Equiproof.AllEquilibria.Check
import Equiproof.Parametric.Tables

/-! # The check of `all-equilibria`, as a condition on the parameter -/

namespace Parametric
open Condition
open AllEquilibria (Quantity Case)

inductive Step
  | split (q : Quantity)
  | shift (player : Nat) (vector : Nat → Formula)
  | line (player : Nat) (vector : Nat → Formula)
  | listed (entry : Nat)
  | exchange (entry : Nat)

def Step.at (q : Rat) : Step → AllEquilibria.Step
  | split it => .split it
  | shift p w => .shift p fun s => (w s).at q
  | line p w => .line p fun s => (w s).at q
  | listed n => .listed n
  | exchange n => .exchange n

def Game.pay (g : Game) (p s t : Nat) : Term := g.payoff p (if p = 0 then [s, t] else [t, s])

variable (g : Game)

def earns (p o : Nat) (y : Nat → Formula) (s : Nat) : Term := .weigh (g.frame.strategies o) y (g.pay p s)
def gain (p : Nat) (w : Nat → Formula) (t : Nat) : Term := .weigh (g.frame.strategies p) w (g.pay p · t)

def best (p o : Nat) (y : Nat → Formula) (s : Nat) : Condition :=
  eachBelow (g.frame.strategies p) fun r => le (earns g p o y r) (earns g p o y s)

def isZero (x : Nat → Nat → Formula) : Quantity → Condition
  | ⟨false, p, s⟩ => eq (x p s) zero
  | ⟨true, p, s⟩ => best g p (1 - p) (x (1 - p)) s

/-- The weights sum to zero. The format asks that none which is written is zero. -/
def isVector (n : Nat) (w : Nat → Formula) : Condition :=
  (eachBelow n fun s => (fixed (w s).numerator.isEmpty).or (eq (w s) zero).not).and (eq (.total n (w ·)) zero)

def pinsHold (p o : Nat) (x : Nat → Formula) (first : Nat) : (seen used : List Nat) → List (Nat → Formula) → Condition
  | _, [], [] => fixed true
  | seen, next :: used, w :: pins =>
    (isVector (g.frame.strategies o) w).and <|
    (eachBelow (g.frame.strategies o) fun t => (eq (w t) zero).not.implies (best g o p x t)).and <|
    ((each seen fun s => eq (gain g o w s) (gain g o w first)).and (eq (gain g o w next) (gain g o w first)).not).and <|
    pinsHold p o x first (next :: seen) used pins
  | _, _, _ => fixed false

def vertexHolds (p o : Nat) (x : Nat → Formula) (pins : List (Nat → Formula)) : Condition :=
  filter (fun s => (eq (x s) zero).not) (List.range (g.frame.strategies p)) fun
    | [] => fixed false
    | first :: used => pinsHold g p o x first [first] used pins

def shiftHolds (case : Case) (p o : Nat) (w : Nat → Formula) : Condition :=
  let possible := (List.range (g.frame.strategies o)).filter (⟨false, o, ·⟩ ∉ case.zero)
  (eachBelow (g.frame.strategies p) fun s => (lt (w s) zero).implies (fixed (⟨true, p, s⟩ ∈ case.zero))).and <|
  (each possible fun t => le zero (gain g p w t)).and <|
  (each possible fun t => lt zero (gain g p w t)).or <|
    (any possible fun t => (lt zero (gain g p w t)).and (fixed (⟨false, o, t⟩ ∈ case.positive))).or <|
    anyBelow (g.frame.strategies p) fun s => (lt zero (w s)).and (fixed (⟨true, p, s⟩ ∈ case.positive))

def lineHolds (case : Case) (p o : Nat) (w : Nat → Formula) : Condition :=
  let drifts := ((List.range (g.frame.strategies o)).filter (⟨true, o, ·⟩ ∉ case.positive)).map (earns g o p w)
  ((anyBelow (g.frame.strategies p) fun s => (eq (w s) zero).not).and <|
    eachBelow (g.frame.strategies p) fun s => (eq (w s) zero).not.implies (fixed (⟨false, p, s⟩ ∈ case.positive))).and <|
  each drifts (eq · (drifts.headD zero))

def opposed : Condition := eachBelow (g.frame.strategies 0) fun s => eachBelow (g.frame.strategies 1) fun t =>
  eq (.add (g.pay 0 s t) (g.pay 1 t s)) (.add (g.pay 0 0 0) (g.pay 1 0 0))

def Step.holds (list : List Claim) (case : Case) : Step → Condition
  | split q => fixed (q.Exists g.frame ∧ q ∉ case.zero ∧ q ∉ case.positive)
  | shift p w => (fixed (p < 2)).and <| (isVector (g.frame.strategies p) w).and (shiftHolds g case p (1 - p) w)
  | line p w => (fixed (p < 2)).and <| (isVector (g.frame.strategies p) w).and (lineHolds g case p (1 - p) w)
  | listed n => any list[n]?.toList fun entry =>
    eachBelow 2 fun p => eachBelow (g.frame.strategies p) fun s => each [false, true] fun regret =>
      (fixed (⟨regret, p, s⟩ ∈ case.zero)).or (isZero g entry.strategies ⟨regret, p, s⟩).not
  | exchange n => (opposed g).and <| any list[n]?.toList fun entry =>
    any case.positive fun it => (isZero g entry.strategies it.partner).not

def walkHolds (list : List Claim) : List Step → List Case → Condition
  | [], [] => fixed true
  | step :: steps, case :: waiting => (step.holds g list case).and (walkHolds list steps ((step.at 0).leaves case ++ waiting))
  | _, _ => fixed false

def differ (a b : Claim) : Condition := Condition.not <|
  eachBelow g.frame.players fun i => eachBelow (g.frame.strategies i) fun s => eq (a.strategies i s) (b.strategies i s)

def distinct : List Claim → Condition
  | [] => fixed true
  | entry :: rest => (each rest (differ g entry)).and (distinct rest)

def listHolds (list : List Claim) (pins : Nat → Nat → List (Nat → Formula)) (steps : List Step) : Condition :=
  (fixed (g.frame.players = 2 ∧ list ≠ [])).and <|
  (each list.zipIdx fun it => (tableHolds g it.1).and <|
    eachBelow 2 fun p => vertexHolds g p (1 - p) (it.1.strategies p) (pins it.2 p)).and <|
  (distinct g list).and (walkHolds g list steps [⟨[], []⟩])

variable {g} {q : Rat} {p o : Nat} {x w : Nat → Formula} {list : List Claim} {case : Case}

theorem at_earns {s} : (earns g p o x s).at q = (g.at q).earns p o (fun t => (x t).at q) s := Term.at_weigh

theorem at_gain {t} : (gain g p w t).at q = AllEquilibria.gain (g.at q) p (fun s => (w s).at q) t :=
  Term.at_weigh.trans sparseMean_eq.symm

theorem value_best {s} : (best g p o x s).value q ↔ (g.at q).Best p o (fun t => (x t).at q) s := by
  simp only [best, value_eachBelow, value_le, at_earns]; rfl

theorem value_isZero {c : Claim} {it : Quantity} : (isZero g c.strategies it).value q ↔ it.Zero (g.at q) (c.at q).strategies := by
  obtain ⟨_ | _, p, s⟩ := it
  · exact value_eq.trans (by rw [at_zero]; rfl)
  · exact value_best

theorem balanced {n} (h : (isVector n w).value q) : ∑ s < n, (w s).at q = 0 := by
  simpa using (value_and.1 h).2

theorem pins_accepted {first seen used pins} (h : (pinsHold g p o x first seen used pins).value q) :
    AllEquilibria.checkPins (g.at q) o (AllEquilibria.bests (g.at q) o p fun s => (x s).at q) first seen used
      (pins.map fun w s => (w s).at q) = .accepted := by
  fun_induction pinsHold g p o x first seen used pins with
  | case1 => rfl
  | case2 seen next used w pins ih =>
    simp only [value_and, value_eachBelow, value_each, value_implies, value_not, value_eq, at_zero, at_gain, value_best] at h
    simp only [List.map_cons, AllEquilibria.checkPins, need_accepted]
    exact ⟨⟨balanced h.1, fun t ht used => AllEquilibria.mem_bests.2 ⟨ht, h.2.1 t ht used⟩⟩, h.2.2.1, ih h.2.2.2⟩
  | case3 => cases h

theorem vertex_accepted {pins} (h : (vertexHolds g p o x pins).value q) :
    AllEquilibria.checkVertex (g.at q) p o (fun s => (x s).at q) (pins.map fun w s => (w s).at q) = .accepted := by
  rw [vertexHolds, value_filter (p := fun s => (x s).at q ≠ 0) fun s => by
    simp only [value_not, value_eq, at_zero, decide_eq_true_eq]; rfl] at h
  rw [AllEquilibria.checkVertex, show (g.at q).strategies p = g.frame.strategies p from rfl]
  split at h
  · cases h
  · rename_i e; rw [e]; exact pins_accepted h

theorem shift_accepted (h : (shiftHolds g case p o w).value q) :
    AllEquilibria.checkShift (g.at q) case p o (fun s => (w s).at q) = .accepted := by
  simp only [shiftHolds, value_and, value_or, value_eachBelow, value_anyBelow, value_each, value_any, value_implies, value_le,
    value_lt, value_fixed, decide_eq_true_eq, at_zero, at_gain] at h
  simp only [AllEquilibria.checkShift, need_accepted, and_true, List.forall_mem_map]
  exact ⟨h.1, h.2.1, h.2.2.imp_right <| .imp_left fun ⟨t, mem, sure⟩ => ⟨_, List.mem_map_of_mem mem, sure⟩⟩

theorem line_accepted (h : (lineHolds g case p o w).value q) :
    AllEquilibria.checkLine (g.at q) case p o (fun s => (w s).at q) = .accepted := by
  have first (l : List Nat) : ((l.map (earns g o p w)).headD zero).at q = (l.map fun t => (earns g o p w t).at q).headD 0 := by
    cases l <;> simp
  simp only [lineHolds, value_and, value_eachBelow, value_anyBelow, value_each, value_implies, value_not, value_eq, value_fixed,
    decide_eq_true_eq, at_zero, List.forall_mem_map, first, at_earns] at h
  simp only [AllEquilibria.checkLine, need_accepted, and_true, List.forall_mem_map, sparseMean_eq]
  exact h

/-- The zeros of each entry. -/
abbrev zeros (g : Game) (list : List Claim) (q : Rat) : Array (List Quantity) :=
  ((list.map (·.at q)).map fun entry => AllEquilibria.zeros (g.at q) entry.strategies).toArray

theorem step_accepted {step : Step} (h : (step.holds g list case).value q) :
    (step.at q).check (g.at q) (AllEquilibria.Opposed (g.at q)) (zeros g list q) case = .accepted := by
  have found {n : Nat} {entry : Claim} (h : list[n]? = some entry) :
      n < (zeros g list q).size ∧ (zeros g list q).at n = AllEquilibria.zeros (g.at q) (entry.at q).strategies :=
    ⟨by simpa using (List.getElem?_eq_some_iff.1 h).1, by simp [Array.at, h]⟩
  cases step <;> simp only [Step.holds, Step.at, AllEquilibria.Step.check, need_accepted, and_true, value_and, value_or, value_any,
    value_each, value_eachBelow, value_not, value_isZero, value_fixed, decide_eq_true_eq, Option.mem_toList] at h ⊢
  case split => exact h
  case shift => exact ⟨⟨h.1, balanced h.2.1⟩, shift_accepted h.2.2⟩
  case line => exact ⟨⟨h.1, balanced h.2.1⟩, line_accepted h.2.2⟩
  case listed n =>
    obtain ⟨entry, e, marked⟩ := h
    refine ⟨(found e).1, fun ⟨regret, p, s⟩ mem => ?_⟩
    have ⟨exists_, zero⟩ := AllEquilibria.mem_zeros.1 ((found e).2 ▸ mem)
    exact (marked p exists_.1 s exists_.2 regret (by cases regret <;> simp)).resolve_right (· zero)
  case exchange n =>
    obtain ⟨constant, entry, e, it, mem, clash⟩ := h
    simp only [opposed, value_eachBelow, value_eq] at constant
    exact ⟨constant, (found e).1, it, mem, fun zero => clash (AllEquilibria.mem_zeros.1 ((found e).2 ▸ zero)).2⟩

theorem walk_accepted {steps cases} (h : (walkHolds g list steps cases).value q) :
    AllEquilibria.walk (g.at q) (AllEquilibria.Opposed (g.at q)) (zeros g list q) (steps.map (·.at q)) cases = .accepted := by
  fun_induction walkHolds g list steps cases with
  | case1 => rfl
  | case2 step steps case waiting ih =>
    rw [value_and] at h
    have same : (step.at q).leaves case = (step.at 0).leaves case := by
      cases step <;> simp only [Step.at, AllEquilibria.Step.leaves.eq_def]
    rw [List.map_cons, AllEquilibria.walk, same]
    exact Verdict.and_accepted.2 ⟨step_accepted h.1, ih h.2⟩
  | case3 => cases h

theorem distinct_sound (h : (distinct g list).value q) :
    (list.map (·.at q)).Pairwise fun a b => ¬AllEquilibria.Same (g.at q) a.strategies b.strategies := by
  induction list with
  | nil => exact .nil
  | cons entry rest ih =>
    simp only [distinct, differ, value_and, value_each, value_not, value_eachBelow, value_eq] at h
    exact .cons (List.forall_mem_map.2 h.1) (ih h.2)

theorem list_sound {pins steps} (h : (listHolds g list pins steps).value q) :
    AllEquilibria.Holds (g.at q) (list.map (·.at q)) true := by
  simp only [listHolds, value_and, value_fixed, decide_eq_true_eq, value_each, value_eachBelow] at h
  obtain ⟨⟨two, -⟩, entries, different, cases⟩ := h
  refine AllEquilibria.holds_of_walk two (List.forall_mem_map.2 fun entry mem => ?_) (distinct_sound different)
    fun _ => walk_accepted cases
  have ⟨n, found⟩ := List.mem_iff_getElem?.1 mem
  have ⟨paid, pinned⟩ := entries (entry, n) (List.mem_zipIdx_iff_getElem?.2 found)
  exact ⟨table_sound paid, AllEquilibria.corner_of_pins (table_sound paid) fun p hp => vertex_accepted (pinned p hp)⟩

end Parametric
