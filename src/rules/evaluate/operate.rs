//! The binary operators on values of any kind.

use super::arithmetic::on_words;
use super::list::MAXLEN;
use super::machine::{Machine, Outcome};
use super::operator::Binary;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};

fn is_sequence(value: Value) -> bool {
    matches!(value.tag(), Tag::TEXT | Tag::TUPLE | Tag::NAMED | Tag::LIST | Tag::DEQUE)
}

fn is_view(value: Value) -> bool {
    value.is(Tag::KEYS) || value.is(Tag::ITEMS)
}

fn is_for_sets(operator: Binary) -> bool {
    matches!(operator, Binary::And | Binary::Or | Binary::Xor | Binary::Subtract)
}

fn is_for_counters(operator: Binary, a: Value, b: Value) -> bool {
    a.is(Tag::COUNTER) && b.is_dict() && matches!(operator, Binary::Add | Binary::Subtract | Binary::And | Binary::Or)
}

impl Machine<'_> {
    #[inline]
    pub fn binary(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        on_words(operator, a, b).map_or_else(|| self.operate(operator, a, b), Ok)
    }

    #[inline(never)]
    pub fn operate(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        if a.is_number() && b.is_number() {
            return self.arithmetic(operator, a, b);
        }
        if a.is_amount() && b.is_amount() {
            return self.on_formulas(operator, a, b);
        }
        let is_type = |value: Value| matches!(value.tag(), Tag::ANNOTATION | Tag::CLASS) || self.is_builtin_type(value);
        match operator {
            Binary::Add if is_sequence(a) && (a.tag() == b.tag() || a.is_tuple() && b.is_tuple()) => self.join(a, b),
            Binary::Multiply if is_sequence(a) && b.is_integer() => self.repeat(a, b),
            Binary::Multiply if a.is_integer() && is_sequence(b) => self.repeat(b, a),
            Binary::Remainder if a.is(Tag::TEXT) => self.percent(a, b),
            _ if is_for_counters(operator, a, b) && b.is(Tag::COUNTER) => {
                let copy = self.copy_table(a, Tag::COUNTER)?;
                self.update_counter(operator, copy, b, false)
            }
            Binary::Or if a.is_dict() && b.is_dict() => {
                // A `defaultdict` on either side gives its kind and its factory.
                let model = [a, b].into_iter().find(|dict| dict.is(Tag::DEFAULTDICT));
                let merged = self.copy_table(model.unwrap_or(a), model.map_or(Tag::DICT, Value::tag))?;
                if model.is_some_and(|model| model != a) {
                    self.clear(merged)?;
                    self.update(merged, a)?;
                }
                self.update(merged, b).map(|()| merged)
            }
            _ if is_for_sets(operator) && (a.is_set() && b.is_set() || is_view(a) || is_view(b)) => {
                let tag = if a.is_set() && b.is_set() { a.tag() } else { Tag::SET };
                // Starlark's `&` keeps the order of its right side.
                let (a, b) = if operator == Binary::And && self.program.star.applies() { (b, a) } else { (a, b) };
                let set = self.set_of(a, tag)?;
                self.update_set(operator, set, b).map(|()| set)
            }
            Binary::Or if (is_type(a) || is_type(b)) && [a, b].iter().all(|&it| is_type(it) || it.is_none()) => {
                Ok(self.heap.record(Tag::ANNOTATION, &[a]))
            }
            _ => {
                let is_infinite = a.is(Tag::INFINITY) || b.is(Tag::INFINITY);
                let hint = if is_infinite { ": `inf` can only be compared and negated" } else { "" };
                let (symbol, a, b) = (operator.symbol(), self.describe(a), self.describe(b));
                Err(invalid!("`{symbol}` does not take {a} and {b}{hint}").into())
            }
        }
    }

    /// The result of `a += b` and its kin.
    pub fn update_in_place(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        match (operator, a.tag()) {
            (Binary::Add, Tag::LIST | Tag::DEQUE) => self.extend(a, b, false)?,
            (Binary::Multiply, Tag::LIST | Tag::DEQUE) if b.is_integer() => {
                let all = self.repeat(a, b).and_then(|all| self.collect(all))?;
                self.splice(a, 0..self.container_len(a).unwrap_or(0), &all)?;
            }
            _ if is_for_counters(operator, a, b) => return self.update_counter(operator, a, b, true),
            (_, Tag::COUNTER) => {
                let (symbol, b) = (operator.symbol(), self.describe(b));
                return Err(invalid!("`{symbol}=` does not take a Counter and {b}").into());
            }
            (Binary::Or, Tag::DICT | Tag::DEFAULTDICT) => self.update(a, b)?,
            (_, Tag::SET) if is_for_sets(operator) && b.is_set() => self.update_set(operator, a, b)?,
            _ => return self.operate(operator, a, b),
        }
        Ok(a)
    }

    /// Makes a set its union with these items, or its intersection, its difference or its symmetric difference.
    pub fn update_set(&mut self, operator: Binary, set: Value, items: Value) -> Outcome<()> {
        self.may_change(set)?;
        if operator == Binary::Or {
            return self.each(items, |machine, item| machine.put(set, item, Value::NONE));
        }
        let other = if items.is_set() && items != set { items } else { self.set_of(items, Tag::SET)? };
        let is_own_shorter = operator == Binary::Subtract && self.table_len(set) < self.table_len(other);
        if operator == Binary::And || is_own_shorter {
            for member in self.collect(set)? {
                if self.lookup(other, member)?.is_some() == is_own_shorter {
                    self.remove(set, member)?;
                }
            }
            return Ok(());
        }
        self.each(other, |machine, item| match machine.remove(set, item)? {
            None if operator == Binary::Xor => machine.put(set, item, Value::NONE),
            _ => Ok(()),
        })
    }

    /// Combines the counts of `a` with those of `b`, and drops those that are not positive.
    fn update_counter(&mut self, operator: Binary, a: Value, b: Value, in_place: bool) -> Outcome {
        let keys = match operator {
            Binary::And => self.collect(a)?,
            _ if in_place => self.collect(b)?,
            _ => {
                let both = self.set_of(a, Tag::SET)?;
                self.update_set(Binary::Or, both, b)?;
                self.collect(both)?
            }
        };
        for key in keys {
            let (own, other) = (self.item(a, key)?, self.item(b, key)?);
            let count = match operator {
                Binary::Or if self.less(own, other)? => other,
                Binary::And if self.less(other, own)? || !in_place && self.equal(other, own)? => other,
                Binary::Or | Binary::And => continue,
                _ => self.binary(operator, own, other)?,
            };
            self.insert(a, key, count)?;
        }
        self.may_change(a)?;
        for (key, count) in self.entries(a).collect::<Vec<_>>() {
            if !self.less(Value::ZERO, count)? {
                self.remove(a, key)?;
            }
        }
        Ok(a)
    }

    /// A sequence of the same kind as `model`, which takes over a new tuple.
    pub fn like(&mut self, model: Value, items: Value) -> Outcome {
        match model.tag() {
            Tag::LIST => Ok(self.list_of(items)),
            Tag::DEQUE => {
                let deque = self.empty_deque(self.heap.field(model, MAXLEN));
                self.extend(deque, items, false).map(|()| deque)
            }
            _ => Ok(items),
        }
    }

    fn join(&mut self, a: Value, b: Value) -> Outcome {
        let [left, right] = [a, b].map(|side| self.heap.extent(side).unwrap_or(side).span());
        let length = left.len() + right.len();
        self.room(length)?;
        if a.is(Tag::TEXT) {
            // The newest string grows where it lies, so a loop of `+=` leaves no garbage.
            let text = &mut self.heap.text;
            if left.end != text.len() {
                text.extend_from_within(left);
            }
            text.extend_from_within(right);
            return Ok(Value::new(Tag::TEXT, text.len() - length, length).flagged(a.flag() || b.flag()));
        }
        let start = self.heap.words.len();
        self.heap.words.extend_from_within(left);
        self.heap.words.extend_from_within(right);
        self.like(a, Value::new(Tag::TUPLE, start, length))
    }

    fn repeat(&mut self, sequence: Value, times: Value) -> Outcome {
        let span = self.heap.extent(sequence).unwrap_or(sequence).span();
        let times = self.heap.as_integer(times).and_then(|times| i64::try_from(&*times).ok());
        require!(times.is_some(), invalid!("a sequence cannot be repeated a number of times past 64 bits"));
        let times = if span.is_empty() { 0 } else { usize::try_from(times.unwrap_or(0).max(0)).unwrap_or(usize::MAX) };
        self.room(span.len().saturating_mul(times))?;
        if sequence.is(Tag::TEXT) {
            return Ok(self.heap.new_text(&self.heap.str(sequence).repeat(times)));
        }
        let start = self.heap.words.len();
        match self.heap.words[span.clone()] {
            [item] => self.heap.words.resize(start + times, item),
            _ => (0..times).for_each(|_| self.heap.words.extend_from_within(span.clone())),
        }
        self.like(sequence, Value::new(Tag::TUPLE, start, span.len() * times))
    }
}
