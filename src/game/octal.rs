//! Building an octal game.

use num_bigint::BigInt;

use super::states::STATE_LIMIT;
use crate::kernel::error::Result;
use crate::kernel::game::Rules;
use crate::kernel::game::impartial::{Code, Heading, Octal};

impl Octal {
    /// The game with this code, such as `"0.77"` for Kayles, on these heaps.
    ///
    /// # Errors
    /// If the code is malformed, or a heap is negative.
    pub fn new(code: &str, heaps: impl IntoIterator<Item = impl Into<BigInt>>) -> Result<Self> {
        let heaps = heaps.into_iter().map(|heap| heap.into().into()).collect();
        let (heading, code) = (Heading::default(), Code::new(code)?);
        let game = Self { heading, code, heaps, also: Vec::new(), limit: STATE_LIMIT };
        game.validate().map(|()| game)
    }

    /// A heap of more tokens needs a proved period, and gets one winning move, not the list. The default is 16 million.
    #[must_use]
    pub fn with_state_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }
}
