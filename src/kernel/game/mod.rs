//! The games and their rules.

pub mod greater_than;
pub mod hagar;
pub mod impartial;
pub mod mixing;
pub mod parametric;
pub mod pirates;
pub mod repeated;
mod rules;
pub mod states;
pub mod table;
pub mod tree;

pub use rules::{Difference, Rules, exact};

use super::error::Result;
use greater_than::{GreaterThan, OneLap};
use hagar::Hagar;
use impartial::{Impartial, Octal};
use parametric::Parametric;
use pirates::Pirates;
use repeated::Repeated;
use rules::differ;
use states::States;
use table::Table;
use tree::Tree;

macro_rules! games {
    ($($kind:ident: $name:literal,)*) => {
        /// Any game that this crate knows, with the question that is asked about it.
        #[derive(Debug, Clone)]
        #[non_exhaustive]
        pub enum Game {
            $(#[doc = concat!("This is ", $name, ".")] $kind($kind),)*
        }

        $(impl From<$kind> for Game {
            fn from(game: $kind) -> Self {
                Self::$kind(game)
            }
        })*

        /// The same, borrowed from a proof.
        #[allow(dead_code, reason = "a puzzle has nothing to change")]
        pub enum GameMut<'a> {
            $($kind(&'a mut $kind),)*
        }

        $(impl<'a> From<&'a mut $kind> for GameMut<'a> {
            fn from(game: &'a mut $kind) -> Self {
                Self::$kind(game)
            }
        })*

        impl Game {
            pub(crate) fn name(&self) -> &'static str {
                match self {
                    $(Self::$kind(_) => $name,)*
                }
            }
        }

        impl Rules for Game {
            fn validate(&self) -> Result<()> {
                match self {
                    $(Self::$kind(game) => game.validate(),)*
                }
            }

            fn difference(&self, users: &Self) -> Option<Difference> {
                match (self, users) {
                    $((Self::$kind(proved), Self::$kind(users)) => proved.difference(users),)*
                    _ => differ("the game", self.name(), users.name()),
                }
            }
        }
    };
}

games! {
    Hagar: "Hagar's raid",
    Pirates: "the pirates' split",
    GreaterThan: "the Greater Than game",
    OneLap: "the one-lap estimate of Greater Than",
    Table: "a payoff table",
    Tree: "a game tree",
    States: "a game on states",
    Impartial: "an impartial game",
    Octal: "an octal game",
    Repeated: "a repeated table",
    Parametric: "a game with a parameter",
}
