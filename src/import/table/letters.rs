//! Formulas in a letter that is not the parameter. They look like words, so a row or a column of them could be taken for
//! labels or a note, and the rest for the whole game.

use super::block::{Block, COLUMNS, ROWS};
use super::cell::{Placed, is_numeric, parts};
use super::frame::RowLabels;
use super::grid::{Grid, Row};
use super::hints::Labels;
use crate::import::parameter::{needs_range, undeclared};
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::message::say;
use crate::request::hints::LABELS;

/// The error for cells that could all be payoffs, if some are formulas in one letter.
fn suspect<'a>(grid: &Grid, cells: impl Iterator<Item = Placed<'a>>) -> Option<Error> {
    let mut words = cells.filter(|(_, cell)| !is_numeric(cell)).peekable();
    let ((line, place), first) = words.next()?;
    let letter = undeclared(first)?;
    // One `A` or `alpha` is far likelier a name.
    let is_name =
        first == letter && words.peek().is_none() && (letter.chars().count() > 1 || letter != letter.to_lowercase());
    let agree = words.all(|(_, cell)| undeclared(cell) == Some(letter));
    (agree && !is_name).then(|| grid.locate(line, place, needs_range(&quote(first), letter)))
}

fn from(row: Row<'_>, start: usize) -> impl Iterator<Item = Placed<'_>> {
    (start..row.width()).map(move |at| ((row.line, at), row.cell(at)))
}

/// Refuses a matrix whose labels or notes could be a further row or column of payoffs.
pub fn ask(block: &Block) -> Result<()> {
    let (grid, frame) = (block.grid, &block.frame);
    let has = [ROWS, COLUMNS].map(|axis| !block.labels[axis].is_empty());
    // A corner that is empty, or that names the players, is no payoff and no strategy.
    let has_corner = has == [true; 2] && (block.corner.is_empty() || block.corner.contains('\\'));
    let told = |axis: usize| {
        matches!(
            (axis, block.hints.labels),
            (_, Some(Labels::Both)) | (ROWS, Some(Labels::Rows)) | (COLUMNS, Some(Labels::Columns))
        )
    };
    let name = Labels::NAMES.iter().find(|(_, it)| *it == Labels::of(has[ROWS], has[COLUMNS])).map_or("", |it| it.0);
    let or_label = |cause: Error| cause.and(say!["; or if it is a label, say ", LABELS.of(name)]);
    let texts = grid.rows().take(frame.body).chain(block.captions.iter().map(|&(_, row)| row));
    for row in texts.filter(|row| row.width() == block.rows[0].width()) {
        let Some(cause) = suspect(grid, from(row, frame.margin)) else { continue };
        match frame.header.is_some_and(|header| header.cells().eq(row.cells())) {
            true if has_corner || told(COLUMNS) => {}
            true => return Err(or_label(cause)),
            false => return Err(cause.and("; or if this row is a note, start it with \"# \"")),
        }
    }
    if frame.row_labels == RowLabels::None || told(ROWS) {
        return Ok(());
    }
    let labels = || block.rows.iter().map(|row| ((row.line, frame.margin - 1), row.cell(frame.margin - 1)));
    // Where spaces part the cells, a label may have swallowed the formula after it.
    let last_words = labels().map(|(place, label)| (place, label.rsplit_once(' ').map_or("-", |(_, last)| last)));
    let swallowed = || grid.is_parted_by(b" ").then(|| suspect(grid, last_words)).flatten();
    let cause = (!has_corner).then(|| suspect(grid, labels())).flatten().or_else(swallowed);
    cause.map_or(Ok(()), |cause| Err(or_label(cause)))
}

/// Refuses a column that a list of profiles would not take for payoffs, if it could be some.
pub fn refuse_column(grid: &Grid, rows: &[Row], at: usize) -> Result<()> {
    suspect(grid, rows.iter().map(|row| ((row.line, at), row.cell(at)))).map_or(Ok(()), Err)
}

/// Refuses a cell such as `(q, 1, 0)` among matrices, where any word may be a label or a caption.
pub fn refuse_tuples(grid: &Grid, players: usize) -> Result<()> {
    let is_tuple = |cell: &str| cell.contains(char::is_alphabetic) && parts(cell).is_some_and(|it| it.len() == players);
    let mut tuples = grid.rows().flat_map(|row| from(row, 0)).filter(|(_, cell)| is_tuple(cell));
    tuples.find_map(|cell| suspect(grid, std::iter::once(cell))).map_or(Ok(()), Err)
}
