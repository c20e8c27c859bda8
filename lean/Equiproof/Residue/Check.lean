import Equiproof.Cycles.Check
import Equiproof.Residue.Elimination
import Equiproof.Residue.Moves

/-! # The checker for `states-residue`: the moves are best, the residues satisfy their equations, and the pivots have inverses -/

namespace States
open Residue

/-- A proof by `states-value` of these bounds, with the claim's profile. -/
structure Interval where
  lower : Extended
  upper : Extended
  evidence : ValueEvidence

structure ModularEvidence where
  /-- The node at each place of the order of elimination, and the place of each node. -/
  order : Nat → Nat
  place : Nat → Nat
  bounds : Option Interval

inductive ResidueEvidence
  | modular (e : ModularEvidence)
  | exact (value : Rat) (e : ValueEvidence)

variable {g : Game} {p : Profile} {endless : Endless} {M v : Nat} {r x time : Nat → Rat} {e : ModularEvidence}

/-- The step of the node at a place, which leads to places. -/
def ModularEvidence.step (e : ModularEvidence) (g : Game) (p : Profile) (k : Nat) : Step :=
  let d := g.kept p (e.order k)
  { d with next := fun j => e.place (d.next j) }

def Step.terms (d : Step) (M : Nat) : Row := (List.range d.size).map fun k => (d.next k, residue M (d.odds k))

theorem Step.terms_null {d : Step} {z : Nat → Rat} (large : 2 ≤ M) (odds : ∀ k < d.size, Reduces M (d.odds k))
    (hz : ∀ j, Whole M (z j)) : Null M (d.mean z - worth z (d.terms M)) := by
  rw [Step.mean, sparseMean_eq, Step.terms]
  generalize d.size = n at odds
  induction n with
  | zero => exact Null.zero.of Rat.sub_self
  | succ n ih =>
    rw [Nat.forall_lt_succ_right] at odds
    refine ((ih odds.1).add ((odds.2.null large).mul (hz (d.next n)))).of ?_
    simp only [sum_succ, List.range_succ, List.map_append, List.map, worth_append, worth]
    clear ih odds; grind

def checkEquations (g : Game) (p : Profile) (M : Nat) (residues : Nat → Nat) (e : ModularEvidence) : Verdict :=
  need (∀ v < g.size, e.place v < g.size ∧ e.order (e.place v) = v) "the order lacks a node" <|
  (Verdict.all g.size fun k =>
    let (v, d) := (e.order k, e.step g p k)
    let worth := (g.node v).pay 0 + d.mean fun j => residues (e.order j)
    need (∀ j < d.size, Reduces M (d.odds j)) s!"a probability at node {v} has no residue" <|
    need (Reduces M worth ∧ residue M worth = residues v) s!"the residue of node {v} is not that of its step" .accepted).and <|
  eliminate M (fun k => (e.step g p k).terms M) g.size {}

theorem equations_sound {residues} (large : 2 ≤ M) (checked : checkEquations g p M residues e = .accepted) :
    (∃ time, Solves (g.kept p) g.size (fun _ => 1) time) ∧
    ∃ x, Solves (g.kept p) g.size (fun v => (g.node v).pay 0) x ∧ ∀ v < g.size, HasResidue (x v) M (residues v) := by
  simp only [checkEquations, need_accepted, Verdict.and_accepted, Verdict.all_accepted, and_true] at checked
  obtain ⟨placed, each, eliminated⟩ := checked
  have odds k hk j hj := (Reduces.null large ((each k hk).1 j hj)).whole
  have pivots k hk := eliminate_sound large (fun k hk _ => Step.terms_null large (each k hk).1) g.size {} (Nat.zero_add _)
    eliminated (fun _ _ => nofun) k hk (Nat.zero_le _)
  have byNode {b x : Nat → Rat} (solves : Solves (e.step g p) g.size (fun k => b (e.order k)) x) :
      Solves (g.kept p) g.size b fun v => x (e.place v) := fun v hv => by
    simpa only [ModularEvidence.step, Step.mean, (placed v hv).2] using solves _ (placed v hv).1
  obtain ⟨time, _, lasts, _⟩ := solvable odds pivots (fun _ => 1) (fun _ => 0) (fun _ _ => .nat 1) fun _ => .nat 0
  obtain ⟨x, solves, near⟩ := lifts odds pivots (b := fun k => (g.node (e.order k)).pay 0) (r := fun k => residues (e.order k))
    fun k hk => (each k hk).2.2 ▸ Reduces.null large (each k hk).2.1
  refine ⟨⟨_, byNode (b := fun _ => 1) lasts⟩, _, byNode (b := fun v => (g.node v).pay 0) solves, fun v hv => ?_⟩
  have := (near (e.place v)).hasResidue large ((each _ (placed v hv).1).2.2 ▸ Nat.mod_lt _ (by omega))
  rwa [(placed v hv).2] at this

/-- What the mover is sure of after the chosen edge is at least what she can hope for after the other. -/
def ValueEvidence.parted (e : ValueEvidence) (minimize : Bool) (mover chosen other : Nat) : Bool :=
  let (own, rival) := if (mover == 0) = minimize then (e.upper, e.lower) else (e.lower, e.upper)
  0 ≤ (own.values chosen).number + (rival.values other).number

abbrev Bound.IsFinite (b : Bound) (size : Nat) : Prop := ∀ v < size, b.values v = .finite (b.values v).number

def checkMoves (g : Game) (endless : Endless) (p : Profile) : Option Interval → Verdict
  | none => need (g.Admits p ∧ ∀ v < g.size, g.Parts p (fun _ _ _ => false) v) "a move matters, and there are no bounds" .accepted
  | some ⟨lower, upper, e⟩ => (checkValue g endless ⟨p, lower, upper⟩ e).and <|
    need (e.lower.IsFinite g.size ∧ e.upper.IsFinite g.size ∧ e.upper.scale = e.lower.scale)
      "the bounds must be finite, and have one scale" <|
    need (∀ v < g.size, g.Parts p (e.parted g.minimize) v) "the bounds do not part a chosen move from another" .accepted

theorem Bound.IsFinite.bounds {b : Bound} {free pay} (finite : b.IsFinite g.size)
    (checked : checkBound g p free pay endless b = .accepted) :
    g.Bounds p free endless (fun v => b.scale * pay v) fun v => (b.values v).number := by
  simp only [checkBound, need_accepted, Verdict.all_accepted] at checked
  refine ⟨b.level, b.rank, fun v hv a ha => ?_⟩
  have node := checked.2 v hv
  rw [finite v hv] at node
  simp only [reduceCtorEq, if_false, need_accepted, Verdict.all_accepted, and_true] at node
  obtain ⟨⟨closed, survives⟩, ranked⟩ := node.2 a ha
  exact ⟨fun k hk used => (closed k hk used).1,
    (survives.resolve_left fun ⟨k, hk, used, e⟩ => nomatch e.symm.trans (finite _ (closed k hk used).1)).2, ranked⟩

theorem Game.Reaches.ofStopping {mustStop : Bool} {s h c} (reaches : g.Reaches s r (if mustStop then .minusInf else endless) h v c) :
    g.Reaches s r endless h v c :=
  match mustStop, endless with
  | false, _ | true, .minusInf => reaches
  | true, .paid => reaches.2
  | true, .inf => fun _ => reaches.2

theorem _root_.Residue.Solves.mul {step n} (solves : Solves step n r x) (c : Rat) : Solves step n (c * r ·) (c * x ·) :=
  fun i hi => by rw [Step.mean_mul, ← Rat.mul_add, ← solves i hi]

theorem _root_.Residue.Solves.neg {step n} (solves : Solves step n r x) : Solves step n (-r ·) (-x ·) := by
  simpa only [Rat.neg_mul, Rat.one_mul] using solves.mul (-1)

theorem moves_sound {bounds} (checked : checkMoves g endless p bounds = .accepted)
    (lasts : Solves (g.kept p) g.size (fun _ => 1) time) (solves : Solves (g.kept p) g.size (fun v => (g.node v).pay 0) x) :
    g.Admits p ∧ ∀ h, ∀ v < g.size, g.IsWorth endless p h v (x v) := by
  rcases bounds with _ | ⟨_, _, e⟩
  all_goals simp only [checkMoves, checkValue, checkSide, need_accepted, Verdict.and_accepted, and_true] at checked
  · have S : Settled g p _ time := ⟨checked.1, checked.2, lasts⟩
    exact ⟨S.ok, fun h v hv =>
      ⟨fun _ hs _ below => .ofStopping (mustStop := true) ((S.bounds_alone solves).reaches S.ok hs h hv below),
       fun _ hs _ below => .ofStopping (mustStop := true) ((S.bounds_alone solves.neg).reaches S.ok hs h hv below)⟩⟩
  · obtain ⟨⟨ok, ⟨_, lower⟩, _, upper⟩, ⟨low, high, scale⟩, parts⟩ := checked
    have S : Settled g p _ time := ⟨ok, parts, lasts⟩
    have positive := (need_accepted.1 lower).1
    have lower := low.bounds lower
    have upper := scale ▸ high.bounds upper
    have scaled := solves.mul e.lower.scale
    have negated := solves.neg.mul e.lower.scale
    refine ⟨ok, fun h v hv => ⟨fun _ hs _ below => ?_, fun _ hs _ below => ?_⟩⟩
    · refine .ofStopping (.unscale positive (S.reaches scaled lower (fun chosen hc other apart => ?_) hs h hv
        (Rat.mul_lt_mul_of_pos_left below positive)))
      have := S.le_solution negated upper hc
      have apart : 0 ≤ (e.upper.values chosen).number + (e.lower.values other).number := by
        revert apart; cases g.minimize <;> exact of_decide_eq_true
      clear low high parts; grind
    · refine .ofStopping (.unscale positive (S.reaches negated upper (fun chosen hc other apart => ?_) hs h hv
        (Rat.mul_lt_mul_of_pos_left below positive)))
      have := S.le_solution scaled lower hc
      have apart : 0 ≤ (e.lower.values chosen).number + (e.upper.values other).number := by
        revert apart; cases g.minimize <;> exact of_decide_eq_true
      clear low high parts; grind

def checkResidue (g : Game) (endless : Endless) (c : ResidueClaim) (e : ResidueEvidence) : Verdict :=
  need (2 ≤ c.modulus) "the modulus is less than 2" <|
  match e, c.each with
  | .exact x e, none =>
    need (Reduces c.modulus x ∧ residue c.modulus x = c.residue) "the value does not have the claimed residue" <|
    checkValue g endless ⟨c.profile, .finite x, .finite x⟩ e
  | .modular e, some residues =>
    need (residues 0 = c.residue) "the residue at the start is not the claimed one" <|
    (checkMoves g endless c.profile e.bounds).and (checkEquations g c.profile c.modulus residues e)
  | _, _ => .rejected "the residues of the nodes go with modular evidence, and with no other"

theorem residue_sound (g : Game) (endless : Endless) (c : ResidueClaim) (e : ResidueEvidence)
    (h : checkResidue g endless c e = .accepted) : ResidueHolds g endless c := by
  obtain ⟨large, h⟩ := need_accepted.1 h
  unfold ResidueHolds
  split at h
  next x e none _ =>
    obtain ⟨⟨reduces, same⟩, value⟩ := need_accepted.1 h
    obtain ⟨ok, worth⟩ := value_sound _ _ _ _ value
    exact ⟨ok, ⟨x, worth, same ▸ (reduces.null large).hasResidue large (Nat.mod_lt _ (by omega))⟩, none ▸ nofun⟩
  next e residues given _ =>
    simp only [need_accepted, Verdict.and_accepted] at h
    obtain ⟨⟨_, lasts⟩, x, solves, each⟩ := equations_sound large h.2.2
    obtain ⟨ok, worth⟩ := moves_sound h.2.1 lasts solves
    exact ⟨ok, ⟨x 0, worth [] 0 ok.1, h.1 ▸ each 0 ok.1⟩, given ▸ fun | _, rfl, h, v, hv => ⟨x v, worth h v hv, each v hv⟩⟩
  · contradiction

end States
