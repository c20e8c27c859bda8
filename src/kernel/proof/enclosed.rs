//! What a proof holds that an equilibrium of a table or a tree lies within bounds (docs/reference/proofs/enclosed.md).

use serde::{Deserialize, Serialize};

use crate::kernel::algebra::Bounds;
use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Bounds on each player's probabilities. An entry whose two bounds are equal is fixed.
    pub strategies: Vec<Vec<Bounds>>,
    /// Bounds on each player's payoff.
    pub payoffs: Vec<Bounds>,
    /// Trees: whether it is an equilibrium of every subgame too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub subgame_perfect: bool,
}

impl Claim {
    /// Whether every number is fixed.
    pub fn is_exact(&self) -> bool {
        self.strategies.iter().flatten().chain(&self.payoffs).all(|[low, high]| low == high)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// Binary places of the interval arithmetic.
    pub places: u64,
    pub witness: Witness,
}

/// Why some point within the bounds makes the players indifferent.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Witness {
    /// The gains of these entries, which count from 1, pass Krawczyk's test.
    Krawczyk { equations: Vec<usize>, inverse: Inverse },
    /// Each unknown is a polynomial in a root of `polynomial` within `interval`. Constant terms come first.
    Root { polynomial: Vec<Number>, interval: Bounds, unknowns: Vec<Vec<Number>> },
}

/// A matrix near the inverse of the equations' Jacobian, with a row for each unknown.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inverse {
    /// Binary places of the interval arithmetic on the Jacobian.
    pub places: u64,
    pub rows: Vec<Vec<Number>>,
}
