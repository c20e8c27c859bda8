import Equiproof.Sums
import Equiproof.Tree.Spec

/-! # No better reply in a tree, by duality in the sequence form (von Stengel, 1996)

A player's moves are numbered from 1, and 0 is "no move yet". Her payoff is linear in the chances that she makes each
move. A *ledger* has a coefficient for each move. Shifting a set's bound from its moves to the move before it changes no
strategy's total. So if no coefficient is then positive, no strategy earns more than what was taken from move 0. -/

namespace Tree

/-- What the checker works out about one player's sets. The theorem holds whatever is in it. -/
structure Guide where
  /-- At least the number of actions of each set. -/
  width : Nat
  /-- Her last move before each set. -/
  before : Array Nat

def Guide.move (h : Guide) (set a : Nat) : Nat := set * h.width + a + 1

abbrev Ledger := Array Rat

def credit (l : Ledger) (move : Nat) (amount : Rat) : Ledger :=
  if amount.num = 0 then l else l.modify move (· + amount)

variable (g : Game) (b : Behaviour) (i : Nat) (h : Guide)

/-- Perfect recall: at all nodes of a set of hers, her last move is the guide's. -/
def recalls (last : Nat) : Node → Bool
  | .leaf _ => true
  | .inner _ set child =>
    if g.mover set = some i then
      set < g.sets && h.before.at set == last && (List.range (g.actions set)).all fun a => recalls (h.move set a) (child a)
    else (List.range (g.actions set)).all fun a => recalls last (child a)

/-- Credits each payoff, weighted by the others' and chance's moves, to her last move. -/
def collect (last : Nat) (weight : Rat) (l : Ledger) : Node → Ledger
  | .leaf pay => credit l last (weight * pay i)
  | .inner pay set child =>
    (g.actions set).fold (init := credit l last (weight * pay i)) fun a _ l =>
      if g.mover set = some i then collect (h.move set a) weight l (child a)
      else if g.odds b set a = 0 then l
      else collect last (weight * g.odds b set a) l (child a)

/-- Moves what the best action of a set earns to the move before the set. -/
def shift (l : Ledger) (set : Nat) : Ledger :=
  if g.mover set = some i then
    let best := (g.actions set).fold (fun a _ best => max best (l.at (h.move set a))) (l.at (h.move set 0))
    (g.actions set).fold (fun a _ l => credit l (h.move set a) (-best)) (credit l (h.before.at set) best)
  else l

def Guide.size : Nat := g.sets * h.width + 1

abbrev Guide.Fits : Prop :=
  ∀ set < g.sets, g.mover set = some i → g.actions set ≤ h.width ∧ h.before.at set ≤ set * h.width

def noBetterReply (root : Node) (v : Rat) : Bool :=
  let paid := collect g b i h 0 1 (Array.replicate (h.size g) 0) root
  let left := credit ((List.range g.sets).foldr (fun set l => shift g i h l set) paid) 0 (-v)
  ∀ move < h.size g, left.at move ≤ 0

/-- The chance that a player who follows `d` makes a move, and all of hers before it. -/
def reach (d : Behaviour) : Nat → Rat
  | 0 => 1
  | k + 1 =>
    if h.before.at (k / h.width) ≤ k then reach d (h.before.at (k / h.width)) * max 0 (d (k / h.width) (k % h.width))
    else 0

theorem reach_nonneg (d : Behaviour) (k : Nat) : 0 ≤ reach h d k := by
  fun_induction reach h d k with
  | case1 => decide
  | case2 k _ ih => exact Rat.mul_nonneg ih (by grind)
  | case3 => decide

/-- The ledger has `n` entries, whose sum with the weights `r` is `total`. -/
def Totals (n : Nat) (r : Nat → Rat) (l : Ledger) (total : Rat) : Prop :=
  l.size = n ∧ ∑ k < n, r k * l.at k = total

section
variable {n : Nat} {r : Nat → Rat} {l : Ledger} {t u : Rat}

theorem Totals.cast (hl : Totals n r l t) (e : t = u) : Totals n r l u := e ▸ hl

theorem Totals.credit (hl : Totals n r l t) {move : Nat} (hm : move < n) (amount : Rat) :
    Totals n r (credit l move amount) (t + r move * amount) := by
  unfold Tree.credit
  split
  next e => exact hl.cast (by rw [Rat.num_eq_zero.1 e]; grind)
  obtain ⟨rfl, rfl⟩ := hl
  refine ⟨by simp, ?_⟩
  rw [← sum_surely (f := fun k => r k * amount) hm, ← sum_add]
  refine sum_congr fun k hk => ?_
  simp only [Array.at, Array.getD_eq_getD_getElem?, Array.getElem?_modify, Array.getElem?_eq_getElem hk, surely]
  by_cases e : k = move
  · simp [e, Rat.mul_add]
  · simp [e, Ne.symm e, Rat.add_zero]

theorem Totals.fold (hl : Totals n r l t) (step : Nat → Ledger → Ledger) (gain : Nat → Rat) (m : Nat)
    (each : ∀ a < m, ∀ l t, Totals n r l t → Totals n r (step a l) (t + gain a)) :
    Totals n r (m.fold (fun a _ l => step a l) l) (t + sum m gain) := by
  induction m with
  | zero => exact hl.cast (Rat.add_zero _).symm
  | succ m ih =>
    rw [Nat.fold_succ, sum_succ, ← Rat.add_assoc]
    exact each m (by omega) _ _ (ih fun a ha => each a (by omega))
end

variable {g b i h} {d : Behaviour}

theorem own_move (fits : h.Fits g i) (hd : g.Deviates b i d) {set a : Nat} (hs : set < g.sets)
    (own : g.mover set = some i) (ha : a < g.actions set) :
    h.move set a < h.size g ∧ reach h d (h.move set a) = reach h d (h.before.at set) * d set a := by
  obtain ⟨wide, early⟩ := fits set hs own
  have := Nat.mul_le_mul_right h.width (Nat.succ_le_of_lt hs)
  rw [Nat.succ_mul] at this
  have small : a < h.width := by omega
  have quotient : (set * h.width + a) / h.width = set := by
    rw [Nat.add_comm, Nat.add_mul_div_right _ _ (by omega), Nat.div_eq_of_lt small, Nat.zero_add]
  refine ⟨by unfold Guide.move Guide.size; omega, ?_⟩
  rw [Guide.move, reach, quotient, Nat.mul_add_mod_of_lt small, if_pos (by omega), Rat.max_def,
    if_pos ((hd.2 set hs own).1 a ha)]

theorem collect_totals (fits : h.Fits g i) (hd : g.Deviates b i d) (node : Node) :
    ∀ last weight l t, last < h.size g → recalls g i h last node → Totals (h.size g) (reach h d) l t →
      Totals (h.size g) (reach h d) (collect g b i h last weight l node)
        (t + reach h d last * weight * g.expects d i node) := by
  induction node with
  | leaf pay => exact fun last weight l t hm _ hl => (hl.credit hm _).cast (by rw [Game.expects]; grind)
  | inner pay set child ih =>
    intro last weight l t hm known hl
    refine ((hl.credit hm (weight * pay i)).fold _
      (fun a => reach h d last * weight * (g.odds d set a * g.expects d i (child a))) _ fun a ha l t hl => ?_).cast
      (by rw [Game.expects, ← mul_sum]; grind)
    by_cases own : g.mover set = some i
    · simp only [recalls, own, if_true, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq, List.all_eq_true,
        List.mem_range] at known
      obtain ⟨⟨hs, rfl⟩, below⟩ := known
      obtain ⟨small, chance⟩ := own_move fits hd hs own ha
      rw [if_pos own, show g.odds d set = d set by simp [Game.odds, own]]
      exact (ih a _ weight l t small (below a ha) hl).cast (by rw [chance]; grind)
    · simp only [recalls, own, if_false, List.all_eq_true, List.mem_range] at known
      rw [if_neg own, show g.odds d set = g.odds b set by simp [Game.odds, hd.1 set own]]
      split
      next e => exact hl.cast (by rw [e]; grind)
      exact (ih a _ _ l t hm (known a ha) hl).cast (by grind)

theorem shift_totals (fits : h.Fits g i) (hd : g.Deviates b i d) {set : Nat} (hs : set < g.sets) {l t}
    (hl : Totals (h.size g) (reach h d) l t) : Totals (h.size g) (reach h d) (shift g i h l set) t := by
  unfold shift
  split
  next own =>
    extract_lets best
    have small : h.before.at set < h.size g := by
      have := (fits set hs own).2
      have := Nat.mul_le_mul_right h.width (Nat.le_of_lt hs)
      unfold Guide.size; omega
    refine ((hl.credit small best).fold _ (fun a => d set a * (reach h d (h.before.at set) * -best)) _
      fun a ha l t hl => ?_).cast (by rw [(hd.2 set hs own).mean_const, Rat.mul_neg, Rat.add_assoc, Rat.add_neg_cancel, Rat.add_zero])
    obtain ⟨small, chance⟩ := own_move fits hd hs own ha
    exact (hl.credit small _).cast (by rw [chance, Rat.mul_comm _ (d set a), Rat.mul_assoc])
  exact hl

theorem noBetterReply_sound {root : Node} {v : Rat} (fits : h.Fits g i) (known : recalls g i h 0 root)
    (checked : noBetterReply g b i h root v) (hd : g.Deviates b i d) : g.expects d i root ≤ v := by
  have positive : 0 < h.size g := Nat.succ_pos _
  have empty : Totals (h.size g) (reach h d) (Array.replicate (h.size g) 0) 0 :=
    ⟨by simp, sum_eq_zero fun k hk => by simp [Array.at, hk]⟩
  have shifted {l t} (hl : Totals (h.size g) (reach h d) l t) (sets : List Nat) (hs : ∀ set ∈ sets, set < g.sets) :
      Totals (h.size g) (reach h d) (sets.foldr (fun set l => shift g i h l set) l) t := by
    induction sets with
    | nil => exact hl
    | cons set sets ih => exact shift_totals fits hd (hs set (by simp)) (ih fun s m => hs s (by simp [m]))
  have total := ((shifted (collect_totals fits hd root 0 1 _ _ positive known empty) (List.range g.sets)
    (by simp)).credit positive (-v)).2
  have := sum_le fun k hk => Rat.mul_le_mul_of_nonneg_left (of_decide_eq_true checked k hk) (reach_nonneg h d k)
  rw [total, sum_eq_zero fun _ _ => Rat.mul_zero _, reach] at this
  clear total shifted empty checked
  grind

end Tree
