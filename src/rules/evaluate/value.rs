//! A value in one machine word. It is `Copy`: what does not fit lies on a heap, which is freed all at once.

use std::ops::Range;

/// An integer of 63 bits if the lowest bit is 0. Otherwise a tag of 8 bits, a flag, a length of 26 bits and a start of 29.
///
/// Each number has one form, so equal words are equal values, but values that are equal may have different words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tag(pub u8);

macro_rules! tags {
    ($($(#[$doc:meta])* $tag:ident = $number:literal $name:literal,)*) => {
        impl Tag {
            $($(#[$doc])* pub const $tag: Self = Self(2 * $number + 1);)*
            pub const ALL: &[Self] = &[$(Self::$tag),*];

            /// Python's name of the type.
            pub fn name(self) -> &'static str {
                [$($name),*][self.index()]
            }
        }
    };
}

tags! {
    INT = 0 "int",
    /// The flag is its truth.
    BOOL = 1 "bool",
    /// An integer past 63 bits.
    BIG = 2 "int",
    /// A fraction whose numerator is the start, and whose denominator is the length.
    RATIO = 3 "Fraction",
    FRACTION = 4 "Fraction",
    /// The flag is its sign.
    INFINITY = 5 "float",
    /// With the flag, it comes from the end of the function whose number is the length.
    NONE = 6 "NoneType",
    /// The flag says that it is not all ASCII.
    TEXT = 7 "str",
    TUPLE = 8 "tuple",
    /// A tuple whose class stands before its items.
    NAMED = 9 "tuple",
    LIST = 10 "list",
    DEQUE = 11 "deque",
    DICT = 12 "dict",
    COUNTER = 13 "Counter",
    DEFAULTDICT = 14 "defaultdict",
    SET = 15 "set",
    FROZENSET = 16 "frozenset",
    /// Its start, stop and step.
    RANGE = 17 "range",
    /// A view is a record of its dict.
    KEYS = 18 "dict_keys",
    VALUES = 19 "dict_values",
    ITEMS = 20 "dict_items",
    ITERATOR = 21 "iterator",
    /// The length is its code's number. The record is what it has captured, and then its defaults.
    FUNCTION = 22 "function",
    /// The start is its number in the library.
    BUILTIN = 23 "function",
    /// A function, a tuple of its first arguments, and a dict of named ones or `None`.
    PARTIAL = 24 "function",
    /// A function, the dict of its results, their most or `None`, and whether types tell arguments apart.
    CACHED = 25 "function",
    /// A named tuple's name, its fields, their defaults, and a dict of its methods.
    CLASS = 26 "type",
    /// A record of the method.
    PROPERTY = 27 "property",
    /// The start is its number among the modules.
    MODULE = 28 "module",
    /// Whatever only serves in annotations, such as `list[int]`. Two that may differ have different words.
    ANNOTATION = 29 "annotation",
    /// A variable that functions share.
    CELL = 30 "cell",
    /// What a word such as `pay` or `chance` returns.
    STEP = 31 "next",
    /// What `rules` returns: a record of its arguments. With the flag, `impartial` returned it.
    RULES = 32 "rules",
    /// No value: a variable that is not bound, an argument that is left out, or a deleted entry.
    UNSET = 33 "nothing",
    /// What `write` is given: a record of its case's number.
    SOLVED = 34 "solved game",
    /// A number that is not known exactly: a record of its two bounds, or of its residue and `None`.
    PENDING = 35 "number that is not known exactly",
    /// What `generate` draws from. Its state is the machine's.
    RANDOM = 36 "Random",
    /// A rational function of the game's parameter, and never a constant. It lies among the fractions.
    FORMULA = 37 "formula",
}

impl Tag {
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 >> 1) as usize
    }
}

const FLAG: u64 = 1 << 8;
const LENGTH_BITS: u32 = 26;
pub const MAX_START: usize = (1 << 29) - 1;

impl Value {
    pub const UNSET: Self = Self::new(Tag::UNSET, 0, 0);
    pub const NONE: Self = Self::new(Tag::NONE, 0, 0);
    pub const FALSE: Self = Self::new(Tag::BOOL, 0, 0);
    pub const TRUE: Self = Self::FALSE.flagged(true);
    pub const INFINITY: Self = Self::new(Tag::INFINITY, 0, 0);
    pub const ELLIPSIS: Self = Self::new(Tag::ANNOTATION, 0, 0);
    pub const EMPTY: Self = Self::new(Tag::TUPLE, 0, 0);
    pub const ZERO: Self = Self::small(0);
    pub const ONE: Self = Self::small(1);

    #[inline]
    pub const fn new(tag: Tag, start: usize, length: usize) -> Self {
        Self(tag.0 as u64 | (length as u64) << 9 | (start as u64) << (9 + LENGTH_BITS))
    }

    #[inline]
    pub const fn small(integer: i32) -> Self {
        Self(((integer as i64) << 1) as u64)
    }

    /// A string of one letter of ASCII.
    #[inline]
    pub const fn letter(letter: u8) -> Self {
        Self::new(Tag::TEXT, letter as usize, 1)
    }

    /// Whether [`Self::letter`] has made it.
    #[inline]
    pub const fn is_letter(self) -> bool {
        self.0 & !(127 << (9 + LENGTH_BITS)) == Self::letter(0).0
    }

    /// A length or a position.
    #[inline]
    pub const fn count(count: usize) -> Self {
        Self((count as u64) << 1)
    }

    #[inline]
    pub const fn of_int(integer: i64) -> Option<Self> {
        if (integer << 1) >> 1 == integer { Some(Self((integer << 1) as u64)) } else { None }
    }

    /// A fraction in lowest terms that is not whole, if it fits.
    #[inline]
    pub fn of_ratio(numer: i64, denom: i64) -> Option<Self> {
        let fits = numer.unsigned_abs() < 1 << 28 && denom < 1 << LENGTH_BITS;
        fits.then(|| Self(Self::new(Tag::RATIO, 0, denom as usize).0 | (numer as u64) << (9 + LENGTH_BITS)))
    }

    #[inline]
    pub const fn flagged(self, flag: bool) -> Self {
        Self(self.0 & !FLAG | (flag as u64) << 8)
    }

    #[inline]
    pub const fn flag(self) -> bool {
        self.0 & FLAG != 0
    }

    #[inline]
    pub const fn tag(self) -> Tag {
        if self.is_int() { Tag::INT } else { Tag(self.0 as u8) }
    }

    /// Whether it has this tag, which is not `INT`.
    #[inline]
    pub const fn is(self, tag: Tag) -> bool {
        self.0 as u8 == tag.0
    }

    #[inline]
    pub const fn retagged(self, tag: Tag) -> Self {
        Self(self.0 & !0xff | tag.0 as u64)
    }

    #[inline]
    pub const fn start(self) -> usize {
        (self.0 >> (9 + LENGTH_BITS)) as usize
    }

    #[inline]
    pub const fn len(self) -> usize {
        (self.0 >> 9) as usize & ((1 << LENGTH_BITS) - 1)
    }

    #[inline]
    pub const fn span(self) -> Range<usize> {
        self.start()..self.start() + self.len()
    }

    /// Whether it is an integer of 63 bits, and not a boolean.
    #[inline]
    pub const fn is_int(self) -> bool {
        self.0 & 1 == 0
    }

    /// The integer that it is known to be.
    #[inline]
    pub const fn int(self) -> i64 {
        self.0 as i64 >> 1
    }

    /// An integer of 63 bits, or a boolean as one.
    #[inline]
    pub const fn as_int(self) -> Option<i64> {
        match self.tag() {
            Tag::INT => Some(self.int()),
            Tag::BOOL => Some(self.flag() as i64),
            _ => None,
        }
    }

    /// The numerator and the denominator of a number that lies in the word.
    #[inline]
    pub fn as_ratio(self) -> Option<(i64, i64)> {
        match self.tag() {
            Tag::RATIO => Some((self.0 as i64 >> (9 + LENGTH_BITS), self.len() as i64)),
            _ => self.as_int().map(|integer| (integer, 1)),
        }
    }

    #[inline]
    pub const fn is_none(self) -> bool {
        self.is(Tag::NONE)
    }

    /// An optional argument, unless it was left out.
    #[inline]
    pub fn given(self) -> Option<Self> {
        (self != Self::UNSET).then_some(self)
    }

    /// An optional argument, unless it was left out or is `None`.
    #[inline]
    pub fn unless_none(self) -> Option<Self> {
        self.given().filter(|value| !value.is_none())
    }

    #[inline]
    pub const fn is_integer(self) -> bool {
        matches!(self.tag(), Tag::INT | Tag::BOOL | Tag::BIG)
    }

    #[inline]
    pub const fn is_number(self) -> bool {
        self.tag().0 <= Tag::FRACTION.0
    }

    /// Whether it is a number or a formula.
    #[inline]
    pub const fn is_amount(self) -> bool {
        self.is_number() || self.is(Tag::FORMULA)
    }

    #[inline]
    pub const fn is_tuple(self) -> bool {
        self.is(Tag::TUPLE) || self.is(Tag::NAMED)
    }

    #[inline]
    pub const fn is_dict(self) -> bool {
        matches!(self.tag(), Tag::DICT | Tag::COUNTER | Tag::DEFAULTDICT)
    }

    #[inline]
    pub const fn is_set(self) -> bool {
        self.is(Tag::SET) || self.is(Tag::FROZENSET)
    }

    /// Whether it has the operators of a set.
    pub const fn is_like_set(self) -> bool {
        self.is_set() || self.is(Tag::KEYS) || self.is(Tag::ITEMS)
    }

    pub const fn is_callable(self) -> bool {
        matches!(self.tag(), Tag::FUNCTION | Tag::BUILTIN | Tag::PARTIAL | Tag::CACHED | Tag::CLASS)
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(truth: bool) -> Self {
        Self::FALSE.flagged(truth)
    }
}
