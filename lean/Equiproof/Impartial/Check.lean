import Equiproof.Verdict
import Equiproof.Impartial.SpragueGrundy

/-! # The checker for `grundy`: moves go down in rank, and each position's number is the least that no move leads to -/

namespace Impartial

/-- The test of the length keeps a false claim from asking for much memory. -/
def isLeastWithout (reached : List Nat) (n : Nat) : Bool :=
  n ≤ reached.length &&
    let marks := reached.foldl (·.setIfInBounds · true) (Array.replicate (n + 1) false)
    !marks.at n && n.all fun m _ => marks.at m

theorem isLeastWithout_sound {reached : List Nat} {n : Nat} {p : Nat → Prop} (h : isLeastWithout reached n)
    (same : ∀ m, m ∈ reached ↔ p m) : LeastWithout p n := by
  have marked (reached : List Nat) (m : Nat) : ∀ marks : Array Bool, m < marks.size →
      ((reached.foldl (·.setIfInBounds · true) marks).at m ↔ marks.at m ∨ m ∈ reached) := by
    induction reached with
    | nil => simp
    | cons k _ ih =>
      intro marks lt
      rw [List.foldl_cons, ih _ (by simpa using lt)]
      by_cases e : k = m <;> simp [Array.at, lt, e, eq_comm (a := m)]
  have marks m (le : m < n + 1) := marked reached m (Array.replicate (n + 1) false) (by simpa using le)
  have blank m (le : m < n + 1) : (Array.replicate (n + 1) false).at m = false := by simp [Array.at, le]
  simp only [isLeastWithout, Bool.and_eq_true, Bool.not_eq_true', Nat.all_eq_finRange_all, List.all_eq_true] at h
  refine ⟨fun reaches => ?_, fun m lt => ?_⟩
  · simpa [h.2.1] using (marks n (by omega)).2 (.inr ((same n).2 reaches))
  · simpa [blank m (by omega), same] using (marks m (by omega)).1 (h.2.2 ⟨m, lt⟩ (List.mem_finRange _))

def check (g : Game) (c : Claim) (rank : Nat → Nat) : Verdict :=
  need ((∀ p ∈ g.start, p < g.size) ∧ total c.number g.start = c.grundy) "the start does not have the claimed number" <|
  Verdict.all g.size fun p =>
    need (∀ parts ∈ g.moves p, ∀ q ∈ parts, q < g.size ∧ rank q < rank p) s!"a move of position {p} does not go down in rank" <|
    need (isLeastWithout ((g.moves p).map (total c.number)) (c.number p))
      s!"the number of position {p} is not the least that no move leads to" .accepted

theorem sound (g : Game) (c : Claim) (rank : Nat → Nat) (h : check g c rank = .accepted) : Holds g c := by
  simp only [check, need_accepted, Verdict.all_accepted, and_true] at h
  exact ⟨sprague_grundy rank (fun p hp => (h.2 p hp).1) fun p hp => isLeastWithout_sound (h.2 p hp).2 fun _ => List.mem_map, h.1⟩

end Impartial
