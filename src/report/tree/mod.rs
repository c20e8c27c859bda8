//! Game trees, told in the user's own labels.

mod bayes;
mod equilibrium;
mod family;
pub(super) mod game;
mod induction;
mod layout;
mod list;
pub mod named;
mod nash_list;
mod outline;
mod perfect_list;
pub(super) mod picture;
mod plans;
mod responses;
pub(super) mod rows;
pub mod solved;
pub(super) mod strategic_form;
