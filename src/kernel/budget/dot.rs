//! Sums of products that are reduced only on request, since most are only compared with zero.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

use super::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::{Number, gcd_words, words};

/// A numerator over a positive denominator.
#[derive(Debug)]
pub enum Dot {
    Small(ShortDot),
    Big(BigInt, BigInt),
    Formula(Number),
}

/// The same in machine words. Each operation gives `None` if they do not hold it.
#[derive(Debug, Clone, Copy)]
pub struct ShortDot {
    pub numer: i128,
    pub denom: i64,
}

impl Dot {
    pub const ZERO: Self = Self::Small(ShortDot::ZERO);

    /// Adds `weight × value`.
    #[inline]
    pub fn add(&mut self, weight: &Number, value: &Number, budget: &mut Budget) -> Result<()> {
        if let Self::Small(sum) = *self {
            *self = match sum.plus_small(weight, value) {
                Some(sum) => Self::Small(sum),
                None => Self::Big(sum.numer.into(), sum.denom.into()),
            };
        }
        match self {
            Self::Small(_) => Ok(()),
            Self::Big(..) if value.is_formula() || weight.is_formula() => self.add_formula(weight, value, budget),
            Self::Big(..) if value.is_zero() => Ok(()),
            Self::Big(numer, denom) => add_big(numer, denom, weight, value, budget),
            Self::Formula(_) => self.add_formula(weight, value, budget),
        }
    }

    #[cold]
    fn add_formula(&mut self, weight: &Number, value: &Number, budget: &mut Budget) -> Result<()> {
        let (before, term) = (std::mem::replace(self, Self::ZERO).reduced(budget)?, budget.mul(weight, value)?);
        *self = Self::Formula(budget.add(&before, &term)?);
        Ok(())
    }

    /// How the sum compares with zero.
    pub fn sign(&self) -> Ordering {
        match self {
            Self::Small(sum) => sum.numer.cmp(&0),
            Self::Big(numer, _) => numer.cmp(&BigInt::ZERO),
            Self::Formula(sum) => sum.sign(),
        }
    }

    pub fn reduced(self, budget: &mut Budget) -> Result<Number> {
        match self {
            Self::Small(sum) => Ok(Number::from(sum.numer).checked_div(&sum.denom.into()).unwrap_or(Number::ZERO)),
            Self::Big(numer, denom) if denom.is_one() => Ok(numer.into()),
            Self::Big(numer, denom) => budget.reduce(numer, &denom),
            Self::Formula(sum) => Ok(sum),
        }
    }
}

impl ShortDot {
    pub const ZERO: Self = Self { numer: 0, denom: 1 };

    /// Adds `weight × value`.
    #[inline(always)]
    pub fn plus(self, weight: &Number, value: i128) -> Option<Self> {
        let (numer, denom) = weight.as_small()?;
        self.plus_fraction(value.checked_mul(numer.into())?, denom)
    }

    /// How the sum compares with an integer.
    #[inline(always)]
    pub fn compare(self, integer: i128) -> Option<Ordering> {
        Some(self.numer.cmp(&integer.checked_mul(self.denom.into())?))
    }

    #[inline]
    fn plus_small(self, weight: &Number, value: &Number) -> Option<Self> {
        let ((a, b), (c, d)) = (weight.as_small()?, value.as_small()?);
        self.plus_fraction(i128::from(a) * i128::from(c), b.checked_mul(d)?)
    }

    #[inline(always)]
    fn plus_fraction(self, term: i128, own: i64) -> Option<Self> {
        let Self { numer, denom } = self;
        if own == denom || term == 0 {
            return Some(Self { numer: numer.checked_add(term)?, denom });
        }
        if numer == 0 {
            return Some(Self { numer: term, denom: own });
        }
        let shared = gcd_words(denom.unsigned_abs(), own.unsigned_abs()).cast_signed();
        let (ours, theirs) = (own / shared, denom / shared);
        let numer = numer.checked_mul(ours.into())?.checked_add(term.checked_mul(theirs.into())?)?;
        Some(Self { numer, denom: denom.checked_mul(ours)? })
    }
}

/// The factors by which the sum and a whole value must be multiplied, and the new denominator, if all fit words.
fn in_words(denom: &BigInt, weight: &Number) -> Option<[i64; 3]> {
    let (denom, (numer, own)) = (denom.to_i64()?, weight.as_small()?);
    let shared = if own == denom { own } else { gcd_words(denom.unsigned_abs(), own.unsigned_abs()).cast_signed() };
    Some([own / shared, numer.checked_mul(denom / shared)?, denom.checked_mul(own / shared)?])
}

fn add_big(numer: &mut BigInt, denom: &mut BigInt, weight: &Number, value: &Number, budget: &mut Budget) -> Result<()> {
    if let Some(value) = value.as_long_integer()
        && let Some([growth, factor, grown]) = in_words(denom, weight)
    {
        budget.spend_on(words(numer).max(words(value)), 1)?;
        if growth != 1 {
            *numer *= growth;
            *denom = grown.into();
        }
        match factor {
            1 => *numer += value,
            _ => *numer += value * factor,
        }
        return Ok(());
    }
    let ((a, b), (c, d)) = (weight.parts(), value.parts());
    let own = product(&b, &d, budget)?;
    if numer.is_zero() {
        (*numer, *denom) = (product(&a, &c, budget)?, own);
        return Ok(());
    }
    let growth = budget.widen(denom, &own)?;
    if !growth.is_one() {
        *numer = product(numer, &growth, budget)?;
    }
    let factor = product(&a, &budget.divide(denom, &own)?.0, budget)?;
    budget.spend(words(numer).max(words(&c)))?;
    match factor.is_one() {
        true => *numer += &*c,
        false => *numer += product(&factor, &c, budget)?,
    }
    Ok(())
}

pub fn product(left: &BigInt, right: &BigInt, budget: &mut Budget) -> Result<BigInt> {
    budget.spend_on(words(left), words(right)).map(|()| left * right)
}
