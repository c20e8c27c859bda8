//! Arithmetic modulo a prime.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::numeric::Field;

/// The largest odd prime below `limit`.
pub fn prime_below(limit: u32) -> u32 {
    let is_prime = |&odd: &u32| (3..=odd.isqrt()).step_by(2).all(|divisor| !odd.is_multiple_of(divisor));
    match limit {
        // Finding the usual two would take longer than solving a small system.
        0x8000_0000 => limit - 1,
        0x0100_0000 => limit - 3,
        _ => (3..limit).rev().filter(u32::is_odd).find(is_prime).unwrap_or(3),
    }
}

/// The inverse, between 0 and `prime`, of a number that `prime` does not divide.
pub fn inverse_modulo(number: i64, prime: i64) -> i64 {
    number.rem_euclid(prime).extended_gcd(&prime).x.rem_euclid(prime)
}

/// The integers modulo a prime below 2^31.
#[derive(Clone, Copy)]
pub struct Residues {
    pub prime: u64,
    /// `2^64 / prime`, for Barrett's reduction.
    reciprocal: u64,
}

impl Residues {
    pub fn new(prime: u32) -> Self {
        Self { prime: prime.into(), reciprocal: u64::MAX / u64::from(prime) }
    }

    pub fn of(&self, integer: &BigInt) -> u32 {
        match integer.to_i64() {
            Some(word) => word.rem_euclid(self.prime.cast_signed()) as u32,
            None => integer.mod_floor(&self.prime.into()).to_u32().unwrap_or_default(),
        }
    }

    /// The estimate of the quotient is short by 1 at most.
    #[inline]
    fn reduce(&self, number: u64) -> u32 {
        let quotient = (u128::from(number).wrapping_mul(self.reciprocal.into()) >> 64) as u64;
        let rest = number.wrapping_sub(quotient.wrapping_mul(self.prime));
        rest.min(rest.wrapping_sub(self.prime)) as u32
    }
}

impl Field for Residues {
    type Value = u32;

    fn one(&self) -> u32 {
        1
    }

    fn negate(&self, a: &u32) -> u32 {
        self.reduce(self.prime - u64::from(*a))
    }

    #[inline]
    fn multiply(&self, a: &u32, b: &u32) -> u32 {
        self.reduce(u64::from(*a) * u64::from(*b))
    }

    #[inline]
    fn subtract_product(&self, total: &mut u32, a: &u32, b: &u32) {
        *total = self.reduce(u64::from(*total) + u64::from(self.prime as u32 - a) * u64::from(*b));
    }

    fn invert(&self, a: &u32) -> u32 {
        inverse_modulo((*a).into(), self.prime.cast_signed()) as u32
    }

    #[inline]
    fn is_negligible(&self, a: &u32) -> bool {
        *a == 0
    }

    #[inline]
    fn is_unstable(&self, _: &u32, _: &u32) -> bool {
        false
    }
}
