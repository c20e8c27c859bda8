//! The input of lrsnash: `m n`, the row player's matrix, then the column player's.

use super::source::{locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::table::Table;

/// The words outside comments, which are the lines that start with `*` or `#`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    lines(text).flat_map(str::split_whitespace)
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['*', '#']))
}

/// Whether the text starts with two counts: alone on their line, or with just the payoffs that they promise.
pub fn has_header(text: &str) -> bool {
    let mut rest = words(text);
    let mut count = || rest.next()?.parse::<u64>().ok();
    let (Some(rows), Some(columns)) = (count(), count()) else { return false };
    let mut widths = lines(text).map(|line| line.split_whitespace().count());
    let first = widths.next().unwrap_or(0);
    // `1 2 3` above `4 5 6` keeps the promise too, but is a plain table.
    let is_plain_table = || widths.clone().next().is_some() && widths.clone().all(|width| width == first);
    first == 2 || (rows.saturating_mul(columns).saturating_mul(2) == rest.count().max(1) as u64 && !is_plain_table())
}

pub fn read(text: &str) -> Result<Table> {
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
    for player in 0..2 {
        let mut own = Vec::with_capacity(cells.min(text.len()));
        for found in player * cells..(player + 1) * cells {
            last = words.next().ok_or_else(|| at(last, invalid!("the file ends after {found} payoffs: {promise}")))?;
            own.push(last.parse().map_err(|cause| at(last, cause))?);
        }
        payoffs.push(own);
    }
    match words.next() {
        Some(extra) => Err(at(extra, invalid!("{} comes after the last payoff: {promise}", quote(extra)))),
        None => Table::from_payoffs(shape, payoffs),
    }
}
