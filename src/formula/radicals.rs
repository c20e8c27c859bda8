//! Numbers that need only one square root, written with it.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::terms::over_one_denominator;
use crate::kernel::number::Number;

/// Squares of numbers up to this one are taken out from under a square root.
const LARGEST_FACTOR: u32 = 1_000;

/// Writes each `u + v·t` with a square root. `t` is the root of `c + b·t + a·t²` where the slope is positive if
/// `rises`.
pub fn with_square_roots<'a>(
    [c, b, a]: [&Number; 3],
    rises: bool,
    forms: impl Iterator<Item = &'a Vec<Number>>,
) -> Option<Vec<String>> {
    // The slope at the root is 2at + b, which is ±√discriminant.
    let (twice, discriminant) = (a + a, &(b * b) - &(&(a * c) * &4.into()));
    let (centre, scale) = ((-b).checked_div(&twice)?, Number::from(if rises { 1 } else { -1 }).checked_div(&twice)?);
    // Each number as `rational + factor·√square`, with an integer under the root.
    let split = |form: &Vec<Number>| {
        let factor = &form[1] * &scale;
        let square = &(&factor * &factor) * &discriminant;
        let (numer, denom) = square.parts();
        let factor = Number::fraction(if factor.is_negative() { -1 } else { 1 }, denom.clone().into_owned())?;
        Some((&form[0] + &(&form[1] * &centre), factor, &*numer * &*denom))
    };
    let parts: Vec<(Number, Number, BigInt)> = forms.map(split).collect::<Option<_>>()?;
    // Every radicand is a square times the same integer, so their greatest common divisor can stand under each root.
    let mut radicand = parts.iter().fold(BigInt::zero(), |shared, (_, _, square)| shared.gcd(square));
    if radicand.sqrt().pow(2) == radicand {
        radicand = BigInt::one();
    }
    for square in (2..=LARGEST_FACTOR).map(|factor| factor * factor) {
        while (&radicand % square).is_zero() {
            radicand /= square;
        }
    }
    let text = |(rational, factor, square): (Number, Number, BigInt)| {
        let factor = &factor * &(square / &radicand).sqrt().into();
        match radicand.is_one() {
            true => over_one_denominator(vec![(&rational + &factor, String::new())]),
            false => over_one_denominator(vec![(rational, String::new()), (factor, format!("√{radicand}"))]),
        }
    };
    Some(parts.into_iter().map(text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::terms::in_powers;

    fn numbers(text: &str) -> Vec<Number> {
        text.split(' ').map(|word| word.parse().unwrap()).collect()
    }

    #[test]
    fn a_root_of_a_quadratic_is_written_with_the_least_square_root() {
        let cases = [
            ("-1 1 1", true, "0 1", "(√5 − 1)/2"),
            ("-1 1 1", false, "0 1", "(−1 − √5)/2"),
            ("1 -1 -1", false, "1 -1", "(3 − √5)/2"),
            ("-8 0 1", true, "0 1/4", "√2/2"),
            ("-1/2 0 1", true, "1 -3", "(2 − 3√2)/2"),
            ("-4 0 9", true, "1 1", "5/3"),
            ("-2 0 1", true, "1/3 0", "1/3"),
        ];
        for (polynomial, rises, form, text) in cases {
            let polynomial: [Number; 3] = numbers(polynomial).try_into().unwrap();
            assert_eq!(with_square_roots(polynomial.each_ref(), rises, [numbers(form)].iter()).unwrap(), [text]);
        }
        assert_eq!(in_powers(&numbers("1/2 0 -1 2/3")), "(4t³ − 6t² + 3)/6");
    }
}
