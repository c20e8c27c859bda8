//! Payoff tables as spreadsheets save them and people type them.
//!
//! The separator, the place of the labels and the kind of cell are all worked out from the text.
//! Where that leaves two different games, the table is refused, and [`Hints`] settle it.

mod body;
mod cell;
mod comments;
mod frame;
mod grid;
mod hints;
mod marks;
pub mod names;
mod rows;
mod separator;
mod strays;
mod two_tables;

pub use cell::is_numeric;
#[cfg(feature = "spreadsheets")]
pub use cell::made_a_date;
pub use hints::{Cells, Hints, Labels, Layout};
pub use separator::resembles_table;

use super::Imported;
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::Rules;
use crate::kernel::game::table::Table;
use body::Failure;
use frame::Frame;
use rows::Sheet;

/// A first line that settles every doubt about a table which has labels on both sides.
pub const AS_WRITTEN: &str = "# one table with labels";

/// A table, and the choices that were made to read it.
type Found = (Table, Vec<String>);

pub fn read(text: &str, hints: Hints) -> Result<Imported> {
    let candidates = separator::candidates(text);
    let outcome = match read_one_way(text, &candidates.likeliest, hints) {
        Err(Error::Invalid(_)) if candidates.spaces_fit_better => read_spaced(text, hints),
        outcome => outcome,
    };
    outcome.map(imported)
}

/// Reads rows whose cells are already told apart, as those of a spreadsheet are. Row 1 counts as line 1.
pub fn read_cells(rows: impl IntoIterator<Item = Vec<String>>, hints: Hints) -> Result<Imported> {
    let mut text = String::new();
    for row in rows {
        let field = |cell: &String| match cell.replace(['\t', '\n', '\r'], " ") {
            cell if cell.contains('"') => format!("\"{}\"", cell.replace('"', "\"\"")),
            cell => cell,
        };
        text.extend([&row.iter().map(field).collect::<Vec<_>>().join("\t"), "\n"]);
    }
    super::source::bound_exponents(&text)?;
    read_one_way(&text, b"\t", hints).map(imported)
}

fn imported((table, notes): Found) -> Imported {
    Imported { game: table.into(), notes }
}

/// Where labels hold spaces themselves, only the wider gaps part the cells.
fn read_spaced(text: &str, hints: Hints) -> Result<Found> {
    read_one_way(text, b" ", hints).or_else(|cause| {
        let cells =
            |line: &str| line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\t");
        let tabbed = text.lines().map(cells).collect::<Vec<_>>().join("\n");
        let found = read_one_way(&tabbed, b"\t", hints).ok();
        found.filter(|(table, _)| names::hold_no_payoffs(table)).ok_or(cause)
    })
}

/// The table, if the separators and the kinds of cell allow just one. If none, the error that comes latest.
fn read_one_way(text: &str, separators: &[u8], mut hints: Hints) -> Result<Found> {
    if text.starts_with(AS_WRITTEN) {
        (hints.labels, hints.layout) = (hints.labels.or(Some(Labels::Both)), hints.layout.or(Some(Layout::OneTable)));
        hints.cells = hints.cells.or((!text.contains(")\"")).then_some(Cells::Numbers));
    }
    let mut found: Option<Found> = None;
    let mut latest: Option<Failure> = None;
    for &separator in separators {
        let (text, left_out) = comments::strip(Sheet { text, separator });
        let sheet = Sheet { text: &text, separator };
        let readings = match Frame::find(sheet, hints) {
            Ok(frame) => {
                frame.kinds(sheet, hints).map(|kind| body::read(sheet, &frame, kind, hints, &left_out)).collect()
            }
            Err(cause) => vec![Err(Failure { cause, cells_read: 0 })],
        };
        for reading in readings {
            match (reading, &found) {
                (Ok((table, _)), Some((other, _))) if table.difference(other).is_some() => {
                    return Err(ambiguity(sheet));
                }
                (Ok(reading), _) => found = found.or(Some(reading)),
                (Err(failure), _) if latest.as_ref().is_some_and(|it| it.cells_read >= failure.cells_read) => {}
                (Err(failure), _) => latest = Some(failure),
            }
        }
    }
    // A reading that is only in doubt still stands against one that is not.
    match (found, latest) {
        (Some(_), Some(failure)) if failure.is_doubt() => Err(failure.cause),
        (Some(found), _) => Ok(found),
        (None, latest) => Err(latest.map_or_else(frame::no_payoffs, |failure| failure.cause)),
    }
}

/// Two readings differ only over commas between digits, so this shows the last of those.
fn ambiguity(sheet: Sheet) -> Error {
    let pieces = sheet.text.rsplit(|letter: char| letter.is_whitespace() || matches!(letter, ';' | '|' | '"'));
    let example = pieces.into_iter().find(|piece| cell::is_comma_decimal(piece)).unwrap_or(sheet.text);
    let line = super::source::line_at(sheet.text, super::source::offset_in(sheet.text, example));
    invalid!(
        "line {line}: {} could be two payoffs or one decimal: say which with --cells pairs or --cells decimal-commas, \
         or write pairs as (1, 5) and decimals as 1.5",
        quote(example)
    )
}
