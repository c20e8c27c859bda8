//! Trees of three or more players, in which a subgame may have only irrational equilibria.

use super::common::perfect_recall;
use super::stage::{self, Precision};
use super::subgames;
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Subgames, Tree};
use crate::kernel::proof::tree::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof, table};
use crate::numeric::float::to_f64;
use crate::request::search::Watch;
use crate::solve::players;

/// A subgame-perfect equilibrium. Once a subgame is irrational, the rest is solved on its rounded payoffs, and the
/// whole profile is then only a guess at one that can be enclosed.
pub fn prove(tree: Tree, watch: &Watch) -> Result<Proof> {
    let (sequences, mut is_exact) = (perfect_recall(&tree)?, true);
    let subgames = Subgames::of(&tree, &sequences);
    let has_one_stage = subgames.roots().nth(1).is_none() && !subgames.roots().all(|it| subgames.is_one_move(it));
    if has_one_stage && (0..tree.players.len()).all(|player| sequences.length(player) > 0) {
        return players::prove_tree(tree, None, watch);
    }
    let (payoffs, strategies) = subgames::solve(&subgames, watch, |stage| {
        if stage.movers.len() <= 2 {
            return stage::equilibrium(stage, Precision::Exact, watch);
        }
        let (table::Claim { payoffs, strategies }, is_rational) = players::solve_stage(&stage.tree, watch)?;
        is_exact &= is_rational;
        Ok((payoffs, strategies))
    })?;
    if !is_exact {
        return players::prove_tree(tree, Some(strategies.iter().flatten().map(to_f64).collect()), watch);
    }
    let claim = Claim { payoffs, strategies, subgame_perfect: true };
    Ok(Document::<TreeEquilibrium>::new(tree, claim, NoEvidence {}).into())
}
