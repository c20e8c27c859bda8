//! Game trees, stored flat so that nothing recurses on their depth.

mod bayesian;
mod branches;
mod constant_sum;
mod sequences;
mod stage;
mod strategic_form;
mod subgames;
#[cfg(test)]
pub mod tests;
mod walk;

use serde::{Deserialize, Serialize};

pub use bayesian::{Bayesian, Case, Reply, Stakes};
pub use branches::Branches;
pub use sequences::Sequences;
pub use stage::Stage;
pub use strategic_form::{Plan, StrategicForm};
pub use subgames::Subgames;
pub use walk::{Move, Visit};

use super::rules::{Rules, differ, differ_in_name};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_distribution;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::rules::Difference;
use crate::kernel::limits::{MAX_PLAYERS, at_most};
use crate::kernel::number::Number;

/// Nodes times players, as the checker makes a pass over the tree for each player.
pub const MAX_NODE_VISITS: usize = 20_000_000;
/// Bytes of the information sets' labels in an answer, which repeats each one for every action.
pub const MAX_LABEL_BYTES: usize = 16_000_000;

/// A behaviour strategy for each player: her probabilities, by information set and then by action.
pub type Profile = Vec<Vec<Number>>;

/// A game in extensive form, with chance and hidden information.
///
/// Read one from Gambit's .efg format or from JSON with [`read_game`](crate::read_game), or make one with a
/// [`Builder`](crate::tree::Builder).
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) title: String,
    /// A name for each player, which may be empty.
    pub(crate) players: Vec<String>,
    /// The information sets of all players and of chance, in the order in which they first appear.
    pub(crate) sets: Vec<InfoSet>,
    /// Lists of a payoff for each player. A play earns the outcomes of all the nodes on its path.
    pub(crate) outcomes: Vec<Vec<Number>>,
    /// In preorder: each node is followed by the subtrees of its actions, first to last.
    pub(crate) nodes: Vec<Node>,
    /// Whether the chances are simple fractions that were taken for a file's rounded decimals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) chance_rounded: bool,
}

/// Nodes that their mover cannot tell apart.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InfoSet {
    /// Counts from 1; 0 is chance.
    pub player: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// A label for each action, which may be empty.
    pub actions: Vec<String>,
    /// Chance's probability of each action. Empty for a player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chances: Vec<Number>,
}

/// A node's information set and its outcome. Both count from 1, and 0 is none.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Node(pub u32, pub u32);

impl Node {
    /// The index in `sets`, or `None` at a leaf.
    #[inline]
    pub fn set(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }

    /// The index in `outcomes`, if the node pays anything.
    #[inline]
    pub fn outcome(self) -> Option<usize> {
        (self.1 as usize).checked_sub(1)
    }
}

impl InfoSet {
    /// The index in `players`, or `None` for chance.
    #[inline]
    pub fn mover(&self) -> Option<usize> {
        self.player.checked_sub(1)
    }

    /// The action's label, or else its number.
    pub fn action_name(&self, action: usize) -> String {
        or_number(&self.actions[action], action)
    }
}

fn or_number(label: &str, index: usize) -> String {
    if label.is_empty() { (index + 1).to_string() } else { label.into() }
}

impl Tree {
    /// What `player` is paid at this node alone.
    #[inline]
    pub(crate) fn payoff(&self, node: Node, player: usize) -> &Number {
        static NOTHING: Number = Number::ZERO;
        node.outcome().map_or(&NOTHING, |outcome| &self.outcomes[outcome][player])
    }

    /// Its payoffs and its chances.
    pub(crate) fn numbers_mut(&mut self) -> impl Iterator<Item = &mut Number> {
        self.outcomes.iter_mut().chain(self.sets.iter_mut().map(|set| &mut set.chances)).flatten()
    }

    /// Raises the budget in proportion to the tree's length.
    pub(crate) fn allow_work(&self, budget: &mut Budget) {
        budget.allow_for(self.outcomes.iter().flatten());
        budget.allow_words(self.nodes.len() as u64);
    }

    /// The information sets of one player with their indices, in the order of her strategy.
    pub(crate) fn sets_of(&self, player: usize) -> impl DoubleEndedIterator<Item = (usize, &InfoSet)> {
        self.sets.iter().enumerate().filter(move |(_, set)| set.mover() == Some(player))
    }

    /// The information set's label, or else its number.
    pub(crate) fn set_name(&self, set: usize) -> String {
        or_number(&self.sets[set].label, set)
    }

    /// An information set as a message names it.
    pub(crate) fn describe(&self, set: usize) -> String {
        let name = quote(&self.set_name(set));
        match self.sets[set].player {
            0 => format!("information set {name} of chance"),
            player => format!("information set {name} of player {player}"),
        }
    }

    fn validate_set(&self, index: usize, budget: &mut Budget) -> Result<()> {
        let InfoSet { player, actions, chances, .. } = &self.sets[index];
        let players = self.players.len();
        require!(*player <= players, invalid!("player {player} does not exist: the game has {players}"));
        require!(!actions.is_empty(), invalid!("there is no action"));
        if *player > 0 {
            require!(chances.is_empty(), invalid!("a player's actions cannot have chances"));
            return Ok(());
        }
        budget.allow_for(chances);
        check_distribution(chances, actions.len(), "the list of chances", budget).map_err(|error| match error {
            Error::Rejected(cause) => invalid!("{cause}"),
            other => other,
        })
    }

    /// Sees that the nodes make one whole tree, and meet every information set, in order.
    fn validate_nodes(&self) -> Result<()> {
        let (mut awaited, mut met) = (1_usize, 0);
        for (position, &Node(set, outcome)) in (1..).zip(&self.nodes) {
            let (set, outcome) = (set as usize, outcome as usize);
            require!(awaited > 0, invalid!("node {position} comes after the tree is complete"));
            require!(
                outcome <= self.outcomes.len(),
                invalid!("node {position} has outcome {outcome}, which does not exist")
            );
            require!(
                set <= self.sets.len(),
                invalid!("node {position} has information set {set}, which does not exist")
            );
            require!(
                set <= met + 1,
                invalid!("node {position} has information set {set}, but set {} must appear first", met + 1)
            );
            met = met.max(set);
            let children = set.checked_sub(1).map_or(0, |set| self.sets[set].actions.len());
            awaited = (awaited - 1).saturating_add(children);
        }
        require!(awaited == 0, invalid!("the tree ends early: it lacks at least {awaited} of its nodes"));
        require!(met == self.sets.len(), invalid!("no node has {}", self.describe(met)));
        Ok(())
    }

    fn set_difference(&self, users: &Self, index: usize) -> Option<Difference> {
        let (proved, given, set) = (&self.sets[index], &users.sets[index], index + 1);
        let mut chances = (1..).zip(proved.chances.iter().zip(&given.chances));
        let mut actions = (1..).zip(proved.actions.iter().zip(&given.actions));
        differ(format_args!("the player at information set {set}"), proved.player, given.player)
            .or_else(|| {
                let what = format_args!("the number of actions at information set {set}");
                differ(what, proved.actions.len(), given.actions.len())
            })
            .or_else(|| {
                chances.find_map(|(at, (a, b))| differ(format_args!("chance {at} of information set {set}"), a, b))
            })
            .or_else(|| {
                differ_in_name(
                    format_args!("information set {set}"),
                    (set, self.sets.len()),
                    &proved.label,
                    &given.label,
                )
            })
            .or_else(|| {
                actions.find_map(|(at, (a, b))| {
                    differ_in_name(
                        format_args!("action {at} of information set {set}"),
                        (at, proved.actions.len()),
                        a,
                        b,
                    )
                })
            })
    }

    /// Outcomes are compared by what they pay, however each tree numbers them.
    fn node_difference(&self, users: &Self, index: usize) -> Option<Difference> {
        let (proved, given, node) = (self.nodes[index], users.nodes[index], index + 1);
        differ(format_args!("the information set of node {node}"), proved.0, given.0).or_else(|| {
            (0..self.players.len()).find_map(|player| {
                let what = format_args!("the payoff of player {} at node {node}", player + 1);
                differ(what, self.payoff(proved, player), users.payoff(given, player))
            })
        })
    }
}

impl Rules for Tree {
    /// A tree without perfect recall is well-formed: [`Sequences::of`] refuses it.
    fn validate(&self) -> Result<()> {
        let players = self.players.len();
        require!(players > 0, invalid!("the tree has no players"));
        at_most(players, MAX_PLAYERS, "players")?;
        at_most(self.nodes.len().saturating_mul(players), MAX_NODE_VISITS, "nodes times players")?;
        for (outcome, payoffs) in (1..).zip(self.outcomes.iter().map(Vec::len)) {
            require!(payoffs == players, invalid!("outcome {outcome} has {payoffs} payoffs for {players} players"));
        }
        let (mut budget, mut label_bytes) = (Budget::default(), 0_usize);
        for (index, set) in self.sets.iter().enumerate() {
            self.validate_set(index, &mut budget).map_err(|error| error.at(self.describe(index)))?;
            label_bytes = label_bytes.saturating_add(set.label.len().saturating_mul(set.actions.len()));
        }
        at_most(label_bytes, MAX_LABEL_BYTES, "bytes in the labels of information sets, counted once for each action")?;
        self.validate_nodes()
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let mut names = (1..).zip(self.players.iter().zip(&users.players));
        differ("the number of players", self.players.len(), users.players.len())
            .or_else(|| differ("the number of nodes", self.nodes.len(), users.nodes.len()))
            .or_else(|| differ("the number of information sets", self.sets.len(), users.sets.len()))
            .or_else(|| (0..self.sets.len()).find_map(|set| self.set_difference(users, set)))
            .or_else(|| (0..self.nodes.len()).find_map(|node| self.node_difference(users, node)))
            .or_else(|| {
                names.find_map(|(player, (a, b))| {
                    differ_in_name(format_args!("player {player}"), (player, self.players.len()), a, b)
                })
            })
            .or_else(|| differ("chance_rounded", self.chance_rounded, users.chance_rounded))
    }
}
