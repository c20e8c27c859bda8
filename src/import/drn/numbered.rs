//! What all lines of a DRN file have in common.

use crate::kernel::error::Error;
use crate::kernel::message::Place;

/// A line with its number.
pub type Line<'a> = (usize, &'a str);

/// Whether a trimmed line is empty or a comment.
pub fn is_idle(line: &str) -> bool {
    line.is_empty() || line.starts_with("//")
}

pub fn on(line: usize, cause: Error) -> Error {
    cause.on(Place::line(line))
}
