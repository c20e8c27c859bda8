import Equiproof.States.Step

/-! # The checker for `states-acyclic`: each node's values agree with those after it, and no move improves on them -/

namespace States

structure AcyclicEvidence where
  /-- For each player, what she expects from each node on, times her `scale`. -/
  values : Nat → Nat → Rat
  scale : Nat → Rat
  /-- Every edge leads to a lower rank. -/
  ranks : Nat → Nat

/-- No step lets the free player make `sign * payoff` larger than `sign * values`. -/
abbrev Capped (g : Game) (p : Profile) (free : Nat) (sign : Rat) (e : AcyclicEvidence) (i : Nat) : Prop :=
  ∀ v < g.size, ∀ a < g.choices free v,
    sign * (e.scale i * (g.node v).pay i + (g.step p free v a).mean (e.values i)) ≤ sign * e.values i v

def firstOfTies (g : Game) (p : Profile) (values : Nat → Nat → Rat) (v : Nat) : Bool :=
  match (g.node v).moves with
  | .choose i _ => ∀ e < p.move v, g.sign * values i ((g.node v).next e) < g.sign * values i ((g.node v).next (p.move v))
  | _ => true

/-- The step in which all follow the profile is the one in which a player who does not exist is free. -/
def checkAcyclic (g : Game) (c : Claim) (e : AcyclicEvidence) : Verdict :=
  need (g.Admits c.profile) "a move is not legal, or a mix is not a distribution" <|
  need (∀ v < g.size, ∀ k < (g.node v).moves.edges, e.ranks ((g.node v).next k) < e.ranks v)
    "an edge does not lead to a lower rank" <|
  need (∀ i < g.players, 0 < e.scale i ∧ e.values i 0 = e.scale i * c.payoffs i) "a player does not get the claimed payoff" <|
  need (∀ i < g.players, ∀ v < g.size, ∀ a < g.choices g.players v,
    e.scale i * (g.node v).pay i + (g.step c.profile g.players v a).mean (e.values i) = e.values i v)
    "a node's value does not agree with those after it" <|
  need (∀ i < g.players, Capped g c.profile i g.sign e i) "a player has a better move" <|
  need (∀ v < g.size, firstOfTies g c.profile e.values v) "a tie does not go to the first move" .accepted

theorem Capped.bound {g : Game} {p free sign e i s t v} (capped : Capped g p free sign e i) (ok : g.Admits p)
    (hs : g.Deviates p free s) (hv : v < g.size) (ends : g.Ends t v) (h : History) :
    sign * (e.scale i * g.expects s i t h v) ≤ sign * e.values i v := by
  have := hs.survives ok (fun _ => True) (r := fun v => -sign * (e.scale i * (g.node v).pay i))
    (f := fun v => -sign * e.values i v) (fun v hv _ a ha => ⟨fun _ _ _ => trivial, by
      have := capped v hv a ha
      rw [Step.mean_mul]; clear capped; grind⟩) t h v hv trivial
  rw [ends.mean_eq (f' := fun _ => -sign * (e.scale i * 0)), Game.mean_mul, Game.mean_mul] at this
  unfold Game.expects
  clear capped; grind

theorem acyclic_sound (g : Game) (c : Claim) (e : AcyclicEvidence) (h : checkAcyclic g c e = .accepted) :
    AcyclicHolds g c := by
  simp only [checkAcyclic, need_accepted, and_true] at h
  obtain ⟨ok, descends, paid, agrees, best, ties⟩ := h
  have ranked (t : Nat) : ∀ v < g.size, e.ranks v < t → g.Ends t v := by
    induction t with
    | zero => omega
    | succ t ih => exact fun v hv lt k hk => ih _ ((ok.2 v hv).2 k hk) (by have := descends v hv k hk; omega)
  obtain ⟨t, above⟩ : ∃ t, ∀ v < g.size, e.ranks v < t := by
    induction g.size with
    | zero => exact ⟨0, by omega⟩
    | succ n ih => obtain ⟨t, above⟩ := ih; exact ⟨t + e.ranks n + 1, Nat.forall_lt_succ_right.2 ⟨by grind, by omega⟩⟩
  have ends v hv := ranked t v hv (above v hv)
  refine ⟨ok, t, ends, fun i hi => ?_⟩
  obtain ⟨positive, start⟩ := paid i hi
  have exact (h v) (hv : v < g.size) : e.scale i * g.expects (g.follow c.profile) i t h v = e.values i v :=
    eq_of_signs fun sign => Capped.bound (free := g.players)
      (fun v hv a ha => by rw [agrees i hi v hv a ha]; exact Rat.le_refl) ok ok.deviates hv (ends v hv) h
  have swap (x : Rat) : g.sign * (e.scale i * x) = e.scale i * (g.sign * x) := by
    rw [← Rat.mul_assoc, Rat.mul_comm g.sign, Rat.mul_assoc]
  refine ⟨?_, fun h v hv => ⟨fun n p s mix deviates => mix.mean_le fun k hk => ?_, fun n chooses k hk => ?_⟩⟩
  · have same := (exact [] 0 ok.1).trans start
    exact Rat.le_antisymm (Rat.le_of_mul_le_mul_left (same ▸ Rat.le_refl) positive)
      (Rat.le_of_mul_le_mul_left (same ▸ Rat.le_refl) positive)
  · have := Capped.bound (best i hi) ok (deviates k hk) hv (ends v hv) h
    rw [← exact h v hv, swap, swap] at this
    exact Rat.le_of_mul_le_mul_left this positive
  · have first := ties v hv
    obtain ⟨allows, inside⟩ := ok.2 v hv
    simp only [firstOfTies, chooses, decide_eq_true_eq, Moves.Allows, Game.draws, Moves.edges] at first allows inside
    have legal := lt_of_surely allows
    have := first k hk
    rw [← exact h _ (inside k (by omega)), ← exact h _ (inside _ legal), swap, swap] at this
    exact (Rat.mul_lt_mul_left positive).1 this

end States
