//! What a proof of the players' security levels holds (docs/reference/proofs/maximin.md).

use serde::{Deserialize, Serialize};

pub use super::table::Claim;
use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For each player, the distribution over the others' profiles that holds the player down.
    pub threats: Vec<Vec<Number>>,
}
