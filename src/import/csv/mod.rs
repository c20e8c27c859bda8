//! Payoff tables as spreadsheets save them and people type them.
//!
//! The separator, the place of the labels and the kind of cell are all worked out from the text.
//! Where that leaves two different games, the table is refused, and [`Hints`] settle it.

mod body;
mod cell;
mod layout;
mod rows;
mod separator;

use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::Rules;
use crate::kernel::game::table::Table;
use body::Failure;
use layout::Layout;
use rows::Sheet;

/// What the cells of a CSV table hold, where `1,5` could be either.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cells {
    /// Both players' payoffs: `1,5` is 1 for the row player and 5 for the column player.
    Pairs,
    /// The row player's payoff in a zero-sum game: `1,5` is one and a half.
    DecimalCommas,
}

/// Which strategies a CSV table names, where the names look like payoffs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// The first cell of each row names that row.
    Rows,
    /// The first row names the columns.
    Columns,
    /// The first row and the first column both hold names.
    Both,
}

/// What the user has said about the table.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hints {
    pub cells: Option<Cells>,
    pub labels: Option<Labels>,
}

pub fn read(text: &str, hints: Hints) -> Result<Table> {
    let candidates = separator::candidates(text);
    let outcome = read_one_way(text, &candidates.likeliest, hints);
    match outcome {
        Err(Error::Invalid(_)) if candidates.spaces_fit_better => read_one_way(text, b" ", hints),
        _ => outcome,
    }
}

/// The table, if the separators and the kinds of cell allow just one. If none, the error that comes latest.
fn read_one_way(text: &str, separators: &[u8], hints: Hints) -> Result<Table> {
    let mut found: Option<Table> = None;
    let mut latest: Option<Failure> = None;
    for &separator in separators {
        let sheet = Sheet { text, separator };
        let readings = match Layout::find(sheet, hints.labels) {
            Ok(layout) => {
                layout.kinds(sheet, hints.cells).map(|kind| body::read(sheet, &layout, kind, hints)).collect()
            }
            Err(cause) => vec![Err(Failure { cause, cells_read: 0 })],
        };
        for reading in readings {
            match (reading, &found) {
                (Ok(table), Some(other)) if table.difference(other).is_some() => return Err(ambiguity(sheet)),
                (Ok(table), _) => found = found.or(Some(table)),
                (Err(failure), _) if latest.as_ref().is_some_and(|it| it.cells_read >= failure.cells_read) => {}
                (Err(failure), _) => latest = Some(failure),
            }
        }
    }
    found.ok_or_else(|| latest.map_or_else(layout::no_payoffs, |failure| failure.cause))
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
