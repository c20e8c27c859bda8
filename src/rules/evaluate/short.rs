//! The usual state, a few small integers, packed into the bits of one word.

use super::heap::Heap;
use super::machine::Machine;
use super::named::SERIAL;
use super::packed::{Differences, integer_name, tuple_name};
use super::value::{Tag, Value};

const MOST_ITEMS: usize = 12;
/// The bits of each item, by the count in a word.
const WIDTHS: [u32; 16] = [60, 60, 30, 20, 15, 12, 10, 8, 7, 6, 6, 5, 5, 2, 2, 2];

#[derive(Clone, Copy)]
pub struct Short {
    /// The count of items in the top four bits, or 0 for a lone integer, and the items with the first lowest. Equal
    /// values have equal words.
    pub word: u64,
    /// A bit for each item that is a boolean, and above them 1 more than the serial number of the class.
    pub spelling: u32,
}

/// A few negative integers fit too, as -1 often marks what is missing.
const fn bias(width: u32) -> i64 {
    1 << (width - 2)
}

/// The word of so many items, if they are integers that fit.
#[inline(always)]
fn word_of(count: usize, items: &[Value]) -> Option<u64> {
    let (width, mut word, mut excess) = (WIDTHS[count & 15], 0_u64, 0);
    for item in items.iter().rev() {
        // An odd word, which is no integer, turns its lowest bit into the highest.
        let bits = item.0.wrapping_add(2 * bias(width) as u64).rotate_right(1);
        (word, excess) = (word.wrapping_shl(width) | bits, excess | bits);
    }
    (excess.wrapping_shr(width) == 0).then_some(word | (count as u64) << 60)
}

impl Short {
    #[inline(always)]
    pub fn of(value: Value, heap: &Heap) -> Option<Self> {
        if !value.is_tuple() {
            let integer = Value::of_int(value.as_int()?)?;
            return Some(Self { word: word_of(0, &[integer])?, spelling: value.is(Tag::BOOL).into() });
        }
        let items = &heap.words[value.span()];
        // With its count known, each of these is a few instructions.
        let word = match items.len() {
            2 => word_of(2, items),
            3 => word_of(3, items),
            4 => word_of(4, items),
            _ => None,
        };
        let mut short = word.map(|word| Self { word, spelling: 0 }).or_else(|| Self::of_any(items))?;
        if value.is(Tag::NAMED) {
            let serial =
                heap.field(heap.words[value.start().wrapping_sub(1)], SERIAL).as_int().filter(|&it| it < 1 << 16)?;
            short.spelling |= (serial as u32).wrapping_add(1) << MOST_ITEMS;
        }
        Some(short)
    }

    fn of_any(items: &[Value]) -> Option<Self> {
        if !(1..=MOST_ITEMS).contains(&items.len()) {
            return None;
        }
        word_of(items.len(), items).map(|word| Self { word, spelling: 0 }).or_else(|| {
            let (mut integers, mut spelling) = ([Value::ZERO; MOST_ITEMS], 0);
            for (at, (integer, item)) in integers.iter_mut().zip(items).enumerate() {
                *integer = Value::of_int(item.as_int()?)?;
                spelling |= u32::from(item.is(Tag::BOOL)) << at;
            }
            Some(Self { word: word_of(items.len(), &integers[..items.len()])?, spelling })
        })
    }

    /// How two spellings of one word differ.
    pub fn differences(own: u32, other: u32) -> Differences {
        let (class, other_class) = (own >> MOST_ITEMS, other >> MOST_ITEMS);
        Differences {
            in_class: class != other_class && class.min(other_class) > 0,
            in_truth: (own ^ other) << (32 - MOST_ITEMS) != 0,
        }
    }

    fn count(self) -> usize {
        (self.word >> 60) as usize
    }

    /// Gives the items in turn.
    #[inline(always)]
    fn items(mut self) -> impl FnMut() -> Value {
        let width = WIDTHS[self.count()];
        let (mask, bias) = ((1 << width) - 1, bias(width));
        move || {
            let (integer, is_bool) = (((self.word & mask) as i64).wrapping_sub(bias), self.spelling & 1 == 1);
            (self.word, self.spelling) = (self.word.wrapping_shr(width), self.spelling >> 1);
            if is_bool { (integer == 1).into() } else { Value((integer << 1) as u64) }
        }
    }

    fn class(self, classes: &[Value]) -> Option<Value> {
        classes.get(((self.spelling >> MOST_ITEMS) as usize).wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn unpack(self, machine: &mut Machine) -> Value {
        let mut next = self.items();
        if self.count() == 0 {
            return next();
        }
        let (class, words) = (self.class(&machine.classes), &mut machine.heap.words);
        words.push(class.unwrap_or(Value::NONE));
        let start = words.len();
        (0..self.count()).for_each(|_| words.push(next()));
        Value::new(if class.is_some() { Tag::NAMED } else { Tag::TUPLE }, start, self.count())
    }

    pub fn name(self, machine: &Machine, out: &mut String) {
        let mut next = self.items();
        let mut write = |out: &mut String| match next() {
            integer if integer.is_int() => integer_name(integer.int(), out),
            truth => out.push_str(if truth.flag() { "True" } else { "False" }),
        };
        match self.count() {
            0 => write(out),
            count => tuple_name(self.class(&machine.classes), count, &machine.heap, out, write),
        }
    }
}
