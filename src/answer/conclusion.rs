//! How a checked proof becomes a typed result.

use super::fields::Answer;
use crate::kernel::number::Number;

/// The typed result of one kind of checked proof, in any type of number.
pub(crate) trait Conclusion {
    type Result<N: Clone>: Into<Answer<N>>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Self::Result<N>;
}

pub(super) fn list<N>(numbers: &[Number], number: fn(&Number) -> N) -> Vec<N> {
    numbers.iter().map(number).collect()
}

pub(super) fn lists<N>(lists: &[Vec<Number>], number: fn(&Number) -> N) -> Vec<Vec<N>> {
    lists.iter().map(|numbers| list(numbers, number)).collect()
}

pub(crate) fn middle([low, high]: &[Number; 2]) -> Number {
    (low + high).checked_div(&2.into()).unwrap_or(Number::ZERO)
}
