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

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::kernel::budget::Scaled;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::numeric::linear::solve_sparse;
use crate::numeric::sparse::Lists;
use crate::request::search::Watch;
use crate::solve::sequence_form::matrices::{Choice, Choices, payoffs};
use crate::solve::tree::common::Solution;

/// The equations. Both players' sequences are in one numbering, the first player's first, and so are their sets.
pub struct System {
    /// Rows are the sequences and then the sets. Variables are the weights, the regrets, the values, and the penalty.
    pub columns: Lists<Number>,
    pub choices: [Choices; 2],
    sets: Vec<Set>,
    sequences: usize,
    /// The size of each player's largest earning, which is 1 in the equations.
    units: [Number; 2],
}

struct Set {
    /// `None` for the set whose one action is the empty sequence.
    parent: Option<usize>,
    sequences: Range<usize>,
}

impl System {
    pub fn of(tree: &Tree, sequences: &Sequences) -> Result<Self> {
        let choices = Choices::of(tree, sequences);
        let starts = [0, choices[0].sequences()];
        let mut sets = Vec::new();
        for (Choices(own), start) in choices.iter().zip(starts) {
            sets.push(Set { parent: None, sequences: start..start + 1 });
            sets.extend(own.iter().map(|Choice { parent, sequences }| Set {
                parent: Some(start + parent),
                sequences: start + sequences.start..start + sequences.end,
            }));
        }

        let paid = [payoffs(tree, sequences, 0)?.transposed(choices[1].sequences()), payoffs(tree, sequences, 1)?];
        let largest = |paid: &Lists<Number>| paid.iter().flatten().map(|(_, amount)| amount.abs()).max();
        let units = [0, 1].map(|player| largest(&paid[player]).unwrap_or(Number::ONE));
        // A weight's column starts with what the other player's sequences earn against it.
        let mut weights: Vec<Vec<_>> = Vec::new();
        for earner in [1, 0] {
            let (start, scale) = (starts[earner] as u32, units[earner].reciprocal().unwrap_or(Number::ONE));
            for list in paid[earner].iter() {
                weights.push(list.iter().map(|(sequence, amount)| (start + sequence, amount * &scale)).collect());
            }
        }

        let sequences = weights.len();
        let (plus, minus) = (|row: usize| (row as u32, Number::ONE), |row: usize| (row as u32, Number::from(-1)));
        for (row, set) in (sequences..).zip(&sets) {
            set.sequences.clone().for_each(|sequence| weights[sequence].push(plus(row)));
            set.parent.into_iter().for_each(|parent| weights[parent].push(minus(row)));
        }
        let mut columns: Lists<_> = weights.into_iter().collect();
        (0..sequences).for_each(|sequence| columns.push([plus(sequence)]));
        sets.iter().for_each(|set| columns.push(set.sequences.clone().map(minus).chain(set.parent.map(plus))));
        columns.push(sets.iter().flat_map(|set| set.sequences.clone().skip(1)).map(minus));
        Ok(Self { columns, choices, sets, sequences, units })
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
        for set in &self.sets {
            basis[set.sequences.start] = set.sequences.start;
        }
        basis
    }

    /// The right-hand side of each equation.
    pub fn constants(&self) -> Vec<Number> {
        let of_set = |set: &Set| if set.parent.is_none() { Number::ONE } else { Number::ZERO };
        (0..self.sequences).map(|_| Number::ZERO).chain(self.sets.iter().map(of_set)).collect()
    }

    /// The value of every variable, from those of a basis.
    pub fn spread<T: Zero + Clone>(&self, basis: &[usize], basic: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut values = vec![T::zero(); self.columns.len()];
        basis.iter().zip(basic).for_each(|(&variable, value)| values[variable] = value);
        values
    }

    /// Each variable's value at a basis for this right-hand side, over one denominator. `None` if it is singular.
    pub fn values_at(&self, basis: &[usize], right: &[Number], watch: &Watch) -> Result<Option<(Vec<BigInt>, BigInt)>> {
        let columns: Lists<Number> = basis.iter().map(|&variable| self.columns[variable].iter().cloned()).collect();
        let solution = solve_sparse(&columns.transposed(basis.len()), right, watch)?;
        Ok(solution.map(|Scaled { numers, denom }| (self.spread(basis, numers), denom)))
    }

    /// The equilibrium at a complementary basis without the penalty, if the basis is feasible.
    pub fn equilibrium_at(&self, basis: &[usize], watch: &Watch) -> Result<Option<Solution<Number>>> {
        let Some((values, denom)) = self.values_at(basis, &self.constants(), watch)? else { return Ok(None) };
        if values[..2 * self.sequences].iter().any(BigInt::is_negative) {
            return Ok(None);
        }
        let payoff = |value: &BigInt, unit: &Number| {
            &Number::fraction(value.clone(), denom.clone()).unwrap_or(Number::ZERO) * unit
        };
        Ok(Some(self.solution(&values, payoff, Choices::behaviour)))
    }

    pub fn rough_equilibrium(&self, values: &[f64]) -> Solution<f64> {
        self.solution(values, |value, unit| value * to_f64(unit), Choices::rough_behaviour)
    }

    /// A player's payoff is the value of her empty sequence, and her weights are her plan.
    fn solution<T, N>(
        &self,
        values: &[T],
        payoff: impl Fn(&T, &Number) -> N,
        behaviour: impl Fn(&Choices, &[T]) -> Vec<N>,
    ) -> Solution<N> {
        let roots = self.sets.iter().zip(&values[2 * self.sequences..]).filter(|(set, _)| set.parent.is_none());
        let players = roots.zip(self.choices.iter().zip(&self.units));
        let of_player = |((root, value), (choices, unit)): ((&Set, _), (&Choices, _))| {
            (payoff(value, unit), behaviour(choices, &values[root.sequences.start..][..choices.sequences()]))
        };
        players.map(of_player).unzip()
    }
}
