//! Exact numbers in Starlark. A whole fraction is an integer, so equality and hashing need no help.

use std::cmp::Ordering;
use std::fmt;
use std::hash::Hash;

use allocative::Allocative;
use num_bigint::BigInt;
use num_traits::One;
use starlark::collections::StarlarkHasher;
use starlark::starlark_simple_value;
use starlark::values::list::ListRef;
use starlark::values::tuple::TupleRef;
use starlark::values::{Heap, NoSerialize, ProvidesStaticType, StarlarkValue, UnpackValue, Value, starlark_value};

use super::convert::describe;
use super::meter::room;
use crate::kernel::error::{Result, invalid};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::Number;

pub const FLOAT: &str = "a float is not exact: write Fraction(1, 3)";
pub const DIVISION: &str = "`/` between integers gives a float: write Fraction(1, 3), or `//` to round down";

#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
pub struct Fraction(#[allocative(skip)] pub Number);
starlark_simple_value!(Fraction);

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numer, denom) = self.0.parts();
        write!(out, "Fraction({numer}, {denom})")
    }
}

#[starlark_value(type = "Fraction")]
impl<'v> StarlarkValue<'v> for Fraction {
    fn collect_str(&self, text: &mut String) {
        text.push_str(&self.0.to_string());
    }

    fn write_hash(&self, hasher: &mut StarlarkHasher) -> starlark::Result<()> {
        self.0.hash(hasher);
        Ok(())
    }

    fn equals(&self, other: Value<'v>) -> starlark::Result<bool> {
        Ok(Self::from_value(other).is_some_and(|other| self.0 == other.0))
    }

    fn plus(&self, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(self.0.clone(), heap)?)
    }

    fn minus(&self, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(-&self.0, heap)?)
    }

    fn add(&self, other: Value<'v>, heap: Heap<'v>) -> Option<starlark::Result<Value<'v>>> {
        Some(value_of(&self.0 + &number_of(other)?, heap).map_err(Into::into))
    }

    fn radd(&self, other: Value<'v>, heap: Heap<'v>) -> Option<starlark::Result<Value<'v>>> {
        self.add(other, heap)
    }

    fn get_attr(&self, name: &str, heap: Heap<'v>) -> Option<Value<'v>> {
        let (numer, denom) = self.0.parts();
        let part = [("numerator", numer), ("denominator", denom)].into_iter().find(|(part, _)| *part == name)?;
        Some(heap.alloc(part.1.into_owned()))
    }
}

/// An integer, a fraction, or a boolean as 0 or 1.
#[inline]
pub fn number_of(value: Value) -> Option<Number> {
    if let Some(small) = value.unpack_i32() {
        return Some(small.into());
    }
    let fraction = Fraction::from_value(value).map(|fraction| fraction.0.clone());
    fraction
        .or_else(|| value.unpack_bool().map(|truth| i32::from(truth).into()))
        .or_else(|| BigInt::unpack_value(value).ok()?.map(Number::from))
}

#[inline]
pub fn number(value: Value, what: &str) -> Result<Number> {
    number_of(value).ok_or_else(|| invalid!("{what} must be an integer or a Fraction, not {}", describe(value)))
}

pub fn integer(value: Value, what: &str) -> Result<BigInt> {
    let whole = number_of(value).filter(|number| number.parts().1.is_one());
    whole
        .map(|it| it.parts().0.into_owned())
        .ok_or_else(|| invalid!("{what} must be an integer, not {}", describe(value)))
}

pub fn value_of(number: Number, heap: Heap<'_>) -> Result<Value<'_>> {
    match number.as_small() {
        Some((integer, 1)) => return Ok(heap.alloc(integer)),
        Some(_) => return Ok(heap.alloc(Fraction(number))),
        None => room(heap, 16 * number.words() as usize)?,
    }
    let (numer, denom) = number.parts();
    at_most(numer.bits().max(denom.bits()), MAX_BITS, "bits in a number")?;
    Ok(if denom.is_one() { heap.alloc(numer.into_owned()) } else { heap.alloc(Fraction(number.clone())) })
}

/// Starlark's order, with fractions among the integers, in tuples and lists too.
#[inline]
pub fn compare<'v>(left: Value<'v>, right: Value<'v>) -> starlark::Result<Ordering> {
    match (left.unpack_i32(), right.unpack_i32()) {
        (Some(left), Some(right)) => Ok(left.cmp(&right)),
        _ => compare_within(left, right, 0),
    }
}

fn compare_within<'v>(left: Value<'v>, right: Value<'v>, depth: usize) -> starlark::Result<Ordering> {
    const MAX_DEPTH: usize = 100;
    if let (Some(left), Some(right)) = (number_of(left), number_of(right)) {
        return Ok(left.cmp(&right));
    }
    let same_type = left.get_type() == right.get_type() && depth < MAX_DEPTH;
    let (Some(left), Some(right), true) = (sequence(left), sequence(right), same_type) else {
        return left.compare(right);
    };
    for (&left, &right) in left.iter().zip(right) {
        // Items such as None are equal without having an order.
        if !left.equals(right)? {
            // True and 1 differ, but neither comes first.
            if let order @ (Ordering::Less | Ordering::Greater) = compare_within(left, right, depth + 1)? {
                return Ok(order);
            }
        }
    }
    Ok(left.len().cmp(&right.len()))
}

/// The items of a tuple or a list.
#[inline]
pub fn sequence<'v>(value: Value<'v>) -> Option<&'v [Value<'v>]> {
    TupleRef::from_value(value).map(TupleRef::content).or_else(|| ListRef::from_value(value).map(ListRef::content))
}
