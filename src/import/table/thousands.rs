//! Commas and points that may mark thousands, and would be read as decimal marks or as gaps between cells.

use super::cell::{self, Placed, has_thousands};
use super::doubt::{COMMAS, Doubt, NUMBERS, PAIRS, UNMARKED, ask_at};
use super::grid::Grid;
use super::hints::Hints;
use crate::import::parameter;
use crate::kernel::error::Result;

/// The cells have all been read.
pub fn ask<'a>(
    grid: &Grid,
    hints: Hints,
    cells: impl Iterator<Item = Placed<'a>> + Clone,
    are_tuples: bool,
) -> Result<()> {
    // Semicolons part the cells just where the comma is the decimal mark, and the point marks thousands.
    let mark = if grid.is_parted_by(b";") { '.' } else { ',' };
    let marked =
        grid.has(mark).then(|| cells.clone().filter(move |(_, cell)| cell.contains(mark))).into_iter().flatten();
    let numbers =
        marked.clone().flat_map(|(place, cell)| numbers_in(cell, mark, are_tuples).map(move |it| (place, it)));
    let thousands = |sign: String| Doubt::new(sign).or("a number with a thousands mark", UNMARKED);
    if mark == '.' {
        let is_long = |(_, cell): Placed| !cell.contains('.') && cell.trim_start_matches(['+', '-']).len() > 1;
        let number = agreed(numbers, |number| has_thousands(number, '.') && number.ends_with('0'));
        ask_at(grid, hints, number.filter(|_| cells.clone().any(is_long)), |number| {
            thousands(format!("{number} has a point")).or("a decimal", if are_tuples { PAIRS } else { NUMBERS })
        })?;
    } else {
        ask_at(grid, hints, agreed(marked, |cell| has_thousands(cell, ',')), |cell| {
            thousands(format!("{cell} has a comma")).or("a decimal", COMMAS).or("two payoffs", PAIRS)
        })?;
        ask_at(grid, hints, agreed(numbers, |number| has_thousands(number, ',')), |number| {
            thousands(format!("{number} has a comma")).or("a decimal", if are_tuples { PAIRS } else { COMMAS })
        })?;
    }
    if grid.is_parted_by(b", ") {
        let mut before = "";
        let cell = { cells }.find(|&(_, cell)| is_cut(std::mem::replace(&mut before, cell), cell));
        ask_at(grid, hints, cell, |cell| thousands(format!("{cell} starts with 0")).or("a payoff", NUMBERS))?;
    }
    Ok(())
}

/// The first, if all agree.
fn agreed<'a>(mut marked: impl Iterator<Item = Placed<'a>>, agrees: impl Fn(&str) -> bool) -> Option<Placed<'a>> {
    marked.next().filter(|(_, first)| agrees(first) && marked.all(|(_, text)| agrees(text)))
}

/// The numbers with this mark in a cell, which may be a tuple or a formula.
fn numbers_in(cell: &str, mark: char, are_tuples: bool) -> impl Iterator<Item = &str> {
    let is_plain_pair = mark == ',' && cell.bytes().filter(|byte| b",;|".contains(byte)).count() == 1;
    let parts = match are_tuples {
        true if is_plain_pair => Vec::new(),
        true => cell::parts(cell).unwrap_or_else(|| vec![cell]),
        false => vec![cell],
    };
    let numbers = parts.into_iter().flat_map(|part| {
        let is_formula = parameter::mentions(part);
        part.split(move |letter: char| is_formula && !letter.is_ascii_digit() && !".,".contains(letter))
    });
    numbers.filter(move |number| number.contains(mark))
}

/// Whether `1,000` has been split at its comma.
fn is_cut(before: &str, cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..])
        && !before.starts_with('0')
        && matches!(cell::bare(before).parse(), Ok(-999_i32..=999))
}
