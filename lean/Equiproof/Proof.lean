import Equiproof.Correlated.Check
import Equiproof.Cycles.Check
import Equiproof.GreaterThan.Check
import Equiproof.Hagar.Check
import Equiproof.Pirates.Check
import Equiproof.Pirates.Unique
import Equiproof.States.Acyclic
import Equiproof.Table.Check
import Equiproof.Tree.Check

/-! # The one function that the program runs, and its theorem -/

/-- A game, a claim about it, and the evidence. -/
inductive Proof
  | hagar (g : Hagar.Game) (c : Hagar.Claim) (e : Hagar.Lottery)
  | pirates (g : Pirates.Game) (c : Pirates.Claim) (e : Pirates.Evidence)
  | greaterThan (g : GreaterThan.Game) (calls : Nat → Nat) (payoffs : Nat → Rat)
  | fraction (g : GreaterThan.Game) (f : Rat) (payoffs : Nat → Rat) (replies : Nat → Nat) (replyValue : Rat)
  | round (g : GreaterThan.Game) (secret : Nat) (calls : List Nat) (scores : Nat → Rat)
  | table (g : Table.Game) (c : Table.Claim)
  | correlated (g : Table.Game) (c : Correlated.Claim) (e : Correlated.Evidence)
  | tree (g : Tree.Game) (c : Tree.Claim)
  | acyclic (g : States.Game) (c : States.Claim) (e : States.AcyclicEvidence)
  | value (g : States.Game) (endless : States.Endless) (c : States.ValueClaim) (e : States.ValueEvidence)
  | equilibrium (g : States.Game) (endless : States.Endless) (c : States.Claim) (e : Nat → States.Share)

def Proof.Holds : Proof → Prop
  | hagar g c _ => Hagar.Holds g c
  | pirates g c _ => Pirates.Holds g c
  | greaterThan g calls payoffs => GreaterThan.Holds g calls payoffs
  | fraction g f payoffs replies v => GreaterThan.FractionHolds g f payoffs replies v
  | round g secret calls scores => GreaterThan.RoundHolds g secret calls scores
  | table g c => Table.Holds g c ∧ (g.ConstantSum → Table.IsValue g c.strategies (c.payoffs 0))
  | correlated g c _ => Correlated.Holds g c
  | tree g c => Tree.Holds g c
  | acyclic g c _ => States.AcyclicHolds g c
  | value g endless c _ => States.ValueHolds g endless c
  | equilibrium g endless c _ => States.EquilibriumHolds g endless c

def Proof.check : Proof → Verdict
  | hagar g c e => Hagar.check g c e
  | pirates g c e => Pirates.check g c e
  | greaterThan g calls payoffs => GreaterThan.check g calls payoffs
  | fraction g f payoffs replies v => GreaterThan.checkFraction g f payoffs replies v
  | round g secret calls scores => GreaterThan.checkRound g secret calls scores
  | table g c => Table.check g c
  | correlated g c e => Correlated.check g c e
  | tree g c => Tree.check g c
  | acyclic g c e => States.checkAcyclic g c e
  | value g endless c e => States.checkValue g endless c e
  | equilibrium g endless c e => States.checkEquilibrium g endless c e

theorem Proof.sound : ∀ proof : Proof, proof.check = .accepted → proof.Holds
  | hagar g c e, h => Hagar.sound g c e h
  | pirates g c e, h => Pirates.sound g c e h
  | greaterThan g calls payoffs, h => GreaterThan.sound g calls payoffs h
  | fraction g f payoffs replies v, h => GreaterThan.fraction_sound g f payoffs replies v h
  | round g secret calls scores, h => GreaterThan.round_sound g secret calls scores h
  | table g c, h => ⟨Table.sound g c h, Table.value g c (Table.sound g c h)⟩
  | correlated g c e, h => Correlated.sound g c e h
  | tree g c, h => Tree.sound g c h
  | acyclic g c e, h => States.acyclic_sound g c e h
  | value g endless c e, h => States.value_sound g endless c e h
  | equilibrium g endless c e, h => States.equilibrium_sound g endless c e h
