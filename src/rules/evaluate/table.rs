//! Dicts and sets, in the order of insertion. A set is a dict whose values do not matter.
//!
//! The entries are keys and values in turn, and a deleted one has an unset key. A large table also has an index with
//! open addressing, whose words hold a hash and the place of an entry.

use super::list::{EXTENT, SPARE, VERSION};
use super::machine::{Machine, Outcome};
use super::value::{Tag, Value};

const INDEX: usize = 3;
const COUNT: usize = 4;
/// What makes the missing values of a `defaultdict`.
pub const FACTORY: usize = 5;
/// So few entries are searched one by one.
const FEW: usize = 8;
/// The same for a copy, which is mostly made to be changed once.
const FEW_IN_COPY: usize = 24;

impl Machine<'_> {
    /// An empty dict or set of this kind.
    #[inline]
    pub fn table(&mut self, tag: Tag) -> Value {
        self.heap.record(tag, &[Value::EMPTY, Value::ZERO, Value::ZERO, Value::EMPTY, Value::ZERO, Value::NONE])
    }

    /// A dict of the few pairs that were pushed since the mark, whose keys are distinct.
    #[inline]
    pub fn small_dict(&mut self, mark: usize) -> Option<Value> {
        let pairs = &self.stack[mark..];
        if pairs.len() > 2 * FEW || !self.are_distinct(mark) {
            return None;
        }
        let (start, count) = (self.heap.words.len(), pairs.len() / 2);
        self.heap.words.extend_from_slice(&[Value::UNSET; 2 * FEW]);
        self.heap.words[start..].iter_mut().zip(pairs).for_each(|(word, &pushed)| *word = pushed);
        let (extent, spare) = (Value::new(Tag::TUPLE, start, 2 * count), Value::count(FEW - count));
        Some(self.heap.record(Tag::DICT, &[extent, spare, Value::ZERO, Value::EMPTY, Value::count(count), Value::NONE]))
    }

    #[inline]
    pub fn table_len(&self, table: Value) -> usize {
        self.heap.field(table, COUNT).int() as usize
    }

    pub fn entries(&self, table: Value) -> impl DoubleEndedIterator<Item = (Value, Value)> {
        let words = &self.heap.words[self.heap.field(table, EXTENT).span()];
        words.chunks_exact(2).filter(|entry| entry[0] != Value::UNSET).map(|entry| (entry[0], entry[1]))
    }

    /// The place of the key's entry, or else the key's hash, if that was needed.
    #[inline]
    fn search(&mut self, table: Value, key: Value) -> Outcome<Result<usize, u32>> {
        let (entries, index) = (self.heap.field(table, EXTENT).span(), self.heap.field(table, INDEX));
        if index.len() == 0 {
            // A key that has no hash is an error in a small table too.
            if key.tag().0 > Tag::TEXT.0 {
                self.hash(key)?;
            }
            let mut at = entries.start;
            while at < entries.end {
                if self.equal(self.heap.words[at], key)? {
                    return Ok(Ok(at));
                }
                at = at.wrapping_add(2);
            }
            return Ok(Err(0));
        }
        let hash = self.hash(key)?;
        let mut slot = hash as usize;
        loop {
            let Value(word) = self.heap.field(index, slot & (index.len() - 1));
            let at = word as u32 as usize;
            if word == 0 {
                return Ok(Err(hash));
            }
            if (word >> 32) as u32 == hash && entries.contains(&at) && self.equal(self.heap.words[at], key)? {
                return Ok(Ok(at));
            }
            self.burn(1)?;
            slot = slot.wrapping_add(1);
        }
    }

    /// The key as the table has it, and its value.
    #[inline]
    pub fn entry(&mut self, table: Value, key: Value) -> Outcome<Option<(Value, Value)>> {
        Ok(self.search(table, key)?.ok().map(|at| (self.heap.words[at], self.heap.words[at + 1])))
    }

    #[inline]
    pub fn lookup(&mut self, table: Value, key: Value) -> Outcome<Option<Value>> {
        Ok(self.entry(table, key)?.map(|(_, value)| value))
    }

    pub fn insert(&mut self, table: Value, key: Value, value: Value) -> Outcome<()> {
        self.may_change(table)?;
        self.put(table, key, value)
    }

    /// Inserts, whether or not the table may change.
    pub fn put(&mut self, table: Value, key: Value, value: Value) -> Outcome<()> {
        match self.search(table, key)? {
            Ok(at) => self.heap.words[at + 1] = value,
            Err(_) if self.heap.field(table, SPARE) == Value::ZERO => {
                self.reserve(table, self.table_len(table) * if self.table_len(table) < 64 { 3 } else { 1 })?;
                return self.put(table, key, value);
            }
            Err(hash) => self.add_entry(table, hash, key, value),
        }
        Ok(())
    }

    fn add_entry(&mut self, table: Value, hash: u32, key: Value, value: Value) {
        let (extent, index) = (self.heap.field(table, EXTENT), self.heap.field(table, INDEX));
        let at = extent.span().end;
        (self.heap.words[at], self.heap.words[at + 1]) = (key, value);
        self.heap.set_field(table, EXTENT, Value::new(Tag::TUPLE, extent.start(), extent.len() + 2));
        for (field, by) in [(SPARE, -1), (COUNT, 1), (VERSION, 1)] {
            self.bump(table, field, by);
        }
        if index.len() > 0 {
            let slots = &mut self.heap.words[index.span()];
            let mut slot = hash as usize & (slots.len() - 1);
            while slots[slot].0 != 0 {
                slot = (slot + 1) & (slots.len() - 1);
            }
            slots[slot] = Value(u64::from(hash) << 32 | at as u64);
        }
    }

    /// Moves the entries to where so many more fit, and drops the deleted ones.
    pub fn reserve(&mut self, table: Value, more: usize) -> Outcome<()> {
        let (old, version) = (self.heap.field(table, EXTENT), self.heap.field(table, VERSION));
        let capacity = (self.table_len(table) + more).max(4).next_power_of_two();
        let slots = if capacity > FEW { 2 * capacity } else { 0 };
        self.room(2 * capacity)?;
        let start = self.heap.words.len();
        self.heap.words.resize(start + 2 * capacity + slots, Value(0));
        let (extent, index) = (Value::new(Tag::TUPLE, start, 0), Value::new(Tag::TUPLE, start + 2 * capacity, slots));
        for (field, word) in [(EXTENT, extent), (SPARE, Value::count(capacity)), (INDEX, index), (COUNT, Value::ZERO)] {
            self.heap.set_field(table, field, word);
        }
        for at in old.span().step_by(2) {
            if let Some(key) = self.heap.words[at].given() {
                let hash = if slots > 0 { self.hash(key)? } else { 0 };
                self.add_entry(table, hash, key, self.heap.words[at + 1]);
            }
        }
        self.heap.set_field(table, VERSION, version);
        Ok(())
    }

    /// Deletes the key, and gives its value.
    pub fn remove(&mut self, table: Value, key: Value) -> Outcome<Option<Value>> {
        self.may_change(table)?;
        let Ok(at) = self.search(table, key)? else { return Ok(None) };
        self.heap.words[at] = Value::UNSET;
        self.bump(table, COUNT, -1);
        self.bump(table, VERSION, 1);
        // With no deleted entry at either end, the first and the last are found at once.
        let mut span = self.heap.field(table, EXTENT).span();
        while !span.is_empty() && self.heap.words[span.end - 2] == Value::UNSET {
            span.end -= 2;
        }
        while !span.is_empty() && self.heap.words[span.start] == Value::UNSET {
            span.start += 2;
        }
        self.heap.set_field(table, EXTENT, Value::new(Tag::TUPLE, span.start, span.len()));
        Ok(Some(self.heap.words[at + 1]))
    }

    pub fn clear(&mut self, table: Value) -> Outcome<()> {
        self.may_change(table)?;
        self.bump(table, VERSION, (self.table_len(table) > 0).into());
        for (field, word) in [(EXTENT, Value::EMPTY), (SPARE, Value::ZERO), (INDEX, Value::EMPTY), (COUNT, Value::ZERO)]
        {
            self.heap.set_field(table, field, word);
        }
        Ok(())
    }

    /// A new table of this kind with the same entries.
    pub fn copy_table(&mut self, table: Value, tag: Tag) -> Outcome {
        let (extent, copy) = (self.heap.field(table, EXTENT), self.table(tag));
        if extent.len() == 2 * self.table_len(table) && self.table_len(table) < FEW_IN_COPY {
            let start = self.heap.words.len();
            self.heap.words.extend_from_within(extent.span());
            self.heap.words.extend_from_slice(&[Value::UNSET; 4]);
            self.heap.set_field(copy, EXTENT, Value::new(Tag::TUPLE, start, extent.len()));
            self.heap.set_field(copy, SPARE, Value::small(2));
            [COUNT, FACTORY]
                .into_iter()
                .for_each(|field| self.heap.set_field(copy, field, self.heap.field(table, field)));
            return self.burn(extent.len()).map(|()| copy);
        }
        for field in [EXTENT, COUNT, FACTORY] {
            self.heap.set_field(copy, field, self.heap.field(table, field));
        }
        self.reserve(copy, 0).map(|()| copy)
    }

    /// A set or a frozenset of the items.
    pub fn set_of(&mut self, items: Value, tag: Tag) -> Outcome {
        if items.is_set() {
            return self.copy_table(items, tag);
        }
        let set = self.table(tag);
        self.each(items, |machine, item| machine.put(set, item, Value::NONE)).map(|()| set)
    }

    /// Inserts the entries of a dict, or else pairs, as `dict.update` does.
    pub fn update(&mut self, dict: Value, from: Value) -> Outcome<()> {
        self.may_change(dict)?;
        let pairs = if from.is_dict() { self.heap.record(Tag::ITEMS, &[from]) } else { from };
        self.each(pairs, |machine, pair| {
            let pair = machine.spread(pair, 2, None)?;
            let [key, value] = machine.heap.fields(pair);
            machine.put(dict, key, value)
        })
    }
}
