//! What a proof of all Nash equilibria of a tree holds (docs/reference/proofs/tree-equilibria.md).

use serde::{Deserialize, Serialize};

use crate::kernel::proof::{all_equilibria, table};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Behaviour strategies and their payoffs. No two play alike.
    pub equilibria: Vec<table::Claim>,
}

/// A proof of all equilibria of a strategic form, without the table: the checker derives that.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    pub claim: all_equilibria::Claim,
    pub evidence: all_equilibria::Evidence,
}
