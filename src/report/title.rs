//! What a proof is about, for the line on which `check` gives its verdict.

use super::derivation::report_of;
use super::description::{greater_than_rules, hagar_rules, impartial_rules, pirate_rules, states_rules};
use super::printable::printable;
use super::sections::Report;
use crate::kernel::error::quote;
use crate::kernel::game::Game;
use crate::kernel::verified::Verified;

impl Verified {
    /// What the proof is about, in a few words, with each rule that is not the default.
    ///
    /// The game's own title is quoted, so that it cannot pass for our words.
    pub fn title(&self) -> String {
        let (own_title, rules) = heading(&self.game());
        let title = match own_title.as_str() {
            "" => report_of(self).title(),
            own => report_of(self).title().replacen(own, &quote(own), 1),
        };
        printable(&(title + &rules)).into_owned()
    }
}

/// The game's own title, and the rules that are not the default.
fn heading(game: &Game) -> (String, String) {
    let (own_title, rules) = match game {
        Game::Hagar(game) => ("", hagar_rules(game)),
        Game::Pirates(game) => ("", pirate_rules(game)),
        Game::GreaterThan(game) => ("", greater_than_rules(game)),
        Game::OneLap(_) => ("", String::new()),
        Game::Repeated(game) => (game.table.title.trim(), String::new()),
        Game::Parametric(game) => return heading(&game.family.clone().into()),
        Game::Table(table) => (table.title.trim(), String::new()),
        Game::Tree(tree) if tree.chance_rounded => {
            (tree.title.trim(), " (rounded chances taken for simple fractions)".into())
        }
        Game::Tree(tree) => (tree.title.trim(), String::new()),
        Game::States(game) => (game.header.title.trim(), states_rules(game)),
        Game::Impartial(game) => (game.heading.title.trim(), impartial_rules(&game.heading, None)),
        Game::Octal(game) => (game.heading.title.trim(), impartial_rules(&game.heading, Some(&game.code))),
    };
    (own_title.into(), rules)
}
