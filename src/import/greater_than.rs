//! The words in the rules of Greater Than.

use std::fmt::Display;
use std::str::FromStr;

use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::greater_than::{CallTies, Goal};

/// Reads `points` or `survive`.
impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        either("the goal", Self::Points, Self::Survive, text)
    }
}

/// Reads `low` or `high`.
impl FromStr for CallTies {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        either("the tie rule", Self::Low, Self::High, text)
    }
}

fn either<T: Display + Copy>(what: &str, first: T, second: T, text: &str) -> Result<T> {
    let named = [first, second].into_iter().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()));
    named.ok_or_else(|| invalid!("{what} {} is neither {first} nor {second}", quote(text)))
}
