//! The functions that stand for operators in an edited file.

use std::fmt;

use allocative::Allocative;
use num_traits::{Signed, Zero};
use starlark::environment::GlobalsBuilder;
use starlark::starlark_module;
use starlark::values::{Heap, NoSerialize, ProvidesStaticType, StarlarkValue, Trace, Value, starlark_value};

use super::context;
use super::meter::{MAX_ITEMS, room};
use super::numbers::{DIVISION, compare, integer, number, number_of, sequence, value_of};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::Number;

type Outcome<'v> = starlark::Result<Value<'v>>;

/// Both sides as numbers, unless the interpreter does as well with them.
#[inline]
fn exactly(left: Value, right: Value) -> Option<(Number, Number)> {
    if left.unpack_i32().is_some() && right.unpack_i32().is_some() {
        return None;
    }
    number_of(left).zip(number_of(right))
}

pub fn quotient(left: &Number, right: &Number) -> Result<Number> {
    left.checked_div(right).ok_or_else(|| invalid!("division by zero"))
}

#[inline]
fn multiply<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    if let (Some(left), Some(right)) = (left.unpack_i32(), right.unpack_i32()) {
        return Ok(heap.alloc(i64::from(left) * i64::from(right)));
    }
    let (items, times) = match (number_of(left), number_of(right)) {
        (Some(left), Some(right)) => return Ok(value_of(&left * &right, heap)?),
        (Some(times), None) => (right, times),
        (None, Some(times)) => (left, times),
        (None, None) => return left.mul(right, heap),
    };
    if let Some(length) = sequence(items).map(<[_]>::len).or_else(|| items.unpack_str().map(str::len)) {
        at_most(&times * &length.max(1).into(), MAX_ITEMS.into(), "items in a list or a string")?;
        room(heap, 0)?;
    }
    left.mul(right, heap)
}

fn divide<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    let (left, right) = (number(left, "what is divided")?, number(right, "a divisor")?);
    // Where there are fractions, either integer may have been one.
    require!(context::get().fractions, invalid!("{DIVISION}"));
    Ok(value_of(quotient(&left, &right)?, heap)?)
}

fn subtract<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    match exactly(left, right) {
        Some((left, right)) => Ok(value_of(&left - &right, heap)?),
        None => left.sub(right, heap),
    }
}

pub fn floor_divide<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    match exactly(left, right) {
        Some((left, right)) => Ok(value_of(quotient(&left, &right)?.floor(), heap)?),
        None => left.floor_div(right, heap),
    }
}

pub fn remainder<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    match exactly(left, right) {
        Some((left, right)) => Ok(value_of(&left - &(&quotient(&left, &right)?.floor() * &right), heap)?),
        None => left.percent(right, heap),
    }
}

/// The interpreter's own shift drops the bits past 32.
#[inline]
fn shift_left<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> Outcome<'v> {
    if let (Some(left), Some(count @ 0..32)) = (left.unpack_i32(), right.unpack_i32()) {
        return Ok(heap.alloc(i64::from(left) << count));
    }
    let (left, count) = (integer(left, "what is shifted")?, integer(right, "the count of a shift")?);
    require!(!count.is_negative(), invalid!("the count of a shift must not be negative, but is {count}"));
    let count = if left.is_zero() { 0 } else { u64::try_from(count).unwrap_or(u64::MAX) };
    require!(count <= MAX_BITS, Error::Limit(format!("the shift is past the limit of {MAX_BITS} bits").into()));
    Ok(value_of((left << count).into(), heap)?)
}

/// The right side of an assignment such as `x -= y`. Multiplying by it applies its operator.
#[derive(Debug, Trace, ProvidesStaticType, NoSerialize, Allocative)]
struct Applying<'v> {
    operator: Value<'v>,
    right: Value<'v>,
}

impl fmt::Display for Applying<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.right.fmt(out)
    }
}

#[starlark_value(type = "operand")]
impl<'v> StarlarkValue<'v> for Applying<'v> {
    fn rmul(&self, left: Value<'v>, heap: Heap<'v>) -> Option<Outcome<'v>> {
        let apply = match self.operator.unpack_str()? {
            "_multiply" => multiply,
            "_divide" => divide,
            "_shift_left" => shift_left,
            "_subtract" => subtract,
            "_floor_divide" => floor_divide,
            _ => remainder,
        };
        Some(apply(left, self.right, heap))
    }
}

#[starlark_module]
pub fn operators(builder: &mut GlobalsBuilder) {
    fn _multiply<'v>(
        #[starlark(require = pos)] a: Value<'v>,
        #[starlark(require = pos)] b: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        multiply(a, b, heap)
    }

    fn _divide<'v>(a: Value<'v>, b: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        divide(a, b, heap)
    }

    fn _shift_left<'v>(
        #[starlark(require = pos)] a: Value<'v>,
        #[starlark(require = pos)] b: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        shift_left(a, b, heap)
    }

    fn _subtract<'v>(a: Value<'v>, b: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        subtract(a, b, heap)
    }

    fn _floor_divide<'v>(a: Value<'v>, b: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        floor_divide(a, b, heap)
    }

    fn _remainder<'v>(a: Value<'v>, b: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        remainder(a, b, heap)
    }

    fn _less<'v>(a: Value<'v>, b: Value<'v>) -> starlark::Result<bool> {
        Ok(compare(a, b)?.is_lt())
    }

    fn _at_most<'v>(a: Value<'v>, b: Value<'v>) -> starlark::Result<bool> {
        Ok(compare(a, b)?.is_le())
    }

    fn _more<'v>(a: Value<'v>, b: Value<'v>) -> starlark::Result<bool> {
        Ok(compare(a, b)?.is_gt())
    }

    fn _at_least<'v>(a: Value<'v>, b: Value<'v>) -> starlark::Result<bool> {
        Ok(compare(a, b)?.is_ge())
    }

    fn _with<'v>(operator: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(heap.alloc_complex_no_freeze(Applying { operator, right }))
    }

    fn _numerator<'v>(of: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(heap.alloc(number(of, "what has a numerator")?.parts().0.into_owned()))
    }

    fn _denominator<'v>(of: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(heap.alloc(number(of, "what has a denominator")?.parts().1.into_owned()))
    }

    fn _room<'v>(heap: Heap<'v>) -> starlark::Result<bool> {
        Ok(room(heap, 0).map(|()| true)?)
    }

    fn _short<'v>(range: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        if range.get_type() == "range" {
            at_most(range.length()? as usize, MAX_ITEMS, "items in a range that is not looped over")?;
        }
        Ok(room(heap, 0).map(|()| range)?)
    }
}
