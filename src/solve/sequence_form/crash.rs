//! A first basis: a pure strategy for each player, guided by a few rounds of regret matching.

use super::matrices::{Choice, Choices};
use super::program::{Supports, ZeroSum};
use super::real::Real;
use crate::numeric::sparse::{Doubles, Lists};

/// More rounds save no more pivots.
const MOST_ROUNDS: usize = 16;
/// A small game takes so few pivots that it earns fewer rounds.
const SEQUENCES_PER_ROUND: usize = 32;
/// How often the rival is thought to stray from his strategy, which decides her play wherever he never comes.
const TREMBLE: f64 = 1e-9;

/// The rival's best reply to her rough optimum, and her best reply to that, which makes the basis dual feasible.
pub fn crash(game: &ZeroSum, player: usize) -> Supports {
    let [mut own, mut rival] = [player, 1 - player].map(|player| Learner::new(game, player));
    for round in 1..=MOST_ROUNDS.min(game.sequences() / SEQUENCES_PER_ROUND) {
        let weight = (round * round) as f64;
        own.learn(&rival.plan, weight);
        rival.learn(&own.plan, weight);
    }
    let reply = rival.best_reply(&own.total);
    let mut plan = vec![1.0];
    for Choice { parent, sequences } in &rival.choices.0 {
        let reach = plan[*parent];
        plan.extend(reply[sequences.clone()].iter().map(|&played| reach * f64::from(played)));
    }
    let tremble = TREMBLE / rival.total[0];
    plan.iter_mut().zip(&rival.total).for_each(|(weight, total)| *weight += tremble * total);
    let mut supports = [own.best_reply(&plan), reply];
    supports.rotate_left(player);
    supports
}

/// A player who takes each action as often as she regrets not having taken it. All lists are by sequence.
struct Learner<'a> {
    choices: &'a Choices,
    payoffs: Lists<f64>,
    regrets: Vec<f64>,
    behaviour: Vec<f64>,
    plan: Vec<f64>,
    /// A weighted sum of her plans so far, which tends to a multiple of an optimal one.
    total: Vec<f64>,
}

impl<'a> Learner<'a> {
    fn new(game: &'a ZeroSum, player: usize) -> Self {
        let choices = &game.choices[player];
        let payoffs = game.payoffs[player].map(|payoff| Doubles.quotient(payoff, &game.scale));
        let all = |value| vec![value; choices.sequences()];
        let mut learner =
            Self { choices, payoffs, regrets: all(0.0), behaviour: all(1.0), plan: all(1.0), total: all(0.0) };
        learner.play(1.0);
        learner
    }

    fn earnings(&self, rival: &[f64]) -> Vec<f64> {
        self.payoffs.iter().map(|row| row.iter().map(|(other, paid)| paid * rival[*other as usize]).sum()).collect()
    }

    fn learn(&mut self, rival: &[f64], weight: f64) {
        let mut worth = self.earnings(rival);
        for Choice { parent, sequences } in self.choices.0.iter().rev() {
            let expected: f64 = sequences.clone().map(|sequence| self.behaviour[sequence] * worth[sequence]).sum();
            for sequence in sequences.clone() {
                self.regrets[sequence] = (self.regrets[sequence] + worth[sequence] - expected).max(0.0);
            }
            worth[*parent] += expected;
        }
        self.play(weight);
    }

    fn play(&mut self, weight: f64) {
        for Choice { parent, sequences } in &self.choices.0 {
            let all: f64 = self.regrets[sequences.clone()].iter().sum();
            for sequence in sequences.clone() {
                let chance = if all > 0.0 { self.regrets[sequence] / all } else { 1.0 / sequences.len() as f64 };
                self.behaviour[sequence] = chance;
                self.plan[sequence] = self.plan[*parent] * chance;
            }
        }
        self.total.iter_mut().zip(&self.plan).for_each(|(total, now)| *total += weight * now);
    }

    /// The empty sequence, and the best one at each information set.
    fn best_reply(&self, rival: &[f64]) -> Vec<bool> {
        let mut worth = self.earnings(rival);
        let mut support = vec![false; worth.len()];
        support[0] = true;
        for Choice { parent, sequences } in self.choices.0.iter().rev() {
            let best = sequences.clone().max_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or(sequences.start);
            support[best] = true;
            worth[*parent] += worth[best];
        }
        support
    }
}
