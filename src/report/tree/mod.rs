//! Game trees, told in the user's own labels.

mod bayes;
mod equations;
mod equilibrium;
mod family;
pub mod game;
mod indifference;
mod induction;
mod list;
pub mod named;
mod nash_list;
mod outline;
mod perfect_list;
pub mod picture;
mod plans;
pub mod responses;
pub mod rows;
pub mod solved;
pub(super) mod strategic_form;
mod ties;
