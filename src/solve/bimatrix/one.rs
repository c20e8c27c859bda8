//! One equilibrium, quickly.

use super::dictionary::Dictionary;
use super::paths::{Paths, rough_chances};
use super::side::Side;
use super::vertex::vertex;
use crate::answer::{Answer, Kind};
use crate::float::to_f64;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::budget::Budget;
use crate::kernel::check::table::{Earnings, earnings};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::search::Watch;

/// Paths in doubles that may end at no true equilibrium before exact pivoting takes over.
const FALSE_ENDS: usize = 3;

pub fn prove_one(table: Table, watch: &Watch) -> Result<Proof> {
    let claim = find(&table, &Side::both(&table), watch)?.claim;
    Ok(Document::<TableEquilibrium>::new(table, claim, NoEvidence {}).into())
}

/// An equilibrium, and what each pure strategy earns in it.
pub struct Found {
    pub claim: Claim,
    earnings: Vec<Earnings>,
}

impl Found {
    /// `None` unless the strategies are an equilibrium.
    pub fn at(table: &Table, strategies: Vec<Vec<Number>>) -> Result<Option<Self>> {
        if strategies.iter().flatten().any(Number::is_negative) {
            return Ok(None);
        }
        let mut budget = Budget::default();
        budget.allow_for(strategies.iter().flatten());
        let earnings = earnings(table, &strategies, &mut budget)?;
        let claim = Claim { strategies, payoffs: earnings.iter().map(|own| own.payoff.clone()).collect() };
        Ok(earnings.iter().all(|own| own.regret.is_zero()).then_some(Self { claim, earnings }))
    }

    pub fn in_cell(table: &Table, sides: &[Side; 2], cell: [usize; 2]) -> Result<Option<Self>> {
        Self::at(table, surely(sides, cell, &Number::ZERO, &Number::ONE))
    }

    /// Whether the side's variable for a label is zero.
    pub fn is_zero(&self, side: &Side, label: usize) -> bool {
        match side.own.contains(&label) {
            true => self.claim.strategies[side.player][label - side.own.start].is_zero(),
            false => self.earnings[1 - side.player].is_best(label - side.replies.start),
        }
    }

    /// The equilibrium at the end of a path, unless rounding led it astray.
    pub fn at_end(table: &Table, sides: &[Side; 2], end: &[impl Dictionary; 2], watch: &Watch) -> Result<Option<Self>> {
        let mut strategies = Vec::new();
        for (side, end) in sides.iter().zip(end) {
            let Some(vertex) = vertex(side, |label| end.row_of(label).is_none(), watch)? else { return Ok(None) };
            strategies.push(vertex.chances);
        }
        Self::at(table, strategies)
    }
}

/// An extreme equilibrium: a pure one if doubles can spot it.
pub fn find(table: &Table, sides: &[Side; 2], watch: &Watch) -> Result<Found> {
    if let Some(cell) = pure_cells(sides).next()
        && let Some(found) = Found::in_cell(table, sides, cell)?
    {
        return Ok(found);
    }
    let mut paths = Paths::rough(sides);
    for _ in 0..FALSE_ENDS {
        if let Some(end) = paths.next_end(watch)?
            && let Some(found) = Found::at_end(table, sides, &end, watch)?
        {
            return Ok(found);
        }
    }
    let end = Paths::exact(sides)?.next_end(watch)?.ok_or_else(no_end)?;
    Found::at_end(table, sides, &end, watch)?.ok_or_else(no_end)
}

fn no_end() -> Error {
    Error::NoAnswer("no path of pivots led to an equilibrium".into())
}

/// The labels of each row and column that look like best replies to each other.
pub fn pure_cells(sides: &[Side; 2]) -> impl Iterator<Item = [usize; 2]> {
    let most = |side: &Side, own| side.replies.clone().map(|reply| side.rough(reply, own)).fold(0.0, f64::max);
    let most: Vec<f64> = sides.iter().flat_map(|side| side.own.clone().map(move |own| most(side, own))).collect();
    let cells = sides[0].own.clone().flat_map(|row| sides[1].own.clone().map(move |column| [row, column]));
    cells.filter(move |&[row, column]| {
        sides[0].rough(column, row) == most[row] && sides[1].rough(row, column) == most[column]
    })
}

/// The pure strategies that meet in a cell.
fn surely<N: Clone>(sides: &[Side; 2], cell: [usize; 2], zero: &N, one: &N) -> Vec<Vec<N>> {
    let chance = |own: usize| if cell.contains(&own) { one.clone() } else { zero.clone() };
    sides.iter().map(|side| side.own.clone().map(chance).collect()).collect()
}

/// The same search in doubles alone.
pub fn fast(table: &Table) -> Result<Answer<f64>> {
    let sides = Side::both(table);
    let strategies = match pure_cells(&sides).next() {
        Some(cell) => surely(&sides, cell, &0.0, &1.0),
        None => {
            let end = Paths::rough(&sides).next_end(&Watch::default())?.ok_or_else(no_end)?;
            sides.iter().zip(&end).map(|(side, end)| rough_chances(side, end)).collect()
        }
    };
    let played = |player: usize| sides[player].own.clone().zip(&strategies[player]).filter(|(_, it)| **it != 0.0);
    let payoff = |player: usize| {
        let cells = played(player).flat_map(|reply| played(1 - player).map(move |own| (reply, own)));
        cells.map(|((reply, p), (own, q))| p * q * to_f64(&sides[1 - player].payoff(reply, own))).sum()
    };
    Ok(Answer {
        payoffs: Some(vec![payoff(0), payoff(1)]),
        strategies: Some(strategies),
        labels: table.answer_labels(),
        ..Answer::about(Kind::Bimatrix)
    })
}
