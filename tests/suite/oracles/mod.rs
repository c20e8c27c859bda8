//! Brute force from the rules alone, against which solvers and the checker are tested.

pub mod all_equilibria;
pub mod average;
pub mod bayesian;
pub mod bounded;
pub mod concepts;
pub mod enclosed;
pub mod greater_than;
pub mod hagar;
pub mod impartial;
pub mod parametric;
pub mod pirates;
pub mod states;
pub mod table;
pub mod tree;
