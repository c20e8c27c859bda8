//! The graph, in flat arrays. Every `Graph` is well-formed: each index in it points at something.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::form::NodeForm;
use super::names::StateNames;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

pub const MAX_NODES: usize = 120_000_000;
pub const MAX_EDGES: usize = 400_000_000;

/// A node's position. Play starts at node 0.
pub type NodeId = u32;

/// Nodes and their edges. A state is a node with a name; the others are the steps within a state.
#[derive(Debug, Clone)]
pub struct Graph(Arc<Arrays>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Arrays {
    labels: Vec<String>,
    forms: Vec<NodeForm>,
    /// For each form of chance, a label for each case or none at all. The list may stop before the last form.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cases: Vec<Vec<u32>>,
    /// Each node's position in `forms`.
    nodes: Vec<u32>,
    /// The targets of the first node's edges, then those of the second, and so on.
    next: Vec<NodeId>,
    names: StateNames,
    /// Where each node's edges begin in `next`, and then where the last node's end.
    #[serde(skip)]
    starts: Vec<u32>,
}

impl Graph {
    pub fn new(
        labels: Vec<String>,
        forms: Vec<NodeForm>,
        cases: Vec<Vec<u32>>,
        nodes: Vec<u32>,
        next: Vec<NodeId>,
        names: StateNames,
    ) -> Result<Self> {
        Self::index(Arrays { labels, forms, cases, nodes, next, names, starts: Vec::new() })
    }

    fn index(mut arrays: Arrays) -> Result<Self> {
        let Arrays { labels, forms, cases, nodes, next, names, starts } = &mut arrays;
        require!(!nodes.is_empty(), invalid!("the graph has no node"));
        at_most(nodes.len(), MAX_NODES, "nodes")?;
        at_most(next.len(), MAX_EDGES, "edges")?;
        let named = names.len();
        require!(named == nodes.len(), invalid!("there are {named} names for {} nodes", nodes.len()));
        let known = |used: &[u32]| used.iter().all(|&label| (label as usize) < labels.len());
        require!(cases.len() <= forms.len(), invalid!("there are more lists of cases than forms"));
        for (index, (own, form)) in cases.iter().zip(&*forms).enumerate() {
            let fits = own.is_empty() || own.len() == form.probabilities().len() && known(own);
            require!(fits, invalid!("form {index} does not have one listed label for each case of chance"));
        }
        for (index, form) in forms.iter().enumerate() {
            let known = match form {
                NodeForm::Choose { labels, .. } => known(labels),
                NodeForm::Together { rows, columns } => known(rows) && known(columns),
                _ => true,
            };
            require!(known, invalid!("form {index} uses a label that is not listed"));
        }
        starts.reserve_exact(nodes.len() + 1);
        starts.push(0);
        let mut edges = 0_usize;
        for (node, &form) in nodes.iter().enumerate() {
            let form = forms.get(form as usize).ok_or_else(|| invalid!("the form of node {node} is not listed"))?;
            edges = edges.saturating_add(form.edges());
            require!(edges <= next.len(), invalid!("the list of edges ends before those of node {node}"));
            starts.push(edges as u32);
        }
        require!(edges == next.len(), invalid!("there are {} edges, but the nodes have {edges}", next.len()));
        require!(next.iter().all(|&node| (node as usize) < nodes.len()), invalid!("an edge leads to no node"));
        Ok(Self(Arc::new(arrays)))
    }

    /// The same nodes and edges, with other forms.
    pub fn with_forms(&self, forms: Vec<NodeForm>) -> Result<Self> {
        self.with(forms, self.0.cases.clone(), self.0.next.clone())
    }

    fn with(&self, forms: Vec<NodeForm>, cases: Vec<Vec<u32>>, next: Vec<NodeId>) -> Result<Self> {
        Self::new(self.0.labels.clone(), forms, cases, self.0.nodes.clone(), next, self.0.names.clone())
    }

    /// The same nodes, without the edges that chance never takes.
    pub fn without_zero_chances(&self) -> Result<Self> {
        let never = |form: &NodeForm, edge: usize| matches!(form, NodeForm::Chance(chances) if chances[edge].is_zero());
        if !self.forms().iter().any(|form| matches!(form, NodeForm::Chance(all) if all.iter().any(Number::is_zero))) {
            return Ok(self.clone());
        }
        let kept = |node| self.next(node).iter().enumerate().filter(move |&(edge, _)| !never(self.form(node), edge));
        let named =
            |(own, form): (&Vec<u32>, _)| (0..own.len()).filter(|&at| !never(form, at)).map(|at| own[at]).collect();
        let (cases, mut forms) = (self.0.cases.iter().zip(self.forms()).map(named).collect(), self.forms().to_vec());
        for form in &mut forms {
            if let NodeForm::Chance(chances) = form {
                chances.retain(|chance| !chance.is_zero());
            }
        }
        self.with(forms, cases, self.nodes().flat_map(kept).map(|(_, &next)| next).collect())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.nodes.len()
    }

    pub fn nodes(&self) -> Range<NodeId> {
        0..self.len() as NodeId
    }

    pub fn edge_count(&self) -> usize {
        self.0.next.len()
    }

    pub fn forms(&self) -> &[NodeForm] {
        &self.0.forms
    }

    #[inline]
    pub fn form_index(&self, node: NodeId) -> usize {
        self.0.nodes[node as usize] as usize
    }

    #[inline]
    pub fn form(&self, node: NodeId) -> &NodeForm {
        &self.0.forms[self.form_index(node)]
    }

    #[inline]
    pub fn next(&self, node: NodeId) -> &[NodeId] {
        &self.0.next[self.0.starts[node as usize] as usize..self.0.starts[node as usize + 1] as usize]
    }

    pub fn label(&self, label: u32) -> &str {
        &self.0.labels[label as usize]
    }

    /// The labels of chance's cases at a node, if it has any.
    pub fn cases(&self, node: NodeId) -> &[u32] {
        self.0.cases.get(self.form_index(node)).map_or(&[], Vec::as_slice)
    }

    /// Whether this is a label that no move and no case has.
    pub fn has_mark(&self, mark: &str) -> bool {
        let is_among = |labels: &[u32]| labels.iter().any(|&label| self.label(label) == mark);
        self.0.labels.iter().any(|label| label == mark)
            && !self.0.cases.iter().any(|own| is_among(own))
            && !self.forms().iter().any(|form| match form {
                NodeForm::Choose { labels, .. } => is_among(labels),
                NodeForm::Together { rows, columns } => is_among(rows) || is_among(columns),
                _ => false,
            })
    }

    /// Empty unless the node is a state.
    pub fn name(&self, node: NodeId) -> Cow<'_, str> {
        self.0.names.spelt(node as usize)
    }

    #[inline]
    pub fn is_state(&self, node: NodeId) -> bool {
        !self.0.names.get(node as usize).is_empty()
    }

    /// The node, for a message.
    pub fn place(&self, node: NodeId) -> String {
        match &*self.name(node) {
            "" => format!("node {node}"),
            name => format!("state {}", quote(name)),
        }
    }
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Graph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::index(Arrays::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
