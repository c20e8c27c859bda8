//! Simple fractions near a number.

use crate::kernel::number::Number;

/// The fraction of least denominator from `low` to `high`, by their common continued fraction.
pub fn simplest_between(mut low: Number, mut high: Number) -> Number {
    let mut terms = Vec::new();
    while low.ceil() > high {
        let whole = low.floor();
        let (Some(above), Some(below)) = ((&low - &whole).reciprocal(), (&high - &whole).reciprocal()) else { break };
        (low, high) = (below, above);
        terms.push(whole);
    }
    terms.iter().rev().fold(low.ceil(), |tail, whole| whole + &tail.reciprocal().unwrap_or(Number::ZERO))
}
