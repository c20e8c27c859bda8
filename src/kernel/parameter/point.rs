//! Points of the parameter's line, which may be irrational, and the signs of polynomials at them.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use serde::{Deserialize, Serialize};

use super::roots::variations;
use super::univariate::Univariate;
use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::number::{Number, words};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub enum Point {
    MinusInf,
    Rational(Number),
    Root(Root),
    Inf,
}

/// The one root of a polynomial strictly between two fractions. It is simple, so the signs at those differ.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Root {
    pub polynomial: Univariate,
    pub low: Number,
    pub high: Number,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a point: a number in a string, \"inf\", \"-inf\", or a root")]
enum Stored {
    Text(String),
    Root { root: String, between: [String; 2] },
}

impl From<Point> for Stored {
    fn from(point: Point) -> Self {
        match point {
            Point::Root(Root { polynomial, low, high }) => {
                Self::Root { root: polynomial.stored(), between: [low, high].map(|end| end.to_string()) }
            }
            other => Self::Text(other.to_string()),
        }
    }
}

impl TryFrom<Stored> for Point {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        Ok(match stored {
            Stored::Text(text) if text == "inf" => Self::Inf,
            Stored::Text(text) if text == "-inf" => Self::MinusInf,
            Stored::Text(text) => Self::Rational(Number::spelt_out(&text)?),
            Stored::Root { root, between: [low, high] } => Self::Root(Root {
                polynomial: Univariate::read(&root)?,
                low: Number::spelt_out(&low)?,
                high: Number::spelt_out(&high)?,
            }),
        })
    }
}

/// The sign at a fraction, paid for.
pub(super) fn sign_at(polynomial: &Univariate, rational: &Number, budget: &mut Budget) -> Result<Ordering> {
    pay_for_value(polynomial, rational.words(), budget).map(|()| polynomial.sign_at(rational))
}

/// At a fraction of so many words.
fn pay_for_value(polynomial: &Univariate, words: u64, budget: &mut Budget) -> Result<()> {
    let terms = polynomial.coefficients().len() as u64;
    budget.spend_on(polynomial.words() + terms * words, terms * words / 4 + 2)
}

impl Root {
    /// Narrows the interval to one of 2^`bits` equal parts, unless an end of that is the root itself.
    ///
    /// The secant picks one of a few parts, and their number is squared after each hit (Abbott, "Quadratic interval
    /// refinement for real roots", 2006). Only a change of sign counts as a hit.
    pub fn narrowed(&self, mut bits: u64, budget: &mut Budget) -> Result<Point> {
        let (polynomial, Scaled { numers, mut denom }) = (&self.polynomial, budget.scale([&self.low, &self.high])?);
        let (mut start, width) = (numers[0].clone(), &numers[1] - &numers[0]);
        let at_ends = |start: &BigInt, denom: &BigInt, budget: &mut Budget| {
            pay_for_value(polynomial, 2 * words(start).max(words(denom)), budget)?;
            Ok::<_, Error>([start, &(start + &width)].map(|end| polynomial.cleared_at(end, denom)))
        };
        let (mut values, mut step) = (at_ends(&start, &denom, budget)?, 2);
        while bits > 0 {
            step = step.min(bits);
            let part = (values[0].abs() << step) / (&values[0] - &values[1]).abs().max(BigInt::one());
            let (finer, mut first) = (&denom << step, (&start << step) + &part * &width);
            let mut found = at_ends(&first, &finer, budget)?;
            if let Some(end) = found.iter().position(BigInt::is_zero) {
                return Ok(Point::Rational(budget.reduce(first + &width * end, &finer)?));
            }
            if found[0].sign() == found[1].sign() {
                if step > 1 {
                    step /= 2;
                    continue;
                }
                first = (&start << 1) + (1 - part) * &width;
                found = at_ends(&first, &finer, budget)?;
            }
            (start, denom, values, bits, step) = (first, finer, found, bits - step, 2 * step);
        }
        let (high, low) = (budget.reduce(&start + width, &denom)?, budget.reduce(start, &denom)?);
        Ok(Point::Root(Self { polynomial: polynomial.clone(), low, high }))
    }

    /// The sign throughout the interval, if the value at its lower end is more than the steepest slope could undo.
    fn evident_sign(&self, polynomial: &Univariate, budget: &mut Budget) -> Result<Option<Ordering>> {
        pay_for_value(polynomial, self.low.words(), budget)?;
        let ((numer, denom), width) = (self.low.parts(), &self.high - &self.low);
        let reach = self.low.abs().max(self.high.abs()).ceil();
        let sizes = polynomial.derivative().coefficients().iter().map(|it| it.magnitude().clone().into()).collect();
        let slope = Univariate::new(sizes).cleared_at(&reach.parts().0, &BigInt::one());
        let value = polynomial.cleared_at(&numer, &denom);
        budget.spend_on(words(&value), words(&slope) + width.words())?;
        let change = slope * &*width.parts().0 * num_traits::pow(denom.into_owned(), polynomial.degree());
        Ok(((&value * &*width.parts().1).magnitude() > change.magnitude()).then(|| value.cmp(&BigInt::ZERO)))
    }

    /// A common divisor has no other root in the interval, and none at its ends.
    fn is_root_of(&self, polynomial: &Univariate, budget: &mut Budget) -> Result<bool> {
        budget.spend_on_fraction(polynomial.words(), self.polynomial.words())?;
        let shared = self.polynomial.gcd(polynomial).0;
        Ok(sign_at(&shared, &self.low, budget)? != sign_at(&shared, &self.high, budget)?)
    }
}

impl Point {
    /// Refuses an interval that is not seen to hold exactly one root. All other code may rely on this.
    pub fn validate(&self, budget: &mut Budget) -> Result<()> {
        let Self::Root(Root { polynomial, low, high }) = self else { return Ok(()) };
        let is_open =
            low < high && sign_at(polynomial, low, budget)?.is_ne() && sign_at(polynomial, high, budget)?.is_ne();
        require!(
            is_open && variations(polynomial, low, high, budget)? == 1,
            invalid!("the interval from {low} to {high} does not isolate one simple root of its polynomial")
        );
        Ok(())
    }

    pub fn is_finite(&self) -> bool {
        matches!(self, Self::Rational(_) | Self::Root(_))
    }

    /// The sign of a polynomial here, or towards here if this is infinite. A root's interval may narrow on the way.
    pub fn sign_of(&mut self, polynomial: &Univariate, budget: &mut Budget) -> Result<Ordering> {
        let (far, mut halvings) = (polynomial.leading().cmp(&BigInt::ZERO), 0);
        loop {
            let root = match self {
                _ if polynomial.degree() == 0 => return Ok(far),
                Self::Inf => return Ok(far),
                Self::MinusInf => return Ok(if polynomial.degree() % 2 == 1 { far.reverse() } else { far }),
                Self::Rational(number) => return sign_at(polynomial, number, budget),
                Self::Root(root) => root,
            };
            if let Some(sign) = root.evident_sign(polynomial, budget)? {
                return Ok(sign);
            }
            if halvings == 0 && root.is_root_of(polynomial, budget)? {
                return Ok(Ordering::Equal);
            }
            halvings = (2 * halvings).max(16);
            *self = root.narrowed(halvings, budget)?;
        }
    }

    pub fn compare(&self, other: &Self, budget: &mut Budget) -> Result<Ordering> {
        Ok(match (self, other) {
            (Self::MinusInf, Self::MinusInf) | (Self::Inf, Self::Inf) => Ordering::Equal,
            (Self::MinusInf, _) | (_, Self::Inf) => Ordering::Less,
            (Self::Inf, _) | (_, Self::MinusInf) => Ordering::Greater,
            (Self::Rational(ours), Self::Rational(theirs)) => budget.compare(ours, theirs)?,
            (Self::Root(_), Self::Rational(_)) => other.compare(self, budget)?.reverse(),
            (Self::Root(ours), Self::Root(theirs)) if ours == theirs => Ordering::Equal,
            (_, Self::Root(root)) => {
                if self.compare(&Self::Rational(root.low.clone()), budget)?.is_le() {
                    return Ok(Ordering::Less);
                }
                if self.compare(&Self::Rational(root.high.clone()), budget)?.is_ge() {
                    return Ok(Ordering::Greater);
                }
                root.side_of(self.clone().sign_of(&root.polynomial, budget)?, budget)?
            }
        })
    }
}

impl Root {
    /// How a number within the interval compares with the root, if the polynomial has this sign at that number.
    pub fn side_of(&self, sign: Ordering, budget: &mut Budget) -> Result<Ordering> {
        Ok(if sign_at(&self.polynomial, &self.low, budget)?.is_lt() { sign } else { sign.reverse() })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MILLION: i32 = 1_000_000;
        match self {
            Self::MinusInf => out.write_str("-inf"),
            Self::Inf => out.write_str("inf"),
            Self::Rational(number) => number.fmt(out),
            Self::Root(root) => {
                let halvings = (&root.high - &root.low).ceil().parts().0.bits() + 30;
                let near = match root.narrowed(halvings, &mut Budget::default()) {
                    Ok(Self::Root(narrow)) => narrow.low,
                    Ok(exact) => return exact.fmt(out),
                    Err(_) => root.low.clone(),
                };
                let millionths = (&near.abs() * &MILLION.into()).floor().parts().0.into_owned();
                let sign = if near.is_negative() { "-" } else { "" };
                write!(out, "{sign}{}.{:06}…", &millionths / MILLION, &millionths % MILLION)
            }
        }
    }
}
