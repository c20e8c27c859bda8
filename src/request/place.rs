//! The place in a text that an error is about.

use crate::kernel::error::Error;
use crate::kernel::message::Place;

/// The line, from 1, of the byte at `offset`. Lines end in LF, CRLF or CR.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

/// The line and column of the byte at `offset`.
pub fn place_at(text: &str, offset: usize) -> Place {
    let column = 1 + text[..offset].chars().rev().take_while(|letter| !matches!(letter, '\n' | '\r')).count();
    Place { column: Some(column), ..Place::line(line_at(text, offset)) }
}

/// Puts the line and column of the byte at `offset` before the cause.
#[cold]
pub fn locate(text: &str, offset: usize, cause: Error) -> Error {
    cause.on(place_at(text, offset))
}
