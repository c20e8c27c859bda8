//! From a mixture of plans to the behaviour strategy that plays alike (Kuhn, 1953).

use crate::kernel::game::tree::{Plan, Sequences, Tree};
use crate::kernel::number::Number;
use crate::numeric::rational::sum;

/// At a set that every plan of the mixture avoids, the strategy takes the first action.
pub fn behaviour(tree: &Tree, sequences: &Sequences, plans: &[Plan], player: usize, mix: &[Number]) -> Vec<Number> {
    let mut strategy = vec![Number::ZERO; sequences.length(player)];
    for (plan, probability) in plans.iter().zip(mix).filter(|(_, probability)| !probability.is_zero()) {
        for entry in plan.iter().map(|step| sequences.entries(step.set).start + step.action) {
            strategy[entry] = &strategy[entry] + probability;
        }
    }
    for (set, _) in tree.sets_of(player) {
        let weights = &mut strategy[sequences.entries(set)];
        match sum(&*weights).reciprocal() {
            Some(scale) => weights.iter_mut().for_each(|weight| *weight = &*weight * &scale),
            None => weights[0] = Number::ONE,
        }
    }
    strategy
}
