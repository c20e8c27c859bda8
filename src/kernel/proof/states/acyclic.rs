//! What a proof of a game on states without a cycle holds (docs/reference/proofs/states-acyclic.md).

use serde::{Deserialize, Serialize};

use super::{Profile, Values};
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// What each player can expect from the start.
    pub payoffs: Vec<Number>,
    pub profile: Profile,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// What each player can expect from each node on.
    pub values: Vec<Values>,
    /// Every edge leads to a lower rank.
    pub ranks: Vec<u32>,
}
