import Equiproof.Parametric.Conditions
import Equiproof.Pure.Check
import Equiproof.Repeated.Check
import Equiproof.Table.Check

/-! # The checks of `table`, `pure` and `repeated`, as conditions on the parameter -/

namespace Parametric
open Condition
open Correlated (cell cells)

/-- The table without its payoffs, for what depends on its shape alone. -/
def Game.frame (g : Game) : Table.Game := ⟨g.shape, fun _ _ => 0⟩

def zero : Term := .constant 0

def isMix (n : Nat) (p : Nat → Formula) : Condition :=
  (eachBelow n fun a => le zero (p a)).and (eq (.total n (p ·)) (.constant 1))

def mean (x : Nat → Nat → Formula) (i : Nat) : List Nat → (List Nat → Formula) → Term
  | [], u => u []
  | m :: shape, u => .weigh m (x i) fun a => mean x (i + 1) shape fun rest => u (a :: rest)

def tableHolds (g : Game) (c : Claim) : Condition := eachBelow g.frame.players fun i =>
  (isMix (g.frame.strategies i) (c.strategies i)).and <| (eq (mean c.strategies 0 g.shape (g.payoff i)) (c.payoffs i)).and <|
  eachBelow (g.frame.strategies i) fun a =>
    le (mean (update c.strategies i fun b => .constant (surely a b)) 0 g.shape (g.payoff i)) (c.payoffs i)

def pureHolds (g : Game) (listed : List Nat) : Condition :=
  let stable k := eachBelow g.frame.players fun i => eachBelow (g.frame.strategies i) fun a =>
    le (g.payoff i ((cell g.shape k).set i a)) (g.payoff i (cell g.shape k))
  filter stable (List.range (cells g.shape)) fun found => fixed (listed = found)

def Plan.worth (g : Plan) (i : Nat) (v : Nat → Formula) (state a : Nat) : Term :=
  let s := (g.play state).set i a
  .add (g.table.payoff i s) (.mul g.discount (v (g.after state s)))

def Plan.discounts (g : Plan) : Condition := (lt zero g.discount).and (lt g.discount (.constant 1))

def repeatedHolds (g : Plan) (values : Nat → Nat → Formula) (deviation : Option Repeated.Deviation) : Condition :=
  let table := g.table.frame
  (fixed (Repeated.checkPlan (g.at 0) = .accepted)).and <| g.discounts.and <|
  (eachBelow table.players fun i => eachBelow g.states fun s =>
    eq (g.worth i (values i) s ((g.play s).getD i 0)) (values i s)).and <|
  match deviation with
  | none => eachBelow table.players fun i => eachBelow g.states fun s => eachBelow (table.strategies i) fun a =>
    le (g.worth i (values i) s a) (values i s)
  | some ⟨s, i, a⟩ => (fixed (s < g.states ∧ i < table.players ∧ a < table.strategies i)).and <|
    lt (values i s) (g.worth i (values i) s a)

variable {q : Rat} {g : Game}

@[simp] theorem at_zero : zero.at q = 0 := Term.at_constant

@[simp] theorem value_isMix {n p} : (isMix n p).value q ↔ IsMix n fun a => (p a).at q := by simp [isMix]

theorem at_mean {x i shape u} : (mean x i shape u).at q = Table.mean (fun j a => (x j a).at q) i shape fun s => (u s).at q := by
  induction shape generalizing i u <;> simp [mean, Table.mean, *]

theorem expects_linear (g : Table.Game) (x : Table.Profile) {i : Nat} (hi : i < g.players) (y : Nat → Rat) :
    g.expects (update x i y) i = ∑ a < g.strategies i, y a * g.expects (update x i (surely a)) i := by
  have linear := fun y => (Table.mean_update x (tabulate g.players fun i => Table.scale (g.strategies i) (x i))
    i y g.shape 0 (g.payoff i) fun k hk => by rw [Nat.zero_add, at_tabulate _ hk]).2 i hi (by omega)
  simp only [Table.Game.expects, linear]
  exact sum_congr fun a ha => by rw [sum_surely ha]

theorem table_sound {c : Claim} (h : (tableHolds g c).value q) : Table.Holds (g.at q) (c.at q) := by
  simp only [tableHolds, value_eachBelow, value_and, value_isMix, value_eq, value_le, at_mean] at h
  intro i hi
  obtain ⟨mix, paid, best⟩ := h i hi
  refine ⟨mix, paid, fun y hy => expects_linear _ _ hi y ▸ hy.mean_le fun a ha => ?_⟩
  have same : update (c.at q).strategies i (surely a) =
      fun j b => (update c.strategies i (fun b => .constant (surely a b)) j b).at q := by
    funext j b; unfold update; split <;> simp [Claim.at]
  exact same ▸ best a ha

theorem pure_sound {listed} (h : (pureHolds g listed).value q) : PureEquilibria.Holds (g.at q) listed := by
  rw [pureHolds, value_filter (p := fun k => PureEquilibria.stable (g.at q) (cell g.shape k)) fun k => by
    simp only [value_eachBelow, value_le, PureEquilibria.stable, decide_eq_true_eq]; rfl] at h
  exact PureEquilibria.sound _ _ (need_accepted.2 ⟨of_decide_eq_true h, rfl⟩)

theorem repeated_sound {g : Plan} {values deviation} (h : (repeatedHolds g values deviation).value q) :
    Repeated.Holds (g.at q) (fun i => (values i 0).at q) deviation := by
  have plan (u v d e) : Repeated.checkPlan ⟨⟨g.table.shape, u⟩, d, g.states, g.play, g.after⟩ =
    Repeated.checkPlan ⟨⟨g.table.shape, v⟩, e, g.states, g.play, g.after⟩ := rfl
  have plan : Repeated.checkPlan (g.at 0) = Repeated.checkPlan (g.at q) := by simp only [Plan.at, Game.at]; exact plan ..
  rw [repeatedHolds.eq_def, plan] at h
  refine Repeated.sound _ _ (fun i s => (values i s).at q) ?_
  obtain _ | ⟨s, i, a⟩ := deviation <;>
    simp only [Plan.discounts, value_and, value_fixed, decide_eq_true_eq, value_lt, value_le, value_eq, at_zero,
      Term.at_constant, value_eachBelow, Repeated.check, Verdict.and_accepted, need_accepted, and_true, and_assoc] at h ⊢ <;>
    exact h

end Parametric
