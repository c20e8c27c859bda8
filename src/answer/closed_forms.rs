//! Irrational numbers written exactly: by a square root, or as polynomials in one root of a polynomial.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::fields::ClosedForms;
use crate::kernel::check::enclosed::{Facts, Location};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Evidence, Witness};

/// Squares of numbers up to this one are taken out from under a square root.
const LARGEST_FACTOR: u32 = 1_000;
/// The most 64-bit words in a formula's coefficients. A longer formula is unreadable, and slow to reduce.
const MOST_WORDS: u64 = 256;

impl ClosedForms {
    pub(crate) fn of(evidence: &Evidence, facts: &Facts) -> Option<Self> {
        let (Witness::Root { polynomial, interval, .. }, Location::Root(forms)) = (&evidence.witness, &facts.location)
        else {
            return None;
        };
        let all = || forms.probabilities.iter().chain(&forms.payoffs);
        let is_short = |form: &Vec<Number>| form.iter().map(Number::words).sum::<u64>() <= MOST_WORDS;
        if !all().chain([polynomial]).all(is_short) {
            return None;
        }
        let (mut texts, root) = match &polynomial[..] {
            [c, b, a] => (with_square_roots([c, b, a], forms.rises, all())?, None),
            _ => (all().map(|form| in_powers(form)).collect(), Some(in_powers(polynomial))),
        };
        let payoffs = texts.split_off(forms.probabilities.len());
        let root_between = root.as_ref().map(|_| interval.each_ref().map(Number::to_string));
        Some(Self { polynomial: root, root_between, ..Self::new(facts.layout.by_player(&texts), payoffs) })
    }
}

/// Writes each `u + v·t` with a square root. `t` is the root of `c + b·t + a·t²` where the slope is positive if
/// `rises`.
fn with_square_roots<'a>(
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

/// Writes a polynomial in `t` with the highest power first. `coefficients` begins with the constant term.
pub(crate) fn in_powers(coefficients: &[Number]) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let power = |power: usize| match power {
        0 => String::new(),
        1 => "t".into(),
        _ => {
            ['t'].into_iter().chain(power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect()
        }
    };
    over_one_denominator(coefficients.iter().enumerate().rev().map(|(at, it)| (it.clone(), power(at))).collect())
}

fn over_one_denominator(mut terms: Vec<(Number, String)>) -> String {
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
pub(crate) fn sum_of_terms(terms: impl IntoIterator<Item = (Number, String)>) -> String {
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
            false if size.parts().1.is_one() => format!("{size}{factor}"),
            false => format!("({size}){factor}"),
        };
    }
    if sum.is_empty() { "0".into() } else { sum }
}

#[cfg(test)]
mod tests {
    use super::*;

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
