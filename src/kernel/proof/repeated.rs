//! What a proof about a repeated table holds (docs/reference/proofs/repeated.md).

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// One that pays, or `None` if the automaton is subgame perfect.
    pub deviation: Option<Deviation>,
}

/// A player leaves the plan for one round. All count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deviation {
    pub state: usize,
    pub player: usize,
    pub strategy: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For each player and state, the discounted sum that she gets from there on if all keep to the plan.
    pub values: Vec<Vec<Number>>,
}
