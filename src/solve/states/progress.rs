//! Among equally good moves in a game without chance, those that do not circle for ever.
//!
//! Each player takes her first move that keeps the value, and a depth-first search follows those against every reply.
//! Where it closes a circle, one node on it takes its next such move.

use super::problem::{Problem, played};
use crate::kernel::game::states::NodeId;
use crate::kernel::proof::states::Side;
use crate::numeric::components::Visit;

/// How often the search may go back over each edge, on average. Past that it changes moves without waiting for a circle.
const PATIENCE: usize = 16;

/// Changes moves of `side` that the other side could answer with a circle, until play from the nodes of `order` ends.
///
/// Each of those has a move to an earlier one that keeps its value, and the other side has moves only to earlier ones.
/// Returns levels that fall along all such play, and are highest outside `order`.
pub fn ensure(
    problem: &Problem<'_>,
    side: Side,
    order: &[NodeId],
    keeps_value: impl Fn(NodeId, NodeId) -> bool,
    moves: &mut [u32],
) -> Vec<u32> {
    let graph = problem.graph;
    let mut places = vec![u32::MAX; graph.len()];
    (0..).zip(order).for_each(|(place, &node)| places[node as usize] = place);
    let is_own = |node| problem.chooser(node) == Some(side);
    let descends = |node: NodeId, target: NodeId| places[target as usize] < places[node as usize];
    // Gives a node its next good move, unless it has one to an earlier node. Says whether it did.
    let redirect = |node, moves: &mut [u32]| {
        let is_astray = is_own(node) && !descends(node, played(graph, moves, node)[0]);
        if is_astray {
            let later = &graph.next(node)[moves[node as usize] as usize + 1..];
            let skipped = later.iter().position(|&target| keeps_value(node, target));
            moves[node as usize] += 1 + skipped.expect("the move that settled the node is still to come") as u32;
        }
        is_astray
    };

    let (mut levels, mut level) = (vec![u32::MAX; graph.len()], 0);
    let (mut visits, mut patience) = (vec![Visit::Unseen; graph.len()], PATIENCE * graph.edge_count());
    let mut path = Vec::new();
    for (place, &root) in (0..).zip(order) {
        path.extend((visits[root as usize] == Visit::Unseen).then_some((root, 0)));
        while let Some((node, seen)) = path.last_mut() {
            let node = *node;
            while patience == 0 && redirect(node, moves) {}
            visits[node as usize] = Visit::Open;
            let next = match is_own(node) {
                true => played(graph, moves, node),
                // All that come before the root are done.
                false if places[node as usize] == place => &[],
                false => &graph.next(node)[*seen..],
            };
            let Some(edge) = next.iter().position(|&target| visits[target as usize] != Visit::Done) else {
                (visits[node as usize], levels[node as usize]) = (Visit::Done, level);
                level += 1;
                path.pop();
                continue;
            };
            *seen += edge;
            if visits[next[edge] as usize] == Visit::Unseen {
                path.push((next[edge], 0));
                continue;
            }
            // A circle cannot descend all the way round.
            while let Some(&(last, seen)) = path.last().filter(|(last, _)| !redirect(*last, moves)) {
                visits[last as usize] = Visit::Unseen;
                patience = patience.saturating_sub(1 + seen);
                path.pop();
            }
        }
    }
    levels
}
