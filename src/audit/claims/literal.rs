//! Values as JSON writes them, and as Python, numpy and pygambit print them. Nothing is executed.

use std::borrow::Cow;

use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;

const MAX_DEPTH: usize = 16;
const OPENERS: [char; 3] = ['[', '(', '{'];

type Pairs<'a> = Vec<(Literal<'a>, Literal<'a>)>;

#[derive(Debug)]
pub enum Literal<'a> {
    /// A number or a name without quotes.
    Word(Cow<'a, str>),
    Text(Cow<'a, str>),
    /// A list, a tuple or an array, with its own text.
    List(&'a str, Vec<Literal<'a>>),
    /// An object, a dictionary or a call with keywords, with its own text.
    Map(&'a str, Pairs<'a>),
}

impl<'a> Literal<'a> {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) | Self::Text(word) = self { Some(word.trim()) } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(_, items) = self { Some(items) } else { None }
    }

    pub fn pairs(&self) -> Option<&[(Self, Self)]> {
        if let Self::Map(_, pairs) = self { Some(pairs) } else { None }
    }

    /// The value under the first of these keys that the map has.
    pub fn field(&self, names: &[&str]) -> Option<&Self> {
        let under = |name: &&str| self.pairs()?.iter().find(|(key, _)| key.word() == Some(name));
        names.iter().find_map(under).map(|(_, value)| value).filter(|it| !matches!(it.word(), Some("null" | "None")))
    }

    pub fn source(&self) -> Option<&'a str> {
        if let Self::List(source, _) | Self::Map(source, _) = self { Some(source) } else { None }
    }

    /// The text of what should be a number.
    pub fn spelling(&self) -> Result<&str> {
        match self {
            // The limit on exponents is applied to the file's own text, where escapes would hide them.
            Self::Text(Cow::Owned(word)) if word.contains(['e', 'E']) => Err(invalid!("{} has escapes", quote(word))),
            _ => self.word().ok_or_else(|| invalid!("{} is not a number", quote(self.source().unwrap_or_default()))),
        }
    }
}

/// Whether the text starts with a bracket, or with a call such as `array(`.
pub fn opens(text: &str) -> bool {
    text.starts_with(OPENERS) || callee(text).is_some()
}

fn callee(text: &str) -> Option<&str> {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && !"._".contains(letter))?;
    (text.starts_with(|first: char| first.is_ascii_alphabetic()) && text[end..].starts_with('(')).then(|| &text[..end])
}

/// Reads values off the front of a text. After an error, `rest` is where it lies.
pub struct Parser<'a> {
    pub rest: &'a str,
}

impl<'a> Parser<'a> {
    /// One value. Several on a line, as `print(x, y)` gives them, make a list.
    pub fn document(&mut self) -> Result<Literal<'a>> {
        let (start, mut values) = (self.rest, Vec::new());
        while values.is_empty() || opens(self.rest) {
            values.push(self.value(0)?);
            self.rest = self.rest.trim_start_matches([' ', '\t', ',', ';']);
        }
        let at_end = self.rest.is_empty() || self.rest.starts_with(['\n', '\r', '#']);
        require!(at_end, invalid!("{} comes after the claim", quote(self.line())));
        Ok(if values.len() == 1 { values.swap_remove(0) } else { Literal::List(self.since(start), values) })
    }

    fn since(&self, start: &'a str) -> &'a str {
        &start[..start.len() - self.rest.len()]
    }

    fn line(&self) -> &'a str {
        self.rest.split(['\n', '\r']).next().unwrap_or_default()
    }

    fn eat(&mut self, letter: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(letter).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Result<Literal<'a>> {
        require!(depth < MAX_DEPTH, invalid!("the brackets are nested more than {MAX_DEPTH} deep"));
        self.rest = self.rest.trim_start();
        if let Some(name) = callee(self.rest) {
            return self.call(name, depth);
        }
        match self.rest.chars().next() {
            None => Err(invalid!("the text ends inside a bracket")),
            Some('[' | '(' | '{') => {
                let start = self.rest;
                let (items, pairs) = self.contents(depth)?;
                require!(items.is_empty() || pairs.is_empty(), invalid!("only some entries of a list have a key"));
                let is_list = pairs.is_empty() && (!items.is_empty() || !start.starts_with('{'));
                Ok(if is_list {
                    Literal::List(self.since(start), items)
                } else {
                    Literal::Map(self.since(start), pairs)
                })
            }
            Some(mark @ ('"' | '\'')) => self.text(mark),
            Some(_) => self.word(),
        }
    }

    /// The entries without a key and those with one, between a pair of brackets. numpy parts them by spaces alone.
    fn contents(&mut self, depth: usize) -> Result<(Vec<Literal<'a>>, Pairs<'a>)> {
        let closer = match self.rest.as_bytes()[0] {
            b'[' => ']',
            b'(' => ')',
            _ => '}',
        };
        self.rest = &self.rest[1..];
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        while !self.eat(closer) {
            let item = self.value(depth + 1)?;
            match self.eat(':') || self.eat('=') {
                true => pairs.push((item, self.value(depth + 1)?)),
                false => items.push(item),
            }
            self.eat(',');
        }
        Ok((items, pairs))
    }

    /// `Fraction(1, 3)` is a number, `array(x, dtype=object)` and `np.float64(x)` are x, and keywords alone are a map.
    fn call(&mut self, name: &str, depth: usize) -> Result<Literal<'a>> {
        let start = self.rest;
        self.rest = &start[name.len()..];
        let (mut items, pairs) = self.contents(depth)?;
        let wrappers = ["array", "Array", "tensor", "Decimal", "Fraction", "Rational", "list", "tuple", "str_"];
        let name = name.rsplit('.').next().unwrap_or(name);
        match &items[..] {
            [] => Ok(Literal::Map(self.since(start), pairs)),
            [numer, denom] if matches!(name, "Fraction" | "Rational") => {
                Ok(Literal::Word(format!("{}/{}", numer.spelling()?, denom.spelling()?).into()))
            }
            [_] if wrappers.contains(&name) || name.starts_with("float") || name.starts_with("int") => {
                Ok(items.swap_remove(0))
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

    /// A name may hold spaces, but a space between two numbers parts them.
    fn word(&mut self) -> Result<Literal<'a>> {
        let is_end = |letter: char| ",:=[](){}\n\r".contains(letter);
        let until = |text: &'a str, is_end: &dyn Fn(char) -> bool| text.split(is_end).next().unwrap_or_default();
        let token = |text: &'a str| until(text, &|letter| is_end(letter) || letter.is_whitespace());
        let first = token(self.rest);
        require!(!first.is_empty(), invalid!("a value is missing before {}", quote(self.line())));
        let next = token(self.rest[first.len()..].trim_start());
        let is_number = |word: &str| word == "..." || word.parse::<Number>().is_ok();
        let stands_alone = next.is_empty() || (is_number(first) && is_number(next));
        let word = if stands_alone { first } else { until(self.rest, &is_end).trim_end() };
        self.rest = &self.rest[word.len()..];
        Ok(Literal::Word(word.into()))
    }
}
