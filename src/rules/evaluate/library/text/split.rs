//! Taking strings apart, and joining them.

use super::letters::is_space;
use super::{half_word, most, string};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::heap::Heap;
use crate::rules::evaluate::library::Entries;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("str.join(self, items, /)", join),
    ("str.split(self, sep=, maxsplit=)", |m, a| split(m, a, false)),
    ("str.rsplit(self, sep=, maxsplit=)", |m, a| split(m, a, true)),
    ("str.splitlines(self, keepends=)", split_lines),
    ("str.strip(self, letters=, /)", |m, a| strip(m, a, true, true)),
    ("str.lstrip(self, letters=, /)", |m, a| strip(m, a, true, false)),
    ("str.rstrip(self, letters=, /)", |m, a| strip(m, a, false, true)),
];

/// The value for a slice of the string's own bytes.
fn part_of(heap: &Heap, text: Value, part: &str) -> Value {
    let start = part.as_ptr().addr() - heap.str(text).as_ptr().addr();
    heap.substring(text, start..start + part.len())
}

fn join(m: &mut Machine, &[glue, items, ..]: &[Value; 8]) -> Outcome {
    let mark = m.stack.len();
    m.push_items(items)?;
    let gaps = (m.stack.len() - mark).saturating_sub(1);
    let (mut length, mut is_wide) = (gaps.saturating_mul(glue.len()), gaps > 0 && glue.flag());
    for &item in &m.stack[mark..] {
        require!(item.is(Tag::TEXT), invalid!("`join` takes strings, not {}: write str(item)", m.describe(item)));
        (length, is_wide) = (length.saturating_add(item.len()), is_wide || item.flag());
    }
    m.room(length)?;
    let start = m.heap.text.len();
    for (at, item) in m.stack.drain(mark..).enumerate() {
        if at > 0 {
            m.heap.text.extend_from_within(glue.span());
        }
        m.heap.text.extend_from_within(item.span());
    }
    Ok(Value::new(Tag::TEXT, start, length).flagged(is_wide))
}

fn split(m: &mut Machine, &[text, separator, count, ..]: &[Value; 8], from_end: bool) -> Outcome {
    let (star, mark) = (&m.program.star, m.stack.len());
    let mut cuts = if count.is_none() && star.applies() { usize::MAX } else { most(m, count)? };
    m.room(text.len())?;
    if let Some(separator) = separator.unless_none() {
        let is_empty = string(m, separator, "a separator")?.is_empty();
        require!(!is_empty || star.applies(), invalid!("the separator must not be empty: write list(text)"));
        m.burn(separator.len())?;
        let (whole, separator, parts) = (m.heap.str(text), m.heap.str(separator), cuts.saturating_add(1));
        let keep = |part| m.stack.push(part_of(&m.heap, text, part));
        if from_end {
            whole.rsplitn(parts, separator).for_each(keep);
        } else {
            whole.splitn(parts, separator).for_each(keep);
        }
    } else {
        let (mut rest, space) = (m.heap.str(text), |letter| is_space(letter, star));
        loop {
            rest = if from_end { rest.trim_end_matches(space) } else { rest.trim_start_matches(space) };
            let cut = match cuts {
                0 => None,
                _ if from_end => rest.rsplit_once(space).map(|(left, word)| (word, left)),
                _ => rest.split_once(space),
            };
            let Some((word, left)) = cut else { break };
            m.stack.push(part_of(&m.heap, text, word));
            (rest, cuts) = (left, cuts - 1);
        }
        m.stack.extend((!rest.is_empty()).then(|| part_of(&m.heap, text, rest)));
    }
    if from_end {
        m.stack[mark..].reverse();
    }
    m.pop_tuple(mark).map(|parts| m.list_of(parts))
}

fn split_lines(m: &mut Machine, &[text, keep, ..]: &[Value; 8]) -> Outcome {
    let keeps_ends = keep.given().map_or(Ok(0), |it| half_word(m, it, "`keepends`"))? != 0;
    m.room(text.len())?;
    let (star, mark, mut rest) = (&m.program.star, m.stack.len(), m.heap.str(text));
    let is_break = |letter| match letter {
        '\x0b' | '\x0c' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}' => !star.applies(),
        _ => matches!(letter, '\n' | '\r'),
    };
    while !rest.is_empty() {
        let (end, ending) = rest.match_indices(is_break).next().unwrap_or((rest.len(), ""));
        let next = end + if rest[end..].starts_with("\r\n") { 2 } else { ending.len() };
        m.stack.push(part_of(&m.heap, text, &rest[..if keeps_ends { next } else { end }]));
        rest = &rest[next..];
    }
    m.pop_tuple(mark).map(|lines| m.list_of(lines))
}

fn strip(m: &mut Machine, &[text, letters, ..]: &[Value; 8], start: bool, end: bool) -> Outcome {
    let mut set = None;
    if let Some(letters) = letters.unless_none() {
        m.room(string(m, letters, "what is stripped")?.len())?;
        set.insert(m.heap.str(letters).chars().collect::<Vec<_>>()).sort_unstable();
    }
    m.burn(text.len())?;
    let goes = |it| set.as_ref().map_or_else(|| is_space(it, &m.program.star), |set| set.binary_search(&it).is_ok());
    let rest = if start { m.heap.str(text).trim_start_matches(goes) } else { m.heap.str(text) };
    Ok(part_of(&m.heap, text, if end { rest.trim_end_matches(goes) } else { rest }))
}
