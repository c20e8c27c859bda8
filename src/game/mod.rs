//! Builders and getters of the kernel's games. Nothing here is trusted: the checker validates each game anew.

mod greater_than;
mod hagar;
mod octal;
mod parametric;
mod pirates;
mod repeated;
pub(crate) mod states;
mod table;
pub mod tree;
