//! An interval around the best fraction of the one-lap estimate.

use serde::{Deserialize, Serialize};

use crate::kernel::number::Number;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub low: Number,
    pub high: Number,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The binary places to which powers are bounded. An exact power could have billions of digits.
    pub precision: u64,
}
