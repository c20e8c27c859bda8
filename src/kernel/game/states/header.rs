//! All of a game on states but its graph.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What picks this game from its family, such as `goal = 50`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub parameters: String,
    /// A name for each player, which may be empty.
    pub players: Vec<String>,
    /// Whether all payoffs are costs.
    pub minimize: bool,
    pub endless: Endless,
    /// Whether the probabilities are simple fractions that were taken for a file's rounded decimals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chance_rounded: bool,
}

/// The first player's payoff, or cost, from play that never ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Endless {
    /// What was paid on the way.
    #[default]
    #[serde(rename = "paid")]
    Paid,
    /// More than any number.
    #[serde(rename = "inf")]
    Inf,
    /// Less than any number.
    #[serde(rename = "-inf")]
    MinusInf,
}
