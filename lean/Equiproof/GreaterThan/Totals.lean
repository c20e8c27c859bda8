import Equiproof.Sums
import Equiproof.GreaterThan.Spec

/-! # From rounds to the recurrence for totals

A *total* is a payoff summed over the secrets that are left. Tables hold twice the total, which is an integer. -/

namespace GreaterThan

/-- Where `k` calls by a rule lead from `x`. -/
def ahead (n : Nat) (rule : Nat → Nat) : (k x : Nat) → Nat
  | 0, x => x
  | k + 1, x => if x < n then ahead n rule k (rule x) else x

/-- Twice the total of calling `c` after `x`, if the turn comes back at `back`, and twice the total there is `later`. -/
def worth (g : Game) (x c back : Nat) (later : Int) : Int :=
  match g.goal with
  | .points => (c - x : Int) * (2 * (back - c) - (c - x - 1)) + later
  | .survive => 2 * (back - c : Int) + later

variable (g : Game) (others : Nat → Nat) (s : Strategy) (seat : Nat) (table : Nat → Int)

def worthOf (x c : Nat) : Int :=
  worth g x c (ahead g.n others (g.players - 1) c) (table (ahead g.n others (g.players - 1) c))

def total (x : Nat) (calls : List Nat) : Rat := ∑ k < g.n - x, g.play s seat (x + 1 + k) calls

/-- What a seat scores if another busts now. -/
def safe (calls : List Nat) : Rat := match g.goal with | .points => g.step seat calls | .survive => 1

/-- The total after these calls, with `k` to move before the seat does, is bounded by the table: from above for
`sign = 1`, and from below for `sign = -1`. -/
def Bounded (sign : Rat) (calls : List Nat) : Prop :=
  ∀ k < g.players, (calls.length + k) % g.players = seat →
    sign * (2 * total g s seat (last calls) calls) ≤
      sign * (2 * safe g seat calls * (ahead g.n others k (last calls) - last calls) + table (ahead g.n others k (last calls)))

variable {g others s seat table} {sign : Rat} {calls : List Nat} {c : Nat}

@[simp] theorem last_cons : last (c :: calls) = c := rfl

/-- The secrets up to a call end the round, and the rest go on. -/
theorem total_call {x d : Nat} (le : x + d ≤ g.n) :
    total g s seat x ((x + d) :: calls) =
      ∑ k < d, g.score seat (x + 1 + k) ((x + d) :: calls) + total g s seat (x + d) ((x + d) :: calls) := by
  rw [total, show g.n - x = d + (g.n - (x + d)) by omega, sum_split]
  congr 1
  · exact sum_congr fun k hk => by rw [Game.play, if_pos (by rw [last_cons]; omega)]
  · exact sum_congr fun k _ => by rw [show x + 1 + (d + k) = x + d + 1 + k by omega]

theorem total_mean : total g s seat (last calls) calls =
    ∑ d < g.n - last calls, s calls d * total g s seat (last calls) ((last calls + 1 + d) :: calls) := by
  simp only [total, mul_sum]
  rw [sum_comm]
  exact sum_congr fun k _ => by rw [Game.play, if_neg (by omega)]

theorem overshoots (x c : Rat) (d : Nat) : 2 * ∑ k < d, (x + 1 + k - c) = d * (2 * (x - c) + d + 1) := by
  induction d with
  | zero => simp
  | succ d ih => rw [sum_succ, Rat.mul_add, ih, Rat.natCast_add]; simp only [Rat.natCast_ofNat]; grind

theorem own_call (players : 0 < g.players) (bounded : Bounded g others s seat table sign (c :: calls))
    (own : g.mover calls = seat) (lt : last calls < c) (le : c ≤ g.n) :
    sign * (2 * total g s seat (last calls) (c :: calls)) ≤ sign * worthOf g others table (last calls) c := by
  have bound := bounded (g.players - 1) (by omega) (by
    rw [List.length_cons, show calls.length + 1 + (g.players - 1) = calls.length + g.players by omega, Nat.add_mod_right]
    exact own)
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt lt)
  rw [total_call le, Rat.mul_add 2]
  simp only [last_cons, safe, Game.step, own, if_true] at bound
  simp only [worthOf, worth, Game.score, List.tail_cons, own, if_true, last_cons]
  generalize total g s seat _ _ = v at *
  generalize ahead g.n others _ _ = back at *
  clear bounded
  cases goal : g.goal <;>
    simp only [goal, Rat.natCast_add, Rat.intCast_add, Rat.intCast_mul, Rat.intCast_sub, Rat.intCast_natCast,
      Rat.intCast_ofNat, Rat.natCast_ofNat, overshoots, sum_const] at bound ⊢ <;> grind

theorem bounded_all (rule : g.IsRule others) (ends : table g.n = 0) {own : Strategy} (allowed : g.Allows own)
    (best : ∀ calls, ∀ d < g.n - last calls, own calls d ≠ 0 →
      sign * worthOf g others table (last calls) (last calls + 1 + d) ≤ sign * table (last calls))
    (calls : List Nat) (le : last calls ≤ g.n) : Bounded g others (g.against others seat own) seat table sign calls := by
  induction left : g.n - last calls using Nat.strongRecOn generalizing calls with
  | ind _ ih =>
  subst left
  intro k hk turn
  have ih (c) (lt : last calls < c) (le : c ≤ g.n) := ih (g.n - c) (by omega) (c :: calls) le rfl
  by_cases over : last calls = g.n
  · have : ahead g.n others k g.n = g.n := by cases k <;> simp [ahead]
    simp [over, this, total, ends, Rat.sub_self, Rat.add_zero]
  have lt : last calls < g.n := by omega
  rw [total_mean]
  cases k with
  | zero =>
    have mover : g.mover calls = seat := turn
    simp only [Game.against, mover, if_true, ahead, Rat.sub_self, Rat.mul_zero, Rat.zero_add, mul_sum]
    rw [← (allowed calls lt).mean_const (c := sign * table (last calls))]
    refine Rat.le_trans (sum_le fun d _ => ?_) ((allowed calls lt).mean_mono fun d hd used =>
      Rat.le_trans (own_call hk (ih _ (by omega) (by omega)) mover (by omega) (by omega)) (best calls d hd used))
    generalize total g _ seat _ _ = v
    rw [show sign * (2 * (own calls d * v)) = own calls d * (sign * (2 * v)) by grind]
    exact Rat.le_refl
  | succ k =>
    have mover : g.mover calls ≠ seat := fun e => by
      have := Nat.sub_mod_eq_zero_of_mod_eq (turn.trans e.symm)
      rw [Nat.add_sub_cancel_left, Nat.mod_eq_of_lt hk] at this; omega
    obtain ⟨rises, stays⟩ := rule _ lt
    have bound := ih _ rises stays k (by omega) (by rw [← turn, List.length_cons]; congr 1; omega)
    rw [show g.against others seat own calls = surely (others (last calls) - (last calls + 1)) from if_neg mover,
      sum_surely (by omega), Nat.add_sub_cancel' rises, ahead, if_pos lt]
    obtain ⟨d, e⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt rises)
    have score (secret c) : g.score seat secret (c :: calls) = safe g seat calls := by
      simp only [Game.score, safe, Game.step, List.tail_cons, mover, if_false]
      cases g.goal <;> rfl
    have same (c) : safe g seat (c :: calls) = safe g seat calls := by simp only [safe, Game.step, mover, if_false]
    rw [e] at bound stays ⊢
    rw [total_call stays]
    simp only [score, sum_const, same, last_cons, Rat.natCast_add] at bound ⊢
    generalize total g _ seat _ _ = v at bound ⊢
    clear ih best score same allowed rule e
    grind

end GreaterThan
