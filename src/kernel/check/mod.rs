//! The checks, a module for each argument. docs/proofs/ says why each one is sound.

pub mod all_equilibria;
pub mod distribution;
pub mod greater_than;
pub mod hagar;
pub mod pirates;
pub mod table;
pub mod tree;
