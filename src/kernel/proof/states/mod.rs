//! What the proofs of games on states share (docs/reference/proofs/states.md).

pub mod acyclic;
pub mod equilibrium;
mod extended;
pub mod residue;
pub mod value;

use serde::{Deserialize, Serialize};

pub use extended::{Extended, Side};

use crate::kernel::game::states::NodeId;
use crate::kernel::number::Number;

/// How every player plays at every node.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// For each node: the edge that is chosen, or the position in `mixes` for simultaneous moves, or else 0.
    pub moves: Vec<u32>,
    /// The probabilities of the rows, and those of the columns.
    pub mixes: Vec<[Vec<Number>; 2]>,
}

/// A number for each node. Many nodes share one, and a common denominator is written only once.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Values {
    /// What every entry of `numbers` is to be divided by.
    pub scale: Number,
    pub numbers: Vec<Extended>,
    /// Each node's position in `numbers`.
    pub nodes: Vec<u32>,
}

/// What shows that endless play does not break a bound. An empty list stands for zeros.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranks {
    /// Endless play settles at one level.
    pub levels: Vec<u32>,
    /// Within a level, play comes nearer to being paid.
    pub ranks: Vec<u32>,
}

impl Values {
    /// The node's value times the scale. The lists must have been checked.
    #[inline]
    pub fn scaled(&self, node: NodeId) -> &Extended {
        &self.numbers[self.nodes[node as usize] as usize]
    }

    /// The node's value, in lowest terms.
    pub fn of(&self, node: NodeId) -> Extended {
        self.scaled(node).map(|number| number.checked_div(&self.scale).unwrap_or(Number::ZERO))
    }
}
