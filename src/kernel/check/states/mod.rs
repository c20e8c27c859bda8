//! Games on states: three arguments, and what they share (docs/reference/proofs/states.md).

pub mod acyclic;
mod bound;
pub mod equilibrium;
mod lists;
mod step;
pub mod value;
