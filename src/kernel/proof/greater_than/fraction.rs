//! What a fixed fraction earns, and the best response to it.

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;
pub use crate::kernel::proof::NoEvidence as Evidence;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub payoffs: Vec<Number>,
    /// What the first player expects by following `replies` while the others keep to the fraction.
    pub reply_value: Number,
    pub replies: Vec<u32>,
}
