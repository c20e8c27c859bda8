//! Writers of games, a module for each format.

mod common;
mod csv;
mod efg;
mod gambit;
mod json;
mod lrs;
mod nfg;

use std::borrow::Cow;

use crate::import::Format;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::game::{Game, Rules};

/// A game as the text of a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Written {
    /// The file's whole text.
    pub text: String,
    /// A sentence for each thing that the format cannot hold. Payoffs and probabilities are never among them.
    pub losses: Vec<String>,
}

/// Writes a game as CSV, .nfg, .efg, lrsnash's text or JSON, with every number exact.
///
/// In a format for tables, a tree becomes its reduced strategic form. As .efg, a table becomes a tree in which
/// nobody sees another's move. A game on states is written as [its tree](crate::States::to_tree).
///
/// ```
/// use equiproof::{Format, ReadOptions, read_game, write_game};
///
/// let game = read_game("[[3, -1], [-2, 0.5]]", &ReadOptions::default())?;
/// assert_eq!(write_game(&game, Format::Lrs)?.text, "2 2\n\n3 -1\n-2 1/2\n\n-3 1\n2 -1/2\n");
/// # Ok::<(), equiproof::Error>(())
/// ```
///
/// # Errors
/// If the format has no place for this kind of game or this many players, or the result would be past a limit.
pub fn write_game(game: &Game, format: Format) -> Result<Written> {
    game.validate()?;
    if let Game::States(states) = game {
        return write_game(&states.tree_for("only tables and trees are written to a file")?.into(), format);
    }
    let mut losses = Vec::new();
    let text = match (format, game) {
        (Format::Json, _) => json::write(game)?,
        (Format::Efg, Game::Tree(tree)) => efg::write(tree, &mut losses),
        (Format::Efg, _) => efg::write(&efg::tree_of(&*table_of(game, &mut losses)?)?, &mut losses),
        (Format::Nfg, _) => nfg::write(&*table_of(game, &mut losses)?, &mut losses),
        (Format::Csv, _) => csv::write(of_two(&*table_of(game, &mut losses)?)?, &mut losses)?,
        (Format::Lrs, _) => lrs::write(of_two(&*table_of(game, &mut losses)?)?, &mut losses),
        _ => return Err(Error::Unsupported("games are written as nfg, efg, csv, json or lrs".into())),
    };
    losses.dedup();
    Ok(Written { text, losses })
}

fn table_of<'a>(game: &'a Game, losses: &mut Vec<String>) -> Result<Cow<'a, Table>> {
    match game {
        Game::Table(table) => Ok(Cow::Borrowed(table)),
        Game::Tree(tree) => {
            losses.push("This is the tree's reduced strategic form, which does not show the order of moves.".into());
            tree.strategic_form().map(Cow::Owned)
        }
        other => Err(Error::Unsupported(
            format!("this format holds tables or trees, and the game is {}", other.name()).into(),
        )),
    }
}

fn of_two(table: &Table) -> Result<&Table> {
    let players = table.shape.len();
    require!(
        players == 2,
        Error::Unsupported(
            format!("this format holds two players, and the game has {players}: write it as nfg or json").into()
        )
    );
    Ok(table)
}
