//! The arithmetic that elimination needs.

/// Threshold pivoting: a pivot may be this many bits smaller than the largest entry of its column.
pub const PIVOT_SLACK: u32 = 3;
/// Values below `2^-(NOISE · precision)` count as zero.
pub const NOISE: f64 = 0.85;

/// A field, or an approximation of one. It is a value, so that it can carry a prime or a precision.
pub trait Field: Copy + Sync {
    /// The default is zero.
    type Value: Clone + Default;

    fn one(&self) -> Self::Value;
    fn negate(&self, a: &Self::Value) -> Self::Value;
    fn multiply(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    /// `total -= a * b`
    fn subtract_product(&self, total: &mut Self::Value, a: &Self::Value, b: &Self::Value);
    /// Only asked of a value that is not negligible.
    fn invert(&self, a: &Self::Value) -> Self::Value;
    /// Whether a value is zero, or within rounding error of zero.
    fn is_negligible(&self, a: &Self::Value) -> bool;
    /// Whether `pivot` is so much smaller than `other` that eliminating with it would lose accuracy.
    fn is_unstable(&self, pivot: &Self::Value, other: &Self::Value) -> bool;
}

/// Doubles, for a matrix whose entries are about 1 in size at most. With `DROPS_NOISE`, tiny ones count as zero.
#[derive(Clone, Copy)]
pub struct Doubles<const DROPS_NOISE: bool = true>;

pub const DOUBLES: Doubles = Doubles;

impl<const DROPS_NOISE: bool> Field for Doubles<DROPS_NOISE> {
    type Value = f64;

    #[inline]
    fn one(&self) -> f64 {
        1.0
    }

    #[inline]
    fn negate(&self, a: &f64) -> f64 {
        -a
    }

    #[inline]
    fn multiply(&self, a: &f64, b: &f64) -> f64 {
        a * b
    }

    #[inline]
    fn subtract_product(&self, total: &mut f64, a: &f64, b: &f64) {
        *total -= a * b;
    }

    #[inline]
    fn invert(&self, a: &f64) -> f64 {
        a.recip()
    }

    #[inline]
    fn is_negligible(&self, a: &f64) -> bool {
        const FLOOR: f64 = 1.0 / (1_u64 << (NOISE * f64::MANTISSA_DIGITS as f64) as u32) as f64;
        a.abs() < if DROPS_NOISE { FLOOR } else { f64::MIN_POSITIVE }
    }

    #[inline]
    fn is_unstable(&self, pivot: &f64, other: &f64) -> bool {
        pivot.abs() * f64::from(1 << PIVOT_SLACK) < other.abs()
    }
}
