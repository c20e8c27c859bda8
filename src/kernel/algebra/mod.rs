//! Intervals and polynomials, for equilibria that are irrational. All work is charged to a budget.

mod interval;
mod polynomial;
mod residues;
#[cfg(test)]
pub mod tests;

pub use interval::{Bounds, Interval, Precision};
pub use polynomial::Polynomial;
pub use residues::Residues;
