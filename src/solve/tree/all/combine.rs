//! Backward induction that keeps every way to play each subgame, not just one.

use std::collections::{HashMap, HashSet};

use crate::kernel::error::Result;
use crate::kernel::game::tree::{Profile, Stage, Subgames};
use crate::kernel::number::Number;
use crate::kernel::proof::table;
use crate::request::search::Watch;
use crate::solve::tree::common::budget_for;
use crate::solve::tree::subgames::{filled, payoffs};

/// Which profiles to keep for each subgame, and at most how many.
#[derive(Clone, Copy)]
pub enum Keep {
    All(usize),
    /// One for each list of payoffs, as nothing else matters further up.
    ByPayoffs(usize),
}

/// A profile of one stage.
pub struct Play {
    pub part: Profile,
    /// A profile that is no equilibrium is a fallback, kept only if the subgame has no equilibrium among its plays.
    pub is_equilibrium: bool,
}

/// A way to play a subgame.
struct Way {
    payoffs: Vec<Number>,
    /// Each move of its own stage that is made: the player, the entry of her strategy, and the probability.
    moves: Vec<(usize, usize, Number)>,
    /// For each nested subgame, which of its ways follows.
    inner: Vec<usize>,
}

/// The ways to play the whole tree, and whether none was dropped because of a limit on size or time.
///
/// `plays` is given a subgame's root, its stage, and what the subgames inside it pay. It returns at least one.
pub fn combine(
    subgames: &Subgames,
    keep: Keep,
    watch: &Watch,
    mut plays: impl FnMut(usize, &Stage, &[Number]) -> Result<Vec<Play>>,
) -> Result<(Vec<table::Claim>, bool)> {
    let (Keep::All(most) | Keep::ByPayoffs(most)) = keep;
    let tree = subgames.tree;
    let (mut ways, mut is_whole, mut budget) = (HashMap::<usize, Vec<Way>>::new(), true, budget_for(tree));
    for root in subgames.roots().rev() {
        watch.report("nodes in listed subgames", (tree.nodes.len() - root) as u64, Some(tree.nodes.len() as u64));
        let nested: Vec<&[Way]> = subgames.nested(root).map(|root| &ways[&root][..]).collect();
        let (mut kept, mut failed, mut seen) = (Vec::new(), None, HashSet::new());
        let mut inner = vec![0; nested.len()];
        for tried in 1.. {
            let given: Vec<Number> =
                nested.iter().zip(&inner).flat_map(|(ways, &way)| ways[way].payoffs.clone()).collect();
            let stage = subgames.stage(root, &mut given.iter().cloned())?;
            for Play { part, is_equilibrium } in plays(root, &stage, &given)? {
                budget.allow_for(part.iter().flatten());
                let payoffs = stage.payoffs(&part, &payoffs(&stage, &part), &mut budget)?;
                budget.allow_words(part.iter().map(Vec::len).sum::<usize>() as u64);
                payoffs.iter().try_for_each(|payoff| budget.spend_on(payoff.words(), 1))?;
                let way = Way { payoffs, moves: moves(subgames, &stage, &part), inner: inner.clone() };
                if !is_equilibrium {
                    failed.get_or_insert(way);
                } else if matches!(keep, Keep::All(_)) || seen.insert(way.payoffs.clone()) {
                    kept.push(way);
                }
            }
            // The next combination, as an odometer counts.
            let turning = (0..inner.len()).rfind(|&place| inner[place] + 1 < nested[place].len());
            let is_cut = kept.len() > most || (turning.is_some() && (tried >= most || watch.stopped()));
            is_whole &= !is_cut;
            let Some(place) = turning.filter(|_| !is_cut) else { break };
            inner[place] += 1;
            inner[place + 1..].fill(0);
        }
        kept.truncate(most);
        kept.extend(failed.filter(|_| kept.is_empty()));
        ways.insert(root, kept);
    }
    let count = ways.get(&0).map_or(1, Vec::len);
    Ok(((0..count).map(|way| assemble(subgames, &ways, way)).collect(), is_whole))
}

fn moves(subgames: &Subgames, stage: &Stage, part: &Profile) -> Vec<(usize, usize, Number)> {
    let mut moves = Vec::new();
    for (seat, &player) in stage.movers.iter().enumerate() {
        let entries = stage.tree.sets_of(seat).flat_map(|(set, _)| subgames.sequences.entries(stage.sets[set]));
        let made = entries.zip(&part[seat]).filter(|(_, probability)| !probability.is_zero());
        moves.extend(made.map(|(entry, probability)| (player, entry, probability.clone())));
    }
    moves
}

fn assemble(subgames: &Subgames, ways: &HashMap<usize, Vec<Way>>, way: usize) -> table::Claim {
    let Subgames { tree, sequences, .. } = *subgames;
    let mut strategies = filled(sequences, tree.players.len(), Number::ZERO);
    let Some(whole) = ways.get(&0) else {
        let payoffs = (0..tree.players.len()).map(|player| tree.payoff(tree.nodes[0], player).clone()).collect();
        return table::Claim { strategies, payoffs };
    };
    let mut waiting = vec![(0, way)];
    while let Some((root, way)) = waiting.pop() {
        let Way { moves, inner, .. } = &ways[&root][way];
        moves.iter().for_each(|(player, entry, probability)| strategies[*player][*entry] = probability.clone());
        waiting.extend(subgames.nested(root).zip(inner.iter().copied()));
    }
    table::Claim { strategies, payoffs: whole[way].payoffs.clone() }
}
