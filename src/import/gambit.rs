//! The tokens that Gambit's two formats share: quoted strings, braces and bare words.
//!
//! Commas count as white space. Lines are counted only when there is an error to place.

use std::borrow::Cow;

use super::source::locate;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::{MAX_PLAYERS, at_most};
use crate::kernel::number::Number;

/// A cursor in a .nfg or .efg file. Each method's `what` names the expected token, as in "a payoff".
#[derive(Debug, Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// Where the next token starts: white space is skipped after each token, not before.
    next: usize,
    last: Mark,
}

/// The place of a token, for an error that only shows later.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mark(usize);

/// What both formats begin with.
#[derive(Debug)]
pub struct Header {
    pub title: String,
    pub players: Vec<String>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self { text, next: 0, last: Mark(0) };
        tokens.take(0);
        tokens
    }

    /// Reads `NFG 1 R "title" { "player" … }`, given "NFG" and 1.
    pub fn header(&mut self, format: &str, version: usize) -> Result<Header> {
        self.keyword(&[format], &format!("the word {format}"))?;
        let found: usize = self.index("the format's version")?;
        require!(
            found == version,
            self.locate(Error::Unsupported(
                format!("this is version {found} of {format}, and only version {version} is read").into()
            ))
        );
        self.keyword(&["R", "D"], "the letter R or D")?;
        let title = self.string("the title in quotes")?.into_owned();
        let players = self.strings("a player's name in quotes")?;
        require!(!players.is_empty(), self.locate(invalid!("the game has no players")));
        at_most(players.len(), MAX_PLAYERS, "players").map_err(|cause| self.locate(cause))?;
        Ok(Header { title, players })
    }

    pub fn at_end(&self) -> bool {
        self.next == self.text.len()
    }

    /// The bytes not yet read, which bound how much a header can honestly promise.
    pub fn bytes_left(&self) -> usize {
        self.text.len() - self.next
    }

    /// Whether the next token starts with `symbol`, which is `{`, `}` or `"`.
    #[inline]
    pub fn next_is(&self, symbol: u8) -> bool {
        self.rest().first() == Some(&symbol)
    }

    /// Takes the brace if it is next.
    #[inline]
    pub fn eat(&mut self, brace: u8) -> bool {
        let found = self.next_is(brace);
        if found {
            self.take(1);
        }
        found
    }

    /// Takes the `{` that opens `what`.
    pub fn open(&mut self, what: &str) -> Result<()> {
        require!(self.eat(b'{'), self.expected(&format!("a {{ before {what}")));
        Ok(())
    }

    /// A quoted string. `\"` and `\\` stand for their second character; any other backslash is itself.
    pub fn string(&mut self, what: &str) -> Result<Cow<'a, str>> {
        self.optional_string()?.ok_or_else(|| self.expected(what))
    }

    /// The quoted string that is next, if one is.
    pub fn optional_string(&mut self) -> Result<Option<Cow<'a, str>>> {
        if !self.next_is(b'"') {
            return Ok(None);
        }
        let rest = self.rest();
        let (mut end, mut has_escapes) = (1, false);
        loop {
            match rest.get(end) {
                Some(b'"') => break,
                Some(b'\\') => (end, has_escapes) = (end + 2, true),
                Some(_) => end += 1,
                None => return Err(self.locate_at(self.mark(), invalid!("a quoted text starts here and never ends"))),
            }
        }
        let inner = &self.take(end + 1)[1..end];
        Ok(Some(if has_escapes { Cow::Owned(unescape(inner)) } else { Cow::Borrowed(inner) }))
    }

    /// `{ "…" "…" }`
    pub fn strings(&mut self, what: &str) -> Result<Vec<String>> {
        self.open(what)?;
        let mut strings = Vec::new();
        while !self.eat(b'}') {
            strings.push(self.string(what)?.into_owned());
        }
        Ok(strings)
    }

    /// One of `choices`, in either letter case. Returns its position among them.
    #[inline]
    pub fn keyword(&mut self, choices: &[&str], what: &str) -> Result<usize> {
        let word = self.peek_word();
        let choice = choices.iter().position(|choice| choice.eq_ignore_ascii_case(word));
        let choice = choice.ok_or_else(|| self.expected(what))?;
        self.take(word.len());
        Ok(choice)
    }

    /// A whole number that counts or names something.
    #[inline]
    pub fn index<T: std::str::FromStr>(&mut self, what: &str) -> Result<T> {
        let word = self.peek_word();
        let index = word.parse().map_err(|_| self.expected(what))?;
        self.take(word.len());
        Ok(index)
    }

    /// A bare word as it is written, for a number whose spelling matters.
    #[inline]
    pub fn word(&mut self, what: &str) -> Result<&'a str> {
        let length = self.peek_word().len();
        require!(length > 0, self.expected(what));
        Ok(self.take(length))
    }

    #[inline]
    pub fn number(&mut self, what: &str) -> Result<Number> {
        let word = self.word(what)?;
        word.parse().map_err(|cause| self.locate(cause))
    }

    /// Appends the `{ payoff, … }` of an outcome, which has one for each of the `players`.
    pub fn payoffs(&mut self, players: usize, payoffs: &mut Vec<Number>) -> Result<()> {
        self.open("the payoffs")?;
        self.payoffs_until_brace(players, payoffs)
    }

    /// The same, where the opening brace has been read.
    pub fn payoffs_until_brace(&mut self, players: usize, payoffs: &mut Vec<Number>) -> Result<()> {
        let before = payoffs.len();
        while !self.eat(b'}') {
            payoffs.push(self.number("a payoff or a }")?);
        }
        let found = payoffs.len() - before;
        require!(found == players, self.locate(invalid!("the outcome has {found} payoffs for {players} players")));
        Ok(())
    }

    /// The place of the next token.
    pub fn mark(&self) -> Mark {
        Mark(self.next)
    }

    /// Puts the line of the token that was read last before the cause.
    pub fn locate(&self, cause: Error) -> Error {
        self.locate_at(self.last, cause)
    }

    /// Puts the line and column of `mark` before the cause.
    #[cold]
    pub fn locate_at(&self, mark: Mark, cause: Error) -> Error {
        locate(self.text, mark.0, cause)
    }

    /// The error for a next token that is not `what`.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let found = match self.rest().first() {
            None => return self.locate(invalid!("the file ends where {what} should follow")),
            Some(b'"') => "a quoted text".into(),
            Some(&brace @ (b'{' | b'}')) => format!("a {}", char::from(brace)),
            Some(_) if self.peek_word().starts_with(['“', '”', '„']) => {
                "a typographic quote: write \" instead".into()
            }
            Some(_) if self.follows_decimal_comma() => {
                format!("{}. A comma parts two numbers here, so write decimals with a point", quote(self.peek_word()))
            }
            Some(_) => quote(self.peek_word()),
        };
        self.locate_at(self.mark(), invalid!("expected {what}, but found {found}"))
    }

    /// Whether a number is unexpected in a text that has commas between digits.
    fn follows_decimal_comma(&self) -> bool {
        let is_in_number = |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
        let is_number = self.peek_word().trim_start_matches('-').starts_with(|letter: char| letter.is_ascii_digit());
        is_number && self.text.as_bytes().windows(3).take(self.next).any(is_in_number)
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.next..]
    }

    #[inline]
    fn peek_word(&self) -> &'a str {
        let rest = self.rest();
        let ends_word = |at: &usize| matches!(rest[*at], b'{' | b'}' | b'"') || blank_length(&rest[*at..]) > 0;
        let length = (0..rest.len()).find(ends_word).unwrap_or(rest.len());
        &self.text[self.next..self.next + length]
    }

    /// Takes a token of so many bytes, and the white space after it.
    #[inline]
    fn take(&mut self, length: usize) -> &'a str {
        let token = &self.text[self.next..self.next + length];
        self.last = self.mark();
        self.next += length;
        while let blank @ 1.. = blank_length(self.rest()) {
            self.next += blank;
        }
        token
    }
}

/// The bytes in the blank that `bytes` starts with. Text copied from a web page has no-break spaces.
#[inline]
fn blank_length(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b',' | b'\t'..=b'\r', ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        _ => 0,
    }
}

fn unescape(escaped: &str) -> String {
    let mut letters = escaped.chars().peekable();
    let mut plain = String::with_capacity(escaped.len());
    while let Some(letter) = letters.next() {
        let escapee = letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\'));
        plain.push(escapee.unwrap_or(letter));
    }
    plain
}
