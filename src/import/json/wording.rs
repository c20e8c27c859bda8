//! serde_json's errors, worded the same whichever of its features are on.
//!
//! The feature `starlark` turns on its `arbitrary_precision`. That changes only how a number of no known type is
//! parsed. Our readers name every type, so they meet it only in the error about a number that stands where none
//! belongs.

use serde::de::{Error, Unexpected};

/// The message that serde_json gives without `arbitrary_precision`, for its `message` about `text`.
/// Rust's types of integer are put in plain words.
pub fn wording(message: &str, text: &str) -> String {
    let message = reworded(message, text).unwrap_or_else(|| message.into());
    let plain =
        |message: String, kind| message.replace(&format!("expected {kind} at line"), "expected a whole number at line");
    ["usize", "u64", "u32"].into_iter().fold(message, plain)
}

fn reworded(message: &str, text: &str) -> Option<String> {
    let (opening, rest) = message.split_once("invalid type: number, expected ")?;
    let (expected, place) = rest.rsplit_once(" at line ")?;
    let (line, column) = place.split_once(" column ")?;
    let before = text.split('\n').nth(line.parse::<usize>().ok()?.checked_sub(1)?)?.get(..column.parse().ok()?)?;
    let number: f64 = before.rsplit(|letter: char| !"0123456789+-.eE".contains(letter)).next()?.parse().ok()?;
    let cause = match number.is_finite() {
        true => serde_json::Error::invalid_type(Unexpected::Float(number), &expected).to_string(),
        false => "number out of range".into(),
    };
    Some(format!("{opening}{cause} at line {place}"))
}
