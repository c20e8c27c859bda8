//! What a proof of an equilibrium of a game on states with cycles holds (docs/reference/proofs/states-equilibrium.md).

use serde::{Deserialize, Serialize};

pub use super::acyclic::Claim;
use super::{Ranks, Values};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// What each player can expect from each node on.
    pub values: Vec<Values>,
    /// For each player, the ranks for those values as a lower and as an upper bound.
    pub ranks: Vec<[Ranks; 2]>,
}
