//! Numbers on the command line, in the same spellings as in files.

use std::ffi::OsString;

use equiproof::{Request, Result, read_count, read_list, read_number};

/// The arguments, with a negative fraction's hyphen turned into a minus sign, lest clap take it for flags.
pub fn with_minus_signs(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let with_minus = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && text.contains('/') && read_number(text).is_ok() => {
            text.replacen('-', "−", 1).into()
        }
        _ => argument,
    };
    // What follows `--` is never a flag, and may be another program's.
    let rest = arguments.split_off(arguments.iter().position(|word| word == "--").unwrap_or(arguments.len()));
    arguments.into_iter().map(with_minus).chain(rest).collect()
}

/// A list in one argument. Under the name `Vec`, clap would take it for several arguments.
pub type List<T> = Vec<T>;

pub fn counts(text: &str) -> Result<List<u64>> {
    read_list(text, read_count)
}

pub fn numbers(text: &str) -> Result<List<equiproof::BigRational>> {
    read_list(text, read_number)
}

pub fn digits(text: &str) -> Result<usize> {
    Request::digits(read_count(text)?)
}

/// Undoes [`with_minus_signs`], as Python has only the hyphen.
pub fn state(text: &str) -> Result<String> {
    Ok(text.strip_prefix('−').map_or_else(|| text.into(), |rest| format!("-{rest}")))
}
