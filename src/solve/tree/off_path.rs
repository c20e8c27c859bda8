//! Sensible play at the information sets that a player's own strategy avoids.
//!
//! Any action there keeps the equilibrium, but a reader stumbles on "holding the king, fold".

use crate::kernel::budget::Budget;
use crate::kernel::check::tree::{Reply, position_of_largest};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;

/// Mending costs as much as a check, and nobody reads the whole answer to a larger tree.
const MOST_NODES: usize = 5_000;

/// Puts a best reply at each such set. No payoff changes, whatever the other players do.
pub fn mend(tree: &Tree, sequences: &Sequences, profile: &mut [Vec<Number>], budget: &mut Budget) -> Result<()> {
    if tree.nodes.len() > MOST_NODES {
        return Ok(());
    }
    budget.allow_for(profile.iter().flatten());
    for player in 0..profile.len() {
        let worth = Reply::to(tree, sequences, profile, player, budget)?.worth;
        let strategy = &mut profile[player];
        let mut played = vec![true; strategy.len() + 1];
        for (set, _) in tree.sets_of(player) {
            let (entries, arrives) = (sequences.entries(set), played[sequences.parent(set)]);
            if !arrives {
                strategy[entries.clone()].fill(Number::ZERO);
                strategy[entries.start + position_of_largest(&worth[entries.clone()], budget)?] = Number::ONE;
            }
            entries.for_each(|entry| played[entry + 1] = arrives && !strategy[entry].is_zero());
        }
    }
    Ok(())
}
