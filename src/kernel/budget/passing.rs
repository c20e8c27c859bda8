//! Arithmetic on temporary values, as in backward induction.
//!
//! Each operation pays for its time only. Memory is paid for by [`Stack`] or [`Peak`], for the most that is held at once.

use super::{Budget, COST_OF_EUCLID, COST_TO_KEEP, WORDS_IN_MB};
use crate::kernel::error::Result;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// What it costs to divide, multiply and copy one word of a long fraction.
const COST_TO_PASS: u64 = 12;
const MAX_MB_AT_ONCE: u64 = 2_000;

impl Budget {
    #[inline]
    fn spend_in_passing(&mut self, left: &Number, right: &Number) -> Result<()> {
        match (left.words(), right.words()) {
            (1, 1) => Ok(()),
            (a, b) => {
                self.longest = self.longest.max(a).max(b);
                self.spend(4 * a * b + a.min(b) * COST_OF_EUCLID + (a + b) * COST_TO_PASS)
            }
        }
    }

    /// Pays for a product of integers of so many words that is not kept, and for `more`.
    #[inline]
    pub fn spend_briefly(&mut self, left_words: u64, right_words: u64, more: u64) -> Result<()> {
        if left_words > 1 {
            self.longest = self.longest.max(left_words);
        }
        self.spend(left_words.saturating_mul(right_words).saturating_mul(4).saturating_add(more))
    }

    /// `total + weight * value`
    #[inline]
    pub fn add_in_passing(&mut self, total: Number, weight: &Number, value: &Number) -> Result<Number> {
        if weight.is_zero() || value.is_zero() {
            return Ok(total);
        }
        let term = match *weight == Number::ONE {
            true => value.clone(),
            false => self.spend_in_passing(weight, value).map(|()| weight * value)?,
        };
        if total.is_zero() { Ok(term) } else { self.spend_in_passing(&total, &term).map(|()| &total + &term) }
    }

    /// Whether `left > right`.
    #[inline]
    pub fn exceeds_in_passing(&mut self, left: &Number, right: &Number) -> Result<bool> {
        if left.is_zero() || right.is_zero() {
            return Ok(left.is_positive() || right.is_negative());
        }
        if left == right {
            return Ok(false);
        }
        self.spend_in_passing(left, right).map(|()| left > right)
    }
}

/// The most words that something has held at once, which are paid for.
#[derive(Debug, Default)]
pub struct Peak(u64);

impl Peak {
    #[inline]
    pub fn reach(&mut self, words: u64, budget: &mut Budget) -> Result<()> {
        at_most(words / WORDS_IN_MB, MAX_MB_AT_ONCE, "megabytes of values at once")?;
        budget.hold(words)?;
        let more = words.saturating_sub(self.0);
        self.0 += more;
        budget.spend(more.saturating_mul(COST_TO_KEEP))
    }
}

/// A stack that charges the budget for its peak size. Iterating pops it.
#[derive(Debug, Default)]
pub struct Stack {
    numbers: Vec<Number>,
    /// Spare capacity, in words, that is already paid for.
    room: u64,
}

impl Stack {
    /// Pushes the numbers in reverse, so that they pop in order.
    #[inline]
    pub fn put(&mut self, numbers: &[Number], budget: &mut Budget) -> Result<()> {
        for number in numbers.iter().rev() {
            let words = number.words() - 1;
            budget.spend(words.saturating_sub(self.room) * 2 * COST_TO_KEEP)?;
            self.room = self.room.saturating_sub(words);
            self.numbers.push(number.clone());
        }
        budget.hold(0)
    }
}

impl Iterator for Stack {
    type Item = Number;

    #[inline]
    fn next(&mut self) -> Option<Number> {
        self.numbers.pop().inspect(|number| self.room += number.words() - 1)
    }
}
