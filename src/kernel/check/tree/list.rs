//! All Nash equilibria of a tree, by way of its strategic form (docs/reference/proofs/tree-equilibria.md).

use std::collections::{HashMap, HashSet};

use super::{Gain, check_equilibrium, check_profile, check_subgames};
use crate::kernel::budget::Budget;
use crate::kernel::check::all_equilibria;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Plan, Sequences, Stage, StrategicForm, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::table;
use crate::kernel::proof::tree::list::{Claim, Evidence};

/// Each entry of a list costs a pass over the tree, however short the entry is.
const COST_OF_NODE: u64 = 100;

/// Each player's realization plan: for each move, the probability that she makes it and all her moves before it.
///
/// Two profiles with the same weights differ only at sets that their own player avoids.
pub type Weights = Vec<Vec<Number>>;

#[derive(Debug)]
pub struct Facts {
    pub tree: super::Facts,
    pub complete: bool,
    /// For each equilibrium, a subgame in which it fails. `None` if it is subgame perfect.
    pub gains: Vec<Option<Gain>>,
    pub weights: Vec<Weights>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ListFault {
    #[error("no equilibrium is listed")]
    Empty,
    #[error("it plays as equilibrium {earlier} does")]
    Repeated { earlier: usize },
    #[error("it does not play as any extreme equilibrium does")]
    NotExtreme,
    #[error("of {extreme} extreme equilibria, the list has only {listed}")]
    Missing { extreme: usize, listed: usize },
}

codes!(ListFault {
    Empty: "tree.list.empty",
    Repeated: "tree.list.repeated",
    NotExtreme: "tree.list.not-extreme",
    Missing: "tree.list.missing"
});

pub fn check(tree: &Tree, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let facts = super::Facts::of(tree, budget)?;
    let sequences = &facts.sequences;
    let (whole, subgames) = (Stage::whole(tree, sequences)?, Subgames::of(tree, sequences));
    let extremes = extremes(&whole, evidence, budget)?;
    let (mut gains, mut all, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
    check_each(tree, sequences, claim, budget, |table::Claim { strategies, payoffs }, budget| {
        check_equilibrium(tree, sequences, payoffs, strategies, budget)?;
        let weights = weights(&whole, sequences, strategies, budget)?;
        require!(extremes.contains(&weights), ListFault::NotExtreme);
        if let Some(earlier) = numbers.insert(weights.clone(), all.len() + 1) {
            return Err(ListFault::Repeated { earlier }.into());
        }
        all.push(weights);
        gains.push(check_subgames(&subgames, strategies, budget, |_, _, _| Ok(()))?.err());
        Ok(())
    })?;
    require!(all.len() == extremes.len(), ListFault::Missing { extreme: extremes.len(), listed: all.len() });
    Ok(Facts { tree: facts, complete: evidence.claim.complete, gains, weights: all })
}

/// Sees that the list has entries and that each is a profile, and hands each to `check`.
pub(super) fn check_each<'a>(
    tree: &Tree,
    sequences: &Sequences,
    claim: &'a Claim,
    budget: &mut Budget,
    mut check: impl FnMut(&'a table::Claim, &mut Budget) -> Result<()>,
) -> Result<()> {
    require!(!claim.equilibria.is_empty(), ListFault::Empty);
    (1..).zip(&claim.equilibria).try_for_each(|(number, entry)| {
        budget.allow_words(entry.strategies.iter().map(Vec::len).sum::<usize>() as u64);
        budget.spend((tree.nodes.len() * tree.players.len()) as u64 * COST_OF_NODE)?;
        check_profile(tree, sequences, &entry.payoffs, &entry.strategies, budget)
            .and_then(|()| check(entry, budget))
            .map_err(|error| error.at(format_args!("equilibrium {number}")))
    })
}

/// Checks a list of extreme equilibria against the stage's strategic form, and gives their weights.
pub(super) fn extremes(stage: &Stage, list: &Evidence, budget: &mut Budget) -> Result<HashSet<Weights>> {
    let movers = stage.movers.len();
    require!(
        movers <= 2,
        Error::Unsupported(format!("this argument is about two players who move, not {movers}").into())
    );
    let StrategicForm { table, plans } = StrategicForm::within(&stage.tree, budget)?;
    all_equilibria::check(&table, &list.claim, &list.evidence, budget).map_err(|it| it.at("in the strategic form"))?;
    let mut of_mix = |seat: usize, mix: &[Number]| weights_of_plans(&stage.sequences, seat, &plans[seat], mix, budget);
    let of_entry = |entry: &table::Claim| (0..2).map(|seat| of_mix(seat, &entry.strategies[seat])).collect();
    list.claim.equilibria.iter().map(of_entry).collect()
}

fn weights_of_plans(
    sequences: &Sequences,
    seat: usize,
    plans: &[Plan],
    mix: &[Number],
    budget: &mut Budget,
) -> Result<Vec<Number>> {
    budget.spend(sequences.length(seat) as u64 * COST_OF_NODE)?;
    let mut weights = vec![Number::ZERO; sequences.length(seat)];
    for (plan, probability) in plans.iter().zip(mix).filter(|(_, probability)| !probability.is_zero()) {
        budget.spend(plan.len() as u64 * COST_OF_NODE)?;
        for entry in plan.iter().map(|step| sequences.entries(step.set).start + step.action) {
            weights[entry] = budget.add(&weights[entry], probability)?;
        }
    }
    Ok(weights)
}

/// The weights within a stage, of a profile of the whole tree.
pub(super) fn weights(
    stage: &Stage,
    whole: &Sequences,
    profile: &[Vec<Number>],
    budget: &mut Budget,
) -> Result<Weights> {
    let mut weights = stage.part_of(whole, profile);
    for (index, set) in stage.tree.sets.iter().enumerate() {
        let Some((seat, before)) = set.mover().zip(stage.sequences.parent(index).checked_sub(1)) else { continue };
        for entry in stage.sequences.entries(index) {
            weights[seat][entry] = budget.mul(&weights[seat][before], &weights[seat][entry])?;
        }
    }
    Ok(weights)
}
