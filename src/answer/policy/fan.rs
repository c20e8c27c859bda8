//! A node's edges as the rules wrote them: the blocks into which a long range was cut are seen through.
//!
//! A proof may come from anywhere, so only what has the very shape of a range is taken for one.

use std::cell::RefCell;

use crate::kernel::game::states::marks::DISCOUNTED;
use crate::kernel::game::states::range::{BLOCK_LABEL, MOST_FLAT};
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::Profile;

/// No graph has room for a higher block.
const MOST_LEVELS: usize = 27;

/// Finds the ranges of a graph. It looks at each block once.
pub struct Fans<'a> {
    graph: &'a Graph,
    is_discounted: bool,
    /// Whether each node is a block: 0 until it is known, then 1 for no, and 2 for yes.
    verdicts: RefCell<Vec<u8>>,
}

/// The branches of a node: its edges, or the numbers of its range.
pub struct Fan<'a> {
    graph: &'a Graph,
    pub node: NodeId,
    /// Of a range, each edge's first branch, and its level: it has 2^level branches.
    parts: Vec<(usize, usize)>,
    pub len: usize,
}

impl<'a> Fans<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, is_discounted: graph.has_mark(DISCOUNTED), verdicts: RefCell::default() }
    }

    pub fn of(&self, node: NodeId) -> Fan<'a> {
        let plain = || Fan { graph: self.graph, node, parts: Vec::new(), len: self.graph.next(node).len() };
        self.as_range(node).filter(|fan| fan.len > MOST_FLAT && fan.len > fan.parts.len()).unwrap_or_else(plain)
    }

    fn as_range(&self, node: NodeId) -> Option<Fan<'a>> {
        let (graph, next) = (self.graph, self.graph.next(node));
        let could_be = match graph.form(node) {
            NodeForm::Chance(_) => graph.cases(node).is_empty(),
            NodeForm::Choose { labels, .. } => {
                next.len() == 2 || labels.iter().any(|&it| graph.label(it) == BLOCK_LABEL)
            }
            _ => false,
        };
        if !could_be || next.len() > 2 * MOST_LEVELS {
            return None;
        }
        let mut fan = Fan { graph, node, parts: Vec::new(), len: 0 };
        for &target in next {
            let level = self.level(target).filter(|&level| level == 0 || self.is_block(target, level))?;
            fan.parts.push((fan.len, level));
            fan.len = fan.len.checked_add(1 << level).filter(|&len| len <= graph.len())?;
        }
        fan.is_even().then_some(fan)
    }

    /// How many first edges lead from a node to a state, if each is one of two.
    fn level(&self, mut node: NodeId) -> Option<usize> {
        for level in 0..=MOST_LEVELS {
            match *self.graph.next(node) {
                _ if self.graph.is_state(node) => return Some(level),
                [state, stop] if self.is_gate(node, state, stop) => return Some(level),
                [first, _] if node > 0 => node = first,
                _ => break,
            }
        }
        None
    }

    /// Whether a node with these two edges is the chance of stopping that a discount puts before a state.
    fn is_gate(&self, node: NodeId, state: NodeId, stop: NodeId) -> bool {
        let graph = self.graph;
        self.is_discounted
            && matches!((graph.form(node), graph.form(stop)), (NodeForm::Chance(_), NodeForm::End(_)))
            && !graph.is_state(stop)
            && graph.is_state(state)
    }

    /// `level` is the node's own. That of its halves is checked first, which bounds the recursion.
    fn is_block(&self, node: NodeId, level: usize) -> bool {
        if let Some(&verdict @ 1..) = self.verdicts.borrow().get(node as usize) {
            return verdict == 2;
        }
        let is_block = self.level(self.graph.next(node)[1]) == Some(level - 1) && self.as_range(node).is_some();
        let mut verdicts = self.verdicts.borrow_mut();
        if verdicts.is_empty() {
            *verdicts = vec![0; self.graph.len()];
        }
        verdicts[node as usize] = 1 + u8::from(is_block);
        is_block
    }
}

impl<'a> Fan<'a> {
    pub fn is_range(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Whether all branches are equally likely, or else are one player's and count up by one.
    fn is_even(&self) -> bool {
        let mut parts = self.parts.iter().zip(self.graph.next(self.node)).enumerate();
        let form = self.graph.form(self.node);
        let (low, len) = (self.number(0), self.len as i64);
        parts.all(|(edge, (&(first, level), &target))| match (form, self.graph.form(target)) {
            (NodeForm::Chance(odds), below) => {
                (level == 0 || matches!(below, NodeForm::Chance(_)))
                    && odds[edge] == Number::from_words((1 << level, len))
            }
            (NodeForm::Choose { player, labels }, below) => {
                let is_own = matches!(below, NodeForm::Choose { player: own, .. } if own == player);
                let is_marked = level == 0 || is_own && self.graph.label(labels[edge]) == BLOCK_LABEL;
                let wanted = low.and_then(|low| low.checked_add(first as i64));
                is_marked && wanted.is_some() && self.number(first) == wanted
            }
            _ => false,
        })
    }

    /// The edge of the node that a branch is part of, with the branch's place in it and the edge's level.
    fn part(&self, at: usize) -> (usize, usize, usize) {
        match self.parts.partition_point(|&(first, _)| first <= at).checked_sub(1) {
            Some(edge) => (edge, at - self.parts[edge].0, self.parts[edge].1),
            None => (at, 0, 0),
        }
    }

    /// The node and the edge that lead to the part of this level which holds a branch.
    fn edge_at_level(&self, at: usize, level: usize) -> (NodeId, usize) {
        let (edge, within, top) = self.part(at);
        (level..top).rev().fold((self.node, edge), |(node, edge), bit| (self.graph.next(node)[edge], within >> bit & 1))
    }

    /// The node and the edge of the graph that end a branch.
    pub fn edge(&self, at: usize) -> (NodeId, usize) {
        self.edge_at_level(at, 0)
    }

    pub fn target(&self, at: usize) -> NodeId {
        let (node, edge) = self.edge(at);
        self.graph.next(node)[edge]
    }

    /// The largest part that begins with this branch, and its level. At level 0 it is the branch's target.
    pub fn block(&self, at: usize) -> (NodeId, usize) {
        let (_, within, top) = self.part(at);
        let level = top.min(within.trailing_zeros() as usize);
        let (node, edge) = self.edge_at_level(at, level);
        (self.graph.next(node)[edge], level)
    }

    /// `None` unless a player picks the branch.
    pub fn label(&self, at: usize) -> Option<&'a str> {
        let (node, edge) = self.edge(at);
        let NodeForm::Choose { labels, .. } = self.graph.form(node) else { return None };
        Some(self.graph.label(labels[edge]))
    }

    /// `None` unless chance picks the branch, and the rules have named it.
    pub fn case(&self, at: usize) -> Option<&'a str> {
        self.graph.cases(self.node).get(at).map(|&label| self.graph.label(label))
    }

    fn number(&self, at: usize) -> Option<i64> {
        self.label(at)?.parse().ok()
    }

    /// `None` unless chance picks the branch.
    pub fn probability(&self, at: usize) -> Option<Number> {
        let NodeForm::Chance(odds) = self.graph.form(self.node) else { return None };
        Some(if self.is_range() { Number::from_words((1, self.len as i64)) } else { odds[at].clone() })
    }

    /// The branch that is played at a `choose`.
    pub fn chosen(&self, profile: &Profile) -> usize {
        let played = |node: NodeId| profile.moves[node as usize] as usize;
        let Some(&(mut at, top)) = self.parts.get(played(self.node)) else { return played(self.node) };
        let mut node = self.node;
        for bit in (0..top).rev() {
            node = self.graph.next(node)[played(node)];
            at += played(node) << bit;
        }
        at
    }
}
