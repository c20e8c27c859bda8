//! The questions about a table other than its mixed Nash equilibria.

mod commitment;
mod correlated;
mod cover;
pub mod dominance;
mod maximin;
mod pearce;
mod pure;
mod region;

use std::borrow::Cow;

use crate::kernel::error::{Error, Result};
use crate::kernel::game::Game;
use crate::kernel::game::table::{Table, View};
use crate::kernel::number::Number;
use crate::kernel::proof::Proof;
use crate::question::{Concept, Question};
use crate::search::Watch;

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

/// The most that the player can get against each profile of the others.
fn best_payoffs(view: &View) -> Vec<Number> {
    let best = |profile| (0..view.strategies).map(|own| view.payoff(own, profile)).max().map(Cow::into_owned);
    (0..view.profiles).filter_map(best).collect()
}

fn sum(terms: impl IntoIterator<Item = Number>) -> Number {
    terms.into_iter().fold(Number::ZERO, |sum, term| &sum + &term)
}

/// The mean of `payoff` under these probabilities.
fn expected<'a>(probabilities: &[Number], payoff: impl Fn(usize) -> Cow<'a, Number>) -> Number {
    let played = probabilities.iter().enumerate().filter(|(_, probability)| !probability.is_zero());
    sum(played.map(|(index, probability)| probability * &payoff(index)))
}

/// The failure of a linear program that has an optimum in theory.
fn no_optimum() -> Error {
    Error::NoAnswer("a linear program that must have an optimum gave none".into())
}
