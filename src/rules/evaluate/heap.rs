//! Where values lie. A heap only grows, until it is cut back to an earlier level.

use std::borrow::Cow;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::value::{Tag, Value};
use crate::kernel::number::{self, Number};

#[derive(Debug, Clone)]
pub struct Heap {
    pub words: Vec<Value>,
    /// It starts with all of ASCII, where strings of one letter mostly lie.
    pub text: String,
    integers: Vec<BigInt>,
    fractions: Vec<Number>,
    /// The bytes that numbers and iterators hold elsewhere.
    pub outside: usize,
}

impl Default for Heap {
    fn default() -> Self {
        let text = (0..128).map(char::from).collect();
        Self { words: Vec::new(), text, integers: Vec::new(), fractions: Vec::new(), outside: 0 }
    }
}

/// Takes a word into a hash.
#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// How full a heap is.
#[derive(Debug, Clone, Copy, Default)]
pub struct Level {
    pub words: usize,
    pub text: usize,
    integers: usize,
    fractions: usize,
    outside: usize,
}

impl Level {
    pub fn bytes(&self) -> usize {
        8 * self.words + self.text + self.outside
    }

    /// Whether the value was made before this level, so that its word stands for it as long as the level does.
    #[inline]
    pub fn holds(&self, value: Value) -> bool {
        match value.tag() {
            Tag::INT | Tag::BOOL | Tag::RATIO | Tag::INFINITY | Tag::NONE | Tag::UNSET => true,
            Tag::BUILTIN | Tag::MODULE | Tag::ANNOTATION => true,
            Tag::TEXT => value.span().end <= self.text,
            Tag::TUPLE | Tag::NAMED => value.span().end <= self.words,
            Tag::BIG => value.start() < self.integers,
            Tag::FRACTION | Tag::FORMULA => value.start() < self.fractions,
            Tag::ITERATOR => false,
            _ => value.start() < self.words,
        }
    }
}

impl Heap {
    #[inline]
    pub fn level(&self) -> Level {
        let Self { words, text, integers, fractions, outside } = self;
        let (words, text, integers, fractions) = (words.len(), text.len(), integers.len(), fractions.len());
        Level { words, text, integers, fractions, outside: *outside }
    }

    #[inline]
    pub fn cut_to(&mut self, level: &Level) {
        self.words.truncate(level.words);
        if self.outside != level.outside || self.text.len() != level.text {
            self.text.truncate(level.text);
            self.integers.truncate(level.integers);
            self.fractions.truncate(level.fractions);
            self.outside = level.outside;
        }
    }

    /// A value of a few words, or of as many as there is known to be room for.
    #[inline(always)]
    pub fn record(&mut self, tag: Tag, words: &[Value]) -> Value {
        let start = self.words.len();
        self.words.extend_from_slice(words);
        Value::new(tag, start, words.len())
    }

    /// A word of a record.
    #[inline]
    pub fn field(&self, record: Value, at: usize) -> Value {
        self.words[record.start() + at]
    }

    #[inline]
    pub fn set_field(&mut self, record: Value, at: usize, value: Value) {
        self.words[record.start() + at] = value;
    }

    #[inline]
    pub fn fields<const N: usize>(&self, record: Value) -> [Value; N] {
        let words = &self.words[record.start()..][..N];
        std::array::from_fn(|at| words[at])
    }

    #[inline]
    pub fn pair(&mut self, first: Value, second: Value) -> Value {
        self.record(Tag::TUPLE, &[first, second])
    }

    /// Where the items of a tuple, a list or a deque lie now, as a tuple.
    #[inline]
    pub fn extent(&self, sequence: Value) -> Option<Value> {
        match sequence.tag() {
            Tag::TUPLE | Tag::NAMED => Some(sequence),
            Tag::LIST | Tag::DEQUE => Some(self.field(sequence, 0)),
            _ => None,
        }
    }

    /// The items of a tuple, a list or a deque.
    #[inline]
    pub fn items(&self, sequence: Value) -> Option<&[Value]> {
        self.extent(sequence).map(|extent| &self.words[extent.span()])
    }

    /// A string for which there is known to be room.
    pub fn new_text(&mut self, text: &str) -> Value {
        if let &[letter] = text.as_bytes() {
            return Value::letter(letter);
        }
        let start = self.text.len();
        self.text.push_str(text);
        Value::new(Tag::TEXT, start, text.len()).flagged(!text.is_ascii())
    }

    /// These bytes of a string, with no copy.
    #[inline]
    pub fn substring(&self, text: Value, bytes: std::ops::Range<usize>) -> Value {
        let part = Value::new(Tag::TEXT, text.start() + bytes.start, bytes.len());
        part.flagged(text.flag() && !self.str(part).is_ascii())
    }

    /// Takes the letters of a string into a hash.
    #[inline]
    pub fn hash_of_text(&self, text: Value) -> u64 {
        let (words, rest) = self.bytes(text).as_chunks();
        let last = rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
        words.iter().fold(mix(1, last), |hash, &word| mix(hash, u64::from_le_bytes(word)))
    }

    /// What is known to be a string.
    #[inline]
    pub fn str(&self, text: Value) -> &str {
        &self.text[text.span()]
    }

    #[inline]
    pub fn bytes(&self, text: Value) -> &[u8] {
        &self.text.as_bytes()[text.span()]
    }

    #[inline]
    pub fn is_same_text(&self, a: Value, b: Value) -> bool {
        a.len() == b.len() && self.bytes(a).first() == self.bytes(b).first() && self.bytes(a) == self.bytes(b)
    }

    pub fn as_str(&self, value: Value) -> Option<&str> {
        value.is(Tag::TEXT).then(|| self.str(value))
    }

    #[inline]
    pub fn int(&mut self, integer: i64) -> Value {
        Value::of_int(integer).unwrap_or_else(|| self.new_integer(integer.into()))
    }

    /// An integer that is known to be within the limit.
    pub fn new_integer(&mut self, integer: BigInt) -> Value {
        integer.to_i64().and_then(Value::of_int).unwrap_or_else(|| {
            self.outside += 40 + 8 * number::words(&integer) as usize;
            self.integers.push(integer);
            Value::new(Tag::BIG, self.integers.len() - 1, 0)
        })
    }

    /// A number that is known to be within the limit.
    pub fn new_number(&mut self, number: Number) -> Value {
        match number.as_small() {
            Some((integer, 1)) => return self.int(integer),
            Some((numer, denom)) => {
                if let Some(ratio) = Value::of_ratio(numer, denom) {
                    return ratio;
                }
                self.outside += 16;
            }
            None if number.is_whole() => return self.new_integer(number.parts().0.into_owned()),
            None => self.outside += 100 + 16 * number.words() as usize,
        }
        self.fractions.push(number);
        Value::new(Tag::FRACTION, self.fractions.len() - 1, 0)
    }

    /// A formula, which takes so many bytes.
    pub fn new_formula(&mut self, formula: Number, bytes: usize) -> Value {
        self.outside += bytes;
        self.fractions.push(formula);
        Value::new(Tag::FORMULA, self.fractions.len() - 1, 0)
    }

    pub fn as_formula(&self, value: Value) -> Option<&Number> {
        value.is(Tag::FORMULA).then(|| &self.fractions[value.start()])
    }

    /// A number or a formula.
    #[inline]
    pub fn as_amount(&self, value: Value) -> Option<Number> {
        self.as_number(value).or_else(|| self.as_formula(value).cloned())
    }

    /// An integer, or a boolean as one.
    pub fn as_integer(&self, value: Value) -> Option<Cow<'_, BigInt>> {
        match value.tag() {
            Tag::BIG => Some(Cow::Borrowed(&self.integers[value.start()])),
            _ => value.as_int().map(|integer| Cow::Owned(integer.into())),
        }
    }

    /// An integer, a boolean or a fraction.
    #[inline]
    pub fn as_number(&self, value: Value) -> Option<Number> {
        match value.tag() {
            Tag::RATIO => value.as_ratio().map(Number::from_words),
            Tag::BIG => Some(self.integers[value.start()].clone().into()),
            Tag::FRACTION => Some(self.fractions[value.start()].clone()),
            _ => value.as_int().map(Number::from),
        }
    }
}
