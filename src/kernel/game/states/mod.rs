//! Games on a graph of states, with turns, chance, pay along the way, and cycles.

mod constant_sum;
mod difference;
mod graph;

use serde::{Deserialize, Serialize};

pub use constant_sum::ConstantSum;
pub use graph::{Graph, Names, NodeId};

use super::Rules;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::{MAX_PLAYERS, at_most};
use crate::kernel::number::Number;

pub const MAX_NODES: usize = 100_000_000;
pub const MAX_EDGES: usize = 400_000_000;

/// A game on a graph of states, in which every player sees all that has happened.
///
/// One comes from unfolding a game's rules, or from reading a Markov model. Clones are cheap.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct States {
    pub(crate) header: Header,
    pub(crate) graph: Graph,
}

/// All of a game but its graph.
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

/// What happens at a node, apart from where play goes next. Many nodes share one form.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Form {
    /// Play stops, with a payoff for each player.
    End(Vec<Number>),
    /// Each player earns this, and play goes on.
    Pay(Vec<Number>),
    /// The probability of each edge.
    Chance(Vec<Number>),
    /// A player, counted from 0, picks an edge. Labels are positions in the graph's list of labels.
    Choose { player: u32, labels: Vec<u32> },
    /// The first player picks a row and the second a column, at once. The edges go row by row.
    Together { rows: Vec<u32>, columns: Vec<u32> },
}

impl Form {
    /// How many edges leave a node of this form.
    pub fn edges(&self) -> usize {
        match self {
            Self::End(_) => 0,
            Self::Pay(_) => 1,
            Self::Chance(probabilities) => probabilities.len(),
            Self::Choose { labels, .. } => labels.len(),
            Self::Together { rows, columns } => rows.len().saturating_mul(columns.len()),
        }
    }

    fn validate(&self, players: usize, budget: &mut Budget) -> Result<()> {
        match self {
            Self::End(payoffs) | Self::Pay(payoffs) => {
                let count = payoffs.len();
                require!(count == players, invalid!("there are {count} payoffs for {players} players"));
            }
            Self::Chance(probabilities) => {
                require!(probabilities.iter().all(Number::is_positive), invalid!("a probability is not positive"));
                budget.allow_for(probabilities);
                let sum = budget.sum(probabilities)?;
                require!(sum == Number::ONE, invalid!("the probabilities sum to {sum}, not to 1"));
            }
            Self::Choose { player, labels } => {
                let known = (*player as usize) < players;
                require!(known, invalid!("player {player} moves, but the players are 0 to {}", players - 1));
                require!(!labels.is_empty(), invalid!("there is no move to choose"));
            }
            Self::Together { .. } => {
                require!(players >= 2, invalid!("simultaneous moves need two players"));
                require!(self.edges() > 0, invalid!("there is no move to choose"));
            }
        }
        Ok(())
    }
}

impl Rules for States {
    fn validate(&self) -> Result<()> {
        let players = self.header.players.len();
        require!(players > 0, invalid!("there is no player"));
        at_most(players, MAX_PLAYERS, "players")?;
        at_most(self.graph.len().saturating_mul(players), 2 * MAX_NODES, "nodes times players")?;
        let mut budget = Budget::default();
        for (index, form) in self.graph.forms().iter().enumerate() {
            form.validate(players, &mut budget).map_err(|error| {
                match self.graph.nodes().find(|&node| self.graph.form_index(node) == index) {
                    Some(node) => error.at(self.graph.place(node)),
                    None => error.at(format_args!("form {index}")),
                }
            })?;
        }
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<String> {
        difference::of_headers(&self.header, &users.header).or_else(|| difference::of_graphs(&self.graph, &users.graph))
    }
}
