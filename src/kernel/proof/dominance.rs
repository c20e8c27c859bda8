//! What a proof of iterated dominance holds (docs/reference/proofs/dominance.md).

use serde::{Deserialize, Serialize};

use super::sparse::Sparse;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub weak: bool,
    pub rounds: Vec<Vec<Removal>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    pub player: usize,
    pub strategy: usize,
    /// The mix that dominates it.
    pub by: Sparse,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For the start of each round, and for the end.
    pub beliefs: Vec<Vec<Belief>>,
}

/// A belief about the other players, under which a strategy is a best response.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Belief {
    pub player: usize,
    pub strategy: usize,
    /// By profile. For weak dominance, each profile that is left weighs 1 more.
    pub weights: Sparse,
}

/// Takes a round's removals, which are in rising order, out of each player's strategies.
pub fn remove(round: &[Removal], left: &mut [Vec<usize>]) {
    for own in round.chunk_by(|a, b| a.player == b.player) {
        left[own[0].player].retain(|strategy| own.binary_search_by_key(strategy, |gone| gone.strategy).is_err());
    }
}
