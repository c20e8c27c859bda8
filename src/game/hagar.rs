//! Building Hagar's raid.

use num_rational::BigRational;

use crate::kernel::error::Result;
use crate::kernel::game::hagar::Hagar;
use crate::kernel::game::{Rules, exact};
use crate::kernel::number::Number;

impl Hagar {
    /// Castles with this gold, and one battalion.
    ///
    /// # Errors
    /// If there is no castle, there are too many, or some gold is negative.
    pub fn new(gold: impl IntoIterator<Item = BigRational>) -> Result<Self> {
        Self::from_gold(gold.into_iter().map(exact).collect::<Result<_>>()?)
    }

    pub(crate) fn from_gold(gold: Vec<Number>) -> Result<Self> {
        let game = Self { gold, battalions: 1 };
        game.validate().map(|()| game)
    }

    /// Gives the king this many battalions. Those beyond one for each castle stay at home.
    #[must_use]
    pub fn with_battalions(self, battalions: u64) -> Self {
        Self { battalions, ..self }
    }
}
