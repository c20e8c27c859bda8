//! What a proof of the value of a game on states modulo a number holds (docs/reference/proofs/states-residue.md).

use serde::{Deserialize, Serialize};

use super::value;
use crate::kernel::game::states::NodeId;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub modulus: u64,
    /// If the value is p/q, this is p times the inverse of q.
    pub residue: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Evidence {
    Modular(Modular),
    /// The value itself, where the equations do not settle its residue.
    Exact(ValueProof),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modular {
    /// Of each node's value.
    pub residues: Vec<u64>,
    /// Every node once, in the order of elimination.
    pub order: Vec<NodeId>,
    /// The moves, and the bounds that settle them. `None` if no move matters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<ValueProof>,
}

/// A proof by `states-value` about the same game.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ValueProof {
    pub claim: value::Claim,
    pub evidence: value::Evidence,
}
