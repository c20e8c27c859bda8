//! Small helpers for wording.

use std::fmt::Display;

use super::page::GAP;

/// "1 castle", "4 castles". The noun's plural must end in a plain s.
pub fn count_of(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn join_and(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The entries that [`Page::pick`](super::Page::pick) chose, with dots for the gap.
pub fn short_list(picked: Vec<Option<usize>>, mut entry: impl FnMut(usize) -> String) -> Vec<String> {
    picked.into_iter().map(|index| index.map_or_else(|| GAP.into(), &mut entry)).collect()
}
