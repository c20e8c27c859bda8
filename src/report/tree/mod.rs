//! Game trees, told in the user's own labels.

mod bayes;
mod equilibrium;
mod family;
pub(super) mod game;
mod induction;
mod layout;
mod list;
mod nash_list;
mod outline;
mod perfect_list;
pub(super) mod picture;
mod plans;
mod responses;
mod rows;
mod script;
mod strategic_form;
mod view;

pub(super) use strategic_form::Framed;
pub use view::View;

const MOST_PLAYERS: usize = 6;
const MOST_SETS: usize = 20;
const MOST_ACTIONS: usize = 8;
