import Equiproof.Residue.Equations

/-! # Sparse elimination modulo `M`, which shows that the pivots have inverses

Each row that it keeps follows from the equations so far. That rows are sorted matters only for its speed and its success. -/

namespace Residue
open States

/-- Unknowns in rising order, each with its coefficient. -/
abbrev Row := List (Nat × Nat)

def worth (z : Nat → Rat) : Row → Rat
  | [] => 0
  | (j, a) :: row => a * z j + worth z row

/-- `row` plus `f` times `terms`, after the reverse of `done`. -/
def merge (M f : Nat) (done : Row) : (terms row : Row) → Row
  | [], row => done.reverseAux row
  | (j, b) :: terms, [] => merge M f ((j, f * b % M) :: done) terms []
  | (j, b) :: terms, (i, a) :: row =>
    if i < j then merge M f ((i, a) :: done) ((j, b) :: terms) row
    else if i = j then merge M f ((j, (a + f * b) % M) :: done) terms row
    else merge M f ((j, f * b % M) :: done) terms ((i, a) :: row)

/-- Sorts terms, and adds up those of one unknown. -/
def collect (M : Nat) (terms : Row) : Row := (terms.mergeSort (·.1 ≥ ·.1)).foldl (fun row term => merge M 1 [] [term] row) []

/-- Replaces each unknown before `k` by its row. -/
@[specialize] def replace (M k : Nat) (rows : Nat → Row) : (fuel : Nat) → Row → Row
  | fuel + 1, (j, a) :: row => if j < k then replace M k rows fuel (merge M a [] (rows j) row) else (j, a) :: row
  | _, row => row

section
variable {M : Nat} {z : Nat → Rat} {row other : Row}

theorem worth_perm (same : row.Perm other) : worth z row = worth z other := by
  induction same with
  | nil => rfl
  | cons _ _ ih => simp only [worth, ih]
  | swap => exact Rat.add_left_comm ..
  | trans _ _ first second => exact first.trans second

theorem worth_append : worth z (row ++ other) = worth z row + worth z other := by
  induction row with
  | nil => exact (Rat.zero_add _).symm
  | cons _ _ ih => simp only [List.cons_append, worth, ih, Rat.add_assoc]

theorem worth_null (each : ∀ term ∈ row, Null M (z term.1)) : Null M (worth z row) := by
  induction row with
  | nil => exact .zero
  | cons term _ ih =>
    rw [List.forall_mem_cons] at each
    exact ((each.1.mul (.nat term.2)).of (Rat.mul_comm ..)).add (ih each.2)

theorem merge_null (hz : ∀ j, Whole M (z j)) (f : Nat) (done terms row : Row) :
    Null M (worth z (merge M f done terms row) - (worth z done + f * worth z terms + worth z row)) := by
  fun_induction merge M f done terms row
  case case1 done row =>
    rw [List.reverseAux_eq, worth_append, worth_perm done.reverse_perm]
    exact Null.zero.of (by simp only [worth]; grind)
  case case3 ih => exact ih.of (by simp only [worth]; clear ih; grind)
  case case4 b _ j a _ _ ih =>
    exact (ih.sub ((Null.mod (a + f * b)).mul (hz j))).of (by simp only [worth, Rat.natCast_add, Rat.natCast_mul]; clear ih; grind)
  case case2 j b _ ih | case5 j b _ _ _ _ _ _ ih =>
    exact (ih.sub ((Null.mod (f * b)).mul (hz j))).of (by simp only [worth, Rat.natCast_mul]; clear ih; grind)

theorem collect_null (hz : ∀ j, Whole M (z j)) (terms : Row) : Null M (worth z (collect M terms) - worth z terms) := by
  rw [collect, List.foldl_eq_foldr_reverse, ← worth_perm ((List.reverse_perm _).trans (terms.mergeSort_perm (·.1 ≥ ·.1)))]
  induction (terms.mergeSort _).reverse with
  | nil => exact Null.zero.of Rat.sub_self
  | cons term rest ih =>
    rw [List.foldr_cons]
    generalize rest.foldr _ _ = row at *
    exact (ih.add (merge_null hz 1 [] [term] row)).of (by simp only [worth]; clear ih; grind)

theorem replace_null {k : Nat} {rows : Nat → Row} (hz : ∀ j, Whole M (z j)) (follow : ∀ j < k, Null M (z j - worth z (rows j)))
    (fuel : Nat) (row : Row) : Null M (worth z (replace M k rows fuel row) - worth z row) := by
  fun_induction replace M k rows fuel row
  case case1 j a row earlier ih =>
    exact ((ih.add (merge_null hz a [] (rows j) row)).sub ((follow j earlier).mul (.nat a))).of (by
      simp only [worth]; clear ih follow; grind)
  all_goals exact Null.zero.of Rat.sub_self
end

/-- The rows of the equations from `start` on. Without their constants, the earlier equations make their unknowns 0. -/
structure Block where
  start : Nat := 0
  rows : Array Row := #[]
  /-- No row has a later unknown than this. It only says when to try to close the block. -/
  reach : Nat := 0

def Block.size (b : Block) : Nat := b.start + b.rows.size

def Block.row (b : Block) (j : Nat) : Row := if j < b.start then [] else b.rows.at (j - b.start)

/-- Once no row has an unknown past the block, a new one begins. -/
def Block.close (b : Block) : Block :=
  if b.reach < b.size ∧ ∀ i < b.rows.size, ∀ term ∈ b.rows.at i, b.start + i < term.1 ∧ term.1 < b.size then { start := b.size }
  else b

def Block.push (b : Block) (row : Row) : Block := ⟨b.start, b.rows.push row, row.foldl (max · ·.1) b.reach⟩

/-- The next equation, solved for its unknown, if its pivot has an inverse. -/
def Block.solve (M : Nat) (b : Block) (terms : Row) : Option Row :=
  match replace M b.size b.row b.size (collect M ((b.size, 0) :: terms)) with
  | [] => none
  | (j, a) :: later =>
    let u := inverse M (M + 1 - a)
    if j = b.size ∧ (∀ term ∈ later, j < term.1) ∧ u % M = (1 + u * a) % M then merge M u [] later [] else none

@[specialize] def eliminate (M : Nat) (terms : Nat → Row) : (left : Nat) → Block → Verdict
  | 0, _ => .accepted
  | left + 1, b =>
    match b.solve M (terms b.size) with
    | some row => eliminate M terms left (b.push row).close
    | none => .rejected s!"the pivot at place {b.size} of the order has no inverse, so other residues may fit too"

variable {M : Nat} {step : Nat → Step} {b : Block} {z : Nat → Rat} {row terms : Row}

def Block.Follows (M : Nat) (b : Block) (z : Nat → Rat) : Prop := ∀ j < b.size, Null M (z j - worth z (b.row j))

theorem Block.close_size : b.close.size = b.size := by unfold close; split <;> rfl

theorem Block.push_size : (b.push row).size = b.size + 1 := by simp [push, size, Nat.add_assoc]

theorem Block.Follows.close (follows : b.Follows M z) : b.close.Follows M z := by
  unfold Block.close
  split
  case isFalse => exact follows
  case isTrue closed =>
    have null j (hj : j < b.size) : Null M (z j) := by
      induction left : b.size - j using Nat.strongRecOn generalizing j with | _ _ ih
      refine ((follows j hj).add (worth_null fun term mem => ?_)).of Rat.sub_add_cancel.symm
      obtain ⟨late, mem⟩ := List.mem_ite_nil_left.1 mem
      have := closed.2 _ (by unfold size at hj; omega) term mem
      exact ih _ (by omega) _ this.2 rfl
    exact fun j (hj : j < b.size) => (null j hj).of (by simp only [row, hj, if_true, worth]; clear null closed; grind)

theorem Block.Follows.push (follows : b.Follows M z) (last : Null M (z b.size - worth z row)) : (b.push row).Follows M z := by
  rw [Follows, push_size, Nat.forall_lt_succ_right]
  refine ⟨fun j hj => (follows j hj).of ?_, last.of (by simp [Block.row, Block.push, size, Array.at, Nat.not_lt.2])⟩
  unfold size at hj
  by_cases early : j < b.start
  · simp [Block.row, Block.push, early]
  · simp [Block.row, Block.push, Array.at, Array.getElem?_push, show j - b.start ≠ b.rows.size by omega]

/-- The unknown less its row is a multiple of what the equation lacks. -/
theorem Block.solve_null (solved : b.solve M terms = some row) (hz : ∀ j, Whole M (z j)) (follows : b.Follows M z) :
    ∃ u : Nat, Null M (u * (z b.size - worth z terms) - (z b.size - worth z row)) ∧
      ((∀ j > b.size, z j = 0) → Null M (worth z row)) := by
  have same := (replace_null hz follows b.size (collect M ((b.size, 0) :: terms))).add (collect_null hz ((b.size, 0) :: terms))
  unfold solve at solved
  split at solved
  · contradiction
  next j a later e =>
    obtain ⟨⟨rfl, late, inverts⟩, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 solved
    rw [e] at same
    generalize inverse M _ = u at *
    have scaled := merge_null hz u [] later []
    have unit := ((Null.mod (M := M) u).sub (.mod (1 + u * a))).mul (hz b.size)
    refine ⟨u, ((unit.add (same.mul (.nat u))).add scaled).of ?_, fun zero => (scaled.add
      ((worth_null fun term mem => Null.zero.of (zero _ (late term mem))).mul (.nat u))).of ?_⟩
    all_goals simp only [worth, inverts, Rat.natCast_add, Rat.natCast_mul]; clear same scaled unit e solved inverts late; grind

theorem eliminate_sound {terms : Nat → Row} {n : Nat} (large : 2 ≤ M)
    (stand : ∀ i < n, ∀ z, (∀ j, Whole M (z j)) → Null M ((step i).mean z - worth z (terms i))) (left : Nat) (b : Block)
    (ends : b.size + left = n) (checked : eliminate M terms left b = .accepted)
    (follows : ∀ z, Balanced M step b.size z → b.Follows M z) : ∀ k < n, b.size ≤ k → Pivots M step k := by
  induction left generalizing b with
  | zero => omega
  | succ left ih =>
    unfold eliminate at checked
    split at checked
    case h_2 => contradiction
    case h_1 row solved =>
      have stand := stand b.size (by omega)
      have size : (b.push row).close.size = b.size + 1 := Block.close_size.trans Block.push_size
      intro k hk late
      by_cases own : k = b.size
      · intro z balanced unit
        subst own
        obtain ⟨u, lacks, rest⟩ := Block.solve_null solved balanced.1 (follows z balanced)
        have rest := rest fun j lt => (unit j (by omega)).trans (if_neg (by omega))
        rw [unit _ late, surely, if_pos rfl] at lacks
        exact Null.inverse large (.nat u) (((lacks.sub rest).sub ((stand z balanced.1).mul (.nat u))).of (by
          clear ih follows lacks rest stand unit checked solved; grind))
      · refine ih _ (by omega) checked (fun z ⟨hz, solves⟩ => ?_) k hk (by omega)
        rw [size, Solves, Nat.forall_lt_succ_right] at solves
        have follows := follows z ⟨hz, solves.1⟩
        obtain ⟨u, lacks, _⟩ := Block.solve_null solved hz follows
        refine (follows.push ((((stand z hz).mul (.nat u)).sub lacks).of ?_)).close
        rw [solves.2]
        clear ih follows lacks stand solves checked solved; grind

end Residue
