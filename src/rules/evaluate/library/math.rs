//! Functions of numbers, built in and of `math`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::Entries;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{self, gcd_words, words};
use crate::rules::evaluate::arithmetic::FLOAT;
use crate::rules::evaluate::machine::{LAP, Machine, Outcome};
use crate::rules::evaluate::operator::{Binary, Unary};
use crate::rules::evaluate::value::{Tag, Value};

/// What comes after a `*`, but for `start`, is a name that only a .star file may use.
pub const ENTRIES: Entries = &[
    ("abs(x, /)", |m, a| match a[0].tag() {
        Tag::INT => Ok(m.heap.int(a[0].int().abs())),
        Tag::INFINITY => Ok(Value::INFINITY),
        _ => abs(m, a[0]),
    }),
    ("round(number, ndigits=)", round),
    ("pow(base, exp, mod=, *, modulus=)", |m, a| match renamed(m, a[2], a[3])?.unless_none() {
        Some(modulus) => power_modulo(m, a[0], a[1], modulus),
        None => m.binary(Binary::Power, a[0], a[1]),
    }),
    ("divmod(a=, b=, /, *, a=, b=)", |m, a| {
        let (a, b) = (number(m, renamed(m, a[0], a[2])?, "divmod")?, number(m, renamed(m, a[1], a[3])?, "divmod")?);
        let (whole, rest) = (m.binary(Binary::FloorDivide, a, b)?, m.binary(Binary::Remainder, a, b)?);
        m.tuple(&[whole, rest])
    }),
    ("math.floor(x=, /, *, x=)", |m, a| floor(m, number(m, renamed(m, a[0], a[1])?, "floor")?)),
    ("math.ceil(x=, /, *, x=)", |m, a| ceil(m, number(m, renamed(m, a[0], a[1])?, "ceil")?)),
    ("math.trunc(x, /)", |m, a| truncate(m, a[0])),
    ("math.gcd(*integers)", |m, a| a[0].span().try_fold(Value::ZERO, |all, at| gcd(m, all, m.heap.words[at], "gcd"))),
    ("math.lcm(*integers)", |m, a| a[0].span().try_fold(Value::ONE, |all, at| lcm(m, all, m.heap.words[at]))),
    ("math.isqrt(n=, /, *, n=)", |m, a| {
        let n = natural(m, renamed(m, a[0], a[1])?, "isqrt")?;
        if let Some(small) = n.as_int() {
            return Ok(m.heap.int(small.isqrt()));
        }
        let n = integer(m, n, "isqrt")?;
        spend(m, 4 * words(&n).pow(2))?;
        m.integer(n.sqrt())
    }),
    ("math.factorial(n=, /, *, n=)", |m, a| {
        let n = natural(m, renamed(m, a[0], a[1])?, "factorial")?;
        falling(m, n, n, true)
    }),
    ("math.perm(n, k=, /)", |m, a| {
        let (n, k) = (natural(m, a[0], "perm")?, natural(m, a[1].unless_none().unwrap_or(a[0]), "perm")?);
        if m.less(n, k)? { Ok(Value::ZERO) } else { falling(m, n, k, true) }
    }),
    ("math.comb(n=, k=, /, *, n=, k=)", |m, a| {
        let (n, k) = (natural(m, renamed(m, a[0], a[2])?, "comb")?, natural(m, renamed(m, a[1], a[3])?, "comb")?);
        let others = m.binary(Binary::Subtract, n, k)?;
        let fewer = if m.less(others, k)? { others } else { k };
        if m.less(n, k)? { Ok(Value::ZERO) } else { falling(m, n, fewer, false) }
    }),
    ("math.prod(items, /, *, start=)", |m, a| {
        let mut product = a[1].given().unwrap_or(Value::ONE);
        m.each(a[0], |m, item| m.binary(Binary::Multiply, product, item).map(|more| product = more))?;
        Ok(product)
    }),
    ("math.isinf(x, /)", |m, a| is_infinite(m, a[0], "isinf").map(Value::from)),
    ("math.isfinite(x, /)", |m, a| is_infinite(m, a[0], "isfinite").map(|is| (!is).into())),
    // It is here so that `from math import *` hides the built-in `pow`, as in CPython.
    ("math.pow(x, y, /)", |_, _| Err(invalid!("`math.pow(x, y)` {FLOAT}: write x ** y").into())),
];

/// An argument that a .star file may also give by another name.
#[inline]
pub fn renamed(m: &Machine, value: Value, by_old_name: Value) -> Result<Value> {
    let Some(old) = by_old_name.given() else { return Ok(value) };
    let is_allowed = value == Value::UNSET && m.program.star.applies();
    require!(is_allowed, invalid!("the function does not take {} by that name: give it by position", m.describe(old)));
    Ok(old)
}

/// Burns fuel for work that may not fit a `usize`. The most that does is past the limit.
pub fn spend(m: &mut Machine, work: u64) -> Outcome<()> {
    m.burn(work.min(u32::MAX.into()) as usize)
}

#[inline]
fn check(m: &Machine, value: Value, fits: bool, function: &str, kind: &str) -> Result<Value> {
    require!(value != Value::UNSET, invalid!("`{function}` is given too few arguments"));
    require!(fits, invalid!("`{function}` takes {kind}, not {}", m.describe(value)));
    Ok(if value.is(Tag::BOOL) { Value::small(value.flag().into()) } else { value })
}

/// An integer or a fraction, and a boolean as an integer.
#[inline]
pub fn number(m: &Machine, value: Value, function: &str) -> Result<Value> {
    check(m, value, value.is_number(), function, "integers and fractions")
}

/// The same, or a formula.
#[inline]
pub fn amount(m: &Machine, value: Value, function: &str) -> Result<Value> {
    if value.is(Tag::FORMULA) { Ok(value) } else { number(m, value, function) }
}

pub fn integer(m: &mut Machine, value: Value, function: &str) -> Outcome<BigInt> {
    check(m, value, value.is_integer(), function, "integers")?;
    let integer = m.heap.as_integer(value).unwrap_or_default().into_owned();
    spend(m, words(&integer)).map(|()| integer)
}

fn natural(m: &Machine, value: Value, function: &str) -> Result<Value> {
    check(m, value, value.is_integer() && !is_negative(m, value), function, "integers that are not negative")
}

fn is_negative(m: &Machine, number: Value) -> bool {
    number
        .as_ratio()
        .map_or_else(|| m.heap.as_number(number).is_some_and(|it| it.is_negative()), |(numer, _)| numer < 0)
}

fn abs(m: &mut Machine, x: Value) -> Outcome {
    let x = amount(m, x, "abs")?;
    let falls = if x.is(Tag::FORMULA) { m.is_lesser(x, Value::ZERO)? } else { is_negative(m, x) };
    m.unary(if falls { Unary::Minus } else { Unary::Plus }, x)
}

fn floor(m: &mut Machine, x: Value) -> Outcome {
    match x.as_ratio() {
        Some((numer, denom)) => Ok(m.heap.int(numer.div_euclid(denom))),
        None => m.binary(Binary::FloorDivide, x, Value::ONE),
    }
}

fn ceil(m: &mut Machine, x: Value) -> Outcome {
    if x.is_integer() { Ok(x) } else { floor(m, x).and_then(|below| m.binary(Binary::Add, below, Value::ONE)) }
}

pub fn truncate(m: &mut Machine, x: Value) -> Outcome {
    require!(x.is_number(), invalid!("{} cannot be made an integer", m.describe(x)));
    if is_negative(m, x) { ceil(m, x) } else { floor(m, x) }
}

/// A half goes to the even side.
fn nearest(m: &mut Machine, x: Value) -> Outcome {
    let below = floor(m, x)?;
    let rest = m.binary(Binary::Subtract, x, below)?;
    let twice = m.binary(Binary::Add, rest, rest)?;
    let rises =
        if twice == Value::ONE { m.binary(Binary::And, below, twice)? == twice } else { m.less(Value::ONE, twice)? };
    m.binary(Binary::Add, below, Value::small(rises.into()))
}

fn round(m: &mut Machine, &[x, places, ..]: &[Value; 8]) -> Outcome {
    let x = number(m, x, "round")?;
    let Some(places) = places.unless_none() else { return nearest(m, x) };
    if m.saturated(places, "a number of digits")? >= 0 && x.is_integer() {
        return Ok(x);
    }
    let scale = m.binary(Binary::Power, Value::small(10), places)?;
    let scaled = m.binary(Binary::Multiply, x, scale).and_then(|scaled| nearest(m, scaled))?;
    m.binary(Binary::Divide, scaled, scale)
}

fn is_infinite(m: &mut Machine, x: Value, function: &str) -> Outcome<bool> {
    if x.is(Tag::INFINITY) {
        return Ok(true);
    }
    // CPython makes a float of it, which fails from about 2 ** 1024 on.
    let whole = floor(m, number(m, x, function)?)?;
    let fits = whole.is_int() || integer(m, whole, function)?.bits() < 1_024;
    require!(fits, invalid!("the number is too large for `{function}`: compare it with inf"));
    Ok(false)
}

fn power_modulo(m: &mut Machine, base: Value, exponent: Value, modulus: Value) -> Outcome {
    if let (Some(base), Some(exponent @ 0..), Some(modulus @ 1..)) =
        (base.as_int(), exponent.as_int(), modulus.as_int())
    {
        let times = |a: i64, b: i64| (i128::from(a) * i128::from(b)).rem_euclid(modulus.into()) as i64;
        let bits = 64 - exponent.leading_zeros();
        let step = |power, bit| times(times(power, power), if exponent >> bit & 1 == 1 { base } else { 1 });
        m.burn(4 * bits as usize)?;
        return Ok(m.heap.int((0..bits).rev().fold(1 % modulus, step)));
    }
    let (base, exponent, modulus) =
        (integer(m, base, "pow")?, integer(m, exponent, "pow")?, integer(m, modulus, "pow")?);
    require!(!modulus.is_zero(), invalid!("the modulus must not be 0"));
    let (size, steps) = (words(&modulus), exponent.bits() + if exponent.is_negative() { 128 } else { 0 });
    spend(m, words(&base) * size + steps * (size + 2).pow(2))?;
    let mut base = base.mod_floor(&modulus.abs());
    if exponent.is_negative() {
        let found = base.extended_gcd(&modulus.abs());
        require!(found.gcd.is_one(), invalid!("the base has no inverse: it shares a factor with the modulus"));
        base = found.x;
    }
    m.integer(base.modpow(&exponent.abs(), &modulus))
}

fn gcd(m: &mut Machine, a: Value, b: Value, function: &str) -> Outcome {
    if let Some((a, b)) = a.as_int().zip(b.as_int()) {
        return m.burn(LAP).map(|()| m.heap.int(gcd_words(a.unsigned_abs(), b.unsigned_abs()) as i64));
    }
    let (a, b) = (integer(m, a, function)?, integer(m, b, function)?);
    spend(m, 4 * words(&a) * words(&b))?;
    m.integer(number::gcd(&a, &b).abs())
}

fn lcm(m: &mut Machine, a: Value, b: Value) -> Outcome {
    let common = gcd(m, a, b, "lcm")?;
    if common == Value::ZERO {
        return Ok(common);
    }
    let own = m.binary(Binary::FloorDivide, a, common)?;
    m.binary(Binary::Multiply, own, b).and_then(|multiple| abs(m, multiple))
}

/// The product of the `count` integers from `top` down, over `count!` unless they are `ordered`.
fn falling(m: &mut Machine, top: Value, count: Value, ordered: bool) -> Outcome {
    let (count, divisor) = (count.as_int().unwrap_or(i64::MAX), |taken: i64| if ordered { 1 } else { taken + 1 });
    let step = |product: i64, taken| Some(product.checked_mul(top.as_int()? - taken)? / divisor(taken));
    if let Some(product) = (0..count).try_fold(1, step) {
        return m.burn(count as usize).map(|()| m.heap.int(product));
    }
    let (top, mut product) = (integer(m, top, "comb")?, BigInt::one());
    for taken in 0..count {
        spend(m, LAP as u64 + words(&product) * (words(&top) + 2))?;
        product *= &top - taken;
        if !ordered {
            product /= divisor(taken);
        }
        at_most(product.bits(), MAX_BITS, "bits in a number")?;
    }
    m.integer(product)
}
