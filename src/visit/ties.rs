//! The moves that are as good for their mover as the answer's, by the values that the checker has accepted.

use crate::answer::Gap;
use crate::kernel::game::states::{Endless, NodeForm, NodeId};
use crate::kernel::proof::states::Values;
use crate::report::states::solution::{Argument, Solution};
use crate::report::states::tie::first_tie;

pub struct Ties<'a> {
    solution: &'a Solution<'a>,
    /// Each player's; or only the first player's, whose ties are then the other's too.
    values: &'a [Values],
    /// Whether play may circle for ever where it is worth 0, and lose nothing.
    may_circle: bool,
}

impl<'a> Ties<'a> {
    pub fn of(solution: &'a Solution<'a>) -> Result<Self, Gap> {
        let (values, may_be_endless) = match solution.argument {
            Argument::Acyclic { values, .. } => (values, false),
            Argument::Equilibrium { values, .. } => (values, true),
            Argument::Value { bounds: [values, _], .. } if values.favours(0).is_some() => return Err(Gap::Infinite),
            Argument::Value { bounds: [values, _], must_end, .. } if solution.is_exact() => {
                (std::slice::from_ref(values), !must_end)
            }
            _ => return Err(Gap::Bounds),
        };
        Ok(Self { solution, values, may_circle: may_be_endless && solution.game.header.endless == Endless::Paid })
    }

    /// Where the tied moves lead, if one player chooses at this node.
    pub fn moves(&self, node: NodeId) -> Option<Vec<NodeId>> {
        let graph = self.solution.graph;
        let &NodeForm::Choose { player, .. } = graph.form(node) else { return None };
        let values = self.values.get(player as usize).unwrap_or(&self.values[0]);
        let best = values.scaled(graph.next(node)[self.solution.profile.moves[node as usize] as usize]);
        let mut moves: Vec<_> = graph.next(node).iter().copied().filter(|&next| values.scaled(next) == best).collect();
        moves.sort_unstable();
        moves.dedup();
        Some(moves)
    }

    fn next(&self, node: NodeId) -> Vec<NodeId> {
        self.moves(node).unwrap_or_else(|| self.solution.steps(node, None).iter().flatten().map(|it| it.1).collect())
    }

    /// The nodes to which tied moves may lead before a target.
    pub fn reached(&self, is_target: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
        let (mut is_seen, mut pending, mut reached) = (vec![false; self.solution.graph.len()], vec![0], Vec::new());
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut is_seen[node as usize], true) && !is_target(node) {
                reached.push(node);
                pending.extend(self.next(node));
            }
        }
        reached
    }

    /// For each node, whether it is one of `reached` at which play ends, or from which best play can stay among them
    /// for ever.
    pub fn safe(&self, reached: &[NodeId]) -> Vec<bool> {
        let graph = self.solution.graph;
        let is_idle = |node| self.may_circle && self.values.iter().all(|values| values.sign(node).is_eq());
        // A node stays safe while it has a count: a choice needs one safe successor, and any other node all of them.
        let (mut counts, mut edges) = (vec![0_u32; graph.len()], Vec::new());
        for &node in reached {
            if graph.next(node).is_empty() {
                counts[node as usize] = 1;
            } else if is_idle(node) {
                counts[node as usize] = self.moves(node).map_or(1, |moves| moves.len() as u32);
                edges.extend(self.next(node).into_iter().map(|next| (next, node)));
            }
        }
        edges.sort_unstable();
        let mut lost: Vec<_> = graph.nodes().filter(|&node| counts[node as usize] == 0).collect();
        while let Some(node) = lost.pop() {
            let first = edges.partition_point(|edge| edge.0 < node);
            for &(_, before) in edges[first..].iter().take_while(|edge| edge.0 == node) {
                let count = &mut counts[before as usize];
                lost.extend((*count == 1).then_some(before));
                *count = count.saturating_sub(1);
            }
        }
        counts.into_iter().map(|count| count > 0).collect()
    }

    pub fn is_simultaneous(&self, node: NodeId) -> bool {
        let form = self.solution.graph.form(node);
        matches!(form, NodeForm::Together { .. }) && form.edges() > 1
    }

    /// Whether another equilibrium may have other values, and so other ties.
    pub fn may_lack_equilibria(&self) -> bool {
        match self.solution.argument {
            Argument::Acyclic { values, has_value: false } => {
                self.solution.graph.nodes().any(|node| self.is_simultaneous(node))
                    || first_tie(self.solution, values).is_some()
            }
            _ => !self.solution.has_value(),
        }
    }
}
