//! Where the title, the labels and the payoffs of one matrix stand, judged from the first rows.

use super::cell::{arity, count_from, is_number, is_word};
use super::grid::{Grid, Row};
use super::hints::{Hints, Labels, Layout};
use super::names;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::message::Place;

/// The rows in which the payoffs must start.
const MAX_ROWS_ABOVE: usize = 200;

pub struct Frame<'a> {
    pub title: &'a str,
    /// The row that names the columns.
    pub header: Option<Row<'a>>,
    /// The index of the first row of payoffs.
    pub body: usize,
    /// The cells of a row before its first payoff.
    pub margin: usize,
    pub row_labels: RowLabels,
    /// Whether the labels of the columns look like payoffs, and only the corner suggests that they are not.
    pub header_in_doubt: bool,
    /// Whether there is one label for every two columns, as under merged cells.
    pub header_spans_pairs: bool,
}

/// What the cell just before a row's first payoff holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowLabels {
    None,
    /// Labels, known as such only by being words.
    Words,
    /// Labels, whatever they look like.
    Any,
}

/// As much of a row as its part in the frame depends on.
struct Outline<'a> {
    index: usize,
    row: Row<'a>,
    /// The empty cells at its start, all its cells, and the cells that hold something.
    indent: usize,
    width: usize,
    filled: usize,
    first: &'a str,
    starts_with_word: bool,
    has_numbers: bool,
}

impl<'a> Outline<'a> {
    fn of((index, row): (usize, Row<'a>)) -> Self {
        let (indent, width, filled) = (row.indent(), row.width(), row.filled().count());
        let (first, has_numbers) = (row.cell(indent), row.has_numbers());
        Self { index, row, indent, width, filled, first, starts_with_word: is_word(first), has_numbers }
    }

    /// A line such as `Exported,2024-05-01`.
    fn could_be_note(&self) -> bool {
        !self.has_numbers || (self.starts_with_word && self.filled <= 2) || self.filled == 1
    }

    /// Whether this row of words has a label for every two payoffs of the row below.
    fn spans_pairs(&self, below: &Self, is_adjacent: bool) -> bool {
        let (pairs, has_label) = (below.filled / 2, below.filled % 2 == 1);
        let has_corner = has_label && self.indent == below.indent;
        // Above an empty line, words with a comma between them are a title.
        (is_adjacent || self.filled < self.width - below.indent.min(self.width))
            && pairs > 1
            && (has_label || !below.starts_with_word)
            && (self.filled == pairs || (has_corner && self.filled == pairs + 1))
    }

    /// A corner such as `Row\Column`.
    fn starts_with_corner(&self) -> bool {
        self.first.contains('\\')
    }

    /// Whether this row of numbers starts with the corner between two sets of labels.
    fn has_corner(&self, below: &Self) -> bool {
        self.width == below.width
            && (self.indent > below.indent
                || self.starts_with_corner()
                || (self.starts_with_word && self.indent == below.indent && !below.starts_with_word))
    }

    /// Whether this row counts the columns, as pandas prints it, and cannot be a row like the one below.
    fn counts_columns(&self, below: &Self) -> bool {
        let last = below.row.cell(below.width - 1);
        let has_index = self.width + 1 == below.width && (below.starts_with_word || below.first == "0");
        let is_above_pairs = self.width == below.width && arity(last).is_some() && !is_number(last);
        self.width > 1 && (has_index || is_above_pairs) && count_from(0, self.row.cells())
    }
}

impl<'a> Frame<'a> {
    pub fn find(grid: &'a Grid, hints: Hints) -> Result<Self> {
        let (head, labels, is_spaced) = (head(grid), hints.labels, grid.is_parted_by(b" "));
        let (mut above, rest) = head.split_at(rows_of_text(&head));
        let first = rest.first().ok_or_else(|| invalid!("the table is empty: no row at its top holds a number"))?;
        // Below merged headings, a second row may say whose payoff each column holds.
        if let [.., upper, _] = above
            && hints.layout == Some(Layout::PairedColumns)
            && upper.spans_pairs(first, false)
        {
            above = &above[..above.len() - 1];
        }
        let is_adjacent = !first.row.follows_gap && (!is_spaced || first.starts_with_word);
        let header_spans_pairs =
            above.last().is_some_and(|last| last.spans_pairs(first, is_adjacent || hints.has_two_tables()));
        let words = match above.last() {
            Some(last) if header_spans_pairs || names_columns(last, rest, is_spaced, labels)? => Some(last),
            _ => None,
        };
        let is_counted = rest.get(1).is_some_and(|second| first.counts_columns(second));
        let wants_header = labels.map(|labels| matches!(labels, Labels::Columns | Labels::Both));
        let (header, body) = match (words, rest.get(1)) {
            (None, Some(next)) if wants_header.unwrap_or(is_counted || first.has_corner(next)) => (Some(first), next),
            _ => (words, first),
        };
        if let (Some(header), [.., upper, _]) = (words, above) {
            refuse_second_header(upper, header)?;
        }
        let (margin, row_labels) = match (labels, header) {
            _ if header_spans_pairs && body.filled % 2 == 0 => (body.indent, RowLabels::None),
            _ if header_spans_pairs => (body.indent + 1, RowLabels::Any),
            (Some(Labels::Rows | Labels::Both), _) => (body.indent + 1, RowLabels::Any),
            (Some(_), _) => (body.indent, RowLabels::None),
            (_, Some(header)) if is_counted && header.width == body.width => (body.indent, RowLabels::None),
            (_, Some(header)) if header.width == body.width && header.indent > body.indent => {
                (header.indent, RowLabels::Any)
            }
            (_, Some(header)) if header.starts_with_corner() || header.has_numbers => {
                (header.indent + 1, RowLabels::Any)
            }
            (_, Some(header)) if header.width < body.width && !body.starts_with_word => {
                (body.indent + 1, RowLabels::Any)
            }
            _ if body.starts_with_word => (body.indent + 1, RowLabels::Words),
            _ => (header.map_or(body.indent, |header| header.indent.min(body.indent)), RowLabels::None),
        };
        Ok(Self {
            title: above.first().filter(|top| top.filled == 1 && top.indent <= body.indent).map_or("", |top| top.first),
            header: header.map(|header| header.row),
            body: body.index,
            margin,
            row_labels,
            header_spans_pairs,
            header_in_doubt: !is_counted && header.is_some_and(|it| it.has_numbers && !it.starts_with_corner()),
        })
    }
}

/// The rows down to the second that is sure to be more than a note.
fn head(grid: &Grid) -> Vec<Outline<'_>> {
    let mut is_open = [true; 2];
    let takes = |row: &Outline| {
        let takes = is_open[0];
        is_open = [is_open[1], is_open[1] && row.could_be_note()];
        takes
    };
    grid.rows().enumerate().take(MAX_ROWS_ABOVE + 1).map(Outline::of).take_while(takes).collect()
}

/// How many rows stand above the first row of numbers. A note may hold a number if a wider row of labels follows.
fn rows_of_text(head: &[Outline]) -> usize {
    let is_note_above = |note: &Outline, row: &Outline| {
        !note.has_numbers || (note.could_be_note() && note.width < row.width && row.filled > 1)
    };
    let ends_text = |&at: &usize| !head[at].has_numbers && head[..at].iter().all(|note| is_note_above(note, &head[at]));
    (0..head.len()).rfind(ends_text).map_or(0, |last| last + 1)
}

/// Whether the last row of text names the columns, or else is a title.
fn names_columns(text: &Outline, below: &[Outline], is_spaced: bool, labels: Option<Labels>) -> Result<bool> {
    let first = &below[0];
    if text.filled == 1 {
        return Ok(text.width == first.width && text.indent > first.indent && first.starts_with_word);
    }
    // R writes no cell for the corner, and pandas prints none above its numbering.
    let is_numbered = is_spaced && matches!(below, [a, b, ..] if a.first == "0" && b.first == "1");
    let has_label = first.starts_with_word || is_numbered || labels == Some(Labels::Both);
    let fits = text.width == first.width || (text.width + 1 == first.width && text.indent == first.indent && has_label);
    require!(
        fits || first.row.follows_gap,
        invalid!(
            "line {} has {} cells, but the labels on line {} have {}; a row's label goes before its payoffs, and a \
             title above an empty line",
            first.row.line,
            first.width,
            text.row.line,
            text.width
        )
        .placed(Place::line(first.row.line))
    );
    Ok(fits)
}

/// The lower of two full rows of words could be a row of the game, whose payoffs are missing.
fn refuse_second_header(upper: &Outline, lower: &Outline) -> Result<()> {
    let is_full = upper.filled > 1 && upper.indent + upper.filled == upper.width && upper.width == lower.width;
    let names_player = upper.indent > 0 && names::only(upper.row.cells()).is_some();
    let (above, line) = (upper.row.line, lower.row.line);
    require!(
        !is_full || names_player || upper.has_numbers || lower.row.follows_gap,
        invalid!("line {line} has no numbers, and line {above} already names the columns: keep one row of labels")
            .placed(Place::line(line))
    );
    Ok(())
}
