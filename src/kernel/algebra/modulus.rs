//! Arithmetic modulo a machine word, which need not be prime.

use num_bigint::{BigInt, Sign};

use crate::kernel::error::{Result, invalid, require};
use crate::kernel::number::Number;

/// So many divisors stay in the cache.
const BATCH: usize = 1024;

/// A number from 2 up. Its methods take and give residues: numbers below it.
#[derive(Debug, Clone, Copy)]
pub struct Modulus {
    value: u64,
    /// With this, a remainder takes two products and no division (Barrett).
    reciprocal: u64,
}

impl Modulus {
    pub fn new(value: u64) -> Result<Self> {
        require!(value >= 2, invalid!("the modulus is {value}, but must be at least 2"));
        Ok(Self { value, reciprocal: u64::MAX / value })
    }

    pub fn get(self) -> u64 {
        self.value
    }

    /// The word operations of one [`mul_add`](Self::mul_add).
    pub fn cost(self) -> u64 {
        if self.value >> 32 == 0 { 4 } else { 24 }
    }

    #[inline]
    fn reduce(self, wide: u128) -> u64 {
        let Ok(word) = u64::try_from(wide) else { return (wide % u128::from(self.value)) as u64 };
        // This is the quotient, or one less.
        let quotient = ((u128::from(word) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = word - quotient * self.value;
        if rest < self.value { rest } else { rest - self.value }
    }

    /// `left × right + more`
    #[inline]
    pub fn mul_add(self, left: u64, right: u64, more: u64) -> u64 {
        self.reduce(u128::from(left) * u128::from(right) + u128::from(more))
    }

    #[inline]
    pub fn mul(self, left: u64, right: u64) -> u64 {
        self.mul_add(left, right, 0)
    }

    /// `more`, plus the product of each pair.
    #[inline]
    pub fn dot(self, pairs: impl Iterator<Item = (u64, u64)>, more: u64) -> u64 {
        let add = |sum: u128, (left, right): (u64, u64)| {
            let product = u128::from(left) * u128::from(right);
            sum.checked_add(product).unwrap_or_else(|| u128::from(self.reduce(sum)) + product)
        };
        self.reduce(pairs.fold(more.into(), add))
    }

    #[inline]
    pub fn sub(self, left: u64, right: u64) -> u64 {
        if left >= right { left - right } else { self.value - (right - left) }
    }

    /// `None` if the residue shares a factor with the modulus.
    pub fn inverse(self, residue: u64) -> Option<u64> {
        // Euclid's cofactors alternate in sign, and none is larger than the modulus.
        let (mut rests, mut cofactors, mut is_negative) = ((self.value, residue), (0, 1), false);
        while rests.1 > 1 {
            cofactors = (cofactors.1, cofactors.0 + rests.0 / rests.1 * cofactors.1);
            rests = (rests.1, rests.0 % rests.1);
            is_negative = !is_negative;
        }
        (rests.1 == 1).then(|| if is_negative { self.value - cofactors.1 } else { cofactors.1 })
    }

    /// The quotient of each pair, with one inverse for a whole batch (Montgomery). The error is the position of a
    /// divisor that has no inverse.
    pub fn quotients(self, mut pairs: impl Iterator<Item = (u64, u64)>) -> Result<Vec<u64>, usize> {
        let (mut quotients, mut divisors) = (Vec::new(), Vec::new());
        loop {
            let (start, mut product) = (quotients.len(), 1);
            for (dividend, divisor) in pairs.by_ref().take(BATCH) {
                quotients.push(self.mul(dividend, product));
                divisors.push(divisor);
                product = self.mul(product, divisor);
            }
            if divisors.is_empty() {
                return Ok(quotients);
            }
            let culprit = || start + divisors.iter().take_while(|&&divisor| self.inverse(divisor).is_some()).count();
            let mut inverse = self.inverse(product).ok_or_else(culprit)?;
            for (quotient, divisor) in quotients[start..].iter_mut().zip(divisors.drain(..)).rev() {
                *quotient = self.mul(*quotient, inverse);
                inverse = self.mul(inverse, divisor);
            }
        }
    }

    /// The residues of a number's numerator and denominator.
    #[inline]
    pub fn parts(self, number: &Number) -> (u64, u64) {
        let signed = |size: u64, is_negative: bool| if is_negative { self.sub(0, size) } else { size };
        if let Some((numer, denom)) = number.as_small() {
            let short = |integer: i64| match integer.cast_unsigned() {
                residue if integer >= 0 && residue < self.value => residue,
                _ => signed(self.reduce(integer.unsigned_abs().into()), integer < 0),
            };
            return (short(numer), short(denom));
        }
        let append = |high: u64, low: u64| self.reduce((u128::from(high) << 64) | u128::from(low));
        let long = |it: &BigInt| signed(it.iter_u64_digits().rev().fold(0, append), it.sign() == Sign::Minus);
        let (numer, denom) = number.parts();
        (long(&numer), long(&denom))
    }

    /// `None` if the denominator has no inverse.
    pub fn residue(self, number: &Number) -> Option<u64> {
        let (numer, denom) = self.parts(number);
        Some(self.mul(numer, self.inverse(denom)?))
    }
}
