//! What a proof of a list of equilibria of a table of any number of players holds
//! (docs/reference/proofs/table-list.md).
//!
//! Players, strategies, corners, equilibria and boxes count from 1.

use serde::{Deserialize, Serialize};

use super::enclosed::{self, Inverse};
use crate::kernel::algebra::Bounds;
use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub equilibria: Vec<enclosed::Claim>,
    /// Whether there is no other.
    pub complete: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For each equilibrium of the claim.
    pub equilibria: Vec<enclosed::Evidence>,
    pub boxes: Vec<Isolation>,
    /// The tree of cases, in preorder.
    pub cases: Vec<Step>,
}

/// A box in which only one listed equilibrium makes each player indifferent between the strategies that are not fixed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Isolation {
    pub equilibrium: usize,
    pub strategies: Vec<Vec<Bounds>>,
    pub inverse: Inverse,
}

/// What to do with the present cell.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Step {
    /// Split on this player's strategy: first it is not played, then it is.
    Support(usize, usize),
    /// Cut this player's simplex at the sum of two corners, each times its weight. The new corner first takes the
    /// place of the first of them, then of the second.
    Cut(usize, [usize; 2], [u32; 2]),
    /// No equilibrium is here, as these swaps gain throughout. The gain may be zero at a corner that leaves out one
    /// of the strategies in `given`, which are pairs of a player and a strategy that is known to be played.
    Better {
        swaps: Vec<Swap>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        given: Vec<(usize, usize)>,
    },
    /// The cell lies in this box.
    Box(usize),
    /// Nothing is proved about this cell.
    Open,
}

/// A player, one of that player's corners, a best response there, another strategy, and a positive integer weight.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Swap(pub usize, pub usize, pub usize, pub usize, pub Number);
