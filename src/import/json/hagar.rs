//! `{"kind": "hagar", "gold": [1, 3, 4, 8], "battalions": 2}`

use serde::Deserialize;

use super::parsing::parse;
use super::values::{Count, Exact, Word};
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::hagar::Hagar;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "kind")]
    _kind: Word,
    gold: Vec<Exact>,
    battalions: Option<Count>,
}

pub fn read(text: &str) -> Result<Game> {
    let fields: Fields = parse(text)?;
    let game = Hagar::from_gold(fields.gold.into_iter().map(|gold| gold.0).collect())?;
    Ok(game.with_battalions(fields.battalions.map_or(1, |count| count.0)).into())
}
