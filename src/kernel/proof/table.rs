//! What a proof of an equilibrium of a table holds (docs/proofs/table.md).

use serde::{Deserialize, Serialize};

pub use super::NoEvidence as Evidence;
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The row player's probabilities, then the column player's.
    pub strategies: Vec<Vec<Number>>,
    /// What each of the two gets.
    pub payoffs: Vec<Number>,
}
