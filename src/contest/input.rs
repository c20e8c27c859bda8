//! The `.in` files: a few whole numbers, and then perhaps a list or a table.

use crate::import::read_gold;
use crate::import::source::bound_exponents;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

const BRACKETS: [char; 3] = ['{', '[', '('];

/// A count and then the gold, or the gold in braces.
pub fn gold(text: &str) -> Result<Vec<Number>> {
    if text.trim_start().starts_with(BRACKETS) {
        return read_gold(text);
    }
    let ([count], list) = head(text, ["the number of castles"])?;
    let gold = read_gold(list)?;
    let found = gold.len();
    require!(
        found as u64 == count,
        invalid!(
            "the count of castles is {count}, but gold is given for {found} (gold without a count goes in braces)"
        )
    );
    Ok(gold)
}

/// Two whole numbers and nothing else.
pub fn pair(text: &str, names: [&str; 2]) -> Result<[u64; 2]> {
    let (pair, rest) = head(text, names)?;
    let [first, second] = names;
    words(rest).next().map_or(Ok(pair), |extra| {
        Err(invalid!("{} comes after {first} and {second}, where the input should end", quote(extra)))
    })
}

/// The numbers of rows and of columns, and then the table by rows.
pub fn table(text: &str) -> Result<Table> {
    let (shape, body) = head(text, ["the number of rows", "the number of columns"])?;
    let [rows, columns] = shape.map(|count| usize::try_from(count).unwrap_or(usize::MAX));
    let cells = Table::cells_in(&[rows, columns])?;
    refuse_other_shape(body, rows, columns)?;
    let found = words(body).count();
    require!(found == cells, invalid!("a table of {rows} by {columns} needs {cells} payoffs, but has {found}"));
    bound_exponents(text)?;
    let payoffs = words(body).enumerate().map(|(cell, word)| {
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        word.parse::<Number>().map_err(|error| error.at(format_args!("row {row}, column {column}")))
    });
    Table::from_payoffs(vec![rows, columns], vec![payoffs.collect::<Result<_>>()?])
}

/// Line breaks mean nothing, but lines that draw a ragged or a transposed table are a slip.
fn refuse_other_shape(body: &str, rows: usize, columns: usize) -> Result<()> {
    let widths = body.split(['\n', '\r']).map(|line| words(line).count()).filter(|&width| width > 0);
    let lines = widths.clone().count();
    if lines == rows {
        for (row, width) in (1..).zip(widths) {
            require!(width == columns, invalid!("row {row} has length {width}, not {columns}"));
        }
    } else if lines == columns && rows.min(columns) > 1 {
        require!(
            !widths.into_iter().all(|width| width == rows),
            invalid!("the table has {columns} rows of {rows}, not {rows} of {columns}: the number of rows comes first")
        );
    }
    Ok(())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The whole numbers that the text starts with, and the rest of it.
fn head<'a, const N: usize>(mut text: &'a str, names: [&str; N]) -> Result<([u64; N], &'a str)> {
    require!(words(text).next().is_some(), invalid!("the input is empty"));
    let mut numbers = [0; N];
    for (number, name) in numbers.iter_mut().zip(names) {
        let start = text.trim_start_matches(is_separator);
        let (word, rest) = start.split_once(is_separator).unwrap_or((start, ""));
        require!(!word.is_empty(), invalid!("the input ends before {name}"));
        *number = whole(word).map_err(|error| error.at(name))?;
        text = rest;
    }
    Ok((numbers, text))
}

fn whole(word: &str) -> Result<u64> {
    let number: Number = word.parse()?;
    let shown = quote(word);
    require!(!word.ends_with(".000"), invalid!("the point in {shown} could mark thousands: write digits only"));
    require!(!number.is_negative() && number == number.floor(), invalid!("{shown} is not a whole number from 0 up"));
    let small = number.as_small().and_then(|(whole, _)| u64::try_from(whole).ok());
    small.ok_or_else(|| Error::Limit(format!("{shown} is too large").into()))
}
