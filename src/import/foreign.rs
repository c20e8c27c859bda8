//! Files of kinds that hold no game which we read, so that the error can say what they are.

use crate::kernel::error::{Error, Result};

const READ: &str = "games are read from CSV and other plain tables, .xlsx, .ods, .nfg, .efg, .gbt, lrsnash's text, \
                    JSON, rules in Starlark, Storm's .drn, and matrices in Python, Julia, MATLAB or LaTeX";

const SIGNATURES: [(&[u8], &str); 15] = [
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"GIF8", "a picture"),
    (b"\x1F\x8B", "compressed with gzip"),
    (b"\xFD7zXZ", "compressed with xz"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd"),
    (b"\x93NUMPY", "a numpy array in binary"),
    (b"\x80\x04\x95", "a Python pickle"),
    (b"\x80\x05\x95", "a Python pickle"),
    (b"MATLAB 5.0 MAT", "a MATLAB workspace"),
    (b"\x89HDF", "an HDF5 file"),
    (b"PAR1\x15", "a Parquet file"),
    (b"SQLite format 3", "an SQLite database"),
    (b"{\\rtf", "an RTF document"),
];

pub fn unread(kind: &str) -> Error {
    Error::Unsupported(format!("this is {kind}, a kind of file that is not read: {READ}"))
}

pub fn refuse_by_signature(bytes: &[u8]) -> Result<()> {
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map_or(Ok(()), |(_, kind)| Err(unread(kind)))
}

/// A better error than `cause`, where the bytes are no text in any common encoding or are UTF-16 without its mark.
pub fn explain_bytes(bytes: &[u8], cause: Error) -> Error {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let order = match (zeros(0), zeros(1)) {
        _ if head.starts_with(b"\xFF\xFE") || head.starts_with(b"\xFE\xFF") => return cause,
        (0, 0) => return cause,
        (0, odd) if odd * 4 > head.len() => "le",
        (even, 0) if even * 4 > head.len() => "be",
        _ => return unread("binary data"),
    };
    Error::Invalid(format!("this looks like UTF-16 without a byte order mark: say --encoding utf-16{order}"))
}

/// A kind of text, and whether a matrix somewhere in it would leave it that kind.
pub struct Kind {
    pub name: &'static str,
    pub is_sure: bool,
}

/// What a text that is no table is instead, if that can be told. Mere prose counts only if the file has no known name.
pub fn kind_of_text(text: &str, is_unnamed: bool) -> Option<Kind> {
    let start = text.trim_start().chars().take(20).collect::<String>().to_ascii_lowercase();
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).take(20);
    let has_keys = |mark: &str| {
        let is_key = |key: &str| !key.is_empty() && key.chars().all(|it| it.is_ascii_lowercase() || "_- ".contains(it));
        lines().filter(|line| line.split_once(mark).is_some_and(|(key, _)| is_key(key))).count() > 1
    };
    let (name, is_sure) = match start {
        _ if ["<!doctype html", "<html", "<table"].iter().any(|tag| start.starts_with(tag)) => ("an HTML page", true),
        _ if start.starts_with("<?xml") => ("XML that holds no game of Gambit's", true),
        _ if start.starts_with("#agg") || start.starts_with("#bagg") => ("an action-graph game", true),
        _ if !is_unnamed => return None,
        _ if start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with("{\"")) => {
            ("a list in JSON", true)
        }
        _ if has_keys(": ") => ("YAML or the like", !text.contains(['=', '(']) && !text.contains(": [[")),
        _ if has_keys("=") => ("TOML, a program or the like", false),
        _ if !super::csv::resembles_table(text) => ("text without a table of numbers", false),
        _ => return None,
    };
    Some(Kind { name, is_sure })
}
