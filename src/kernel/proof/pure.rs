//! What a proof of all pure equilibria of a table holds (docs/reference/proofs/pure.md).

use serde::{Deserialize, Serialize};

pub use super::NoEvidence as Evidence;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The equilibria, in rising order.
    pub cells: Vec<usize>,
}
