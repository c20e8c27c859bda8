//! Ties whose breaking matters to another player.

use std::collections::HashMap;

use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::proof::states::{Entries, Profile, Values};

/// The first choice at which the mover could change another player's payoff, and not its own. The values are finite.
pub fn first_tie(graph: &Graph, profile: &Profile, all: &[Values]) -> Option<NodeId> {
    // Equal numbers get one id, so that no edge costs a comparison of long numbers.
    let ids_of = |values: &Values| match &values.entries {
        Entries::Shared { numbers, nodes } => {
            let mut firsts = HashMap::new();
            let ids: Vec<u32> = (0..).zip(numbers).map(|(at, it)| *firsts.entry(it.finite()).or_insert(at)).collect();
            nodes.iter().map(|&at| ids[at as usize].into()).collect()
        }
        Entries::Own(words) => (0..words.len()).map(|node| words.get(node)).collect(),
    };
    let ids: Vec<Vec<i128>> = all.iter().map(ids_of).collect();
    let id = |player: usize, node: NodeId| ids[player][node as usize];
    graph.nodes().find(|&node| {
        let &NodeForm::Choose { player: mover, .. } = graph.form(node) else { return false };
        let chosen = graph.next(node)[profile.moves[node as usize] as usize];
        graph.next(node).iter().any(|&other| {
            let differs = |player| id(player, other) != id(player, chosen);
            other != chosen && !differs(mover as usize) && (0..all.len()).any(differs)
        })
    })
}
