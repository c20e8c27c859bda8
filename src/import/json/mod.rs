//! Games in JSON: an object whose `kind` says what its other fields are.

mod greater_than;
mod hagar;
mod parsing;
mod pirates;
mod players;
mod table;
mod tree;
mod values;
mod wording;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use parsing::{parse, placed};
pub use values::Word;
pub use wording::wording;

use super::parameter;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::{Game, Rules};

#[derive(Deserialize)]
struct Header {
    kind: Option<Word>,
    evidence: Option<IgnoredAny>,
}

pub fn read(text: &str) -> Result<Game> {
    require!(
        !["//", "/*", "#"].iter().any(|mark| text.trim_start().starts_with(mark)),
        invalid!("the text starts with a comment, which JSON does not allow: remove it")
    );
    require!(
        text.trim_start().starts_with('{'),
        invalid!("a game in JSON is an object such as {{\"kind\": \"hagar\", \"gold\": [1, 3, 4, 8]}}")
    );
    let header: Header = parse(text)?;
    require!(header.evidence.is_none(), invalid!("this is a proof, not a game: give it to `check` or `explain`"));
    const KINDS: &str = "hagar, pirates, greater-than, matrix, bimatrix, table or tree";
    let Word(kind) = header.kind.ok_or_else(|| invalid!("the game has no \"kind\": it is one of {KINDS}"))?;
    let game = match kind.as_str() {
        "hagar" => hagar::read(text),
        "pirates" => pirates::read(text),
        "greater-than" => greater_than::read(text),
        "matrix" | "bimatrix" => table::read(text),
        "table" => players::read(text).map_or_else(|| table::read(text), |table| table.map(Game::from)),
        "tree" => tree::read(text),
        _ => Err(Error::Unsupported(format!("the kind {} is none of {KINDS}", quote(&kind)).into())),
    }?;
    // Gold and chances are judged on the whole range, which also says where they fail.
    let is_judged_later = parameter::is_named() && matches!(game, Game::Hagar(_) | Game::Tree(_));
    if is_judged_later { Ok(game) } else { game.validate().map(|()| game) }
}
