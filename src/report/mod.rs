//! What a verified proof says, for people.
//!
//! Each argument implements [`Report`], and so fills a [`Page`] from what the checker established. The renderers only
//! lay it out. Nothing here solves a game.

pub mod all_equilibria;
mod bars;
mod bayesian;
pub mod cast;
mod concepts;
pub mod decimal;
mod derivation;
mod description;
mod diagram;
mod digits;
pub mod enclosed;
mod greater_than;
mod grid;
mod hagar;
mod impartial;
mod json;
mod labels;
mod line;
pub mod mixes;
mod naming;
mod page;
pub mod parametric;
mod picture;
mod pirates;
pub mod players;
mod plot;
mod printable;
pub mod render;
mod repeated;
mod sections;
pub mod states;
mod style;
pub mod table;
mod text;
mod title;
pub mod tree;
mod unknowns;
mod unverified;
mod wording;

pub use all_equilibria::components::Component;
pub(crate) use derivation::{Provers, derivation, report_of, summary};
pub(crate) use json::json_line;
pub(crate) use page::Page;
pub(crate) use picture::Picture;
pub use printable::printable;
pub(crate) use sections::Report;
pub(crate) use states::values::ByName;
pub use style::Style;
pub(crate) use wording::{count_of, join_and, short_list};
