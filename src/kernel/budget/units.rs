//! Numbers as whole multiples of one unit, so that their sums need no reducing. For formulas, whole means polynomial.

use std::ops::{AddAssign, SubAssign};

use num_bigint::BigInt;
use num_traits::Zero;

use super::{Budget, Scaled};
use crate::kernel::error::Result;
use crate::kernel::number::{Number, words};
use crate::kernel::parameter::Univariate;

#[derive(Debug, Clone)]
pub struct Units {
    pub counts: Vec<Number>,
    /// How many units make 1. It is positive.
    pub one: Number,
}

/// A number of units: an integer, which adds in place, or a `Number`, which may be a polynomial.
pub trait Count:
    Clone + Default + Ord + Into<Number> + for<'a> AddAssign<&'a Self> + for<'a> SubAssign<&'a Self>
{
    /// In words.
    fn size(&self) -> u64;

    /// Whether so many units make `number`, if `one` of them make 1.
    fn makes(&self, number: &Number, one: &Self, budget: &mut Budget) -> Result<bool>;
}

impl Count for BigInt {
    fn size(&self) -> u64 {
        words(self)
    }

    /// The number is in lowest terms, so its denominator divides that of any equal fraction.
    fn makes(&self, number: &Number, one: &Self, budget: &mut Budget) -> Result<bool> {
        let (factor, rest) = budget.divide(one, &number.parts().1)?;
        budget.spend_on(number.words(), words(&factor))?;
        Ok(rest.is_zero() && factor * &*number.parts().0 == *self)
    }
}

impl Count for Number {
    fn size(&self) -> u64 {
        self.words()
    }

    fn makes(&self, number: &Number, one: &Self, budget: &mut Budget) -> Result<bool> {
        Ok(budget.mul(number, one)? == *self)
    }
}

impl From<Scaled> for Units {
    fn from(Scaled { numers, denom }: Scaled) -> Self {
        Self { counts: numers.into_iter().map(Number::from).collect(), one: denom.into() }
    }
}

impl Budget {
    pub fn units<'a>(&mut self, numbers: impl IntoIterator<Item = &'a Number> + Clone) -> Result<Units> {
        if !numbers.clone().into_iter().any(Number::is_formula) {
            return self.scale(numbers).map(Units::from);
        }
        let mut common = Univariate::constant(1);
        for number in numbers.clone() {
            let denom = &number.quotient().denom;
            if !denom.is_one() && *denom != common {
                self.spend_on_fraction(common.words(), denom.words())?;
                common = &common * &common.gcd(denom).2;
            }
        }
        let one = Number::from(common).abs();
        Ok(Units { counts: numbers.into_iter().map(|number| self.mul(number, &one)).collect::<Result<_>>()?, one })
    }

    /// The sum of whole numbers or polynomials.
    pub fn total<T: Count>(&mut self, counts: &[T]) -> Result<T> {
        let mut total = T::default();
        for count in counts {
            self.spend_on(total.size().max(count.size()), 1)?;
            total += count;
        }
        Ok(total)
    }

    /// A count of units as a plain number, if `one` of them make 1. This reduces a fraction, which is slow.
    pub fn plain(&mut self, count: &Number, one: &Number) -> Result<Number> {
        self.mul(count, &one.reciprocal().unwrap_or(Number::ZERO))
    }

    pub(super) fn sum_of_formulas<'a>(&mut self, terms: impl Iterator<Item = &'a Number> + Clone) -> Result<Number> {
        let Units { counts, one } = self.units(terms)?;
        let total = self.total(&counts)?;
        self.plain(&total, &one)
    }
}
