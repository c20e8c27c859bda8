//! The answers to the questions about a table other than its mixed Nash equilibria, worked as in a first course.

mod commitment;
mod correlated;
mod dominance;
mod lines;
mod map;
mod maximin;
mod pure;
mod script;
mod sheet;

use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::report::table::names::support;
use crate::report::wording::linear;

/// Lines in a list or a table that read well.
const MOST_LINES: usize = 24;
const MOST_PLAYERS: usize = 8;
/// Terms in a sum that reads well.
const MOST_TERMS: usize = 8;

fn total(terms: impl IntoIterator<Item = Number>) -> Number {
    terms.into_iter().fold(Number::ZERO, |sum, term| &sum + &term)
}

/// The sum of each weight times its position's amount.
fn weighed(weights: &[(usize, Number)], amount: impl Fn(usize) -> Number) -> Number {
    total(weights.iter().map(|(position, weight)| weight * &amount(*position)))
}

/// The same weights, scaled to sum to 1.
fn normalised(weights: &[(usize, Number)]) -> Vec<(usize, Number)> {
    let sum = weighed(weights, |_| Number::ONE);
    weights.iter().filter_map(|(position, weight)| Some((*position, weight.checked_div(&sum)?))).collect()
}

/// Cells that keep every strategy that is played in a shortened table.
fn played_cells(table: &Table, mixes: &[Vec<Number>]) -> Vec<usize> {
    let played: Vec<Vec<usize>> = mixes.iter().map(|mix| support(mix)).collect();
    covering_cells(table, &played, usize::MAX)
}

/// Cells among which each player has each of the first `most` strategies of its list, which is not empty.
fn covering_cells(table: &Table, strategies: &[Vec<usize>], most: usize) -> Vec<usize> {
    let longest = strategies.iter().map(Vec::len).max().unwrap_or(0);
    let nth = |index: usize| cell_of(table, strategies.iter().map(|own| own[index.min(own.len() - 1)]));
    (0..longest.min(most)).map(nth).collect()
}

fn cell_of(table: &Table, choices: impl Iterator<Item = usize>) -> usize {
    choices.zip(&table.shape).fold(0, |cell, (own, count)| cell * count + own)
}
