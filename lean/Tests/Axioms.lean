import Lean
import Tests.FalseAverages
import Tests.FalseClaims
import Tests.FalseCommitments
import Tests.FalseImpartial
import Tests.FalseResidues

/-! # What the theorems rest on

This prints the axioms of each main theorem. It fails if any declaration uses another axiom than Lean's three, which
catches `sorry` and `native_decide` too, or if the compiler may run other code for it than the theorems speak of. -/

open Lean

def standard := [``propext, ``Classical.choice, ``Quot.sound]

def headlines := [``Proof.sound, ``Hagar.sound, ``Pirates.sound, ``Pirates.unique, ``GreaterThan.sound,
  ``GreaterThan.fraction_sound, ``GreaterThan.round_sound, ``Table.sound, ``Table.value, ``Correlated.sound, ``Tree.sound,
  ``AllEquilibria.sound, ``PureEquilibria.sound, ``Dominance.sound, ``Maximin.sound, ``Commitment.sound,
  ``Repeated.sound, ``Parametric.sound, ``StrategicForm.sound, ``BayesianCommitment.sound,
  ``States.acyclic_sound, ``States.value_sound, ``States.equilibrium_sound, ``States.average_sound, ``States.residue_sound,
  ``Impartial.sound, ``Impartial.sprague_grundy, ``Octal.sound, ``Octal.guy_smith]

run_meta do
  let env ← getEnv
  let mut count := 0
  for module in env.header.moduleNames, data in env.header.moduleData do
    unless module.getRoot ∈ [`Equiproof, `Tests] do continue
    for info in data.constants do
      let name := info.name
      count := count + 1
      for used in ← collectAxioms name do
        unless used ∈ standard do logError m!"{name} rests on the axiom {used}"
      if (Compiler.getImplementedBy? env name).isSome || isExtern env name || Compiler.hasCSimpAttribute env name ||
          info matches .opaqueInfo _ then
        logError m!"{name} lets the compiler run code that no theorem speaks of"
  for name in headlines do IO.println s!"{name}: {(← collectAxioms name).qsort Name.lt}"
  IO.println s!"Looked at {count} declarations."
