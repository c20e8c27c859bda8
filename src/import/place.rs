//! Where in an input its error lies, for a program that points at it.

use crate::kernel::error::Error;

/// The place in the input that an error of a reader names. Everything counts from 1.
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
    /// The place, if the error has one. A file's name may have been put before it with [`Error::at`].
    pub fn of(error: &Error) -> Option<Self> {
        // The released variants of `Error` hold only a message, so the place travels as its first clause.
        let message = error.to_string();
        message.split(": ").take(3).find_map(Self::in_clause).or_else(|| {
            let (line, column) = message.rsplit_once(" at line ")?.1.split_once(" column ")?;
            Some(Self { line: line.parse().ok()?, cell: None, column: column.parse().ok() })
        })
    }

    fn in_clause(clause: &str) -> Option<Self> {
        let number_after = |word: &str| {
            let rest = clause.split_once(word)?.1;
            rest[..rest.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
        };
        if let Some(name) = clause.strip_prefix("cell ") {
            let (letters, row) = name.split_at(name.bytes().take_while(u8::is_ascii_uppercase).take(4).count());
            let cell = letters.bytes().fold(0, |cell, letter| cell * 26 + usize::from(letter - b'A') + 1);
            return Some(Self { line: row.parse().ok()?, cell: Some(cell), column: None });
        }
        let line = number_after("line ").filter(|_| clause.starts_with("line "))?;
        Some(Self { line, cell: number_after(", cell "), column: number_after(", column ") })
    }
}
