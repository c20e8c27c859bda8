//! From a rough equilibrium of two players to the exact one that plays the same moves.
//!
//! Given which moves are played, each player's strategy solves linear equations: they make the other
//! indifferent between the moves that she plays. A table is a tree with one information set for each
//! player, so both are put in sequence form, where sequence `s + 1` ends in entry `s` of a strategy.

use super::space::{Mix, StrategySpace, TableOrTree};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::echelon::{Equations, Terms, evaluate};
use crate::solve::sequence_form::matrices::payoffs;

/// `None` if there are not two players, the equations have no fitting solution, or they take too much work.
pub fn polish(space: &StrategySpace, guess: &[Vec<Number>]) -> Option<Vec<Vec<Number>>> {
    let [first, second] = guess else { return None };
    let plans = [plan(&space.mixes[0], first).ok()?, plan(&space.mixes[1], second).ok()?];
    let strategy = |player: usize| {
        let exact = exact_plan(space, player, &plans).ok()??;
        let chance = |mix: &Mix, entry: usize| {
            exact[entry + 1].checked_div(&exact[mix.parent]).unwrap_or_else(|| guess[player][entry].clone())
        };
        let mixes = space.mixes[player].iter();
        Some(mixes.flat_map(|mix| mix.entries.clone().map(move |entry| chance(mix, entry))).collect())
    };
    (0..2).map(strategy).collect()
}

/// For each of the player's sequences, the probability that she makes all its moves.
fn plan(mixes: &[Mix], strategy: &[Number]) -> Result<Vec<Number>> {
    let (mut plan, mut budget) = (vec![Number::ONE], Budget::default());
    for mix in mixes {
        for chance in &strategy[mix.entries.clone()] {
            plan.push(budget.mul(chance, &plan[mix.parent])?);
        }
    }
    Ok(plan)
}

/// A plan of `player` against which the moves in the other's rough plan are best replies.
///
/// The variables are the plan's weights, and then what each of the other's information sets is worth to her.
fn exact_plan(space: &StrategySpace, player: usize, plans: &[Vec<Number>; 2]) -> Result<Option<Vec<Number>>> {
    let (rough, replies) = (&plans[player], &plans[1 - player]);
    let (mut worth, mut budget) = (gains(space, 1 - player, rough)?, Budget::default());
    let mut guess = rough.clone();
    guess.resize(rough.len() + space.mixes[1 - player].len(), Number::ZERO);
    let minus = |variable: usize| (variable, (-1).into());

    let (mut equalities, mut bounds) = (Vec::new(), Vec::new());
    for mix in space.mixes[player].iter().filter(|mix| rough[mix.parent].is_positive()) {
        let played = mix.entries.clone().map(|entry| entry + 1).filter(|&sequence| rough[sequence].is_positive());
        equalities.push(played.clone().map(|sequence| (sequence, Number::ONE)).chain([minus(mix.parent)]).collect());
        bounds.extend(played.map(|sequence| vec![minus(sequence)]));
    }
    for (index, mix) in space.mixes[1 - player].iter().enumerate().rev() {
        let (value, sequences) = (rough.len() + index, mix.entries.start + 1..mix.entries.end + 1);
        let options = worth[sequences.clone()].iter().map(|terms| evaluate(terms, &guess, &mut budget));
        guess[value] = options.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(Number::ZERO);
        for sequence in sequences {
            let mut excess = std::mem::take(&mut worth[sequence]);
            excess.push(minus(value));
            if replies[sequence].is_positive() { &mut equalities } else { &mut bounds }.push(excess);
        }
        worth[mix.parent].push((value, Number::ONE));
    }

    let mut equations = Equations::around(guess);
    for equality in &equalities {
        equations.add(equality)?;
    }
    equations.solve_within(&bounds)
}

/// What each sequence of `player` collects before her next move, in terms of the weights that the other's plan uses.
fn gains(space: &StrategySpace, player: usize, others: &[Number]) -> Result<Vec<Terms>> {
    let mut gains = vec![Terms::new(); space.lengths[player] + 1];
    let mut meet = |sequences: [usize; 2], payoff: &Number| {
        if others[sequences[1 - player]].is_positive() {
            gains[sequences[player]].push((sequences[1 - player], payoff.clone()));
        }
    };
    match &space.game {
        TableOrTree::Table(table) => {
            let columns = table.shape[1];
            for cell in 0..table.shape[0] * columns {
                meet([cell / columns + 1, cell % columns + 1], &table.payoff(player, cell));
            }
        }
        TableOrTree::Tree(tree, sequences) => {
            let rows = payoffs(tree, sequences, player)?;
            for row in 0..=space.lengths[0] {
                rows[row].iter().for_each(|(column, payoff)| meet([row, *column as usize], payoff));
            }
        }
    }
    Ok(gains)
}
