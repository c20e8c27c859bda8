//! Arithmetic and order. Products of two machine words are taken in `i128`, where they always fit.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use num_integer::Integer;
use num_traits::{One, Signed};

use super::gcd::{gcd, gcd_words};
use super::{Long, Number, Repr};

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
            Repr::Big(long) => match &**long {
                Long::Fraction(numer, denom) => Self::from_lowest(denom * numer.signum(), numer.abs()),
                Long::Formula(formula) => formula.reciprocal().into(),
            },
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
            Repr::Big(_) => self.parts().0.div_floor(&self.parts().1).into(),
        }
    }

    pub fn ceil(&self) -> Self {
        -&(-self).floor()
    }

    pub fn halfway_to(&self, other: &Self) -> Self {
        &(self + other) * &Self::from_lowest_words(1, 2)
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
    if left.is_formula() || right.is_formula() {
        return left.quotient().add(&right.quotient()).into();
    }
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    if b.is_one() && d.is_one() {
        return (&*a + &*c).into();
    }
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
    if left.is_formula() || right.is_formula() {
        return left.quotient().mul(&right.quotient()).into();
    }
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    if b.is_one() && d.is_one() {
        return (&*a * &*c).into();
    }
    let (ad, cb) = (gcd(&a, &d), gcd(&c, &b));
    Number::from_lowest((&*a / &ad) * (&*c / &cb), (&*b / &cb) * (&*d / &ad))
}

impl Neg for &Number {
    type Output = Number;

    #[inline]
    fn neg(self) -> Number {
        match &self.0 {
            Repr::Small(numer, denom) => Number(Repr::Small(-numer, *denom)),
            Repr::Big(long) => match &**long {
                Long::Fraction(numer, denom) => Number::from_lowest(-numer, denom.clone()),
                Long::Formula(formula) => formula.negated().into(),
            },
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

impl AddAssign<&Self> for Number {
    fn add_assign(&mut self, other: &Self) {
        *self = &*self + other;
    }
}

impl SubAssign<&Self> for Number {
    fn sub_assign(&mut self, other: &Self) {
        *self = &*self - other;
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
    if left.is_formula() || right.is_formula() {
        return left.quotient().compare(&right.quotient());
    }
    let ((a, b), (c, d)) = (left.parts(), right.parts());
    if b == d { a.cmp(&c) } else { (&*a * &*d).cmp(&(&*c * &*b)) }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self.as_small(), other.as_small()) {
            (Some(left), Some(right)) => left == right,
            _ => equal_big(self, other),
        }
    }
}

fn equal_big(left: &Number, right: &Number) -> bool {
    match (&left.0, &right.0) {
        _ if left.is_formula() || right.is_formula() => compare_big(left, right).is_eq(),
        (Repr::Big(left), Repr::Big(right)) => left == right,
        _ => false,
    }
}

impl Eq for Number {}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
