//! The revised dual simplex method (Lemke, "The dual method of solving the linear programming problem", 1954).
//!
//! It starts from any basis: costs are shifted wherever that is needed to make it dual feasible, and a little
//! further at random, which breaks ties. If the program is feasible, so is the basis that the method ends in, and
//! that is optimal if the shifts made no difference.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::mem::take;

use num_traits::{Signed, Zero};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::form::{Basis, StandardForm};
use super::pricing::Pricing;
use super::ratio_test::choose_entering;
use crate::kernel::error::Result;
use crate::numeric::Real;
use crate::numeric::sparse::{Accumulator, Entry, Lists, Lu};
use crate::request::search::Watch;

/// How far below zero a value may be, as a share of the precision.
const TOLERANCE: f64 = 0.68;
/// What a factorisation costs for each entry of the factors, in entries that a solve touches.
const REFACTORING_COST: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Optimal,
    /// Optimal only under the shifted costs.
    Feasible,
    /// Numerical failure: a singular basis, cycling, or too many pivots.
    Lost,
}

/// The variables are the program's own, and then a slack for each row, which makes it an equation.
#[derive(Clone)]
pub struct Simplex<'a, R: Real> {
    real: &'a R,
    bounds: Vec<Bound>,
    /// The negated objective, which is minimised.
    true_costs: Vec<R::Value>,
    right: Vec<Entry<R::Value>>,
    columns: Lists<R::Value>,
    /// The equations in the variables that may enter the basis.
    rows: Lists<R::Value>,
    is_basic: Vec<bool>,
    /// In ascending order.
    nonbasic_free: Vec<u32>,
    /// For each place in the basis, its variable and that one's value.
    basis: Vec<u32>,
    values: Vec<R::Value>,
    costs: Vec<R::Value>,
    reduced_costs: Vec<R::Value>,
    pricing: Pricing,
    tolerance: R::Value,
    pivots: u64,
    scratch: Scratch<R::Value>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    NotNegative,
    Free,
    /// The slack of an equation, or a variable that has been ruled out.
    Zero,
}

/// The vectors of one pivot, kept for their allocations.
#[derive(Clone, Default)]
struct Scratch<T> {
    sums: Accumulator<T>,
    inverse_row: Vec<Entry<T>>,
    /// How fast the leaving variable rises with each one that is not basic.
    row: Vec<Entry<T>>,
    column: Vec<Entry<T>>,
    overlaps: Vec<Entry<T>>,
}

impl<'a, R: Real> Simplex<'a, R> {
    pub fn new(real: &'a R, form: &StandardForm, [is_basic, is_tight]: &Basis) -> Self {
        let bound = |other| move |&is_free: &bool| if is_free { other } else { Bound::NotNegative };
        let own = form.variables.is_free.iter().map(bound(Bound::Free));
        let bounds: Vec<Bound> = own.chain(form.rows.is_free.iter().map(bound(Bound::Zero))).collect();
        let is_basic: Vec<bool> = is_basic.iter().copied().chain(is_tight.iter().map(|tight| !tight)).collect();
        let (mut basis, mut nonbasic_free): (Vec<u32>, Vec<u32>) =
            (0..bounds.len() as u32).partition(|&variable| is_basic[variable as usize]);
        basis.sort_by_key(|&variable| bounds[variable as usize] == Bound::Free);
        nonbasic_free.retain(|&variable| bounds[variable as usize] == Bound::Free);

        let mut equations = Lists::default();
        for (slack, (row, unit)) in (form.variables.len() as u32..).zip(form.matrix.iter().zip(&form.rows.units)) {
            let scaled = row.iter().map(|(variable, factor)| {
                (*variable, real.quotient(factor, &(unit * &form.variables.units[*variable as usize])))
            });
            equations.push(scaled.chain([(slack, real.one())]));
        }
        let may_enter =
            |entry: &&Entry<R::Value>| !is_basic[entry.0 as usize] && bounds[entry.0 as usize] != Bound::Zero;
        let mut true_costs: Vec<_> =
            form.variables.scaled(real).into_iter().map(|gain| R::Value::zero() - gain).collect();
        true_costs.resize(bounds.len(), R::Value::zero());
        Self {
            real,
            right: (0..).zip(form.rows.scaled(real)).filter(|(_, value)| !value.is_zero()).collect(),
            rows: equations.iter().map(|row| row.iter().filter(may_enter).cloned()).collect(),
            columns: equations.transposed(bounds.len()),
            values: vec![R::Value::zero(); basis.len()],
            costs: Vec::new(),
            reduced_costs: Vec::new(),
            pricing: Pricing::new(basis.len()),
            tolerance: real.unit(TOLERANCE),
            pivots: 0,
            scratch: Scratch { sums: Accumulator::new(bounds.len()), ..Scratch::default() },
            bounds,
            true_costs,
            is_basic,
            nonbasic_free,
            basis,
        }
    }

    fn first_slack(&self) -> usize {
        self.bounds.len() - self.basis.len()
    }

    pub fn basis(&self) -> Basis {
        let (own, slacks) = self.is_basic.split_at(self.first_slack());
        [own.to_vec(), slacks.iter().map(|basic| !basic).collect()]
    }

    /// The primal and the dual point at the end of a run. The dual one stands in the reduced costs of the slacks.
    pub fn points(&self) -> [Vec<f64>; 2] {
        let mut primal = vec![0.0; self.bounds.len()];
        self.basis.iter().zip(&self.values).for_each(|(&at, value)| primal[at as usize] = self.real.to_f64(value));
        primal.truncate(self.first_slack());
        [primal, self.reduced_costs[self.first_slack()..].iter().map(|cost| self.real.to_f64(cost)).collect()]
    }

    /// Holds a variable that is not free at zero. The basis stays dual feasible.
    pub fn rule_out(&mut self, variable: usize) {
        if std::mem::replace(&mut self.bounds[variable], Bound::Zero) != Bound::Zero && !self.is_basic[variable] {
            for (equation, _) in &self.columns[variable] {
                self.rows.remove(*equation as usize, variable as u32);
            }
        }
    }

    pub fn is_regular(&self) -> bool {
        self.factor().is_some()
    }

    /// Pivots until no value is out of bounds, with costs perturbed at this share of the precision.
    pub fn run(&mut self, perturbation: f64, watch: &Watch) -> Result<Ending> {
        let Some(mut lu) = self.factor() else { return Ok(Ending::Lost) };
        self.restore_costs(&mut lu);
        self.perturb(perturbation);
        // Only rounding makes the method cycle or stall. The limit grows with the precision,
        // so a long path is finished in time.
        let mut factored = HashSet::new();
        let max_pivots = self.basis.len() as u64 * self.real.places();
        while self.find_values(&mut lu) {
            let (start, mut effort) = (self.pivots, 0);
            let (fresh_size, worth_refactoring) = (lu.size(), REFACTORING_COST * lu.size());
            while let Some(place) = self.pricing.choose() {
                watch.go_on(R::STAGE, self.pivots, None)?;
                match self.pivot(&mut lu, place) {
                    Some(touched) => effort += touched + (lu.size() - fresh_size) / 8,
                    None if self.pivots > start => break,
                    None => {
                        self.pricing.set_shortfall(place, 0.0);
                        continue;
                    }
                }
                self.pivots += 1;
                if effort > worth_refactoring {
                    break;
                }
            }
            if self.pivots == start {
                break;
            }
            let advances = factored.insert(factored.hasher().hash_one(&self.is_basic)) && self.pivots < max_pivots;
            let Some(fresh) = self.factor().filter(|_| advances) else { return Ok(Ending::Lost) };
            lu = fresh;
            self.find_reduced_costs(&mut lu);
        }
        self.restore_costs(&mut lu);
        let floor = -self.tolerance.clone();
        let is_optimal = self.reduced_costs.iter().all(|cost| *cost >= floor)
            && self.nonbasic_free.iter().all(|&variable| self.reduced_costs[variable as usize] <= self.tolerance);
        Ok(if is_optimal { Ending::Optimal } else { Ending::Feasible })
    }

    fn factor(&self) -> Option<Lu<'a, R>> {
        let column = |&variable: &u32| {
            self.columns[variable as usize].iter().filter(|(_, value)| !self.real.is_negligible(value)).cloned()
        };
        Lu::new(self.real, &self.basis.iter().map(column).collect())
    }

    fn restore_costs(&mut self, lu: &mut Lu<R>) {
        self.costs.clone_from(&self.true_costs);
        self.find_reduced_costs(lu);
    }

    fn perturb(&mut self, share: f64) {
        let (real, size) = (self.real, self.real.unit(share));
        let mut random = SplitMix64::seed_from_u64(share.to_bits());
        let is_bounded = |&variable: &usize| !self.is_basic[variable] && self.bounds[variable] == Bound::NotNegative;
        for variable in (0..self.bounds.len()).filter(is_bounded) {
            let factor = real.of_f64(1.0 + f64::from(random.next_u32()) / f64::from(u32::MAX));
            let cost = &mut self.reduced_costs[variable];
            let deficit = if cost.is_negative() { cost.abs() } else { R::Value::zero() };
            let raise = real.multiply(&(deficit + size.clone()), &factor);
            *cost = take(cost) + raise.clone();
            self.costs[variable] = take(&mut self.costs[variable]) + raise;
        }
        self.nonbasic_free.clone().into_iter().for_each(|variable| self.shift_to_zero(variable as usize));
    }

    /// Shifts a variable's cost so that its reduced cost is zero.
    fn shift_to_zero(&mut self, variable: usize) {
        self.costs[variable] = take(&mut self.costs[variable]) - take(&mut self.reduced_costs[variable]);
    }

    fn find_reduced_costs(&mut self, lu: &mut Lu<R>) {
        let costs = (0..).zip(&self.basis).map(|(place, &variable)| (place, &self.costs[variable as usize]));
        let costs: Vec<_> = costs.filter(|(_, cost)| !cost.is_zero()).map(|(at, cost)| (at, cost.clone())).collect();
        lu.solve_transposed(&costs, &mut self.scratch.inverse_row);
        self.find_row();
        self.reduced_costs.clone_from(&self.costs);
        self.basis.iter().for_each(|&variable| self.reduced_costs[variable as usize].set_zero());
        for (variable, change) in self.scratch.row.drain(..) {
            let cost = &mut self.reduced_costs[variable as usize];
            *cost = take(cost) + change;
        }
    }

    /// Tells whether any value is out of bounds.
    fn find_values(&mut self, lu: &mut Lu<R>) -> bool {
        lu.solve(&self.right, &mut self.scratch.column);
        self.values.fill(R::Value::zero());
        for (place, value) in self.scratch.column.drain(..) {
            self.values[place as usize] = value;
        }
        (0..self.basis.len()).for_each(|place| self.price(place));
        self.pricing.choose().is_some()
    }

    #[inline]
    fn price(&mut self, place: usize) {
        let value = &self.values[place];
        let is_short = match self.bounds[self.basis[place] as usize] {
            Bound::NotNegative => value.is_negative() && value.abs() > self.tolerance,
            Bound::Free => false,
            Bound::Zero => value.abs() > self.tolerance,
        };
        self.pricing.set_shortfall(place, if is_short { self.real.to_f64(value).abs().max(1e-150) } else { 0.0 });
    }

    fn find_row(&mut self) {
        let Scratch { sums, inverse_row, row, .. } = &mut self.scratch;
        for (equation, factor) in inverse_row {
            sums.subtract_multiple(self.real, factor, &self.rows[*equation as usize]);
        }
        row.clear();
        sums.drain_forwards(|_, variable, rate| {
            if !self.real.is_negligible(&rate) {
                row.push((variable as u32, rate));
            }
        });
    }

    /// Takes the variable at `place` out of the basis, and tells how many entries that touched.
    /// `None`, with nothing changed, if the factors are too inexact for it.
    fn pivot(&mut self, lu: &mut Lu<R>, place: usize) -> Option<usize> {
        let real = self.real;
        lu.solve_transposed(&[(place as u32, real.one())], &mut self.scratch.inverse_row);
        self.find_row();
        // The slack of an equation may have to fall.
        let falls = self.values[place].is_positive();
        if falls {
            self.scratch.row.iter_mut().for_each(|(_, rate)| *rate = -take(rate));
        }
        let (entering, rate) =
            choose_entering(real, &self.scratch.row, &self.reduced_costs, &self.tolerance, &self.nonbasic_free)?;
        let Scratch { inverse_row, column, overlaps, .. } = &mut self.scratch;
        lu.solve(inverse_row, overlaps);
        lu.solve(&self.columns[entering as usize], column);
        let pivot = column.iter().find(|entry| entry.0 as usize == place)?.1.clone();
        let inverse = real.invert(&pivot);
        let disagreement = real.to_f64(&real.multiply(&rate, &inverse)) + if falls { -1.0 } else { 1.0 };
        (disagreement.abs() < 1e-6).then_some(())?;
        lu.replace(place, &pivot);

        let weight = inverse_row.iter().map(|(_, value)| real.to_f64(value).powi(2)).sum();
        self.pricing.update(
            place,
            weight,
            real.to_f64(&inverse),
            column.iter().map(|(place, value)| (*place, real.to_f64(value))),
            overlaps.iter().map(|(place, value)| (*place, real.to_f64(value))),
        );
        let touched = inverse_row.len() + column.len() + overlaps.len();
        self.move_costs(entering as usize, self.basis[place] as usize, &rate);
        self.exchange(entering, self.basis[place]);
        self.move_values(entering, place, &inverse);
        Some(touched)
    }

    fn move_costs(&mut self, entering: usize, leaving: usize, rate: &R::Value) {
        let real = self.real;
        if self.reduced_costs[entering].is_negative() || self.bounds[entering] == Bound::Free {
            self.shift_to_zero(entering);
        }
        let step = real.multiply(&self.reduced_costs[entering], &real.invert(rate));
        for (variable, rate) in &self.scratch.row {
            real.subtract_product(&mut self.reduced_costs[*variable as usize], &step, rate);
        }
        self.reduced_costs[entering].set_zero();
        self.reduced_costs[leaving] = step;
    }

    fn exchange(&mut self, entering: u32, leaving: u32) {
        self.is_basic.swap(entering as usize, leaving as usize);
        for (equation, _) in &self.columns[entering as usize] {
            self.rows.remove(*equation as usize, entering);
        }
        self.nonbasic_free.retain(|&variable| variable != entering);
        if self.bounds[leaving as usize] != Bound::Zero {
            for (equation, factor) in &self.columns[leaving as usize] {
                self.rows.append(*equation as usize, (leaving, factor.clone()));
            }
        }
    }

    fn move_values(&mut self, entering: u32, place: usize, inverse_pivot: &R::Value) {
        let step = self.real.multiply(&self.values[place], inverse_pivot);
        let column = take(&mut self.scratch.column);
        for (other, rate) in &column {
            self.real.subtract_product(&mut self.values[*other as usize], &step, rate);
            self.price(*other as usize);
        }
        self.scratch.column = column;
        (self.basis[place], self.values[place]) = (entering, step);
        self.price(place);
    }
}
