//! Games of turns without chance, solved backwards from the ends of play, each edge once.
//!
//! Without pay that is retrograde analysis. With costs the nodes come in Dijkstra's order (Khachiyan and others, "On
//! short paths interdiction problems", 2008).
//!
//! A side that prefers some ends to endless play works back from them, the best first. Its own node is settled by the
//! first edge that is, and the other side's by the last. What is never settled is worth what endless play is. The sums
//! are machine words, and payoffs that do not fit one are left to strategy iteration.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::problem::{Problem, favoured_by};
use super::progress;
use super::stage::Play;
use super::walks::{Predecessors, Reversed};
use super::zero_sum::Solution;
use crate::kernel::error::Result;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Ranks, Side, Values};
use crate::numeric::components::Components;
use crate::numeric::integers::in_words;
use crate::request::search::Watch;

/// The position among the values of what endless play is worth.
const ENDLESS: u32 = 0;

/// `None` unless the game has no chance and no simultaneous moves, and all endless play is worth the same.
pub fn solve(problem: Problem<'_>, watch: &Watch) -> Result<Option<Solution>> {
    let graph = problem.graph;
    let Some(Endlessly { favours, ranks }) = Endlessly::of(&problem) else { return Ok(None) };
    let zero = Number::ZERO;
    let payoffs = graph.forms().iter().map(|form| match form {
        NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => &payoffs[problem.player],
        _ => &zero,
    });
    let Some((payoffs, scale)) = in_words(payoffs) else { return Ok(None) };

    let endless = favours.map_or(Extended::Finite(Number::ZERO), Extended::infinite);
    let mut analysis = Analysis { problem, payoffs, numbers: vec![endless], nodes: vec![ENDLESS; graph.len()], watch };
    let predecessors = Predecessors::default();
    // A side whose best is endless play forces no end.
    let mut settle = |side| match favours == Some(side) {
        true => Ok(None),
        false => analysis.settle(side, predecessors.of(graph)).map(Some),
    };
    let orders = [settle(Side::Lower)?, settle(Side::Upper)?];
    drop(predecessors);

    let Analysis { numbers, nodes, .. } = analysis;
    let keeps_value = |node: NodeId, target: NodeId| nodes[node as usize] == nodes[target as usize];
    let first = |node| graph.next(node).iter().position(|&target| keeps_value(node, target));
    let mut moves: Vec<_> =
        graph.nodes().map(|it| problem.chooser(it).and_then(|_| first(it)).unwrap_or(0) as u32).collect();
    let mut both = Side::BOTH.map(|side| {
        let levels = match &orders[side as usize] {
            Some(order) => progress::ensure(&problem, side, order, keeps_value, &mut moves),
            None => nodes.iter().map(|&position| u32::from(position != ENDLESS)).collect(),
        };
        Ranks { levels, ranks: Vec::new() }
    });
    if let Some(side) = favours {
        both[side as usize].ranks = ranks;
    }
    let values = Values::shared(scale.into(), numbers, nodes);
    Ok(Some(Solution { profile: Play::new(moves).profile, values, ranks: both }))
}

/// What all endless play is worth.
struct Endlessly {
    /// The side for which it is infinite, and whom all pay favours. `None` if it is worth 0, and nothing is paid.
    favours: Option<Side>,
    /// If it is infinite because every lap is paid, these fall along each edge that is not.
    ranks: Vec<u32>,
}

impl Endlessly {
    fn of(problem: &Problem<'_>) -> Option<Self> {
        let (graph, mut favours) = (problem.graph, problem.endless_favours());
        for form in graph.forms() {
            let paid = match form {
                NodeForm::Chance(_) | NodeForm::Together { .. } => return None,
                NodeForm::Pay(payoffs) => favoured_by(&payoffs[problem.player]),
                NodeForm::End(_) | NodeForm::Choose { .. } => None,
            };
            if paid.is_some_and(|side| *favours.get_or_insert(side) != side) {
                return None;
            }
        }
        if favours == problem.endless_favours() {
            return Some(Self { favours, ranks: Vec::new() });
        }
        let unpaid = |node| if problem.pay_favours(node).is_none() { graph.next(node) } else { &[] };
        Some(Self { favours, ranks: Components::acyclic(graph.len(), unpaid)?.places() })
    }
}

struct Analysis<'a> {
    problem: Problem<'a>,
    /// For each form, over a common denominator.
    payoffs: Vec<i64>,
    /// The distinct values so far, and each node's position among them.
    numbers: Vec<Extended>,
    nodes: Vec<u32>,
    watch: &'a Watch,
}

impl Analysis<'_> {
    /// Gives their values to the nodes from which `side` can force an end that it prefers to endless play.
    ///
    /// Returns them in order, the best for that side first.
    fn settle(&mut self, side: Side, predecessors: &Reversed) -> Result<Vec<NodeId>> {
        let (problem, graph) = (self.problem, self.problem.graph);
        let sign = if side == Side::Upper { 1 } else { -1 };
        let cost = |node| sign * i128::from(self.payoffs[graph.form_index(node)]);
        let is_preferred = |node| self.numbers[ENDLESS as usize].finite().is_none() || cost(node) < 0;
        let ends = graph.nodes().filter(|&node| graph.next(node).is_empty() && is_preferred(node));
        let mut waiting: BinaryHeap<_> = ends.map(|node| Reverse((cost(node), node))).collect();
        // How many more of a node's edges must be settled before it is.
        let needs = |node| if problem.chooser(node) == Some(side.other()) { graph.next(node).len() as u32 } else { 1 };
        let mut lacking: Vec<u32> = graph.nodes().map(needs).collect();

        let (mut order, mut done, mut latest) = (Vec::with_capacity(graph.len()), 0, None);
        while let Some(Reverse((total, first))) = waiting.pop() {
            if latest.replace(total) != Some(total) {
                self.numbers.push(Extended::Finite((sign * total).into()));
            }
            order.push(first);
            while let Some(&target) = order.get(done) {
                self.watch.now_and_then("parts of the game", done as u64, graph.len() as u64)?;
                done += 1;
                self.nodes[target as usize] = self.numbers.len() as u32 - 1;
                for &node in predecessors.of(target) {
                    let lacking = &mut lacking[node as usize];
                    let is_last = *lacking == 1;
                    *lacking = lacking.saturating_sub(1);
                    if is_last {
                        match cost(node) {
                            0 => order.push(node),
                            cost => waiting.push(Reverse((total + cost, node))),
                        }
                    }
                }
            }
        }
        Ok(order)
    }
}
