//! Weighted sums of a table's payoffs, which the solution concepts of tables share.

use std::borrow::Cow;
use std::fmt::Display;

use num_bigint::BigInt;
use num_traits::Zero;

use super::distribution::check_distribution;
use crate::kernel::budget::{Budget, Scaled, Units};
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::{Number, words};

/// What one payoff costs in a sum or a comparison. A short proof can ask for many, so here small numbers are not free.
pub const COST_OF_TERM: u64 = 32;
/// So many small payoffs raise the budget as much as one word of a long number.
const PAYOFFS_IN_WORD: u64 = 8;

#[derive(Debug, thiserror::Error)]
enum WeightsFault {
    #[error("{list} has the position {position}, which is out of order or not below {count}")]
    Position { list: String, position: usize, count: usize },
    #[error("{list} has the weight {weight}, which is not positive")]
    NotPositive { list: String, weight: Number },
}

codes!(WeightsFault { Position: "weights.position", NotPositive: "weights.not-positive" });

/// Positive weights on some positions, as whole multiples of one unit.
#[derive(Debug)]
pub struct Weights {
    pub positions: Vec<usize>,
    pub units: Units,
}

impl Weights {
    /// Rejects anything but a sparse list over `count` things. `list` names it.
    pub fn check(entries: &[(usize, Number)], count: usize, list: impl Display, budget: &mut Budget) -> Result<Self> {
        check_sparse(entries, count, list)?;
        budget.allow_for(entries.iter().map(|(_, weight)| weight));
        let units = budget.units(entries.iter().map(|(_, weight)| weight))?;
        Ok(Self { positions: entries.iter().map(|&(position, _)| position).collect(), units })
    }

    /// Rejects anything but a distribution over `count` things.
    pub fn distribution(probabilities: &[Number], count: usize, list: &str, budget: &mut Budget) -> Result<Self> {
        budget.allow_for(probabilities);
        check_distribution(probabilities, count, list, budget)?;
        let positions: Vec<usize> = (0..count).filter(|&position| probabilities[position].is_positive()).collect();
        let units = budget.units(positions.iter().map(|&position| &probabilities[position]))?;
        Ok(Self { positions, units })
    }

    /// How many units make 1.
    pub fn one(&self) -> Number {
        self.units.one.clone()
    }

    /// The sum of each weight times its position's payoff, in units.
    pub fn weigh<'a>(&self, payoff: impl Fn(usize) -> Cow<'a, Number>, budget: &mut Budget) -> Result<Number> {
        weigh(self.units.counts.iter().zip(self.positions.iter().map(|&position| payoff(position))), budget)
    }

    /// A number of units as a plain number. This reduces a fraction, which is slow.
    pub fn plain(&self, units: &Number, budget: &mut Budget) -> Result<Number> {
        budget.plain(units, &self.units.one)
    }
}

pub fn check_sparse(entries: &[(usize, Number)], count: usize, list: impl Display) -> Result<()> {
    let mut least = 0;
    for &(position, ref weight) in entries {
        require!(
            (least..count).contains(&position),
            WeightsFault::Position { list: list.to_string(), position, count }
        );
        require!(weight.is_positive(), WeightsFault::NotPositive { list: list.to_string(), weight: weight.clone() });
        least = position + 1;
    }
    Ok(())
}

/// The sum of whole weights times payoffs.
pub fn weigh<'a, 'b>(
    terms: impl Iterator<Item = (&'a Number, Cow<'b, Number>)>,
    budget: &mut Budget,
) -> Result<Number> {
    let (mut whole, mut weights, mut fractions) = (BigInt::zero(), Vec::new(), Vec::new());
    let mut formulas = Vec::new();
    for (weight, payoff) in terms {
        budget.spend(COST_OF_TERM + weight.words())?;
        match (weight.as_small(), payoff.as_small()) {
            (Some((count, _)), Some((integer, 1))) => whole += i128::from(count) * i128::from(integer),
            _ if weight.is_formula() || payoff.is_formula() => formulas.push(budget.mul(weight, &payoff)?),
            (_, Some((integer, 1))) => whole += &*weight.parts().0 * integer,
            _ => {
                weights.push(weight);
                fractions.push(payoff.into_owned());
            }
        }
    }
    let plain = if fractions.is_empty() { whole.into() } else { add_fractions(whole, &weights, &fractions, budget)? };
    formulas.iter().try_fold(plain, |sum, term| budget.add(&sum, term))
}

fn add_fractions(mut whole: BigInt, weights: &[&Number], fractions: &[Number], budget: &mut Budget) -> Result<Number> {
    let Scaled { numers, denom } = budget.scale(fractions)?;
    budget.spend_on(words(&whole), words(&denom))?;
    whole *= &denom;
    for (weight, numer) in weights.iter().zip(numers) {
        budget.spend_on(weight.words(), words(&numer))?;
        whole += &*weight.parts().0 * numer;
    }
    budget.reduce(whole, &denom)
}

/// Raises the budget in proportion to the table's length.
pub fn allow_for_table(table: &Table, budget: &mut Budget) {
    budget.allow_for(table.payoffs.iter().flatten());
    budget.allow_words((table.payoffs.len() * table.payoffs[0].len()) as u64 / PAYOFFS_IN_WORD);
}

/// The first of `count` numbers that is largest, and its position. `count` is positive.
pub fn largest(
    count: usize,
    mut number: impl FnMut(usize, &mut Budget) -> Result<Number>,
    budget: &mut Budget,
) -> Result<(usize, Number)> {
    let mut best = (0, number(0, budget)?);
    for position in 1..count {
        let next = number(position, budget)?;
        if budget.compare(&next, &best.1)?.is_gt() {
            best = (position, next);
        }
    }
    Ok(best)
}

/// The player's first best response to a profile, and what it pays.
pub fn best_response(view: &PlayerView, profile: usize, budget: &mut Budget) -> Result<(usize, Number)> {
    largest(view.strategies, |own, _| Ok(view.payoff(own, profile).into_owned()), budget)
}
