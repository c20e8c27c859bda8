//! A zero-sum game in sequence form, and its linear program (Koller, Megiddo and von Stengel, "Fast algorithms for
//! finding randomized strategies in game trees", 1994).
//!
//! The first player chooses a realisation plan `x`. With `q` for the value to the second player of each of that
//! player's information sets, each sequence of the second player gives a row:
//!
//! ```text
//! its payoffs against x  +  q of the sets that follow it  ≤  q of its own set
//! ```
//!
//! The program minimises `q` at the root. Its dual is the second player's program.

use super::matrices::{Choice, Choices, payoffs};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::numeric::lp::{Solver, StandardForm};
use crate::numeric::sparse::Lists;

pub struct ZeroSum {
    pub choices: [Choices; 2],
    /// For each player and each of that player's sequences, the payoff against each sequence of the other.
    pub payoffs: [Lists<Number>; 2],
    /// The size of the largest payoff, or 1 if there is none.
    pub scale: Number,
}

impl ZeroSum {
    /// The game in which the second player pays what the first gets in the tree.
    pub fn of(tree: &Tree, sequences: &Sequences) -> Result<Self> {
        Ok(Self::new(Choices::of(tree, sequences), payoffs(tree, sequences, 0)?))
    }

    pub fn new(choices: [Choices; 2], payoffs: Lists<Number>) -> Self {
        let scale = payoffs.iter().flatten().map(|(_, payoff)| payoff.abs()).max().unwrap_or(Number::ONE);
        let losses = payoffs.map(|payoff| -payoff).transposed(choices[1].sequences());
        Self { choices, payoffs: [payoffs, losses], scale }
    }

    /// The sequences of both players together.
    pub fn sequences(&self) -> usize {
        self.choices.iter().map(Choices::sequences).sum()
    }

    /// The first player's program, from the basis in which these sequences of the two players are played.
    ///
    /// The variables are the plan and then the values. The rows are the second player's sequences, the first
    /// player's information sets, and `x = 1` at the root. So the primal and the dual point each start with a plan.
    pub fn program(&self, mut played: [Vec<bool>; 2]) -> Solver {
        let [own, rival] = &self.choices;
        let (root, value_unit) = (own.sequences(), self.scale.reciprocal().unwrap_or(Number::ONE));
        let plus = |variable: usize| (variable as u32, Number::ONE);
        let minus = |variable: usize| (variable as u32, Number::from(-1));
        let mut form = StandardForm::default();
        (0..root).for_each(|_| form.variables.push(Number::ZERO, false, Number::ONE));

        let parents: Lists<()> = rival.0.iter().map(|set| [(set.parent as u32, ())]).collect();
        let followers = parents.transposed(rival.sequences());
        let sets = std::iter::once(0..1).chain(rival.0.iter().map(|set| set.sequences.clone()));
        for (value, sequences) in (root..).zip(sets) {
            form.variables.push((-i32::from(value == root)).into(), true, value_unit.clone());
            for sequence in sequences {
                let later = followers[sequence].iter().map(|(set, ())| plus(root + 1 + *set as usize));
                form.matrix.push(self.payoffs[1][sequence].iter().cloned().chain(later).chain([minus(value)]));
                form.rows.push(Number::ZERO, false, self.scale.clone());
            }
        }
        for Choice { parent, sequences } in &own.0 {
            form.matrix.push(sequences.clone().map(plus).chain([minus(*parent)]));
            form.rows.push(Number::ZERO, true, Number::ONE);
        }
        form.matrix.push([plus(0)]);
        form.rows.push(Number::ONE, true, Number::ONE);
        played[0].resize(form.variables.len(), true);
        played[1].resize(form.rows.len(), true);
        Solver::new(form, played)
    }
}
