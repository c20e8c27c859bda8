//! Large dense matrices under Gauss-Jordan pivots, with a layout for each kind of approximate number.
//!
//! In doubles, blocking beats the plain pivot of [`super::gauss`] from about 100 rows on, and loses to it below.

mod blocked;
mod double_double;
mod fixed;

use super::Real;

/// Numbers that have a dense tableau.
pub trait Dense: Real<Value: Send + Sync> {
    type Tableau: Tableau<Self::Value>;

    /// The least work, in multiplications, that is worth handing to another thread.
    const PRODUCTS_PER_THREAD: usize;

    fn tableau(&self, shape: [usize; 2], entry: impl Fn(usize, usize) -> Self::Value + Sync) -> Self::Tableau;
}

pub trait Tableau<T> {
    fn row(&self, row: usize) -> Vec<T>;
    fn column(&self, column: usize) -> Vec<T>;
    /// Zeroes the row and the column of `at`, then subtracts the outer product of `column` and `row`.
    fn update(&mut self, at: [usize; 2], column: Vec<T>, row: &[T]);
}
