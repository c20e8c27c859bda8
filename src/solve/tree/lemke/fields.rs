//! The two arithmetics in which the path is followed.

use crate::exact::sparse::{Doubles, Field};
use crate::kernel::number::Number;
use crate::solve::float::to_f64;

/// A field with an order, which pivoting needs.
pub trait Ordered: Field<Value: PartialOrd> {
    fn of(&self, number: &Number) -> Self::Value;
    /// Whether a value is above zero by more than rounding explains.
    fn is_positive(&self, value: &Self::Value) -> bool;

    fn divide(&self, numer: &Self::Value, denom: &Self::Value) -> Self::Value {
        self.multiply(numer, &self.invert(denom))
    }
}

impl Ordered for Doubles {
    fn of(&self, number: &Number) -> f64 {
        to_f64(number)
    }
    fn is_positive(&self, value: &f64) -> bool {
        *value > 1e-9
    }
}

pub struct Fractions;

impl Field for Fractions {
    type Value = Number;

    fn one(&self) -> Number {
        Number::ONE
    }
    fn negate(&self, a: &Number) -> Number {
        -a
    }
    fn multiply(&self, a: &Number, b: &Number) -> Number {
        a * b
    }
    fn subtract_product(&self, total: &mut Number, a: &Number, b: &Number) {
        *total = &*total - &(a * b);
    }
    fn invert(&self, a: &Number) -> Number {
        a.reciprocal().unwrap_or(Number::ZERO)
    }
    fn is_negligible(&self, a: &Number) -> bool {
        a.is_zero()
    }
    fn is_unstable(&self, _: &Number, _: &Number) -> bool {
        false
    }
}

impl Ordered for Fractions {
    fn of(&self, number: &Number) -> Number {
        number.clone()
    }
    fn is_positive(&self, value: &Number) -> bool {
        value.is_positive()
    }
}
