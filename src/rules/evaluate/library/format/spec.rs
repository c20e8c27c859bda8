//! Formats such as `>5` or `#010b`.

use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::at_most;
use crate::kernel::message::say;
use crate::kernel::number::words;
use crate::request::hints;
use crate::rules::evaluate::library::text::{letter_of, push};
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

#[derive(Default)]
pub struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub has_prefix: bool,
    pub width: usize,
    pub grouping: Option<char>,
    /// The most letters of a string, or the fewest digits of an integer.
    pub precision: Option<usize>,
    pub kind: Option<char>,
}

/// Takes the next letter, if it is one of these.
pub fn eat(rest: &mut &str, among: &str) -> Option<char> {
    let letter = rest.chars().next().filter(|&letter| among.contains(letter))?;
    *rest = &rest[letter.len_utf8()..];
    Some(letter)
}

pub fn eat_count(rest: &mut &str) -> Result<Option<usize>> {
    let mut count = None;
    while let Some(digit) = eat(rest, "0123456789").and_then(|digit| digit.to_digit(10)) {
        let more = 10 * count.unwrap_or(0) + digit as usize;
        require!(more <= MAX_ITEMS, Error::Limit(format!("a width is past the limit of {MAX_ITEMS}").into()));
        count = Some(more);
    }
    Ok(count)
}

#[cold]
pub fn no_floats(m: &Machine, kind: char) -> Error {
    let cure = match m.asked {
        Some(_) => say!["return the number as a token of its own, and let ", hints::AS, " shape it"],
        None => "write str(x), which is exact, or round(x)".into(),
    };
    Error::Invalid(say![format!("the format `{kind}` is for floats, and there are no floats: "), cure])
}

/// Writes the text with so many of `fill` before it and after it.
pub fn pad(m: &mut Machine, out: &mut String, text: &str, fill: char, [before, after]: [usize; 2]) -> Outcome<()> {
    let bytes = (before + after).saturating_mul(fill.len_utf8()).saturating_add(text.len());
    at_most(out.len().saturating_add(bytes), MAX_ITEMS, "bytes in a string")?;
    m.room(bytes)?;
    out.extend(std::iter::repeat_n(fill, before));
    out.push_str(text);
    out.extend(std::iter::repeat_n(fill, after));
    Ok(())
}

/// Whether an integer is negative, and its digits in the base that `kind` names.
pub fn digits(m: &mut Machine, integer: Value, kind: char) -> Outcome<(bool, String)> {
    fn spell(
        size: impl std::fmt::Display + std::fmt::Binary + std::fmt::Octal + std::fmt::LowerHex,
        kind: char,
    ) -> String {
        match kind {
            'b' => format!("{size:b}"),
            'o' => format!("{size:o}"),
            'x' => format!("{size:x}"),
            'X' => format!("{size:x}").to_ascii_uppercase(),
            _ => size.to_string(),
        }
    }
    if let Some(small) = integer.as_int() {
        return Ok((small < 0, spell(small.unsigned_abs(), kind)));
    }
    let big = m.heap.as_integer(integer).ok_or_else(|| invalid!("{} is not an integer", m.describe(integer)))?;
    let (is_negative, digits, size) = (*big < 0.into(), spell(big.magnitude(), kind), words(&big) as usize);
    let is_decimal = !"boxX".contains(kind);
    m.burn(digits.len() + if is_decimal { size * size } else { 0 })?;
    if is_decimal {
        m.check_decimals(&digits)?;
    }
    Ok((is_negative, digits))
}

impl Spec {
    fn parse(text: &str, is_number: bool) -> Result<Self> {
        let (mut spec, mut letters) = (Self::default(), text.chars());
        let first = letters.next();
        let mut rest = if letters.as_str().starts_with(['<', '>', '^', '=']) { letters.as_str() } else { text };
        spec.fill = first.filter(|_| rest.len() < text.len());
        spec.align = eat(&mut rest, "<>^=");
        spec.sign = eat(&mut rest, "+- ");
        spec.has_prefix = eat(&mut rest, "#").is_some();
        if spec.fill.is_none() && eat(&mut rest, "0").is_some() {
            (spec.fill, spec.align) = (Some('0'), spec.align.or(is_number.then_some('=')));
        }
        spec.width = eat_count(&mut rest)?.unwrap_or(0);
        spec.grouping = eat(&mut rest, ",_");
        let has_point = eat(&mut rest, ".").is_some();
        spec.precision = if has_point { eat_count(&mut rest)? } else { None };
        spec.kind = eat(&mut rest, "sbcdoxXneEfFgG%");
        let is_whole = rest.is_empty() && has_point == spec.precision.is_some();
        require!(is_whole, invalid!("{} is not a format such as \">5\", \"+d\" or \"08b\"", quote(text)));
        Ok(spec)
    }

    fn suits(&self, value: Value) -> bool {
        let is_bare = self.sign.is_none() && !self.has_prefix && self.grouping.is_none();
        match self.kind {
            None | Some('s') if value.is(Tag::TEXT) => is_bare && self.align != Some('='),
            _ if !value.is_integer() || self.precision.is_some() => false,
            None | Some('d') => true,
            Some('b' | 'o' | 'x' | 'X') => self.grouping != Some(','),
            Some('n') => self.grouping.is_none(),
            kind => kind == Some('c') && is_bare,
        }
    }

    /// Writes a sign and a body in the width.
    pub fn place(&self, m: &mut Machine, out: &mut String, [sign, body]: [&str; 2], align: char) -> Outcome<()> {
        let (spare, fill) = (self.width.saturating_sub(sign.len() + body.chars().count()), self.fill.unwrap_or(' '));
        let [before, between, after] = match self.align.unwrap_or(align) {
            '<' => [0, 0, spare],
            '^' => [spare / 2, 0, spare.div_ceil(2)],
            '=' => [0, spare, 0],
            _ => [spare, 0, 0],
        };
        pad(m, out, sign, fill, [before, between])?;
        pad(m, out, body, fill, [0, after])
    }

    pub fn write_text(&self, m: &mut Machine, out: &mut String, text: &str, align: char) -> Outcome<()> {
        let end = self.precision.and_then(|most| text.char_indices().nth(most)).map_or(text.len(), |(end, _)| end);
        self.place(m, out, ["", &text[..end]], align)
    }

    pub fn write_integer(&self, m: &mut Machine, out: &mut String, integer: Value) -> Outcome<()> {
        let kind = self.kind.unwrap_or('d');
        let ((is_negative, digits), is_decimal) = (digits(m, integer, kind)?, !"boxX".contains(kind));
        let mut sign = String::from_iter(if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') });
        if self.has_prefix && !is_decimal {
            sign.extend(['0', kind]);
        }
        let (group, mut fewest) = (if is_decimal { 3 } else { 4 }, self.precision.unwrap_or(0));
        if self.grouping.is_some() && (self.fill, self.align) == (Some('0'), Some('=')) {
            // Leading zeros are grouped too.
            let width = self.width.saturating_sub(sign.len());
            fewest = width - width.saturating_sub(1) / (group + 1);
        }
        let mut body = String::new();
        pad(m, &mut body, &digits, '0', [fewest.saturating_sub(digits.len()), 0])?;
        if let Some(separator) = self.grouping {
            let mark = |at: usize| (at > 0 && (body.len() - at).is_multiple_of(group)).then_some(separator);
            body = body.char_indices().flat_map(|(at, digit)| mark(at).into_iter().chain([digit])).collect();
        }
        self.place(m, out, [&sign, &body], '>')
    }
}

/// Python's `format`.
pub fn write(m: &mut Machine, out: &mut String, value: Value, text: &str) -> Outcome<()> {
    if text.is_empty() {
        return m.str_of(value).and_then(|text| push(m, out, &text));
    }
    let spec = Spec::parse(text, !value.is(Tag::TEXT))?;
    if let Some(kind) = spec.kind.filter(|&kind| "eEfFgG%".contains(kind)) {
        return Err(no_floats(m, kind).into());
    }
    let hint = if value.is_integer() || value.is(Tag::TEXT) { "" } else { ": format str(x) instead" };
    require!(spec.suits(value), invalid!("the format {} does not suit {}{hint}", quote(text), m.describe(value)));
    match spec.kind {
        _ if value.is(Tag::TEXT) => m.str_of(value).and_then(|text| spec.write_text(m, out, &text, '<')),
        Some('c') => spec.place(m, out, ["", letter_of(m, value)?.encode_utf8(&mut [0; 4])], '>'),
        _ => spec.write_integer(m, out, value),
    }
}
