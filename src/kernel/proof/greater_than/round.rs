//! The scores of one round.

use serde::{Deserialize, Serialize};

pub use crate::kernel::proof::NoEvidence as Evidence;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub scores: Vec<i64>,
}
