//! From rules to a graph, or to a tree if something is hidden.

use super::definition::Rules;
use super::setup::Unfolding;
use super::{graph, tree};
use crate::kernel::error::Result;
use crate::kernel::game::Game;

/// Visits every state that play can reach, on all cores. The result does not depend on the number of threads.
///
/// It is a [`Game::States`], or a [`Game::Tree`] if any move says what its player [`knows`](super::Next::knows).
///
/// # Errors
/// If the rules fail or misuse a word, a limit is passed, or the search is stopped. Of several errors, the one nearest
/// to the start is reported. Its [details](crate::Message::details) give the state and a path to it.
pub fn unfold<R: Rules>(rules: &R, options: &Unfolding) -> Result<Game> {
    let (header, start, watch) = (rules.setup().header()?, rules.start()?, options.search.start());
    match graph::unfold(rules, &header, &start, options, &watch)? {
        Some(states) => Ok(states.into()),
        None => tree::unfold(rules, &header, &start, options, &watch).map(Game::from),
    }
}
