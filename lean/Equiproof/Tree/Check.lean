import Equiproof.Tree.Induction
import Equiproof.Tree.Reply

/-! # The checker for `tree` -/

namespace Tree

variable (g : Game) (b : Behaviour) (i : Nat)

/-- Notes player `i`'s last move before each of her sets. -/
def note (h : Guide) (last : Nat) (before : Array Nat) : Node → Array Nat
  | .leaf _ => before
  | .inner _ set child =>
    let own := g.mover set == some i
    (g.actions set).fold (init := if own then before.setIfInBounds set last else before) fun a _ before =>
      note h (if own then h.move set a else last) before (child a)

def guide (root : Node) : Guide :=
  let width := g.sets.fold (fun set _ width => if g.mover set = some i then max width (g.actions set) else width) 0
  ⟨width, note g i ⟨width, #[]⟩ 0 (Array.replicate g.sets 0) root⟩

/-- `Game.expects`, which does not enter what play cannot reach. -/
def payoff : Node → Rat
  | .leaf pay => pay i
  | .inner pay set child => pay i + sparseMean (g.actions set) (g.odds b set) fun a => payoff (child a)

theorem payoff_eq (node : Node) : payoff g b i node = g.expects b i node := by
  induction node <;> simp only [payoff, Game.expects, sparseMean_eq, *]

/-- From this node on, player `i` has perfect recall, and no reply earns her more than `v`. -/
def capped (node : Node) (v : Rat) : Verdict :=
  let h := guide g i node
  need (h.Fits g i ∧ recalls g i h 0 node) "the tree lacks perfect recall" <|
  need (noBetterReply g b i h node v) "a player has a better reply" .accepted

theorem capped_stable {g : Game} {b : Behaviour} {node : Node}
    (h : ∀ i < g.players, capped g b i node (g.expects b i node) = .accepted) : g.Stable b node := by
  simp only [capped, need_accepted, and_true] at h
  exact fun i hi _ _ _ hp hd => hp.mean_le fun k hk =>
    noBetterReply_sound (h i hi).1.1 (h i hi).1.2 (h i hi).2 (hd k hk)

/-- Adds `Game.meets` to the entry of each set. -/
def tally (counts : Array Nat) : Node → Array Nat
  | .leaf _ => counts
  | .inner _ set child => (List.range (g.actions set)).foldl (fun counts a => tally counts (child a)) (counts.modify set (· + 1))

theorem tally_eq (node : Node) (set : Nat) : ∀ counts, (tally g counts node)[set]? = counts[set]?.map (· + g.meets set node) := by
  induction node with
  | leaf pay => simp [tally, Game.meets]
  | inner pay own child ih =>
    have each (actions : List Nat) : ∀ counts, (actions.foldl (fun counts a => tally g counts (child a)) counts)[set]? =
        counts[set]?.map (· + (actions.map fun a => g.meets set (child a)).sum) := by
      induction actions with
      | nil => simp
      | cons a rest more => simp [more, ih, Function.comp_def, Nat.add_assoc]
    intro counts
    rw [tally, each, Game.meets, Array.getElem?_modify]
    split <;> simp [Function.comp_def, Nat.add_assoc]

def meetings (node : Node) : Array Nat := tally g (Array.replicate g.sets 0) node

theorem meetings_at {g : Game} {set : Nat} (hs : set < g.sets) (node : Node) : (meetings g node).at set = g.meets set node := by
  simp [meetings, Array.at, tally_eq, hs]

/-- Whether a subgame starts at a node of this set. Most nodes fail on their own set, which is quick to try. -/
def starts (whole : Array Nat) (own : Nat) (node : Node) : Bool :=
  (own < g.sets → g.mover own ≠ none → g.meets own node = 0 ∨ g.meets own node = whole.at own) &&
  let part := meetings g node
  ∀ set < g.sets, g.mover set ≠ none → part.at set = 0 ∨ part.at set = whole.at set

theorem Game.Subgame.starts {g : Game} {own node} (subgame : g.Subgame node) : starts g (meetings g g.root) own node := by
  simp +contextual only [Tree.starts, meetings_at, Bool.and_eq_true, decide_eq_true_eq]
  exact ⟨subgame own, subgame⟩

def perfect (whole : Array Nat) : Node → Bool
  | .leaf _ => true
  | .inner pay set child =>
    let node := .inner pay set child
    let below (_ : Unit) := (List.range (g.actions set)).all fun a => perfect whole (child a)
    if starts g whole set node then
      (∀ i < g.players, (induce g b i node).isSome) ||
      (∀ i < g.players, capped g b i node (payoff g b i node) = .accepted) && below ()
    else below ()

theorem perfect_sound {g : Game} {b : Behaviour} (mixes : ∀ set < g.sets, IsMix (g.actions set) (g.odds b set)) (node : Node)
    (h : perfect g b (meetings g g.root) node) : g.Everywhere (fun node => g.Subgame node → g.Stable b node) node := by
  induction node with
  | leaf pay => exact stable_everywhere mixes _ fun _ _ => rfl
  | inner pay set child ih =>
    simp only [perfect, payoff_eq] at h
    split at h <;> simp only [Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range] at h
    next => exact h.elim (stable_everywhere mixes _) fun h => ⟨fun _ => capped_stable h.1, fun a ha => ih a (h.2 a ha)⟩
    next no => exact ⟨fun subgame => (no subgame.starts).elim, fun a ha => ih a (h a ha)⟩

def check (c : Claim) : Verdict :=
  need (∀ set < g.sets, IsMix (g.actions set) (g.odds c.strategies set)) "a strategy is not a distribution" <|
  need (∀ i < g.players, payoff g c.strategies i g.root = c.payoffs i) "a player does not get the claimed payoff" <|
  (Verdict.all g.players fun i => capped g c.strategies i g.root (c.payoffs i)).and <|
  need (c.subgamePerfect → perfect g c.strategies (meetings g g.root) g.root) "a player has a better reply in a subgame" .accepted

theorem sound (g : Game) (c : Claim) (h : check g c = .accepted) : Holds g c := by
  simp only [check, need_accepted, Verdict.and_accepted, Verdict.all_accepted, and_true, payoff_eq] at h
  obtain ⟨mixes, paid, best, subgames⟩ := h
  exact ⟨mixes, paid, capped_stable fun i hi => paid i hi ▸ best i hi, fun e => perfect_sound mixes _ (subgames e)⟩

end Tree
