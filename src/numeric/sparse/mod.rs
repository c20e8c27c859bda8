//! Sparse linear systems, over any field and exactly.

mod accumulator;
mod buckets;
mod elimination;
mod field;
mod lists;
mod lu;
mod system;

pub use accumulator::Accumulator;
pub use field::{Doubles, Field, NOISE, PIVOT_SLACK};
pub use lists::{Entry, Lists};
pub use lu::Lu;
pub use system::solve;
