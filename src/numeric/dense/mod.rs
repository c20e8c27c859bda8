//! Dense matrices under Gauss-Jordan pivots, with a layout for each kind of approximate number.

mod blocked;
mod double_double;
mod fixed;

use super::Real;

/// Numbers that have a dense tableau.
pub trait Dense: Real<Value: Send + Sync> {
    type Tableau: Tableau<Self::Value>;

    /// So many products take about as long as handing them to another thread.
    const PRODUCTS_PER_THREAD: usize;

    fn tableau(&self, shape: [usize; 2], entry: impl Fn(usize, usize) -> Self::Value + Sync) -> Self::Tableau;
}

pub trait Tableau<T> {
    fn row(&self, row: usize) -> Vec<T>;
    fn column(&self, column: usize) -> Vec<T>;
    /// Clears the row and the column of `at`, then takes off the product of `column` and `row`.
    fn update(&mut self, at: [usize; 2], column: Vec<T>, row: &[T]);
}
