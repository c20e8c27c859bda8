//! Pieces of the tables and sentences that all pages about trees share.

use super::named::{MOST_ACTIONS, MOST_PLAYERS, NamedTree};
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Mark};
use crate::report::mixes::support;
use crate::report::page::Page;
use crate::report::wording::{short_list, short_rows};

pub type Cells = Vec<Cell>;

/// A row for each of a set's actions. If they are too many, there are gaps among those that are not played.
pub fn action_rows(page: &Page, mix: &[Number], row: impl Fn(usize) -> Cells) -> Vec<Cells> {
    let picked = match mix.iter().filter(|probability| probability.is_positive()).count() {
        0..=MOST_ACTIONS => page.pick_with(mix.len(), MOST_ACTIONS, |action| mix[action].is_positive()),
        _ => page.pick(mix.len(), MOST_ACTIONS),
    };
    short_rows(picked, row)
}

/// The action, underlined if it is played.
pub fn action_cell(view: &NamedTree, set: usize, action: usize) -> Cell {
    Cell::marked(Mark::Underlined.when(view.mix(set)[action].is_positive()), view.action(Move { set, action }))
}

/// "3, -1"
pub fn payoff_list(page: &Page, payoffs: &[Number]) -> String {
    short_list(page.pick(payoffs.len(), MOST_PLAYERS), |player| page.exact(&payoffs[player])).join(", ")
}

/// "bet", or "1/3 bet + 2/3 check".
pub fn mixture(view: &NamedTree, page: &Page, set: usize) -> String {
    let mix = view.mix(set);
    let played = support(mix);
    let term = |index: usize| {
        let (action, name) = (played[index], view.action(Move { set, action: played[index] }));
        let is_number = name.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        match played.len() {
            1 => name,
            _ if is_number => format!("{} \"{name}\"", page.exact(&mix[action])),
            _ => format!("{} {name}", page.exact(&mix[action])),
        }
    };
    short_list(page.pick(played.len(), MOST_ACTIONS), term).join(" + ")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
