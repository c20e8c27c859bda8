//! The best call in every position.

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;
pub use crate::kernel::proof::NoEvidence as Evidence;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub payoffs: Vec<Number>,
    pub calls: Vec<u32>,
}
