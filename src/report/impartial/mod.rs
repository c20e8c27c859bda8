//! Sums of impartial games, told by their Grundy numbers.

mod common;
mod grundy;
mod octal;
