//! What an audit finds.

use num_rational::BigRational;
use serde::{Serialize, Serializer};

use crate::answer::Enclosures;
use crate::kernel::error::{Error, Result};
use crate::kernel::number::Number;

/// The findings on all the claims of one text.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Audit {
    /// In the order of the text. There is at least one.
    pub claims: Vec<Claim>,
    /// The lines, counted from 1, that are neither claims nor comments, such as a solver's banner.
    pub skipped_lines: Vec<usize>,
    pub(super) players: Vec<String>,
    pub(super) tolerance: Number,
}

/// One profile that a solver printed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Claim {
    /// Where it stands, counted from 1.
    pub line: usize,
    /// What holds of it, or why it is not a profile of the game.
    pub finding: Result<Finding>,
}

/// What the checker's own arithmetic finds for one profile, after its `adjustments`.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Whether no regret is above the tolerance.
    pub equilibrium: bool,
    /// Whether every regret is zero.
    pub exact: bool,
    /// How much more each player could get by changing alone.
    #[serde(serialize_with = "as_texts")]
    pub regrets: Vec<BigRational>,
    /// The sum of the regrets, which OpenSpiel calls NashConv.
    #[serde(serialize_with = "as_text")]
    pub nash_conv: BigRational,
    /// Each player's expected payoff.
    #[serde(serialize_with = "as_texts")]
    pub payoffs: Vec<BigRational>,
    /// For each player, the changes that earn her regret. There are none if it is zero.
    pub deviations: Vec<Vec<Switch>>,
    /// Whether the claim is over the plans of a tree's reduced strategic form. Then so are `deviations` and `nearby`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strategic_form: bool,
    /// Whether a claim that was read by information set is also a profile over plans, with other payoffs or regrets.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ambiguous: bool,
    /// What was done to make the probabilities a profile, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<String>,
    /// The payoffs that the claim states but the profile does not give, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub misstatements: Vec<String>,
    /// An exact equilibrium next to a rounded claim, if one was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearby: Option<Nearby>,
    /// Whether the claim has decimals.
    #[serde(skip)]
    pub(super) rounded: bool,
    /// The probabilities that were judged.
    #[serde(skip)]
    pub(super) profile: Vec<Vec<Number>>,
}

/// A move that a deviating player makes for certain.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Switch {
    /// Its index in her list of probabilities.
    pub index: usize,
    /// The label of the strategy or the action, or else its number from 1.
    pub action: String,
    /// In a tree, the label of the information set, or else its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub information_set: Option<String>,
}

/// An equilibrium whose proof the checker has accepted. [`Auditor::prove`](super::Auditor::prove) gives that proof.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Nearby {
    /// Each player's probabilities.
    pub strategies: Vec<Vec<BigRational>>,
    /// Each player's expected payoff.
    pub payoffs: Vec<BigRational>,
    /// The most by which a probability differs from that of the adjusted claim, leaving out its sets of zeros.
    pub distance: BigRational,
    /// If the equilibrium is irrational, proved bounds on its numbers. The other fields are then close to the true
    /// ones.
    pub enclosures: Option<Enclosures>,
}

impl Audit {
    /// Whether every claim passes.
    pub fn passes(&self) -> bool {
        self.claims.iter().all(Claim::passes)
    }

    /// Whether some claim could not be judged, as it or its arithmetic is past a limit.
    pub fn is_past_limit(&self) -> bool {
        self.claims.iter().any(|claim| matches!(claim.finding, Err(Error::Limit(_))))
    }
}

impl Claim {
    /// Whether it is an equilibrium, with the payoffs that it states, within the tolerance.
    pub fn passes(&self) -> bool {
        self.finding.as_ref().is_ok_and(|finding| finding.equilibrium && finding.misstatements.is_empty())
    }
}

fn as_text<S: Serializer>(number: &BigRational, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

fn as_texts<S: Serializer>(numbers: &[BigRational], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers.iter().map(ToString::to_string))
}
