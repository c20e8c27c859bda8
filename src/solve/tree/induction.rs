//! Backward induction on a tree of perfect information, in one pass from the last node to the root.

use crate::float::to_f64;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::tree::Tree;
use crate::kernel::number::Number;
use crate::numeric::sparse::Doubles;

/// Exact and metered, or in doubles.
pub trait Arithmetic {
    type Value: Clone;

    fn of(number: &Number) -> Self::Value;
    fn exceeds(&mut self, left: &Self::Value, right: &Self::Value) -> Result<bool>;
    /// `total += weight * value`
    fn add_product(&mut self, total: &mut Self::Value, weight: &Number, value: &Self::Value) -> Result<()>;
}

impl Arithmetic for Budget {
    type Value = Number;

    fn of(number: &Number) -> Number {
        number.clone()
    }

    fn exceeds(&mut self, left: &Number, right: &Number) -> Result<bool> {
        Ok(self.compare(left, right)?.is_gt())
    }

    fn add_product(&mut self, total: &mut Number, weight: &Number, value: &Number) -> Result<()> {
        let product = if *weight == Number::ONE { value.clone() } else { self.mul(weight, value)? };
        *total = if total.is_zero() { product } else { self.add(total, &product)? };
        Ok(())
    }
}

impl Arithmetic for Doubles {
    type Value = f64;

    fn of(number: &Number) -> f64 {
        to_f64(number)
    }

    fn exceeds(&mut self, left: &f64, right: &f64) -> Result<bool> {
        Ok(left > right)
    }

    fn add_product(&mut self, total: &mut f64, weight: &Number, value: &f64) -> Result<()> {
        *total += to_f64(weight) * value;
        Ok(())
    }
}

/// Each player's payoff, and each one's strategy.
pub type Solution<N> = (Vec<N>, Vec<Vec<N>>);

/// Of equally good actions, a player takes the first.
pub fn induct<A: Arithmetic>(tree: &Tree, arithmetic: &mut A) -> Result<Solution<A::Value>> {
    let players = tree.players.len();
    let mut chosen = vec![0; tree.sets.len()];
    // A value for each player, of each subtree whose parent is still to come. A first child's are uppermost.
    let mut stack: Vec<A::Value> = Vec::new();
    let mut values = Vec::with_capacity(players);
    for &node in tree.nodes.iter().rev() {
        values.extend((0..players).map(|player| A::of(tree.payoff(node, player))));
        if let Some(index) = node.set() {
            let set = &tree.sets[index];
            let rest = stack.len() - set.actions.len() * players;
            let child = |action: usize| &stack[stack.len() - (action + 1) * players..][..players];
            if let Some(mover) = set.mover() {
                for action in 1..set.actions.len() {
                    if arithmetic.exceeds(&child(action)[mover], &child(chosen[index])[mover])? {
                        chosen[index] = action;
                    }
                }
            }
            let taken = set.mover().map(|_| (chosen[index], &Number::ONE));
            for (action, chance) in set.chances.iter().enumerate().chain(taken) {
                for (total, value) in values.iter_mut().zip(child(action)) {
                    arithmetic.add_product(total, chance, value)?;
                }
            }
            stack.truncate(rest);
        }
        stack.append(&mut values);
    }

    let mut strategies = vec![Vec::new(); players];
    for (set, chosen) in tree.sets.iter().zip(chosen) {
        if let Some(mover) = set.mover() {
            let chance = |action| A::of(if action == chosen { &Number::ONE } else { &Number::ZERO });
            strategies[mover].extend((0..set.actions.len()).map(chance));
        }
    }
    Ok((stack, strategies))
}
