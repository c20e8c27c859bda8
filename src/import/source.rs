//! What every reader needs of its text: the place of an error, and a bound on the numbers in it.

use crate::kernel::error::Result;
use crate::kernel::limits::{BASE_WORDS, MAX_EXPONENT, at_most};
pub use crate::request::place::{line_at, locate};

const DIGITS_IN_WORD: usize = 19;

/// Where `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Refuses a text whose exponents, such as that of `1e5000`, blow it up too far. Nothing is expanded to find out.
pub fn bound_exponents(text: &str) -> Result<()> {
    let size = |(at, _): (usize, &str)| {
        let exponent = text[at + 1..].trim_start_matches(['+', '-', '−']);
        let digits = exponent.bytes().take_while(u8::is_ascii_digit).count();
        let follows_digits = text[..at].ends_with(|last: char| last.is_ascii_digit() || last == '.');
        // A larger exponent is refused where it is read, with its place.
        exponent[..digits].parse::<usize>().ok().filter(|&size| follows_digits && size <= MAX_EXPONENT)
    };
    let sizes = text.match_indices('e').chain(text.match_indices('E')).filter_map(size);
    let words: u64 = sizes.map(|digits| (digits / DIGITS_IN_WORD) as u64).sum();
    at_most(words, BASE_WORDS + text.len() as u64, "words of big numbers, once the exponents are written out")
}

/// Each line as it was written, with its number from 1. Lines end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
