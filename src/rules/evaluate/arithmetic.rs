//! The operators on numbers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, ToPrimitive, Zero};

use super::machine::{Machine, Outcome};
use super::operator::{Binary, Unary};
use super::value::{Tag, Value};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::MAX_BITS;
use crate::kernel::number::{Number, gcd_words, words};

pub const FLOAT: &str = "would be a float, which is not exact";

/// The result on two small integers, unless it is not one, or is an error.
#[inline(always)]
pub fn on_words(operator: Binary, a: Value, b: Value) -> Option<Value> {
    if (a.0 | b.0) & 1 != 0 {
        return None;
    }
    // The words are twice the integers.
    let (twice, other) = (a.0 as i64, b.0 as i64);
    let word = match operator {
        Binary::Add => twice.checked_add(other)?,
        Binary::Subtract => twice.checked_sub(other)?,
        Binary::Multiply => twice.checked_mul(b.int())?,
        Binary::FloorDivide if other > 0 => twice.div_euclid(other) << 1,
        Binary::Remainder if other > 0 => twice.rem_euclid(other),
        Binary::ShiftLeft if (0..62).contains(&b.int()) => twice.checked_mul(1 << b.int())?,
        Binary::ShiftRight if other >= 0 => (twice >> b.int().min(63)) & !1,
        Binary::And => twice & other,
        Binary::Or => twice | other,
        Binary::Xor => twice ^ other,
        _ => return None,
    };
    Some(Value(word as u64))
}

fn quotient(a: &Number, b: &Number) -> Result<Number> {
    a.checked_div(b).ok_or_else(|| invalid!("division by zero"))
}

impl Machine<'_> {
    /// The result on two numbers.
    pub fn arithmetic(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        if let Some(value) = self.on_short_fractions(operator, a, b) {
            return Ok(value);
        }
        if a.is(Tag::BOOL) && b.is(Tag::BOOL) && matches!(operator, Binary::And | Binary::Or | Binary::Xor) {
            let [a, b] = [a, b].map(|truth| Value::small(truth.flag().into()));
            return Ok((on_words(operator, a, b) == Some(Value::ONE)).into());
        }
        if a.is_integer() && b.is_integer() && !matches!(operator, Binary::Divide | Binary::Power) {
            return self.on_integers(operator, a, b);
        }
        let [x, y] = [a, b].map(|value| self.heap.as_number(value).unwrap_or_default());
        self.burn((4 * x.words() * y.words() + x.words().max(y.words()).pow(2)) as usize)?;
        let number = match operator {
            Binary::Add => &x + &y,
            Binary::Subtract => &x - &y,
            Binary::Multiply => &x * &y,
            Binary::Divide => quotient(&x, &y)?,
            Binary::FloorDivide => quotient(&x, &y)?.floor(),
            Binary::Remainder => &x - &(&quotient(&x, &y)?.floor() * &y),
            Binary::Power => {
                require!(b.is_integer(), invalid!("the power to {y} {FLOAT}: for a whole root, write isqrt(n)"));
                let power = power(&x, &y.parts().0)?;
                self.burn(power.words().pow(2) as usize / 4)?;
                power
            }
            _ => {
                let fraction = if a.is_integer() { y } else { x };
                return Err(invalid!("each side of `{}` must be an integer, not {fraction}", operator.symbol()).into());
            }
        };
        self.number(number)
    }

    /// With parts of 31 bits, cross products fit a word.
    #[inline]
    fn on_short_fractions(&mut self, operator: Binary, a: Value, b: Value) -> Option<Value> {
        let short = |value: Value| value.as_ratio().filter(|(numer, _)| numer.unsigned_abs() < 1 << 31);
        let ((a, b), (c, d)) = short(a).zip(short(b))?;
        let (numer, denom) = match operator {
            Binary::Add => (a * d + c * b, b * d),
            Binary::Subtract => (a * d - c * b, b * d),
            Binary::Multiply => (a * c, b * d),
            Binary::Divide if c != 0 => (a * d * c.signum(), b * c.abs()),
            Binary::Power if d == 1 && c >= 0 => (a.checked_pow(c as u32)?, b.checked_pow(c as u32)?),
            _ => return None,
        };
        let common = if denom == 1 { 1 } else { gcd_words(numer.unsigned_abs(), denom.unsigned_abs()) as i64 };
        match (numer / common, denom / common) {
            (integer, 1) => Value::of_int(integer),
            (numer, denom) => Value::of_ratio(numer, denom),
        }
    }

    fn on_integers(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        let [a, b] = [a, b].map(|value| self.heap.as_integer(value).unwrap_or_default());
        let (a, b) = (&*a, &*b);
        let mut work = 0;
        let integer = match operator {
            Binary::Add => a + b,
            Binary::Subtract => a - b,
            Binary::And => a & b,
            Binary::Or => a | b,
            Binary::Xor => a ^ b,
            Binary::ShiftLeft | Binary::ShiftRight => {
                require!(!b.is_negative(), invalid!("the count of a shift must not be negative, but is {b}"));
                let count = if a.is_zero() { 0 } else { b.to_u64().unwrap_or(u64::MAX) };
                let past = || Error::Limit(format!("the shift is past the limit of {MAX_BITS} bits").into());
                require!(count <= MAX_BITS || operator == Binary::ShiftRight, past());
                if operator == Binary::ShiftLeft { a << count } else { a >> count.min(2 * MAX_BITS) }
            }
            _ => {
                work = words(a) * words(b) / 2;
                require!(operator == Binary::Multiply || !b.is_zero(), invalid!("division by zero"));
                match operator {
                    Binary::Multiply => a * b,
                    Binary::FloorDivide => a.div_floor(b),
                    _ => a.mod_floor(b),
                }
            }
        };
        self.burn((work + words(a)) as usize)?;
        self.integer(integer)
    }

    #[inline(never)]
    pub fn unary(&mut self, operator: Unary, a: Value) -> Outcome {
        match (operator, a.tag()) {
            (Unary::Plus, _) if a.is_amount() => self.binary(Binary::Add, Value::ZERO, a),
            (Unary::Minus, _) if a.is_amount() => self.binary(Binary::Subtract, Value::ZERO, a),
            (Unary::Invert, _) if a.is_integer() => self.binary(Binary::Subtract, Value::small(-1), a),
            (Unary::Plus | Unary::Minus, Tag::INFINITY) => Ok(a.flagged(a.flag() != (operator == Unary::Minus))),
            (Unary::Plus | Unary::Minus, Tag::COUNTER) => {
                let empty = self.table(Tag::COUNTER);
                self.binary(if operator == Unary::Plus { Binary::Add } else { Binary::Subtract }, empty, a)
            }
            _ => Err(invalid!("`{}` does not take {}", ["+", "-", "~"][operator as usize], self.describe(a)).into()),
        }
    }
}

fn power(base: &Number, exponent: &BigInt) -> Result<Number> {
    let (numer, denom) = base.parts();
    let least_bits = BigInt::from(numer.bits().max(denom.bits()) - 1) * exponent.abs();
    let past = || Error::Limit(format!("the power is past the limit of {MAX_BITS} bits").into());
    require!(least_bits <= MAX_BITS.into(), past());
    let [numer, denom] = [numer, denom].map(|part| Number::from(Pow::pow(&*part, exponent.magnitude())));
    match exponent.is_negative() {
        true => quotient(&denom, &numer),
        false if base.is_whole() => Ok(numer),
        false => quotient(&numer, &denom),
    }
}
