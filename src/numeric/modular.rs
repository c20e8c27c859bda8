//! Primes, and division modulo a prime.

use num_integer::Integer;

/// The odd primes below `limit`, from the largest down.
pub fn primes_below(limit: u32) -> impl Iterator<Item = u32> {
    let is_prime = |&odd: &u32| (3..=odd.isqrt()).step_by(2).all(|divisor| !odd.is_multiple_of(divisor));
    (3..limit).rev().filter(u32::is_odd).filter(is_prime)
}

/// The inverse, between 0 and `prime`, of a number that `prime` does not divide.
pub fn inverse_modulo(number: i64, prime: i64) -> i64 {
    number.rem_euclid(prime).extended_gcd(&prime).x.rem_euclid(prime)
}
