//! Trees of three or more players, in which a subgame may have only irrational equilibria.

use super::stage::{self, Precision};
use super::{Solution, perfect_recall, subgames};
use crate::float::to_f64;
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Stage, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof, table};
use crate::search::Watch;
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

/// An equilibrium in fractions of a subgame in which three or more players move, and which cannot be cut further.
pub fn equilibrium(stage: &Stage, precision: Precision, watch: &Watch) -> Result<Solution<Number>> {
    if precision == Precision::Doubles {
        let profile = players::fast_tree(&stage.tree)?;
        let profile = profile.iter().map(|strategy| stage::exactly(strategy)).collect::<Result<_>>()?;
        return Ok((subgames::payoffs(stage, &profile), profile));
    }
    let (table::Claim { payoffs, strategies }, is_rational) = players::solve_stage(&stage.tree, watch)?;
    require!(
        is_rational,
        Error::NoAnswer(
            "the equilibrium that was found is irrational, and this question is answered only in fractions \
             (--concept subgame-perfect encloses one)"
                .into()
        )
    );
    Ok((payoffs, strategies))
}
