//! Correctly rounded decimals.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, Zero};

use crate::kernel::number::Number;

/// The nearest decimal with so many places; of two equally near, the one whose last digit is even.
pub fn round(number: &Number, digits: usize) -> String {
    let (numer, denom) = number.parts();
    let (mut scaled, rest) = (numer.abs() * Pow::pow(BigInt::from(10), digits)).div_rem(&denom);
    let twice: BigInt = rest << 1;
    if twice > *denom || (twice == *denom && scaled.is_odd()) {
        scaled += 1;
    }
    let sign = if number.is_negative() && !scaled.is_zero() { "-" } else { "" };
    let mut figures = scaled.to_string();
    figures.insert_str(0, &"0".repeat((digits + 1).saturating_sub(figures.len())));
    let (units, places) = figures.split_at(figures.len() - digits);
    if digits == 0 { format!("{sign}{units}") } else { format!("{sign}{units}.{places}") }
}

/// Correctly rounded, with so many places after the first digit, at any size.
pub fn scientific(number: &Number, places: usize) -> String {
    if number.is_zero() {
        return "0".into();
    }
    let (numer, denom) = number.parts();
    // Starts below the true exponent, and rises until one digit is left before the point.
    let mut exponent = ((numer.bits() as i64 - denom.bits() as i64) * 30_103).div_euclid(100_000) - 2;
    loop {
        let power = Number::from(BigInt::from(10).pow(exponent.unsigned_abs() as u32));
        let scaled = if exponent < 0 { Some(number * &power) } else { number.checked_div(&power) };
        let figures = round(&scaled.unwrap_or(Number::ZERO), places);
        if figures.trim_start_matches('-').split('.').next().is_some_and(|units| units.len() == 1) {
            return format!("{figures}e{exponent}");
        }
        exponent += 1;
    }
}
