//! Sums of terms, as a textbook prints them.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::kernel::number::Number;

/// Such as `q²`. The power 0 is empty.
pub fn power(base: &str, exponent: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match exponent {
        0 => String::new(),
        1 => base.into(),
        _ => base.chars().chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect(),
    }
}

/// Writes a polynomial in `t` with the highest power first. `coefficients` begins with the constant term.
pub fn in_powers(coefficients: &[Number]) -> String {
    over_one_denominator(coefficients.iter().enumerate().rev().map(|(at, it)| (it.clone(), power("t", at))).collect())
}

pub fn over_one_denominator(mut terms: Vec<(Number, String)>) -> String {
    terms.retain(|(coefficient, _)| !coefficient.is_zero());
    let denom = terms.iter().fold(BigInt::one(), |denom, (coefficient, _)| denom.lcm(&coefficient.parts().1));
    // `(√5 − 1)/2` reads better than `(−1 + √5)/2`.
    if matches!(&terms[..], [(first, _), (second, _)] if first.is_negative() && second.is_positive()) {
        terms.reverse();
    }
    let (count, scale) = (terms.len(), Number::from(denom.clone()));
    let sum = sum_of_terms(terms.into_iter().map(|(coefficient, factor)| (&coefficient * &scale, factor)));
    match count {
        _ if denom.is_one() => sum,
        1 => format!("{sum}/{denom}"),
        _ => format!("({sum})/{denom}"),
    }
}

/// `3xy − x + (1/2)y − 4`, from pairs of a coefficient and what it multiplies.
pub fn sum_of_terms(terms: impl IntoIterator<Item = (Number, String)>) -> String {
    let mut sum = String::new();
    for (coefficient, factor) in terms {
        sum += match (sum.is_empty(), coefficient.parts().0.is_negative()) {
            (true, true) => "−",
            (true, false) => "",
            (false, true) => " − ",
            (false, false) => " + ",
        };
        let size = coefficient.abs();
        sum += &match factor.is_empty() {
            true => size.to_string(),
            false if size == Number::ONE => factor,
            false if size.is_whole() => format!("{size}{factor}"),
            false => format!("({size}){factor}"),
        };
    }
    if sum.is_empty() { "0".into() } else { sum }
}
