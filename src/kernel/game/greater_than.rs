//! The Greater Than game, and the one-lap estimate of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Rules, differ};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::rules::Difference;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Keeps a call within `u32`, and any sum of scores over all secrets far within `i64`.
const MAX_NUMBERS: u64 = 10_000_000;
/// Scoring one round costs nothing for each number.
const MAX_NUMBERS_IN_A_ROUND: u64 = 1_000_000_000_000_000;
const MAX_SEATS: u64 = 1_000_000;
const MAX_FRACTION_BITS: u64 = 4_096;
const MAX_PLACES: usize = 10_000;

/// A secret is drawn from 1 to `n`, and the players take turns to call ever larger numbers up to `n`.
///
/// Whoever calls the secret or more busts, which ends the round, and loses the overshoot. Each other
/// player scores their own last call minus the call just before it, or 0 if they made none.
///
/// ```
/// use equiproof::{GreaterThan, solve};
///
/// let answer = solve(GreaterThan::new(20, 3)?)?.answer();
/// assert_eq!(answer.first_call, Some(5));
/// assert_eq!(answer.payoffs.unwrap()[1].to_string(), "23/20");
///
/// let round = GreaterThan::new(20, 3)?.with_round([8, 12, 15, 17, 19], 18)?;
/// assert_eq!(solve(round)?.answer().scores, Some(vec![2, -1, 3]));
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    pub(crate) n: u64,
    pub(crate) players: u64,
    pub(crate) goal: Goal,
    pub(crate) ties: CallTies,
    pub(crate) question: Question,
}

/// What every player of Greater Than wants.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// The most points, in expectation.
    #[default]
    Points,
    /// The best chance not to bust.
    Survive,
}

/// Which of several equally good calls a player of Greater Than makes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CallTies {
    /// The lowest.
    #[default]
    Low,
    /// The highest.
    High,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Question {
    BestCalls,
    Fraction(Number),
    Round { calls: Vec<u64>, secret: u64 },
}

impl GreaterThan {
    pub(crate) fn validate_size(&self, limit: u64) -> Result<()> {
        require!(self.n > 0, invalid!("there is no number to call: N must be at least 1"));
        at_most(self.n, limit, "numbers to call")?;
        validate_players(self.players)
    }
}

impl Rules for GreaterThan {
    fn validate(&self) -> Result<()> {
        match &self.question {
            Question::BestCalls => self.validate_size(MAX_NUMBERS),
            Question::Fraction(fraction) => {
                self.validate_size(MAX_NUMBERS)?;
                let (numer, denom) = fraction.parts();
                at_most(numer.bits().max(denom.bits()), MAX_FRACTION_BITS, "bits in the fraction")?;
                require!(
                    !fraction.is_negative() && numer <= denom,
                    invalid!("the fraction is {fraction}, but a share of what is left lies between 0 and 1")
                );
                Ok(())
            }
            Question::Round { calls, secret } => {
                self.validate_size(MAX_NUMBERS_IN_A_ROUND)?;
                validate_round(self.n, calls, *secret)
            }
        }
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        differ("N", self.n, users.n)
            .or_else(|| differ("the number of players", self.players, users.players))
            .or_else(|| differ("the goal", self.goal, users.goal))
            .or_else(|| differ("the tie rule", self.ties, users.ties))
            .or_else(|| match (&self.question, &users.question) {
                (Question::Fraction(proved), Question::Fraction(given)) => differ("the fraction", proved, given),
                (Question::Round { calls, secret }, Question::Round { calls: given, secret: given_secret }) => {
                    let mut pairs = (1..).zip(calls.iter().zip(given));
                    // A round ends at its secret, so with one secret neither list is the start of the other.
                    differ("the secret", secret, given_secret)
                        .or_else(|| pairs.find_map(|(turn, (a, b))| differ(format_args!("call {turn}"), a, b)))
                }
                (proved, given) => differ("the question", proved.name(), given.name()),
            })
    }
}

fn validate_players(players: u64) -> Result<()> {
    require!(players >= 2, invalid!("the game needs at least 2 players, not {players}"));
    at_most(players, MAX_SEATS, "players")
}

fn validate_round(n: u64, calls: &[u64], secret: u64) -> Result<()> {
    require!((1..=n).contains(&secret), invalid!("the secret is {secret}, but it must lie between 1 and {n}"));
    let mut last = 0;
    for (turn, &call) in (1_u64..).zip(calls) {
        require!((1..=n).contains(&call), invalid!("call {turn} is {call}, but a call must lie between 1 and {n}"));
        require!(call > last, invalid!("calls must rise, but call {turn} is {call} after {last}"));
        require!(
            last < secret,
            invalid!("call {turn} comes after the end of the round: {last} has reached the secret {secret}")
        );
        last = call;
    }
    require!(last >= secret, invalid!("the round is not over: no call reaches the secret {secret}"));
    Ok(())
}

impl Question {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::BestCalls => "the best calls",
            Self::Fraction(_) => "the worth of a fraction",
            Self::Round { .. } => "the scores of a round",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Points => "points",
            Self::Survive => "survive",
        })
    }
}

impl fmt::Display for CallTies {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Low => "low",
            Self::High => "high",
        })
    }
}

/// Asks for the folk answer to [`GreaterThan`]: the fraction `p` of what is left that maximises the
/// one-lap estimate `p·[(1 − p)(1 − (1 − p)^(players − 1)) − p/2]`.
///
/// ```
/// use equiproof::{BigRational, OneLap, solve};
///
/// let [low, high] = solve(OneLap::new(2)?.with_digits(30)?)?.answer().interval.unwrap();
/// let third = BigRational::new(1.into(), 3.into());
/// assert!(low <= third && third <= high);
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OneLap {
    pub(crate) players: u64,
    pub(crate) digits: usize,
}

impl Rules for OneLap {
    fn validate(&self) -> Result<()> {
        validate_players(self.players)?;
        at_most(self.digits, MAX_PLACES, "decimal places")
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        differ("the number of players", self.players, users.players)
            .or_else(|| differ("the number of decimal places", self.digits, users.digits))
    }
}
