//! Strings. Positions count code points.

pub mod letters;
pub mod search;
pub mod split;

use std::fmt::Write;

use num_traits::ToPrimitive;

use super::Entries;
use super::format::pad;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::at_most;
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::table::FACTORY;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("str(object=)", |m, a| match a[0].given() {
        Some(value) => m.str_value(value),
        None => m.text(""),
    }),
    ("repr(object, /)", |m, a| m.repr(a[0]).and_then(|text| m.text(&text))),
    ("ascii(object, /)", |m, a| ascii(m, a[0]).and_then(|text| m.text(&text))),
    ("chr(code, /)", |m, a| m.text(letter_of(m, a[0])?.encode_utf8(&mut [0; 4]))),
    ("ord(letter, /)", |m, a| Ok(code(one_letter(m, a[0], "what `ord` takes")?))),
    ("str.ljust(self, width, fill=, /)", |m, a| justify(m, a, |_, _| 0)),
    ("str.rjust(self, width, fill=, /)", |m, a| justify(m, a, |spare, _| spare)),
    ("str.center(self, width, fill=, /)", |m, a| justify(m, a, |spare, width| spare / 2 + (spare & width & 1))),
    ("str.zfill(self, width, /)", |m, a| {
        let (spare, text) = (width(m, a[1])?.saturating_sub(m.length(a[0])?), m.str_of(a[0])?);
        let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
        let mut out = sign.to_owned();
        pad(m, &mut out, digits, '0', [spare, 0])?;
        m.text(&out)
    }),
    ("str.expandtabs(self, tabsize=)", expand_tabs),
    ("str.translate(self, table, /)", translate),
    ("str.maketrans(x, y=, z=, /)", make_translation),
    ("star:str.elems(self, /)", |m, a| m.tuple_of(a[0]).map(|letters| m.list_of(letters))),
    ("star:str.codepoints(self, /)", |m, a| {
        m.room(a[0].len())?;
        m.list(&m.heap.str(a[0]).chars().map(code).collect::<Vec<_>>())
    }),
];

impl Machine<'_> {
    /// Python's `str`, as a value.
    #[inline]
    pub fn str_value(&mut self, value: Value) -> Outcome {
        if value.is_int() && self.asked.is_none() {
            let start = self.heap.text.len();
            let _ = write!(self.heap.text, "{}", value.int());
            let text = Value::new(Tag::TEXT, start, self.heap.text.len() - start);
            return self.burn(text.len()).map(|()| text);
        }
        if value.is(Tag::TEXT) { Ok(value) } else { self.str_of(value).and_then(|text| self.text(&text)) }
    }
}

pub fn string<'a>(m: &'a Machine, value: Value, what: &str) -> Result<&'a str> {
    m.heap.as_str(value).ok_or_else(|| invalid!("{what} must be a string, not {}", m.describe(value)))
}

/// An integer that CPython takes as a machine word.
pub fn word(m: &Machine, value: Value, what: &str) -> Result<i64> {
    require!(value.is_integer(), invalid!("{what} must be an integer, not {}", m.describe(value)));
    let word = value.as_int().or_else(|| m.heap.as_integer(value)?.to_i64());
    word.ok_or_else(|| invalid!("{what} must fit in 64 bits"))
}

fn half_word(m: &Machine, value: Value, what: &str) -> Result<i32> {
    i32::try_from(word(m, value, what)?).map_err(|_| invalid!("{what} must fit in 32 bits"))
}

fn width(m: &Machine, value: Value) -> Result<usize> {
    let width = word(m, value, "a width")?.max(0);
    at_most(width, MAX_ITEMS as i64, "letters in a string").map(|()| width as usize)
}

/// How many times at most. A negative count is no bound.
fn most(m: &Machine, count: Value) -> Result<usize> {
    count.given().map_or(Ok(usize::MAX), |it| Ok(usize::try_from(word(m, it, "a count")?).unwrap_or(usize::MAX)))
}

fn code(letter: char) -> Value {
    Value::count(letter as usize)
}

pub fn letter_of(m: &Machine, code: Value) -> Result<char> {
    let letter = u32::try_from(word(m, code, "the code of a letter")?).ok().and_then(char::from_u32);
    letter.ok_or_else(|| invalid!("no letter has the code {}", m.brief(code)))
}

pub fn one_letter(m: &Machine, value: Value, what: &str) -> Result<char> {
    let letter = m.heap.as_str(value).and_then(|text| text.parse().ok());
    letter.ok_or_else(|| invalid!("{what} must be a string of one letter, not {}", m.describe(value)))
}

/// Adds to a string that is under way, within the limits.
pub fn push(m: &mut Machine, out: &mut String, piece: &str) -> Outcome<()> {
    at_most(out.len() + piece.len(), MAX_ITEMS, "bytes in a string")?;
    out.push_str(piece);
    m.burn(1 + piece.len())
}

pub fn ascii(m: &mut Machine, value: Value) -> Outcome<String> {
    let mut out = String::new();
    for letter in m.repr(value)?.chars() {
        let _ = match u32::from(letter) {
            ..0x80 => out.write_char(letter),
            code @ 0x80..0x100 => write!(out, "\\x{code:02x}"),
            code @ 0x100..0x10000 => write!(out, "\\u{code:04x}"),
            code => write!(out, "\\U{code:08x}"),
        };
    }
    Ok(out)
}

/// `before` says how much of what is spare of a width goes before the text.
fn justify(m: &mut Machine, &[text, wanted, fill, ..]: &[Value; 8], before: fn(usize, usize) -> usize) -> Outcome {
    let (width, fill) = (width(m, wanted)?, fill.given().map_or(Ok(' '), |it| one_letter(m, it, "what fills"))?);
    let (spare, text, mut out) = (width.saturating_sub(m.length(text)?), m.str_of(text)?, String::new());
    pad(m, &mut out, &text, fill, [before(spare, width), spare - before(spare, width)])?;
    m.text(&out)
}

fn expand_tabs(m: &mut Machine, &[text, size, ..]: &[Value; 8]) -> Outcome {
    let size = size.given().map_or(Ok(8), |it| half_word(m, it, "the size of a tab"))?.max(0) as usize;
    let (mut out, mut column) = (String::new(), 0_usize);
    for letter in m.str_of(text)?.chars() {
        if letter == '\t' {
            let spaces = column.checked_rem(size).map_or(0, |past| size - past);
            pad(m, &mut out, "", ' ', [spaces, 0])?;
            column += spaces;
        } else {
            out.push(letter);
            column = if matches!(letter, '\n' | '\r') { 0 } else { column + 1 };
        }
    }
    m.text(&out)
}

fn translate(m: &mut Machine, &[text, table, ..]: &[Value; 8]) -> Outcome {
    let mut out = String::new();
    for key in m.str_of(text)?.chars().map(code) {
        let has_default =
            table.is(Tag::COUNTER) || table.is(Tag::DEFAULTDICT) && !m.heap.field(table, FACTORY).is_none();
        let image = match table.is_dict() {
            true if !has_default => m.lookup(table, key)?.unwrap_or(key),
            false if !table.is_like_set() && !table.is(Tag::VALUES) && key.int() as usize >= m.length(table)? => key,
            _ => m.item(table, key)?,
        };
        let piece = match image.tag() {
            Tag::NONE => continue,
            Tag::TEXT => m.str_of(image)?,
            _ => letter_of(m, image)?.into(),
        };
        push(m, &mut out, &piece)?;
    }
    m.text(&out)
}

fn make_translation(m: &mut Machine, &[from, to, dropped, ..]: &[Value; 8]) -> Outcome {
    let table = m.table(Tag::DICT);
    if to == Value::UNSET {
        require!(from.is(Tag::DICT), invalid!("`maketrans` takes a dict or two strings, not {}", m.describe(from)));
        for (key, image) in m.entries(from).collect::<Vec<_>>() {
            let key = if key.is_integer() { key } else { code(one_letter(m, key, "what is translated")?) };
            m.burn(4).and_then(|()| m.put(table, key, image))?;
        }
        return Ok(table);
    }
    let mut codes = |value: Value| -> Outcome<Vec<Value>> {
        let Some(text) = value.given() else { return Ok(Vec::new()) };
        m.room(string(m, text, "what `maketrans` takes")?.len())?;
        Ok(m.heap.str(text).chars().map(code).collect())
    };
    let (from, to, dropped) = (codes(from)?, codes(to)?, codes(dropped)?);
    require!(from.len() == to.len(), invalid!("the first two strings of `maketrans` must be equally long"));
    let mut pairs = from.into_iter().zip(to).chain(dropped.into_iter().map(|key| (key, Value::NONE)));
    pairs.try_for_each(|(key, image)| m.put(table, key, image)).map(|()| table)
}
