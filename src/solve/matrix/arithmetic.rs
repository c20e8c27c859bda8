//! The two kinds of inexact numbers in which the search runs: doubles, and fixed point of any length.

use std::ops::{AddAssign, SubAssign};

use num_bigint::BigInt;
use num_traits::{FromPrimitive, One, Signed, ToPrimitive};
use rayon::prelude::*;

use super::fixed_line::{Factor, FixedLine};
use super::payoffs::Payoffs;
use crate::numeric::dense::BlockedTableau;

/// A game's scaled payoffs in some precision, and the operations that depend on it.
pub trait Arithmetic: Sync {
    type Real: Signed + AddAssign + SubAssign + PartialOrd + Clone + Send + Sync;
    type Tableau;

    /// What progress reports count.
    const STAGE: &'static str;

    /// So many products take about as long as handing them to another thread.
    const PRODUCTS_PER_THREAD: usize;

    fn payoffs(&self) -> &Payoffs<'_>;
    /// How many pivots for each row and column show that rounding has sent the search astray.
    fn patience(&self) -> usize;
    /// The largest number that is taken for zero.
    fn tolerance(&self) -> Self::Real;
    fn payoff(&self, row: usize, column: usize) -> Self::Real;
    fn real(&self, double: f64) -> Self::Real;
    fn double(&self, real: &Self::Real) -> f64;
    fn mul(&self, left: &Self::Real, right: &Self::Real) -> Self::Real;
    /// The divisor is not zero.
    fn div(&self, left: &Self::Real, divisor: &Self::Real) -> Self::Real;

    /// The payoffs in these rows and columns.
    fn tableau(&self, rows: &[usize], columns: &[usize]) -> Self::Tableau;
    fn row(tableau: &Self::Tableau, row: usize) -> Vec<Self::Real>;
    fn column(tableau: &Self::Tableau, column: usize) -> Vec<Self::Real>;
    /// Clears the row and the column of `at`, then takes off the product of `column` and `row`.
    fn update(&self, tableau: &mut Self::Tableau, at: [usize; 2], column: Vec<Self::Real>, row: &[Self::Real]);
}

pub struct Doubles<'a> {
    pub payoffs: &'a Payoffs<'a>,
    pub tolerance: f64,
}

impl Arithmetic for Doubles<'_> {
    type Real = f64;
    type Tableau = BlockedTableau;

    const STAGE: &'static str = "pivots in doubles";
    const PRODUCTS_PER_THREAD: usize = 50_000;

    fn payoffs(&self) -> &Payoffs<'_> {
        self.payoffs
    }

    fn patience(&self) -> usize {
        30
    }

    fn tolerance(&self) -> f64 {
        self.tolerance
    }

    #[inline]
    fn payoff(&self, row: usize, column: usize) -> f64 {
        self.payoffs.double(row, column)
    }

    fn real(&self, double: f64) -> f64 {
        double
    }

    fn double(&self, real: &f64) -> f64 {
        *real
    }

    fn mul(&self, left: &f64, right: &f64) -> f64 {
        left * right
    }

    fn div(&self, left: &f64, divisor: &f64) -> f64 {
        left / divisor
    }

    fn tableau(&self, rows: &[usize], columns: &[usize]) -> BlockedTableau {
        BlockedTableau::new(rows.len(), columns.len(), |row, column| self.payoff(rows[row], columns[column]))
    }

    fn row(tableau: &BlockedTableau, row: usize) -> Vec<f64> {
        tableau.row(row)
    }

    fn column(tableau: &BlockedTableau, column: usize) -> Vec<f64> {
        tableau.column(column)
    }

    fn update(&self, tableau: &mut BlockedTableau, at: [usize; 2], column: Vec<f64>, row: &[f64]) {
        tableau.replace_and_subtract(at, column, row);
    }
}

/// Bits after the point that a double keeps on its way to or from fixed point.
const DOUBLE_BITS: u64 = 200;

/// An integer stands for itself over `2^bits`. The bits are a whole number of words.
pub struct FixedPoint<'a> {
    payoffs: &'a Payoffs<'a>,
    bits: u64,
    /// The payoff `a` is scaled to `(a * factor + offset) / divisor`.
    factor: BigInt,
    offset: BigInt,
    divisor: BigInt,
}

impl<'a> FixedPoint<'a> {
    pub fn new(payoffs: &'a Payoffs<'a>, bits: u64) -> Self {
        let shift = &payoffs.gap - &payoffs.floor;
        let ((gap, gap_denom), (shift, shift_denom)) = (payoffs.gap.parts(), shift.parts());
        let (factor, offset) = (&*shift_denom * &*gap_denom, &*shift * &*gap_denom);
        Self { payoffs, bits, factor, offset, divisor: &*shift_denom * &*gap }
    }
}

impl Arithmetic for FixedPoint<'_> {
    type Real = BigInt;
    type Tableau = Vec<FixedLine>;

    const STAGE: &'static str = "pivots in higher precision";
    const PRODUCTS_PER_THREAD: usize = 2_000;

    fn payoffs(&self) -> &Payoffs<'_> {
        self.payoffs
    }

    fn patience(&self) -> usize {
        self.bits as usize / 8
    }

    fn tolerance(&self) -> BigInt {
        BigInt::one() << (self.bits / 2)
    }

    fn payoff(&self, row: usize, column: usize) -> BigInt {
        let (numer, denom) = self.payoffs.exact(row, column).parts();
        self.div(&(&*numer * &self.factor + &*denom * &self.offset), &(&*denom * &self.divisor))
    }

    fn real(&self, double: f64) -> BigInt {
        BigInt::from_f64(double * 2_f64.powi(DOUBLE_BITS as i32)).unwrap_or_default() << (self.bits - DOUBLE_BITS)
    }

    fn double(&self, real: &BigInt) -> f64 {
        (real >> (self.bits - DOUBLE_BITS)).to_f64().unwrap_or(f64::NAN) * 0.5_f64.powi(DOUBLE_BITS as i32)
    }

    fn mul(&self, left: &BigInt, right: &BigInt) -> BigInt {
        (left * right) >> self.bits
    }

    fn div(&self, left: &BigInt, divisor: &BigInt) -> BigInt {
        (left << self.bits) / divisor
    }

    fn tableau(&self, rows: &[usize], columns: &[usize]) -> Self::Tableau {
        let line = |&row: &usize| {
            let entries: Vec<Factor> = columns.iter().map(|&column| Factor::from(&self.payoff(row, column))).collect();
            FixedLine::new(&entries, self.bits as usize / 64)
        };
        rows.par_iter().with_min_len(Self::PRODUCTS_PER_THREAD.div_ceil(columns.len())).map(line).collect()
    }

    fn row(tableau: &Self::Tableau, row: usize) -> Vec<BigInt> {
        tableau[row].entries()
    }

    fn column(tableau: &Self::Tableau, column: usize) -> Vec<BigInt> {
        tableau.iter().map(|line| line.entry(column)).collect()
    }

    fn update(&self, tableau: &mut Self::Tableau, at: [usize; 2], column: Vec<BigInt>, row: &[BigInt]) {
        tableau[at[0]].clear();
        let row: Vec<Factor> = row.iter().map(Factor::from).collect();
        let lines = tableau.par_iter_mut().zip(column).with_min_len(Self::PRODUCTS_PER_THREAD.div_ceil(row.len()));
        lines.for_each(|(line, factor)| {
            line.clear_entry(at[1]);
            line.subtract(&Factor::from(&factor), &row);
        });
    }
}
