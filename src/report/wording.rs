//! Small helpers for wording.

use std::fmt::Display;

use super::page::{GAP, Page};
use super::text::Text;
use crate::kernel::number::Number;

const MOST_NUMBERS: usize = 12;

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

/// The same for entries that may hold mathematics.
pub fn short_texts(picked: Vec<Option<usize>>, mut entry: impl FnMut(usize) -> Text) -> Vec<Text> {
    picked.into_iter().map(|index| index.map_or_else(|| GAP.into(), &mut entry)).collect()
}

/// The same for the rows of a table.
pub fn short_rows<C: From<String>>(picked: Vec<Option<usize>>, row: impl Fn(usize) -> Vec<C>) -> Vec<Vec<C>> {
    picked.into_iter().map(|index| index.map_or_else(|| vec![GAP.to_owned().into()], &row)).collect()
}

/// Each coefficient with its letters, as in `3 − 2p`. Terms that are zero are left out.
pub fn linear(page: &Page, terms: impl IntoIterator<Item = (Number, String)>) -> String {
    let mut text = String::new();
    for (coefficient, letters) in terms.into_iter().filter(|(coefficient, _)| !coefficient.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &match page.exact(&coefficient.abs()) {
            size if letters.is_empty() => size,
            size if size == "1" => letters,
            size if size.contains('/') => format!("({size}){letters}"),
            size => size + &letters,
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// A number as a factor of a product.
pub fn factor(page: &Page, number: &Number) -> String {
    if number.is_negative() { format!("({})", page.exact(number)) } else { page.exact(number) }
}

/// The same for one that is written already.
pub fn signed(number: String) -> String {
    if number.trim_start_matches('≈').starts_with(['-', '−']) { format!("({number})") } else { number }
}

/// `left = right`. If a number in them is rounded, the sign between them says so, and no other.
pub fn equation(left: &str, right: &str) -> String {
    let sign = if left.contains('≈') || right.contains('≈') { '≈' } else { '=' };
    // The right side may be an equation itself, whose sign stands apart.
    let bare = |side: &str| Vec::from_iter(side.split(" ≈ ").map(|part| part.replace('≈', ""))).join(" ≈ ");
    format!("{} {sign} {}", bare(left), bare(right))
}

/// "equilibrium 3" or "equilibria 1, 2 and 5".
pub fn numbered(page: &Page, entries: &[usize]) -> String {
    let numbers = short_list(page.pick(entries.len(), MOST_NUMBERS), |index| (entries[index] + 1).to_string());
    format!("equilibri{} {}", if entries.len() == 1 { "um" } else { "a" }, join_and(&numbers))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
