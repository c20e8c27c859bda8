//! Comparing and naming packed values, where they lie.

use std::cmp::Ordering;
use std::fmt::Write;

use super::heap::Heap;
use super::machine::Machine;
use super::named::{FIELDS, NAME};
use super::value::Value;
use crate::kernel::number::Number;
use crate::rules::value::Token;

/// How two equal values may differ.
#[derive(Default)]
pub struct Differences {
    /// Such as `Win(4)` and `Lose(4)`.
    pub in_class: bool,
    /// Such as `True` and `1`.
    pub in_truth: bool,
}

/// The next token that is no class, and the class before it.
#[inline(always)]
fn head<'a>(bytes: &mut &'a [u8]) -> (Option<usize>, Token<'a>) {
    match Token::read(bytes) {
        Some(Token::Class(class)) => (Some(class), Token::read(bytes).unwrap_or(Token::None)),
        token => (None, token.unwrap_or(Token::None)),
    }
}

/// The members of a set, in order.
fn members<'a>(bytes: &mut &'a [u8], count: usize) -> Vec<&'a [u8]> {
    let mut members: Vec<_> = (0..count).map(|_| Token::take_value(bytes)).collect();
    members.sort_unstable_by(|a, b| match (a, b) {
        ([a], [b]) if Token::read_small(&mut &[*a.max(b)][..]).is_some() => a.cmp(b),
        _ => order(&mut &**a, &mut &**b, &mut Differences::default()),
    });
    members
}

/// A quick test that two values are spelt alike, but for the order in sets of small integers.
pub fn differ_only_in_order(mut a: &[u8], mut b: &[u8]) -> bool {
    let members = |bytes: &[u8]| {
        let mut bits = [0_u64; 4];
        bytes.iter().for_each(|&byte| bits[usize::from(byte / 64)] |= 1 << (byte % 64));
        bits
    };
    let is_small = |bytes: &[u8]| bytes.iter().all(|&byte| Token::read_small(&mut &[byte][..]).is_some());
    while a.len() == b.len() {
        let before = a;
        let Some(token) = Token::read(&mut a) else { return true };
        let Some(rest) = b.strip_prefix(&before[..before.len() - a.len()]) else { return false };
        b = rest;
        if let Token::Set(count) = token
            && is_small(&a[..count])
        {
            if members(&a[..count]) != members(&b[..count]) {
                return false;
            }
            (a, b) = (&a[count..], &b[count..]);
        }
    }
    false
}

/// `None`, then numbers, strings, tuples and sets. It is `Equal` just where Python's `==` holds.
pub fn order(a: &mut &[u8], b: &mut &[u8], differences: &mut Differences) -> Ordering {
    if let Some((left, right)) = Token::read_small(&mut &**a).zip(Token::read_small(&mut &**b)) {
        (*a, *b) = (&a[1..], &b[1..]);
        return left.cmp(&right);
    }
    let ((left_class, left), (right_class, right)) = (head(a), head(b));
    differences.in_class |= left_class.zip(right_class).is_some_and(|(left, right)| left != right);
    differences.in_truth |= matches!(left, Token::Bool(_)) != matches!(right, Token::Bool(_));
    let rank = |token: &Token| match token {
        Token::None => (0, Number::ZERO),
        Token::Infinity(true) => (1, Number::ZERO),
        Token::Bool(truth) => (2, i32::from(*truth).into()),
        Token::Integer(integer) => (2, (*integer).into()),
        Token::Other(number) => (2, number.clone()),
        Token::Infinity(false) => (3, Number::ZERO),
        Token::Text(_) => (4, Number::ZERO),
        Token::Class(_) | Token::Tuple(_) => (5, Number::ZERO),
        Token::Set(_) => (6, Number::ZERO),
        Token::Formula(place) => (7, (*place).into()),
    };
    match (&left, &right) {
        (Token::Text(left), Token::Text(right)) => left.cmp(right),
        (&Token::Tuple(left), &Token::Tuple(right)) => {
            (0..left.min(right)).map(|_| order(a, b, differences)).find(|it| it.is_ne()).unwrap_or(left.cmp(&right))
        }
        (&Token::Set(left), &Token::Set(right)) => {
            let pairs = members(a, left).into_iter().zip(members(b, right));
            let mut orders = pairs.map(|(mut a, mut b)| order(&mut a, &mut b, differences));
            orders.find(|it| it.is_ne()).unwrap_or(left.cmp(&right))
        }
        _ => rank(&left).cmp(&rank(&right)),
    }
}

#[inline(always)]
pub fn integer_name(integer: i64, out: &mut String) {
    let digit = |place: i64| char::from(b'0' | (integer / place % 10) as u8 & 15);
    match integer {
        0..10 => out.push(digit(1)),
        10..100 => [10, 1].into_iter().for_each(|place| out.push(digit(place))),
        100..1000 => [100, 10, 1].into_iter().for_each(|place| out.push(digit(place))),
        _ => out.push_str(itoa::Buffer::new().format(integer)),
    }
}

/// Writes a tuple of so many items, with the names of its fields if it has a class.
#[inline(always)]
pub fn tuple_name(
    class: Option<Value>,
    length: usize,
    heap: &Heap,
    out: &mut String,
    mut item: impl FnMut(&mut String),
) {
    let fields = class.map_or(&[][..], |class| &heap.words[heap.field(class, FIELDS).span()]);
    if let Some(class) = class {
        out.push_str(heap.str(heap.field(class, NAME)));
    }
    out.push('(');
    for at in 0..length {
        if at > 0 {
            out.push_str(", ");
        }
        if let Some(&field) = fields.get(at) {
            out.push_str(heap.str(field));
            out.push('=');
        }
        item(out);
    }
    if length == 1 && class.is_none() {
        out.push(',');
    }
    out.push(')');
}

/// Writes the name of a state.
pub fn name(bytes: &mut &[u8], machine: &Machine, out: &mut String) {
    if let Some(small) = Token::read_small(bytes) {
        return integer_name(small.into(), out);
    }
    match head(bytes) {
        (class, Token::Tuple(length)) => {
            let class = class.map(|serial| machine.classes[serial]);
            tuple_name(class, length, &machine.heap, out, |out| name(bytes, machine, out));
        }
        (_, Token::Text(text)) if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"\\".contains(&byte)) => {
            out.extend(["\"", text, "\""])
        }
        (_, Token::Set(0)) => out.push_str("frozenset()"),
        (_, Token::Set(count)) => {
            for (at, mut member) in members(bytes, count).into_iter().enumerate() {
                out.push_str(if at == 0 { "frozenset({" } else { ", " });
                name(&mut member, machine, out);
            }
            out.push_str("})");
        }
        (_, Token::Integer(integer)) => integer_name(integer, out),
        (_, Token::Formula(place)) => _ = write!(out, "{}", machine.formula_at(place)),
        (_, leaf) => _ = write!(out, "{leaf}"),
    }
}

/// Writes a label, in which a string has no quotes.
pub fn label(mut bytes: &[u8], machine: &Machine, out: &mut String) {
    match Token::read(&mut &*bytes) {
        Some(Token::Text(text)) => out.push_str(text),
        _ => name(&mut bytes, machine, out),
    }
}
