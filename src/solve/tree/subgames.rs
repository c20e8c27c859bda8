//! Backward induction over subgames (Selten, 1965): each is solved, and then stands as a leaf in the one around it.
//!
//! Many small games cost far less than one large one, and their fractions need no common denominator.

use super::common::{Solution, budget_for};
use crate::kernel::budget::Stack;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Profile, Sequences, Stage, Subgames};
use crate::kernel::number::Number;
use crate::request::search::Watch;

const SUBGAMES_PER_REPORT: usize = 256;

/// A lone move takes the first of its best actions. `solve_stage` gives an equilibrium of any other stage.
pub fn solve(
    subgames: &Subgames,
    watch: &Watch,
    mut solve_stage: impl FnMut(&Stage) -> Result<Solution<Number>>,
) -> Result<Solution<Number>> {
    let Subgames { tree, sequences, .. } = *subgames;
    let (players, nodes) = (tree.players.len(), tree.nodes.len());
    let (mut budget, mut profile) = (budget_for(tree), filled(sequences, players, Number::ZERO));
    let (mut waiting, mut options) = (Stack::default(), Vec::new());
    let mut payoffs: Vec<Number> = (0..players).map(|player| tree.payoff(tree.nodes[0], player).clone()).collect();
    for (done, root) in subgames.roots().rev().enumerate() {
        if done % SUBGAMES_PER_REPORT == 0 && root > 0 {
            watch.go_on("nodes in solved subgames", (nodes - root) as u64, Some(nodes as u64))?;
        }
        if subgames.is_one_move(root) {
            let set = subgames.set_at(root);
            subgames.options(root, &mut waiting, &mut options);
            if let Some(mover) = tree.sets[set].mover() {
                let mut best = mover;
                for other in (mover + players..options.len()).step_by(players) {
                    best = if budget.exceeds_in_passing(&options[other], &options[best])? { other } else { best };
                }
                profile[mover][sequences.entries(set).start + best / players] = Number::ONE;
            }
            subgames.average(root, sequences.mix(tree, &profile, set), &options, &mut payoffs, &mut budget)?;
        } else {
            let stage = subgames.stage(root, &mut waiting)?;
            let (of_movers, part) = solve_stage(&stage)?;
            payoffs = stage.payoffs(&part, &of_movers, &mut budget)?;
            // Payoffs can grow from one subgame to the next, until no checker would take them.
            budget.allow_for(part.iter().flatten());
            payoffs.iter().try_for_each(|payoff| budget.spend_on(payoff.words(), payoff.words()))?;
            write_into(&mut profile, sequences, &stage, &part);
        }
        waiting.put(&payoffs, &mut budget)?;
    }
    Ok((payoffs, profile))
}

/// A list in the shape of a profile, with the same value for each move.
pub fn filled<T: Clone>(sequences: &Sequences, players: usize, value: T) -> Vec<Vec<T>> {
    (0..players).map(|player| vec![value.clone(); sequences.length(player)]).collect()
}

/// Puts what a list gives each move of a stage in that move's place in the whole tree's list.
pub fn write_into<T: Clone>(whole: &mut [Vec<T>], sequences: &Sequences, stage: &Stage, part: &[Vec<T>]) {
    for (own, (set, &original)) in stage.tree.sets.iter().zip(&stage.sets).enumerate() {
        if let Some(seat) = set.mover() {
            let given = &part[seat][stage.sequences.entries(own)];
            whole[stage.movers[seat]][sequences.entries(original)].clone_from_slice(given);
        }
    }
}

/// What each player of a tree expects from a profile.
pub fn payoffs(stage: &Stage, profile: &Profile) -> Vec<Number> {
    let (tree, mut weights) = (&stage.tree, Vec::<Number>::new());
    let mut payoffs = vec![Number::ZERO; tree.players.len()];
    for visit in tree.walk() {
        weights.truncate(visit.depth);
        let step = visit.via.map(|step| &stage.sequences.mix(tree, profile, step.set)[step.action]);
        let weight = weights.last().zip(step).map_or(Number::ONE, |(above, step)| above * step);
        for (player, total) in payoffs.iter_mut().enumerate() {
            *total = &*total + &(&weight * tree.payoff(visit.node, player));
        }
        weights.push(weight);
    }
    payoffs
}
