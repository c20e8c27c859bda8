//! The questions about a table other than its mixed Nash equilibria.

use crate::kernel::error::{Error, Result};
use crate::kernel::game::Game;
use crate::kernel::game::table::Table;
use crate::kernel::proof::Proof;
use crate::question::{Concept, Question};
use crate::search::Watch;

pub fn prove(table: Table, question: &Question, _: &Watch) -> Result<Proof> {
    Err(does_not_apply(question, &table.into()))
}

/// The refusal of a question that is for another kind of game.
pub fn does_not_apply(question: &Question, game: &Game) -> Error {
    let (concept, name) = (question.concept(), game.name());
    Error::Unsupported(match (game, concept) {
        (_, Concept::SubgamePerfect | Concept::Sequential) => format!("{concept} is for game trees, not for {name}"),
        (Game::Tree(_), _) => {
            format!("{concept} is for payoff tables: add --strategic-form to ask it of this tree's table of plans")
        }
        (_, Concept::Nash) => format!("--strategic-form is for game trees, not for {name}"),
        _ => format!("{concept} is for payoff tables, not for {name}"),
    })
}
