//! Metered arithmetic, which bounds the time and memory that a proof can cost.
//!
//! Work on machine words is free: each argument keeps it proportional to the proof's length.

mod dot;
mod passing;
#[cfg(test)]
mod tests;
mod units;

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

pub use dot::{Dot, ShortDot, product};
pub use passing::{Peak, Stack};
pub use units::{Count, Units};

use super::error::{Error, Result};
use super::limits::{BASE_ROOM, BASE_WORK, BASE_WORK_ON_FORMULAS, MAX_BITS, ROOM_PER_WORD, WORK_PER_WORD, at_most};
use super::message::{Message, Topic};
use super::number::{Number, gcd, gcd_words, words, words_held};

/// What it costs to allocate and keep one word of a result, in word operations.
const COST_TO_KEEP: u64 = 40;
/// What a greatest common divisor costs for each word, beside its long products.
const COST_OF_EUCLID: u64 = 500;
const WORDS_IN_MB: u64 = 125_000;

/// The word operations that the checker may still spend.
#[derive(Debug)]
pub struct Budget {
    left: u64,
    /// For the message when it runs out: the words of the longest operand so far.
    longest: u64,
    /// The words that may be held at once. Only a check has a limit.
    room: u64,
    /// What [`words_held`] was when the check began.
    held_before: i64,
}

/// Fractions over one common denominator, on which sums and comparisons need no reducing.
#[derive(Debug, Clone)]
pub struct Scaled {
    pub numers: Vec<BigInt>,
    pub denom: BigInt,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: BASE_WORK, longest: 0, room: u64::MAX, held_before: 0 }
    }
}

impl Budget {
    pub fn for_formulas() -> Self {
        Self { left: BASE_WORK_ON_FORMULAS, ..Self::default() }
    }

    /// For work outside a check, which the limits on sizes bound.
    pub fn unlimited() -> Self {
        Self { left: u64::MAX, ..Self::default() }
    }

    /// The same with a limit on memory, against which all long numbers count that this thread makes from now on.
    #[must_use]
    pub fn with_room(self) -> Self {
        Self { room: BASE_ROOM, held_before: words_held(), ..self }
    }

    /// Takes back the room that has been allowed for words of the proof, and allows `more` instead.
    pub fn reset_room(&mut self, more: u64) {
        self.room = BASE_ROOM.saturating_add(more);
    }

    /// Sees that there is room for the long numbers that are held, and for `more` words that are in no `Number`.
    #[inline]
    pub fn hold(&self, more: u64) -> Result<()> {
        let held = words_held().wrapping_sub(self.held_before).max(0).cast_unsigned();
        if held.saturating_add(more) <= self.room { Ok(()) } else { Err(self.crowded()) }
    }

    /// Even a free operation on words may give a long number.
    #[inline]
    fn kept(&self, number: Number) -> Result<Number> {
        if number.as_small().is_none() {
            self.hold(0)?;
        }
        Ok(number)
    }

    #[cold]
    fn crowded(&self) -> Error {
        let megabytes = self.room / WORDS_IN_MB;
        let message = format!("the exact arithmetic would take more memory than the limit of {megabytes} MB allows");
        Error::Limit(Message::from(message).about(Topic::Work))
    }

    #[cold]
    fn exhausted(&self) -> Error {
        const DIGITS_IN_WORD: u64 = 19;
        let cause = match self.longest * DIGITS_IN_WORD {
            0 => "it has too many steps".into(),
            digits => format!("its numbers grew to about {digits} digits"),
        };
        let message =
            Message::from(format!("the exact arithmetic would take more work than the limit allows: {cause}"));
        Error::Limit(message.about(Topic::Work))
    }

    /// Raises the budget in proportion to the length of these numbers of a proof.
    pub fn allow_for<'a>(&mut self, numbers: impl IntoIterator<Item = &'a Number>) {
        self.allow_words(numbers.into_iter().map(|number| number.words() - 1).sum());
    }

    /// Raises the budget for so many words of a proof.
    pub fn allow_words(&mut self, words: u64) {
        self.allow_apart(words, words);
    }

    /// The same, with one count of words for the work and another for the room.
    pub fn allow_apart(&mut self, for_work: u64, for_room: u64) {
        self.left = self.left.saturating_add(for_work.saturating_mul(WORK_PER_WORD));
        self.room = self.room.saturating_add(for_room.saturating_mul(ROOM_PER_WORD));
    }

    /// Pays for work before it is done.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.left = self.left.checked_sub(work).ok_or_else(|| self.exhausted())?;
        Ok(())
    }

    /// Pays for one operation on integers of so many words.
    #[inline]
    pub fn spend_on(&mut self, left_words: u64, right_words: u64) -> Result<()> {
        match left_words + right_words {
            2 => Ok(()),
            both => {
                self.longest = self.longest.max(left_words).max(right_words);
                self.hold(0)?;
                self.spend(left_words.saturating_mul(right_words).saturating_mul(4) + both * COST_TO_KEEP)
            }
        }
    }

    /// Pays for an operation whose result is a fraction: it is reduced, and has two parts to keep.
    #[inline]
    pub fn spend_on_fraction(&mut self, left_words: u64, right_words: u64) -> Result<()> {
        self.spend_on(left_words, right_words)?;
        match left_words + right_words {
            2 => Ok(()),
            both => self.spend(left_words.min(right_words) * COST_OF_EUCLID + both * COST_TO_KEEP),
        }
    }

    /// Polynomials add term by term, and nothing cancels.
    #[inline]
    fn spend_on_sum(&mut self, left: &Number, right: &Number) -> Result<()> {
        let is_polynomial = |number: &Number| number.as_formula().is_some_and(|it| it.denom.degree() == 0);
        match is_polynomial(left) && is_polynomial(right) {
            true => self.spend_on(left.words().max(right.words()), 2),
            false => self.spend_on_fraction(left.words(), right.words()),
        }
    }

    #[inline]
    pub fn add(&mut self, left: &Number, right: &Number) -> Result<Number> {
        self.spend_on_sum(left, right).and_then(|()| self.kept(left + right))
    }

    #[inline]
    pub fn sub(&mut self, left: &Number, right: &Number) -> Result<Number> {
        self.spend_on_sum(left, right).and_then(|()| self.kept(left - right))
    }

    #[inline]
    pub fn mul(&mut self, left: &Number, right: &Number) -> Result<Number> {
        self.spend_on_fraction(left.words(), right.words()).and_then(|()| self.kept(left * right))
    }

    #[inline]
    pub fn compare(&mut self, left: &Number, right: &Number) -> Result<Ordering> {
        if left == right {
            return Ok(Ordering::Equal);
        }
        self.spend_on(left.words(), right.words()).map(|()| left.cmp(right))
    }

    /// `numer / denom` in lowest terms.
    pub fn reduce(&mut self, numer: BigInt, denom: &BigInt) -> Result<Number> {
        self.spend_on_fraction(words(&numer), words(denom))?;
        Number::fraction(numer, denom.clone()).ok_or_else(|| Error::Invalid("a denominator is zero".into()))
    }

    /// The sum. Terms are added over a common denominator, in machine words while those last, and reduced once.
    pub fn sum<'a>(&mut self, terms: impl IntoIterator<Item = &'a Number>) -> Result<Number> {
        let (mut short, mut formulas) = ((0, 1), Vec::new());
        let mut long: Option<(BigInt, BigInt)> = None;
        for term in terms.into_iter().filter(|term| !term.is_zero()) {
            if let Some(sum) = term.as_small().and_then(|term| add_in_words(short, term)) {
                short = sum;
                continue;
            }
            let term = match term.as_small() {
                Some(fresh) => &Number::from_words(std::mem::replace(&mut short, fresh)),
                None if term.is_formula() => {
                    formulas.push(term);
                    continue;
                }
                None => term,
            };
            let (numer, denom) = long.get_or_insert_with(|| (BigInt::zero(), BigInt::one()));
            let factor = self.widen(denom, &term.parts().1)?;
            self.spend_on(words(numer), words(&factor))?;
            if !factor.is_one() {
                *numer *= factor;
            }
            *numer += self.numerator_over(term, denom)?;
        }
        let mut short = Number::from_words(short);
        if !formulas.is_empty() {
            short = self.sum_of_formulas(formulas.into_iter().chain([&short]))?;
        }
        let Some((numer, denom)) = long else { return Ok(short) };
        let long = self.reduce(numer, &denom)?;
        self.add(&long, &short)
    }

    /// Writes the numbers over their least common denominator.
    pub fn scale<'a>(&mut self, numbers: impl IntoIterator<Item = &'a Number> + Clone) -> Result<Scaled> {
        let mut denom = BigInt::one();
        for number in numbers.clone() {
            self.widen(&mut denom, &number.parts().1)?;
        }
        if words(&denom) > 1 {
            let count = numbers.clone().into_iter().filter(|number| !number.is_zero()).count();
            self.hold(words(&denom).saturating_mul(count as u64))?;
        }
        let numers = numbers.into_iter().map(|number| self.numerator_over(number, &denom)).collect::<Result<_>>()?;
        Ok(Scaled { numers, denom })
    }

    /// The number's numerator over `denom`, which is a multiple of its own denominator.
    fn numerator_over(&mut self, number: &Number, denom: &BigInt) -> Result<BigInt> {
        if number.is_zero() {
            return Ok(BigInt::zero());
        }
        if let (Some((numer, own)), Some(denom)) = (number.as_small(), denom.to_i64()) {
            return Ok((i128::from(numer) * i128::from(denom / own)).into());
        }
        let (own_numer, own_denom) = number.parts();
        if *own_denom == *denom {
            return self.spend_on(words(&own_numer), 1).map(|()| own_numer.into_owned());
        }
        let (factor, _) = self.divide(denom, &own_denom)?;
        self.spend_on(words(&own_numer), words(&factor))?;
        Ok(&*own_numer * factor)
    }

    /// Quotient and remainder. Long division is cheap where the quotient is short.
    pub fn divide(&mut self, dividend: &BigInt, divisor: &BigInt) -> Result<(BigInt, BigInt)> {
        self.spend_on(words(dividend).saturating_sub(words(divisor)) + 1, words(divisor))?;
        Ok(dividend.div_rem(divisor))
    }

    /// Makes `denom` a multiple of `other`, and returns the factor by which it grew.
    fn widen(&mut self, denom: &mut BigInt, other: &BigInt) -> Result<BigInt> {
        if other.is_one() || other == denom || self.divide(denom, other)?.1.is_zero() {
            return Ok(BigInt::one());
        }
        self.spend_on_fraction(words(denom), words(other))?;
        let factor = other / gcd(denom, other);
        *denom *= &factor;
        at_most(denom.bits(), 2 * MAX_BITS, "bits in a common denominator")?;
        Ok(factor)
    }
}

/// The sum of two fractions over their least common denominator, if it fits machine words.
#[inline]
fn add_in_words((a, b): (i64, i64), (c, d): (i64, i64)) -> Option<(i64, i64)> {
    if b == d {
        return Some((a.checked_add(c)?, b));
    }
    let shared = gcd_words(b.unsigned_abs(), d.unsigned_abs()).cast_signed();
    let (left, right) = (d / shared, b / shared);
    Some((a.checked_mul(left)?.checked_add(c.checked_mul(right)?)?, b.checked_mul(left)?))
}
