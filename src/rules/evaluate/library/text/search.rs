//! Finding one string in another.

use super::{most, string};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::library::Entries;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::Value;

const SOUGHT: &str = "what is looked for";

pub const ENTRIES: Entries = &[
    ("str.find(self, part, start=, end=, /)", |m, a| Ok(find(m, a, false)?.unwrap_or(Value::small(-1)))),
    ("str.rfind(self, part, start=, end=, /)", |m, a| Ok(find(m, a, true)?.unwrap_or(Value::small(-1)))),
    ("str.index(self, part, start=, end=, /)", |m, a| index(m, a, false)),
    ("str.rindex(self, part, start=, end=, /)", |m, a| index(m, a, true)),
    ("str.count(self, part, start=, end=, /)", |m, a| {
        let (window, part) = (window(m, a)?, string(m, a[1], SOUGHT)?);
        let Some((_, text)) = window.filter(|(_, text)| part.len() <= text.len()) else { return Ok(Value::ZERO) };
        let count = match part.as_bytes() {
            [letter] => m.heap.bytes(text).iter().filter(|byte| *byte == letter).count(),
            _ => m.heap.str(text).matches(part).count(),
        };
        m.burn(text.len()).map(|()| Value::count(count))
    }),
    ("str.startswith(self, prefix, start=, end=, /)", |m, a| has_end(m, a, |text, end| text.starts_with(end))),
    ("str.endswith(self, suffix, start=, end=, /)", |m, a| has_end(m, a, |text, end| text.ends_with(end))),
    ("str.removeprefix(self, prefix, /)", |m, &[text, prefix, ..]| {
        let cut = if m.heap.str(text).starts_with(string(m, prefix, "a prefix")?) { prefix.len() } else { 0 };
        m.burn(text.len() / 8).map(|()| m.heap.substring(text, cut..text.len()))
    }),
    ("str.removesuffix(self, suffix, /)", |m, &[text, suffix, ..]| {
        let cut = if m.heap.str(text).ends_with(string(m, suffix, "a suffix")?) { suffix.len() } else { 0 };
        m.burn(text.len() / 8).map(|()| m.heap.substring(text, 0..text.len() - cut))
    }),
    ("str.partition(self, separator, /)", |m, a| partition(m, a, false)),
    ("str.rpartition(self, separator, /)", |m, a| partition(m, a, true)),
    ("str.replace(self, old, new, count=, /)", |m, &[text, old, new, count, ..]| {
        let (sought, _) = (string(m, old, SOUGHT)?, string(m, new, "what replaces it")?);
        let count = m.heap.str(text).matches(sought).take(most(m, count)?).count();
        m.burn(text.len() + old.len())?;
        if count == 0 {
            return Ok(text);
        }
        m.room((text.len() - count * old.len()).saturating_add(count.saturating_mul(new.len())))?;
        Ok(m.heap.new_text(&m.heap.str(text).replacen(m.heap.str(old), m.heap.str(new), count)))
    }),
];

/// The position at which `text[start:end]` starts, and that part. Not even "" is found if it starts past its end.
fn window(m: &mut Machine, &[text, part, start, end, ..]: &[Value; 8]) -> Outcome<Option<(usize, Value)>> {
    if start == Value::UNSET {
        return Ok(Some((0, text)));
    }
    let length = m.length(text)? as i64;
    let bound = |bound: Value, default| bound.unless_none().map_or(Ok(default), |it| m.saturated(it, "a position"));
    let (start, end) = (bound(start, 0)?, bound(end, length)?);
    let [from, to] = [start, end].map(|at| if at < 0 { (at + length).max(0) } else { at });
    let to = to.min(length);
    // Starlark compares two negative bounds before it cuts them to the string, and other bounds after.
    let is_old_void = if start < 0 && end < 0 { start > end } else { from.min(length + i64::from(end >= 0)) > to };
    let may_differ = (from > to) != is_old_void && (part.len() == 0 || part.is_tuple());
    if if may_differ && m.program.star.applies() { is_old_void } else { from > to } {
        return Ok(None);
    }
    let [from, to] = [from.min(to) as usize, to as usize];
    m.burn(if text.flag() { text.len() } else { 0 })?;
    let byte =
        |at| if text.flag() { m.heap.str(text).char_indices().nth(at).map_or(text.len(), |it| it.0) } else { at };
    Ok(Some((from, m.heap.substring(text, byte(from)..byte(to)))))
}

/// The byte at which the first or the last `part` starts.
fn locate(m: &mut Machine, text: Value, part: Value, last: bool) -> Outcome<Option<usize>> {
    let (whole, sought) = (m.heap.str(text), string(m, part, SOUGHT)?);
    let found = match (sought.as_bytes(), last) {
        (&[byte], false) => whole.find(char::from(byte)),
        (_, false) => whole.find(sought),
        (_, true) => whole.rfind(sought),
    };
    let passed = found.map_or(text.len(), |at| if last { text.len() - at } else { at });
    m.burn(passed + part.len()).map(|()| found)
}

fn find(m: &mut Machine, a: &[Value; 8], last: bool) -> Outcome<Option<Value>> {
    string(m, a[1], SOUGHT)?;
    let Some((start, text)) = window(m, a)? else { return Ok(None) };
    let Some(byte) = locate(m, text, a[1], last)? else { return Ok(None) };
    Ok(Some(Value::count(start + m.length(m.heap.substring(text, 0..byte))?)))
}

fn index(m: &mut Machine, a: &[Value; 8], last: bool) -> Outcome {
    Ok(find(m, a, last)?.ok_or_else(|| invalid!("{} is not found in {}", m.brief(a[1]), m.describe(a[0])))?)
}

fn has_end(m: &mut Machine, a: &[Value; 8], has: fn(&str, &str) -> bool) -> Outcome {
    let (window, ends) = (window(m, a)?, a[1]);
    for at in 0..if ends.is_tuple() { ends.len() } else { 1 } {
        let end = if ends.is_tuple() { m.heap.field(ends, at) } else { ends };
        let sought = string(m, end, SOUGHT)?;
        let is_found = window.is_some_and(|(_, text)| has(m.heap.str(text), sought));
        m.burn(1 + end.len() / 8)?;
        if is_found {
            return Ok(Value::TRUE);
        }
    }
    Ok(Value::FALSE)
}

fn partition(m: &mut Machine, &[text, separator, ..]: &[Value; 8], last: bool) -> Outcome {
    let found = locate(m, text, separator, last)?;
    require!(separator.len() > 0, invalid!("the separator must not be empty"));
    let (from, to) =
        found.map_or(if last { (0, 0) } else { (text.len(), text.len()) }, |at| (at, at + separator.len()));
    m.burn(text.len() / 8)?;
    m.tuple(&[0..from, from..to, to..text.len()].map(|bytes| m.heap.substring(text, bytes)))
}
