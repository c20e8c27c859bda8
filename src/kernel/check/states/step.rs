//! One step of play from a node, and what it is worth beside the node's own value.

use std::cmp::Ordering;

use crate::kernel::budget::{Budget, Dot};
use crate::kernel::error::Result;
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Profile, Side, Values};

/// What is paid, and where play goes. It is filled anew for each node, to save allocation.
pub struct Step<'a> {
    graph: &'a Graph,
    profile: &'a Profile,
    node: NodeId,
    /// Each node that may come next, with its probability, which is positive. Empty if play ends.
    pub next: Vec<(Number, NodeId)>,
}

/// How many steps there are from a node, if the `free` player may do anything and the others keep to the profile.
pub fn count_steps(graph: &Graph, node: NodeId, free: Option<usize>) -> usize {
    match (graph.form(node), free) {
        (NodeForm::Choose { player, labels }, Some(free)) if *player as usize == free => labels.len(),
        (NodeForm::Together { rows, .. }, Some(0)) => rows.len(),
        (NodeForm::Together { columns, .. }, Some(1)) => columns.len(),
        _ => 1,
    }
}

impl<'a> Step<'a> {
    pub fn new(graph: &'a Graph, profile: &'a Profile) -> Self {
        Self { graph, profile, node: 0, next: Vec::new() }
    }

    /// Becomes the step in which the `free` player, if there is one and it moves here, makes the move `choice`.
    pub fn take(&mut self, node: NodeId, free: Option<usize>, choice: usize, budget: &mut Budget) -> Result<()> {
        let (targets, own) = (self.graph.next(node), self.profile.moves[node as usize] as usize);
        self.node = node;
        self.next.clear();
        match self.graph.form(node) {
            NodeForm::End(_) => {}
            NodeForm::Pay(_) => self.next.push((Number::ONE, targets[0])),
            NodeForm::Chance(probabilities) => {
                self.next.extend(probabilities.iter().cloned().zip(targets.iter().copied()))
            }
            NodeForm::Choose { player, .. } => {
                self.next.push((Number::ONE, targets[if free == Some(*player as usize) { choice } else { own }]));
            }
            NodeForm::Together { columns, .. } => {
                let played = |player: usize| -> Vec<(usize, Number)> {
                    if free == Some(player) {
                        return vec![(choice, Number::ONE)];
                    }
                    let mix = self.profile.mixes[own][player].iter().cloned().enumerate();
                    mix.filter(|(_, probability)| probability.is_positive()).collect()
                };
                let (rows_played, columns_played) = (played(0), played(1));
                for (row, first) in &rows_played {
                    for (column, second) in &columns_played {
                        self.next.push((budget.mul(first, second)?, targets[row * columns.len() + column]));
                    }
                }
            }
        }
        Ok(())
    }

    pub fn pay(&self, player: usize) -> Option<&'a Number> {
        match self.graph.form(self.node) {
            NodeForm::End(payoffs) | NodeForm::Pay(payoffs) => Some(&payoffs[player]).filter(|pay| !pay.is_zero()),
            _ => None,
        }
    }

    /// How the step's worth to a player compares with the node's value.
    ///
    /// A step that may lead to either infinity is worth the one that is worse for a bound from `side`.
    pub fn compare(&self, values: &Values, player: usize, side: Side, budget: &mut Budget) -> Result<Ordering> {
        let own = values.scaled(self.node);
        if let ([(_, only)], None) = (&self.next[..], self.pay(player)) {
            return compare(values.scaled(*only), own, budget);
        }
        if let Some(infinite) = self.infinite(values, side) {
            return Ok(infinite.cmp(own));
        }
        let Extended::Finite(own) = own else { return Ok(own.sign().reverse()) };
        let mut excess = self.finite_worth(values, player, budget)?;
        excess.add(&(-1).into(), own, budget)?;
        Ok(excess.sign())
    }

    /// The step's worth, for a message.
    pub fn worth(&self, values: &Values, player: usize, side: Side, budget: &mut Budget) -> Result<Extended> {
        if let Some(infinite) = self.infinite(values, side) {
            return Ok(infinite);
        }
        let scaled = self.finite_worth(values, player, budget)?.reduced(budget)?;
        Ok(Extended::Finite(scaled.checked_div(&values.scale).unwrap_or(Number::ZERO)))
    }

    fn infinite(&self, values: &Values, side: Side) -> Option<Extended> {
        let infinities = self.next.iter().filter_map(|(_, next)| values.scaled(*next).favours());
        infinities.reduce(|one, other| if one == side { other } else { one }).map(Extended::infinite)
    }

    fn finite_worth(&self, values: &Values, player: usize, budget: &mut Budget) -> Result<Dot> {
        let mut worth = Dot::ZERO;
        for (probability, next) in &self.next {
            if let Extended::Finite(value) = values.scaled(*next) {
                worth.add(probability, value, budget)?;
            }
        }
        if let Some(pay) = self.pay(player) {
            worth.add(pay, &values.scale, budget)?;
        }
        Ok(worth)
    }
}

/// Compares two values, at little cost if they are over one denominator.
pub fn compare(left: &Extended, right: &Extended, budget: &mut Budget) -> Result<Ordering> {
    if std::ptr::eq(left, right) {
        return Ok(Ordering::Equal);
    }
    if let (Extended::Finite(left), Extended::Finite(right)) = (left, right)
        && left.words() + right.words() > 2
    {
        budget.spend(left.words() + right.words())?;
        if left.parts().1 != right.parts().1 {
            return budget.compare(left, right);
        }
    }
    Ok(left.cmp(right))
}
