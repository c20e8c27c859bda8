//! Finds where strings end, and the fields of f-strings.

use super::tokens::{Failure, Kind, Lexer, Open};

pub const OPEN_FIELD: &str = "this `{` in an f-string is never closed: add `}`, or write {{ for the brace itself";

/// How a string opens.
#[derive(Clone, Copy)]
pub struct Quote {
    /// The number of letters before the quote.
    pub prefix: u8,
    /// One quote or three.
    pub width: u8,
    mark: u8,
    pub is_raw: bool,
    pub is_format: bool,
    pub is_bytes: bool,
    /// Whether Starlark has this prefix.
    is_shared: bool,
}

impl Quote {
    pub fn is_prefix(word: &str) -> bool {
        ["r", "u", "f", "b", "fr", "rf", "br", "rb"].iter().any(|prefix| prefix.eq_ignore_ascii_case(word))
    }

    /// The text begins with a prefix, which may be empty, and a quote.
    pub fn opening(text: &str) -> Self {
        let (prefix, rest) = text.as_bytes().split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let has = |letter: u8| prefix.iter().any(|it| it.eq_ignore_ascii_case(&letter));
        Self {
            prefix: prefix.len() as u8,
            width: if rest.starts_with(&[rest[0]; 3]) { 3 } else { 1 },
            mark: rest[0],
            is_raw: has(b'r'),
            is_format: has(b'f'),
            is_bytes: has(b'b'),
            is_shared: matches!(prefix, b"" | b"r" | b"f" | b"fr"),
        }
    }

    /// Whether Starlark drops the backslash before this letter even in a raw string.
    pub fn is_escaped_in_starlark(self, letter: char) -> bool {
        self.is_shared && if self.is_format { letter == char::from(self.mark) } else { matches!(letter, '"' | '\'') }
    }

    fn closes(self, rest: &[u8]) -> bool {
        rest.starts_with(&[self.mark; 3][..self.width.into()])
    }

    fn is_cut_off(self, rest: &[u8]) -> bool {
        rest.first().is_none_or(|&byte| byte == b'\n' && self.width == 1)
    }
}

impl Lexer<'_> {
    pub fn string(&mut self, quote: Quote) -> Result<(), Failure> {
        let (rest, mut end) = (self.rest(), usize::from(quote.prefix + quote.width));
        if quote.is_format {
            self.open.push((Open::Format(quote), self.at));
            self.formats += 1;
            self.push(Kind::FormatStart, end);
            return Ok(());
        }
        while !quote.closes(&rest[end..]) {
            if quote.is_cut_off(&rest[end..]) {
                return Err(self.open_string(quote, self.at));
            }
            end = rest.len().min(end + 1 + usize::from(rest[end] == b'\\'));
        }
        self.push(Kind::Text, end + usize::from(quote.width));
        Ok(())
    }

    #[cold]
    fn open_string(&self, quote: Quote, at: usize) -> Failure {
        // What seems to open a string in a field is rather the end of the f-string.
        let field = self.open.iter().rfind(|(open, _)| matches!(open, Open::Field(outer) if outer.mark == quote.mark));
        let Some(&(_, field)) = field else {
            let closer = char::from(quote.mark).to_string().repeat(quote.width.into());
            return self.fail(at, &format!("this string is never closed: end it with {closer}"));
        };
        self.fail(field, OPEN_FIELD)
    }

    /// The text of an f-string or of a field's format, and the brace or the quote after it.
    pub fn format_text(&mut self, quote: Quote) -> Result<(), Failure> {
        let Some(&(open, opened)) = self.open.last() else { return Ok(()) };
        let (rest, mut end, is_spec) = (self.rest(), 0, matches!(open, Open::Spec(_)));
        while !quote.closes(&rest[end..]) && !quote.is_cut_off(&rest[end..]) {
            end += match rest[end..] {
                [b'{', b'{', ..] | [b'}', b'}', ..] if !is_spec => 2,
                [b'{' | b'}', ..] => break,
                [b'\\', b'{' | b'}', ..] if !self.is_star => 1,
                [b'\\', b'N', b'{', ..] if !self.is_star && !quote.is_raw => {
                    let name = rest[end + 3..].iter().take_while(|it| it.is_ascii_alphanumeric() || b" -".contains(it));
                    let length = 3 + name.count();
                    length + usize::from(rest.get(end + length) == Some(&b'}'))
                }
                [b'\\', _, ..] => 2,
                _ => 1,
            };
        }
        if end > 0 {
            self.push(Kind::FormatText, end);
        }
        match rest.get(end) {
            Some(b'{') => {
                self.open.push((Open::Field(quote), self.at));
                self.push(Kind::Symbol, 1);
            }
            Some(b'}') if is_spec => {
                self.open.pop();
                self.push(Kind::Symbol, 1);
            }
            Some(b'}') => return Err(self.fail(self.at, "this `}` closes no field: write }} for the brace itself")),
            _ if is_spec => return Err(self.fail(opened, OPEN_FIELD)),
            _ if quote.is_cut_off(&rest[end..]) => return Err(self.open_string(quote, opened)),
            _ => {
                self.open.pop();
                self.formats -= 1;
                self.push(Kind::FormatEnd, quote.width.into());
            }
        }
        Ok(())
    }
}
