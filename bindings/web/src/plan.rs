//! A table that is repeated for ever, with the plan that the page's menus give.

use equiproof::{Error, Game, Reading, read_count, read_list};

use crate::failure::{Failure, Result};
use crate::fields::Fields;

/// A menu of more cells would be of no use, and slow.
const MOST_CELLS: usize = 900;

/// The names of each player's strategies, if the game is a table whose cells can be offered. A name may be blank.
pub fn strategies(game: &Game) -> Option<Vec<Vec<&str>>> {
    let Game::Table(table) = game else { return None };
    let names = |(player, &count)| (0..count).map(|own| table.strategy_name(player, own).unwrap_or_default()).collect();
    (table.shape().iter().product::<usize>() <= MOST_CELLS)
        .then(|| table.shape().iter().enumerate().map(names).collect())
}

pub fn repeated(reading: &Reading, fields: &Fields) -> Result<Reading> {
    let cell = |name, request| match reading.game() {
        Game::Table(_) if strategies(reading.game()).is_none() => {
            Err(Error::Limit(format!("the page repeats a table of up to {MOST_CELLS} cells. Use the command").into())
                .into())
        }
        Game::Table(table) => fields.awaited(name, request, |text| cell_in(table.shape(), text)),
        // The library says why this game cannot be repeated.
        _ => Ok(Vec::new()),
    };
    let sustain = cell("sustain", "choose the cell that the players agree on")?;
    let punish = cell("punish", "choose the cell that follows a deviation")?;
    let rounds = fields.optional("rounds", read_count)?;
    reading.clone().sustaining_at(&sustain, &punish, rounds).map_err(Failure::of_request)
}

/// A menu gives positions from 0, since labels may be alike, or be numbers themselves.
fn cell_in(shape: &[usize], text: &str) -> Result<Vec<usize>, Error> {
    let cell = read_list(text, |own| Ok(read_count(own)?.try_into().unwrap_or(usize::MAX)))?;
    let fits = cell.len() == shape.len() && cell.iter().zip(shape).all(|(own, count)| own < count);
    fits.then_some(cell).ok_or_else(|| Error::Invalid("the table no longer has that cell: choose another".into()))
}
