//! A first guess from predictive regret matching (Farina, Kroer and Sandholm, "Faster game solving via predictive
//! Blackwell approachability", 2021), which needs only products with the table.
//!
//! It soon tells most played strategies from the rest, and leaves the simplex method the doubtful few.

use multiversion::multiversion;

use super::guess::{Guess, Mixture};
use super::payoffs::Payoffs;
use crate::kernel::error::Result;
use crate::numeric::lp::parametric::typical;
use crate::request::search::Watch;

/// More rounds would cost more than the pivots that they save.
const ROUNDS: u64 = 100;
/// Rows that are transposed together, to fill whole cache lines.
const BAND: usize = 16;

pub fn guess(payoffs: &Payoffs<'_>, watch: &Watch) -> Result<Guess> {
    let [height, width] = payoffs.game.counts;
    // What the column player wins against each row, and the row player against each column.
    let mut by_rows = Vec::with_capacity(height * width);
    let mut by_columns = vec![0.0; height * width];
    for first in (0..height).step_by(BAND) {
        for row in first..height.min(first + BAND) {
            by_rows.extend((0..width).map(|column| (1.5 - payoffs.double(row, column)) as f32));
        }
        for (column, line) in by_columns.chunks_exact_mut(height).enumerate() {
            let band = by_rows[first * width..].chunks_exact(width);
            line[first..].iter_mut().zip(band).for_each(|(place, row)| *place = -row[column]);
        }
    }

    let (mut rows, mut columns) = (Learner::new(height), Learner::new(width));
    for round in 1..=ROUNDS {
        watch.go_on("rounds of regret matching", round, Some(ROUNDS))?;
        let weight = (round * round) as f64;
        rows.learn(&mut columns, &by_columns, weight);
        columns.learn(&mut rows, &by_rows, weight);
    }

    let mut players = [rows, columns].map(Learner::mixture);
    let size = usize::midpoint(players[0].1, players[1].1).clamp(1, height.min(width));
    players.iter_mut().for_each(|(mixture, _)| mixture.support.truncate(size));
    Ok(Guess { players: players.map(|(mixture, _)| mixture) })
}

struct Learner {
    probabilities: Vec<f64>,
    regrets: Vec<f64>,
    /// Weighted sums, over the rounds, of the probabilities, of what each strategy earned, and of the weights.
    all_probabilities: Vec<f64>,
    all_earnings: Vec<f64>,
    all_weights: f64,
}

impl Learner {
    fn new(count: usize) -> Self {
        let zeros = vec![0.0; count];
        Self {
            probabilities: vec![1.0 / count as f64; count],
            regrets: zeros.clone(),
            all_probabilities: zeros.clone(),
            all_earnings: zeros,
            all_weights: 0.0,
        }
    }

    /// Answers the rival's probabilities. `lines` has what the learner gains against each strategy of the rival.
    fn learn(&mut self, rival: &mut Self, lines: &[f32], weight: f64) {
        let earnings = mix(lines, &rival.probabilities, self.probabilities.len());
        rival
            .all_probabilities
            .iter_mut()
            .zip(&rival.probabilities)
            .for_each(|(all, probability)| *all += weight * probability);
        self.all_earnings.iter_mut().zip(&earnings).for_each(|(all, &earned)| *all += weight * f64::from(earned));
        self.all_weights += weight;

        // The next round is predicted to go as this one did.
        let payoff: f64 = self
            .probabilities
            .iter()
            .zip(&earnings)
            .map(|(probability, &earned)| probability * f64::from(earned))
            .sum();
        let predict = |(regret, &earned): (&mut f64, &f32)| {
            let gain = f64::from(earned) - payoff;
            *regret = (*regret + gain).max(0.0);
            (*regret + gain).max(0.0)
        };
        let predicted: Vec<f64> = self.regrets.iter_mut().zip(&earnings).map(predict).collect();
        let total: f64 = predicted.iter().sum();
        if total > 0.0 {
            self.probabilities = predicted.into_iter().map(|regret| regret / total).collect();
        }
    }

    /// The mean play, with all strategies in its support, and how many of them seem to be played.
    fn mixture(self) -> (Mixture, usize) {
        let probabilities: Vec<f64> = self.all_probabilities.iter().map(|all| all / self.all_weights).collect();
        let payoff: f64 =
            probabilities.iter().zip(&self.all_earnings).map(|(probability, all)| probability * all).sum();
        let slacks: Vec<f64> = self.all_earnings.iter().map(|all| (payoff - all) / self.all_weights).collect();
        let probability_unit: f64 = probabilities.iter().map(|probability| probability * probability).sum();
        let slack_unit = typical(slacks.iter().copied());
        let score = |strategy: usize| probabilities[strategy] / probability_unit - slacks[strategy].abs() / slack_unit;
        let mut support: Vec<usize> = (0..probabilities.len()).collect();
        support.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        let played = support.partition_point(|&strategy| score(strategy) > 0.0);
        (Mixture { support, probabilities, slacks }, played)
    }
}

/// The sum of the lines, each times its probability.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn mix(lines: &[f32], probabilities: &[f64], length: usize) -> Vec<f32> {
    let mut sums = vec![0.0; length];
    let played = lines.chunks_exact(length).zip(probabilities).filter(|&(_, &probability)| probability > 0.0);
    let played: Vec<(&[f32], f32)> = played.map(|(line, &probability)| (line, probability as f32)).collect();
    // Four at a time, to load and store the sums less often.
    let (fours, rest) = played.as_chunks();
    for [(a, of_a), (b, of_b), (c, of_c), (d, of_d)] in fours {
        for ((((sum, a), b), c), d) in sums.iter_mut().zip(*a).zip(*b).zip(*c).zip(*d) {
            *sum += (of_a * a + of_b * b) + (of_c * c + of_d * d);
        }
    }
    for (line, probability) in rest {
        sums.iter_mut().zip(*line).for_each(|(sum, payoff)| *sum += probability * payoff);
    }
    sums
}
