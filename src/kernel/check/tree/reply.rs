//! A player's best response, in one pass down the tree and one up her information sets.

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Node, Sequences, Tree, Visit};
use crate::kernel::number::Number;

/// What one player gets from a profile, and what she could get while the others keep to it.
#[derive(Debug)]
pub struct Reply {
    pub payoff: Number,
    pub best: Number,
    /// She gets `best` by making these moves for certain, and keeping to her strategy elsewhere.
    pub changes: Vec<Move>,
    /// For each entry of her strategy, the most that she can collect from that move on. Each outcome
    /// is weighted by the probability that chance and the others lead to it from the root.
    pub worth: Vec<Number>,
}

impl Reply {
    /// `profile` has the lengths that `sequences` gives. It has a distribution at each information
    /// set, or else zeros at one that its own player's moves cut off.
    pub fn to(
        tree: &Tree,
        sequences: &Sequences,
        profile: &[Vec<Number>],
        player: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        // By sequence, what she collects before her next move. Summed at once, the terms are reduced only once.
        let mut paid = vec![Vec::new(); sequences.length(player) + 1];
        weigh_nodes(tree, sequences, profile, player, budget, |node, weight, sequence, budget| {
            let payoff = tree.payoff(node, player);
            if !payoff.is_zero() {
                paid[sequence].push(budget.mul(weight, payoff)?);
            }
            Ok(())
        })?;
        // These grow into all that she collects from there on, if she keeps to her strategy and at most.
        let mut kept = paid.into_iter().map(|terms| budget.sum(&terms)).collect::<Result<Vec<_>>>()?;
        let mut most = kept.clone();
        let mut switches = Vec::new();
        // A set comes after the one that leads to it, so its sequences are complete when it is met.
        for (set, _) in tree.sets_of(player).rev() {
            let (entries, parent) = (sequences.entries(set), sequences.parent(set));
            let (mix, options) = (&profile[player][entries.clone()], &most[1..][entries.clone()]);
            let action = position_of_largest(options, budget)?;
            let top = options[action].clone();
            let plays_best = mix.iter().zip(options).all(|(chance, worth)| chance.is_zero() || *worth == top);
            switches.push((!plays_best || mix.iter().all(Number::is_zero)).then_some(action));
            most[parent] = budget.add(&most[parent], &top)?;
            let expected = expectation(mix, &kept[1..][entries], budget)?;
            kept[parent] = budget.add(&kept[parent], &expected)?;
        }

        let mut reached = vec![true; most.len()];
        let mut changes = Vec::new();
        for ((set, _), switch) in tree.sets_of(player).zip(switches.into_iter().rev()) {
            let arrives = reached[sequences.parent(set)];
            changes.extend(switch.filter(|_| arrives).map(|action| Move { set, action }));
            for (action, entry) in sequences.entries(set).enumerate() {
                reached[entry + 1] = arrives && switch.map_or(!profile[player][entry].is_zero(), |to| to == action);
            }
        }
        Ok(Self { payoff: kept.swap_remove(0), best: most.remove(0), changes, worth: most })
    }
}

/// Visits each node that chance and the other players may lead to, with the probability that they do
/// and the player's own sequence on the way there.
pub fn weigh_nodes(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    player: usize,
    budget: &mut Budget,
    mut meet: impl FnMut(Node, &Number, usize, &mut Budget) -> Result<()>,
) -> Result<()> {
    // The weight of each node on the path, down to the last that is not zero.
    let mut weights = vec![Number::ONE];
    let mut walk = tree.walk();
    while let Some(Visit { node, depth, via }) = walk.next() {
        if let Some(Move { set, action }) = via {
            weights.truncate(depth);
            let Some(above) = weights.get(depth - 1) else { continue };
            let is_own = tree.sets[set].mover() == Some(player);
            let chance = &sequences.mix(tree, profile, set)[action];
            if !is_own && chance.is_zero() {
                continue;
            }
            weights.push(if is_own { above.clone() } else { budget.mul(above, chance)? });
        }
        meet(node, &weights[depth], sequences.ending_in(walk.last_move(player)), budget)?;
    }
    Ok(())
}

/// The first of the largest in a list that is not empty.
pub fn position_of_largest(numbers: &[Number], budget: &mut Budget) -> Result<usize> {
    let mut largest = 0;
    for (position, number) in numbers.iter().enumerate() {
        if budget.compare(number, &numbers[largest])?.is_gt() {
            largest = position;
        }
    }
    Ok(largest)
}

pub fn expectation(chances: &[Number], values: &[Number], budget: &mut Budget) -> Result<Number> {
    let mut sum = Number::ZERO;
    for (chance, value) in chances.iter().zip(values).filter(|(chance, _)| !chance.is_zero()) {
        let term = budget.mul(chance, value)?;
        sum = budget.add(&sum, &term)?;
    }
    Ok(sum)
}
