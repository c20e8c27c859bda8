//! Sums of products that are reduced only on request, since most are only compared with zero.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::{Number, words};

/// A numerator over a positive denominator.
#[derive(Debug)]
pub enum Dot {
    Small(i128, i64),
    Big(BigInt, BigInt),
}

impl Dot {
    pub const ZERO: Self = Self::Small(0, 1);

    /// Adds `weight × value`.
    #[inline]
    pub fn add(&mut self, weight: &Number, value: &Number, budget: &mut Budget) -> Result<()> {
        if let Self::Small(numer, denom) = *self {
            *self = match add_small(numer, denom, weight, value) {
                Some((numer, denom)) => Self::Small(numer, denom),
                None => Self::Big(numer.into(), denom.into()),
            };
        }
        match self {
            Self::Big(numer, denom) if !value.is_zero() => add_big(numer, denom, weight, value, budget),
            _ => Ok(()),
        }
    }

    /// How the sum compares with zero.
    pub fn sign(&self) -> Ordering {
        match self {
            Self::Small(numer, _) => numer.cmp(&0),
            Self::Big(numer, _) => numer.cmp(&BigInt::ZERO),
        }
    }

    pub fn reduced(self, budget: &mut Budget) -> Result<Number> {
        match self {
            Self::Small(numer, denom) => Ok(Number::from(numer).checked_div(&denom.into()).unwrap_or(Number::ZERO)),
            Self::Big(numer, denom) if denom.is_one() => Ok(numer.into()),
            Self::Big(numer, denom) => budget.reduce(numer, &denom),
        }
    }
}

#[inline]
fn add_small(numer: i128, denom: i64, weight: &Number, value: &Number) -> Option<(i128, i64)> {
    let ((a, b), (c, d)) = (weight.as_small()?, value.as_small()?);
    let (term, own) = (i128::from(a) * i128::from(c), b.checked_mul(d)?);
    if own == denom || term == 0 {
        return Some((numer.checked_add(term)?, denom));
    }
    let shared = if denom == 1 || own == 1 { 1 } else { denom.gcd(&own) };
    let (ours, theirs) = (own / shared, denom / shared);
    let sum = numer.checked_mul(ours.into())?.checked_add(term.checked_mul(theirs.into())?)?;
    Some((sum, denom.checked_mul(ours)?))
}

fn add_big(numer: &mut BigInt, denom: &mut BigInt, weight: &Number, value: &Number, budget: &mut Budget) -> Result<()> {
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

fn product(left: &BigInt, right: &BigInt, budget: &mut Budget) -> Result<BigInt> {
    budget.spend_on(words(left), words(right)).map(|()| left * right)
}
