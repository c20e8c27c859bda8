//! Arithmetic and order. Products of two machine words are taken in `i128`, where they always fit.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use num_integer::Integer;
use num_traits::Signed;

use super::gcd::{gcd, gcd_words};
use super::{Number, Repr};

impl Number {
    /// `1 / self`, or `None` for zero.
    pub fn reciprocal(&self) -> Option<Self> {
        if self.is_zero() {
            return None;
        }
        Some(match &self.0 {
            Repr::Small(numer, denom) => {
                Self::from_lowest_words((denom.get() * numer.signum()).into(), numer.abs().into())
            }
            Repr::Big(parts) => Self::from_lowest(&parts.1 * parts.0.signum(), parts.0.abs()),
        })
    }

    /// `self / divisor`, or `None` if the divisor is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        Some(self * &divisor.reciprocal()?)
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub fn floor(&self) -> Self {
        match &self.0 {
            Repr::Small(numer, denom) => numer.div_euclid(denom.get()).into(),
            Repr::Big(parts) => parts.0.div_floor(&parts.1).into(),
        }
    }

    pub fn ceil(&self) -> Self {
        -&(-self).floor()
    }
}

/// The gcd with a denominator, which is positive and fits an `i64`.
#[inline]
fn common(a: i64, denom: i64) -> i64 {
    gcd_words(a.unsigned_abs(), denom.unsigned_abs()).cast_signed()
}

#[inline]
fn wide(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

impl Add for &Number {
    type Output = Number;

    /// Only a factor that both denominators share can cancel from the sum.
    #[inline]
    fn add(self, other: Self) -> Number {
        match (self.as_small(), other.as_small()) {
            (Some((0, _)), _) => other.clone(),
            (_, Some((0, _))) => self.clone(),
            (Some((a, 1)), Some((c, 1))) => (i128::from(a) + i128::from(c)).into(),
            (Some((a, b)), Some((c, d))) => {
                let shared = common(b, d);
                if shared == 1 {
                    return Number::from_lowest_words(wide(a, d) + wide(c, b), wide(b, d));
                }
                let numer = wide(a, d / shared) + wide(c, b / shared);
                let cancels = common((numer % i128::from(shared)) as i64, shared);
                Number::from_lowest_words(numer / i128::from(cancels), wide(b / shared, d / cancels))
            }
            _ => add_big(self, other),
        }
    }
}

fn add_big(left: &Number, right: &Number) -> Number {
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    let shared = gcd(&b, &d);
    let rest = &*b / &shared;
    let numer = &*a * (&*d / &shared) + &*c * &rest;
    let cancels = gcd(&numer, &shared);
    Number::from_lowest(numer / &cancels, rest * (&*d / &cancels))
}

impl Mul for &Number {
    type Output = Number;

    /// Both are in lowest terms, so factors can only cancel crosswise.
    #[inline]
    fn mul(self, other: Self) -> Number {
        match (self.as_small(), other.as_small()) {
            (Some((0, _)), _) | (_, Some((0, _))) => Number::ZERO,
            (Some((1, 1)), _) => other.clone(),
            (_, Some((1, 1))) => self.clone(),
            (Some((a, b)), Some((c, d))) => {
                let (ad, cb) = (common(a, d), common(c, b));
                Number::from_lowest_words(wide(a / ad, c / cb), wide(b / cb, d / ad))
            }
            _ => mul_big(self, other),
        }
    }
}

fn mul_big(left: &Number, right: &Number) -> Number {
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    let (ad, cb) = (gcd(&a, &d), gcd(&c, &b));
    Number::from_lowest((&*a / &ad) * (&*c / &cb), (&*b / &cb) * (&*d / &ad))
}

impl Neg for &Number {
    type Output = Number;

    #[inline]
    fn neg(self) -> Number {
        match &self.0 {
            Repr::Small(numer, denom) => Number(Repr::Small(-numer, *denom)),
            Repr::Big(parts) => Number::from_lowest(-&parts.0, parts.1.clone()),
        }
    }
}

impl Sub for &Number {
    type Output = Number;

    #[inline]
    fn sub(self, other: Self) -> Number {
        self + &-other
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.as_small(), other.as_small()) {
            (Some((a, b)), Some((c, d))) => wide(a, d).cmp(&wide(c, b)),
            _ => compare_big(self, other),
        }
    }
}

fn compare_big(left: &Number, right: &Number) -> Ordering {
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    if b == d { a.cmp(&c) } else { (&*a * &*d).cmp(&(&*c * &*b)) }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
