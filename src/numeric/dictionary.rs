//! The simplex dictionary as a trait, so that one pivoting method can run in doubles or exactly.

use std::cmp::Ordering;

use super::gauss::exchange;

/// Doubles this close to zero count as zero. The first entries should be about 1 in size.
const TOLERANCE: f64 = 1e-10;

/// An equation `basic = entry₀ + Σ entryₖ · nonbasicₖ` in each row. Column 0 holds the constants.
pub trait Dictionary: Clone {
    /// The variable of each row.
    fn basic(&self) -> &[usize];

    /// Each column from 1 on, with its variable.
    fn columns(&self) -> impl Iterator<Item = (usize, usize)>;

    /// How an entry compares with zero.
    fn sign(&self, row: usize, column: usize) -> Ordering;

    /// An entry as a double.
    fn estimate(&self, row: usize, column: usize) -> f64;

    /// Exchanges the variables of a row and a column, whose entry is not zero, and returns the one that left the basis.
    fn pivot(&mut self, row: usize, column: usize) -> usize;

    /// Fixes a nonbasic variable at zero for good. Other columns may move.
    fn remove_column(&mut self, column: usize);

    /// Starts a run of pivots that [`Self::leaving_row`] chooses. Call it after any other pivot.
    fn start_run(&mut self) {}

    /// The row whose variable first falls to zero as that of `column` grows.
    fn leaving_row(&self, column: usize) -> Option<usize>;

    fn row_of(&self, variable: usize) -> Option<usize> {
        self.basic().iter().position(|&basic| basic == variable)
    }

    fn column_of(&self, variable: usize) -> Option<usize> {
        self.columns().find(|&(_, nonbasic)| nonbasic == variable).map(|(column, _)| column)
    }
}

/// A dictionary in doubles. Rounding may make it cycle or err, so callers limit its pivots and confirm its results.
#[derive(Clone)]
pub struct FloatTableau {
    /// The columns one after another.
    entries: Vec<f64>,
    basic: Vec<usize>,
    /// The variables of the columns from 1 on.
    nonbasic: Vec<usize>,
}

impl FloatTableau {
    pub fn new(basic: Vec<usize>, nonbasic: Vec<usize>, entry: impl Fn(usize, usize) -> f64) -> Self {
        let places = (0..=nonbasic.len()).flat_map(|column| (0..basic.len()).map(move |row| (row, column)));
        Self { entries: places.map(|(row, column)| entry(row, column)).collect(), basic, nonbasic }
    }

    pub fn column(&self, column: usize) -> &[f64] {
        &self.entries[column * self.basic.len()..][..self.basic.len()]
    }
}

impl Dictionary for FloatTableau {
    fn basic(&self) -> &[usize] {
        &self.basic
    }

    fn columns(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..).zip(self.nonbasic.iter().copied())
    }

    #[inline]
    fn sign(&self, row: usize, column: usize) -> Ordering {
        let entry = self.estimate(row, column);
        (entry > TOLERANCE).cmp(&(entry < -TOLERANCE))
    }

    #[inline]
    fn estimate(&self, row: usize, column: usize) -> f64 {
        self.entries[column * self.basic.len() + row]
    }

    fn pivot(&mut self, row: usize, column: usize) -> usize {
        exchange(&mut self.entries, self.basic.len(), column, row);
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column - 1]);
        self.nonbasic[column - 1]
    }

    fn remove_column(&mut self, column: usize) {
        let last = self.entries.len() - self.basic.len();
        self.entries.copy_within(last.., column * self.basic.len());
        self.entries.truncate(last);
        self.nonbasic.swap_remove(column - 1);
    }

    /// Of rows that tie, the one with the larger entry keeps the errors smaller.
    fn leaving_row(&self, column: usize) -> Option<usize> {
        let (mut leaving, mut steepest) = (None, 0.0);
        for (row, (&entry, &value)) in self.column(column).iter().zip(self.column(0)).enumerate() {
            let fall = -entry / (value.max(0.0) + TOLERANCE * 1e-4);
            if fall > steepest && entry < -TOLERANCE {
                (leaving, steepest) = (Some(row), fall);
            }
        }
        leaving
    }
}
