//! The answers to the questions about a table other than its mixed Nash equilibria.

mod correlated;
mod dominance;
mod strategies;

pub use correlated::{CorrelatedEquilibrium, Distribution};
pub use dominance::{MixEntry, Removal, Survivors};
pub use strategies::{Commitment, PureEquilibria, SecurityLevels};

use super::{Answer, Kind};
use crate::question::Concept;

impl<N> Answer<N> {
    /// An answer about a table under a concept.
    fn under(concept: Concept, kind: Kind, labels: Option<Vec<Vec<String>>>) -> Self {
        Self { concept: Some(concept), labels, ..Self::about(kind) }
    }
}

impl<N: Clone> Answer<N> {
    /// Adds the payoffs, under a concept that gives each player of a constant-sum game the value.
    fn paying(self, payoffs: Vec<N>) -> Self {
        Self { value: payoffs.first().filter(|_| self.kind == Kind::Matrix).cloned(), payoffs: Some(payoffs), ..self }
    }
}
