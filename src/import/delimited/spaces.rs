//! What the widths of the gaps say in a table that was typed: where a label of several words ends, and which columns
//! belong together.

use super::records::{Cell, Record, records};
use super::separator::sample;
use crate::import::parameter;
use crate::import::table::cell::{is_numeric, is_word};
use crate::import::table::names::stem;
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::message::Place;

pub struct Alignment {
    /// The line of a title, whose spaces part nothing.
    title: Option<usize>,
    /// Whether each row's label runs up to its first wide gap, and if so, any `Row` that they have before a number.
    long_labels: Option<Option<String>>,
    /// The cells of the last row of payoffs, and whether the first of those is a label.
    width: usize,
    is_labelled: bool,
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

/// The cells before a row's first wide gap, if they could be its label. Only the last of them may be a number.
fn head<'a, 'b>(cells: &'a [Cell<'b>]) -> Option<&'a [Cell<'b>]> {
    let is_label = |head: &&[Cell]| head[..(head.len() - 1).max(1)].iter().all(|cell| is_word(&cell.text));
    pieces(cells).next().filter(|head| head.len() < cells.len()).filter(is_label)
}

fn stem_of(head: &[Cell]) -> Option<String> {
    stem(&joined(head).text).map(Into::into)
}

/// Whether the first line is a phrase such as `Week 3`, which a gap or a row of labels parts from the payoffs.
fn is_title(records: &[Record]) -> bool {
    let [top, next, rest @ ..] = records else { return false };
    let last = rest.last().unwrap_or(next);
    // A sentence may speak of the parameter.
    let is_sentence = top.cells.iter().filter(|cell| is_word(&cell.text)).count() > 2;
    let is_number = |text: &str| is_numeric(text) && !(is_sentence && parameter::mentions(text));
    let numbers = top.cells.iter().filter(|cell| is_number(&cell.text)).count();
    let is_like_last = top.cells.len() == last.cells.len() && is_word(&last.cells[0].text);
    let has_gap = next.line > top.line + 1 && rest.first().is_none_or(|third| third.line == next.line + 1);
    let is_above_labels = is_text(&next.cells) || next.cells[0].text.contains('\\');
    let is_phrase = top.cells[0].gap == 0 && is_word(&top.cells[0].text) && pieces(&top.cells).count() == 1;
    is_phrase && (numbers == 0 || numbers == 1 && !is_like_last) && (has_gap || is_above_labels && !is_like_last)
}

impl Alignment {
    pub fn of(text: &str) -> Self {
        let mut all: Vec<Record> = records(sample(text), b' ').collect();
        all.retain(|record| record.cells.first().is_some_and(|first| first.text != "#"));
        let title = all.first().filter(|_| is_title(&all)).map(|top| top.line);
        let rows = all.into_iter().skip(usize::from(title.is_some())).map(|record| record.cells);
        let (texts, rows): (Vec<_>, Vec<_>) = rows.partition(|cells| is_text(cells));
        // The first of several rows may be numbers that name the columns.
        let rows = &rows[usize::from(rows.len() > 2)..];
        let stems: Vec<_> = rows.iter().map(|cells| head(cells).map(stem_of)).collect();
        // `Row 1` and `Row 2` have swallowed no payoff, as `Up -1` would have.
        let long_labels = match &stems[..] {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => first.clone(),
            _ => None,
        };
        let is_long = rows.iter().filter_map(|cells| head(cells)).any(|head| head.len() > 1);
        // Alone, `Up 3` is a label and a payoff.
        let is_alone = rows.len() == 1 && texts.iter().all(|cells| pieces(cells).count() == 1);
        let long_labels = long_labels.filter(|stem| is_long && (stem.is_none() || !is_alone));
        let last = rows.last().map_or(&[][..], Vec::as_slice);
        let swallowed = head(last).filter(|_| long_labels.is_some()).map_or(0, |head| head.len() - 1);
        let is_labelled = last.first().is_some_and(|first| is_word(&first.text));
        Self { title, long_labels, width: last.len() - swallowed, is_labelled }
    }

    pub fn join_labels(&self, Record { line, cells, .. }: &mut Record) {
        if cells.first().is_none_or(|first| first.text == "#") {
            return;
        }
        if self.title == Some(*line) {
            *cells = vec![joined(cells)];
        } else if is_text(cells) {
            // Wide gaps part the words, unless single spaces give a label for each column, or for each two.
            let is_full = |count: usize| count == self.width || count + 1 == self.width;
            let columns = self.width - usize::from(self.is_labelled);
            let is_half = columns.is_multiple_of(2) && [columns / 2, self.width.div_ceil(2)].contains(&cells.len());
            let count = pieces(cells).count();
            let fits_by_gaps = count > 1 && is_full(count) && self.long_labels.is_some();
            // Above rows that start with numbers, words that do not fit may be meant for all but a column of labels.
            if fits_by_gaps || ((count > 1 || self.is_labelled) && !is_full(cells.len()) && !is_half) {
                *cells = pieces(cells).map(joined).collect();
            }
        } else if let Some(head) = head(cells).filter(|head| self.long_labels == Some(stem_of(head))) {
            let (length, label) = (head.len(), joined(head));
            cells.splice(..length, [label]);
        }
    }
}

/// Refuses a table in which each row has a formula such as `2 q` between wider gaps, as it would gain a column.
pub fn refuse_cut_formulas(text: &str) -> Result<()> {
    let cut = |record: &Record| {
        let is_cut = |piece: &&[Cell]| piece.len() > 1 && parameter::is_formula(&joined(piece).text);
        let pieces = pieces(&record.cells);
        pieces.clone().find(is_cut).filter(|_| pieces.count() > 1).map(|piece| (record.line, joined(piece).text))
    };
    let rows = records(sample(text), b' ').filter(|record| record.cells.iter().any(|cell| is_numeric(&cell.text)));
    let rows: Vec<Record> = rows.collect();
    // The first of several may be a title.
    let cuts: Option<Vec<_>> = rows
        .iter()
        .enumerate()
        .filter(|(at, row)| *at > 0 || pieces(&row.cells).count() > 1)
        .map(|(_, row)| cut(row))
        .collect();
    let Some((line, formula)) = cuts.and_then(|cuts| cuts.into_iter().next()) else { return Ok(()) };
    let cause = invalid!(
        "{} could be one payoff or several: leave its spaces out, or part the cells with commas",
        quote(&formula)
    );
    Err(cause.on(Place::line(line)))
}

/// The size of the groups of payoffs, if just the gaps after every two, or the one in the middle, are wider than all
/// the others.
pub fn groups(text: &str, separator: u8) -> Option<usize> {
    if !b" ,;".contains(&separator) {
        return None;
    }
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
    let may_be_typed = columns > 3 && !is_padded(0) && !is_padded(1);
    [2, columns / 2].into_iter().filter(|_| may_be_typed).find(parts_groups)
}
