//! The cells of a table and their places, whatever they came from.

use std::collections::HashSet;

use super::cell::{arity, is_numeric, is_word, plain};
use crate::import::source::bound_exponents;
use crate::kernel::error::{Error, Result};
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};
use crate::kernel::message::Place;

#[derive(Debug, Clone)]
pub enum Origin {
    /// A text with this separator. A space stands for any run of spaces.
    Text(u8),
    /// A spreadsheet, with the column from 0 in which each of a row's cells stands.
    #[cfg_attr(not(feature = "spreadsheets"), expect(dead_code, reason = "only that reader makes one"))]
    Sheet(Vec<u32>),
}

/// The rows that hold something, without the empty cells at their ends.
pub struct Grid {
    origin: Origin,
    /// Each cell, and a line break after it.
    text: String,
    /// Where each cell starts in `text`, and where the next one will.
    starts: Vec<u32>,
    lines: Vec<Line>,
    has_gap: bool,
    /// The source's choices, for the line that says what was read.
    pub notes: Vec<String>,
    /// The two players' names, where the source gives them outside its cells.
    pub players: Vec<String>,
    /// The size of the groups that rules or wide gaps part the columns into.
    pub groups: Option<usize>,
    /// The line and cell of each formula that is drawn from its own column, and of each that is from its own row.
    pub summaries: [HashSet<(usize, usize)>; 2],
}

struct Line {
    number: u32,
    cells: std::ops::Range<u32>,
    follows_gap: bool,
    may_be_comment: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The line of a text or the row of a sheet, from 1.
    pub line: usize,
    /// Whether an empty line, a rule or a comment parts it from the row above.
    pub follows_gap: bool,
    text: &'a str,
    starts: &'a [u32],
}

impl Grid {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            text: String::new(),
            starts: vec![0],
            lines: Vec::new(),
            has_gap: false,
            notes: Vec::new(),
            players: Vec::new(),
            groups: None,
            summaries: Default::default(),
        }
    }

    /// Adds a row. One without cells is a gap. In a row that `is_quoted`, a `#` starts no comment.
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>, is_quoted: bool) -> Result<()> {
        let first = self.starts.len() - 1;
        let mut end = first;
        for cell in cells {
            let cell = cell.as_ref();
            self.text.extend([&plain(cell), "\n"]);
            // A sheet's shared strings and LaTeX's wide cells can be far larger than their file.
            at_most(self.text.len(), 2 * MAX_FILE_BYTES, "bytes in the cells of a table")?;
            self.starts.push(self.text.len() as u32);
            end = if cell.is_empty() { end } else { self.starts.len() - 1 };
        }
        let row = Row { line, follows_gap: false, text: &self.text, starts: &self.starts[first..=end] };
        let is_markdown = self.is_parted_by(b"|");
        let is_rule = |cell: &str| {
            cell.contains(if is_markdown { "-" } else { "--" }) && cell.bytes().all(|byte| b"-:+=".contains(&byte))
        };
        if row.cells().all(|cell| cell.is_empty() || is_rule(cell)) || row.cell(0).starts_with("```") {
            self.has_gap = true;
            end = first;
        } else {
            let is_hash = row.cell(0) == "#" && (row.width() == 1 || self.is_parted_by(b" "));
            let may_be_comment = !is_quoted && (is_hash || row.cell(0).starts_with("# "));
            let (cells, follows_gap) = (first as u32..end as u32, std::mem::take(&mut self.has_gap));
            self.lines.push(Line { number: line as u32, cells, follows_gap, may_be_comment });
        }
        self.starts.truncate(end + 1);
        self.text.truncate(self.starts[end] as usize);
        Ok(())
    }

    /// Drops the comments, which start with `# `. Labels may start so too: `# of guards` in a corner, or `# 1`, `# 2`.
    pub(super) fn finish(&mut self) -> Result<()> {
        bound_exponents(&self.text)?;
        let is_plain = |at: &usize| !self.lines[*at].may_be_comment;
        let Some(first) = (0..self.height()).filter(is_plain).find(|&at| self.row(at).has_numbers()) else {
            return Ok(());
        };
        let has_header = (0..first).filter(is_plain).any(|at| self.row(at).width() > 1);
        let is_spaced = self.is_parted_by(b" ");
        // Markdown's headings look like comments.
        let has_captions = self.is_parted_by(b"|") && self.row(first).cells().next_back().and_then(arity) > Some(2);
        let (mut lines, mut struck, mut has_gap) = (Vec::new(), Vec::new(), false);
        for (at, line) in self.lines.iter().enumerate() {
            let (row, below) = (self.row(at), self.row(first));
            let cells = || row.cells().map(|cell| cell.strip_prefix("# ").unwrap_or(cell).trim_start());
            let names_columns = || {
                let has_corner = cells().next().is_some_and(is_word) && !is_word(below.cell(0));
                let fits = row.width() > 1 && row.width() == below.width();
                !has_header && !is_spaced && fits && (has_corner || !cells().any(is_numeric))
            };
            has_gap |= line.follows_gap;
            let is_caption = has_captions && row.filled().all(is_word);
            if !line.may_be_comment || is_caption || (at + 1 == first && names_columns()) {
                lines.push(Line { follows_gap: std::mem::take(&mut has_gap), cells: line.cells.clone(), ..*line });
            } else if row.width() > 1 + usize::from(is_spaced) && cells().any(is_numeric) {
                struck.push(row.line);
            } else {
                has_gap = true;
            }
        }
        self.lines = lines;
        match struck[..] {
            [] => {}
            [line] => self.notes.push(format!("line {line} is a comment")),
            [line, ref rest @ ..] => self.notes.push(format!("line {line} and {} more are comments", rest.len())),
        }
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn row(&self, at: usize) -> Row<'_> {
        let Line { number, ref cells, follows_gap, .. } = self.lines[at];
        let starts = &self.starts[cells.start as usize..=cells.end as usize];
        Row { line: number as usize, follows_gap, text: &self.text, starts }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.height()).map(|at| self.row(at))
    }

    pub fn is_parted_by(&self, separators: &[u8]) -> bool {
        matches!(self.origin, Origin::Text(separator) if separators.contains(&separator))
    }

    /// Whether any cell has this character, which is quicker to ask of all than of each.
    pub fn has(&self, letter: char) -> bool {
        self.text.contains(letter)
    }

    /// Puts the place of a cell, counted from 0, before the cause.
    #[cold]
    pub fn locate(&self, line: usize, cell: usize, cause: Error) -> Error {
        let Origin::Sheet(columns) = &self.origin else {
            return cause.on(Place { cell: Some(cell + 1), ..Place::line(line) });
        };
        let column = columns.get(cell).copied().or(columns.last().map(|last| last + 1)).unwrap_or(0);
        super::formula::locate((line as u32 - 1, column), cause)
    }
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.starts.len() - 1
    }

    /// Past the end of the row, the cells are empty.
    #[inline]
    pub fn cell(self, at: usize) -> &'a str {
        self.starts.get(at + 1).map_or("", |&next| &self.text[self.starts[at] as usize..next as usize - 1])
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        (0..self.width()).map(move |at| self.cell(at))
    }

    pub fn filled(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The empty cells at its start.
    pub fn indent(self) -> usize {
        self.cells().take_while(|cell| cell.is_empty()).count()
    }

    pub fn has_numbers(self) -> bool {
        self.cells().any(is_numeric)
    }
}
