//! What the widths of the gaps say in a table that was typed: where a label of several words ends, and which columns
//! belong together.

use super::records::{Cell, Record, records};
use super::separator::sample;
use crate::import::table::cell::{is_numeric, is_word};
use crate::import::table::names::stem;

pub struct Alignment {
    /// Whether each row's label runs up to its first wide gap.
    has_long_labels: bool,
    /// The cells of the last row of payoffs.
    width: usize,
}

/// The runs of cells that single spaces part.
fn pieces<'a, 'b>(cells: &'a [Cell<'b>]) -> impl Iterator<Item = &'a [Cell<'b>]> + Clone {
    cells.chunk_by(|_, next| next.gap < 2)
}

fn joined<'a>(piece: &[Cell]) -> Cell<'a> {
    Cell { text: piece.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(" ").into(), gap: piece[0].gap }
}

/// Whether a row has only words, or labels such as `Column 1` between wide gaps.
fn is_text(cells: &[Cell]) -> bool {
    let are_labels = pieces(cells).count() > 1 && pieces(cells).all(|piece| is_word(&piece[0].text));
    are_labels || !cells.iter().any(|cell| is_numeric(&cell.text))
}

impl Alignment {
    pub fn of(text: &str) -> Self {
        let rows = records(sample(text), b' ').map(|record| record.cells);
        let rows: Vec<_> = rows.filter(|cells| !is_text(cells) && cells[0].text != "#").collect();
        // The first of several rows may be numbers that name the columns.
        let rows = &rows[usize::from(rows.len() > 2)..];
        let heads: Vec<&[Cell]> = rows.iter().filter_map(|cells| pieces(cells).next()).collect();
        let labels: Vec<Cell> = heads.iter().map(|head| joined(head)).collect();
        // `Row 1` and `Row 2` have swallowed no payoff, as `Up -1` would have.
        let has_long_labels = rows.iter().zip(&heads).zip(&labels).all(|((cells, head), label)| {
            is_word(&head[0].text) && head.len() < cells.len() && stem(&label.text) == stem(&labels[0].text)
        });
        let swallowed = heads.last().filter(|_| has_long_labels).map_or(0, |head| head.len() - 1);
        Self { has_long_labels, width: rows.last().map_or(0, Vec::len) - swallowed }
    }

    pub fn join_labels(&self, Record { cells, .. }: &mut Record) {
        let Some(first) = cells.first().filter(|first| first.text != "#") else { return };
        if is_text(cells) {
            // Wide gaps part the words, unless single spaces give a label for each column, or for each two.
            let is_full = |count: usize| count == self.width || count + 1 == self.width;
            let is_half = [self.width / 2, self.width.div_ceil(2)].contains(&cells.len());
            let count = pieces(cells).count();
            if (count > 1 && is_full(count) && self.has_long_labels) || !(is_full(cells.len()) || is_half) {
                *cells = pieces(cells).map(joined).collect();
            }
        } else if self.has_long_labels && is_word(&first.text) {
            let length = pieces(cells).next().map_or(1, <[_]>::len);
            let label = joined(&cells[..length]);
            cells.splice(..length, [label]);
        }
    }
}

/// The size of the groups of payoffs, if just the gaps after every two, or the one in the middle, are wider than all
/// the others.
pub fn groups(text: &str, separator: u8) -> Option<usize> {
    let payoffs = |record: Record<'_>| {
        let cells = record.cells.into_iter().filter(|cell| is_numeric(&cell.text));
        Some(cells.map(|cell| [cell.gap, cell.text.chars().count()]).collect::<Vec<_>>()).filter(|row| row.len() > 1)
    };
    let rows: Vec<Vec<[usize; 2]>> = records(sample(text), separator).filter_map(payoffs).collect();
    let columns = rows.last()?.len() / 2 * 2;
    let rows = rows.iter().filter_map(|row| row.get(row.len().checked_sub(columns)?..));
    // Cells that are padded to one width, on either side, leave uneven gaps by chance.
    let is_padded = |side: usize| {
        let step = |two: &[[usize; 2]]| two[1][0] + two[side][1];
        rows.clone().all(|row| row.windows(2).all(|two| step(two) == step(row)))
    };
    let parts_groups = |&size: &usize| {
        let gaps = |is_wide| {
            rows.clone()
                .flat_map(move |row| (1..columns).filter(move |at| (at % size == 0) == is_wide).map(|at| row[at][0]))
        };
        gaps(true).min() > gaps(false).max()
    };
    let may_be_typed = b" ,;".contains(&separator) && columns > 3 && !is_padded(0) && !is_padded(1);
    [2, columns / 2].into_iter().filter(|_| may_be_typed).find(parts_groups)
}
