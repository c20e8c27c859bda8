//! Tables of two players whose payoffs are formulas in a parameter.

mod all;
mod marks;
mod one;

pub use all::Lister;
pub use one::{equilibrium, lift};
