//! `format`, which f-strings call, and `str.format`.

mod percent;
mod spec;

use super::text::{ascii, push, string};
use super::{Entries, methods};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::rules::evaluate::machine::{LAP, Machine, Outcome};
use crate::rules::evaluate::named::FIELDS;
use crate::rules::evaluate::program::Attribute;
use crate::rules::evaluate::value::{Tag, Value};
pub use spec::{digits, pad};

pub const ENTRIES: Entries = &[
    ("format(value, spec=, /)", |m, &[value, spec, ..]| {
        if spec == Value::UNSET || string(m, spec, "a format")?.is_empty() {
            return m.str_value(value);
        }
        let (spec, mut out) = (m.str_of(spec)?, String::new());
        spec::write(m, &mut out, value, &spec)?;
        m.text(&out)
    }),
    // No file can name these two: the only field of an f-string, and `"…".format(value)` on a literal.
    ("format.alone(value, /)", |m, a| match shows_as_call(m, a[0]) {
        true => m.repr(a[0]).and_then(|text| m.text(&text)),
        false => m.str_value(a[0]),
    }),
    ("format.literal(template, value, /)", |m, &[template, value, ..]| {
        let is_alone = is_fraction(value) && has_one_plain_field(m.heap.str(template)) && shows_as_call(m, value);
        let value = if is_alone { m.repr(value).and_then(|text| m.text(&text))? } else { value };
        let (values, names) = (m.tuple(&[value])?, m.table(Tag::DICT));
        fill(m, template, values, names)
    }),
    ("str.format(self, /, *values, **names)", |m, a| fill(m, a[0], a[1], a[2])),
    ("str.format_map(self, names, /)", |m, a| fill(m, a[0], Value::EMPTY, a[1])),
];

fn is_fraction(value: Value) -> bool {
    value.is(Tag::RATIO) || value.is(Tag::FRACTION)
}

/// Starlark writes `Fraction(1, 2)` for `%s`, and for a `{}` that is alone in a literal.
fn shows_as_call(m: &Machine, value: Value) -> bool {
    is_fraction(value) && m.program.star.applies()
}

/// What `!s`, `!r` or `!a` makes of a value.
fn convert(m: &mut Machine, value: Value, conversion: char) -> Outcome<String> {
    match conversion {
        's' => m.str_of(value),
        'r' => m.repr(value),
        'a' => ascii(m, value),
        _ => Err(invalid!("a `!` in a template is followed by s, r or a").into()),
    }
}

fn fill(m: &mut Machine, template: Value, values: Value, names: Value) -> Outcome {
    let (template, mut out) = (m.str_of(template)?, String::new());
    Filler { values, names, counted: 0, is_numbered: false }.write(m, &mut out, &template, 0)?;
    m.text(&out)
}

fn has_one_plain_field(template: &str) -> bool {
    let fields = template.replace("{{", "");
    fields.matches('{').count() == 1 && (fields.contains("{}") || fields.contains("{!s}"))
}

/// `{name!conversion:spec}`
struct Field<'a> {
    name: &'a str,
    conversion: Option<char>,
    spec: &'a str,
}

/// Reads what follows a `{`, and gives the rest too.
fn field(text: &str) -> Option<(Field<'_>, &str)> {
    let mut in_brackets = false;
    let (name, rest) = text.split_at(text.find(|letter| {
        in_brackets = if in_brackets { letter != ']' } else { letter == '[' };
        !in_brackets && matches!(letter, '{' | '}' | '!' | ':')
    })?);
    let mut letters = rest.chars();
    let (conversion, next) = match letters.next()? {
        '!' => (Some(letters.next()?), letters.next()?),
        next => (None, next),
    };
    let (rest, mut depth) = (letters.as_str(), 1);
    let closes = |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    };
    let (spec, rest) = match next {
        '}' => ("", rest),
        ':' => rest.split_once(closes)?,
        _ => return None,
    };
    Some((Field { name, conversion, spec }, rest))
}

/// The position that a name in a field stands for, if it is made of digits.
fn position(name: &str) -> Result<Option<i32>> {
    // CPython fails on too many digits even where letters follow.
    let digits = name.chars().take_while(|letter| letter.is_numeric()).count();
    if name.is_empty() || digits < name.chars().count().min(10) {
        return Ok(None);
    }
    name.parse().map(Some).map_err(|_| invalid!("{} is not a position in a template", quote(name)))
}

struct Filler {
    values: Value,
    names: Value,
    /// How many fields have had no name, and whether any has had a number.
    counted: i32,
    is_numbered: bool,
}

impl Filler {
    fn write(&mut self, m: &mut Machine, out: &mut String, mut rest: &str, depth: u8) -> Outcome<()> {
        require!(depth < 2, invalid!("the fields of the template are nested too deeply"));
        while let Some(at) = rest.find(['{', '}']) {
            let (brace, after) = rest[at..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                push(m, out, &rest[..=at])?;
                rest = after;
                continue;
            }
            push(m, out, &rest[..at])?;
            let unmatched = || invalid!("a `{brace}` in the template is no part of a field: write it twice");
            let (field, after) = (brace == "{").then(|| field(after)).flatten().ok_or_else(unmatched)?;
            let mut value = self.value(m, field.name)?;
            if let Some(conversion) = field.conversion {
                value = convert(m, value, conversion).and_then(|text| m.text(&text))?;
            }
            let mut filled = String::new();
            if field.spec.contains('{') {
                self.write(m, &mut filled, field.spec, depth + 1)?;
            }
            spec::write(m, out, value, if field.spec.contains('{') { &filled } else { field.spec })?;
            rest = after;
        }
        push(m, out, rest)
    }

    /// What a name such as `0`, `hand[1]` or `state.pot` stands for.
    fn value(&mut self, m: &mut Machine, name: &str) -> Outcome {
        let step = |text: &str| text.find(['.', '[']).unwrap_or(text.len());
        let (first, mut rest) = name.split_at(step(name));
        let number = position(first)?;
        let at = number.or(first.is_empty().then_some(self.counted));
        self.counted += i32::from(first.is_empty());
        self.is_numbered |= number.is_some();
        require!(self.counted == 0 || !self.is_numbered, invalid!("a template cannot have both {{}} and {{0}}"));
        let mut value = match at.map(|at| at as usize) {
            Some(at) if at < self.values.len() => m.heap.field(self.values, at),
            Some(at) => return Err(invalid!("the template is given no value at position {at}").into()),
            None => m.text(first).and_then(|key| m.item(self.names, key))?,
        };
        while !rest.is_empty() {
            let parts = match rest.strip_prefix('.') {
                Some(after) => Some(after.split_at(step(after))),
                None => rest.strip_prefix('[').and_then(|after| after.split_once(']')),
            };
            let unfit = || invalid!("the field {} is not one such as 0, hand[1] or state.pot", quote(name));
            let (key, after) = parts.filter(|(key, _)| !key.is_empty()).ok_or_else(unfit)?;
            value = if rest.starts_with('.') {
                m.burn(LAP * Tag::ALL.len())?;
                // A field is known by its name's word, not by its letters.
                let fields = m.class_of(value).map_or(Value::EMPTY, |class| m.heap.field(class, FIELDS));
                m.burn(fields.len())?;
                let field = m.heap.words[fields.span()].iter().copied().find(|&field| m.heap.str(field) == key);
                let attribute =
                    Attribute { name: field.map_or_else(|| m.text(key), Ok)?, builtins: methods(key, &m.program.star) };
                m.attribute(value, &attribute)?
            } else {
                let key = position(key)?.map_or_else(|| m.text(key), |at| Ok(Value::small(at)))?;
                m.item(value, key)?
            };
            rest = after;
        }
        Ok(value)
    }
}
