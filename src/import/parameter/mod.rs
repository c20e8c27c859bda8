//! Payoffs that are formulas in a parameter: their grammar, their values, and the signs of one that was not declared.

mod looks;
mod scope;
mod syntax;
mod tokens;
mod trial;

pub use looks::{extent, is_formula, is_meant, mentions, starts, undeclared};
pub use scope::{Scope, is_named, value};
pub use trial::{explain, needs_range, read, unfit};
