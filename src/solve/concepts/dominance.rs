//! Iterated dominance, in rounds that each remove all that is dominated at their start.

use super::payoffs::best_payoffs;
use super::pearce::{ReducedGame, Verdict};
use crate::kernel::argument::IteratedDominance;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;
use crate::kernel::proof::dominance::{Belief, Claim, Evidence, Removal, remove};
use crate::kernel::proof::sparse::Sparse;
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;

/// Each strategy of a player is compared with each other one.
const MAX_STRATEGIES: usize = 10_000;

pub fn prove(table: Table, weak: bool, watch: &Watch) -> Result<Proof> {
    let (claim, evidence) = iterate(&table, weak, watch)?;
    Ok(Document::<IteratedDominance>::new(table, claim, evidence).into())
}

/// Removes all that is dominated, round by round. [`remove`] applies a round to [`Table::all_strategies`].
pub fn iterate(table: &Table, weak: bool, watch: &Watch) -> Result<(Claim, Evidence)> {
    table.shape.iter().try_for_each(|&count| at_most(count, MAX_STRATEGIES, "strategies of one player"))?;
    let (views, mut left) = (table.views(), table.all_strategies());
    // No removal lowers the best payoff against a profile that is left.
    let best: Vec<_> = views.iter().map(best_payoffs).collect();
    let mut latest: Vec<Vec<Sparse>> = table.shape.iter().map(|&count| vec![Vec::new(); count]).collect();
    let (mut rounds, mut beliefs) = (Vec::new(), Vec::<Vec<Belief>>::new());
    loop {
        let (mut removals, mut held) = (Vec::new(), Vec::new());
        for (player, view) in views.iter().enumerate() {
            let reduced = ReducedGame::new(view, &left, &best[player], weak);
            for &strategy in &left[player] {
                let latest = &mut latest[player][strategy];
                if weak || !reduced.still_has(latest) {
                    watch.go_on("rounds", rounds.len() as u64, None)?;
                    match reduced.judge(strategy, watch)? {
                        Verdict::Justified(weights) => *latest = weights,
                        Verdict::Dominated(by) => {
                            removals.push(Removal { player, strategy, by });
                            // Under strict dominance, the proof holds only each strategy's last belief.
                            if let Some(earlier) = beliefs.last_mut().filter(|_| !weak) {
                                earlier.push(Belief { player, strategy, weights: std::mem::take(latest) });
                            }
                            continue;
                        }
                    }
                }
                held.push((player, strategy));
            }
        }
        held.retain(|_| weak || removals.is_empty());
        let belief =
            |(player, strategy): (usize, usize)| Belief { player, strategy, weights: latest[player][strategy].clone() };
        beliefs.push(held.into_iter().map(belief).collect());
        if removals.is_empty() {
            return Ok((Claim { weak, rounds }, Evidence { beliefs }));
        }
        remove(&removals, &mut left);
        rounds.push(removals);
    }
}
