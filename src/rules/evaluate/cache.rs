//! Functions under `@cache` and `@lru_cache`.
//!
//! A cache that was made outside `step` still fills during steps, each thread's for itself. Which thread takes which
//! step must not show, so what such a cache returns is sealed, and it tells apart arguments that are merely equal.

use super::list::EXTENT;
use super::machine::{Machine, Outcome};
use super::signature::Arguments;
use super::table::FACTORY;
use super::value::{Tag, Value};
use crate::kernel::error::{Error, invalid, require};

impl Machine<'_> {
    pub fn cached(&mut self, function: Value, most: Value, is_typed: bool) -> Value {
        let results = self.table(Tag::DICT);
        self.has_caches = true;
        self.heap.record(Tag::CACHED, &[function, results, most, is_typed.into()])
    }

    pub fn call_cached(&mut self, cached: Value, given: Arguments) -> Outcome {
        let [function, results, most, is_typed] = self.heap.fields(cached);
        if most == Value::ZERO {
            return self.call_with(function, given);
        }
        let is_shared = self.is_fixed(results);
        let key = self.key(given, is_typed.flag())?;
        if let Some((known, result)) = self.entry(results, key)? {
            if is_shared && !self.is_identical(known, key)? {
                let result = self.call_with(function, given)?;
                return self.seal(result).map(|()| result);
            }
            if !is_shared && !most.is_none() {
                self.remove(results, key)?;
                self.put(results, known, result)?;
            }
            return Ok(result);
        }
        let result = self.call_with(function, given)?;
        if is_shared {
            self.seal(key)?;
            self.seal(result)?;
            self.must_keep = true;
        }
        if most.is_none() || self.lookup(results, key)?.is_none() {
            self.put(results, key, result)?;
        }
        if !is_shared && most.as_int().is_some_and(|most| self.table_len(results) as i64 > most) {
            let oldest = self.entries(results).next().map_or(key, |(oldest, _)| oldest);
            self.remove(results, oldest)?;
        }
        Ok(result)
    }

    /// As in CPython, a lone integer or string is its own key.
    fn key(&mut self, given: Arguments, is_typed: bool) -> Outcome {
        match given.values {
            &[only] if given.names.is_empty() && matches!(only.tag(), Tag::INT | Tag::BIG | Tag::TEXT) => Ok(only),
            values if given.names.is_empty() && !is_typed => self.tuple(values),
            values => {
                let mut parts = [&[Value::new(Tag::CELL, 0, 0)], given.names, values].concat();
                let kind = |&value: &Value| self.class_of(value).unwrap_or(Value::count(value.tag().index()));
                parts.extend(values.iter().filter(|_| is_typed).map(kind));
                parts.push(Value::count(given.names.len()));
                self.tuple(&parts)
            }
        }
    }

    /// Whether no function can tell two equal keys apart.
    fn is_identical(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if a == b || a.tag() != b.tag() || self.class_of(a) != self.class_of(b) {
            return Ok(a == b);
        }
        if a.is(Tag::RANGE) {
            return Ok(self.range_bounds(a) == self.range_bounds(b));
        }
        if a.is_tuple() || a.is(Tag::FROZENSET) {
            let (mut left, mut right) = (self.cursor(a)?, self.cursor(b)?);
            while let (Some(a), Some(b)) = (self.next(&mut left)?, self.next(&mut right)?) {
                if !self.nested(|machine| machine.is_identical(a, b))? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Makes all that the value holds as fixed as if it had been made outside the step.
    pub fn seal(&mut self, value: Value) -> Outcome<()> {
        if value.tag().0 <= Tag::TEXT.0 || self.floor.holds(value) || value.is(Tag::CELL) {
            return Ok(());
        }
        require!(!value.is_callable() && !value.is(Tag::ITERATOR), not_sealable(value.tag()));
        let within = match value.tag() {
            Tag::TUPLE | Tag::NAMED | Tag::KEYS | Tag::VALUES | Tag::ITEMS => value,
            Tag::RANGE | Tag::STEP | Tag::RULES | Tag::PROPERTY | Tag::FORMULA => return Ok(()),
            _ if self.is_fixed(value) => return Ok(()),
            _ => {
                let extent = self.heap.field(value, EXTENT);
                self.heap.set_field(value, EXTENT, extent.flagged(true));
                if value.is(Tag::DEFAULTDICT) {
                    self.nested(|machine| machine.seal_factory(machine.heap.field(value, FACTORY)))?;
                }
                extent
            }
        };
        self.burn(within.len())?;
        self.nested(|machine| within.span().try_for_each(|at| machine.seal(machine.heap.words[at])))
    }

    /// A sealed `defaultdict` stores nothing, so its factory must have no way to give another value the next time.
    fn seal_factory(&mut self, factory: Value) -> Outcome<()> {
        let parts = match factory.tag() {
            _ if self.floor.holds(factory) => 0,
            Tag::FUNCTION => 1 + self.program.codes[factory.len()].captures.len(),
            Tag::PARTIAL => factory.len(),
            Tag::CELL => return Err(not_sealable(Tag::FUNCTION).into()),
            _ => return self.seal(factory),
        };
        self.burn(parts)?;
        (0..parts).try_for_each(|at| self.nested(|machine| machine.seal_factory(machine.heap.field(factory, at))))
    }
}

#[cold]
fn not_sealable(tag: Tag) -> Error {
    invalid!("during `step`, a cache or a defaultdict from outside it cannot take or give a new {}", tag.name())
}
