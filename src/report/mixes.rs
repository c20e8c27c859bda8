//! Sums over a mixed strategy or a lottery.

use crate::kernel::number::Number;
use crate::kernel::proof::sparse::{Sparse, sparse};

/// The strategies that have a positive chance.
pub fn support(chances: &[Number]) -> Vec<usize> {
    (0..chances.len()).filter(|&strategy| chances[strategy].is_positive()).collect()
}

/// The same strategies, each with its chance.
pub fn played(chances: &[Number]) -> Sparse {
    sparse(chances.iter().enumerate())
}

pub fn total(terms: impl IntoIterator<Item = Number>) -> Number {
    terms.into_iter().fold(Number::ZERO, |sum, term| &sum + &term)
}

/// The sum of each weight times its position's amount.
pub fn weighed(weights: &[(usize, Number)], amount: impl Fn(usize) -> Number) -> Number {
    total(weights.iter().map(|(position, weight)| weight * &amount(*position)))
}

/// The same weights, scaled to sum to 1.
pub fn normalised(weights: &[(usize, Number)]) -> Vec<(usize, Number)> {
    let sum = weighed(weights, |_| Number::ONE);
    weights.iter().filter_map(|(position, weight)| Some((*position, weight.checked_div(&sum)?))).collect()
}
