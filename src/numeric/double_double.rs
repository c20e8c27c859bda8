//! Numbers of 106 bits, each the sum of two doubles (Dekker, "A floating-point technique for extending the available
//! precision", 1971). They pay for their code: a pivot in them is some twenty times as quick as one in fixed point.

use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use num_bigint::BigInt;
use num_traits::{Num, One, Signed, Zero};

use super::field::{DOUBLES, Field, NOISE};
use super::real::{Fixed, Real};
use crate::kernel::number::Number;

const PLACES: u64 = 106;
/// Values are clamped to this, so that a few products of them do not overflow.
const LARGEST: f64 = 1e30;

/// The nearest double, and its rounding error.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct DoubleDouble(f64, f64);

impl DoubleDouble {
    pub fn of_fixed(fixed: &Fixed, value: &BigInt) -> Self {
        let high = fixed.to_f64(value);
        if high.abs() > LARGEST {
            return Self(LARGEST.copysign(high), 0.0);
        }
        Self::normalised(high, fixed.to_f64(&(value - fixed.of_f64(high))))
    }

    /// The sum of a double and a smaller one.
    #[inline(always)]
    fn normalised(large: f64, small: f64) -> Self {
        let sum = large + small;
        Self(sum, small - (sum - large))
    }
}

/// Dekker's split: two doubles of 26 bits with this sum, whose products are exact.
#[inline(always)]
fn halves(double: f64) -> (f64, f64) {
    let shifted = double * f64::from((1 << 27) + 1);
    let high = shifted - (shifted - double);
    (high, double - high)
}

impl Add for DoubleDouble {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        let part = sum - self.0;
        Self::normalised(sum, (self.0 - (sum - part)) + (other.0 - part) + (self.1 + other.1))
    }
}

impl Mul for DoubleDouble {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let (product, (a, b), (c, d)) = (self.0 * other.0, halves(self.0), halves(other.0));
        Self::normalised(product, (a * c - product) + a * d + b * c + b * d + (self.0 * other.1 + self.1 * other.0))
    }
}

impl Div for DoubleDouble {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        let first = self.0 / divisor.0;
        Self::normalised(first, (self - divisor * Self(first, 0.0)).0 / divisor.0)
    }
}

impl Neg for DoubleDouble {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Sub for DoubleDouble {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Rem for DoubleDouble {
    type Output = Self;

    fn rem(self, divisor: Self) -> Self {
        self - divisor * Self((self / divisor).0.trunc(), 0.0)
    }
}

impl Zero for DoubleDouble {
    fn zero() -> Self {
        Self::default()
    }

    fn is_zero(&self) -> bool {
        self.0 == 0.0
    }
}

impl One for DoubleDouble {
    fn one() -> Self {
        Self(1.0, 0.0)
    }
}

impl Num for DoubleDouble {
    type FromStrRadixErr = <f64 as Num>::FromStrRadixErr;

    fn from_str_radix(text: &str, radix: u32) -> Result<Self, Self::FromStrRadixErr> {
        f64::from_str_radix(text, radix).map(|double| Self(double, 0.0))
    }
}

impl Signed for DoubleDouble {
    fn abs(&self) -> Self {
        if self.is_negative() { -*self } else { *self }
    }

    fn abs_sub(&self, other: &Self) -> Self {
        if self > other { *self - *other } else { Self::zero() }
    }

    fn signum(&self) -> Self {
        Self(f64::from(self.is_positive()) - f64::from(self.is_negative()), 0.0)
    }

    fn is_positive(&self) -> bool {
        self.0 > 0.0
    }

    fn is_negative(&self) -> bool {
        self.0 < 0.0
    }
}

#[derive(Clone, Copy)]
pub struct DoubleDoubles;

impl Field for DoubleDoubles {
    type Value = DoubleDouble;

    fn one(&self) -> DoubleDouble {
        DoubleDouble::one()
    }

    fn negate(&self, a: &DoubleDouble) -> DoubleDouble {
        -*a
    }

    #[inline]
    fn multiply(&self, a: &DoubleDouble, b: &DoubleDouble) -> DoubleDouble {
        *a * *b
    }

    #[inline]
    fn subtract_product(&self, total: &mut DoubleDouble, a: &DoubleDouble, b: &DoubleDouble) {
        *total = *total - *a * *b;
    }

    fn invert(&self, a: &DoubleDouble) -> DoubleDouble {
        DoubleDouble::one() / *a
    }

    fn is_negligible(&self, a: &DoubleDouble) -> bool {
        a.abs() < self.unit(NOISE)
    }

    fn is_unstable(&self, pivot: &DoubleDouble, other: &DoubleDouble) -> bool {
        DOUBLES.is_unstable(&pivot.0, &other.0)
    }
}

impl Real for DoubleDoubles {
    fn places(&self) -> u64 {
        PLACES
    }

    fn quotient(&self, dividend: &Number, divisor: &Number) -> DoubleDouble {
        let fixed = Fixed { places: 2 * PLACES };
        DoubleDouble::of_fixed(&fixed, &fixed.quotient(dividend, divisor))
    }

    fn unit(&self, share: f64) -> DoubleDouble {
        DoubleDouble(0.5_f64.powi((share * PLACES as f64) as i32), 0.0)
    }

    #[inline]
    fn divide(&self, dividend: &DoubleDouble, divisor: &DoubleDouble) -> DoubleDouble {
        *dividend / *divisor
    }

    fn of_f64(&self, double: f64) -> DoubleDouble {
        DoubleDouble(double, 0.0)
    }

    fn to_f64(&self, value: &DoubleDouble) -> f64 {
        value.0
    }
}
