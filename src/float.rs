//! From exact numbers to doubles.

use num_traits::ToPrimitive;

use crate::kernel::number::Number;

/// A double within about one unit in the last place; zero or infinite outside the range of doubles.
#[inline]
pub fn to_f64(number: &Number) -> f64 {
    match number.as_small() {
        Some((numer, 1)) => numer as f64,
        Some((numer, denom)) => numer as f64 / denom as f64,
        None => number.to_rational().to_f64().unwrap_or(f64::NAN),
    }
}
