//! The conditions of an equilibrium of a tree.

use super::condition::Condition;
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::mixes::total;
use crate::report::tree::named::NamedTree;

/// No chance is negative, and nobody gains by another move at one information set.
pub fn equilibrium(checked: &Checked<TreeEquilibrium>) -> Vec<Condition> {
    let (tree, claim) = (checked.game(), checked.claim());
    let view = NamedTree::playing(tree, &checked.facts().sequences, &claim.strategies);
    let (family, reaches, is_perfect) =
        (view.family(), reaches(&view), claim.subgame_perfect && tree.hidden_set().is_none());
    let mut all = Vec::new();
    for player in 0..tree.players.len() {
        let worths = worths(&view, player);
        for (set, _) in tree.sets_of(player) {
            let nodes = family.members(set);
            let sum = total(nodes.iter().map(|&node| reaches[node].clone()));
            // A set that play never reaches binds nobody, unless it begins a subgame.
            let belief = |&node: &usize| if is_perfect { Some(Number::ONE) } else { reaches[node].checked_div(&sum) };
            let beliefs: Option<Vec<Number>> = nodes.iter().map(belief).collect();
            let (mix, who, at) = (view.mix(set), view.player(player), view.at(set));
            let name = |action| format!("\"{}\"", view.action(Move { set, action }));
            let chance = |(action, chance)| {
                Condition::chance(&format!("the chance that {who} plays {} {at}", name(action)), chance)
            };
            all.extend(mix.iter().enumerate().map(chance));
            let Some(beliefs) = beliefs else { continue };
            let mut earnings = vec![Number::ZERO; mix.len()];
            for (&node, belief) in nodes.iter().zip(&beliefs) {
                for (sum, child) in earnings.iter_mut().zip(family.children(node)) {
                    *sum = &*sum + &(belief * &worths[child]);
                }
            }
            let played = total(mix.iter().zip(&earnings).map(|(chance, earned)| chance * earned));
            let own = mix.iter().position(|chance| *chance == Number::ONE).map_or("the mix".into(), name);
            all.extend(earnings.into_iter().enumerate().map(|(action, earned)| {
                let meaning = format!("{at}, {who} earns no more by {} than by {own}", name(action));
                Condition::at_most(meaning, earned, played.clone())
            }));
        }
    }
    all
}

/// How likely play is to come to each node.
fn reaches(view: &NamedTree) -> Vec<Number> {
    let mut reaches: Vec<Number> = Vec::new();
    for node in 0..view.tree.nodes.len() {
        let from = view.family().from(node);
        reaches.push(from.map_or(Number::ONE, |(parent, step)| &reaches[parent] * &view.mix(step.set)[step.action]));
    }
    reaches
}

/// What the player expects from the whole play, once it has come to each node.
fn worths(view: &NamedTree, player: usize) -> Vec<Number> {
    let (tree, family) = (view.tree, view.family());
    let mut worths: Vec<Number> = Vec::new();
    for (index, &node) in tree.nodes.iter().enumerate() {
        let before = family.from(index).map_or(Number::ZERO, |(parent, _)| worths[parent].clone());
        worths.push(&before + tree.payoff(node, player));
    }
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        if let Some(set) = node.set() {
            worths[index] =
                total(view.mix(set).iter().zip(family.children(index)).map(|(chance, it)| chance * &worths[it]));
        }
    }
    worths
}
