import Equiproof.Proof

/-! # A false claim for each definition

A definition that always held would make its theorem empty. These examples show that each one can fail. -/

namespace FalseClaims

/-- With gold 1 and 3, a sure raid on the richer castle earns nothing once the king guards it. -/
theorem hagar : ¬Hagar.Holds ⟨2, #[1, 3].at, 1⟩ ⟨1, surely 1, surely 1⟩ :=
  fun h => absurd (h.2.1 ⟨1, surely 0, fun _ i => i = 1⟩ (by decide +kernel)) (by decide +kernel)

def crew : Pirates.Game := ⟨2, 10, .half, false, .senior, none⟩

/-- The senior of two pirates needs no other vote, so they do not share alike. -/
theorem pirates : ¬Pirates.Holds crew ⟨fun _ => some 5, true, fun _ => false⟩ := by
  intro ⟨a, solves, shares, _⟩
  obtain ⟨b, solves', shares', _⟩ := Pirates.sound crew ⟨#[some 0, some 10].at, true, fun _ => false⟩
    ⟨fun _ => 0, fun _ => some 10⟩ (by decide +kernel)
  rw [Pirates.unique crew solves solves' _ (Nat.le_refl _)] at shares
  exact absurd ((shares 0 (by decide)).trans (shares' 0 (by decide)).symm) (by decide +kernel)

def calling : GreaterThan.Game := ⟨2, 2, .points, .low⟩

/-- Calling 2 at once loses half a point, and calling 1 wins half a point. -/
theorem calls : ¬calling.BestAgainst (fun _ => 2) (fun _ => 2) := fun h =>
  absurd ((h.2 [] (by decide)).1 (fun _ => surely 0) fun _ lt => isMix_surely (by omega)) (by decide +kernel)

theorem greaterThan (payoffs) : ¬GreaterThan.Holds calling (fun _ => 2) payoffs := fun h => calls h.1

/-- The first seat's reply earns 1/2, not 1. -/
theorem fraction (payoffs) : ¬GreaterThan.FractionHolds calling 1 payoffs (· + 1) 1 :=
  fun h => absurd h.2.2.2 (by decide +kernel)

/-- Calling 2 when the secret is 1 scores -1, not 0. -/
theorem round : ¬GreaterThan.RoundHolds calling 1 [2] fun _ => 0 := fun h => absurd (h 0 (by decide)) (by decide +kernel)

/-- The prisoner's dilemma. Strategy 0 is to keep silent. -/
def dilemma : Table.Game := ⟨[2, 2], fun i cell => 1 + 2 * (1 - (cell.getD (1 - i) 0 : Rat)) + cell.getD i 0⟩

/-- Both keep silent and get 3, but one who confesses gets 4. -/
theorem table : ¬Table.Holds dilemma ⟨fun _ => surely 0, fun _ => 3⟩ :=
  fun h => absurd ((h 0 (by decide)).2.2 (surely 1) (by decide +kernel)) (by decide +kernel)

/-- In matching pennies, always showing heads does not secure 0. -/
theorem tableValue : ¬Table.IsValue ⟨[2, 2], fun i cell => if cell.sum % 2 = i then 1 else -1⟩ (fun _ => surely 0) 0 :=
  fun h => absurd (h.1 (surely 1) (by decide +kernel)) (by decide +kernel)

/-- The list of pure equilibria must have the cell in which both confess, -/
theorem pureMissing : ¬PureEquilibria.Holds dilemma [] := fun h =>
  have cell : Table.IsCell dilemma.shape [1, 1] := ⟨by decide, by decide, trivial⟩
  nomatch (h.2.2 _ cell).1 ((PureEquilibria.stable_iff cell).1 (by decide +kernel))

/-- and not that in which both keep silent. -/
theorem pureSpare : ¬PureEquilibria.Holds dilemma [0, 3] := fun h =>
  have cell : Table.IsCell dilemma.shape [0, 0] := ⟨by decide, by decide, trivial⟩
  absurd ((PureEquilibria.stable_iff cell).2 ((h.2.2 _ cell).2 ⟨0, by decide, rfl⟩)) (by decide +kernel)

/-- Silence does not secure 3, as the other may confess. -/
theorem maximin : ¬Maximin.Holds dilemma ⟨fun _ => surely 0, fun _ => 3⟩ := fun h =>
  absurd ((h 0 (by decide)).2.1 1 (surely 0) (fun _ => [0, 1]) (by decide +kernel) fun _ _ => ⟨by decide, by decide, trivial⟩)
    (by decide +kernel)

/-- Confessing secures more than 1. -/
theorem maximinBound : ¬Maximin.Capped dilemma 0 1 := fun h =>
  have ⟨s, cell, held⟩ := h (surely 1) (by decide +kernel)
  have ⟨k, hk, e⟩ := cell.numbered
  (by decide +kernel : ∀ k < 4, ¬dilemma.against 0 (surely 1) (Correlated.cell dilemma.shape k) ≤ 1) k hk (e ▸ held)

/-- Silence is dominated, so there must be a round, -/
theorem dominanceUnfinished : ∀ weak, ¬Dominance.Holds dilemma weak [] := fun weak h =>
  h 0 0 (by decide) (surely 1) (Dominance.removal_sound (r := ⟨0, 0, surely 1⟩) (by cases weak <;> decide +kernel))

/-- which removes it for both players at once, -/
theorem dominanceSlow (later) : ¬Dominance.Holds dilemma false ([⟨0, 0, surely 1⟩] :: later) := fun h =>
  h.2.2.1 1 0 (by decide) (surely 1) (Dominance.removal_sound (r := ⟨1, 0, surely 1⟩) (by decide +kernel))

/-- and does not remove confessing. -/
theorem dominance (later) : ¬Dominance.Holds dilemma false ([⟨0, 1, surely 0⟩] :: later) := fun h =>
  absurd (show _ < _ from (h.2.1 _ (.head _)).2.2.2 [0, 0] ⟨⟨by decide, by decide, trivial⟩, by decide⟩) (by decide +kernel)

/-- A leader who announces silence gets 1, and one who confesses gets 2. -/
theorem commitment : ¬Commitment.Holds dilemma ⟨0, surely 0, 1, #[1, 4].at⟩ := fun h =>
  have best := Commitment.sound dilemma ⟨0, surely 1, 1, fun _ => 2⟩ (fun b => ⟨b = 0, surely 1⟩) (by decide +kernel)
  absurd (h.2.2.2.2 _ best.2.2.1) (by decide +kernel)

/-- The row player picks one of two rows, and nothing depends on it. -/
def idle : Table.Game := ⟨[2, 1], fun _ _ => 0⟩

def row (x : Nat → Rat) : Table.Claim := ⟨AllEquilibria.both x (surely 0), fun _ => 0⟩

theorem rests (x) (h : Table.check idle (row x) = .accepted) : idle.IsEquilibrium (row x).strategies := fun i hi =>
  have ⟨mix, paid, best⟩ := Table.sound _ _ h i hi
  ⟨mix, paid ▸ best⟩

/-- The first row alone is a partial list, -/
theorem partialList : AllEquilibria.Holds idle [row (surely 0)] false :=
  AllEquilibria.sound _ _ _ ⟨fun _ _ => [], []⟩ (by decide +kernel)

/-- but not a complete one: the second row is extreme too. -/
theorem allEquilibria : ¬AllEquilibria.Holds idle [row (surely 0)] true := fun h =>
  have second := AllEquilibria.sound idle [row (surely 1)] false ⟨fun _ _ => [], []⟩ (by decide +kernel)
  have ⟨_, listed, same⟩ := (h.2.2.2 rfl).1 _ (second.2.1 _ (.head _)).2
  absurd (List.mem_singleton.1 listed ▸ same) (by decide +kernel)

/-- Nor does the first row span the second. -/
theorem spanned : ¬AllEquilibria.Spanned idle [row (surely 0)] (row (surely 1)).strategies :=
  fun h => absurd (h.unique rfl) (by decide +kernel)

/-- Tossing a coin is an equilibrium, and not an extreme one. -/
theorem extreme : ¬AllEquilibria.Extreme idle (row fun _ => 1 / 2).strategies := fun h =>
  have moved (a) (ok : Table.check idle (row (surely a)) = .accepted) :
      idle.IsEquilibrium (update (row fun _ => 1 / 2).strategies 0 (surely a)) :=
    have both := (idle.equilibrium_iff (p := 0) (o := 1) rfl rfl).1 (rests (surely a) ok)
    (AllEquilibria.equilibrium_update (o := 1) rfl rfl).2 both
  absurd (h.2 0 (by decide) (surely 0) (surely 1) (moved 0 (by decide +kernel)) (moved 1 (by decide +kernel))
    (by decide +kernel) 0 (by decide)) (by decide +kernel)

/-- A mediator cannot make the prisoners keep silent. -/
theorem correlated (weights payoffs) : ¬Correlated.Holds dilemma ⟨false, weights, ⟨surely 0, payoffs⟩, [], [], []⟩ :=
  fun h => absurd (show _ ≤ _ from h.1.1.2 0 (by decide) 0 (by decide) (surely 1) (by decide +kernel))
    (by dsimp only; decide +kernel)

/-- When both confess they get 4 together, so 3 is no bound. -/
theorem correlatedBound : ¬Correlated.Capped dilemma false (fun _ => 1) 3 := fun h =>
  absurd (h _ (Correlated.point_sound (p := ⟨surely 3, fun _ => 2⟩) (by decide +kernel)).1) (by decide +kernel)

/-- The incumbent, player 1, fights (action 0) or yields. -/
def entered : Tree.Node := .inner (fun _ => 0) 1 fun a => .leaf fun _ => if a = 0 then -1 else 1

/-- The entrant, player 0, stays out (action 0) or enters. -/
def entry : Tree.Game :=
  ⟨2, 2, some, fun _ => 2, fun _ _ => 0, .inner (fun _ => 0) 0 fun a => if a = 0 then .leaf #[0, 2].at else entered⟩

theorem deviates (b : Tree.Behaviour) (i : Nat) : entry.Deviates b i (update b i (surely 1)) :=
  ⟨fun _ other => update_other fun e => other (congrArg some e),
   fun _ _ own => by cases own; rw [update_same]; exact isMix_surely (n := 2) (by decide)⟩

/-- Staying out is no equilibrium if the incumbent would yield. -/
theorem tree : ¬Tree.Holds entry ⟨surely, #[0, 2].at, false⟩ := fun h =>
  absurd (h.2.2.1 0 (by decide) 1 (surely 0) _ (by decide +kernel) fun _ _ => deviates _ 0) (by decide +kernel)

/-- The threat to fight makes it a Nash equilibrium, -/
theorem threat : Tree.Holds entry ⟨fun _ => surely 0, #[0, 2].at, false⟩ := Tree.sound _ _ (by decide +kernel)

/-- but not a subgame-perfect one. -/
theorem subgamePerfect : ¬Tree.Holds entry ⟨fun _ => surely 0, #[0, 2].at, true⟩ := fun h =>
  have stable := ((h.2.2.2 rfl).2 1 (by decide)).1 (by unfold Tree.Game.Subgame; decide +kernel)
  absurd (stable 1 (by decide) 1 (surely 0) _ (by decide +kernel) fun _ _ => deviates _ 1) (by decide +kernel)

/-- Entering pays the entrant -1 or 1, so a table of zeros is not the tree's. -/
theorem strategicForm : ¬StrategicForm.Holds entry ⟨[2, 2], fun _ _ => 0⟩ := fun h =>
  absurd (h.2.1 [1, 1] (by decide) 0 (by decide)) (by decide +kernel)

/-- The prisoners are to keep silent for ever, whatever has happened. -/
def trusting : Repeated.Game := ⟨dilemma, 1 / 2, 1, fun _ => [0, 0], fun _ _ => 0⟩

/-- They are to confess for ever. -/
def wary : Repeated.Game := { trusting with play := fun _ => [1, 1] }

theorem repeated (payoffs) : ¬Repeated.Holds trusting payoffs none := fun h =>
  (Repeated.sound trusting (some ⟨0, 0, 1⟩) (fun _ _ => 6) (by decide +kernel)).2.2 h.2

theorem temptation (d) : ¬wary.Tempts d := fun h =>
  h.imperfect (Repeated.plan_sound (by decide +kernel) (by decide +kernel)).1
    (Repeated.sound wary none (fun _ _ => 4) (by decide +kernel)).2

/-- Confessing for ever is worth 4, not 6. -/
theorem repeatedPayoffs (d) : ¬Repeated.Holds wary (fun _ => 6) d := fun h =>
  have paid := (Repeated.sound wary none (fun _ _ => 4) (by decide +kernel)).1
  have ⟨t, both⟩ := Repeated.eventually_both (h.1 0 (by decide) 1 (by decide)) (paid 0 (by decide) 1 (by decide))
  absurd (Std.lt_trans (both t (Nat.le_refl _)).1.1 (both t (Nat.le_refl _)).2.2) (by decide +kernel)

/-- One player takes 1, or q². -/
def offer : Parametric.Family := .table ⟨[2], fun _ cell => if cell = [0] then .constant 1 else ⟨[0, 0, 1], [1]⟩⟩

/-- From 0 up to the square root of `n`. -/
def upToRoot (n : Rat) : Parametric.Span := ⟨.rational 0, .root [-n, 0, 1] 0 2, (true, false)⟩

/-- Taking the 1 is not best at q = 7/5, which is below √2. -/
theorem parametric : ¬Parametric.Holds offer (upToRoot 2) [(upToRoot 2, .pure [0])] := fun h =>
  have cell : Table.IsCell [2] [0] := by decide
  have listed := (h.2 _ (.head _) (7 / 5) (by unfold Parametric.Span.Has; decide +kernel)).2.2 _ cell
  absurd ((PureEquilibria.stable_iff cell).2 (listed.2 ⟨0, .head _, rfl⟩)) (by decide +kernel)

/-- It is best below 1, but that leaves some of the range out. -/
theorem parametricGap : ¬Parametric.Holds offer (upToRoot 2) [(upToRoot 1, .pure [0])] := fun h =>
  absurd (h.1 (7 / 5) (by unfold Parametric.Span.Has; decide +kernel)) (by unfold Parametric.Span.Has; decide +kernel)

/-- Hagar raids the one castle, which has no guard. That earns q, so not 3 at q = 2. -/
theorem parametricRaid : ¬Parametric.Family.Holds 2 (.hagar ⟨1, fun _ => ⟨[0, 1], [1]⟩, 0⟩)
    (.hagar ⟨.constant 3, fun _ => .constant 1, fun _ => .constant 0⟩) := fun h =>
  absurd (h.2.1 ⟨1, fun _ => 1, fun _ _ => false⟩ (by decide +kernel)) (by decide +kernel)

/-- A tree that pays q does not pay 1 at q = 2. -/
theorem parametricTree : ¬Parametric.Family.Holds 2
    (.tree ⟨1, 0, some, fun _ => 0, fun _ _ => .constant 0, .leaf fun _ => ⟨[0, 1], [1]⟩⟩)
    (.tree ⟨fun _ _ => .constant 0, fun _ => .constant 1, false⟩) := fun h =>
  absurd (h.2.1 0 (by decide)) (by decide +kernel)

open States

/-- One player goes to node 1, which pays 1, or to node 2, which pays 2. -/
def fork : Game := ⟨1, 3, fun v => ⟨fun _ => v, if v = 0 then .choose 0 2 else .stop, (· + 1)⟩, false⟩

def always (move : Nat) : Profile := ⟨fun _ => move, fun _ _ _ => 0⟩

theorem switches : fork.Deviates (always 0) 0 fun _ v => update (fork.draws (always 0) v) 0 (surely 1) :=
  fun _ v hv => ⟨by dsimp only; revert v; decide +kernel, fun _ other => update_other other⟩

/-- Taking the 1 is not best. -/
theorem acyclic : ¬AcyclicHolds fork ⟨always 0, fun _ => 1⟩ := by
  intro ⟨_, t, ends, best⟩
  match t with
  | 0 => exact ends 0 (by decide)
  | 1 => exact ends 0 (by decide) 0 (by decide)
  | t + 2 =>
    have := ((best 0 (by decide)).2 [] 0 (by decide)).1 1 (surely 0) _ (by decide +kernel) fun _ _ => switches
    simp [Game.expects, Game.mean, fork, Moves.edges, sum_succ] at this
    exact absurd this (by decide +kernel)

/-- One node, which leads back to itself and pays nothing. The bound 1 survives each step there, and is false. -/
def circle : Game := ⟨1, 1, fun _ => ⟨fun _ => 0, .choose 0 1, fun _ => 0⟩, false⟩

theorem unpaid {s} : ¬circle.Secures s (fun _ => 0) .paid [] 0 (.finite 1) := fun h =>
  have ⟨t, earns⟩ := h (1 / 2) (by decide +kernel)
  have earns : 1 / 2 ≤ circle.total s (fun _ => 0) t [] 0 := earns t (Nat.le_refl _)
  absurd earns (by rw [Game.total_zero]; decide +kernel)

theorem value : ¬ValueHolds circle .paid ⟨always 0, .finite 1, .finite 1⟩ := fun h => unpaid (h.2.1 _ h.1.deviates)

theorem equilibrium : ¬EquilibriumHolds circle .paid ⟨always 0, fun _ => 1⟩ := fun h =>
  have ⟨_, start, bounds⟩ := h.2 0 (by decide)
  unpaid (s := circle.follow (always 0)) (by simpa [start, circle, Game.sign] using (bounds [] 0 (by decide)).1)

/-- Play in the circle never stops. -/
theorem stops : ¬circle.Stops (circle.follow (always 0)) [] 0 := fun h => by
  have going (t) : ∀ h, circle.mean (circle.follow (always 0)) (fun _ => 0) (fun _ => 1) t h 0 = 1 := by
    induction t with
    | zero => exact fun _ => rfl
    | succ t ih =>
      intro h
      show 0 + sum 1 (fun e => surely 0 e * circle.mean _ _ _ t _ 0) = 1
      simp only [ih]; decide +kernel
  obtain ⟨t, small⟩ := h 1 (by decide)
  exact Rat.ne_of_lt (small t (Nat.le_refl _)) (going t [])

end FalseClaims
