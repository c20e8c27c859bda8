//! What is said of an output.

use std::fmt;

use num_rational::BigRational;

use crate::kernel::error::Error;
use crate::kernel::message::Hint;
use crate::report::printable;

/// The classes of verdict that contest systems know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The output is right, within the tolerance.
    Accepted,
    /// The output is well-formed, but wrong.
    WrongAnswer,
    /// The output is not the right count of numbers.
    WrongFormat,
    /// The input, the jury's answer or the judge's set-up is at fault, so nothing is said of the output.
    JuryFault,
}

/// What is said of an output, and why.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Verdict {
    /// The class of the verdict.
    pub outcome: Outcome,
    /// One short line. It may give the answer away, so it is for the jury.
    pub reason: String,
    /// The exact distance from the answer, at the share that is furthest off if there are several.
    /// `None` if there is no such thing, as with a malformed output, a wrong residue, or a value that is only enclosed.
    pub error: Option<BigRational>,
}

impl Verdict {
    pub(super) fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { outcome, reason: reason.into(), error: None }
    }

    pub(super) fn jury_fault(error: Error) -> Self {
        Self::new(
            Outcome::JuryFault,
            printable(&[&[error.message().worded(Hint::AS_FLAG)], error.message().details()].concat().join(" | ")),
        )
    }

    pub(super) fn not_text() -> Self {
        Self::new(Outcome::WrongFormat, "it is not text in UTF-8")
    }
}

/// testlib's words, with which a checker's message starts.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Accepted => "ok",
            Self::WrongAnswer => "wrong answer",
            Self::WrongFormat => "wrong output format",
            Self::JuryFault => "FAIL",
        })
    }
}

/// The line that a checker reports.
impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.outcome, self.reason)
    }
}
