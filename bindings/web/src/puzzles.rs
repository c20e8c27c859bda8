//! The puzzles, from their forms.

use equiproof::{
    Error, Format, Game, GreaterThan, OneLap, Parameter, Pirates, Reading, read_count, read_list, read_number,
    write_game,
};

use crate::failure::{Failure, Result};
use crate::fields::Fields;

/// Refuses a game that the last field has made invalid. The library's setters leave that to whoever uses the game.
fn valid<T: Clone + Into<Game>>(game: T, field: &str) -> Result<T> {
    write_game(&game.clone().into(), Format::Json).map(|_| game).map_err(|error| Failure::in_field(error, field))
}

/// Builds a game from two counts. The first is at fault if it fails even beside a `harmless` second.
fn of_counts<T>(fields: &Fields, names: [&str; 2], harmless: u64, new: fn(u64, u64) -> Result<T, Error>) -> Result<T> {
    let first = fields.required(names[0], read_count)?;
    new(first, harmless).map_err(|error| Failure::in_field(error, names[0]))?;
    fields.required(names[1], |second| new(first, read_count(second)?))
}

pub fn hagar(fields: &Fields, parameter: Option<&Parameter>) -> Result<Reading> {
    let gold = fields.required("gold", |gold| Reading::of_gold(gold, 1, parameter).map(|_| gold.to_owned()))?;
    let reading = fields.required("battalions", |count| Reading::of_gold(&gold, read_count(count)?, parameter))?;
    match parameter {
        Some(_) => Ok(reading),
        None => Ok(valid(reading.into_game(), "battalions")?.into()),
    }
}

pub fn pirates(fields: &Fields) -> Result<Game> {
    let game = of_counts(fields, ["count", "coins"], 1, Pirates::new)?
        .merciful(fields.is_set("merciful"))
        .with_ties(fields.optional("ties", str::parse)?.unwrap_or_default());
    let game = match fields.text("majority") {
        Some("votes") => {
            valid(game.with_votes(fields.required("votes", |text| read_list(text, read_count))?), "votes")?
        }
        Some("share") => game.with_majority(fields.required("share", str::parse)?),
        _ => game.with_majority(fields.optional("majority", str::parse)?.unwrap_or_default()),
    };
    Ok(match fields.optional("offer", |text| read_list(text, read_count))? {
        Some(offer) => valid(game.with_offer(offer), "offer")?.into(),
        None => game.into(),
    })
}

pub fn greater_than(fields: &Fields) -> Result<Game> {
    if fields.text("ask") == Some("one-lap") {
        let game = fields.required("players", |players| OneLap::new(read_count(players)?))?;
        let places = |text: &str| game.clone().with_digits(read_count(text)?.try_into().unwrap_or(usize::MAX));
        return Ok(fields.optional("digits", places)?.unwrap_or(game).into());
    }
    let game = of_counts(fields, ["n", "players"], 2, GreaterThan::new)?;
    if fields.text("ask") == Some("round") {
        // Each field is tried beside harmless values of those that follow it.
        game.clone().with_round([1], 1).map_err(|error| Failure::in_field(error, "n"))?;
        let secret = fields.required("secret", |text| {
            read_count(text).and_then(|secret| game.clone().with_round([secret], secret).map(|_| secret))
        })?;
        return Ok(fields.required("calls", |calls| game.with_round(read_list(calls, read_count)?, secret))?.into());
    }
    let game = valid(game, "n")?
        .with_goal(fields.optional("goal", str::parse)?.unwrap_or_default())
        .with_ties(fields.optional("ties", str::parse)?.unwrap_or_default());
    Ok(match fields.text("ask") {
        Some("fraction") => fields.required("fraction", |text| game.with_fraction(read_number(text)?))?.into(),
        _ => game.into(),
    })
}
