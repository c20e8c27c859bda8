//! What an error, a note or a piece of advice says. It is data, which each front end words in its own terms.

use std::fmt;

use serde::Serialize;

/// What begins each further line of a message, when it is written as text.
pub const DETAIL: &str = "\n  | ";

/// A sentence, the options that it speaks of, and the place in the input that it is about.
///
/// As text, it names each option as the command's flag.
///
/// ```
/// use equiproof::{ReadOptions, read_game};
///
/// let error = read_game("1,5;2,5", &ReadOptions::default()).unwrap_err();
/// let hints: Vec<_> = error.message().hints().map(|hint| (hint.name, hint.value.as_deref())).collect();
/// assert_eq!(hints, [("cells", Some("pairs")), ("cells", Some("decimal-commas"))]);
/// assert!(error.message().worded(|hint| hint.value.clone()).ends_with("one decimal (decimal-commas)"));
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Message(Box<Content>);

#[derive(Debug, Clone, Default, PartialEq)]
struct Content {
    parts: Vec<Part>,
    details: Vec<String>,
    place: Option<Place>,
    topic: Option<Topic>,
}

/// A piece of a [`Message`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part {
    /// Words.
    Text(String),
    /// An option.
    Hint(Hint),
    /// A clause that is left out where one of its options is not on offer.
    Aside(Vec<Part>),
}

/// An option that a user can give, perhaps with a value for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Such as `time-limit`: the command's flag, Python's keyword and the page's field are all named so.
    pub name: &'static str,
    /// Whether the option is only on or off.
    pub is_switch: bool,
    /// The value to give, or an example of one.
    pub value: Option<String>,
}

/// How a front end names an option, if it offers it.
pub type Wording = fn(&Hint) -> Option<String>;

/// A cause that a caller may want to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The budget for arithmetic on long numbers has run out.
    Work,
    /// The reader that the input needs was left out of this build.
    Feature,
    /// No number of the game depends on the parameter that it was given.
    UnusedParameter,
    /// A rules file has no parameter of a setting's name, or none that takes its value.
    Setting,
    /// The process has a cap on its memory, which is too low.
    Memory,
}

/// A place in an input. Everything counts from 1.
///
/// ```
/// use equiproof::{Place, ReadOptions, read_game};
///
/// let error = read_game("1,2\n3,x", &ReadOptions::default()).unwrap_err();
/// let place = Place::of(&error).unwrap();
/// assert_eq!((place.line, place.cell, place.column), (2, Some(2), None));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line of a text, or the row of a spreadsheet.
    pub line: usize,
    /// In a table, the cell of that line or row.
    pub cell: Option<usize>,
    /// In other texts, the character of that line.
    pub column: Option<usize>,
}

impl Place {
    pub(crate) fn line(line: usize) -> Self {
        Self { line, cell: None, column: None }
    }
}

impl Message {
    /// The sentence, in pieces.
    pub fn parts(&self) -> &[Part] {
        &self.0.parts
    }

    /// The options that the sentence speaks of.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        let parts = self.parts().iter().flat_map(|part| match part {
            Part::Aside(parts) => parts,
            other => std::slice::from_ref(other),
        });
        parts.filter_map(|part| if let Part::Hint(hint) = part { Some(hint) } else { None })
    }

    /// The lines that follow the sentence, such as a line of a rules file, and the state in which it failed.
    pub fn details(&self) -> &[String] {
        &self.0.details
    }

    /// Where in the input the cause lies.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The cause, if it is one that a caller may want to act on.
    pub fn topic(&self) -> Option<Topic> {
        self.0.topic
    }

    /// The sentence, without its details.
    pub fn worded(&self, wording: Wording) -> String {
        fn word(part: &Part, wording: Wording) -> Option<String> {
            match part {
                Part::Text(text) => Some(text.clone()),
                Part::Hint(hint) => wording(hint),
                Part::Aside(parts) => parts.iter().map(|part| word(part, wording)).collect(),
            }
        }
        let bare = |part: &Part| if let Part::Hint(hint) = part { hint.name.replace('-', " ") } else { String::new() };
        self.parts().iter().map(|part| word(part, wording).unwrap_or_else(|| bare(part))).collect()
    }

    /// The sentence, with more at its end.
    #[must_use]
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.parts.extend(more.into().0.parts);
        self
    }

    /// The sentence as a clause that is left out where one of its options is not on offer. Asides do not nest.
    #[must_use]
    pub fn aside(self) -> Self {
        Part::Aside(self.0.parts).into()
    }

    pub(crate) fn about(mut self, topic: Topic) -> Self {
        self.0.topic = Some(topic);
        self
    }

    pub(crate) fn prefix(&mut self, words: String) {
        self.0.parts.insert(0, Part::Text(words));
    }

    pub(crate) fn place_mut(&mut self) -> &mut Option<Place> {
        &mut self.0.place
    }

    pub(crate) fn details_mut(&mut self) -> &mut Vec<String> {
        &mut self.0.details
    }
}

impl From<Part> for Message {
    fn from(part: Part) -> Self {
        Self(Box::new(Content { parts: vec![part], ..Content::default() }))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Part::Text(text).into()
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Hint> for Message {
    fn from(hint: Hint) -> Self {
        Part::Hint(hint).into()
    }
}

impl Hint {
    /// The command's wording, such as `--cells pairs`.
    pub const AS_FLAG: Wording = |hint| {
        let value = hint.value.as_ref().map(|value| format!(" {value}"));
        Some(format!("--{}{}", hint.name, value.unwrap_or_default()))
    };
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.worded(Hint::AS_FLAG))?;
        self.details().iter().try_for_each(|line| write!(out, "{DETAIL}{line}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}", self.line)?;
        self.cell.iter().try_for_each(|cell| write!(out, ", cell {cell}"))?;
        self.column.iter().try_for_each(|column| write!(out, ", column {column}"))
    }
}

/// Builds a [`Message`] from texts, hints and other messages.
macro_rules! say {
    ($($part:expr),+ $(,)?) => { $crate::kernel::message::Message::default()$(.and($part))+ };
}
pub(crate) use say;
