//! A sign that an input could be two different games, with each reading and the way to choose it.

use super::{Cells, Hidden, Hints, Labels, Layout};
use crate::import::Format;
use crate::kernel::error::{Error, Result, invalid, require};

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

impl From<Doubt> for Error {
    fn from(doubt: Doubt) -> Self {
        fn flag<T: PartialEq>(name: &str, names: &[(&str, T)], value: &T) -> String {
            format!("--{name} {}", names.iter().find(|(_, it)| it == value).map_or("", |(name, _)| name))
        }
        let how = |choice: &Choice| match choice {
            Choice::Cells(cells) => flag("cells", Cells::NAMES, cells),
            Choice::Labels(labels) => flag("labels", Labels::NAMES, labels),
            Choice::Layout(layout) => flag("layout", Layout::NAMES, layout),
            Choice::Hidden(hidden) => flag("hidden", Hidden::NAMES, hidden),
            Choice::Format(format) => flag("input-format", Format::NAMES, format),
            Choice::Edit(edit) => (*edit).into(),
        };
        let readings: Vec<String> =
            doubt.readings.iter().map(|(reading, choice)| format!("{reading} ({})", how(choice))).collect();
        invalid!("{}: this could be {}", doubt.sign, readings.join(", or "))
    }
}
