//! Chooses the moves that an equilibrium's plans leave open, so that it is subgame perfect if that can be had.
//!
//! A player who avoids a subgame is free in it, and the other may be bound by his plan. The free player tries her
//! part of each extreme equilibrium there: if any strategy of hers is in equilibrium with his, one of those is.

use super::combine::{Keep, Play, combine};
use super::extremes::StageLists;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Profile, Stage, Subgames};
use crate::kernel::number::Number;
use crate::kernel::proof::table;
use crate::request::search::Watch;
use crate::solve::tree::best_response::Responses;
use crate::solve::tree::subgames::{filled, payoffs, write_into};

/// The most continuations that are tried in one subgame.
const MOST_WAYS: usize = 256;

/// `part` is an equilibrium of `whole`, the tree as one stage.
pub fn fill(subgames: &Subgames, whole: &Stage, part: &Profile, lists: &mut StageLists) -> Result<table::Claim> {
    let Subgames { tree, sequences, .. } = *subgames;
    let mut profile = filled(sequences, tree.players.len(), Number::ZERO);
    write_into(&mut profile, sequences, whole, part);
    // By player and sequence, whether she may make all its moves.
    let mut is_made: Vec<Vec<bool>> = profile.iter().map(|strategy| vec![true; strategy.len() + 1]).collect();
    for (player, is_made) in is_made.iter_mut().enumerate() {
        for (set, _) in tree.sets_of(player) {
            let arrives = is_made[sequences.parent(set)];
            sequences.entries(set).for_each(|entry| is_made[entry + 1] = arrives && !profile[player][entry].is_zero());
        }
    }

    let (mut ways, _) = combine(subgames, Keep::ByPayoffs(MOST_WAYS), &Watch::default(), |root, stage, given| {
        let is_free = [0, 1].map(|seat| {
            let first = stage.tree.sets_of(seat).next().map(|(set, _)| stage.sets[set]);
            first.is_some_and(|set| !is_made[stage.movers[seat]][sequences.parent(set)])
        });
        let (mut planned, responses) = (stage.part_of(sequences, &profile), Responses::of(stage)?);
        let mut parts = if is_free.contains(&true) { lists.of(root, stage, given)? } else { Vec::new() };
        for seat in 0..2 {
            if is_free[seat] {
                responses.respond(&mut planned, seat, |_| true);
            } else {
                parts.iter_mut().for_each(|part| part[seat].clone_from(&planned[seat]));
            }
        }
        // The best response goes first, as the fallback where nothing is an equilibrium.
        let play = |mut part: Profile| {
            responses.fill_avoided_sets(&mut part);
            Play { is_equilibrium: responses.is_equilibrium(&part, &payoffs(stage, &part)), part }
        };
        Ok([planned].into_iter().chain(parts).map(play).collect())
    })?;
    Ok(ways.swap_remove(0))
}
