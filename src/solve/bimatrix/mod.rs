//! Equilibria of two-player tables: one, or all.

mod all;
mod analytic_centre;
mod case;
mod core_dictionary;
mod dominance;
mod entry;
mod face;
pub mod formulas;
mod found;
mod lemke_howson;
mod one;
mod rank;
mod side;
mod tracing;
mod vectors;
mod vertex;

pub use all::{list_all, prove_all};
pub use one::{fast, one_equilibrium, prove_one};
