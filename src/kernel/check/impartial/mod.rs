//! The checks of sums of impartial games.

mod excluded;
pub mod grundy;
pub mod heaps;
pub mod octal;
