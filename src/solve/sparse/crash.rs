//! A first basis: a pure strategy for each player.

use super::program::{Supports, ZeroSum};
use super::real::Real;
use super::sequence_form::Choice;
use crate::exact::sparse::{Doubles, Entry};

/// How often the rival is thought to stray from his strategy, which decides her play wherever he never comes.
const TREMBLE: f64 = 1e-9;

/// The rival's best reply to random play, and her best reply to that. The second makes the basis dual feasible.
pub fn crash(game: &ZeroSum, player: usize) -> Supports {
    let rival = 1 - player;
    let rivals = best_reply(game, rival, &plan(game, player, |_, actions| 1.0 / actions));
    let trembling = plan(game, rival, |sequence, actions| f64::from(rivals[sequence]) + TREMBLE / actions);
    let mut supports = [best_reply(game, player, &trembling), rivals];
    supports.rotate_left(player);
    supports
}

/// `chance` is told the sequence that an action ends, and how many actions there are to choose from.
fn plan(game: &ZeroSum, player: usize, chance: impl Fn(usize, f64) -> f64) -> Vec<f64> {
    let mut plan = vec![1.0];
    for Choice { parent, sequences } in &game.choices[player].0 {
        let reach = plan[*parent];
        plan.extend(sequences.clone().map(|sequence| reach * chance(sequence, sequences.len() as f64)));
    }
    plan
}

/// The empty sequence, and the best one at each information set.
fn best_reply(game: &ZeroSum, player: usize, rivals_plan: &[f64]) -> Vec<bool> {
    let earned = |(other, paid): &Entry<_>| Doubles.quotient(paid, &game.scale) * rivals_plan[*other as usize];
    let mut worth: Vec<f64> = game.payoffs[player].iter().map(|row| row.iter().map(earned).sum()).collect();
    let mut support = vec![false; worth.len()];
    support[0] = true;
    for Choice { parent, sequences } in game.choices[player].0.iter().rev() {
        let best = sequences.clone().max_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or(sequences.start);
        support[best] = true;
        worth[*parent] += worth[best];
    }
    support
}
