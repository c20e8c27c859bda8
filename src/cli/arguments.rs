//! Numbers on the command line, in the same spellings as in files.

use std::ffi::OsString;

use equiproof::read_number;
use num_traits::{Signed, ToPrimitive};

const MAX_DIGITS_SHOWN: u64 = 10_000;

/// The arguments, with a negative fraction's hyphen turned into a minus sign, lest clap take it for flags.
pub fn with_minus_signs(arguments: Vec<OsString>) -> Vec<OsString> {
    let with_minus = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && text.contains('/') && read_number(text).is_ok() => {
            text.replacen('-', "−", 1).into()
        }
        _ => argument,
    };
    arguments.into_iter().map(with_minus).collect()
}

/// A `value_parser` for a whole number that is not negative: `1000`, `1e3`.
pub fn count(text: &str) -> Result<u64, String> {
    let number = read_number(text).map_err(|error| error.to_string())?;
    if number.is_negative() || !number.is_integer() {
        return Err("it must be a whole number, and not negative".into());
    }
    number.numer().to_u64().ok_or_else(|| "it is far past the limit".into())
}

/// A list in one argument. Under the name `Vec`, clap would take it for several arguments.
pub type Counts = Vec<u64>;

/// A `value_parser` for whole numbers between commas, semicolons or spaces, in brackets or not.
pub fn counts(text: &str) -> Result<Counts, String> {
    let list = text.trim().trim_start_matches(['{', '[', '(']).trim_end_matches(['}', ']', ')']);
    let entries = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|entry| !entry.is_empty());
    (1..).zip(entries).map(|(place, entry)| count(entry).map_err(|cause| format!("entry {place}: {cause}"))).collect()
}

/// A `value_parser` for `--digits`.
pub fn digits(text: &str) -> Result<usize, String> {
    match count(text)? {
        digits @ ..=MAX_DIGITS_SHOWN => Ok(digits as usize),
        _ => Err(format!("the limit is {MAX_DIGITS_SHOWN} digits")),
    }
}
