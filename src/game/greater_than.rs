//! Building the Greater Than game, and the one-lap estimate of it.

use num_rational::BigRational;

use crate::kernel::error::Result;
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan, OneLap, Question};
use crate::kernel::game::{Rules, exact};

impl GreaterThan {
    /// Asks for the best call in every position, when all play for points and take the lowest of equal calls.
    ///
    /// # Errors
    /// If there is no number to call, or there are fewer than two players or too many. The limit on `n`
    /// depends on the question, so it applies only once another is asked or the game is solved.
    pub fn new(n: u64, players: u64) -> Result<Self> {
        let game = Self { n, players, goal: Goal::Points, ties: CallTies::Low, question: Question::BestCalls };
        game.validate_size(u64::MAX).map(|()| game)
    }

    /// Gives all players this goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Has all players choose among equally good calls by this rule.
    #[must_use]
    pub fn with_ties(self, ties: CallTies) -> Self {
        Self { ties, ..self }
    }

    /// Asks instead what each seat expects, and how the first player best replies, when with `m`
    /// numbers left everyone raises the call by `max(1, ⌊fraction·m + 1/2⌋)`.
    ///
    /// # Errors
    /// If the fraction is not between 0 and 1, or the game is past a limit.
    pub fn with_fraction(self, fraction: BigRational) -> Result<Self> {
        self.asking(Question::Fraction(exact(fraction)?))
    }

    /// Asks instead for the scores of one round.
    ///
    /// # Errors
    /// Unless the calls rise, all numbers are in range, and the last call is the only one that busts.
    pub fn with_round(self, calls: impl IntoIterator<Item = u64>, secret: u64) -> Result<Self> {
        self.asking(Question::Round { calls: calls.into_iter().collect(), secret })
    }

    pub(crate) fn asking(self, question: Question) -> Result<Self> {
        let game = Self { question, ..self };
        game.validate().map(|()| game)
    }
}

impl OneLap {
    /// Asks for an interval no wider than 10⁻¹².
    ///
    /// # Errors
    /// If there are fewer than two players, or too many.
    pub fn new(players: u64) -> Result<Self> {
        Self { players, digits: 0 }.with_digits(12)
    }

    /// Asks for an interval no wider than one unit in this decimal place.
    ///
    /// # Errors
    /// If that is past the limit.
    pub fn with_digits(self, digits: usize) -> Result<Self> {
        let game = Self { digits, ..self };
        game.validate().map(|()| game)
    }
}
