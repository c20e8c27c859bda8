//! An input on which a program fails.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use crate::contest::generate::{Case, write_cases};
use crate::contest::verdict::Verdict;
use crate::files::{self, write_atomically};
use crate::kernel::error::Result;
use crate::report::printable;

const SHOWN_LINES: usize = 100;
const SHOWN_BYTES: usize = 4_000;

/// How a program has failed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Fault {
    /// It ended well, but the judge does not accept its output.
    Rejected(Verdict),
    /// It ended with a code other than 0, or by a signal.
    Crashed(ExitStatus),
    /// It was still running after this long.
    TimeLimit(Duration),
    /// It wrote more than so many bytes.
    OutputLimit(usize),
}

/// An input on which a program fails. As text it is safe for a terminal, and long parts are cut short.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Failure {
    /// What the program was given.
    pub input: String,
    /// The proved answer, as an `.ans` file holds it.
    pub answer: String,
    /// The program's standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// The verdict.
    pub fault: Fault,
}

impl Failure {
    /// Stores `stress-N.in` and `stress-N.ans` in the folder, which is made if need be, and returns the two paths.
    /// N is the first number with which nothing is lost.
    ///
    /// # Errors
    /// If the folder cannot be made, or a file cannot be written.
    pub fn keep(&self, folder: &Path) -> Result<[PathBuf; 2]> {
        let suits = |path: &Path, text: &str| {
            path.symlink_metadata().is_err()
                || path.is_file() && files::read(path).is_ok_and(|it| it == text.as_bytes())
        };
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("stress-{number}");
            let [input, answer] = ["in", "ans"].map(|extension| folder.join(format!("{name}.{extension}")));
            if suits(&input, &self.input) && suits(&answer, &self.answer) {
                write_cases(&[Case { name, text: self.input.clone(), float_error: None }], folder, false)?;
                if !answer.exists() {
                    write_atomically(&answer, self.answer.as_bytes())?;
                }
                return Ok([input, answer]);
            }
        }
    }
}

/// The first lines of any bytes, with controls spelt out.
pub fn excerpt(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(SHOWN_BYTES)]);
    let mut lines: Vec<String> = text.lines().take(SHOWN_LINES).map(|line| printable(line).into()).collect();
    if bytes.len() > SHOWN_BYTES || text.lines().count() > SHOWN_LINES {
        lines.push(format!("… ({} bytes in all)", bytes.len()));
    }
    lines
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(verdict) => write!(out, "{}: {}", verdict.outcome, printable(&verdict.reason)),
            Self::Crashed(status) => match status.code() {
                Some(code) => write!(out, "run-time error: it crashed with exit code {code}"),
                None => write!(out, "run-time error: it crashed with {status}"),
            },
            Self::TimeLimit(limit) => write!(out, "time limit exceeded: it ran for over {} s", limit.as_secs_f64()),
            Self::OutputLimit(bytes) => write!(out, "output limit exceeded: it wrote over {} MB", bytes / 1_000_000),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts =
            [("Input", self.input.as_bytes()), ("Proved answer", self.answer.as_bytes()), ("Output", &self.output)];
        let errors = (!self.errors.is_empty()).then_some(("Standard error", &self.errors[..]));
        for (heading, bytes) in parts.into_iter().chain(errors) {
            writeln!(out, "{heading}:{}", if bytes.is_empty() { " none" } else { "" })?;
            excerpt(bytes).iter().try_for_each(|line| writeln!(out, "{line}"))?;
            writeln!(out)?;
        }
        writeln!(out, "Verdict: {}", self.fault)
    }
}
