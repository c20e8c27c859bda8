//! Equilibria that are known within bounds, as those of more than two players may only be.

mod enclosed;
pub mod enclosure;
mod list;
mod reasons;
