//! Sparse exact equations in echelon form, added one by one. Each variable that they leave free keeps a guessed value.
//!
//! Unlike [`super::linear`], this takes systems of any shape and rank.

use std::collections::BTreeMap;

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A sum of variables times coefficients. Variable 0 is the number 1.
pub type Terms = Vec<(usize, Number)>;

/// What the budget is charged for each term that is handled, as it does not count machine words.
const COST_OF_TERM: u64 = 60;

pub struct Equations {
    /// For each variable that is fixed, what it equals in terms of lower ones.
    fixed: Vec<Option<Terms>>,
    guess: Vec<Number>,
    budget: Budget,
}

impl Equations {
    pub fn around(guess: Vec<Number>) -> Self {
        Self { fixed: vec![None; guess.len()], guess, budget: Budget::default() }
    }

    /// With the larger budget that formulas in a parameter need.
    #[must_use]
    pub fn on_formulas(self) -> Self {
        Self { budget: Budget::for_formulas(), ..self }
    }

    /// Adds the equation `terms = 0`, unless earlier ones fix that sum already. Returns whether the rank grew.
    pub fn add(&mut self, terms: &Terms) -> Result<bool> {
        let mut sum = BTreeMap::new();
        add_multiple(&mut sum, terms, &Number::ONE, &mut self.budget)?;
        while let Some((highest @ 1.., coefficient)) = sum.pop_last() {
            match (&self.fixed[highest], (-&coefficient).reciprocal()) {
                (_, None) => {}
                (Some(lower), _) => add_multiple(&mut sum, lower, &coefficient, &mut self.budget)?,
                (None, Some(factor)) => {
                    let scaled = |(variable, coefficient)| Ok((variable, self.budget.mul(&coefficient, &factor)?));
                    self.fixed[highest] = Some(sum.into_iter().map(scaled).collect::<Result<_>>()?);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub fn solve(&mut self) -> Result<Vec<Number>> {
        let mut values = self.guess.clone();
        for (variable, lower) in self.fixed.iter().enumerate() {
            if let Some(lower) = lower {
                values[variable] = evaluate(lower, &values, &mut self.budget)?;
            }
        }
        Ok(values)
    }

    /// The values at which none of the `bounds` is positive, if adding the violated ones as equations leads there.
    pub fn solve_within(mut self, bounds: &[Terms]) -> Result<Option<Vec<Number>>> {
        loop {
            let values = self.solve()?;
            let mut violated = Vec::new();
            for bound in bounds {
                let excess = evaluate(bound, &values, &mut self.budget)?;
                violated.extend(excess.is_positive().then_some((excess, bound)));
            }
            if violated.is_empty() {
                return Ok(Some(values));
            }
            violated.sort_by(|(a, _), (b, _)| b.cmp(a));
            if !violated.iter().try_fold(false, |any, (_, bound)| self.add(bound).map(|new| any || new))? {
                return Ok(None);
            }
        }
    }
}

fn add_multiple(sum: &mut BTreeMap<usize, Number>, terms: &Terms, factor: &Number, budget: &mut Budget) -> Result<()> {
    budget.spend(terms.len() as u64 * COST_OF_TERM)?;
    for (variable, coefficient) in terms {
        let (total, term) = (sum.entry(*variable).or_insert(Number::ZERO), budget.mul(coefficient, factor)?);
        *total = budget.add(total, &term)?;
    }
    Ok(())
}

pub fn evaluate(terms: &[(usize, Number)], values: &[Number], budget: &mut Budget) -> Result<Number> {
    budget.spend(terms.len() as u64 * COST_OF_TERM)?;
    let products = terms.iter().map(|(variable, coefficient)| budget.mul(coefficient, &values[*variable]));
    let products = products.collect::<Result<Vec<_>>>()?;
    budget.sum(&products)
}
