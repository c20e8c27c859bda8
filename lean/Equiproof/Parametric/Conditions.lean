import Equiproof.Parametric.Signs
import Equiproof.Parametric.Terms

/-! # Conditions on the signs of terms, and a test that one holds for every `q` -/

namespace Parametric
open Region (Gives)

inductive Condition
  | fixed (value : Bool)
  | signed (t : Term) (test : Int → Bool)
  /-- Goes on by whether `c` holds. -/
  | branch (c : Condition) (next : Bool → Condition)

namespace Condition

def value (q : Rat) : Condition → Bool
  | fixed b => b
  | signed t test => test (sign (t.at q))
  | branch c next => (next (c.value q)).value q

/-- Goes on from each region that has a result. If all have the same, it goes on from their whole, which saves work. -/
def andThen {α β : Type} [DecidableEq α] (whole : Region) (results : List (Region × Option α))
    (next : α → Region → List (Region × Option β)) : List (Region × Option β) :=
  let first := results.head?.bind (·.2)
  (if results.all (·.2 = first) then [(whole, first)] else results).flatMap fun
    | (r, some a) => next a r
    | (r, none) => [(r, none)]

/-- How often a region may be cut in the search for one sign. -/
def depth := 4000

/-- A pole leaves its region without a result. -/
def results : Condition → Region → List (Region × Option Bool)
  | fixed b, r => [(r, b)]
  | signed t test, r =>
    let f := t.quotient
    andThen r (r.signs f.denominator depth) fun below r =>
      if below = 0 then [(r, none)] else andThen r (r.signs f.numerator depth) fun above r => [(r, test (above * below))]
  | branch c next, r => andThen r (c.results r) fun b => (next b).results

def always (c : Condition) : Bool :=
  [Region.whole (.below 0), .point 0, .whole (.above 0)].all fun r => (c.results r).all (·.2 = some true)

variable {q : Rat} {r : Region}

theorem gives_one {α : Type} (has : r.Has q) (a : α) : Gives [(r, some a)] q a := ⟨_, .head _, has, fun _ => Option.some.inj⟩

theorem gives_andThen {α β : Type} [DecidableEq α] {results : List (Region × Option α)} {a : α} {b : β} {next}
    (has : r.Has q) (gives : Gives results q a) (later : ∀ r : Region, r.Has q → Gives (next a r) q b) :
    Gives (andThen r results next) q b := by
  obtain ⟨⟨part, result⟩, mem, inside, right⟩ :
      Gives (if results.all (·.2 = results.head?.bind (·.2)) then [(r, results.head?.bind (·.2))] else results) q a := by
    split
    · rename_i same
      have ⟨it, mem, _, right⟩ := gives
      exact ⟨_, .head _, has, of_decide_eq_true (List.all_eq_true.1 same it mem) ▸ right⟩
    · exact gives
  cases result with
  | none => exact ⟨(part, none), List.mem_flatMap.2 ⟨_, mem, .head _⟩, inside, nofun⟩
  | some found =>
    obtain rfl := right found rfl
    exact (later part inside).imp fun _ => And.imp_left fun it => List.mem_flatMap.2 ⟨_, mem, it⟩

theorem gives_results (c : Condition) (has : r.Has q) : Gives (c.results r) q (c.value q) := by
  induction c generalizing r with
  | fixed b => exact gives_one has b
  | branch c next first later => exact gives_andThen has (first has) fun _ => later _
  | signed t test =>
    refine gives_andThen has (has.signs ..) fun r has => ?_
    split
    · exact ⟨_, .head _, has, nofun⟩
    rename_i defined
    refine gives_andThen has (has.signs ..) fun r has => ?_
    have unit : sign (t.quotient.denominator.at q) * sign (t.quotient.denominator.at q) = 1 := by
      rcases sign_cases (t.quotient.denominator.at q) with e | e | e <;> first | exact (defined e.1).elim | rw [e.1]; rfl
    rw [← Term.at_quotient fun zero => defined (zero ▸ rfl), sign_mul, Int.mul_assoc, unit, Int.mul_one]
    exact gives_one has _

theorem always_sound {c : Condition} (h : c.always) (q : Rat) : c.value q := by
  simp only [always, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨r, mem, has⟩ : ∃ r ∈ [Region.whole (.below 0), .point 0, .whole (.above 0)], r.Has q := by
    clear h; simp [Region.Has, Interval.Has]; grind
  have ⟨it, listed, _, right⟩ := gives_results c has
  exact right _ (h r mem it listed)

/-! ## The usual connectives -/

def not (c : Condition) := branch c fun b => fixed !b
@[macro_inline] def and (a b : Condition) := branch a fun holds => if holds then b else fixed false
@[macro_inline] def or (a b : Condition) := branch a fun holds => if holds then fixed true else b
@[macro_inline] def implies (a b : Condition) := branch a fun holds => if holds then b else fixed true

def le (a b : Term) := signed (b.sub a) (0 ≤ ·)
def lt (a b : Term) := signed (b.sub a) (0 < ·)
def eq (a b : Term) := signed (b.sub a) (· = 0)

def each {α : Type} : List α → (α → Condition) → Condition
  | [], _ => fixed true
  | a :: rest, f => (f a).and (each rest f)

def any {α : Type} (items : List α) (f : α → Condition) := (each items fun a => (f a).not).not
def eachBelow (n : Nat) := each (List.range n)
def anyBelow (n : Nat) := any (List.range n)

/-- Goes on with the items that pass the test. -/
def filter {α : Type} (test : α → Condition) : List α → (List α → Condition) → Condition
  | [], next => next []
  | a :: rest, next => branch (test a) fun passes => filter test rest fun kept => next (if passes then a :: kept else kept)

variable {α : Type} {a b : Condition} {s t : Term} {f : α → Condition} {items : List α} {n : Nat} {g : Nat → Condition}

@[simp] theorem value_fixed {b : Bool} : (fixed b).value q = b := rfl
@[simp] theorem value_not : a.not.value q ↔ ¬a.value q := by simp [not, value]
@[simp] theorem value_and : (a.and b).value q ↔ a.value q ∧ b.value q := by cases e : a.value q <;> simp [and, value, e]
@[simp] theorem value_or : (a.or b).value q ↔ a.value q ∨ b.value q := by cases e : a.value q <;> simp [or, value, e]
@[simp] theorem value_implies : (a.implies b).value q ↔ (a.value q → b.value q) := by
  cases e : a.value q <;> simp [implies, value, e]

@[simp] theorem value_le : (le s t).value q ↔ s.at q ≤ t.at q := by simp only [le, value, Term.at_sub, sign]; grind
@[simp] theorem value_lt : (lt s t).value q ↔ s.at q < t.at q := by simp only [lt, value, Term.at_sub, sign]; grind
@[simp] theorem value_eq : (eq s t).value q ↔ s.at q = t.at q := by simp only [eq, value, Term.at_sub, sign]; grind

@[simp] theorem value_each : (each items f).value q ↔ ∀ a ∈ items, (f a).value q := by induction items <;> simp [each, *]
@[simp] theorem value_any : (any items f).value q ↔ ∃ a ∈ items, (f a).value q := by
  simp only [any, value_not, value_each]; simp
@[simp] theorem value_eachBelow : (eachBelow n g).value q ↔ ∀ k < n, (g k).value q := by simp [eachBelow]
@[simp] theorem value_anyBelow : (anyBelow n g).value q ↔ ∃ k < n, (g k).value q := by simp [anyBelow]

theorem value_filter {next : List α → Condition} {p : α → Bool} (same : ∀ a, (f a).value q ↔ p a) :
    (filter f items next).value q = (next (items.filter p)).value q := by
  induction items generalizing next with
  | nil => rfl
  | cons a rest ih => simp only [filter, value, ih, same, List.filter_cons]

end Condition
end Parametric
