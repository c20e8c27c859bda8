//! Python's functions of numbers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::tuple::UnpackTuple;
use starlark::values::{Heap, Value};

use super::numbers::{FLOAT, Fraction, integer, number, value_of};
use super::operators::{floor_divide, quotient, remainder};
use super::{context, standard};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{self, Number};

fn natural(value: Value, what: &str) -> Result<BigInt> {
    let natural = integer(value, what)?;
    require!(!natural.is_negative(), invalid!("{what} must not be negative, but is {natural}"));
    Ok(natural)
}

fn power(base: &Number, exponent: &BigInt) -> Result<Number> {
    let (numer, denom) = base.parts();
    let least_bits = BigInt::from(numer.bits().max(denom.bits()) - 1) * exponent.abs();
    require!(
        least_bits <= MAX_BITS.into(),
        Error::Limit(format!("the power is past the limit of {MAX_BITS} bits").into())
    );
    let [numer, denom] = [numer, denom].map(|part| Number::from(Pow::pow(&*part, exponent.magnitude())));
    if exponent.is_negative() { quotient(&denom, &numer) } else { quotient(&numer, &denom) }
}

/// The product of the `count` integers from `top` down, over `count!` unless they are `ordered`.
fn falling(top: &BigInt, count: &BigInt, ordered: bool) -> Result<Number> {
    let mut product = BigInt::one();
    for taken in 0..count.to_u64().unwrap_or(u64::MAX) {
        product = product * (top - taken) / if ordered { 1 } else { taken + 1 };
        at_most(product.bits(), MAX_BITS, "bits in a number")?;
    }
    Ok(product.into())
}

#[starlark_module]
pub fn arithmetic(builder: &mut GlobalsBuilder) {
    #[allow(non_snake_case)]
    fn Fraction<'v>(a: Value<'v>, b: Option<Value<'v>>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let above = a.unpack_str().map_or_else(|| number(a, "a numerator"), |text| text.trim().parse())?;
        let below = b.map_or(Ok(Number::ONE), |b| number(b, "a denominator"))?;
        Ok(value_of(quotient(&above, &below)?, heap)?)
    }

    fn float<'v>(#[starlark(args)] _any: UnpackTuple<Value<'v>>) -> starlark::Result<Value<'v>> {
        Err(invalid!("{FLOAT}").into())
    }

    fn int<'v>(x: Value<'v>, base: Option<Value<'v>>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        if let Some(Fraction(number)) = Fraction::from_value(x) {
            return Ok(value_of(if number.is_negative() { number.ceil() } else { number.floor() }, eval.heap())?);
        }
        match base {
            Some(base) => eval.eval_function(standard("int"), &[x, base], &[]),
            None if x.unpack_str().is_some() => eval.eval_function(standard("int"), &[x], &[]),
            None => Ok(value_of(number(x, "what `int` takes")?, eval.heap())?),
        }
    }

    fn abs<'v>(#[starlark(require = pos)] x: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(number(x, "what `abs` takes")?.abs(), heap)?)
    }

    fn floor<'v>(x: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(number(x, "what `floor` takes")?.floor(), heap)?)
    }

    fn ceil<'v>(x: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(number(x, "what `ceil` takes")?.ceil(), heap)?)
    }

    fn pow<'v>(
        base: Value<'v>,
        exp: Value<'v>,
        modulus: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        if let Some(modulus) = modulus {
            let (base, modulus) = (integer(base, "a base with a modulus")?, integer(modulus, "a modulus")?);
            require!(!modulus.is_zero(), invalid!("the modulus is 0"));
            return Ok(value_of(base.modpow(&natural(exp, "an exponent with a modulus")?, &modulus).into(), heap)?);
        }
        let exponent = integer(exp, "an exponent")?;
        require!(
            !exponent.is_negative() || context::get().fractions,
            invalid!("a negative power gives a float: write Fraction(1, pow(3, 2))")
        );
        Ok(value_of(power(&number(base, "a base")?, &exponent)?, heap)?)
    }

    fn divmod<'v>(a: Value<'v>, b: Value<'v>, heap: Heap<'v>) -> starlark::Result<(Value<'v>, Value<'v>)> {
        Ok((floor_divide(a, b, heap)?, remainder(a, b, heap)?))
    }

    fn gcd<'v>(#[starlark(args)] all: UnpackTuple<Value<'v>>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let mut common = BigInt::zero();
        for value in all {
            common = number::gcd(&common, &integer(value, "what `gcd` takes")?);
        }
        Ok(value_of(common.abs().into(), heap)?)
    }

    fn lcm<'v>(#[starlark(args)] all: UnpackTuple<Value<'v>>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let mut common = BigInt::one();
        for value in all {
            common = common.lcm(&integer(value, "what `lcm` takes")?);
            at_most(common.bits(), MAX_BITS, "bits in a number")?;
        }
        Ok(value_of(common.into(), heap)?)
    }

    fn isqrt<'v>(n: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        Ok(value_of(natural(n, "what `isqrt` takes")?.sqrt().into(), heap)?)
    }

    fn factorial<'v>(n: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let n = natural(n, "what `factorial` takes")?;
        Ok(value_of(falling(&n, &n, true)?, heap)?)
    }

    fn comb<'v>(n: Value<'v>, k: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let (n, k) = (natural(n, "what `comb` takes")?, natural(k, "what `comb` takes")?);
        Ok(value_of(if k > n { Number::ZERO } else { falling(&n, &(&n - &k).min(k), false)? }, heap)?)
    }
}
