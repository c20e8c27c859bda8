//! The questions about a table other than its mixed Nash equilibria.

mod commitment;
mod correlated;
mod cover;
pub mod dominance;
mod maximin;
pub mod payoffs;
mod pearce;
pub mod pure;

use crate::kernel::error::{Error, Result};
use crate::kernel::game::Game;
use crate::kernel::game::table::Table;
use crate::kernel::message::say;
use crate::kernel::proof::Proof;
use crate::request::hints::STRATEGIC_FORM;
use crate::request::question::{Concept, Question};
use crate::request::search::Watch;

pub fn prove(table: Table, question: &Question, watch: &Watch) -> Result<Proof> {
    match question {
        Question::PureEquilibria => Ok(pure::prove(table)),
        Question::Dominance => dominance::prove(table, false, watch),
        Question::WeakDominance => dominance::prove(table, true, watch),
        Question::Maximin => maximin::prove(table, watch),
        Question::Correlated { weights } => correlated::prove(table, false, weights.as_deref(), watch),
        Question::CoarseCorrelated { weights } => correlated::prove(table, true, weights.as_deref(), watch),
        Question::Commitment { leader } => commitment::prove(table, *leader, watch),
        _ => Err(does_not_apply(question, &table.into())),
    }
}

/// Why a game on states must be a tree for this question.
pub fn needs_tree(question: &Question) -> String {
    match question {
        Question::AllEquilibria | Question::AllSubgamePerfect => {
            "all equilibria are listed only for tables and trees".into()
        }
        Question::StrategicForm(_) => "only a tree has a strategic form".into(),
        Question::Sequential => "sequential is for game trees".into(),
        _ => format!("{} is for payoff tables, and for a tree's table of plans", question.concept()),
    }
}

/// The refusal of a question that is for another kind of game.
pub fn does_not_apply(question: &Question, game: &Game) -> Error {
    let (concept, name) = (question.concept(), game.name());
    Error::Unsupported(match (game, concept) {
        (_, Concept::SubgamePerfect | Concept::Sequential) => {
            format!("{concept} is for game trees, not for {name}").into()
        }
        (Game::Tree(_), _) => {
            say![
                format!("{concept} is for payoff tables: add "),
                STRATEGIC_FORM,
                " to ask it of this tree's table of plans"
            ]
        }
        (_, Concept::Nash) => say![STRATEGIC_FORM, format!(" is for game trees, not for {name}")],
        _ => format!("{concept} is for payoff tables, not for {name}").into(),
    })
}
