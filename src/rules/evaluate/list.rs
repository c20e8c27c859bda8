//! Lists and deques, which change in place.
//!
//! The record of either starts with where its items lie, and with how many more fit behind them. The flag of the
//! first word seals it. A dict's record starts the same way.

use std::ops::Range;

use super::machine::{Machine, Outcome, made_outside};
use super::value::{Tag, Value};
use crate::kernel::error::require;

pub const EXTENT: usize = 0;
pub const SPARE: usize = 1;
/// Counts the changes that end a loop over a deque, a dict or a set.
pub const VERSION: usize = 2;
/// How many more items fit before those of a deque.
const SPARE_BEFORE: usize = 3;
/// The most items of a deque, or `None`.
pub const MAXLEN: usize = 4;

impl Machine<'_> {
    pub fn list(&mut self, items: &[Value]) -> Outcome {
        let extent = self.tuple(items)?;
        Ok(self.list_of(extent))
    }

    /// A list that takes over the words of a new tuple.
    #[inline]
    pub fn list_of(&mut self, extent: Value) -> Value {
        self.heap.record(Tag::LIST, &[extent, Value::ZERO])
    }

    pub fn empty_deque(&mut self, maxlen: Value) -> Value {
        self.heap.record(Tag::DEQUE, &[Value::EMPTY, Value::ZERO, Value::ZERO, Value::ZERO, maxlen])
    }

    #[inline]
    pub fn is_fixed(&self, container: Value) -> bool {
        container.start() < self.floor.words || self.heap.field(container, EXTENT).flag()
    }

    /// Must come before any change to a list, a deque, a dict or a set.
    #[inline]
    pub fn may_change(&self, container: Value) -> Outcome<()> {
        const INSTEAD: &str = "change a copy, such as list(items), and put what changes into the state";
        require!(!self.is_fixed(container), made_outside("change a value", INSTEAD));
        self.note_change(container.start());
        Ok(())
    }

    /// Adds to a count in a record.
    #[inline]
    pub fn bump(&mut self, record: Value, field: usize, by: i64) {
        let word = &mut self.heap.words[record.start() + field];
        word.0 = word.0.wrapping_add_signed(by << 1);
    }

    /// Moves the items to where so many more fit before them and behind them.
    fn relocate(&mut self, list: Value, before: usize, behind: usize) -> Outcome<()> {
        let [extent, spare] = self.heap.fields(list);
        self.room(extent.len() + before.max(behind).div_ceil(2))?;
        let words = &mut self.heap.words;
        if before > 0 || extent.span().end + spare.int() as usize != words.len() {
            words.resize(words.len() + before, Value::UNSET);
            let start = words.len();
            words.extend_from_within(extent.span());
            self.heap.set_field(list, EXTENT, Value::new(Tag::TUPLE, start, extent.len()));
            if list.is(Tag::DEQUE) {
                self.heap.set_field(list, SPARE_BEFORE, Value::count(before));
            }
        }
        let end = self.heap.field(list, EXTENT).span().end;
        self.heap.words.resize(end + behind, Value::UNSET);
        self.heap.set_field(list, SPARE, Value::count(behind));
        Ok(())
    }

    #[inline]
    pub fn append(&mut self, list: Value, item: Value) -> Outcome<()> {
        let [extent, spare] = self.heap.fields(list);
        if spare == Value::ZERO || list.is(Tag::DEQUE) {
            return self.splice(list, extent.len()..extent.len(), &[item]);
        }
        self.may_change(list)?;
        self.heap.words[extent.span().end] = item;
        self.heap.set_field(list, EXTENT, Value::new(Tag::TUPLE, extent.start(), extent.len() + 1));
        self.bump(list, SPARE, -1);
        Ok(())
    }

    /// Puts `items` in place of those at these positions. Either end of a deque is quick, and so is `pop(0)`.
    pub fn splice(&mut self, list: Value, old: Range<usize>, items: &[Value]) -> Outcome<()> {
        self.may_change(list)?;
        let (length, is_deque) = (self.heap.field(list, EXTENT).len(), list.is(Tag::DEQUE));
        let growth = items.len() as i64 - old.len() as i64;
        let at_front = old.start == 0 && old.end < length && (is_deque || growth < 0);
        let spare = if at_front { SPARE_BEFORE } else { SPARE };
        if growth > 0 && self.heap.field(list, spare).int() < growth {
            let (wanted, other) = (growth as usize + length.max(3), if is_deque { length / 2 } else { 0 });
            self.room(length + growth as usize)?;
            if at_front { self.relocate(list, wanted, other)? } else { self.relocate(list, other, wanted)? }
        }
        let mut start = self.heap.field(list, EXTENT).start();
        if at_front {
            start = (start as i64 - growth) as usize;
        } else if growth != 0 && old.end < length {
            self.burn((length - old.end) / 4)?;
            self.heap.words.copy_within(start + old.end..start + length, start + old.start + items.len());
        }
        self.heap.words[start + old.start..][..items.len()].copy_from_slice(items);
        self.heap.set_field(list, EXTENT, Value::new(Tag::TUPLE, start, (length as i64 + growth) as usize));
        if is_deque || !at_front {
            self.bump(list, spare, -growth);
        }
        if is_deque && growth != 0 {
            self.bump(list, VERSION, 1);
        }
        self.burn(items.len())
    }

    /// Appends to a list, or to either end of a deque, which may then drop an item at the other.
    pub fn add_at_end(&mut self, list: Value, item: Value, at_front: bool) -> Outcome<()> {
        if at_front {
            self.splice(list, 0..0, &[item])?
        } else {
            self.append(list, item)?
        }
        let length = self.heap.field(list, EXTENT).len();
        if list.is(Tag::DEQUE) && self.heap.field(list, MAXLEN).as_int().is_some_and(|most| length as i64 > most) {
            self.splice(list, if at_front { length - 1..length } else { 0..1 }, &[])?;
        }
        Ok(())
    }

    /// Appends each item as soon as it is made, since making the next may look at the list.
    pub fn extend(&mut self, list: Value, items: Value, at_front: bool) -> Outcome<()> {
        self.may_change(list)?;
        let items = if items == list { self.collect(items).and_then(|all| self.tuple(&all))? } else { items };
        self.each(items, |machine, item| machine.add_at_end(list, item, at_front))
    }
}
