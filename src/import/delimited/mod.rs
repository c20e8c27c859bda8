//! Tables in plain text, whose cells a comma, a semicolon, a tab, a bar or spaces part.

mod margin;
mod records;
mod separator;
mod spaces;

pub use separator::resembles_table;

use super::imported::Imported;
use super::parameter;
use super::table::{self, Cells, Grid, Hints, Labels, Layout, Origin};
use crate::kernel::error::Result;
use records::records;
use spaces::Alignment;

/// A first line that settles every doubt about a table which has labels on both sides.
pub const AS_WRITTEN: &str = "# one table with labels";

pub fn grid(text: &str, hints: Hints) -> Result<Grid> {
    // Excel's own way to name the separator.
    match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator @ 0..0x80, b'\r' | b'\n', ..] => parted(&text[5..], *separator),
        // A web page aligns its text with no-break spaces. A single one may stand within a number.
        _ if text.contains("\u{a0}\u{a0}") => grid(&text.replace('\u{a0}', " "), hints),
        _ => match margin::with_tabs(text) {
            Some(text) => parted(&text, b'\t'),
            None => parted(text, separator::find(text, hints)?),
        },
    }
}

pub fn parted(text: &str, separator: u8) -> Result<Grid> {
    if separator == b' ' && parameter::is_named() {
        spaces::refuse_cut_formulas(text)?;
    }
    let mut grid = Grid::new(Origin::Text(separator));
    let alignment = (separator == b' ').then(|| Alignment::of(text));
    for mut record in records(text, separator) {
        alignment.iter().for_each(|alignment| alignment.join_labels(&mut record));
        grid.push(record.line, record.cells.iter().map(|cell| &cell.text), record.is_quoted)?;
    }
    grid.groups = spaces::groups(text, separator);
    Ok(grid)
}

pub fn read_as_written(text: &str, hints: Hints) -> Result<Imported> {
    let hints = Hints {
        labels: hints.labels.or(Some(Labels::Both)),
        layout: hints.layout.or(Some(Layout::OneTable)),
        cells: hints.cells.or((!text.contains(")\"")).then_some(Cells::Numbers)),
        ..hints
    };
    table::read(grid(text, hints)?, hints)
}
