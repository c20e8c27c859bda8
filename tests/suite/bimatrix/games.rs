//! Two-player tables, for the tests and the benchmarks.

use equiproof::{BigRational, Table};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub type Matrix = Vec<Vec<BigRational>>;

pub fn matrix<N: Into<equiproof::BigInt>>(shape: [usize; 2], mut entry: impl FnMut(usize, usize) -> N) -> Matrix {
    let mut cell = |row, column| BigRational::from_integer(entry(row, column).into());
    (0..shape[0]).map(|row| (0..shape[1]).map(|column| cell(row, column)).collect()).collect()
}

/// Both players' payoffs are drawn from 0 to `top`.
pub fn random(shape: [usize; 2], top: u64, seed: u64) -> [Matrix; 2] {
    let mut random = SplitMix64::seed_from_u64(seed);
    [0, 1].map(|_| matrix(shape, |_, _| random.next_u64() % (top + 1)))
}

pub fn table([first, second]: [Matrix; 2]) -> Table {
    Table::bimatrix(first, second).unwrap()
}

/// The game `bimatrix-N` of the comparison with other solvers.
pub fn bimatrix(size: usize) -> Table {
    table(random([size, size], 999, 5_000 + size as u64))
}

/// Its game `degenerate-N`.
pub fn degenerate(size: usize) -> Table {
    table(random([size, size], 2, 6_000 + size as u64))
}

/// A random game in which each player's payoffs count against the other's, so that no equilibrium is pure.
pub fn rivals(size: usize) -> Table {
    let [first, noise] = random([size, size], 999, 1);
    let second = matrix([size, size], |row, column| (&noise[row][column] - &first[row][column]).to_integer());
    table([first, second])
}
