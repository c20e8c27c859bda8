//! Names and numbers.

use num_bigint::BigInt;

use super::Parser;
use super::tokens::{Kind, radix};
use crate::kernel::error::{Result, quote, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::Number;
use crate::request::place::locate;
use crate::rules::python::ast::{Expr, Name};

/// Words in all the big numbers of a file. A few bytes such as `1e5000` make hundreds.
const MAX_WORDS: u64 = 1_000_000;

/// Python compares names in the normal form NFKC, which changes no word of these letters.
fn is_letter(letter: char) -> bool {
    matches!(u32::from(letter),
        0..=0x7f
        // Latin
        | 0xc0..=0x131 | 0x134..=0x13e | 0x141..=0x148 | 0x14a..=0x17e | 0x180..=0x1c3 | 0x1cd..=0x1f0 | 0x1f4..=0x2af
        | 0x1e00..=0x1e99 | 0x1ea0..=0x1eff
        // Greek, Cyrillic, Hebrew and Arabic
        | 0x386..=0x3ce | 0x400..=0x481 | 0x48a..=0x52f | 0x5d0..=0x5ea | 0x621..=0x64a
        // Japanese, Chinese and Korean
        | 0x3041..=0x3096 | 0x30a1..=0x30fa | 0x30fc | 0x4e00..=0x9fff | 0xac00..=0xd7a3
    )
}

impl Parser<'_> {
    pub fn name(&mut self) -> Result<Name> {
        if self.kind() == Kind::Keyword {
            return Err(self.error(self.at(), &format!("expected a name, but `{}` is a keyword", self.sign)));
        }
        require!(self.kind() == Kind::Name, self.unexpected("a name"));
        let token = self.take();
        let text = self.spelling(token);
        if let Some((index, letter)) = text.char_indices().find(|&(_, letter)| !is_letter(letter)) {
            let why = format!("a name cannot hold {letter} (U+{:04X}): write a plain letter", u32::from(letter));
            return Err(self.error(token.at + index as u32, &why));
        }
        if self.within.class && text.starts_with("__") {
            let why = format!("in a class, a name cannot begin with two underscores: rename {}", quote(text));
            self.lacks(token.at, &why)?;
        }
        self.is_only_python |= !text.is_ascii();
        Ok(Name { text: text.into(), at: token.at })
    }

    /// Whether a name is next. In Starlark, `True` may name an argument.
    pub fn is_label(&self) -> bool {
        self.kind() == Kind::Name || (self.is_star && matches!(self.sign, "True" | "False" | "None"))
    }

    /// The name of an argument or an attribute.
    pub fn label(&mut self) -> Result<Name> {
        if self.kind() == Kind::Name || !self.is_label() {
            return self.name();
        }
        Ok(Name { text: self.sign.into(), at: self.take().at })
    }

    /// A name that is given a value.
    pub fn new_name(&mut self) -> Result<Name> {
        self.name().and_then(|name| self.bind(name))
    }

    pub fn bind(&mut self, name: Name) -> Result<Name> {
        require!(self.is_star || name.text != "__debug__", self.error(name.at, "`__debug__` cannot be given a value"));
        self.binds_module_name |= name.text == "__name__" && !self.within.function;
        Ok(name)
    }

    pub fn number(&mut self) -> Result<Expr> {
        let token = self.take();
        let text = self.spelling(token);
        if text.ends_with(['j', 'J']) {
            self.lacks(token.at, "there are no complex numbers: write a pair of numbers")?;
            return Ok(Expr::Ellipsis);
        }
        self.is_only_python |= text.contains('_') || (radix(text) == 10 && text.contains(['.', 'e', 'E']));
        self.value_of(&text.replace('_', "")).map(Expr::Number).map_err(|why| locate(self.text, token.at as usize, why))
    }

    fn value_of(&mut self, digits: &str) -> Result<Number> {
        let number: Number = match radix(digits) {
            10 => digits.parse()?,
            radix => {
                let integer = BigInt::parse_bytes(&digits.as_bytes()[2..], radix).unwrap_or_default();
                at_most(integer.bits(), MAX_BITS, "bits in a number")?;
                integer.into()
            }
        };
        if number.as_small().is_none() {
            self.words += number.words();
            at_most(self.words, MAX_WORDS, "words of big numbers in a rules file")?;
        }
        Ok(number)
    }
}
