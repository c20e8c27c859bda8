//! The one parser of literals, for the matrices in a pasted program and the claims that a solver prints.

use super::value::{Call, Literal, Pairs, Spacing};
use crate::import::parameter;
use crate::import::source::offset_in;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;

const MAX_DEPTH: usize = 16;
const OPENERS: [char; 3] = ['[', '(', '{'];
const TRANSPOSES: [&str; 4] = [".transpose()", ".T", ".'", "'"];

/// Whether the text starts with a bracket, or with a call such as `array(`.
pub fn opens(text: &str) -> bool {
    text.starts_with(OPENERS) || callee(text).is_some()
}

fn callee(text: &str) -> Option<&str> {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && !"._".contains(letter))?;
    (text.starts_with(|first: char| first.is_ascii_alphabetic()) && text[end..].starts_with('(')).then(|| &text[..end])
}

/// Reads values off the front of a text. After an error, `rest` is where it lies.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub rest: &'a str,
    /// A program has comments, semicolons, signs and transposes. In printed output, those may be parts of names.
    is_program: bool,
}

impl<'a> Parser<'a> {
    pub fn of_output(text: &'a str) -> Self {
        Self { rest: text, is_program: false }
    }

    pub fn of_program(text: &'a str) -> Self {
        Self { rest: text, is_program: true }
    }

    /// One value. Several on a line, as `print(x, y)` gives them, make a list.
    pub fn document(&mut self) -> Result<Literal<'a>> {
        let (start, mut values) = (self.rest, Vec::new());
        while values.is_empty() || opens(self.rest) {
            values.push(self.value(0)?);
            self.rest = self.rest.trim_start_matches([' ', '\t', ',', ';']);
        }
        let at_end = self.rest.is_empty() || self.rest.starts_with(['\n', '\r', '#']);
        require!(at_end, invalid!("{} comes after the claim", quote(self.line())));
        Ok(if values.len() == 1 {
            values.swap_remove(0)
        } else {
            Literal::List(self.since(start), values, Box::default())
        })
    }

    fn since(&self, start: &'a str) -> &'a str {
        &start[..start.len() - self.rest.len()]
    }

    /// The rest of this line.
    pub fn line(&self) -> &'a str {
        self.rest.split(['\n', '\r']).next().unwrap_or_default()
    }

    pub fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Takes the spaces and any comment on this line.
    pub fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches(|it: char| it.is_whitespace() && !matches!(it, '\n' | '\r'));
        if !self.is_program || !self.rest.starts_with(['#', '%']) {
            return;
        }
        // The marks of MATLAB's `%{ … %}` and Octave's `#{ … #}` stand alone on their lines, and may nest.
        let mut depth = 0_usize;
        let last = self.rest.split(['\n', '\r']).find(|line| {
            let [opens, closes] = [["%{", "#{"], ["%}", "#}"]].map(|marks| usize::from(marks.contains(&line.trim())));
            depth = (depth + opens).saturating_sub(closes);
            depth == 0
        });
        self.rest = &self.rest[last.map_or(self.rest.len(), |last| offset_in(self.rest, last) + last.len())..];
    }

    /// Takes blanks, comments and an interpreter's prompts, and tells whether a line ended among them.
    pub fn skip_lines(&mut self) -> bool {
        let mut has_ended = false;
        self.skip_spaces();
        while self.eat("\n") || self.eat("\r") {
            has_ended = true;
            _ = self.rest.starts_with("... ") && self.line().contains(OPENERS) && self.eat("...");
            self.skip_spaces();
        }
        has_ended
    }

    pub fn value(&mut self, depth: usize) -> Result<Literal<'a>> {
        require!(depth < MAX_DEPTH, invalid!("the brackets are nested more than {MAX_DEPTH} deep"));
        self.skip_lines();
        let start = self.rest;
        if let Some(formula) = parameter::extent(start) {
            self.rest = &start[formula.len()..];
            return Ok(Literal::Word(formula.into()));
        }
        let apply = |source, name, to| {
            Literal::Call(source, Box::new(Call { name, arguments: vec![to], keywords: Vec::new() }))
        };
        let is_operand = |rest: &str| rest.starts_with(|first: char| first.is_alphabetic() || OPENERS.contains(&first));
        if self.is_program && start.strip_prefix('-').is_some_and(is_operand) && self.eat("-") {
            let operand = self.value(depth + 1)?;
            return Ok(apply(self.since(start), "-", operand));
        }
        let value = match (
            callee(start).filter(|name| !name.ends_with(".transpose") || !start[name.len()..].starts_with("()")),
            start.chars().next(),
        ) {
            (Some(name), _) => self.call(name, depth)?,
            (_, None) => return Err(invalid!("the text ends inside a bracket")),
            (_, Some('[' | '(' | '{')) => {
                let (items, pairs, spacing) = self.contents(depth)?;
                require!(items.is_empty() || pairs.is_empty(), invalid!("only some entries of a list have a key"));
                match pairs.is_empty() && (!items.is_empty() || !start.starts_with('{')) {
                    true => Literal::List(self.since(start), items, spacing.into()),
                    false => Literal::Map(self.since(start), pairs),
                }
            }
            (_, Some(mark @ ('"' | '\''))) => self.text(mark)?,
            _ => self.word()?,
        };
        let mut is_transposed = false;
        while self.is_program && TRANSPOSES.iter().any(|mark| self.eat(mark)) {
            is_transposed ^= true;
        }
        Ok(if is_transposed { apply(self.since(start), "transpose", value) } else { value })
    }

    /// The entries without a key and those with one, between a pair of brackets. numpy parts them by spaces alone.
    fn contents(&mut self, depth: usize) -> Result<(Vec<Literal<'a>>, Pairs<'a>, Spacing)> {
        let closer = match self.rest.as_bytes()[0] {
            b'[' => "]",
            b'(' => ")",
            _ => "}",
        };
        self.rest = &self.rest[1..];
        let (mut items, mut pairs, mut seen) = (Vec::new(), Vec::new(), Spacing::default());
        self.skip_lines();
        while !self.eat(closer) {
            let item = self.value(depth + 1)?;
            let length = self.rest.len();
            let mut ends_line = self.skip_lines();
            if self.eat(":") || self.eat("=") {
                pairs.push((item, self.value(depth + 1)?));
                self.skip_lines();
            } else {
                items.push(item);
            }
            let (comma, semicolon) = (self.eat(","), self.is_program && self.eat(";"));
            ends_line |= self.skip_lines();
            let is_last = self.rest.starts_with(closer);
            require!(
                is_last || !self.is_program || self.rest.len() < length,
                self.expected(&format!("a comma, a space or {closer}"))
            );
            seen.commas |= comma;
            seen.semicolons |= semicolon;
            seen.spaces |= !(comma || semicolon || ends_line || is_last);
            seen.comma_ends_line |= comma && ends_line && !is_last;
            if !is_last && (semicolon || (ends_line && !comma)) {
                seen.breaks.push((items.len(), if semicolon { ';' } else { '\n' }));
            }
        }
        Ok((items, pairs, seen))
    }

    /// The error for what comes next in a program, which is not `what`.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        match self.line().trim_end() {
            "" if self.rest.trim().is_empty() => invalid!("the text ends where {what} should follow"),
            line if line.starts_with("...") || line.starts_with(['…', '⋮']) => {
                invalid!("the matrix was printed with entries left out: print all of it")
            }
            line => {
                invalid!("expected {what}, but found {}; nothing is computed, so write each payoff out", quote(line))
            }
        }
    }

    /// In output, `Fraction(1, 3)` is a number, `array(x, dtype=object)` and `np.float64(x)` are x, and keywords alone
    /// are a map.
    fn call(&mut self, name: &'a str, depth: usize) -> Result<Literal<'a>> {
        let start = self.rest;
        self.rest = &start[name.len()..];
        let (mut arguments, keywords, _) = self.contents(depth)?;
        let wrappers = ["array", "Array", "tensor", "Decimal", "Fraction", "Rational", "list", "tuple", "str_"];
        let name = name.rsplit('.').next().unwrap_or(name);
        match &arguments[..] {
            _ if self.is_program => Ok(Literal::Call(self.since(start), Box::new(Call { name, arguments, keywords }))),
            [] => Ok(Literal::Map(self.since(start), keywords)),
            [numer, denom] if matches!(name, "Fraction" | "Rational") => {
                Ok(Literal::Word(format!("{}/{}", numer.spelling()?, denom.spelling()?).into()))
            }
            [_] if wrappers.contains(&name) || name.starts_with("float") || name.starts_with("int") => {
                Ok(arguments.swap_remove(0))
            }
            _ => Ok(Literal::Word(self.since(start).into())),
        }
    }

    fn text(&mut self, mark: char) -> Result<Literal<'a>> {
        let mut escaped = false;
        let end = self.rest[1..].find(|letter: char| {
            let ends = (letter == mark && !escaped) || matches!(letter, '\n' | '\r');
            escaped = letter == '\\' && !escaped;
            ends
        });
        let end = end.filter(|end| self.rest[1 + end..].starts_with(mark));
        let inside = &self.rest[1..=end.ok_or_else(|| invalid!("the quotation mark is not closed"))?];
        let text = match inside.contains('\\') {
            false => inside.into(),
            true => {
                let json = if mark == '"' { inside.into() } else { inside.replace("\\'", "'").replace('"', "\\\"") };
                let text = serde_json::from_str::<String>(&format!("\"{json}\""));
                text.map_err(|_| invalid!("{} has an unknown escape", quote(inside)))?.into()
            }
        };
        self.rest = &self.rest[inside.len() + 2..];
        Ok(Literal::Text(text))
    }

    fn word(&mut self) -> Result<Literal<'a>> {
        let word = if self.is_program { self.token() } else { self.phrase() };
        require!(!word.is_empty(), invalid!("a value is missing before {}", quote(self.line())));
        self.rest = &self.rest[word.len()..];
        Ok(Literal::Word(word.into()))
    }

    /// A name up to any transpose, or a number, which may have spaces around its slash.
    fn token(&self) -> &'a str {
        let (text, mut last) = (self.rest, ' ');
        let mut ends = |&(at, letter): &(usize, char)| {
            let is_blank = letter == ' ' && last != '/' && !text[at..].trim_start_matches(' ').starts_with('/');
            last = if letter == ' ' { '/' } else { letter };
            is_blank
                || ",;:=[](){}#'\"\t\n\r\u{a0}".contains(letter)
                || (letter == '.' && TRANSPOSES.iter().any(|mark| text[at..].starts_with(mark)))
        };
        &text[..text.char_indices().find(&mut ends).map_or(text.len(), |(at, _)| at)]
    }

    /// A name may hold spaces, but a space between two numbers parts them.
    fn phrase(&self) -> &'a str {
        let is_end = |letter: char| ",:=[](){}\n\r".contains(letter);
        let until = |text: &'a str, is_end: &dyn Fn(char) -> bool| text.split(is_end).next().unwrap_or_default();
        let token = |text: &'a str| until(text, &|letter| is_end(letter) || letter.is_whitespace());
        let first = token(self.rest);
        let next = token(self.rest[first.len()..].trim_start());
        let is_number = |word: &str| word == "..." || word.parse::<Number>().is_ok();
        let stands_alone = next.is_empty() || (is_number(first) && is_number(next));
        if stands_alone { first } else { until(self.rest, &is_end).trim_end() }
    }
}
