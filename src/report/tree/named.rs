//! A tree as a page shows it: with names for its players, nodes and information sets, and perhaps a profile.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;

use super::family::Family;
use crate::kernel::check::tree::sequential::Standing;
use crate::kernel::game::tree::{Move, Sequences, Tree};
use crate::kernel::number::Number;
use crate::report::page::GAP;

/// How many of each a page shows, unless it is full.
pub const MOST_PLAYERS: usize = 6;
pub const MOST_SETS: usize = 20;
pub const MOST_ACTIONS: usize = 8;

const LONGEST_LABEL: usize = 80;
const MOST_MOVES: usize = 8;
/// The nodes by which a set without a name is called.
const MOST_NODES: usize = 3;

pub struct NamedTree<'a> {
    pub tree: &'a Tree,
    play: Option<(&'a Sequences, &'a [Vec<Number>])>,
    /// The beliefs of a sequential equilibrium, with their working.
    pub standings: Option<&'a HashMap<usize, Standing>>,
    family: OnceCell<Family>,
}

impl<'a> NamedTree<'a> {
    /// The game alone. It need not have perfect recall.
    pub fn of(tree: &'a Tree) -> Self {
        Self { tree, play: None, standings: None, family: OnceCell::new() }
    }

    pub fn playing(tree: &'a Tree, sequences: &'a Sequences, profile: &'a [Vec<Number>]) -> Self {
        Self { play: Some((sequences, profile)), ..Self::of(tree) }
    }

    pub fn has_profile(&self) -> bool {
        self.play.is_some()
    }

    pub fn family(&self) -> &Family {
        self.family.get_or_init(|| Family::of(self.tree))
    }

    /// The probability of each action at an information set. Without a profile it is empty for a player.
    pub fn mix(&self, set: usize) -> &'a [Number] {
        self.play.map_or(&self.tree.sets[set].chances, |(sequences, profile)| sequences.mix(self.tree, profile, set))
    }

    /// The belief in a node that shares its information set.
    pub fn belief(&self, node: usize) -> Option<&'a Number> {
        let set = self.tree.nodes[node].set()?;
        let beliefs = Some(&self.standings?.get(&set)?.beliefs).filter(|beliefs| beliefs.len() > 1)?;
        beliefs.get(self.family().members(set).binary_search(&node).ok()?)
    }

    /// The player's name, with her number if it is missing or another player has it too.
    pub fn player(&self, player: usize) -> String {
        let (name, number) = (clipped(self.tree.players[player].trim()), player + 1);
        if name.is_empty() {
            format!("Player {number}")
        } else if self.tree.players.iter().filter(|other| clipped(other.trim()) == name).count() > 1 {
            format!("{name} (player {number})")
        } else if name.bytes().all(|letter| letter.is_ascii_digit()) {
            format!("Player {name}")
        } else {
            name.into()
        }
    }

    pub fn mover(&self, set: usize) -> String {
        self.tree.sets[set].mover().map_or_else(|| "Chance".into(), |player| self.player(player))
    }

    pub fn action(&self, Move { set, action }: Move) -> String {
        match self.tree.sets[set].actions[action].as_str() {
            "" if self.tree.sets[set].mover().is_none() => format!("case {}", action + 1),
            "" => self.tree.sets[set].action_name(action),
            label => clipped(label).into(),
        }
    }

    /// The name that the user gave a set. A reader puts the set's number, as in "#7", where there was none.
    pub fn label(&self, set: usize) -> Option<Cow<'a, str>> {
        let label = self.tree.sets[set].label.trim();
        let is_number = label.strip_prefix('#').is_some_and(|number| number.parse::<i64>().is_ok());
        (!label.is_empty() && !is_number).then(|| clipped(label))
    }

    /// The set's label, or else where it lies.
    pub fn set(&self, set: usize) -> String {
        self.label(set).map_or_else(|| self.place(set), Into::into)
    }

    /// A set within a sentence: `at "facing a bet"`, or else where it lies.
    pub fn at(&self, set: usize) -> String {
        self.label(set).map_or_else(|| self.place(set), |label| format!("at \"{label}\""))
    }

    /// "at the start", "after bet" or "after join → port or hill".
    pub fn place(&self, set: usize) -> String {
        let (family, nodes) = (self.family(), self.family().members(set));
        let parent = |node: usize| family.from(node).map(|(parent, _)| parent);
        match *nodes {
            [0] => "at the start".into(),
            [first, ..] if nodes.len() > MOST_NODES => {
                format!("after {} (or at {} more nodes)", self.history(first), nodes.len() - 1)
            }
            _ => {
                let way = |(index, &node): (usize, &usize)| match family.from(node) {
                    Some((above, step)) if index > 0 && nodes.iter().all(|&it| parent(it) == Some(above)) => {
                        self.action(step)
                    }
                    _ => self.history(node),
                };
                format!("after {}", nodes.iter().enumerate().map(way).collect::<Vec<_>>().join(" or "))
            }
        }
    }

    /// The moves to a node, as in "JQ → check → bet". A long one is always cut, or a chain's would fill its square.
    pub fn history(&self, node: usize) -> String {
        let family = self.family();
        let last = |node: usize, count: usize| {
            let steps = std::iter::successors(family.from(node), |&(parent, _)| family.from(parent));
            let mut names: Vec<String> = steps.take(count).map(|(_, step)| self.action(step)).collect();
            names.reverse();
            names.join(" → ")
        };
        match family.depth(node) {
            0 => "the start".into(),
            depth @ 1..=MOST_MOVES => last(node, depth),
            depth => format!("{} → ({} moves) → {}", last(family.second(node), 2), depth - 4, last(node, 2)),
        }
    }

    /// "the whole game", or "the subgame after enter".
    pub fn subgame(&self, root: usize) -> String {
        if root == 0 { "the whole game".into() } else { format!("the subgame after {}", self.history(root)) }
    }
}

/// The start of a label that is repeated often: whole, it could fill the square of the proof's length.
fn clipped(label: &str) -> Cow<'_, str> {
    label.char_indices().nth(LONGEST_LABEL).map_or(label.into(), |(end, _)| [&label[..end], GAP].concat().into())
}
