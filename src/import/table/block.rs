//! One matrix as it stands in the grid, with its labels, before it is taken for a game.

use super::cell::{self, DATE, Notation, Placed, count_from, is_word};
use super::doubt::{Choice, Doubt};
use super::frame::{Frame, RowLabels};
use super::grid::{Grid, Row};
use super::hints::{Hints, Labels, Layout};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::request::hints::LABELS;

/// The two axes, as indices.
pub const ROWS: usize = 0;
pub const COLUMNS: usize = 1;

pub struct Block<'a> {
    pub grid: &'a Grid,
    pub hints: Hints,
    pub frame: Frame<'a>,
    /// The rows of payoffs.
    pub rows: Vec<Row<'a>>,
    /// The rows of words among them, each with the number of rows above it.
    pub captions: Vec<(usize, Row<'a>)>,
    pub shape: [usize; 2],
    pub corner: &'a str,
    /// For each axis, one for each of its lines, or none.
    pub labels: [Vec<&'a str>; 2],
    pub notation: Notation,
    /// One list, or two for pairs.
    pub payoffs: Vec<Vec<Number>>,
}

impl<'a> Block<'a> {
    /// The matrix's place and labels. Its payoffs are not read yet.
    pub fn find(grid: &'a Grid, hints: Hints) -> Result<Self> {
        let frame = Frame::find(grid, hints)?;
        let (mut rows, mut captions) = (Vec::new(), Vec::new());
        for row in grid.rows().skip(frame.body) {
            let repeats_header = || frame.header.is_some_and(|header| header.cells().eq(row.cells()));
            match hints.layout == Some(Layout::Stacked) && !rows.is_empty() && (!row.has_numbers() || repeats_header())
            {
                true => captions.push((rows.len(), row)),
                false => rows.push(row),
            }
        }
        let shape = [rows.len(), rows[0].width().saturating_sub(frame.margin)];
        Table::cells_in(&shape).map_err(|cause| grid.locate(rows[0].line, 0, cause))?;
        let mut header: Vec<&str> = frame.header.into_iter().flat_map(Row::cells).collect();
        let columns = match frame.header_spans_pairs {
            true => {
                header.retain(|cell| !cell.is_empty());
                let labels = header.split_off(header.len().saturating_sub(shape[COLUMNS] / 2));
                labels.into_iter().flat_map(|label| [label, ""]).collect()
            }
            false => header.split_off(header.len().saturating_sub(shape[COLUMNS])),
        };
        let has_labels = frame.row_labels != RowLabels::None;
        let labels = [rows.iter().filter(|_| has_labels).map(|row| row.cell(frame.margin - 1)).collect(), columns];
        let (corner, notation, payoffs) = (header.pop().unwrap_or_default(), Notation::Points, Vec::new());
        Ok(Self { grid, hints, frame, rows, captions, shape, corner, labels, notation, payoffs })
    }

    pub fn fill(&mut self, notation: Notation) -> Result<()> {
        self.notation = notation;
        self.payoffs = self.read_payoffs()?;
        self.confirm_labels()
    }

    fn read_payoffs(&self) -> Result<Vec<Vec<Number>>> {
        let (margin, first) = (self.frame.margin, self.rows[0]);
        let mut lists = vec![Vec::new(); if self.notation == Notation::Pairs { 2 } else { 1 }];
        for (index, &row) in self.rows.iter().enumerate() {
            let at = |place: usize, cause: Error| self.grid.locate(row.line, place, cause);
            if index > 1 && self.hints.layout.is_none() && !row.has_numbers() && index + 1 < self.rows.len() {
                let doubt = Doubt::new(format!("{} is not a number", quote(row.cell(row.width() - 1))));
                let doubt = doubt.or_stacked().or("a fault", Choice::Edit("give the row its payoffs"));
                return Err(at(row.width() - 1, doubt.into()));
            }
            (0..margin)
                .try_for_each(|place| self.confirm_margin(row.cell(place), place).map_err(|it| at(place, it)))?;
            for place in margin..row.width().min(first.width()) {
                match self.notation {
                    Notation::Pairs => cell::tuple(row.cell(place), &mut lists),
                    other => cell::number(row.cell(place), other == Notation::Commas).map(|it| lists[0].push(it)),
                }
                .map_err(|cause| at(place, cause))?;
            }
            let (found, width) = (row.width(), first.width());
            require!(
                found == width,
                at(found.min(width), invalid!("the row has {found} cells, but line {} has {width}", first.line))
            );
        }
        Ok(lists)
    }

    /// Before the payoffs stand a label, and before that at most the player's name.
    fn confirm_margin(&self, cell: &str, place: usize) -> Result<()> {
        let (is_label, first) = (place + 1 == self.frame.margin, self.rows[0]);
        match self.frame.row_labels {
            RowLabels::Words if is_label => require!(
                is_word(cell),
                invalid!(
                    "this row starts with {}, but line {} with the word {}; if each row starts with a label, say ",
                    quote(cell),
                    first.line,
                    quote(first.cell(place))
                )
                .and(LABELS.of("rows"))
            ),
            RowLabels::Any if is_label || is_word(cell) => {}
            _ => require!(
                cell.is_empty(),
                invalid!("{} stands in a column that is empty on line {}", quote(cell), first.line)
            ),
        }
        Ok(())
    }

    /// Numbers as labels look just like a table whose first payoff is missing, so they need more in their favour.
    fn confirm_labels(&self) -> Result<()> {
        for (axis, labels) in self.labels.iter().enumerate() {
            if let Some(index) = labels.iter().position(|&label| label == DATE) {
                return Err(self.locate(axis, index, cell::explain(DATE, invalid!(""))));
            }
        }
        let (Some(header), true) = (self.frame.header, self.frame.header_in_doubt) else { return Ok(()) };
        let [rows, columns] = &self.labels;
        let unit = self.cells().find_map(|(_, cell)| cell::unit(cell));
        let count_up = |start| self.labels.iter().all(|labels| count_from(start, labels.iter().copied()));
        if !columns.iter().any(|label| self.notation.fits(label) && cell::unit(label) == unit)
            || (self.corner.is_empty() && rows.iter().all(|label| is_word(label)))
            || (rows.len() + columns.len() > 2 && (count_up(0) || count_up(1) || rows == columns))
        {
            return Ok(());
        }
        let sign = match self.corner {
            "" => "the cell is empty".into(),
            word => format!("{} is not a number", quote(word)),
        };
        let doubt = Doubt::new(sign).or("the corner between two sets of labels", Choice::Labels(Labels::Both));
        let asked = doubt.or("a missing payoff", Choice::Edit("fill it in")).ask(self.hints);
        asked.map_err(|cause| self.grid.locate(header.line, self.frame.margin.saturating_sub(1), cause))
    }

    /// Each cell of payoffs, after its line and its place there.
    pub fn cells(&self) -> impl Iterator<Item = Placed<'a>> + Clone {
        let margin = self.frame.margin;
        self.rows.iter().flat_map(move |&row| (margin..row.width()).map(move |at| ((row.line, at), row.cell(at))))
    }

    /// The first player's payoffs in a row or a column.
    pub fn line(&self, axis: usize, index: usize) -> Vec<&Number> {
        let steps = [self.shape[COLUMNS], 1];
        (0..self.shape[1 - axis]).map(|at| &self.payoffs[0][index * steps[axis] + at * steps[1 - axis]]).collect()
    }

    /// The rows that follow a gap.
    pub fn gaps(&self) -> Vec<usize> {
        (1..self.rows.len()).filter(|&row| self.rows[row].follows_gap).collect()
    }

    /// The choice that confirms the labels as they were found.
    pub fn as_labelled(&self) -> Choice {
        Choice::Labels(Labels::of(!self.labels[ROWS].is_empty(), !self.labels[COLUMNS].is_empty()))
    }

    /// Places an error at the label of a row or a column, or else at its first payoff.
    pub fn locate(&self, axis: usize, index: usize, cause: Error) -> Error {
        let margin = self.frame.margin;
        match axis {
            ROWS => self.grid.locate(self.rows[index].line, margin - usize::from(!self.labels[ROWS].is_empty()), cause),
            _ => self.grid.locate(self.frame.header.unwrap_or(self.rows[0]).line, margin + index, cause),
        }
    }

    pub fn ask(&self, axis: usize, index: usize, doubt: Doubt) -> Result<()> {
        doubt.ask(self.hints).map_err(|cause| self.locate(axis, index, cause))
    }
}
