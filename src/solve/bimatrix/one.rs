//! One equilibrium, by several methods that take turns. Turns are measured in work, so no answer depends on a clock.
//!
//! Lemke and Howson's paths differ widely in length, so the labels take turns, with budgets that follow Luby's restart
//! sequence. If the paths are long, they alternate with the tracing procedure. The supports at a path's end are solved
//! exactly, and after a few ends that are no equilibrium, the paths themselves are followed exactly.

use super::found::{Found, supports_of};
use super::lemke_howson::{Paths, rough_chances};
use super::side::Side;
use super::tracing::Tracing;
use crate::answer::{Answer, Kind};
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::proof::table::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::numeric::dictionary::FloatTableau;
use crate::numeric::float::{nearly_constant_sum, to_f64};
use crate::numeric::tableau::Tableau;
use crate::request::search::Watch;
use crate::solve::matrix;

/// Paths in doubles that may end at no true equilibrium before exact pivoting takes over.
const FALSE_ENDS: usize = 3;
/// What Lemke and Howson's method may spend before any other path is followed: most of a second. A change here changes
/// which equilibrium some tables get.
const HEAD_START: u64 = 3_000_000_000;

pub fn prove_one(table: Table, watch: &Watch) -> Result<Proof> {
    let claim = one_equilibrium(&table, watch)?;
    Ok(Document::<TableEquilibrium>::new(table, claim, NoEvidence {}).into())
}

pub fn one_equilibrium(table: &Table, watch: &Watch) -> Result<Claim> {
    Ok(find(&Side::both(table), watch)?.claim)
}

/// An extreme equilibrium: a pure one if doubles can spot it.
pub fn find(sides: &[Side; 2], watch: &Watch) -> Result<Found> {
    if let Some(cell) = pure_cells(sides).next()
        && let Some(found) = Found::in_cell(sides, cell)?
    {
        return Ok(found);
    }
    let mut paths = LemkeHowson { sides, rough: Paths::rough(sides), false_ends: 0, exact: None };
    if let Some(found) = paths.take_turn(HEAD_START / 8, watch)? {
        return Ok(found);
    }
    if let Some(found) = by_structure(sides, watch)? {
        return Ok(found);
    }
    let (mut tracing, mut turn) = (Tracing::new(sides), HEAD_START);
    loop {
        if let Some(found) = paths.take_turn(turn, watch)? {
            return Ok(found);
        }
        let before = tracing.work();
        if let Some(end) = tracing.attempt(watch)? {
            match Found::on(sides, &end.supports(), watch)? {
                Some(found) => return Ok(found),
                None => paths.false_ends += 1,
            }
        }
        // Once doubles have failed, the exact paths get most of the work.
        let work = tracing.work() - before;
        turn = if paths.exact.is_some() { 8 * work + HEAD_START / 8 } else { work / 8 };
    }
}

/// Shortcuts where paths are long: a table that is (nearly) zero-sum in effect, or a completely mixed equilibrium.
fn by_structure(sides: &[Side; 2], watch: &Watch) -> Result<Option<Found>> {
    let table = sides[0].table;
    if let Some(strategies) = matrix::strategically_zero_sum(table, watch)? {
        return Found::at(sides, strategies.into());
    }
    if nearly_constant_sum(table) {
        let [rows, columns] = matrix::float_supports(table)?;
        let columns = columns.into_iter().map(|column| sides[1].own.start + column).collect();
        if let Some(found) = Found::on(sides, &[rows, columns], watch)? {
            return Ok(Some(found));
        }
    }
    Found::on(sides, &sides.each_ref().map(|side| side.own.clone().collect()), watch)
}

/// Lemke and Howson's paths, in doubles until those have failed, and then exactly.
struct LemkeHowson<'a> {
    sides: &'a [Side<'a>; 2],
    rough: Paths<FloatTableau>,
    false_ends: usize,
    exact: Option<Paths<Tableau>>,
}

impl LemkeHowson<'_> {
    fn take_turn(&mut self, work: u64, watch: &Watch) -> Result<Option<Found>> {
        let sides = self.sides;
        self.rough.allow(work);
        while self.false_ends < FALSE_ENDS && !self.rough.are_done() {
            match self.rough.next_end(watch)? {
                Some(end) => match Found::on(sides, &supports_of(sides, &end), watch)? {
                    None => self.false_ends += 1,
                    found => return Ok(found),
                },
                None if self.rough.are_done() => {}
                None => return Ok(None),
            }
        }
        let exact = match &mut self.exact {
            Some(exact) => exact,
            none => none.insert(Paths::exact(sides)?),
        };
        exact.allow(work);
        match exact.next_end(watch)? {
            Some(end) => Found::on(sides, &supports_of(sides, &end), watch)?.ok_or_else(no_end).map(Some),
            None if exact.are_done() => Err(no_end()),
            None => Ok(None),
        }
    }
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

/// The same search in doubles alone.
fn rough_strategies(sides: &[Side; 2]) -> Result<Vec<Vec<f64>>> {
    if let Some(cell) = pure_cells(sides).next() {
        return Ok(sides.iter().map(|side| side.own.clone().map(|own| cell.contains(&own).into()).collect()).collect());
    }
    let (mut paths, mut tracing, watch) = (Paths::rough(sides), Tracing::new(sides), Watch::default());
    paths.allow(HEAD_START);
    if let Some(end) = paths.next_end(&watch)? {
        return Ok(sides.iter().zip(&end).map(|(side, end)| rough_chances(side, end)).collect());
    }
    let end = (0..1_000).find_map(|_| tracing.attempt(&watch).ok()?).ok_or_else(no_end)?;
    Ok(sides.iter().map(|side| end.rough_chances(side)).collect())
}

pub fn fast(table: &Table) -> Result<Answer<f64>> {
    let sides = Side::both(table);
    let strategies = rough_strategies(&sides)?;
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
