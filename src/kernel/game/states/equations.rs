//! The equation of each node modulo a number, once all moves are fixed: its value is its pay, plus the expected value
//! of the next node.

use super::{Graph, NodeForm, NodeId};
use crate::kernel::algebra::Modulus;
use crate::kernel::number::Number;

/// For the first player, in a game with no simultaneous moves.
pub struct Equations<'a> {
    graph: &'a Graph,
    moves: &'a [u32],
    pub modulus: Modulus,
    /// The residues of the first form's probabilities or its pay, then those of the second, and so on.
    residues: Vec<u64>,
    /// Where each form begins in `residues`.
    starts: Vec<usize>,
}

impl<'a> Equations<'a> {
    /// `moves` must fit the graph. The error is the position of a form in which a denominator has no inverse.
    pub fn new(graph: &'a Graph, moves: &'a [u32], modulus: Modulus) -> Result<Self, usize> {
        let begin = |count: &mut usize, form| Some(std::mem::replace(count, *count + numbers(form).len()));
        let starts: Vec<usize> = graph.forms().iter().scan(0, begin).collect();
        let residues = modulus.quotients(graph.forms().iter().flat_map(numbers).map(|number| modulus.parts(number)));
        let residues = residues.map_err(|position| starts.partition_point(|&start| start <= position) - 1)?;
        Ok(Self { graph, moves, modulus, residues, starts })
    }

    /// The same game with other moves.
    #[must_use]
    pub fn with_moves(self, moves: &'a [u32]) -> Self {
        Self { moves, ..self }
    }

    /// The nodes that may come next.
    #[inline]
    pub fn next(&self, node: NodeId) -> &'a [NodeId] {
        let next = self.graph.next(node);
        match self.graph.form(node) {
            NodeForm::Choose { .. } => std::slice::from_ref(&next[self.moves[node as usize] as usize]),
            _ => next,
        }
    }

    /// Each of those, with the residue of its probability.
    #[inline]
    pub fn terms(&self, node: NodeId) -> impl Iterator<Item = (NodeId, u64)> {
        let probabilities = match self.graph.form(node) {
            NodeForm::Chance(_) => &self.residues[self.starts[self.graph.form_index(node)]..],
            _ => &[1],
        };
        self.next(node).iter().copied().zip(probabilities.iter().copied())
    }

    /// The right side of the node's equation, if the nodes have these residues.
    #[inline]
    pub fn worth(&self, node: NodeId, residues: &[u64]) -> u64 {
        let pay = match self.graph.form(node) {
            NodeForm::End(_) | NodeForm::Pay(_) => self.residues[self.starts[self.graph.form_index(node)]],
            _ => 0,
        };
        self.modulus.dot(self.terms(node).map(|(next, chance)| (chance, residues[next as usize])), pay)
    }
}

fn numbers(form: &NodeForm) -> &[Number] {
    match form {
        NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => &payoffs[..1],
        NodeForm::Chance(probabilities) => probabilities,
        NodeForm::Choose { .. } | NodeForm::Together { .. } => &[],
    }
}
