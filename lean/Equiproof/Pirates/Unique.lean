import Equiproof.Pirates.Spec

/-! # The rules of the pirates' split allow only one outcome -/

namespace Pirates

theorem Ties.gives_unique {ties : Ties} {n best s t} (beyond : ∀ o, best o → ∀ i ≥ n, o i = 0)
    (hs : ties.Gives n best s) (ht : ties.Gives n best t) : ∀ i < n, s i = t i := by
  intro i hi
  cases ties with
  | senior =>
    obtain ⟨⟨o, ho, es, most⟩, p, hp, et, most'⟩ := And.intro hs ht
    have same (k) : ∀ i, n ≤ i + k → o i = p i := by
      induction k with
      | zero => exact fun i h => (beyond o ho i h).trans (beyond p hp i h).symm
      | succ k ih =>
        exact fun i h => Nat.le_antisymm (most' o ho i fun j _ => ih j (by omega)) (most p hp i fun j _ => (ih j (by omega)).symm)
    rw [es i hi, et i hi, same n i (by omega)]
  | junior =>
    obtain ⟨⟨o, ho, es, most⟩, p, hp, et, most'⟩ := And.intro hs ht
    have same (i) : o i = p i := by
      induction i using Nat.strongRecOn with
      | ind i ih => exact Nat.le_antisymm (most' o ho i ih) (most p hp i fun j hj => (ih j hj).symm)
    rw [es i hi, et i hi, same]
  | random =>
    obtain ⟨⟨a, da, ha, es⟩, b, db, hb, et⟩ := And.intro hs ht
    have perm : a.Perm b := (List.perm_ext_iff_of_nodup da db).2 fun o => (ha o).trans (hb o).symm
    rw [es i hi, et i hi, perm.length_eq, (perm.map _).sum_nat]
  | cautious =>
    obtain ⟨⟨⟨o, ho, es⟩, least⟩, ⟨p, hp, et⟩, least'⟩ := And.intro (hs i hi) (ht i hi)
    exact Rat.le_antisymm (et ▸ least p hp) (es ▸ least' o ho)

theorem Game.step_unique {g : Game} {n fallback a b} (ha : g.Step n fallback a) (hb : g.Step n fallback b) : a = b := by
  rcases ha with ⟨no, rfl⟩ | ⟨o, s, ho, hs, rfl⟩ <;> rcases hb with ⟨no', rfl⟩ | ⟨p, t, hp, ht, rfl⟩
  · rfl
  · exact (no ⟨p, hp.1⟩).elim
  · exact (no' ⟨o, ho.1⟩).elim
  · funext i
    rw [Nat.le_antisymm (ho.2 p hp.1) (hp.2 o ho.1)]
    split
    next hi => rw [Ties.gives_unique (fun _ h => h.1.1) hs ht i hi]
    rfl

theorem unique (g : Game) {a b : Nat → Outcome} (ha : g.Solves a) (hb : g.Solves b) : ∀ n ≤ g.count, a n = b n := by
  intro n hn
  induction n with
  | zero => rw [ha.1, hb.1]
  | succ n ih => exact Game.step_unique (ha.2 n hn) (ih (by omega) ▸ hb.2 n hn)

end Pirates
