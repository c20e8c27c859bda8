//! What a proof of a sequential equilibrium holds (docs/reference/proofs/sequential.md).

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Each player's expected payoff.
    pub payoffs: Vec<Number>,
    /// Each player's probabilities, by information set in order of first appearance, then by action.
    pub strategies: Vec<Vec<Number>>,
    /// Each player's probabilities, by information set and then by node, both in order of appearance.
    pub beliefs: Vec<Vec<Number>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// One for each entry of each strategy.
    pub trembles: Vec<Vec<Tremble>>,
}

/// A factor and an order. As ε goes to 0, the action has a probability of about the factor times ε to that order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tremble(pub Number, pub u32);
