//! Where the title, the labels and the payoffs stand, judged from the first rows.

use std::ops::ControlFlow;

use super::cell::{Kind, is_comma_decimal, is_numeric, is_word};
use super::rows::{Row, Sheet};
use super::{Cells, Hints, Labels, Layout};
use crate::kernel::error::{Error, Result, invalid, require};

/// The rows in which the payoffs must start.
const MAX_ROWS_ABOVE: usize = 200;

#[derive(Debug)]
pub struct Frame {
    pub title: String,
    /// The offset of the row that names the columns.
    pub header: Option<usize>,
    /// The offset of the first row of payoffs.
    pub body: usize,
    /// The cells of a row before its first payoff, and all its cells.
    pub margin: usize,
    pub width: usize,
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
struct Outline {
    offset: usize,
    /// The empty cells at its start, all its cells, and the cells that hold something.
    indent: usize,
    width: usize,
    filled: usize,
    first: String,
    has_numbers: bool,
}

impl Outline {
    fn of(row: &Row) -> Self {
        let indent = row.cells.iter().take_while(|cell| cell.is_empty()).count();
        Self {
            offset: row.offset,
            indent,
            width: row.cells.len(),
            filled: row.cells.iter().filter(|cell| !cell.is_empty()).count(),
            first: row.cells[indent].to_string(),
            has_numbers: row.cells.iter().any(|cell| is_numeric(cell)),
        }
    }

    fn starts_with_word(&self) -> bool {
        is_word(&self.first)
    }

    /// A line such as `Exported,2024-05-01`.
    fn could_be_note(&self) -> bool {
        !self.has_numbers || (self.starts_with_word() && self.filled <= 2) || self.filled == 1
    }

    /// Whether this row of words has a label for every two payoffs of the row below.
    fn spans_pairs(&self, below: &Self, is_adjacent: bool) -> bool {
        let (pairs, has_label) = (below.filled / 2, below.filled % 2 == 1);
        let has_corner = has_label && self.indent == below.indent;
        // Above an empty line, words with a comma between them are a title.
        (is_adjacent || self.filled < self.width - below.indent.min(self.width))
            && pairs > 1
            && (has_label || !below.starts_with_word())
            && (self.filled == pairs || (has_corner && self.filled == pairs + 1))
    }

    /// A corner such as `Row\Column`.
    fn starts_with_corner(&self) -> bool {
        self.first.contains('\\')
    }
}

pub fn no_payoffs() -> Error {
    invalid!("the table is empty: no row at its top holds a number")
}

impl Frame {
    pub fn find(sheet: Sheet, hints: Hints) -> Result<Self> {
        let (head, labels) = (head(sheet), hints.labels);
        let (mut above, rest) = head.split_at(rows_of_text(&head));
        let first = rest.first().ok_or_else(no_payoffs)?;
        // Below merged headings, a second row may say whose payoff each column holds.
        if let [.., upper, _] = above
            && hints.layout == Some(Layout::PairedColumns)
            && upper.spans_pairs(first, false)
        {
            above = &above[..above.len() - 1];
        }
        let header_spans_pairs = above.last().is_some_and(|last| {
            let is_adjacent = sheet.line(last.offset) + 1 == sheet.line(first.offset);
            last.spans_pairs(first, is_adjacent && sheet.separator != b' ' || hints.has_two_tables())
                || (sheet.separator == b' ' && first.starts_with_word() && last.spans_pairs(first, is_adjacent))
        });
        let words = match above.last() {
            Some(last) if header_spans_pairs || names_columns(sheet, last, rest, labels)? => Some(last),
            _ => None,
        };
        let wants_header = labels.map(|labels| matches!(labels, Labels::Columns | Labels::Both));
        let (header, body) = match (words, rest.get(1)) {
            (None, Some(second)) if wants_header.unwrap_or_else(|| has_corner(first, second)) => (Some(first), second),
            _ => (words, first),
        };
        if let (Some(header), [.., upper, _]) = (words, above) {
            refuse_second_header(sheet, upper, header)?;
        }
        let (margin, row_labels) = match (labels, header) {
            _ if header_spans_pairs && body.filled % 2 == 0 => (body.indent, RowLabels::None),
            _ if header_spans_pairs => (body.indent + 1, RowLabels::Any),
            (Some(Labels::Rows | Labels::Both), _) => (body.indent + 1, RowLabels::Any),
            (Some(_), _) => (body.indent, RowLabels::None),
            (_, Some(header)) if header.width == body.width && header.indent > body.indent => {
                (header.indent, RowLabels::Any)
            }
            (_, Some(header)) if header.starts_with_corner() || header.has_numbers => {
                (header.indent + 1, RowLabels::Any)
            }
            (_, Some(header)) if header.width < body.width && !body.starts_with_word() => {
                (body.indent + 1, RowLabels::Any)
            }
            _ if body.starts_with_word() => (body.indent + 1, RowLabels::Words),
            _ => (header.map_or(body.indent, |header| header.indent.min(body.indent)), RowLabels::None),
        };
        let title = above.first().filter(|top| top.filled == 1 && top.indent <= body.indent);
        Ok(Self {
            title: title.map(|top| top.first.clone()).unwrap_or_default(),
            header: header.map(|header| header.offset),
            body: body.offset,
            margin,
            width: body.width,
            row_labels,
            header_spans_pairs,
            header_in_doubt: labels.is_none() && header.is_some_and(|it| it.has_numbers && !it.starts_with_corner()),
        })
    }

    /// The kinds of cell that the table could have, going by its first payoff.
    pub fn kinds(&self, sheet: Sheet, hints: Hints) -> impl Iterator<Item = Kind> {
        let first = sheet.each_row(|row| match row.offset == self.body {
            true => ControlFlow::Break(row.cells.get(self.margin).map(ToString::to_string).unwrap_or_default()),
            false => ControlFlow::Continue(()),
        });
        let first = first.unwrap_or_default();
        let may_have_commas = sheet.separator != b',' && sheet.text[self.body..].contains(',');
        let kinds: &[Kind] = match hints.cells {
            Some(Cells::Numbers) => &[Kind::Points],
            Some(Cells::Pairs) => &[Kind::Pairs],
            Some(Cells::DecimalCommas) => &[Kind::Commas],
            None if may_have_commas && hints.has_two_tables() => &[Kind::Commas, Kind::Points],
            None if may_have_commas && is_comma_decimal(&first) => &[Kind::Commas, Kind::Pairs],
            None if Kind::Pairs.fits(&first) => &[Kind::Pairs],
            None if may_have_commas => &[Kind::Commas, Kind::Points],
            None => &[Kind::Points],
        };
        kinds.iter().copied()
    }
}

/// The rows down to the second that is sure to be more than a note.
fn head(sheet: Sheet) -> Vec<Outline> {
    let mut head: Vec<Outline> = Vec::new();
    sheet.each_row(|row| {
        let enough = head.last().is_some_and(|last| !last.could_be_note()) || head.len() == MAX_ROWS_ABOVE;
        head.push(Outline::of(row));
        if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    head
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
fn names_columns(sheet: Sheet, text: &Outline, below: &[Outline], labels: Option<Labels>) -> Result<bool> {
    let first = &below[0];
    if text.filled == 1 {
        return Ok(text.width == first.width && text.indent > first.indent && first.starts_with_word());
    }
    // R writes no cell for the corner, and pandas prints none above its numbering.
    let is_numbered = sheet.separator == b' ' && matches!(below, [a, b, ..] if a.first == "0" && b.first == "1");
    let has_label = first.starts_with_word() || is_numbered || labels == Some(Labels::Both);
    let fits = text.width == first.width || (text.width + 1 == first.width && text.indent == first.indent && has_label);
    let (line, next) = (sheet.line(text.offset), sheet.line(first.offset));
    require!(
        fits || next > line + 1,
        invalid!(
            "line {next} has {} cells, but the labels on line {line} have {}; a row's label goes before its payoffs, and a title above an empty line",
            first.width,
            text.width
        )
    );
    Ok(fits)
}

/// Whether the first of two rows with numbers starts with the corner between two sets of labels.
fn has_corner(first: &Outline, second: &Outline) -> bool {
    first.width == second.width
        && (first.indent > second.indent
            || first.starts_with_corner()
            || (first.starts_with_word() && first.indent == second.indent && !second.starts_with_word()))
}

/// The lower of two full rows of words could be a row of the game, whose payoffs are missing.
fn refuse_second_header(sheet: Sheet, upper: &Outline, lower: &Outline) -> Result<()> {
    let is_full = upper.filled > 1 && upper.indent + upper.filled == upper.width && upper.width == lower.width;
    let (above, line) = (sheet.line(upper.offset), sheet.line(lower.offset));
    require!(
        !is_full || upper.has_numbers || line > above + 1,
        invalid!("line {line} has no numbers, and line {above} already names the columns: keep one row of labels")
    );
    Ok(())
}
