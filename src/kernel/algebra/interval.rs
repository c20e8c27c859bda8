//! Interval arithmetic in binary fixed point. Every result is rounded outward, so it holds the true one.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{Number, words};

/// What an operation costs however short its numbers are.
const COST_OF_OPERATION: u64 = 200;

/// `[low, high]`.
pub type Bounds = [Number; 2];

/// The numbers from `low` to `high` units of some [`Precision`].
#[derive(Debug, Clone, Default)]
pub struct Interval {
    pub low: BigInt,
    pub high: BigInt,
}

/// The unit `2^-places`.
#[derive(Debug, Clone, Copy)]
pub struct Precision {
    places: u64,
}

impl Interval {
    pub fn point(units: BigInt) -> Self {
        Self { low: units.clone(), high: units }
    }

    pub fn add(&mut self, other: &Self) {
        self.low += &other.low;
        self.high += &other.high;
    }

    /// The largest absolute value.
    pub fn magnitude(&self) -> BigInt {
        self.low.abs().max(self.high.abs())
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    fn words(&self) -> u64 {
        words(&self.low).max(words(&self.high))
    }
}

impl Precision {
    pub fn new(places: u64) -> Result<Self> {
        at_most(places, MAX_BITS, "binary places").map(|()| Self { places })
    }

    pub fn one(self) -> BigInt {
        BigInt::one() << self.places
    }

    /// The least interval that holds the number.
    pub fn around(self, number: &Number, budget: &mut Budget) -> Result<Interval> {
        let (numer, denom) = number.parts();
        budget.spend(COST_OF_OPERATION)?;
        budget.spend_on((words(&numer) + self.places / 64).saturating_sub(words(&denom)) + 1, words(&denom))?;
        let (low, rest) = (&*numer << self.places).div_mod_floor(&denom);
        Ok(Interval { high: &low + u8::from(rest.is_positive()), low })
    }

    /// The least interval that holds the bounds.
    pub fn outside(self, [low, high]: &Bounds, budget: &mut Budget) -> Result<Interval> {
        Ok(Interval { low: self.around(low, budget)?.low, high: self.around(high, budget)?.high })
    }

    /// The largest interval within the bounds. If there is none, its `low` is above its `high`.
    pub fn inside(self, [low, high]: &Bounds, budget: &mut Budget) -> Result<Interval> {
        Ok(Interval { low: self.around(low, budget)?.high, high: self.around(high, budget)?.low })
    }

    pub fn multiply(self, left: &Interval, right: &Interval, budget: &mut Budget) -> Result<Interval> {
        budget.spend(COST_OF_OPERATION)?;
        budget.spend_on(2 * left.words(), right.words())?;
        let (least, most) = if right.low.is_negative() {
            let [a, b] = [&left.low, &left.high].map(|end| [end * &right.low, end * &right.high]);
            let mut products: Vec<BigInt> = a.into_iter().chain(b).collect();
            products.sort();
            (products.swap_remove(0), products.swap_remove(0))
        } else {
            let least = &left.low * if left.low.is_negative() { &right.high } else { &right.low };
            (least, &left.high * if left.high.is_negative() { &right.low } else { &right.high })
        };
        // A shift rounds down.
        Ok(Interval { low: least >> self.places, high: -(-most >> self.places) })
    }

    /// The values over `at` of a polynomial in one unknown, whose constant term comes first. Horner's rule.
    pub fn evaluate(self, coefficients: &[Number], at: &Interval, budget: &mut Budget) -> Result<Interval> {
        let mut value = Interval::default();
        for coefficient in coefficients.iter().rev() {
            value = self.multiply(&value, at, budget)?;
            value.add(&self.around(coefficient, budget)?);
        }
        Ok(value)
    }

    pub fn number(self, units: BigInt, budget: &mut Budget) -> Result<Number> {
        budget.reduce(units, &self.one())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_is_the_least_interval_that_holds_all_products() {
        let precision = Precision::new(2).unwrap();
        let ends: Vec<(i32, i32)> = (-5..=5).flat_map(|low| (low..=5).map(move |high| (low, high))).collect();
        for (&(a, b), &(c, d)) in ends.iter().flat_map(|left| ends.iter().map(move |right| (left, right))) {
            let [left, right] = [(a, b), (c, d)].map(|(low, high)| Interval { low: low.into(), high: high.into() });
            let found = precision.multiply(&left, &right, &mut Budget::default()).unwrap();
            let products = || (a..=b).flat_map(|x| (c..=d).map(move |y| x * y));
            let expected = (products().min().unwrap().div_euclid(4), (products().max().unwrap() + 3).div_euclid(4));
            assert_eq!((found.low, found.high), (expected.0.into(), expected.1.into()));
        }
    }

    #[test]
    fn bounds_are_rounded_outward_or_inward() {
        let (precision, bounds) = (Precision::new(2).unwrap(), ["-1/3", "2/3"].map(|end| end.parse().unwrap()));
        let ends = |found: Result<Interval>| found.map(|it| format!("{} {}", it.low, it.high)).unwrap();
        assert_eq!(ends(precision.outside(&bounds, &mut Budget::default())), "-2 3");
        assert_eq!(ends(precision.inside(&bounds, &mut Budget::default())), "-1 2");
    }
}
