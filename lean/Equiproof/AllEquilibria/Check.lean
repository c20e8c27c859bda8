import Equiproof.AllEquilibria.Cases
import Equiproof.Each
import Equiproof.Table.Check

/-! # The checker for `all-equilibria`: pins for each entry, and a tree of cases that leaves no other -/

namespace AllEquilibria
open Table

inductive Step
  | split (q : Quantity)
  | shift (player : Nat) (vector : Nat → Rat)
  | line (player : Nat) (vector : Nat → Rat)
  | listed (entry : Nat)
  | exchange (entry : Nat)

structure Evidence where
  /-- For each entry and player. -/
  pins : Nat → Nat → List (Nat → Rat)
  steps : List Step

/-- The cases that a step leaves of one. `signs` has the zeros of each entry. -/
def Step.leaves (case : Case) : Step → List Case
  | split q => [⟨q :: case.zero, case.positive⟩, ⟨q.partner :: case.zero, q :: case.positive⟩]
  | _ => []

def Step.check (g : Game) (opposed : Bool) (signs : Array (List Quantity)) (case : Case) : Step → Verdict
  | split q => need (q.Exists g ∧ q ∉ case.zero ∧ q ∉ case.positive) "a split names no open quantity" .accepted
  | shift p w => need (p < 2 ∧ sum (g.strategies p) w = 0) "a shift has no vector" (checkShift g case p (1 - p) w)
  | line p w => need (p < 2 ∧ sum (g.strategies p) w = 0) "a line has no vector" (checkLine g case p (1 - p) w)
  | listed n => need (n < signs.size ∧ ∀ q ∈ signs.at n, q ∈ case.zero) "a case may hold more than its entry" .accepted
  | exchange n => need (opposed ∧ n < signs.size ∧ ∃ q ∈ case.positive, q.partner ∉ signs.at n)
      "an exchange does not rule out its case" .accepted

/-- Each step deals with the first of the cases that are waiting. -/
def walk (g : Game) (opposed : Bool) (signs : Array (List Quantity)) : List Step → List Case → Verdict
  | [], [] => .accepted
  | step :: steps, case :: waiting =>
    (step.check g opposed signs case).and (walk g opposed signs steps (step.leaves case ++ waiting))
  | _, _ => .rejected "the steps are not one whole tree of cases"

def checkEntry (g : Game) (entry : Claim) (pins : Nat → List (Nat → Rat)) : Verdict :=
  (Table.check g entry).and <| .all 2 fun p => checkVertex g p (1 - p) (entry.strategies p) (pins p)

def check (g : Game) (list : List Claim) (complete : Bool) (e : Evidence) : Verdict :=
  need (g.players = 2 ∧ list ≠ []) "the table must have two players, and the list an entry" <|
  (Verdict.each list.zipIdx fun it => checkEntry g it.1 (e.pins it.2)).and <|
  need (list.Pairwise fun a b => ¬Same g a.strategies b.strategies) "an equilibrium is listed twice" <|
  if complete then walk g (Opposed g) (list.map fun entry => zeros g entry.strategies).toArray e.steps [⟨[], []⟩]
  else need e.steps.isEmpty "a partial list has no cases" .accepted

variable {g : Game} {list : List Claim} {x : Profile}

theorem corner_of_pins {entry : Claim} {pins : Nat → List (Nat → Rat)} (holds : Table.Holds g entry)
    (pinned : ∀ p < 2, checkVertex g p (1 - p) (entry.strategies p) (pins p) = .accepted) : Corner g entry.strategies := by
  refine ⟨fun i hi => ⟨(holds i hi).1, (holds i hi).2.1 ▸ (holds i hi).2.2⟩, fun p o roles => ?_⟩
  obtain rfl : o = 1 - p := by omega
  exact vertex_sound (pinned p (by omega))

section
variable (two : g.players = 2) (entries : ∀ entry ∈ list, Corner g entry.strategies) (corner : Corner g x)
include two entries corner

theorem step_sound {step : Step} {case : Case} (has : case.Has g x)
    (h : step.check g (Opposed g) (list.map fun entry => zeros g entry.strategies).toArray case = .accepted) :
    Listed g list x ∨ ∃ half ∈ step.leaves case, half.Has g x := by
  have signs {n} (lt : n < (list.map fun entry => zeros g entry.strategies).toArray.size) :
      ∃ entry ∈ list, (list.map fun entry => zeros g entry.strategies).toArray.at n = zeros g entry.strategies :=
    have lt : n < list.length := by simpa using lt
    ⟨list[n], List.getElem_mem lt, by simp [Array.at, lt]⟩
  cases step <;> simp only [Step.check, need_accepted, and_true, decide_eq_true_eq] at h
  case split q =>
    have answers := answers_of_equilibrium two corner.1
    by_cases zero : q.Zero g x
    · exact .inr ⟨_, .head _, List.forall_mem_cons.2 ⟨zero, has.zero⟩, has.positive⟩
    · exact .inr ⟨_, .tail _ (.head _), List.forall_mem_cons.2 ⟨q.complementary h.1 answers answers zero, has.zero⟩,
        List.forall_mem_cons.2 ⟨⟨h.1, zero⟩, has.positive⟩⟩
  case shift p w => exact (shift_sound h.2 (by omega) h.1.2 (corner.1 _ (by omega)).1 (corner.1 _ (by omega)).1 has).elim
  case line p w => exact (line_sound h.2 (by omega) h.1.2 (corner.2 _ _ (by omega)) has).elim
  case listed n =>
    obtain ⟨entry, mem, e⟩ := signs h.1
    exact .inl ⟨entry, mem, listed_sound two (e ▸ h.2) (entries entry mem) corner.1 has⟩
  case exchange n =>
    obtain ⟨opposed, lt, q, marked, clash⟩ := h
    obtain ⟨entry, mem, e⟩ := signs lt
    have ⟨exists_, positive⟩ := has.positive q marked
    have other := (entries entry mem).1
    exact (clash (e ▸ mem_zeros.2 ⟨exists_, q.complementary exists_ (Opposed.exchange opposed two corner.1 other)
      (Opposed.exchange opposed two other corner.1) positive⟩)).elim

theorem walk_sound {steps cases}
    (h : walk g (Opposed g) (list.map fun entry => zeros g entry.strategies).toArray steps cases = .accepted) :
    ∀ case ∈ cases, case.Has g x → Listed g list x := by
  fun_induction walk g (Opposed g) (list.map fun entry => zeros g entry.strategies).toArray steps cases with
  | case1 => simp
  | case2 step steps case waiting ih =>
    rw [Verdict.and_accepted] at h
    have ⟨halves, later⟩ := List.forall_mem_append.1 (ih h.2)
    exact List.forall_mem_cons.2
      ⟨fun has => (step_sound two entries corner has h.1).elim id fun ⟨half, mem, has⟩ => halves half mem has, later⟩
  | case3 => cases h
end

theorem holds_of_walk {complete : Bool} {steps : List Step} (two : g.players = 2)
    (entries : ∀ entry ∈ list, Table.Holds g entry ∧ Corner g entry.strategies)
    (distinct : list.Pairwise fun a b => ¬Same g a.strategies b.strategies)
    (cases : complete → walk g (Opposed g) (list.map fun entry => zeros g entry.strategies).toArray steps [⟨[], []⟩] = .accepted) :
    Holds g list complete :=
  ⟨two, fun entry mem => ⟨(entries entry mem).1, (entries entry mem).2.extreme two⟩, distinct, fun claimed =>
    complete_of_corners two (fun entry mem => (entries entry mem).2.1) fun _ corner =>
      walk_sound two (fun entry mem => (entries entry mem).2) corner (cases claimed) _ (.head _) ⟨nofun, nofun⟩⟩

theorem sound (g : Game) (list complete e) (h : check g list complete e = .accepted) : Holds g list complete := by
  simp only [check, checkEntry, need_accepted, Verdict.and_accepted, Verdict.each_accepted, Verdict.all_accepted] at h
  obtain ⟨⟨two, -⟩, entries, distinct, cases⟩ := h
  refine holds_of_walk (steps := e.steps) two (fun entry mem => ?_) distinct fun claimed => by rwa [if_pos claimed] at cases
  have ⟨n, found⟩ := List.mem_iff_getElem?.1 mem
  have ⟨paid, pinned⟩ := entries (entry, n) (List.mem_zipIdx_iff_getElem?.2 found)
  exact ⟨Table.sound g entry paid, corner_of_pins (Table.sound g entry paid) pinned⟩

end AllEquilibria
