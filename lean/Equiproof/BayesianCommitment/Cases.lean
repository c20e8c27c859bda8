import Equiproof.Means

/-! # A tree of cases bounds what the leader gets when each type plays a best reply -/

namespace BayesianCommitment

/-- By type, its reply, and the leader's strategy. -/
abbrev Amounts := Nat → Nat → Nat → Rat

/-- What the two get with each type, times its chance. -/
structure Stakes where
  strategies : Nat
  types : Nat
  replies : Nat → Nat
  leader : Amounts
  follower : Amounts

def Stakes.earns (s : Stakes) (pay : Amounts) (x : Nat → Rat) (t r : Nat) : Rat := ∑ a < s.strategies, x a * pay t r a

def Stakes.Best (s : Stakes) (x : Nat → Rat) (t r : Nat) : Prop :=
  r < s.replies t ∧ ∀ c < s.replies t, s.earns s.follower x t c ≤ s.earns s.follower x t r

/-- A weight on what a type gains by one reply over another. -/
structure Multiplier where
  type : Nat
  reply : Nat
  other : Nat
  weight : Rat

inductive Cases
  /-- With `never`, no announcement brings about the replies of this case. -/
  | bound (never : Bool) (multipliers : List Multiplier)
  | split (type : Nat) (next : Nat → Cases)

def Stakes.lead (s : Stakes) (t r a : Nat) : List Multiplier → Rat
  | [] => 0
  | m :: rest =>
    if m.type = t ∧ m.reply = r then m.weight * (s.follower t r a - s.follower t m.other a) + s.lead t r a rest
    else s.lead t r a rest

/-- The most that `f` gives to a reply that is still open. -/
@[inline] def highest (replies : Nat) (f : Nat → Rat) : Option Nat → Rat
  | some r => f r
  | none => replies.fold (fun r _ most => max most (f r)) (f 0)

def Stakes.ceiling (s : Stakes) (fixed : Nat → Option Nat) (pay : Amounts) (ms : List Multiplier) (a : Nat) : Rat :=
  ∑ t < s.types, highest (s.replies t) (fun r => pay t r a + s.lead t r a ms) (fixed t)

def checkCases (s : Stakes) (claimed : Rat) (fixed : Nat → Option Nat) : Cases → Verdict
  | .bound never ms =>
    need (∀ m ∈ ms, 0 ≤ m.weight ∧ m.other < s.replies m.type) "a multiplier is negative, or is of no reply" <|
    need (∀ a < s.strategies, if never then s.ceiling fixed (fun _ _ _ => 0) ms a < 0 else s.ceiling fixed s.leader ms a ≤ claimed)
      "the multipliers leave the leader more than the claimed payoff" .accepted
  | .split t next =>
    need (t < s.types ∧ fixed t = none) "a split is of a type that has its reply, or does not exist" <|
    Verdict.all (s.replies t) fun r => checkCases s claimed (update fixed t (some r)) (next r)

variable {s : Stakes} {x : Nat → Rat} {t r : Nat} {ms : List Multiplier} {fixed : Nat → Option Nat} {reply : Nat → Nat}

theorem le_highest {n : Nat} (f : Nat → Rat) (hr : r < n) : ∀ {own : Option Nat}, (∀ c, own = some c → r = c) → f r ≤ highest n f own
  | some c, same => same c rfl ▸ Rat.le_refl
  | none, _ => by
    induction n with
    | zero => omega
    | succ n ih => simp only [highest, Nat.fold_succ] at ih ⊢; grind

theorem lead_nonneg (best : s.Best x t r) (fine : ∀ m ∈ ms, 0 ≤ m.weight ∧ m.other < s.replies m.type) :
    0 ≤ ∑ a < s.strategies, x a * s.lead t r a ms := by
  induction ms with
  | nil => exact sum_nonneg fun _ _ => by simp [Stakes.lead]
  | cons m rest ih =>
    obtain ⟨⟨nonneg, exists_⟩, others⟩ := List.forall_mem_cons.1 fine
    by_cases own : m.type = t ∧ m.reply = r
    · have gain := Rat.mul_nonneg nonneg ((Rat.le_iff_sub_nonneg _ _).1 (best.2 _ (own.1 ▸ exists_)))
      have both := Rat.add_nonneg gain (ih others)
      rw [Stakes.earns, Stakes.earns, ← sum_difference, mul_sum, ← sum_add] at both
      refine Rat.le_trans both (sum_le fun a _ => ?_)
      rw [Stakes.lead, if_pos own]
      clear both gain ih fine others; grind
    · simpa only [Stakes.lead, if_neg own] using ih others

theorem le_ceiling (mix : IsMix s.strategies x) (best : ∀ t < s.types, s.Best x t (reply t))
    (inside : ∀ t r, fixed t = some r → reply t = r) (fine : ∀ m ∈ ms, 0 ≤ m.weight ∧ m.other < s.replies m.type) (pay : Amounts) :
    ∑ t < s.types, s.earns pay x t (reply t) ≤ ∑ a < s.strategies, x a * s.ceiling fixed pay ms a := by
  simp only [Stakes.ceiling, mul_sum]
  rw [sum_comm]
  refine sum_le fun t ht => Rat.le_trans ?_ <| mix.mean_mono fun a _ _ =>
    le_highest (fun r => pay t r a + s.lead t r a ms) (best t ht).1 (inside t)
  simpa only [Rat.mul_add, sum_add, Rat.add_zero, Stakes.earns] using
    (Rat.add_le_add_left (c := s.earns pay x t (reply t))).2 (lead_nonneg (best t ht) fine)

theorem cases_sound {claimed : Rat} {e : Cases} (h : checkCases s claimed fixed e = .accepted) (mix : IsMix s.strategies x)
    (best : ∀ t < s.types, s.Best x t (reply t)) (inside : ∀ t r, fixed t = some r → reply t = r) :
    ∑ t < s.types, s.earns s.leader x t (reply t) ≤ claimed := by
  induction e generalizing fixed with
  | bound never ms =>
    simp only [checkCases, need_accepted, and_true] at h
    have below := le_ceiling mix best inside h.1
    cases never <;> simp only [if_true, Bool.false_eq_true, if_false] at h
    · exact Rat.le_trans (below _) (mix.mean_le h.2)
    · have negative := mix.mean_lt_mean (g := fun _ => 0) fun a ha _ => h.2 a ha
      rw [mix.mean_const] at negative
      exact absurd negative <| Rat.not_lt.2 <|
        Rat.le_trans (sum_nonneg fun _ _ => sum_nonneg fun _ _ => by simp) (below _)
  | split t next ih =>
    simp only [checkCases, need_accepted, Verdict.all_accepted] at h
    refine ih _ (h.2 _ (best t h.1.1).1) fun u r => ?_
    unfold update
    split
    next same => exact same ▸ Option.some.inj
    next => exact inside u r

/-- A type that mixes best replies gives the leader no more than one of them does. -/
theorem exists_reply {y : Nat → Rat} (mix : IsMix (s.replies t) y)
    (best : ∀ c < s.replies t, s.earns s.follower x t c ≤ ∑ r < s.replies t, y r * s.earns s.follower x t r) :
    ∃ r, s.Best x t r ∧ ∑ c < s.replies t, y c * s.earns s.leader x t c ≤ s.earns s.leader x t r := by
  obtain ⟨r, hr, used, most⟩ := mix.exists_le_mean (-s.earns s.leader x t ·)
  refine ⟨r, ⟨hr, fun c hc => Rat.le_trans (best c hc) (Rat.not_lt.1 fun lt => ?_)⟩, ?_⟩
  · exact Rat.lt_irrefl (mix.mean_const ▸ weighted_lt mix.1 (fun c hc _ => best c hc) hr used lt)
  · have := mul_sum (c := -1) (n := s.replies t) (f := fun c => y c * s.earns s.leader x t c)
    simp only [Rat.neg_mul, Rat.one_mul, Rat.mul_neg] at this most
    exact Rat.neg_le_neg_iff.1 (this ▸ most)

end BayesianCommitment
