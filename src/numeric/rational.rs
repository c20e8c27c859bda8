//! Fractions: from doubles, by continued fractions, and a few operations that `Number` lacks.

use std::borrow::Borrow;

use num_bigint::BigInt;
use num_rational::BigRational;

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

/// The numerator and the denominator of each convergent of the continued fraction of a double, which is not negative.
pub fn convergents(value: f64) -> impl Iterator<Item = (f64, f64)> {
    let (mut fractional, mut before, mut last) = (None, (0.0, 1.0), (1.0, 0.0));
    std::iter::from_fn(move || {
        let rest = Some(fractional.map_or(value, f64::recip)).filter(|rest| rest.is_finite())?;
        // Faster than `floor`, which is a library call on plain x86-64. Larger doubles are whole.
        let whole = if rest < 1e18 { rest as i64 as f64 } else { rest };
        (fractional, before, last) = (Some(rest - whole), last, (whole * last.0 + before.0, whole * last.1 + before.1));
        Some(last)
    })
}

/// The exact value of a double, unless it is infinite or not a number.
pub fn from_f64(double: f64) -> Option<Number> {
    match double {
        0.0 => Some(Number::ZERO),
        1.0 => Some(Number::ONE),
        _ => BigRational::from_float(double).and_then(Number::from_rational),
    }
}

/// `units / 2^places`.
pub fn dyadic(units: BigInt, places: u64) -> Number {
    Number::fraction(units, BigInt::from(1) << places).unwrap_or(Number::ZERO)
}

/// `1 / parts`, for a positive number of parts.
pub fn one_in(parts: impl Into<BigInt>) -> Number {
    Number::fraction(1, parts).unwrap_or(Number::ZERO)
}

/// The binary exponent of a number other than zero, to within 1.
pub fn exponent(number: &Number) -> i64 {
    match number.as_small() {
        Some((numer, denom)) => i64::from(denom.leading_zeros()) - i64::from(numer.unsigned_abs().leading_zeros()),
        None => number.parts().0.bits().cast_signed() - number.parts().1.bits().cast_signed(),
    }
}

/// A sum that no budget pays for.
pub fn sum(terms: impl IntoIterator<Item = impl Borrow<Number>>) -> Number {
    terms.into_iter().fold(Number::ZERO, |sum, term| &sum + term.borrow())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_convergents_are_the_classical_ones_and_end_with_a_fraction() {
        let of_pi: Vec<_> = convergents(std::f64::consts::PI).take(4).collect();
        assert_eq!(of_pi, [(3.0, 1.0), (22.0, 7.0), (333.0, 106.0), (355.0, 113.0)]);
        assert_eq!(Vec::from_iter(convergents(1.25)), [(1.0, 1.0), (5.0, 4.0)]);
        assert_eq!(convergents(f64::NAN).count(), 0);
    }
}
