//! Covering problems: weights `x ≥ 0` on the rows of a matrix with `x M ≥ need`, or Farkas's proof that there are none.
//!
//! A row with no negative entry can be given any weight, so it settles the columns in which it is positive. Peeling
//! such rows off solves triangular problems, whose weights grow geometrically and defeat floating point. What is left
//! goes to a linear program, which takes in columns as they turn out to matter.

use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::formulas::maximise;
use crate::numeric::lp::{Optimum, Outcome, Program, Relation, no_optimum};
use crate::numeric::rational::sum;
use crate::request::search::Watch;

/// The columns that the first linear program has.
const FIRST_COLUMNS: usize = 12;

pub enum Cover {
    /// By row: `x ≥ 0` with `x M ≥ need`.
    Found(Vec<Number>),
    /// By column: `z ≥ 0` with `M z ≤ 0` and `need · z > 0`.
    Impossible(Vec<Number>),
}

pub fn cover(rows: &[Vec<Number>], need: &[Number], watch: &Watch) -> Result<Cover> {
    if rows.iter().flatten().chain(need).any(Number::is_formula) {
        return cover_in_formulas(rows, need, watch);
    }
    let (peeled, rest) = peel(rows, need.len());
    let mut weights = match cover_columns(rows, need, rest, watch)? {
        Cover::Found(weights) => weights,
        impossible => return Ok(impossible),
    };
    // A peeled row does no harm in the columns that were settled after it, so the last gets its weight first.
    for (row, columns) in peeled.into_iter().rev() {
        let enough = |&column: &usize| shortfall(rows, &weights, need, column).checked_div(&rows[row][column]);
        let more = columns.iter().filter_map(enough).fold(Number::ZERO, Number::max).ceil();
        weights[row] = &weights[row] + &more;
    }
    Ok(Cover::Found(weights))
}

/// Seeks the strongest proof that there are no weights. If there is none, the multipliers are such weights.
fn cover_in_formulas(rows: &[Vec<Number>], need: &[Number], watch: &Watch) -> Result<Cover> {
    let bounded = rows.iter().map(|row| [row, &[Number::ZERO][..]].concat()).chain([vec![Number::ONE; need.len() + 1]]);
    let Optimum { value, primal, mut dual } = maximise(need, bounded.collect(), watch)?;
    dual.pop();
    Ok(if value.is_positive() { Cover::Impossible(primal) } else { Cover::Found(dual) })
}

/// The rows that can be peeled off, in order, each with the columns that it settles; and the other columns.
fn peel(rows: &[Vec<Number>], width: usize) -> (Vec<(usize, Vec<usize>)>, Vec<usize>) {
    let count = |has_sign: fn(&Number) -> bool| -> Vec<usize> {
        rows.iter().map(|row| row.iter().filter(|entry| has_sign(entry)).count()).collect()
    };
    let (mut negatives, mut positives) = (count(Number::is_negative), count(Number::is_positive));
    let (mut peeled, mut rest) = (Vec::new(), (0..width).collect::<Vec<_>>());
    while let Some(row) =
        (0..rows.len()).filter(|&row| negatives[row] == 0 && positives[row] > 0).max_by_key(|&row| positives[row])
    {
        let settled: Vec<usize>;
        (settled, rest) = rest.into_iter().partition(|&column| rows[row][column].is_positive());
        for (other, entries) in rows.iter().enumerate() {
            negatives[other] -= settled.iter().filter(|&&column| entries[column].is_negative()).count();
            positives[other] -= settled.iter().filter(|&&column| entries[column].is_positive()).count();
        }
        peeled.push((row, settled));
    }
    (peeled, rest)
}

fn shortfall(rows: &[Vec<Number>], weights: &[Number], need: &[Number], column: usize) -> Number {
    let used = weights.iter().zip(rows).filter(|(weight, _)| !weight.is_zero());
    &need[column] - &sum(used.map(|(weight, row)| weight * &row[column]))
}

/// Covers these columns with the least total weight.
fn cover_columns(rows: &[Vec<Number>], need: &[Number], columns: Vec<usize>, watch: &Watch) -> Result<Cover> {
    let mut program = Program::maximise(vec![Number::from(-1); rows.len()]);
    let (mut weights, mut taken) = (vec![Number::ZERO; rows.len()], Vec::new());
    loop {
        // The most violated columns come first, and among those the ones with the fewest positive entries.
        let urgency = |&column: &usize| {
            let helpers = || rows.iter().filter(|row| row[column].is_positive()).count();
            let short = shortfall(rows, &weights, need, column);
            short.is_positive().then(|| (-&short, helpers(), column))
        };
        let mut short: Vec<_> = columns.iter().filter_map(urgency).collect();
        if short.is_empty() {
            return Ok(Cover::Found(weights));
        }
        short.sort();
        for (_, _, column) in short.into_iter().take(taken.len().max(FIRST_COLUMNS)) {
            let terms = rows.iter().map(|row| -&row[column]).enumerate();
            program.constrain(terms, Relation::AtMost, -&need[column]);
            taken.push(column);
        }
        weights = match program.solve(watch)? {
            Outcome::Optimal(optimum) => optimum.primal,
            Outcome::Infeasible { farkas } => {
                let mut by_column = vec![Number::ZERO; need.len()];
                taken.into_iter().zip(farkas).for_each(|(column, weight)| by_column[column] = weight);
                return Ok(Cover::Impossible(by_column));
            }
            Outcome::Unbounded { .. } => return Err(no_optimum()),
        };
    }
}
