//! The rows of a sheet, as trimmed cells.

use std::borrow::Cow;
use std::ops::ControlFlow;

use csv::{ReaderBuilder, StringRecord};

use super::cell::is_payoff;
use crate::import::source::line_at;
use crate::kernel::error::Error;

/// The most pieces that separators may cut a bracketed cell into, as in `(1, 0, 0, 2)`.
const MAX_PIECES: usize = 16;

/// A text, and the separator to read it with. A space stands for any run of spaces.
#[derive(Debug, Clone, Copy)]
pub struct Sheet<'a> {
    pub text: &'a str,
    pub separator: u8,
}

/// A row that is not blank, without the empty cells at its end.
pub struct Row<'a> {
    /// The byte of the text at which it starts.
    pub offset: usize,
    /// The byte at which its line break starts.
    pub end: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Sheet<'_> {
    /// Visits the rows in turn, but for comments, code fences and ruled lines, until one breaks.
    pub fn each_row<B>(self, mut visit: impl FnMut(&Row) -> ControlFlow<B>) -> Option<B> {
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .from_reader(self.text.as_bytes());
        let mut record = StringRecord::new();
        loop {
            let rest = self.text.get(usize::try_from(reader.position().byte()).ok()?..)?;
            let offset = self.text.len() - rest.trim_start_matches(['\n', '\r']).len();
            // Reading cannot fail: the text is in memory, is UTF-8, and its rows may differ in length.
            if !reader.read_record(&mut record).ok()? {
                return None;
            }
            let end =
                self.text.get(..usize::try_from(reader.position().byte()).ok()?)?.trim_end_matches(['\n', '\r']).len();
            let row = Row { offset, end, cells: self.cells(&record) };
            if !row.is_decoration()
                && let ControlFlow::Break(result) = visit(&row)
            {
                return Some(result);
            }
        }
    }

    pub fn line(self, offset: usize) -> usize {
        line_at(self.text, offset)
    }

    /// Puts the line of the row at `offset`, and a cell of it counted from 0, before the cause.
    #[cold]
    pub fn locate(self, offset: usize, cell: usize, cause: Error) -> Error {
        cause.at(format_args!("line {}, cell {}", self.line(offset), cell + 1))
    }

    fn cells(self, record: &StringRecord) -> Vec<Cow<'_, str>> {
        let mut cells: Vec<Cow<str>> = Vec::with_capacity(record.len());
        let mut next = 0;
        while let Some(field) = record.get(next) {
            let cell = trim(field);
            let (cell, pieces) = match cell.as_bytes().first() {
                Some(b'(') => self.rejoin(record, next, ')'),
                Some(b'[') => self.rejoin(record, next, ']'),
                Some(b'"') => self.rejoin(record, next, '"'),
                _ => (Cow::Borrowed(cell), 1),
            };
            next += pieces;
            let cell = if cell.starts_with(['*', '$']) || !cell.is_ascii() { plain(cell) } else { cell };
            match cells.last_mut() {
                _ if self.separator != b' ' => cells.push(cell),
                _ if cell.is_empty() => {}
                // The spaces in `3, 4` and `5 , 1` part no cells.
                Some(last) if last.ends_with([',', ';']) => *last = format!("{last} {cell}").into(),
                Some(last) if cell.starts_with(',') || cell == ";" => *last = format!("{last}{cell}").into(),
                _ => cells.push(cell),
            }
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        cells
    }

    /// CSV knows neither brackets nor quotes after a space, so it cuts `(3, 1)` and ` "3,1"` in two.
    fn rejoin(self, record: &StringRecord, first: usize, closer: char) -> (Cow<'_, str>, usize) {
        let opening = trim(&record[first]);
        let closes = |at: &usize| record.get(*at).is_some_and(|piece| trim(piece).ends_with(closer));
        let last = if opening[1..].contains(closer) { None } else { (first + 1..first + MAX_PIECES).find(closes) };
        if last.is_none() && closer != '"' {
            return (Cow::Borrowed(opening), 1);
        }
        let pieces: Vec<&str> = (first..=last.unwrap_or(first)).map(|at| &record[at]).collect();
        let joined = pieces.join(&char::from(self.separator).to_string());
        let joined = trim(&joined);
        let unquoted = joined.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(joined);
        (Cow::Owned(unquoted.to_owned()), pieces.len())
    }
}

/// A payoff without the dashes that word processors put for a minus, and without Markdown's `**` or `$` around it.
fn plain(cell: Cow<'_, str>) -> Cow<'_, str> {
    let inside = ["**", "$"]
        .iter()
        .fold(&*cell, |cell, mark| cell.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)).unwrap_or(cell));
    let mut plain = String::with_capacity(inside.len());
    for letter in inside.chars() {
        let is_minus = "‐‑‒–—－".contains(letter) && !plain.ends_with(|last: char| last.is_ascii_digit());
        plain.push(if is_minus { '-' } else { letter });
    }
    if is_payoff(plain.trim_end_matches(',')) { plain.into() } else { cell }
}

#[inline]
fn trim(field: &str) -> &str {
    match field.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] => field,
        _ => field.trim(),
    }
}

impl Row<'_> {
    fn is_decoration(&self) -> bool {
        let Some(first) = self.cells.first() else { return true };
        let is_rule = |cell: &str| cell.contains("--") && cell.bytes().all(|byte| b"-:".contains(&byte));
        let is_comment = first == "#" || first.starts_with("# ") || first.starts_with("```");
        self.cells.iter().all(|cell| cell.is_empty() || is_rule(cell))
            || (self.offset == 0 && first.starts_with("sep="))
            || (is_comment && self.cells.len() == 1)
    }
}
