//! Subgame perfection under perfect information: at no node does its mover have a better action.

use super::TreeFault;
use super::reply::{expectation, position_of_largest};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, quote, require};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;

/// Returns the player's payoff, and what each of her moves gives her from there on.
pub fn check_every_move(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    player: usize,
    budget: &mut Budget,
) -> Result<(Number, Vec<Number>)> {
    let mut worth = vec![Number::ZERO; sequences.length(player)];
    // Backwards, each node finds its children's values on top of the stack, the first child's uppermost.
    let mut stack: Vec<Number> = Vec::new();
    for &node in tree.nodes.iter().rev() {
        let mut value = Number::ZERO;
        if let Some(set) = node.set() {
            let mix = sequences.mix(tree, profile, set);
            let rest = stack.len() - mix.len();
            let children = &mut stack[rest..];
            children.reverse();
            value = expectation(mix, children, budget)?;
            if tree.sets[set].mover() == Some(player) {
                let best = position_of_largest(children, budget)?;
                require!(
                    budget.compare(&children[best], &value)?.is_le(),
                    TreeFault::Subgame {
                        set: tree.describe(set),
                        value,
                        action: quote(&tree.sets[set].action_name(best)),
                        better: children[best].clone(),
                    }
                );
                worth[sequences.entries(set)].clone_from_slice(children);
            }
            stack.truncate(rest);
        }
        stack.push(budget.add(&value, tree.payoff(node, player))?);
    }
    Ok((stack.swap_remove(0), worth))
}
