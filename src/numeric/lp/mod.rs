//! Exact linear programming: a guess at the optimal basis in doubles, the exact solution of that basis, and a repair
//! in growing precision if the guess is wrong (Applegate, Cook, Dash and Espinoza, "Exact solutions to linear
//! programming problems", 2007).

pub mod feasibility;
mod form;
pub mod implicit;
mod outcome;
pub mod parametric;
mod pricing;
mod ratio_test;
mod relaxation;
mod search;
mod simplex;
mod small;
#[cfg(test)]
mod tests;
mod vertex;

use form::Basis;
pub use form::StandardForm;
pub use outcome::{Optimum, Outcome, no_optimum};
pub use relaxation::Relaxation;
pub use search::Solver;

use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::rational::sum;
use crate::request::search::Watch;

/// How the left side of a constraint compares with its right side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    AtMost,
    AtLeast,
    Equal,
}

/// Maximise `c · x`, subject to a relation between `a_i · x` and `b_i` for each row `i`.
#[derive(Debug, Clone)]
pub struct Program {
    form: StandardForm,
    /// The form has the rows of [`Relation::AtLeast`] negated.
    relations: Vec<Relation>,
}

impl Program {
    /// A variable for each entry of `objective`, which is at least 0 until it is freed.
    pub fn maximise(objective: Vec<Number>) -> Self {
        let mut form = StandardForm::default();
        objective.into_iter().for_each(|gain| form.variables.push(gain, false, Number::ONE));
        Self { form, relations: Vec::new() }
    }

    /// Lets a variable be negative.
    pub fn free(&mut self, variable: usize) {
        self.form.variables.is_free[variable] = true;
    }

    /// Adds a row. Its terms may come in any order, and those of one variable add up.
    pub fn constrain(&mut self, terms: impl IntoIterator<Item = (usize, Number)>, relation: Relation, right: Number) {
        let signed = |number: Number| if relation == Relation::AtLeast { -&number } else { number };
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.sort_by_key(|term| term.0);
        let sums = terms
            .chunk_by(|a, b| a.0 == b.0)
            .map(|terms| (terms[0].0 as u32, signed(sum(terms.iter().map(|term| &term.1)))));
        self.form.matrix.push(sums.filter(|(_, sum)| !sum.is_zero()));
        self.form.rows.push(signed(right), relation == Relation::Equal, Number::ONE);
        self.relations.push(relation);
    }

    /// Fails only if the search is stopped, or its numbers outgrow the limit.
    pub fn solve(&self, watch: &Watch) -> Result<Outcome> {
        let mut outcome = if small::suits(&self.form) {
            small::solve(&self.form, watch)?
        } else {
            search::solve(self.form.clone(), watch)?
        };
        if let Outcome::Optimal(Optimum { dual: by_row, .. }) | Outcome::Infeasible { farkas: by_row } = &mut outcome {
            self.restore_signs(by_row);
        }
        Ok(outcome)
    }

    /// Solves a program that is known to have an optimum, from a guess at its basis, which becomes an optimal one.
    pub fn resume(&self, basis: &mut Basis, watch: &Watch) -> Result<Optimum> {
        let mut optimum = search::resume(self.form.clone(), basis, watch)?;
        self.restore_signs(&mut optimum.dual);
        Ok(optimum)
    }

    /// No gain is positive, so that the first basis is dual feasible, and no row is of [`Relation::AtLeast`].
    pub fn relaxation(&self) -> Relaxation {
        Relaxation::of(self.form.clone())
    }

    fn restore_signs(&self, by_row: &mut [Number]) {
        let negated = by_row.iter_mut().zip(&self.relations).filter(|pair| *pair.1 == Relation::AtLeast);
        negated.for_each(|(multiplier, _)| *multiplier = -&*multiplier);
    }
}
