//! A sign that an input could be two different games, with each reading and the way to choose it.

use super::cell::Placed;
use super::grid::Grid;
use super::hints::{Cells, Hidden, Hints, Labels, Layout};
use crate::import::format::Format;
use crate::kernel::error::{Error, Result, quote, require};
use crate::kernel::message::{Hint, Message, say};
use crate::request::hints::{CELLS, HIDDEN, INPUT_FORMAT, LABELS, LAYOUT};

pub const STACKED: &str = "two matrices, the row player's above the column player's";

/// How a user chooses one reading.
#[derive(Debug, Clone, Copy)]
pub enum Choice {
    Cells(Cells),
    Labels(Labels),
    Layout(Layout),
    Hidden(Hidden),
    Format(Format),
    /// No option gives this reading. The input must be changed in this way.
    Edit(&'static str),
}

#[derive(Debug)]
pub struct Doubt {
    sign: String,
    readings: Vec<(String, Choice)>,
}

impl Doubt {
    pub fn new(sign: impl Into<String>) -> Self {
        Self { sign: sign.into(), readings: Vec::new() }
    }

    #[must_use]
    pub fn or(mut self, reading: impl Into<String>, choice: Choice) -> Self {
        self.readings.push((reading.into(), choice));
        self
    }

    #[must_use]
    pub fn or_stacked(self) -> Self {
        self.or(STACKED, Choice::Layout(Layout::Stacked))
    }

    /// Refuses the input, unless the user has answered already.
    pub fn ask(self, hints: Hints) -> Result<()> {
        let is_answered = |(_, choice): &(String, Choice)| match choice {
            Choice::Cells(_) => hints.cells.is_some(),
            Choice::Labels(_) => hints.labels.is_some(),
            Choice::Layout(_) => hints.layout.is_some(),
            Choice::Hidden(_) => hints.hidden.is_some(),
            Choice::Format(_) | Choice::Edit(_) => false,
        };
        require!(self.readings.iter().any(is_answered), self);
        Ok(())
    }
}

pub const PAIRS: Choice = Choice::Cells(Cells::Pairs);
pub const COMMAS: Choice = Choice::Cells(Cells::DecimalCommas);
pub const NUMBERS: Choice = Choice::Cells(Cells::Numbers);
pub const UNMARKED: Choice = Choice::Edit("leave those marks out");

/// Raises a doubt about this cell, if there is one.
pub fn ask_at(grid: &Grid, hints: Hints, cell: Option<Placed>, doubt: impl FnOnce(String) -> Doubt) -> Result<()> {
    let Some(((line, place), cell)) = cell else { return Ok(()) };
    doubt(quote(cell)).ask(hints).map_err(|cause| grid.locate(line, place, cause))
}

impl From<Doubt> for Error {
    fn from(doubt: Doubt) -> Self {
        fn hint<T: PartialEq>(option: Hint, names: &[(&str, T)], value: T) -> Message {
            option.of(names.iter().find(|(_, it)| *it == value).map_or("", |(name, _)| name)).into()
        }
        let how = |choice| match choice {
            Choice::Cells(cells) => hint(CELLS, Cells::NAMES, cells),
            Choice::Labels(labels) => hint(LABELS, Labels::NAMES, labels),
            Choice::Layout(layout) => hint(LAYOUT, Layout::NAMES, layout),
            Choice::Hidden(hidden) => hint(HIDDEN, Hidden::NAMES, hidden),
            Choice::Format(format) => hint(INPUT_FORMAT, Format::NAMES, format),
            Choice::Edit(edit) => edit.into(),
        };
        let readings = doubt.readings.into_iter().map(|(reading, choice)| say![reading, " (", how(choice), ")"]);
        let readings = readings.reduce(|earlier, next| say![earlier, ", or ", next]);
        Self::Invalid(say![doubt.sign, ": this could be ", readings.unwrap_or_default()])
    }
}
