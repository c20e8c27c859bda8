//! Decimals for numbers that are known only to lie between two bounds.

use num_rational::BigRational;
use serde::Serialize;

use super::Style;
use super::decimal::round;
use crate::answer::{Answer, Enclosures};
use crate::kernel::limits::MAX_DIGITS;
use crate::kernel::number::Number;

/// Places of a decimal in JSON, unless the reader asks for others.
const JSON_DIGITS: usize = 16;

/// A number in JSON: a fraction if it is known exactly, and else a decimal.
#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Shown {
    Fraction(Number),
    Decimal(String),
}

/// The decimal of at most `digits` places to which all numbers between the bounds round.
///
/// Bounds astride a tie, as those of 1/8 are at two places, get one place more. `None` if they are too far apart for
/// even the units to be sure.
pub fn proved_decimal([low, high]: &[Number; 2], digits: usize) -> Option<String> {
    let agreed = |digits: usize| Some(round(low, digits)).filter(|decimal| *decimal == round(high, digits));
    agreed(digits).or_else(|| agreed(digits + 1)).or_else(|| {
        let width = high - low;
        let (numer, denom) = width.parts();
        // No more places than this can agree, as log10(2) is below 0.302.
        let most = (denom.bits().saturating_sub(numer.bits()) * 302 / 1000) as usize + 2;
        (0..digits.min(most + 1)).rev().find_map(agreed)
    })
}

/// The proved decimal after `sign`, such as `≈`. Where there is none, it is the range `LOW..HIGH`, rounded outward.
pub fn decimal_or_range(sign: &str, bounds @ [low, high]: &[Number; 2], digits: usize) -> String {
    let range = || {
        let (hundred, hundredth) = (Number::from(100), Number::fraction(1, 100).unwrap_or_default());
        let ends = [(low * &hundred).floor(), (high * &hundred).ceil()].map(|end| round(&(&end * &hundredth), 2));
        ends.each_ref().map(|end| end.trim_end_matches('0').trim_end_matches('.')).join("..")
    };
    proved_decimal(bounds, digits).map_or_else(range, |decimal| format!("{sign}{decimal}"))
}

impl Enclosures {
    /// Each player's probabilities as decimals of so many places, or of fewer if the bounds prove no more. Bounds
    /// that prove no digit are given as `LOW..HIGH`.
    pub fn decimals(&self, digits: impl Into<Option<usize>>) -> Vec<Vec<String>> {
        let digits = digits.into();
        self.strategies.iter().map(|own| decimals_of(own, digits)).collect()
    }

    pub(crate) fn payoff_decimals(&self, digits: impl Into<Option<usize>>) -> Vec<String> {
        decimals_of(&self.payoffs, digits.into())
    }
}

fn decimals_of(bounds: &[[BigRational; 2]], digits: Option<usize>) -> Vec<String> {
    let digits = digits.unwrap_or(JSON_DIGITS).min(MAX_DIGITS);
    let exact = |ends: &[BigRational; 2]| ends.clone().map(|end| Number::from_rational(end).unwrap_or_default());
    bounds.iter().map(|ends| decimal_or_range("", &exact(ends), digits)).collect()
}

/// The answer with fractions where it is exact, and with proved decimals where it has enclosures.
pub fn for_json(answer: Answer<Number>, style: &Style) -> Answer<Shown> {
    let digits = style.digits.unwrap_or(JSON_DIGITS);
    let list = |bounds: &[[Number; 2]]| -> Vec<Shown> {
        bounds.iter().map(|bounds| Shown::Decimal(decimal_or_range("", bounds, digits))).collect()
    };
    let decimals = |enclosures: &Option<Enclosures<Number>>| {
        enclosures.as_ref().map(|it| (it.strategies.iter().map(|own| list(own)).collect::<Vec<_>>(), list(&it.payoffs)))
    };
    let own = decimals(&answer.enclosures);
    let listed: Vec<_> = answer.equilibria.iter().flatten().map(|entry| decimals(&entry.enclosures)).collect();
    let mut shown = answer.map(Shown::Fraction).with_infinity_as(Shown::Decimal);
    if let Some((strategies, payoffs)) = own {
        shown.strategies = shown.strategies.map(|exact| if strategies.is_empty() { exact } else { strategies });
        shown.value = shown.value.and(payoffs.first().cloned());
        shown.payoffs = shown.payoffs.and(Some(payoffs));
    }
    for (entry, decimals) in shown.equilibria.iter_mut().flatten().zip(listed) {
        if let Some(decimals) = decimals {
            (entry.strategies, entry.payoffs) = decimals;
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digits_on_which_the_bounds_agree_are_shown() {
        let cases = [
            ("0.33331", "0.33334", 2, "0.33"),
            ("0.33331", "0.33334", 9, "0.3333"),
            ("0.124999", "0.125001", 2, "0.125"),
            ("0.999999", "1.000001", 9, "1.00000"),
            ("-0.000001", "0.000001", 3, "0.000"),
            ("0.4", "0.7", 3, "0.4..0.7"),
            ("10", "20", 3, "10..20"),
            ("-1/3", "2/3", 3, "-0.34..0.67"),
            ("2/3", "2/3", 3, "0.667"),
        ];
        for (low, high, digits, decimal) in cases {
            assert_eq!(decimal_or_range("", &[low, high].map(|end| end.parse().unwrap()), digits), decimal);
        }
    }
}
