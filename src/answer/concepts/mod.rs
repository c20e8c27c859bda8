//! The answers to the questions about a table other than its mixed Nash equilibria.

mod correlated;
mod dominance;
mod strategies;

pub use correlated::CorrelatedEquilibrium;
pub use dominance::Survivors;
pub use strategies::{Commitment, PureEquilibria, SecurityLevels};
