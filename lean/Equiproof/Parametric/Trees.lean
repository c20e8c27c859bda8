import Equiproof.Parametric.Ledger
import Equiproof.Tree.Check

/-! # The check of `tree`, as a condition on the parameter. For what depends on the tree's shape alone, it puts in 0. -/

namespace Parametric
open Condition

variable (g : Extensive) (b : Nat → Nat → Formula)

def Extensive.expects (i : Nat) : Node → Term
  | .leaf pay => pay i
  | .inner pay set child => .add (pay i) (.weigh (g.actions set) (g.odds b set) fun a => expects i (child a))

def stable (node : Node) : Condition := eachBelow g.players fun i =>
  let h := Tree.guide (g.at 0) i (node.at 0)
  (fixed (h.Fits (g.at 0) i ∧ Tree.recalls (g.at 0) i h 0 (node.at 0))).and (noBetterReply g b i h node (g.expects b i node))

def perfect (whole : Array Nat) : Node → Condition
  | .leaf _ => fixed true
  | .inner pay set child =>
    let node := .inner pay set child
    ((fixed (Tree.starts (g.at 0) whole set (Node.at 0 node))).implies (stable g b node)).and <|
    eachBelow (g.actions set) fun a => perfect whole (child a)

def treeHolds (c : TreeClaim) : Condition :=
  (eachBelow g.sets fun set => isMix (g.actions set) (g.odds c.strategies set)).and <|
  (eachBelow g.players fun i => eq (g.expects c.strategies i g.root) (c.payoffs i)).and <| (stable g c.strategies g.root).and <|
  (fixed c.subgamePerfect).implies (perfect g c.strategies (Tree.meetings (g.at 0) (g.at 0).root) g.root)

variable {g b} {q : Rat} {i : Nat}

theorem at_expects (node : Node) : (g.expects b i node).at q = (g.at q).expects (fun set a => (b set a).at q) i (node.at q) := by
  induction node with
  | leaf pay => rfl
  | inner pay set child ih => simp only [Extensive.expects, Node.at, Tree.Game.expects, Term.at_add, Term.at_weigh, ih, at_odds]; rfl

theorem recalls_at {h} (node : Node) : ∀ last, Tree.recalls (g.at q) i h last (node.at q) = Tree.recalls (g.at 0) i h last (node.at 0) := by
  induction node with
  | leaf pay => exact fun _ => rfl
  | inner pay set child ih => intro last; simp only [Node.at, Tree.recalls, ih]; rfl

theorem meets_at {set} (node : Node) : (g.at q).meets set (node.at q) = (g.at 0).meets set (node.at 0) := by
  induction node with
  | leaf pay => rfl
  | inner pay own child ih => simp only [Node.at, Tree.Game.meets, ih]; rfl

theorem stable_sound {node} (h : (stable g b node).value q) : (g.at q).Stable (fun set a => (b set a).at q) (node.at q) := by
  simp only [stable, value_eachBelow, value_and, value_fixed, decide_eq_true_eq] at h
  exact fun i hi _ _ _ mix deviates => mix.mean_le fun k hk => at_expects node ▸
    Tree.noBetterReply_sound (g := g.at q) (h i hi).1.1 ((recalls_at node 0).trans (h i hi).1.2) (noBetterReply_at (h i hi).2)
      (deviates k hk)

theorem perfect_sound (node : Node) (h : (perfect g b (Tree.meetings (g.at 0) (g.at 0).root) node).value q) :
    (g.at q).Everywhere (fun node => (g.at q).Subgame node → (g.at q).Stable (fun set a => (b set a).at q) node) (node.at q) := by
  induction node with
  | leaf pay => exact fun _ _ _ _ _ _ mix _ => mix.mean_le fun _ _ => Rat.le_refl
  | inner pay set child ih =>
    simp only [perfect, value_and, value_implies, value_fixed, value_eachBelow] at h
    refine ⟨fun subgame => stable_sound (h.1 (Tree.Game.Subgame.starts fun own listed moves => ?_)), fun a ha => ih a (h.2 a ha)⟩
    have root : (g.at q).meets own (g.at q).root = (g.at 0).meets own (g.at 0).root := meets_at g.root
    rw [← meets_at (q := q), ← root]
    exact subgame own listed moves

theorem tree_sound {c} (h : (treeHolds g c).value q) : Tree.Holds (g.at q) (c.at q) := by
  simp only [treeHolds, value_and, value_eachBelow, value_isMix, value_eq, value_implies, value_fixed, ← at_odds, at_expects] at h
  exact ⟨h.1, h.2.1, stable_sound h.2.2.1, fun claimed => perfect_sound _ (h.2.2.2 claimed)⟩

end Parametric
