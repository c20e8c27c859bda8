//! Sparse matrices and their LU factors, over any field.

mod accumulator;
mod buckets;
mod elimination;
mod lists;
mod lu;

use super::Field;
pub use accumulator::Accumulator;
pub use lists::{Entry, Lists};
pub use lu::Lu;
