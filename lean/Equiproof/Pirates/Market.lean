import Equiproof.Pirates.Offers

/-! # The cheapest ways to buy votes

They pay each voter whose price is below the cut-off, and just enough of those whose price equals it. -/

namespace Pirates

structure Market where
  voters : Nat
  price : Nat → Nat
  wanted : Nat
  cutoff : Nat

namespace Market
variable (m : Market)

def cheaper : Nat := count m.voters fun i => m.price i < m.cutoff
def tied : Nat := count m.voters fun i => m.price i = m.cutoff
def chosen : Nat := m.wanted - m.cheaper
def base (i : Nat) : Nat := if m.price i < m.cutoff then m.price i else 0
def cost : Nat := spent m.voters m.base + m.cutoff * m.chosen

abbrev Clears : Prop := (m.cheaper < m.wanted ∨ m.cutoff = 0) ∧ m.wanted ≤ m.cheaper + m.tied

def Buys (o : Offer) : Prop := m.wanted ≤ count m.voters fun i => m.price i ≤ o i

structure Cheapest (o : Offer) : Prop where
  beyond : ∀ i ≥ m.voters, o i = 0
  pays : ∀ i < m.voters, o i = m.base i ∨ m.price i = m.cutoff ∧ o i = m.cutoff
  total : spent m.voters o = m.cost

variable {m} {o p : Offer} {i j : Nat}

theorem wanted_eq (h : m.Clears) : m.wanted = m.cheaper + m.chosen := by
  have : m.cutoff = 0 → m.cheaper = 0 := fun e => by simp [cheaper, count, e]
  unfold chosen; omega

/-- Two sides of an inequality for each voter, which is tight just where the voter is paid as in `Cheapest`. -/
def low (m : Market) (o : Offer) (i : Nat) : Nat := m.base i + if decide (m.price i ≤ o i) then m.cutoff else 0
def high (m : Market) (o : Offer) (i : Nat) : Nat := o i + if decide (m.price i < m.cutoff) then m.cutoff else 0

theorem low_le_high : m.low o i ≤ m.high o i := by grind [low, high, base]

theorem low_eq_high : m.low o i = m.high o i ↔ o i = m.base i ∨ m.price i = m.cutoff ∧ o i = m.cutoff := by
  grind [low, high, base]

theorem spent_low : spent m.voters (m.low o) = spent m.voters m.base + m.cutoff * count m.voters fun i => m.price i ≤ o i := by
  unfold low; rw [spent_add, spent_ite]

theorem spent_high : spent m.voters (m.high o) = spent m.voters o + m.cutoff * m.cheaper := by
  unfold high; rw [spent_add, spent_ite]; rfl

theorem cost_le (h : m.Clears) (buys : m.Buys o) :
    m.cost ≤ spent m.voters o ∧ ((∀ i ≥ m.voters, o i = 0) → spent m.voters o ≤ m.cost → m.Cheapest o) := by
  have le := spent_le (n := m.voters) fun i _ => low_le_high (m := m) (o := o) (i := i)
  have enough := Nat.mul_le_mul_left m.cutoff buys
  rw [wanted_eq h, Nat.mul_add] at enough
  have := spent_low (m := m) (o := o)
  have := spent_high (m := m) (o := o)
  have : m.cost = spent m.voters m.base + m.cutoff * m.chosen := rfl
  exact ⟨by omega, fun beyond _ =>
    ⟨beyond, fun i hi => low_eq_high.1 (spent_squeeze (f := m.low o) (h := m.high o) (fun _ _ => low_le_high) (by omega) i hi), by omega⟩⟩

theorem Cheapest.buys (ho : m.Cheapest o) (h : m.Clears) : m.Buys o := by
  by_cases free : m.cutoff = 0
  · have : m.cheaper = 0 := by simp [cheaper, count, free]
    have : m.tied ≤ count m.voters fun i => m.price i ≤ o i := List.countP_mono_left (by simp +contextual [free])
    unfold Buys; omega
  · have e := spent_congr fun i hi => low_eq_high.2 (ho.pays i hi)
    rw [spent_low, spent_high, ho.total, cost] at e
    refine Nat.le_of_mul_le_mul_left (c := m.cutoff) ?_ (by omega)
    rw [wanted_eq h, Nat.mul_add]; omega

theorem Cheapest.untied (ho : m.Cheapest o) (hi : i < m.voters) (ne : m.price i ≠ m.cutoff) : o i = m.base i := by
  have := ho.pays i hi; omega

theorem Cheapest.of_tied (ho : m.Cheapest o) (hi : i < m.voters) (e : m.price i = m.cutoff) : o i = 0 ∨ o i = m.cutoff := by
  have := ho.pays i hi; grind [base]

theorem Cheapest.tied_total (ho : m.Cheapest o) :
    spent m.voters (fun i => if m.price i = m.cutoff then o i else 0) = m.cutoff * m.chosen := by
  have : spent m.voters o = spent m.voters fun i => m.base i + if m.price i = m.cutoff then o i else 0 :=
    spent_congr fun i hi => by have := ho.pays i hi; grind [base]
  rw [spent_add, ho.total, cost] at this; omega

theorem spent_tied (c : Nat) : spent m.voters (fun i => if m.price i = m.cutoff then c else 0) = c * m.tied := by
  simpa [tied] using spent_ite (n := m.voters) (fun i => m.price i = m.cutoff) c

theorem Cheapest.swap (ho : m.Cheapest o) (hi : i < m.voters) (hj : j < m.voters) (ei : m.price i = m.cutoff)
    (ej : m.price j = m.cutoff) : m.Cheapest (swap i j o) := by
  refine ⟨fun k hk => ?_, fun k hk => ?_, (spent_swap hi hj).trans ho.total⟩
  · have := ho.beyond k hk; simp only [Pirates.swap, update]; grind
  · have := ho.pays k hk; have := ho.of_tied hi ei; have := ho.of_tied hj ej
    simp only [Pirates.swap, update]; grind [base]

theorem Cheapest.all_paid (ho : m.Cheapest o) (all : m.chosen = m.tied ∨ m.cutoff = 0) (hi : i < m.voters)
    (e : m.price i = m.cutoff) : o i = m.cutoff := by
  have := spent_squeeze (n := m.voters) (f := fun i => if m.price i = m.cutoff then o i else 0)
    (h := fun i => if m.price i = m.cutoff then m.cutoff else 0) (fun k hk => by have := ho.of_tied hk; grind)
    (by rw [ho.tied_total, spent_tied]; rcases all with e | e <;> simp [e]) i hi
  simpa [e] using this

/-- Unless all tied voters get `c`, one of them gets something else. -/
theorem Cheapest.one_differs (ho : m.Cheapest o) (c : Nat) (ne : m.cutoff * m.chosen ≠ c * m.tied) :
    ∃ j < m.voters, m.price j = m.cutoff ∧ o j ≠ c :=
  Classical.byContradiction fun none => ne <| by
    rw [← ho.tied_total, ← spent_tied]; exact spent_congr (by grind)

theorem Cheapest.one_unpaid (ho : m.Cheapest o) (some : ¬(m.chosen = m.tied ∨ m.cutoff = 0)) :
    ∃ j < m.voters, m.price j = m.cutoff ∧ o j = 0 := by
  obtain ⟨j, hj, e, ne⟩ := ho.one_differs m.cutoff fun e => some (.inl (Nat.eq_of_mul_eq_mul_left (by omega) e))
  exact ⟨j, hj, e, (ho.of_tied hj e).resolve_right ne⟩

theorem Cheapest.unique_iff (ho : m.Cheapest o) (h : m.Clears) :
    m.chosen = m.tied ∨ m.cutoff = 0 ↔ ∀ o p, m.Cheapest o → m.Cheapest p → o = p := by
  refine ⟨fun all o p ho hp => funext fun i => ?_, fun same => Classical.byContradiction fun some => ?_⟩
  · by_cases hi : i < m.voters
    · by_cases e : m.price i = m.cutoff
      · rw [ho.all_paid all hi e, hp.all_paid all hi e]
      · rw [ho.untied hi e, hp.untied hi e]
    · rw [ho.beyond i (by omega), hp.beyond i (by omega)]
  · obtain ⟨j, hj, ej, unpaid⟩ := ho.one_unpaid some
    have := wanted_eq h
    obtain ⟨i, hi, ei, paid⟩ := ho.one_differs 0 (by rw [Nat.zero_mul]; exact Nat.mul_ne_zero (by omega) (by omega))
    have := congrFun (same _ _ (ho.swap hi hj ei ej) ho) i
    rw [swap_left] at this; omega

/-- Pays the tied voters that `picks` names. -/
def offer (m : Market) (picks : Nat → Bool) : Offer := fun i =>
  if i < m.voters then if m.price i = m.cutoff ∧ picks i then m.cutoff else m.base i else 0

theorem offer_cheapest {picks} (total : spent m.voters (m.offer picks) = m.cost) : m.Cheapest (m.offer picks) :=
  ⟨by grind [offer], by grind [offer], total⟩

/-- No cheapest offer gives `i` more, if it is the same for all whom `picks` favours over `i`. -/
theorem offer_first {picks} (ho : m.Cheapest (m.offer picks)) (hp : m.Cheapest p)
    (same : picks i = false → ∀ j, picks j → p j = m.offer picks j) : p i ≤ m.offer picks i := by
  by_cases hi : i < m.voters
  · cases e : picks i
    · refine Nat.le_of_eq (spent_squeeze (fun j hj => ?_) (by rw [ho.total, hp.total]; omega) i hi).symm
      have := same e j; have := hp.pays j hj
      grind [offer, base]
    · have := hp.pays i hi; grind [offer, base]
  · rw [hp.beyond i (by omega)]; omega

theorem cautious_gives (ho : m.Cheapest o) : Ties.cautious.Gives m.voters m.Cheapest
    fun i => ((if m.price i = m.cutoff ∧ m.chosen = m.tied then m.cutoff else m.base i : Nat) : Rat) := by
  intro i hi
  simp only [Rat.natCast_inj, Rat.natCast_le_natCast]
  by_cases e : m.price i = m.cutoff
  · by_cases all : m.chosen = m.tied ∨ m.cutoff = 0
    · have : ∀ o, m.Cheapest o → o i = m.cutoff := fun o ho => ho.all_paid all hi e
      exact ⟨⟨o, ho, by rw [this o ho]; grind [base]⟩, fun p hp => by rw [this p hp]; grind [base]⟩
    · obtain ⟨j, hj, ej, unpaid⟩ := ho.one_unpaid all
      rw [if_neg (by omega), show m.base i = 0 by simp [base, e]]
      exact ⟨⟨_, ho.swap hi hj e ej, by rw [swap_left, unpaid]⟩, fun _ _ => Nat.zero_le _⟩
  · rw [if_neg (by omega)]
    exact ⟨⟨o, ho, (ho.untied hi e).symm⟩, fun p hp => Nat.le_of_eq (hp.untied hi e).symm⟩

/-- Swapping two tied voters permutes the cheapest offers, so all tied voters have the same mean. -/
theorem random_gives (ho : m.Cheapest o) : Ties.random.Gives m.voters m.Cheapest
    fun i => if m.price i = m.cutoff then (m.cutoff * m.chosen : Nat) / (m.tied : Rat) else (m.base i : Rat) := by
  obtain ⟨all, distinct, has⟩ := listed m.voters m.cutoff m.Cheapest fun o ho =>
    ⟨ho.beyond, fun i hi => by have := ho.pays i hi; grind [base]⟩
  refine ⟨all, distinct, has, fun i hi => ?_⟩
  have some : (all.length : Rat) ≠ 0 := fun e =>
    Nat.ne_of_gt (List.length_pos_of_mem ((has o).2 ho)) (Rat.natCast_eq_zero_iff.1 e)
  dsimp only
  split
  next e =>
    have alike (j) (hj : j < m.voters) (ej : m.price j = m.cutoff) : (all.map (· j)).sum = (all.map (· i)).sum := by
      have perm : (all.map (swap i j)).Perm all := by
        refine (List.perm_ext_iff_of_nodup ?_ distinct).2 fun p => ?_
        · exact distinct.map _ fun p q ne e => ne (by rw [← swap_swap (o := p) i j, e, swap_swap])
        · simp only [List.mem_map, has]
          exact ⟨fun ⟨q, hq, eq⟩ => eq ▸ hq.swap hi hj e ej, fun hp => ⟨_, hp.swap hi hj e ej, swap_swap i j⟩⟩
      simpa [Function.comp_def, swap_left] using (perm.map (· i)).sum_nat
    have together (l : List Offer) (hl : ∀ o ∈ l, m.Cheapest o) :
        spent m.voters (fun j => if m.price j = m.cutoff then (l.map (· j)).sum else 0) = l.length * (m.cutoff * m.chosen) := by
      induction l with
      | nil => exact (spent_tied 0).trans (by simp)
      | cons p l ih =>
        rw [List.length_cons, Nat.succ_mul, ← ih fun o h => hl o (by simp [h]), ← (hl p (by simp)).tied_total, ← spent_add]
        exact spent_congr fun j _ => by split <;> simp [Nat.add_comm]
    have total : (all.map (· i)).sum * m.tied = all.length * (m.cutoff * m.chosen) := by
      rw [← together all fun o => (has o).1, ← spent_tied]
      exact spent_congr fun j hj => by split; exact (alike j hj ‹_›).symm; rfl
    have tied : (m.tied : Rat) ≠ 0 := fun zero =>
      Nat.ne_of_gt (List.countP_pos_iff.2 ⟨i, List.mem_range.2 hi, by simpa using e⟩) (Rat.natCast_eq_zero_iff.1 zero)
    have total := congrArg (Nat.cast (R := Rat)) total
    rw [Rat.natCast_mul, Rat.natCast_mul] at total
    revert total tied some
    generalize (all.length : Rat) = a, (m.tied : Rat) = b, (((all.map (· i)).sum : Nat) : Rat) = c,
      ((m.cutoff * m.chosen : Nat) : Rat) = d
    clear alike together has
    grind
  next ne =>
    rw [List.map_congr_left fun p hp => ((has p).1 hp).untied hi ne, List.map_const', List.sum_replicate_nat,
      Rat.natCast_mul, Rat.mul_comm, Rat.mul_div_cancel some]

end Market
end Pirates
