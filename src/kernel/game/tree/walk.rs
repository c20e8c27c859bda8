//! Preorder traversal, without recursion.

use super::{Node, Tree};

/// An action at an information set, both as indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub set: usize,
    pub action: usize,
}

/// A node and how it is reached. A caller keeps what it knows of the path in a list cut to `depth`.
#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub node: Node,
    /// The moves from the root to here.
    pub depth: usize,
    /// The last of them, or `None` at the root.
    pub via: Option<Move>,
}

/// Visits the nodes of a valid tree in preorder.
#[derive(Debug)]
pub struct Walk<'a> {
    tree: &'a Tree,
    nodes: std::slice::Iter<'a, Node>,
    /// The node of the last visit, if it has children.
    entered: Option<usize>,
    /// The moves down to the last visit, each with its mover's move before it.
    path: Vec<(Move, Option<Move>)>,
    /// By `InfoSet::player`, so chance comes first.
    last_moves: Vec<Option<Move>>,
}

impl Tree {
    pub(crate) fn walk(&self) -> Walk<'_> {
        let last_moves = vec![None; self.players.len() + 1];
        Walk { tree: self, nodes: self.nodes.iter(), entered: None, path: Vec::new(), last_moves }
    }
}

impl Walk<'_> {
    /// The last move of `player` on the way to the node that was visited last.
    #[inline]
    pub fn last_move(&self, player: usize) -> Option<Move> {
        self.last_moves[player + 1]
    }

    /// Goes down the first action of the last node, or else the next one of its nearest ancestor that has one.
    #[inline]
    fn advance(&mut self) -> Option<Move> {
        if let Some(set) = self.entered {
            let first = Move { set, action: 0 };
            self.path.push((first, self.last_moves[self.tree.sets[set].player].replace(first)));
            return Some(first);
        }
        loop {
            let (taken, before) = self.path.last_mut()?;
            let set = &self.tree.sets[taken.set];
            taken.action += 1;
            if taken.action < set.actions.len() {
                self.last_moves[set.player] = Some(*taken);
                return Some(*taken);
            }
            self.last_moves[set.player] = *before;
            self.path.pop();
        }
    }
}

impl Iterator for Walk<'_> {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let node = *self.nodes.next()?;
        let via = self.advance();
        self.entered = node.set();
        Some(Visit { node, depth: self.path.len(), via })
    }
}
