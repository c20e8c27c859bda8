import Equiproof.Verdict

/-! # Checking each item of a list -/

/-- The first rejection among the items, if there is one. -/
@[specialize] def Verdict.each {α : Type} : List α → (α → Verdict) → Verdict
  | [], _ => .accepted
  | item :: rest, f => (f item).and (each rest f)

@[simp] theorem Verdict.each_accepted {α : Type} {items : List α} {f} :
    Verdict.each items f = .accepted ↔ ∀ item ∈ items, f item = .accepted := by
  induction items <;> simp [each, *]
