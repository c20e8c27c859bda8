//! Commas, points, slashes, brackets and units, whose meaning in one cell depends on the other cells.

use super::block::Block;
use super::cell::{self, Notation, Placed, UNITS, arity, has_thousands, is_comma_decimal, is_number};
use super::doubt::{COMMAS, Choice, Doubt, NUMBERS, PAIRS, UNMARKED, ask_at};
use super::grid::Grid;
use super::hints::{Cells, Hints};
use super::thousands;
use crate::import::parameter;
use crate::kernel::error::{Result, invalid, quote};

/// The notation that the user named, or else the one that most cells have.
pub fn notation(block: &Block) -> Result<Notation> {
    let (grid, hints, total) = (block.grid, block.hints, block.shape[0] * block.shape[1]);
    match hints.cells {
        Some(Cells::Numbers) => return Ok(Notation::Points),
        Some(Cells::Pairs) => return Ok(Notation::Pairs),
        Some(Cells::DecimalCommas) => return Ok(Notation::Commas),
        None => ask_about_slashes(block)?,
    }
    if ![',', ';', '|'].into_iter().any(|mark| grid.has(mark)) {
        return Ok(Notation::Points);
    }
    let first = block.rows[0].cell(block.frame.margin);
    // Where commas part the cells, the decimal mark is a point.
    let may_be_decimal = |cell: &str| !grid.is_parted_by(b",") && is_comma_decimal(cell);
    let (mut pairs, mut either, mut decimals) = (0, 0, 0);
    for (_, cell) in block.cells() {
        match (Notation::Pairs.fits(cell) && !hints.has_two_tables(), may_be_decimal(cell)) {
            (true, false) => pairs += 1,
            (true, true) => either += 1,
            // `,5` may have lost its first payoff.
            (false, true) if !cell.starts_with(',') => decimals += 1,
            (false, _) => {}
        }
        if 2 * pairs > total {
            break;
        }
    }
    if pairs > 0 && 2 * (pairs + either) + usize::from(Notation::Pairs.fits(first)) > total {
        let is_line = block.shape.contains(&1) && block.labels.iter().all(Vec::is_empty);
        ask_at(grid, hints, block.cells().next().filter(|_| is_line && first.starts_with('[')), |cell| {
            Doubt::new(format!("{cell} has square brackets"))
                .or("a row of a zero-sum matrix", Choice::Edit("put [ and ] around all the rows"))
                .or("a pair of payoffs", PAIRS)
        })?;
        return Ok(Notation::Pairs);
    }
    if pairs + decimals == 0 && either > 0 {
        ask_about_commas(block, either)?;
    }
    let has_point = first.contains('.') && !first.contains(',');
    Ok(if either + decimals > 0 && !has_point { Notation::Commas } else { Notation::Points })
}

/// `count` cells could be pairs or decimals. Whole numbers among them make them decimals, unless they are so few
/// that each could be a pair with a payoff left out.
fn ask_about_commas(block: &Block, count: usize) -> Result<()> {
    let (both, whole): (Vec<Placed>, Vec<Placed>) = block.cells().partition(|(_, cell)| Notation::Pairs.fits(cell));
    // A spreadsheet that writes 1 does not write 5,0.
    let has_zero = both.iter().any(|(_, cell)| cell.ends_with(",0"));
    let are_chances = both.iter().all(|(_, cell)| cell.trim_start_matches(['-', '−']).starts_with("0,"));
    // Semicolons speak for decimal commas.
    let may_be_half = count > 1 && !block.grid.is_parted_by(b";");
    // Those of the first row or column alone could be labels above or beside pairs.
    let ((top, left), _) = whole.first().copied().unwrap_or_default();
    let are_labels = count > 2
        && (whole.len() > 1 && whole.iter().all(|&((line, place), _)| line == top || place == left))
        && (top, left) < both[0].0;
    match whole.first() {
        None => ask_at(block.grid, block.hints, both.first().copied(), |cell| {
            let doubt = Doubt::new(format!("{cell} has a comma")).or("two payoffs", PAIRS).or("one decimal", COMMAS);
            match both.iter().all(|(_, cell)| has_thousands(cell, ',')) {
                true => doubt.or("a number with a thousands mark", UNMARKED),
                false => doubt,
            }
        }),
        Some(&odd)
            if is_number(odd.1)
                && (has_zero
                    || are_labels && !are_chances
                    || (count + usize::from(may_be_half) > whole.len() && !are_chances)) =>
        {
            ask_at(block.grid, block.hints, Some(odd), |cell| incomplete(&cell, both[0].1, "decimals", COMMAS))
        }
        _ => Ok(()),
    }
}

fn incomplete(cell: &str, other: &str, others: &str, choice: Choice) -> Doubt {
    Doubt::new(format!("{cell} is one number, beside cells such as {}", quote(other)))
        .or("a pair that lacks a payoff", Choice::Edit("complete it"))
        .or(format!("a zero-sum table of {others}"), choice)
}

/// Nobody writes `3/3` or `5/0` for a fraction, unless all have one denominator.
fn ask_about_slashes(block: &Block) -> Result<()> {
    let is_slashed = |(_, cell): &Placed| cell.contains('/') && !cell.starts_with('=') && arity(cell).is_none();
    let slashed = block.cells().filter(is_slashed);
    if !block.grid.has('/') || 2 * slashed.clone().count() <= block.shape[0] * block.shape[1] {
        return Ok(());
    }
    let is_odd = |(_, cell): &Placed| match cell.split_once('/').map(|(a, b)| (a.parse::<i64>(), b.parse::<i64>())) {
        Some((Ok(numer), Ok(denom))) => denom <= 1 || num_integer::gcd(i128::from(numer), denom.into()) != 1,
        _ if parameter::is_formula(cell) => is_odd_quotient(cell),
        _ => cell.parse::<crate::kernel::number::Number>().is_err(),
    };
    let mut denominators = slashed.clone().map(|(_, cell)| cell.rsplit('/').next());
    let first = denominators.next();
    let are_alike = denominators.all(|other| Some(other) == first);
    let Some(odd) = slashed.clone().find(is_odd).filter(|_| !are_alike) else { return Ok(()) };
    match block.cells().find(|cell| !is_slashed(cell)) {
        None => ask_at(block.grid, block.hints, Some(odd), |cell| {
            Doubt::new(format!("{cell} has a slash")).or("a pair of payoffs", PAIRS).or("a fraction", NUMBERS)
        }),
        whole => ask_at(block.grid, block.hints, whole.filter(|(_, cell)| is_number(cell)), |cell| {
            incomplete(&cell, odd.1, "fractions", NUMBERS)
        }),
    }
}

/// `q/1`, `q/-2`, `q/q` or `2q/4`
fn is_odd_quotient(formula: &str) -> bool {
    let Some((numer, denom)) = formula.split_once('/').map(|(a, b)| (a.trim(), b.trim())) else { return false };
    let factor = |text: &str| text.trim_end_matches(|it: char| it.is_alphabetic() || it == '*').parse::<i64>().ok();
    let cancels = factor(numer).zip(factor(denom)).is_some_and(|(a, b)| num_integer::gcd(i128::from(a), b.into()) != 1);
    cancels || numer == denom || denom.starts_with(['-', '−']) || ["0", "1"].contains(&denom)
}

/// Beside `(3, 1)`, the cell `q/2` is one formula rather than a pair.
fn refuse_lone_quotient<'a>(grid: &Grid, cells: impl Iterator<Item = Placed<'a>> + Clone) -> Result<()> {
    let has_other_marks = cells.clone().any(|(_, cell)| cell::parts(cell).is_some());
    let Some(((line, place), cell)) =
        cells.into_iter().find(|(_, cell)| has_other_marks && parameter::is_formula(cell))
    else {
        return Ok(());
    };
    Err(grid.locate(
        line,
        place,
        invalid!("{} is one formula, but other cells hold a payoff for each player", quote(cell)),
    ))
}

/// The doubts about cells that have all been read.
pub fn ask<'a>(
    grid: &Grid,
    hints: Hints,
    cells: impl Iterator<Item = Placed<'a>> + Clone,
    are_tuples: bool,
) -> Result<()> {
    if are_tuples && parameter::is_named() {
        refuse_lone_quotient(grid, cells.clone())?;
    }
    thousands::ask(grid, hints, cells.clone(), are_tuples)?;
    ask_about_units(grid, hints, cells, are_tuples)
}

/// Beside `50%`, a bare `62` may have lost its sign, or the percentages may be labels. Each player has one unit.
fn ask_about_units<'a>(
    grid: &Grid,
    hints: Hints,
    cells: impl Iterator<Item = Placed<'a>>,
    are_tuples: bool,
) -> Result<()> {
    let mut firsts: Vec<Option<&str>> = Vec::new();
    for (place, cell) in cells.take(if UNITS.into_iter().any(|unit| grid.has(unit)) { usize::MAX } else { 0 }) {
        let parts = cell::parts(cell).filter(|_| are_tuples).unwrap_or_else(|| vec![cell]);
        firsts.resize(parts.len().max(firsts.len()), None);
        for (part, first) in parts.into_iter().zip(&mut firsts) {
            if part.contains(|digit| ('1'..='9').contains(&digit))
                && let first = *first.get_or_insert(part)
                && cell::unit(first) != cell::unit(part)
            {
                return ask_at(grid, hints, Some((place, part)), |part| {
                    Doubt::new(format!("{part} and {} differ in their unit", quote(first)))
                        .or("a missing sign, or a label among the payoffs", Choice::Edit("mend it, or add a header"))
                        .or("payoffs as they stand, where 50% is 1/2", if are_tuples { PAIRS } else { NUMBERS })
                });
            }
        }
    }
    Ok(())
}

/// Fractions in lowest terms are read as such, but where every cell is one, the user is told.
pub fn note(block: &Block) -> Option<String> {
    let is_fraction = |(_, cell): Placed| cell.contains('/') && !cell.starts_with('=');
    let applies = block.hints.cells.is_none() && block.notation != Notation::Pairs && block.cells().all(is_fraction);
    applies.then(|| format!("{} is taken for a fraction, not a pair", quote(block.rows[0].cell(block.frame.margin))))
}
