//! The dual simplex method in doubles, for a matrix that is too large to store but quick to multiply by.
//!
//! It maximises `c · x` over the distributions `x` with `A x ≤ 0`. Row 0 is the equation `Σ x = 1`. The best column
//! alone is a dual feasible basis, and the zeros on the right side, which stall the primal method, do no harm.
//!
//! Only the *core* of the basis is kept: the dense inverse of the tight rows in the basic columns.

use multiversion::multiversion;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::pricing::next_weight;
use crate::kernel::error::Result;
use crate::numeric::DOUBLES;
use crate::numeric::float::dot;
use crate::numeric::gauss::{invert_unless, subtract_multiple};
use crate::request::search::Watch;

/// How far below zero a reduced cost may be.
const TOLERANCE: f64 = 1e-11;
/// How far below zero a value may be, and the least pivot. Errors grow with the length of a line of the inverse, so
/// both are shares of that.
const SHORTFALL: f64 = 1e-10;
const LEAST_PIVOT: f64 = 1e-8;
/// Ties are broken by random costs of about this size.
const PERTURBATION: f64 = 1e-7;
/// The core then takes 512 MB.
const LARGEST_CORE: usize = 8_000;
/// The entries of the core that are worth handing to another thread.
const ENTRIES_PER_THREAD: usize = 500_000;

/// A matrix with entries of about 1 at most. Its first row is all ones.
pub trait Matrix {
    /// Sees that every row in which this column has an entry has a number, and tells how many rows have one.
    fn admit(&mut self, column: usize) -> usize;
    /// The sum of these multiples of the numbered rows.
    fn combine_rows(&self, factors: &[f64]) -> Vec<f64>;
    /// The sum of these multiples of admitted columns.
    fn combine_columns(&self, columns: &[usize], factors: &[f64]) -> Vec<f64>;
}

/// Where the search ended: near an optimal basis, unless rounding defeated it.
pub struct Guess {
    pub columns: Vec<usize>,
    /// As many as there are columns, and row 0 first.
    pub rows: Vec<usize>,
    /// What it would cost to use each column.
    pub reduced_costs: Vec<f64>,
}

#[derive(Clone, Copy)]
enum Variable {
    Column(usize),
    Slack(usize),
}

struct Simplex<'a, M> {
    matrix: &'a mut M,
    gains: Vec<f64>,
    basis: Guess,
    /// A line for each basic column, with an entry for each tight row.
    core: Vec<Vec<f64>>,
    /// The reduced costs of the tight rows' slacks.
    prices: Vec<f64>,
    /// By place among the basic columns, and by row.
    values: Vec<Value>,
    slacks: Vec<Value>,
}

/// A basic variable's value, and the squared length of its line of the whole basis's inverse.
#[derive(Clone, Copy)]
struct Value {
    amount: f64,
    weight: f64,
}

const AT_ZERO: Value = Value { amount: 0.0, weight: 1.0 };

/// The gains `c` lie between 0 and 1.
pub fn guess(matrix: &mut impl Matrix, gains: &[f64], watch: &Watch) -> Result<Guess> {
    let mut simplex = Simplex::new(matrix, gains);
    let (mut pivots, mut is_fresh) = (0, true);
    while let Some(leaving) = simplex.leaving() {
        watch.go_on("pivots", pivots as u64, None)?;
        let has_pivoted = simplex.pivot(leaving).is_some();
        pivots += 1;
        let is_lost = !has_pivoted && (is_fresh || simplex.refresh(watch).is_none());
        if is_lost || simplex.core.len() > LARGEST_CORE || pivots > 20 * (gains.len() + simplex.slacks.len()) {
            break;
        }
        is_fresh = !has_pivoted;
    }
    Ok(simplex.basis)
}

impl<'a, M: Matrix> Simplex<'a, M> {
    fn new(matrix: &'a mut M, gains: &[f64]) -> Self {
        let mut random = SplitMix64::seed_from_u64(0);
        let perturbed = |gain: &f64| gain + PERTURBATION * f64::from(random.next_u32()) / f64::from(u32::MAX);
        let gains: Vec<f64> = gains.iter().map(perturbed).collect();
        let best = (0..gains.len()).max_by(|&a, &b| gains[a].total_cmp(&gains[b])).unwrap_or(0);
        matrix.admit(best);
        let weighted = |entry: &f64| Value { amount: -entry, weight: 1.0 + entry * entry };
        let mut slacks: Vec<Value> = matrix.combine_columns(&[best], &[1.0]).iter().map(weighted).collect();
        slacks[0] = AT_ZERO;
        let reduced_costs = gains.iter().map(|gain| gains[best] - gain).collect();
        Self {
            matrix,
            basis: Guess { columns: vec![best], rows: vec![0], reduced_costs },
            core: vec![vec![1.0]],
            prices: vec![gains[best]],
            values: vec![Value { amount: 1.0, weight: 1.0 }],
            slacks,
            gains,
        }
    }

    /// Steepest-edge pricing. A column goes by its place in the basis.
    fn leaving(&self) -> Option<Variable> {
        let (mut best, mut steepest) = (None, SHORTFALL * SHORTFALL);
        let columns = self.values.iter().zip((0..).map(Variable::Column));
        for (Value { amount, weight }, variable) in columns.chain(self.slacks.iter().zip((0..).map(Variable::Slack))) {
            if (*amount < 0.0) & (amount * amount > steepest * weight) {
                (best, steepest) = (Some(variable), amount * amount / weight);
            }
        }
        best
    }

    /// Harris's ratio test: the variable, its rate and its reduced cost. A slack goes by its place in the basis.
    fn entering(&self, rates: &[f64], line: &[f64]) -> Option<(Variable, f64, f64)> {
        let columns = rates.iter().zip(&self.basis.reduced_costs).zip((0..).map(Variable::Column));
        let slacks = line.iter().zip(&self.prices).zip((0..).map(Variable::Slack)).skip(1);
        let least = LEAST_PIVOT * dot(line, line).sqrt().max(1.0);
        let (mut step, mut near) = (f64::INFINITY, Vec::new());
        columns.chain(slacks).for_each(|((&rate, &cost), variable)| {
            if (rate < -least) & (cost <= step * -rate) {
                step = step.min((cost.max(0.0) + TOLERANCE) / -rate);
                near.push((variable, rate, cost.max(0.0)));
            }
        });
        near.into_iter().filter(|(_, rate, cost)| *cost <= step * -rate).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The entries of a column in the tight rows.
    fn in_tight_rows(&self, column: &[f64]) -> Vec<f64> {
        self.basis.rows.iter().map(|&row| column[row]).collect()
    }

    /// From places among the tight rows to all rows.
    fn spread(&self, line: &[f64]) -> Vec<f64> {
        let mut factors = vec![0.0; self.slacks.len()];
        self.basis.rows.iter().zip(line).for_each(|(&row, &factor)| factors[row] = factor);
        factors
    }

    /// The sum of these multiples of the core's lines.
    fn combine_lines(&self, factor: impl Fn(usize) -> f64) -> Vec<f64> {
        combine(&self.core, &Vec::from_iter(self.basis.columns.iter().map(|&column| factor(column))))
    }

    /// `None`, with the basis unchanged, if the core is too inexact.
    fn pivot(&mut self, leaving: Variable) -> Option<()> {
        // The leaving variable's line of the inverse: in the tight rows, and in all.
        let (mut line, mut factors, left);
        match leaving {
            Variable::Column(place) => {
                (line, left) = (self.core[place].clone(), self.values[place]);
                factors = self.spread(&line);
            }
            Variable::Slack(row) => {
                let mut unit = vec![0.0; self.slacks.len()];
                unit[row] = 1.0;
                let entries = self.matrix.combine_rows(&unit);
                (line, left) = (self.combine_lines(|column| -entries[column]), self.slacks[row]);
                factors = self.spread(&line);
                factors[row] = 1.0;
            }
        }
        let mut rates = self.matrix.combine_rows(&factors);
        // But for the leaving one, the basic columns have no rate. What they show is the error of the core.
        if let Variable::Column(place) = leaving {
            rates[self.basis.columns[place]] -= 1.0;
        }
        let error = self.basis.columns.iter().map(|&at| std::mem::take(&mut rates[at]).abs()).fold(0.0, f64::max);
        let (entering, rate, cost) = self.entering(&rates, &line)?;
        (error < 1e-5 * -rate).then_some(())?;

        let column = match entering {
            Variable::Column(column) => {
                self.slacks.resize(self.matrix.admit(column), AT_ZERO);
                self.matrix.combine_columns(&[column], &[1.0])
            }
            Variable::Slack(place) => self.spread(&Vec::from_iter((0..=place).map(|at| f64::from(at == place)))),
        };
        let target = Vec::from_iter((0..).zip(self.in_tight_rows(&column)).filter(|(_, entry)| *entry != 0.0));
        let eliminate = |lines: &mut [Vec<f64>]| eliminate(lines, &target, &line, rate.recip());
        let lines_per_thread = ENTRIES_PER_THREAD.div_ceil(line.len());
        let (falls, overlaps): (Vec<f64>, Vec<f64>) = match self.core.len() < 2 * lines_per_thread {
            true => eliminate(&mut self.core).into_iter().unzip(),
            false => self.core.par_chunks_mut(lines_per_thread / 4 + 1).flat_map_iter(eliminate).unzip(),
        };

        let weight = dot(&factors, &factors);
        let step = left.amount / rate;
        let update = |value: &mut Value, fall: f64, overlap: f64| {
            value.amount -= step * fall;
            value.weight = next_weight(value.weight, weight, fall / rate, overlap);
        };
        self.values.iter_mut().zip(falls.iter().zip(&overlaps)).for_each(|(value, (&a, &b))| update(value, a, b));
        let [through_falls, through_overlaps] =
            [&falls, &overlaps].map(|factors| self.matrix.combine_columns(&self.basis.columns, factors));
        for (row, slack) in self.slacks.iter_mut().enumerate() {
            update(slack, column[row] - through_falls[row], -through_overlaps[row]);
        }
        subtract_multiple(&mut self.basis.reduced_costs, cost / rate, &rates);
        subtract_multiple(&mut self.prices, cost / rate, &line);

        match leaving {
            Variable::Column(place) => {
                self.basis.reduced_costs[self.basis.columns.swap_remove(place)] = -cost / rate;
                self.core.swap_remove(place);
                self.values.swap_remove(place);
            }
            Variable::Slack(row) => {
                self.core.iter_mut().zip(&falls).for_each(|(other, fall)| other.push(-fall / rate));
                self.basis.rows.push(row);
                self.prices.push(-cost / rate);
                line.push(1.0);
            }
        }
        let entered = Value { amount: step, weight: weight / (rate * rate) };
        match entering {
            Variable::Column(column) => {
                self.basis.reduced_costs[column] = 0.0;
                self.basis.columns.push(column);
                self.core.push(line.iter().map(|entry| entry / rate).collect());
                self.values.push(entered);
            }
            Variable::Slack(place) => {
                self.slacks[self.basis.rows.swap_remove(place)] = entered;
                self.core.iter_mut().for_each(|other| _ = other.swap_remove(place));
                self.prices.swap_remove(place);
            }
        }
        self.basis.rows.iter().for_each(|&row| self.slacks[row] = AT_ZERO);
        Some(())
    }

    /// Works out the core and the values afresh, unless the basis is singular.
    fn refresh(&mut self, watch: &Watch) -> Option<()> {
        let column = |&column: &usize| self.in_tight_rows(&self.matrix.combine_columns(&[column], &[1.0]));
        let transposed = invert_unless(&DOUBLES, self.basis.columns.iter().map(column).collect(), &|| watch.stopped())?;
        self.core = (0..transposed.len()).map(|at| transposed.iter().map(|line| line[at]).collect()).collect();
        let amounts = &transposed[0];
        self.values.iter_mut().zip(amounts).for_each(|(value, &amount)| value.amount = amount);
        let sums = self.matrix.combine_columns(&self.basis.columns, amounts);
        self.slacks.iter_mut().zip(sums).for_each(|(slack, sum)| slack.amount = -sum);
        self.basis.rows.iter().for_each(|&row| self.slacks[row] = AT_ZERO);
        self.prices = self.combine_lines(|column| self.gains[column]);
        self.basis.reduced_costs = self.matrix.combine_rows(&self.spread(&self.prices));
        subtract_multiple(&mut self.basis.reduced_costs, 1.0, &self.gains);
        Some(())
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn combine(lines: &[Vec<f64>], factors: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; lines.len()];
    for (line, factor) in lines.iter().zip(factors).filter(|(_, factor)| **factor != 0.0) {
        subtract_multiple(&mut sum, -factor, line);
    }
    sum
}

/// Updates lines of the core in one pass, and gives what each was times `target`, and times the pivot's `line`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn eliminate(lines: &mut [Vec<f64>], target: &[(usize, f64)], line: &[f64], inverse_pivot: f64) -> Vec<(f64, f64)> {
    let mut products = Vec::with_capacity(lines.len());
    for other in lines {
        let overlap = dot(other, line);
        let fall: f64 = target.iter().map(|&(place, entry)| other[place] * entry).sum();
        if fall != 0.0 {
            subtract_multiple(other, fall * inverse_pivot, line);
        }
        products.push((fall, overlap));
    }
    products
}
