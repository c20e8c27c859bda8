//! Correctly rounded decimals.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, Zero};

use crate::formula::abridged;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;

const FORMULA_ROOM: usize = 20;

/// The nearest decimal with so many places; of two equally near, the one whose last digit is even.
pub fn round(number: &Number, digits: usize) -> String {
    let (numer, denom) = number.parts();
    round_quotient(&numer, &denom, digits)
}

fn round_quotient(numer: &BigInt, denom: &BigInt, digits: usize) -> String {
    let (mut scaled, rest) = (numer.abs() * Pow::pow(BigInt::from(10), digits)).div_rem(denom);
    let twice: BigInt = rest << 1;
    if twice > *denom || (twice == *denom && scaled.is_odd()) {
        scaled += 1;
    }
    let sign = if numer.is_negative() && !scaled.is_zero() { "-" } else { "" };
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
        let power = BigInt::from(10).pow(exponent.unsigned_abs() as u32);
        let figures = match exponent < 0 {
            true => round_quotient(&(&*numer * power), &denom, places),
            false => round_quotient(&numer, &(&*denom * power), places),
        };
        if figures.trim_start_matches('-').split('.').next().is_some_and(|units| units.len() == 1) {
            return format!("{figures}e{exponent}");
        }
        exponent += 1;
    }
}

/// The number in about `room` characters: exactly if it fits, as `3/7`, and else as `≈0.43` or `≈1e-5`.
///
/// A formula cannot be rounded, so it gets more room, and past that it is left out.
pub fn brief(number: &Number, room: usize) -> String {
    if let Some(formula) = number.as_formula() {
        return abridged(formula, None, room.max(FORMULA_ROOM)).unwrap_or_else(|| "…".into());
    }
    if let Some(exact) = (number.words() <= 4).then(|| number.to_string()).filter(|exact| exact.len() <= room) {
        return exact;
    }
    let digits = (room / 2).max(3);
    let exponent = to_f64(number).abs().log10().floor();
    match (-2.0..=digits as f64).contains(&exponent) {
        true => format!("≈{}", round(number, (digits - 1).saturating_sub(exponent.max(0.0) as usize))),
        false => format!("≈{}", scientific(number, digits - 3)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brief_number_keeps_its_sign_and_size() {
        let cases = [
            ("3/7", 5, "3/7"),
            ("-11/18", 6, "-11/18"),
            ("-11/18", 5, "≈-0.61"),
            ("-1100/3", 5, "≈-367"),
            ("1001/81", 5, "≈12.4"),
            ("1/30000", 5, "≈3e-5"),
            ("-7e400", 5, "≈-7e400"),
            ("2e-400", 5, "≈2e-400"),
            ("1234567890123456789012345", 24, "≈1.234567890e24"),
        ];
        for (number, room, text) in cases {
            assert_eq!(brief(&number.parse().unwrap(), room), text);
        }
    }
}
