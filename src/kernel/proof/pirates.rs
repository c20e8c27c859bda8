//! What a proof of the pirates' split holds (docs/reference/proofs/pirates.md).

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Most senior first; `None` for one who goes overboard.
    pub shares: Vec<Option<Number>>,
    /// Whether the first proposer who lives has just one best offer.
    pub unique: bool,
    /// Who votes for the game's offer. Empty if it has none.
    pub votes: Vec<bool>,
}

/// An entry for each crew, from one pirate up.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The price of the dearest vote that the proposer needs, or 0 if none is needed.
    pub cutoffs: Vec<u64>,
    /// What the proposer keeps; `None` for one who goes overboard.
    pub keeps: Vec<Option<u64>>,
}
