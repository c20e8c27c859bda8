//! Dicts, their views, and sets.

use super::lists::none;
use super::{Entries, MAX_PARAMETERS};
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::value::{Tag, Value};

pub const ENTRIES: Entries = &[
    ("dict(pairs=, /, **names)", |m, a| dict(m, Tag::DICT, a[0], a[1])),
    ("dict.clear(self, /)", |m, a| m.clear(a[0]).map(none)),
    ("dict.copy(self, /)", |m, a| m.copy_table(a[0], Tag::DICT)),
    ("dict.fromkeys(keys, value=, /)", |m, a| from_keys(m, Tag::DICT, a[0], a[1])),
    ("dict.get(self, key, default=, /)", |m, a| Ok(m.lookup(a[0], a[1])?.or(a[2].given()).unwrap_or(Value::NONE))),
    ("dict.items(self, /)", |m, a| Ok(m.heap.record(Tag::ITEMS, &a[..1]))),
    ("dict.keys(self, /)", |m, a| Ok(m.heap.record(Tag::KEYS, &a[..1]))),
    ("dict.pop(self, key, default=, /)", pop),
    ("dict.popitem(self, /)", |m, a| take(m, a[0], true).map(|(key, value)| m.heap.pair(key, value))),
    ("dict.setdefault(self, key, default=, /)", |m, &[dict, key, default, ..]| {
        m.may_change(dict)?;
        let default = default.given().unwrap_or(Value::NONE);
        m.lookup(dict, key)?.map_or_else(|| m.put(dict, key, default).map(|()| default), Ok)
    }),
    ("dict.update(self, pairs=, /, **names)", |m, a| update(m, a[0], a[1], a[2]).map(none)),
    ("dict.values(self, /)", |m, a| Ok(m.heap.record(Tag::VALUES, &a[..1]))),
    ("view.isdisjoint(self, other, /)", is_disjoint),
    ("frozenset(items=, /)", |m, a| m.set_of(a[0].given().unwrap_or(Value::EMPTY), Tag::FROZENSET)),
    ("frozenset.copy(self, /)", |_, a| Ok(a[0])),
    ("frozenset.difference(self, /, *others)", difference),
    ("frozenset.intersection(self, /, *others)", intersection),
    ("frozenset.isdisjoint(self, other, /)", is_disjoint),
    ("frozenset.issubset(self, other, /)", is_subset),
    ("frozenset.issuperset(self, other, /)", is_superset),
    ("frozenset.symmetric_difference(self, other, /)", symmetric_difference),
    ("frozenset.union(self, /, *others)", union),
    ("set(items=, /)", |m, a| m.set_of(a[0].given().unwrap_or(Value::EMPTY), Tag::SET)),
    ("set.add(self, item, /)", |m, a| m.insert(a[0], a[1], Value::NONE).map(none)),
    ("set.clear(self, /)", |m, a| m.clear(a[0]).map(none)),
    ("set.copy(self, /)", |m, a| m.copy_table(a[0], Tag::SET)),
    ("set.difference(self, /, *others)", difference),
    ("set.difference_update(self, /, *others)", |m, a| subtract(m, a[0], a[1]).map(none)),
    ("set.discard(self, item, /)", |m, a| m.remove(a[0], frozen(a[1])).map(|_| Value::NONE)),
    ("set.intersection(self, /, *others)", intersection),
    ("set.intersection_update(self, /, *others)", |m, a| {
        m.may_change(a[0])?;
        let common = intersection(m, a)?;
        m.update_set(Binary::And, a[0], common).map(none)
    }),
    ("set.isdisjoint(self, other, /)", is_disjoint),
    ("set.issubset(self, other, /)", is_subset),
    ("set.issuperset(self, other, /)", is_superset),
    ("set.pop(self, /)", |m, a| take(m, a[0], false).map(|(member, _)| member)),
    ("set.remove(self, item, /)", |m, a| {
        require!(m.remove(a[0], frozen(a[1]))?.is_some(), m.no_such_key(a[0], a[1]));
        Ok(Value::NONE)
    }),
    ("set.symmetric_difference(self, other, /)", symmetric_difference),
    ("set.symmetric_difference_update(self, other, /)", |m, a| m.update_set(Binary::Xor, a[0], a[1]).map(none)),
    ("set.union(self, /, *others)", union),
    ("set.update(self, /, *others)", |m, a| unite(m, a[0], a[1]).map(none)),
];

pub fn dict(m: &mut Machine, tag: Tag, pairs: Value, names: Value) -> Outcome {
    let is_copy = pairs.is_dict();
    let dict = if is_copy { m.copy_table(pairs, tag)? } else { m.table(tag) };
    update(m, dict, if is_copy { Value::UNSET } else { pairs }, names).map(|()| dict)
}

fn update(m: &mut Machine, dict: Value, pairs: Value, names: Value) -> Outcome<()> {
    pairs.given().into_iter().chain([names]).try_for_each(|from| m.update(dict, from))
}

pub fn from_keys(m: &mut Machine, tag: Tag, keys: Value, value: Value) -> Outcome {
    let (dict, value) = (m.table(tag), value.given().unwrap_or(Value::NONE));
    m.each(keys, |m, key| m.put(dict, key, value)).map(|()| dict)
}

pub fn pop(m: &mut Machine, &[dict, key, default, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    // CPython does not hash the key of an empty dict.
    let found = if m.table_len(dict) == 0 { m.may_change(dict).map(|()| None) } else { m.remove(dict, key) }?;
    found.or(default.given()).ok_or_else(|| m.no_such_key(dict, key))
}

/// Removes the last entry, or the first.
pub fn take(m: &mut Machine, table: Value, is_last: bool) -> Outcome<(Value, Value)> {
    m.may_change(table)?;
    let entry = if is_last { m.entries(table).next_back() } else { m.entries(table).next() };
    let entry = entry.ok_or_else(|| invalid!("an empty {} has nothing to pop", table.tag().name()))?;
    m.remove(table, entry.0).map(|_| entry)
}

/// Python looks a set up as the frozenset of its members.
fn frozen(item: Value) -> Value {
    if item.is(Tag::SET) { item.retagged(Tag::FROZENSET) } else { item }
}

/// Whether the set or the view has one of the items, or whether it lacks one.
fn meets(m: &mut Machine, set: Value, items: Value, is_wanted: bool) -> Outcome<bool> {
    let mut cursor = m.cursor(items)?;
    while let Some(item) = m.next(&mut cursor)? {
        if (if set.is_set() { m.lookup(set, item)?.is_some() } else { m.contains(set, item)? }) == is_wanted {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_disjoint(m: &mut Machine, &[own, other, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    // As in CPython, the shorter is gone through.
    let is_alike = other.is_set() || !own.is_set() && other.is_like_set();
    let swaps = is_alike && m.container_len(other) > m.container_len(own);
    Ok((!if swaps { meets(m, other, own, true)? } else { meets(m, own, other, true)? }).into())
}

fn as_set(m: &mut Machine, items: Value) -> Outcome {
    if items.is_set() { Ok(items) } else { m.set_of(items, Tag::SET) }
}

fn is_subset(m: &mut Machine, &[own, other, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let other = as_set(m, other)?;
    m.is_subset(own, other).map(Value::from)
}

fn is_superset(m: &mut Machine, &[own, other, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    meets(m, own, other, false).map(|lacks| (!lacks).into())
}

fn unite(m: &mut Machine, set: Value, others: Value) -> Outcome<()> {
    m.may_change(set)?;
    m.each(others, |m, other| m.update_set(Binary::Or, set, other))
}

fn union(m: &mut Machine, &[own, others, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let set = m.copy_table(own, own.tag())?;
    unite(m, set, others).map(|()| set)
}

fn subtract(m: &mut Machine, set: Value, others: Value) -> Outcome<()> {
    m.may_change(set)?;
    m.each(others, |m, other| match other.is_set() {
        true => m.update_set(Binary::Subtract, set, other),
        false => m.each(other, |m, item| m.remove(set, item).map(drop)),
    })
}

fn difference(m: &mut Machine, &[own, others, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let set = m.copy_table(own, own.tag())?;
    subtract(m, set, others).map(|()| set)
}

fn symmetric_difference(m: &mut Machine, &[own, other, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let (other, set) = (as_set(m, other)?, m.copy_table(own, own.tag())?);
    m.update_set(Binary::Xor, set, other).map(|()| set)
}

fn intersection(m: &mut Machine, &[own, others, ..]: &[Value; MAX_PARAMETERS]) -> Outcome {
    let mut set = if others.len() == 0 { m.copy_table(own, own.tag())? } else { own };
    for at in others.span() {
        let (other, common, mut members) = (m.heap.words[at], m.table(own.tag()), m.cursor(set)?);
        let other = if other.is_set() { other } else { found(m, set, other)? };
        while let Some(member) = m.next(&mut members)? {
            if m.lookup(other, member)?.is_some() {
                m.put(common, member, Value::NONE)?;
            }
        }
        set = common;
    }
    Ok(set)
}

/// The items that are in the set. As in CPython, no more are asked for once all its members are found.
fn found(m: &mut Machine, set: Value, items: Value) -> Outcome {
    let (found, mut cursor) = (m.table(Tag::SET), m.cursor(items)?);
    while let Some(item) = m.next(&mut cursor)? {
        if m.lookup(set, item)?.is_some() {
            m.put(found, item, Value::NONE)?;
            if m.table_len(found) >= m.table_len(set) {
                break;
            }
        }
    }
    Ok(found)
}
