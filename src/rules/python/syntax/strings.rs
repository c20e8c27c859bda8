//! The values of strings, and the fields of f-strings.

use super::quotes::Quote;
use super::tokens::Kind;
use super::{Parser, Within};
use crate::kernel::error::{Result, require};
use crate::rules::python::ast::{Expr, Offset, Piece};

/// Fields around a `{value=}`. Each of those copies its own text, with all that is nested in it.
const MAX_ECHO_DEPTH: u16 = 8;

fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        Some(Piece::Text(last)) => last.push_str(text),
        _ if text.is_empty() => {}
        _ => pieces.push(Piece::Text(text.into())),
    }
}

impl Parser<'_> {
    /// Strings side by side, which are one.
    #[inline(never)]
    pub fn strings(&mut self) -> Result<Expr> {
        let (first, mut pieces, mut is_format) = (self.next, Vec::new(), false);
        while matches!(self.kind(), Kind::Text | Kind::FormatStart) {
            self.is_only_python |= self.next > first;
            let token = self.take();
            let quote = Quote::opening(self.spelling(token));
            if quote.is_bytes {
                self.lacks(token.at, "there are no bytes: write the string without the b")?;
            } else if quote.is_format {
                is_format = true;
                self.pieces(quote, 0, &mut pieces)?;
                require!(self.kind() == Kind::FormatEnd, self.unexpected("the end of the f-string"));
                self.take();
            } else {
                let (prefix, width) = (Offset::from(quote.prefix), Offset::from(quote.width));
                push_text(&mut pieces, &self.unescape(token.at + prefix + width, token.end - width, quote)?);
            }
        }
        Ok(match pieces.as_mut_slice() {
            _ if is_format => Expr::Format(pieces),
            [Piece::Text(text)] => Expr::Text(std::mem::take(text)),
            _ => Expr::Text(String::new()),
        })
    }

    /// Text and fields, within this many formats of fields.
    fn pieces(&mut self, quote: Quote, specs: usize, pieces: &mut Vec<Piece>) -> Result<()> {
        loop {
            if self.kind() == Kind::FormatText {
                let token = self.take();
                push_text(pieces, &self.unescape(token.at, token.end, quote)?);
            } else if self.sign == "{" {
                let why = "the format of a field that is itself in a format cannot hold a field: compute it first";
                require!(specs < 2, self.error(self.at(), why));
                self.below(|parser| parser.field(quote, specs, pieces))?;
            } else {
                return Ok(());
            }
        }
    }

    fn field(&mut self, quote: Quote, specs: usize, pieces: &mut Vec<Piece>) -> Result<()> {
        let (start, within) = (self.take().end, self.within);
        require!(self.sign != "}", self.error(start - 1, "this field is empty: write {name}, or {{}} for braces"));
        let at = self.at();
        let value = self.inside(Within { fields: within.fields + 1, ..within }, |parser| parser.group(at))?;
        let echoes = self.eat("=");
        let source = &self.text[start as usize..self.at() as usize];
        if !self.is_star
            && within.fields == 0
            && let Some(index) = source.find(|letter| letter == '\\' || (letter == '\n' && quote.width == 1))
        {
            let why = "a field of an f-string cannot hold a backslash or a line break: give the value a name first";
            return Err(self.error(start + index as Offset, why));
        }
        if echoes {
            require!(within.fields < MAX_ECHO_DEPTH, self.error(at, "this `=` lies in too many f-strings"));
            push_text(pieces, source);
        }
        let (mut conversion, mut spec) = (self.conversion()?, Vec::new());
        self.is_only_python |= echoes || conversion == Some('a') || self.kind() == Kind::Spec;
        if self.kind() == Kind::Spec {
            self.take();
            self.pieces(quote, specs + 1, &mut spec)?;
        } else if echoes {
            conversion = conversion.or(Some('r'));
        }
        pieces.push(Piece::Field { value, conversion, spec });
        self.expect("}")
    }

    fn conversion(&mut self) -> Result<Option<char>> {
        let at = self.at();
        if !self.eat("!") {
            return Ok(None);
        }
        let token = self.take();
        let is_known = token.kind == Kind::Name && matches!(self.spelling(token), "r" | "s" | "a");
        require!(
            is_known && (self.is_star || self.at() == at + 2),
            self.error(at, "write !r, !s or !a, with no spaces")
        );
        Ok(self.spelling(token).chars().next())
    }

    fn unescape(&self, start: Offset, end: Offset, quote: Quote) -> Result<String> {
        let (mut rest, mut text) = (&self.text[start as usize..end as usize], String::new());
        while let Some(index) = rest.find(|letter| letter == '\\' || (quote.is_format && matches!(letter, '{' | '}'))) {
            text += &rest[..index];
            rest = &rest[index..];
            let (letter, length) = match rest.as_bytes()[0] {
                b'\\' => self.escape(rest, end - rest.len() as Offset, quote)?,
                brace => (Some(brace.into()), 2),
            };
            // An escape that means nothing stands for itself.
            match letter {
                Some(letter) => text.push(letter),
                None if rest.starts_with("\\\n") && !quote.is_raw => {}
                None => text += &rest[..length],
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        Ok(text + rest)
    }

    /// The character that the escape at the start of `rest` stands for, and the length of the escape.
    fn escape(&self, rest: &str, at: Offset, quote: Quote) -> Result<(Option<char>, usize)> {
        let Some(letter) = rest[1..].chars().next() else { return Ok((None, 1)) };
        let digits = |from: usize, most: usize, radix: u32| {
            let digits = rest[from..].chars().take(most).map_while(|digit| digit.to_digit(radix));
            digits.fold((0, from), |(code, length), digit| (code * radix + digit, length + 1))
        };
        Ok(match letter {
            '{' | '}' if !self.is_star => (None, 1),
            _ if quote.is_raw => {
                ((self.is_star && quote.is_escaped_in_starlark(letter)).then_some(letter), 1 + letter.len_utf8())
            }
            '0'..='7' => {
                let (code, length) = digits(1, 3, 8);
                (char::from_u32(code), length)
            }
            'x' | 'u' | 'U' => {
                let count = [('x', 2), ('u', 4)].iter().find(|it| it.0 == letter).map_or(8, |it| it.1);
                let (code, length) = digits(2, count, 16);
                let why = format!("\\{letter} needs {count} hexadecimal digits; write \\\\ for a backslash");
                require!(length == 2 + count, self.error(at, &why));
                let why = "this is the code of no character: write the character itself";
                (Some(char::from_u32(code).ok_or_else(|| self.error(at, why))?), length)
            }
            'N' if !self.is_star => {
                return Err(self.error(at, "there is no \\N{…}: write the character itself, or \\\\ for a backslash"));
            }
            _ => {
                let known = "\\'\"abfnrtv".find(letter).map(|index| b"\\'\"\x07\x08\x0c\n\r\t\x0b"[index].into());
                (known, 1 + letter.len_utf8())
            }
        })
    }
}
