//! The answer to the pirates' split.

use num_rational::BigRational;

use super::conclusion::Conclusion;
use super::fields::Answer;
use super::kind::Kind;
use crate::kernel::argument::Split;
use crate::kernel::game::pirates::Pirates;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;

/// The pirates' split, and the vote on the game's offer if it has one.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Shares<N = BigRational> {
    /// Each pirate's coins, most senior first; `None` for one who goes overboard.
    pub shares: Vec<Option<N>>,
    /// Whether there is no other best offer.
    pub unique: bool,
    /// Whether each pirate votes for the given offer.
    pub votes: Option<Vec<bool>>,
    /// Whether the given offer passes.
    pub passes: Option<bool>,
}

impl<N> Shares<N> {
    pub(crate) fn new(game: &Pirates, shares: Vec<Option<N>>, unique: bool, votes: Option<Vec<bool>>) -> Self {
        Self { shares, unique, passes: votes.as_ref().map(|votes| game.is_carried_by(votes)), votes }
    }
}

impl Conclusion for Checked<Split> {
    type Result<N: Clone> = Shares<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Shares<N> {
        let (game, claim) = (self.game(), self.claim());
        let shares = claim.shares.iter().map(|share| share.as_ref().map(number)).collect();
        Shares::new(game, shares, claim.unique, game.offer.as_ref().map(|_| claim.votes.clone()))
    }
}

impl<N: Clone> From<Shares<N>> for Answer<N> {
    fn from(split: Shares<N>) -> Self {
        Self {
            // The first proposer's share is what the best offer keeps, if any offer passes.
            could_keep: split.passes.and(split.shares.first().cloned().flatten()),
            shares: Some(split.shares),
            unique: Some(split.unique),
            votes: split.votes,
            passes: split.passes,
            ..Self::about(Kind::Pirates)
        }
    }
}
