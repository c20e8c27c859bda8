//! Truth, equality, order, membership and hashes.

use std::cmp::Ordering;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use num_integer::Integer;
use num_traits::{One, Signed, Zero};

pub use super::heap::mix;
use super::machine::{Machine, Outcome};
use super::value::{Tag, Value};
use super::varying::Signs;
use crate::kernel::error::{invalid, require};

/// The 32 bits of a hash that are kept.
#[inline]
pub fn fold(hash: u64) -> u32 {
    (mix(0, hash ^ hash >> 32) >> 32) as u32
}

/// A member's share in the hash of a set. Were it linear in small integers, sets with one sum would collide.
#[inline]
pub fn share(hash: u64) -> u64 {
    fold(mix(7, hash)).into()
}

impl Machine<'_> {
    #[inline(always)]
    pub fn truth(&mut self, value: Value) -> Outcome<bool> {
        match value.tag() {
            Tag::INT => Ok(value != Value::ZERO),
            Tag::BOOL => Ok(value.flag()),
            _ => self.other_truth(value),
        }
    }

    fn other_truth(&mut self, value: Value) -> Outcome<bool> {
        self.doubt(value);
        Ok(match value.tag() {
            Tag::FORMULA => !self.compare_formulas(value, Value::ZERO, Signs::EQUAL)?,
            Tag::NONE => false,
            Tag::TEXT | Tag::TUPLE | Tag::NAMED => value.len() > 0,
            Tag::RANGE => !self.range_len(value).is_zero(),
            _ => self.container_len(value) != Some(0),
        })
    }

    /// The length of a tuple, a list, a deque, a dict, a set or a view.
    #[inline]
    pub fn container_len(&self, value: Value) -> Option<usize> {
        let table = self.viewed(value);
        let of_table = || (table.is_dict() || table.is_set()).then(|| self.table_len(table));
        self.heap.extent(value).map(Value::len).or_else(of_table)
    }

    #[inline(always)]
    pub fn equal(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if a == b || (a.0 | b.0) & 1 == 0 || a.is_letter() && b.is_letter() {
            Ok(a == b)
        } else {
            self.other_equal(a, b)
        }
    }

    fn other_equal(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if a.is(Tag::TEXT) && b.is(Tag::TEXT) {
            self.burn(a.len() / 32)?;
            return Ok(self.heap.is_same_text(a, b));
        }
        match self.alike(a, b) {
            Some((a, b)) => Ok(a.len() == b.len() && self.mismatch(a, b)?.is_none()),
            None => self.equal_within(a, b),
        }
    }

    /// The items of two sequences of one kind.
    #[inline]
    fn alike(&self, a: Value, b: Value) -> Option<(Value, Value)> {
        let is_alike = a.tag() == b.tag() || a.is_tuple() && b.is_tuple();
        is_alike.then(|| self.heap.extent(a).zip(self.heap.extent(b))).flatten()
    }

    /// The first items that differ.
    #[inline]
    fn mismatch(&mut self, a: Value, b: Value) -> Outcome<Option<(Value, Value)>> {
        for at in 0..a.len().min(b.len()) {
            let (a, b) = (self.heap.field(a, at), self.heap.field(b, at));
            if a != b && ((a.0 | b.0) & 1 == 0 || !self.nested(|machine| machine.equal(a, b))?) {
                return self.burn(at).map(|()| Some((a, b)));
            }
        }
        self.burn(a.len().min(b.len())).map(|()| None)
    }

    fn equal_within(&mut self, a: Value, b: Value) -> Outcome<bool> {
        Ok(match (a.tag(), b.tag()) {
            (Tag::INT, Tag::BOOL) | (Tag::BOOL, Tag::INT) => a.as_int() == b.as_int(),
            (Tag::BIG, Tag::BIG) | (Tag::FRACTION, Tag::FRACTION) => self.order_of_numbers(a, b)?.is_eq(),
            (Tag::NONE, Tag::NONE) => true,
            (Tag::PENDING, _) | (_, Tag::PENDING) if [a, b].iter().all(|it| it.is_number() || it.is(Tag::PENDING)) => {
                self.is_surely_less(a, b).map(|_| false)?
            }
            (Tag::FORMULA, _) | (_, Tag::FORMULA) if a.is_amount() && b.is_amount() => {
                self.compare_formulas(a, b, Signs::EQUAL)?
            }
            (Tag::RANGE, Tag::RANGE) => {
                let (length, [start, _, step], [other_start, _, other_step]) =
                    (self.range_len(a), self.range_bounds(a), self.range_bounds(b));
                length == self.range_len(b)
                    && (length.is_zero() || start == other_start && (length.is_one() || step == other_step))
            }
            (Tag::COUNTER, Tag::COUNTER) => self.all_counts(a, b, Self::equal)?,
            (Tag::PARTIAL, Tag::PARTIAL) | (Tag::ANNOTATION, _) | (_, Tag::ANNOTATION) => {
                return Err(invalid!("methods and annotations cannot be compared").into());
            }
            _ if a.is_dict() && b.is_dict() => {
                let [a, b] = [a, b].map(|dict| self.heap.record(Tag::ITEMS, &[dict]));
                self.equal_within(a, b)?
            }
            _ if a.is_like_set() && b.is_like_set() => {
                self.container_len(a) == self.container_len(b) && self.is_subset(a, b)?
            }
            _ => false,
        })
    }

    /// Whether `holds` of the two counts of every key.
    fn all_counts(&mut self, a: Value, b: Value, holds: fn(&mut Self, Value, Value) -> Outcome<bool>) -> Outcome<bool> {
        for (key, _) in self.entries(a).chain(self.entries(b)).collect::<Vec<_>>() {
            let (left, right) = (self.item(a, key)?, self.item(b, key)?);
            self.burn(4)?;
            if !self.nested(|machine| holds(machine, left, right))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `b` has every item of `a`.
    pub fn is_subset(&mut self, a: Value, b: Value) -> Outcome<bool> {
        let mut cursor = self.cursor(a)?;
        while let Some(item) = self.next(&mut cursor)? {
            if !self.nested(|machine| machine.contains(b, item))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn order_of_numbers(&mut self, a: Value, b: Value) -> Outcome<Ordering> {
        if let Some(((a, b), (c, d))) = a.as_ratio().zip(b.as_ratio()) {
            return Ok((i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b))));
        }
        let side = |value: Value| if value.is(Tag::INFINITY) { 1 - 2 * i32::from(value.flag()) } else { 0 };
        if let Some((a, b)) = self.heap.as_integer(a).zip(self.heap.as_integer(b)) {
            let (order, words) = (a.cmp(&b), a.bits().min(b.bits()) / 64);
            return self.burn(words as usize / 2).map(|()| order);
        }
        match self.heap.as_number(a).zip(self.heap.as_number(b)) {
            Some((a, b)) => self.burn((a.words() * b.words()) as usize).map(|()| a.cmp(&b)),
            None => Ok(side(a).cmp(&side(b))),
        }
    }

    #[inline]
    pub fn less(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if (a.0 | b.0) & 1 == 0 { Ok((a.0 as i64) < b.0 as i64) } else { self.precedes(a, b, false) }
    }

    #[inline]
    pub fn at_most(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if (a.0 | b.0) & 1 == 0 { Ok(a.0 as i64 <= b.0 as i64) } else { self.precedes(a, b, true) }
    }

    fn precedes(&mut self, a: Value, b: Value, or_equal: bool) -> Outcome<bool> {
        if a.is(Tag::PENDING) || b.is(Tag::PENDING) {
            return self.is_surely_less(a, b);
        }
        let is_real = |value: Value| value.is_number() || value.is(Tag::INFINITY);
        let order = if is_real(a) && is_real(b) {
            self.order_of_numbers(a, b)?
        } else if a.is(Tag::TEXT) && b.is(Tag::TEXT) {
            self.burn(a.len() / 32)?;
            self.heap.bytes(a).cmp(self.heap.bytes(b))
        } else if let Some((a, b)) = self.alike(a, b) {
            match self.mismatch(a, b)? {
                Some((a, b)) => return self.nested(|machine| machine.precedes(a, b, or_equal)),
                None => a.len().cmp(&b.len()),
            }
        } else if a.is_like_set() && b.is_like_set() {
            let order = self.container_len(a).cmp(&self.container_len(b));
            return Ok((order.is_lt() || or_equal && order.is_eq()) && self.is_subset(a, b)?);
        } else if a.is(Tag::COUNTER) && b.is(Tag::COUNTER) {
            return Ok(self.all_counts(a, b, Self::at_most)? && (or_equal || !self.equal(a, b)?));
        } else if [a, b].iter().all(|&it| is_real(it) || it.is(Tag::FORMULA)) {
            return self.compare_formulas(a, b, if or_equal { Signs::AT_MOST } else { Signs::LESS });
        } else {
            return Err(invalid!("{} and {} have no order", self.describe(a), self.describe(b)).into());
        };
        Ok(order.is_lt() || or_equal && order.is_eq())
    }

    /// Python's `is`. Whether two equal numbers, strings or tuples are one object is left open by the language.
    #[inline]
    pub fn is_same(&mut self, a: Value, b: Value) -> Outcome<bool> {
        match a.tag() {
            tag if tag != b.tag() => Ok(false),
            Tag::NONE | Tag::UNSET => Ok(true),
            Tag::BOOL | Tag::LIST | Tag::DEQUE | Tag::DICT | Tag::COUNTER | Tag::DEFAULTDICT | Tag::SET => Ok(a == b),
            Tag::ITERATOR | Tag::FUNCTION | Tag::BUILTIN | Tag::CACHED | Tag::CLASS | Tag::STEP => Ok(a == b),
            Tag::KEYS | Tag::VALUES | Tag::ITEMS => Ok(a == b),
            _ => {
                require!(!self.equal(a, b)?, invalid!("`is` says nothing certain of {}: write `==`", self.describe(a)));
                Ok(false)
            }
        }
    }

    pub fn contains(&mut self, container: Value, item: Value) -> Outcome<bool> {
        Ok(match container.tag() {
            // A formula has no hash and no digits, so it is compared with each item.
            tag if item.is(Tag::FORMULA) && tag != Tag::TEXT => self.has_equal(container, item)?,
            Tag::SET | Tag::FROZENSET => {
                // Python looks a set up as the frozenset of its members.
                let key = if item.is(Tag::SET) { item.retagged(Tag::FROZENSET) } else { item };
                self.lookup(container, key)?.is_some()
            }
            Tag::DICT | Tag::COUNTER | Tag::DEFAULTDICT | Tag::KEYS => {
                self.lookup(self.viewed(container), item)?.is_some()
            }
            Tag::ITEMS if !item.is_tuple() || item.len() != 2 => false,
            Tag::ITEMS => {
                let [key, value] = self.heap.fields(item);
                self.lookup(self.viewed(container), key)?.map_or(Ok(false), |found| self.equal(found, value))?
            }
            Tag::TEXT => {
                require!(
                    item.is(Tag::TEXT),
                    invalid!("only a string can be `in` a string, not {}", self.describe(item))
                );
                self.burn(container.len() / 8)?;
                self.heap.str(container).contains(self.heap.str(item))
            }
            Tag::RANGE if item.is(Tag::PENDING) => {
                return Err(invalid!("{} is in no range", self.describe(item)).into());
            }
            Tag::RANGE => self.heap.as_integer(item).is_some_and(|item| {
                let [start, _, step] = self.range_bounds(container);
                let (position, rest) = (&*item - start).div_mod_floor(&step);
                rest.is_zero() && !position.is_negative() && position < self.range_len(container)
            }),
            _ => self.has_equal(container, item)?,
        })
    }

    #[inline(always)]
    fn has_equal(&mut self, container: Value, item: Value) -> Outcome<bool> {
        let mut cursor = self.cursor(container)?;
        while let Some(other) = self.next(&mut cursor)? {
            if self.equal(other, item)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    pub fn hash(&mut self, value: Value) -> Outcome<u32> {
        self.wide_hash(value).map(fold)
    }

    /// Equal values have equal hashes, on every thread.
    #[inline]
    pub fn wide_hash(&mut self, value: Value) -> Outcome<u64> {
        if value.is_int() { Ok(value.0) } else { self.hash_within(value) }
    }

    fn hash_within(&mut self, value: Value) -> Outcome<u64> {
        Ok(match value.tag() {
            Tag::BOOL => u64::from(value.flag()) << 1,
            Tag::NONE => Value::NONE.0,
            Tag::TEXT => {
                self.burn(value.len())?;
                self.heap.hash_of_text(value)
            }
            Tag::TUPLE | Tag::NAMED => {
                self.burn(value.len())?;
                value.span().try_fold(mix(3, value.len() as u64), |hash, at| {
                    let item = self.heap.words[at];
                    let word = if item.is_int() { item.0 } else { self.nested(|machine| machine.hash_within(item))? };
                    Outcome::Ok(mix(hash, word))
                })?
            }
            Tag::FROZENSET => {
                let mut sum = 5_u64;
                self.each(value, |machine, member| {
                    sum = sum.wrapping_add(share(machine.nested(|machine| machine.wide_hash(member))?));
                    Ok(())
                })?;
                mix(7, sum)
            }
            Tag::BIG | Tag::FRACTION => {
                let number = self.heap.as_number(value).unwrap_or_default();
                self.burn(4 * number.words() as usize)?;
                BuildHasherDefault::<DefaultHasher>::default().hash_one(number)
            }
            Tag::RANGE => self.range_len(value).iter_u64_digits().fold(9, mix),
            Tag::LIST
            | Tag::DEQUE
            | Tag::SET
            | Tag::DICT
            | Tag::COUNTER
            | Tag::DEFAULTDICT
            | Tag::KEYS
            | Tag::ITEMS => {
                let instead = if value.is(Tag::SET) { "frozenset(items)" } else { "a tuple" };
                let what = self.describe(value);
                return Err(invalid!("a key or a member of a set cannot be or hold {what}: write {instead}").into());
            }
            Tag::FORMULA => {
                let what = "a key, a label, a member of a set or an argument of a cached function";
                return Err(self.no_key(what, value, "use a name or a position for it").into());
            }
            Tag::PENDING => return Err(invalid!("{} cannot be a key", self.describe(value)).into()),
            Tag::PARTIAL | Tag::ANNOTATION => return Err(invalid!("methods and annotations cannot be keys").into()),
            _ => value.0,
        })
    }
}
