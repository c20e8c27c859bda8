//! A formula in a named parameter.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use serde::{Serialize, Serializer};

use super::algebraic::simplest_at;
use super::end::Interval;
use super::textbook::textbook;
use super::value::value_at;
use crate::kernel::number::Number;
use crate::kernel::parameter::Quotient;

/// A quotient of two polynomials in a parameter, in lowest terms. It may be a plain number.
///
/// It prints as a textbook would, as in `24g/(7g + 12)`. Its JSON is in Python's syntax.
#[derive(Debug, Clone)]
pub struct Formula {
    pub(crate) name: Arc<str>,
    pub(crate) number: Number,
}

impl Formula {
    pub(crate) fn new(name: &Arc<str>, number: Number) -> Self {
        Self { name: Arc::clone(name), number }
    }

    /// The parameter's name. It is empty for one that was made from a plain number.
    pub fn parameter(&self) -> &str {
        &self.name
    }

    /// In Python's syntax, as in `24*g/(12 + 7*g)`.
    pub fn python(&self) -> String {
        self.number.as_formula().map_or_else(|| self.number.to_string(), |formula| formula.python(&self.name))
    }

    /// The number, if it does not depend on the parameter.
    pub fn constant(&self) -> Option<BigRational> {
        (!self.number.is_formula()).then(|| self.number.to_rational())
    }

    /// Its value where the parameter is this number, unless it has a pole there.
    pub fn at(&self, parameter: &BigRational) -> Option<BigRational> {
        Some(value_at(&self.number, &Number::from_rational(parameter.clone())?)?.to_rational())
    }

    /// The coefficients of the numerator and of the denominator, each from the constant term up.
    pub fn coefficients(&self) -> [Vec<BigInt>; 2] {
        let Quotient { numer, denom } = &*self.number.quotient();
        [numer, denom].map(|part| part.coefficients().into())
    }
}

/// Whether they are the same formula. [`Parameter::decide`](crate::Parameter::decide) compares their values.
impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        match [self, other].map(|it| it.number.as_formula()) {
            [None, None] => self.number == other.number,
            [ours, theirs] => ours == theirs && self.name == other.name,
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number.as_formula() {
            Some(formula) => out.pad(&textbook(formula, &self.name)),
            None => out.pad(&self.number.to_string().replace('-', "−")),
        }
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.python())
    }
}

impl Interval {
    /// A number as a formula on this interval, which is simpler if that is one point.
    pub(crate) fn formula(&self, name: &Arc<str>, number: &Number) -> Formula {
        Formula::new(name, simplest_at(number, self.to.point().filter(|_| self.is_point())))
    }
}
