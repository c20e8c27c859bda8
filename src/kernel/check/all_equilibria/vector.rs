//! Whole-number weights on one player's strategies, and their products with the payoffs.

use std::cmp::Ordering;

use num_bigint::BigInt;

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::Vector;

/// A strategy, counted from 0, and its weight, which is not zero, and is whole or a formula.
pub type Term = (usize, Number);

#[derive(Debug, thiserror::Error)]
enum VectorFault {
    #[error("{} is not a strategy with a whole weight other than zero, such as 4:-2", quote(.0))]
    Term(String),
    #[error("the vector names strategy {strategy} out of order, or the player has only {count}")]
    Strategy { strategy: usize, count: usize },
    #[error("the weights sum to {0}, not 0")]
    Sum(Number),
}

codes!(VectorFault {
    Term: "all-equilibria.vector.term",
    Strategy: "all-equilibria.vector.strategy",
    Sum: "all-equilibria.vector.sum"
});

impl Vector {
    /// Reads the vector of a player who has `count` strategies.
    pub fn terms(&self, count: usize, budget: &mut Budget) -> Result<Vec<Term>> {
        let (mut terms, mut previous) = (Vec::new(), 0);
        for text in self.0.split(' ').filter(|_| !self.0.is_empty()) {
            let (strategy, weight) = read_term(text).ok_or_else(|| VectorFault::Term(text.into()))?;
            require!(previous < strategy && strategy <= count, VectorFault::Strategy { strategy, count });
            budget.allow_words(weight.words());
            terms.push((strategy - 1, weight));
            previous = strategy;
        }
        let sum = dot(&terms, |_| &Number::ONE, budget)?;
        require!(sum.is_zero(), VectorFault::Sum(sum));
        Ok(terms)
    }
}

fn read_term(text: &str) -> Option<Term> {
    let (strategy, weight) = text.split_once(':')?;
    let mut digits = strategy.bytes().chain(weight.strip_prefix('-').unwrap_or(weight).bytes());
    let is_whole = digits.all(|byte| byte.is_ascii_digit());
    let weight = if is_whole { weight.parse() } else { Number::from_stored(weight) }.ok()?;
    let is_formula = || strategy.bytes().all(|byte| byte.is_ascii_digit()) && weight.is_formula();
    ((is_whole || is_formula()) && !weight.is_zero()).then_some((strategy.parse().ok()?, weight))
}

/// One player's payoffs, times a positive number that makes them whole.
#[derive(Debug)]
pub struct Payoffs {
    /// How many strategies the player has.
    pub count: usize,
    /// The player's own strategy changes fastest.
    entries: Vec<Number>,
}

impl Payoffs {
    /// The row player's and the column player's, of a table with two players.
    pub fn of_both(table: &Table, budget: &mut Budget) -> Result<[Self; 2]> {
        let (rows, columns) = (table.shape[0], table.shape[1]);
        let by_columns = (0..columns).flat_map(|column| (0..rows).map(move |row| row * columns + column));
        Ok([Self::of(table, 0, by_columns, budget)?, Self::of(table, 1, 0..rows * columns, budget)?])
    }

    fn of(table: &Table, player: usize, cells: impl Iterator<Item = usize>, budget: &mut Budget) -> Result<Self> {
        let payoffs: Vec<Number> = cells.map(|cell| table.payoff(player, cell).into_owned()).collect();
        let entries = budget.units(&payoffs)?.counts;
        Ok(Self { count: table.shape[player], entries })
    }

    /// What the player gets for `own` against the other player's `against`.
    pub fn get(&self, own: usize, against: usize) -> &Number {
        &self.entries[against * self.count + own]
    }

    /// What the player's own vector earns against a strategy of the other player.
    pub fn gain(&self, own: &[Term], against: usize, budget: &mut Budget) -> Result<Number> {
        dot(own, |strategy| self.get(strategy, against), budget)
    }

    /// How [`Self::gain`] compares with 0. A long proof asks this most, and it needs no `Number`.
    pub fn gain_sign(&self, own: &[Term], against: usize, budget: &mut Budget) -> Result<Ordering> {
        let entry = |strategy| self.get(strategy, against);
        match short_dot(own, entry) {
            Some(sum) => Ok(sum.cmp(&0)),
            None => Ok(long_dot(own, entry, budget)?.sign()),
        }
    }

    /// What one of the player's strategies earns against a vector of the other player.
    pub fn drift(&self, own: usize, against: &[Term], budget: &mut Budget) -> Result<Number> {
        dot(against, |strategy| self.get(own, strategy), budget)
    }
}

/// The sum of each weight times its strategy's entry. All are whole numbers or formulas.
fn dot<'a>(terms: &[Term], entry: impl Fn(usize) -> &'a Number, budget: &mut Budget) -> Result<Number> {
    match short_dot(terms, &entry) {
        Some(sum) => Ok(sum.into()),
        None => long_dot(terms, entry, budget),
    }
}

fn short_dot<'a>(terms: &[Term], entry: impl Fn(usize) -> &'a Number) -> Option<i128> {
    terms.iter().try_fold(0_i128, |sum, (strategy, weight)| {
        sum.checked_add(i128::from(weight.as_small()?.0) * i128::from(entry(*strategy).as_small()?.0))
    })
}

fn long_dot<'a>(terms: &[Term], entry: impl Fn(usize) -> &'a Number, budget: &mut Budget) -> Result<Number> {
    let (mut whole, mut formulas) = (BigInt::ZERO, Number::ZERO);
    for (strategy, weight) in terms {
        let entry = entry(*strategy);
        if weight.is_formula() || entry.is_formula() {
            formulas = budget.add_in_passing(formulas, weight, entry)?;
        } else {
            budget.spend_on(weight.words(), entry.words())?;
            whole += &*weight.parts().0 * &*entry.parts().0;
        }
    }
    Ok(&formulas + &whole.into())
}
