//! What a proof of an equilibrium of a tree holds (docs/reference/proofs/tree.md).

pub mod commitment;
pub mod list;
pub mod perfect_list;
pub mod sequential;

use serde::{Deserialize, Serialize};

pub use super::NoEvidence as Evidence;
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Each player's expected payoff.
    pub payoffs: Vec<Number>,
    /// Each player's probabilities, by information set in order of first appearance, then by action.
    pub strategies: Vec<Vec<Number>>,
    /// Whether they are an equilibrium of every subgame too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub subgame_perfect: bool,
}
