//! The dual simplex method with steepest-edge pricing.
//!
//! It starts from any basis: costs are raised wherever that is needed to make it dual feasible, and a
//! little further at random, which breaks the program's many ties. The basis that it ends in has a
//! plan and regrets that are not negative, and is optimal if the raised costs made no difference.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::mem::take;

use num_traits::{Signed, Zero};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::pricing::Pricing;
use super::program::{Program, Supports, ZeroSum};
use super::ratio_test::choose_entering;
use super::real::Real;
use crate::kernel::error::Result;
use crate::numeric::sparse::{Accumulator, Entry, Lists, Lu};
use crate::search::Watch;

/// How far below zero a value may be, as a share of the precision.
const TOLERANCE: f64 = 0.68;
/// What a factorisation costs for each entry of the factors, in entries that a solve touches.
const REFACTORING_COST: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Optimal,
    /// Optimal only under the raised costs.
    Feasible,
    /// Rounding got the better of the method.
    Lost,
}

pub struct Simplex<'a, R: Real> {
    real: &'a R,
    program: Program<R::Value>,
    columns: Lists<R::Value>,
    /// The equations without their basic variables.
    rows: Lists<R::Value>,
    is_basic: Vec<bool>,
    /// For each place in the basis, its variable and that one's value.
    basis: Vec<u32>,
    values: Vec<R::Value>,
    costs: Vec<R::Value>,
    reduced_costs: Vec<R::Value>,
    pricing: Pricing,
    tolerance: R::Value,
    pivots: u64,
    pub outcome: Outcome,
    scratch: Scratch<R::Value>,
}

/// The vectors of one pivot, kept for their allocations.
#[derive(Default)]
struct Scratch<T> {
    sums: Accumulator<T>,
    inverse_row: Vec<Entry<T>>,
    /// How fast the leaving variable rises with each one that is not basic.
    row: Vec<Entry<T>>,
    column: Vec<Entry<T>>,
    overlaps: Vec<Entry<T>>,
}

impl<'a, R: Real> Simplex<'a, R> {
    pub fn new(real: &'a R, game: &ZeroSum, player: usize, supports: &Supports) -> Self {
        let signs = [real.one(), -real.one()];
        let program = Program::new(game, player, signs, |payoff| real.quotient(payoff, &game.scale));
        let is_basic = program.basis(supports);
        let basis: Vec<u32> = (0..program.variables as u32).filter(|&variable| is_basic[variable as usize]).collect();
        let zeros = |length| vec![R::Value::zero(); length];
        let rows = program.equations.iter().map(|row| row.iter().filter(|entry| !is_basic[entry.0 as usize]).cloned());
        Self {
            real,
            rows: rows.collect(),
            columns: program.equations.transposed(program.variables),
            values: zeros(basis.len()),
            costs: zeros(program.variables),
            reduced_costs: zeros(program.variables),
            pricing: Pricing::new(basis.len()),
            tolerance: real.unit(TOLERANCE),
            pivots: 0,
            outcome: Outcome::Lost,
            scratch: Scratch { sums: Accumulator::new(program.variables), ..Scratch::default() },
            is_basic,
            basis,
            program,
        }
    }

    pub fn supports(&self) -> Supports {
        self.program.supports(&self.is_basic)
    }

    /// Each player's plan at this basis. The rival's stands in the reduced costs of his regrets.
    pub fn plans(&self) -> [Vec<R::Value>; 2] {
        let Program { first_regret, root_worth, player, .. } = self.program;
        let mut own = vec![R::Value::zero(); first_regret];
        for (&variable, value) in self.basis.iter().zip(&self.values) {
            if let Some(weight) = own.get_mut(variable as usize) {
                *weight = value.clone();
            }
        }
        let mut plans = [own, self.reduced_costs[first_regret..root_worth].to_vec()];
        plans.rotate_left(player);
        plans
    }

    pub fn is_regular(&self) -> bool {
        self.factor().is_some()
    }

    /// Pivots until no value is negative, with costs perturbed at this share of the precision.
    pub fn run(&mut self, perturbation: f64, watch: &Watch) -> Result<()> {
        let Some(mut lu) = self.factor() else { return Ok(()) };
        self.restore_costs(&mut lu);
        self.perturb(perturbation);
        // Only rounding makes the method come back to a basis, or wander. The limit grows with the precision,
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
            let Some(fresh) = self.factor().filter(|_| advances) else { return Ok(()) };
            lu = fresh;
            self.find_reduced_costs(&mut lu);
        }
        self.restore_costs(&mut lu);
        let floor = -self.tolerance.clone();
        let is_optimal = self.reduced_costs.iter().all(|cost| *cost >= floor);
        self.outcome = if is_optimal { Outcome::Optimal } else { Outcome::Feasible };
        Ok(())
    }

    fn factor(&self) -> Option<Lu<'a, R>> {
        let column = |&variable: &u32| {
            self.columns[variable as usize].iter().filter(|(_, value)| !self.real.is_negligible(value)).cloned()
        };
        Lu::new(self.real, &self.basis.iter().map(column).collect())
    }

    fn restore_costs(&mut self, lu: &mut Lu<R>) {
        self.costs.fill(R::Value::zero());
        self.costs[self.program.root_worth] = self.real.one();
        self.find_reduced_costs(lu);
    }

    fn perturb(&mut self, share: f64) {
        let (real, size) = (self.real, self.real.unit(share));
        let mut random = SplitMix64::seed_from_u64(share.to_bits());
        for variable in (0..self.program.root_worth).filter(|&variable| !self.is_basic[variable]) {
            let factor = real.of_f64(1.0 + f64::from(random.next_u32()) / f64::from(u32::MAX));
            let cost = &mut self.reduced_costs[variable];
            let deficit = if cost.is_negative() { cost.abs() } else { R::Value::zero() };
            let raise = real.multiply(&(deficit + size.clone()), &factor);
            *cost = take(cost) + raise.clone();
            self.costs[variable] = raise;
        }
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

    /// Tells whether any value is negative.
    fn find_values(&mut self, lu: &mut Lu<R>) -> bool {
        let real = self.real;
        lu.solve(&[(self.basis.len() as u32 - 1, real.one())], &mut self.scratch.column);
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
        let is_bounded = (self.basis[place] as usize) < self.program.root_worth;
        let is_short = is_bounded && value.is_negative() && value.abs() > self.tolerance;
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
        let (entering, rate) = choose_entering(real, &self.scratch.row, &self.reduced_costs, &self.tolerance)?;
        let Scratch { inverse_row, column, overlaps, .. } = &mut self.scratch;
        lu.solve(inverse_row, overlaps);
        lu.solve(&self.columns[entering as usize], column);
        let pivot = column.iter().find(|entry| entry.0 as usize == place)?.1.clone();
        let inverse = real.invert(&pivot);
        let disagreement = real.to_f64(&real.multiply(&rate, &inverse)) + 1.0;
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
        if self.reduced_costs[entering].is_negative() {
            self.costs[entering] = take(&mut self.costs[entering]) - take(&mut self.reduced_costs[entering]);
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
        for (equation, factor) in &self.columns[leaving as usize] {
            self.rows.append(*equation as usize, (leaving, factor.clone()));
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
