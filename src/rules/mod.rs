//! Games given by their rules: a start, and what happens in each state.
//!
//! Implement [`Rules`] and [`unfold`] it into a [`Game`], or write the rules in Starlark and read them as a [`RulesFile`].
//!
//! ```
//! use equiproof::rules::{Next, Rules, Setup, Unfolding, chance, choose, end, to, unfold};
//!
//! /// Roll a die, and keep it or roll again while rolls are left.
//! struct Reroll;
//!
//! impl Rules for Reroll {
//!     type State = u32;
//!
//!     fn setup(&self) -> Setup {
//!         Setup::new(1).title("Three rolls of a die")
//!     }
//!
//!     fn start(&self) -> equiproof::Result<Next<u32>> {
//!         Ok(to(3))
//!     }
//!
//!     fn step(&self, &left: &u32) -> equiproof::Result<Next<u32>> {
//!         let after = |pips| if left == 1 { end(pips) } else { choose(0, [("keep", end(pips)), ("roll", to(left - 1))]) };
//!         Ok(chance((1..=6).map(|pips| (1, after(pips)))))
//!     }
//! }
//!
//! let game = unfold(&Reroll, &Unfolding::default())?;
//! assert_eq!(equiproof::solve(game)?.answer().value.unwrap().to_string(), "14/3");
//! # Ok::<(), equiproof::Error>(())
//! ```

mod file;
mod flat;
mod graph;
mod next;
#[cfg(feature = "starlark")]
mod script;
mod setting;
mod setup;
mod shape;
mod trail;
mod tree;
mod value;

use std::fmt::Debug;
use std::hash::Hash;

pub use file::RulesFile;
pub use next::{Next, chance, choose, end, pay, to, together};
pub use setting::Setting;
pub use setup::{Setup, Unfolding};
pub use shape::{Amount, Payoffs};
pub use value::{Value, View};

use crate::kernel::error::Result;
use crate::kernel::game::Game;
pub use crate::kernel::game::states::Endless;

/// Cases of one `chance`, moves of one `choose`, or cells of one `together`.
const MAX_CASES: usize = 1_000_000;
/// Steps within steps, with no state between.
const MAX_NESTING: usize = 500;

/// A function that does what [`Rules::step`] does.
pub type Stepper<'a, S> = &'a mut dyn FnMut(&S) -> Result<Next<S>>;

/// The rules of a game. Equal states are one state, so play may return to where it has been.
pub trait Rules: Sync {
    /// All that matters for the rest of play. Every state is kept until unfolding ends, so a small type pays.
    type State: Clone + Eq + Hash + Debug + Send + Sync;

    /// The players, and what they want.
    fn setup(&self) -> Setup;

    /// How play begins.
    ///
    /// # Errors
    /// Any error ends the unfolding.
    fn start(&self) -> Result<Next<Self::State>>;

    /// What happens in a state. It must give the same each time.
    ///
    /// # Errors
    /// Any error ends the unfolding, which adds the state and a path to it.
    fn step(&self, state: &Self::State) -> Result<Next<Self::State>>;

    /// What answers and errors call a state.
    fn name(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }

    /// Calls `serve` until it returns `false`, each time with a function that takes one step.
    ///
    /// Override this where many steps can share a costly setting, such as an interpreter or its lock.
    fn session(&self, serve: &mut dyn FnMut(Stepper<'_, Self::State>) -> bool) {
        while serve(&mut |state| self.step(state)) {}
    }
}

/// Visits every state that play can reach, on all cores. The result does not depend on the number of threads.
///
/// It is a [`Game::States`], or a [`Game::Tree`] if any move says what its player [`knows`](Next::knows).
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
