//! `{"kind": "pirates", "count": 5, "coins": 100, "majority": "2/3", "ties": "random"}`, and the words of its rules.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Count, Word};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::Game;
use crate::kernel::game::pirates::{Majority, Pirates, Ties};
use crate::kernel::number::Number;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "kind")]
    _kind: Word,
    count: Count,
    coins: Count,
    /// A word, or a number that is bare or in a string.
    majority: Option<Box<RawValue>>,
    votes: Option<Vec<Count>>,
    merciful: Option<bool>,
    ties: Option<Word>,
    offer: Option<Vec<Count>>,
}

pub fn read(text: &str) -> Result<Game> {
    let fields: Fields = parse(text)?;
    let counts = |list: Vec<Count>| list.into_iter().map(|count| count.0).collect();
    let majority = match (fields.majority, fields.votes) {
        (None, None) => Majority::default(),
        (None, Some(votes)) => Majority::Votes(counts(votes)),
        (Some(raw), None) => parse::<String>(raw.get()).as_deref().unwrap_or(raw.get()).parse()?,
        (Some(_), Some(_)) => return Err(invalid!("\"majority\" and \"votes\" both say what passes: give one")),
    };
    let game = Pirates::new(fields.count.0, fields.coins.0)?
        .with_majority(majority)
        .merciful(fields.merciful.unwrap_or_default())
        .with_ties(fields.ties.map_or(Ok(Ties::default()), |word| word.0.parse())?);
    Ok(Pirates { offer: fields.offer.map(counts), ..game }.into())
}

/// Reads `strict`, `half`, or a share such as `2/3`, `0.75` or `60%`.
impl FromStr for Majority {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().to_lowercase();
        let (number, whole) = match word.as_str() {
            "strict" => return Ok(Self::Strict),
            "half" => return Ok(Self::Half),
            other => other.strip_suffix('%').map_or((other, 1), |percent| (percent.trim_end(), 100)),
        };
        let unknown = || invalid!("the majority {} is not strict, half or a share such as 2/3 or 60%", quote(text));
        let share = number.parse::<Number>().ok().and_then(|n| n.checked_div(&whole.into())).ok_or_else(unknown)?;
        require!(
            share.is_positive() && share <= Number::ONE,
            invalid!("the majority {} is not a share above 0 and at most 1, such as 2/3 or 60%", quote(text))
        );
        let (numer, denom) = share
            .as_small()
            .ok_or_else(|| Error::Limit(format!("the majority {} has more than 18 digits", quote(text)).into()))?;
        Ok(Self::AtLeast(numer.unsigned_abs(), denom.unsigned_abs()))
    }
}

/// Reads `senior`, `junior`, `random` or `cautious`.
impl FromStr for Ties {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        [Self::Senior, Self::Junior, Self::Random, Self::Cautious]
            .into_iter()
            .find(|ties| ties.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| invalid!("the tie rule {} is not senior, junior, random or cautious", quote(text)))
    }
}
