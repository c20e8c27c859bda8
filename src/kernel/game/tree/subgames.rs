//! The subgames of a tree (docs/reference/proofs/tree.md).

use std::iter::successors;

use super::{Sequences, Tree};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A tree with perfect recall, cut into subgames. Nodes are positions in its preorder.
///
/// A node is the root of a subgame if it has moves, and no player's information set lies partly below it.
#[derive(Debug)]
pub struct Subgames<'a> {
    pub tree: &'a Tree,
    pub sequences: &'a Sequences,
    is_root: Vec<bool>,
    /// For each node, the first one after its subtree.
    ends: Vec<u32>,
}

impl<'a> Subgames<'a> {
    pub fn of(tree: &'a Tree, sequences: &'a Sequences) -> Self {
        // The first and the last node of each player's set, and then of all the sets that a subtree meets.
        const NO_SPAN: (u32, u32) = (u32::MAX, 0);
        let join = |a: (u32, u32), b: (u32, u32)| (a.0.min(b.0), a.1.max(b.1));
        let mut spans = vec![NO_SPAN; tree.sets.len()];
        for (position, node) in (0..).zip(&tree.nodes) {
            if let Some(set) = node.set().filter(|&set| tree.sets[set].mover().is_some()) {
                spans[set] = join(spans[set], (position, position));
            }
        }
        let (mut is_root, mut ends) = (vec![false; tree.nodes.len()], vec![0; tree.nodes.len()]);
        let mut subtrees = Vec::new();
        for (position, node) in tree.nodes.iter().enumerate().rev() {
            let (own, actions) = node.set().map_or((NO_SPAN, 0), |set| (spans[set], tree.sets[set].actions.len()));
            let span = subtrees.drain(subtrees.len() - actions..).fold(own, join);
            let end = (0..actions).fold(position as u32 + 1, |child, _| ends[child as usize]);
            is_root[position] = actions > 0 && position as u32 <= span.0 && span.1 < end;
            ends[position] = end;
            subtrees.push(span);
        }
        Self { tree, sequences, is_root, ends }
    }

    /// In preorder, so in reverse each subgame comes after those inside it.
    pub fn roots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.is_root.len()).filter(|&node| self.is_root[node])
    }

    #[inline]
    pub fn is_root(&self, node: usize) -> bool {
        self.is_root[node]
    }

    /// The information set at a root.
    #[inline]
    pub fn set_at(&self, root: usize) -> usize {
        self.tree.nodes[root].set().unwrap_or_default()
    }

    #[inline]
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let inside = move |child: usize| (child < self.ends[node] as usize).then_some(child);
        successors(inside(node + 1), move |&child| inside(self.ends[child] as usize))
    }

    /// The nodes of a subgame in preorder. Of each subgame inside it, they hold only the root.
    pub fn nodes_of(&self, root: usize) -> impl Iterator<Item = usize> {
        successors(Some(root), move |&node| {
            let next = if node != root && self.is_root[node] { self.ends[node] as usize } else { node + 1 };
            (next < self.ends[root] as usize).then_some(next)
        })
    }

    /// The roots of the largest subgames inside a subgame.
    pub fn nested(&self, root: usize) -> impl Iterator<Item = usize> {
        self.nodes_of(root).skip(1).filter(|&node| self.is_root[node])
    }

    /// Whether each action at a root ends the game or starts a subgame. The root is then a set by itself.
    #[inline]
    pub fn is_one_move(&self, root: usize) -> bool {
        self.children(root).all(|child| self.is_root[child] || self.tree.nodes[child].set().is_none())
    }

    /// Sets `options` to what each action of such a move pays each player.
    ///
    /// `values` gives what the nested subgames pay, by subgame and then by player.
    #[inline]
    pub fn options(&self, root: usize, values: &mut impl Iterator<Item = Number>, options: &mut Vec<Number>) {
        let players = self.tree.players.len();
        options.clear();
        for child in self.children(root) {
            match self.is_root[child] {
                true => options.extend(values.take(players)),
                false => options.extend((0..players).map(|it| self.tree.payoff(self.tree.nodes[child], it).clone())),
            }
        }
    }

    /// Sets `payoffs` to what each player expects from such a move on, if its actions have these probabilities.
    #[inline]
    pub fn average(
        &self,
        root: usize,
        mix: &[Number],
        options: &[Number],
        payoffs: &mut Vec<Number>,
        budget: &mut Budget,
    ) -> Result<()> {
        let players = self.tree.players.len();
        payoffs.clear();
        for player in 0..players {
            let mut total = self.tree.payoff(self.tree.nodes[root], player).clone();
            for (probability, option) in mix.iter().zip(options[player..].iter().step_by(players)) {
                total = budget.add_in_passing(total, probability, option)?;
            }
            payoffs.push(total);
        }
        Ok(())
    }
}
