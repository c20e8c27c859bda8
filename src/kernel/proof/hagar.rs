//! What a proof of Hagar's raid holds (docs/reference/proofs/hagar.md).

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub value: Number,
    /// The chance that Hagar raids each castle.
    pub attack: Vec<Number>,
    /// The chance that each castle is guarded.
    pub guard: Vec<Number>,
}

/// With two battalions or more, a lottery over sets of castles that yields the guard's chances.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    pub lottery: Vec<Posting>,
}

/// A set of castles, given by how it differs from the set before. Castles count from 1.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Posting {
    pub chance: Number,
    pub leave: Vec<usize>,
    pub enter: Vec<usize>,
}
