//! Polynomials in several unknowns, with exact coefficients.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::{Bounds, Interval, Precision};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// What it costs to make and keep a term, and each unknown in it.
const COST_OF_TERM: u64 = 400;
const COST_OF_FACTOR: u64 = 20;

/// A coefficient, never zero, for each sorted list of unknowns. So equal polynomials compare equal.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Polynomial(BTreeMap<Vec<usize>, Number>);

impl From<Number> for Polynomial {
    fn from(constant: Number) -> Self {
        Self((!constant.is_zero()).then_some((Vec::new(), constant)).into_iter().collect())
    }
}

impl Polynomial {
    pub fn unknown(index: usize) -> Self {
        Self([(vec![index], Number::ONE)].into())
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Its value, if no unknown appears.
    pub fn as_constant(&self) -> Option<Number> {
        match self.0.last_key_value() {
            None => Some(Number::ZERO),
            Some((factors, constant)) => factors.is_empty().then(|| constant.clone()),
        }
    }

    /// The unknowns that each term multiplies, and its coefficient.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = (&[usize], &Number)> + Clone {
        self.0.iter().map(|(factors, coefficient)| (&factors[..], coefficient))
    }

    fn add_term(&mut self, factors: Vec<usize>, coefficient: Number, budget: &mut Budget) -> Result<()> {
        budget.spend(COST_OF_TERM + COST_OF_FACTOR * factors.len() as u64)?;
        match self.0.entry(factors) {
            Entry::Vacant(place) => drop(place.insert(coefficient)),
            Entry::Occupied(mut place) => match budget.add(place.get(), &coefficient)? {
                sum if sum.is_zero() => drop(place.remove()),
                sum => drop(place.insert(sum)),
            },
        }
        Ok(())
    }

    /// Adds `left · right`.
    pub fn add_product(&mut self, left: &Self, right: &Self, budget: &mut Budget) -> Result<()> {
        // Only products are paid for, so a long `left` must not be walked for none.
        if right.is_zero() {
            return Ok(());
        }
        for (first, a) in left.terms() {
            for (second, b) in right.terms() {
                let mut factors = [first, second].concat();
                factors.sort_unstable();
                self.add_term(factors, budget.mul(a, b)?, budget)?;
            }
        }
        Ok(())
    }

    pub fn subtract(&mut self, other: &Self, budget: &mut Budget) -> Result<()> {
        other.terms().try_for_each(|(factors, coefficient)| self.add_term(factors.into(), -coefficient, budget))
    }

    /// The derivative by each of the first `count` unknowns, which are all that appear.
    pub fn gradient(&self, count: usize, budget: &mut Budget) -> Result<Vec<Self>> {
        budget.spend(COST_OF_TERM * count as u64)?;
        let mut gradient = vec![Self::default(); count];
        for (factors, coefficient) in self.terms() {
            for (place, &unknown) in factors.iter().enumerate() {
                let others = [&factors[..place], &factors[place + 1..]].concat();
                gradient[unknown].add_term(others, coefficient.clone(), budget)?;
            }
        }
        Ok(gradient)
    }

    /// Holds every value that it takes while each unknown stays in its interval.
    pub fn range(&self, unknowns: &[Interval], precision: Precision, budget: &mut Budget) -> Result<Interval> {
        let mut sum = Interval::default();
        for (factors, coefficient) in self.terms() {
            let mut term = precision.around(coefficient, budget)?;
            for &unknown in factors {
                term = precision.multiply(&term, &unknowns[unknown], budget)?;
            }
            sum.add(&term);
        }
        Ok(sum)
    }

    /// The range as fractions. That of a constant is exact.
    pub fn bounds(&self, unknowns: &[Interval], precision: Precision, budget: &mut Budget) -> Result<Bounds> {
        if let Some(constant) = self.as_constant() {
            return Ok([constant.clone(), constant]);
        }
        let Interval { low, high } = self.range(unknowns, precision, budget)?;
        Ok([precision.number(low, budget)?, precision.number(high, budget)?])
    }
}
