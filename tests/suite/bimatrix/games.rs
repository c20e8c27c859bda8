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

pub fn symmetric(size: usize, payoff: impl Fn(i64, i64) -> i64) -> Table {
    let entry = |own: usize, other: usize| payoff(own as i64, other as i64);
    table([matrix([size, size], entry), matrix([size, size], |row, column| entry(column, row))])
}

pub fn traveller(size: usize) -> Table {
    symmetric(size, |own, other| own.min(other) + 2 + 2 * (other - own).signum())
}

/// Bids from 0 to `size` − 1, for a prize of `size` − 1/2, all times 4.
pub fn all_pay(size: usize) -> Table {
    symmetric(size, |own, other| (2 * size as i64 - 1) * (1 + (own - other).signum()) - 4 * own)
}

/// Win rates W beside 1 − W, each rounded as a double prints.
pub fn win_rates(size: usize) -> Table {
    let mut random = SplitMix64::seed_from_u64(1);
    let rates: Vec<f64> = (0..size * size).map(|_| (random.next_u64() as f64 / u64::MAX as f64).powf(1.1)).collect();
    let printed = |rate: f64| equiproof::read_number(&rate.to_string()).unwrap();
    table([0, 1].map(|player| {
        let payoff = |&rate: &f64| printed(if player == 0 { rate } else { 1.0 - rate });
        rates.chunks(size).map(|row| row.iter().map(payoff).collect()).collect()
    }))
}

/// Savani and von Stengel's game of an even size, all of whose Lemke–Howson paths are exponentially long.
pub fn savani(size: i64) -> Table {
    let sign = |power: i64| 1 - 2 * (power % 2);
    let label = |k: i64| if k == 1 || k == size { k } else { k + sign(k) * (size - k).signum() };
    let cells = |cell: &dyn Fn(i64, i64) -> [i64; 2]| {
        let fraction = |[numer, denom]: [i64; 2]| BigRational::new(numer.into(), denom.into());
        (0..size).map(|row| (0..size).map(|column| fraction(cell(row, column))).collect()).collect()
    };
    table([
        cells(&|row, column| [sign(label(size + column + 1)), label(size + column + 1) - label(row + 1)]),
        cells(&|row, column| [sign(row), size + column - row]),
    ])
}
