//! What a proof of a leader's best commitment holds (docs/reference/proofs/commitment.md).

use serde::{Deserialize, Serialize};

use super::sparse::Sparse;
use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub leader: usize,
    pub mix: Vec<Number>,
    pub response: usize,
    /// The row player's, and then the column player's.
    pub payoffs: Vec<Number>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For each strategy of the follower.
    pub responses: Vec<Response>,
}

/// Why the leader gains nothing by bringing about one response.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    /// Whether it is a best response to no announcement at all.
    pub never: bool,
    /// For the constraints that the follower likes it no less than each other strategy.
    pub multipliers: Sparse,
}
