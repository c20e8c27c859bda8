//! `{"kind": "hagar", "gold": [1, 3, 4, 8], "battalions": 2}`

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Count, Word, numbers};
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::hagar::Hagar;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(rename = "kind")]
    _kind: Word,
    #[serde(borrow)]
    gold: Vec<&'a RawValue>,
    battalions: Option<Count>,
}

pub fn read(text: &str) -> Result<Game> {
    let fields: Fields = parse(text)?;
    Ok(Hagar { gold: numbers(text, &fields.gold)?, battalions: fields.battalions.map_or(1, |count| count.0) }.into())
}
