//! From rules to a graph, or to a tree if something is hidden.

mod batch;
pub(super) mod flat;
mod forms;
pub(super) mod graph;
mod growing;
pub(super) mod known;
mod native;
mod room;
pub(super) mod trail;
pub(super) mod tree;

use super::definition::Rules;
use super::setup::Unfolding;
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
    let (header, watch) = (rules.setup().header()?, options.search.start());
    match graph::unfold(&native::Native::new(rules), &header, options, &watch)? {
        Some(searched) => Ok(searched.game.into()),
        None => tree::unfold(rules, &header, &rules.start()?, options, &watch).map(Game::from),
    }
}
