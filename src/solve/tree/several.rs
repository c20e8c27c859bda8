//! A subgame in which three or more players move, and which cannot be cut further.

use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Profile, Sequences, Tree};
use crate::search::Watch;

pub fn equilibrium(stage: &Tree, _: &Sequences, _: &Watch) -> Result<Profile> {
    Err(Error::Unsupported(format!(
        "{} players move in a subgame with hidden information, and such a subgame is solved only for two \
         (`audit` tests claims about any tree)",
        stage.players.len()
    )))
}
