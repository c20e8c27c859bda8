//! The proofs about sums of impartial games.

pub mod grundy;
pub mod octal;
