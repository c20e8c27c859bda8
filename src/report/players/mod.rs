//! Equilibria of games that do not have two players.

mod cast;
mod picture;
mod rational;
mod script;
mod table;

pub use rational::RationalEquilibrium;

const MOST_PLAYERS: usize = 12;
const MOST_ACTIONS: usize = 24;
