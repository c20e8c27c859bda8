//! The sequence form of a tree of two players, and the way back from it.
//!
//! A realisation plan gives each sequence of a player's own moves the probability that she makes them
//! all. Plans are cut out by one equation for each information set, and payoffs are bilinear in them.

use std::ops::Range;

use num_bigint::BigInt;

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Sequences, Tree, Visit};
use crate::kernel::number::Number;
use crate::numeric::sparse::{Entry, Lists};

/// An information set, as the sequences before and after it.
#[derive(Debug, Clone)]
pub struct Choice {
    pub parent: usize,
    /// One for each action. A plan's weights on them add up to its weight on `parent`.
    pub sequences: Range<usize>,
}

/// One player's information sets. Their sequences follow each other from 1 on, and each set comes after its parent.
#[derive(Debug, Clone)]
pub struct Choices(pub Vec<Choice>);

impl Choices {
    /// Both players' choices.
    pub fn of(tree: &Tree, sequences: &Sequences) -> [Self; 2] {
        let choice = |(set, _)| {
            let entries = sequences.entries(set);
            Choice { parent: sequences.parent(set), sequences: entries.start + 1..entries.end + 1 }
        };
        [0, 1].map(|player| Self(tree.sets_of(player).map(choice).collect()))
    }

    /// The number of sequences, with the empty one.
    pub fn sequences(&self) -> usize {
        self.0.last().map_or(1, |last| last.sequences.end)
    }

    /// The realisation plan of a behaviour strategy.
    pub fn plan(&self, strategy: &[Number]) -> Vec<Number> {
        let mut plan = vec![Number::ONE];
        for Choice { parent, sequences } in &self.0 {
            let above = plan[*parent].clone();
            plan.extend(sequences.clone().map(|sequence| &above * &strategy[sequence - 1]));
        }
        plan
    }

    /// The behaviour strategy of any positive multiple of a plan. At an avoided set, it takes the first action.
    pub fn behaviour(&self, plan: &[BigInt]) -> Vec<Number> {
        let mut strategy = Vec::with_capacity(plan.len());
        for Choice { parent, sequences } in &self.0 {
            strategy.extend(sequences.clone().map(|sequence| {
                let first = || if sequence == sequences.start { Number::ONE } else { Number::ZERO };
                Number::fraction(plan[sequence].clone(), plan[*parent].clone()).unwrap_or_else(first)
            }));
        }
        strategy
    }

    /// As [`Self::behaviour`], for a plan in doubles, which rounding may have left a little off.
    pub fn rough_behaviour(&self, plan: &[f64]) -> Vec<f64> {
        let mut strategy = Vec::with_capacity(plan.len());
        for Choice { sequences, .. } in &self.0 {
            let weights = plan[sequences.clone()].iter().map(|&weight| if weight > 0.0 { weight } else { 0.0 });
            let total: f64 = weights.clone().sum();
            let chance = |(action, weight)| if total > 0.0 { weight / total } else { f64::from(action == 0) };
            strategy.extend(weights.enumerate().map(chance));
        }
        strategy
    }
}

/// What `player` is paid, weighted by chance: a list for each sequence of the first player, with an
/// entry for each sequence of the second at which the sum is not zero, in their order.
pub fn payoffs(tree: &Tree, sequences: &Sequences, player: usize) -> Result<Lists<Number>> {
    // The checker has to take the same products, so what is past its limits is refused here.
    let mut budget = Budget::default();
    budget.allow_for(tree.outcomes.iter().flatten());
    let mut terms = Vec::new();
    let mut reach = vec![Number::ONE];
    let mut walk = tree.walk();
    while let Some(Visit { node, depth, via }) = walk.next() {
        if let Some(Move { set, action }) = via {
            reach.truncate(depth);
            let (above, chance) = (&reach[depth - 1], tree.sets[set].chances.get(action));
            reach.push(chance.map_or_else(|| Ok(above.clone()), |chance| budget.mul(above, chance))?);
        }
        let payoff = tree.payoff(node, player);
        if !payoff.is_zero() {
            let [row, column] = [0, 1].map(|player| sequences.ending_in(walk.last_move(player)) as u32);
            terms.push((row, column, budget.mul(&reach[depth], payoff)?));
        }
    }
    summed(terms, sequences.length(0) + 1, &mut budget)
}

/// The rows of the matrix that these terms add up to. Each comes with its row and its column.
pub fn summed(mut terms: Vec<(u32, u32, Number)>, height: usize, budget: &mut Budget) -> Result<Lists<Number>> {
    terms.sort_unstable_by_key(|&(row, column, _)| (row, column));
    let mut rows = Lists::default();
    let mut cells = terms.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).peekable();
    let mut entries: Vec<Entry<Number>> = Vec::new();
    for row in 0..height as u32 {
        while let Some(cell) = cells.next_if(|cell| cell[0].0 == row) {
            entries.push((cell[0].1, budget.sum(cell.iter().map(|term| &term.2))?));
        }
        rows.push(entries.drain(..).filter(|(_, sum)| !sum.is_zero()));
    }
    Ok(rows)
}
