//! Sparse linear systems, over any field and exactly.

mod accumulator;
mod buckets;
mod elimination;
mod field;
mod lists;
mod lu;

pub use accumulator::Accumulator;
pub use field::Field;
pub use lists::{Entry, Lists};
pub use lu::Lu;
