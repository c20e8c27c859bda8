//! The values in a JSON game, read from their own text so that nothing passes through a double.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;

/// A number, bare or in a string: `0.1`, `"2/7"`.
#[derive(Debug)]
pub struct Exact(pub Number);

/// A whole number that is not negative, however it is spelled: `1000`, `1e3`, `"1000"`.
#[derive(Debug, Clone, Copy)]
pub struct Count(pub u64);

/// A keyword, in lower case and with hyphens between its parts.
#[derive(Debug)]
pub struct Word(pub String);

/// The text of a number that is bare or in a string.
pub fn spelling(raw: &RawValue) -> Result<Cow<'_, str>> {
    let raw = raw.get();
    if !raw.starts_with('"') || !raw.contains('\\') {
        return Ok(raw.trim_matches('"').trim().into());
    }
    let word: String = super::parsing::parse(raw)?;
    // The limit on exponents is applied to the file's own text, where escapes would hide them.
    let exponent = word.find(['e', 'E']).and_then(|at| word.get(at.saturating_sub(1)..));
    require!(exponent.is_none_or(|it| raw.contains(it)), invalid!("{} has escapes in its exponent", quote(&word)));
    Ok(word.trim().to_owned().into())
}

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        spelling(raw).and_then(|word| word.parse()).map(Self).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Exact::deserialize(deserializer)?.0 {
            number if number.is_negative() || number != number.floor() => {
                Err(D::Error::custom(format!("{number} is not a count: it must be whole and not negative")))
            }
            number => match number.as_small() {
                Some((count, _)) => Ok(Self(count.unsigned_abs())),
                None => Err(D::Error::custom("a count is far past every limit")),
            },
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(String::deserialize(deserializer)?.trim().to_lowercase().replace(['_', ' '], "-")))
    }
}
