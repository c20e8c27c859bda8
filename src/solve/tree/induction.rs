//! Backward induction in doubles on a tree of perfect information, in one pass from the last node to the root.

use super::common::Solution;
use crate::kernel::game::tree::Tree;
use crate::numeric::float::to_f64;

/// Of equally good actions, a player takes the first.
pub fn in_doubles(tree: &Tree) -> Solution<f64> {
    let players = tree.players.len();
    let mut chosen = vec![0; tree.sets.len()];
    // A value for each player, of each subtree whose parent is still to come. A first child's are uppermost.
    let mut stack: Vec<f64> = Vec::new();
    let mut values = Vec::with_capacity(players);
    for &node in tree.nodes.iter().rev() {
        values.extend((0..players).map(|player| to_f64(tree.payoff(node, player))));
        if let Some(index) = node.set() {
            let set = &tree.sets[index];
            let child = |action: usize| &stack[stack.len() - (action + 1) * players..][..players];
            if let Some(mover) = set.mover() {
                let better = |best, action| if child(action)[mover] > child(best)[mover] { action } else { best };
                chosen[index] = (1..set.actions.len()).fold(0, better);
            }
            let taken = set.mover().map(|_| (chosen[index], 1.0));
            for (action, probability) in set.chances.iter().map(to_f64).enumerate().chain(taken) {
                values.iter_mut().zip(child(action)).for_each(|(total, value)| *total += probability * value);
            }
            stack.truncate(stack.len() - set.actions.len() * players);
        }
        stack.append(&mut values);
    }

    let mut strategies = vec![Vec::new(); players];
    for (set, chosen) in tree.sets.iter().zip(chosen) {
        if let Some(mover) = set.mover() {
            strategies[mover].extend((0..set.actions.len()).map(|action| f64::from(action == chosen)));
        }
    }
    (stack, strategies)
}
