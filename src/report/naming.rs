//! Equilibria by name, as in "(Defect, Defect)", where that is short enough for a headline.

use super::page::{GAP, Page};
use super::style::Style;
use super::wording::join_and;

const MOST_PLAYERS: usize = 6;
/// Characters in the longest name, and in the longest list of names.
const LONGEST: usize = 80;
const LONGEST_LIST: usize = 140;
/// The entries of a list that are tried.
const MOST_TRIED: usize = 40;

/// `strategy` gives a player's, on a page that shortens what is long. Then the profile has no name.
pub fn profile(players: usize, strategy: impl Fn(&Page, usize) -> Option<String>) -> Option<String> {
    (players <= MOST_PLAYERS).then_some(())?;
    let page = Page::new(String::new(), Style::default());
    let name = match &(0..players).map(|player| strategy(&page, player)).collect::<Option<Vec<_>>>()?[..] {
        [only] => only.clone(),
        all => format!("({})", all.join(", ")),
    };
    (name.chars().count() <= LONGEST && !name.contains(GAP) && !name.contains('≈')).then_some(name)
}

/// A name as one of several. One with a comma of its own, such as the plan "bet, check", gets brackets.
pub fn grouped(name: &str) -> String {
    if name.contains(',') && !name.ends_with(')') { format!("({name})") } else { name.into() }
}

/// What follows a count of equilibria: ": (A, A) and (B, B)"; or for the short names of a longer list, ", among them
/// (A, A)"; or nothing.
pub fn listed(count: usize, name: impl Fn(usize) -> Option<String>) -> String {
    let mut names: Vec<String> = (0..count.min(MOST_TRIED)).filter_map(name).collect();
    let length = |names: &[String]| join_and(names).chars().count();
    if names.len() < count || length(&names) > LONGEST_LIST {
        names.retain(|name| name.chars().count() <= LONGEST / 2);
        while length(&names) > LONGEST_LIST {
            names.pop();
        }
    }
    match names.len() {
        0 => String::new(),
        all if all == count => format!(": {}", join_and(&names)),
        _ => format!(", among them {}", join_and(&names)),
    }
}

/// "the Nash equilibrium (A, B)", or "this Nash equilibrium".
pub fn this(concept: &str, name: Option<String>) -> String {
    name.map_or_else(|| format!("this {concept}"), |name| format!("the {concept} {name}"))
}

/// A further sentence for a headline that gives a value, or nothing.
pub fn optimal_play(name: Option<String>) -> String {
    name.map(|name| format!(" Optimal play is {name}.")).unwrap_or_default()
}

/// The headline of a complete list of one.
pub fn unique(name: Option<String>) -> String {
    let name = name.map(|name| name + " ").unwrap_or_default();
    format!("The equilibrium {name}is unique: the game has no other, pure or mixed.")
}
