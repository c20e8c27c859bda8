//! Ties whose breaking matters to another player.

use std::collections::{HashMap, HashSet};

use super::solution::Solution;
use crate::kernel::game::states::range::BLOCK_LABEL;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::proof::states::Values;

/// The first choice at which the mover could change another player's payoff, and not its own. The values are finite.
pub fn first_tie(solution: &Solution<'_>, all: &[Values]) -> Option<NodeId> {
    let (graph, profile) = (solution.graph, solution.profile);
    // Equal numbers get one id, so that no edge costs a comparison of long numbers.
    let ids_of = |values: &Values| -> Vec<usize> {
        let mut firsts = HashMap::new();
        values.numbers.iter().enumerate().map(|(at, number)| *firsts.entry(number.finite()).or_insert(at)).collect()
    };
    let ids: Vec<_> = all.iter().map(ids_of).collect();
    let id = |player: usize, node: NodeId| ids[player][all[player].nodes[node as usize] as usize];
    let blocks_under = |node: NodeId| {
        let labels = if let NodeForm::Choose { labels, .. } = graph.form(node) { &labels[..] } else { &[] };
        labels.iter().zip(graph.next(node)).filter(|(label, _)| graph.label(**label) == BLOCK_LABEL).map(|it| *it.1)
    };
    let is_tied = |node: NodeId, mover: usize| {
        let chosen = graph.next(node)[profile.moves[node as usize] as usize];
        graph.next(node).iter().any(|&other| {
            let differs = |player| id(player, other) != id(player, chosen);
            other != chosen && !differs(mover) && (0..all.len()).any(differs)
        })
    };
    // A tie within a block counts only for a range in which that block is as good as the best.
    let blocks: HashSet<_> = graph.nodes().flat_map(blocks_under).collect();
    let (mut opened, mut pending) = (HashSet::new(), Vec::new());
    graph.nodes().filter(|node| !blocks.contains(node)).find(|&choice| {
        pending.push(choice);
        while let Some(node) = pending.pop() {
            let &NodeForm::Choose { player, .. } = graph.form(node) else { continue };
            let mover = player as usize;
            if is_tied(node, mover) {
                return true;
            }
            pending.extend(blocks_under(node).filter(|&it| id(mover, it) == id(mover, node) && opened.insert(it)));
        }
        false
    })
}
