//! Lehmer's greatest common divisor. num-bigint's own takes a step per bit; this, one per word.

use num_bigint::{BigInt, BigUint};
use num_traits::{ToPrimitive, Zero};

/// The greatest common divisor, which is never negative.
pub fn gcd(first: &BigInt, second: &BigInt) -> BigInt {
    if let (Some(a), Some(b)) = (first.magnitude().to_u128(), second.magnitude().to_u128()) {
        return gcd_double_words(a, b).into();
    }
    let (mut a, mut b) = (first.magnitude().clone(), second.magnitude().clone());
    loop {
        if a < b {
            std::mem::swap(&mut a, &mut b);
        }
        if b.is_zero() {
            return a.into();
        }
        if let (Some(a), Some(b)) = (a.to_u128(), b.to_u128()) {
            return gcd_double_words(a, b).into();
        }
        (a, b) = match leading_steps(&a, &b) {
            Some([p, q, r, s]) => (distance(&a * p, &b * q), distance(&a * r, &b * s)),
            None => {
                let rest = &a % &b;
                (b, rest)
            }
        };
    }
}

fn gcd_double_words(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        if let (Ok(a), Ok(b)) = (a.try_into(), b.try_into()) {
            return gcd_words(a, b).into();
        }
        (a, b) = (b, a % b);
    }
    a
}

/// One division first, as the binary method is slow where the sizes differ.
#[inline]
pub fn gcd_words(a: u64, b: u64) -> u64 {
    match (a.min(b), a.max(b)) {
        (0, high) => high,
        (1, _) => 1,
        (low, high) => num_integer::gcd(low, high % low),
    }
}

/// Runs Euclid on the leading 128 bits and returns the sizes of its cofactors, if it took a step.
///
/// The cofactors have determinant ±1, so they keep the divisor even if a quotient is off.
pub fn leading_steps(a: &BigUint, b: &BigUint) -> Option<[u64; 4]> {
    let shift = a.bits().saturating_sub(128);
    let (mut x, mut y) = ((a >> shift).to_u128()?, (b >> shift).to_u128()?);
    let [mut p, mut q, mut r, mut s] = [1, 0, 0, 1];
    // While y has more than 66 bits, quotients and cofactors stay below 2^62.
    while y >> 66 != 0 {
        let quotient = u64::try_from(x / y).ok()?;
        (x, y) = (y, x - u128::from(quotient) * y);
        [p, q, r, s] = [r, s, p + quotient * r, q + quotient * s];
    }
    (q != 0).then_some([p, q, r, s])
}

fn distance(a: BigUint, b: BigUint) -> BigUint {
    if a < b { b - a } else { a - b }
}
