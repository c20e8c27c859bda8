//! Perfect recall: all the nodes of an information set follow the same moves of its own player.

use std::ops::Range;

use super::{Move, Tree};
use crate::kernel::error::{Error, Result, quote, require};
use crate::kernel::number::Number;

/// Numbers each player's sequences of own moves. Only a tree with perfect recall has one of these.
///
/// Sequence 0 is the empty one. Sequence `s + 1` ends in the move at entry `s` of her strategy.
#[derive(Debug, Clone)]
pub struct Sequences {
    /// For each information set, its entries in its mover's strategy.
    entries: Vec<Range<usize>>,
    /// For each information set, its mover's last move before it.
    parents: Vec<Option<Move>>,
    /// The entries in each player's strategy.
    lengths: Vec<usize>,
}

impl Sequences {
    /// Refuses a valid tree that lacks perfect recall, as [`Error::Unsupported`].
    ///
    /// It is enough to compare last moves: the sets at which those were made are compared in turn.
    pub fn of(tree: &Tree) -> Result<Self> {
        let mut parents = Vec::with_capacity(tree.sets.len());
        let mut walk = tree.walk();
        while let Some(visit) = walk.next() {
            let Some(set) = visit.node.set() else { continue };
            let last = tree.sets[set].mover().and_then(|player| walk.last_move(player));
            match parents.get(set) {
                None => parents.push(last),
                Some(&first) => require!(first == last, forgetful(tree, set, [first, last])),
            }
        }
        let mut lengths = vec![0; tree.players.len() + 1];
        let entries = tree.sets.iter().map(|set| {
            let start = lengths[set.player];
            lengths[set.player] += set.actions.len();
            start..lengths[set.player]
        });
        Ok(Self { entries: entries.collect(), parents, lengths: lengths.split_off(1) })
    }

    /// The entries in the strategy of `player`. She has one sequence more.
    pub fn length(&self, player: usize) -> usize {
        self.lengths[player]
    }

    /// Where the probabilities of a player's information set stand in her strategy.
    #[inline]
    pub fn entries(&self, set: usize) -> Range<usize> {
        self.entries[set].clone()
    }

    /// The sequence that ends in this move of a player.
    #[inline]
    pub fn ending_in(&self, last: Option<Move>) -> usize {
        last.map_or(0, |Move { set, action }| self.entries[set].start + action + 1)
    }

    /// Its mover's sequence on the way to an information set. It is below those that the set's actions end.
    #[inline]
    pub fn parent(&self, set: usize) -> usize {
        self.ending_in(self.parents[set])
    }

    /// The probability of each action at an information set, of chance or of a player.
    #[inline]
    pub fn mix<'a>(&self, tree: &'a Tree, profile: &'a [Vec<Number>], set: usize) -> &'a [Number] {
        tree.sets[set].mover().map_or(&tree.sets[set].chances, |player| &profile[player][self.entries(set)])
    }
}

fn forgetful(tree: &Tree, set: usize, last_moves: [Option<Move>; 2]) -> Error {
    let [one, other] = last_moves.map(|last| match last {
        None => "before any move of that player".into(),
        Some(Move { set, action }) => {
            let (action, set) = (quote(&tree.sets[set].action_name(action)), quote(&tree.set_name(set)));
            format!("after {action} at information set {set}")
        }
    });
    let set = tree.describe(set);
    Error::Unsupported(format!("the tree lacks perfect recall: {set} has one node {one}, and another {other}").into())
}
