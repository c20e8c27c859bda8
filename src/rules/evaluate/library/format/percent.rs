//! `template % values`

use num_traits::ToPrimitive;

use super::spec::{Spec, eat, eat_count, no_floats};
use super::{convert, shows_as_call};
use crate::kernel::error::{invalid, require};
use crate::kernel::limits::at_most;
use crate::rules::evaluate::library::math::truncate;
use crate::rules::evaluate::library::text::{letter_of, one_letter, push, word};
use crate::rules::evaluate::machine::{MAX_ITEMS, Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

impl Machine<'_> {
    pub fn percent(&mut self, template: Value, values: Value) -> Outcome {
        let (template, mut out) = (self.str_of(template)?, String::new());
        let mut left = if values.is_tuple() { values } else { self.tuple(&[values])? }.span();
        let mut rest = template.as_str();
        while let Some((text, after)) = rest.split_once('%') {
            push(self, &mut out, text)?;
            rest = after;
            if eat(&mut rest, "%").is_some() {
                out.push('%');
                continue;
            }
            if eat(&mut rest, "(").is_some() {
                let mut depth = 1;
                let closes = |letter| {
                    depth += i32::from(letter == '(') - i32::from(letter == ')');
                    depth == 0
                };
                let (key, after) = rest.split_once(closes).ok_or_else(|| invalid!("a `%(` is not closed"))?;
                require!(values.is_dict(), invalid!("`%(name)` takes a dict, not {}", self.describe(values)));
                let value = self.text(key).and_then(|key| self.item(values, key))?;
                (left, rest) = (self.tuple(&[value])?.span(), after);
            }
            let spec = parse(self, &mut rest, &mut left)?;
            let value = take(self, &mut left)?;
            write(self, &mut out, value, spec)?;
        }
        // CPython takes these for mappings, which need not be used.
        let may_stay = values.is_dict() || values.is(Tag::LIST) || values.is(Tag::RANGE);
        require!(left.is_empty() || may_stay, invalid!("`%` is given more values than its template has places"));
        push(self, &mut out, rest)?;
        self.text(&out)
    }
}

/// Where the values lie that have not been used.
type Left = std::ops::Range<usize>;

fn take(m: &Machine, left: &mut Left) -> Outcome {
    Ok(m.heap.words[left.next().ok_or_else(|| invalid!("`%` is given fewer values than its template has places"))?])
}

fn parse(m: &Machine, rest: &mut &str, left: &mut Left) -> Outcome<Spec> {
    let flags = &rest[..rest.len() - rest.trim_start_matches(['-', '+', ' ', '#', '0']).len()];
    *rest = &rest[flags.len()..];
    let mut count = |rest: &mut &str| -> Outcome<i64> {
        if eat(rest, "*").is_none() {
            return Ok(eat_count(rest)?.unwrap_or(0) as i64);
        }
        let count = word(m, take(m, left)?, "what `*` stands for")?;
        at_most(count.unsigned_abs(), MAX_ITEMS as u64, "letters in a string")?;
        Ok(count)
    };
    let width = count(rest)?;
    let precision = eat(rest, ".").map(|_| count(rest)).transpose()?.map(|count| count.max(0) as usize);
    eat(rest, "hlL");
    let kind = eat(rest, "sracdiuoxXeEfFgG");
    require!(
        kind.is_some(),
        invalid!("a `%` in a template starts a place such as %s, %d or %5x: for itself, write %%")
    );
    let (fill, align) = match flags.contains('-') || width < 0 {
        true => (' ', '<'),
        false if flags.contains('0') && !matches!(kind, Some('s' | 'r' | 'a' | 'c')) => ('0', '='),
        false => (' ', '>'),
    };
    let (sign, has_prefix) = (['+', ' '].into_iter().find(|&sign| flags.contains(sign)), flags.contains('#'));
    let width = width.unsigned_abs() as usize;
    Ok(Spec { fill: Some(fill), align: Some(align), sign, has_prefix, width, grouping: None, precision, kind })
}

fn write(m: &mut Machine, out: &mut String, value: Value, spec: Spec) -> Outcome<()> {
    match spec.kind.unwrap_or('s') {
        kind @ ('s' | 'r' | 'a') => {
            let text = convert(m, value, if kind == 's' && shows_as_call(m, value) { 'r' } else { kind })?;
            spec.write_text(m, out, &text, '>')
        }
        'c' => {
            let letter = if value.is_integer() { letter_of(m, value) } else { one_letter(m, value, "what %c takes") }?;
            spec.place(m, out, ["", letter.encode_utf8(&mut [0; 4])], '>')
        }
        'd' | 'i' | 'u' => truncate(m, value).and_then(|integer| spec.write_integer(m, out, integer)),
        'o' | 'x' | 'X' => spec.write_integer(m, out, value),
        kind => {
            let is_bare = spec.width == 0 && spec.precision.is_none() && spec.sign.is_none() && !spec.has_prefix;
            let float = m.heap.as_integer(value).and_then(|it| it.to_f64()).filter(|it| it.is_finite());
            let float = float.filter(|_| is_bare && m.program.star.applies()).ok_or_else(|| no_floats(m, kind))?;
            push(m, out, &as_starlark_float(float, kind))
        }
    }
}

/// An integer under `%f`, `%e` or `%g` in a .star file.
fn as_starlark_float(whole: f64, kind: char) -> String {
    let (exponent, is_short) = (format!("{:.0}", whole.abs()).len() - 1, matches!(kind, 'g' | 'G'));
    match kind {
        'f' | 'F' => return format!("{whole:.6}"),
        _ if is_short && exponent < 6 => return format!("{whole:.1}"),
        _ => {}
    }
    let scaled = whole / format!("1e{exponent}").parse().unwrap_or(1.0);
    let text = format!("{}.{:06}", scaled.trunc(), (scaled.abs().fract() * 1e6).round() as u32 % 1_000_000);
    let text = if is_short { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    format!("{text}{}+{exponent:02}", if kind.is_ascii_uppercase() { 'E' } else { 'e' })
}
