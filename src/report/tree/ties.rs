//! In backward induction, a tie whose breaking matters to another player.

use super::named::NamedTree;
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::expectation;
use crate::kernel::error::Result;
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::mixes::support;
use crate::report::page::Page;

/// Nodes times players in the largest tree that is searched.
const MOST_PAYOFFS: usize = 20_000;

/// Warns of the first such tie, if every player sees all moves. The profile is subgame perfect.
pub fn note(view: &NamedTree, page: &mut Page) {
    let tree = view.tree;
    if tree.nodes.len() * tree.players.len() > MOST_PAYOFFS || tree.hidden_set().is_some() {
        return;
    }
    // Numbers that are too long to follow leave the warning out, and nothing else.
    if let Ok(Some(moves)) = first_tie(view) {
        let (set, [played, other]) = (moves[0].set, moves.map(|step| view.action(step)));
        page.say(format!(
            "Ties matter: {}, {} does as well by {other} as by {played}, and the two differ for another player.",
            view.at(set),
            view.mover(set)
        ));
    }
}

/// A move that is played, and one that pays its mover the same.
fn first_tie(view: &NamedTree) -> Result<Option<[Move; 2]>> {
    let (tree, mut budget, mut tie) = (view.tree, Budget::default(), None);
    // Each node finds its children's payoffs on top of this stack, the first child's uppermost.
    let mut stack = Vec::<Vec<Number>>::new();
    for &node in tree.nodes.iter().rev() {
        let mut paid = Vec::from_iter((0..tree.players.len()).map(|player| tree.payoff(node, player).clone()));
        if let Some(set) = node.set() {
            let mix = view.mix(set);
            let options = Vec::from_iter(stack.drain(stack.len() - mix.len()..).rev());
            if let (Some(mover), Some(&played)) = (tree.sets[set].mover(), support(mix).first()) {
                let is_tied = |other: &Vec<Number>| other[mover] == options[played][mover] && *other != options[played];
                tie =
                    options.iter().position(is_tied).map(|it| [played, it].map(|action| Move { set, action })).or(tie);
            }
            for (player, paid) in paid.iter_mut().enumerate() {
                let own = Vec::from_iter(options.iter().map(|option| option[player].clone()));
                let later = expectation(mix, &own, &mut budget)?;
                *paid = budget.add(paid, &later)?;
            }
        }
        stack.push(paid);
    }
    Ok(tie)
}
