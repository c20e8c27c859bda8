//! What a proof about an octal game holds (docs/reference/proofs/octal.md).

use serde::{Deserialize, Serialize};

use crate::kernel::game::impartial::Code;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The Grundy number of the start.
    pub grundy: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub period: Option<Period>,
}

/// From the heap `from` on, and from no smaller one, the numbers repeat every `length` heaps, and no sooner.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    pub length: usize,
    pub from: usize,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The Grundy numbers of the heaps 0, 1, 2 and so on.
    pub numbers: Vec<u32>,
}

impl Period {
    /// How many heaps must show the period, by Guy and Smith's theorem. It does not hold from the empty heap.
    pub fn heaps_needed(self, code: &Code) -> usize {
        self.from.max(1).saturating_add(self.length).saturating_mul(2).saturating_add(code.longest())
    }
}
