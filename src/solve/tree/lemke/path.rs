//! Complementary pivoting, from a penalty so high that first actions are best down to none.
//!
//! Every constant is raised by a tiny random amount. That breaks all ties, and lets some weight into
//! every information set, so that the weights and the penalty fix all the other variables. Plans are
//! bounded, and a high penalty has only one solution: the path cannot leave on a second ray.

use num_traits::{Signed, Zero};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::system::System;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::Real;
use crate::numeric::sparse::{Entry, Lists, Lu};
use crate::request::search::Watch;

/// The sizes of the perturbation that doubles try in turn, as shares of the precision.
pub const PERTURBATIONS: [f64; 2] = [0.44, 0.54];
/// Pivots between refactorisations, which undo fill-in and rounding drift.
const PIVOTS_PER_FACTORING: usize = 50;
/// A path is given up after this many pivots for each equation, as rounding may make it cycle.
const PIVOTS_PER_EQUATION: usize = 200;
/// The feasibility tolerance, as a share of the precision.
const TOLERANCE: f64 = 0.58;

/// The system at one precision.
pub struct Path<'a, R: Real> {
    system: &'a System,
    real: &'a R,
    columns: Lists<R::Value>,
    /// The right-hand side of each equation.
    constants: Vec<Number>,
    tolerance: R::Value,
}

/// The basic variable that leaves with its rate of fall, and how far the entering one rises.
type Step<'a, T> = Option<(&'a Entry<T>, T)>;

impl<'a, R: Real> Path<'a, R> {
    pub fn new(system: &'a System, real: &'a R, constants: Vec<Number>) -> Self {
        let rounded = |(row, entry): &Entry<Number>| {
            Some((*row, real.quotient(entry, &Number::ONE))).filter(|(_, entry)| !real.is_negligible(entry))
        };
        let columns = system.columns.iter().map(|column| column.iter().filter_map(rounded)).collect();
        Self { system, real, columns, constants, tolerance: real.unit(TOLERANCE) }
    }

    /// The basis at the end of the path, unless the path is lost. It is feasible for a small enough perturbation.
    pub fn follow(&self, perturbation: f64, watch: &Watch) -> Result<Option<Vec<usize>>> {
        let (system, real, constants) = (self.system, self.real, self.perturbed(perturbation));
        let (mut basis, mut entering) = (system.first_basis(), system.penalty());
        let (mut direction, mut unused) = (Vec::new(), Vec::new());
        for pivots in (0..PIVOTS_PER_EQUATION * basis.len()).step_by(PIVOTS_PER_FACTORING) {
            let Some((mut lu, mut values)) = self.factor(&basis, &constants) else { break };
            // Rounding has lost feasibility, and further pivots would not restore it.
            if pivots > 0 && !self.is_feasible(&basis, &values) {
                break;
            }
            for pivots in pivots..pivots + PIVOTS_PER_FACTORING {
                watch.go_on(R::STAGE, pivots as u64, None)?;
                lu.solve(&self.columns[entering], &mut direction);
                let bounded = direction.iter().filter(|(position, _)| system.is_bounded(basis[*position as usize]));
                let step =
                    if pivots == 0 { last_to_rise(bounded, &values) } else { self.first_to_fall(bounded, &values) };
                let Some(((position, pivot), step)) = step else { return Ok((pivots == 0).then_some(basis)) };
                for (position, rate) in &direction {
                    real.subtract_product(&mut values[*position as usize], &step, rate);
                }
                lu.solve_transposed(&[(*position, real.one())], &mut unused);
                lu.replace(*position as usize, pivot);
                values[*position as usize] = step;
                let leaving = std::mem::replace(&mut basis[*position as usize], entering);
                if leaving == system.penalty() {
                    return Ok(Some(basis));
                }
                entering = system.complement(leaving);
            }
        }
        Ok(None)
    }

    /// Each variable's value at a basis, without the perturbation, if that is feasible.
    pub fn feasible_values(&self, basis: &[usize]) -> Option<Vec<R::Value>> {
        let (_, values) =
            self.factor(basis, &self.constants()).filter(|(_, values)| self.is_feasible(basis, values))?;
        let denoised = values.into_iter().map(|value| if value.abs() > self.tolerance { value } else { Zero::zero() });
        Some(self.system.spread(basis, denoised))
    }

    fn is_feasible(&self, basis: &[usize], values: &[R::Value]) -> bool {
        let least = self.real.negate(&self.tolerance);
        basis.iter().zip(values).all(|(&variable, value)| !self.system.is_bounded(variable) || *value >= least)
    }

    fn constants(&self) -> Vec<R::Value> {
        self.constants.iter().map(|constant| self.real.quotient(constant, &Number::ONE)).collect()
    }

    /// The constants, each raised at random by one to two times `real.unit(perturbation)`.
    fn perturbed(&self, perturbation: f64) -> Vec<R::Value> {
        let (real, mut random) = (self.real, Xoshiro256PlusPlus::seed_from_u64(perturbation.to_bits()));
        let mut share = || real.of_f64(1.0 + random.next_u64() as f64 / u64::MAX as f64);
        self.constants()
            .into_iter()
            .map(|constant| constant + real.multiply(&real.unit(perturbation), &share()))
            .collect()
    }

    /// The factors of a basis and the values of its variables, unless it is singular.
    fn factor(&self, basis: &[usize], constants: &[R::Value]) -> Option<(Lu<'a, R>, Vec<R::Value>)> {
        let mut lu =
            Lu::new(self.real, &basis.iter().map(|&variable| self.columns[variable].iter().cloned()).collect())?;
        let mut solution = Vec::new();
        lu.solve(&(0..).zip(constants.iter().cloned()).collect::<Vec<_>>(), &mut solution);
        let mut values = vec![R::Value::zero(); basis.len()];
        solution.into_iter().for_each(|(position, value)| values[position as usize] = value);
        Some((lu, values))
    }

    fn first_to_fall<'b>(
        &self,
        rates: impl Iterator<Item = &'b Entry<R::Value>>,
        values: &[R::Value],
    ) -> Step<'b, R::Value> {
        let falling = rates.filter(|(_, rate)| *rate > self.tolerance);
        let steps =
            falling.map(|rate| (rate, self.real.multiply(&values[rate.0 as usize], &self.real.invert(&rate.1))));
        steps.reduce(|low, next| if next.1 < low.1 { next } else { low })
    }
}

/// The most negative regret, if there is one. The penalty raises all regrets at the same rate.
fn last_to_rise<'a, T: Signed + PartialOrd>(rates: impl Iterator<Item = &'a Entry<T>>, values: &[T]) -> Step<'a, T> {
    let negative = rates.map(|rate| (rate, &values[rate.0 as usize])).filter(|(_, value)| **value < T::zero());
    negative.reduce(|low, next| if next.1 < low.1 { next } else { low }).map(|(rate, value)| (rate, value.abs()))
}
