//! Going through the items of a value.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::list::{EXTENT, VERSION};
use super::machine::{MAX_ITEMS, Machine, Outcome};
use super::operator::Binary;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};
use crate::kernel::limits::at_most;

/// A place among the items of a value. Once it has found the end of a container, it stays there.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    /// The container or the iterator, what is left of a string, or the step of a range.
    pub of: Value,
    /// The position, or a range's next item.
    pub at: u64,
    /// Where a tuple ends, how many items a range has left, or the version of what must not change.
    pub end: u64,
}

impl Cursor {
    const DONE: Self = Self { of: Value::EMPTY, at: 0, end: 0 };

    /// On a range of small integers.
    #[inline]
    pub fn counting(start: Value, stop: Value, step: Value) -> Option<Self> {
        if (start.0 | stop.0 | step.0) & 1 != 0 || step == Value::ZERO {
            return None;
        }
        let way = if step.int() > 0 { stop.int() - start.int() } else { start.int() - stop.int() }.max(0) as u64;
        let end = if step == Value::ONE { way } else { way.div_ceil(step.int().unsigned_abs()) };
        Some(Self { of: step, at: start.0, end })
    }
}

impl Machine<'_> {
    #[inline]
    pub fn cursor(&mut self, of: Value) -> Outcome<Cursor> {
        match of.tag() {
            Tag::TUPLE | Tag::NAMED => {
                Ok(Cursor { of: Value::EMPTY, at: of.start() as u64, end: of.span().end as u64 })
            }
            Tag::LIST | Tag::TEXT | Tag::ITERATOR => Ok(Cursor { of, at: 0, end: 0 }),
            _ => self.other_cursor(of),
        }
    }

    fn other_cursor(&mut self, of: Value) -> Outcome<Cursor> {
        if of.is(Tag::RANGE) {
            let [mut next, stop, step] = self.heap.fields(of);
            if let Some(cursor) = Cursor::counting(next, stop, step) {
                return Ok(cursor);
            }
            let rises = self.less(Value::ZERO, step)?;
            let of = self.lazy(move |machine| {
                if !(if rises { machine.less(next, stop) } else { machine.less(stop, next) })? {
                    return Ok(None);
                }
                let after = machine.binary(Binary::Add, next, step)?;
                Ok(Some(std::mem::replace(&mut next, after)))
            })?;
            return self.cursor(of);
        }
        let is_container = (Tag::DEQUE.0..=Tag::ITEMS.0).contains(&of.tag().0);
        require!(is_container, invalid!("{} has no items to go through", self.describe(of)));
        Ok(Cursor { of, at: 0, end: self.heap.field(self.viewed(of), VERSION).0 })
    }

    /// The dict of a view, and any other value itself.
    #[inline]
    pub fn viewed(&self, view: Value) -> Value {
        if matches!(view.tag(), Tag::KEYS | Tag::VALUES | Tag::ITEMS) { self.heap.field(view, 0) } else { view }
    }

    /// The next item. The caller burns the fuel for it.
    #[inline(always)]
    pub fn advance(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        let at = cursor.at;
        if cursor.of.is_int() {
            if cursor.end == 0 {
                return Ok(None);
            }
            (cursor.at, cursor.end) = (at.wrapping_add(cursor.of.0), cursor.end - 1);
            return Ok(Some(Value(at)));
        }
        if cursor.of == Value::EMPTY {
            if at >= cursor.end {
                return Ok(None);
            }
            cursor.at = at + 1;
            return Ok(Some(self.heap.words[at as usize]));
        }
        if cursor.of.is(Tag::LIST) {
            let extent = self.heap.field(cursor.of, EXTENT);
            if at >= extent.len() as u64 {
                *cursor = Cursor::DONE;
                return Ok(None);
            }
            cursor.at = at + 1;
            return Ok(Some(self.heap.field(extent, at as usize)));
        }
        // A copy lets the caller's cursor stay in the processor's registers.
        let mut copy = *cursor;
        let item = self.advance_other(&mut copy);
        *cursor = copy;
        item
    }

    fn advance_other(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        let of = cursor.of;
        if of.is(Tag::ITERATOR) {
            return self.pull(of);
        }
        if of.is(Tag::TEXT) {
            if let Some(&letter) = self.heap.bytes(of).first().filter(|byte| byte.is_ascii()) {
                cursor.of = Value::new(Tag::TEXT, of.start() + 1, of.len() - 1);
                return Ok(Some(Value::letter(letter)));
            }
            let Some(letter) = self.heap.str(of).chars().next() else { return Ok(None) };
            cursor.of = Value::new(Tag::TEXT, of.start() + letter.len_utf8(), of.len() - letter.len_utf8());
            return Ok(Some(Value::new(Tag::TEXT, of.start(), letter.len_utf8()).flagged(true)));
        }
        let [extent, _, version] = self.heap.fields(self.viewed(of));
        require!(
            version.0 == cursor.end,
            invalid!(
                "the {} has gained or lost items during a loop over it: loop over a copy",
                self.viewed(of).tag().name()
            )
        );
        while cursor.at < extent.len() as u64 {
            let at = extent.start() + cursor.at as usize;
            cursor.at += if of.is(Tag::DEQUE) { 1 } else { 2 };
            match (self.heap.words[at].given(), of.tag()) {
                (None, _) => self.burn(1)?,
                (Some(_), Tag::VALUES) => return Ok(Some(self.heap.words[at + 1])),
                (Some(key), Tag::ITEMS) => return Ok(Some(self.heap.pair(key, self.heap.words[at + 1]))),
                (key, _) => return Ok(key),
            }
        }
        *cursor = Cursor::DONE;
        Ok(None)
    }

    /// The next item, with fuel burnt for it.
    #[inline(always)]
    pub fn next(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        self.burn(4)?;
        self.advance(cursor)
    }

    #[inline]
    pub fn each(&mut self, of: Value, mut visit: impl FnMut(&mut Self, Value) -> Outcome<()>) -> Outcome<()> {
        let mut cursor = self.cursor(of)?;
        while let Some(item) = self.next(&mut cursor)? {
            visit(self, item)?;
        }
        Ok(())
    }

    /// Pushes all the items onto the stack.
    #[inline(never)]
    pub fn push_items(&mut self, of: Value) -> Outcome<()> {
        if let Some(extent) = self.heap.extent(of) {
            match &self.heap.words[extent.span()] {
                few @ ([] | [_] | [_, _] | [_, _, _]) => few.iter().for_each(|&item| self.stack.push(item)),
                many => self.stack.extend_from_slice(many),
            }
            return self.burn(extent.len());
        }
        if of.is(Tag::RANGE) {
            at_most(self.range_len(of), MAX_ITEMS.into(), "items in a range that is not looped over")?;
        }
        self.each(of, |machine, item| {
            machine.stack.push(item);
            Ok(())
        })
    }

    /// A tuple of what was pushed since the stack had this height.
    #[inline]
    pub fn pop_tuple(&mut self, mark: usize) -> Outcome {
        self.room(self.stack.len() - mark)?;
        let tuple = self.heap.record(Tag::TUPLE, &self.stack[mark..]);
        self.stack.truncate(mark);
        Ok(tuple)
    }

    /// A new tuple of the items, which a list may take over.
    pub fn tuple_of(&mut self, of: Value) -> Outcome {
        let mark = self.stack.len();
        self.push_items(of)?;
        self.pop_tuple(mark)
    }

    pub fn collect(&mut self, of: Value) -> Outcome<Vec<Value>> {
        let mark = self.stack.len();
        self.push_items(of)?;
        Ok(self.stack.split_off(mark))
    }

    /// An item for each of so many targets, as a tuple that the caller reads at once.
    pub fn spread(&mut self, of: Value, targets: usize, starred: Option<usize>) -> Outcome {
        if starred.is_none() && of.is_tuple() && of.len() == targets {
            return Ok(of);
        }
        let (mark, needed) = (self.stack.len(), targets - usize::from(starred.is_some()));
        let mut cursor = self.cursor(of).map_err(|_| invalid!("{} cannot be unpacked", self.describe(of)))?;
        while let Some(item) = self.next(&mut cursor)? {
            self.stack.push(item);
            let fits = starred.is_some() || self.stack.len() - mark <= targets;
            require!(fits, invalid!("{} has too many items to unpack into {targets}", self.describe(of)));
        }
        let count = self.stack.len() - mark;
        require!(count >= needed, invalid!("{} has too few items to unpack into {needed}", self.describe(of)));
        if let Some(starred) = starred {
            let over: Vec<_> = self.stack.drain(mark + starred..mark + starred + count - needed).collect();
            let list = self.list(&over)?;
            self.stack.insert(mark + starred, list);
        }
        self.pop_tuple(mark)
    }

    pub fn range(&mut self, bounds: [Value; 3]) -> Outcome {
        if let Some(&unfit) = bounds.iter().find(|bound| !bound.is_integer()) {
            return Err(invalid!("`range` takes integers, not {}", self.describe(unfit)).into());
        }
        let bounds = bounds.map(|bound| bound.as_int().and_then(Value::of_int).unwrap_or(bound));
        require!(bounds[2] != Value::ZERO, invalid!("the step of a range must not be 0"));
        Ok(self.heap.record(Tag::RANGE, &bounds))
    }

    /// The start, the stop and the step.
    pub fn range_bounds(&self, range: Value) -> [BigInt; 3] {
        self.heap.fields(range).map(|bound| self.heap.as_integer(bound).unwrap_or_default().into_owned())
    }

    pub fn range_len(&self, range: Value) -> BigInt {
        let [start, stop, step] = self.heap.fields(range);
        Cursor::counting(start, stop, step).map(|cursor| cursor.end.into()).unwrap_or_else(|| {
            let [start, stop, step] = self.range_bounds(range);
            Some(Integer::div_ceil(&(stop - start), &step)).filter(Signed::is_positive).unwrap_or_default()
        })
    }
}
