//! Optimal moves by multichain strategy iteration (Puterman, "Markov decision processes", 1994, chapter 9), in one
//! strongly connected component after another. A move is better if it leads to a better gain, or to the same gain and a
//! better bias.
//!
//! With two sides, the lower one switches only against a best response. That alone may circle, because a switch need
//! not change any gain, and a closed class may take any constant for its bias. So wherever the upper side can keep play
//! away from the switched nodes at no loss, it does, and the values there stay. Every other class then has a higher
//! gain than before, so no node's pair of gain and bias ever falls.
//!
//! While the gains stay the same, the classes that attain them can only become fewer, and keep their biases. So no
//! strategy of the lower side returns.

use super::arithmetic::Arithmetic;
use super::evaluation::Evaluation;
use crate::kernel::error::Result;
use crate::kernel::game::states::NodeId;
use crate::kernel::proof::states::Side;
use crate::numeric::components::Components;
use crate::request::search::Watch;
use crate::solve::states::problem::{Problem, aim, played};
use crate::solve::states::walks::{Escapes, Predecessors, Walks, is_among};

/// In doubles: the most evaluations of one component, and the most after switches that rounding may have caused.
const MOST_ROUNDED_EVALUATIONS: u32 = 1_000;
const MOST_DOUBTFUL_EVALUATIONS: u32 = 6;
/// Rounds in which both sides switch at once. That is quicker, but need not end.
const MOST_WARM_START_ROUNDS: usize = 20;

pub struct Iteration<'a, A: Arithmetic> {
    problem: Problem<'a>,
    walks: Walks<'a>,
    watch: &'a Watch,
    pub values: Evaluation<'a, A>,
    pub moves: Vec<u32>,
    /// In the present component: all evaluations, and those after switches that rounding may have caused.
    evaluations: u32,
    doubtful: u32,
    /// Whether a switch since the last evaluation gains more than rounding could.
    is_clearly_better: bool,
    /// Whether doubles were stopped in some component while a switch still gained clearly.
    pub has_given_up: bool,
}

impl<'a, A: Arithmetic> Iteration<'a, A> {
    pub fn new(
        problem: Problem<'a>,
        arithmetic: A,
        moves: Vec<u32>,
        predecessors: &'a Predecessors,
        watch: &'a Watch,
    ) -> Self {
        let (walks, values) = (Walks::new(problem.graph, predecessors), Evaluation::new(problem.graph, arithmetic));
        let (evaluations, doubtful, is_clearly_better, has_given_up) = Default::default();
        Self { problem, walks, watch, values, moves, evaluations, doubtful, is_clearly_better, has_given_up }
    }

    /// Makes all moves optimal, and gives all nodes their values.
    pub fn run(&mut self, components: &Components) -> Result<()> {
        for (done, (nodes, is_cycle)) in (0..).zip(components.iter()) {
            self.watch.now_and_then("parts of the game", done, components.len() as u64)?;
            if is_cycle {
                self.optimize(nodes)?;
            } else {
                self.switch_at(nodes[0]);
                self.values.step(nodes[0], &self.moves)?;
            }
        }
        Ok(())
    }

    /// Gives each tie to the first move. By optimal gains and biases, every tied move is optimal.
    pub fn prefer_first_moves(&mut self) {
        for node in self.problem.graph.nodes() {
            self.moves[node as usize] = 0;
            self.switch_at(node);
        }
    }

    fn optimize(&mut self, nodes: &[NodeId]) -> Result<()> {
        let problem = self.problem;
        let chooses = |side| nodes.iter().any(|&node| problem.chooser(node) == Some(side));
        let responder = if chooses(Side::Upper) { Side::Upper } else { Side::Lower };
        (self.evaluations, self.doubtful) = (0, 0);
        let is_evaluated = A::IS_ROUNDED && chooses(responder) && self.warm_start(nodes)?;
        self.respond(nodes, responder, is_evaluated)?;
        while !self.is_exhausted() {
            let switched = self.switch(nodes, responder.other());
            if switched.is_empty() {
                break;
            }
            let affected = self.avoid(nodes, &switched, responder);
            self.respond(&affected, responder, false)?;
        }
        Ok(())
    }

    /// Alternates sweeps of value iteration with evaluations. Returns whether the values are those of the moves.
    fn warm_start(&mut self, nodes: &[NodeId]) -> Result<bool> {
        for _ in 0..MOST_WARM_START_ROUNDS {
            for _ in 0..(2 + nodes.len() / 100).min(20) {
                self.watch.unless_stopped()?;
                for &node in nodes {
                    self.switch_at(node);
                    self.values.step(node, &self.moves)?;
                }
            }
            self.evaluate(nodes)?;
            let has_switched = nodes.iter().fold(false, |any, &node| self.switch_at(node) | any);
            if !self.is_clearly_better {
                return Ok(!has_switched);
            }
        }
        Ok(false)
    }

    /// Makes one side's moves at these nodes a best response.
    fn respond(&mut self, nodes: &[NodeId], side: Side, is_evaluated: bool) -> Result<()> {
        let mark = self.values.arithmetic.mark();
        if !is_evaluated {
            self.evaluate(nodes)?;
        }
        while !self.is_exhausted() && !self.switch(nodes, side).is_empty() {
            self.values.arithmetic.rewind(mark);
            self.evaluate(nodes)?;
        }
        Ok(())
    }

    fn evaluate(&mut self, nodes: &[NodeId]) -> Result<()> {
        if nodes.len() > 50 || self.evaluations > 0 {
            self.watch.go_on("states on a cycle", nodes.len() as u64, None)?;
        }
        self.evaluations += 1;
        self.doubtful += u32::from(!std::mem::take(&mut self.is_clearly_better));
        self.has_given_up |= A::IS_ROUNDED && self.evaluations >= MOST_ROUNDED_EVALUATIONS;
        self.values.settle(nodes, &self.moves, &mut self.walks, self.watch)
    }

    fn is_exhausted(&self) -> bool {
        A::IS_ROUNDED && (self.evaluations >= MOST_ROUNDED_EVALUATIONS || self.doubtful >= MOST_DOUBTFUL_EVALUATIONS)
    }

    /// Where `side` can keep play among the nodes and away from the `switched` ones by tied moves, it takes those.
    /// Returns the other nodes, which are the only ones whose values may change.
    fn avoid(&mut self, nodes: &[NodeId], switched: &[NodeId], side: Side) -> Vec<NodeId> {
        let Self { problem, walks, values, moves, .. } = self;
        let (graph, is_own) = (problem.graph, |node| problem.chooser(node) == Some(side));
        let changed = walks.region(switched);
        let others: Vec<_> = nodes.iter().copied().filter(|&node| !changed.holds(node)).collect();
        let mut is_open = |moves: &[u32], node, target| match played(graph, moves, node) {
            &[chosen] if is_own(node) => values.compare(target, chosen).is_eq(),
            next => is_among(next, target),
        };
        let Escapes { trapped, .. } = walks.escapes(&others, is_own, |node, target| is_open(moves, node, target));
        let trap = walks.region(&trapped);
        for &node in trapped.iter().filter(|&&node| is_own(node)) {
            let mut ways = played(graph, moves, node).iter().chain(graph.next(node)).copied();
            if let Some(target) = ways.find(|&target| trap.holds(target) && is_open(moves, node, target)) {
                aim(graph, moves, node, target);
            }
        }
        nodes.iter().copied().filter(|&node| !trap.holds(node)).collect()
    }

    /// The nodes at which the side had a better move, which it now takes.
    fn switch(&mut self, nodes: &[NodeId], side: Side) -> Vec<NodeId> {
        nodes.iter().copied().filter(|&node| self.problem.chooser(node) == Some(side) && self.switch_at(node)).collect()
    }

    /// Takes the first of the best moves, unless none is better than the present one.
    #[inline]
    fn switch_at(&mut self, node: NodeId) -> bool {
        let Some(side) = self.problem.chooser(node) else { return false };
        let (next, old) = (self.problem.graph.next(node), self.moves[node as usize] as usize);
        let best = (0..next.len()).fold(old, |best, edge| {
            if edge != best && side.orient(self.values.compare(next[edge], next[best])).is_gt() { edge } else { best }
        });
        self.moves[node as usize] = best as u32;
        self.is_clearly_better |= best != old && !self.values.are_near(next[best], next[old]);
        best != old
    }
}
