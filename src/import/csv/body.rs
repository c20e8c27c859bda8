//! The labels and payoffs of a sheet whose frame and kind of cell are settled.

use std::ops::ControlFlow;

use super::cell::{Kind, is_numeric, is_word};
use super::frame::{Frame, RowLabels};
use super::grid::Grid;
use super::marks::Marks;
use super::rows::{Row, Sheet};
use super::{Found, Hints, Layout, names, strays, two_tables};
use crate::import::source::line_at;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::Rules;
use crate::kernel::game::table::Table;

const SAY_LABELS: &str = "if the first row and the first column hold labels, say --labels both";

/// Why one way to read the sheet fails, and how far it got.
pub struct Failure {
    pub cause: Error,
    pub cells_read: usize,
}

impl Failure {
    /// Whether this way gives a whole table, which may yet be another game.
    pub fn is_doubt(&self) -> bool {
        self.cells_read == usize::MAX
    }
}

/// `left_out` has the offsets of the rows that are commented out.
pub fn read(sheet: Sheet, frame: &Frame, kind: Kind, hints: Hints, left_out: &[usize]) -> Result<Found, Failure> {
    let grid = Grid {
        sheet,
        frame,
        offsets: Vec::new(),
        columns: frame.width.saturating_sub(frame.margin),
        row_labels: Vec::new(),
        column_labels: Vec::new(),
        payoffs: vec![Vec::new(); kind.lists()],
        breaks: Vec::new(),
        captions: Vec::new(),
    };
    let mut body = Body { grid, kind, hints, left_out, header: Vec::new(), marks: Marks::default(), last_end: 0 };
    let stop = sheet.each_row(|row| body.take(row).map_or_else(ControlFlow::Break, ControlFlow::Continue));
    let cells_read = body.grid.payoffs[0].len();
    stop.map_or_else(|| body.settle_labels(), Err).map_err(|cause| Failure { cause, cells_read })?;
    body.refuse_other_games().map_err(|cause| Failure { cause, cells_read: usize::MAX })?;
    body.finish().map_err(|cause| Failure { cause, cells_read })
}

struct Body<'a> {
    grid: Grid<'a>,
    kind: Kind,
    hints: Hints,
    left_out: &'a [usize],
    /// All the cells of the row that names the columns; later, those before the labels.
    header: Vec<String>,
    marks: Marks,
    /// Where the last row of payoffs ends.
    last_end: usize,
}

impl Body<'_> {
    fn take(&mut self, row: &Row) -> Result<()> {
        let (sheet, &Frame { header, body, margin, width, .. }) = (self.grid.sheet, self.grid.frame);
        let cells = || row.cells.iter().map(ToString::to_string).collect::<Vec<_>>();
        if header == Some(row.offset) {
            self.header = cells();
        }
        if row.offset < body {
            return Ok(());
        }
        let rows = self.grid.rows();
        let is_caption = rows > 0 && (!row.cells.iter().any(|cell| is_numeric(cell)) || self.repeats_header(row));
        if is_caption && self.hints.layout == Some(Layout::Stacked) {
            self.grid.captions.push((rows, cells()));
            return Ok(());
        }
        let at = |cell: usize| {
            move |cause: Error| match is_caption && rows > 1 {
                true => sheet.locate(
                    row.offset,
                    cell,
                    invalid!("{cause}; if the column player's matrix follows, say --layout stacked"),
                ),
                false => sheet.locate(row.offset, cell, cause),
            }
        };
        if rows > 0 && self.follows_gap(row) {
            self.grid.breaks.push(rows);
        }
        self.grid.offsets.push(row.offset);
        self.last_end = row.end;
        Table::cells_in(&[rows + 1, self.grid.columns]).map_err(at(0))?;
        self.take_margin(row).map_err(|(place, cause)| at(place)(cause))?;
        for (place, cell) in row.cells.iter().enumerate().take(width).skip(margin) {
            if let Err(cause) = self.kind.read(cell, &mut self.grid.payoffs) {
                return Err(at(place)(self.marks.explain(&row.cells[margin..], cell, cause)));
            }
            self.marks.see(self.kind, row, place);
        }
        let found = row.cells.len();
        require!(
            found == width,
            at(found.min(width))(invalid!("the row has {found} cells, but line {} has {width}", sheet.line(body)))
        );
        Ok(())
    }

    fn repeats_header(&self, row: &Row) -> bool {
        self.hints.layout == Some(Layout::Stacked) && row.cells.iter().eq(&self.header)
    }

    /// Whether more lines part this row from the last than those of rows that are commented out.
    fn follows_gap(&self, row: &Row) -> bool {
        let between = &self.grid.sheet.text[self.last_end..row.offset];
        let before = |offset: usize| self.left_out.partition_point(|&comment| comment < offset);
        line_at(between, between.len()) > 2 + before(row.offset) - before(self.last_end)
    }

    /// Before the payoffs stand a label, and before that at most the player's name.
    fn take_margin(&mut self, row: &Row) -> Result<(), (usize, Error)> {
        let &Frame { margin, row_labels, .. } = self.grid.frame;
        for (place, cell) in row.cells.iter().enumerate().take(margin) {
            let is_label = place + 1 == margin && row_labels != RowLabels::None;
            let fits = match row_labels {
                RowLabels::None => cell.is_empty(),
                RowLabels::Words if is_label => is_word(cell),
                RowLabels::Words => cell.is_empty(),
                RowLabels::Any => is_label || cell.is_empty() || is_word(cell),
            };
            require!(fits, (place, self.misplaced(cell, is_label)));
            if is_label {
                self.grid.row_labels.push(cell.to_string());
            }
        }
        Ok(())
    }

    fn misplaced(&self, cell: &str, is_label: bool) -> Error {
        let (shown, first) = (quote(cell), self.grid.sheet.line(self.grid.frame.body));
        match self.grid.row_labels.first().filter(|_| is_label) {
            Some(word) => invalid!(
                "this row starts with {shown}, but line {first} with the word {}; if each row starts with a label, say --labels rows",
                quote(word)
            ),
            None => invalid!("{shown} stands in a column that is empty on line {first}"),
        }
    }

    fn settle_labels(&mut self) -> Result<()> {
        let columns = self.grid.columns;
        self.grid.column_labels = match self.grid.frame.header_spans_pairs {
            true => {
                self.header.retain(|cell| !cell.is_empty());
                let labels = self.header.split_off(self.header.len().saturating_sub(columns / 2));
                labels.into_iter().flat_map(|label| [label, String::new()]).collect()
            }
            false => self.header.split_off(self.header.len().saturating_sub(columns)),
        };
        if self.hints.labels.is_none() {
            self.refuse_doubtful_header(&self.grid.column_labels)?;
        }
        Ok(())
    }

    fn refuse_other_games(&self) -> Result<()> {
        if self.hints.cells.is_none() {
            self.marks.refuse_doubt(&self.grid)?;
        }
        if self.hints.layout.is_none() {
            two_tables::refuse_doubt(&self.grid)?;
        }
        if self.hints.labels.is_none() {
            strays::refuse(&self.grid)?;
        }
        Ok(())
    }

    fn finish(self) -> Result<Found> {
        let Self { grid, hints, left_out, header, marks, .. } = self;
        let mut notes = Vec::from_iter(marks.note().filter(|_| hints.cells.is_none()));
        match left_out {
            [] => {}
            [offset] => notes.push(format!("line {} is a comment", grid.sheet.line(*offset))),
            [first, rest @ ..] => {
                notes.push(format!("line {} and {} more are comments", grid.sheet.line(*first), rest.len()))
            }
        }
        // What follows a single gap could be a second table, or the solution.
        if let (None, [row]) = (hints.layout, &grid.breaks[..]) {
            notes.push(format!("the table goes on after the gap above line {}", grid.sheet.line(grid.offsets[*row])));
        }
        let title = names::unguarded(&grid.frame.title);
        let mut table = match hints.layout {
            None | Some(Layout::OneTable) => {
                let table = Table::from_payoffs(vec![grid.rows(), grid.columns], grid.payoffs)?;
                Table { labels: vec![grid.row_labels, grid.column_labels], ..table }
            }
            Some(layout) => {
                require!(grid.payoffs.len() == 1, invalid!("with this --layout a cell holds one payoff, not a pair"));
                let (table, note) = two_tables::arrange(grid, layout)?;
                notes.push(note.into());
                table
            }
        };
        for labels in &mut table.labels {
            *labels = labels.iter().map(|label| names::unguarded(label)).collect();
        }
        if table.labels.iter().all(Vec::is_empty) {
            table.labels.clear();
        }
        let table =
            Table { title, players: header.last().map(|corner| names::players(corner)).unwrap_or_default(), ..table };
        table.validate().map(|()| (table, notes))
    }

    /// Numbers as labels look just like a table whose first payoff is missing, so they need more in their favour.
    fn refuse_doubtful_header(&self, columns: &[String]) -> Result<()> {
        let (Some(offset), true) = (self.grid.frame.header, self.grid.frame.header_in_doubt) else { return Ok(()) };
        let (rows, corner) = (&self.grid.row_labels[..], self.header.last().map_or("", String::as_str));
        let counts_from = |start: usize, labels: &[String]| (start..).zip(labels).all(|(n, it)| n.to_string() == *it);
        let count_up = [0, 1].into_iter().any(|start| counts_from(start, rows) && counts_from(start, columns));
        let are_labels = !columns.iter().any(|label| self.kind.fits(label))
            || (corner.is_empty() && rows.iter().all(|label| is_word(label)))
            || (rows.len() + columns.len() > 2 && (count_up || rows == columns));
        let cause = match corner {
            "" => invalid!("the cell is empty; {SAY_LABELS}"),
            word => invalid!("{} is not a number; {SAY_LABELS}", quote(word)),
        };
        require!(are_labels, self.grid.sheet.locate(offset, self.grid.frame.margin.saturating_sub(1), cause));
        Ok(())
    }
}
