//! All equilibria of a two-player table.

mod answer;
mod cases;
pub mod components;
mod list;
mod picture;
