//! A text cut into cells. This is CSV, and also `(3, 1)` without quotes, and the gaps between cells.

use std::borrow::Cow;

use crate::import::parameter;
use crate::import::source::line_at;
use crate::import::table::cell::UNITS;

pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<Cell<'a>>,
    /// Whether its first cell is in quotes.
    pub is_quoted: bool,
}

pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    /// The blanks between it and the cell before.
    pub gap: usize,
}

impl Cell<'_> {
    pub fn append(&mut self, between: &str, next: &Cell) {
        self.text.to_mut().extend([between, &next.text]);
    }
}

/// Each record, empty ones too. A space as the separator stands for any run of spaces and tabs.
pub fn records(text: &str, separator: u8) -> impl Iterator<Item = Record<'_>> + Clone {
    let (mut rest, mut line, mut width) = (text, 1, 0);
    std::iter::from_fn(move || {
        let start = Some(rest).filter(|rest| !rest.is_empty())?.trim_start_matches(' ');
        // A quote in a comment opens nothing that the next line could close.
        let length = start.starts_with("# ").then(|| rest.find(['\n', '\r'])).flatten().unwrap_or(rest.len());
        let mut record = Record { line, cells: Vec::with_capacity(width), is_quoted: start.starts_with('"') };
        let used = cut(&rest[..length], separator, &mut record.cells);
        line += if rest[..used].contains('"') { line_at(rest, used) } else { 1 };
        rest = &rest[used..];
        rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        width = record.cells.len();
        Some(record)
    })
}

/// Takes the cells up to the end of the line, and returns where that is.
fn cut<'a>(text: &'a str, separator: u8, cells: &mut Vec<Cell<'a>>) -> usize {
    let (bytes, is_spaced) = (text.as_bytes(), separator == b' ');
    let is_end = |&byte: &u8| byte == separator || matches!(byte, b'\n' | b'\r') || (is_spaced && byte == b'\t');
    let (mut at, mut last_end, has_formulas) = (0, 0, parameter::is_named());
    loop {
        at += bytes[at..].iter().take_while(|&&byte| byte == b' ' || (byte == b'\t' && separator != b'\t')).count();
        let formulas = has_formulas.then(|| formulas(&text[at..], is_spaced)).flatten();
        let enclosed = formulas.or_else(|| enclosed(&bytes[at..])).unwrap_or(0);
        let end = bytes[at + enclosed..].iter().position(is_end).map_or(bytes.len(), |length| at + enclosed + length);
        let written = text[at..end].trim();
        let unquoted = || (written[1..enclosed - 1].replace("\"\"", "\"") + &written[enclosed..]).trim().to_owned();
        let content = if enclosed > 0 && bytes[at] == b'"' { unquoted().into() } else { written.into() };
        let cell = Cell { text: content, gap: at - last_end };
        match cells.last_mut() {
            _ if !is_spaced => cells.push(cell),
            _ if cell.text.is_empty() => {}
            // The spaces in `3, 4`, `5 , 1` and `50 %` part no cells.
            Some(last) if last.text.ends_with([',', ';']) => last.append(" ", &cell),
            Some(last) if written.starts_with(',') || written == ";" || written.strip_prefix(UNITS) == Some("") => {
                last.append("", &cell);
            }
            _ => cells.push(cell),
        }
        if bytes.get(end).is_none_or(|byte| matches!(byte, b'\n' | b'\r')) {
            return end;
        }
        (last_end, at) = (at + written.len(), end + 1);
    }
}

/// The length of `((1-q)/2, q)` at the start, or of `1 - q` where spaces part the cells.
fn formulas(text: &str, is_spaced: bool) -> Option<usize> {
    const MAX_BYTES: usize = 2_000;
    let nested = || {
        let mut depth = 0;
        let mut line = text.bytes().take(MAX_BYTES).take_while(|byte| !b"\n\r".contains(byte));
        let last = line.position(|byte| {
            depth += i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte));
            depth == 0
        });
        last.map(|last| last + 1)
    };
    let spaced = is_spaced.then(|| parameter::extent(text)).flatten().map(str::len);
    spaced.or_else(|| text.starts_with(['(', '[']).then(nested).flatten())
}

/// The length of the quotation or the brackets at the start, if they close.
fn enclosed(bytes: &[u8]) -> Option<usize> {
    let closer = match bytes.first()? {
        b'"' => {
            let mut at = 1;
            loop {
                at += bytes[at..].iter().position(|&byte| byte == b'"')? + 1;
                if bytes.get(at) != Some(&b'"') {
                    return Some(at);
                }
                at += 1;
            }
        }
        b'(' => b')',
        b'[' => b']',
        _ => return None,
    };
    let end = 1 + bytes[1..].iter().position(|byte| b"()[]\n\r".contains(byte))?;
    (bytes[end] == closer).then_some(end + 1)
}
