//! A crash basis: a pure strategy for each player, guided by a few rounds of CFR+ (Tammelin, "Solving large imperfect
//! information games using CFR+", 2014).

use super::matrices::{Choice, Choices};
use super::program::ZeroSum;
use crate::numeric::sparse::Lists;
use crate::numeric::{DOUBLES, Real};

/// More rounds save no more pivots.
const MOST_ROUNDS: usize = 16;
/// A small game takes few pivots anyway, so it gets fewer rounds.
const SEQUENCES_PER_ROUND: usize = 32;
/// The second player's probability of a mistake, which decides the first player's moves off the path of play.
const TREMBLE: f64 = 1e-9;

/// The sequences of the second player's best response to the first player's approximate optimum, and of the first
/// player's best response to that, which makes the basis dual feasible.
pub fn crash(game: &ZeroSum) -> [Vec<bool>; 2] {
    let [mut own, mut rival] = [0, 1].map(|player| Learner::new(game, player));
    for round in 1..=MOST_ROUNDS.min(game.sequences() / SEQUENCES_PER_ROUND) {
        let weight = (round * round) as f64;
        own.learn(&rival.plan, weight);
        rival.learn(&own.plan, weight);
    }
    let reply = rival.best_response(&own.total);
    let mut plan = vec![1.0];
    for Choice { parent, sequences } in &rival.choices.0 {
        let reach = plan[*parent];
        plan.extend(reply[sequences.clone()].iter().map(|&played| reach * f64::from(played)));
    }
    let tremble = TREMBLE / rival.total[0];
    plan.iter_mut().zip(&rival.total).for_each(|(weight, total)| *weight += tremble * total);
    [own.best_response(&plan), reply]
}

/// A player who takes each action in proportion to its regret. All lists are by sequence.
struct Learner<'a> {
    choices: &'a Choices,
    payoffs: Lists<f64>,
    regrets: Vec<f64>,
    behaviour: Vec<f64>,
    plan: Vec<f64>,
    /// A weighted sum of the plans so far, which tends to a multiple of an optimal one.
    total: Vec<f64>,
}

impl<'a> Learner<'a> {
    fn new(game: &'a ZeroSum, player: usize) -> Self {
        let choices = &game.choices[player];
        let payoffs = game.payoffs[player].map(|payoff| DOUBLES.quotient(payoff, &game.scale));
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
                let probability = if all > 0.0 { self.regrets[sequence] / all } else { 1.0 / sequences.len() as f64 };
                self.behaviour[sequence] = probability;
                self.plan[sequence] = self.plan[*parent] * probability;
            }
        }
        self.total.iter_mut().zip(&self.plan).for_each(|(total, now)| *total += weight * now);
    }

    /// The empty sequence, and the best one at each information set.
    fn best_response(&self, rival: &[f64]) -> Vec<bool> {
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
