//! Lists and tuples, and the methods that deques share with them.

use super::builtins::whole;
use super::{Entries, MAX_PARAMETERS};
use crate::kernel::error::{Error, invalid, require};
use crate::rules::evaluate::list::{EXTENT, MAXLEN};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("tuple(items=, /)", |m, a| tuple(m, a[0].given().unwrap_or(Value::EMPTY))),
    ("tuple.count(self, item, /)", count),
    ("tuple.index(self, item, start=, stop=, /)", index),
    ("list(items=, /)", |m, a| list(m, a[0].given().unwrap_or(Value::EMPTY))),
    ("list.append(self, item, /)", |m, a| m.append(a[0], a[1]).map(none)),
    ("list.clear(self, /)", clear),
    ("list.copy(self, /)", |m, a| list(m, a[0])),
    ("list.count(self, item, /)", count),
    ("list.extend(self, items, /)", |m, a| m.extend(a[0], a[1], false).map(none)),
    ("list.index(self, item, start=, stop=, /)", index),
    ("list.insert(self, index, item, /)", |m, a| insert(m, a[0], whole(m, a[1], "an index")?, a[2])),
    ("list.pop(self, index=, /)", |m, a| pop(m, a[0], a[1].given().unwrap_or(Value::small(-1)))),
    ("list.remove(self, item, /)", remove),
    ("list.reverse(self, /)", reverse),
];

/// What a method returns that only changes its value.
pub fn none((): ()) -> Value {
    Value::NONE
}

pub fn absent(m: &Machine, items: Value, item: Value) -> Error {
    invalid!("{} is not found in {}", m.brief(item), m.describe(items))
}

/// Where the items of a tuple, a list or a deque lie now.
#[inline]
pub fn extent(m: &Machine, items: Value) -> Value {
    m.heap.extent(items).unwrap_or(Value::EMPTY)
}

/// A tuple whose words nothing else has.
#[inline]
pub fn fresh(m: &mut Machine, items: Value) -> Outcome {
    let Some(extent) = m.heap.extent(items) else { return m.tuple_of(items) };
    m.room(extent.len())?;
    let start = m.heap.words.len();
    m.heap.words.extend_from_within(extent.span());
    Ok(Value::new(Tag::TUPLE, start, extent.len()))
}

#[inline]
pub fn tuple(m: &mut Machine, items: Value) -> Outcome {
    if items.is_tuple() { Ok(items.retagged(Tag::TUPLE)) } else { fresh(m, items) }
}

pub fn list(m: &mut Machine, items: Value) -> Outcome {
    fresh(m, items).map(|extent| m.list_of(extent))
}

pub fn count(m: &mut Machine, &[items, item, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (span, mut count) = (extent(m, items).span(), 0);
    m.burn(span.len())?;
    for at in span {
        count += usize::from(m.equal(m.heap.words[at], item)?);
    }
    Ok(Value::count(count))
}

/// The position that a bound of a slice stands for.
fn clamp(bound: i64, length: usize) -> usize {
    (if bound < 0 { bound + length as i64 } else { bound }).clamp(0, length as i64) as usize
}

pub fn index(m: &mut Machine, &[items, item, start, stop, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let extent = extent(m, items);
    let bound = |bound: Value, default: usize| -> Outcome<usize> {
        bound.given().map_or(Ok(default), |it| Ok(clamp(m.saturated(it, "a bound of `index`")?, extent.len())))
    };
    for at in bound(start, 0)?..bound(stop, extent.len())? {
        if m.equal(m.heap.field(extent, at), item)? {
            return m.burn(at).map(|()| Value::count(at));
        }
    }
    Err(absent(m, items, item).into())
}

pub fn clear(m: &mut Machine, &[list, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    m.splice(list, 0..extent(m, list).len(), &[]).map(none)
}

pub fn insert(m: &mut Machine, list: Value, index: i64, item: Value) -> Outcome {
    let length = extent(m, list).len();
    let is_full = list.is(Tag::DEQUE) && m.heap.field(list, MAXLEN) == Value::count(length);
    require!(!is_full, invalid!("nothing can be inserted into a deque that is full"));
    let at = clamp(index, length);
    m.splice(list, at..at, &[item]).map(none)
}

pub fn pop(m: &mut Machine, list: Value, index: Value) -> Outcome {
    m.may_change(list)?;
    let extent = m.heap.field(list, EXTENT);
    require!(extent.len() > 0, invalid!("an empty {} has nothing to pop", list.tag().name()));
    let at = m.position(list, index, extent.len())?;
    let item = m.heap.field(extent, at);
    m.splice(list, at..at + 1, &[]).map(|()| item)
}

pub fn remove(m: &mut Machine, given: &[Value; MAX_PARAMETERS]) -> Outcome {
    m.may_change(given[0])?;
    let at = index(m, given)?;
    pop(m, given[0], at).map(|_| Value::NONE)
}

pub fn reverse(m: &mut Machine, &[list, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    m.may_change(list)?;
    let span = extent(m, list).span();
    m.burn(span.len())?;
    m.heap.words[span].reverse();
    Ok(Value::NONE)
}
