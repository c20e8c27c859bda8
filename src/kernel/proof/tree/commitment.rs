//! What a proof of a leader's best commitment against types holds (docs/reference/proofs/bayesian-commitment.md).

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;
use crate::kernel::proof::commitment::Response;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub leader: usize,
    pub mix: Vec<Number>,
    /// For each type of the follower.
    pub replies: Vec<usize>,
    /// In the players' order.
    pub payoffs: Vec<Number>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// A tree of cases, in preorder.
    pub steps: Vec<Step>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// A case follows for each reply of this type.
    Split(usize),
    /// The multipliers are by type, then by its reply, and then by the reply that it is compared with.
    Bound(Response),
}
