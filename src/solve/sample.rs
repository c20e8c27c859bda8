//! A value of the parameter at which a game is solved in plain numbers, to see which strategies matter near it.

use num_bigint::BigInt;

use crate::formula::{narrowed, value_at};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Point};
use crate::numeric::rational::dyadic;

/// The first sample is about 2^-this above the locus. Each further one has twice the bits.
const FIRST_BITS: u64 = 14;

pub struct Sample {
    pub at: Number,
    /// The parameter's, for messages.
    pub name: String,
    /// The next is this far above. It is zero if only this point matters.
    pub step: Number,
}

impl Sample {
    /// The locus itself if it is a fraction, and else one just above it and below `end`, the nearer the more `tries`.
    pub fn near(locus: &Locus, end: &Point, name: &str, tries: u32) -> Result<Self> {
        let mut bits = FIRST_BITS << tries;
        loop {
            at_most(bits, MAX_BITS, "bits in a sample of the range")?;
            let (grid, step) = (Number::from(BigInt::from(1) << bits), dyadic(1.into(), bits + 4));
            let at = match narrowed(&locus.point, bits) {
                Point::Rational(at) if !locus.is_above => {
                    return Ok(Self { at, name: name.into(), step: Number::ZERO });
                }
                Point::Rational(start) => start,
                Point::Root(root) => root.high,
                _ => -&grid,
            };
            let at = &dyadic((&at * &grid).ceil().parts().0.into_owned(), bits) + &step;
            let beyond = Point::Rational(&at + &(&step * &64.into()));
            if beyond.compare(end, &mut Budget::for_formulas())?.is_lt() {
                return Ok(Self { at, name: name.into(), step });
            }
            bits += bits / 2;
        }
    }

    pub fn next(&self) -> Self {
        Self { at: &self.at + &self.step, name: self.name.clone(), step: self.step.clone() }
    }

    pub fn value(&self, number: &Number) -> Result<Number> {
        value_at(number, &self.at).ok_or_else(|| invalid!("a formula divides by zero at {} = {}", self.name, self.at))
    }

    pub fn values(&self, numbers: &[Number]) -> Result<Vec<Number>> {
        numbers.iter().map(|number| self.value(number)).collect()
    }

    /// Runs code that is to compare formulas as they are here.
    pub fn run<T>(&self, code: impl FnOnce() -> Result<T>) -> Result<T> {
        Locus::at(Point::Rational(self.at.clone())).run(&self.name, code)
    }
}
