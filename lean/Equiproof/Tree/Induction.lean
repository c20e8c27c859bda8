import Equiproof.Sums
import Equiproof.Tree.Spec

/-! # Backward induction, which settles a tree with perfect information in one pass -/

namespace Tree

variable (g : Game) (b : Behaviour) (i : Nat)

/-- Backward induction: player `i`'s payoff from a node on, unless she has a better move there or below. -/
def induce : Node → Option Rat
  | .leaf pay => pay i
  | .inner pay set child =>
    let below := tabulate (g.actions set) fun a => induce (child a)
    let mean := ∑ a < g.actions set, g.odds b set a * (below.at a).getD 0
    if set < g.sets ∧ ∀ a < g.actions set, (below.at a).isSome ∧ (g.mover set = some i → (below.at a).getD 0 ≤ mean)
    then pay i + mean else none

variable {g b i}

theorem induce_inner {pay set child} (h : (induce g b i (.inner pay set child)).isSome) :
    let mean := ∑ a < g.actions set, g.odds b set a * (induce g b i (child a)).getD 0
    set < g.sets ∧ (induce g b i (.inner pay set child)).getD 0 = pay i + mean ∧
    ∀ a < g.actions set, (induce g b i (child a)).isSome ∧
      (g.mover set = some i → (induce g b i (child a)).getD 0 ≤ mean) := by
  have same : ∑ a < g.actions set, g.odds b set a * ((tabulate (g.actions set) fun a => induce g b i (child a)).at a).getD 0
      = ∑ a < g.actions set, g.odds b set a * (induce g b i (child a)).getD 0 :=
    sum_congr fun a ha => by rw [at_tabulate _ ha]
  simp only [induce, same] at h ⊢
  split at h
  next ok => exact ⟨ok.1, by rw [if_pos ok]; rfl, fun a ha => by simpa only [at_tabulate _ ha] using ok.2 a ha⟩
  contradiction

theorem induce_sound (mixes : ∀ set < g.sets, IsMix (g.actions set) (g.odds b set)) (node : Node)
    (h : (induce g b i node).isSome) :
    (induce g b i node).getD 0 = g.expects b i node ∧ ∀ d, g.Deviates b i d → g.expects d i node ≤ g.expects b i node := by
  induction node with
  | leaf pay => exact ⟨rfl, fun _ _ => Rat.le_refl⟩
  | inner pay set child ih =>
    obtain ⟨hs, value, below⟩ := induce_inner h
    have ih := fun a ha => ih a (below a ha).1
    have same := sum_congr fun a ha => congrArg (g.odds b set a * ·) (ih a ha).1
    refine ⟨by rw [value, same]; rfl, fun d hd => Rat.add_le_add_left.2 ?_⟩
    by_cases own : g.mover set = some i
    · rw [show g.odds d set = d set by simp [Game.odds, own]]
      refine (hd.2 set hs own).mean_le fun a ha => Rat.le_trans ((ih a ha).2 d hd) ?_
      rw [← same, ← (ih a ha).1]
      exact (below a ha).2 own
    · rw [show g.odds d set = g.odds b set by simp [Game.odds, hd.1 set own]]
      exact (mixes set hs).mean_mono fun a ha _ => (ih a ha).2 d hd

theorem stable_everywhere (mixes : ∀ set < g.sets, IsMix (g.actions set) (g.odds b set)) (node : Node)
    (h : ∀ i < g.players, (induce g b i node).isSome) : g.Everywhere (fun node => g.Subgame node → g.Stable b node) node := by
  have here (node) (h : ∀ i < g.players, (induce g b i node).isSome) : g.Stable b node :=
    fun i hi _ _ _ hp hd => hp.mean_le fun k hk => (induce_sound mixes node (h i hi)).2 _ (hd k hk)
  induction node with
  | leaf pay => exact fun _ => here _ h
  | inner pay set child ih =>
    exact ⟨fun _ => here _ h, fun a ha => ih a fun i hi => ((induce_inner (h i hi)).2.2 a ha).1⟩

end Tree
