//! The pirates' split.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Rules, differ};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::rules::Difference;
use crate::kernel::limits::at_most;

const MAX_PIRATES: u64 = 1_000_000;
/// Leaves room in a machine word for all the coins and one more for each pirate.
const MAX_COINS: u64 = 1_000_000_000_000_000_000;

/// Pirates split whole coins. The most senior proposes a split, and all vote on it, the proposer too.
/// If it fails, the proposer goes overboard and the next proposes.
///
/// A pirate wants first to live, then gold, then to see others thrown overboard.
/// Lists of pirates start with the most senior.
///
/// ```
/// use equiproof::{Majority, Pirates, solve};
///
/// let answer = solve(Pirates::new(5, 100)?.with_majority(Majority::Half))?.answer();
/// let shares: Vec<String> = answer.shares.unwrap().iter().flatten().map(|share| share.to_string()).collect();
/// assert_eq!(shares, ["98", "0", "1", "0", "1"]);
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pirates {
    pub(crate) count: u64,
    pub(crate) coins: u64,
    pub(crate) majority: Majority,
    pub(crate) merciful: bool,
    pub(crate) ties: Ties,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) offer: Option<Vec<u64>>,
}

/// The votes that a pirate's offer needs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Majority {
    /// More than half of those aboard.
    #[default]
    Strict,
    /// At least half of them.
    Half,
    /// At least this share of them, above 0 and at most 1: `AtLeast(2, 3)` is two thirds.
    AtLeast(u64, u64),
    /// A number for each crew, from one pirate up to all: at least 1, and at most those aboard.
    Votes(Vec<u64>),
}

/// Which of several equally cheap votes a pirate buys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The most senior.
    #[default]
    Senior,
    /// The most junior.
    Junior,
    /// Any cheapest set, equally likely. Shares are expectations, and pirates vote on them.
    Random,
    /// Nobody knows. A share is what the pirate is sure of, so the shares may sum to less than the coins.
    Cautious,
}

impl fmt::Display for Ties {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl Pirates {
    /// The votes that pass an offer with `crew` pirates aboard: from 1 to `crew`.
    pub(crate) fn votes_needed(&self, crew: u64) -> u64 {
        match &self.majority {
            Majority::Strict => crew / 2 + 1,
            Majority::Half => crew.div_ceil(2),
            &Majority::AtLeast(numer, denom) => (u128::from(crew) * u128::from(numer)).div_ceil(denom.into()) as u64,
            Majority::Votes(votes) => votes[crew as usize - 1],
        }
    }

    /// Whether these votes of the whole crew pass an offer.
    pub(crate) fn is_carried_by(&self, votes: &[bool]) -> bool {
        votes.iter().filter(|&&yes| yes).count() as u64 >= self.votes_needed(self.count)
    }
}

impl Rules for Pirates {
    fn validate(&self) -> Result<()> {
        let Self { count, coins, .. } = *self;
        require!(count > 0, invalid!("there are no pirates: the crew needs at least one"));
        at_most(count, MAX_PIRATES, "pirates")?;
        at_most(coins, MAX_COINS, "coins")?;
        match &self.majority {
            Majority::Strict | Majority::Half => {}
            &Majority::AtLeast(numer, denom) => require!(
                (1..=denom).contains(&numer),
                invalid!("the majority is {numer}/{denom}, but must be above 0 and at most 1")
            ),
            Majority::Votes(votes) => {
                let given = votes.len() as u64;
                require!(
                    given == count,
                    invalid!("the list of votes has length {given}, but needs a number for each crew of 1 to {count}")
                );
                for (crew, needed) in (1..).zip(votes) {
                    require!(
                        (1..=crew).contains(needed),
                        invalid!(
                            "a crew of {crew} cannot need {needed} votes: the least is 1, and the most is all aboard"
                        )
                    );
                }
            }
        }
        if let Some(offer) = &self.offer {
            let (given, sum) = (offer.len() as u64, offer.iter().map(|&share| u128::from(share)).sum::<u128>());
            require!(
                given == count,
                invalid!("the offer has length {given}, but needs a share for each of a crew of {count}")
            );
            require!(sum == coins.into(), invalid!("the offer sums to {sum}, but must hand out exactly {coins}"));
        }
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let needed = |crew| {
            let (proved, given) = (self.votes_needed(crew), users.votes_needed(crew));
            differ(format_args!("the number of votes that a crew of {crew} needs"), proved, given)
        };
        let given = |game: &Self| if game.offer.is_some() { "given" } else { "absent" };
        let mut offered = (1..).zip(self.offer.iter().flatten().zip(users.offer.iter().flatten()));
        differ("the number of pirates", self.count, users.count)
            .or_else(|| differ("the number of coins", self.coins, users.coins))
            .or_else(|| (1..=self.count).find_map(needed))
            .or_else(|| differ("mercy", self.merciful, users.merciful))
            .or_else(|| differ("the tie rule", self.ties, users.ties))
            .or_else(|| differ("an offer", given(self), given(users)))
            .or_else(|| offered.find_map(|(pirate, (a, b))| differ(format_args!("the offer to pirate {pirate}"), a, b)))
    }
}
