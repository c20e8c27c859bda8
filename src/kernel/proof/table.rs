//! What a proof of an equilibrium of a table holds (docs/reference/proofs/table.md).

use serde::{Deserialize, Serialize};

pub use super::NoEvidence as Evidence;
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Each player's probabilities.
    pub strategies: Vec<Vec<Number>>,
    /// What each player gets.
    pub payoffs: Vec<Number>,
}
