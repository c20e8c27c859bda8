//! Sparse matrices and their LU factors, over any field.

mod accumulator;
mod buckets;
mod elimination;
mod lists;
mod lu;

pub use super::{Doubles, Field};
pub use accumulator::Accumulator;
pub use lists::{Entry, Lists};
pub use lu::Lu;

/// Goes when Lemke's method calls `linear::solve_sparse`.
pub fn solve(
    equations: &Lists<num_bigint::BigInt>,
    right: Vec<num_bigint::BigInt>,
    _: usize,
    watch: &crate::search::Watch,
) -> crate::Result<Option<crate::kernel::budget::Scaled>> {
    let right: Vec<_> = right.into_iter().map(Into::into).collect();
    super::linear::solve_sparse(&equations.map(|factor| factor.clone().into()), &right, watch)
}
