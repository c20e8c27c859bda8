//! Intervals and polynomials, for equilibria that are irrational, and arithmetic modulo a number.
//! All work that a proof's length does not bound is charged to a budget.

mod elimination;
mod interval;
mod modulus;
mod polynomial;
mod residues;
#[cfg(test)]
pub mod tests;

pub use elimination::Elimination;
pub use interval::{Bounds, Interval, Precision};
pub use modulus::Modulus;
pub use polynomial::Polynomial;
pub use residues::Residues;
