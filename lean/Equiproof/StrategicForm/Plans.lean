import Equiproof.StrategicForm.Spec
import Equiproof.Sums

/-! # The list of plans misses no pure strategy -/

namespace StrategicForm
open Tree

variable (t : Game) (i : Nat) (f : Nat → Nat)

def Agrees (plan : Plan) : Prop := ∀ set a, plan.lookup set = some a → a = f set

/-- The plan has an action at each of player `i`'s sets that she meets from this node on, if she takes the actions `f`. -/
def Covers (plan : Plan) : Node → Prop
  | .leaf _ => True
  | .inner _ set child =>
    if t.mover set = some i then (plan.lookup set).isSome ∧ Covers plan (child (f set))
    else ∀ a < t.actions set, Covers plan (child a)

variable {t i f} {plan longer : Plan}

theorem lookup_longer (h : plan <+: longer) {set : Nat} (some : (plan.lookup set).isSome) : (longer.lookup set).isSome := by
  obtain ⟨more, rfl⟩ := h
  simp only [List.lookup_append, Option.isSome_or, some, Bool.true_or]

theorem Covers.mono {node : Node} (h : Covers t i f plan node) (le : plan <+: longer) : Covers t i f longer node := by
  induction node with
  | leaf => trivial
  | inner _ set child ih =>
    unfold Covers at h ⊢
    by_cases own : t.mover set = some i <;> simp only [own, if_true, if_false] at h ⊢
    · exact ⟨lookup_longer le h.1, ih _ h.2⟩
    · exact fun a ha => ih a (h a ha)

theorem Covers.expects {node : Node} (h : Covers t i f plan node) (agrees : Agrees f plan) (b : Behaviour) (j : Nat) :
    t.expects (taking t b i plan.action) j node = t.expects (taking t b i f) j node := by
  induction node with
  | leaf => rfl
  | inner _ set child ih =>
    unfold Covers at h
    refine congrArg (_ + ·) (sum_congr fun a ha => ?_)
    by_cases own : t.mover set = some i <;> simp only [own, if_true, if_false, Game.odds, taking] at h ⊢
    · obtain ⟨c, found⟩ := Option.isSome_iff_exists.1 h.1
      rw [show plan.action set = f set by rw [Plan.action, found]; exact agrees set c found]
      by_cases e : a = f set
      · exact congrArg _ (ih a (e ▸ h.2))
      · simp [surely, e]
    · exact congrArg _ (ih a (h a ha))

theorem extend_complete (pure : IsPure t i f) (node : Node) (agrees : Agrees f plan) :
    ∃ longer ∈ extend t i node plan, plan <+: longer ∧ Agrees f longer ∧ Covers t i f longer node := by
  induction node generalizing plan with
  | leaf => exact ⟨plan, .head _, List.prefix_rfl, agrees, trivial⟩
  | inner _ set child ih =>
    unfold extend Covers
    by_cases own : t.mover set = some i <;> simp only [own, if_true, if_false]
    · cases found : plan.lookup set with
      | some a =>
        obtain ⟨longer, mem, le, still, covers⟩ := ih (f set) agrees
        exact ⟨longer, agrees set a found ▸ mem, le, still, lookup_longer le (by rw [found]; rfl), covers⟩
      | none =>
        obtain ⟨longer, mem, le, still, covers⟩ := ih (f set) (plan := plan ++ [(set, f set)]) fun other a h => by
          rw [List.lookup_append, Option.or_eq_some_iff] at h
          refine h.elim (agrees other a) fun h => ?_
          have := h.2
          rw [List.lookup_cons] at this
          split at this <;> simp_all
        exact ⟨longer, List.mem_flatMap.2 ⟨_, List.mem_range.2 (pure set own), mem⟩, (List.prefix_append ..).trans le, still,
          lookup_longer le (by simp [List.lookup_append, found]), covers⟩
    · induction t.actions set with
      | zero => exact ⟨plan, .head _, List.prefix_rfl, agrees, nofun⟩
      | succ n before =>
        obtain ⟨middle, mem, le, still, covers⟩ := before
        obtain ⟨longer, next, further, still, last⟩ := ih n still
        rw [List.range_succ, List.foldl_append]
        exact ⟨longer, List.mem_flatMap.2 ⟨middle, mem, next⟩, le.trans further, still,
          Nat.forall_lt_succ_right.2 ⟨fun a ha => (covers a ha).mono further, last⟩⟩

theorem plans_complete (pure : IsPure t i f) :
    ∃ plan ∈ plans t i, ∀ b j, t.expects (taking t b i plan.action) j t.root = t.expects (taking t b i f) j t.root :=
  have ⟨plan, mem, _, agrees, covers⟩ := extend_complete pure t.root (plan := []) nofun
  ⟨plan, mem, covers.expects agrees⟩

end StrategicForm
