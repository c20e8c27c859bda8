//! A tableau of double-doubles. A pivot does so much work on each entry that blocking it would not pay.

use multiversion::multiversion;
use rayon::prelude::*;

use super::{Dense, Tableau};
use crate::numeric::{DoubleDouble, DoubleDoubles};

impl Dense for DoubleDoubles {
    type Tableau = Vec<Vec<DoubleDouble>>;

    const PRODUCTS_PER_THREAD: usize = 100_000;

    fn tableau(&self, [height, width]: [usize; 2], entry: impl Fn(usize, usize) -> DoubleDouble) -> Self::Tableau {
        (0..height).map(|row| (0..width).map(|column| entry(row, column)).collect()).collect()
    }
}

impl Tableau<DoubleDouble> for Vec<Vec<DoubleDouble>> {
    fn row(&self, row: usize) -> Vec<DoubleDouble> {
        self[row].clone()
    }

    fn column(&self, column: usize) -> Vec<DoubleDouble> {
        self.iter().map(|line| line[column]).collect()
    }

    fn update(&mut self, at: [usize; 2], column: Vec<DoubleDouble>, row: &[DoubleDouble]) {
        self[at[0]].fill(DoubleDouble::default());
        let lines =
            self.par_iter_mut().zip(column).with_min_len(DoubleDoubles::PRODUCTS_PER_THREAD.div_ceil(row.len()));
        lines.for_each(|(line, factor)| {
            line[at[1]] = DoubleDouble::default();
            subtract(line, factor, row);
        });
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn subtract(line: &mut [DoubleDouble], factor: DoubleDouble, others: &[DoubleDouble]) {
    for (entry, other) in line.iter_mut().zip(others) {
        *entry = *entry - factor * *other;
    }
}
