//! Between the interpreter's values and packed ones.

use std::cell::RefCell;

use starlark::values::tuple::{AllocTuple, TupleRef};
use starlark::values::{Heap, Value};

use super::numbers::{Fraction, number_of, value_of};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::rules::trail::shorten;
use crate::rules::value::{Token, Value as Packed};

/// A state that outgrows this is most likely a history that never ends.
const MAX_STATE_BYTES: usize = 4_096;
const MAX_TUPLE_DEPTH: usize = 100;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// A value as a message shows it.
pub fn describe(value: Value) -> String {
    match value.get_type() {
        "NoneType" => "None".into(),
        "next" | "function" => format!("a `{}`", value.get_type()),
        kind if value.length().is_ok_and(|length| length > 100) => format!("a long {kind}"),
        kind => format!("the {kind} {}", shorten(&value.to_repr(), 60)),
    }
}

/// `what` is "a state", or whatever else the value serves as.
#[inline]
pub fn pack(value: Value, what: &str) -> Result<Packed> {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.clear();
        write(value, bytes, what, 0).map(|()| Packed::of_bytes(bytes))
    })
}

fn write(value: Value, out: &mut Vec<u8>, what: &str, depth: usize) -> Result<()> {
    if let Some(small) = value.unpack_i32() {
        Token::Integer(small.into()).write(out);
    } else if let Some(text) = value.unpack_str() {
        Token::Text(text).write(out);
    } else if let Some(tuple) = TupleRef::from_value(value) {
        let too_deep =
            || Error::Limit(format!("the tuples of {what} are nested past the limit of {MAX_TUPLE_DEPTH}").into());
        require!(depth < MAX_TUPLE_DEPTH, too_deep());
        Token::Tuple(tuple.len()).write(out);
        for item in tuple.iter() {
            match item.unpack_i32() {
                Some(small) => Token::Integer(small.into()).write(out),
                None => write(item, out, what, depth + 1)?,
            }
        }
    } else if let Some(truth) = value.unpack_bool() {
        Token::Bool(truth).write(out);
    } else if value.is_none() {
        Token::None.write(out);
    } else {
        Token::of_number(number_of(value).ok_or_else(|| unfit(value, what))?).write(out);
    }
    require!(
        out.len() <= MAX_STATE_BYTES,
        Error::Limit(
            format!("{what} has grown past the limit of {MAX_STATE_BYTES} bytes: does it grow for ever?").into()
        )
    );
    Ok(())
}

#[cold]
fn unfit(value: Value, what: &str) -> Error {
    let instead = match value.get_type() {
        "list" | "range" => "write a tuple, as (a, b) or tuple(items)",
        "set" => "write tuple(sorted(items))",
        "dict" => "write tuple(sorted(items.items())), or give moves to `choose`",
        "next" => "it stands alone, and only `chance` takes pairs of a weight and what follows",
        _ => "use integers, strings, booleans, None, Fractions, and tuples of these",
    };
    invalid!("{what} cannot be or hold {}: {instead}", describe(value))
}

#[inline]
pub fn unpack<'v>(packed: &Packed, heap: Heap<'v>) -> Result<Value<'v>> {
    read(&mut packed.bytes(), heap, 0)
}

fn read<'v>(bytes: &mut &[u8], heap: Heap<'v>, depth: usize) -> Result<Value<'v>> {
    const FEW: usize = 8;
    require!(
        depth <= MAX_TUPLE_DEPTH,
        Error::Limit(format!("tuples are nested past the limit of {MAX_TUPLE_DEPTH}").into())
    );
    Ok(match Token::read(bytes).unwrap_or(Token::None) {
        Token::None => Value::new_none(),
        Token::Bool(truth) => Value::new_bool(truth),
        Token::Integer(integer) => heap.alloc(integer),
        Token::Other(number) => value_of(number, heap)?,
        Token::Text(text) => heap.alloc(text),
        Token::Tuple(length) => {
            let (mut few, mut many) = ([Value::new_none(); FEW], Vec::new());
            many.resize(if length > FEW { length } else { 0 }, Value::new_none());
            let items = if length > FEW { &mut many[..] } else { &mut few[..length] };
            for item in items.iter_mut() {
                *item = read(bytes, heap, depth + 1)?;
            }
            heap.alloc(AllocTuple(items.iter().copied()))
        }
    })
}

/// A parameter as an answer's heading shows it.
pub fn show(value: Value) -> String {
    Fraction::from_value(value).map_or_else(|| shorten(&value.to_repr(), 200), |fraction| fraction.0.to_string())
}
