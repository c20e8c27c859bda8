//! The games and their rules.

pub mod greater_than;
pub mod hagar;
pub mod mixing;
pub mod pirates;
pub mod states;
pub mod table;
pub mod tree;

use std::fmt::Display;

use num_rational::BigRational;

use super::error::{Result, invalid, quote};
use super::number::Number;
use greater_than::{GreaterThan, OneLap};
use hagar::Hagar;
use pirates::Pirates;
use states::States;
use table::Table;
use tree::Tree;

/// What every kind of game can say about itself.
pub trait Rules: Clone + Into<Game> {
    /// Refuses a game that makes no sense or is past a limit. All other code may rely on this.
    fn validate(&self) -> Result<()>;

    /// How this game of a proof differs from the user's, if it does. Both are valid.
    fn difference(&self, users: &Self) -> Option<String>;
}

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

            fn difference(&self, users: &Self) -> Option<String> {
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
}

/// Words one difference between a proof's game and the user's, if there is one.
pub fn differ<T: PartialEq + Display>(what: impl Display, proved: T, users: T) -> Option<String> {
    (proved != users).then(|| format!("{what} is {proved} in the proof, but {users} in the given game"))
}

/// A report prints the proof's names, so each must be the user's. A proof may give the number of one that has none.
///
/// It may also leave a name out, and the report then prints `number`. That must not pass for another of the `count`
/// names, as it would if bids were called 0, 1 and 2.
pub fn differ_in_name(
    what: impl Display,
    (number, count): (usize, usize),
    proved: &str,
    users: &str,
) -> Option<String> {
    let in_name =
        users.trim_end().rsplit(|letter: char| !letter.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    let may_be_left_out = in_name.is_none_or(|other| other == number || !(1..=count).contains(&other));
    let agrees =
        proved == users || (proved.is_empty() && may_be_left_out) || (users.is_empty() && proved == number.to_string());
    let told = |name: &str| if name.is_empty() { "has no name".into() } else { format!("is {}", quote(name)) };
    let given = if proved.is_empty() || users.is_empty() { told(users) } else { quote(users) };
    (!agrees).then(|| format!("{what} {} in the proof, but {given} in the given game", told(proved)))
}

/// Takes in a number from the public API.
pub fn exact(value: impl Into<BigRational>) -> Result<Number> {
    Number::from_rational(value.into()).ok_or_else(|| invalid!("a number has a zero denominator"))
}
