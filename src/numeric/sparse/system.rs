//! The exact solution of a sparse system, by lifting one factorisation modulo a prime.

use std::cell::RefCell;
use std::iter::once;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::{Entry, Field, Lists, Lu};
use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::numeric::lifting::{self, System};
use crate::numeric::modular::{inverse_modulo, primes_below};
use crate::search::Watch;

/// Finding it anew would take longer than solving a small system.
const FIRST_PRIME: u32 = (1 << 31) - 1;

/// Solves the square system with these equations. `None` if it is singular modulo a prime, and so
/// almost surely singular; each `attempt` takes another prime.
pub fn solve(equations: &Lists<BigInt>, right: Vec<BigInt>, attempt: usize, watch: &Watch) -> Result<Option<Scaled>> {
    let Some(prime) = once(FIRST_PRIME).chain(primes_below(FIRST_PRIME)).nth(attempt) else { return Ok(None) };
    let field = Residues { prime: prime.into() };
    let residue = |(unknown, factor): &Entry<BigInt>| Some((*unknown, field.of(factor))).filter(|entry| entry.1 != 0);
    let residues = equations.iter().map(|equation| equation.iter().filter_map(residue)).collect();
    let Some(transpose) = Lu::new(&field, &residues) else { return Ok(None) };
    let system = Factored { equations, prime: field.prime, transpose: RefCell::new(transpose) };
    lifting::solve(&system, right, watch).map(Some)
}

/// The integers modulo a prime below 2^31.
struct Residues {
    prime: u64,
}

impl Residues {
    fn of(&self, integer: &BigInt) -> u64 {
        match integer.to_i64() {
            Some(word) => word.rem_euclid(self.prime.cast_signed()).cast_unsigned(),
            None => integer.mod_floor(&self.prime.into()).to_u64().unwrap_or_default(),
        }
    }
}

impl Field for Residues {
    type Value = u64;

    fn one(&self) -> u64 {
        1
    }

    fn negate(&self, a: &u64) -> u64 {
        (self.prime - a) % self.prime
    }

    fn multiply(&self, a: &u64, b: &u64) -> u64 {
        a * b % self.prime
    }

    fn subtract_product(&self, total: &mut u64, a: &u64, b: &u64) {
        *total = (*total + (self.prime - a) * b) % self.prime;
    }

    fn invert(&self, a: &u64) -> u64 {
        inverse_modulo(a.cast_signed(), self.prime.cast_signed()).cast_unsigned()
    }

    fn is_negligible(&self, a: &u64) -> bool {
        *a == 0
    }

    fn is_unstable(&self, _: &u64, _: &u64) -> bool {
        false
    }
}

struct Factored<'a> {
    equations: &'a Lists<BigInt>,
    prime: u64,
    /// Its columns are the equations.
    transpose: RefCell<Lu<'a, Residues>>,
}

impl System for Factored<'_> {
    fn prime(&self) -> u64 {
        self.prime
    }

    fn solve_modulo(&self, mut right: Vec<u64>) -> Vec<u64> {
        let target: Vec<_> = (0..).zip(right.iter_mut().map(std::mem::take)).filter(|entry| entry.1 != 0).collect();
        let mut solution = Vec::new();
        self.transpose.borrow_mut().solve_transposed(&target, &mut solution);
        solution.into_iter().for_each(|(unknown, digit)| right[unknown as usize] = digit);
        right
    }

    fn subtract_product(&self, x: &[u64], residual: &mut [BigInt]) {
        for (equation, residual) in self.equations.iter().zip(residual) {
            let mut words = 0_i128;
            for (unknown, factor) in equation.iter().filter(|(unknown, _)| x[*unknown as usize] != 0) {
                let digit = x[*unknown as usize];
                match factor.to_i64() {
                    Some(word) => words += i128::from(word) * i128::from(digit),
                    None => *residual -= factor * digit,
                }
            }
            if words != 0 {
                *residual -= words;
            }
        }
    }

    fn row_bits(&self) -> u64 {
        let bits = |equation: &[Entry<BigInt>]| {
            let longest = equation.iter().map(|(_, factor)| factor.bits()).max().unwrap_or(0);
            longest + u64::from(equation.len().next_power_of_two().ilog2())
        };
        self.equations.iter().map(bits).max().unwrap_or(0)
    }
}
