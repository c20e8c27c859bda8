//! The checks, a module for each argument. docs/reference/proofs/ says why each one is sound.

pub mod all_equilibria;
pub mod commitment;
pub mod correlated;
pub mod distribution;
pub mod dominance;
pub mod enclosed;
pub mod greater_than;
pub mod hagar;
pub mod maximin;
pub mod pirates;
pub mod pure;
pub mod states;
pub mod table;
pub mod table_list;
pub mod tree;
pub mod weights;
