//! What a game must say about itself to be unfolded.

use std::fmt::Debug;
use std::hash::Hash;

use super::next::Next;
use super::setup::Setup;
use crate::kernel::error::Result;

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

    /// Further states to solve, though play may not reach them. A game with hidden information can have none.
    fn also(&self) -> Vec<Self::State> {
        Vec::new()
    }

    /// What answers and errors call a state.
    fn name(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }

    /// Whether any state so far has held a [`Formula`](crate::Formula). Two such states may be one at some point, so
    /// the chance of a state is then refused.
    fn has_formulas_in_states(&self) -> bool {
        false
    }

    /// Calls `serve` until it returns `false`, each time with a function that takes one step.
    ///
    /// Override this where many steps can share a costly setting, such as an interpreter or its lock.
    fn session(&self, serve: &mut dyn FnMut(Stepper<'_, Self::State>) -> bool) {
        while serve(&mut |state| self.step(state)) {}
    }
}
