//! Numbers as whole multiples of one unit, so that their sums need no reducing. For formulas, whole means polynomial.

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
    pub fn total(&mut self, counts: &[Number]) -> Result<Number> {
        counts.iter().try_fold(Number::ZERO, |total, count| self.add_whole(&total, count))
    }

    #[inline]
    pub fn add_whole(&mut self, left: &Number, right: &Number) -> Result<Number> {
        self.spend_on(left.words().max(right.words()), 1).map(|()| left + right)
    }

    /// Whether `count` units make `number`, if `one` of them make 1.
    pub fn is_count_of(&mut self, count: &Number, number: &Number, one: &Number) -> Result<bool> {
        if [count, number, one].into_iter().any(Number::is_formula) {
            return Ok(self.mul(number, one)? == *count);
        }
        // The number is in lowest terms, so its denominator divides that of any equal fraction.
        let (factor, rest) = self.divide(&one.parts().0, &number.parts().1)?;
        self.spend_on(number.words(), words(&factor))?;
        Ok(rest.is_zero() && factor * &*number.parts().0 == *count.parts().0)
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
