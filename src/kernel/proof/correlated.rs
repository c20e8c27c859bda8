//! What a proof of a best correlated equilibrium holds (docs/reference/proofs/correlated.md).

use serde::{Deserialize, Serialize};

use super::sparse::Sparse;
use super::table;
use crate::kernel::number::Number;

/// The first directions in which a [`Region`] is bounded.
pub const AXES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub coarse: bool,
    /// Of the players' payoffs, in the sum that is largest.
    pub weights: Vec<Number>,
    /// By cell.
    pub distribution: Vec<Number>,
    pub payoffs: Vec<Number>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    pub multipliers: Vec<Multipliers>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub region: Option<Region>,
}

/// Multipliers for the constraints that a player, told one strategy, gains nothing by playing another.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Multipliers {
    pub player: usize,
    /// `None` in a coarse equilibrium, where the player decides before being told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub told: Option<usize>,
    pub instead: Sparse,
}

/// The set of all equilibrium payoffs of two players.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// Anticlockwise.
    pub corners: Vec<Corner>,
    /// For each of the [`AXES`], and then for each edge.
    pub bounds: Vec<Vec<Multipliers>>,
    pub nash: Vec<table::Claim>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corner {
    pub distribution: Vec<Number>,
    pub payoffs: Vec<Number>,
}
