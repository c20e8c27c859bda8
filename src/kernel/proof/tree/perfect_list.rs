//! What a proof of all subgame-perfect equilibria holds (docs/reference/proofs/subgame-perfect-equilibria.md).

use serde::{Deserialize, Serialize};

use super::list;
pub use super::list::Claim;
use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// `None` if the search was cut short. The proof then says nothing about other equilibria.
    pub stages: Option<Vec<StageList>>,
}

/// All equilibria of a subgame that is more than one move, given what the subgames inside it pay.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageList {
    /// The subgame's root. Nodes count from 1.
    pub node: usize,
    /// By nested subgame, and then by player.
    pub given: Vec<Number>,
    pub list: list::Evidence,
}
