import Equiproof.AllEquilibria.Check
import Equiproof.Average.Check
import Equiproof.BayesianCommitment.Check
import Equiproof.Commitment.Check
import Equiproof.Correlated.Check
import Equiproof.Cycles.Check
import Equiproof.Dominance.Check
import Equiproof.GreaterThan.Check
import Equiproof.Hagar.Check
import Equiproof.Maximin.Check
import Equiproof.Octal.Check
import Equiproof.Parametric.Check
import Equiproof.Pirates.Check
import Equiproof.Pirates.Unique
import Equiproof.Pure.Check
import Equiproof.Repeated.Check
import Equiproof.Residue.Check
import Equiproof.States.Acyclic
import Equiproof.StrategicForm.Check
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
  | allEquilibria (g : Table.Game) (list : List Table.Claim) (complete : Bool) (e : AllEquilibria.Evidence)
  | pure (g : Table.Game) (listed : List Nat)
  | dominance (g : Table.Game) (weak : Bool) (rounds : List (List Dominance.Removal)) (e : List (List Dominance.Belief))
  | maximin (g : Table.Game) (c : Table.Claim) (threats : Nat → Nat → Rat)
  | commitment (g : Table.Game) (c : Commitment.Claim) (e : Nat → Commitment.Response)
  | correlated (g : Table.Game) (c : Correlated.Claim) (e : Correlated.Evidence)
  | repeated (g : Repeated.Game) (deviation : Option Repeated.Deviation) (values : Nat → Nat → Rat)
  | parametric (g : Parametric.Family) (range : Parametric.Span) (pieces : List (Parametric.Span × Parametric.Answer))
    (e : Nat → Parametric.Evidence)
  | strategicForm (t : Tree.Game) (about : Proof)
  | tree (g : Tree.Game) (c : Tree.Claim)
  | bayesianCommitment (g : Tree.Game) (c : BayesianCommitment.Claim) (e : BayesianCommitment.Cases)
  | acyclic (g : States.Game) (c : States.Claim) (e : States.AcyclicEvidence)
  | value (g : States.Game) (endless : States.Endless) (c : States.ValueClaim) (e : States.ValueEvidence)
  | equilibrium (g : States.Game) (endless : States.Endless) (c : States.Claim) (e : Nat → States.Share)
  | average (g : States.Game) (isState : Nat → Bool) (c : States.AverageClaim) (e : States.AverageEvidence)
  | residue (g : States.Game) (endless : States.Endless) (c : States.ResidueClaim) (e : States.ResidueEvidence)
  | grundy (g : Impartial.Game) (c : Impartial.Claim) (rank : Nat → Nat)
  | octal (g : Octal.Game) (c : Octal.Claim)

/-- The game, if it is a table. -/
def Proof.table? : Proof → Option Table.Game
  | table g _ | allEquilibria g .. | pure g _ | dominance g .. | maximin g .. | commitment g .. | correlated g .. => some g
  | _ => none

def Proof.Holds : Proof → Prop
  | hagar g c _ => Hagar.Holds g c
  | pirates g c _ => Pirates.Holds g c
  | greaterThan g calls payoffs => GreaterThan.Holds g calls payoffs
  | fraction g f payoffs replies v => GreaterThan.FractionHolds g f payoffs replies v
  | round g secret calls scores => GreaterThan.RoundHolds g secret calls scores
  | table g c => Table.Holds g c ∧ (g.ConstantSum → Table.IsValue g c.strategies (c.payoffs 0))
  | allEquilibria g list complete _ => AllEquilibria.Holds g list complete ∧
    (g.ConstantSum → ∀ c ∈ list, Table.IsValue g c.strategies (c.payoffs 0))
  | pure g listed => PureEquilibria.Holds g listed
  | dominance g weak rounds _ => Dominance.Holds g weak rounds
  | maximin g c _ => Maximin.Holds g c
  | commitment g c _ => Commitment.Holds g c
  | correlated g c _ => Correlated.Holds g c
  | repeated g deviation values => Repeated.Holds g (values · 0) deviation
  | parametric g range pieces _ => Parametric.Holds g range pieces
  | strategicForm t about => (∃ g, about.table? = some g ∧ StrategicForm.Holds t g) ∧ about.Holds
  | tree g c => Tree.Holds g c
  | bayesianCommitment g c _ => BayesianCommitment.Holds g c
  | acyclic g c _ => States.AcyclicHolds g c
  | value g endless c _ => States.ValueHolds g endless c
  | equilibrium g endless c _ => States.EquilibriumHolds g endless c
  | average g isState c _ => States.AverageHolds g isState c
  | residue g endless c _ => States.ResidueHolds g endless c
  | grundy g c _ => Impartial.Holds g c
  | octal g c => Octal.Holds g c

def Proof.check : Proof → Verdict
  | hagar g c e => Hagar.check g c e
  | pirates g c e => Pirates.check g c e
  | greaterThan g calls payoffs => GreaterThan.check g calls payoffs
  | fraction g f payoffs replies v => GreaterThan.checkFraction g f payoffs replies v
  | round g secret calls scores => GreaterThan.checkRound g secret calls scores
  | table g c => Table.check g c
  | allEquilibria g list complete e => AllEquilibria.check g list complete e
  | pure g listed => PureEquilibria.check g listed
  | dominance g weak rounds e => Dominance.check g weak rounds e
  | maximin g c threats => Maximin.check g c threats
  | commitment g c e => Commitment.check g c e
  | correlated g c e => Correlated.check g c e
  | repeated g deviation values => Repeated.check g deviation values
  | parametric g range pieces e => Parametric.check g range pieces e
  | strategicForm t about => (StrategicForm.checkTable t about.table?).and about.check
  | tree g c => Tree.check g c
  | bayesianCommitment g c e => BayesianCommitment.check g c e
  | acyclic g c e => States.checkAcyclic g c e
  | value g endless c e => States.checkValue g endless c e
  | equilibrium g endless c e => States.checkEquilibrium g endless c e
  | average g isState c e => States.checkAverage g isState c e
  | residue g endless c e => States.checkResidue g endless c e
  | grundy g c rank => Impartial.check g c rank
  | octal g c => Octal.check g c

theorem Proof.sound : ∀ proof : Proof, proof.check = .accepted → proof.Holds
  | hagar g c e, h => Hagar.sound g c e h
  | pirates g c e, h => Pirates.sound g c e h
  | greaterThan g calls payoffs, h => GreaterThan.sound g calls payoffs h
  | fraction g f payoffs replies v, h => GreaterThan.fraction_sound g f payoffs replies v h
  | round g secret calls scores, h => GreaterThan.round_sound g secret calls scores h
  | table g c, h => ⟨Table.sound g c h, Table.value g c (Table.sound g c h)⟩
  | allEquilibria g list complete e, h =>
    have holds := AllEquilibria.sound g list complete e h
    ⟨holds, fun constant c mem => Table.value g c (holds.2.1 c mem).1 constant⟩
  | pure g listed, h => PureEquilibria.sound g listed h
  | dominance g weak rounds e, h => Dominance.sound g weak rounds e h
  | maximin g c threats, h => Maximin.sound g c threats h
  | commitment g c e, h => Commitment.sound g c e h
  | correlated g c e, h => Correlated.sound g c e h
  | repeated g deviation values, h => Repeated.sound g deviation values h
  | parametric g range pieces e, h => Parametric.sound g range pieces e h
  | strategicForm t about, h => (Verdict.and_accepted.1 h).imp (StrategicForm.table_sound t _) about.sound
  | tree g c, h => Tree.sound g c h
  | bayesianCommitment g c e, h => BayesianCommitment.sound g c e h
  | acyclic g c e, h => States.acyclic_sound g c e h
  | value g endless c e, h => States.value_sound g endless c e h
  | equilibrium g endless c e, h => States.equilibrium_sound g endless c e h
  | average g isState c e, h => States.average_sound g isState c e h
  | residue g endless c e, h => States.residue_sound g endless c e h
  | grundy g c rank, h => Impartial.sound g c rank h
  | octal g c, h => Octal.sound g c h
