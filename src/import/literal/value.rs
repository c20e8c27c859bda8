//! A value as JSON, Python, Julia or MATLAB write it.

use std::borrow::Cow;

use crate::kernel::error::{Result, invalid, quote};

pub type Pairs<'a> = Vec<(Literal<'a>, Literal<'a>)>;

#[derive(Debug)]
pub enum Literal<'a> {
    /// A number or a name without quotes.
    Word(Cow<'a, str>),
    Text(Cow<'a, str>),
    /// A list, a tuple or an array, with its own text.
    List(&'a str, Vec<Literal<'a>>, Box<Spacing>),
    /// An object, a dictionary or a call with keywords, with its own text.
    Map(&'a str, Pairs<'a>),
    /// In a program, a call with its own text. `-A` is one of `-`, and `A'` one of `transpose`.
    Call(&'a str, Box<Call<'a>>),
}

#[derive(Debug)]
pub struct Call<'a> {
    /// The function, without its module.
    pub name: &'a str,
    pub arguments: Vec<Literal<'a>>,
    pub keywords: Pairs<'a>,
}

/// What stands between the items of a list.
#[derive(Debug, Default)]
pub struct Spacing {
    pub commas: bool,
    pub spaces: bool,
    pub semicolons: bool,
    pub comma_ends_line: bool,
    /// How many items stand before each semicolon, and before each line break without a comma.
    pub breaks: Vec<(usize, char)>,
}

impl<'a> Literal<'a> {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) | Self::Text(word) = self { Some(word.trim()) } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(_, items, _) = self { Some(items) } else { None }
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
        if let Self::List(source, ..) | Self::Map(source, _) | Self::Call(source, _) = self {
            Some(source)
        } else {
            None
        }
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
