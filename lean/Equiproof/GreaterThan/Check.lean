import Equiproof.GreaterThan.Totals

/-! # The checkers for Greater Than: they try every call in every position -/

namespace GreaterThan

variable (g : Game) (rule others : Nat → Nat)

structure Tables where
  /-- Where the turn comes back after each call. -/
  back : Array Nat
  /-- Twice the mover's total in each position. -/
  twice : Array Int

def Tables.worth (t : Tables) (x c : Nat) : Int := GreaterThan.worth g x c (t.back.at c) (t.twice.at (t.back.at c))

def tables : Tables :=
  let back := tabulate (g.n + 1) (ahead g.n others (g.players - 1))
  ⟨back, g.n.foldRev (init := Array.replicate (g.n + 1) 0) fun x _ twice =>
    twice.setIfInBounds x (Tables.worth g ⟨back, twice⟩ x (rule x))⟩

/-- The tables are those of a mover who follows `rule` against `others`. -/
abbrev Tables.Follow (t : Tables) : Prop :=
  0 < g.players ∧ g.IsRule rule ∧ g.IsRule others ∧ (∀ c < g.n + 1, t.back.at c = ahead g.n others (g.players - 1) c) ∧
  t.twice.at g.n = 0 ∧ ∀ x < g.n, t.worth g x (rule x) = t.twice.at x

abbrev Tables.Best (t : Tables) : Prop :=
  ∀ c < g.n + 1, ∀ x < c, t.worth g x c < t.twice.at x ∨ t.worth g x c = t.twice.at x ∧ g.prefers (rule x) c

/-- What a seat expects, if it first moves after `x`. -/
def Tables.payoff (t : Tables) (x : Nat) : Rat := (safe g 0 [] * x + t.twice.at x / 2) / g.n

abbrev Tables.Pay (t : Tables) (payoffs : Nat → Rat) : Prop :=
  ∀ seat < g.players, t.payoff g (ahead g.n rule seat 0) = payoffs seat

def check (calls : Nat → Nat) (payoffs : Nat → Rat) : Verdict :=
  let t := tables g calls calls
  need (t.Follow g calls calls) "a call is out of range" <|
  need (t.Best g calls) "another call is better, or as good and preferred" <|
  need (t.Pay g calls payoffs) "a seat does not get the claimed payoff" .accepted

def checkFraction (f : Rat) (payoffs : Nat → Rat) (replies : Nat → Nat) (replyValue : Rat) : Verdict :=
  let (folk, reply) := (tables g (g.folk f) (g.folk f), tables g replies (g.folk f))
  need (folk.Follow g (g.folk f) (g.folk f) ∧ reply.Follow g replies (g.folk f)) "a call is out of range" <|
  need (folk.Pay g (g.folk f) payoffs) "a seat does not get the claimed payoff" <|
  need (reply.Best g replies) "another call is better, or as good and preferred" <|
  need (reply.payoff g 0 = replyValue) "the reply does not earn the claimed value" .accepted

def checkRound (secret : Nat) (calls : List Nat) (scores : Nat → Rat) : Verdict :=
  need (∀ seat < g.players, { g with goal := .points }.score seat secret calls = scores seat) "a score is wrong" .accepted

variable {g rule others} {t : Tables}

theorem Tables.Follow.worth_eq (h : t.Follow g rule others) {x c : Nat} (le : c ≤ g.n) :
    worthOf g others t.twice.at x c = t.worth g x c := by
  rw [worthOf, Tables.worth, h.2.2.2.1 c (by omega)]

/-- For the rule itself the bound holds with either sign. -/
theorem Tables.Follow.exact (h : t.Follow g rule others) (seat : Nat) (sign : Rat) (calls : List Nat) (le : last calls ≤ g.n) :
    Bounded g others (g.against others seat (follow rule)) seat t.twice.at sign calls := by
  have ⟨_, isRule, othersRule, _, ends, follows⟩ := h
  refine bounded_all othersRule ends (fun calls lt => isMix_surely (by have := isRule _ lt; omega)) ?_ calls le
  intro calls d hd used
  have ⟨rises, stays⟩ := isRule (last calls) (by omega)
  have : d = rule (last calls) - (last calls + 1) := Classical.byContradiction fun ne => used (if_neg ne)
  rw [this, Nat.add_sub_cancel' rises, h.worth_eq stays, follows _ (by omega)]
  exact Rat.le_refl

theorem Tables.Follow.payoff (h : t.Follow g rule others) {seat : Nat} (lt : seat < g.players) :
    g.expects (g.against others seat (follow rule)) seat 0 [] = t.payoff g (ahead g.n others seat 0) := by
  have := eq_of_signs fun sign => h.exact seat sign [] (Nat.zero_le _) seat lt (by simpa using Nat.mod_eq_of_lt lt)
  change 2 * total g _ seat 0 [] = 2 * safe g 0 [] * (ahead g.n others seat 0 - 0) + t.twice.at (ahead g.n others seat 0) at this
  show total g _ seat 0 [] / g.n = _ / _
  congr 1
  clear h; grind

theorem Tables.Follow.pays (h : t.Follow g rule rule) {payoffs} (pay : t.Pay g rule payoffs) : g.Pays rule payoffs := by
  intro seat lt
  rw [← pay seat lt, ← h.payoff lt]
  congr; funext calls; exact (ite_self _).symm

theorem Tables.Follow.best (h : t.Follow g rule others) (best : t.Best g rule) : g.BestAgainst rule others := by
  have ⟨players, isRule, othersRule, _, ends, _⟩ := h
  refine ⟨isRule, fun calls lt => ?_⟩
  have positive : (0 : Rat) < (g.n - last calls : Nat) := Rat.natCast_pos.2 (by omega)
  have here := eq_of_signs fun sign => h.exact (g.mover calls) sign calls (by omega) 0 players rfl
  simp only [ahead, Rat.sub_self, Rat.mul_zero, Rat.zero_add] at here
  refine ⟨fun own allowed => ?_, fun c le rises same => ?_⟩
  · have bound := bounded_all (seat := g.mover calls) (sign := 1) othersRule ends allowed (fun calls d hd _ => by
      have := best (last calls + 1 + d) (by omega) (last calls) (by omega)
      rw [h.worth_eq (by omega), Rat.one_mul, Rat.one_mul, Rat.intCast_le_intCast]; omega) calls (by omega) 0 players rfl
    simp only [ahead, Rat.sub_self, Rat.mul_zero, Rat.zero_add, Rat.one_mul, ← here] at bound
    exact Rat.mul_le_mul_of_nonneg_right (Rat.le_of_mul_le_mul_left bound (by decide)) (Rat.le_of_lt (Rat.inv_pos.2 positive))
  · have there := eq_of_signs fun sign => own_call players (h.exact (g.mover calls) sign (c :: calls) le) rfl rises le
    have same := congrArg (· * ((g.n - last calls : Nat) : Rat)) same
    simp only [Game.expects, Rat.div_mul_cancel (Rat.ne_of_gt positive)] at same
    rw [total, same, ← total, here, h.worth_eq le, Rat.intCast_inj] at there
    exact ((best c (by omega) _ rises).resolve_left (by omega)).2

theorem sound (g : Game) (calls payoffs) (h : check g calls payoffs = .accepted) : Holds g calls payoffs := by
  simp only [check, need_accepted, and_true] at h
  exact ⟨Tables.Follow.best h.1 h.2.1, Tables.Follow.pays h.1 h.2.2⟩

theorem fraction_sound (g : Game) (f payoffs replies value) (h : checkFraction g f payoffs replies value = .accepted) :
    FractionHolds g f payoffs replies value := by
  simp only [checkFraction, need_accepted, and_true] at h
  obtain ⟨⟨folk, reply⟩, pay, best, earns⟩ := h
  exact ⟨folk.2.1, Tables.Follow.pays folk pay, Tables.Follow.best reply best, (Tables.Follow.payoff reply folk.1).trans earns⟩

theorem round_sound (g : Game) (secret calls scores) (h : checkRound g secret calls scores = .accepted) :
    RoundHolds g secret calls scores := (need_accepted.1 h).1

end GreaterThan
