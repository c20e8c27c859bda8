//! The labels and payoffs of a sheet whose layout and kind of cell are settled.

use std::ops::ControlFlow;

use super::Hints;
use super::cell::{Kind, has_thousands, is_word};
use super::layout::{Layout, RowLabels};
use super::rows::{Row, Sheet};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

const SAY_LABELS: &str = "if the first row and the first column hold labels, say --labels both";

/// Why one way to read the sheet fails, and how far it got.
pub struct Failure {
    pub cause: Error,
    pub cells_read: usize,
}

pub fn read(sheet: Sheet, layout: &Layout, kind: Kind, hints: Hints) -> Result<Table, Failure> {
    let mut body = Body {
        sheet,
        layout,
        kind,
        header: Vec::new(),
        row_labels: Vec::new(),
        payoffs: vec![Vec::new(); kind.lists()],
        rows: 0,
        last_row: layout.body,
        commas: Commas::None,
    };
    let stop = sheet.each_row(|row| body.take(row).map_or_else(ControlFlow::Break, ControlFlow::Continue));
    let cells_read = body.payoffs[0].len();
    stop.map_or_else(|| body.finish(hints), Err).map_err(|cause| Failure { cause, cells_read })
}

struct Body<'a> {
    sheet: Sheet<'a>,
    layout: &'a Layout,
    kind: Kind,
    /// All the cells of the row that names the columns.
    header: Vec<String>,
    row_labels: Vec<String>,
    payoffs: Vec<Vec<Number>>,
    rows: usize,
    last_row: usize,
    commas: Commas,
}

/// What the commas inside the cells so far could be.
enum Commas {
    None,
    /// Each could be a thousands mark; this is the first, with its row's offset and its place in the row.
    AllGrouped(String, usize, usize),
    NotThousands,
}

impl Body<'_> {
    fn take(&mut self, row: &Row) -> Result<()> {
        let &Layout { header, body, margin, width, .. } = self.layout;
        if header == Some(row.offset) {
            self.header = row.cells.iter().map(ToString::to_string).collect();
        }
        if row.offset < body {
            return Ok(());
        }
        (self.rows, self.last_row) = (self.rows + 1, row.offset);
        let sheet = self.sheet;
        let at = |cell: usize| move |cause: Error| sheet.locate(row.offset, cell, cause);
        Table::cells_in(&[self.rows, width.saturating_sub(margin)]).map_err(at(0))?;
        self.take_margin(row)?;
        for (place, cell) in row.cells.iter().enumerate().take(width).skip(margin) {
            self.kind.read(cell, &mut self.payoffs).map_err(at(place))?;
            if self.kind != Kind::Points {
                self.note_commas(cell, row.offset, place);
            }
        }
        let found = row.cells.len();
        require!(
            found == width,
            at(found.min(width))(invalid!("the row has {found} cells, but line {} has {width}", sheet.line(body)))
        );
        Ok(())
    }

    /// Before the payoffs stand a label, and before that at most the player's name.
    fn take_margin(&mut self, row: &Row) -> Result<()> {
        let &Layout { margin, row_labels, .. } = self.layout;
        for (place, cell) in row.cells.iter().enumerate().take(margin) {
            let is_label = place + 1 == margin && row_labels != RowLabels::None;
            let fits = match row_labels {
                RowLabels::None => cell.is_empty(),
                RowLabels::Words if is_label => is_word(cell),
                RowLabels::Words => cell.is_empty(),
                RowLabels::Any => is_label || cell.is_empty() || is_word(cell),
            };
            require!(fits, self.sheet.locate(row.offset, place, self.misplaced(cell, is_label)));
            if is_label {
                self.row_labels.push(cell.to_string());
            }
        }
        Ok(())
    }

    fn misplaced(&self, cell: &str, is_label: bool) -> Error {
        let (shown, first) = (quote(cell), self.sheet.line(self.layout.body));
        match self.row_labels.first().filter(|_| is_label) {
            Some(word) => invalid!(
                "this row starts with {shown}, but line {first} with the word {}; if each row starts with a label, say --labels rows",
                quote(word)
            ),
            None => invalid!("{shown} stands in a column that is empty on line {first}"),
        }
    }

    fn note_commas(&mut self, cell: &str, offset: usize, place: usize) {
        match self.commas {
            Commas::NotThousands => {}
            _ if !cell.contains(',') => {}
            _ if !has_thousands(cell, ',') => self.commas = Commas::NotThousands,
            Commas::None => self.commas = Commas::AllGrouped(cell.into(), offset, place),
            Commas::AllGrouped(..) => {}
        }
    }

    fn finish(mut self, hints: Hints) -> Result<Table> {
        let columns = self.layout.width - self.layout.margin;
        let column_labels = self.header.split_off(self.header.len().saturating_sub(columns));
        if hints.cells.is_none() {
            self.refuse_thousands()?;
        }
        if hints.labels.is_none() {
            self.refuse_doubtful_header(&column_labels)?;
            self.refuse_totals(&column_labels)?;
        }
        let title = self.layout.title.clone();
        let table = Table { title, ..Table::from_payoffs(vec![self.rows, columns], self.payoffs)? };
        match self.row_labels.is_empty() && column_labels.is_empty() {
            true => Ok(table),
            false => table.with_labels(self.row_labels, column_labels),
        }
    }

    /// Semicolons part the cells just where the comma is the decimal mark, so there it marks no thousands.
    fn refuse_thousands(&self) -> Result<()> {
        match &self.commas {
            Commas::AllGrouped(cell, offset, place) if self.sheet.separator != b';' => {
                let cause = invalid!(
                    "the comma in {} could be a thousands mark: leave those out, or else say --cells decimal-commas or --cells pairs",
                    quote(cell)
                );
                Err(self.sheet.locate(*offset, *place, cause))
            }
            _ => Ok(()),
        }
    }

    /// Numbers as labels look just like a table whose first payoff is missing, so they need more in their favour.
    fn refuse_doubtful_header(&self, columns: &[String]) -> Result<()> {
        let (Some(offset), true) = (self.layout.header, self.layout.header_in_doubt) else { return Ok(()) };
        let (rows, corner) = (&self.row_labels[..], self.header.last().map_or("", String::as_str));
        let counts_from = |start: usize, labels: &[String]| (start..).zip(labels).all(|(n, it)| n.to_string() == *it);
        let count_up = [0, 1].into_iter().any(|start| counts_from(start, rows) && counts_from(start, columns));
        let are_labels = !columns.iter().any(|label| self.kind.fits(label))
            || (corner.is_empty() && rows.iter().all(|label| is_word(label)))
            || (rows.len() + columns.len() > 2 && (count_up || rows == columns));
        let cause = match corner {
            "" => invalid!("the cell is empty; {SAY_LABELS}"),
            word => invalid!("{} is not a number; {SAY_LABELS}", quote(word)),
        };
        require!(are_labels, self.sheet.locate(offset, self.layout.margin.saturating_sub(1), cause));
        Ok(())
    }

    fn refuse_totals(&self, columns: &[String]) -> Result<()> {
        let ends = [
            (self.row_labels.last(), self.last_row, self.layout.margin.saturating_sub(1)),
            (columns.last(), self.layout.header.unwrap_or(0), self.layout.width - 1),
        ];
        for (label, offset, place) in ends {
            let Some(label) = label else { continue };
            let is_total = ["total", "totals", "grand total", "sum"].iter().any(|it| it.eq_ignore_ascii_case(label));
            let cause =
                invalid!("{} looks like a sum, not a strategy: remove it, or confirm with --labels", quote(label));
            require!(!is_total, self.sheet.locate(offset, place, cause));
        }
        Ok(())
    }
}
