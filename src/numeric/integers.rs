//! From fractions to integers with the same ratios.

use num_bigint::BigInt;
use num_traits::Zero;

use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// The numbers over their least common denominator.
pub fn in_integers<'a>(numbers: impl IntoIterator<Item = &'a Number> + Clone) -> Result<Scaled> {
    match in_words(numbers.clone()) {
        Some((numers, denom)) => {
            Ok(Scaled { numers: numers.into_iter().map(BigInt::from).collect(), denom: denom.into() })
        }
        None => Budget::default().scale(numbers),
    }
}

/// As [`in_integers`], if the denominator fits a word, and each numerator does with a bit to spare.
pub fn in_words<'a>(numbers: impl IntoIterator<Item = &'a Number> + Clone) -> Option<(Vec<i64>, i64)> {
    let mut denom = 1_i64;
    for number in numbers.clone() {
        let own = number.as_small()?.1;
        if own != denom && denom % own != 0 {
            denom = denom.checked_mul(own / num_integer::gcd(denom, own))?;
        }
    }
    let scaled = |number: &Number| {
        let (numer, own) = number.as_small()?;
        numer.checked_mul(if own == denom { 1 } else { denom / own }).filter(|numer| numer.unsigned_abs() < 1 << 62)
    };
    Some((numbers.into_iter().map(scaled).collect::<Option<_>>()?, denom))
}

/// As [`in_integers`], with a budget that grows with the numbers, for those that a game holds or may hold.
pub fn in_long_integers(numbers: &[Number]) -> Result<Scaled> {
    let mut budget = Budget::default();
    budget.allow_for(numbers);
    budget.scale(numbers)
}

/// For a solver's own arithmetic, where other limits bound it.
pub fn ample_budget() -> Budget {
    let mut budget = Budget::default();
    budget.allow_words(u64::MAX);
    budget
}

/// The sum of the products, as a numerator and a positive denominator.
pub fn dot<'a>(terms: impl Iterator<Item = (&'a Number, &'a BigInt)> + Clone) -> Result<(BigInt, BigInt)> {
    let terms = terms.filter(|(factor, value)| !factor.is_zero() && !value.is_zero());
    let Scaled { numers, denom } = in_integers(terms.clone().map(|(factor, _)| factor))?;
    Ok((numers.into_iter().zip(terms).map(|(factor, (_, value))| factor * value).sum(), denom))
}
