//! The arithmetic of a spreadsheet's formulas, worked out exactly: `+ - * / %`, brackets, numbers and other cells.

use crate::kernel::error::Error;
use crate::kernel::message::Place;
use crate::kernel::number::Number;

/// The row and the column of a sheet's cell, both from 0.
pub type Address = (u32, u32);
/// Gives another cell's value, at this depth of brackets and references.
type Lookup<'a> = dyn FnMut(Address, usize) -> Option<Number> + 'a;

const MAX_DEPTH: usize = 200;

/// `None` if the formula has anything else, or a number in it outgrows a machine word.
pub fn value(formula: &str, depth: usize, lookup: &mut Lookup) -> Option<Number> {
    let mut rest = formula;
    sum(&mut rest, depth, lookup).filter(|_| rest.trim().is_empty())
}

fn eat(rest: &mut &str, marks: &str) -> Option<char> {
    let mark = rest.trim_start().chars().next().filter(|&mark| marks.contains(mark))?;
    *rest = &rest.trim_start()[1..];
    Some(mark)
}

fn small(number: Number) -> Option<Number> {
    number.as_small().map(|_| number)
}

fn sum(rest: &mut &str, depth: usize, lookup: &mut Lookup) -> Option<Number> {
    let mut total = product(rest, depth, lookup)?;
    while let Some(mark) = eat(rest, "+-") {
        let term = product(rest, depth, lookup)?;
        total = small(if mark == '+' { &total + &term } else { &total - &term })?;
    }
    Some(total)
}

fn product(rest: &mut &str, depth: usize, lookup: &mut Lookup) -> Option<Number> {
    let mut total = factor(rest, depth, lookup)?;
    while let Some(mark) = eat(rest, "*/") {
        let factor = factor(rest, depth, lookup)?;
        total = small(if mark == '*' { &total * &factor } else { total.checked_div(&factor)? })?;
    }
    Some(total)
}

fn factor(rest: &mut &str, depth: usize, lookup: &mut Lookup) -> Option<Number> {
    let depth = Some(depth + 1).filter(|&depth| depth < MAX_DEPTH)?;
    let value = match eat(rest, "+-(") {
        Some('+') => factor(rest, depth, lookup)?,
        Some('-') => -&factor(rest, depth, lookup)?,
        Some(_) => sum(rest, depth, lookup).filter(|_| eat(rest, ")").is_some())?,
        None => {
            let text = rest.trim_start();
            let is_part = |letter: char| letter.is_ascii_alphanumeric() || "$.".contains(letter);
            *rest = text.trim_start_matches(is_part);
            let word = &text[..text.len() - rest.len()];
            small(address(word).map_or_else(|| word.parse().ok(), |address| lookup(address, depth))?)?
        }
    };
    if eat(rest, "%").is_some() { small(value.checked_div(&100_i64.into())?) } else { Some(value) }
}

/// The cell that `B3` or `$B$3` names.
pub fn address(name: &str) -> Option<Address> {
    let name = name.strip_prefix('$').unwrap_or(name);
    let (letters, row) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).take(3).count());
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter & 31));
    Some((row.strip_prefix('$').unwrap_or(row).parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

pub fn name((row, column): Address) -> String {
    let columns = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1));
    let letters: Vec<char> = columns.map(|column| char::from(b'A' + (column % 26) as u8)).collect();
    format!("{}{}", letters.iter().rev().collect::<String>(), u64::from(row) + 1)
}

/// Puts "cell B3" before the cause.
pub fn locate(at: Address, cause: Error) -> Error {
    let place = Place { cell: Some(at.1 as usize + 1), ..Place::line(at.0 as usize + 1) };
    cause.at(format_args!("cell {}", name(at))).placed(place)
}
