//! What all kinds of game share: validation, and comparison with the user's game.

use std::fmt::Display;

use num_rational::BigRational;

use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::number::Number;

/// What every kind of game can say about itself.
pub trait Rules: Clone {
    /// Refuses a game that makes no sense or is past a limit. All other code may rely on this.
    fn validate(&self) -> Result<()>;

    /// How this game of a proof differs from the user's, if it does. Both are valid.
    fn difference(&self, users: &Self) -> Option<Difference>;
}

/// One way in which two games differ.
#[derive(Debug, thiserror::Error)]
#[error("{first} in the proof, but {second} in the given game")]
pub struct Difference {
    /// Such as "the gold of castle 2 is 3", of the first game.
    pub first: String,
    /// Such as "4", of the second.
    pub second: String,
}

/// One difference between a proof's game and the user's, if there is one.
pub fn differ<T: PartialEq + Display>(what: impl Display, proved: T, users: T) -> Option<Difference> {
    (proved != users).then(|| Difference { first: format!("{what} is {proved}"), second: users.to_string() })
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
) -> Option<Difference> {
    let in_name =
        users.trim_end().rsplit(|letter: char| !letter.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    let may_be_left_out = in_name.is_none_or(|other| other == number || !(1..=count).contains(&other));
    let agrees =
        proved == users || (proved.is_empty() && may_be_left_out) || (users.is_empty() && proved == number.to_string());
    let told = |name: &str| if name.is_empty() { "has no name".into() } else { format!("is {}", quote(name)) };
    let given = if proved.is_empty() || users.is_empty() { told(users) } else { quote(users) };
    (!agrees).then(|| Difference { first: format!("{what} {}", told(proved)), second: given })
}

/// Takes in a number from the public API.
pub fn exact(value: impl Into<BigRational>) -> Result<Number> {
    Number::from_rational(value.into()).ok_or_else(|| invalid!("a number has a zero denominator"))
}
