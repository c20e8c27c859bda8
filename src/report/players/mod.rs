//! Equilibria of games that do not have two players.

pub(super) mod cast;
mod enclosed;
mod list;
pub(super) mod picture;
mod rational;
mod reasons;
mod script;
mod table;

pub use rational::RationalEquilibrium;

const MOST_PLAYERS: usize = 12;
const MOST_ACTIONS: usize = 24;
