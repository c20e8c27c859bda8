//! From rules to a graph, or to a tree if something is hidden.

mod batch;
pub(super) mod flat;
mod forms;
mod graph;
mod growing;
pub(super) mod known;
mod native;
mod room;
pub(super) mod trail;
mod tree;

use self::flat::Source;
use super::definition::Rules;
use super::setup::Unfolding;
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::request::search::Watch;

/// Visits every state that play can reach, on all cores. The result does not depend on the number of threads.
///
/// It is a [`Game::States`], or a [`Game::Tree`] if any move says what its player [`knows`](super::Next::knows).
///
/// # Errors
/// If the rules fail or misuse a word, a limit is passed, or the search is stopped. Of several errors, the one nearest
/// to the start is reported. Its [details](crate::Message::details) give the state and a path to it.
pub fn unfold<R: Rules>(rules: &R, options: &Unfolding) -> Result<Game> {
    from_source(&native::Native::new(rules), rules, options, &options.search.start())
}

/// `source` gives the same steps as `rules`, in the form that the search of a graph takes.
pub(super) fn from_source(
    source: &impl Source,
    rules: &impl Rules,
    options: &Unfolding,
    watch: &Watch,
) -> Result<Game> {
    let header = rules.setup().header()?;
    match graph::unfold(source, &header, options, watch)? {
        Some(states) => Ok(states.into()),
        None => tree::unfold(rules, &header, &rules.start()?, options, watch).map(Game::from),
    }
}
