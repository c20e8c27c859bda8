//! A stored proof beside the user's own game, whose title and description then stand in every report.

use crate::kernel::error::Result;
use crate::kernel::game::impartial::{Impartial, Octal};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::repeated::Repeated;
use crate::kernel::game::states::States;
use crate::kernel::game::{Game, GameMut};
use crate::kernel::proof::Proof;
use crate::kernel::verified::{Verified, check};

impl Proof {
    /// Verifies a proof, and [that it is about your game](Verified::confirm_game). No check reads a title or a
    /// description, so the proof's own could say anything. They give way to your game's.
    ///
    /// # Errors
    /// As for [`check`] and [`Verified::confirm_game`].
    pub fn check_about(mut self, game: &Game) -> Result<Verified> {
        if self.games_mut().is_none() {
            self = Self::from_json(&self.to_json()?)?;
        }
        if let Some((own, tree)) = self.games_mut() {
            let [title, description] = words_of(game);
            let title_of_tree =
                if let Game::States(game) = game { game.header.title_of_tree(None) } else { title.into() };
            let is_of_tree = tree.is_some() || matches!(own, GameMut::Tree(_));
            tree.into_iter().for_each(|tree| tree.title.clone_from(&title_of_tree));
            reword(own, [if is_of_tree { &title_of_tree } else { title }, description]);
        }
        let verified = check(&self)?;
        verified.confirm_game(game).map(|()| verified)
    }
}

/// The title and the description.
fn words_of(game: &Game) -> [&str; 2] {
    match game {
        Game::Table(table)
        | Game::Repeated(Repeated { table, .. })
        | Game::Parametric(Parametric {
            family: Family::Table(table) | Family::Repeated(Repeated { table, .. }),
            ..
        }) => [&table.title, ""],
        Game::Tree(tree) | Game::Parametric(Parametric { family: Family::Tree(tree), .. }) => [&tree.title, ""],
        Game::States(game) | Game::Parametric(Parametric { family: Family::States(game), .. }) => {
            [&game.header.title, &game.header.description]
        }
        Game::Impartial(Impartial { heading, .. }) | Game::Octal(Octal { heading, .. }) => {
            [&heading.title, &heading.description]
        }
        _ => ["", ""],
    }
}

fn reword(game: GameMut<'_>, words: [&str; 2]) {
    let [title, description] = words.map(String::from);
    match game {
        GameMut::Hagar(_) | GameMut::Pirates(_) | GameMut::GreaterThan(_) | GameMut::OneLap(_) => {}
        GameMut::Table(table) | GameMut::Repeated(Repeated { table, .. }) => table.title = title,
        GameMut::Tree(tree) => tree.title = title,
        GameMut::States(States { header, .. }) => (header.title, header.description) = (title, description),
        GameMut::Impartial(Impartial { heading, .. }) | GameMut::Octal(Octal { heading, .. }) => {
            (heading.title, heading.description) = (title, description);
        }
        GameMut::Parametric(Parametric { family, .. }) => match family {
            Family::Hagar(_) => {}
            Family::Table(game) => reword(game.into(), words),
            Family::Tree(game) => reword(game.into(), words),
            Family::States(game) => reword(game.into(), words),
            Family::Repeated(game) => reword(game.into(), words),
        },
    }
}
