//! Cuts a text into tokens. Names, numbers and strings are only delimited here: some of the text is never parsed.

use super::hints;
use super::quotes::Quote;
use crate::kernel::error::{quote, require};
use crate::request::place::line_at;
use crate::rules::python::ast::Offset;

const TAB_STOP: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Name,
    Keyword,
    Symbol,
    Number,
    /// A whole string, with its prefix and its quotes.
    Text,
    /// The prefix and the opening quote of an f-string. The braces of its fields are symbols.
    FormatStart,
    FormatText,
    /// The colon before a field's format.
    Spec,
    FormatEnd,
    Newline,
    Indent,
    Dedent,
    End,
    /// Where the text can be cut no further.
    Broken,
}

#[derive(Debug, Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub at: Offset,
    pub end: Offset,
}

/// Why the tokens stop early.
pub enum Failure {
    /// The brackets that are open at the end of the text.
    Unclosed(Vec<usize>),
    /// It explains any other error from `since` on.
    Other { at: usize, since: usize, why: String },
}

#[derive(Clone, Copy)]
pub enum Open {
    Bracket,
    /// The text of an f-string.
    Format(Quote),
    /// The expression of a field.
    Field(Quote),
    /// The format of a field.
    Spec(Quote),
}

pub struct Lexer<'a> {
    pub text: &'a str,
    pub is_star: bool,
    pub at: usize,
    /// Each with the place where it opened.
    pub open: Vec<(Open, usize)>,
    /// How many of those are f-strings.
    pub formats: usize,
    tokens: Vec<Token>,
    /// The column of each open block, and what it would be if a tab were one space.
    indents: Vec<(usize, usize)>,
}

pub fn of(text: &str, is_star: bool) -> (Vec<Token>, Option<Failure>) {
    let mut lexer = Lexer { text, is_star, at: 0, open: vec![], formats: 0, tokens: vec![], indents: vec![] };
    let failure = lexer.all().err();
    if failure.is_some() {
        lexer.push(Kind::Broken, 0);
    }
    (lexer.tokens, failure)
}

fn is_keyword(word: &str) -> bool {
    matches!(word, "False" | "None" | "True" | "and" | "as" | "assert" | "async" | "await" | "break" | "class")
        || matches!(word, "continue" | "def" | "del" | "elif" | "else" | "except" | "finally" | "for" | "from")
        || matches!(word, "global" | "if" | "import" | "in" | "is" | "lambda" | "nonlocal" | "not" | "or" | "pass")
        || matches!(word, "raise" | "return" | "try" | "while" | "with" | "yield")
}

/// The letters, digits and underscores at the start.
fn word(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len())]
}

/// Where the digits from `at` on end. A single underscore may stand before each.
fn after_digits(bytes: &[u8], mut at: usize, radix: u32) -> usize {
    loop {
        let digit = at + usize::from(bytes.get(at) == Some(&b'_'));
        if !bytes.get(digit).is_some_and(|&byte| char::from(byte).is_digit(radix)) {
            return at;
        }
        at = digit + 1;
    }
}

pub fn radix(number: &str) -> u32 {
    match number.as_bytes() {
        [b'0', b'x' | b'X', ..] => 16,
        [b'0', b'o' | b'O', ..] => 8,
        [b'0', b'b' | b'B', ..] => 2,
        _ => 10,
    }
}

impl<'a> Lexer<'a> {
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    pub fn push(&mut self, kind: Kind, length: usize) {
        self.tokens.push(Token { kind, at: self.at as Offset, end: (self.at + length) as Offset });
        self.at += length;
    }

    #[cold]
    pub fn fail(&self, at: usize, why: &str) -> Failure {
        Failure::Other { at, since: self.text[..at].rfind('\n').map_or(0, |end| end + 1), why: why.into() }
    }

    fn all(&mut self) -> Result<(), Failure> {
        if !self.is_star
            && let Some(at) = self.text.find('\0')
        {
            return Err(self.fail(at, &hints::of_character('\0')));
        }
        self.indent()?;
        loop {
            match (self.open.last(), self.rest()) {
                (Some(&(Open::Format(quote) | Open::Spec(quote), _)), _) => self.format_text(quote)?,
                (_, []) => break,
                (None, [b'\n', ..]) => {
                    self.end_line();
                    self.at += 1;
                    self.indent()?;
                }
                (Some(&(Open::Field(quote), at)), [b':', ..]) => {
                    self.open.pop();
                    self.open.push((Open::Spec(quote), at));
                    self.push(Kind::Spec, 1);
                }
                _ => self.token()?,
            }
        }
        require!(self.open.is_empty(), self.unclosed());
        self.end_line();
        self.at = self.tokens.last().map_or(0, |last| last.end as usize);
        (0..self.indents.len()).for_each(|_| self.push(Kind::Dedent, 0));
        self.push(Kind::End, 0);
        Ok(())
    }

    fn unclosed(&self) -> Failure {
        let brackets = self.open.iter().filter(|(open, _)| !matches!(open, Open::Format(_)));
        Failure::Unclosed(brackets.map(|&(_, at)| at).collect())
    }

    fn end_line(&mut self) {
        let Some(&Token { kind, end, .. }) = self.tokens.last() else { return };
        if !matches!(kind, Kind::Newline | Kind::Indent | Kind::Dedent) {
            self.tokens.push(Token { kind: Kind::Newline, at: end, end });
        }
    }

    /// Opens or closes blocks at the start of a line.
    fn indent(&mut self) -> Result<(), Failure> {
        // A backslash fixes the indent, unless there is none before it.
        let (mut column, mut narrow, mut fixed) = (0, 0, None);
        loop {
            match self.rest() {
                [b' ', ..] => (column, narrow, self.at) = (column + 1, narrow + 1, self.at + 1),
                [b'\t', ..] => {
                    (column, narrow, self.at) = ((column / TAB_STOP + 1) * TAB_STOP, narrow + 1, self.at + 1)
                }
                [b'\x0c', ..] => (column, narrow, self.at) = (0, 0, self.at + 1),
                [0xc2, 0xa0, ..] if self.is_star => (column, self.at) = (column + 1, self.at + 2),
                [b'\\', b'\n', _, ..] if !self.is_star => {
                    (fixed, self.at) = (fixed.or((column > 0).then_some(column)), self.at + 2);
                }
                [] | [b'#' | b'\n', ..] => return Ok(()),
                // An odd space is the cause of whatever is wrong with this indent.
                _ if self.text[self.at..].starts_with(char::is_whitespace) => return self.token(),
                _ => break,
            }
        }
        let (column, narrow) = fixed.map_or((column, narrow), |column| (column, column));
        let kept = self.indents.partition_point(|&(outer, _)| outer <= column);
        let (outer, outer_narrow) = self.indents[..kept].last().copied().unwrap_or_default();
        let why = "this line's indent matches no block above it: line it up with the statements that it belongs to";
        require!(column == outer || kept == self.indents.len(), self.fail(self.at, why));
        let why = "tabs and spaces are mixed in the indents: write spaces only";
        require!(self.is_star || narrow.cmp(&outer_narrow) == column.cmp(&outer), self.fail(self.at, why));
        (kept..self.indents.len()).for_each(|_| self.push(Kind::Dedent, 0));
        self.indents.truncate(kept);
        if column > outer {
            self.indents.push((column, narrow));
            self.push(Kind::Indent, 0);
        }
        Ok(())
    }

    fn token(&mut self) -> Result<(), Failure> {
        let (at, rest) = (self.at, &self.text[self.at..]);
        match *rest.as_bytes() {
            [b' ' | b'\t' | b'\x0c' | b'\n', ..] => self.at += 1,
            [0xc2, 0xa0, ..] if self.is_star => self.at += 2,
            [b'#', ..] => {
                require!(self.is_star || self.formats == 0, self.fail(at, "an f-string cannot hold a comment"));
                self.at += rest.find('\n').unwrap_or(rest.len());
            }
            [b'\\', b'\n', _, ..] => self.at += 2,
            [b'\\'] | [b'\\', b'\n'] if self.is_star || !self.open.is_empty() => self.at += rest.len(),
            [b'\\'] | [b'\\', b'\n'] => return Err(self.fail(at, "no line follows this backslash: remove it")),
            [b'\\', ..] => {
                return Err(self.fail(at, "outside a string, a backslash must be the last thing on its line"));
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number(rest)?,
            [b'"' | b'\'', ..] => self.string(Quote::opening(rest))?,
            [b'(' | b'[' | b'{', ..] => {
                self.open.push((Open::Bracket, at));
                self.push(Kind::Symbol, 1);
            }
            [b')' | b']' | b'}', ..] => self.close(&rest[..1])?,
            [b'.', b'.', b'.', ..] => self.push(Kind::Symbol, 3),
            [first @ (b'*' | b'/' | b'<' | b'>'), second, ..] if first == second => {
                self.push(Kind::Symbol, 2 + usize::from(rest[2..].starts_with('=')));
            }
            [b'-', b'>', ..] => self.push(Kind::Symbol, 2),
            [b',' | b';' | b'.' | b'~', ..] => self.push(Kind::Symbol, 1),
            [first, ..] if b"+-*/%&|^@<>=!:".contains(&first) => {
                self.push(Kind::Symbol, 1 + usize::from(rest[1..].starts_with('=')));
            }
            _ => match word(rest) {
                "" => return Err(self.fail(at, &hints::of_character(rest.chars().next().unwrap_or_default()))),
                word if Quote::is_prefix(word) && rest[word.len()..].starts_with(['"', '\'']) => {
                    self.string(Quote::opening(rest))?;
                }
                word => self.push(if is_keyword(word) { Kind::Keyword } else { Kind::Name }, word.len()),
            },
        }
        Ok(())
    }

    fn close(&mut self, closer: &str) -> Result<(), Failure> {
        let Some((_, since)) = self.open.pop() else {
            return Err(self.fail(self.at, &format!("this `{closer}` closes no bracket")));
        };
        let opener = &self.text[since..=since];
        if hints::closer(opener) != closer {
            let why = format!("this `{closer}` does not match the `{opener}` of line {}", line_at(self.text, since));
            return Err(Failure::Other { at: self.at, since, why });
        }
        self.push(Kind::Symbol, 1);
        Ok(())
    }

    fn number(&mut self, rest: &str) -> Result<(), Failure> {
        let radix = if self.is_star && rest.starts_with("0or") { 10 } else { radix(rest) };
        let (bytes, start) = (rest.as_bytes(), if radix == 10 { 0 } else { 2 });
        let units = after_digits(bytes, start, radix);
        let mut end = units;
        if radix == 10 {
            end = match bytes[end..] {
                [b'.', b'0'..=b'9', ..] => after_digits(bytes, end + 1, 10),
                [b'.', ..] => end + 1,
                _ => end,
            };
            end = match bytes[end..] {
                [b'e' | b'E', b'0'..=b'9', ..] => after_digits(bytes, end + 1, 10),
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => after_digits(bytes, end + 2, 10),
                _ => end,
            };
            end += usize::from(rest[end..].starts_with(['j', 'J']));
            let is_padded = end == units && bytes[0] == b'0' && rest[..end].contains(|it| !matches!(it, '0' | '_'));
            require!(!is_padded, self.fail(self.at, "an integer cannot begin with 0: leave the zeros out"));
        }
        // `1if ok else 2` is Python.
        let after = word(&rest[end..]);
        if end == start || !(after.is_empty() || is_keyword(after)) {
            let why = "is not a number, and a name cannot begin with a digit; write a product as 2 * x";
            return Err(self.fail(self.at, &format!("{} {why}", quote(&rest[..end + after.len()]))));
        }
        self.push(Kind::Number, end);
        Ok(())
    }
}
