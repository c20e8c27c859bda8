//! Building the pirates' split.

use crate::kernel::error::Result;
use crate::kernel::game::Rules;
use crate::kernel::game::pirates::{Majority, Pirates, Ties};

impl Pirates {
    /// So many pirates and coins, with a strict majority, no mercy, and ties that go to the senior.
    ///
    /// # Errors
    /// If there is no pirate, or there are too many pirates or coins.
    pub fn new(count: u64, coins: u64) -> Result<Self> {
        let game = Self { count, coins, majority: Majority::Strict, merciful: false, ties: Ties::Senior, offer: None };
        game.validate().map(|()| game)
    }

    /// Sets the votes that an offer needs.
    #[must_use]
    pub fn with_majority(self, majority: Majority) -> Self {
        Self { majority, ..self }
    }

    /// Short for [`with_majority`](Self::with_majority) and [`Majority::Votes`].
    #[must_use]
    pub fn with_votes(self, votes: impl IntoIterator<Item = u64>) -> Self {
        self.with_majority(Majority::Votes(votes.into_iter().collect()))
    }

    /// Sets which of several equally cheap votes a proposer buys.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// Sets whether a pirate who gains and loses nothing by an offer votes for it.
    #[must_use]
    pub fn merciful(self, merciful: bool) -> Self {
        Self { merciful, ..self }
    }

    /// Also asks how the whole crew votes on this offer, which must hand out all the coins.
    /// The answer then has `votes`, `passes` and, if any offer passes, `could_keep`.
    #[must_use]
    pub fn with_offer(self, offer: impl IntoIterator<Item = u64>) -> Self {
        Self { offer: Some(offer.into_iter().collect()), ..self }
    }
}
