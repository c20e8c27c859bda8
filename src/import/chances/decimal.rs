//! A number together with how finely it is written.

use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A number as its file spells it.
#[derive(Debug, Clone)]
pub struct Written<'a> {
    pub word: &'a str,
    pub value: Number,
    /// `None` for a fraction and for 0, which no rounding to significant digits gives.
    pub decimal: Option<Decimal<'a>>,
}

#[derive(Debug, Clone, Copy)]
pub struct Decimal<'a> {
    /// From the first digit that is not 0 to the last that is written. It may hold the point.
    significant: &'a str,
    /// The last digit counts 10^-places.
    pub places: i64,
}

impl<'a> Written<'a> {
    pub fn read(word: &'a str) -> Result<Self> {
        Ok(Self { word, value: word.parse()?, decimal: Decimal::of(word) })
    }

    /// The significant digits without final zeros.
    pub fn needed_digits(&self) -> i64 {
        self.decimal.map_or(0, Decimal::needed_digits)
    }
}

impl<'a> Decimal<'a> {
    pub fn of(word: &'a str) -> Option<Self> {
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let after_point = mantissa.split_once('.').map_or(0, |(_, after)| after.len());
        let places = after_point as i64 - i64::from(exponent.replace('−', "-").parse::<i32>().ok()?);
        let significant = mantissa.trim_start_matches(|letter| !matches!(letter, '1'..='9'));
        (!significant.is_empty() && !word.contains('/')).then_some(Self { significant, places })
    }

    pub fn digits(self) -> i64 {
        digits_in(self.significant).count() as i64
    }

    pub fn needed_digits(self) -> i64 {
        digits_in(self.significant.trim_end_matches(['0', '.'])).count() as i64
    }

    /// What [`Decimal::places`] would be with so many significant digits.
    pub fn places_at(self, digits: i64) -> i64 {
        self.places + digits - self.digits()
    }

    /// The first `count` significant digits as an integer, filled up with zeros. At most 38 fit.
    pub fn leading(self, count: i64) -> u128 {
        let digits = digits_in(self.significant).chain(std::iter::repeat(0)).take(count as usize);
        digits.fold(0, |number, digit| number * 10 + u128::from(digit))
    }
}

fn digits_in(text: &str) -> impl Iterator<Item = u32> {
    text.chars().filter_map(|letter| letter.to_digit(10))
}
