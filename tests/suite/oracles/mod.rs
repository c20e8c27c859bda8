//! Brute force from the rules alone, against which solvers and the checker are tested.

pub mod all_equilibria;
pub mod concepts;
pub mod greater_than;
pub mod hagar;
pub mod pirates;
pub mod table;
pub mod tree;
