//! Equilibria of two-player tables: one, or all (docs/methods/bimatrix.md).

mod all;
mod case;
mod centre;
mod dictionary;
mod entry;
mod face;
mod one;
mod paths;
mod side;
mod vectors;
mod vertex;

pub use all::prove_all;
pub use one::{fast, prove_one};
