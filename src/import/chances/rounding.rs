//! The numbers that a program rounded to so many significant digits, where those digits settle them.
//!
//! Some fraction rounds to any decimal, so finding one shows nothing. Among decimals whose last digit counts u, about a
//! share q²u lie that near to a fraction with a denominator up to q. A fraction is believed only where this share is
//! tiny, and no other is believed too. The same is asked with the point moved, which finds 3e-12/7, and 0.98 itself.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Pow;

use super::decimal::{Decimal, Written};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// C's default. A decimal with fewer digits was chosen by a person, or is the start of one with so many.
pub const FEWEST_DIGITS: i64 = 6;
/// Further digits of a double hold the errors of the arithmetic that gave it.
const MOST_DIGITS: i64 = 14;
/// How far a decimal may be from its source, in hundredths of its last digit.
const SLACK: u128 = 51;

#[derive(Debug, Clone, Copy)]
pub struct Rounding {
    digits: i64,
    /// A fraction is believed if luck gives so simple a one less than once in so many times.
    odds: u128,
}

impl Rounding {
    pub fn to_digits(digits: i64) -> Self {
        let digits = digits.clamp(FEWEST_DIGITS, MOST_DIGITS);
        Self { digits, odds: ten_to(3 + (digits - 10).max(0) / 2) }
    }

    /// Believes more, which is enough for a doubt but not for an answer.
    pub fn credulous(self) -> Self {
        Self { odds: self.odds / 30, ..self }
    }

    /// The number that was rounded to this one, which may be itself.
    pub fn source(self, written: &Written<'_>) -> Option<Number> {
        let Some(decimal) = written.decimal else { return Some(written.value.clone()) };
        let (hundredths, places) = (decimal.leading(self.digits + 2), decimal.places_at(self.digits));
        let mut found = (1..=places.clamp(self.digits + 1, 2 * self.digits)).filter_map(|shift| {
            // The point can be moved to many places, each of which gives luck another try.
            self.fraction_near(hundredths, shift, 1, if shift == places { 1 } else { 10 })
        });
        let units = found.next()?;
        let size = found.all(|other| other == units).then(|| &units * &unit(places))?;
        Some(if written.value.is_negative() { -&size } else { size })
    }

    /// The distribution that was rounded to this one, which may be itself.
    ///
    /// One spelling may be in doubt, since its chances are what the others leave of 1.
    pub fn distribution(self, written: &[Written<'_>], budget: &mut Budget) -> Result<Option<Vec<Number>>> {
        let sources = self.sources(written);
        let rest = &Number::ONE - &budget.sum(sources.iter().flatten())?;
        let all_found = sources.iter().all(Option::is_some);
        let is_open = |&at: &usize| match all_found {
            // 1e-14 and 1 both look exact, but only the 1 can hide what is too much.
            true => !rest.is_zero() && self.may_be_off(&written[at], &rest),
            false => sources[at].is_none(),
        };
        let open: Vec<usize> = (0..written.len()).filter(is_open).collect();
        let mut chances: Vec<_> = sources.into_iter().map(|source| source.unwrap_or(Number::ZERO)).collect();
        if let Some(&first) = open.first() {
            let share = &chances[first] + &rest.checked_div(&(open.len() as u64).into()).unwrap_or(Number::ZERO);
            let are_alike = open.iter().all(|&at| written[at].word == written[first].word);
            if !(are_alike
                && share.is_positive()
                && self.may_be_off(&written[first], &(&share - &written[first].value)))
            {
                return Ok(None);
            }
            open.iter().for_each(|&at| chances[at] = share.clone());
        } else if !rest.is_zero() {
            return Ok(None);
        }
        // Beside a tiny chance p, the digits do not show which of the others have a factor 1 − p.
        let tiny = unit(self.digits - 1);
        let may_hide = written.len() > 2 && chances.iter().any(|chance| chance.is_positive() && *chance < tiny);
        Ok((!may_hide || first_change(written, &chances).is_none()).then_some(chances))
    }

    /// The source of each chance that its own digits settle, or its digits and the others' denominator.
    fn sources(self, written: &[Written<'_>]) -> Vec<Option<Number>> {
        // Where q² has more digits than are written, the product (1/q)(1 − 1/q) looks like 1/(q + 1).
        let is_safe = |source: &Number| written.len() <= 2 || 3 * rough_denominator(source) < ten_to(self.digits / 2);
        let alone = |chance: &Written<'_>| self.source(chance).filter(|it| chance.decimal.is_none() || is_safe(it));
        let mut sources: Vec<_> = written.iter().map(alone).collect();
        let mut open = written.iter().zip(&sources).filter(|(_, source)| source.is_none()).map(|(own, _)| own.word);
        let are_unlike = open.next().is_some_and(|first| open.any(|other| other != first));
        let common = sources.iter().flatten().try_fold(1, |common: u128, source| {
            Some(common.lcm(&(source.as_small()?.1 as u128))).filter(|&common| common <= ten_to(9))
        });
        let Some(common) = common.filter(|_| are_unlike) else { return sources };
        let beside = |decimal: Decimal<'_>| {
            let places =
                Some(decimal.places_at(self.digits)).filter(|places| (1..=2 * self.digits).contains(places))?;
            Some(&self.fraction_near(decimal.leading(self.digits + 2), places, common, 10)? * &unit(places))
        };
        for (source, chance) in sources.iter_mut().zip(written).filter(|(source, _)| source.is_none()) {
            *source = chance.decimal.and_then(beside).filter(is_safe);
        }
        sources
    }

    fn may_be_off(self, chance: &Written<'_>, error: &Number) -> bool {
        let slack = |decimal: Decimal<'_>| &Number::from(SLACK as u64) * &unit(decimal.places_at(self.digits) + 2);
        // A double that was computed as 1 − p is off by as much as p is, however small it is itself.
        let noise = if self.digits == MOST_DIGITS { unit(MOST_DIGITS + 1) } else { Number::ZERO };
        chance.decimal.is_some_and(|decimal| error.abs() <= &slack(decimal) + &noise)
    }

    /// The fraction to believe in, if the digits had `shift` places after the point, in units of the last digit.
    ///
    /// A factor `common` of its denominator is known, and luck has had so many `tries` at all but a whole number.
    /// So near a fraction is a convergent of the continued fraction.
    fn fraction_near(self, hundredths: u128, shift: i64, common: u128, tries: u128) -> Option<Number> {
        let (one, hundredths) = (ten_to(shift + 2), hundredths * common);
        let (mut above, mut below, mut older, mut newer) = (hundredths, one, (0, 1), (1, 0));
        while let Some(whole) = above.checked_div(below) {
            let (numer, denom) = (whole * newer.0 + older.0, whole * newer.1 + older.1);
            let odds = self.odds * common * if denom * common == 1 { 1 } else { tries };
            if denom > (ten_to(shift) / odds).isqrt() {
                break;
            }
            if (denom * hundredths).abs_diff(numer * one) <= denom * common * SLACK {
                return Number::fraction(numer * ten_to(shift), denom * common);
            }
            (above, below, older, newer) = (below, above % below, newer, (numer, denom));
        }
        None
    }
}

/// The first word that does not spell its number, with that number.
pub fn first_change<'a>(written: &[Written<'a>], numbers: &[Number]) -> Option<(&'a str, Number)> {
    written.iter().zip(numbers).find(|(own, number)| own.value != **number).map(|(own, it)| (own.word, it.clone()))
}

/// What is left of a denominator of one word without its factors 2 and 5.
fn rough_denominator(number: &Number) -> u128 {
    let denom = number.as_small().map_or(1, |(_, denom)| denom as u128);
    let odd = denom >> denom.trailing_zeros();
    odd / odd.gcd(&5_u128.pow(27))
}

fn ten_to(exponent: i64) -> u128 {
    10_u128.pow(exponent as u32)
}

/// What a digit counts at so many places after the point.
pub fn unit(places: i64) -> Number {
    let power = Number::from(Pow::pow(BigInt::from(10), places.unsigned_abs()));
    if places > 0 { power.reciprocal().unwrap_or(Number::ZERO) } else { power }
}
