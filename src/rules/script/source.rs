//! The text of a rules file, made fit for the parser.

use starlark::syntax::{AstModule, Dialect, DialectTypes};

use super::hints;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::limits::at_most;
use crate::kernel::message::Place;
use crate::request::place::locate;
use crate::rules::trail::shorten;

const MAX_BYTES: usize = 4_000_000;
/// Brackets and operators around one place in an expression, or branches of one `if`. The parser recurses on each.
const MAX_DEPTH: usize = 1_000;
const TAB_STOP: usize = 8;

#[derive(Debug)]
pub struct Source {
    pub text: String,
    /// The text with the contents of strings and comments blanked.
    pub code: Vec<u8>,
}

impl Source {
    pub fn new(text: &str) -> Result<Self> {
        at_most(text.len(), MAX_BYTES, "bytes in a rules file")?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n");
        let text = without_tabs(&text.lines().map(|line| line.to_owned() + "\n").collect::<String>());
        let source = Self { code: blank(&text), text };
        source.bound_depth().map(|()| source)
    }

    pub fn parse(&self) -> Result<AstModule> {
        parse(self.text.clone()).map_err(|error| hints::of_syntax(&error, self))
    }

    pub fn at(&self, offset: usize, cause: Error) -> Error {
        let offset = (0..=offset.min(self.text.len() - 1)).rfind(|&at| self.text.is_char_boundary(at));
        locate(&self.text, offset.unwrap_or(0), cause)
    }

    /// Quotes the line at which the error lies.
    pub fn quote_line(&self, error: Error) -> Error {
        let Some(Place { line, .. }) = Place::of(&error) else { return error };
        let quoted = self.text.lines().nth(line - 1).map(|text| format!("{line}: {}", shorten(text.trim(), 160)));
        error.with(|message| drop(message.details_mut().splice(..0, quoted)))
    }

    fn bound_depth(&self) -> Result<()> {
        // The depth at which each open bracket began.
        let (mut opened, mut depth, mut branches) = (Vec::new(), 0, 0);
        for (at, &byte) in self.code.iter().enumerate() {
            let begins_word = at == 0 || !self.code[at - 1].is_ascii_alphanumeric();
            let is = |word: &str| begins_word && self.code[at..].starts_with(word.as_bytes());
            match byte {
                b'(' | b'[' | b'{' => {
                    depth += 1;
                    opened.push(depth);
                }
                b')' | b']' | b'}' => depth = opened.pop().unwrap_or(0),
                b',' => depth = opened.last().copied().unwrap_or(0),
                b'\n' if opened.is_empty() && !self.code[..at].ends_with(b"\\") => depth = 0,
                b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^' | b'~' | b'<' | b'>' | b'.' => depth += 1,
                _ if is("elif") => branches += 1,
                _ if is("def ") => branches = 0,
                _ => depth += usize::from(["if", "and", "or", "not", "for", "lambda"].into_iter().any(is)),
            }
            let too_deep =
                || Error::Limit(format!("brackets, operators or branches are nested past {MAX_DEPTH} deep").into());
            require!(depth.max(branches) <= MAX_DEPTH, self.quote_line(self.at(at, too_deep())));
        }
        Ok(())
    }
}

pub fn parse(text: String) -> starlark::Result<AstModule> {
    let dialect = Dialect {
        enable_keyword_only_arguments: true,
        enable_top_level_stmt: true,
        enable_f_strings: true,
        enable_types: DialectTypes::ParseOnly,
        ..Dialect::Standard
    };
    AstModule::parse("rules", text, &dialect)
}

/// Starlark refuses tabs and no-break spaces, which editors and web pages put in.
fn without_tabs(text: &str) -> String {
    let (code, mut out, mut line_start) = (blank(text), String::with_capacity(text.len()), 0);
    for (at, letter) in text.char_indices() {
        match letter {
            '\t' if code[at] == b'\t' => out += &" ".repeat(TAB_STOP - (out.len() - line_start) % TAB_STOP),
            '\u{a0}' if code[at] != b' ' => out.push(' '),
            _ => out.push(letter),
        }
        if letter == '\n' {
            line_start = out.len();
        }
    }
    out
}

fn blank(text: &str) -> Vec<u8> {
    let (bytes, mut code, mut at) = (text.as_bytes(), text.as_bytes().to_vec(), 0);
    while at < bytes.len() {
        let (opening, closing): (usize, &[u8]) = match bytes[at..] {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (3, &bytes[at..at + 3]),
            [b'"' | b'\'', ..] => (1, &bytes[at..=at]),
            [b'#', ..] => (0, b"\n"),
            _ => {
                at += 1;
                continue;
            }
        };
        let mut end = at + opening;
        while end < bytes.len() && !bytes[end..].starts_with(closing) && (opening == 3 || bytes[end] != b'\n') {
            end = bytes.len().min(end + if bytes[end] == b'\\' && opening > 0 { 2 } else { 1 });
        }
        code[at + opening..end].fill(b' ');
        at = end + closing.len();
    }
    code
}
