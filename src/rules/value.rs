//! States of no fixed type, packed into a few bytes each.

use std::cell::RefCell;
use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::kernel::error::{Error, Result};
use crate::kernel::game::exact;
use crate::kernel::number::Number;

/// `None`, a boolean, an exact number, a string, or a tuple of these: a state or a label as a script writes it.
///
/// A whole fraction is the same value as its integer. Small values need no allocation. It prints as in Python.
///
/// ```
/// use equiproof::rules::Value;
///
/// let state = Value::tuple([Value::from("roll"), Value::from(3), Value::none()]);
/// assert_eq!(state.to_string(), r#"("roll", 3, None)"#);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Value(Bytes);

/// What a [`Value`] holds.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum View<'a> {
    /// Python's `None`.
    None,
    /// `True` or `False`.
    Bool(bool),
    /// An integer or a fraction.
    Number(BigRational),
    /// A string.
    Text(&'a str),
    /// A tuple.
    Tuple(Vec<Value>),
}

const INLINE: usize = 22;

#[derive(Clone, PartialEq, Eq)]
enum Bytes {
    Short(u8, [u8; INLINE]),
    Long(Box<[u8]>),
}

/// A value is a list of these in preorder.
#[derive(Debug, Clone)]
pub(super) enum Token<'a> {
    None,
    Bool(bool),
    Integer(i64),
    /// Any number that is not an `i64`.
    Other(Number),
    Text(&'a str),
    /// So many values follow.
    Tuple(usize),
    /// The tuple that follows is of the class with this serial number. Only a file's states have these four.
    Class(usize),
    /// A frozenset of so many values, which follow.
    Set(usize),
    /// Whether it is negative.
    Infinity(bool),
    /// Its place among the formulas of one unfolding's states.
    Formula(usize),
}

// A byte below NONE is that integer.
const NONE: u8 = 248;
const FALSE: u8 = 249;
const TRUE: u8 = 250;
const INTEGER: u8 = 251;
const OTHER: u8 = 252;
const TEXT: u8 = 253;
const TUPLE: u8 = 254;
/// The two lowest bits of its word say which of the last four tokens it is. A formula's are those of +∞, with more above.
const RARE: u8 = 255;

impl<'a> Token<'a> {
    pub fn of_number(number: Number) -> Self {
        match number.as_small() {
            Some((integer, 1)) => Self::Integer(integer),
            _ => Self::Other(number),
        }
    }

    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::None => out.push(NONE),
            Self::Bool(truth) => out.push(if *truth { TRUE } else { FALSE }),
            Self::Integer(small) if (0..NONE.into()).contains(small) => out.push(*small as u8),
            Self::Integer(integer) => write_word(out, INTEGER, ((integer << 1) ^ (integer >> 63)) as u64),
            Self::Other(number) => {
                let (numer, denom) = number.parts();
                write_bytes(out, OTHER, &numer.to_signed_bytes_le());
                write_bytes(out, OTHER, &denom.to_signed_bytes_le());
            }
            Self::Text(text) => write_bytes(out, TEXT, text.as_bytes()),
            Self::Tuple(length) => write_word(out, TUPLE, *length as u64),
            Self::Class(place) => write_word(out, RARE, (*place as u64) << 2),
            Self::Set(length) => write_word(out, RARE, (*length as u64) << 2 | 1),
            Self::Infinity(is_negative) => write_word(out, RARE, 2 + u64::from(*is_negative)),
            Self::Formula(place) => write_word(out, RARE, (*place as u64 + 1) << 2 | 2),
        }
    }

    /// Takes the first token off `bytes` if it is one of the integers of one byte.
    #[inline]
    pub fn read_small(bytes: &mut &[u8]) -> Option<u8> {
        let (&small, rest) = bytes.split_first().filter(|(byte, _)| **byte < NONE)?;
        *bytes = rest;
        Some(small)
    }

    /// Takes one whole value off `bytes`.
    pub fn take_value(bytes: &mut &'a [u8]) -> &'a [u8] {
        let all = *bytes;
        let mut missing = usize::from(Self::read_small(bytes).is_none());
        while missing > 0 {
            missing += match Self::read(bytes) {
                Some(Self::Tuple(length) | Self::Set(length)) => length,
                token => matches!(token, Some(Self::Class(_))).into(),
            };
            missing -= 1;
        }
        &all[..all.len() - bytes.len()]
    }

    /// Takes the first token off `bytes`.
    #[inline(always)]
    pub fn read(bytes: &mut &'a [u8]) -> Option<Self> {
        Some(match *bytes.split_off_first()? {
            NONE => Self::None,
            FALSE => Self::Bool(false),
            TRUE => Self::Bool(true),
            INTEGER => Self::Integer(read_word(bytes).map(|word| (word >> 1) as i64 ^ -((word & 1) as i64))?),
            OTHER => {
                let numer = BigInt::from_signed_bytes_le(read_bytes(bytes)?);
                bytes.split_off_first()?;
                Self::Other(Number::fraction(numer, BigInt::from_signed_bytes_le(read_bytes(bytes)?))?)
            }
            TEXT => Self::Text(str::from_utf8(read_bytes(bytes)?).ok()?),
            TUPLE => Self::Tuple(read_word(bytes)? as usize),
            RARE => read_word(bytes).map(|word| match word & 3 {
                0 => Self::Class((word >> 2) as usize),
                1 => Self::Set((word >> 2) as usize),
                _ if word > 3 => Self::Formula((word >> 2) as usize - 1),
                sign => Self::Infinity(sign == 3),
            })?,
            small => Self::Integer(small.into()),
        })
    }
}

/// A token that is a whole value.
impl fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.write_str("None"),
            Self::Bool(truth) => out.write_str(if *truth { "True" } else { "False" }),
            Self::Integer(integer) => integer.fmt(out),
            Self::Other(number) => number.fmt(out),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Infinity(is_negative) => out.write_str(if *is_negative { "-inf" } else { "inf" }),
            Self::Tuple(_) | Self::Class(_) | Self::Set(_) | Self::Formula(_) => out.write_str("()"),
        }
    }
}

/// The tag, then seven bits to a byte.
#[inline]
fn write_word(out: &mut Vec<u8>, tag: u8, mut word: u64) {
    out.push(tag);
    while word >= 0x80 {
        out.push(word as u8 | 0x80);
        word >>= 7;
    }
    out.push(word as u8);
}

#[inline]
fn read_word(bytes: &mut &[u8]) -> Option<u64> {
    let mut word = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        word |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    Some(word)
}

fn write_bytes(out: &mut Vec<u8>, tag: u8, bytes: &[u8]) {
    write_word(out, tag, bytes.len() as u64);
    out.extend_from_slice(bytes);
}

fn read_bytes<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_word(bytes)? as usize;
    bytes.split_off(..length)
}

impl Value {
    /// Python's `None`.
    pub fn none() -> Self {
        Self::of_token(&Token::None)
    }

    /// A tuple of these values.
    pub fn tuple(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let mut bytes = Vec::new();
        Token::Tuple(items.len()).write(&mut bytes);
        items.iter().for_each(|item| bytes.extend_from_slice(item.bytes()));
        Self::of_bytes(&bytes)
    }

    /// A word from a command line or a contest's input: a number if it reads as one, and otherwise a string. Digits
    /// with a leading zero, as in a string of bits, stay a string.
    ///
    /// # Errors
    /// If it is a number past the limits on digits.
    pub fn of_word(word: &str) -> Result<Self> {
        if word.len() > 1 && word.starts_with('0') && word.bytes().all(|letter| letter.is_ascii_digit()) {
            return Ok(word.into());
        }
        match word.parse() {
            Ok(number) => Ok(Self::of_token(&Token::of_number(number))),
            Err(limit @ Error::Limit(_)) => Err(limit),
            Err(_) => Ok(word.into()),
        }
    }

    /// What the value holds.
    pub fn view(&self) -> View<'_> {
        let mut rest = self.bytes();
        match Token::read(&mut rest).unwrap_or(Token::None) {
            Token::None => View::None,
            Token::Bool(truth) => View::Bool(truth),
            Token::Integer(integer) => View::Number(BigInt::from(integer).into()),
            Token::Other(number) => View::Number(number.to_rational()),
            Token::Text(text) => View::Text(text),
            Token::Tuple(length) => {
                View::Tuple((0..length).map(|_| Self::of_bytes(Token::take_value(&mut rest))).collect())
            }
            Token::Class(_) | Token::Set(_) | Token::Infinity(_) | Token::Formula(_) => View::None,
        }
    }

    /// As a label: a string without its quotes, and a fraction as `1/3`.
    pub fn plain(&self) -> String {
        match Token::read(&mut self.bytes()) {
            Some(Token::Text(text)) => text.into(),
            Some(Token::Other(number)) => number.to_string(),
            _ => self.to_string(),
        }
    }

    fn of_token(token: &Token) -> Self {
        thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        BUFFER.with_borrow_mut(|bytes| {
            bytes.clear();
            token.write(bytes);
            Self::of_bytes(bytes)
        })
    }

    #[inline]
    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        if bytes.len() > INLINE {
            return Self(Bytes::Long(bytes.into()));
        }
        let mut inline = [0; INLINE];
        inline[..bytes.len()].copy_from_slice(bytes);
        Self(Bytes::Short(bytes.len() as u8, inline))
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        match &self.0 {
            Bytes::Short(length, bytes) => &bytes[..*length as usize],
            Bytes::Long(bytes) => bytes,
        }
    }
}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.bytes());
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // For each open tuple, how many items it lacks, and how it closes.
        let mut open: Vec<(usize, &str)> = Vec::new();
        let mut rest = self.bytes();
        while let Some(token) = Token::read(&mut rest) {
            match token {
                Token::Tuple(length @ 1..) => {
                    open.push((length, if length == 1 { ",)" } else { ")" }));
                    out.write_char('(')?;
                    continue;
                }
                whole => whole.fmt(out)?,
            }
            while let Some((missing, close)) = open.pop() {
                if missing > 1 {
                    open.push((missing - 1, close));
                    out.write_str(", ")?;
                    break;
                }
                out.write_str(close)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self}")
    }
}

macro_rules! values {
    ($($source:ty),* => $token:expr) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::of_token(&$token(source))
            }
        }
    )*};
}
values!(i32, i64, u32, u64, usize, BigInt => |integer| Token::of_number(Number::from(integer)));
values!(bool => Token::Bool);
values!(&str => Token::Text);

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl TryFrom<BigRational> for Value {
    type Error = Error;

    fn try_from(number: BigRational) -> Result<Self> {
        Ok(Self::of_token(&Token::of_number(exact(number)?)))
    }
}
