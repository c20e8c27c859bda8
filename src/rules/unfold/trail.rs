//! Says where in a game an error arose.

use crate::kernel::error::Error;

/// The states shown from the beginning of a long path, and from its end.
const SHOWN: (usize, usize) = (3, 5);

/// Adds a line to the message.
pub fn detail(error: Error, line: &str) -> Error {
    error.with(|message| message.details_mut().push(line.into()))
}

pub fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// Two moves that were made at once.
pub fn at_once(row: &str, column: &str) -> String {
    format!("{row} and {column}")
}

/// Adds the last of so many states, and the way from the start to it. `stop` gives the moves to a state, and its name.
pub fn along(error: Error, count: usize, stop: impl Fn(usize) -> (Vec<String>, String)) -> Error {
    let skipped = SHOWN.0..count.saturating_sub(SHOWN.1);
    let (mut way, mut last) = (String::from("start"), None);
    for index in (0..count).filter(|index| !skipped.contains(index)) {
        if index == skipped.end && !skipped.is_empty() {
            way += &format!(" -> … {} more …", skipped.len());
        }
        let (moves, name) = stop(index);
        if !moves.is_empty() {
            way += &format!(" [{}]", shorten(&moves.join(", "), 40));
        }
        way += &format!(" -> {}", shorten(&name, 60));
        last = Some(name);
    }
    let Some(last) = last else { return error };
    detail(detail(error, &format!("in state {}", shorten(&last, 200))), &format!("path: {way}"))
}
