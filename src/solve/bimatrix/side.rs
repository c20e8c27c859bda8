//! One player's half of the search for an equilibrium.

use std::borrow::Cow;
use std::ops::Range;

use num_bigint::BigInt;

use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::integers::in_long_integers;

/// A player's mixed strategy, and how the other player fares against it.
///
/// *Labels* number the rows and then the columns. A side has a variable for each: the chance of each of the
/// player's own strategies, and the regret of each reply. In an equilibrium each label is zero on some side.
pub struct Side<'a> {
    pub table: &'a Table,
    pub player: usize,
    pub own: Range<usize>,
    pub replies: Range<usize>,
    /// What the replies earn against each own strategy, normalised to run from 0 to 1.
    /// That rescales the chances, but changes no support and no best reply.
    rough: Vec<Vec<f64>>,
    /// What each list of `rough` was divided by.
    spreads: Vec<Number>,
}

impl<'a> Side<'a> {
    pub fn both(table: &'a Table) -> [Self; 2] {
        let labels = [0..table.shape[0], table.shape[0]..table.shape[0] + table.shape[1]];
        [0, 1].map(|player| {
            let (own, replies) = (labels[player].clone(), labels[1 - player].clone());
            let side = Self { table, player, own, replies, rough: Vec::new(), spreads: Vec::new() };
            let (rough, spreads) = side.own.clone().map(|own| side.rescale(own)).unzip();
            Self { rough, spreads, ..side }
        })
    }

    fn rescale(&self, own: usize) -> (Vec<f64>, Number) {
        let excess = self.above_least(own);
        let spread = excess.iter().max().filter(|most| !most.is_zero()).map_or(Number::ONE, Number::clone);
        let divisor = to_f64(&spread);
        let share = |excess: &Number| match divisor.is_normal() {
            true => to_f64(excess) / divisor,
            false => excess.checked_div(&spread).as_ref().map_or(0.0, to_f64),
        };
        (excess.iter().map(share).collect(), spread)
    }

    pub fn labels(&self) -> usize {
        self.own.len() + self.replies.len()
    }

    /// What the other player gets.
    pub fn payoff(&self, reply: usize, own: usize) -> Cow<'a, Number> {
        let (rows, columns) = (self.table.shape[0], self.table.shape[1]);
        self.table.payoff(1 - self.player, reply.min(own) * columns + reply.max(own) - rows)
    }

    /// By own strategy, then by reply.
    pub fn rough_payoffs(&self) -> &[Vec<f64>] {
        &self.rough
    }

    pub fn rough(&self, reply: usize, own: usize) -> f64 {
        self.rough[own - self.own.start][reply - self.replies.start]
    }

    /// How much more each reply earns against `own` than the worst one.
    pub fn above_least(&self, own: usize) -> Vec<Number> {
        let payoffs: Vec<_> = self.replies.clone().map(|reply| self.payoff(reply, own)).collect();
        let least = payoffs.iter().min().map_or(&Number::ZERO, |least| least);
        payoffs.iter().map(|payoff| &**payoff - least).collect()
    }

    /// For each of `used`, what each of `replies` earns against it, all times one number that makes them whole.
    pub fn whole(&self, replies: &[usize], used: &[usize]) -> Result<Vec<Vec<BigInt>>> {
        let cells = used.iter().flat_map(|&own| replies.iter().map(move |&reply| (reply, own)));
        let payoffs: Vec<Number> = cells.map(|(reply, own)| self.payoff(reply, own).into_owned()).collect();
        Ok(in_long_integers(&payoffs)?.numers.chunks(replies.len()).map(<[BigInt]>::to_vec).collect())
    }

    /// The true chances, from weights that were found for the rough payoffs.
    pub fn chances(&self, weights: impl Iterator<Item = f64>) -> Vec<f64> {
        let weights: Vec<_> = weights.zip(&self.spreads).collect();
        let least = weights.iter().filter(|(weight, _)| *weight > 0.0).map(|(_, spread)| *spread).min();
        let unscaled = |&(weight, spread): &(f64, &Number)| match least.and_then(|least| least.checked_div(spread)) {
            Some(factor) if weight > 0.0 => weight * to_f64(&factor),
            _ => 0.0,
        };
        let chances: Vec<f64> = weights.iter().map(unscaled).collect();
        let sum: f64 = chances.iter().sum();
        chances.into_iter().map(|chance| chance / sum).collect()
    }
}
