//! The one error type of the crate.

use super::message::{Message, Place};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no verified answer: a kind, and a [`Message`] with the place and the hints.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, or breaks the rules of its game.
    #[error("{0}")]
    Invalid(Message),
    /// The input is past a stated limit.
    #[error("{0}")]
    Limit(Message),
    /// The input is well-formed, but not something that this crate handles.
    #[error("{0}")]
    Unsupported(Message),
    /// A file could not be read or written.
    #[error("{0}")]
    Io(Message),
    /// The proof is well-formed, but does not prove its claim.
    #[error("{0}")]
    Rejected(Rejection),
    /// The search gave up, or the checker refused the solver's own proof.
    #[error("{0}")]
    NoAnswer(Message),
}

impl Error {
    /// What it says.
    pub fn message(&self) -> &Message {
        match self {
            Self::Invalid(it) | Self::Limit(it) | Self::Unsupported(it) | Self::Io(it) | Self::NoAnswer(it) => it,
            Self::Rejected(step) => &step.message,
        }
    }

    /// The same kind of error, with its message changed.
    pub(crate) fn with(mut self, change: impl FnOnce(&mut Message)) -> Self {
        change(match &mut self {
            Self::Invalid(it) | Self::Limit(it) | Self::Unsupported(it) | Self::Io(it) | Self::NoAnswer(it) => it,
            Self::Rejected(step) => &mut step.message,
        });
        self
    }

    /// Puts words, such as a file's name, before the cause.
    #[must_use]
    pub fn at(self, words: impl std::fmt::Display) -> Self {
        self.with(|message| message.prefix(format!("{words}: ")))
    }

    /// Records where in the input the cause lies, and says so before it.
    pub(crate) fn on(self, place: Place) -> Self {
        self.at(place).placed(place)
    }

    /// Records a place that the message already names.
    pub(crate) fn placed(self, place: Place) -> Self {
        self.with(|message| *message.place_mut() = Some(place))
    }

    /// Says more after the cause.
    pub(crate) fn and(self, more: impl Into<Message>) -> Self {
        self.with(|message| *message = std::mem::take(message).and(more))
    }
}

impl Place {
    /// Where in the input the error lies, if it has a place.
    pub fn of(error: &Error) -> Option<Self> {
        error.message().place()
    }
}

/// The step at which a proof fails. Its message names the step and the numbers.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Rejection {
    code: &'static str,
    message: Message,
}

impl Rejection {
    /// A name for the step that failed, such as `hagar.loot`. Unlike the message, it is the same in every release.
    pub fn code(&self) -> String {
        self.code.into()
    }
}

/// Marks the enum in which an argument lists the ways that its proofs can fail.
pub trait Fault: std::error::Error {
    /// The name of the failed step in docs/reference/rejections.md, such as `hagar.guard-sum`.
    fn code(&self) -> &'static str;
}

impl<F: Fault> From<F> for Error {
    fn from(fault: F) -> Self {
        Self::Rejected(Rejection { code: fault.code(), message: fault.to_string().into() })
    }
}

/// Returns early with the error or fault unless the condition holds.
macro_rules! require {
    ($condition:expr, $otherwise:expr $(,)?) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($otherwise.into());
        }
    }};
}
pub(crate) use require;

/// Builds an [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::kernel::error::Error::Invalid(format!($($message)*).into()) };
}
pub(crate) use invalid;

/// A user's text as it goes into a message: quoted, escaped and short.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{cut}")
}
