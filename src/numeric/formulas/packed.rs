//! A matrix of formulas as one of integers.

use num_bigint::{BigInt, BigUint};

use crate::kernel::budget::{Budget, Units};
use crate::kernel::error::Result;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::parameter::{MAX_DEGREE, Quotient, Univariate, pack, unpack};

pub struct Packed {
    pub rows: Vec<Vec<BigInt>>,
    /// The positive number by which each row was multiplied.
    pub factors: Vec<Number>,
    slot: usize,
}

impl Packed {
    pub fn of(rows: &[Vec<Number>]) -> Result<Self> {
        let mut budget = Budget::for_formulas();
        let scaled = rows.iter().map(|row| budget.units(row)).collect::<Result<Vec<Units>>>()?;
        let polynomials = |row: &Units| row.counts.iter().map(|it| it.quotient().numer.clone()).collect::<Vec<_>>();
        let whole: Vec<Vec<Univariate>> = scaled.iter().map(polynomials).collect();
        // The most that the rows of one minor add up to.
        let in_minor = |measure: &dyn Fn(&[Univariate]) -> u64| {
            let mut sizes: Vec<u64> = whole.iter().map(|row| measure(row)).collect();
            sizes.sort_unstable();
            sizes.iter().rev().take(rows.first().map_or(0, Vec::len)).sum::<u64>()
        };
        let degree = in_minor(&|row| row.iter().map(Univariate::degree).max().unwrap_or(0) as u64);
        at_most(degree, 2 * MAX_DEGREE as u64, "powers of the parameter in a determinant")?;
        // Hadamard's bound on the unit circle holds for each coefficient.
        let size = |it: &Univariate| it.coefficients().iter().map(BigInt::magnitude).sum::<BigUint>().pow(2);
        let bits = in_minor(&|row| row.iter().map(size).sum::<BigUint>().bits().div_ceil(2));
        let slot = (bits + 2).div_ceil(32) as usize;
        let rows = whole.iter().map(|row| row.iter().map(|it| pack(it.coefficients(), slot)).collect()).collect();
        Ok(Self { rows, factors: scaled.into_iter().map(|row| row.one).collect(), slot })
    }

    /// The polynomial that a minor stands for.
    pub fn number(&self, minor: &BigInt) -> Number {
        self.polynomial(minor).into()
    }

    /// `denom` is not zero.
    pub fn quotient(&self, numer: &BigInt, denom: &BigInt) -> Number {
        Quotient::new(&self.polynomial(numer), &self.polynomial(denom)).into()
    }

    fn polynomial(&self, minor: &BigInt) -> Univariate {
        Univariate::new(unpack(minor, self.slot))
    }
}

/// One entry after a pivot. The division by the pivot before is exact.
pub fn eliminated(entry: &BigInt, pivot: &BigInt, [in_row, in_column]: [&BigInt; 2], before: &BigInt) -> BigInt {
    (entry * pivot - in_row * in_column) / before
}
