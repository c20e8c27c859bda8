import Equiproof.Pirates.Market

/-! # The checker for `pirates`: it works through the crews, in time quadratic in their number -/

namespace Pirates

/-- For each proposer, the price of the dearest vote that is needed, and what the proposer keeps. -/
structure Evidence where
  cutoffs : Nat → Nat
  keeps : Nat → Option Nat

def price (g : Game) : Option Rat → Nat
  | none => 0
  | some share => (if g.merciful then share.ceil else share.floor + 1).toNat

theorem agrees_eq (g : Game) (share : Option Rat) (k : Nat) : g.agrees share k = decide (price g share ≤ k) := by
  cases share with
  | none => simp [Game.agrees, price]
  | some s =>
    cases e : g.merciful <;>
      simp [Game.agrees, price, e, Int.add_one_le_iff, Rat.floor_lt_iff, Rat.ceil_le_iff, Rat.le_iff_lt_or_eq,
        Rat.intCast_natCast]

def market (g : Game) (n : Nat) (fallback : Array (Option Rat)) (cutoff : Nat) : Market :=
  let prices := tabulate n fun i => price g (fallback.at i)
  ⟨n, prices.at, g.needed (n + 1) - 1, cutoff⟩

/-- Where the tied voters who are paid end, or for `senior` begin. The checker tests the offer that this gives. -/
def border (ties : Ties) (m : Market) : Nat :=
  ((List.range m.voters).filter (m.price · = m.cutoff)).getD (if ties matches .senior then m.tied - m.chosen else m.chosen) m.voters

def picks (ties : Ties) (border i : Nat) : Bool := if ties matches .senior then border ≤ i else i < border

def share (ties : Ties) (m : Market) (border chosen tied i : Nat) : Rat :=
  match ties with
  | .senior | .junior => m.offer (picks ties border) i
  | .random => if m.price i = m.cutoff then (m.cutoff * chosen : Nat) / (tied : Rat) else (m.base i : Rat)
  | .cautious => (if m.price i = m.cutoff ∧ chosen = tied then m.cutoff else m.base i : Nat)

structure Crew where
  outcome : Array (Option Rat)
  unique : Bool
  /-- Whether the evidence was right for this crew and all smaller ones. -/
  right : Bool

def propose (g : Game) (e : Evidence) (n : Nat) (before : Crew) : Crew :=
  let m := market g n before.outcome (e.cutoffs n)
  let (cost, chosen, tied, border) := (m.cost, m.chosen, m.tied, border g.ties m)
  let right := before.right && decide (m.Clears ∧ spent n (m.offer (picks g.ties border)) = cost ∧
    e.keeps n = if cost ≤ g.coins then some (g.coins - cost) else none)
  if cost ≤ g.coins then
    let outcome := tabulate (n + 1) fun i => if i < n then some (share g.ties m border chosen tied i) else some (g.coins - cost : Nat)
    ⟨outcome, chosen = tied ∨ m.cutoff = 0, right⟩
  else ⟨before.outcome, before.unique, right⟩

def crew (g : Game) (e : Evidence) (n : Nat) : Crew := n.fold (fun n _ => propose g e n) ⟨#[], true, true⟩

def check (g : Game) (c : Claim) (e : Evidence) : Verdict :=
  let fallback := crew g e (g.count - 1)
  let all := propose g e (g.count - 1) fallback
  need (0 < g.count) "there is no pirate" <|
  need all.right "a cut-off, or what a proposer keeps, is wrong" <|
  need (∀ i < g.count, c.shares i = all.outcome.at i) "a share is wrong" <|
  need (c.unique = all.unique) "the claim is wrong on whether the best offer is unique" <|
  need (∀ o ∈ g.offer, ∀ i < g.count, c.votes i = g.agrees (fallback.outcome.at i) (o i)) "a vote is wrong" .accepted

theorem share_gives (ties : Ties) {m : Market} {border : Nat} (ho : m.Cheapest (m.offer (picks ties border))) :
    ties.Gives m.voters m.Cheapest (share ties m border m.chosen m.tied) := by
  cases ties
  case random => exact Market.random_gives ho
  case cautious => exact Market.cautious_gives ho
  all_goals
    refine ⟨_, ho, fun _ _ => rfl, fun p hp i same => Market.offer_first ho hp fun no j yes => same j ?_⟩
    simp [picks] at no yes; omega

theorem propose_sound (g : Game) (e : Evidence) (n : Nat) (before : Crew) (h : (propose g e n before).right) :
    before.right ∧ g.Step n before.outcome.at (propose g e n before).outcome.at ∧
    ((¬∃ o, g.Passes n before.outcome.at o) → (propose g e n before).unique = before.unique) ∧
    ((∃ o, g.Passes n before.outcome.at o) →
      ((propose g e n before).unique ↔ ∀ o p, g.Best n before.outcome.at o → g.Best n before.outcome.at p → o = p)) := by
  have passes (o) : g.Passes n before.outcome.at o ↔
      (∀ i ≥ n, o i = 0) ∧ spent n o ≤ g.coins ∧ (market g n before.outcome (e.cutoffs n)).Buys o := by
    have : count n (fun i => g.agrees (before.outcome.at i) (o i)) =
        count n fun i => (tabulate n fun i => price g (before.outcome.at i)).at i ≤ o i :=
      List.countP_congr fun i hi => by rw [agrees_eq, at_tabulate _ (List.mem_range.1 hi)]
    simp only [Game.Passes, Market.Buys, market, this, Nat.sub_le_iff_le_add']
    rfl
  have voters : (market g n before.outcome (e.cutoffs n)).voters = n := rfl
  simp only [propose] at h ⊢
  generalize market g n before.outcome (e.cutoffs n) = m at *
  subst voters
  simp only [apply_ite Crew.right, ite_self, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨right, clears, total, -⟩ := h
  have ho := Market.offer_cheapest total
  refine ⟨right, ?_⟩
  by_cases afford : m.cost ≤ g.coins
  · have pass {o} (ho : m.Cheapest o) := (passes o).2 ⟨ho.beyond, ho.total ▸ afford, ho.buys clears⟩
    have best : g.Best m.voters before.outcome.at = m.Cheapest := funext fun o => propext
      ⟨fun ⟨p, least⟩ => (Market.cost_le clears ((passes o).1 p).2.2).2 p.1 (total ▸ least _ (pass ho)),
       fun ho => ⟨pass ho, fun p hp => ho.total ▸ (Market.cost_le clears ((passes p).1 hp).2.2).1⟩⟩
    simp only [afford, if_true, Game.Step, best, decide_eq_true_eq]
    refine ⟨.inr ⟨_, _, ho, share_gives _ ho, funext fun i => ?_⟩, fun no => (no ⟨_, pass ho⟩).elim, fun _ => ho.unique_iff clears⟩
    by_cases hi : i < m.voters + 1
    · rw [at_tabulate _ hi, total]
      split
      · rfl
      · rw [if_pos (by omega)]
    · rw [if_neg (by omega), if_neg (by omega)]
      simp [Array.at, tabulate, hi]; rfl
  · have no : ¬∃ o, g.Passes m.voters before.outcome.at o := fun ⟨o, p⟩ =>
      afford (Nat.le_trans (Market.cost_le clears ((passes o).1 p).2.2).1 p.2.1)
    simp only [afford, if_false]
    exact ⟨.inl ⟨no, rfl⟩, fun _ => trivial, fun yes => (no yes).elim⟩

theorem crew_succ (g : Game) (e : Evidence) (n : Nat) : crew g e (n + 1) = propose g e n (crew g e n) := by simp [crew]

theorem crew_sound (g : Game) (e : Evidence) (k : Nat) (h : (crew g e k).right) :
    let outcome n := (crew g e n).outcome.at
    ∀ n < k, g.Step n (outcome n) (outcome (n + 1)) ∧
      ((∃ o, g.Passes n (outcome n) o) → (∀ m < k, n < m → ¬∃ o, g.Passes m (outcome m) o) →
        ((crew g e k).unique ↔ ∀ o p, g.Best n (outcome n) o → g.Best n (outcome n) p → o = p)) := by
  induction k with
  | zero => exact fun _ h => nomatch h
  | succ k ih =>
    have ⟨right, step, drowns, lives⟩ := propose_sound g e k (crew g e k) (crew_succ g e k ▸ h)
    rw [← crew_succ] at step drowns lives
    intro outcome n hn
    by_cases last : n = k
    · subst last; exact ⟨step, fun yes _ => lives yes⟩
    · have ⟨step, unique⟩ := ih right n (by omega)
      refine ⟨step, fun yes later => ?_⟩
      rw [drowns (later k (by omega) (by omega))]
      exact unique yes fun m hm => later m (by omega)

theorem sound (g : Game) (c : Claim) (e : Evidence) (h : check g c e = .accepted) : Holds g c := by
  simp only [check, need_accepted, and_true, ← crew_succ] at h
  obtain ⟨some, h⟩ := h
  rw [Nat.sub_add_cancel some] at h
  obtain ⟨right, shares, unique, votes⟩ := h
  have all := crew_sound g e g.count right
  exact ⟨fun n => (crew g e n).outcome.at, ⟨rfl, fun n hn => (all n hn).1⟩, shares, fun n hn => unique ▸ (all n hn).2, votes⟩

end Pirates
