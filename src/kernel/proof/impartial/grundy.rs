//! What a proof of Grundy numbers holds (docs/reference/proofs/grundy.md).

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The Grundy number of the start.
    pub grundy: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The Grundy number of each position.
    pub numbers: Vec<u32>,
    /// Every move leaves only positions of a lower rank.
    pub ranks: Vec<u32>,
}
