//! The values in a JSON game, read from their own text so that nothing passes through a double.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::import::parameter;
use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;

/// A whole number that is not negative, however it is spelled: `1000`, `1e3`, `"1000"`.
#[derive(Debug, Clone, Copy)]
pub struct Count(pub u64);

/// A keyword, in lower case and with hyphens between its parts.
#[derive(Debug)]
pub struct Word(pub String);

/// The text of a number that is bare or in a string.
fn spelling(raw: &RawValue) -> Result<Cow<'_, str>> {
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

/// A number that is bare or in a string, or a formula in a string.
pub fn number(raw: &RawValue) -> Result<Number> {
    let word = spelling(raw)?;
    let explain =
        |cause| if matches!(cause, Error::Invalid(_)) { parameter::explain(&word).unwrap_or(cause) } else { cause };
    let formula = raw.get().starts_with('"').then(|| parameter::value(&word)).flatten();
    formula.unwrap_or_else(|| word.parse().map_err(explain))
}

/// The numbers of a list that is part of `text`. An error of serde's would keep only the words of their errors.
pub fn numbers(text: &str, list: &[&RawValue]) -> Result<Vec<Number>> {
    list.iter().map(|raw| number(raw).map_err(|cause| locate(text, offset_in(text, raw.get()), cause))).collect()
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = spelling(<&RawValue>::deserialize(deserializer)?);
        match word.and_then(|word| word.parse::<Number>()).map_err(D::Error::custom)? {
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
