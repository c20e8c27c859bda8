//! Subgame perfection: from the leaves up, no player gains within a subgame, given what those inside it pay.

use super::reply::Reply;
use crate::kernel::budget::{Budget, Stack};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Subgames};
use crate::kernel::number::Number;

/// A subgame in which a player has a better response.
#[derive(Debug, Clone)]
pub struct Gain {
    pub root: usize,
    pub player: usize,
    /// What she collects from the root on if she keeps to her strategy, and if she makes the changes.
    pub payoff: Number,
    pub best: Number,
    pub changes: Vec<Move>,
}

/// Each player's payoff if the profile is subgame perfect, and else the last subgame in which it fails.
///
/// `note` is told each subgame's root, and what each player collects from there on.
pub fn check_subgames(
    subgames: &Subgames,
    profile: &[Vec<Number>],
    budget: &mut Budget,
    mut note: impl FnMut(usize, &[Number], &mut Budget) -> Result<()>,
) -> Result<Result<Vec<Number>, Gain>> {
    let Subgames { tree, sequences, .. } = *subgames;
    let (mut waiting, mut options) = (Stack::default(), Vec::new());
    // A tree that is one leaf has no subgame, and keeps these.
    let mut payoffs: Vec<Number> = (0..profile.len()).map(|it| tree.payoff(tree.nodes[0], it).clone()).collect();
    for root in subgames.roots().rev() {
        if subgames.is_one_move(root) {
            let set = subgames.set_at(root);
            let mix = sequences.mix(tree, profile, set);
            subgames.options(root, &mut waiting, &mut options);
            subgames.average(root, mix, &options, &mut payoffs, budget)?;
            if let Some(player) = tree.sets[set].mover()
                && let Some(action) = better_action(mix, &options[player..], profile.len(), budget)?
            {
                let best =
                    budget.add(tree.payoff(tree.nodes[root], player), &options[action * profile.len() + player])?;
                let changes = vec![Move { set, action }];
                return Ok(Err(Gain { root, player, payoff: payoffs.swap_remove(player), best, changes }));
            }
        } else {
            let stage = subgames.stage(root, &mut waiting)?;
            let (part, mut of_movers) = (stage.part_of(sequences, profile), Vec::new());
            for (seat, &player) in stage.movers.iter().enumerate() {
                let Reply { payoff, best, mut changes, .. } =
                    Reply::to(&stage.tree, &stage.sequences, &part, seat, budget)?;
                if budget.compare(&best, &payoff)?.is_gt() {
                    changes.iter_mut().for_each(|change| change.set = stage.sets[change.set]);
                    return Ok(Err(Gain { root, player, payoff, best, changes }));
                }
                of_movers.push(payoff);
            }
            payoffs = stage.payoffs(&part, &of_movers, budget)?;
        }
        note(root, &payoffs, budget)?;
        waiting.put(&payoffs, budget)?;
    }
    Ok(Ok(payoffs))
}

/// The first best action, if one that is played is worse. Every `stride`th option is the mover's.
fn better_action(mix: &[Number], options: &[Number], stride: usize, budget: &mut Budget) -> Result<Option<usize>> {
    let mut best = 0;
    for action in 1..mix.len() {
        if budget.exceeds_in_passing(&options[action * stride], &options[best * stride])? {
            best = action;
        }
    }
    let is_worse = |action: usize| !mix[action].is_zero() && options[action * stride] != options[best * stride];
    Ok((0..mix.len()).any(is_worse).then_some(best))
}
