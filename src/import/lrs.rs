//! Counts, then payoffs: lrsnash's `m n` with a matrix for each player, and a contest's `m n` with one zero-sum matrix.

use super::Imported;
use super::source::{line_at, locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::table::Table;

/// The words outside comments, which are the lines that start with `*` or `#`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    lines(text).flat_map(str::split_whitespace)
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['*', '#']))
}

/// The two counts at the start, and how many matrices of that size the other words make, if it is one or two.
fn counts(text: &str) -> Option<(u64, u64, Option<usize>)> {
    let mut rest = words(text);
    let mut count = || rest.next()?.parse::<u64>().ok();
    let (rows, columns) = (count()?, count()?);
    let payoffs = rest.count().max(1) as u64;
    Some((
        rows,
        columns,
        [1, 2].into_iter().find(|&times| rows.saturating_mul(columns).saturating_mul(times as u64) == payoffs),
    ))
}

/// A contest's input, or lrsnash's under that name. `None` if the text starts with no counts.
pub fn read_contest(text: &str) -> Option<Result<Imported>> {
    match counts(text)? {
        (.., Some(matrices)) => Some(read(text, matrices)),
        _ => read_if_counted(text),
    }
}

/// The game, or the doubt, if a text of no known format starts with counts. `None` if it is a plain table.
pub fn read_if_counted(text: &str) -> Option<Result<Imported>> {
    let (rows, columns, matrices) = counts(text)?;
    let mut widths = lines(text).map(|line| line.split_whitespace().count());
    let (first, height) = (widths.next()?, widths.clone().count() + 1);
    let could_be_plain = widths.all(|width| width == first) && !is_set_apart(text, height);
    let at = |cause| locate(text, lines(text).next().map_or(0, |line| offset_in(text, line)), cause);
    let ask = |other: &str| {
        Some(Err(at(invalid!(
            "{rows} and {columns} could be the counts of rows and columns in {other}, or payoffs: \
             if this is a plain table of {height} × {first}, say --input-format csv"
        ))))
    };
    match matrices {
        // `1 2 3` above `4 5 6` keeps the promise too, but nobody writes counts that way.
        _ if could_be_plain && first != 2 && height > 1 => None,
        Some(2) if could_be_plain => ask("lrsnash's format (--input-format lrs)"),
        Some(1) if could_be_plain && first == 2 => ask("a contest's zero-sum matrix (--input-format contest)"),
        Some(matrices) if first == 2 || matrices == 2 => Some(read(text, matrices)),
        // Only with two columns could the rows of a plain table be those of a file that was cut short.
        None if first == 2 && (!could_be_plain || (columns == 2 && rows > 0)) => Some(read(text, 2)),
        _ => None,
    }
}

/// Whether a `*` comment or an empty line sets the counts or the second matrix apart, as a plain table has no cause to.
fn is_set_apart(text: &str, height: usize) -> bool {
    let line_of = |index: usize| lines(text).nth(index).map_or(0, |line| line_at(text, offset_in(text, line)));
    let gap_before = |index: usize| line_of(index).saturating_sub(line_of(index - 1));
    // In a file with an empty line after every line, a gap says nothing.
    let usual = (1..height.min(4)).map(gap_before).min().unwrap_or(1);
    // On a single line, wider gaps do the same.
    let is_counts = |start: &str| start.split(' ').count() == 2;
    text.lines().any(|line| line.starts_with('*'))
        || height == 1 && lines(text).any(|line| line.split_once("  ").is_some_and(|(start, _)| is_counts(start)))
        || [1, height / 2 + 1].into_iter().any(|index| height > 2 && gap_before(index) > usual)
}

pub fn read(text: &str, matrices: usize) -> Result<Imported> {
    let at = |word: &str, cause: Error| locate(text, offset_in(text, word), cause);
    let mut words = words(text);
    let mut last = &text[..0];
    let mut shape = Vec::new();
    for things in ["rows", "columns"] {
        last = words.next().ok_or_else(|| at(last, invalid!("the file ends before the count of {things}")))?;
        shape.push(last.parse().map_err(|_| at(last, invalid!("{} is not a count of {things}", quote(last))))?);
    }
    let cells = Table::cells_in(&shape).map_err(|cause| at(last, cause))?;
    let promise = format!(
        "lrsnash's format has two tables of {} × {} payoffs after the counts; if this is a plain table, part its cells with commas or say --input-format csv",
        shape[0], shape[1]
    );
    let mut payoffs = Vec::new();
    for player in 0..matrices {
        let mut own = Vec::with_capacity(cells.min(text.len()));
        for found in player * cells..(player + 1) * cells {
            last = words.next().ok_or_else(|| at(last, invalid!("the file ends after {found} payoffs: {promise}")))?;
            own.push(last.parse().map_err(|cause| at(last, cause))?);
        }
        payoffs.push(own);
    }
    match words.next() {
        Some(extra) => Err(at(extra, invalid!("{} comes after the last payoff: {promise}", quote(extra)))),
        None => Ok(Imported::new(Table::from_payoffs(shape, payoffs)?).noting(match matrices {
            1 => "the first two numbers count its rows and columns",
            _ => "in lrsnash's format",
        })),
    }
}
