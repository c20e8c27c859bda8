//! The infinite value of a game on states.

use crate::kernel::proof::states::Side;

/// An infinite value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Infinity {
    /// Whether the first player's payoff, or cost, is above all numbers. If not, it is below them.
    pub is_positive: bool,
    players: usize,
}

impl Infinity {
    pub(crate) fn of(side: Side, players: usize) -> Self {
        Self { is_positive: side == Side::Lower, players }
    }

    /// Each player's payoff.
    pub(crate) fn words(self) -> &'static [&'static str] {
        &(if self.is_positive { &["inf", "-inf"] } else { &["-inf", "inf"] })[..self.players]
    }
}
