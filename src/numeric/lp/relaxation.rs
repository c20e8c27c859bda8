//! A program in doubles for branch and bound: it is copied, loses some variables, and goes on from its last basis.

use std::rc::Rc;

use super::form::StandardForm;
use super::simplex::Simplex;
use crate::kernel::error::Result;
use crate::numeric::float::to_f64;
use crate::numeric::{DOUBLES, Doubles};
use crate::request::search::Watch;

/// As a share of the precision. It is small, as nothing repairs what it does to a bound.
const PERTURBATION: f64 = 0.6;

/// Its points are guesses, which may be wrong or not even finite.
#[derive(Clone)]
pub struct Relaxation {
    simplex: Simplex<'static, Doubles>,
    /// From the scaled variables and multipliers back to the program's.
    factors: Rc<[Vec<f64>; 2]>,
}

impl Relaxation {
    pub(super) fn of(form: StandardForm) -> Self {
        let form = form.equilibrated();
        let factors = [[&form.rows, &form.variables], [&form.variables, &form.rows]].map(|[other, own]| {
            let sizes = other.constants.iter().zip(&other.units).map(|(it, unit)| (to_f64(it) / to_f64(unit)).abs());
            let largest = sizes.fold(0.0, f64::max);
            own.units.iter().map(|unit| largest / to_f64(unit)).collect()
        });
        let start = [&form.variables, &form.rows].map(|side| vec![false; side.len()]);
        Self { simplex: Simplex::new(&DOUBLES, &form, &start), factors: Rc::new(factors) }
    }

    pub fn rule_out(&mut self, variables: impl IntoIterator<Item = usize>) {
        variables.into_iter().for_each(|variable| self.simplex.rule_out(variable));
    }

    /// The variables, and the multipliers of the rows. The program must be feasible.
    pub fn solve(&mut self, watch: &Watch) -> Result<[Vec<f64>; 2]> {
        self.simplex.run(PERTURBATION, watch)?;
        let mut points = self.simplex.points();
        for (point, factors) in points.iter_mut().zip(&*self.factors) {
            point.iter_mut().zip(factors).for_each(|(entry, factor)| *entry *= factor);
        }
        Ok(points)
    }
}
