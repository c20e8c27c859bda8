//! Builds a graph of states, node by node and in any order.

use std::collections::HashMap;
use std::hash::Hash;

use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Rules;
pub use crate::kernel::game::states::NodeId;
use crate::kernel::game::states::{Graph, Header, MAX_EDGES, MAX_NODES, NodeForm, StateNames, States};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// The states that may be visited, unless the caller says otherwise.
pub const STATE_LIMIT: u64 = 16_000_000;

pub type FormId = u32;

const NONE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Builder {
    labels: HashMap<String, u32>,
    forms: HashMap<NodeForm, FormId>,
    /// For each form, how many edges it has.
    edge_counts: Vec<usize>,
    /// Each node's form, and where its edges begin in `next`.
    nodes: Vec<(FormId, u32)>,
    next: Vec<NodeId>,
    names: StateNames,
}

impl Builder {
    pub fn label(&mut self, text: &str) -> u32 {
        if let Some(&label) = self.labels.get(text) {
            return label;
        }
        let label = self.labels.len() as u32;
        self.labels.insert(text.into(), label);
        label
    }

    pub fn form(&mut self, form: NodeForm) -> FormId {
        *self.forms.entry(form).or_insert_with_key(|form| {
            self.edge_counts.push(form.edges());
            self.edge_counts.len() as FormId - 1
        })
    }

    /// A new node with this name, which is still to be defined.
    pub fn state(&mut self, name: &str) -> Result<NodeId> {
        at_most(self.nodes.len() + 1, MAX_NODES, "nodes")?;
        self.names.push(name)?;
        self.nodes.push((NONE, 0));
        Ok(self.nodes.len() as NodeId - 1)
    }

    pub fn define(&mut self, node: NodeId, form: FormId, next: &[NodeId]) -> Result<()> {
        let edges = self.edge_counts[form as usize];
        require!(next.len() == edges, invalid!("a step with {edges} cases leads to {} places", next.len()));
        at_most(self.next.len() + edges, MAX_EDGES, "edges")?;
        self.nodes[node as usize] = (form, self.next.len() as u32);
        self.next.extend_from_slice(next);
        Ok(())
    }

    /// The game that starts at `start`. What it can reach is numbered breadth first, and the rest is dropped.
    pub fn finish(self, start: NodeId, header: Header) -> Result<States> {
        let (mut node_order, mut form_order) = (Order::new(self.nodes.len()), Order::new(self.forms.len()));
        let mut nodes = Vec::with_capacity(self.nodes.len());
        let mut next = Vec::with_capacity(self.next.len());
        let mut names = StateNames::default();
        node_order.number(start);
        while let Some(&old) = node_order.old.get(nodes.len()) {
            let ((form, first), name) = (self.nodes[old as usize], self.names.get(old as usize));
            require!(form != NONE, invalid!("nothing says what happens in state {name}"));
            nodes.push(form_order.number(form));
            names.push(name)?;
            let targets = &self.next[first as usize..][..self.edge_counts[form as usize]];
            next.extend(targets.iter().map(|&target| node_order.number(target)));
        }
        drop((self.nodes, self.next, self.names, node_order));

        let mut forms = form_order.arrange(self.forms);
        let mut label_order = Order::new(self.labels.len());
        for form in &mut forms {
            let lists = match form {
                NodeForm::Choose { labels, .. } => vec![labels],
                NodeForm::Together { rows, columns } => vec![rows, columns],
                _ => Vec::new(),
            };
            lists.into_iter().flatten().for_each(|label| *label = label_order.number(*label));
        }
        let game = States {
            header,
            graph: Graph::new(label_order.arrange(self.labels), forms, Vec::new(), nodes, next, names)?,
        };
        game.validate().map(|()| game)
    }
}

/// Numbers things anew, in the order in which they are first met.
struct Order {
    new: Vec<u32>,
    old: Vec<u32>,
}

impl Order {
    fn new(count: usize) -> Self {
        Self { new: vec![NONE; count], old: Vec::new() }
    }

    fn number(&mut self, old: u32) -> u32 {
        if self.new[old as usize] == NONE {
            self.new[old as usize] = self.old.len() as u32;
            self.old.push(old);
        }
        self.new[old as usize]
    }

    /// Those of the things that were met, in their new order.
    fn arrange<T: Hash>(&self, things: HashMap<T, u32>) -> Vec<T> {
        let mut places: Vec<Option<T>> = self.old.iter().map(|_| None).collect();
        for (thing, old) in things {
            if let Some(place) = places.get_mut(self.new[old as usize] as usize) {
                *place = Some(thing);
            }
        }
        places.into_iter().flatten().collect()
    }
}

impl Header {
    /// A tree has only its title to say which game of a family it is.
    pub(crate) fn title_of_tree(&self, discount: Option<&Number>) -> String {
        let given = [self.parameters.clone()].into_iter().filter(|text| !text.is_empty());
        let given: Vec<_> = given.chain(discount.map(|discount| format!("discounted by {discount}"))).collect();
        match given.join(", ").as_str() {
            "" => self.title.clone(),
            parameters if self.title.is_empty() => format!("A game ({parameters})"),
            parameters => format!("{} ({parameters})", self.title),
        }
    }
}
