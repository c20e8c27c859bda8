//! The one error type of the crate.

use std::sync::Arc;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no verified answer.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, or breaks the rules of its game.
    #[error("{0}")]
    Invalid(String),
    /// The input is past a stated limit.
    #[error("{0}")]
    Limit(String),
    /// The input is well-formed, but not something that this crate handles.
    #[error("{0}")]
    Unsupported(String),
    /// A file could not be read or written.
    #[error("{0}")]
    Io(String),
    /// The proof is well-formed, but does not prove its claim.
    #[error("{0}")]
    Rejected(Rejection),
    /// The search gave up, or the checker refused the solver's own proof.
    #[error("{0}")]
    NoAnswer(String),
}

impl Error {
    /// Puts a place, such as a file's name or "line 3", before the cause.
    #[must_use]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        let placed = format!("{place}: {self}");
        match self {
            Self::Invalid(_) => Self::Invalid(placed),
            Self::Limit(_) => Self::Limit(placed),
            Self::Unsupported(_) => Self::Unsupported(placed),
            Self::Io(_) => Self::Io(placed),
            Self::Rejected(step) => Placed { message: placed, step }.into(),
            Self::NoAnswer(_) => Self::NoAnswer(placed),
        }
    }
}

/// The step at which a proof fails. Its message names the step and the numbers.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct Rejection(Arc<dyn Fault>);

impl Rejection {
    /// A name for the step that failed, such as `hagar.loot`. Unlike the message, it is the same in every release.
    pub fn code(&self) -> String {
        self.0.code().into()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Placed {
    message: String,
    step: Rejection,
}

impl Fault for Placed {
    fn code(&self) -> &'static str {
        self.step.0.code()
    }
}

/// Marks the enum in which an argument lists the ways that its proofs can fail.
pub trait Fault: std::error::Error + Send + Sync + 'static {
    /// The name of the failed step in docs/reference/rejections.md, such as `hagar.guard-sum`.
    fn code(&self) -> &'static str;
}

impl<F: Fault> From<F> for Error {
    fn from(fault: F) -> Self {
        Self::Rejected(Rejection(Arc::new(fault)))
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
    ($($message:tt)*) => { $crate::kernel::error::Error::Invalid(format!($($message)*)) };
}
pub(crate) use invalid;

/// A user's text as it goes into a message: quoted, escaped and short.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{cut}")
}
