import Equiproof.StrategicForm.Plans
import Equiproof.Table.Cells
import Equiproof.Tree.Check

/-! # The checker for `strategic_form_of`: it lists the plans, and plays out each cell -/

namespace StrategicForm
open Tree
open Correlated (cell cells)

def check (t : Game) (g : Table.Game) : Verdict :=
  let lists := tabulate t.players (plans t)
  need (g.shape = (List.range t.players).map fun i => (lists.at i).length) "the table must have a strategy for each plan" <|
  need (∀ i < t.players, ∀ plan ∈ lists.at i, ∀ set < t.sets, plan.action set < t.actions set)
    "a plan has an action that does not exist" <|
  let lists i := if i < t.players then lists.at i else plans t i
  need (∀ k < cells g.shape, ∀ i < t.players, g.payoff i (cell g.shape k) = payoff t (following t lists (cell g.shape k)) i t.root)
    "the table does not pay what the tree does" .accepted

def checkTable (t : Game) : Option Table.Game → Verdict
  | some g => check t g
  | none => .rejected "only a table can be a tree's strategic form"

theorem sound (t : Game) (g : Table.Game) (h : check t g = .accepted) : Holds t g := by
  simp +contextual only [check, need_accepted, and_true, payoff_eq, at_tabulate, ite_self] at h
  obtain ⟨shape, pure, paid⟩ := h
  refine ⟨shape.trans (List.map_congr_left fun i hi => by rw [at_tabulate _ (List.mem_range.1 hi)]), fun s hs => ?_,
    fun i hi => ⟨pure i hi, fun f => plans_complete⟩⟩
  obtain ⟨k, hk, rfl⟩ := hs.numbered
  exact paid k hk

theorem table_sound (t : Game) : ∀ table, checkTable t table = .accepted → ∃ g, table = some g ∧ Holds t g
  | some g, h => ⟨g, rfl, sound t g h⟩

end StrategicForm
