//! Each player's payoff, regret and best response in a profile.

use super::findings::Switch;
use crate::kernel::budget::Budget;
use crate::kernel::check::table::{Earnings, earnings};
use crate::kernel::check::tree::{Reply, expectation, position_of_largest};
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Move, Sequences, Tree};
use crate::kernel::limits::{BASE_WORK, WORK_PER_WORD};
use crate::kernel::number::Number;

/// How one player fares in a profile.
pub struct Standing {
    pub payoff: Number,
    pub regret: Number,
    pub deviation: Vec<Switch>,
}

pub fn in_table(table: &Table, profile: &[Vec<Number>]) -> Result<Vec<Standing>> {
    let mut budget = Budget::default();
    budget.allow_for(profile.iter().chain(&table.payoffs).flatten());
    let standing = |(player, own): (usize, Earnings)| {
        let action = table.label(player, own.best).map_or_else(|| (own.best + 1).to_string(), Into::into);
        let switch = own.regret.is_positive().then_some(Switch { index: own.best, action, information_set: None });
        Standing { deviation: switch.into_iter().collect(), payoff: own.payoff, regret: own.regret }
    };
    Ok(earnings(table, profile, &mut budget)?.into_iter().enumerate().map(standing).collect())
}

pub fn in_tree(tree: &Tree, sequences: &Sequences, profile: &[Vec<Number>]) -> Result<Vec<Standing>> {
    // Twice what the checker has, as a regret needs a best response beside each payoff.
    let mut budget = Budget::default();
    budget.allow_words(BASE_WORK / WORK_PER_WORD);
    for _ in 0..2 {
        budget.allow_for(profile.iter().chain(&tree.outcomes).flatten());
        budget.allow_words(tree.nodes.len() as u64);
    }
    let switch = |Move { set, action }| Switch {
        index: sequences.entries(set).start + action,
        action: tree.sets[set].action_name(action),
        information_set: Some(tree.set_name(set)),
    };
    let is_perfect = tree.hidden_set().is_none();
    let standing = |player| {
        let (payoff, best, changes) = match is_perfect {
            true => by_induction(tree, sequences, profile, player, &mut budget)?,
            false => {
                Reply::to(tree, sequences, profile, player, &mut budget).map(|it| (it.payoff, it.best, it.changes))?
            }
        };
        let regret = budget.sub(&best, &payoff)?;
        let deviation = changes.into_iter().filter(|_| regret.is_positive()).map(switch).collect();
        Ok(Standing { payoff, regret, deviation })
    };
    (0..profile.len()).map(standing).collect()
}

/// The player's payoff, the most that she could get, and the changes that get it, under perfect information.
///
/// Backward induction never forms the probability of reaching a node, which grows long in a deep tree.
fn by_induction(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    player: usize,
    budget: &mut Budget,
) -> Result<(Number, Number, Vec<Move>)> {
    let mut switches = vec![None; tree.sets.len()];
    // Each node finds its children's values on top of these stacks, the first child's uppermost.
    let (mut kept, mut most) = (Vec::<Number>::new(), Vec::<Number>::new());
    for &node in tree.nodes.iter().rev() {
        let (mut value, mut best) = (Number::ZERO, Number::ZERO);
        if let Some(set) = node.set() {
            let mix = sequences.mix(tree, profile, set);
            let [values, options] =
                [&mut kept, &mut most].map(|stack| stack.drain(stack.len() - mix.len()..).rev().collect::<Vec<_>>());
            value = expectation(mix, &values, budget)?;
            best = if tree.sets[set].mover() == Some(player) {
                let action = position_of_largest(&options, budget)?;
                let top = &options[action];
                let plays_best = mix.iter().zip(&options).all(|(chance, worth)| chance.is_zero() || worth == top);
                switches[set] = (!plays_best || mix.iter().all(Number::is_zero)).then_some(action);
                top.clone()
            } else if values == options {
                value.clone()
            } else {
                expectation(mix, &options, budget)?
            };
        }
        let paid = tree.payoff(node, player);
        let mut with_payoff = |sum: Number| if paid.is_zero() { Ok(sum) } else { budget.add(&sum, paid) };
        kept.push(with_payoff(value)?);
        most.push(with_payoff(best)?);
    }

    let (mut reached, mut changes) = (Vec::<bool>::new(), Vec::new());
    for visit in tree.walk() {
        reached.truncate(visit.depth);
        let is_played = |Move { set, action }| {
            switches[set].map_or_else(|| !sequences.mix(tree, profile, set)[action].is_zero(), |to| to == action)
        };
        let arrives = reached.last() != Some(&false) && visit.via.is_none_or(is_played);
        reached.push(arrives);
        changes.extend(visit.node.set().filter(|_| arrives).and_then(|set| Some(Move { set, action: switches[set]? })));
    }
    Ok((kept.swap_remove(0), most.swap_remove(0), changes))
}
