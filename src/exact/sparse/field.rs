//! The arithmetic that a sparse factorisation needs.

/// A field, or an approximation of one. It is a value, so that it can carry a prime or a precision.
pub trait Field {
    /// The default is zero.
    type Value: Clone + Default;

    fn one(&self) -> Self::Value;
    fn negate(&self, a: &Self::Value) -> Self::Value;
    fn multiply(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    /// `total -= a * b`
    fn subtract_product(&self, total: &mut Self::Value, a: &Self::Value, b: &Self::Value);
    /// Only asked of a value that is not negligible.
    fn invert(&self, a: &Self::Value) -> Self::Value;
    /// Whether a value is zero, or no more than rounding leaves of a zero.
    fn is_negligible(&self, a: &Self::Value) -> bool;
    /// Whether `pivot` is so much smaller than `other` that eliminating with it would lose accuracy.
    fn is_unstable(&self, pivot: &Self::Value, other: &Self::Value) -> bool;
}
