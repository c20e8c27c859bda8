import Equiproof.Residue.Check

/-! # A false claim for each definition about residues -/

namespace FalseClaims
open States

/-- A third has no residue modulo 9. -/
theorem hasResidue (residue) : ¬HasResidue (1 / 3) 9 residue := fun ⟨inverse, inverts, _⟩ => by
  rw [show (1 / 3 : Rat).den = 3 by decide +kernel] at inverts; omega

/-- Node 0 repeats with a chance of 1/4, and else leads to node 1, which ends with 2. -/
def retry : Game :=
  ⟨1, 2, fun v => ⟨fun _ => 2 * v, if v = 0 then .chance 2 #[1 / 4, 3 / 4].at else .stop, id⟩, false⟩

def unmoved : Profile := ⟨fun _ => 0, fun _ _ _ => 0⟩

theorem retried : ValueHolds retry .paid ⟨unmoved, .finite 2, .finite 2⟩ :=
  value_sound _ _ _ ⟨⟨fun _ => .finite 2, 1, (1 - ·), id⟩, ⟨fun _ => .finite (-2), 1, (1 - ·), id⟩, true⟩ (by decide +kernel)

/-- It is worth nothing but 2. -/
theorem isWorth {x} (ne : x ≠ 2) : ¬retry.IsWorth .paid unmoved [] 0 x := fun h => by
  have le {s pay} {a b : Rat} (lower : retry.Secures s pay .paid [] 0 (.finite a))
      (upper : retry.Secures s (-pay ·) .paid [] 0 (.finite (-b))) : a ≤ b := Rat.not_lt.1 fun lt => by
    obtain ⟨t, lower⟩ := lower (a - (a - b) / 3) (show _ < a by grind)
    obtain ⟨u, upper⟩ := upper (-b - (a - b) / 3) (show _ < -b by grind)
    have lower : _ ≤ retry.total s pay (t + u) [] 0 := lower (t + u) (by omega)
    have upper : _ ≤ retry.total s (-pay ·) (t + u) [] 0 := upper (t + u) (by omega)
    rw [show (-pay ·) = (-1 * pay ·) by simp only [Rat.neg_mul, Rat.one_mul], Game.total_mul] at upper
    grind
  exact ne (Rat.le_antisymm (le (h.1 _ retried.1.deviates) (retried.2.2 _ retried.1.deviates))
    (le (retried.2.1 _ retried.1.deviates) (h.2 _ retried.1.deviates)))

/-- Modulo 9, the equation `x = x / 4 + 3 / 2` holds for 5 too, which is not the residue of the value. -/
theorem residue : ¬ResidueHolds retry .paid ⟨9, 5, unmoved, none⟩ := fun ⟨_, ⟨x, worth, inverse, inverts, leaves⟩, _⟩ =>
  isWorth (fun two => by subst two; simp at inverts leaves; omega) worth

end FalseClaims
