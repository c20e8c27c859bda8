//! Tables and trees of any number of players.
//!
//! The search runs in doubles. What it finds is made exact, or enclosed, before the checker sees it.

mod exact;
mod list;
mod logit;
mod model;
mod one;
mod refine;
mod supports;

pub use list::prove_all;

use crate::answer::{Answer, Kind};
use crate::kernel::algebra::Bounds;
use crate::kernel::argument::{TableEnclosed, TableEquilibrium, TreeEnclosed, TreeEquilibrium};
use crate::kernel::error::Result;
use crate::kernel::game::mixing::Mixing;
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::Tree;
use crate::kernel::proof::{Document, NoEvidence, Proof, enclosed, table, tree};
use crate::numeric::float::to_f64;
use crate::request::search::Watch;
use exact::{Setting, Solution};
use model::{Model, TableModel, TreeModel};
use refine::{Candidate, Support, refine, trimmed};

/// One equilibrium of a table.
pub fn prove_table(table: Table, watch: &Watch) -> Result<Proof> {
    let model = TableModel::of(&table)?;
    let setting = Setting::anywhere(&table, &model, false, watch);
    let solution = one::of_table(&model, watch, &mut |candidate| setting.settle(candidate))?;
    Ok(table_proof(table, solution))
}

/// One subgame-perfect equilibrium of a tree with perfect recall: next to the flat profile `guess`, if one is there.
pub fn prove_tree(tree: Tree, guess: Option<Vec<f64>>, watch: &Watch) -> Result<Proof> {
    let layout = tree.layout(true)?;
    let setting = Setting { game: &tree, layout: &layout, subgame_perfect: true, reach: 1.0, watch };
    let near = one::small(guess.into_iter()).next().map(|candidate| setting.settle(&candidate)).transpose()?;
    let solution = near.flatten().map_or_else(|| solve_tree(&tree, watch), Ok)?;
    Ok(tree_proof(tree, solution))
}

/// An equilibrium of a tree with perfect recall, and whether it is exact. If not, its numbers are lower bounds.
pub fn solve_stage(tree: &Tree, watch: &Watch) -> Result<(table::Claim, bool)> {
    let Solution { claim, .. } = solve_tree(tree, watch)?;
    let is_exact = claim.is_exact();
    Ok((fractions(claim), is_exact))
}

fn solve_tree(tree: &Tree, watch: &Watch) -> Result<Solution> {
    let model = TreeModel::of(tree, true)?;
    let setting = Setting::anywhere(tree, &model, true, watch);
    one::by_logit(&model, watch, &mut |candidate| setting.settle(candidate))
}

/// Proofs of equilibria near a flat profile of a table. They are made one at a time, until `accept` takes one.
pub fn near_in_table<T>(table: &Table, profile: &[f64], mut accept: impl FnMut(Proof) -> Option<T>) -> Option<T> {
    near(table, &TableModel::of(table).ok()?, profile, |solution| accept(table_proof(table.clone(), solution)))
}

/// As [`near_in_table`], for a tree with perfect recall.
pub fn near_in_tree<T>(tree: &Tree, profile: &[f64], mut accept: impl FnMut(Proof) -> Option<T>) -> Option<T> {
    near(tree, &TreeModel::of(tree, false).ok()?, profile, |solution| accept(tree_proof(tree.clone(), solution)))
}

fn near<T>(
    game: &dyn Mixing,
    model: &dyn Model,
    profile: &[f64],
    mut accept: impl FnMut(Solution) -> Option<T>,
) -> Option<T> {
    let watch = Watch::default();
    let setting = Setting { reach: 1e-3, ..Setting::anywhere(game, model, false, &watch) };
    let mut starts = [1e-9, 1e-6, 1e-3, 1e-2].map(|cutoff| trimmed(model.layout(), profile, cutoff)).to_vec();
    starts.dedup();
    starts.into_iter().filter(|start| start.len() <= one::MAX_ENTRIES).find_map(|start| {
        let candidate = refine(model, start, Support::Free(1e-7), &watch)?;
        accept(setting.settle(&candidate).ok()??)
    })
}

/// The lower bounds of a claim, which are its numbers if it is exact.
fn fractions(claim: enclosed::Claim) -> table::Claim {
    let lows = |bounds: Vec<Bounds>| bounds.into_iter().map(|[low, _]| low).collect();
    table::Claim { strategies: claim.strategies.into_iter().map(lows).collect(), payoffs: lows(claim.payoffs) }
}

fn table_proof(table: Table, Solution { claim, evidence, .. }: Solution) -> Proof {
    match claim.is_exact() {
        true => Document::<TableEquilibrium>::new(table, fractions(claim), NoEvidence {}).into(),
        false => Document::<TableEnclosed>::new(table, claim, evidence).into(),
    }
}

fn tree_proof(tree: Tree, Solution { claim, evidence, .. }: Solution) -> Proof {
    if !claim.is_exact() {
        return Document::<TreeEnclosed>::new(tree, claim, evidence).into();
    }
    let (subgame_perfect, table::Claim { strategies, payoffs }) = (claim.subgame_perfect, fractions(claim));
    Document::<TreeEquilibrium>::new(tree, tree::Claim { payoffs, strategies, subgame_perfect }, NoEvidence {}).into()
}

/// One equilibrium of a table in doubles.
pub fn fast_table(table: &Table) -> Result<Answer<f64>> {
    let model = TableModel::of(table)?;
    let Candidate { profile, .. } = one::of_table(&model, &Watch::default(), &mut |found| Ok(Some(found.clone())))?;
    let strategies = model.layout().by_player(&profile);
    let mut weights = vec![1.0];
    for strategy in &strategies {
        weights = weights.iter().flat_map(|weight| strategy.iter().map(move |own| weight * own)).collect();
    }
    let played = || weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0);
    let payoff = |player| played().map(|(cell, weight)| weight * to_f64(&table.payoff(player, cell))).sum();
    let (payoffs, labels) = (Some((0..strategies.len()).map(payoff).collect()), table.answer_labels());
    Ok(Answer { payoffs, strategies: Some(strategies), labels, ..Answer::about(Kind::of(table)) })
}

/// The strategies of one equilibrium of a tree in doubles.
pub fn fast_tree(tree: &Tree) -> Result<Vec<Vec<f64>>> {
    let model = TreeModel::of(tree, true)?;
    let found = one::by_logit(&model, &Watch::default(), &mut |found| Ok(Some(found.clone())));
    found.map(|candidate| model.layout().by_player(&candidate.profile))
}
