//! The families of tables that benches/compare makes too, with the same entries.

use equiproof::{BigRational, Table};
use num_traits::Pow;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub type Rows = Vec<Vec<BigRational>>;

pub fn table(rows: &Rows) -> Table {
    Table::zero_sum(rows.clone()).unwrap()
}

pub fn rows(height: usize, width: usize, mut entry: impl FnMut(usize, usize) -> BigRational) -> Rows {
    (0..height).map(|row| (0..width).map(|column| entry(row, column)).collect()).collect()
}

pub fn integer(value: i64) -> BigRational {
    BigRational::from_integer(value.into())
}

pub fn power_of_ten(exponent: i64) -> BigRational {
    Pow::pow(integer(10), exponent)
}

/// Draws integers from the first bound to the second.
pub fn dice(seed: usize) -> impl FnMut(i64, i64) -> i64 {
    let mut random = SplitMix64::seed_from_u64(seed as u64);
    move |low, high| low + (random.next_u64() % (high - low + 1) as u64) as i64
}

pub fn dense(size: usize) -> Rows {
    let mut draw = dice(1000 + size);
    rows(size, size, |_, _| integer(draw(-100, 100)))
}

/// Hopelessly ill-conditioned.
pub fn hilbert(size: usize) -> Rows {
    rows(size, size, |row, column| integer(1 - 2 * ((row + column) % 2) as i64) / integer((row + column + 1) as i64))
}

/// Blocks of entries that differ by about `1e-20`.
pub fn ties(size: usize, seed: usize) -> Rows {
    let mut draw = dice(3000 + size + seed);
    let blocks = rows(size / 2, size / 2, |_, _| integer(draw(-100, 100)));
    rows(size, size, |row, column| &blocks[row / 2][column / 2] + integer(draw(-100, 100)) * power_of_ten(-20))
}

/// Sizes from `1e-30` to `1e30`.
pub fn span(size: usize, seed: usize) -> Rows {
    let mut draw = dice(4000 + size + seed);
    rows(size, size, |_, _| integer((2 * draw(0, 1) - 1) * draw(1, 9)) * power_of_ten(draw(-30, 30)))
}

/// Colonel Blotto: each field goes to the side that sends more soldiers. Very degenerate.
pub fn blotto(soldiers: i64, rivals: i64, fields: usize) -> Rows {
    let (own, other) = (splits(soldiers, fields), splits(rivals, fields));
    let lead = |row: usize, column: usize| own[row].iter().zip(&other[column]).map(|(a, b)| (a - b).signum()).sum();
    rows(own.len(), other.len(), |row, column| integer(lead(row, column)))
}

fn splits(soldiers: i64, fields: usize) -> Vec<Vec<i64>> {
    if fields == 1 {
        return vec![vec![soldiers]];
    }
    let starting_with =
        |first| splits(soldiers - first, fields - 1).into_iter().map(move |rest| [vec![first], rest].concat());
    (0..=soldiers).flat_map(starting_with).collect()
}
