//! The graph so far. Its nodes are numbered breadth first, and get their edges in that order.

use std::collections::VecDeque;

use super::flat::{Edge, Flat, Source, UNNUMBERED};
use super::forms::Forms;
use super::known::{Key, Known, Met};
use super::trail;
use crate::kernel::error::Error;
use crate::kernel::game::states::range::BLOCK_LABEL;
use crate::kernel::game::states::{NodeForm, NodeId, StateNames};

/// A node that has a number, and no edges yet.
#[derive(Clone, Copy)]
pub enum Open {
    State,
    /// A flat, and a record of it.
    Inner(u32, u32),
    End(u32),
}

#[derive(Default)]
pub struct Growing {
    pub forms: Forms,
    pub nodes: Vec<u32>,
    pub next: Vec<NodeId>,
    pub names: StateNames,
    /// How many nodes have a number.
    pub numbered: u32,
    /// Whether the other starts are being read, so that an error lies in no state.
    pub is_between_starts: bool,
    pub open: VecDeque<Open>,
    /// The states whose steps have not been taken.
    pub waiting: VecDeque<Key>,
}

/// What a graph is made of.
pub struct Lists {
    pub labels: Vec<String>,
    pub forms: Vec<NodeForm>,
    pub cases: Vec<Vec<u32>>,
    pub nodes: Vec<u32>,
    pub next: Vec<NodeId>,
    pub names: StateNames,
}

impl Growing {
    /// The node to which an edge of a flat leads, which is numbered now if it is new.
    #[inline(always)]
    pub fn node_of<S: Source>(
        &mut self,
        edge: Edge,
        (at, flat): (usize, &mut Flat<S>),
        source: &S,
        known: &mut Known<S::Store>,
    ) -> NodeId {
        let new = self.numbered;
        let open = match edge.parts() {
            (Edge::KNOWN, node) => return node,
            (Edge::FRESH, place) => {
                let state = (flat.fresh[place as usize], &flat.store);
                match known.meet(state, new, |a, b| source.is_same(a, b), |a, b| source.is_spelt_alike(a, b)) {
                    Met::Before(node) => return node,
                    Met::First(key) => self.waiting.push_back(key),
                }
                Open::State
            }
            (Edge::INNER, record) => {
                let node = &mut flat.words[record as usize + Flat::<S>::NODE];
                if *node != UNNUMBERED {
                    return *node;
                }
                (*node, flat.waiting) = (new, flat.waiting + 1);
                Open::Inner(at as u32, record)
            }
            (_, form) => {
                let form = flat.forms[form as usize];
                let node = &mut self.forms.ends[form as usize];
                if *node != UNNUMBERED {
                    return *node;
                }
                *node = new;
                Open::End(form)
            }
        };
        self.open.push_back(open);
        self.numbered = new.wrapping_add(1);
        new
    }

    pub fn into_lists(self) -> Lists {
        let (labels, forms, cases) = self.forms.into_lists();
        Lists { labels, forms, cases, nodes: self.nodes, next: self.next, names: self.names }
    }

    /// Adds the last state that has its name, and a shortest path to it.
    pub fn locate(&self, error: Error) -> Error {
        let last = (0..self.names.len()).rfind(|&node| !self.names.get(node).is_empty());
        let Some(last) = last.filter(|_| !self.is_between_starts && !matches!(error, Error::NoAnswer(_))) else {
            return error;
        };
        // The first edge to each node is the one that numbered it. A start has none from an earlier node.
        let (mut ways, mut edges) = (vec![(UNNUMBERED, 0); self.numbered as usize], self.next.iter());
        for (node, &form) in (0..).zip(&self.nodes) {
            for (edge, &target) in (0..).zip(edges.by_ref().take(self.forms.form(form).edges())) {
                if target > node && ways[target as usize].0 == UNNUMBERED {
                    ways[target as usize] = (node, edge);
                }
            }
        }
        let back = |&node: &usize| Some(ways[node].0).filter(|&it| it != UNNUMBERED).map(|it| it as usize);
        let mut path: Vec<usize> = std::iter::successors(Some(last), back).collect();
        path.reverse();
        let states: Vec<usize> = (0..path.len()).filter(|&at| !self.names.get(path[at]).is_empty()).collect();
        trail::along(error, states.len(), |index| {
            let first = index.checked_sub(1).map_or(0, |before| states[before]) + 1;
            let moves = path[first..=states[index]].iter().filter_map(|&node| self.move_along(ways[node]));
            (moves.collect(), self.names.spelt(path[states[index]]).into())
        })
    }

    /// The label of a node's edge, if a player picks it.
    fn move_along(&self, (node, edge): (u32, u32)) -> Option<String> {
        let (edge, label) = (edge as usize, |label: u32| self.forms.label(label));
        match self.forms.form(self.nodes[node as usize]) {
            NodeForm::Choose { labels, .. } => {
                Some(label(labels[edge])).filter(|&it| it != BLOCK_LABEL).map(Into::into)
            }
            NodeForm::Together { rows, columns } => {
                Some(trail::at_once(label(rows[edge / columns.len()]), label(columns[edge % columns.len()])))
            }
            _ => None,
        }
    }
}
