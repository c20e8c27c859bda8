//! Dixon's p-adic lifting: the solution of `A x = b` in base `p`, a digit at a time.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::reconstruct::{Expansion, reconstruct};
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::search::Watch;

/// A square matrix `A` of integers that is invertible modulo a prime.
pub trait System {
    /// The prime, which is below 2^63.
    fn prime(&self) -> u64;

    /// The `x` with `A x = right` modulo the prime. The entries of both are below the prime.
    fn solve_modulo(&self, right: Vec<u64>) -> Vec<u64>;

    /// Takes `A x` off `residual`, exactly.
    fn subtract_product(&self, x: &[u64], residual: &mut [BigInt]);

    /// A bound on the bits of the sum of the sizes of the entries in any row.
    fn row_bits(&self) -> u64;
}

/// The exact solution of `A x = right`, over a positive common denominator.
pub fn solve(system: &impl System, right: Vec<BigInt>, watch: &Watch) -> Result<Scaled> {
    let row_bits = right.iter().map(BigInt::bits).fold(system.row_bits(), u64::max) + 1;
    reconstruct(Lifting { system, residual: right, row_bits }, watch)
}

struct Lifting<'a, S> {
    system: &'a S,
    residual: Vec<BigInt>,
    row_bits: u64,
}

impl<S: System> Expansion for Lifting<'_, S> {
    fn prime(&self) -> u64 {
        self.system.prime()
    }

    fn row_bits(&self) -> u64 {
        self.row_bits
    }

    fn next_digits(&mut self) -> Vec<i64> {
        let (prime, modulus) = (self.prime(), BigInt::from(self.prime()));
        let residue = |entry: &BigInt| match entry.to_i64() {
            Some(word) => word.rem_euclid(prime.cast_signed()).cast_unsigned(),
            None => entry.mod_floor(&modulus).to_u64().unwrap_or_default(),
        };
        let digits = self.system.solve_modulo(self.residual.iter().map(residue).collect());
        self.system.subtract_product(&digits, &mut self.residual);
        self.residual.iter_mut().for_each(|entry| *entry = std::mem::take(entry) / prime);
        digits.into_iter().map(u64::cast_signed).collect()
    }
}
