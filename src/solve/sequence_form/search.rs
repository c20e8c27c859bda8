//! From a game in sequence form to an equilibrium, exactly or in doubles.

use super::crash::crash;
use super::program::ZeroSum;
use crate::kernel::error::{Error, Result};
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::rational::from_f64;
use crate::request::search::Watch;

pub struct Solution<T> {
    /// The first player's payoff. It is exact if the probabilities are.
    pub value: Number,
    pub strategies: [Vec<T>; 2],
}

/// The numbers in which strategies are wanted, which decide how far a search is taken.
pub trait Probability: Clone {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>>;
    fn divided(&self, parts: u32) -> Self;
}

impl Probability for Number {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>> {
        let optimum = game.program(crash(game)).optimum(watch)?;
        let strategies = [0, 1].map(|player| game.choices[player].behaviour(&optimum.points[player].numers));
        Ok(Solution { value: optimum.value, strategies })
    }

    fn divided(&self, parts: u32) -> Self {
        self.checked_div(&parts.into()).unwrap_or(Self::ZERO)
    }
}

impl Probability for f64 {
    fn solve(game: &ZeroSum, watch: &Watch) -> Result<Solution<Self>> {
        let give_up = |why| Error::NoAnswer(format!("{why}: solve it exactly").into());
        let plans = game.program(crash(game)).estimate(watch)?;
        let plans = plans.ok_or_else(|| give_up("rounding defeats the search in doubles on this tree"))?;
        let earnings = game.payoffs[0].iter().zip(&plans[0]).flat_map(|(row, weight)| {
            row.iter().map(|(other, payoff)| *weight * plans[1][*other as usize] * to_f64(payoff))
        });
        let value = from_f64(earnings.sum());
        Ok(Solution {
            value: value.ok_or_else(|| give_up("this tree has numbers beyond the range of doubles"))?,
            strategies: [0, 1].map(|player| game.choices[player].rough_behaviour(&plans[player])),
        })
    }

    fn divided(&self, parts: u32) -> Self {
        self / f64::from(parts)
    }
}
