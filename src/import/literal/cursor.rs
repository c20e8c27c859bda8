//! A place in a pasted program, and its smallest parts: blanks, names and numbers.

use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    #[cold]
    pub fn locate(&self, cause: Error) -> Error {
        locate(self.text, self.text.len() - self.rest.len(), cause)
    }

    /// The error for what comes next, which is not `what`.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        self.locate(match self.line().trim_end() {
            "" if self.rest.trim().is_empty() => invalid!("the text ends where {what} should follow"),
            line if line.starts_with("...") || line.starts_with(['…', '⋮']) => {
                invalid!("the matrix was printed with entries left out: print all of it")
            }
            line => {
                invalid!("expected {what}, but found {}; nothing is computed, so write each payoff out", quote(line))
            }
        })
    }

    /// The rest of this line.
    pub fn line(&self) -> &'a str {
        self.rest.split(['\n', '\r']).next().unwrap_or_default()
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    pub fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Takes the spaces and any comment on this line. A `%` that touches a number starts no comment.
    pub fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches(|it: char| it.is_whitespace() && !matches!(it, '\n' | '\r'));
        let follows_digit =
            self.text[..self.text.len() - self.rest.len()].ends_with(|last: char| last.is_ascii_digit());
        if let Some(length) = self.block_comment() {
            self.advance(length);
        } else if self.rest.starts_with('#') || (self.rest.starts_with('%') && !follows_digit) {
            self.advance(self.line().len());
        }
    }

    /// The length of MATLAB's `%{ … %}` or Octave's `#{ … #}`, whose marks stand alone on their lines, and may nest.
    fn block_comment(&self) -> Option<usize> {
        let opens = |line: &str| matches!(line.trim(), "%{" | "#{");
        if !self.rest.starts_with(['%', '#']) || !opens(self.line()) {
            return None;
        }
        let mut depth = 0_usize;
        let last = self.rest.split(['\n', '\r']).find(|line| {
            depth = depth + usize::from(opens(line)) - usize::from(matches!(line.trim(), "%}" | "#}"));
            depth == 0
        });
        Some(last.map_or(self.rest.len(), |last| offset_in(self.rest, last) + last.len()))
    }

    /// Takes blanks, comments and an interpreter's prompts, and tells whether a line ended among them.
    pub fn skip_lines(&mut self) -> bool {
        let mut has_ended = false;
        loop {
            self.skip_spaces();
            if !self.eat("\n") && !self.eat("\r") {
                return has_ended;
            }
            has_ended = true;
            if self.rest.starts_with("... ") && self.line().contains(['[', '(']) {
                self.advance(3);
            }
        }
    }

    /// A name, perhaps with dots in it, as `np.array` has.
    pub fn name(&mut self) -> Option<&'a str> {
        let length = self.rest.find(|it: char| !it.is_alphanumeric() && !"_.".contains(it)).unwrap_or(self.rest.len());
        self.rest.starts_with(|first: char| first.is_alphabetic() || first == '_').then(|| self.advance(length))
    }

    /// The text between quotes, if one is next.
    pub fn string(&mut self) -> Option<&'a str> {
        let mark = self.rest.chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let length = self.rest[1..].find([mark, '\n']).filter(|&end| self.rest[1 + end..].starts_with(mark))?;
        Some(&self.advance(length + 2)[1..=length])
    }

    pub fn is_at_number(&self) -> bool {
        self.rest
            .trim_start_matches(['+', '-', '−', '–'])
            .trim_start_matches('.')
            .starts_with(|it: char| it.is_ascii_digit())
    }

    /// `-1.5e3`, `1/3` or `7//2`, and whether it has Julia's two slashes.
    pub fn number(&mut self) -> Result<(Number, bool)> {
        let start = *self;
        let numer = self.decimal()?;
        let mut ahead = *self;
        ahead.skip_spaces();
        if !ahead.eat("/") {
            return Ok((numer, false));
        }
        let is_doubled = ahead.eat("/");
        ahead.skip_spaces();
        require!(ahead.is_at_number(), ahead.expected("a denominator"));
        let denom = ahead.decimal()?;
        *self = ahead;
        Ok((numer.checked_div(&denom).ok_or_else(|| start.locate(invalid!("the denominator is zero")))?, is_doubled))
    }

    fn decimal(&mut self) -> Result<Number> {
        let (start, mut last) = (*self, 'e');
        let mut ends = |letter: char| {
            let fits =
                letter.is_alphanumeric() || "._".contains(letter) || ("+-−–".contains(letter) && "eE".contains(last));
            last = letter;
            !fits
        };
        let word = self.advance(self.rest.find(&mut ends).unwrap_or(self.rest.len()));
        require!(
            !matches!(word.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..]),
            start.locate(invalid!(
                "{} could be the end of a number with a thousands mark: leave those out",
                quote(word)
            ))
        );
        // Only the digits before an exponent may be grouped, as the limit on exponents looks at the text as it is.
        let (digits, exponent) = word.split_at(word.find(['e', 'E']).unwrap_or(word.len()));
        let plain = || {
            digits.replace('–', "-").replacen('_', "", if digits.ends_with('_') { 0 } else { usize::MAX }) + exponent
        };
        let number = word.parse().or_else(|cause| plain().parse().map_err(|_| cause));
        number.map_err(|cause| start.locate(cause))
    }
}
