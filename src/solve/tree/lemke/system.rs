//! The equilibria of a tree as the complementary solutions of linear equations.
//!
//! Each sequence has a weight in its player's plan and a regret. Neither is negative, and one is zero.
//! Each information set has a value, and so has each empty sequence, which counts as a set of one action.
//!
//! - For a set: the weights of its actions sum to that of its parent sequence, or to 1.
//! - For a sequence: regret = its set's value − what it earns at once − the values of the sets that follow it.
//!
//! Lemke's extra variable is a penalty, added to the regret of each action but the first of its set.

use std::ops::Range;

use super::fields::Ordered;
use crate::exact::sparse::{Entry, Lists, Lu};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::solve::sparse::sequence_form::{Choice, Choices, payoffs};
use crate::solve::tree::induction::Solution;

/// Both players' sequences in one numbering, the first player's first.
pub struct SequenceGame {
    sets: Vec<Set>,
    /// For each sequence, what the other player's sequences earn against it, over that player's unit.
    earnings: Lists<Number>,
    /// The size of each player's largest earning.
    units: [Number; 2],
}

struct Set {
    player: usize,
    /// `None` for the set whose one action is the empty sequence.
    parent: Option<usize>,
    sequences: Range<usize>,
}

impl SequenceGame {
    pub fn of(tree: &Tree, sequences: &Sequences) -> Result<Self> {
        let choices = Choices::of(tree, sequences);
        let starts = [0, choices[0].sequences()];
        let mut sets = Vec::new();
        for (player, (Choices(own), start)) in choices.iter().zip(starts).enumerate() {
            sets.push(Set { player, parent: None, sequences: start..start + 1 });
            sets.extend(own.iter().map(|Choice { parent, sequences }| Set {
                player,
                parent: Some(start + parent),
                sequences: start + sequences.start..start + sequences.end,
            }));
        }
        let paid = [payoffs(tree, sequences, 0)?.transposed(choices[1].sequences()), payoffs(tree, sequences, 1)?];
        let largest = |paid: &Lists<Number>| paid.iter().flatten().map(|(_, amount)| amount.abs()).max();
        let units = [0, 1].map(|player| largest(&paid[player]).unwrap_or(Number::ONE));
        let mut earnings = Lists::default();
        for earner in [1, 0] {
            let (start, scale) = (starts[earner] as u32, units[earner].reciprocal().unwrap_or(Number::ONE));
            for list in paid[earner].iter() {
                earnings.push(list.iter().map(|(sequence, amount)| (start + sequence, amount * &scale)));
            }
        }
        Ok(Self { sets, earnings, units })
    }
}

/// The equations, by columns. Rows are the sequences and then the sets.
/// Variables are the weights, the regrets, the values, and last the penalty.
pub struct System<'a, F: Ordered> {
    pub field: &'a F,
    pub columns: Lists<F::Value>,
    game: &'a SequenceGame,
    sequences: usize,
}

impl<'a, F: Ordered> System<'a, F> {
    pub fn new(game: &'a SequenceGame, field: &'a F) -> Self {
        let sequences = game.earnings.len();
        let plus = |row: usize| (row as u32, field.one());
        let minus = |row: usize| (row as u32, field.negate(&field.one()));
        let earned = |list: &[Entry<Number>]| {
            let entries = list.iter().map(|(row, amount)| (*row, field.of(amount)));
            entries.filter(|(_, amount)| !field.is_negligible(amount)).collect::<Vec<_>>()
        };
        let mut weights: Vec<_> = game.earnings.iter().map(earned).collect();
        for (row, set) in (sequences..).zip(&game.sets) {
            set.sequences.clone().for_each(|sequence| weights[sequence].push(plus(row)));
            set.parent.into_iter().for_each(|parent| weights[parent].push(minus(row)));
        }
        let mut columns: Lists<_> = weights.into_iter().collect();
        (0..sequences).for_each(|sequence| columns.push([plus(sequence)]));
        for set in &game.sets {
            columns.push(set.sequences.clone().map(minus).chain(set.parent.map(plus)));
        }
        columns.push(game.sets.iter().flat_map(|set| set.sequences.clone().skip(1)).map(minus));
        Self { field, columns, game, sequences }
    }

    pub fn penalty(&self) -> usize {
        self.columns.len() - 1
    }

    /// The regret of a weight, or the weight of a regret.
    pub fn complement(&self, variable: usize) -> usize {
        (variable + self.sequences) % (2 * self.sequences)
    }

    pub fn is_bounded(&self, variable: usize) -> bool {
        variable < 2 * self.sequences || variable == self.penalty()
    }

    /// Where the path starts: everyone takes each first action, which a high enough penalty makes best.
    pub fn first_basis(&self) -> Vec<usize> {
        let mut basis: Vec<usize> = (self.sequences..self.penalty()).collect();
        for set in &self.game.sets {
            basis[set.sequences.start] = set.sequences.start;
        }
        basis
    }

    /// The right-hand side of each equation.
    pub fn constants(&self) -> Vec<F::Value> {
        let of_set = |set: &Set| if set.parent.is_none() { self.field.one() } else { F::Value::default() };
        (0..self.sequences).map(|_| F::Value::default()).chain(self.game.sets.iter().map(of_set)).collect()
    }

    /// The factors of a basis and the values of its variables, unless it is singular.
    pub fn factor(&self, basis: &[usize], constants: &[F::Value]) -> Option<(Lu<'a, F>, Vec<F::Value>)> {
        let mut lu = Lu::new(self.field, &basis.iter().map(|&variable| self.columns[variable].to_vec()).collect())?;
        let mut solution = Vec::new();
        lu.solve(&(0..).zip(constants.iter().cloned()).collect::<Vec<_>>(), &mut solution);
        let mut values = vec![F::Value::default(); basis.len()];
        solution.into_iter().for_each(|(position, value)| values[position as usize] = value);
        Some((lu, values))
    }

    /// The equilibrium at a complementary basis without the penalty, if the basis is feasible.
    pub fn equilibrium_at(&self, basis: &[usize]) -> Option<Solution<F::Value>> {
        let field = self.field;
        let mut values = vec![F::Value::default(); self.columns.len()];
        for (&variable, value) in basis.iter().zip(self.factor(basis, &self.constants())?.1) {
            if self.is_bounded(variable) && field.is_positive(&field.negate(&value)) {
                return None;
            }
            if !self.is_bounded(variable) || field.is_positive(&value) {
                values[variable] = value;
            }
        }
        let (mut payoffs, mut strategies) = (Vec::new(), vec![Vec::new(); 2]);
        for (set, value) in self.game.sets.iter().zip(&values[2 * self.sequences..]) {
            match set.parent {
                None => payoffs.push(field.multiply(value, &field.of(&self.game.units[set.player]))),
                Some(_) => strategies[set.player].extend(self.shares(&values[set.sequences.clone()])),
            }
        }
        Some((payoffs, strategies))
    }

    /// Each weight's share of their sum. Where the plan never comes, the first action has it all.
    fn shares(&self, weights: &[F::Value]) -> Vec<F::Value> {
        let (field, mut sum) = (self.field, F::Value::default());
        weights.iter().for_each(|weight| field.subtract_product(&mut sum, weight, &field.negate(&field.one())));
        if field.is_positive(&sum) {
            return weights.iter().map(|weight| field.divide(weight, &sum)).collect();
        }
        std::iter::once(field.one()).chain(weights[1..].iter().cloned()).collect()
    }
}
