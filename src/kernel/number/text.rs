//! The one grammar of numbers, all exact: `-3`, `2/7`, `0.1`, `5.`, `.5`, `1e-30`.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_traits::{One, Pow};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{Long, Number, Repr};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::{MAX_BITS, MAX_DIGITS, MAX_EXPONENT, at_most};
use crate::kernel::parameter::{Quotient, are_formulas_allowed};

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(integer) = text.parse::<i64>() {
            return Ok(integer.into());
        }
        let (negative, unsigned) = split_sign(text);
        let size = match unsigned.split_once('/') {
            None => decimal(unsigned, text)?,
            Some((numer, denom)) => integer(numer, text)?
                .checked_div(&integer(denom, text)?)
                .ok_or_else(|| invalid!("{} has a zero denominator", quote(text)))?,
        };
        size.check_size()?;
        Ok(if negative { -&size } else { size })
    }
}

impl Number {
    /// One limit for reading and for writing, so that whatever is read can be written, and the other way round.
    pub fn check_size(&self) -> Result<()> {
        match self.as_long() {
            None => Ok(()),
            Some(Long::Fraction(numer, denom)) => at_most(numer.bits().max(denom.bits()), MAX_BITS, "bits in a number"),
            Some(Long::Formula(formula)) => formula.check_size(),
        }
    }

    /// A proof spells its numbers out, without exponents, so that its length bounds their size.
    pub fn spelt_out(text: &str) -> Result<Self> {
        let number = text.parse()?;
        require!(!text.contains(['e', 'E']), invalid!("{} has an exponent, which a proof may not use", quote(text)));
        Ok(number)
    }

    /// The same, or a formula if the proof is about a game with a parameter.
    pub fn from_stored(text: &str) -> Result<Self> {
        match text.starts_with('[') && are_formulas_allowed() {
            true => Quotient::read(text).map(Self::from),
            false => Self::spelt_out(text),
        }
    }

    /// The text that [`Self::from_stored`] takes.
    pub fn stored(&self) -> String {
        self.as_formula().map_or_else(|| self.to_string(), Quotient::stored)
    }
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn not_a_number(text: &str) -> Error {
    invalid!("{} is not a number such as 3, -2/7, 0.1 or 1e-30", quote(text))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn integer(digits: &str, whole_text: &str) -> Result<Number> {
    require!(is_digits(digits), not_a_number(whole_text));
    at_most(digits.len(), MAX_DIGITS, "digits in a number")?;
    match digits.parse::<u64>() {
        Ok(word) => Ok(word.into()),
        Err(_) => digits.parse::<BigInt>().map(Number::from).map_err(|_| not_a_number(whole_text)),
    }
}

fn decimal(unsigned: &str, whole_text: &str) -> Result<Number> {
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (units, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = integer(&[units, places].concat(), whole_text)?;
    let (shrinks, exponent) = split_sign(exponent);
    require!(is_digits(exponent), not_a_number(whole_text));
    let exponent = exponent.parse().ok().filter(|&size| size <= MAX_EXPONENT).ok_or_else(|| {
        Error::Limit(format!("the exponent of {} is past the limit of {MAX_EXPONENT}", quote(whole_text)).into())
    })?;
    let (up, down) = if shrinks { (0, places.len() + exponent) } else { (exponent, places.len()) };
    (&digits * &power_of_ten(up)).checked_div(&power_of_ten(down)).ok_or_else(|| not_a_number(whole_text))
}

fn power_of_ten(exponent: usize) -> Number {
    match u32::try_from(exponent).ok().and_then(|exponent| 10_u64.checked_pow(exponent)) {
        Some(word) => word.into(),
        None => Pow::pow(BigInt::from(10), exponent).into(),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(numer, denom) if denom.get() == 1 => write!(out, "{numer}"),
            Repr::Small(numer, denom) => write!(out, "{numer}/{denom}"),
            Repr::Big(long) => match &**long {
                Long::Fraction(numer, denom) if denom.is_one() => write!(out, "{numer}"),
                Long::Fraction(numer, denom) => write!(out, "{numer}/{denom}"),
                Long::Formula(formula) => fmt::Display::fmt(formula, out),
            },
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check_size().map_err(ser::Error::custom)?;
        if self.is_formula() { serializer.serialize_str(&self.stored()) } else { serializer.collect_str(self) }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NumberInProof)
    }
}

struct NumberInProof;

impl de::Visitor<'_> for NumberInProof {
    type Value = Number;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a number in a string, such as \"48/17\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Number, E> {
        Number::from_stored(text).map_err(E::custom)
    }
}
