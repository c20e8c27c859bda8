//! A table as it stands in the sheet, before it is taken for a game.

use super::frame::Frame;
use super::rows::Sheet;
use crate::kernel::error::Error;
use crate::kernel::number::Number;

pub struct Grid<'a> {
    pub sheet: Sheet<'a>,
    pub frame: &'a Frame,
    /// The offset of each row of payoffs.
    pub offsets: Vec<usize>,
    pub columns: usize,
    /// One for each row and each column, or none.
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    /// One list, or two for pairs.
    pub payoffs: Vec<Vec<Number>>,
    /// The rows that follow an empty line, a rule or a caption.
    pub breaks: Vec<usize>,
    /// The rows of words among the payoffs, each with the number of rows above it.
    pub captions: Vec<(usize, Vec<String>)>,
}

impl Grid<'_> {
    pub fn rows(&self) -> usize {
        self.offsets.len()
    }

    pub fn row(&self, row: usize) -> Vec<&Number> {
        self.payoffs[0][row * self.columns..][..self.columns].iter().collect()
    }

    pub fn column(&self, column: usize) -> Vec<&Number> {
        self.payoffs[0].iter().skip(column).step_by(self.columns).collect()
    }

    /// Places an error at a row's label, or else at its first payoff.
    pub fn at_row(&self, row: usize, cause: Error) -> Error {
        let has_label = !self.row_labels.is_empty();
        self.sheet.locate(self.offsets[row], self.frame.margin - usize::from(has_label), cause)
    }

    /// Places an error at a column's label, or else at its first payoff.
    pub fn at_column(&self, column: usize, cause: Error) -> Error {
        self.sheet.locate(self.frame.header.unwrap_or(self.frame.body), self.frame.margin + column, cause)
    }
}
